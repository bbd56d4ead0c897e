import json
from dataclasses import replace

import pygame
import pytest

from game.decks.importing.decoding import ENCODINGS
from game.decks.importing.imported import Alternative, Doubt, Imported, Skipped, Unread
from game.decks.importing.options import SEPARATORS
from game.decks.importing.pieces import Trace
from game.decks.model import Card, Category, Deck, Reading
from game.scenes.workshop.preview.review import Review
from game.scenes.workshop.preview.scene import ImportPreview
from tests.scenes.games import kill_zone

CARDS = tuple(Card(f"Q{line}", (f"A{line}",), line=line) for line in (1, 3, 5))
CLEAN = Imported(Reading(Deck("T", (Category("C", CARDS),))), "Text")


@pytest.fixture
def preview(driver):
    """Shows an import. Gives a function that accepts it, and returns the cards that were saved."""

    def show(imported):
        made = []
        driver.stage.push(ImportPreview(driver.context, "file", Review(imported), made.append))

        def accept():
            driver.click("accept")
            return driver.context.library.load(made[0].key).deck.cards

        return accept

    return show


def skipping(*skipped, deck=CLEAN.reading.deck):
    return replace(CLEAN, reading=Reading(deck, skipped))


def drop(driver, tmp_path, text, encoding="utf-8"):
    (tmp_path / "words.csv").write_bytes(text.encode(encoding))
    driver.drop(tmp_path / "words.csv")
    driver.click("ways")


def test_a_clean_file_shows_no_tabs_remarks_or_settings(driver, preview):
    accept = preview(CLEAN)
    assert not driver.names("tab:") and not driver.has("ways") and not driver.shows("to know")
    assert accept() == list(CARDS)


def test_doubtful_cards_come_first_with_the_reason_and_keep_their_place(driver, preview):
    accept = preview(replace(CLEAN, doubts=(Doubt(5, "It may be a heading.", CARDS[2:]),)))
    shown = [text for text in driver.texts() if text[:2] in ("Q1", "Q3", "Q5", "It")]
    assert shown == ["It may be a heading.", "Q5", "Q1", "Q3"]
    assert accept() == list(CARDS)


def test_a_card_is_edited_and_another_left_out(desk, driver, preview):
    accept = preview(CLEAN)
    driver.click("card:0")
    desk.retype("answer:0", "New")
    driver.click("step:next", "leave-out")
    driver.key(pygame.K_ESCAPE)
    assert driver.shows("Import 2 cards")
    assert accept() == [Card("Q1", ("New",)), CARDS[2]]


def test_a_skipped_item_is_given_its_answer_and_kept_in_its_place(desk, driver, preview):
    accept = preview(skipping(*(Skipped(n, "No answer.", Card(f"Q{n}", ()), "C") for n in (2, 4))))
    driver.click("tab:skipped", "answer:0")
    desk.enter("A2")
    driver.click("done")
    assert driver.shows("1 item will be skipped")
    assert [card.question for card in accept()] == ["Q1", "Q2", "Q3", "Q5"]


def test_a_set_with_no_key_has_its_answers_clicked_in(driver, preview):
    items = [Skipped(n, "No answer.", Card(f"Q{n}", (), ("a", "b")), "C") for n in (1, 2, 3)]
    accept = preview(skipping(*items, deck=Deck("T")))
    assert driver.shows("3 cards wait for their answers.")
    driver.click("keep")
    assert not driver.has("accept")
    driver.click("answer:0:0", "answer:0:1", "answer:1:0", "answer:2:0", "answer:2:0")
    assert [card.answers for card in accept()] == [("b",), ("a",)]


def test_every_part_that_gave_no_card_is_reported(driver, preview):
    preview(replace(skipping(Skipped(9, "An essay.")), unread=(Unread(7, "Marks table."),)))
    assert driver.shows("Line 9: Skipped: An essay.") and driver.shows("Line 7: Marks table.")


def test_the_header_row_and_the_encoding_are_changed(driver, tmp_path):
    drop(driver, tmp_path, "Question,Answer\ncafé,coffee\nthé,tea\n", "cp1252")
    driver.click("header_row", "option:0")
    assert driver.shows("Import 3 cards") and driver.shows("café")
    driver.click("encoding", f"option:{ENCODINGS.index('cp1251')}")
    assert driver.shows("Import 3 cards") and driver.shows("cafй")


def test_a_separator_that_gives_nothing_can_be_changed_back(driver, tmp_path):
    drop(driver, tmp_path, "Question,Answer\nchat,cat\nchien,dog\n")
    driver.click("separator", f"option:{SEPARATORS.index('|')}")
    assert not driver.has("accept") and driver.shows("Upright bar")
    driver.click("separator", f"option:{SEPARATORS.index(',')}")
    assert driver.shows("Import 2 cards")


@pytest.mark.parametrize("clicks", [["swap"], ["back"], ["header_row", "option:0"]])
def test_corrections_are_not_lost_without_asking(desk, driver, tmp_path, clicks):
    drop(driver, tmp_path, "Question,Answer\nchat,cat\nchien,dog\n")
    driver.click("card:0")
    desk.retype("answer:0", "kitten")
    driver.click("done", *clicks)
    assert driver.shows("Your changes to 1 card will be lost.")
    driver.key(pygame.K_RETURN)
    assert driver.shows("kitten") and driver.stage.unsaved()
    driver.click(*clicks, "option:0")
    assert not driver.shows("kitten")


