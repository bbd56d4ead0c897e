import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.system.dialogs import NoDialogError, ask_open, ask_save

PROGRAMS = [("linux", "zenity"), ("linux", "kdialog"), ("darwin", "osascript")]


@pytest.mark.parametrize(("system", "program"), PROGRAMS)
def test_the_chosen_file_comes_back_whole(fake_program, on_system, system, program):
    fake_program(program, "print('/decks/한글, 1.csv ')")
    on_system(system)
    assert ask_open("Import", ["*.csv"]) == Path("/decks/한글, 1.csv ")


@pytest.mark.parametrize(("system", "program"), PROGRAMS)
def test_a_safe_name_is_suggested(fake_program, on_system, system, program):
    calls = fake_program(program, "print('/decks/out.xlsx')")
    on_system(system)
    assert ask_save("Export", "Unit 1/2.csv") == Path("/decks/out.xlsx")
    assert calls()[0]["arguments"][-1].endswith("Unit 1-2.csv")


@pytest.mark.parametrize(("system", "program"), PROGRAMS)
def test_cancel_is_not_an_error(fake_program, on_system, system, program):
    fake_program(program, "sys.exit('execution error: User cancelled. (-128)')")
    on_system(system)
    assert ask_open("Import", []) is None
    assert ask_save("Export", "deck.csv") is None


@pytest.mark.parametrize("body", [None, "sys.exit(255)", "sys.exit('cannot open display:')"])
@pytest.mark.parametrize(("system", "program"), PROGRAMS)
def test_a_missing_or_broken_dialog_is_an_error(fake_program, on_system, system, program, body):
    if body:
        fake_program(program, body)
    on_system(system)
    with pytest.raises(NoDialogError):
        ask_open("Import", ["*.csv"])


def test_kdialog_stands_in_for_a_broken_zenity(fake_program):
    fake_program("zenity", "sys.exit(255)")
    fake_program("kdialog", "print('/a.csv')")
    assert ask_open("Import", []) == Path("/a.csv")


def test_an_added_extension_never_overwrites(fake_program, tmp_path):
    fake_program("zenity", f"print({str(tmp_path / 'Unit 3.1')!r})")
    assert ask_save("Export", "deck.csv") == tmp_path / "Unit 3.1.csv"
    (tmp_path / "Unit 3.1.csv").touch()
    assert ask_save("Export", "deck.csv") == tmp_path / "Unit 3.1 (2).csv"


@pytest.mark.parametrize("name", ["a.fusebackup", "a.FUSEBACKUP", "a.md", "a.h5p"])
def test_a_name_that_has_the_extension_does_not_get_it_twice(fake_program, name):
    fake_program("zenity", f"print('/{name}')")
    assert ask_save("Save", name.lower()) == Path("/", name)


def test_windows_uses_crossfiledialog(on_system, monkeypatch):
    def broken(title, filter):
        raise RuntimeError

    # The real library cannot even be imported on a Linux that has no dialog program.
    library = SimpleNamespace(
        open_file=broken,
        save_file=lambda title, default_name: default_name,
        exceptions=SimpleNamespace(FileDialogException=RuntimeError),
    )
    monkeypatch.setitem(sys.modules, "crossfiledialog", library)
    on_system("win32")
    assert ask_save("Export", "deck.csv") == Path("deck.csv")
    with pytest.raises(NoDialogError):
        ask_open("Import", [])
