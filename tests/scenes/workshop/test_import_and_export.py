import threading

import pygame
import pytest

from game.decks.importing.importer import import_file
from game.decks.importing.options import Role
from game.decks.model import Card
from game.scenes import file_dialogs
from game.scenes.progress_dialog import work_then
from game.scenes.workshop.editor.scene import EditorScene
from game.scenes.workshop.library import LibraryScene
from game.scenes.workshop.preview import damaged, importer
from game.system.dialogs import NoDialogError


@pytest.fixture
def sheet(tmp_path):
    path = tmp_path / "words.csv"
    path.write_text("Question,Answer,Extra\nchat,cat,pet\nchien,,pet\nvache,cow,farm\n")
    return path


def cards_in_editor(driver):
    return [card for category in driver.scene.edited.deck.categories for card in category.cards]


def set_role(driver, column, role):
    driver.click(f"column:{column}", f"option:{list(Role).index(role)}")


def test_a_kahoot_sheet_dropped_on_the_title_becomes_a_deck(driver, shared):
    driver.drop(shared / "imports" / "kahoot.xlsx")
    assert driver.shows("Kahoot template")
    driver.key(pygame.K_RETURN)
    assert len(cards_in_editor(driver)) == 16
    driver.click("back")
    assert isinstance(driver.scene, LibraryScene) and driver.shows("16 cards")


def test_the_preview_names_what_is_skipped_and_cancel_writes_nothing(desk, driver, sheet):
    driver.drop(sheet)
    driver.click("tab:skipped")
    assert driver.shows("1 item will be skipped") and driver.shows("Row 3: ")
    driver.key(pygame.K_ESCAPE)
    assert desk.titles() == ["Animals"]


def test_columns_sides_and_title_can_be_changed(desk, driver, sheet):
    driver.drop(sheet)
    driver.click("ways", "swap")
    set_role(driver, 0, Role.IGNORE)
    assert not driver.has("accept")
    set_role(driver, 0, Role.QUESTION)
    set_role(driver, 2, Role.NOTE)
    desk.retype("title", "French")
    driver.click("accept")
    expected = [Card("cat", ("chat",), note="pet"), Card("cow", ("vache",), note="farm")]
    assert cards_in_editor(driver) == expected
    assert desk.titles() == ["Animals", "French"]


def test_cards_are_added_to_the_open_deck_and_undone(desk, driver, sheet):
    desk.edit().drop(sheet)
    driver.click("add")
    assert isinstance(driver.scene, EditorScene) and desk.questions()[2] == ["chat", "vache"]
    driver.click("undo")
    assert len(desk.questions()) == 2


def test_cards_are_pasted(driver, monkeypatch):
    monkeypatch.setattr(importer, "read_clipboard", lambda: "uno\tone\ndos\ttwo\n")
    driver.click("decks", "paste", "accept")
    assert cards_in_editor(driver) == [Card("uno", ("one",)), Card("dos", ("two",))]


def test_a_file_is_chosen_in_the_systems_dialog(driver, sheet, monkeypatch):
    monkeypatch.setattr(file_dialogs, "ask_open", lambda title, patterns: sheet)
    driver.click("decks", "import")
    assert driver.shows("Import 2 cards")


def test_a_file_that_cannot_be_read_is_named(driver, tmp_path):
    driver.drop(tmp_path / "gone.csv")
    assert driver.shows("“gone.csv” cannot be read")


def test_a_long_import_can_be_cancelled(driver, sheet, monkeypatch):
    go_on = threading.Event()

    def slow(path, progress):
        go_on.wait()
        return import_file(path, progress)

    monkeypatch.setattr(damaged, "import_file", slow)
    driver.send(pygame.DROPFILE, file=str(sheet))
    cancel = driver.where("cancel")
    driver.press(cancel)
    driver.release(cancel)
    go_on.set()
    driver.wait()
    assert len(driver.stage.scenes) == 1


@pytest.mark.parametrize(("option", "suffix"), [(0, ".zip"), (2, ".xlsx"), (3, ".csv")])
def test_an_export_imports_back(desk, driver, picture, tmp_path, monkeypatch, option, suffix):
    monkeypatch.setattr(file_dialogs, "ask_save", lambda title, name: tmp_path / name)
    desk.edit().drop(picture)
    driver.click("more", "option:3", f"option:{option}")
    assert driver.shows(f"Animals{suffix} is in")
    driver.drop(tmp_path / f"Animals{suffix}")
    driver.click("accept")
    assert cards_in_editor(driver) == desk.cards() and not driver.has("problem-cards")
    assert desk.titles() == ["Animals", "Animals 2"]


def test_with_no_file_dialog_an_export_goes_to_the_data_folder(desk, data_folder, monkeypatch):
    def refuse(title, name):
        raise NoDialogError

    monkeypatch.setattr(file_dialogs, "ask_save", refuse)
    desk.driver.click("decks", "export", "option:1", "save")
    assert (data_folder / "exports" / "Animals.pdf").read_bytes().startswith(b"%PDF")


def test_escape_stops_work_that_can_be_cancelled_and_no_other(driver):
    go_on, done = threading.Event(), []

    def work(progress):
        progress(0.5)
        go_on.wait()
        progress(1)
        return "finished"

    for cancellable, results in ((True, []), (False, ["finished"])):
        go_on.clear()
        work_then(driver.stage, "Working", work, done.append, cancellable=cancellable)
        driver.app.advance(0.1)
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            driver.send(kind, key=pygame.K_ESCAPE, mod=0, unicode="")
        assert driver.shows("Working") != cancellable
        go_on.set()
        driver.wait()
        assert done == results and len(driver.stage.scenes) == 1
