"""The page of rules."""

from game.decks.export.paper.canvas import AMBER, CREAM, MARGIN, WHITE, Canvas
from game.decks.export.paper.typesetter import DARK, Line, Style, height_of
from game.i18n import N_, _
from game.text.typefaces import Face

_BANNER, _FOOTER, _INDENT = 46, 24, 16

_RULES = (
    (
        N_("Set up"),
        N_(
            "Play as 2 to 4 players or teams. Shuffle each colour’s cards into a face-down pile. "
            "Take a board, its 36 tiles and 6 bombs drawn blind from the box. In secret, put your "
            "bombs on any 6 squares and cover every square with its tile. Then pass your board to "
            "the next player, and never tell where its bombs are."
        ),
    ),
    (
        N_("Call a number"),
        N_(
            "On your turn, call a number that nobody has called. Everyone peeks under that tile. "
            "No bomb? Flip the tile. A bomb? Shout “Bomb!”, but keep its colour to yourself."
        ),
    ),
    (
        N_("Who answers?"),
        N_(
            "If the caller found a bomb, the caller answers. If only others did, the caller picks "
            "one of them. Everyone else with a bomb flips their tile and keeps the bomb as a wild "
            "card."
        ),
    ),
    (
        N_("The question"),
        N_(
            "Pick a face-down card of your bomb’s colour, or first spend one wild card to take its "
            "colour instead. Do not look: another player reads the card out, and shows you any "
            "picture with the answer covered. You keep the card either way. When a pile runs out, "
            "shuffle its used cards back."
        ),
    ),
    (
        N_("Right or wrong"),
        N_(
            "Right: flip your tile, and keep the bomb as a trophy (it is not a wild card). Wrong: "
            "discard the bomb and leave the tile. On your next turn you call nothing and only flip "
            "that tile. Each tile that you missed costs one turn."
        ),
    ),
    (
        N_("Six lines win"),
        N_(
            "A line is 6 flipped tiles in a row, a column or a long diagonal. The first to have 6 "
            "lines when a turn ends wins, and the others play on for places. A tie goes to the "
            "most right answers, then the most lines. For a short lesson, play to 3 lines."
        ),
    ),
)


def draw_rules(canvas: Canvas, colours: list[str], two_sided: range) -> None:
    """`two_sided` holds the numbers of the pages that have cards."""
    _draw_banner(canvas, canvas.job.deck.title, colours)
    y, footer = MARGIN + _BANNER + 8.0, canvas.height - MARGIN - _FOOTER
    width = canvas.inner - _INDENT
    for half_points in range(23, 12, -1):
        rules = [_lines(canvas, rule, half_points / 2, width) for rule in _RULES]
        gap = (footer - y - sum(map(height_of, rules))) / len(rules)
        if gap >= 4:
            break
    for number, lines in enumerate(rules, 1):
        canvas.box(MARGIN, y, 11, 11, AMBER, radius=2.5)
        canvas.label(str(number), Style(19, Face.TITLE, lean=0.5), MARGIN, y, 11, 11)
        y = canvas.write(lines, MARGIN + _INDENT, y - 1, width) + 1 + min(gap, 8)
    _draw_making(canvas, two_sided, footer)


def _lines(canvas: Canvas, rule: tuple[str, str], size: float, width: float) -> list[Line]:
    heading = canvas.lines(_(rule[0]), Style(size * 1.2, Face.BOLD), width)
    return heading + canvas.lines(_(rule[1]), Style(size), width)


def _draw_banner(canvas: Canvas, title: str, colours: list[str]) -> None:
    right = canvas.width - MARGIN
    canvas.box(MARGIN, MARGIN, canvas.inner, _BANNER, DARK, radius=5)
    canvas.label(_("6 BOMBS"), Style(46, Face.TITLE, AMBER), MARGIN + 9, MARGIN + 4, 105, 22)
    canvas.label(title, Style(17, Face.BOLD, WHITE), MARGIN + 9, MARGIN + 26, 105, 15)
    canvas.box(right - 60, MARGIN + 4, 56, 38, CREAM, radius=3)
    rows = [colours[start : start + 3] for start in range(0, len(colours), 3)]
    for down, row in enumerate(rows):
        for across, colour in enumerate(row):
            x = right - 32.5 + (across - (len(row) - 1) / 2) * 17
            canvas.bomb(colour, x, MARGIN + 24 + (down - (len(rows) - 1) / 2) * 17, 5.4)


def _draw_making(canvas: Canvas, two_sided: range, y: float) -> None:
    advice = _("One kit serves one table. Where there are dashed boxes, cut along them.")
    if two_sided:
        sides = _(
            "Print pages {first} to {last} on both sides of thick paper (flip on the long edge), "
            "and the others on one side."
        )
        advice += "\n" + sides.format(first=two_sided[0], last=two_sided[-1])
    canvas.box(MARGIN, y, canvas.inner, _FOOTER, CREAM, radius=3)
    canvas.label(_("Making the kit"), Style(11, Face.BOLD), MARGIN + 6, y + 2, canvas.inner - 12, 6)
    canvas.label(advice, Style(10), MARGIN + 6, y + 8, canvas.inner - 12, _FOOTER - 10)
