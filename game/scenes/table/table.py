"""What every table shares: the top bar, animation, and waiting for the computer."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, NamedTuple

import pygame
from pygame import FRect

from game.i18n import _
from game.play.session import CommonAction, Elapse
from game.rules.match import Stop
from game.scenes.context import Context
from game.scenes.table.drag import Drag
from game.scenes.table.log_panel import LogPanel
from game.scenes.table.pause import Pause, PauseRow
from game.scenes.table.rule_book import RuleBook, RulePage
from game.scenes.table.session_scene import GameAction, GameSession, SessionScene
from game.scenes.table.top_bar import BAR_HEIGHT, TIP_HEIGHT, draw_tip, draw_top_bar
from game.ui.effects.sprites import preload
from game.ui.frame import Frame
from game.ui.hotspot import Action, Hotspot
from game.ui.layer import Speech
from game.ui.layout import cut_bottom, cut_top, inset
from game.ui.motion import Timeline
from game.ui.notices import WARNING_HEIGHT

__all__ = ["Automatic", "PauseRow", "Table"]


class Automatic(NamedTuple):
    """What the table does by itself, and after how many seconds."""

    delay: float
    action: Action


class Table(SessionScene[GameSession, GameAction]):
    """A game being played. Every click that changes it goes through `dispatch`."""

    rule_pages: ClassVar[Sequence[RulePage]]
    banner_inset: ClassVar[float] = 0  # room at the left of the sentence, for `draw_over`
    keeps_awake = True

    def __init__(self, app: Context, session: GameSession) -> None:
        super().__init__(app, session)
        self.timeline: Timeline[Any] = Timeline(self.stage.play_sound)  # a game narrows it
        self.drag = Drag(self.stage)
        self._waited = 0.0

    @abstractmethod
    def draw_play(self, ui: Frame, area: FRect) -> None: ...

    @abstractmethod
    def sentence(self) -> str:
        """What happened, and who does what now. A line break marks where it may be broken."""

    @abstractmethod
    def subtitle(self) -> str: ...

    @abstractmethod
    def narration(self) -> list[str]: ...

    @abstractmethod
    def tip(self) -> str:
        """The coach's advice in a guided game."""

    @abstractmethod
    def automatic(self) -> Automatic | None: ...

    @abstractmethod
    def state_in_words(self) -> list[str]:
        """What the table shows, for a player who cannot see it."""

    def spoken(self) -> list[Speech]:
        """Nothing during an animation: the log already has the move that it is leading up to."""
        if self.timeline.busy:
            return []
        lines = [*self.narration(), *[self.tip()] * self.session.guided]
        return [*map(Speech, lines), *self.spoken_pieces(), Speech(self.sentence())]

    def overview(self) -> list[Speech]:
        if self.timeline.busy:
            return [Speech(self.sentence())]
        lines = [self.subtitle(), *self.state_in_words()]
        return [*map(Speech, lines), *self.spoken_pieces(), Speech(self.sentence())]

    def spoken_pieces(self) -> list[Speech]:
        """Words on the table that are in neither the log nor the sentence."""
        return []

    def pause_rows(self) -> Sequence[PauseRow]:
        """The game's own entries in the pause menu."""
        return ()

    def draw_over(self, ui: Frame, banner: FRect) -> None:
        """Drawn above the top bar. `banner` holds the sentence."""

    def animate(self, action: GameAction | CommonAction, events: Sequence[Any]) -> None:
        """Subclasses add the events to the timeline."""
        if not isinstance(action, Elapse):
            self._waited = 0

    def show_results(self) -> None:
        self.app.router.show(self.session)

    def finish_now(self) -> None:
        if not self.session.over:
            self.dispatch(Stop())
        self.show_results()

    def update(self, seconds: float) -> bool:
        return self.drag.update(seconds) | self._play_out(seconds * self.stage.look.speed)

    def _play_out(self, seconds: float) -> bool:
        busy, moving = self.timeline.busy, self.timeline.moving
        self.timeline.advance(seconds)
        if not busy and (automatic := self.automatic()):
            self._waited += seconds
            if self._waited >= automatic.delay and not self.stage.waiting:
                self._hurry()
                return True
        return moving

    def on_back(self) -> None:
        if self.drag.lifted:
            self.drag.spring_back()
        else:
            self._pause()

    def on_hide(self) -> None:
        self.timeline.skip()
        self.drag.use()

    def draw(self, ui: Frame) -> None:
        preload(ui, "common/")  # for the podium
        area = cut_top(ui.rect, BAR_HEIGHT)[1]
        if self.stage.notices.warning:
            area = cut_bottom(area, WARNING_HEIGHT)[1]
        strip, area = cut_top(area, TIP_HEIGHT * self.session.guided)
        if self.timeline.busy or self.automatic():
            arrow = pygame.SYSTEM_CURSOR_ARROW
            ui.spot(Hotspot("skip", area, self._hurry, focusable=False, default=True, cursor=arrow))
        if self.timeline.busy:
            with ui.inert():
                self.draw_play(ui, area)
        else:
            self.draw_play(ui, area)
        if self.session.guided and (tip := self.tip()):
            draw_tip(ui, inset(strip, 24, 3), tip)
        banner = draw_top_bar(
            ui,
            self.app,
            self.app.router.title(self.session.game),
            self.subtitle(),
            self.sentence(),
            self._pause,
            self.banner_inset,
        )
        self.draw_over(ui, banner)

    def _hurry(self) -> None:
        self._waited = 0
        if self.timeline.busy:
            self.timeline.skip()
        elif automatic := self.automatic():
            automatic.action()

    def _open_log(self) -> None:
        self.stage.push(LogPanel(self.stage, self.narration()))

    def _open_rules(self) -> None:
        self.stage.push(
            RuleBook(self.stage, self.app.router.title(self.session.game), self.rule_pages)
        )

    def _pause(self) -> None:
        def rows() -> list[PauseRow]:
            return [
                PauseRow("rules", _("How to play"), self._open_rules, "book"),
                PauseRow("log", _("The game so far"), self._open_log, "list"),
                *self.pause_rows(),
            ]

        pause = Pause(self.app, self.session, self.cast, rows, self.dispatch, self.finish_now)
        self.stage.push(pause)
