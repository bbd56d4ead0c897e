"""The house rule "the quiz": every team answers a card, the right ones climb, a wrong one cuts."""

from collections.abc import Sequence
from dataclasses import replace

from game.i18n import _
from game.rules.kill_zone import rules, scoring
from game.rules.kill_zone.state import (
    NO_SPY,
    STANDARD_TOP,
    WIRES,
    Arm,
    Cut,
    Ending,
    Event,
    Marked,
    Move,
    Options,
    RankChanged,
    Right,
    Round,
    RoundEnded,
    Score,
    Snip,
    State,
    WireCut,
)
from game.rules.match import IllegalMoveError, Match, Stop

REWARD, LAST_REWARD = 2, 4
SKILL = {"easy": 0.55, "normal": 0.7, "hard": 0.85, "random": 0.7}  # the share of cards known
LENGTHS = (5, 10, 0)  # in cards, as set-up offers them; 0 is a race to the top


def new_match(
    teams: int, first: int, questions: int, start_level: int = 0, top_level: int = STANDARD_TOP
) -> rules.KillZoneMatch:
    """The first cutter is counted from the seat `first`."""
    options, score = Options(top_level, questions=questions), Score((0,) * teams)
    return Match(State((start_level,) * teams, options, first, score=score), apply)


def reward(options: Options, card: int) -> int:
    """For a right answer to the card of that number, from 1."""
    return LAST_REWARD if card == options.questions else REWARD


def apply(state: State, move: Move) -> tuple[State, list[Event]]:
    assert state.score
    if state.ending:
        raise IllegalMoveError(_("the game is over"))
    match move:
        case Stop():
            return rules.end(state, Ending.STOPPED, [])
        case Arm():
            return rules.arm(state, move.wire)
        case Right() | Cut() if state.detonator is None:
            raise IllegalMoveError(_("the bomb must be armed first"))
        case Right() if state.score.cutter is None:
            return _mark(state, state.score, move.seats)
        case Right():
            raise IllegalMoveError(_("a wire must be cut before the next card"))
        case Cut() if state.score.cutter is not None:
            rules.check_wire(move.wire, state.cuts)
            return _cut(state, state.score, Snip(state.score.cutter, move.wire))
        case Cut():
            raise IllegalMoveError(_("a card must be answered before the next cut"))
    raise IllegalMoveError(_("this game is played without tips"))


def _mark(state: State, score: Score, right: Sequence[int]) -> tuple[State, list[Event]]:
    seats, top = range(len(state.levels)), state.options.top_level
    if len(set(right) & set(seats)) < len(right):
        raise IllegalMoveError(_("a team is named twice"))
    gain = reward(state.options, score.cards + 1)
    levels = tuple(min(top, state.levels[seat] + gain * (seat in right)) for seat in seats)
    clockwise = [(state.dealer + step + 1) % len(seats) for step in seats]
    cutter = next((seat for seat in clockwise if seat not in right), clockwise[0])
    counts = tuple(score.right[seat] + (seat in right) for seat in seats)
    events = [Marked(score.cards + 1, tuple(right)), *_changes(state.levels, levels)]
    after = replace(state, levels=levels, score=Score(counts, score.cards + 1, cutter))
    return rules.end(after, Ending.TOP_REACHED, events) if top in levels else (after, events)


def _cut(state: State, score: Score, snip: Snip) -> tuple[State, list[Event]]:
    live, cuts, options = snip.wire == state.detonator, (*state.cuts, snip), state.options
    if live:
        levels = tuple(max(0, level) for level in scoring.after_blast(state.levels, snip.seat))
    else:
        levels = scoring.after_safe_cut(state.levels, options, snip.seat)
    events = [WireCut(snip.seat, snip.wire, live), *_changes(state.levels, levels)]
    after = replace(
        state, levels=levels, cuts=cuts, dealer=snip.seat, score=replace(score, cutter=None)
    )
    if state.detonator and (live or len(cuts) == len(WIRES) - 1):
        events.append(RoundEnded(state.detonator))
        past = (*state.past, Round(NO_SPY, state.detonator, cuts))
        after = replace(after, detonator=None, cuts=(), past=past)
    if options.top_level in levels:
        return rules.end(after, Ending.TOP_REACHED, events)
    if score.cards == options.questions:
        return rules.end(after, Ending.ALL_ASKED, events)
    return after, events


def _changes(before: scoring.Levels, after: scoring.Levels) -> list[Event]:
    pairs = enumerate(zip(before, after, strict=True))
    return [RankChanged(seat, old, new) for seat, (old, new) in pairs if old != new]
