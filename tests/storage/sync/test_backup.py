import json
import os
import shutil
import zipfile
from random import Random
from unittest.mock import patch

import pytest

from game.decks.model import RefusedError
from game.decks.progress import unwatched
from game.play.classes.school_class import SchoolClass
from game.play.quiz.actions import AmendReport
from game.rules.fields import DataError
from game.storage.decks.versions import list_versions
from game.storage.sync import archive
from game.storage.sync.archive import MANIFEST, read_archive
from game.storage.sync.backup import write_backup, write_decks
from tests.storage.folders import Computer, colour_of, contents, finish, full_disk, old_folder
from tests.storage.sync import work
from tools.school import play_questions, teach


@pytest.fixture
def old(tmp_path):
    return Computer(old_folder(tmp_path / "old"))


@pytest.fixture
def backup(old, tmp_path):
    old.store.change(display=1, full_screen=True, bombs=12, speed=2.0)
    old.store.save()
    return old.back_up(tmp_path / "all.fusebackup")


def as_of_1_1_0(backup, **changes):
    """Without a history."""
    with zipfile.ZipFile(backup) as good:
        entries = {one: good.read(one) for one in good.namelist() if not one.startswith("sync/")}
    with zipfile.ZipFile(backup, "w") as changed:
        for name, data in (entries | changes).items():
            changed.writestr(name, data)
    return backup


def test_everything_arrives_once(old, backup, school):
    school.store.change(speed=0.5)
    assert school.add(backup) == [
        *("Colours: added", "Rank table kitchen: added", "3 games played"),
        *("Deleted decks, for the bin", "Settings"),
    ]
    assert school.games() == old.games()
    assert len({colour_of(file) for file in school.saves.parked()[0].pictures.values()}) == 2
    assert (
        len(list_versions(school.library.entries()[0].path)) == len(school.library.deleted()) == 1
    )
    settings = Computer(school.root).store.settings
    assert (settings.bombs, settings.speed, settings.display) == (12, 0.5, 0)
    assert not settings.full_screen and settings.six_bombs_seats[0].members == ("Ana", "Ben")
    before = contents(school.root)
    assert school.add(backup) == [] == old.add(backup) and contents(school.root) == before


def test_copies_from_before_any_history_are_told_apart_by_what_they_hold(home, tmp_path):
    group = work.begin(home)
    corrected, parked = teach(home, group, 0, 2), teach(home, group, 1, 1, finish=False)
    school = Computer(shutil.copytree(home.root, tmp_path / "copy"))
    earlier = as_of_1_1_0(
        Computer(shutil.copytree(home.root, tmp_path / "then")).back_up(tmp_path / "1")
    )
    work.edit(home, lambda deck: work.with_cards(deck, lambda cards: cards[1:]))
    corrected.play(AmendReport(0, 0))
    home.saves.save(corrected)
    play_questions(parked, 2, Random(1))
    finish(home.saves, parked)
    work.enrol(home, "Newcomer")
    school.add(as_of_1_1_0(home.back_up(tmp_path / "2")))
    assert work.work_in(school.root) == work.work_in(home.root)
    assert home.add(earlier) == [] == school.add(earlier)


def test_a_backup_can_be_made_from_a_disk_that_refuses_to_write(old, school, tmp_path):
    (old.root / "sync").write_text("Nothing can be written inside this.")
    school.add(old.back_up(tmp_path / "all.fusebackup"))
    assert school.games() == old.games() and len(school.library.entries()) == 1


def test_a_colleague_gets_the_chosen_decks_and_their_later_edits(home, school, tmp_path):
    teach(home, work.begin(home), 0, 2)
    home.library.new("Private")
    file = tmp_path / "decks"
    for answer in ("Half 0", "Half 1"):
        work.retype(home, answer, "new")
        assert write_decks(home.files, file, [work.KEY]) == ["1 deck"]
        lines = school.add(file)
    assert lines == ["Fractions: 1 card changed at home"] and len(school.library.entries()) == 1
    everything = b"".join(name.encode() + data for name, data, _ in read_archive(file, unwatched))
    assert not any(text.encode() in everything for text in (*work.PUPILS, "Private", "classes/"))


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("decks/../../evil.yaml", "", "leads outside"),
        ("/evil.yaml", "", "leads outside"),
        ("C:evil.yaml", "", "leads outside"),
        ("history/bad.fuse", "{}", "games/bad: "),
        ("history/new.fuse", '{"format": 99}', "newer version"),
        (MANIFEST, json.dumps({"format": 99}), "newer version"),
        ("settings.json", '{"volume": 7}', "volume must be"),
        ("sync/history", '{"format": 1}', "not readable"),
    ],
)
def test_a_bad_entry_is_refused_and_changes_nothing(backup, school, name, data, cause):
    with pytest.raises(RefusedError, match=cause):
        school.add(as_of_1_1_0(backup, **{name: data}))
    assert contents(school.root) == {}


def test_an_over_large_backup_is_refused_unread(backup, school, monkeypatch):
    monkeypatch.setattr(archive, "MAX_BYTES", 1000)
    monkeypatch.delattr(zipfile.ZipFile, "open")
    with pytest.raises(RefusedError, match="too large"):
        school.add(backup)


def test_every_flipped_bit_is_refused_or_harmless(home, tmp_path):
    """A merge sees nothing of a backup but what `read_archive` gives it."""
    home.classes.add(SchoolClass("0" * 12, "6A"))
    good = home.back_up(file := tmp_path / "small").read_bytes()
    whole, refused = list(read_archive(file, unwatched)), 0
    with file.open("r+b", buffering=0) as output:
        for place, byte in enumerate(good):
            for value in (*(byte ^ 1 << bit for bit in range(8)), byte):
                output.seek(place)
                output.write(bytes([value]))
                try:
                    assert list(read_archive(file, unwatched)) == whole
                except (RefusedError, DataError, OSError):
                    refused += 1
    assert refused > 6 * len(good)


@pytest.mark.parametrize("has_history", [True, False])
def test_what_the_disk_refused_is_saved_elsewhere_and_comes_back(home, tmp_path, has_history):
    group, file = work.begin(home), tmp_path / "rescued"
    if has_history:
        home.back_up(tmp_path / "earlier")
    with patch.object(os, "fsync", full_disk):
        work.enrol(home, "Newcomer")
        game = teach(home, work.the_class(home), 0, 2)
    assert [len(one.answers) for one in home.saves.lessons.of_class(group.key)] == [2]
    assert write_backup(home.files, file, only_unsaved=True) == ["1 class", "1 game"]
    (again := Computer(home.root)).add(file)
    assert list(work.the_class(again).roster) == [*work.PUPILS, "Newcomer"]
    assert again.games() == [game.to_data()]
