import os
import shutil
from dataclasses import replace
from itertools import count
from random import Random
from unittest.mock import patch

import pytest

from game.play.classes import edits
from game.play.seat import Seat
from game.storage import settings
from game.storage.classes.erasing import erase_class
from game.storage.sync.merge import recover
from tests.scenes.games import kill_zone
from tests.storage.folders import FORMAT_2, Computer, full_disk
from tests.storage.sync import work
from tests.storage.sync.work import files_with, the_class
from tools.school import play_questions, teach

NAME = work.PUPILS[0]


@pytest.fixture
def group(home):
    return work.begin(home)


@pytest.mark.parametrize("merged_first", [True, False])
def test_a_pupil_added_twice_and_renamed_is_erased_everywhere(
    home, school, stick, group, merged_first
):
    home.sync(stick)
    school.sync(stick)
    for day, computer in enumerate((home, school)):
        work.enrol(computer, "Twice Added")
        teach(computer, the_class(computer), day, 12)
    for computer in (home, school, home) * merged_first:
        computer.sync(stick)
    work.rename(school, "Twice Added", "Other Name")
    work.rename(home, "Twice Added", "Third Name")
    work.erase(home, "Third Name")
    for computer in (school, home, school):
        computer.sync(stick)
    for name in ("Twice Added", "Other Name", "Third Name"):
        assert files_with(name, home.root, school.root, stick) == []
    assert len(school.games()) == 2 and list(the_class(school).roster) == work.PUPILS


@pytest.mark.parametrize("team", [NAME, "Zebedee's Aces", "TEAM ZEBEDEE", "Zebedees", "민준팀"])
def test_a_team_that_is_named_after_a_pupil_loses_its_name(home, group, team):
    def named(group):
        return replace(group, teams=(Seat(team), Seat("Odalys Aces"), *group.teams[2:]))

    work.enrol(home, "민준")
    work.change_class(home, named)
    work.change_class(home, edits.swapped)
    game = teach(home, the_class(home), 0, 3)
    work.erase(home, "민준" if "민준" in team else NAME)
    assert files_with(team, home.root) == []
    assert home.saves.load(game.key).names[:2] == ("? 1", "Odalys Aces")


def test_the_history_s_overview_follows_a_sync_and_an_erasure(home, school, stick):
    def winners(computer):
        computer.saves.history.list()
        return {tally.name for tally in computer.saves.history.list().wins}  # from the overview

    work.begin(home)
    work.change_class(home, lambda group: replace(group, teams=(Seat(NAME), *group.teams[1:])))
    teach(home, the_class(home), 0, 3)
    assert not winners(school)
    for computer in (home, school):
        computer.sync(stick)
        assert NAME in winners(computer) and NAME.encode() in computer.folder.index.read_bytes()
    work.erase(home, NAME)
    for computer in (home, school):
        computer.sync(stick)
        assert files_with(NAME, computer.root) == []
        assert "? 1" in winners(computer) and NAME not in winners(computer)


def test_an_old_backup_brings_nobody_back_and_a_namesake_stays(home, school, stick, tmp_path):
    home.add(FORMAT_2 / "all.fusebackup")
    home.sync(stick)
    school.sync(stick)
    recent = home.back_up(tmp_path / "recent")
    work.erase(home, "Amara")
    home.saves.erase([home.saves.finished()[0].key])
    for backup in (FORMAT_2 / "all.fusebackup", recent):
        assert home.add(backup) == [] and files_with("Amara", home.root) == []
    work.enrol(home, "Amara")
    home.sync(stick)
    school.sync(stick)
    school.add(recent)
    assert the_class(school) == the_class(home) and "Amara" in the_class(school).roster
    assert len(school.games()) == 4 and not files_with("Amara", school.folder.history)


def test_an_erased_class_takes_its_unseen_lessons_along(home, school, stick, group):
    home.sync(stick)
    school.sync(stick)
    teach(school, group, 0, 2)
    erase_class(home.files, group)
    home.sync(stick)
    assert school.sync(stick) == ["6A: erased for good", "1 game erased"]
    assert not school.classes.all() and files_with(NAME, home.root, school.root, stick) == []


