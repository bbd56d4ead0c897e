"""The agents. A figure is a body, a face and a pair of pupils, baked apart and laid together."""

from typing import Literal

from pygame import FRect

from game.i18n import N_, _
from game.scenes.table.cast import Cast
from game.ui.effects.sprites import draw_art
from game.ui.frame import Frame
from game.ui.layout import Point, centred

SUITS = {
    "ace": "#3db8f5", "dot": "#ff7fb0", "moss": "#74d355", "prof": "#ad85ff",
    "sparks": "#ffcb3d", "bolt": "#3fd9c4", "kit": "#ff9147", "nana": "#dfe5ef",
}  # fmt: skip
AGENTS = tuple(SUITS)
# Translators: default players' names, from the radio alphabet.
CALL_SIGNS = (
    N_("Alpha"),
    N_("Bravo"),
    N_("Charlie"),
    N_("Delta"),
    N_("Echo"),
    N_("Foxtrot"),
    N_("Golf"),
    N_("Hotel"),
)

Mood = Literal[
    "calm", "blink", "worried", "wince", "smug", "gloat", "happy", "cheer", "sad", "caught", "sooty"
]

# In the 320-unit square in which a figure is drawn.
SIDE = 320
FACE_BOX = (80, 100, 160, 152)
HAT_BOX = (34, -14, 260, 132)
MASK_BOX = (80, 120, 160, 72)
_PUPILS_BOX = (120, 142, 80, 30)
_GAZE = 8
_POSES = {"cheer": "cheer", "gloat": "cheer", "sooty": "sooty"}


def part_of(figure: FRect, box: tuple[int, int, int, int]) -> FRect:
    unit = figure.w / SIDE
    return FRect(figure.x + box[0] * unit, figure.y + box[1] * unit, box[2] * unit, box[3] * unit)


def draw_agent(
    ui: Frame, agent: str, rect: FRect, mood: Mood = "calm", gaze: Point = (0, 0), spy: bool = False
) -> None:
    """`rect` is square. `gaze` is where the eyes turn, from -1 to 1 each way."""
    look = "happy" if mood == "cheer" else mood
    draw_art(ui, f"kill_zone/body-{agent}-{_POSES.get(mood, 'stand')}", rect)
    draw_art(ui, f"kill_zone/face-{agent}-{look}", part_of(rect, FACE_BOX))
    if mood in ("calm", "worried"):
        reach = _GAZE * rect.w / SIDE
        pupils = part_of(rect, _PUPILS_BOX).move(gaze[0] * reach, gaze[1] * reach)
        draw_art(ui, "kill_zone/pupils", pupils)
    if spy:
        draw_art(ui, "kill_zone/mask", part_of(rect, MASK_BOX))
        draw_art(ui, "kill_zone/hat", part_of(rect, HAT_BOX), angle=6)


def draw_loose(ui: Frame, piece: str, figure: FRect, head: Point, angle: float) -> None:
    """The "hat" or the "mask" in the air, where it would be on a head at `head`."""
    rect = part_of(centred(head, figure.w), HAT_BOX if piece == "hat" else MASK_BOX)
    draw_art(ui, f"kill_zone/{piece}", rect, angle=6 * round(angle / 6))


def draw_head(ui: Frame, agent: str, centre: Point, side: float, angle: float = 0) -> None:
    """The agent as a token, up to 96 units wide."""
    draw_art(ui, f"kill_zone/head-{agent}", centred(centre, side), angle=angle)


def _draw_character(ui: Frame, character: str, _seat: int, rect: FRect, mood: str) -> None:
    moods: dict[str, Mood] = {"cheer": "cheer", "sad": "sad"}
    draw_agent(ui, character, rect, moods.get(mood, "calm"))


CAST = Cast(AGENTS, _draw_character)
TEAMS = Cast(AGENTS, _draw_character, lambda agent: _(CALL_SIGNS[AGENTS.index(agent)]))
