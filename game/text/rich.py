"""Sets spans of bold, underline and maths in lines, for the screen and the PDF alike."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from game.lazy import LazyModule
from game.text.code import with_wide_indents
from game.text.direction import reads_right_to_left
from game.text.markup import Span, Spans, parse, unstyled
from game.text.paragraph import (
    LINE_SPACING,
    Formula,
    Glyph,
    Paragraph,
    Row,
    Stroke,
    Style,
    split_lines,
)
from game.text.typefaces import EM, Face, FontShelf

if TYPE_CHECKING:
    from game.text import maths
else:
    maths = LazyModule("game.text.maths")  # slow to import, so `load_formulas` does it on a thread

_OBJECT = "\ufffc"  # stands for a formula, which is never broken
_ASCENT = 0.98 * EM
_DESCENT = LINE_SPACING * EM - _ASCENT
_CLEARANCE = 0.1 * EM
_UNDERLINE_Y, _UNDERLINE = -0.15 * EM, 0.06 * EM


class Run(NamedTuple):
    """Glyphs of one font and direction, or one formula, from left to right."""

    text: str
    glyphs: list[Glyph]
    x: float
    width: float
    rtl: bool = False
    is_formula: bool = False


class RichLine:
    """Its measures are known at once; its glyphs are placed only when it is drawn."""

    def __init__(self, paragraph: Paragraph, row: Row) -> None:
        self._paragraph, self._row = paragraph, row
        self.rtl, self.splits_word = paragraph.rtl, row.splits_word
        self.width = paragraph.length(row.start, row.ink_end)
        held = [one.formula for one in paragraph.styles[row.start : row.ink_end] if one.formula]
        self.ascent = max([_ASCENT, *(formula.ascent + _CLEARANCE for formula in held)])
        self.height = self.ascent + max([_DESCENT, *(one.descent + _CLEARANCE for one in held)])

    def marks(self) -> tuple[list[Run], list[Stroke]]:
        paragraph, runs, strokes = self._paragraph, [], []
        for start, end, x in paragraph.placed_runs(self._row):
            style, width = paragraph.styles[start], paragraph.length(start, end)
            if formula := style.formula:
                glyphs = [glyph._replace(x=glyph.x + x) for glyph in formula.glyphs]
                runs.append(Run(formula.text, glyphs, x, width, is_formula=True))
                strokes += [one._replace(x0=one.x0 + x, x1=one.x1 + x) for one in formula.strokes]
            else:
                text, rtl = "".join(paragraph.clusters[start:end]), paragraph.levels[start] % 2 == 1
                runs.append(Run(text, list(paragraph.glyphs(start, end, x)), x, width, rtl))
            if style.underline:
                y = min(_UNDERLINE_Y, -formula.descent - _UNDERLINE) if formula else _UNDERLINE_Y
                strokes.append(Stroke(x, y, x + width, y, _UNDERLINE))
        return runs, strokes


class RichText:
    """Spans, shaped once. Where some are bold the rest are not, whatever `face` says."""

    def __init__(self, spans: Sequence[Span], face: Face, shelf: FontShelf) -> None:
        self._spans, self._shelf = spans, shelf
        self._face = Face.BODY if any(span.bold for span in spans) else face
        self._formulas = [self._formula(span) for span in spans]
        self._shaped: dict[tuple[bool, ...], list[Paragraph]] = {}
        self.widest_formula = max((one.width for one in self._formulas if one), default=0.0)

    def lines(self, width: float) -> list[RichLine]:
        """A formula that is wider than `width` is written on one line, so that it can wrap."""
        stacked = tuple(one is not None and one.width <= width for one in self._formulas)
        if stacked not in self._shaped:
            self._shaped[stacked] = list(self._paragraphs(stacked))
        return [RichLine(each, row) for each in self._shaped[stacked] for row in each.wrap(width)]

    def _formula(self, span: Span) -> Formula | None:
        formula = maths.lay_out(span.text) if span.maths else None
        bold = span.bold or self._face is not Face.BODY
        return maths.emboldened(formula) if formula and bold else formula

    def _paragraphs(self, stacked: Sequence[bool]) -> Iterator[Paragraph]:
        text, styles = "", []
        for number, span in enumerate(self._spans):
            formula = self._formulas[number] if stacked[number] else None
            part = _OBJECT if formula else unstyled([span])
            text += part
            styles += [Style(number, span.bold, span.underline, formula)] * len(part)
        face = self._shelf.face_for(text, self._face)
        language = max((span.language for span in self._spans), default="")
        for offset, part in split_lines(text):
            own = styles[offset : offset + len(part)]
            yield Paragraph(part, face, self._shelf, 0, reads_right_to_left(part), language, own)


def spans_of(text: str, rich: bool) -> Spans:
    """A card's text, which is markup only if the card is rich."""
    text = with_wide_indents(text)
    return parse(text) if rich else (Span(text),)


def load_formulas(markups: Sequence[str]) -> None:
    """Does the slow part of setting these texts ahead of time. Any thread may call it."""
    for span in (span for markup in markups for span in parse(markup) if span.maths):
        maths.lay_out(span.text)
