"""The row of teams under a card that they all answer: who speaks, and who was right."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.i18n import _
from game.play.quiz.actions import Mark
from game.play.quiz.session import AnyQuiz
from game.scenes.table.cast import Cast, Mood
from game.ui.frame import Frame
from game.ui.hotspot import Hotspot, Touch
from game.ui.layout import centred, columns, cut_left, cut_top, inset, row_of
from game.ui.text.engine import Face
from game.ui.theme import AMBER, CORAL, CREAM, INK, MINT
from game.ui.widgets.button import button, raised_face
from game.ui.widgets.icons import icon

HEIGHT, WIDEST, GAP = 164, 330, 8
MOODS: dict[bool | None, Mood] = {None: "idle", True: "cheer", False: "sad"}
FILLS = {None: CREAM, True: MINT, False: CORAL}


def teams_shown(session: AnyQuiz) -> Sequence[int]:
    asked = session.asked[-1]
    return range(len(asked.speakers)) if asked.of_everyone else session.markable


def draw_teams(
    ui: Frame,
    row: FRect,
    session: AnyQuiz,
    cast: Cast,
    dispatch: Callable[[Mark], None],
    next_up: int | None,
) -> None:
    """Its hotspots are `mark:SEAT:right` and `mark:SEAT:wrong`. `next_up`: for the remote."""
    asked, seats, markable = session.asked[-1], teams_shown(session), session.markable
    width, characters = min(WIDEST, (row.w + GAP) / len(seats) - GAP), cast.of(session.seats)
    for seat, place in zip(seats, row_of(row.center, len(seats), width, row.h, GAP), strict=True):
        right = seat in asked.also_right if seat in asked.marked else None
        touch, mark = Touch(), [partial(dispatch, Mark((seat,), to)) for to in (False, True)]
        ui.caption(place, session.names[seat])
        if right is not None and seat in markable:
            other = f"mark:{seat}:{'wrong' if right else 'right'}"
            touch = ui.spot(Hotspot(other, place, mark[not right], radius=20))
            ui.describe(_("Change to wrong") if right else _("Change to right"))
        if seat == next_up:
            ui.box(place.inflate(16, 16), AMBER, 27)
        top, below = cut_top(inset(raised_face(ui, place, FILLS[right], 20, touch), 7, 5), 64, 4)
        figure, words = cut_left(top, min(64, top.w * 0.3), 4)
        cast.draw(ui, characters[seat], seat, centred(figure.center, figure.w), MOODS[right])
        ui.text(session.names[seat], words, 34, INK, Face.BOLD, "centre")
        if right is not None:
            disc = centred(below.center, below.h)
            ui.box(disc, INK, disc.h / 2)
            icon(ui, "tick" if right else "close", inset(disc, 12), FILLS[right])
        elif seat in markable:
            yes, no = columns(inset(below, 1), 2, 6)
            button(ui, f"mark:{seat}:right", yes, "", mark[True], "good", "tick", 42)
            ui.describe(_("Right"))
            button(ui, f"mark:{seat}:wrong", no, "", mark[False], "danger", "close", 42)
            ui.describe(_("Wrong"))
        elif speaker := asked.speakers[seat]:
            ui.box(below, INK, 14)
            ui.text(speaker, inset(below, 4, 0), 34, AMBER, Face.BOLD, "centre")
        else:
            ui.text("?", below, 64, INK, Face.TITLE, "centre")
        key = centred((place.x + 18, place.y + 2), 34)
        ui.box(key, INK, 17, CREAM, 2)
        ui.text(str(seat + 1), key, 22 / ui.look.text_scale, CREAM, Face.BOLD, "centre")
