"""Writes glyphs that are already shaped and placed into a PDF, as text that can be copied.

fpdf2 has no public call for that, so this module alone uses its content stream and font subsets.
After an upgrade of fpdf2, run the tests in tests/decks/export/paper/, which need poppler.
Each cluster has one glyph that carries its characters. Marks beside it are drawn as outlines, and
formulas and emoji lie over invisible text, so that no reader extracts a stray character.
"""

import io
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import Any

from fontTools.pens.basePen import BasePen
from fpdf import FPDF

from game.decks.export.paper.typesetter import POINT
from game.text.emoji import png
from game.text.rich import Run
from game.text.typefaces import EM, LEFT, SIDE, TOP, Typeface, glyph_pixels, is_cjk

_EMOJI_PIXELS = 160
_HIDDEN_ADVANCE = 500  # in thousandths of an em, as all of a PDF font's widths are


class GlyphWriter:
    def __init__(self, pdf: FPDF, plain: Typeface) -> None:
        """`plain` lends its x to the invisible text."""
        self._pdf: Any = pdf
        self._plain = plain
        self._on_page: set[tuple[int, str]] = set()
        self._outline = cache(_outline)
        self._picture = cache(_picture)

    def write(self, runs: Sequence[Run], x: float, y: float, scale: float, colour: str) -> None:
        """One line, whose baseline starts at (x, y). A font unit is `scale` mm long."""
        red, green, blue = (value / 255 for value in bytes.fromhex(colour[1:]))
        operators = [operator for run in runs for operator in self._run(run)]
        unit, left, baseline = scale / POINT, x / POINT, (self._pdf.h - y) / POINT
        self._pdf._out(
            f"q {red:.3f} {green:.3f} {blue:.3f} rg {unit:.6f} 0 0 {unit:.6f} {left:.2f} "
            f"{baseline:.2f} cm {' '.join(operators)} Q"
        )
        for glyph in (glyph for run in runs for glyph in run.glyphs if glyph.typeface.in_colour):
            picture = io.BytesIO(self._picture(glyph.typeface, glyph.number))
            corner = x + (glyph.x + LEFT * EM) * scale, y - TOP * EM * scale
            self._pdf.image(picture, *corner, SIDE * EM * scale)

    def _run(self, run: Run) -> Iterator[str]:
        if not run.glyphs:
            return
        typeface, outlined = run.glyphs[0].typeface, run.glyphs
        # A font of the computer's may forbid embedding, or be of a kind that fpdf2 cannot embed.
        is_ours = typeface.path.parent == self._plain.path.parent
        borrowed = not (is_ours or any(map(is_cjk, run.text)))
        if run.is_formula or typeface.in_colour or typeface.emboldened or borrowed:
            yield self._hidden(run)
        else:
            outlined = [glyph for glyph in run.glyphs if not (glyph.text and glyph.number)]
            yield from self._shown(run)
        for glyph in outlined:
            if not glyph.typeface.in_colour and (path := self._outline(*glyph[:2])):
                place = f"{glyph.size:.3f} 0 0 {glyph.size:.3f} {glyph.x:.0f} {glyph.y:.0f}"
                yield f"q {place} cm {path} f Q"

    def _shown(self, run: Run) -> Iterator[str]:
        typeface = run.glyphs[0].typeface
        font, carriers = self._font(typeface), [g for g in run.glyphs if g.text and g.number]
        ends = [glyph.x for glyph in carriers[1:]] + [run.x + run.width]
        # Where a cluster has several glyphs, its carrier is as wide as all of them.
        composite = len(carriers) < len(run.glyphs)
        for y, group in groupby(zip(carriers, ends, strict=True), lambda pair: pair[0].y):
            pairs = list(group)
            pieces, start = [], pairs[0][0].x
            pen = start * 1000 / EM
            for glyph, end in pairs:
                advance = typeface.font.get_glyph_h_advance(glyph.number)
                width = round(max(advance, (end - glyph.x) * composite) * 1000 / EM)
                if back := round(pen - glyph.x * 1000 / EM):
                    pieces.append(f">{back}<")
                pieces.append(_code(font, glyph.number, glyph.text, width))
                pen += width - back
            yield f"BT /F{font.i} {EM} Tf {start:.0f} {y:.0f} Td [<{''.join(pieces)}>] TJ ET"

    def _hidden(self, run: Run) -> str:
        font, number = self._font(self._plain), self._plain.font.get_nominal_glyph(ord("x"))
        text = run.text[::-1] if run.rtl else run.text
        codes = "".join(_code(font, number, char, _HIDDEN_ADVANCE) for char in text)
        stretch = 100 * run.width / (max(1, len(text)) * _HIDDEN_ADVANCE * EM / 1000)
        return f"q BT 3 Tr /F{font.i} {EM} Tf {stretch:.1f} Tz {run.x:.0f} 0 Td <{codes}> Tj ET Q"

    def _font(self, typeface: Typeface) -> Any:
        pdf, family = self._pdf, str(typeface.path).lower()
        if family not in pdf.fonts:
            pdf.add_font(family, "", typeface.path)
        if (pdf.page, family) not in self._on_page:
            self._on_page.add((pdf.page, family))
            pdf.set_font(family)
            pdf.text(0, 0, "")  # lists the font among the page's resources
        return pdf.fonts[family]


def _code(font: Any, number: int, text: str, width: int) -> str:
    """The glyph's number in the embedded subset, in hexadecimal."""
    name = font.ttfont.getGlyphName(number)
    glyph = font.subset.get_glyph(number, tuple(map(ord, text)), name, width)
    return f"{font.subset.pick_glyph(glyph):04x}"


def _picture(typeface: Typeface, number: int) -> bytes:
    return png(glyph_pixels(typeface, number, _EMOJI_PIXELS), _EMOJI_PIXELS)


def _outline(typeface: Typeface, number: int) -> str:
    pen = _PathPen()
    typeface.font.draw_glyph_with_pen(number, pen)
    return " ".join(pen.operators)


class _PathPen(BasePen):  # type: ignore[misc]
    """fontTools turns quadratic curves into the cubic ones that PDF has."""

    def __init__(self) -> None:
        super().__init__()
        self.operators: list[str] = []

    def _moveTo(self, point: tuple[float, float]) -> None:
        self._add("m", point)

    def _lineTo(self, point: tuple[float, float]) -> None:
        self._add("l", point)

    def _curveToOne(self, *points: tuple[float, float]) -> None:
        self._add("c", *points)

    def _add(self, operator: str, *points: tuple[float, float]) -> None:
        self.operators += [*(f"{x:.0f} {y:.0f}" for x, y in points), operator]
