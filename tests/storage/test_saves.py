import json
import os
import tempfile
from pathlib import Path
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules.fields import DataError
from game.rules.kill_zone.state import Arm
from game.scenes.games import read_session
from game.storage.documents import MAX_BYTES
from game.storage.error_log import report_error
from game.storage.errors import StorageErrors
from game.storage.paths import DataFolder
from game.storage.saves import Saves
from game.storage.settings import SettingsStore
from tests.scenes.games import kill_zone
from tests.storage.folders import full_disk, open_saves

FORMAT_1 = Path(__file__).parent / "format-1"


def test_two_copies_that_play_one_game_keep_both(data_folder):
    troubles = StorageErrors(), StorageErrors()
    first, second = (
        Saves(DataFolder(data_folder), storage_errors, read_session) for storage_errors in troubles
    )
    first.save(kill_zone())
    (ours,), (theirs,) = first.parked(), second.parked()
    ours.play(Arm(1))
    first.save(ours)
    theirs.play(Arm(2))
    second.save(theirs)
    assert {game.match.moves[0] for game in first.parked()} == {Arm(1), Arm(2)}
    assert [len(storage_errors.messages) for storage_errors in troubles] == [0, 1]


def test_two_copies_keep_each_others_settings(tmp_path):
    first, second = (SettingsStore(tmp_path / "settings.json", StorageErrors()) for _ in range(2))
    first.change(muted=True)
    second.change(bombs=12)
    first.save()
    second.save()
    settings = SettingsStore(tmp_path / "settings.json", StorageErrors()).settings
    assert (settings.muted, settings.bombs) == (True, 12)


@pytest.mark.parametrize("name", ["kill-zone.fuse", "six-bombs.fuse"])
def test_a_save_in_format_1_opens_whole(name):
    stored = json.loads((FORMAT_1 / name).read_bytes())
    assert json.loads(json.dumps(read_session(stored).to_data())) == stored


def test_settings_in_format_1_open_whole(tmp_path):
    path = tmp_path / "settings.json"
    path.write_bytes((FORMAT_1 / "settings.json").read_bytes())
    store = SettingsStore(path, StorageErrors())
    store.change(volume=store.settings.volume)
    store.save()
    before = json.loads((FORMAT_1 / "settings.json").read_bytes())
    assert before.items() <= json.loads(path.read_bytes()).items()


def test_one_bad_setting_costs_no_other(tmp_path):
    path, errors = tmp_path / "settings.json", StorageErrors()
    path.write_text('{"format": 1, "volume": 11, "language": "de", "bombs": 12}')
    for _run in range(2):
        settings = SettingsStore(path, errors).settings
        assert (settings.volume, settings.language, settings.bombs) == (0.8, "de", 12)
    assert len(errors.messages) == len(list(tmp_path.glob("*.damaged-*"))) == 1


def places(value):
    keys = value if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


@pytest.mark.parametrize("name", ["kill-zone.fuse", "six-bombs.fuse"])
@given(data=st.data())
def test_a_save_with_any_value_changed_is_refused_or_can_be_stored_again(name, data):
    stored = json.loads((FORMAT_1 / name).read_bytes())
    found = list(places(stored))
    holder, key = found[data.draw(st.integers(0, len(found) - 1))]
    holder[key] = data.draw(st.sampled_from([None, -1, 0, 99, 1.5, "", "red", True, [], {}, [[]]]))
    try:
        session = read_session(stored)
    except DataError as error:
        assert str(error)
    else:
        again = json.loads(json.dumps(session.to_data()))
        assert read_session(again).to_data() == session.to_data()


def test_a_game_whose_file_is_damaged_while_it_is_open_is_saved_again(data_folder):
    saves = open_saves(data_folder, errors := StorageErrors())
    saves.save(game := kill_zone())
    (file := saves.files.find(game.key)).write_bytes(b"rot")
    game.play(Arm(1))
    saves.save(game)
    assert saves.open_file(file).to_data() == game.to_data() and len(saves.parked()) == 1
    assert [message.split(":")[0] for message in errors.messages] == [f"{file.name} is damaged"]
    saves.erase([game.key])
    assert not list(file.parent.glob(f"{file.name}*"))


def test_a_game_that_cannot_be_erased_is_told_and_goes_at_the_next_try(data_folder):
    saves = open_saves(data_folder, errors := StorageErrors())
    saves.save(damaged := kill_zone())
    saves.files.find(damaged.key).write_bytes(b"rot")
    with patch.object(os, "fsync", full_disk):
        saves.save(unsaved := kill_zone())
    with patch.object(Path, "unlink", full_disk):
        saves.erase([damaged.key, unsaved.key])
    assert errors.messages == ["A game was not erased: the disk is full."] and saves.unsaved()
    saves.erase([damaged.key, unsaved.key])
    assert not (saves.parked() or errors.warning or errors.messages[1:])


@pytest.mark.parametrize(
    ("name", "change", "cause"),
    [
        ("kill-zone", {"top_level": 22}, "does not end at its top level"),
        ("kill-zone", {"moves": []}, "a showdown but no shared win"),
        ("kill-zone", {"showdown": [6, 6]}, "in the showdown: wire 6 is already cut"),
        ("six-bombs", {"piles": None}, "a record of moves with no question cards"),
        ("six-bombs", {"piles": {"red": {"name": "A", "cards": []}}}, "a pile has no cards"),
        (
            "six-bombs",
            {"piles": {"red": {"name": "A", "cards": [{"question": "Q", "answers": []}]}}},
            "the card “Q” cannot be played",
        ),
        ("six-bombs", {"moves": []}, "its cards do not agree with its moves"),
        ("six-bombs", {"notes": " " * MAX_BYTES}, "larger than 20 MB"),
    ],
    ids=range(8),
)
def test_a_damaged_save_is_set_aside_with_its_cause(data_folder, name, change, cause):
    stored = json.loads((FORMAT_1 / f"{name}.fuse").read_bytes()) | change
    (folder := data_folder / "saves").mkdir(parents=True)
    raw = json.dumps({key: value for key, value in stored.items() if value is not None})
    (folder / "a.fuse").write_text(raw)
    assert not open_saves(data_folder, errors := StorageErrors()).parked()
    assert errors.messages[0].startswith("a.fuse is damaged") and cause in errors.messages[0]
    assert [file.stat().st_size for file in folder.glob("a.fuse.damaged-*")] == [len(raw)]


def test_settings_that_cannot_be_opened_are_told_and_left(tmp_path):
    (path := tmp_path / "settings.json").mkdir()
    store = SettingsStore(path, errors := StorageErrors())
    store.change(muted=True)
    store.save()
    assert f"{path} was not opened" in errors.messages[0] and "your settings" in errors.warning


def test_an_error_is_logged_elsewhere_or_told_in_full(tmp_path, monkeypatch):
    (logs := tmp_path / "logs").touch()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    told = report_error(logs, KeyError("wire"))
    assert str(next(tmp_path.glob("*.log"))) in told
    monkeypatch.setattr(os, "fsync", full_disk)
    assert report_error(logs, KeyError("wire")).endswith("The error was KeyError('wire')")
