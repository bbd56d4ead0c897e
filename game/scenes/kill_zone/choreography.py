"""The beats and sounds by which the Kill Zone table catches up with the game."""

from collections.abc import Sequence
from functools import partial

from game.play.kill_zone.session import KillZoneSession
from game.rules.kill_zone.state import (
    Armed,
    Disposed,
    Event,
    KnockedOut,
    RankChanged,
    RoundEnded,
    TipJudged,
    Tipped,
    WireCut,
)
from game.scenes.kill_zone.display_state import Anim, Part
from game.scenes.kill_zone.pieces.tags import STAMP_LANDS
from game.ui.motion import Beat

BRIEFING_SECONDS, LOT_SECONDS = 4.0, 1.5
LOT_HOPS, LOT_LANDS = 9, 0.75
SHORTEST_WAIT, LONGEST_WAIT = 0.55, 1.85
HEARTBEAT_SECONDS = 0.45  # the length of its sound, which must end before the snip
VERDICT_SECONDS = 0.5
THINKING_SECONDS, RIVALS_THINKING_SECONDS = 1.1, 0.3
PIN_LANDS, HAT_LANDS = 0.4, 0.65  # shares of their animations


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
        """The suspense before a wire parts. It is the same for a live wire and a safe one."""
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
        seconds = 0.8 if self.display.in_quiz else 1.1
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
