"""The beats and sounds by which the 6 Bombs table catches up with the game."""

from collections.abc import Sequence
from functools import partial

from game.i18n import _, listed
from game.rules.six_bombs.board import SIDE
from game.rules.six_bombs.state import (
    Answered,
    Called,
    CallerAsked,
    CaughtUp,
    Event,
    Finished,
    Settled,
    WildPlayed,
)
from game.scenes.six_bombs import narration
from game.scenes.six_bombs.boards.board import Tile, lines_of
from game.scenes.six_bombs.boards.display_state import Anim, Part, shelves
from game.ui.motion import Beat

FRAME = 1 / 60
FLIP_SECONDS, FLIP_STAGGER = 0.3, 0.033
BALL_SECONDS = 1.05
LINE_STEP, LINE_SECONDS = 0.08, 1.15
SHELVE_SECONDS = 0.55
CONFETTI_SECONDS = 3.0


class Script(Part):
    """Turns a move's events into beats: what is shown when, for how long, and with which sound.

    Beats hold up play, so they are short. Whatever may go on behind the next move is a tween.
    """

    sentences: tuple[str, ...] = ()  # that the latest move's beats tell

    def deal(self) -> None:
        beat = self.timeline.add(Anim.DRAW, 1.8, sound="card")
        for step in range(6):
            beat.cue(0.65 + 0.19 * step, sound="snap", pitch=2 * step - 4)

    def pass_boards(self) -> None:
        self.timeline.add(Anim.PASS, 1.4, sound="whoosh").cue(1.15, sound="shelve")

    def play(self, events: Sequence[Event]) -> None:
        self.sentences = ()
        for event in events:
            match event:
                case Called():
                    self._call(event)
                case Settled():
                    self._settle(event)
                case CallerAsked(seat):
                    self._beat(Anim.ASK, 0.3, "tag", event).tween((Anim.ASKED, seat), 0, 1.1)
                case WildPlayed(seat):
                    spent = partial(self._take_wild_cards, [seat])
                    self._beat(Anim.SPEND, 0.45, "wild", event).cue(0, spent)
                case Answered():
                    self._answer(event)
                case CaughtUp():
                    self._catch_up(event)
        shown, hands = self.display.lines, self.session.view.hands
        if any(hand.lines > len(lines) for hand, lines in zip(hands, shown, strict=True)):
            self._line()
        if finished := [event for event in events if isinstance(event, Finished)]:
            self._finish(finished)
        self._hand_over()

    def _hand_over(self) -> None:
        """The panels, the sentence and the spotlight change a frame apart, to keep each short."""
        display = self.display

        def catch_up() -> None:
            told, turn = display.told, display.turn
            display.catch_up()
            display.told, display.turn_before = told, turn

        rest = self.timeline.add(Anim.REST, 2 * FRAME, catch_up).cue(FRAME, display.clear_told)
        rest.tween(Anim.SPOTLIGHT, 0, 8 * FRAME).tween(Anim.FAN, rest.seconds, 0.3)

    def _beat(
        self, name: Anim, seconds: float, sound: str, *events: Event, told: str = ""
    ) -> Beat[Anim]:
        """The events are told in their own words, unless others are given."""
        told = told or " ".join(narration.tell(self.session, event) for event in events)
        self.sentences += (told,)

        def tell() -> None:
            self.display.events, self.display.told = events, told

        return self.timeline.add(name, seconds, tell, sound)

    def _call(self, event: Called) -> None:
        """Every board turns its tile alike. Only its far side says whether it hid a bomb."""
        display, seats = self.display, sorted({*event.flippers, *event.finders, event.seat})

        def announce() -> None:
            display.called = display.number = event.number
            display.waiting = dict.fromkeys(seats, Tile("marked", event.number))

        def turn() -> None:
            display.turn_over(event.flippers)
            display.turn_over(event.finders, Tile("hole"))
            display.turn_over({*seats} - {*event.flippers, *event.finders}, Tile("asked"))

        def jump() -> None:
            display.bombs = dict.fromkeys(event.finders, "")

        look = _("Everyone, look under the number!")  # the outcome is left for the tiles to tell
        call = self._beat(Anim.CALL, 0.22, "call", event, told=look)
        call.cue(0, announce).tween(Anim.BALL, 0, BALL_SECONDS)
        flip = self.timeline.add(Anim.FLIP, FLIP_SECONDS + FLIP_STAGGER * (len(seats) - 1), turn)
        for order, seat in enumerate(seats):
            at = FLIP_STAGGER * order
            flip.tween((Anim.FLIP, seat), at, FLIP_SECONDS).cue(at, sound="flip", pitch=2 * order)
        if event.finders:
            names = listed(self.session.names[seat] for seat in event.finders)
            shout = _("{names}, shout “Bomb!”").format(names=names)
            self._beat(Anim.SHOUT, 0.95, "bomb", event, told=shout).cue(0, jump)

    def _settle(self, event: Settled) -> None:
        display, others = self.display, [seat for seat, _colour in event.wild_cards]

        def show_colours() -> None:
            display.bombs = {event.seat: event.colour, **dict(event.wild_cards)}

        def give_up_bombs() -> None:
            display.bombs = {event.seat: event.colour}
            display.turn_over(others)

        colour = self._beat(Anim.COLOUR, 0.35, "fuse", event).cue(0, show_colours, "snap")
        if others:
            wild = self.timeline.add(Anim.WILD, 0.7, give_up_bombs, "wild")
            wild.cue(0.7, partial(self._take_wild_cards, others), "shelve")
            for seat in others:
                wild.tween((Anim.FLIP, seat), 0, FLIP_SECONDS)
                colour.tween((Anim.WILD, seat), 0.05, 1.0)

    def _take_wild_cards(self, seats: Sequence[int]) -> None:
        for seat in seats:
            self.display.change(seat, wild_cards=self.session.view.hands[seat].wild_cards)

    def _answer(self, event: Answered) -> None:
        """The boards come back, the card goes to the shelf, and the tile flips or burns."""
        display, seat, hands = self.display, event.seat, self.session.view.hands
        had_bomb, kept = seat in display.bombs, shelves(self.session)

        def shelve() -> None:
            display.shelves = kept
            for other, hand in enumerate(hands):
                display.change(other, right=hand.right, written_right=hand.written_right)

        def scorch() -> None:
            display.waiting, display.smoking[seat] = {}, display.cell(seat)
            display.change(seat, missed=hands[seat].missed)

        back = self._beat(Anim.RETURN, 0.3, "whoosh", event).cue(0, display.bombs.clear)
        back.tween(Anim.SHELVE, 0, SHELVE_SECONDS)
        if event.right:
            beat = self._flip(seat)
        else:
            sound = "pop" if had_bomb else "snap"
            beat = self.timeline.add(Anim.SCORCH, FLIP_SECONDS, scorch, sound)
            beat.tween((Anim.SCORCH if had_bomb else Anim.ASH, seat), 0, 1.4)
        beat.cue(SHELVE_SECONDS - back.seconds, shelve, "shelve")

    def _catch_up(self, event: CaughtUp) -> None:
        def point() -> None:
            self.display.number = event.number
            self.display.smoking[event.seat] = self.display.cell(event.seat)

        sweep = self._beat(Anim.SWEEP, 0.1, "snuff", event)
        sweep.cue(0, point).tween((Anim.ASH, event.seat), 0, 0.9)
        self._flip(event.seat)

    def _flip(self, seat: int) -> Beat[Anim]:
        beat = self.timeline.add(Anim.FLIP, FLIP_SECONDS, partial(self.display.turn_over, [seat]))
        return beat.cue(0, sound="flip").tween((Anim.FLIP, seat), 0, FLIP_SECONDS)

    def _line(self) -> None:
        display, lines = self.display, [lines_of(hand) for hand in self.session.view.hands]
        fresh = {
            seat: new
            for seat, known in enumerate(display.lines)
            if (new := [line for line in lines[seat] if line not in known])
        }

        def begin() -> None:
            display.new_lines, display.told = fresh, narration.tell_lines(self.session, fresh)

        def end() -> None:
            display.lines, display.new_lines = lines, {}

        beat = self.timeline.add(Anim.LINE, LINE_SECONDS, begin, "line").cue(LINE_SECONDS, end)
        for step in range(SIDE):
            beat.cue(LINE_STEP * step, sound="flip", pitch=2 * step)
        beat.cue(LINE_SECONDS - 0.05, sound="pin")
        for seat in fresh:
            beat.tween((Anim.CHEER, seat), 0, 1.6)

    def _finish(self, events: Sequence[Finished]) -> None:
        won = any(event.place == 1 for event in events)
        beat = self._beat(Anim.FINISH, 2.0 if won else 1.3, "cheer" if won else "award", *events)
        beat.cue(0.25, sound="pin")
        for event in events:
            beat.cue(0, partial(self.display.change, event.seat, place=event.place))
            beat.tween((Anim.MEDAL, event.seat), 0, 0.7).tween((Anim.CHEER, event.seat), 0, 1.6)
            beat.tween((Anim.CONFETTI, event.seat), 0.2, CONFETTI_SECONDS)
