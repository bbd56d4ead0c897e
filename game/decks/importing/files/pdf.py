"""The text layer of a PDF. Lines that the page's width broke are joined again."""

import re
import threading
import zlib
from collections import Counter
from contextlib import closing, suppress
from itertools import pairwise
from statistics import median_low
from typing import Any

import pypdfium2 as pdfium

from game.decks.importing.bounds import check_limit, check_paragraph_count, check_unpacked_size
from game.decks.importing.documents.model import Document, Paragraph
from game.decks.importing.files.pdf_lines import (
    LABELLED,
    PrintedLine,
    printed_lines,
    unwrapped,
)
from game.decks.importing.files.pdf_page import read_drawing
from game.decks.model import RefusedError
from game.decks.progress import Progress
from game.i18n import N_, _

MAX_PAGES = 2_000
MAX_PAGE_LETTERS = 50_000
MAX_PAGE_BYTES = 5_000_000  # of drawing instructions

_PIECE = 4096  # of a packed stream, which unpacks to at most 4 MB
_TOO_LARGE = N_("A part of this PDF is too large to read.")
_LOCKS = (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY)
_STREAM = re.compile(rb">>\s*+stream\r?\n")
_NOT_INSTRUCTIONS = re.compile(rb"/Length1|/Subtype\s*+/(?!Form)|/Type\s*+/(?!XObject)")
_USUAL_WIDTH = 850  # of a full line, as its characters times their size
_BULLET = re.compile(r"○\s*|o\s+(?=[A-Z0-9])")

_PDFIUM = threading.Lock()  # it is not thread-safe, and a cancelled import may still be running


def read_pdf(data: bytes, progress: Progress) -> Document:
    _check_instructions(data)
    document = Document()
    try:
        with _PDFIUM, closing(pdfium.PdfDocument(data)) as file:
            lines = _read_lines(file, document, progress)
        document.blocks += _paragraphs(_without_furniture(lines)) if lines else []
    except (pdfium.PdfiumError, ValueError, OverflowError) as error:  # a place may be NaN
        if getattr(error, "err_code", None) in _LOCKS:
            message = _("This PDF is locked. Copy the questions and paste them here.")
        else:
            message = _("This PDF is damaged. Save or download it again.")
        raise RefusedError(message) from error
    if not lines:
        raise RefusedError(_("This PDF holds no text, only pictures of pages. Type the questions."))
    return document


def _check_instructions(data: bytes) -> None:
    """PDFium unpacks a page of any size, and cannot be stopped while it does."""
    unpacked = 0
    for start in _STREAM.finditer(data):
        head = data[max(0, start.start() - 1000) : start.start()].rpartition(b"obj")[2]
        if not _NOT_INSTRUCTIONS.search(head):
            size, spent = _unpack(data, start.end())
            if size > MAX_PAGE_BYTES:
                raise RefusedError(_(_TOO_LARGE))
            check_unpacked_size(unpacked := unpacked + max(size, spent))


def _unpack(data: bytes, start: int) -> tuple[int, int]:
    """How many bytes a stream gives, until that is too many, and how many were read for them.

    It finds its own end. A search for "endstream" would read the file again for each stream.
    """
    unpacker, size, at = zlib.decompressobj(), 0, start
    with suppress(zlib.error):
        while at < len(data) and not unpacker.eof and size <= MAX_PAGE_BYTES:
            size += len(unpacker.decompress(data[at : at + _PIECE]))
            at += _PIECE
    return size, at - start - len(unpacker.unused_data)


def _read_lines(file: Any, document: Document, progress: Progress) -> list[PrintedLine]:
    message = N_("This PDF has more than {count} pages. Split it into smaller ones.")
    check_limit(len(file), MAX_PAGES, message)
    lines: list[PrintedLine] = []
    unpacked = 0
    for index in range(len(file)):
        progress(index / len(file))
        with closing(file[index]) as page:
            text = page.get_textpage()
            if text.count_chars() > MAX_PAGE_LETTERS:
                raise RefusedError(_(_TOO_LARGE))
            found = printed_lines(read_drawing(page, text), index + 1)
        if not found:
            document.note(_("Pages that hold no text were left out."))
        unpacked += sum(len(one.data) for line in found for one in line.pictures)
        lines += found
        check_unpacked_size(unpacked)
        check_paragraph_count(len(lines))
    return lines


def _without_furniture(lines: list[PrintedLine]) -> list[PrintedLine]:
    """Without page numbers, and the headers, footers and logos that most pages repeat."""

    def form(line: PrintedLine) -> tuple[str, int]:
        return re.sub(r"\d+", "0", line.text.plain), round(line.height)

    pages = lines[-1].page
    ends: dict[int, list[PrintedLine]] = {}
    for line in sorted(lines, key=lambda line: line.height):
        ends.setdefault(line.page, []).append(line)
    edges = {id(line): line for page in ends.values() for line in (page[0], page[-1])}
    repeats = Counter(form(line) for line in edges.values())
    logos = Counter(picture for line in lines for picture in line.pictures)
    kept = []
    for line in lines:
        line.pictures = tuple(one for one in line.pictures if logos[one] < max(2, pages / 2))
        is_repeated = id(line) in edges and repeats[form(line)] >= max(2, 0.6 * pages)
        is_number = id(line) in edges and line.text.plain == str(line.page) and line.height < 70
        if not is_number and not (is_repeated and not re.match(r"\w+ ?\d*[.):]", line.text.plain)):
            kept.append(line)
    return kept


def _paragraphs(lines: list[PrintedLine]) -> list[Paragraph]:
    steps = [round(one.height - other.height) for one, other in pairwise(lines)]
    spacing = median_low([step for step in steps if step > 0] or [0])
    lengths = sorted(len(line.text.plain) * line.size for line in lines)
    width = max(lengths[len(lengths) * 19 // 20] if lengths else 0, 600)
    paragraphs: list[Paragraph] = []
    for above, line in zip([None, *lines], lines, strict=False):
        text = line.text
        is_apart = above and above.page == line.page and above.height - line.height > 1.5 * spacing
        if above and not is_apart and _is_wrapped(above, text.plain, width):
            last = paragraphs[-1]
            last.text = unwrapped(last.text, text)
            last.pictures += line.pictures
            continue
        paragraphs += [Paragraph(line.page)] if is_apart else []
        bullet = _BULLET.match(text.plain)
        text = text.cut(bullet.end()) if bullet else text
        paragraphs.append(Paragraph(line.page, text, bullet=bool(bullet), pictures=line.pictures))
    return paragraphs


def _is_wrapped(above: PrintedLine, text: str, width: float) -> bool:
    """Whether this line's first word would not have fitted on the line above."""
    before = above.text.plain
    width = width if text[:1].islower() else max(width, _USUAL_WIDTH)
    is_full = (len(before) + len(text.partition(" ")[0])) * above.size > 0.85 * width
    return (
        bool(text)
        and is_full
        and not LABELLED.match(text)
        and not before.endswith("?")
        and "\t" not in before[8:] + text[:5]
    )
