"""Draws on the pages of a PDF, in colour or in outline to save ink. Lengths are in mm."""

import io
import math
from collections.abc import Callable, Sequence
from string import ascii_uppercase

from fpdf import FPDF
from PIL.Image import Image

from game.colours import CHOICE_MARKS, FILL, INK, SYMBOL
from game.decks.export.job import PAPER_SIZES, Job
from game.decks.export.paper.glyphs import GlyphWriter
from game.decks.export.paper.typesetter import DARK, FAINT, GREY, POINT, Line, Style, Typesetter
from game.decks.model import RefusedError
from game.decks.pictures import fitted_picture
from game.i18n import _
from game.text.typefaces import Face

MARGIN = 15
CREAM, AMBER, WHITE = "#f9f1de", "#f5a623", "#ffffff"

Page = Callable[[], object]  # draws on the canvas's current page


class Canvas(Typesetter):
    """The PDF being drawn. It measures text too, so pages can be counted before any is drawn."""

    def __init__(self, job: Job) -> None:
        super().__init__(job.deck)
        self.job, self._save_ink = job, job.options.save_ink
        self.width, self.height = PAPER_SIZES[job.options.paper]
        self.inner = self.width - 2 * MARGIN
        self.pdf = FPDF(format=(self.width, self.height))
        self.pdf.set_auto_page_break(False)
        self.pdf.alias_nb_pages("")
        self._glyphs = GlyphWriter(self.pdf, self.shelf.main(Face.BODY))

    def write(self, lines: Sequence[Line], x: float, y: float, width: float) -> float:
        """Gives the y below them. A right-to-left line starts from the right."""
        for line in lines:
            content, style, scale = line.content, line.style, line.style.scale
            left = x + (width - content.width * scale) * (style.lean or content.rtl)
            baseline = y + content.ascent * scale
            colour = DARK if self._save_ink and style.colour != GREY else style.colour
            runs, strokes = content.marks()
            self._glyphs.write(runs, left, baseline, scale, colour)
            for x0, y0, x1, y1, thickness in strokes:
                start = left + x0 * scale, baseline - y0 * scale
                self.rule(*start, (x1 - x0) * scale, (y0 - y1) * scale, colour, thickness * scale)
            y += line.height
        return y

    def label(self, text: str, style: Style, x: float, y: float, w: float, h: float) -> None:
        """Writes in the middle of a box's height, as large as fits."""
        lines = self.fitted(text, style, w, h)
        self.write(lines, x, y + (h - sum(line.height for line in lines)) / 2, w)

    def read_picture(self, name: str) -> Image | None:
        """A picture that cannot be printed gets a note."""
        if not name:
            return None
        note = _("The picture “{name}” is missing, so its card is printed without it.")
        note = note.format(name=name)
        if data := self.job.pictures.get(name.replace("\\", "/")):
            try:
                return fitted_picture(io.BytesIO(data), name, (600, 600))
            except RefusedError as error:
                note = error.problem.message
        if note not in self.job.notes:
            self.job.notes.append(note)
        return None

    def picture(self, name: str, x: float, y: float, w: float, h: float) -> bool:
        """Draws it at the left of the box. False if it cannot be printed."""
        if picture := self.read_picture(name):
            w = min(w, h * picture.width / picture.height)
            self.pdf.image(picture, x, y, w, h, keep_aspect_ratio=True)
        return picture is not None

    def rule(
        self, x: float, y: float, w: float, h: float = 0, colour: str = FAINT, width: float = 0.25
    ) -> None:
        self.pdf.set_draw_color(colour)
        self.pdf.set_line_width(width)
        # fpdf2's lines have square caps, which reach half a width past each end.
        cap = min(width / 2, w / 2) if h == 0 else 0
        self.pdf.line(x + cap, y, x + w - cap, y + h)

    def box(
        self, x: float, y: float, w: float, h: float, fill: str, edge: str = "", radius: float = 0
    ) -> None:
        if self._save_ink:
            if fill == WHITE and not edge:
                return
            fill, edge = WHITE, DARK if edge == DARK else FAINT
        self.pdf.set_fill_color(fill)
        self.pdf.set_draw_color(edge or fill)
        self.pdf.set_line_width(0.3)
        self.pdf.rect(x, y, w, h, "DF", round_corners=bool(radius), corner_radius=radius)

    def dashes(self, x: float, y: float, w: float, h: float = 0) -> None:
        self.pdf.set_dash_pattern(dash=1.2, gap=1.2)
        self.rule(x, y, w, h, width=0.15)
        self.pdf.set_dash_pattern()

    def cutting_grid(self, x: float, y: float, w: float, h: float, columns: int, rows: int) -> None:
        """Dashed lines round cells of w by h."""
        for column in range(columns + 1):
            self.dashes(x + column * w, y - 2, 0, rows * h + 4)
        for row in range(rows + 1):
            self.dashes(x - 2, y + row * h, columns * w + 4)

    def symbol(self, colour: str, x: float, y: float, radius: float, ink: str) -> None:
        points = [(x + dx * radius, y + dy * radius) for dx, dy in _outline(SYMBOL[colour])]
        self.pdf.polygon(points, style=self._paint(ink))

    def choice_mark(self, index: int, x: float, y: float, radius: float) -> None:
        """A choice's letter on its coloured shape, as the screen shows it."""
        colour, shape = CHOICE_MARKS[index]
        drop, size = (radius * 0.25, radius * 1.05) if shape == "triangle" else (0, radius * 1.25)
        points = [(x + dx * radius, y + drop + dy * radius) for dx, dy in _outline(shape, 0.5)]
        painted = self._paint(colour)
        self.pdf.set_line_width(max(0.2, radius * 0.06))
        self.pdf.polygon(points, style=painted)
        style = Style(size / POINT, Face.BOLD, WHITE, 0.5)
        letter = self.lines(ascii_uppercase[index], style, 4 * radius)
        baseline = y + drop + size * 0.36
        top = baseline - letter[0].content.ascent * style.scale
        self.write(letter, x - 2 * radius, top, 4 * radius)

    def bomb(self, colour: str, x: float, y: float, radius: float, reverse: bool = False) -> None:
        """A round bomb that bears its colour's symbol. Reversed, it stands on that colour."""
        body, mark = (INK[colour], FILL[colour]) if reverse else (FILL[colour], INK[colour])
        pdf, metal = self.pdf, body if reverse else DARK
        with pdf.rotation(-35, x, y):
            cap = x - radius * 0.24, y - radius * 1.18, radius * 0.48, radius * 0.4
            pdf.rect(*cap, style=self._paint(metal))
            pdf.set_line_width(0.3 if self._save_ink else radius * 0.09)
            top = y - radius * 1.15
            fuse = [(x, top), (x, top - radius * 0.35), (x + radius * 0.35, top - radius * 0.3)]
            pdf.bezier(fuse, style="D")
            self.symbol("blue", *fuse[-1], radius * 0.26, body if reverse else AMBER)
        pdf.circle(x, y, radius, style=self._paint(body))
        self.symbol(colour, x, y, radius * 0.52, mark)

    def _paint(self, colour: str) -> str:
        """Sets up a solid shape, or its outline to save ink. Gives fpdf2's style for it."""
        self.pdf.set_fill_color(WHITE if self._save_ink else colour)
        self.pdf.set_draw_color(DARK if self._save_ink else colour)
        self.pdf.set_line_width(0.3)
        return "DF" if self._save_ink else "F"


def _outline(symbol: str, stem: float = 0.33) -> list[tuple[float, float]]:
    """`stem` is half the width of a cross's arms."""
    if symbol == "cross":
        arm = [(-stem, -0.95), (stem, -0.95), (stem, -stem)]
        turned = [(-y, x) for x, y in arm]
        return arm + turned + [(-x, -y) for x, y in arm + turned]
    corners, first, radii = {
        "circle": (48, 0, (0.85,)),
        "triangle": (3, 0, (1.1,)),
        "square": (4, 0.5, (1.08,)),
        "diamond": (4, 0, (1.05,)),
        "hexagon": (6, 0, (0.98,)),
        "star": (10, 0, (1.1, 0.48)),
    }[symbol]
    angles = [(index + first) * math.tau / corners for index in range(corners)]
    return [
        (math.sin(angle) * radii[index % len(radii)], -math.cos(angle) * radii[index % len(radii)])
        for index, angle in enumerate(angles)
    ]