def test_a_game_in_a_second_window_is_saved_without_the_name(home, group):
    key = teach(home, group, 0, 6, finish=False).key
    game = (second := Computer(home.root)).saves.load(key)
    work.erase(home, NAME)
    play_questions(game, 2, Random(1))
    second.saves.save(game)
    second.saves.save(game.rematch(1))
    assert files_with(NAME, home.root) == []
    assert len(home.saves.load(key).asked) == 8 and len(home.games()) == 2
    erase_class(home.files, the_class(home))
    second.saves.save(game)
    assert not home.games()


def test_an_erasure_finishes_after_a_kill_at_any_step(home, stick, group, tmp_path, monkeypatch):
    def step(*arguments):
        if next(left, None) is None:
            raise KeyboardInterrupt
        replace_file(*arguments)

    for day in range(2):
        teach(home, group, day, 6)
    home.store.change(kill_zone_seats=(Seat(NAME), Seat("Mo")))
    home.store.save()
    home.sync(stick)
    replace_file = os.replace
    for steps in count(1):  # the first step writes the mark
        root, left = shutil.copytree(home.root, tmp_path / str(steps)), iter(range(steps))
        with monkeypatch.context() as patch:
            patch.setattr(os, "replace", step)
            try:
                work.erase(Computer(root), NAME)
                break
            except KeyboardInterrupt:
                pass
        recover(Computer(root).files)
        assert files_with(NAME, root) == [] and len(Computer(root).games()) == 2
    assert steps > 6


def test_a_team_loses_the_name_in_a_game_from_before_classes_and_in_the_settings(home, group):
    theirs, other = kill_zone(), kill_zone()
    theirs.seats[0] = Seat("Zebedee's Aces", members=(NAME,))
    other.seats[0] = Seat("Zebedee")  # somebody else, for all that is known
    for game in (theirs, other):
        home.saves.save(game)
    home.store.change(six_bombs_seats=(Seat("Zebedee's Aces"), Seat("Zebedee")))
    home.store.save()
    work.erase(home, NAME)
    assert files_with("Aces", home.root) == []
    assert home.saves.load(other.key).names[0] == home.store.settings.six_bombs_seats[1].name != ""


def test_a_first_sync_that_was_cut_short_leaves_no_name_in_the_folder(home, group, stick):
    home.sync(stick)
    next(stick.rglob("*.history")).unlink()
    work.erase(home, NAME)
    home.sync(stick)
    assert files_with(NAME, stick) == []


def test_a_damaged_mark_stops_nothing_and_costs_no_other(home, group, stick, tmp_path):
    key, backup = teach(home, group, 0, 2).key, home.back_up(tmp_path / "backup")
    home.saves.erase([key])
    work.erase(home, NAME)
    marks = home.folder.erasures
    marks.write_bytes(marks.read_bytes().replace(b"moves", b"mover"))
    (again := Computer(home.root)).saves.save(kill_zone())
    again.add(backup)
    again.sync(stick)
    assert files_with(NAME, home.root, stick) == []


def test_a_newer_version_s_history_stops_an_erasure_with_its_cause(home, group):
    key = teach(home, group, 0, 2).key
    home.folder.sync.mkdir(exist_ok=True)
    home.folder.sync_history.write_bytes(b'{"format": 99}')
    with pytest.raises(OSError, match=r"history: .* newer version"):
        work.erase(home, NAME)
    home.saves.erase([key])
    with pytest.raises(OSError, match="newer version"):
        recover(home.files)
    assert not home.games() and home.folder.sync_history.read_bytes() == b'{"format": 99}'


def test_a_name_that_cannot_leave_the_settings_is_told_and_goes_later(home, group):
    home.store.change(kill_zone_seats=(Seat(NAME), Seat("Mo")))
    home.store.save()
    with (
        patch.object(settings, "write_atomically", full_disk),
        pytest.raises(OSError, match="space"),
    ):
        work.erase(home, NAME)
    recover(Computer(home.root).files)
    assert files_with(NAME, home.root) == []


def test_a_name_leaves_a_damaged_game_and_one_that_the_disk_refused(home, group):
    file = home.saves.files.find(teach(home, group, 0, 2).key)
    with patch.object(os, "fsync", full_disk):
        game = teach(home, group, 1, 2)
    file.write_bytes(file.read_bytes()[:-9])
    work.erase(home, NAME)
    assert NAME not in game.roster and work.PUPILS[1] in file.read_text("utf-8")
    home.saves.close()
    assert files_with(NAME, home.root) == [] and home.saves.files.find(game.key)
