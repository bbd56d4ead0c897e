import pytest

from game.system import dialogs
from game.system.dialogs import open_folder


@pytest.fixture(autouse=True)
def wait_for_the_opener(monkeypatch):
    monkeypatch.setattr(dialogs, "OPENER_GRACE", 30)


@pytest.mark.parametrize(("system", "opener"), [("linux", "xdg-open"), ("darwin", "open")])
def test_the_systems_opener_gets_the_folder(fake_program, on_system, tmp_path, system, opener):
    calls = fake_program(opener)
    on_system(system)
    assert open_folder(tmp_path)
    assert calls()[0]["arguments"] == [str(tmp_path)]


def test_a_missing_or_failing_opener_is_reported(fake_program, tmp_path):
    assert not open_folder(tmp_path)
    fake_program("xdg-open", "sys.exit(3)")
    assert not open_folder(tmp_path)


def test_an_opener_that_stays_open_has_worked(fake_program, monkeypatch, tmp_path):
    fake_program("xdg-open", "time.sleep(1); sys.exit(3)")
    monkeypatch.setattr(dialogs, "OPENER_GRACE", 0.01)
    assert open_folder(tmp_path)


def test_a_file_is_never_opened(fake_program, tmp_path):
    calls = fake_program("xdg-open")
    (tmp_path / "file").touch()
    assert not open_folder(tmp_path / "file")
    assert calls() == []
