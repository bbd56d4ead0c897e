import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules.fields import DataError
from game.rules.kill_zone.state import Arm
from game.scenes.games import read_session
from game.storage.errors import StorageErrors
from game.storage.paths import DataFolder
from game.storage.saves import Saves
from game.storage.settings import SettingsStore
from tests.scenes.games import kill_zone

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
