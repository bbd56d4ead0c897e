"""What is drawn on one page of a PDF: letters with their places and marks, rules and pictures."""

import io
import math
from collections.abc import Iterator
from ctypes import addressof, c_double, c_float, c_int, c_uint, create_string_buffer
from dataclasses import dataclass, field
from itertools import islice, pairwise
from statistics import mode
from typing import Any, NamedTuple

import pypdfium2 as pdfium
from pypdfium2 import raw

from game.decks.importing.documents.model import Mark, Picture
from game.decks.importing.files import styling
from game.decks.limits import MAX_PICTURE_PIXELS

# Lengths are in points.
_SMALLEST_PICTURE = 30  # a smaller one is a bullet or an icon
_TALLEST_SHADE = 45
_THICKEST_RULE = 3
# Past these a page holds a drawing, and the rest of it is not looked at.
_MOST_SHAPES, _MOST_SEGMENTS, _MOST_SHADES, _MOST_PICTURES = 3000, 500, 300, 50
_SPELLINGS = str.maketrans(
    {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "\u200b": "", "\xad": "-"}
)


class Box(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float


class Letter(NamedTuple):
    text: str
    left: float
    right: float
    baseline: float
    size: float
    marks: int


@dataclass(slots=True)
class Drawing:
    """Places are measured from the bottom left, with the page turned so that its text is level."""

    middle: float  # of the page's width
    letters: list[Letter] = field(default_factory=list)  # in the order in which they are drawn
    shades: list[Box] = field(default_factory=list)
    rules: list[Box] = field(default_factory=list)
    pictures: list[tuple[float, Picture]] = field(default_factory=list)  # each after its top


def read_drawing(page: Any, text: Any) -> Drawing:
    """`page` is a PdfPage, and `text` is its PdfTextPage."""
    turn = _levelling(text)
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
        elif _thickness(box) > _SMALLEST_PICTURE and len(drawing.pictures) < _MOST_PICTURES:
            drawing.pictures += [(box.top, picture) for picture in _picture(shape)]
    del drawing.shades[_MOST_SHADES:], drawing.rules[_MOST_SHAPES:]
    return drawing


def _levelling(text: Any) -> Any:
    """The quarter turns that make most of the text level."""
    count = text.count_chars()
    angles = [raw.FPDFText_GetCharAngle(text, at) for at in range(0, count, count // 50 + 1)]
    quarters = mode([round(angle / (math.pi / 2)) % 4 for angle in angles] or [0])
    return pdfium.PdfMatrix().rotate(90 * quarters, ccw=True)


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
    marks |= Mark.BOLD * (b"bold" in font or b"black" in font)
    return size or 10, marks, "wingdings" if b"wingdings" in font else ""


def _colour(getter: Any, *owner: Any) -> str:
    """As RRGGBB."""
    parts = [c_uint() for _part in "rgba"]
    return bytes(part.value for part in parts[:3]).hex() if getter(*owner, *parts) else ""


def _add_path(drawing: Drawing, path: Any, box: Box, placing: Any) -> None:
    is_filled, is_stroked = c_int(), c_int()
    raw.FPDFPath_GetDrawMode(path, is_filled, is_stroked)
    if _thickness(box) < _THICKEST_RULE:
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
        if kind == raw.FPDF_SEGMENT_LINETO and _thickness(side) < 1:
            yield side


def _thickness(box: Box) -> float:
    return min(box.right - box.left, box.top - box.bottom)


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
