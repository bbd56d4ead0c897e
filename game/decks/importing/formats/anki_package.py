"""Anki's .apkg and .colpkg: a SQLite collection and its media, in a zip."""

import json
import re
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import cache, partial

import zstandard

from game.decks.checks import quoted
from game.decks.importing.archive import Archive
from game.decks.importing.bounds import check_card_count, watched
from game.decks.importing.collector import Collector
from game.decks.importing.formats.anki_fields import NoteReader, category_name
from game.decks.importing.imported import Imported
from game.decks.importing.source import Fit, Format, Source
from game.decks.model import RefusedError
from game.decks.progress import Progress
from game.i18n import N_, _

# Newest first: a newer package also holds an older collection that only says "please update".
_COLLECTIONS = ("collection.anki21b", "collection.anki21", "collection.anki2")
_ZSTANDARD = b"\x28\xb5\x2f\xfd"
_FIELD = re.compile(r"\{\{([^{}#/^!][^{}]*)\}\}")
_DAMAGED = N_("This Anki package is damaged. Export it from Anki again.")
# A card in a filtered deck remembers its own.
_HOMES = "select nid, case odid when 0 then did else odid end from cards"
_HAS_TEMPLATES = "select 1 from sqlite_master where name = 'templates'"
_PROGRAM = re.compile(r"\bas\s*\(|^create\s+(?!table|index|unique)", re.IGNORECASE)
_LONGEST_VALUE = 20_000_000

_Sides = tuple[list[int], list[int]]  # the fields on a note type's front and back


def _fit(source: Source) -> Fit:
    return Fit.SURE if any(map(source.holds, _COLLECTIONS)) else Fit.NO


def _read(source: Source, progress: Progress) -> Imported:
    archive, cards = source.archive, Collector(source, "item", rich=True)
    assert archive
    entries = cache(partial(_media_entries, archive))
    unpacked = cache(lambda entry: bytes(_unpacked(archive, entry)))

    def find(keep: Callable[[int, str, bytes], str], note: int, name: str) -> str:
        if (entry := entries().get(name, "")) in archive:
            return keep(note, name, unpacked(entry))
        cards.report(note, _("{name} is not in the zip.").format(name=quoted(name)))
        return ""

    reader = NoteReader(cards, partial(find, cards.picture), partial(find, cards.sound))
    progress(0)
    try:
        with closing(sqlite3.connect(":memory:")) as database:
            _load(database, _unpacked(archive, next(filter(source.holds, _COLLECTIONS))))
            check_card_count(database.execute("select count(*) from notes").fetchone()[0])
            is_current = database.execute(_HAS_TEMPLATES).fetchone()
            sides, decks = _current_tables(database) if is_current else _legacy_tables(database)
            homes = dict(database.execute(_HOMES))
            notes = database.execute("select id, mid, flds from notes order by id").fetchall()
            card_count = database.execute("select count(*) from cards").fetchone()[0]
    except (sqlite3.Error, ValueError, LookupError, TypeError, AttributeError) as error:
        raise RefusedError(_(_DAMAGED)) from error
    for number, (note, note_type, joined) in enumerate(watched(notes, progress), 1):
        fields = str(joined).split("\x1f", 500)
        front, back = sides.get(note_type, ([0], list(range(1, len(fields)))))
        cards.category = category_name(decks.get(homes.get(note), ""))
        shown = ([fields[at] for at in side if at < len(fields)] for side in (front, back))
        cards.attempt(number, reader.read, number, *shown)
    reading = cards.result(FORMAT.name).reading
    if card_count > reading.deck.card_count + len(reading.problems):
        cards.note(_("Each note gives its first card only, so reversed cards were left out"))
    return cards.result(FORMAT.name)


def _unpacked(archive: Archive, name: str) -> bytearray:
    data = archive.read(name)
    if not data.startswith(_ZSTANDARD):
        return bytearray(data)
    whole = bytearray()
    try:
        with zstandard.ZstdDecompressor().stream_reader(data) as stream:
            while chunk := stream.read(1 << 20):
                archive.spend(len(chunk))
                whole += chunk
    except zstandard.ZstdError as error:
        raise RefusedError(_(_DAMAGED)) from error
    return whole


