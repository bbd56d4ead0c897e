"""One 6×6 board: how each kind of tile looks and flips, and the lines that join them."""

import math
from functools import lru_cache, partial
from itertools import pairwise
from typing import Literal, NamedTuple

from pygame import FRect, Surface

from game.rules.six_bombs.board import LINES, SIDE, finished_lines
from game.rules.six_bombs.state import Hand
from game.scenes.six_bombs.boards.bombs import draw_bomb
from game.scenes.six_bombs.cast import draw_head
from game.ui.art import Size
from game.ui.drawing_cache import cached_drawing
from game.ui.effects.sprites import draw_art, draw_surface
from game.ui.frame import Frame
from game.ui.layout import centred, grid, inset
from game.ui.motion import between, ease_in_out
from game.ui.text.engine import Face
from game.ui.theme import AMBER, CORAL, CREAM, INK, MINT, mix
from game.ui.widgets.slab import slab

Kind = Literal[
    "open",
    "finisher",  # would finish a line
    "marked",  # under the pointer, or just called
    "pressed",
    "hinted",
    "frozen",  # left over on a finished board
    "missed",
    "asked",  # waits for an answer, with no bomb
    "hole",  # where a bomb has been found
    "bomb",  # one that is being hidden
    "flipped",
    "gold",  # part of a line
]
WELL = "#150e33"  # dark in both themes, so that a flipped tile never looks like an open one
GOLD = "#ffbe2e"
FLIPPED = ("#1585d6", "#d63a82", "#279a45", "#7a45dd")  # the seats' colours, deepened
RAISED = {
    "open": CREAM,
    "finisher": "#ffffff",
    "marked": "#ff9440",
    "pressed": "#ff9440",
    "hinted": MINT,
}
FLIP_POSES = 16  # few enough for all boards to share them from the cache
Line = tuple[int, ...]


class Tile(NamedTuple):
    kind: Kind
    number: int = 0
    seat: int = 0
    detail: str = ""  # a flipped tile's mascot, or a bomb's colour


def tile_surface(ui: Frame, cell: FRect, tile: Tile) -> Surface:
    paint = partial(_paint, tile)
    return ui.cache.get((tile, ui.size_px(cell)), lambda: ui.sprite(tile, cell, paint))


def draw_tile(ui: Frame, cell: FRect, tile: Tile) -> None:
    ui.place(tile_surface(ui, cell, tile), cell.center)


def draw_flip(ui: Frame, cell: FRect, before: Tile, after: Tile, share: float) -> None:
    """The tile hops out of its socket, turns over showing its edge, and drops back."""
    share = round(share * FLIP_POSES) / FLIP_POSES
    turn = math.pi * ease_in_out(share)
    face = tile_surface(ui, cell, before if turn < math.pi / 2 else after)
    if ui.look.reduced_motion or share in (0, 1):
        ui.place(face, cell.center)
        return
    lift = math.sin(math.pi * share)
    near = 1 + 0.55 * lift
    pose, tilt = (near * max(0.08, abs(math.cos(turn))), near), 12 * lift
    x, y = cell.centerx, cell.centery - 0.42 * cell.h * lift
    thickness = 0.2 * cell.w * math.sin(turn) * (1 if turn < math.pi / 2 else -1)
    edge = ui.sprite("tile edge", cell, lambda i: i.box(i.rect, "#a08f6c", cell.w * 0.18))
    for depth in (1, 0.5):
        draw_surface(ui, edge, (x + thickness * depth, y), (pose[0] + 0.04, near), tilt)
    draw_surface(ui, face, (x, y), pose, tilt)


