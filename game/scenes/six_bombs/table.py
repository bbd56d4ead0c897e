"""The 6 Bombs table: it turns clicks into moves, and says who does what now."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import FRect
from pygame.event import Event as InputEvent

from game.i18n import _, listed, ngettext
from game.play.quiz import actions
from game.play.quiz.actions import CorrectVerdict, Event, PutAway
from game.play.session import CommonAction
from game.play.six_bombs.session import Action, Hide, Move, PlayOn, SixBombsSession
from game.rules.six_bombs import computer, state
from game.rules.six_bombs.state import CatchUp, Phase
from game.scenes.context import Context
from game.scenes.quiz.table import QuizTable
from game.scenes.six_bombs import narration
from game.scenes.six_bombs.boards.display_state import Anim, DisplayState
from game.scenes.six_bombs.boards.dock import Dock
from game.scenes.six_bombs.boards.hiding import Hiding
from game.scenes.six_bombs.boards.moments import Moments
from game.scenes.six_bombs.boards.renderer import Renderer, draw_deal
from game.scenes.six_bombs.boards.script import FRAME, Script
from game.scenes.six_bombs.boards.seating import Seating, arrange
from game.scenes.six_bombs.boards.stage import draw_called, draw_footlights
from game.scenes.six_bombs.card import StagedCard
from game.scenes.six_bombs.cast import CAST
from game.scenes.six_bombs.guide import advice
from game.scenes.six_bombs.rule_pages import PAGES
from game.scenes.table.table import Automatic, rehearse_sentences
from game.ui.effects.sprites import draw_backdrop
from game.ui.frame import Frame
from game.ui.input.keys import REMOTE_KEYS
from game.ui.motion import Timeline, ease_in
from game.ui.scene import Music

THINKING_SECONDS = 1.3


class SixBombsTable(QuizTable[SixBombsSession, Action]):
    timeline: Timeline[Anim]
    rule_pages = PAGES
    cast = CAST
    banner_inset = 96  # for the number ball

    def __init__(self, app: Context, session: SixBombsSession) -> None:
        super().__init__(app, session)
        display = self._display = DisplayState(session)
        self._script, self._renderer = Script(self, display), Renderer(self, display)
        self._moments, self._dock = Moments(self, display), Dock(self, display)
        self._staged, self._hiding = StagedCard(self, display), Hiding(self)
        self._middle = (0.0, 0.0)  # of the stage, as it was last drawn
        if not (session.match.moves or session.hiding):
            if not session.by_hand:
                self._script.deal()
            self._script.pass_boards()

    def subtitle(self) -> str:
        session, turn = self.session, self._display.turn_number
        if session.lesson.minutes:
            left = _("Turn {turn} · {minutes} min left")
            return left.format(turn=turn, minutes=session.minutes_left)
        return _("Turn {turn} · {deck}").format(turn=turn, deck=session.deck_title)

    def narration(self) -> list[str]:
        return narration.narration(self.session)

    def state_in_words(self) -> list[str]:
        return narration.boards_in_words(self.session)

    def tip(self) -> str:
        dealing = self.timeline.beat in (Anim.DRAW, Anim.PASS)
        return advice(self.session, dealing, self.timeline.busy)

    def sentence(self) -> str:
        session, beat = self.session, self.timeline.beat
        if session.hiding:
            return self._hiding.sentence()
        if session.current:
            return self._staged.sentence()
        if beat == Anim.DRAW:
            count = session.options.bombs_per_board
            return ngettext(
                "Everyone draws {count} bomb from the box to hide.",
                "Everyone draws {count} bombs from the box to hide.",
                count,
            ).format(count=count)
        if beat == Anim.PASS:
            return _("The boards change hands,\nso nobody knows their own bombs.")
        if beat and self._display.told:
            return self._display.told
        return self._resting_sentence()

    def _resting_sentence(self) -> str:
        session = self.session
        if session.must_choose_to_go_on:
            winners = listed(session.names[seat] for seat in session.winners())
            words = _("First place: {names}!\nPlay on for the other places, or stop here.")
            return words.format(names=winners)
        prompt = narration.prompt(session, bool(self._dock.wild_cards()))
        if session.view.phase is Phase.PICK and not self.automatic():
            return prompt
        return f"{narration.latest(session)}\n{prompt}".strip()

    def automatic(self) -> Automatic | None:
        session, seen = self.session, self.session.view
        if session.hiding:
            handed_over = session.seats[session.hiding[0]].computer
            return Automatic(0, self._hiding.hide_at_random) if handed_over else None
        if session.current:
            return self.card.automatic()
        if seen.turn is None:
            return Automatic(1, self.show_results)
        if session.must_choose_to_go_on:
            return None if session.people else Automatic(3, partial(self.dispatch, PlayOn()))
        if not session.seats[seen.turn].computer:
            one_topic = len({pile.name for pile in session.piles_in_view.values()}) == 1
            if one_topic and seen.question and not seen.question.colour:  # nothing to choose
                return Automatic(0.3, partial(self.take_card, session.least_used_pile()))
            return None
        delay = THINKING_SECONDS * (2 if seen.question or session.guided else 1)
        return Automatic(delay, self._move_as_computer)

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        counting = self.stage.top is self and not self.stage.waiting
        return (counting and self._staged.count_down(seconds)) or changed

    def on_key(self, event: InputEvent) -> bool:
        """A presenter's remote sends Page Down, which does the obvious next thing, and Page Up."""
        session, seen, onwards = self.session, self.session.view, event.key == pygame.K_PAGEDOWN
        if session.current and not self.timeline.busy:
            return self.card.on_key(event)
        if self.timeline.busy or self.automatic():
            if onwards:
                self._hurry()
        elif event.key == pygame.K_PAGEUP and session.can_correct:
            self.dispatch(CorrectVerdict())
        elif onwards and session.must_choose_to_go_on:
            self.dispatch(PlayOn())
        elif onwards and seen.question:
            self.take_card(seen.question.colour or session.least_used_pile())
        elif onwards and seen.phase is Phase.CATCH_UP:
            self.dispatch(CatchUp(seen.hands[seen.caller].missed[0]))
        return event.key in REMOTE_KEYS

    def animate(self, action: Action | CommonAction, events: Sequence[Event | state.Event]) -> None:
        super().animate(action, events)
        self._staged.animate(action, events)
        if isinstance(action, Move | PutAway):
            self._dock.kept_colour = False
            self._script.play([event for event in events if isinstance(event, state.Event)])
        elif isinstance(action, CorrectVerdict | actions.LessonAction):
            self._display.catch_up()
        elif isinstance(action, Hide) and self.session.hiding:
            self.timeline.add(Anim.COVER, 0.4, sound="whoosh")
        elif isinstance(action, Hide):
            self._script.pass_boards()

    def on_show(self) -> None:
        super().on_show()
        if not self.timeline.busy:
            self._display.catch_up()  # a seat may have changed in the pause menu

    def on_hide(self) -> None:
        super().on_hide()
        self._hiding.conceal()
        self._staged.restart_countdown()

    def music(self) -> Music:
        display, target = self._display, self.session.options.lines_to_win
        if self.session.current:
            return Music("six_bombs", 0)
        playing = (seat for seat, hand in enumerate(display.hands) if not hand.place)
        lead = max((len(display.lines[seat]) for seat in playing), default=0)
        return Music("six_bombs", min(1, lead / (target - 1)))

    def draw_backdrop(self, ui: Frame) -> None:
        draw_backdrop(ui, "six_bombs/stage")

    def draw_play(self, ui: Frame, area: FRect) -> None:
        session, timeline = self.session, self.timeline
        draw_footlights(ui)
        if session.hiding:
            self._hiding.draw(ui, area)
            return
        seating = arrange(tuple(area), len(session.seats))
        self._middle = seating.middle
        if not (timeline.moving or session.current):
            self._moments.prepare(ui.offscreen(), seating)
        # The boards sink below the stage while a card is up.
        lowered = 1 - timeline.progress(Anim.RETURN)
        if session.current:
            lowered = timeline.progress(Anim.LOWER)
        if ui.look.reduced_motion:
            lowered = float(bool(session.current and lowered))
        if lowered < 1:
            with ui.shifted(0, ui.rect.h * ease_in(lowered)):
                self._draw_boards(ui, seating)
        if session.current and lowered:
            self._staged.draw(ui, area)
        else:
            self._moments.draw_flights(ui, seating)

    def draw_over(self, ui: Frame, banner: FRect) -> None:
        home, share = (banner.x - 36, banner.centery), self.timeline.progress(Anim.BALL)
        share += 1.5 * (self.timeline.elapsed(Anim.LINE) or 0)  # it hurries out of a shout's way
        draw_called(ui, self._display.called, self._middle, home, share)
        if (step := round((self.timeline.elapsed(Anim.CALL) or 0) / FRAME) - 2) >= 0:
            coming = [*self._script.sentences[1:], self._resting_sentence()]
            rehearse_sentences(ui, banner, coming, step)

    def _draw_boards(self, ui: Frame, seating: Seating) -> None:
        session, seen, timeline = self.session, self.session.view, self.timeline
        acting = not (timeline.busy or self.automatic() or session.must_choose_to_go_on)
        calling = acting and seen.phase is Phase.CALL
        hint = computer.best_call(seen) if calling and session.guided else 0
        self._renderer.draw(ui, seating, calling, hint)
        if acting:
            self._dock.draw_team_buttons(ui, seating, seen)
        if (share := timeline.share(Anim.DRAW)) is not None:
            draw_deal(ui, seating, session.options.bombs_per_board, share)
        else:
            self._dock.draw(ui, seating, seen, acting)
        self._moments.draw(ui, seating)

    def _move_as_computer(self) -> None:
        action = self.session.computer_action()
        if isinstance(action, actions.TakeCard):
            self.take_card(action.colour)
        else:
            self.dispatch(action)
