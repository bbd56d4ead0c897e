"""The pieces: boards with tiles or for a pencil, bombs, pile labels and answer cards."""

from random import Random

from game.colours import FILL, INK
from game.decks.export.paper.canvas import AMBER, CREAM, MARGIN, WHITE, Canvas
from game.decks.export.paper.piles import Piles
from game.decks.export.paper.typesetter import DARK, FAINT, GREY, Style
from game.i18n import _, enumerated, format_number, ngettext
from game.text.typefaces import Face

_SIDE = 6
_CELLS = _SIDE * _SIDE
_TITLE_ROOM = 13
_IN_THE_BOX = 24
_TOKEN, _ACROSS = 15, 12


def draw_board(canvas: Canvas, number: int, rng: Random) -> None:
    cell = (canvas.height - 2 * MARGIN - 28) / _SIDE * 0.537
    top = _draw_grid(canvas, number, rng, cell, GREY) + 11
    tile = cell * 0.86
    left = (canvas.width - _SIDE * tile) / 2
    hint = _("Tiles for board {number}: cut them out, and lay each on its number.")
    hint = hint.format(number=number)
    canvas.label(hint, Style(9, colour=GREY, lean=0.5), MARGIN, top - 9, canvas.inner, 6)
    canvas.cutting_grid(left, top, tile, tile, _SIDE, _SIDE)
    for index in range(_CELLS):
        x, y = left + index % _SIDE * tile, top + index // _SIDE * tile
        canvas.box(x + 1, y + 1, tile - 2, tile - 2, CREAM, AMBER, radius=2)
        canvas.label(str(index + 1), Style(21, Face.TITLE, lean=0.5), x, y, tile, tile)


def draw_pencil_board(canvas: Canvas, number: int, colours: list[str], rng: Random) -> None:
    """Each team keeps its neighbour's bombs under a fold, in place of tiles and tokens."""
    fold = canvas.height - 68
    y = _draw_grid(canvas, number, rng, (fold - 92) / _SIDE, DARK) + 4
    tallies = (_("Lines"), _("Right answers"), _("Wild cards"))
    width = (canvas.inner - 8) / len(tallies)
    for index, word in enumerate(tallies):
        x = MARGIN + index * (width + 4)
        canvas.box(x, y, width, 17, WHITE, FAINT, radius=2)
        canvas.label(word, Style(10, Face.BOLD, GREY), x + 3, y + 1, width - 6, 5)
    how = _(
        "When a number is called, look under the fold, and tell the team on your left if they have "
        "found a bomb. Where the rules say to flip a tile, cross the number out. After a wrong "
        "answer, circle it, and cross it out on your next turn."
    )
    canvas.label(how, Style(11), MARGIN, y + 20, canvas.inner, fold - y - 24)
    canvas.dashes(0, fold, canvas.width)
    canvas.label(_("Fold here"), Style(8, colour=GREY, lean=0.5), MARGIN, fold, canvas.inner, 5)
    secret = _("Hide six bombs for the team on your left: write any six numbers from 1 to 36.")
    canvas.label(secret, Style(11, Face.BOLD, lean=0.5), MARGIN, fold + 7, canvas.inner, 11)
    pitch = canvas.inner / _SIDE
    for index, colour in enumerate(rng.sample(colours * 4 * _SIDE, _SIDE)):
        middle = MARGIN + (index + 0.5) * pitch
        canvas.bomb(colour, middle, fold + 28, 5.5)
        canvas.box(middle - 10, fold + 37, 20, 15, WHITE, DARK, radius=2)


def _draw_grid(canvas: Canvas, number: int, rng: Random, cell: float, ink: str) -> float:
    """The shuffled numbers in their frame. Gives the y below it."""
    side = _SIDE * cell
    left, top = (canvas.width - side) / 2, MARGIN + _TITLE_ROOM
    canvas.box(left - 4, MARGIN, side + 8, side + _TITLE_ROOM + 4, WHITE, DARK, radius=4)
    canvas.label(_("6 BOMBS"), Style(20, Face.TITLE), left + 1, MARGIN + 2, side / 2, 10)
    name, style = _("Board {number}").format(number=number), Style(14, Face.BOLD, GREY, 1)
    canvas.label(name, style, left + side / 2, MARGIN + 2, side / 2 - 1, 10)
    for index, value in enumerate(rng.sample(range(1, _CELLS + 1), _CELLS)):
        x, y = left + index % _SIDE * cell, top + index // _SIDE * cell
        canvas.box(x + 0.6, y + 0.6, cell - 1.2, cell - 1.2, WHITE, FAINT, radius=2)
        canvas.label(str(value), Style(cell * 0.9, Face.BOLD, ink, 0.5), x, y, cell, cell)
    return top + side + 4


def draw_bombs(canvas: Canvas, piles: Piles) -> None:
    colours = list(piles)
    y = _heading(canvas, _("Bombs"), _("These 24 go in the box."), MARGIN)
    y = _tokens(canvas, colours, range(_IN_THE_BOX), y)
    spare = _(
        "For more questions, add 12 to hide 9 on each board, 24 to hide 12, or all to hide 18."
    )
    y = _heading(canvas, _("More bombs"), spare, y + 7)
    y = _tokens(canvas, colours, range(_IN_THE_BOX, 3 * _IN_THE_BOX), y)
    y = _heading(canvas, _("Piles"), _("Put each label beside its pile of cards."), y + 7)
    w, h = canvas.inner / 2, min(32, (canvas.height - MARGIN - y) / 3)
    canvas.cutting_grid(MARGIN, y, w, h, 2, (len(piles) + 1) // 2)
    for index, (colour, cards) in enumerate(piles.items()):
        left, top, ink = MARGIN + index % 2 * w, y + index // 2 * h, INK[colour]
        canvas.box(left + 2, top + 2, w - 4, h - 4, FILL[colour], radius=3)
        canvas.bomb(colour, left + 15, top + h / 2 + 1.5, 7.5, reverse=True)
        names = enumerated(list(dict.fromkeys(card.category for card in cards))[:20])
        canvas.label(names, Style(14, Face.BOLD, ink), left + 30, top + 4, w - 35, h - 15)
        count = ngettext("{count} card", "{count} cards", len(cards))
        count = count.format(count=format_number(len(cards)))
        canvas.label(count, Style(10, colour=ink), left + 30, top + h - 11, w - 35, 6)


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


def _heading(canvas: Canvas, title: str, hint: str, y: float) -> float:
    canvas.label(title, Style(17, Face.TITLE), MARGIN, y, canvas.inner, 8)
    canvas.label(hint, Style(10, colour=GREY), MARGIN, y + 7.5, canvas.inner, 5)
    return y + 16


def _tokens(canvas: Canvas, colours: list[str], numbers: range, y: float) -> float:
    rows = len(numbers) // _ACROSS
    canvas.cutting_grid(MARGIN, y, _TOKEN, _TOKEN, _ACROSS, rows)
    for index, number in enumerate(numbers):
        x, top = MARGIN + index % _ACROSS * _TOKEN, y + index // _ACROSS * _TOKEN
        colour = colours[number % len(colours)]
        canvas.bomb(colour, x + _TOKEN * 0.44, top + _TOKEN * 0.58, _TOKEN * 0.29)
    return y + rows * _TOKEN
