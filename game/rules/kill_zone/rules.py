"""The rules of Kill Zone: a state and a move give a new state and events."""

from dataclasses import replace

from game.i18n import _
from game.rules.kill_zone import scoring
from game.rules.kill_zone.state import (
    STANDARD_START,
    STANDARD_TOP,
    WIRES,
    Arm,
    Armed,
    Cut,
    Disposed,
    Ending,
    Event,
    GameEnded,
    Move,
    Options,
    RankChanged,
    Right,
    Round,
    RoundEnded,
    Snip,
    State,
    Tip,
    TipJudged,
    Tipped,
    WireCut,
)
from game.rules.match import IllegalMoveError, Match, Stop

KillZoneMatch = Match[State, Move, Event]


def new_match(
    players: int,
    first_dealer: int,
    start_level: int = STANDARD_START,
    top_level: int = STANDARD_TOP,
    tips: bool = False,
) -> KillZoneMatch:
    return Match(State((start_level,) * players, Options(top_level, tips), first_dealer), apply)


def turn(state: State) -> int | None:
    """Whoever must move next: the dealer, before arming or a tip."""
    if state.ending:
        return None
    if state.score:
        return state.score.cutter
    return state.dealer if state.detonator is None or awaits_tip(state) else cutter(state)


def cutter(state: State) -> int:
    """Whoever makes this round's next cut."""
    if state.score:
        return state.score.cutter or 0
    return scoring.next_cutter(state.levels, state.cuts[-1].seat if state.cuts else state.dealer)


def awaits_tip(state: State) -> bool:
    if not state.options.tips or state.ending or state.detonator is None:
        return False
    return state.tip is None and cutter(state) != state.dealer


def uncut(cuts: tuple[Snip, ...]) -> list[int]:
    gone = {cut.wire for cut in cuts}
    return [wire for wire in WIRES if wire not in gone]


def merits(state: State) -> list[tuple[int, int]]:
    """What places each seat: its level, and in the quiz then its right answers."""
    right = state.score.right if state.score else (0,) * len(state.levels)
    return list(zip(state.levels, right, strict=True))


def winners(state: State) -> tuple[int, ...]:
    ranked = merits(state) if state.ending else []
    return tuple(seat for seat, merit in enumerate(ranked) if merit == max(ranked))


def legal_moves(state: State) -> list[Move]:
    """Besides Stop, which the table may always make."""
    if state.ending:
        return []
    if state.detonator is None:
        return [Arm(wire) for wire in WIRES]
    kind = Tip if awaits_tip(state) else Cut
    return [kind(wire) for wire in uncut(state.cuts)]


def apply(state: State, move: Move) -> tuple[State, list[Event]]:
    seat = turn(state)
    if seat is None:
        raise IllegalMoveError(_("the game is over"))
    if isinstance(move, Arm):
        return arm(state, move.wire)
    if isinstance(move, Right):
        raise IllegalMoveError(_("this game is played without cards"))
    if isinstance(move, Stop):
        return end(state, Ending.STOPPED, [])
    if state.detonator is None:
        raise IllegalMoveError(_("the dealer must arm the bomb first"))
    check_wire(move.wire, state.cuts)
    if isinstance(move, Tip):
        if not state.options.tips:
            raise IllegalMoveError(_("this game is played without tips"))
        if state.tip is not None:
            raise IllegalMoveError(_("the dealer has already given a tip"))
        if not awaits_tip(state):
            raise IllegalMoveError(_("there is no tip before the dealer's own cut"))
        return replace(state, tip=move.wire), [Tipped(seat, cutter(state), move.wire)]
    if awaits_tip(state):
        raise IllegalMoveError(_("the dealer must give a tip first"))
    return _cut(state, Snip(seat, move.wire, state.tip), state.detonator)


def arm(state: State, wire: int) -> tuple[State, list[Event]]:
    check_wire(wire, ())
    if state.detonator is not None:
        raise IllegalMoveError(_("the bomb is already armed"))
    return replace(state, detonator=wire), [Armed(state.dealer)]


def check_wire(wire: int, cuts: tuple[Snip, ...]) -> None:
    if wire not in WIRES:
        raise IllegalMoveError(_("there is no wire {wire}: wires are 1 to 8").format(wire=wire))
    if wire not in uncut(cuts):
        raise IllegalMoveError(_("wire {wire} is already cut").format(wire=wire))


def _cut(state: State, snip: Snip, detonator: int) -> tuple[State, list[Event]]:
    live, cuts, options = snip.wire == detonator, (*state.cuts, snip), state.options
    events: list[Event] = [WireCut(snip.seat, snip.wire, live, snip.tip)]
    if live:
        levels = scoring.after_blast(state.levels, snip.seat)
        hit = scoring.blast(len(levels), snip.seat)
        events += [RankChanged(seat, state.levels[seat], levels[seat]) for seat in hit]
    else:
        levels = scoring.after_safe_cut(state.levels, options, snip.seat, snip.trusted)
        events.append(RankChanged(snip.seat, state.levels[snip.seat], levels[snip.seat]))
        if not scoring.sudden_ending(levels, options):
            if len(cuts) < len(WIRES) - 1:
                return replace(state, levels=levels, cuts=cuts, tip=None), events
            spy, promoted = state.dealer, levels
            levels = scoring.after_disposal(promoted, spy)
            events += [Disposed(spy), RankChanged(spy, promoted[spy], levels[spy])]
    events.append(RoundEnded(detonator))
    events += [TipJudged(cut.seat, cut.tip, cut.tip == detonator) for cut in cuts if cut.tip]
    past = (*state.past, Round(state.dealer, detonator, cuts))
    after = State(levels, options, state.dealer, past=past)
    if ending := scoring.sudden_ending(levels, options):
        return end(after, ending, events)
    if len(past) == len(levels):
        return end(after, Ending.ALL_DEALT, events)
    return replace(after, dealer=(state.dealer + 1) % len(levels)), events


def end(state: State, ending: Ending, events: list[Event]) -> tuple[State, list[Event]]:
    final = replace(state, ending=ending)
    return final, [*events, GameEnded(winners(final))]
