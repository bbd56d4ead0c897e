"""Finding a deck, adding one at set-up, and a deck for each seat."""

from random import Random
from threading import current_thread

import pygame
import pytest
from PIL import Image

from game.decks.model import Card, Category, Deck, Reading
from game.decks.ready import shelves
from game.decks.ready.model import ReadyDeck, Subject, Variants
from game.decks.yaml import reader
from game.scenes.quiz.setup import QuizSetup
from game.scenes.workshop import deck_summary
from game.scenes.workshop.editor.scene import EditorScene
from game.selftest.players import take_step
from game.ui.clipboard import write_clipboard
from tools.school import school_class

QUESTIONS = "Capital of Peru?\tLima\nCapital of Chile?\tSantiago\nCapital of Cuba?\tHavana\n"


def deck_of(title, categories=1, cards=10):
    def category(name):
        return Category(name, tuple(Card(f"{name} {n}?", ("yes",)) for n in range(cards)))

    return Deck(title, tuple(category(f"{title}{n}") for n in range(categories)))


class Shelf:
    """Stands in for all but the deck files, so that these tests know what is listed."""

    def __init__(self):
        self.decks = {}
        kinds = Variants("Cards", {"built-in/pets/see": "See", "built-in/pets/hear": "Hear"})
        self._add("junior", "Junior", Subject.GENERAL, (4, 7), "en")
        self._add("halves", "Halves", Subject.MATHS, (7, 9), "en", "fractions")
        self._add("pets/see", "Seen", Subject.WORDS, (6, 99), "es", "", (kinds,))
        self._add("pets/hear", "Heard", Subject.WORDS, (6, 99), "es", "", (kinds,))

    def _add(self, name, title, subject, ages, language, *more):
        key, reading = f"built-in/{name}", Reading(deck_of(title, 2))
        self.decks[key] = ReadyDeck(key, title, subject, ages, language, lambda: reading, *more)

    def listed(self, language):
        return [d for d in self.decks.values() if d.language == language and d.title != "Heard"]

    def find(self, key):
        return self.decks.get(key)


@pytest.fixture(autouse=True)
def shelf(monkeypatch):
    monkeypatch.setattr(shelves, "SHELVES", [Shelf(), shelves.files])


def listed(driver):
    return [name.removeprefix("deck:") for name in driver.names("deck:")]


def add(driver, *arguments):
    return driver.context.library.add(deck_of(*arguments)).key


def pile_names(driver):
    return {pile.name for pile in driver.scene.session.piles.values()}


def open_quiz(driver):
    driver.context.router.set_up_quiz()
    driver.wait()


def test_listing_reads_no_ready_deck(driver, monkeypatch):
    monkeypatch.setattr(reader, "read_yaml", None)
    monkeypatch.setattr(shelves.files, "read_yaml", None)
    library = driver.context.library
    assert library.entries() and library.ready("de")


def test_own_decks_come_first_and_subject_and_age_narrow_the_list(driver):
    mine = add(driver, "Mine")
    driver.click("six_bombs", "deck")
    assert listed(driver)[:2] == [mine, "built-in/junior"] and driver.shows("Mine0 0?")
    driver.click("next sample")
    assert driver.shows("Mine0 1?")
    driver.click("subject:own")
    assert listed(driver) == [mine]
    driver.click("subject:maths")
    assert listed(driver) == ["built-in/halves"]
    driver.click("age", "option:2")
    assert driver.shows("Age 5") and driver.shows("No deck fits") and not driver.has("use")
    driver.click("subject:all")
    assert listed(driver) == ["built-in/junior"]
    driver.click("use", "start")
    assert set(driver.scene.session.read_aloud) == set(driver.scene.session.piles)


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("FRACT", "built-in/halves"),
        ("spanish", "built-in/pets/see"),
        ("espanol", "built-in/pets/see"),
        ("allgemein", "built-in/starter-de.yaml"),
        ("plurals", "built-in/english-for-learners.yaml"),
        ("mine1", "own/Mine/Mine.yaml"),
    ],
)
def test_the_search_finds_categories_keywords_and_other_languages(driver, query, first):
    add(driver, "Mine", 2)
    driver.click("decks", "subject:science", "search")
    driver.write(query)
    assert listed(driver)[0] == first


def test_a_variant_is_played_copied_and_remembered(start):
    driver = start()
    driver.click("six_bombs", "deck", "language", "option:1", "variant:0", "option:1", "use")
    driver.click("start")
    assert pile_names(driver) == {"Heard0", "Heard1"}
    driver = start()
    driver.click("six_bombs", "deck")
    assert listed(driver)[0] == "built-in/pets/hear" and driver.shows("Used lately")
    driver.click("edit")
    assert isinstance(driver.scene, EditorScene)
    driver.click("back", "use")
    assert driver.shows("Heard (copy)") and isinstance(driver.scene, QuizSetup)


def test_each_class_has_its_own_recent_decks(driver):
    first, second = add(driver, "Zebras"), add(driver, "Yaks")
    school_class(driver.context, "6A", list("ABCDEFGH"), first)
    driver.click("six_bombs", "class:6A", "start")
    driver.stage.show_from_root()
    driver.click("six_bombs", "deck")
    assert listed(driver)[:2] == [first, second] and driver.shows("Used lately by 6A")
    driver.click("back", "no class", "deck")
    assert listed(driver)[:2] == [second, first] and not driver.shows("Used lately")


