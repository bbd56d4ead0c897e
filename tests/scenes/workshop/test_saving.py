import errno
import os

import pygame
import pytest

from game.scenes.workshop.editor.scene import EditorScene
from game.storage.decks import deck_file

THEIRS = "title: Theirs\ncards:\n- question: Outside\n  answer: b\n"
COMMENTED = "# for Monday\ncards:\n- question: Q\n  answer: a\n"


@pytest.fixture
def clash(desk, driver):
    desk.edit()
    desk.retype("question", "Mine")
    desk.path.write_text(THEIRS)
    driver.wait(1)
    assert driver.shows("changed by another program")


def test_quitting_at_once_loses_no_keystroke(desk, start):
    desk.edit()
    desk.retype("question", "Last words")
    start()
    assert "Last words" in desk.path.read_text(encoding="utf-8")


def test_typing_that_never_pauses_is_saved_too(desk, driver):
    desk.edit().click("question")
    for _ in range(15):
        driver.write("r")
        driver.wait(0.3)
    assert "Purrsrrr" in desk.path.read_text(encoding="utf-8")


def test_comments_are_warned_of_and_the_original_can_be_restored(desk, driver):
    desk.edit(COMMENTED)
    assert driver.shows("Comments will be dropped")
    driver.click("option:1")
    desk.retype("question", "Changed")
    assert desk.questions() == [["Changed"]]
    driver.click("more", "option:4")
    assert driver.shows("As it was typed by hand")
    driver.click("option:0", "option:1")
    driver.wait(1)
    assert desk.path.read_text() == COMMENTED


def test_mistakes_outside_the_cards_are_warned_of(desk, driver):
    text = "title: A\ntitle: B\ncards:\n- question: Q\n"
    desk.edit(text)
    assert driver.shows("Line 2: The key `title` is repeated") and not driver.shows("Line 4")
    driver.click("option:0")
    assert driver.has("edit") and desk.path.read_text() == text


def test_an_outside_change_is_taken_up(desk, driver):
    desk.edit()
    desk.path.write_text(THEIRS)
    driver.wait(2.5)
    assert driver.shows("Outside") and desk.path.read_text() == THEIRS


def test_an_outside_change_that_cannot_be_read_is_told_once_and_left_alone(desk, driver):
    desk.edit()
    desk.path.write_text("format: 9\ncards: []\n")
    driver.wait(1.2)
    assert driver.shows("animals.yaml, line 1: This deck is in format 9")
    driver.click("option:0")
    driver.wait(3)
    assert isinstance(driver.scene, EditorScene) and "format: 9" in desk.path.read_text()


def test_after_a_clash_both_decks_can_be_kept(desk, driver, clash):
    driver.click("option:1")
    desk.retype("note", "More")
    driver.click("back")
    assert desk.path.read_text() == THEIRS
    assert desk.titles() == ["Animals (my changes)", "Theirs"]


def test_after_a_clash_our_edits_are_a_version(desk, driver, clash):
    driver.click("option:0", "more", "option:4", "option:0")
    assert driver.shows("• Mine") and desk.path.read_text() == THEIRS


def test_quitting_in_a_clash_keeps_both(desk, start, clash):
    start()
    assert desk.titles() == ["Animals (my changes)", "Theirs"]


def disk_full(path, data):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_a_full_disk_is_told_and_saving_is_tried_again(desk, driver, monkeypatch):
    desk.edit()
    with monkeypatch.context() as patch:
        patch.setattr(deck_file, "write_atomically", disk_full)
        desk.retype("question", "Mine")
        driver.click("back")
        assert driver.shows("“animals.yaml” cannot be saved: the disk is full")
        driver.key(pygame.K_RETURN)
        assert driver.has("unsaved")
    driver.wait(4)
    assert desk.questions()[0][0] == "Mine" and not driver.has("unsaved")


@pytest.mark.parametrize("changed_outside", [False, True])
def test_saving_is_tried_again_under_the_warning(desk, driver, monkeypatch, changed_outside):
    desk.edit()
    with monkeypatch.context() as patch:
        patch.setattr(deck_file, "write_atomically", disk_full)
        desk.retype("question", "Mine")
        driver.wait(6)
        assert driver.shows("Your edits are not saved")
    if changed_outside:
        desk.path.write_text(THEIRS)
    driver.wait(5)
    assert not driver.shows("Your edits are not saved")
    assert driver.shows("changed by another program") == changed_outside
    assert ("Mine" in desk.path.read_text()) != changed_outside


def test_on_a_full_disk_the_close_box_asks_first(desk, driver, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    desk.edit()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        desk.retype("question", "Mine")
        driver.send(pygame.QUIT)
        assert not driver.context.quitting
        assert driver.shows("edits to “Animals” are not saved") and driver.shows("Export elsewhere")
    driver.send(pygame.QUIT)
    assert driver.context.quitting and "Mine" in desk.path.read_text(encoding="utf-8")


def test_the_close_box_in_a_clash_makes_one_copy(desk, driver, start, clash):
    driver.send(pygame.QUIT)
    assert driver.context.quitting
    start()
    assert desk.titles() == ["Animals (my changes)", "Theirs"]


def test_edits_that_cannot_be_saved_can_be_given_up(desk, driver, monkeypatch):
    desk.edit()
    with monkeypatch.context() as patch:
        patch.setattr(deck_file, "write_atomically", disk_full)
        desk.retype("question", "Mine")
        driver.click("back", "option:0")
    assert driver.has("edit") and desk.questions()[0][0] == "Purrs"
    assert desk.titles() == ["Animals"]
