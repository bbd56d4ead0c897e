"""What a class knows, over all its lessons. No pupil is named until the teacher asks."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import ceil
from typing import TypeVar

from pygame import FRect

from game.decks.model import RefusedError
from game.i18n import _, format_number, ngettext, sort_key
from game.play.classes.progress import Progress
from game.play.classes.school_class import SchoolClass
from game.play.quiz.actions import OrderPiles, Recount
from game.play.session import AnySession
from game.scenes.classes import charts
from game.scenes.classes.exporting import offer_export
from game.scenes.context import AppScene, Context
from game.scenes.progress_dialog import change_then, work_then
from game.scenes.table.session_scene import SessionScene
from game.storage.classes.missed_deck import missed_deck
from game.ui.frame import Frame
from game.ui.layout import columns, cut_bottom, cut_left, cut_right, cut_top
from game.ui.text.engine import Face
from game.ui.widgets.button import button
from game.ui.widgets.page import page, section
from game.ui.widgets.scroll import ScrollArea

Item = TypeVar("Item")


def read_progress(app: Context, group: SchoolClass) -> Progress:
    """The first call after a backup has been added replays its games: make it on a thread."""
    return Progress(group, app.saves.lessons.of_class(group.key))


def prepare_for_class(app: Context, session: AnySession) -> None:
    """Tells a game that has not begun who has been asked in its class, and which cards."""
    if session.roster and (group := app.classes.get(session.class_key)):
        progress = read_progress(app, group)
        session.play(progress.recount(session.roster))
        session.play(OrderPiles(progress.seen, progress.missed.keys()))


def recount_for_class(app: Context, session: AnySession, scene: AppScene) -> None:
    """Tells a game that is resumed who has been asked in the lessons since it was parked."""
    group = app.classes.get(session.class_key)
    if not (group and session.roster and isinstance(scene, SessionScene)):
        return
    origin, roster = (session.started, session.seed), dict(session.roster)

    def count() -> Recount:
        lessons = app.saves.lessons.of_class(group.key)
        others = [lesson for lesson in lessons if (lesson.started, lesson.seed) != origin]
        return Progress(group, others).recount(roster)

    def tell(recount: Recount) -> None:
        if scene in app.stage.scenes and not recount.times.items() <= session.asked_before.items():
            scene.dispatch(recount)

    app.stage.run(count, tell)


def open_class_report(app: Context, group: SchoolClass) -> None:
    def read(_progress: object) -> ClassReport:
        if app.storage_errors.missing_folder:  # or it would seem to have had no lessons
            raise RefusedError(app.storage_errors.warning)
        return ClassReport(app, read_progress(app, group))

    work_then(app.stage, _("Reading…"), read, app.stage.push)


class ClassReport(AppScene):
    def __init__(self, app: Context, progress: Progress) -> None:
        super().__init__(app)
        self._progress = progress
        self._misses, self._trends = progress.most_missed(), progress.trends()
        self._scrolls = ScrollArea("missed"), ScrollArea("categories")
        self._deck_made = False

    def draw(self, ui: Frame) -> None:
        progress = self._progress
        heading, body = page(ui, _("Report"), self.close)
        ui.text(progress.group.title, heading, 46, face=Face.BOLD, max_lines=1)
        if not progress.lessons:
            words = _("After its first lesson, this shows what the class knows.")
            ui.text(words, body, 34, ui.theme.muted, align="centre")
            return
        figures, body = cut_top(body, 112, 20)
        footer, body = cut_bottom(body, 76, 20)
        self._draw_figures(ui, figures)
        left, right = cut_left(body, body.w * 0.46, 20)
        room = section(ui, left, _("Most missed"))
        if not self._misses:
            ui.text(_("No question has been missed."), room, 30, ui.theme.good, align="centre")
        longest = max((miss.score.asked for miss in self._misses), default=1)
        for miss, place in _cells(ui, room, self._scrolls[0], self._misses, 1, 150):
            charts.draw_miss(ui, place, miss, longest)
        room = section(ui, right, _("Right answers by category, over time"))
        across = 2 if len(self._trends) > 3 else 1
        pitch = max(180, min(300, (room.h + 10) / ceil(len(self._trends) / across)))
        for trend, place in _cells(ui, room, self._scrolls[1], self._trends, across, pitch):
            charts.draw_trend(ui, place, trend)
        self._draw_buttons(ui, footer)

    def _draw_figures(self, ui: Frame, rect: FRect) -> None:
        progress = self._progress
        lessons, asked, missed = len(progress.lessons), progress.total.asked, len(progress.missed)
        figures = (
            # Translators: this and the next three stand beside a large figure.
            (format_number(lessons), ngettext("lesson", "lessons", lessons)),
            (format_number(asked), ngettext("answer", "answers", asked)),
            (charts.percentage(progress.total.share), _("were right")),
            (format_number(missed), ngettext("card comes back", "cards come back", missed)),
        )
        for (figure, label), place in zip(figures, columns(rect, len(figures), 20), strict=True):
            charts.draw_figure(ui, place, figure, label)

    def _draw_buttons(self, ui: Frame, rect: FRect) -> None:
        pupils, rest = cut_left(rect, 440, 16)
        deck, rest = cut_right(rest, 560, 16)
        button(ui, "pupils", pupils, _("Show each pupil"), self._show_pupils, icon="eye")
        export = partial(offer_export, self.app, self._progress.group.title, self._progress)
        button(ui, "export", cut_right(rest, 300)[0], _("Export"), export, icon="export")
        make = self._make_deck if self._progress.missed and not self._deck_made else None
        button(ui, "deck", deck, _("Make a deck of the missed cards"), make, "accent", "plus")

    def _show_pupils(self) -> None:
        self.stage.push(PupilScores(self.app, self._progress))

    def _make_deck(self) -> None:
        app, progress = self.app, self._progress
        wanted = _("Missed by {name}").format(name=progress.group.title)

        def make() -> str:
            deck, media = missed_deck(app.saves, app.library.free_title(wanted), progress.missed)
            return app.library.add(deck, media).title

        def tell(title: str) -> None:
            self._deck_made = True
            self.stage.notices.say(_("“{title}” is now one of your decks.").format(title=title))

        change_then(self.stage, _("Make a deck of the missed cards"), make, tell)


class PupilScores(AppScene):
    """By name, so that it is no ranking."""

    def __init__(self, app: Context, progress: Progress) -> None:
        super().__init__(app)
        self._progress, self._scroll = progress, ScrollArea("pupils")
        self._scores = sorted(progress.by_pupil().items(), key=lambda i: sort_key(i[0]))

    def draw(self, ui: Frame) -> None:
        heading, body = page(ui, _("Report"), self.close)
        name, heading = cut_left(heading, heading.w * 0.4, 16)
        ui.text(self._progress.group.title, name, 46, face=Face.BOLD, max_lines=1)
        warning = _("For the teacher: keep this off the projector.")
        ui.text(warning, heading, 26, ui.theme.muted, align="right")
        room = section(ui, body, _("Each pupil’s answers"))
        longest = max([1, *(score.asked for _name, score in self._scores)])
        pitch = max(58, min(80, (room.h + 10) / ceil(max(1, len(self._scores)) / 2)))
        for (pupil, score), place in _cells(ui, room, self._scroll, self._scores, 2, pitch):
            charts.draw_pupil(ui, place, pupil, score, longest)


def _cells(
    ui: Frame, rect: FRect, scroll: ScrollArea, items: Sequence[Item], across: int, pitch: float
) -> Iterator[tuple[Item, FRect]]:
    """Shows a grid, and yields each item that is in view with its place."""
    down = ceil(len(items) / across)
    with scroll.showing(ui, rect, down * pitch - 10) as content:
        for row in scroll.visible_rows(down, pitch):
            line = FRect(content.x, content.y + row * pitch, content.w, pitch - 10)
            if line.colliderect(rect):
                yield from zip(items[row * across :], columns(line, across, 10), strict=False)
