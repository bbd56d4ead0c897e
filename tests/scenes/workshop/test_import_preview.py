from dataclasses import replace

import pygame
import pytest

from game.decks.importing.decoding import ENCODINGS
from game.decks.importing.imported import Doubt, Imported, Skipped, Unread
from game.decks.importing.options import SEPARATORS
from game.decks.model import Card, Category, Deck, Reading
from game.scenes.workshop.preview.review import Review
from game.scenes.workshop.preview.scene import ImportPreview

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
