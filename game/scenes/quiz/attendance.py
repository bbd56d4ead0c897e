"""A class's teams at set-up, where a click marks a pupil as absent."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.i18n import _, ngettext
from game.play.classes.school_class import Pupil, SchoolClass
from game.play.seat import Seat
from game.scenes.classes.editor import ClassEditor
from game.scenes.classes.names_sheet import pupil_count
from game.scenes.classes.report import open_class_report
from game.scenes.classes.team_columns import TeamSet, draw_team_columns, named_teams
from game.scenes.context import Context
from game.scenes.table.cast import Cast
from game.ui.frame import Frame
from game.ui.hotspot import Hotspot
from game.ui.layout import cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.text.engine import Face
from game.ui.theme import CREAM, INK, lit
from game.ui.widgets.button import button
from game.ui.widgets.scroll import ScrollArea
from game.ui.widgets.slab import slab


class Attendance:
    """Absences last for one game, and move nobody else."""

    def __init__(self, app: Context, teams: TeamSet) -> None:
        self._app, self._teams, self._cast = app, teams, teams.cast
        self._scroll = ScrollArea("pupils")
        self._absent: set[str] = set()

    def seats(self, group: SchoolClass) -> list[Seat]:
        """Without any team of which nobody is present."""
        group = self._teams.of(group)
        teams = zip(named_teams(group, self._cast), group.seats(self._absent), strict=True)
        return [replace(team, members=here.members) for team, here in teams if here.members]

    def draw(self, ui: Frame, rect: FRect, group: SchoolClass) -> None:
        ui.panel(rect)
        heading, body = cut_top(inset(rect, 22, 14), 56, 10)
        report, heading = cut_right(heading, 200, 10)
        edit, heading = cut_right(heading, 200, 10)
        absent = sum(pupil.key in self._absent for pupil in group.enrolled)
        away = ngettext("{count} absent", "{count} absent", absent).format(count=absent)
        count = away if absent else pupil_count(len(group.enrolled))
        ui.text(count, inset(heading, 6, 0), 32, face=Face.BOLD)
        editor, push = partial(ClassEditor, self._app, group, self._teams), self._app.stage.push
        button(ui, "edit class", edit, _("Teams"), lambda: push(editor()), "quiet", "pencil", 24)
        show = partial(open_class_report, self._app, group)
        button(ui, "class report", report, _("Report"), show, "quiet", "list", 24)
        advice, body = cut_bottom(body, 34, 6)
        group = self._teams.of(group)
        draw_heading = partial(_draw_team, cast=self._cast, teams=named_teams(group, self._cast))
        draw_team_columns(ui, body, group, self._scroll, 48, draw_heading, self._draw_pupil)
        ui.text(_("Click anyone who is absent today."), advice, 24, ui.theme.muted, align="centre")

    def _draw_pupil(self, ui: Frame, rect: FRect, pupil: Pupil) -> None:
        toggle = partial(self._absent.symmetric_difference_update, {pupil.key})
        touch = ui.spot(Hotspot(f"absent:{pupil.name}", rect, toggle))
        if not rect.colliderect(ui.rect):
            return
        if pupil.key in self._absent:
            ui.box(rect, ui.theme.well, 12, ui.theme.accent if touch.hover else ui.theme.danger)
            name, mark = cut_top(inset(rect, 6, 0), rect.h / 2 + 2)
            ui.text(pupil.name, name, 22, ui.theme.muted, align="centre", max_lines=1)
            mark = mark.move(0, -3).inflate(0, 6)
            ui.text(_("absent"), mark, 22, ui.theme.danger, Face.BOLD, "centre", max_lines=1)
        else:
            fill = lit(CREAM, 0.4) if touch.hover else CREAM
            face = inset(slab(ui, rect, fill, 12, 2 if touch.pressed else 4, 0), 6, -6)
            ui.text(pupil.name, face.move(0, 2), 24, INK, Face.BOLD, "centre", max_lines=2)


def _draw_team(ui: Frame, rect: FRect, team: int, cast: Cast, teams: Sequence[Seat]) -> None:
    if rect.w > 4 * rect.h:  # or else the name needs all the room
        figure, rect = cut_left(rect, rect.h, 4)
        cast.draw(ui, teams[team].character, team, figure, "idle")
    ui.text(teams[team].name, rect, 26, face=Face.BOLD, align="centre", max_lines=1)