def _load(database: sqlite3.Connection, data: bytearray) -> None:
    if not data.startswith(b"SQLite format 3\0"):
        raise RefusedError(_(_DAMAGED))
    data[18:20] = b"\x01\x01"  # not write-ahead logged, which needs a file on disk
    database.deserialize(data)
    database.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, _LONGEST_VALUE)
    database.text_factory = lambda text: text.decode("utf-8", "replace")
    database.create_collation("unicase", lambda a, b: (a > b) - (a < b))
    # A view or a computed column is a program, and could run without end.
    for kind, definition in database.execute("select type, sql from sqlite_master").fetchall():
        if kind == "view" or _PROGRAM.search(definition or ""):
            raise RefusedError(_(_DAMAGED))


def _current_tables(database: sqlite3.Connection) -> tuple[dict[object, _Sides], dict[object, str]]:
    """The sides of each note type, and the name of each deck."""
    names: dict[object, list[str]] = {}
    for key, name in database.execute("select ntid, name from fields order by ntid, ord"):
        names.setdefault(key, []).append(name)
    sides = {}
    for key, config in database.execute("select ntid, config from templates where ord = 0"):
        parts = dict(_protobuf(config))
        sides[key] = _sides(names[key], parts.get(1, b"").decode(), parts.get(2, b"").decode())
    return sides, {key: str(name) for key, name in database.execute("select id, name from decks")}


def _legacy_tables(database: sqlite3.Connection) -> tuple[dict[object, _Sides], dict[object, str]]:
    models, decks = map(json.loads, database.execute("select models, decks from col").fetchone())
    sides: dict[object, _Sides] = {}
    for key, model in models.items():
        names, first = [field["name"] for field in model["flds"]], model["tmpls"][0]
        sides[int(key)] = _sides(names, first["qfmt"], first["afmt"])
    return sides, {int(key): str(deck["name"]) for key, deck in decks.items()}


def _sides(names: list[str], front_template: str, back_template: str) -> _Sides:
    def shown(template: str, *, asked: bool) -> list[int]:
        tags = [tag.strip().split(":") for tag in _FIELD.findall(template)]
        # A field to be typed in, or behind a hint, is not part of the question.
        used = (tag[-1] for tag in tags if not (asked and {"type", "hint"} & set(tag[:-1])))
        return [names.index(name) for name in dict.fromkeys(used) if name in names]

    front = shown(front_template, asked=True) or [0]
    back = [at for at in shown(back_template, asked=False) if at not in front]
    return front, back or [at for at in range(len(names)) if at not in front]


def _protobuf(data: bytes) -> Iterator[tuple[int, bytes]]:
    """The numbered strings and inner messages of a protobuf message."""
    position = 0

    def number() -> int:
        nonlocal position
        value = 0
        for shift in range(0, 70, 7):
            position += 1
            value |= (data[position - 1] & 0x7F) << shift
            if data[position - 1] < 0x80:
                break
        return value

    while position < len(data):
        field, wire_type = divmod(number(), 8)
        length = number() if wire_type in (0, 2) else {1: 8, 5: 4}[wire_type]
        if wire_type == 2:
            yield field, data[position : position + length]
        position += length if wire_type else 0


def _media_entries(archive: Archive) -> dict[str, str]:
    """Each file's entry in the zip, by its name in the notes."""
    listing = bytes(_unpacked(archive, "media")) if "media" in archive else b""
    try:
        if len(listing) > _LONGEST_VALUE:
            raise ValueError("no list of media is so long")
        if listing.startswith(b"{"):
            return {name: str(entry) for entry, name in json.loads(listing).items()}
        files = (dict(_protobuf(file)) for _field, file in _protobuf(listing))
        return {file[1].decode(): str(index) for index, file in enumerate(files)}
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        raise RefusedError(_(_DAMAGED)) from error


FORMAT = Format(N_("Anki package"), "anki.apkg", _fit, _read)