def test_a_card_with_too_many_choices_is_cut_down_and_keeps_its_answers(driver, preview):
    card = Card("Q", ("g", "h"), tuple("abcdefgh"))
    accept = preview(skipping(Skipped(1, "Too many.", card, "C"), deck=Deck("T")))
    driver.click("cut:0")
    assert accept() == [Card("Q", ("g", "h"), tuple("abcdgh"))]


def test_readings_with_one_name_are_numbered_and_show_where_they_differ(driver, preview):
    cards = tuple(Card(f"Q{line}", (f"A{line}",), line=line) for line in range(50))
    ways = [Alternative(key, name, 50, 1) for key, name in ("aX", "bY", "cX")]

    def read_as(way, *cards):
        deck = Deck("T", (Category("C", cards),))
        trace = Trace(lambda: "?", list, str)
        return Imported(Reading(deck), "Text", readings=(way, *(set(ways) - {way})), trace=trace)

    other = read_as(ways[2], *cards[:40], Card("Q40", ("Another",)), *cards[41:])
    preview(replace(read_as(ways[0], *cards), reread=lambda *_arguments: other))
    driver.click("ways")
    assert {"X (variant 1)", "Y", "X (variant 2)"} <= set(driver.texts())
    driver.click("reading:c")
    assert driver.shows("Another")


def test_a_mended_item_counts_as_a_card_and_no_longer_as_skipped(driver, preview):
    items = [Skipped(n, "No answer.", Card(f"Q{n}", (), ("a", "b")), "C") for n in (2, 4)]
    preview(skipping(*items))
    driver.click("tab:skipped", "answer:0:0")
    assert {"4 cards", "1 skipped item"} <= set(driver.texts())
    driver.click("answer:1:0")
    assert {"5 cards", "None skipped"} <= set(driver.texts())
    driver.click("answer:1:0", "tab:cards", "card:0")
    assert driver.shows("Card 1 of 4") and driver.spot("question").label.endswith("Q2")


@pytest.mark.parametrize("words", [1, 4, 9, 40])
@pytest.mark.parametrize("count", [2, 5, 6])
def test_a_choice_is_shown_whole_on_its_button(driver, preview, words, count):
    choices = tuple("word " * words + str(number) for number in range(count))
    preview(skipping(Skipped(1, "No answer.", Card("Q", (), choices), "C"), deck=Deck("T")))
    before = driver.spot("answer:0:1").rect
    driver.click("answer:0:0")
    shown = {one.text for one in driver.stage.frame().texts if not one.truncated}
    assert shown >= set(choices) and driver.spot("answer:0:1").rect == before


def test_the_keyboard_and_the_bar_reach_all_of_a_long_list_of_uneven_rows(driver, preview):
    cards = [Card(f"Q{n}", (), ("word " * 30 * (n % 3) + "a", "b")) for n in range(2000)]
    preview(skipping(*(Skipped(1, "No answer.", one, "C") for one in cards), deck=Deck("T")))
    driver.stage.focus("answer:0:0")
    for _ in range(60):
        driver.key(pygame.K_TAB)
    assert driver.stage.controls.attention.focus == "answer:20:0"
    driver.press(driver.where("skipped:bar"))
    driver.release((0, 5000))
    last = driver.spot("answer:1999:1")
    assert last.visible.h == pytest.approx(last.rect.h, abs=1)


def test_a_file_dropped_on_corrections_asks_before_it_takes_their_place(desk, driver, preview):
    preview(CLEAN)
    driver.click("card:0", "leave-out", "done")
    for answer, cards in (("option:1", 2), ("option:0", 4)):
        driver.drop(desk.path)
        driver.click(answer)
        assert driver.shows(f"Import {cards} cards") and len(driver.stage.scenes) == 2


def test_a_game_dropped_on_a_sheet_does_not_close_the_corrections_below(driver, preview, tmp_path):
    (game := tmp_path / "game.json").write_text(json.dumps(kill_zone().to_data()))
    accept = preview(CLEAN)
    driver.click("card:0", "leave-out")
    driver.drop(game)
    assert driver.shows("not saved yet")
    driver.click("option:0", "done")
    assert accept() == list(CARDS[1:])


def test_a_cards_picture_is_shown_from_a_file_that_does_not_stay(driver, preview, picture):
    cards = (replace(CARDS[0], image="gone.png"), replace(CARDS[1], image="pictures/cat.png"))
    reading = Reading(Deck("T", (Category("C", cards),)))
    preview(Imported(reading, "Text", pictures={"pictures/cat.png": picture.read_bytes()}))
    driver.click("card:0")
    driver.key(pygame.K_PAGEDOWN)
    driver.picture()
    driver.wait(1)
    assert pygame.mask.from_threshold(driver.picture(), "#ff00ff", (9, 9, 9)).count() > 1000
    scratch = driver.scene._scratch
    driver.click("done")
    assert not scratch.exists()
