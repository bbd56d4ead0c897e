"""The app as a whole, when files, disks and its own code let it down."""

import errno
import json
import os
import subprocess
import sys

import pygame
import pytest

from game.resources import bundled
from game.rules.kill_zone.state import Arm
from game.scenes import progress_dialog as working
from game.scenes.files import backup
from game.scenes.menus.title import Title
from game.ui.theme import LIGHT
from tests.scenes.games import do, kill_zone, sit, six_bombs
from tests.storage.folders import move_folder


def only_save(data_folder):
    (path,) = (data_folder / "saves").glob("*.fuse")
    return path


def test_settings_take_effect_at_once_and_are_kept(start):
    driver = start()
    driver.click("settings", "light_theme", "text_scale:1.5", "speed:2.0", "reduced_motion")
    driver.click("muted", "volume")
    driver.key(pygame.K_F11)
    driver = start()
    look, context = driver.stage.look, driver.context
    assert (look.theme, look.text_scale, look.speed, look.reduced_motion) == (LIGHT, 1.5, 2, True)
    assert (context.sounds.muted, context.sounds.volume) == (True, 0.5)
    assert context.store.settings.full_screen


def test_a_damaged_save_is_set_aside_with_a_message(start, data_folder):
    sit(start(), kill_zone())
    path = only_save(data_folder)
    half = path.read_bytes()[:200]
    path.write_bytes(half)
    driver = start()
    driver.click("continue")
    (aside,) = path.parent.glob("*.damaged-*")
    assert driver.shows(f"{path.name} is damaged") and aside.read_bytes() == half


@pytest.mark.parametrize("file", ["settings.json", "saves/later.fuse"])
def test_a_file_from_a_newer_version_is_left_alone(start, data_folder, file):
    path = data_folder / file
    path.parent.mkdir(parents=True)
    path.write_text('{"format": 99, "volume": "new"}')
    driver = start()
    if driver.has("continue"):
        driver.click("continue")
    assert driver.shows("newer version")
    driver.context.change_settings(muted=True)
    start()
    assert path.read_text() == '{"format": 99, "volume": "new"}'


def test_damaged_settings_are_set_aside_with_a_message(start, data_folder):
    data_folder.mkdir()
    (data_folder / "settings.json").write_text('{"format": 1, "volume": 11}')
    assert start().shows("volume must be a number from 0 to 1")
    assert len(list(data_folder.glob("settings.json.damaged-*"))) == 1


@pytest.mark.parametrize(("code", "cause"), [(errno.ENOSPC, "full"), (errno.EROFS, "read-only")])
def test_play_goes_on_under_a_warning_until_the_disk_works_again(driver, monkeypatch, code, cause):
    def refuse(_):
        raise OSError(code, os.strerror(code))

    session = sit(driver, six_bombs({}, {}))
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", refuse)
        do(driver, "cell:0:1", "pause", "park", "continue", "cell:0:2")
        assert driver.shows(f"Cannot save this game: the disk is {cause}")
    do(driver, "cell:0:3")
    assert not driver.shows("Cannot save")
    assert driver.context.saves.parked()[0].view.called == session.view.called == (1, 2, 3)


def test_quitting_tries_once_more_to_save(start, monkeypatch):
    driver = start()
    sit(driver, six_bombs({}, {}))
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", lambda _: os.stat(""))  # noqa: PTH116
        do(driver, "cell:0:1")
    assert start().context.saves.parked()[0].view.called == (1,)


def test_the_close_box_asks_and_a_refused_game_can_be_saved_elsewhere(
    start, data_folder, tmp_path, monkeypatch
):
    driver, elsewhere = start(), tmp_path / "rescued.zip"
    monkeypatch.setattr(backup, "choose_target", lambda *given: given[-1](elsewhere))
    sit(driver, six_bombs({}, {}))
    move_folder(data_folder, tmp_path / "pulled out")
    do(driver, "cell:0:1")
    driver.send(pygame.QUIT)
    assert not driver.context.quitting and driver.shows("Cannot save this game")
    do(driver, "option:1")
    assert driver.shows("1 game")
    driver = start()
    assert not data_folder.exists()
    driver.drop(elsewhere)
    do(driver, "option:1", "option:0", "continue")
    assert driver.scene.session.view.called == (1,)


