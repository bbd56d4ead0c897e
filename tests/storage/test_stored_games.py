"""Order, background saves, the history's index, erasing and leftovers."""

import os
import subprocess
import sys
import threading
import time

from game.atomic import guard_folder, partial_path
from game.play.session import Rename
from game.rules.kill_zone.state import Arm
from game.storage.errors import StorageErrors
from game.storage.games import files, index
from game.storage.leftovers import sweep_partials
from game.storage.paths import DataFolder
from tests.scenes.games import kill_zone
from tests.storage.folders import contents, finish, move_folder, open_saves


def history(root, most=None):
    return [game.key for game in open_saves(root).history.list(most).games]


def test_a_clock_set_back_changes_no_order(data_folder, monkeypatch):
    saves, tomorrow = open_saves(data_folder), time.time_ns() + 86_400 * 10**9
    with monkeypatch.context() as patch:
        patch.setattr(time, "time_ns", lambda: tomorrow)
        saves.save(older := kill_zone())
        first = finish(saves)
    saves = open_saves(data_folder)
    saves.save(newer := kill_zone())
    second = finish(saves)
    assert [game.key for game in saves.parked()] == [newer.key, older.key]
    assert history(data_folder) == [second.key, first.key]


def test_a_background_save_does_not_wait_and_is_never_written_over_a_later_one(
    data_folder, monkeypatch
):
    errors, session, released = StorageErrors(), kill_zone(), threading.Event()
    saves, threads = open_saves(data_folder, errors), []
    saves.save(session)
    monkeypatch.setattr(
        os, "fsync", lambda _: (threads.append(threading.current_thread()), released.wait(5))
    )
    for name in ("One", "Two", "Three"):
        session.play(Rename(0, name))
        saves.save_in_background(session)
    assert threading.main_thread() not in threads
    session.play(Arm(1))
    released.set()
    saves.save(session)
    assert [game.to_data() for game in saves.parked()] == [session.to_data()]
    assert not errors.messages


def test_a_folder_that_vanishes_is_not_made_anew_and_gets_all_when_it_is_back(tmp_path):
    root, errors = tmp_path / "stick" / "data", StorageErrors()
    guard_folder(root)
    saves = open_saves(root, errors)
    saves.save(session := kill_zone())
    move_folder(root.parent, tmp_path / "out")
    finish(saves, session)
    assert "the data folder is gone" in errors.warning and not root.parent.exists()
    move_folder(tmp_path / "out", root.parent)
    saves.retry_in_background()
    assert saves.parked() == [] and history(root) == [session.key]
    assert not errors.warning and not errors.messages


def test_an_amended_game_keeps_its_place_in_the_history(data_folder):
    saves = open_saves(data_folder)
    first, second = finish(saves), finish(saves)
    saves.history.list()
    first.play(Rename(0, "Ann"))
    saves.save(first)
    games = open_saves(data_folder).history.list().games
    assert [game.key for game in games] == [second.key, first.key]
    assert games[1].names[0] == "Ann" and saves.parked() == []


def test_an_amendment_that_changes_neither_time_nor_size_is_seen(data_folder, monkeypatch):
    monkeypatch.setattr(files, "AMENDMENT_NS", 0)  # as on FAT
    saves = open_saves(data_folder)
    session = finish(saves)
    saves.history.list()
    session.play(Rename(0, "Ann"))
    saves.save(session)
    for reader in (saves, open_saves(data_folder)):
        assert reader.history.list().games[0].names[0] == "Ann"


def test_the_index_spares_the_files_and_follows_another_copy(data_folder):
    ours, theirs = open_saves(data_folder), open_saves(data_folder)
    first, second = finish(ours), finish(ours)
    assert history(data_folder, 1) == [second.key] and ours.history.list().complete
    assert history(data_folder, 0) == [second.key, first.key]
    third = finish(theirs)
    theirs.erase([first.key])
    assert [game.key for game in ours.history.list().games] == [third.key, second.key]


def test_the_history_s_first_screen_loads_only_the_latest_games(data_folder, monkeypatch):
    monkeypatch.setattr(index, "FIRST_SCREEN", 2)
    saves = open_saves(data_folder)
    oldest, *_others = [finish(saves) for _ in range(4)]
    whole, reader = saves.history.list(), open_saves(data_folder)
    listed = reader.history.list()
    assert (len(listed.games), listed.games[1], listed.wins) == (4, whole.games[1], whole.wins)
    assert listed.complete and reader.history._index._values is None
    assert listed.games[3] == whole.games[3] and list(listed.games) == whole.games

    stale = open_saves(data_folder).history.list()
    saves.erase([oldest.key])
    assert stale.games[3] == whole.games[2]
    assert [tally.games for tally in reader.history.list().wins] == [3] * len(oldest.seats)


def test_only_a_dead_run_s_partial_files_are_swept(data_folder):
    (saves := data_folder / "saves").mkdir(parents=True)
    command = [sys.executable, "-c", "import os; print(os.getpid(), flush=True); input()"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as other:
        theirs = saves / f".{int(other.stdout.readline())}-00ff.partial"
        for path in (theirs, ours := partial_path(saves), saves / "notes.partial"):
            path.touch()
        sweep_partials(DataFolder(data_folder))
        assert len(contents(data_folder)) == 3
        other.communicate(b"\n")
    sweep_partials(DataFolder(data_folder))
    assert set(contents(data_folder)) == {f"saves/{ours.name}", "saves/notes.partial"}
