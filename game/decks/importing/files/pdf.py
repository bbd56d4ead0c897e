"""PDF files. PDFium gives each page's letters with their places, its rules and its pictures."""

import io
import math
import re
import threading
import zlib
from collections.abc import Iterator
from contextlib import closing, suppress
from ctypes import addressof, c_double, c_float, c_int, c_uint, create_string_buffer
from itertools import islice, pairwise
from statistics import mode
from typing import Any

import pypdfium2 as pdfium
from pypdfium2 import raw

from game.decks.importing.bounds import check_limit, check_paragraph_count, check_unpacked_size
from game.decks.importing.documents.model import Document, Mark, Picture
from game.decks.importing.files import styling
from game.decks.importing.files.pdf_lines import Box, Drawing, Letter, Line, lines_of
from game.decks.importing.files.pdf_paragraphs import paragraphs_of
from game.decks.limits import MAX_PICTURE_PIXELS
from game.decks.model import RefusedError
from game.decks.progress import Progress
from game.i18n import N_, _

MAX_PAGES = 2_000
MAX_PAGE_LETTERS = 50_000
MAX_PAGE_BYTES = 5_000_000  # of drawing instructions

_PIECE = 4096  # of a packed stream, which unpacks to at most 4 MB
_TOO_LARGE = N_("A part of this PDF is too large to read.")
_LOCKS = (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
_STREAM = re.compile(rb">>\s*+stream\r?\n")
_NOT_INSTRUCTIONS = re.compile(rb"/Length1|/Subtype\s*+/(?!Form)|/Type\s*+/(?!XObject)")
# Lengths are in points.
_SMALLEST_PICTURE = 30  # a smaller one is a bullet or an icon
_TALLEST_SHADE = 45
_THICKEST_RULE = 3
# Past these a page holds a drawing, and the rest of it is not looked at.
_MOST_SHAPES, _MOST_SEGMENTS, _MOST_SHADES, _MOST_PICTURES = 3000, 500, 300, 50
_SPELLINGS = str.maketrans(
    {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "\u200b": "", "\xad": "-"}
)

_PDFIUM = threading.Lock()  # it is not thread-safe, and a cancelled import may still be running


def read_pdf(data: bytes, progress: Progress) -> Document:
    _check_instructions(data)
    document = Document()
    try:
        with _PDFIUM, closing(pdfium.PdfDocument(data)) as file:
            lines = _read_lines(file, document, progress)
        document.blocks += paragraphs_of(lines) if lines else []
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


def _read_lines(file: Any, document: Document, progress: Progress) -> list[Line]:
    message = N_("This PDF has more than {count} pages. Split it into smaller ones.")
    check_limit(len(file), MAX_PAGES, message)
    lines, unpacked = list[Line](), 0
    for index in range(len(file)):
        progress(index / len(file))
        with closing(file[index]) as page:
            found = lines_of(_drawing(page), index + 1)
        if not found:
            document.note(_("Pages that hold no text were left out."))
        unpacked += sum(len(one.data or b"") for line in found for one in line.pictures)
        lines += found
        check_unpacked_size(unpacked)
        check_paragraph_count(len(lines))
    return lines


def _drawing(page: pdfium.PdfPage) -> Drawing:
    text = page.get_textpage()
    if (count := text.count_chars()) > MAX_PAGE_LETTERS:
        raise RefusedError(_(_TOO_LARGE))
    # The page is turned by the quarters that make most of its text level.
    angles = [raw.FPDFText_GetCharAngle(text, at) for at in range(0, count, count // 50 + 1)]
    quarters = mode([round(angle / (math.pi / 2)) % 4 for angle in angles] or [0])
    turn = pdfium.PdfMatrix().rotate(90 * quarters, ccw=True)
    left, _bottom, right, _top = turn.on_rect(*page.get_bbox())
    drawing = Drawing((left + right) / 2, list(_letters(text.raw, turn)))
    if not drawing.letters:
        return drawing
    drawing.shades += (Box(*turn.on_rect(*box)) for box in _highlights(page))
    kinds = (raw.FPDF_PAGEOBJ_PATH, raw.FPDF_PAGEOBJ_IMAGE)
    for shape in islice(page.get_objects(kinds), _MOST_SHAPES):
        placing, form = pdfium.PdfMatrix(), shape.container
        while form is not None:
            placing, form = placing.multiply(form.get_matrix()), form.container
        placing = placing.multiply(turn)
        box = Box(*placing.on_rect(*shape.get_bounds()))
        if shape.type == raw.FPDF_PAGEOBJ_PATH:
            _add_path(drawing, shape, box, placing)
        elif box.thickness > _SMALLEST_PICTURE and len(drawing.pictures) < _MOST_PICTURES:
            drawing.pictures += [(box.top, picture) for picture in _picture(shape)]
    del drawing.shades[_MOST_SHADES:], drawing.rules[_MOST_SHAPES:]
    return drawing


def _letters(text: Any, turn: Any) -> Iterator[Letter]:
    box, x, y = raw.FS_RECTF(), c_double(), c_double()
    style_of, size, marks, font, baseline, half = 0, 0.0, 0, "", 0.0, ""
    for index in range(raw.FPDFText_CountChars(text)):
        sign = chr(min(raw.FPDFText_GetUnicode(text, index), 0x10FFFF))
        if sign < " " and sign != "\t":  # a line end, a glyph that is no letter, or a line's hyphen
            if raw.FPDFText_IsHyphen(text, index) != 1:
                continue
            sign = "-"
        if "\ud800" <= sign < "\udc00":  # the first half of a character beyond U+FFFF
            half = sign
            continue
        if "\udc00" <= sign < "\ue000":
            sign = (half + sign).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        owner = not sign.isspace() and raw.FPDFText_GetTextObject(text, index)
        if owner and addressof(owner.contents) != style_of:
            style_of = addressof(owner.contents)
            size, marks, font = _style(text, index)
            raw.FPDFText_GetCharOrigin(text, index, x, y)
            baseline = turn.on_point(x.value, y.value)[1]
        raw.FPDFText_GetLooseCharBox(text, index, box)
        one, other = turn.a * box.left + turn.c * box.top, turn.a * box.right + turn.c * box.bottom
        if font or not " " <= sign <= "~":
            sign = styling.in_font(sign.translate(_SPELLINGS), font)
        if sign:
            yield Letter(sign, min(one, other), max(one, other), baseline, size, marks)


def _style(text: Any, index: int) -> tuple[float, int, str]:
    """A letter's size as printed, its marks, and its font if that is one of symbols."""
    matrix, name = raw.FS_MATRIX(), create_string_buffer(200)
    raw.FPDFText_GetMatrix(text, index, matrix)
    raw.FPDFText_GetFontInfo(text, index, name, len(name), None)
    font = name.value.lower()
    size = abs(raw.FPDFText_GetFontSize(text, index)) * math.hypot(matrix.c, matrix.d)
    marks = styling.colour_mark(_colour(raw.FPDFText_GetFillColor, text, index))
    # A font that has no bold, as most Chinese ones, is thickened with an outline.
    drawn = raw.FPDFTextObj_GetTextRenderMode(raw.FPDFText_GetTextObject(text, index))
    is_outlined = drawn == raw.FPDF_TEXTRENDERMODE_FILL_STROKE
    marks |= Mark.BOLD * (is_outlined or b"bold" in font or b"black" in font)
    return size or 10, marks, "wingdings" if b"wingdings" in font else ""


def _colour(getter: Any, *owner: Any) -> str:
    """As RRGGBB."""
    parts = [c_uint() for _part in "rgba"]
    return bytes(part.value for part in parts[:3]).hex() if getter(*owner, *parts) else ""


def _add_path(drawing: Drawing, path: Any, box: Box, placing: Any) -> None:
    is_filled, is_stroked = c_int(), c_int()
    raw.FPDFPath_GetDrawMode(path, is_filled, is_stroked)
    if box.thickness < _THICKEST_RULE:
        drawing.rules.append(box)
        return
    if is_stroked and len(drawing.rules) < _MOST_SHAPES:
        drawing.rules += _straight_sides(path, path.get_matrix().multiply(placing))
    shading = styling.shading_mark(_colour(raw.FPDFPageObj_GetFillColor, path))
    if is_filled and shading and box.top - box.bottom < _TALLEST_SHADE:
        drawing.shades.append(box)


def _straight_sides(path: Any, placing: Any) -> Iterator[Box]:
    """Those that are level or upright."""
    x, y, points = c_float(), c_float(), []
    for index in range(min(raw.FPDFPath_CountSegments(path), _MOST_SEGMENTS)):
        segment = raw.FPDFPath_GetPathSegment(path, index)
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        points.append((*placing.on_point(x.value, y.value), raw.FPDFPathSegment_GetType(segment)))
    for (x0, y0, _kind), (x1, y1, kind) in pairwise(points):
        side = Box(min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1))
        if kind == raw.FPDF_SEGMENT_LINETO and side.thickness < 1:
            yield side


def _highlights(page: Any) -> Iterator[Box]:
    """Those that were added in a PDF reader."""
    for index in range(min(raw.FPDFPage_GetAnnotCount(page), _MOST_SHADES)):
        note, box = raw.FPDFPage_GetAnnot(page, index), raw.FS_RECTF()
        kind, is_placed = raw.FPDFAnnot_GetSubtype(note), raw.FPDFAnnot_GetRect(note, box)
        raw.FPDFPage_CloseAnnot(note)
        if is_placed and kind in (raw.FPDF_ANNOT_HIGHLIGHT, raw.FPDF_ANNOT_UNDERLINE):
            yield Box(box.left, box.bottom, box.right, box.top)


def _picture(image: Any) -> list[Picture]:
    """None if it is too large, or packed in a way that PDFium cannot read."""
    try:
        if math.prod(image.get_px_size()) > MAX_PICTURE_PIXELS:
            return []
        if image.get_filters(skip_simple=True) == ["DCTDecode"]:
            return [Picture("picture.jpg", bytes(image.get_data(decode_simple=True)))]
        bitmap = image.get_bitmap(render=True)  # rendering applies its transparency
    except pdfium.PdfiumError:
        return []
    bitmap.to_pil().save(file := io.BytesIO(), "PNG", compress_level=3)
    return [Picture("picture.png", file.getvalue())]
