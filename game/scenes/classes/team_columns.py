"""A class's teams side by side, each with its pupils below it."""

from collections.abc import Callable
from functools import partial
from math import ceil

from pygame import FRect

from game.i18n import ngettext, sort_key
from game.play.classes import edits
from game.play.classes.school_class import MOST_QUIZ_TEAMS, MOST_TEAMS, Pupil, SchoolClass
from game.play.seat import Seat, name_apart
from game.scenes.context import Context
from game.scenes.table.cast import Cast
from game.storage.classes.store import Edit
from game.ui.frame import Frame
from game.ui.layout import cut_top, grid, inset
from game.ui.motion import clamp
from game.ui.theme import mix, seat_colour
from game.ui.widgets.scroll import ScrollArea

NARROWEST_PITCH, WIDEST_PITCH, GAP = 57, 80, 10
MOST_ACROSS = 4


class TeamSet:
    """Which of a class's two sets of teams a game plays with, and its characters for them."""

    def __init__(self, cast: Cast, quiz: bool = False) -> None:
        self.cast, self._quiz = cast, quiz
        self.most = MOST_QUIZ_TEAMS if quiz else MOST_TEAMS
        self._last: tuple[SchoolClass, SchoolClass] | None = None  # a screen asks in every frame

    def of(self, group: SchoolClass) -> SchoolClass:
        if not (self._last and self._last[0] is group):
            self._last = group, edits.swapped(group) if self._quiz else group
        return self._last[1]

    def change(self, app: Context, group: SchoolClass, edit: Edit) -> bool:
        """False if the edit changes nothing."""
        return app.classes.change(
            group.key, partial(edits.of_quiz_teams, edit) if self._quiz else edit
        )


def team_count(count: int) -> str:
    return ngettext("{count} team", "{count} teams", count).format(count=count)


def named_teams(group: SchoolClass, cast: Cast) -> list[Seat]:
    """Each with its mascot, and called after that unless it has a name of its own."""
    seats: list[Seat] = []
    for team, character in zip(group.teams, cast.of(group.teams), strict=True):
        name = team.name or (cast.name(character) if cast.name else character)
        seats.append(Seat(name_apart(name, [s.name for s in seats]), team.computer, (), character))
    return seats


def draw_team_columns(
    ui: Frame,
    rect: FRect,
    group: SchoolClass,
    scroll: ScrollArea,
    heading_height: float,
    draw_heading: Callable[[Frame, FRect, int], object],
    draw_pupil: Callable[[Frame, FRect, Pupil], object],
) -> list[FRect]:
    """Returns each team's column."""
    teams = [
        sorted(group.members(team), key=lambda pupil: sort_key(pupil.name))
        for team in range(len(group.teams))
    ]
    longest, down = max(1, *map(len, teams)), ceil(len(teams) / MOST_ACROSS)
    besides = heading_height + 6 + GAP
    pitch = clamp(((rect.h + GAP) / down - besides) / longest, NARROWEST_PITCH, WIDEST_PITCH)
    height = max(rect.h, down * (besides + longest * pitch) - GAP - 0.5)
    with scroll.showing(ui, rect, height) as content:
        places = grid(content, ceil(len(teams) / down), down, GAP)[: len(teams)]
        for team, place in enumerate(places):
            colour, (heading, below) = seat_colour(team), cut_top(place, heading_height, 4)
            ui.box(place, mix(ui.theme.well, colour, 0.1), 20, colour, 3)
            draw_heading(ui, inset(heading, 10, 6).move(0, 3), team)
            for row, pupil in enumerate(teams[team]):
                tag = FRect(place.x + 8, below.y + row * pitch, place.w - 16, pitch - 6)
                draw_pupil(ui, tag, pupil)
    return places
