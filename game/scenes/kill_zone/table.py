"""The Kill Zone table: it turns clicks into actions, and says who does what now."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from pygame import FRect
from pygame.event import Event

from game.i18n import N_, _, current_language
from game.play.kill_zone.career import CareerGame
from game.play.kill_zone.session import Action, KillZoneSession
from game.play.session import CommonAction
from game.rules.kill_zone.state import Arm, Cut, Tip
from game.rules.kill_zone.state import Event as GameEvent
from game.scenes.context import Context
from game.scenes.kill_zone import narration
from game.scenes.kill_zone.arming import Arming
from game.scenes.kill_zone.briefing import draw_briefing
from game.scenes.kill_zone.career import Dossier
from game.scenes.kill_zone.cast import CAST
from game.scenes.kill_zone.choreography import Choreography, thinking_seconds
from game.scenes.kill_zone.display_state import CUTTING, Anim, DisplayState, Status
from game.scenes.kill_zone.guide import advice
from game.scenes.kill_zone.hand import Hand, draw_pile
from game.scenes.kill_zone.pieces.seating import Seating, arrange, plate_width
from game.scenes.kill_zone.pieces.seats import lines_needed
from game.scenes.kill_zone.renderer import Renderer
from game.scenes.kill_zone.rule_pages import PAGES
from game.scenes.table.offers import Offer
from game.scenes.table.rule_book import RulePage
from game.scenes.table.table import Automatic, Table
from game.ui.effects.sprites import draw_backdrop, preload
from game.ui.frame import Frame
from game.ui.input.keys import digit_of
from game.ui.layout import Point, centred
from game.ui.motion import Timeline
from game.ui.scene import Music
from game.ui.text.engine import Face
from game.ui.widgets.button import button

SHARED_ART = "bomb flash blast fireball smoke debris wreck wire stub jaws tile"


class KillZoneTable(Table[KillZoneSession, Action]):
    timeline: Timeline[Anim]
    rule_pages: ClassVar[Sequence[RulePage]] = PAGES
    cast = CAST
    onwards = N_("Next round")  # on the button that ends a round

    def __init__(self, app: Context, session: KillZoneSession) -> None:
        super().__init__(app, session)
        self._display = DisplayState(session, self.timeline)
        self._choreography = Choreography(self._display)
        self._renderer = Renderer(self._display)
        self._arming = Arming(self)
        self._hand = Hand(self, self._display)
        self._opened = bool(session.match.moves)
        self._extra_lines = 0
        self._measured: tuple[object, ...] = ()
        own = [f"{part}-{agent}" for agent in self._display.agents for part in ("body", "face")]
        self._art = [f"kill_zone/{prefix}" for prefix in (*own, *SHARED_ART.split())]

    @property
    def _round_over(self) -> bool:
        return self._display.detonator is not None

    @property
    def _persons_move(self) -> bool:
        seat = self.session.turn
        waiting = seat is not None and not (self.timeline.busy or self._round_over)
        return waiting and not self.session.seats[seat or 0].computer

    @property
    def _spy_alone(self) -> bool:
        return self._arming.peeking or (self._persons_move and self.session.arming)

    def on_show(self) -> None:
        if not self._opened:
            self._opened = True
            self._open()

    def _open(self) -> None:
        session = self.session
        if isinstance(session, CareerGame):
            self._choreography.brief(slowly=True)
        elif not (session.earlier_tips if session.options.tips else session.earlier_wins):
            self._choreography.brief(slowly=session.guided)
        self._choreography.draw_lots()
        self._curtain_for_a_person()

    def on_hide(self) -> None:
        super().on_hide()
        self._arming.conceal()

    def subtitle(self) -> str:
        session = self.session
        return _("Showdown") if session.showdown else session.round_title(self._display.round)

    def pause_rows(self) -> Sequence[Offer]:
        if not isinstance(self.session, CareerGame):
            return ()
        show = partial(self.stage.push, Dossier(self.stage, self.session))
        return [Offer("dossier", _("Dossier"), show, icon="search")]

    def narration(self) -> list[str]:
        return narration.narration(self.session)

    def state_in_words(self) -> list[str]:
        return narration.state_in_words(self._display)

    def tip(self) -> str:
        return advice(self._display)

    def music(self) -> Music:
        armed = self._display.status is Status.ARMED
        return Music("kill_zone", 0.15 + 0.85 * self._display.danger if armed else 0)

    def sentence(self) -> str:
        session, display = self.session, self._display
        if self._spy_alone:
            return self._arming.sentence()
        if self.timeline.busy:
            return narration.commentary(display)
        if self._round_over:
            return f"{narration.round_summary(display)}\n{narration.what_follows(session)}"
        return narration.prompt(display, bool(self.drag.lifted))

    def automatic(self) -> Automatic | None:
        if self._round_over:
            return None if self.session.people else Automatic(3, self._go_on)
        if self._persons_move or self._arming.peeking or self.session.over:
            return None
        return Automatic(thinking_seconds(self.session), self._move_for_computer)

    def on_key(self, event: Event) -> bool:
        session, wire = self.session, digit_of(event)
        ready = self._display.status is Status.READY and session.arming
        if wire and ready and not session.seats[session.turn or 0].computer:
            self.timeline.skip()
            self.dispatch(Arm(wire))
        return bool(wire)

    def animate(self, action: Action | CommonAction, events: Sequence[GameEvent]) -> None:
        super().animate(action, events)
        if isinstance(action, Arm | Tip | Cut):
            self._arming.conceal()
            self._choreography.play(events)

    def draw_backdrop(self, ui: Frame) -> None:
        draw_backdrop(ui, self._renderer.backdrop(ui))

    def draw_play(self, ui: Frame, area: FRect) -> None:
        preload(ui, *self._art)
        if (seconds := self.timeline.elapsed(Anim.BRIEFING)) is not None:
            draw_briefing(ui, area, self.session, seconds)
            return
        seating, drop = self._seating(ui, area), self.timeline.share(Anim.CURTAIN)
        if drop is not None:
            self._renderer.draw(ui, seating)
            self._arming.draw_curtain(ui, area, drop)
        elif self._spy_alone and self._arming.curtain_down:
            self._arming.draw_curtain(ui, area, 1)
        elif self._spy_alone:
            aim = self._arming.offer_wires(ui, seating)
            self._renderer.draw(ui, seating, aim, marked=self._arming.marked)
            self._arming.draw_buttons(ui, seating)
        else:
            self._draw_in_full_view(ui, seating)

    def _draw_in_full_view(self, ui: Frame, seating: Seating) -> None:
        session, display, tray = self.session, self._display, seating.tray
        usable = self._persons_move
        aim, held = self._aim(ui, seating) if usable else (None, None)
        called = display.call and self.timeline.beat == Anim.SAFE  # the call takes the pile's place
        if display.status is Status.ARMED and not (called or (usable and session.tipping)):
            draw_pile(ui, tray, display.wires_left - 1, usable or self.timeline.beat in CUTTING)
        self._renderer.draw(ui, seating, aim, held)
        if self.timeline.busy:
            return
        if self._round_over:
            label = _("See the results") if session.over else _(self.onwards)
            place = centred(tray.center, min(380, tray.w), 88)
            button(ui, "go on", place, label, self._go_on, "primary", size=34)
        elif usable:
            self._hand.draw(ui, seating, held)
        spy = display.spy if display.status is Status.ARMED and not held else None
        if spy is not None and not session.seats[spy].computer:
            button(ui, "peek", seating.aside, _("Spy’s peek"), self._peek, size=25)
        self._renderer.squad.draw_speech(ui, seating)  # last, so that no button covers it

    def _aim(self, ui: Frame, seating: Seating) -> tuple[int | None, Point | None]:
        """The wire that is pointed at, and where the piece in hand is."""
        return self._hand.aim(ui, seating)

    def _seating(self, ui: Frame, area: FRect) -> Seating:
        """Plates grow for long names and ranks, and shrink again only with a new window."""
        session, width = self.session, plate_width(area) - 16
        measured = (ui.cache, session.names, self._display.levels, current_language())
        if measured != self._measured:
            ranks = map(session.rank_name, set(self._display.levels))
            lines = max(lines_needed(ui, name, width, Face.BOLD) for name in session.names)
            lines += max(lines_needed(ui, rank, width, Face.BODY) for rank in ranks)
            same_window = self._measured[:1] == measured[:1]
            self._measured = measured
            self._extra_lines = max(self._extra_lines * same_window, lines - 2)
        return arrange(tuple(area), len(session.seats), self._extra_lines)

    def _move_for_computer(self) -> None:
        self._display.dropped_at = None
        self.dispatch(self.session.computer_move())

    def _peek(self) -> None:
        self._arming.peek()
        self._curtain_for_a_person()

    def _curtain_for_a_person(self) -> None:
        spy = self._display.spy
        if spy is not None and not self.session.seats[spy].computer and self._arming.curtain_down:
            self._choreography.lower_curtain()

    def _go_on(self) -> None:
        if self.session.over:
            self.show_results()
        else:
            self._choreography.bring_fresh_bomb()
            self._curtain_for_a_person()
