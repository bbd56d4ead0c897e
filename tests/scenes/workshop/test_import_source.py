"""The source beside the cards: its pieces, the runners-up, one example card, and editing."""

from random import Random

import pygame
import pytest

from game.decks.importing.options import Example
from game.decks.importing.pieces import Part
from game.scenes.workshop.preview.marks import Marks, moved
from game.scenes.workshop.preview.scene import ImportPreview
from game.scenes.workshop.words.scene import WordCards
from game.ui.clipboard import write_clipboard

ANIMALS = [("barks", "dog"), ("purrs", "cat"), ("moos", "cow")]
NO_KEY = "".join(
    f"{n}. Which animal {does}?\na) fish\nb) {name}\nc) worm\n\n"
    for n, (does, name) in enumerate(ANIMALS, 1)
)
RUN_ON = "".join(f"The one that {does} is called {name}\n" for does, name in ANIMALS)


def numbered(count):
    return "".join(f"{n}. What is {n} doubled?\nAnswer: {2 * n}\n\n" for n in range(1, count + 1))


@pytest.fixture
def drop(driver, tmp_path):
    def drop(text, name="quiz.txt"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        driver.drop(tmp_path / name)

    driver.click("decks")
    return drop


def piece(text, words):
    return f"piece:{text.index(words)}"


def accept(driver):
    driver.click("accept")
    return [(card.question, *card.answers) for card in driver.scene.edited.deck.cards]


def drag_over(driver, name, start, end):
    """From one share of a piece's width to another."""
    (left, _top), (middle, y) = driver.corner_of(name), driver.where(name)
    driver.press((left + 2 * start * (middle - left), y))
    driver.release((left + 2 * end * (middle - left), y))


def test_a_card_and_its_source_find_each_other_in_a_long_file(driver, drop):
    text = numbered(200)
    drop(text)
    assert len(driver.names("piece:")) < 60
    driver.press(driver.where("source:bar"))
    driver.release((0, 5000))
    last = driver.spot(f"piece:{text.rindex('400')}")
    assert last.visible.h == pytest.approx(last.rect.h, abs=1)
    driver.click(last.name)
    assert driver.has("card:199")
    driver.move(driver.where("card:194"))
    driver.stage.frame()
    driver.wait()
    assert driver.has(piece(text, "What is 195"))


def test_what_was_left_out_is_one_click_away(driver, drop):
    drop(
        "Question,Answer\n" + "".join(f"Q{n}?,A{n}\n" for n in range(60)) + "Q?,A,stray\n", "q.csv"
    )
    assert driver.shows("Left out (1)") and not driver.shows("stray")
    driver.click("left-out")
    assert "stray" in driver.texts()


def test_a_runner_up_is_taken_and_the_list_stays_still(driver, drop):
    drop("Question,Answer\nchat,cat\nchien,dog\n", "words.csv")
    driver.click("ways")
    ways, before = driver.names("reading:"), driver.texts()
    driver.click(ways[1])
    assert driver.names("reading:") == ways and driver.texts() != before
    driver.click("restart")
    assert accept(driver) == [("chat", "cat"), ("chien", "dog")]


def test_with_no_other_reading_it_says_so_and_leads_on_to_one_card(driver, drop):
    drop(NO_KEY)
    driver.click("ways")
    assert not driver.names("reading:") and driver.shows("No other layout was found")
    driver.click("mark", piece(NO_KEY, "Which"), "read-like")
    assert driver.has("edit-text")


def test_the_rest_are_read_like_one_card_even_after_an_edit(driver, drop):
    drop(NO_KEY)
    driver.click("mark")
    assert not driver.has("read-like")
    driver.click(*(piece(NO_KEY, words) for words in ("Which", "fish", "dog", "worm")))
    driver.click("mark:answer", piece(NO_KEY, "dog"), "read-like", "edit-text")
    driver.write("Animals\n\n")
    driver.click("done")
    assert accept(driver) == [(f"Which animal {does}?", name) for does, name in ANIMALS]


def test_words_are_marked_by_dragging_in_a_file_that_is_no_quiz(driver, drop):
    drop(RUN_ON)
    assert driver.shows("Show it one card, and") and not driver.has("accept")
    driver.click("mark")
    drag_over(driver, "piece:0", 0, 0.52)
    driver.click("mark:answer")
    drag_over(driver, piece(RUN_ON, "is called"), 0.75, 1)
    driver.click("read-like")
    assert accept(driver) == [(f"The one that {does}", name) for does, name in ANIMALS]


def test_the_only_choice_is_the_answer():
    marks = Marks("Q?\na")
    marks.mark((0, 2))
    marks.mark((3, 4))
    assert marks.example == Example((0, 2), (), (3, 4))


def test_a_click_beside_a_piece_marks_it(driver, drop):
    drop(NO_KEY)
    driver.click("mark")
    x, y = driver.where(piece(NO_KEY, "fish"))
    driver.press((x + 200, y))
    driver.release((x + 200, y))
    assert driver.has("read-like")


def test_a_text_that_was_cut_into_pairs_is_marked_as_it_was_typed(driver, drop):
    text = "".join(f"It {does} = {name}\n" for does, name in ANIMALS)
    drop(text)
    assert driver.shows("list of pairs")
    driver.click("mark")
    assert driver.shows("=")
    driver.click("source")
    assert accept(driver) == [(f"It {does}", name) for does, name in ANIMALS]


def test_a_reading_is_undone(driver, drop):
    drop(numbered(3))
    assert not driver.has("undo")
    driver.click("mark", piece(numbered(3), "Answer"), "read-like", "undo")
    assert accept(driver)[0] == ("What is 1 doubled?", "2")


def test_damaged_json_is_mended_where_its_fault_is(driver, drop):
    drop(
        '[\n{"question": "Big?", "answer": "ox"},\n{"question": "Wet?"\n"answer": "sea"}]', "q.json"
    )
    assert driver.shows("Line 4: This JSON is damaged")
    driver.click("edit-text")
    driver.write(",")
    driver.click("done")
    assert accept(driver) == [("Big?", "ox"), ("Wet?", "sea")]


def test_damaged_json_can_be_read_like_one_card(driver, drop):
    records = [(f'"question": "What {does}?"', f'"answer": "{name}"') for does, name in ANIMALS]
    text = "[{\n" + "\n},\n{\n".join(map("\n".join, records)) + "\n}]"
    drop(text, "q.json")
    assert driver.shows("This JSON is damaged")
    driver.click("mark", piece(text, '"question'), "mark:answer", piece(text, '"answer'))
    driver.click("read-like")
    assert accept(driver) == records


def test_an_edit_to_part_of_a_long_file_keeps_the_rest(driver, drop):
    drop(numbered(200))
    driver.click("source:bar")
    clicked = next(
        name for name in driver.names("piece:")[4:] if numbered(200)[int(name[6:])] == "W"
    )
    driver.click(clicked, "edit-text")
    driver.write("Quick! ")
    driver.click("done")
    cards = accept(driver)
    assert sum(question.startswith("Quick! What") for question, _answer in cards) == 1
    assert [answer for _question, answer in cards] == [str(2 * n) for n in range(1, 201)]


def test_a_row_is_typed_into_a_sheet_and_is_not_lost_without_asking(driver, drop):
    drop("Question,Answer\nchat,cat\nchien,dog\n", "words.csv")
    driver.click("edit-text")
    driver.key(pygame.K_END)
    driver.write("\nvache|cow")
    driver.key(pygame.K_ESCAPE)
    driver.click("option:0", "done", "back")
    assert driver.shows("Your changes to the text") and driver.stage.unsaved()
    driver.click("option:1")
    assert accept(driver) == [("vache", "cow"), ("chat", "cat"), ("chien", "dog")]


def test_a_file_with_no_key_becomes_cards_that_wait(driver, drop):
    drop(NO_KEY)
    driver.click("answer:1:1")
    assert driver.shows("2 cards wait for their answers.")
    assert [card[1:] for card in accept(driver)] == [(), ("cat",), ()]


def test_a_word_list_goes_on_to_the_word_cards(driver, drop):
    drop("dog\ncat\ncow\napple\nbus\n")
    assert isinstance(driver.scene, WordCards)
    driver.click("back")
    assert isinstance(driver.scene, ImportPreview)
    driver.click("accept", "make")
    assert driver.scene.edited.deck.card_count == 5


def test_words_that_were_taken_for_pairs_can_still_become_word_cards(driver, drop):
    drop("dog,cat\ncow,apple\nbus,sun\n")
    driver.click("ways", "words", "make")
    assert driver.scene.edited.deck.card_count == 6


@pytest.mark.parametrize("text", [NO_KEY, RUN_ON, "Q,A\nchat,cat\nchien,dog\n"])
def test_any_marks_lead_back_to_the_preview(driver, drop, text):
    drop(text)
    rng = Random(1)
    for _ in range(4):
        driver.click("mark", rng.choice(driver.names("piece:")))
        for _ in range(rng.randrange(6)):
            driver.click(rng.choice(driver.names("piece:") + driver.names("mark:") * 2))
        driver.click("read-like" if driver.has("read-like") else "source")
        assert driver.has("mark")


def test_a_mark_is_taken_off_and_a_card_has_one_answer():
    marks = Marks("Q?\na\nb\nc")
    marks.mark((0, 2))
    marks.mark((3, 8))
    marks.mark((7, 8))
    marks.step = Part.ANSWER
    for span in [(7, 8), (3, 4), (5, 6)]:
        marks.mark(span)
    assert marks.example == Example((0, 2), ((3, 4), (5, 6)), (5, 6))


@pytest.mark.parametrize(
    ("text", "span", "words"), [("one two three", (9, 5), "two three"), ("猫是动物", (1, 2), "是")]
)
def test_a_drag_takes_whole_words_where_spaces_part_them(text, span, words):
    assert text[slice(*Marks(text).words(*span))] == words


def test_an_example_that_was_edited_is_dropped():
    example = Example((0, 2), (), (3, 4))
    assert moved(example, "Q?\na", "x\nQ?\na") == Example((2, 4), (), (5, 6))
    assert moved(example, "Q?\na", "Q?\nb") is None


def test_damaged_json_is_pasted_and_mended(driver):
    write_clipboard('[\n{"question": "Big?"\n"answer": "ox"}]')
    driver.click("decks", "paste", "edit-text")
    driver.write(",")
    driver.click("done")
    assert accept(driver) == [("Big?", "ox")] and driver.shows("Pasted cards")
