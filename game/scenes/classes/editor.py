"""A class's teams and pupils. Every change is saved at once."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect
from pygame.event import Event

from game.i18n import _, sort_key
from game.play.classes import edits
from game.play.classes.school_class import (
    FEWEST_TEAMS,
    LEFT,
    LONGEST_PUPIL_NAME,
    Pupil,
    SchoolClass,
)
from game.play.seat import LONGEST_NAME, name_apart
from game.scenes.classes.erase_dialogs import ask_to_erase_class, ask_to_erase_pupil
from game.scenes.classes.names_sheet import NamesSheet, pupil_count
from game.scenes.classes.team_columns import TeamSet, draw_team_columns, named_teams, team_count
from game.scenes.context import AppScene, Context
from game.scenes.table.character_chooser import CharacterChooser, character_button
from game.storage.classes.store import Edit
from game.ui.frame import Frame
from game.ui.hotspot import Hotspot
from game.ui.input.pointer import DRAG_THRESHOLD
from game.ui.layout import Point, centred, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.text.engine import Face
from game.ui.theme import AMBER, CREAM, INK, SOFT_INK, lit
from game.ui.widgets.button import button
from game.ui.widgets.choices import segments
from game.ui.widgets.dialogs import Menu, Option, Prompt
from game.ui.widgets.icons import icon
from game.ui.widgets.page import page
from game.ui.widgets.scroll import ScrollArea
from game.ui.widgets.slab import slab

SIDEWAYS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}


class ClassEditor(AppScene):
    def __init__(self, app: Context, group: SchoolClass, teams: TeamSet) -> None:
        super().__init__(app)
        self._last_seen, self._teams, self._cast = group, teams, teams.cast
        self._scroll = ScrollArea("pupils")
        self._columns: list[FRect] = []
        self._pressed_at: Point = (0, 0)
        self._dragged: tuple[Pupil, FRect] | None = None
        self._before_deal: tuple[SchoolClass, SchoolClass] | None = None  # and after it

    @property
    def _group(self) -> SchoolClass:
        self._last_seen = self.app.classes.get(self._last_seen.key) or self._last_seen
        return self._teams.of(self._last_seen)

    def update(self, seconds: float) -> bool:
        if not self.app.classes.get(self._last_seen.key):  # erased, here or in another window
            self.close()
        return False

    def on_drop(self, path: Path) -> bool:
        return self._add_pupils().on_drop(path)

    def draw(self, ui: Frame) -> None:
        group = self._group
        heading, body = page(ui, _("Teams"), self.close)
        more, heading = cut_right(inset(heading, 0, 4), 84, 20)
        button(ui, "more", more, "", self._open_menu, icon="menu")
        count, heading = cut_right(heading, 260, 16)
        ui.text(group.title, heading, 46, face=Face.BOLD, max_lines=1)
        ui.text(pupil_count(len(group.enrolled)), count, 30, ui.theme.muted, align="right")
        tools, body = cut_top(body, 68, 20)
        footer, body = cut_bottom(body, 80, 20)
        self._draw_tools(ui, tools)
        self._columns = draw_team_columns(
            ui, body, group, self._scroll, 100, self._draw_heading, self._draw_pupil
        )
        done, advice = cut_right(footer, 300, 24)
        words = _("Drag a pupil to another team, or click one to rename, keep apart or remove.")
        ui.text(words, advice, 27, ui.theme.muted)
        button(ui, "done", done, _("Done"), self.close, "primary", size=32)
        if self._dragged:
            self._draw_dragged(ui, *self._dragged)

    def _draw_tools(self, ui: Frame, rect: FRect) -> None:
        count = len(self._group.teams)
        add, rect = cut_right(rect, 320, 16)
        teams, rect = cut_left(rect, 500, 16)
        shuffle, rect = cut_left(rect, 260, 16)
        offered = range(FEWEST_TEAMS, self._teams.most + 1)
        counts = {n: team_count(n) if len(offered) < 4 else str(n) for n in offered}
        segments(ui, "teams", teams, counts, count, self._set_team_count)
        button(ui, "shuffle", shuffle, _("Shuffle"), partial(self._deal, count), size=26)
        if self._before_deal and self._before_deal[1] == self._group:
            undo = partial(self._undo_deal, self._before_deal[0])
            place = cut_left(rect, min(rect.w, 260))[0]
            button(ui, "undo", place, _("Undo"), undo, "quiet", "undo", 26)
        button(ui, "add", add, _("Add pupils"), self._add_pupils, icon="plus", size=26)

    def _draw_heading(self, ui: Frame, rect: FRect, team: int) -> None:
        seats = named_teams(self._group, self._cast)
        figure, rect = cut_left(rect, rect.h, 8)
        mascot, choose = seats[team].character, partial(self._choose_mascot, team)
        character_button(ui, f"character:{team}", figure, self._cast, mascot, team, choose)
        touch = ui.spot(Hotspot(f"team:{team}", rect, partial(self._ask_for_team_name, team)))
        if touch.hover:
            ui.box(rect, ui.theme.raised, 16)
        name, count = cut_top(inset(rect, 8, 2), rect.h * 0.54)
        ui.text(seats[team].name, name, 32, face=Face.BOLD, max_lines=1)
        ui.text(pupil_count(len(self._group.members(team))), count, 24, ui.theme.muted, max_lines=1)

    def _draw_pupil(self, ui: Frame, rect: FRect, pupil: Pupil) -> None:
        def press(point: Point, _clicks: int) -> None:
            self._pressed_at = point

        def drag(point: Point) -> None:
            if not self._dragged and math.dist(point, self._pressed_at) > DRAG_THRESHOLD:
                self._dragged = pupil, rect
                self.stage.play_sound("lift")

        def release(point: Point | None) -> None:
            dragged, self._dragged = self._dragged, None
            if point and not dragged:
                self._open_pupil(pupil)
            elif point and (team := self._team_at(point)) is not None:
                self._move(pupil, team)

        def on_key(event: Event) -> bool:
            if event.key not in SIDEWAYS or not event.mod & pygame.KMOD_SHIFT:
                return False
            self._move(pupil, (pupil.team + SIDEWAYS[event.key]) % len(self._columns))
            return True

        name, menu = f"pupil:{pupil.name}", partial(self._open_pupil, pupil)
        touch = ui.spot(Hotspot(name, rect, menu, press, drag, release, on_key=on_key))
        if self._dragged and self._dragged[0] == pupil:
            ui.box(rect, None, 14, ui.theme.line)
        elif rect.colliderect(ui.rect):
            pointed_at = touch.hover and not self._dragged
            self._draw_tag(ui, rect, pupil, lit(AMBER, 0.3) if pointed_at else CREAM, 0)

    def _draw_tag(self, ui: Frame, rect: FRect, pupil: Pupil, fill: str, shadow: float) -> None:
        room = inset(slab(ui, rect, fill, 14, 5, shadow), 14, 0)
        if self._group.kept_from(pupil.key):
            mark, room = cut_right(room, 28, 4)
            icon(ui, "flag", centred(mark.center, 26), SOFT_INK)
        ui.text(pupil.name, room, 27, INK, Face.BOLD, max_lines=1)

    def _draw_dragged(self, ui: Frame, pupil: Pupil, home: FRect) -> None:
        ui.follows_pointer = True
        if (team := self._team_at(ui.pointer)) is not None:
            allowed = team in edits.open_teams(self._group, pupil.key)
            ui.box(self._columns[team], None, 20, AMBER if allowed else ui.theme.danger, 7)
        shift = ui.pointer[0] - self._pressed_at[0], ui.pointer[1] - self._pressed_at[1]
        self._draw_tag(ui, home.move(shift), pupil, lit(AMBER, 0.3), 18)

    def _team_at(self, point: Point) -> int | None:
        areas = enumerate(column.inflate(10, 40) for column in self._columns)
        return next((team for team, area in areas if area.collidepoint(point)), None)

    def _change(self, edit: Edit) -> bool:
        return self._teams.change(self.app, self._group, edit)

    def _move(self, pupil: Pupil, team: int) -> None:
        if self._change(partial(edits.move, key=pupil.key, team=team)):
            self.stage.play_sound("snap")
        elif others := [o for o in self._group.kept_from(pupil.key) if o.team == team]:
            message = _("{name} and {other} will never share a team.")
            self.stage.notices.say(message.format(name=pupil.name, other=others[0].name))
            self.stage.play_sound("spring")

    def _open_pupil(self, pupil: Pupil) -> None:
        group, move = self._group, partial(self._move, pupil)
        change = partial(self.app.classes.change, group.key)

        def rename(name: str) -> None:
            change(partial(edits.rename, key=pupil.key, name=name))

        if pupil.team == LEFT:
            back = partial(change, partial(edits.enrol, pupils=[pupil]))
            options = [Option(_("Put back in the class"), back)]
        else:
            prompt = Prompt(self.stage, _("Rename"), pupil.name, rename, LONGEST_PUPIL_NAME)
            options = [
                Option(_("Move to {team}").format(team=seat.name), partial(move, team))
                for team, seat in enumerate(named_teams(group, self._cast))
                if team != pupil.team
            ]
            options += [
                Option(_("Rename"), partial(self.stage.push, prompt)),
                Option(_("Keep apart from…"), partial(self._keep_apart, pupil)),
                Option(_("Remove from the class"), partial(move, LEFT)),
            ]
        erase = partial(ask_to_erase_pupil, self.app, group, pupil)
        options.append(Option(_("Erase for good"), erase, "danger"))
        self.stage.push(Menu(self.stage, pupil.name, options))

    def _keep_apart(self, pupil: Pupil) -> None:
        app, group = self.app, self._group
        kept = group.kept_from(pupil.key)

        def choose(other: Pupil) -> None:
            edit = edits.allow_together if other in kept else edits.keep_apart
            if not app.classes.change(group.key, partial(edit, key=pupil.key, other=other.key)):
                message = _("There are too few teams to keep them all apart.")
            elif other in kept:
                message = _("{name} and {other} may share a team again.")
            else:
                message = _("{name} and {other} will never share a team.")
            app.stage.notices.say(message.format(name=pupil.name, other=other.name))

        others = [other for other in group.enrolled if other != pupil]
        others.sort(key=lambda other: (other not in kept, sort_key(other.name)))
        options = [Option(one.name, partial(choose, one), chosen=one in kept) for one in others]
        title = _("Keep {name} apart from").format(name=pupil.name)
        self.stage.push(Menu(self.stage, title, options))

    def _set_team_count(self, count: int) -> None:
        if count != len(self._group.teams):
            self._deal(count)

    def _deal(self, count: int) -> None:
        before = self._group
        if self._change(partial(edits.deal, count=count, seed=self.app.new_seed())):
            self._before_deal = before, self._group
        elif count != len(before.teams):
            self.stage.notices.say(_("There are too few teams to keep them all apart."))

    def _undo_deal(self, before: SchoolClass) -> None:
        def restore(group: SchoolClass) -> SchoolClass:
            last = len(before.teams) - 1
            teams = {pupil.key: min(pupil.team, last) for pupil in (*group.pupils, *before.pupils)}
            return replace(edits.placed(group, teams), teams=before.teams)

        self._change(restore)

    def _choose_mascot(self, team: int) -> None:
        def choose(character: str) -> None:
            swap = partial(self._cast.swap, seats[team].character, character)
            self._change(lambda group: replace(group, teams=swap(group.teams)))

        seats = named_teams(self._group, self._cast)
        self.stage.push(CharacterChooser(self.stage, self._cast, seats, team, choose))

    def _ask_for_team_name(self, team: int) -> None:
        def rename(name: str, group: SchoolClass) -> SchoolClass:
            name = name_apart(name, others)
            teams = (replace(s, name=name) if n == team else s for n, s in enumerate(group.teams))
            return replace(group, teams=tuple(teams))

        others = [seat.name for seat in named_teams(self._group, self._cast)]
        self._ask_for_name(others.pop(team), rename)

    def _ask_for_name(self, old: str, rename: Callable[[str, SchoolClass], SchoolClass]) -> None:
        def accept(name: str) -> None:
            if name != old:
                self._change(partial(rename, name))

        self.stage.push(Prompt(self.stage, _("Rename"), old, accept, LONGEST_NAME))

    def _add_pupils(self) -> NamesSheet:
        self.stage.push(sheet := NamesSheet(self.app, self._group, lambda _key: None))
        return sheet

    def _open_menu(self) -> None:
        group = self._group
        taken = {other.title for other in self.app.classes.all() if other.key != group.key}

        def rename(name: str, found: SchoolClass) -> SchoolClass:
            return replace(found, name=name_apart(name, taken))

        left = [
            Option(pupil.name, partial(self._open_pupil, pupil), detail=_("No longer in the class"))
            for pupil in group.members(LEFT)
        ]
        erase = partial(ask_to_erase_class, self.app, group, self.close)
        options = [
            Option(_("Rename"), partial(self._ask_for_name, group.title, rename)),
            Option(_("Erase the class"), erase, "danger"),
            *left,
        ]
        self.stage.push(Menu(self.stage, group.title, options))
