"""What the Kill Zone table shows, and the beats by which it catches up with the game."""

from collections.abc import Sequence
from enum import Enum
from functools import partial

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
from game.scenes.kill_zone.pieces.bomb import STAMP_LANDS
from game.ui.frame import Frame
from game.ui.layout import Point
from game.ui.motion import Beat, Timeline

Status = Enum("Status", "READY ARMED BLOWN DEFUSED")
Anim = Enum(
    "Anim",
    "BRIEFING LOT NEW_ROUND CURTAIN ARMED TIP"  # beats before a cut
    " SNAP SUSPENSE SNIP BOOM SAFE DEFUSED UNMASK VERDICTS"  # beats of a cut
    " CARD SHOW PROMOTE"  # beats of the quiz
    " SWING SPEECH PART RANKS CONFETTI DOUBLE LEAVE",  # tweens
)
CUTTING = (Anim.SNAP, Anim.SUSPENSE, Anim.SNIP)
BRIEFING_SECONDS, LOT_SECONDS = 4.0, 1.5
LOT_HOPS, LOT_LANDS = 9, 0.75
SHORTEST_WAIT, LONGEST_WAIT = 0.55, 1.85
HEARTBEAT_SECONDS = 0.45  # the length of its sound, which must end before the snip
VERDICT_SECONDS = 0.5
THINKING_SECONDS, RIVALS_THINKING_SECONDS = 1.1, 0.3
PIN_LANDS, HAT_LANDS = 0.4, 0.65  # shares of their animations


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
    def brisk(self) -> bool:
        """A quiz must fit the end of a lesson."""
        return self.session.match.state.score is not None and not self.session.showdown

    @property
    def suspense(self) -> float:
        """From 0 to 1, how long a cut keeps everyone waiting."""
        rivals = self.cut is not None and self.session.rival(self.cut.seat)
        return self.danger * (0.3 if self.brisk or rivals else 1)

    @property
    def call(self) -> story.Call | None:
        """Of the cut that has just been made, once its wire has parted."""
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


def thinking_seconds(session: KillZoneSession) -> float:
    """Before a computer's move."""
    if session.rival(session.turn or 0):
        return RIVALS_THINKING_SECONDS
    return THINKING_SECONDS * (3 if session.guided else 1)  # time to read the coach


def heartbeats(suspense: float) -> tuple[int, float]:
    """How many are heard before a wire parts, and the seconds from one to the next."""
    wait = SHORTEST_WAIT + (LONGEST_WAIT - SHORTEST_WAIT) * suspense
    count = int(wait / HEARTBEAT_SECONDS)
    return count, wait / count


