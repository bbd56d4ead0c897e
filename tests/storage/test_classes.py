import json
import os
import shutil
from dataclasses import replace
from functools import partial
from pathlib import Path
from unittest.mock import patch

import pytest

from game.play.classes import edits
from game.play.classes.school_class import SchoolClass, random_key
from game.storage.classes.store import ClassStore, adopt_old_list
from game.storage.errors import StorageErrors
from game.storage.settings import SettingsStore
from tests.storage.folders import full_disk, old_folder


def open_store(root, errors=None):
    return ClassStore(root / "classes", errors or StorageErrors())


def enrol(store, key, *names):
    store.change(key, partial(edits.enrol, pupils=edits.newcomers(store.get(key), names)))


def names(store, key):
    return [pupil.name for pupil in store.get(key).pupils]


@pytest.fixture
def key(tmp_path):
    store = open_store(tmp_path)
    store.add(group := SchoolClass(random_key(), "6A"))
    enrol(store, group.key, "Ana", "Ben")
    return group.key


def test_classes_are_kept_side_by_side_in_the_order_of_their_years(tmp_path, key):
    for name in ("10B", "6A", "5B"):
        open_store(tmp_path).add(SchoolClass(random_key(), name))
    store = open_store(tmp_path)
    assert list(store.titles().values()) == ["5B", "6A", "6A 2", "10B"]
    assert names(store, key) == ["Ana", "Ben"]


def test_two_running_copies_keep_each_other_s_edits(tmp_path, key):
    one, other = open_store(tmp_path), open_store(tmp_path)
    enrol(one, key, "Cho")
    enrol(other, key, "Dev")
    assert names(open_store(tmp_path), key) == ["Ana", "Ben", "Cho", "Dev"]
    one.delete(key)
    enrol(other, key, "Eli")
    assert not other.all() and not open_store(tmp_path).all()


def test_a_full_disk_keeps_the_old_file_and_the_edit(tmp_path, key):
    store = open_store(tmp_path, errors := StorageErrors())
    with patch.object(os, "fsync", full_disk):
        enrol(store, key, "Cho")
        store.refresh()
    assert "Cannot save your classes: the disk is full" in errors.warning
    assert names(open_store(tmp_path), key) == ["Ana", "Ben"] and len(names(store, key)) == 3
    store.save()
    assert not errors.warning and len(names(open_store(tmp_path), key)) == 3


@pytest.mark.parametrize(
    "change", [{"format": 2}, {"teams": []}, {"pupils": [{"name": 3}]}, {"key": "6A"}]
)
def test_a_newer_file_is_left_alone_and_a_damaged_one_set_aside(tmp_path, key, change):
    file = tmp_path / "classes" / f"{key}.json"
    file.write_bytes(raw := json.dumps(json.loads(file.read_bytes()) | change).encode())
    assert not open_store(tmp_path, errors := StorageErrors()).all()
    (kept,) = file.parent.iterdir()
    assert kept.read_bytes() == raw and (kept == file) == ("format" in change)
    assert file.name in errors.messages[0]


def test_the_one_list_of_1_0_0_becomes_the_first_class_once(tmp_path):
    root = old_folder(tmp_path / "old")
    shutil.copy(root / "settings.json", tmp_path / "before.json")

    def launch():
        settings, store = SettingsStore(root / "settings.json", StorageErrors()), open_store(root)
        adopt_old_list(store, settings)
        return store

    with patch.object(os, "fsync", full_disk):
        launch()
    (group,) = launch().all()
    teams = [(seat.name, seat.members) for seat in group.seats()]
    assert teams == [("Owls", ("Ana", "Ben")), ("Tigers", ("Cho", "Dev"))]
    assert (group.choices.lines, group.choices.lesson.answer_seconds) == (3, 30)
    assert b"Ana" not in (root / "settings.json").read_bytes()
    launch().change(group.key, lambda found: replace(found, name="5B"))
    shutil.copy(tmp_path / "before.json", root / "settings.json")  # as if killed between the two
    assert list(launch().titles().values()) == ["5B"]
    launch().delete(group.key)
    assert not launch().all()


def test_an_edit_that_waits_outlives_damage_to_its_file(tmp_path, key):
    store, file = open_store(tmp_path, errors := StorageErrors()), next(tmp_path.rglob("*.json"))
    file.write_bytes(b"rot")
    with patch.object(Path, "rename", full_disk):
        enrol(store, key, "Cho")
    assert store.unsaved() and file.name in errors.warning
    store.save()
    assert names(open_store(tmp_path), key) == ["Ana", "Ben", "Cho"] and not errors.warning
    assert [one.read_bytes() for one in file.parent.glob("*.damaged-*")] == [b"rot"]


def test_an_edit_waits_beside_a_newer_file_and_holds_up_no_other_class(tmp_path, key):
    store, file = open_store(tmp_path, errors := StorageErrors()), next(tmp_path.rglob("*.json"))
    file.write_bytes(b'{"format": 99}')
    enrol(store, key, "Cho")
    store.add(other := SchoolClass(random_key(), "5B"))
    assert [group.key for group in store.unsaved()] == [key] and "newer version" in errors.warning
    assert open_store(tmp_path).all() == [other] and file.read_bytes() == b'{"format": 99}'
