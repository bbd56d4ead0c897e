"""The cards A to D, which a team holds up to answer."""

from game.decks.export.paper.canvas import MARGIN, Canvas
from game.decks.export.paper.typesetter import GREY, Style
from game.i18n import _


def draw_answer_cards(canvas: Canvas) -> None:
    """The lines halve the page, so that it can be folded as well as cut."""
    w, h = canvas.width / 2, canvas.height / 2
    canvas.dashes(w, 0, 0, canvas.height)
    canvas.dashes(0, h, canvas.width)
    for index in range(4):
        x, y = (index % 2 + 0.5) * w, (index // 2 + 0.5) * h
        canvas.choice_mark(index, x, y, w / 2 - 9)
    hint = _("Print one for each team. Cut or fold along the lines, and hold up your answer.")
    style = Style(9, colour=GREY)
    canvas.label(hint, style, MARGIN, canvas.height - MARGIN - 8, w - MARGIN - 5, 10)
