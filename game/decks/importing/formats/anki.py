"""Anki's notes, from a text export or from a package: a SQLite collection and media in a zip."""

import html
import json
import re
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import cache, partial
from urllib.parse import unquote

import zstandard

from game.decks.checks import quoted
from game.decks.importing.archive import Archive
from game.decks.importing.bounds import check_card_count, stage, watched
from game.decks.importing.collector import GAP, Collector, SkipError
from game.decks.importing.html_text import as_markup, from_entities, from_html, picture_sources
from game.decks.importing.imported import Column, Imported
from game.decks.importing.options import Role
from game.decks.importing.rows.grid import Row, column_letter, column_letters
from game.decks.importing.sheets.delimited import CELL_SEPARATORS, check_rows, evenness, sample_rows
from game.decks.importing.sheets.splitting import split_rows
from game.decks.importing.sheets.workbook import one_sheet
from game.decks.importing.source import Fit, Format, Source
from game.decks.limits import MAX_TEXT_LENGTH
from game.decks.model import RefusedError
from game.decks.progress import Progress
from game.i18n import N_, _

_CLOZE = re.compile(r"\{\{c(\d{1,3}(?:,\d{1,3}){0,20})::")
_CLOZE_PART = re.compile(_CLOZE.pattern + r"|\}\}")
_SOUND = re.compile(r"\[sound:([^\[\]]*)\]")
_DIRECTIVE = re.compile(r"\[/?anki:[^\[\]]*\]")
_LONGEST_CLOZE = 20 * MAX_TEXT_LENGTH
_MOST_GAPS = 100

# Text exports
_SETTING = re.compile(
    r"#(separator|html|tags|columns|notetype|deck|if matches|(?:notetype|deck|tags|guid) column)"
    r" ?:(.*)\n",
    re.IGNORECASE,
)
_HEADER = re.compile(r"\s*+(?:#[^\n]*+\n\n*+)*+")
_SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "space": " ", "pipe": "|", "colon": ":"}
_USED = (Role.QUESTION, Role.ANSWER, Role.NOTE, Role.CATEGORY, Role.IGNORE)

# Packages, newest first: a newer one also holds an older collection that only says "please update".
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


@dataclass
class _NoteReader:
    """Gives its cards as markup, so the collector must be rich."""

    cards: Collector
    find_picture: Callable[[int, str], str]  # keeps a note's file by its name, and gives its path
    find_sound: Callable[[int, str], str]
    is_html: bool = True

    def read(self, line: int, front: Sequence[str], back: Sequence[str]) -> None:
        """The first filled field of the back is the answer, and the others are the note."""
        joined = ("<br>" if self.is_html else "\n").join(filter(None, front))
        if "::image-occlusion:" in joined:
            raise SkipError(_("An image occlusion note has no words to ask."))
        image, sound = self._media(line, joined, "".join(back))
        add = partial(self.cards.add, line, image=image, sound=sound)
        texts = [text for field in back if (text := self._shown(field))]
        marks = _CLOZE.findall(joined)
        if not marks:
            add(self._shown(joined), texts[:1], note="\n".join(texts[1:]))
            return
        if len(joined) > _LONGEST_CLOZE or len(marks) > _MOST_GAPS:
            raise SkipError(_("This cloze note is too long for a card."))
        for number in sorted({number for mark in marks for number in _numbers(mark)} - {0}):
            question, hidden = _with_gaps(joined, number)
            add(self._shown(question), [", ".join(map(self._shown, hidden))], note="\n".join(texts))

    def _media(self, line: int, front: str, back: str) -> tuple[str, str]:
        pictures = picture_sources(front) if self.is_html else []
        if pictures[1:] or (self.is_html and picture_sources(back)):
            self.cards.note(_("Only the first picture on a note’s front is kept"), line)
        sounds, others = _SOUND.findall(front), _SOUND.findall(back)
        if others and (asked := from_html(front).casefold()):
            # A sound on the back would give the answer away, unless it only says the question.
            sounds += [name for name in others if asked in re.split(r"[-_.]", name.casefold())]
        if len(_SOUND.findall(front + back)) > len(sounds[:1]):
            self.cards.note(_("Only the first sound on a note’s front is kept"), line)
        return (
            self.find_picture(line, unquote(pictures[0])) if pictures else "",
            self.find_sound(line, from_entities(sounds[0])) if sounds else "",
        )

    def _shown(self, field: str) -> str:
        if "[" in field:
            field = _DIRECTIVE.sub("", _SOUND.sub("", field))
        return as_markup(field if self.is_html else html.escape(field))


def _numbers(mark: str) -> set[int]:
    """The cards on which a deletion is hidden: {{c1,2::…}} is hidden on both."""
    return set(map(int, mark.split(",")))


def _with_gaps(text: str, number: int) -> tuple[str, list[str]]:
    """The text with one number's deletions as gaps, and what they hide. Deletions can nest."""
    hidden, opened, parts = [], [], _CLOZE_PART.split(text)
    texts = parts[:1]  # what has been read, outside and inside each open deletion
    for own, following in zip(parts[1::2], parts[2::2], strict=True):
        shown = "" if own else "}}"
        if own:
            opened.append(own)
            texts.append("")
        elif opened:
            shown, _colons, hint = texts.pop().partition("::")
            if number in _numbers(opened.pop()):
                brackets = re.findall(r"\\[][()]", "".join(texts))
                hidden.append(rf"\({shown}\)" if brackets[-1:] in ([r"\("], [r"\["]) else shown)
                shown = f"{GAP} ({hint})" if hint else GAP
        texts[-1] += shown + following
    return "".join(texts), hidden