@pytest.mark.parametrize("in_picker", [False, True])
@pytest.mark.parametrize("way", ["key", "button", "drop"])
def test_added_questions_come_back_to_the_same_set_up_chosen(driver, tmp_path, way, in_picker):
    driver.click("six_bombs", "add")
    setup = driver.scene
    driver.click(*["deck"] * in_picker)
    write_clipboard(QUESTIONS)
    if way == "key":
        driver.key(pygame.K_v, pygame.KMOD_CTRL)
    elif way == "button":
        driver.click(*(["paste"] if in_picker else ["add questions", "option:0"]))
    else:
        (tmp_path / "capitals.txt").write_text(QUESTIONS)
        driver.drop(tmp_path / "capitals.txt")
    driver.click("accept")
    assert driver.scene is setup
    driver.click("start")
    session = driver.scene.session
    answers = {card.answers[0] for pile in session.piles.values() for card in pile.cards}
    assert answers == {"Lima", "Santiago", "Havana"} and len(session.seats) == 3


def test_set_up_warns_of_cards_that_need_mending_until_they_are_mended(driver):
    path = driver.context.library.own / "half.yaml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("cards:\n- question: A\n  answer: a\n- question: B\n")
    driver.click("six_bombs", "deck", "use")
    assert driver.shows("1 card needs mending.")
    driver.click("mend", "card:0:1", "answer:0")
    driver.write("b")
    driver.click("back")
    assert not driver.shows("mending") and driver.scene.card_count == 2


def test_the_quiz_asks_a_deck_of_many_categories_whole_less_those_left_out(start):
    driver = start()
    add(driver, "Topic", 9)
    driver.click("six_bombs", "deck", "use", "back")
    open_quiz(driver)
    assert not driver.names("colour:") and not driver.shows("bomb")
    driver.click("category:1", "start")
    wanted = {f"Topic{n}" for n in range(9) if n != 1}
    assert pile_names(driver) == wanted
    open_quiz(driver := start())
    driver.click("start")
    assert pile_names(driver) == wanted


def test_a_quiz_of_very_many_categories_keeps_the_missed_ones_and_stays_small(driver):
    add(driver, "Topic", 200)
    open_quiz(driver)
    driver.click("deck", "use")
    piles = driver.scene.deal(set(), {"Topic199 9?\n\nyes"}, Random(1)).piles
    assert sum(len(pile.cards) for pile in piles.values()) <= 288
    assert "Topic199 9?" in [pile.cards[0].question for pile in piles.values()]


def test_a_quiz_of_many_categories_keeps_the_pictures_of_its_choices(driver):
    card = Card("Which?", ("red",), ("red", "blue"), choice_images=("r.png", "b.png"))
    library = driver.context.library
    key = library.add(Deck("Paint", tuple(Category(f"Set {n}", (card,)) for n in range(7)))).key
    for name, colour in zip(card.choice_images, card.choices, strict=True):
        Image.new("RGB", (8, 8), colour).save(library.path(key).parent / name)
    driver.context.router.set_up_quiz(key)
    driver.wait()
    driver.click("start")
    session = driver.scene.session
    assert len(session.piles) == 7
    assert set(session.pictures) == set(session.piles["red"].cards[0].choice_images)


def test_a_quiz_of_many_categories_reads_aloud_only_the_deck_for_listeners(driver):
    piles = {"red": ("built-in/junior", "Junior0"), "blue": (add(driver, "Mine", 9), "Mine0")}
    driver.context.change_settings(piles=piles)
    open_quiz(driver)
    driver.click(*(f"category:{n}" for n in (1, 3, 4, 5, 6, 7)), "start")
    session = driver.scene.session
    assert len(session.piles) == 8
    assert {session.piles[key].name for key in session.read_aloud} == {"Junior0", "Junior1"}


def test_a_seat_s_decks_are_played_stored_and_remembered(start):
    driver = start()
    mine = add(driver, "Mine")
    driver.click("six_bombs", "every_call", "add", "seat deck:2", "deck:built-in/junior", "use")
    driver.click("seat deck:2", "option:1", f"deck:{mine}", "use", "remove:0")
    assert driver.shows("Junior + Mine")
    driver.click("start")
    session, rng = driver.scene.session, Random(1)
    while len({asked.seat for asked in session.judged}) < 2:
        take_step(driver, rng)
    asked = [{session.pile_of(a).name for a in session.asked if a.seat == n} for n in (0, 1)]
    assert asked[1] <= {"Junior0", "Junior1", "Mine0"}
    assert not asked[0] & {"Junior0", "Junior1", "Mine0"}
    assert {session.piles[key].name for key in session.read_aloud} == {"Junior0", "Junior1"}
    driver.context.library.delete(mine)
    driver = start()
    driver.click("six_bombs")
    assert driver.scene.seats.decks == ((), ("built-in/junior",)) and driver.shows("is gone")
    driver.click("seat deck:1", "option:2", "start")
    assert len(driver.scene.session.piles) == 6


def test_set_up_warns_of_a_seat_s_deck_that_will_run_out(driver):
    add(driver, "Tiny", 1, 2)
    driver.click("six_bombs", "seat deck:0", "use")
    assert driver.shows("Too few cards in Tiny")


def test_a_sample_s_first_formula_is_set_off_the_main_thread(driver, monkeypatch):
    threads = []
    monkeypatch.setattr(deck_summary, "load_formulas", lambda _: threads.append(current_thread()))
    cards = (Card("Plain?", ("yes",)), Card("$x$?", ("yes",), rich=True))
    driver.context.library.add(Deck("Algebra", (Category("All", cards),)))
    driver.click("decks")
    driver.picture()
    driver.wait()
    assert driver.shows("Plain?") and threads and current_thread() not in threads
