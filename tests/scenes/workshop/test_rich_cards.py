import sys
import wave
from pathlib import Path

import pygame
import pytest

from game.decks.model import Card
from game.scenes.workshop.form import attachments
from game.ui.clipboard import write_clipboard

CTRL = pygame.KMOD_GUI if sys.platform == "darwin" else pygame.KMOD_CTRL
LITERAL = ["Costs $5 or $7?", "$x$", "2**3", "a^b", "**a** \\\\ \\$"]


def select_back(driver, characters):
    for _ in range(characters):
        driver.key(pygame.K_LEFT, pygame.KMOD_SHIFT)


def test_literal_cards_stay_as_typed_through_edits_and_another_cards_maths(desk, driver):
    desk.edit("cards:\n" + "".join(f"- question: '{text}'\n  answer: a\n" for text in LITERAL))
    for index in range(len(LITERAL)):
        driver.click(f"card:0:{index}", "question")
        driver.key(pygame.K_END)
        driver.write(" + 2**4")
    edited = [Card(f"{text} + 2**4", ("a",)) for text in LITERAL]
    assert desk.cards() == edited and desk.path.read_text("utf-8").startswith("format: 1")
    driver.click("new")
    desk.enter("What is $2^5$?", "C:\\\\")
    assert desk.cards() == [*edited, Card("What is $2^5$?", ("C:\\\\\\\\",), rich=True)]


def test_a_formula_is_built_with_buttons_and_tab(desk, driver):
    desk.edit().click("new")
    driver.write("Add ")
    driver.click("maths", "maths:fraction")
    for part in "12":
        driver.write(part)
        driver.key(pygame.K_TAB)
    driver.write(" and 10")
    driver.click("maths:power")
    driver.write("3")
    driver.key(pygame.K_TAB)
    driver.click("maths:×", "maths:any-root")
    for part in ("3", "27"):
        driver.write(part)
        driver.key(pygame.K_TAB)
    assert desk.cards()[1].question == r"Add $\frac{1}{2}$ and $10^{3}$×$\sqrt[3]{27}$"
    assert desk.cards()[1].rich and not driver.shows("formula")


def test_bold_on_a_literal_card_leaves_its_dollars_alone_and_comes_off_again(desk, driver):
    desk.edit("cards:\n- question: Is $x$ big\n  answer: $y$\n").click("question")
    driver.key(pygame.K_END)
    select_back(driver, 3)
    driver.click("bold")
    assert desk.cards() == [Card(r"Is \$x\$ **big**", (r"\$y\$",), rich=True)]
    driver.key(pygame.K_b, CTRL)
    assert desk.cards() == [Card("Is $x$ big", ("$y$",))]
    assert desk.path.read_text("utf-8").startswith("format: 1")


def test_a_switch_says_whether_dollars_are_maths(desk, driver):
    desk.edit("cards:\n- question: $x$\n  answer: a\n").click("literal")
    assert desk.cards()[0].rich
    driver.click("literal")
    assert desk.cards() == [Card("$x$", ("a",))]


def test_a_bad_formula_is_told_as_it_is_typed(desk, driver):
    desk.edit()
    desk.retype("question", r"$\frac{1}{$")
    assert driver.shows("formula") and driver.has("problem-cards")


def test_selected_words_become_gaps_and_their_answer(desk, driver):
    desk.edit().click("new", "kinds", "option:3", "question")
    driver.write("She went and saw")
    select_back(driver, 3)
    driver.click("gap")
    driver.key(pygame.K_HOME)
    for _ in "She went":
        driver.key(pygame.K_RIGHT)
    select_back(driver, 4)
    driver.click("gap")
    assert desk.cards()[1] == Card("She _____ and _____", ("went, saw",))


def test_a_run_of_word_order_cards_needs_only_their_sentences(desk, driver):
    desk.edit().click("new", "kinds", "option:4", "answer:0")
    desk.enter("I like tea", "", "We go home")
    assert desk.cards()[1:4] == [
        Card("Put the words in order.", ("I like tea",), word_order=True),
        Card("Put the words in order.", ("We go home",), word_order=True),
        Card("Barks", ("dog",)),
    ]


def test_a_sound_is_dropped_spoken_words_typed_and_both_removed(desk, driver, tmp_path):
    with wave.open(str(tmp_path / "purr.wav"), "wb") as file:
        file.setparams((1, 2, 8000, 0, "NONE", ""))
        file.writeframes(bytes(800))
    desk.edit().drop(tmp_path / "purr.wav")
    driver.click("sound", "option:1")
    driver.write("le chat")
    card = desk.cards()[0]
    assert card.spoken == "le chat"
    assert (desk.path.parent / card.sound).read_bytes() == (tmp_path / "purr.wav").read_bytes()
    driver.click("sound", "option:2")
    assert desk.cards()[0] == Card("Purrs", ("cat",))


def test_a_sound_of_another_kind_is_refused_with_advice(desk, driver, tmp_path):
    (tmp_path / "memo.m4a").write_bytes(b"\0\0\0\x20ftypM4A " + bytes(99))
    desk.edit().drop(tmp_path / "memo.m4a")
    assert driver.shows("“memo.m4a” cannot be played. Use an MP3")


@pytest.mark.parametrize("focus", ["question", "card:0:0"])
def test_ctrl_v_pastes_a_picture(desk, driver, picture, monkeypatch, focus):
    monkeypatch.setattr(attachments, "read_clipboard_picture", picture.read_bytes)
    write_clipboard("")
    desk.edit().click(focus)
    driver.key(pygame.K_v, CTRL)
    assert (desk.path.parent / desk.cards()[0].image).read_bytes() == picture.read_bytes()


def test_ctrl_v_takes_a_copied_file_and_still_pastes_text(desk, driver, picture):
    desk.edit().click("note")
    for text in (str(picture), "Soft"):
        write_clipboard(text)
        driver.key(pygame.K_v, CTRL)
    assert desk.cards()[0].image and desk.cards()[0].note == "Soft"


def test_a_heic_photo_is_dropped(desk, driver):
    desk.edit().drop(Path(__file__).parents[2] / "decks" / "fixtures" / "red.heic")
    assert desk.cards()[0].image.endswith(".jpg") and not driver.has("problem-cards")


def test_an_emoji_is_found_by_name(desk, driver):
    desk.edit().click("picture", "option:2")
    desk.enter("owl")
    assert desk.cards()[0].image.startswith("pictures/owl-") and not driver.has("problem-cards")


@pytest.mark.parametrize(
    ("before", "after", "keys", "expected"),
    [
        ("a bi", "g cat", ["bold"], "a **2** cat"),
        ("a **big", "** cat", ["bold"], "a **big**2 cat"),
        ("is $x", "+y$ odd", ["underline"], "is <u>2</u> odd"),
        (r"is $\$x", r"+\$y$ odd", ["bold"], "is **2** odd"),
        ("is $$x", "+y$$ odd", ["bold"], "is **2** odd"),
        ("is $x$", " odd", ["maths", "maths:power"], "is $x^{2}$ odd"),
        ("is ", "5 odd", ["maths", "maths:root"], r"is $\sqrt{2}$ 5 odd"),
    ],
)
def test_the_format_bar_fits_what_is_at_the_caret(desk, driver, before, after, keys, expected):
    """What is typed next shows what the key left selected."""
    desk.edit().click("new")
    driver.write(before + after)
    for _ in after:
        driver.key(pygame.K_LEFT)
    driver.click(*keys)
    driver.write("2")
    assert desk.cards()[1].question == expected
