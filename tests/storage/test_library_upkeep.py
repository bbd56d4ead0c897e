"""The library after kills, clock changes, backups and a change of language."""

import errno
import io

import pytest
from PIL import Image

from game import atomic
from game.decks.media import add_picture
from game.decks.model import Card, Category, Deck, RefusedError
from game.storage.decks import trash
from game.storage.decks.library import DeckLibrary
from game.storage.decks.versions import EARLIER, keep_version, list_versions
from tests.decks.test_sounds import wav

WAV = wav()
DECK = Deck("Farm", (Category("C", (Card("Who?", ("Cow",), image="a.png", sound="moo.wav"),)),))


def png(colour):
    buffer = io.BytesIO()
    Image.new("RGB", (2, 2), colour).save(buffer, "PNG")
    return buffer.getvalue()


MEDIA = {"a.png": png("red"), "moo.wav": WAV}


@pytest.fixture
def library(tmp_path):
    return DeckLibrary(tmp_path / "built-in", tmp_path / "own")


def relaunch(library):
    return DeckLibrary(library.built_in, library.own).entries()


def is_whole(library, key):
    reading = library.load(key)
    return not reading.problems and len(reading.deck.media) == 2


def test_a_sound_travels_with_a_copy_and_through_the_trash(library):
    entry = library.add(DECK, MEDIA)
    copy = library.duplicate(entry.key)
    deleted = library.delete(entry.key)
    relaunch(library)
    assert is_whole(library, copy.key)
    assert is_whole(library, library.restore(deleted).key)


def test_an_import_that_fills_the_disk_is_refused_and_leaves_nothing(library, monkeypatch):
    real, calls = atomic.os.fsync, []

    def filling(descriptor):
        calls.append(descriptor)
        if len(calls) > 1:
            raise OSError(errno.ENOSPC, "No space left on device")
        real(descriptor)

    monkeypatch.setattr(atomic.os, "fsync", filling)
    with pytest.raises(RefusedError, match="cannot be saved"):
        library.add(DECK, MEDIA)
    assert not [path for path in library.own.rglob("*.*") if path.is_file()]


def test_the_sweep_takes_only_what_the_app_left(library):
    entry = library.add(DECK, MEDIA)
    folder = entry.folder
    in_version, edited, orphan = (
        folder / add_picture(folder, "p.png", png(colour)) for colour in ("blue", "lime", "gold")
    )
    keep_version(entry.path, f"image: pictures/{in_version.name}".encode(), EARLIER, 0)
    edited.write_bytes(png("black"))
    own = [folder / "pictures" / "mine.png", folder / "essay.partial"]
    left = [folder / ".77-0123abcd.partial", library.own / ".staging" / "x" / "pictures" / "p.png"]
    for path in own + left:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(b"x")
    relaunch(library)
    assert all(path.exists() for path in (*own, in_version, edited))
    assert not any(path.exists() for path in (*left, orphan))
    assert is_whole(library, entry.key)


def test_nothing_is_swept_while_another_copy_edits(library):
    entry = library.add(DECK, MEDIA)
    file = library.open(entry.key)
    unsaved = entry.folder / add_picture(entry.folder, "p.png", png("blue"))
    relaunch(library)
    assert unsaved.exists()
    file.close()
    relaunch(library)
    assert not unsaved.exists()


def test_media_stay_for_a_deck_that_was_moved_away_or_deleted_from_a_shared_folder(library):
    moved, shared = library.add(DECK, MEDIA), library.add(DECK, MEDIA)
    moved.path.rename(library.own.parent / "away.yaml")
    (shared.folder / "other.yaml").write_text("title: Other\ncards: []\n", encoding="utf-8")
    deleted = library.delete(shared.key)
    relaunch(library)
    library.delete(library.key_of(shared.folder / "other.yaml"))
    (library.own.parent / "away.yaml").rename(moved.path)
    assert is_whole(library, moved.key)
    assert is_whole(library, library.restore(deleted).key)


def test_a_clock_set_back_keeps_the_order_of_versions_and_deleted_decks(library, monkeypatch):
    entry = library.add(DECK)
    for number in range(9):
        keep_version(entry.path, bytes([number]), EARLIER, 2e9 - number * 1e8)
    assert [one.path.read_bytes()[0] for one in list_versions(entry.path)] == [*range(8, -1, -1)]
    library.delete(entry.key)
    monkeypatch.setattr(trash.time, "time", lambda: 5.0)
    library.delete(library.new("Later").key)
    assert [deleted.title for deleted in library.deleted()] == ["Later", "Farm"]


def test_versions_have_short_paths_and_those_of_1_0_0_are_found(library):
    path = library.own / ("x" * 80 + ".yaml")
    old = library.own / ".versions" / path.name / "1700000000000-earlier.yaml"
    old.parent.mkdir(parents=True)
    for file in (path, old):
        file.write_text("cards: []\n", encoding="utf-8")
    keep_version(path, b"new", EARLIER, 1.6e9)
    new, found = list_versions(path)
    assert found.path == old
    assert len(str(new.path.relative_to(path.parent))) < 50
    library.restore(library.delete(library.key_of(path)))
    assert [one.time for one in list_versions(path)] == [1.6e9, 1.7e9]