class Choreography(Part):
    """Turns a move's events into beats, tweens and sounds. Every length of time is set here."""

    def brief(self, slowly: bool) -> None:
        self.timeline.add(Anim.BRIEFING, BRIEFING_SECONDS * (1 + slowly), sound="briefing")

    def draw_lots(self) -> None:
        lot = self.timeline.add(Anim.LOT, LOT_SECONDS)
        for hop in range(1, LOT_HOPS + 1):
            at = LOT_SECONDS * LOT_LANDS * (1 - (1 - hop / LOT_HOPS) ** 0.5)
            lot.cue(at, sound="hat" if hop == LOT_HOPS else "lot", pitch=hop % LOT_HOPS)

    def bring_fresh_bomb(self) -> None:
        self.display.catch_up()
        fresh = self.timeline.add(Anim.NEW_ROUND, 0.9, sound="whoosh").cue(0.3, sound="snap")
        if self.display.spy is not None:
            fresh.cue(fresh.seconds * HAT_LANDS, sound="hat")

    def lower_curtain(self) -> None:
        self.timeline.add(Anim.CURTAIN, 0.25, sound="whoosh")

    def bring_card(self, last: bool) -> None:
        card = self.timeline.add(Anim.CARD, 0.3, sound="card")
        if last:
            card.cue(0.25, sound="line").tween(Anim.DOUBLE, 0.25, 1.3)

    def call_for_answers(self) -> None:
        self.timeline.add(Anim.SHOW, 0.7, sound="call")

    def promote(self, before: tuple[int, ...], events: Sequence[Event]) -> None:
        """The card leaves, and the teams that were right go up from the levels `before`."""
        display, spent = self.display, self.display.detonator is not None
        display.catch_up()
        display.levels = display.levels_before = before
        beat = self.timeline.add(Anim.PROMOTE, 0.75, sound="whoosh").tween(Anim.LEAVE, 0, 0.2)
        if spent:
            beat.tween(Anim.NEW_ROUND, 0, 0.75).cue(0.25, sound="arm")
        if changes := _of_kind(events, RankChanged):
            self._change_ranks(beat, 0.2, changes)

    def play(self, events: Sequence[Event]) -> None:
        self.display.begin_move(events)
        match events[0]:
            case Armed():
                self.timeline.add(Anim.ARMED, 0.9, partial(self.display.take, *events), "arm")
            case Tipped():
                tip = self.timeline.add(Anim.TIP, 0.6, partial(self.display.take, *events))
                tip.cue(0.25, sound="tag").tween(Anim.SWING, 0.25, 1.2)
                tip.tween(Anim.SPEECH, 0.25, 2.4)
            case WireCut(live=live):
                self._wait()
                if live:
                    self._blast(events)
                else:
                    self._safe(events)
                self._judge([event for event in events if isinstance(event, TipJudged)])

    def _wait(self) -> None:
        """The same for every wire, until the wire parts."""
        count, gap = heartbeats(self.display.suspense)
        self.timeline.add(Anim.SNAP, 0.16, sound="snap")
        suspense = self.timeline.add(Anim.SUSPENSE, count * gap, sound="creak")
        for number in range(count):
            suspense.cue(number * gap, sound="heartbeat", pitch=3 * self.display.danger)
        self.timeline.add(Anim.SNIP, 0.12, sound="snip")

    def _blast(self, events: Sequence[Event]) -> None:
        take = self.display.take
        losses = [event for event in events if isinstance(event, RankChanged | KnockedOut)]
        boom = self.timeline.add(Anim.BOOM, 1.9, partial(take, events[0]), "boom")
        boom.hit_stop(0.11, 0.09).cue(0.45, sound="debris").tween(Anim.SPEECH, 0.6, 1.3)
        self._change_ranks(boom, 0.85, losses)
        boom.cue(boom.seconds, partial(take, *_of_kind(events, RoundEnded)))

    def _safe(self, events: Sequence[Event]) -> None:
        take, changes = self.display.take, _of_kind(events, RankChanged)
        seconds = 0.8 if self.display.brisk else 1.1
        safe = self.timeline.add(Anim.SAFE, seconds, partial(take, events[0]))
        safe.tween(Anim.PART, 0, 0.6).tween(Anim.SPEECH, 0.05, 1.05).cue(0.05, sound="safe")
        if changes:
            self._change_ranks(safe, 0.25, changes[:1])
        if ended := _of_kind(events, RoundEnded):
            defused = self.timeline.add(Anim.DEFUSED, 1.2, partial(take, *ended), "defused")
            defused.cue(0.3, sound="cheer").tween(Anim.CONFETTI, 0.3, 2.6)
        if disposed := _of_kind(events, Disposed):
            unmask = self.timeline.add(Anim.UNMASK, 1.5, partial(take, *disposed), "unmask")
            self._change_ranks(unmask, 0.5, changes[1:])

    def _change_ranks(self, beat: Beat[Anim], at: float, events: Sequence[Event]) -> None:
        changes = [event for event in events if isinstance(event, RankChanged)]
        rising = any(change.after > change.before for change in changes)
        fell = any(change.after < 0 for change in changes)
        sound = "promote" if rising else "fall" if fell else "demote"
        beat.cue(at, partial(self.display.take, *events), sound)
        beat.tween(Anim.RANKS, at, 1.25 if fell else 0.85)
        if rising:
            beat.cue(at + 0.85 * PIN_LANDS, sound="pin")

    def _judge(self, verdicts: Sequence[TipJudged]) -> None:
        if not verdicts:
            return
        show = partial(self.display.take, *verdicts)
        stamps = self.timeline.add(Anim.VERDICTS, VERDICT_SECONDS * len(verdicts), show)
        for number, verdict in enumerate(verdicts):
            sound = "stamp_lie" if verdict.lie else "stamp_truth"
            stamps.cue(VERDICT_SECONDS * (number + STAMP_LANDS), sound=sound)


def _of_kind(events: Sequence[Event], kind: type) -> list[Event]:
    return [event for event in events if isinstance(event, kind)]
