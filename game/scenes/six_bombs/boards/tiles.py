"""One tile of a board: how each kind looks, and how it flips."""

import math
from functools import partial
from typing import Literal, NamedTuple

from pygame import FRect, Surface

from game.scenes.six_bombs.boards.bombs import draw_bomb
from game.scenes.six_bombs.cast import draw_head
from game.ui.effects.sprites import draw_art, draw_surface
from game.ui.frame import Frame
from game.ui.layout import centred
from game.ui.motion import ease_in_out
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
        face = slab(
            ui, FRect(0, sunk, side, side - sunk), RAISED[tile.kind], radius, depth - sunk, 0
        )
        if tile.kind == "finisher":
            ui.box(rect, None, radius, mix(AMBER, CORAL, 0.25), side * 0.08)
        _print(ui, str(tile.number), face, INK, 0.58 if tile.kind == "finisher" else 0.66)


def _print(ui: Frame, text: str, face: FRect, colour: str, share: float) -> None:
    """A tile's print keeps its size, whatever the size of text."""
    size = face.w * share / ui.look.text_scale
    ui.text(text, face.inflate(face.w, face.h), size, colour, Face.BOLD, "centre")
