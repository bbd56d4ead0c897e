"""Our own decks, as YAML or zipped with their media, and other programs' YAML."""

import posixpath
import re
from contextlib import suppress
from typing import Any

from game.decks.cells import OWN_HEADER
from game.decks.checks import can_be_played, quoted
from game.decks.files import file_too_large
from game.decks.importing.archive import Archive
from game.decks.importing.bounds import check_unpacked_size, stage, watched
from game.decks.importing.collector import Collector, media_fault
from game.decks.importing.formats import json_records
from game.decks.importing.formats.json_records import read_records
from game.decks.importing.imported import Imported
from game.decks.importing.rows.record_cells import Record
from game.decks.importing.source import Fit, Format, Source
from game.decks.limits import MAX_FILE_BYTES
from game.decks.media import FOLDERS, media_files, read_media
from game.decks.model import Problem, Reading, RefusedError
from game.decks.pictures import leads_outside
from game.decks.progress import Progress
from game.decks.yaml.nodes import Node, SyntaxMistake, compose, pairs
from game.decks.yaml.reader import read_yaml, refuse_oversize
from game.i18n import N_, _

_KEYS = re.compile(
    r"^ *+(?:(?:cards|categories) *+: *+(?:$|[\[#&*|>])|- ++\{?question *+:)"
    r"|\A\s*+\{\s*+(?:format|title|cards|categories):",
    re.MULTILINE,
)
_JSON_KEYS = re.compile(r'\A\s*+\{(?:[^\[]*)"categories"\s*+:\s*+\[\s*+\{')
_OUR_FORMAT = re.compile(r"^format *+: *+\d", re.MULTILINE)
_OUR_CARDS = re.compile(r"^(?:cards|categories) *+:", re.MULTILINE)
_OPENING = re.compile(r"(?:#.*+\n|---.*+\n|\n)*+(?:format|title):")
_FRONT_MATTER = re.compile(r"---\n(?:.*+\n)+?---\n\s*+\S")  # of a Markdown file
NAME = N_("Questions in YAML")

_TRUTH = {"true": "True", "false": "False"}


def _fit(source: Source) -> Fit:
    if source.head.startswith(OWN_HEADER[0]):
        return Fit.NO
    if _KEYS.search(source.head) or _JSON_KEYS.match(source.head):
        return Fit.SURE
    named = source.suffix in (".yaml", ".yml") and ":" in source.head
    opens_as_deck = _OPENING.match(source.head) and not _FRONT_MATTER.match(source.head)
    return Fit.LIKELY if named or opens_as_deck else Fit.NO


def _read(source: Source, progress: Progress) -> Imported:
    """Another program's YAML can look like ours. It is read as records if ours gives no card."""
    refuse_oversize(source.data)
    try:
        imported = _read_own(source, progress)
    except RefusedError:
        if other := _read_other(source, progress):
            return other
        raise
    if any(map(can_be_played, imported.reading.deck.cards)):
        return imported
    return _read_other(source, progress) or imported


def _read_own(source: Source, progress: Progress) -> Imported:
    reading = read_yaml(source.text, source.title, source.folder, progress)
    files = media_files(reading.deck, source.folder).values()
    check_unpacked_size(sum(file.stat().st_size for file in files))
    return Imported(reading, YAML.name, read_media(reading.deck, source.folder), (*source.notes,))


def _read_other(source: Source, progress: Progress) -> Imported | None:
    if _OUR_FORMAT.search(source.head):
        return None
    with suppress(RefusedError):
        is_json = _JSON_KEYS.match(source.head)
        other = (json_records.FORMAT.read if is_json else _read_records)(source, progress)
        is_like_ours = _OUR_CARDS.search(source.head)
        if other.reading.deck.card_count or not is_like_ours:
            return other
    return None


def _read_records(source: Source, progress: Progress) -> Imported:
    documents = re.split(r"(?m)^---[ \t]*$", source.text)
    try:
        roots, above = [], 0
        for document in documents:
            root = compose(document, stage(progress, 0, 0.4))
            roots += [_value(root, above)] if root else []
            above += document.count("\n")
    except SyntaxMistake as mistake:
        message = _("This YAML is damaged: {cause}.").format(cause=mistake.detail)
        raise RefusedError(message, above + mistake.line) from None
    return read_records(roots, Collector(source), NAME, stage(progress, 0.4, 1))


def _value(node: Node, lines_above: int) -> Any:
    if isinstance(node, tuple):
        return _TRUTH.get(node[0], node[0])
    if not node.is_map:
        return [_value(item, lines_above) for item in node.items]
    record = Record(
        (key[0], _value(item, lines_above)) for key, item in pairs(node) if isinstance(key, tuple)
    )
    record.line = lines_above + node.line
    return record


def _decks(archive: Archive) -> list[str]:
    """The likeliest first. A folder zipped by hand has the deck one level down."""
    names = [name for name in archive.entries if name.lower().endswith((".yaml", ".yml"))]
    shown = [name for name in names if not posixpath.basename(name).startswith(".")]
    return sorted(shown, key=lambda name: (name.count("/"), not name.endswith("deck.yaml")))


def _zip_fit(source: Source) -> Fit:
    return Fit.SURE if source.archive and _decks(source.archive) else Fit.NO


def _read_zip(source: Source, progress: Progress) -> Imported:
    archive = source.archive
    assert archive
    name, *others = _decks(archive)
    if archive.entries[name].file_size > MAX_FILE_BYTES:
        raise file_too_large()
    inner = Source(archive.read(name), source.title, chosen=source.chosen)
    refuse_oversize(inner.data)
    reading = read_yaml(inner.text, source.title, None, stage(progress, 0, 0.7))
    source.used, source.has_doubtful_encoding = inner.used, inner.has_doubtful_encoding
    if others:
        message = _("Only {name} was read. Unpack the zip to get its other decks.")
        inner.notes.append(message.format(name=quoted(name)))
    wanted = {
        (FOLDERS[kind], path.replace("\\", "/")): card.line
        for card in reversed(reading.deck.cards)
        for kind, path in card.files
        if not leads_outside(path)
    }
    files, problems = {}, list(reading.problems)
    for (folder, path), line in watched(list(wanted.items()), stage(progress, 0.7, 1)):
        entry = posixpath.normpath(posixpath.join(posixpath.dirname(name), path))
        if entry not in archive:
            problems.append(Problem(line, _("{name} is not in the zip.").format(name=quoted(path))))
        elif fault := media_fault(folder, path, data := archive.read(entry)):
            problems.append(Problem(line, fault))
        else:
            files[path] = data
    problems.sort(key=lambda problem: problem.line)
    return Imported(Reading(reading.deck, tuple(problems)), ZIP.name, files, tuple(inner.notes))


ZIP = Format(N_("Short Fuse deck with pictures"), "deck.zip", _zip_fit, _read_zip)
YAML = Format(N_("Short Fuse deck"), "deck.yaml", _fit, _read)
