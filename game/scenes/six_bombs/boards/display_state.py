"""What the 6 Bombs table shows, and the names of its animations."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from enum import Enum
from itertools import chain
from typing import Any

from game.i18n import _, ngettext
from game.play.six_bombs.session import Action, SixBombsSession
from game.rules.six_bombs.state import (
    Answered,
    CallerAsked,
    Event,
    Phase,
    Settled,
)
from game.rules.six_bombs.view import View, view
from game.scenes.quiz.table import QuizTable
from game.scenes.six_bombs.boards.board import Line, Tile, lines_of, tiles_of
from game.scenes.six_bombs.boards.panel import Kept, Status
from game.scenes.six_bombs.cast import CAST
from game.ui.motion import Timeline
from game.ui.theme import AMBER, CORAL

Anim = Enum(
    "Anim",
    "DRAW COVER PASS CALL FLIP SHOUT COLOUR WILD ASK SPEND FAN"  # beats before a card
    " TAKE TURN SUSPENSE VERDICT RETURN SCORCH SWEEP LINE FINISH REST"  # of a card, and after it
    " HIDE BALL ASKED LOWER SNUFF BLAST SHELVE ASH CHEER MEDAL CONFETTI SPOTLIGHT",  # tweens
)


class DisplayState:
    """What the table shows. It trails the game while a move is played out.

    All of it comes from the view and from events, so none of it is a secret.
    """

    def __init__(self, session: SixBombsSession) -> None:
        self._session = session
        self.smoking: dict[int, int] = {}  # by seat, the cell that last burnt or was swept
        self.catch_up()

    def catch_up(self) -> None:
        """Shows the game as it stands, but for a verdict whose card is still on the table."""
        session, match, asked = self._session, self._session.match, self._session.current
        held_back = bool(asked and asked.judged)
        seen = view(match.states[-2] if held_back else match.state)
        self.mascots = CAST.of(session.seats)
        self.hands = list(seen.hands)
        self.turn, self.turn_number = seen.turn, seen.turn_number
        self.turn_before = self.turn  # the spotlight has yet to leave this seat
        self.called = seen.called[-1] if seen.called else 0
        self.number = self.called  # the one whose tiles are in play
        self.bombs = dict.fromkeys(seen.finders, "")  # by seat; no colour while it is secret
        if seen.question and (bomb := bomb_at_stake(session)):
            self.bombs[seen.question.seat] = bomb
        self.waiting = dict.fromkeys(self.bombs, Tile("hole"))  # by seat, in place of `number`
        if seen.question and not self.bombs:
            self.waiting[seen.question.seat] = Tile("asked")
        self.lines = [lines_of(hand) for hand in seen.hands]
        self.new_lines: dict[int, list[Line]] = {}
        self.turning: dict[int, Tile] = {}  # by seat, the side that is going out of view
        self.shelves = shelves(session, held_back)
        self.statuses = [_status(session, seen, seat) for seat in range(len(seen.hands))]
        self.events: Sequence[Event] = ()  # that are being shown
        self.told = ""  # the sentence about them

    def clear_told(self) -> None:
        self.told = ""

    def tiles(self, seat: int) -> tuple[Tile, ...]:
        tiles = tiles_of(self.hands[seat], seat, self.mascots[seat], self.lines[seat])
        if seat not in self.waiting:
            return tiles
        cell = self.cell(seat)
        return (*tiles[:cell], self.waiting[seat], *tiles[cell + 1 :])

    def cell(self, seat: int) -> int:
        return self.hands[seat].numbers.index(self.number)

    def change(self, seat: int, **changes: Any) -> None:
        self.hands[seat] = replace(self.hands[seat], **changes)

    def turn_over(self, seats: Iterable[int], to: Tile | None = None) -> None:
        """Starts the tile of `number` turning, to its flipped side unless `to` is another."""
        for seat in seats:
            self.turning[seat] = self.tiles(seat)[self.cell(seat)]
            if to:
                self.waiting[seat] = to
            else:
                self.waiting.pop(seat, None)
                self.change(seat, flipped=self.hands[seat].flipped | {self.number})


def bomb_at_stake(session: SixBombsSession) -> str:
    """The colour of the latest question's bomb, which a wild card does not change; or none."""
    events = (event for move in reversed(session.match.events) for event in move)
    latest = next((event for event in events if isinstance(event, Settled | CallerAsked)), None)
    return latest.colour if isinstance(latest, Settled) else ""


def shelves(session: SixBombsSession, without_last: bool = False) -> list[tuple[Kept, ...]]:
    kept: list[tuple[Kept, ...]] = [()] * len(session.seats)
    cards, bomb = (asked.colour for asked in session.judged), ""
    for event in chain.from_iterable(session.match.events[: -1 if without_last else None]):
        if isinstance(event, Settled | CallerAsked):
            bomb = event.colour if isinstance(event, Settled) else ""
        elif isinstance(event, Answered):
            kept[event.seat] += (Kept(next(cards), bomb if event.right else ""),)
    return kept


def _status(session: SixBombsSession, seen: View, seat: int) -> Status:
    hand, who = seen.hands[seat], session.seats[seat]
    if hand.place:
        return Status(_("Finished"))
    caller = session.next_to_call(seat)
    if seat != seen.turn:
        if owed := len(hand.missed):
            owes = ngettext("Owes {count} turn", "Owes {count} turns", owed)
            return Status(owes.format(count=owed), CORAL)
        return Status(_("Computer") if who.computer else caller)
    if seen.phase is Phase.CATCH_UP:
        return Status(_("Lost turn"), CORAL)
    if seen.question:
        pupil = session.current.member if session.current else session.next_to_answer(seat)
        words = _("{name} answers").format(name=pupil) if pupil else _("Answering")
    elif seen.phase is Phase.PICK:
        pupil = caller and who.members[who.members.index(caller) - 1]
        words = _("{name} picks").format(name=pupil) if pupil else _("Picking")
    else:
        words = _("{name} calls").format(name=caller) if caller else _("Calling")
    return Status(words, AMBER)


class Part:
    """Something that plays out or draws the display state."""

    def __init__(self, table: QuizTable[SixBombsSession, Action], display: DisplayState) -> None:
        self.table, self.session, self.display = table, table.session, display
        self.timeline: Timeline[Anim] = table.timeline
