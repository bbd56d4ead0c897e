"""The index is only a cache: whatever happens to it, no result changes and no erased name stays."""

import contextlib
import sqlite3
import subprocess
import sys
from random import Random
from typing import NamedTuple

import pytest

from game.atomic import guard_folder
from game.storage import index as index_module
from game.storage.index import Index, purge
from game.storage.paths import DataFolder
from tests.scenes.games import six_bombs
from tests.storage.folders import finish, full_disk, move_folder, open_saves


class Mark(NamedTuple):
    right: bool
    seconds: float | None


class Row(NamedTuple):
    name: str
    best: Mark
    marks: tuple[Mark, ...]
    teams: tuple[tuple[str, ...], ...]


ROWS = {
    (1, "a"): Row("Amara", Mark(True, 0.1), (Mark(False, None),) * 400, (("x", "y"), ())),
    (2**70, "\udcff"): Row("민준 \ud800", Mark(False, 2.0), (), ()),
    (3, "c"): Row("Zebedee" * 900, Mark(True, 3.5), (Mark(True, 1.0),), (("Zebedee",),)),
}


def stored(folder, kind="games/rows"):
    return Index(folder, kind, Row).values


def fill(folder, kind="games/rows"):
    index = Index(folder, kind, Row)
    index.values.update(ROWS)
    index.store(ROWS)
    return index


def on_disk(folder):
    return b"".join(path.read_bytes() for path in folder.cache.glob("*"))


@pytest.fixture
def folder(data_folder):
    fill(folder := DataFolder(data_folder))
    return folder


def test_values_come_back_with_their_types(folder):
    assert {file: repr(row) for file, row in stored(folder).items()} == {
        file: repr(row) for file, row in ROWS.items()
    }
    assert stored(folder, "other") == {}


def test_a_changed_value_is_written_and_one_that_is_not_current_is_wiped(folder):
    index = Index(folder, "games/rows", Row)
    index.values[1, "a"] = changed = ROWS[1, "a"]._replace(name="Bo")
    index.store([(1, "a")])
    assert stored(folder) == index.values == {(1, "a"): changed}
    assert b"Zebedee" not in on_disk(folder) and b"Amara" not in on_disk(folder)


def test_a_flipped_byte_changes_no_value_and_hides_no_name_from_a_purge(folder):
    sound, rng = folder.index.read_bytes(), Random(1)
    headers = [page + at for page in range(0, len(sound), 4096) for at in range(16)]
    used = [at for at, byte in enumerate(sound) if byte]
    for at in (*range(16, 116), *headers, *rng.sample(used, 100)):
        damaged = bytearray(sound)
        damaged[at] ^= 1 << rng.randrange(8)
        folder.index.write_bytes(damaged)
        assert stored(folder).items() <= ROWS.items()
        folder.index.write_bytes(damaged)
        purge(folder, "games/", {(1, "a")})
        assert b"Zebedee" not in on_disk(folder)


@pytest.mark.parametrize("content", [b"", b"not a database" * 99])
def test_a_ruined_index_is_made_again(folder, content):
    folder.index.write_bytes(content)
    fill(folder)
    assert stored(folder) == ROWS


def test_another_version_s_values_are_not_used_and_are_purged(folder, monkeypatch):
    monkeypatch.setattr(index_module, "_RELEASE", 1)
    assert stored(folder) == {}
    purge(folder, "games/", ROWS)
    assert b"Amara" not in on_disk(folder)


def test_values_of_another_shape_are_not_used(folder):
    assert Index(folder, "games/rows", Mark).values == {}


def test_a_purge_leaves_what_is_current_and_other_kinds(folder):
    fill(folder, "decks")
    purge(folder, "games/", {(1, "a")})
    assert list(stored(folder)) == [(1, "a")] and stored(folder, "decks") == ROWS


def test_a_locked_index_is_done_without_and_kept(folder, monkeypatch):
    monkeypatch.setattr(index_module, "BUSY_SECONDS", 0)
    with contextlib.closing(sqlite3.connect(folder.index)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert stored(folder) == {} and fill(folder).values == ROWS
    assert stored(folder) == ROWS


@pytest.mark.skipif(sys.platform == "win32", reason="Windows deletes no open file")
def test_a_purge_deletes_a_locked_index(folder, monkeypatch):
    monkeypatch.setattr(index_module, "BUSY_SECONDS", 0)
    with contextlib.closing(sqlite3.connect(folder.index)) as other:
        other.execute("BEGIN EXCLUSIVE")
        purge(folder, "games/", ())
    assert on_disk(folder) == b""


@pytest.mark.parametrize("limit", ["query_only = ON", "max_page_count = 1"])
def test_a_read_only_or_full_database_raises_nothing(folder, monkeypatch, limit):
    monkeypatch.setattr(index_module, "_SET_UP", f"{index_module._SET_UP} PRAGMA {limit};")
    assert fill(folder, "more").values == ROWS and stored(folder, "more") == {}


def test_a_disk_that_takes_no_folder_raises_nothing(data_folder, monkeypatch):
    monkeypatch.setattr(type(data_folder), "mkdir", lambda *_, **__: full_disk())
    assert fill(DataFolder(data_folder)).values == ROWS


def test_the_folder_can_be_moved_and_is_not_made_anew(folder, tmp_path):
    guard_folder(folder.root)
    index = fill(folder)
    move_folder(folder.root, tmp_path / "out")
    index.store([])
    purge(folder, "games/", ())
    assert fill(folder).values == ROWS and not folder.root.exists()


def test_a_clock_set_back_does_not_reorder_a_class_s_lessons(data_folder):
    saves, lessons = open_saves(data_folder), []
    for started in (5000, 9000, 100, 50, 200, 9500):
        lessons.append(lesson := six_bombs({}, {}))
        lesson.started, lesson.class_key = started, "abc"
        saves.save(lesson)
    for lesson in lessons[::-2]:
        finish(saves, lesson)
    saves.save(lessons[0])
    for reader in (saves, open_saves(data_folder)):
        assert [one.key for one in reader.lessons.of_class("abc")] == [one.key for one in lessons]


def test_the_title_is_reached_without_sqlite(data_folder):
    finish(open_saves(data_folder))
    script = (
        "import sys, pathlib; from game.app import App;"
        "App(pathlib.Path(sys.argv[1]), (800, 600)).present();"
        "sys.exit('sqlite3' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script, data_folder]).returncode == 0
