"""Every question of a game with its verdicts, which a click corrects. It names no pupil."""

import time
from functools import partial
from typing import TypeVar

from pygame import FRect

from game.i18n import _
from game.play.classes.progress import Progress
from game.play.classes.school_class import SchoolClass
from game.play.quiz.actions import AmendReport
from game.play.quiz.question import Asked
from game.play.quiz.session import AnyQuiz
from game.scenes.classes.exporting import offer_export
from game.scenes.classes.report import open_class_report
from game.scenes.context import AppScene
from game.scenes.quiz.pile_list import draw_pile_mark
from game.scenes.table.offers import Offer, draw_offers
from game.scenes.table.props import draw_token
from game.scenes.table.session_scene import AnyScene
from game.ui.frame import Frame
from game.ui.hotspot import Hotspot
from game.ui.layout import centred, columns, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.text.engine import Face
from game.ui.theme import CORAL, INK, MINT
from game.ui.widgets.button import raised_face
from game.ui.widgets.icons import icon
from game.ui.widgets.page import page, section
from game.ui.widgets.scroll import BAR_ROOM, ScrollArea

Quiz = TypeVar("Quiz", bound=AnyQuiz)
VERDICT_WIDTH, TICK_WIDTH, BOMB_WIDTH, GAP = 124, 64, 48, 10


