"""What the Kill Zone table shows, and the names of its animations."""

from collections.abc import Sequence
from enum import Enum

from game.play.kill_zone.session import KillZoneSession
from game.rules.kill_zone import story
from game.rules.kill_zone.scoring import after_safe_cut
from game.rules.kill_zone.state import (
    WIRES,
    Armed,
    Disposed,
    Event,
    KnockedOut,
    RankChanged,
    RoundEnded,
    Snip,
    TipJudged,
    Tipped,
    WireCut,
)
from game.scenes.kill_zone.cast import CAST
from game.ui.frame import Frame
from game.ui.layout import Point
from game.ui.motion import Timeline

Status = Enum("Status", "READY ARMED BLOWN DEFUSED")
Anim = Enum(
    "Anim",
    "BRIEFING LOT NEW_ROUND CURTAIN ARMED TIP"  # beats before a cut
    " SNAP SUSPENSE SNIP BOOM SAFE DEFUSED UNMASK VERDICTS"  # beats of a cut
    " CARD SHOW PROMOTE"  # beats of the quiz
    " SWING SPEECH PART RANKS CONFETTI DOUBLE LEAVE",  # tweens
)
CUTTING = (Anim.SNAP, Anim.SUSPENSE, Anim.SNIP)


class DisplayState:
    """What the table shows. It trails the game while a move is played out.

    It holds nothing secret: the detonator comes with the event that ends the round.
    """

    def __init__(self, session: KillZoneSession, timeline: Timeline[Anim]) -> None:
        self.session, self.timeline = session, timeline
        self.dropped_at: Point | None = None  # None: the piece comes from its player's seat
        self.agents = CAST.of(session.seats)
        self.catch_up()
        played = session.showdown or session.match
        if played.events and any(isinstance(event, RoundEnded) for event in played.events[-1]):
            self._show_finished_round()

    @property
    def wires_left(self) -> int:
        return len(WIRES) - len(self.cuts)

    @property
    def danger(self) -> float:
        """From 0 with every wire whole to 1 with two left."""
        return min(1, len(self.cuts) / (len(WIRES) - 2))

    @property
    def in_quiz(self) -> bool:
        """Cuts are played out faster in a quiz, which must fit the end of a lesson."""
        return self.session.match.state.score is not None and not self.session.showdown

    @property
    def suspense(self) -> float:
        """From 0 to 1, how long a cut keeps everyone waiting."""
        rivals = self.cut is not None and self.session.rival(self.cut.seat)
        return self.danger * (0.3 if self.in_quiz or rivals else 1)

    @property
    def call(self) -> story.Call | None:
        """What the latest cut made of the spy's tip, once its wire has parted."""
        if self.cut is None or self.cut.wire not in (cut.wire for cut in self.cuts):
            return None
        return story.call(self.cuts[-1], self.cut.wire if self.cut.live else self.detonator)

    def stubs(self, seat: int) -> str:
        """The tips that the seat has given. This round's lies show only with its verdicts."""
        earlier = self.session.stubs(seat, self.session.match.state.past[: self.round - 1])
        if seat != self.spy:
            return earlier
        if self.verdicts:
            return earlier + story.round_stubs(self.cuts, self.detonator)
        safe_cuts = self.cuts[:-1] if self.status is Status.BLOWN else self.cuts
        return earlier + story.round_stubs(safe_cuts)

    @property
    def tag_worth(self) -> int:
        """The levels that the tagged wire would give the cutter."""
        cutter = self.cut.seat if self.cut and self.tag else self.session.cutter
        promoted = after_safe_cut(self.levels, self.session.options, cutter, trusted=True)
        return promoted[cutter] - self.levels[cutter]

    def catch_up(self) -> None:
        """Shows the game as it stands, and forgets the round before."""
        session, state = self.session, self.session.match.state
        self.levels = self.levels_before = state.levels
        self.cuts = list(session.cuts)
        self.spy = None if session.showdown or state.score else state.dealer
        self.contenders = set(session.showdown.state.contenders if session.showdown else ())
        self.status = Status.READY if session.arming else Status.ARMED
        self.round = len(state.past) + 1
        self.tag = None if session.showdown else state.tip
        self.detonator: int | None = None  # once the round is over
        self.verdicts: list[TipJudged] = []
        self.unmasked = False
        self.begin_move(())

    def begin_move(self, events: Sequence[Event]) -> None:
        self.events = events
        self.cut = next((event for event in events if isinstance(event, WireCut)), None)
        self.changes: dict[int, int] = {}  # of rank, by seat

    def take(self, *events: Event) -> None:
        """Shows events that happen together."""
        if any(isinstance(event, RankChanged) for event in events):
            self.levels_before = self.levels
        for event in events:
            self._take(event)

    def _take(self, event: Event) -> None:
        match event:
            case Armed():
                self.status = Status.ARMED
            case Tipped(wire=wire):
                self.tag = wire
            case WireCut(seat, wire, live, tip):
                self.cuts.append(Snip(seat, wire, tip))
                self.tag, self.status = None, Status.BLOWN if live else self.status
            case RankChanged(seat, before, after):
                self.levels = (*self.levels[:seat], after, *self.levels[seat + 1 :])
                self.changes[seat] = self.changes.get(seat, 0) + after - before
            case Disposed():
                self.unmasked = True
            case KnockedOut(seat):
                self.contenders.discard(seat)
            case RoundEnded(detonator):
                self.detonator = detonator
                self.status = Status.BLOWN if self.status is Status.BLOWN else Status.DEFUSED
            case TipJudged():
                self.verdicts.append(event)

    def _show_finished_round(self) -> None:
        session = self.session
        played = session.showdown or session.match
        self.cuts = list(played.states[-2].cuts)
        if self.spy is not None:
            past = session.match.state.past
            self.spy, self.round = past[-1].dealer, len(past)
        self.begin_move(played.events[-1])
        self.take(*self.events)


class Part:
    """Something that plays out or draws the display state."""

    def __init__(self, display: DisplayState) -> None:
        self.display, self.session, self.timeline = display, display.session, display.timeline

    def motion(self, ui: Frame, name: Anim) -> float | None:
        """How far a movement has come, if it is playing and the user wants to see things move."""
        return None if ui.look.reduced_motion else self.timeline.share(name)