def _category_name(deck: str) -> str:
    """The last part of "Words::Animals"."""
    name = re.split("::|\x1f", deck)[-1]
    return "" if name == "Default" else name


def _text_fit(source: Source) -> Fit:
    if _SETTING.match(source.head):
        return Fit.SURE
    return Fit.LIKELY if _CLOZE.search(source.head) or "[sound:" in source.head else Fit.NO


def _read_text(source: Source, progress: Progress) -> Imported:
    header = _HEADER.match(source.head + "\n")
    assert header
    settings = {key.lower(): value for key, value in _SETTING.findall(header[0])}
    separator = _separator(settings.get("separator", ""), source.head[header.end() :])
    separator = source.chosen.separator or separator
    source.use(separator=separator)
    check_rows(source, separator, header[0].count("#"))
    header = _HEADER.match(source.text)
    assert header
    body = source.text[header.end() :]
    first = header[0].count("\n") + 1
    lines = split_rows(body, separator, stage(progress, 0, 0.3), first, by_line=True)
    rows = one_sheet(lines).sheets[0].rows
    columns = _columns(rows, settings, separator)
    if len(chosen := source.chosen.roles or ()) == len(columns):
        roles = zip(columns, chosen, strict=True)
        columns = {at: replace(columns[at], role=role) for at, role in roles}
    cards = Collector(source, rich=True)
    is_html = not settings.get("html", "").strip().lower().startswith("false")
    notes = _NoteReader(cards, cards.picture, cards.sound, is_html)

    def fields(row: Row, *wanted: Role) -> list[str]:
        return [text for at, text in row.cells.items() if columns[at].role in wanted]

    for row in watched(rows, stage(progress, 0.3, 1)):
        deck = "".join(fields(row, Role.CATEGORY)[:1]) or settings.get("deck", "")
        cards.category = _category_name(deck.strip())
        front = fields(row, Role.QUESTION)
        back = fields(row, Role.ANSWER) + fields(row, Role.NOTE)
        cards.attempt(row.number, notes.read, row.number, front, back)
    if unused := [at for at, column in columns.items() if column.role not in _USED]:
        cards.note(_("Columns not used: {columns}").format(columns=column_letters(unused)))
    return replace(cards.result(TEXT.name), columns=tuple(columns.values()))


def _separator(setting: str, body: str) -> str:
    if named := _SEPARATORS.get(setting.strip("\t,; ").lower()) or setting[:1]:
        return named
    head = body[:20_000]
    best = max(CELL_SEPARATORS, key=lambda mark: evenness(sample_rows(head, mark), mark)[0])
    return "\t" if "\t" in head or _CLOZE.search(head) else best


def _columns(rows: list[Row], settings: dict[str, str], separator: str) -> dict[int, Column]:
    special = {
        int(value) - 1: key.split()[0]
        for key, setting in settings.items()
        if key.endswith(" column") and (value := setting.strip("\t,; ")[:4]).isdecimal()
    }
    names = dict(enumerate(settings.get("columns", "").split(separator))) | special
    roles = iter((Role.QUESTION, Role.ANSWER))
    columns = {}
    for at in sorted({column for row in rows for column in row.cells}):
        if at in special:
            role = Role.CATEGORY if special[at] == "deck" else Role.IGNORE
        else:
            role = next(roles, Role.NOTE)
        samples = tuple(row.cells[at] for row in rows[:3] if at in row.cells)
        columns[at] = Column(column_letter(at), names.get(at, ""), samples, role)
    return columns


def _package_fit(source: Source) -> Fit:
    return Fit.SURE if any(map(source.holds, _COLLECTIONS)) else Fit.NO


def _read_package(source: Source, progress: Progress) -> Imported:
    archive, cards = source.archive, Collector(source, "item", rich=True)
    assert archive
    entries = cache(partial(_media_entries, archive))
    unpacked = cache(lambda entry: bytes(_unpacked(archive, entry)))

    def find(keep: Callable[[int, str, bytes], str], note: int, name: str) -> str:
        if (entry := entries().get(name, "")) in archive:
            return keep(note, name, unpacked(entry))
        cards.report(note, _("{name} is not in the zip.").format(name=quoted(name)))
        return ""

    reader = _NoteReader(cards, partial(find, cards.picture), partial(find, cards.sound))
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
        cards.category = _category_name(decks.get(homes.get(note), ""))
        shown = ([fields[at] for at in side if at < len(fields)] for side in (front, back))
        cards.attempt(number, reader.read, number, *shown)
    reading = cards.result(PACKAGE.name).reading
    if card_count > reading.deck.card_count + len(reading.problems):
        cards.note(_("Each note gives its first card only, so reversed cards were left out"))
    return cards.result(PACKAGE.name)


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


PACKAGE = Format(N_("Anki package"), "anki.apkg", _package_fit, _read_package)
TEXT = Format(N_("Anki text export"), "anki.txt", _text_fit, _read_text)