def test_a_vanished_folder_warns_at_once_and_gets_all_when_it_is_back(start, data_folder, tmp_path):
    driver = start()
    sit(driver, six_bombs({}, {}))
    move_folder(data_folder, tmp_path / "pulled out")
    driver.wait(2.1)
    assert driver.shows("The data folder is gone")
    do(driver, "cell:0:1")
    driver.key(pygame.K_F11)
    (tmp_path / "pulled out").rename(data_folder)
    driver.wait(2.1)
    driver.context.saves.parked()  # waits for the background
    driver.wait()
    assert not driver.stage.notices.warning
    assert json.loads(only_save(data_folder).read_bytes())["moves"] == [{"call": 1}]
    assert json.loads((data_folder / "settings.json").read_bytes())["full_screen"]


def test_an_unexpected_error_is_logged_and_keeps_the_save(driver, data_folder, monkeypatch):
    session = kill_zone()
    session.play(Arm(2))
    sit(driver, session)
    monkeypatch.setattr(driver.scene, "sentence", lambda: 1 / 0)
    driver.stage.redraw()
    driver.app.guarded_tick([], 0)
    (log,) = (data_folder / "logs").iterdir()
    assert driver.shows(str(log)) and "ZeroDivisionError" in log.read_text()
    do(driver, "option:0")
    assert isinstance(driver.scene, Title)
    do(driver, "continue")
    assert driver.scene.session.match.moves == [Arm(2)]


def test_a_saved_game_dropped_on_the_window_opens_as_a_copy(driver, data_folder, tmp_path):
    sit(driver, six_bombs({}, {}))
    do(driver, "cell:0:9", "pause", "park")
    elsewhere = only_save(data_folder).rename(tmp_path / "from a colleague.fuse")
    before = elsewhere.read_bytes()
    driver.drop(elsewhere)
    do(driver, "cell:0:10")
    assert driver.scene.session.view.called == (9, 10) and elsewhere.read_bytes() == before


def test_every_stored_file_has_a_format_number(start, data_folder):
    driver = start()
    driver.click("kill_zone", "start", "pause", "finish", "option:1", "leave", "six_bombs", "start")
    start()
    files = [path for path in data_folder.rglob("*") if path.is_file()]
    assert len(files) >= 3
    assert all(json.loads(path.read_bytes())["format"] == 1 for path in files)


def test_the_self_test_passes_and_leaves_the_users_data_alone(data_folder):
    done = subprocess.run([sys.executable, "-m", "game", "--self-test"], capture_output=True)
    assert done.returncode == 0, done.stderr
    assert not data_folder.exists()


def test_the_title_is_reached_without_the_slow_imports():
    script = (
        "import sys, pathlib; from game.app import App;"
        "App(pathlib.Path(sys.argv[1]), (800, 600)).present();"
        "print(*sys.modules)"
    )
    data = os.environ["SHORT_FUSE_DATA"]
    loaded = subprocess.check_output([sys.executable, "-c", script, data], text=True).split()
    assert "game.scenes.menus.title" in loaded
    assert not {
        "yaml",
        "PIL",
        "fpdf",
        "game.storage.decks.library",
        "game.scenes.table.table",
    } & set(loaded)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a screen")
def test_with_no_screen_the_app_says_so(monkeypatch, tmp_path):
    for name in ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(tmp_path))
    done = subprocess.run([sys.executable, "-m", "game"], capture_output=True, timeout=60)
    assert done.returncode == 1 and b"no screen" in done.stderr


def test_work_that_ends_at_once_never_shows_its_progress_bar(driver, monkeypatch):
    monkeypatch.setattr(working, "INSTANT_SECONDS", 60)
    sample = bundled("assets", "samples", "sheet.csv")
    driver.app.tick([pygame.Event(pygame.DROPFILE, file=str(sample))], 0)
    assert driver.has("accept")
