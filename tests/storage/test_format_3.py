"""A data folder, its backup and its sync folder, as release 1.2.0 wrote them."""

import json
import shutil
from pathlib import Path
from random import Random

import pytest

from game.scenes.files.merging import store_of
from game.selftest.players import play_to_results
from game.storage.sync.folder import sync_now
from tests.storage.folders import FORMAT_3, add_backup, colour_of, game_keys, saved_again

GAMES = {path.stem: json.loads(path.read_bytes()) for path in FORMAT_3.glob("data/*/*.fuse")}
only_the_folder = pytest.mark.parametrize("driver", ["folder"], indirect=True)


@pytest.fixture
def stick(tmp_path):
    return shutil.copytree(FORMAT_3 / "stick", tmp_path / "stick")


@pytest.fixture(params=["folder", "backup", "stick"])
def driver(request, start, data_folder, stick):
    if request.param == "folder":
        shutil.copytree(FORMAT_3 / "data", data_folder, copy_function=shutil.copyfile)
    driver = start()
    if request.param == "backup":
        add_backup(store_of(driver.context), FORMAT_3 / "all.fusebackup")
    elif request.param == "stick":
        sync_now(store_of(driver.context), stick)
    return driver


def test_each_game_saves_back_to_the_same_data(driver):
    app = driver.context
    assert sorted(game["format"] for game in GAMES.values()) == [3, 4, 5, 6]
    assert set(game_keys(app.saves)) == set(GAMES)
    assert {key: saved_again(app.saves, key) for key in GAMES} == GAMES
    assert len(app.saves.history.list().games) == 1 and not app.storage_errors.messages


def test_the_deck_opens_whole(driver):
    library = driver.context.library
    (entry,) = (entry for entry in library.entries() if not entry.built_in)
    several, pictured, speaking, fresh = library.load(entry.key).deck.cards
    assert several.choose_all and speaking.speaking and fresh.numbers and not entry.problem_count
    assert colour_of(entry.folder / pictured.choice_images[1]) == (0, 0, 255)


@only_the_folder
def test_the_class_and_the_settings_are_saved_again_as_they_were(driver):
    app = driver.context
    (group,) = app.classes.all()
    app.classes.delete(group.key)
    app.classes.add(group)
    app.folder.settings.unlink()
    app.store.change(volume=app.store.settings.volume)
    app.store.save()
    for name in (Path("classes", f"{group.key}.json"), "settings.json"):
        now, before = (root / name for root in (app.folder.root, FORMAT_3 / "data"))
        assert json.loads(now.read_bytes()) == json.loads(before.read_bytes())


@only_the_folder
def test_the_next_sync_finds_nothing_new_and_the_old_cache_goes(driver, stick, data_folder):
    assert sync_now(store_of(driver.context), stick) == []
    assert [path.name for path in data_folder.glob("cache/*")] == ["index.sqlite"]


@only_the_folder
@pytest.mark.parametrize("stored_format", [4, 5, 6])
def test_a_parked_game_plays_on(driver, stored_format):
    app = driver.context
    (key,) = (key for key, game in GAMES.items() if game["format"] == stored_format)
    session = app.saves.load(key)
    assert all(session.pictures[name].is_file() for name in session.picture_names())
    app.router.show(session)
    driver.wait(0.5)
    play_to_results(driver, Random(1))
    assert session.over and not app.storage_errors.messages
