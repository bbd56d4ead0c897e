"""Lays a LaTeX formula out with ziamath, as glyphs and strokes that a screen or a page can draw."""

import re
import threading
import warnings
from collections.abc import Iterator
from functools import cache, lru_cache
from html import escape, unescape
from itertools import chain, count
from typing import Any
from xml.etree.ElementTree import Element

from ziafont.fonttypes import BBox
from ziamath import drawable
from ziamath.config import config
from ziamath.mathtable import MathAssembly
from ziamath.nodes.mnumber import Mnumber, Mtext
from ziamath.nodes.mrow import Mrow
from ziamath.tex import tex2mml
from ziamath.zmath import Math

from game.text import formulas
from game.text.fonts import MATHS_FAMILY, bundled_font
from game.text.paragraph import Formula, Glyph, Paragraph, Row, Stroke
from game.text.typefaces import EM, Face, FontShelf, Typeface

_SIZE = 20  # in points; a few of LaTeX's spaces are absolute, so it must be a usual size
_UNITS = EM / _SIZE
_PADDING = 0.1 * _SIZE
_TALLEST, _LONGEST = 12 * EM, 200 * EM  # no card has room for more
# ziamath's fonts read from one shared buffer, and a PDF is written off the main thread.
_lock = threading.Lock()
config.minsizefraction = 0.55  # a root's index must be readable from the back row
_FONT = bundled_font(MATHS_FAMILY)
_measure_row, _assemble = Mrow._get_height_nostretch, MathAssembly.assemble
_typeface = cache(Typeface)
_shelf = FontShelf(family="NotoSans")  # its letters match the maths font's


def _shape_what_the_font_lacks(kind: Any) -> None:
    """ziamath knows one font, with no accents and no other scripts. Such words are set here."""
    set_up = kind._setup

    def shaped(node: Any, **context: Any) -> None:
        if _typeface(_FONT).covers(node.string.replace("\u2009", "")):
            set_up(node, **context)
            return
        text, size = Paragraph(node.string, Face.BODY, _shelf), node.glyphsize / _SIZE
        count = len(text.clusters)
        node.shaped = [
            glyph._replace(x=glyph.x * size, y=glyph.y * size, size=size)
            for glyph in text.row_glyphs(Row(0, count, count))
        ]
        levels = [
            one.y + y * size for one in node.shaped for y in one.typeface.extents(one.number)[1::2]
        ]
        box = (0, text.edges[-1] * size, min(levels), max(levels))
        node.bbox = BBox(*(length / _UNITS for length in box))

    kind._setup = shaped


_shape_what_the_font_lacks(Mnumber)
_shape_what_the_font_lacks(Mtext)


def _bound_the_work() -> None:
    """Stands in for the two steps of ziamath whose work has no bound. Call it for each formula."""
    heights: dict[str | None, tuple[float, float]] = {}
    stretched = 0.0

    def measure(row: Any, line: list[Element], **context: Any) -> tuple[float, float]:
        """ziamath lays out each row twice, first for its height: that doubles at every level."""
        if not formulas.has_brackets(line):
            return 0, 0
        if (key := line[0].get("id")) not in heights:
            heights[key] = _measure_row(row, line, **context)
        return heights[key]

    def assemble(assembly: Any, length: float, overlap: float) -> Any:
        """A long arrow or a tall bracket takes time by the square of its length."""
        nonlocal stretched
        stretched += abs(length)
        if not stretched <= _LONGEST:  # a length may be NaN
            raise OverflowError
        return _assemble(assembly, length, overlap)

    Mrow._get_height_nostretch, MathAssembly.assemble = measure, assemble  # type: ignore


