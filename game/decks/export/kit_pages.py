"""The pages of the printed kit that come before its cards: rules, boards and bombs."""

from random import Random

from game.colours import FILL, INK
from game.decks.export.kit_cards import KitCard
from game.decks.export.paper import (
    AMBER,
    CREAM,
    DARK,
    FAINT,
    GREY,
    MARGIN,
    WHITE,
    WIDTH,
    Paper,
    Style,
)
from game.words import counted

BOARDS = 4
BOMBS_IN_THE_BOX = 24
_INNER = WIDTH - 2 * MARGIN

_RULES = (
    (
        "Set up",
        "Play as 2 to 4 players or teams. Shuffle each colour’s cards into a face-down pile. "
        "Take a board, its 36 tiles and 6 bombs drawn blind from the box. In secret, put your "
        "bombs on any 6 squares and cover every square with its tile. Then pass your board to "
        "the next player, and never tell where its bombs are.",
    ),
    (
        "Call a number",
        "On your turn, call a number that nobody has called. Everyone peeks under that tile. "
        "No bomb? Flip the tile. A bomb? Shout “Bomb!”, but keep its colour to yourself.",
    ),
    (
        "Who answers?",
        "If the caller found a bomb, the caller answers. If only others did, the caller picks one "
        "of them. Everyone else with a bomb flips their tile and keeps the bomb as a wild card.",
    ),
    (
        "The question",
        "Pick a face-down card of your bomb’s colour, or first spend one wild card to take its "
        "colour instead. Do not look: another player reads the card out, and shows you any "
        "picture with the answer covered. You keep the card either way. When a pile runs out, "
        "shuffle its used cards back.",
    ),
    (
        "Right or wrong",
        "Right: flip your tile, and keep the bomb as a trophy (it is not a wild card). Wrong: "
        "discard the bomb and leave the tile. On your next turn you call nothing and only flip "
        "that tile. Each tile that you missed costs one turn.",
    ),
    (
        "Six lines win",
        "A line is 6 flipped tiles in a row, a column or a long diagonal. The first to have 6 "
        "lines when a turn ends wins, and the others play on for places. A tie goes to the most "
        "right answers, then the most lines. For a short lesson, play to 3 lines.",
    ),
)
_MAKING = (
    "Print pages 1 to 6 on one side, and the cards from page 7 on both sides (flip on the long "
    "edge). Use thick paper, and cut along the dashed lines. One kit serves one table."
)


def print_rules(paper: Paper, title: str, colours: list[str]) -> None:
    paper.pdf.add_page()
    paper.box(MARGIN, MARGIN, _INNER, 46, DARK, radius=5)
    paper.line("6 BOMBS", Style(46, colour=AMBER, display=True), MARGIN + 9, MARGIN + 5, 100)
    paper.label(title, Style(17, True, WHITE), MARGIN + 9, MARGIN + 26, 105, 15)
    paper.box(WIDTH - MARGIN - 60, MARGIN + 4, 56, 38, CREAM, radius=3)
    rows = [colours[start : start + 3] for start in range(0, len(colours), 3)]
    for down, row in enumerate(rows):
        for across, colour in enumerate(row):
            x = WIDTH - MARGIN - 32.5 + (across - (len(row) - 1) / 2) * 17
            paper.bomb(colour, x, MARGIN + 24 + (down - (len(rows) - 1) / 2) * 17, 5.4)
    y = MARGIN + 54.0
    for number, (heading, text) in enumerate(_RULES, 1):
        paper.box(MARGIN, y, 11, 11, AMBER, radius=2.5)
        paper.line(str(number), Style(19, align="C", display=True), MARGIN, y + 1.3, 11)
        y = paper.write(heading, Style(14, True), MARGIN + 16, y - 1, _INNER - 16)
        y = paper.write(text, Style(11.5), MARGIN + 16, y + 0.5, _INNER - 16) + 7.5
    paper.box(MARGIN, 258, _INNER, 22, CREAM, radius=3)
    paper.write("Making the kit", Style(11, True), MARGIN + 6, 261, _INNER - 12)
    paper.write(_MAKING, Style(10), MARGIN + 6, 267, _INNER - 12)


