"""What every table shares: the top bar, animation, and waiting for the computer."""

from abc import abstractmethod
from collections.abc import Sequence
from contextlib import nullcontext
from functools import partial
from typing import Any, ClassVar, NamedTuple

from pygame import FRect

from game.i18n import _
from game.play.session import CommonAction, Elapse
from game.rules.match import Stop
from game.scenes.context import Context
from game.scenes.mute_button import mute_button
from game.scenes.table.drag import Drag
from game.scenes.table.offers import Offer
from game.scenes.table.pause import LogPanel, Pause
from game.scenes.table.props import offer_skip
from game.scenes.table.rule_book import RuleBook, RulePage
from game.scenes.table.session_scene import GameAction, GameSession, SessionScene
from game.ui.drawing_cache import cached_drawing
from game.ui.effects.sprites import preload
from game.ui.frame import Frame, force_ltr
from game.ui.hotspot import Action
from game.ui.layer import Speech
from game.ui.layout import centred, cut_bottom, cut_left, cut_top, inset
from game.ui.motion import Timeline
from game.ui.notices import WARNING_HEIGHT
from game.ui.text.emoji import draw_emoji
from game.ui.text.engine import Face
from game.ui.text.lettering import GOLD_LETTERS, draw_lettering
from game.ui.theme import CREAM, INK, MINT
from game.ui.widgets.button import round_button
from game.ui.widgets.slab import slab

BAR_HEIGHT, TIP_HEIGHT, KNOB = 122, 92, 74
REHEARSAL_STEPS = 2  # shaping, then the pixels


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

    @property
    def title(self) -> str:
        return self.app.router.title(self.session.game)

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

    @abstractmethod
    def pause_rows(self) -> Sequence[Offer]:
        """The game's own entries in the pause menu."""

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
        sprung, seconds = self.drag.update(seconds), seconds * self.stage.look.speed
        busy, moving = self.timeline.busy, self.timeline.moving
        self.timeline.advance(seconds)
        if not busy and (automatic := self.automatic()):
            self._waited += seconds
            if self._waited >= automatic.delay and not self.stage.waiting:
                self._hurry()
                return True
        return moving or sprung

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
            offer_skip(ui, area, self._hurry)
        with ui.inert() if self.timeline.busy else nullcontext():
            self.draw_play(ui, area)
        if self.session.guided and (tip := self.tip()):
            _draw_tip(ui, inset(strip, 24, 3), tip)
        self._draw_top_bar(ui)

    def _draw_top_bar(self, ui: Frame) -> None:
        """The game's name, the one sentence, mute and the menu."""
        left, right = (400, 400) if ui.rect.w > 1700 else (300, 2 * KNOB + 58)
        start = left + self.banner_inset
        banner = FRect(start, 16, ui.rect.w - start - right, BAR_HEIGHT - 24)
        _draw_heading(ui, FRect(26, 12, left - 40, BAR_HEIGHT - 12), self.title, self.subtitle())
        _draw_sentence(ui, banner, force_ltr(self.sentence()))
        menu = centred((ui.rect.right - 26 - KNOB / 2, banner.centery), KNOB)
        mute_button(ui, self.app, menu.move(-KNOB - 12, 0))
        round_button(ui, "pause", menu, "menu", self._pause)
        self.draw_over(ui, banner)

    def _hurry(self) -> None:
        self._waited = 0
        if self.timeline.busy:
            self.timeline.skip()
        elif automatic := self.automatic():
            automatic.action()

    def _pause(self) -> None:
        self.stage.push(Pause(self, self._menu_entries, self.finish_now))

    def _menu_entries(self) -> list[Offer]:
        rules = RuleBook(self.stage, self.title, self.rule_pages)
        return [
            Offer("rules", _("How to play"), partial(self.stage.push, rules), icon="book"),
            Offer("log", _("The game so far"), self._open_log, icon="list"),
            *self.pause_rows(),
        ]

    def _open_log(self) -> None:
        self.stage.push(LogPanel(self.stage, self.narration()))


@cached_drawing
def _draw_tip(ui: Frame, rect: FRect, tip: str) -> None:
    """The coach's advice in a guided game."""
    face = slab(ui, rect, MINT, 22, 6)
    bulb, room = cut_left(inset(face, 18, 2), 56, 14)
    draw_emoji(ui, "💡", centred(bulb.center, 52))
    ui.text(force_ltr(tip), room, 29, INK, Face.BOLD)


@cached_drawing
def _draw_heading(ui: Frame, rect: FRect, title: str, subtitle: str) -> None:
    name, below = cut_top(rect, 56)
    draw_lettering(ui, title, name, 48, GOLD_LETTERS, "left")
    ui.text(subtitle, below.inflate(-8, 4), 26, face=Face.BOLD, valign="top")


def rehearse_sentences(ui: Frame, banner: FRect, sentences: Sequence[str], step: int) -> None:
    """Draws coming sentences off screen, a step a frame, so that none makes a frame slow."""
    number, part = divmod(step, REHEARSAL_STEPS)
    if number < len(sentences):
        sentence = force_ltr(sentences[number])
        if part:
            _draw_sentence(ui.offscreen(), banner, sentence)
        else:
            _unbroken_width(ui, sentence)


def _unbroken_width(ui: Frame, sentence: str) -> float:
    return ui.measure(sentence.replace("\n", " "), 33 / ui.look.text_scale, Face.BOLD)[0]


@cached_drawing
def _draw_sentence(ui: Frame, banner: FRect, sentence: str) -> None:
    room, one_line = inset(slab(ui, banner, CREAM, 24, 7), 26, 2), sentence.replace("\n", " ")
    if _unbroken_width(ui, sentence) <= room.w:
        ui.text(one_line, room, 42, INK, Face.BOLD, "centre", max_lines=1)
        return
    halves_fit = ui.measure(sentence, 26 / ui.look.text_scale, Face.BOLD)[0] <= room.w
    ui.text(sentence if halves_fit else one_line, room, 34, INK, Face.BOLD, "centre")
