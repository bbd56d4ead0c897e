from unittest.mock import patch

import pytest

from game.scenes.files import backup, home_and_school
from game.storage.classes import erasing
from game.system.dialogs import NoDialogError
from tests.storage.folders import Computer, move_folder
from tests.storage.sync import work


@pytest.fixture
def home(tmp_path):
    work.begin(home := Computer(tmp_path / "home", "home"))
    home.sync(tmp_path / "stick")
    return home


def test_a_folder_is_chosen_once_and_the_title_does_the_rest(driver, home, tmp_path):
    app, stick = driver.context, tmp_path / "stick"
    driver.wait(4)
    assert not driver.has("sync")
    with patch.object(home_and_school, "ask_folder", side_effect=NoDialogError):
        driver.click("settings", "home and school", "choose")
    driver.write(str(stick))
    driver.click("accept", "sync")
    assert driver.shows("6A: added at home") and not app.classes.all()
    driver.click("option:1", "option:0", "back", "back")
    work.retype(app, "Half 1", "mine")
    work.retype(home, "Half 1", "yours")
    home.sync(stick)
    driver.wait(4)
    assert driver.shows("New work is waiting")
    driver.click("sync", "clash:0:there", "option:1")
    assert work.answers(app)[1:3] == ["yours", "Half 2"]
    driver.click("option:1", "option:1", "option:0")
    assert work.answers(app)[1:3] == ["mine", "Half 2"]
    driver.click("sync")
    move_folder(stick, tmp_path / "pulled out")
    driver.click("option:1")
    assert driver.shows("Nothing was changed") and "yours" not in work.answers(app)
    assert not stick.exists()


def test_decks_are_saved_for_a_colleague(driver, tmp_path):
    work.begin(driver.context)
    with patch.object(backup, "choose_target", lambda *given: given[-1](tmp_path / "decks")):
        driver.click("settings", "home and school", "deck:0", "give")
    assert Computer(tmp_path / "colleague").add(tmp_path / "decks") == ["Fractions: added"]


def test_an_erasure_that_was_killed_is_finished_at_launch(start, data_folder):
    work.begin(computer := Computer(data_folder))
    with patch.object(erasing, "_carry_out", side_effect=SystemExit), pytest.raises(SystemExit):
        work.erase(computer, work.PUPILS[0])
    assert work.files_with(work.PUPILS[0], data_folder)
    start()
    assert not work.files_with(work.PUPILS[0], data_folder)
