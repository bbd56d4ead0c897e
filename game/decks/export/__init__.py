"""Writes a deck in the format that the file's extension names."""

import io
import posixpath
import zipfile
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from game.atomic import write_atomically
from game.decks.checks import MISSING, FileChecker, quoted
from game.decks.export.job import Job, Part, PrintOptions
from game.decks.export.sheets import csv_bytes, xlsx_bytes
from game.decks.files import refusing
from game.decks.limits import MAX_FILE_BYTES, MAX_UNPACKED_BYTES
from game.decks.media import copy_media, read_media
from game.decks.model import Deck, RefusedError
from game.decks.numbers.drawing import drawn_deck
from game.decks.pictures import leads_outside
from game.decks.progress import Progress, unwatched
from game.decks.rich import plain_card
from game.decks.yaml.writer import yaml_bytes
from game.i18n import N_, _, format_number, ngettext
from game.lazy import LazyModule

if TYPE_CHECKING:
    from game.decks.export.paper import kit
else:
    kit = LazyModule("game.decks.export.paper.kit")  # fpdf2 is slow to import

MOST_NAMED = 10
_NOT_WRITTEN = N_(
    "“{name}” cannot be written: {cause}. If it is open in another program, close it there."
)


@dataclass(frozen=True, slots=True)
class ExportFormat:
    name: str
    write: Callable[[Job], bytes]
    holds_media: bool = False  # if not, pictures and sounds are copied beside the file
    holds_numbers: bool = True


def _zip_bytes(job: Job) -> bytes:
    text = yaml_bytes(job.deck, lambda share: job.progress(share / 2))
    pictures = {
        posixpath.normpath(name): data
        for name, data in job.pictures.items()
        if not leads_outside(name)
    }
    pictures.pop("deck.yaml", None)
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr("deck.yaml", text, zipfile.ZIP_DEFLATED)
        for done, (name, data) in enumerate(pictures.items()):
            job.progress((1 + done / len(pictures)) / 2)
            archive.writestr(name, data, zipfile.ZIP_DEFLATED, compresslevel=1)
    unpacked = len(text) + sum(map(len, pictures.values()))
    if buffer.tell() > MAX_FILE_BYTES or unpacked > MAX_UNPACKED_BYTES:
        message = _(
            "With its pictures and sounds this deck is over {size} MB, too large to import again. "
            "Use smaller files, or split the deck."
        )
        raise RefusedError(message.format(size=MAX_FILE_BYTES // 10**6))
    return buffer.getvalue()


def _pdf_bytes(job: Job) -> bytes:
    job.notes.extend(print_warnings(job.deck))
    return kit.kit_bytes(job)


_YAML = ExportFormat(N_("Deck file"), lambda job: yaml_bytes(job.deck, job.progress))
EXPORT_FORMATS: Mapping[str, ExportFormat] = {
    ".xlsx": ExportFormat(N_("Excel workbook"), xlsx_bytes, holds_numbers=False),
    ".csv": ExportFormat(N_("CSV spreadsheet"), csv_bytes, holds_numbers=False),
    ".zip": ExportFormat(N_("Deck with its pictures and sounds"), _zip_bytes, holds_media=True),
    ".pdf": ExportFormat(N_("Print-and-play kit"), _pdf_bytes, holds_media=True),
    ".yaml": _YAML,
    ".yml": _YAML,
}


def export_format(target: Path) -> ExportFormat:
    if found := EXPORT_FORMATS.get(target.suffix.lower()):
        return found
    message = _("The name “{name}” must end in one of: {suffixes}.")
    raise RefusedError(message.format(name=target.name, suffixes=", ".join(EXPORT_FORMATS)))


def export_deck(
    deck: Deck,
    folder: Path | None,
    target: Path,
    progress: Progress = unwatched,
    pictures: Mapping[str, bytes] | None = None,
    options: PrintOptions | None = None,
) -> tuple[str, ...]:
    """Writes `target` whole or not at all, and gives notes on anything that it does not hold.

    Pictures and sounds come from `pictures`, or else from the deck's `folder`. A PDF is the
    whole kit on A4 unless `options` say otherwise. Raises RefusedError.
    """
    chosen = export_format(target)
    media = {**read_media(deck, folder), **(pictures or {})}
    notes = []
    if deck.template_count and not chosen.holds_numbers:
        deck = drawn_deck(deck, 0)
        notes.append(_("A spreadsheet holds one draw of each card with fresh numbers."))
    job = Job(deck, media, progress, options or PrintOptions(), notes)
    data = chosen.write(job)
    progress(1)  # the last chance to cancel
    if not chosen.holds_media:
        placed = copy_media(deck, job.pictures, target.parent)
        if placed != deck:  # another file had a picture's name
            data = chosen.write(Job(placed, job.pictures))
    with refusing(_NOT_WRITTEN, target.name):
        write_atomically(target, data)
    printed = target.suffix.lower() == ".pdf"  # the kit has its own note
    return (*job.notes, *([] if printed else _missing_media(job)[:MOST_NAMED]))


def page_counts(job: Job) -> dict[Part, int]:
    """How many pages each part of the PDF would take."""
    return kit.page_counts(job)


def print_warnings(deck: Deck, folder: Path | None = None) -> list[str]:
    """Tells of the cards that need mending. With a folder, their files are checked too."""
    check = FileChecker(folder).problems
    faulty = [(card, problems) for card in deck.cards if (problems := check(card))]
    printed = [each for each in faulty if not any(problem.blocks_play for problem in each[1])]
    warnings = []
    if left_out := len(faulty) - len(printed):
        note = ngettext(
            "The kit leaves out {count} card that cannot be played.",
            "The kit leaves out {count} cards that cannot be played.",
            left_out,
        )
        warnings.append(note.format(count=format_number(left_out)))
    if printed:
        note = ngettext(
            "{count} card needs mending, and is printed as it is: {question}.",
            "{count} cards need mending, and are printed as they are. The first is {question}.",
            len(printed),
        )
        first = quoted(plain_card(printed[0][0]).question)
        warnings.append(note.format(count=format_number(len(printed)), question=first))
    return warnings


def _missing_media(job: Job) -> list[str]:
    files = (file for card in job.deck.cards for file in card.files)
    return [
        _(MISSING[kind]).format(name=quoted(name))
        for kind, name in dict.fromkeys(files)
        if name.replace("\\", "/") not in job.pictures
    ]
