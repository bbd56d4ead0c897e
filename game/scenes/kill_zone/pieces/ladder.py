"""The stretch of the rank ladder that is in play, with each agent on their rung."""

import math

from pygame import FRect

from game.scenes.kill_zone.cast import draw_head
from game.ui.drawing_cache import cached_drawing
from game.ui.frame import Frame
from game.ui.layout import Point, centred, cut_bottom, cut_top, inset
from game.ui.motion import arc, bounce, ease_in_out, lerp
from game.ui.text.emoji import draw_emoji
from game.ui.text.engine import Face
from game.ui.theme import AMBER, CORAL, CREAM, OUTLINE

Levels = tuple[int, ...]
TOKEN = 76
FEWEST_RUNGS, SPARE_RUNGS = 6, 2
CROWD = 5  # from so many players, fewer rungs are shown, to leave room on each
HEAD = 0.74  # the share of a token that its picture fills
LABEL_WIDTH, LABEL_HEIGHT = 36, 28
BOARD, RAIL, RUNG = "#241d33", "#8a6a44", "#c69a5c"


def rungs_in_play(levels: Levels, top_level: int) -> tuple[int, int]:
    """The lowest and the highest to show."""
    fewest, spare = (4, 1) if len(levels) >= CROWD else (FEWEST_RUNGS, SPARE_RUNGS)
    low, high = max(0, min(levels) - spare), min(top_level, max(levels) + spare)
    high = min(top_level, max(high, low + fewest - 1))
    return max(0, min(low, high - fewest + 1)), high


def huddle(count: int, width: float, height: float) -> tuple[int, float]:
    """How many heads stand abreast on a rung, and their size, so that none hides another."""
    sizes = {
        n: min(TOKEN * HEAD, width / n, height / math.ceil(count / n)) for n in range(count, 0, -1)
    }
    across = max(sizes, key=sizes.__getitem__)
    return across, sizes[across]


@cached_drawing
def draw_ladder(
    ui: Frame,
    rect: FRect,
    agents: tuple[str, ...],
    top_level: int,
    levels: Levels,
    before: Levels | None = None,
    share: float = 1,
) -> None:
    """The agents climb, drop or fall off from `before`, as `share` goes from 0 to 1."""
    ui.box(rect, BOARD, 26, OUTLINE, 4)
    goal, room = cut_top(inset(rect, 10, 14), 84)
    ground, room = cut_bottom(room, 62)
    before, eased = before or levels, ease_in_out(share)
    old, new = rungs_in_play(before, top_level), rungs_in_play(levels, top_level)
    low, high = lerp(old[0], new[0], eased), lerp(old[1], new[1], eased)
    pitch = (room.h - 76) / (high - low)
    steps = FRect(room.x + LABEL_WIDTH + 4, room.y, room.w - LABEL_WIDTH - 4, room.h)

    def height(level: float) -> float:
        return room.bottom - 14 - (level - low) * pitch

    _draw_ends(ui, goal, ground, steps, top_level, new)
    every = math.ceil(LABEL_HEIGHT / pitch)
    for level in range(math.ceil(low - 0.1), math.floor(high + 0.1) + 1):
        y = height(level)
        ui.box(FRect(steps.x, y - 4, steps.w, 9), AMBER if level == top_level else RUNG, 4)
        if level % every == 0:
            label = centred((room.x + LABEL_WIDTH / 2, y), LABEL_WIDTH + 8, 36)
            ui.text(str(level), label, 26, CREAM, Face.BOLD, "centre", max_lines=1)

    def place(among: Levels, seat: int) -> tuple[Point, float]:
        rungs = [max(-1, level) for level in among]
        peers = [other for other, rung in enumerate(rungs) if rung == rungs[seat]]
        fallen = among[seat] < 0
        foot = ground.bottom - 6 if fallen else height(among[seat]) - 2
        room_above = ground.h if fallen else min(pitch - 6, foot - goal.bottom + 20)
        across, side = huddle(len(peers), steps.w + 12, room_above)
        line, column = divmod(peers.index(seat), across)
        x = steps.centerx + (column - (min(across, len(peers) - line * across) - 1) / 2) * side
        return (x, foot - side * (line + 0.5)), max(40, 4 * round(side / HEAD / 4))

    for seat in reversed(range(len(agents))):
        (start, _side), (end, side) = place(before, seat), place(levels, seat)
        if levels[seat] < 0:
            x, y = lerp(start[0], end[0], share), lerp(start[1], end[1], bounce(share))
            tumble = math.sin(math.pi * share)
            draw_head(ui, agents[seat], (x - 70 * tumble, y - 90 * tumble), side, 460 * eased)
        else:
            hop = 40 * (levels[seat] > before[seat])
            draw_head(ui, agents[seat], arc(start, end, eased, hop), side)


def _draw_ends(
    ui: Frame, goal: FRect, ground: FRect, steps: FRect, top_level: int, shown: tuple[int, int]
) -> None:
    draw_emoji(ui, "⭐", centred((steps.centerx, goal.y + 28), 54))
    label = centred((goal.x + LABEL_WIDTH / 2 + 2, goal.y + 30), LABEL_WIDTH + 12, 40)
    ui.text(str(top_level), label, 28, AMBER, Face.BOLD, "centre", max_lines=1)
    for x in (steps.x + 6, steps.right - 14):
        ui.box(FRect(x, steps.y + 20, 8, steps.h - 20), RAIL, 4)
        for y, goes_on in ((steps.y - 22, shown[1] < top_level), (steps.bottom + 8, shown[0] > 0)):
            for dot in range(3 * goes_on):
                ui.box(FRect(x, y + 14 * dot, 8, 8), RAIL, 4)
    if not shown[0]:
        ui.box(FRect(ground.x + 6, ground.bottom - 6, ground.w - 12, 6), CORAL, 3)
