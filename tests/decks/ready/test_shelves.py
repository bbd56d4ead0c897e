import pytest

from game.decks.ready import files, shelves
from game.decks.ready.model import ADULT, READY
from game.decks.ready.shelves import ready_deck, ready_decks
from game.decks.yaml import reader
from game.languages import LANGUAGES

RELEASED = ["general-knowledge", "maths-and-science", "english-for-learners"] + [
    f"starter-{code}" for code in LANGUAGES if code != "en"
]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_listed_deck_and_its_variants_are_found_by_their_keys(language):
    decks = ready_decks(language)
    assert len({deck.key for deck in decks}) == len(decks) > 0
    for deck in decks:
        assert ready_deck(deck.key) == deck and deck.key.startswith(READY)
        assert deck.language == language and 3 <= deck.ages[0] <= deck.ages[1] <= ADULT
        for variants in deck.variants:
            assert deck.key in variants.decks
            assert all(ready_deck(key).key == key for key in variants.decks)


def test_the_keys_of_released_decks_last():
    assert all(ready_deck(f"built-in/{name}.yaml") for name in RELEASED)


def test_a_key_that_no_shelf_has_gives_nothing():
    key = ready_decks("en")[-1].key
    assert not any(map(ready_deck, ["", READY, "own/a.yaml", key + "/x", key[:-1], key + "x"]))


def test_the_catalogue_says_what_the_files_hold():
    for path in files.FOLDER.glob("*.yaml"):
        ready = files.find(READY + path.name)
        assert ready, f"catalogue.csv lacks {path.name}"
        deck = reader.read_yaml(path.read_text("utf-8"), path.stem, path.parent).deck
        assert (ready.title, ready.language) == (deck.title, deck.language.replace("-", "_"))
        assert ready.keywords == " | ".join(category.name for category in deck.categories)


@pytest.mark.parametrize(
    ("code", "name"), [("en", "general-knowledge"), ("pt_BR", "starter-pt_BR")]
)
def test_the_starter_deck_is_in_the_app_s_language(monkeypatch, code, name):
    monkeypatch.setattr(shelves, "current_language", lambda: code)
    assert shelves.starter_deck() == f"built-in/{name}.yaml"