def _paint(tile: Tile, ui: Frame) -> None:
    rect, side = ui.rect, ui.rect.w
    radius, depth = side * 0.18, side * 0.09
    if tile.kind in ("hole", "bomb"):
        ui.box(rect, "#2b0a18", radius, CORAL, side * 0.05)
        if tile.kind == "bomb":
            draw_bomb(ui, tile.detail, rect.move(0, -side * 0.05))
    elif tile.kind == "flipped":
        face = slab(ui, rect, FLIPPED[tile.seat], radius, depth / 3, 0)
        draw_head(ui, tile.detail, centred(face.center, side * 0.8), "idle")
    elif tile.kind == "gold":
        face = slab(ui, rect, GOLD, radius, depth, 0)
        ui.box(face, None, radius, "#fff0a8", side * 0.045)
        draw_head(ui, tile.detail, centred(face.center, side * 0.84), "cheer")
    elif tile.kind == "missed":
        face = slab(ui, rect, "#b5482f", radius, depth, 0)
        draw_art(ui, "six_bombs/soot", centred(face.center, side * 1.15))
        _print(ui, str(tile.number), face, "#ffd9a0", 0.56)
    elif tile.kind == "frozen":
        ui.box(rect, "#2c2166", radius)
        _print(ui, str(tile.number), rect, "#a79ce6", 0.5)
    elif tile.kind == "asked":
        face = slab(ui, rect, "#6b3fe0", radius, depth, 0)
        ui.box(face, None, radius, "#ffffff", side * 0.05)
        _print(ui, "?", face, "#ffffff", 0.76)
    else:
        sunk = depth * 0.7 * (tile.kind == "pressed")
        body = FRect(0, sunk, side, side - sunk)
        face = slab(ui, body, RAISED[tile.kind], radius, depth - sunk, 0)
        if tile.kind == "finisher":
            ui.box(rect, None, radius, mix(AMBER, CORAL, 0.25), side * 0.08)
        _print(ui, str(tile.number), face, INK, 0.58 if tile.kind == "finisher" else 0.66)


def _print(ui: Frame, text: str, face: FRect, colour: str, share: float) -> None:
    """A tile's print keeps its size, whatever the size of text."""
    size = face.w * share / ui.look.text_scale
    ui.text(text, face.inflate(face.w, face.h), size, colour, Face.BOLD, "centre")


def cells_of(board: FRect) -> list[FRect]:
    """Row by row. The rectangles are shared between frames: do not change them."""
    return _cells(board.x, board.y, board.w)


@lru_cache(maxsize=8)
def _cells(x: float, y: float, side: float) -> list[FRect]:
    return grid(inset(FRect(x, y, side, side), side * 0.011), SIDE, SIDE, side * 0.012)


@lru_cache(maxsize=8)
def _corners(x: float, y: float, side: float, scale: float, tile: Size) -> list[tuple[int, int]]:
    """In pixels, where `Frame.place` would put each tile."""
    return [
        (round(cell.centerx * scale - tile[0] / 2), round(cell.centery * scale - tile[1] / 2))
        for cell in _cells(x, y, side)
    ]


def finishing_cells(hand: Hand) -> set[int]:
    """Those that would finish a line, and can still be called."""
    gaps = ([cell for cell in line if hand.numbers[cell] not in hand.flipped] for line in LINES)
    return {gap[0] for gap in gaps if len(gap) == 1 and hand.numbers[gap[0]] not in hand.missed}


@lru_cache(maxsize=32)
def tiles_of(hand: Hand, seat: int, mascot: str, lines: tuple[Line, ...]) -> tuple[Tile, ...]:
    """`lines` are those that have turned gold."""
    gold = {cell for line in lines for cell in line}
    finishers = finishing_cells(hand)

    def tile(cell: int, number: int) -> Tile:
        if number in hand.flipped:
            return Tile("gold" if cell in gold else "flipped", 0, seat, mascot)
        if hand.place:
            return Tile("frozen", number)
        if number in hand.missed:
            return Tile("missed", number)
        return Tile("finisher" if cell in finishers else "open", number)

    return tuple(tile(cell, number) for cell, number in enumerate(hand.numbers))


@cached_drawing
def draw_board(
    ui: Frame, board: FRect, tiles: tuple[Tile, ...], lines: tuple[Line, ...] = (), lifted: int = -1
) -> None:
    """Every tile but the one at `lifted`."""
    cells = cells_of(board)
    ui.box(board, WELL, board.w * 0.036)
    for line in lines:
        for one, other in pairwise(line):
            joint = centred(between(cells[one].center, cells[other].center, 0.5), board.w * 0.06)
            ui.box(joint, GOLD, joint.w / 2)
    find, size = ui.cache.find, ui.size_px(cells[0])
    # All four boards change in the same frame, so the usual case is kept short.
    corners = _corners(board.x, board.y, board.w, ui.scale, size)
    ui.blits += [
        (find((tile, size)) or tile_surface(ui, cells[index], tile), x, y, ui.clip, 255)
        for index, (tile, (x, y)) in enumerate(zip(tiles, corners, strict=True))
        if index != lifted
    ]
    for index, (cell, tile) in enumerate(zip(cells, tiles, strict=True)):
        if tile.kind == "finisher" and index != lifted:
            corner = cell.right - cell.w * 0.08, cell.y + cell.w * 0.06
            draw_art(ui, "six_bombs/star", centred(corner, cell.w * 0.42))


def lines_of(hand: Hand) -> tuple[Line, ...]:
    return tuple(finished_lines(hand.numbers, hand.flipped))
