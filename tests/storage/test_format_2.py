"""A data folder and its backup, as release 1.1.0 wrote them, and the report that it gave."""

import json
import shutil
from pathlib import Path
from random import Random

import pytest

from game.scenes.classes.report import read_progress
from game.scenes.files.merging import store_of
from game.selftest.players import play_to_results
from game.storage.decks.versions import list_versions
from tests.storage.folders import FORMAT_2, add_backup, colour_of, game_keys, saved_again

BACKUP = FORMAT_2 / "all.fusebackup"
GAMES = {path.stem: json.loads(path.read_bytes()) for path in FORMAT_2.glob("data/*/*.fuse")}


@pytest.fixture(params=["folder", "backup"])
def driver(request, start, data_folder):
    if request.param == "folder":
        # Copied in no order and without the files' times, as some tools do.
        shutil.copytree(FORMAT_2 / "data", data_folder, copy_function=shutil.copyfile)
        return start()
    driver = start()
    add_backup(store_of(driver.context), BACKUP)
    return driver


def holds(now, before):
    """Whether the stored data still has every value that it had. It may have gained keys."""
    if isinstance(before, dict):
        return all(key in now and holds(now[key], before[key]) for key in before)
    return now == before


def test_each_game_saves_back_to_the_same_data(driver):
    app = driver.context
    assert len(GAMES) == 5 and set(game_keys(app.saves)) == set(GAMES)
    assert {key: saved_again(app.saves, key) for key in GAMES} == GAMES
    assert len(app.saves.history.list().games) == 3 and not app.storage_errors.messages


def test_the_decks_open_whole(driver):
    library = driver.context.library
    (entry,) = (entry for entry in library.entries() if not entry.built_in)
    assert (entry.title, entry.card_count, entry.problem_count) == ("Mixed bag", 8, 0)
    cards = library.load(entry.key).deck.cards
    assert cards[0].rich and cards[3].word_order and cards[4].spoken == "bridge"
    assert colour_of(entry.folder / cards[6].image) == (255, 0, 0)
    assert (entry.folder / cards[7].sound).read_bytes().startswith(b"RIFF")
    assert len(list_versions(entry.path)) == 1
    assert library.restore(*library.deleted()).title == "Old words"


def test_the_class_and_the_settings_lose_nothing_when_they_are_saved_again(driver):
    app = driver.context
    (group,) = app.classes.all()
    app.classes.delete(group.key)
    app.classes.add(group)
    app.store.change(volume=app.store.settings.volume)
    app.store.save()
    for name in (Path("classes", f"{group.key}.json"), "settings.json"):
        now, before = (root / name for root in (app.folder.root, FORMAT_2 / "data"))
        assert holds(json.loads(now.read_bytes()), json.loads(before.read_bytes()))


def test_the_class_s_report_has_the_same_figures(driver):
    def pair(score):
        return [score.right, score.asked]

    progress = read_progress(driver.context, *driver.context.classes.all())
    assert json.loads((FORMAT_2 / "report.json").read_bytes()) == {
        "total": pair(progress.total),
        "pupils": {name: pair(score) for name, score in progress.by_pupil().items()},
        "most_missed": [
            [m.topic.question, *pair(m.score), m.still] for m in progress.most_missed()
        ],
        "trends": {trend.category: list(map(pair, trend.points)) for trend in progress.trends()},
        "missed": progress.missed,
        "seen": sorted(progress.seen),
    }


@pytest.mark.parametrize("driver", ["folder"], indirect=True)
def test_its_caches_are_removed_for_they_hold_names(driver, data_folder):
    driver.click("history")
    assert [path.name for path in data_folder.glob("cache/*")] == ["index.sqlite"]
    assert not (data_folder / "decks" / ".index.json").exists()


@pytest.mark.parametrize("driver", ["folder"], indirect=True)
@pytest.mark.parametrize("game", ["six-bombs", "kill-zone"])
def test_a_parked_game_plays_on(driver, game):
    app = driver.context
    (session,) = (one for one in app.saves.parked() if one.game == game)
    assert all(session.pictures[name].is_file() for name in session.picture_names())
    app.router.show(session)
    driver.wait(0.5)
    play_to_results(driver, Random(1))
    assert len(app.saves.finished()) == 4 and not app.storage_errors.messages