@lru_cache(maxsize=512)
def lay_out(latex: str) -> Formula | None:
    """None for a formula that has a problem, is too large, or has letters that no font has."""
    if formulas.problem(latex):
        return None
    try:
        with _lock, warnings.catch_warnings(action="ignore"):
            _bound_the_work()
            root = Math(_mathml(latex), size=_SIZE, font=str(_FONT)).node
            marks = list(_marks(root, _PADDING - min(0, root.bbox.xmin), 0))
    except Exception:  # ziamath raises whatever an odd tree happens to cause
        return None
    glyphs = tuple(mark for mark in marks if isinstance(mark, Glyph))
    drawn = (mark for mark in marks if isinstance(mark, Stroke) and mark.thickness)
    strokes = tuple(Stroke(*(length * _UNITS for length in stroke)) for stroke in drawn)
    box = root.bbox
    width = (max(0, max(box.xmax, root.xadvance()) - min(0, box.xmin)) + _PADDING) * _UNITS
    ascent, descent = box.ymax * _UNITS, -box.ymin * _UNITS
    places = chain(*strokes, *((glyph.x, glyph.y) for glyph in glyphs))
    lengths = (width, ascent, descent, *map(abs, places))
    fits = ascent + descent <= _TALLEST and all(length <= _LONGEST for length in lengths)
    if not fits or not all(glyph.number for glyph in glyphs):
        return None
    return Formula(formulas.linear(latex), glyphs, strokes, width, ascent, descent)


def _mathml(latex: str) -> str:
    def retagged(found: re.Match[str]) -> str:
        """The converter takes ± and a typed ÷ for letters, which get no space round them."""
        return f"<mo>{found[1]}</mo>" if unescape(found[1]) in formulas.OPERATORS else found[0]

    mathml = re.sub("<mi>([^<]*)</mi>", retagged, tex2mml(formulas.prepared(latex)))
    mathml = re.sub(
        "(?<=<mtext>).*?(?=</mtext>)", lambda found: escape(formulas.literal(found[0])), mathml
    )
    numbers = count()  # ziamath copies the elements, so they are known by number
    mathml = re.sub(r"<m\w+", lambda found: f'{found[0]} id="{next(numbers)}"', mathml)
    return mathml.replace("&#x002D9;", "&#x00307;")  # the font has only the combining dot


def _marks(node: Any, x: float, y: float) -> Iterator[Glyph | Stroke]:
    """Walks ziamath's tree. Its y runs downwards, and ours upwards."""
    if getattr(node, "phantom", False):
        return
    if hasattr(node, "shaped"):
        yield from (one._replace(x=one.x + x * _UNITS, y=one.y + y * _UNITS) for one in node.shaped)
    elif isinstance(node, drawable.Glyph):
        yield from _glyphs(node, x, y)
    elif isinstance(node, drawable.HLine):
        yield Stroke(x, y - node.lw / 2, x + node.length, y - node.lw / 2, node.lw)
    elif isinstance(node, drawable.VLine):
        yield Stroke(x, y, x, y - node.height, node.lw)
    elif isinstance(node, drawable.Diagonal):
        yield Stroke(x, y + node.height, x + node.width, y, node.lw)
    elif isinstance(node, drawable.Box | drawable.Ellipse):
        right, top = x + node.width, y + node.height
        yield from (Stroke(x, level, right, level, node.lw) for level in (y, top))
        yield from (Stroke(side, y, side, top, node.lw) for side in (x, right))
    else:
        for (across, down), child in zip(node.nodexy, node.nodes, strict=False):
            yield from _marks(child, x + across, y - down)


def _glyphs(node: Any, x: float, y: float) -> Iterator[Glyph]:
    """One glyph, or the pieces that a tall bracket or a long arrow is assembled from."""
    glyph, size = node.glyph, node.size / _SIZE
    pieces = glyph.glyphs if hasattr(glyph, "offsets") else [glyph]
    for piece, offset in zip(pieces, getattr(glyph, "offsets", [0]), strict=False):
        shift = node.funit_to_points(offset)
        place = (x, y + shift) if getattr(glyph, "vert", False) else (x + shift, y)
        yield Glyph(_typeface(_FONT), piece.index, place[0] * _UNITS, place[1] * _UNITS, size)


def emboldened(formula: Formula) -> Formula:
    glyphs = (one._replace(typeface=_typeface(one.typeface.path, True)) for one in formula.glyphs)
    return formula._replace(glyphs=tuple(glyphs))