def print_board(paper: Paper, number: int, rng: Random) -> None:
    paper.pdf.add_page()
    cell, tile = 21.5, 18.5
    left, top = (WIDTH - 6 * cell) / 2, MARGIN + 13.0
    paper.box(left - 4, MARGIN, 6 * cell + 8, 6 * cell + 17, WHITE, DARK, radius=4)
    paper.line("6 BOMBS", Style(20, display=True), left + 1, MARGIN + 2.5, 60)
    paper.line(f"Board {number}", Style(14, True, GREY, "R"), left, MARGIN + 4, 6 * cell - 1)
    for index, value in enumerate(rng.sample(range(1, 37), 36)):
        x, y = left + index % 6 * cell, top + index // 6 * cell
        paper.box(x + 0.6, y + 0.6, cell - 1.2, cell - 1.2, WHITE, FAINT, radius=2)
        paper.label(str(value), Style(18, True, GREY, "C"), x, y, cell, cell)
    left, top = (WIDTH - 6 * tile) / 2, top + 6 * cell + 15
    hint = f"Tiles for board {number}: cut them out, and lay each on its number."
    paper.line(hint, Style(9, colour=GREY, align="C"), 0, top - 8, WIDTH)
    paper.cutting_grid(left, top, tile, tile, 6, 6)
    for index in range(36):
        x, y = left + index % 6 * tile, top + index // 6 * tile
        paper.box(x + 1, y + 1, tile - 2, tile - 2, CREAM, AMBER, radius=2)
        paper.label(str(index + 1), Style(21, align="C", display=True), x, y, tile, tile)


def print_bombs(paper: Paper, piles: dict[str, list[KitCard]]) -> None:
    paper.pdf.add_page()
    colours, size = list(piles), 15
    y = _heading(paper, "Bombs", "These 24 go in the box.", MARGIN)
    y = _tokens(paper, colours, 0, BOMBS_IN_THE_BOX, y, size)
    spare = "For more questions, add 12 to hide 9 on each board, 24 to hide 12, or all to hide 18."
    y = _heading(paper, "More bombs", spare, y + 8)
    y = _tokens(paper, colours, BOMBS_IN_THE_BOX, 2 * BOMBS_IN_THE_BOX, y, size)
    y = _heading(paper, "Piles", "Put each label beside its pile of cards.", y + 8)
    w, h = _INNER / 2, 32
    paper.cutting_grid(MARGIN, y, w, h, 2, (len(piles) + 1) // 2)
    for index, (colour, cards) in enumerate(piles.items()):
        left, top = MARGIN + index % 2 * w, y + index // 2 * h
        paper.box(left + 2, top + 2, w - 4, h - 4, FILL[colour], radius=3)
        paper.bomb(colour, left + 15, top + 17.5, 7.5, reverse=True)
        names = ", ".join(list(dict.fromkeys(card.category for card in cards))[:20])
        paper.label(names, Style(14, True, INK[colour]), left + 30, top + 4, w - 35, 17)
        count = counted(len(cards), "card")
        paper.line(count, Style(10, colour=INK[colour]), left + 30, top + 21.5, 50)


def _heading(paper: Paper, title: str, hint: str, y: float) -> float:
    paper.line(title.upper(), Style(17, display=True), MARGIN, y, _INNER)
    return paper.write(hint, Style(10, colour=GREY), MARGIN, y + 7.5, _INNER) + 4


def _tokens(paper: Paper, colours: list[str], first: int, count: int, y: float, size: int) -> float:
    columns = _INNER // size
    paper.cutting_grid(MARGIN, y, size, size, columns, count // columns)
    for index in range(count):
        x, top = MARGIN + index % columns * size, y + index // columns * size
        colour = colours[(first + index) % len(colours)]
        paper.bomb(colour, x + size * 0.44, top + size * 0.58, size * 0.29)
    return y + count // columns * size
