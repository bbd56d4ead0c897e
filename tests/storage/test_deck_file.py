import errno
from dataclasses import replace

import pytest

from game import atomic
from game.decks import files
from game.decks.model import RefusedError
from game.storage.decks import deck_file
from game.storage.decks.deck_file import ChangedOutsideError, DeckFile
from game.storage.decks.versions import DAY, EARLIER, ORIGINAL, keep_version, list_versions

TYPED = "title: Mine  # my notes\ncards:\n- question: Q\n  answer: a\n"


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text(TYPED)
    return path


def titled(file, title):
    return replace(file.saved, title=title)


def kept_titles(file):
    return [file.read_version(version).deck.title for version in file.versions()]


def test_a_hand_typed_file_is_kept_and_can_be_restored(path):
    file = DeckFile(path)
    assert file.would_drop_comments
    file.save(titled(file, "New"))
    assert (DeckFile(path).saved.title, file.would_drop_comments) == ("New", False)
    [original] = file.versions()
    assert original.kind == ORIGINAL
    file.restore(original)
    assert path.read_text() == TYPED
    assert "New" in kept_titles(file)


def test_a_hash_inside_a_value_is_no_comment(path):
    path.write_text('title: "Top #1"\ncards:\n- question: Café C#\n  answer: "é # é"\n', "utf-8")
    assert not DeckFile(path).would_drop_comments


@pytest.fixture
def clash(path):
    ours, theirs = DeckFile(path), DeckFile(path)
    assert not ours.changed_outside()
    theirs.save(titled(theirs, "Theirs"))
    assert ours.changed_outside()
    assert not theirs.changed_outside()
    with pytest.raises(ChangedOutsideError):
        ours.save(titled(ours, "Ours"))
    return ours


def test_loading_theirs_keeps_ours_as_a_version(clash):
    assert clash.reload(titled(clash, "Ours")).deck.title == "Theirs"
    assert "Ours" in kept_titles(clash)
    assert not clash.changed_outside()


def test_saving_ours_as_a_copy_leaves_theirs(clash, path):
    copy = clash.save_as_copy(titled(clash, "Ours"))
    clash.save(titled(clash, "Ours again"))
    assert [DeckFile(one).saved.title for one in (path, copy)] == ["Theirs", "Ours again"]


def test_a_full_disk_gets_a_message_and_leaves_the_file(path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    file = DeckFile(path)
    monkeypatch.setattr(atomic.os, "fsync", full)
    with pytest.raises(RefusedError, match=r"mine\.yaml.*disk is full"):
        file.save(titled(file, "New"))
    assert path.read_text() == TYPED


def test_saves_keep_one_version_a_minute(path):
    times = iter([0, 10, 20, 70])
    file = DeckFile(path, clock=lambda: next(times))
    for title in "abcd":
        file.save(titled(file, title))
    assert kept_titles(file) == ["c", "Mine"]


def test_versions_thin_with_age_but_the_original_stays(path):
    keep_version(path, b"", ORIGINAL, 0)
    for step in range(1, 201):
        keep_version(path, b"", EARLIER, step * DAY / 2)
    days = [version.time / DAY for version in list_versions(path)]
    assert days[:5] == [100, 99.5, 99, 98.5, 98]
    assert days[-1] == 0
    assert 30 < len(days) < 42


def test_a_deck_that_another_copy_is_saving_is_saved_at_the_next_try(path, monkeypatch):
    monkeypatch.setattr(deck_file, "_LOCK_SECONDS", 0)
    file = DeckFile(path)
    with DeckFile(path)._writing(), pytest.raises(RefusedError, match=r"mine\.yaml.*another copy"):
        file.save(titled(file, "New"))
    assert path.read_text() == TYPED
    file.save(titled(file, "New"))
    assert DeckFile(path).saved.title == "New"


def test_a_file_that_has_gone_is_written_again_and_an_unreadable_one_is_not(path, monkeypatch):
    file = DeckFile(path)
    path.unlink()
    file.save(titled(file, "New"))
    assert DeckFile(path).saved.title == "New"
    monkeypatch.setattr(files, "MAX_FILE_BYTES", 999)
    path.write_text("#" * 1000)
    assert file.changed_outside()
    with pytest.raises(RefusedError, match="This file is over"):
        file.save(titled(file, "Newer"))
    assert DeckFile(file.save_as_copy(titled(file, "Newer"))).saved.title == "Newer"
    assert path.read_text() == "#" * 1000


def test_comments_are_noticed_in_a_file_with_a_mistake(path):
    path.write_text(TYPED + "- question: !%C0%80\n")
    assert DeckFile(path).would_drop_comments
