"""The rules of 6 Bombs: a state and a move give a new state and events."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from game.i18n import N_, _
from game.rules.match import IllegalMoveError, Match, Stop
from game.rules.six_bombs.board import NUMBERS, Board
from game.rules.six_bombs.state import (
    PRINTED_RULES,
    Answer,
    Answered,
    Call,
    Called,
    CallerAsked,
    CatchUp,
    CaughtUp,
    Event,
    Finished,
    GameEnded,
    Hand,
    Move,
    Options,
    Phase,
    Pick,
    Question,
    Settled,
    State,
    Wild,
    WildPlayed,
)

SixBombsMatch = Match[State, Move, Event]
Outcome = tuple[State, list[Event]]

EXPECTED = {
    Phase.CALL: N_("a number must be called now"),
    Phase.PICK: N_("the caller must pick who answers now"),
    Phase.ANSWER: N_("the question must be answered now"),
    Phase.CATCH_UP: N_("this is a lost turn, in which the missed number must be flipped"),
    Phase.OVER: N_("the game is over"),
}


def new_match(boards: Sequence[Board], options: Options = PRINTED_RULES) -> SixBombsMatch:
    hands = tuple(Hand(board.numbers) for board in boards)
    return Match(State(tuple(boards), hands, options), apply)


def playing(hands: Sequence[Hand]) -> list[int]:
    return [seat for seat, hand in enumerate(hands) if hand.place is None]


def phase(state: State) -> Phase:
    if not playing(state.hands):
        return Phase.OVER
    if state.question:
        return Phase.ANSWER
    if state.finders:
        return Phase.PICK
    return Phase.CATCH_UP if state.hands[state.caller].missed else Phase.CALL


def turn(state: State) -> int | None:
    if not playing(state.hands):
        return None
    return state.question.seat if state.question else state.caller


def playable_wilds(hands: Sequence[Hand], question: Question | None) -> list[str]:
    if question is None or question.wild_played or not question.colour:
        return []
    return sorted(set(hands[question.seat].wild_cards) - {question.colour})


def apply(state: State, move: Move) -> Outcome:
    now, question = phase(state), state.question
    match move:
        case Call(number) if now is Phase.CALL:
            return _call(state, number)
        case Pick(seat) if now is Phase.PICK:
            if seat not in state.finders:
                message = _("that player has no bomb under {number}")
                raise IllegalMoveError(message.format(number=state.called[-1]))
            return _settle(state, seat, state.finders, [])
        case Wild(colour) if question:
            return _play_wild(state, question, colour)
        case Answer() if question:
            return _answer(state, question.seat, move)
        case CatchUp(number) if now is Phase.CATCH_UP:
            return _catch_up(state, number)
        case Stop() if now is not Phase.OVER:
            return _stop(state)
    raise IllegalMoveError(_(EXPECTED[now]))


def _call(state: State, number: int) -> Outcome:
    if number not in NUMBERS:
        message = _("there is no number {number}: numbers are 1 to 36")
        raise IllegalMoveError(message.format(number=number))
    if number in state.called:
        raise IllegalMoveError(_("{number} has been called already").format(number=number))
    seats = playing(state.hands)
    finders = tuple(seat for seat in seats if number in state.boards[seat].bombs)
    waiting = finders or ((state.caller,) if state.options.every_call else ())
    flippers = tuple(seat for seat in seats if seat not in waiting)
    hands = list(state.hands)
    for seat in flippers:
        hands[seat] = replace(hands[seat], flipped=hands[seat].flipped | {number})
    for seat in finders:
        hands[seat] = replace(hands[seat], found=hands[seat].found + 1)
    state = replace(state, hands=tuple(hands), called=(*state.called, number))
    events: list[Event] = [Called(state.caller, number, flippers, finders)]
    if not waiting:
        return _end_turn(state, events)
    if not finders:
        events.append(CallerAsked(state.caller, number))
        return replace(state, question=Question(state.caller, "")), events
    if state.caller in finders:
        return _settle(state, state.caller, finders, events)
    if len(finders) == 1:
        return _settle(state, finders[0], finders, events)
    return replace(state, finders=finders), events


def _settle(state: State, answerer: int, finders: tuple[int, ...], events: list[Event]) -> Outcome:
    number = state.called[-1]
    wilds = tuple((seat, state.boards[seat].bombs[number]) for seat in finders if seat != answerer)
    for seat, wild in wilds:
        held = tuple(sorted((*state.hands[seat].wild_cards, wild)))
        state = _change(state, seat, flipped=state.hands[seat].flipped | {number}, wild_cards=held)
    colour = state.boards[answerer].bombs[number]
    everyone = len(finders) == len(playing(state.hands)) > 1
    settled = Settled(state.caller, number, answerer, colour, wilds, everyone)
    return replace(state, finders=(), question=Question(answerer, colour)), [*events, settled]


def _play_wild(state: State, question: Question, colour: str) -> Outcome:
    held = list(state.hands[question.seat].wild_cards)
    if not question.colour:
        raise IllegalMoveError(_("no wild card can be played where no bomb was found"))
    if question.wild_played:
        raise IllegalMoveError(_("only one wild card may be played on a question"))
    if colour not in held:
        raise IllegalMoveError(_("the player holds no {colour} wild card").format(colour=colour))
    if colour == question.colour:
        message = _("the bomb is {colour} already: a wild card must be another colour")
        raise IllegalMoveError(message.format(colour=colour))
    held.remove(colour)
    state = _change(state, question.seat, wild_cards=tuple(held))
    changed = Question(question.seat, colour, wild_played=True)
    return replace(state, question=changed), [WildPlayed(question.seat, colour)]


def _answer(state: State, seat: int, answer: Answer) -> Outcome:
    hand, number, right = state.hands[seat], state.called[-1], answer.right
    if not set(answer.also_right) <= set(range(len(state.hands))) - {seat}:
        raise IllegalMoveError(_("also_right must name other players"))
    for other in set(answer.also_right).intersection(playing(state.hands)):
        state = _change(state, other, written_right=state.hands[other].written_right + 1)
    state = _change(replace(state, question=None), seat, asked=hand.asked + 1)
    if right:
        state = _change(state, seat, flipped=hand.flipped | {number}, right=hand.right + 1)
    else:
        state = _change(state, seat, missed=(*hand.missed, number))
    return _end_turn(state, [Answered(seat, number, right)])


def _catch_up(state: State, number: int) -> Outcome:
    seat, hand = state.caller, state.hands[state.caller]
    if number != hand.missed[0]:
        message = _("the oldest missed number is {oldest}, not {number}")
        raise IllegalMoveError(message.format(oldest=hand.missed[0], number=number))
    state = _change(state, seat, flipped=hand.flipped | {number}, missed=hand.missed[1:])
    return _end_turn(state, [CaughtUp(seat, number)])


def _end_turn(state: State, events: list[Event]) -> Outcome:
    needed = state.options.lines_to_win
    done = [seat for seat in playing(state.hands) if state.hands[seat].lines >= needed]
    for seat, place in _places(state, done, lambda hand: (hand.right_answers, hand.lines)):
        state = _change(state, seat, place=place, finished_turn=state.turn_number)
        events.append(Finished(seat, place))
    left = playing(state.hands)
    if not left:
        return state, [*events, GameEnded(stopped=False)]
    caller = next((seat for seat in left if seat > state.caller), left[0])
    return replace(state, caller=caller, turn_number=state.turn_number + 1), events


def _stop(state: State) -> Outcome:
    left = playing(state.hands)
    for seat, place in _places(state, left, lambda hand: (hand.lines, hand.right_answers)):
        state = _change(state, seat, place=place)
    return replace(state, finders=(), question=None, stopped=True), [GameEnded(stopped=True)]


def _places(
    state: State, seats: list[int], merit: Callable[[Hand], tuple[int, int]]
) -> list[tuple[int, int]]:
    """The next places for these seats, best first. Equals share one: 1, 1, 3."""
    first = len(state.hands) - len(playing(state.hands)) + 1
    merits = {seat: merit(state.hands[seat]) for seat in seats}
    places = {s: first + sum(other > merits[s] for other in merits.values()) for s in seats}
    return sorted(places.items(), key=lambda placed: placed[1])


def _change(state: State, seat: int, **changes: Any) -> State:
    hands = list(state.hands)
    hands[seat] = replace(hands[seat], **changes)
    return replace(state, hands=tuple(hands))
