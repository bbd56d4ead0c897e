import re
from pathlib import Path
from statistics import mean

import pytest

from game.decks.checks import deck_problems
from game.decks.words.lookup import language_of, picture_for, search_pictures
from game.decks.words.word_list import KINDS, split_words, word_deck


@pytest.mark.parametrize(
    "text",
    [
        "dog\nthe cat\nfish",
        "  dog \r\n\r\nthe  cat\r\nfish\r\nDog\r\n",
        "1. dog\n2) the cat\n3 fish",
        "1. dog 2. the cat 3. fish",
        "- dog\n• the cat\n* fish\n---",
        "dog, the cat; fish,",
        "dog\tthe cat\tfish",
        "dog the cat fish",
    ],
)
def test_a_list_is_read_however_it_is_laid_out(text):
    assert split_words(text) == ["dog", "the cat", "fish"]


@pytest.mark.parametrize(
    ("language", "words", "pictures"),
    [
        (
            "en",
            "An Apple,BUSES,babies,wolves,to swim,glasses,glass,cherry",
            "🍎🚌👶🐺🏊👓🥛🍒",
        ),
        ("es", "los peces,Un Árbol,leones,uva,platano", "🐟🌳🦁🍇🍌"),
        ("en", "children,red cars,table", "🧒🚗"),
        ("es", "zumo de naranja,mesa", "🧃"),
        ("fr", "l'école,L’ÉLÉPHANT,des chevaux,du pain,les gâteaux", "🏫🐘🐎🍞🍰"),
        ("de", "die Bücher,Mäuse,ein Fuss,Katzen,Hund (m)", "📖🐁🦶🐈🐕"),
        ("pt_BR", "os leões,avó,avô,as nuvens", "🦁👵👴☁️"),
        ("id", "buku-buku,seekor kucing,kupu-kupu", "📖🐈🦋"),
        ("ko", "친구들,강아지,빨강", "🧑‍🤝‍🧑🐕🟥"),
        ("zh_CN", "苹果,猴,老师们", "🍎🐒👩‍🏫"),
    ],
)
def test_a_word_is_known_in_its_usual_forms(language, words, pictures):
    assert "".join(picture_for(word, language) for word in words.split(",")) == pictures
    assert language_of(words.split(","), "id") == language


@pytest.mark.parametrize("word", ["", "...", "(", "although", "s"])
def test_a_word_with_no_picture_is_given_none(word):
    assert picture_for(word, "en") == ""


@pytest.mark.parametrize(("word", "language"), [("Le chat", "fr"), ("los gatos", "es")])
def test_other_pictures_are_offered_for_any_form_of_a_word(word, language):
    first, *others = (found.emoji for found in search_pictures(word, language))
    assert first == "🐈" and "🐱" in others and first not in others


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(
    "pictures",
    [{"dog": "🐕"}, {"a": "", "b": ""}, {"dog": "🐕", "puppy": "🐕", "and/or {}": "", "$5$": "💰"}],
)
def test_any_list_gives_one_sound_card_for_each_word(kind, pictures):
    deck = word_deck(pictures, kind, "en")
    assert deck.card_count == len(pictures) and not deck_problems(deck)
    assert "puppy" not in deck.cards[0].choices


def test_the_first_picture_is_right_for_18_of_20_common_words():
    """`pytest -s` shows each list's score."""
    lines = Path(__file__).with_name("common_words.txt").read_text("utf-8").splitlines()
    scores = []
    for language, items in (line.split(": ") for line in lines if not line.startswith("#")):
        labelled = [re.match(r"([\w’ -]+)(.*)", item).groups() for item in items.split(", ")]
        assert language_of([word for word, _right in labelled], "en") == language
        scores.append(
            sum((picture_for(word, language) or "?") in right for word, right in labelled)
        )
        print(language, scores[-1])
    assert mean(scores) >= 18