class GameReport(AppScene):
    """A page of a paused game, or a panel of the results. Hotspots: `verdict:QUESTION:SEAT`."""

    def __init__(self, scene: AnyScene) -> None:
        super().__init__(scene.app)
        self._dispatch, self._cast = scene.dispatch, scene.cast
        self._session: AnyQuiz = scene.session
        self._scroll = ScrollArea("questions")

    def offers(self) -> list[Offer]:
        offers = [Offer("export", _("Export"), self._export if self._judged() else None)]
        if group := self.app.classes.get(self._session.class_key):
            show = partial(open_class_report, self.app, group)
            offers.append(Offer("class report", _("Class report"), show))
        return offers

    def draw(self, ui: Frame) -> None:
        footer, body = cut_bottom(page(ui, _("Report"), self.close)[1], 80, 20)
        self.draw_panel(ui, body)
        draw_offers(ui, footer, self.offers())

    def draw_panel(self, ui: Frame, rect: FRect) -> None:
        judged = self._judged()
        right = sum(not self._session.is_missed(asked) for asked in judged.values())
        title = _("Questions: {right} of {asked} right")
        if self._session.asks_everyone:
            title = _("Cards that went well: {right} of {asked}")
        room = section(ui, rect, title.format(right=right, asked=len(judged)))
        if not judged:
            ui.text(_("No question was answered."), room, 30, ui.theme.muted, align="centre")
            return
        advice, room = cut_bottom(room, 36, 8)
        ui.text(_("Click a verdict to correct it."), advice, 24, ui.theme.muted)
        heights = [self._heights(ui, asked, room.w - BAR_ROOM) for asked in judged.values()]
        with self._scroll.showing(ui, room, sum(sum(parts) + 28 for parts in heights)) as rest:
            for (index, asked), parts in zip(judged.items(), heights, strict=True):
                row, rest = cut_top(rest, sum(parts) + 20, 8)
                if row.colliderect(room.inflate(0, 60)):
                    self._draw_row(ui, row, index, asked, parts)

    def _judged(self) -> dict[int, Asked]:
        return {index: asked for index, asked in enumerate(self._session.asked) if asked.judged}

    def _others(self, asked: Asked) -> list[int]:
        """The teams that can be marked."""
        session = self._session
        wrote = session.everyone_answers or (asked.marked | asked.right_seats) - {asked.seat}
        return [seat for seat in range(len(session.seats)) if wrote and seat != asked.seat]

    def _texts(self, asked: Asked) -> tuple[str, str]:
        topic = self._session.topic_of(asked)
        answer = _("Answer: {answer}").format(answer=topic.answer)
        if asked.of_everyone:
            return topic.question, answer
        return topic.question, f"{self._session.names[asked.seat]} · {answer}"

    def _heights(self, ui: Frame, asked: Asked, width: float) -> tuple[float, ...]:
        """Of the question, the answer and the line of teams."""
        width -= 28 + BOMB_WIDTH + GAP + (VERDICT_WIDTH + GAP) * (not asked.of_everyone)
        question, answer = self._texts(asked)
        return (
            ui.measure(question, 27, Face.BOLD, width)[1],
            ui.measure(answer, 25, width=width)[1],
            (TICK_WIDTH + GAP) * bool(self._others(asked)),
        )

    def _draw_row(
        self, ui: Frame, row: FRect, index: int, asked: Asked, parts: tuple[float, ...]
    ) -> None:
        ui.box(row, ui.theme.well, 16)
        teams, room = cut_bottom(inset(row, 14, 10), parts[2])
        bomb, room = cut_left(room, BOMB_WIDTH, GAP)
        draw_pile_mark(ui, asked.colour, centred(bomb.center, BOMB_WIDTH + 12))
        if not asked.of_everyone:
            place, room = cut_right(room, VERDICT_WIDTH, GAP)
            self._draw_verdict(ui, centred(place.center, place.w, 66), index, asked)
        others = self._others(asked)
        teams = cut_right(teams, min(teams.w, len(others) * (TICK_WIDTH + GAP)))[0].move(0, 4)
        for seat, place in zip(others, columns(teams, len(others), 6), strict=True):
            self._draw_tick(ui, centred(place.center, place.w, TICK_WIDTH), index, asked, seat)
        (question, answer), (above, below) = self._texts(asked), cut_top(room, parts[0])
        ui.text(question, above, 27, face=Face.BOLD)
        ui.text(answer, below, 25, ui.theme.muted, valign="top")

    def _hotspot(self, rect: FRect, index: int, seat: int) -> Hotspot:
        amend = partial(self._dispatch, AmendReport(index, seat))
        session, asked = self._session, self._session.asked[index]
        verdict = _("Right") if seat in asked.right_seats else _("Wrong")
        label = f"{session.topic_of(asked).question}, {session.names[seat]}, {verdict}"
        return Hotspot(f"verdict:{index}:{seat}", rect, amend, label=label)

    def _draw_verdict(self, ui: Frame, rect: FRect, index: int, asked: Asked) -> None:
        touch, right = ui.spot(self._hotspot(rect, index, asked.seat)), asked.reported_right
        face = raised_face(ui, rect, MINT if right else CORAL, 20, touch)
        figure = centred((face.x + 34, face.centery), 50)
        self._cast.draw_seat(ui, self._session.seats, asked.seat, figure)
        icon(ui, "tick" if right else "close", centred((face.right - 32, face.centery), 38), INK)

    def _draw_tick(self, ui: Frame, rect: FRect, index: int, asked: Asked, seat: int) -> None:
        touch, right = ui.spot(self._hotspot(rect, index, seat)), seat in asked.right_seats
        edge = ui.theme.good if right else ui.theme.line
        ui.box(rect, ui.theme.raised if touch.hover else None, 16, edge)
        self._cast.draw_seat(ui, self._session.seats, seat, centred(rect.center, 50))
        if not right:
            ui.box(inset(rect, 3), ui.theme.well, 14, alpha=0.55)
        if right or seat in self._session.wrong_seats(asked):
            mark = centred((rect.right - 12, rect.y + 10), 30)
            draw_token(ui, mark, "tick" if right else "close", 5, MINT if right else CORAL, INK)

    def _export(self) -> None:
        session = self._session
        group = self.app.classes.get(session.class_key) or SchoolClass("", "")
        date = time.strftime("%Y-%m-%d", time.localtime(session.started))
        game = self.app.router.title(session.game)
        name = _("{game} results {date}").format(game=game, date=date)
        offer_export(self.app, name, Progress(group, [session.lesson_record()]))
