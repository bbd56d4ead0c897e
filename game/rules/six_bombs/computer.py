"""The computer players of 6 Bombs. They are given the table's view, never the state."""

import random
from dataclasses import replace
from math import exp, prod

from game.rules.six_bombs.board import LINES, NUMBERS
from game.rules.six_bombs.endgame import Race, tie_chance
from game.rules.six_bombs.plans import plan
from game.rules.six_bombs.rules import playable_wilds, playing
from game.rules.six_bombs.state import Call, CatchUp, Hand, Phase, Pick, Wild
from game.rules.six_bombs.view import View

SKILL = {"random": 0.7, "easy": 0.6, "normal": 0.75, "hard": 0.95}
WILD_CARD_USE = {"random": 0.5, "easy": 0.25, "normal": 0.5, "hard": 0.75}
EASY_ATTENTION = 0.5  # the share of an easy player's calls that are for a line
DENIAL = 0.6  # a cell kept from the rivals, against a cell of one's own
FINISH = 10.0  # finishing, on the same scale
SEARCHED_CALLS = 11  # uncalled numbers from which the endgame is searched; each doubles the time
SEARCHED_PICKS = 8  # lower, as a pick needs up to six searches


def choose_move(view: View, level: str, rng: random.Random) -> Call | Pick | CatchUp:
    if view.phase is Phase.CATCH_UP:
        return CatchUp(view.hands[view.caller].missed[0])
    if view.phase is Phase.PICK:
        return Pick(_pick(view, level, rng))
    if level == "hard":
        return Call(_hard_call(view))
    if level == "normal":
        return Call(best_call(view))
    if level == "easy" and rng.random() < EASY_ATTENTION:
        return Call(rng.choice(_shortest_line(view)))
    return Call(rng.choice(_uncalled(view)))


def choose_wild(view: View, level: str, rng: random.Random) -> Wild | None:
    """Only for variety: a computer's skill is the same in every colour."""
    colours = playable_wilds(view.hands, view.question)
    return Wild(rng.choice(colours)) if colours and rng.random() < WILD_CARD_USE[level] else None


def answers_right(level: str, rng: random.Random) -> bool:
    return rng.random() < SKILL[level]


def best_call(view: View) -> int:
    """The number that does most for the caller's own lines."""
    own = plan(view.hands[view.caller], view.options.lines_to_win)
    return max(_uncalled(view), key=lambda number: (number in own.finishers, own.gains[number]))


def _uncalled(view: View) -> list[int]:
    return [number for number in NUMBERS if number not in view.called]


def _race(view: View, hands: tuple[Hand, ...]) -> Race:
    return Race(hands, view.options.lines_to_win, _uncalled(view), view.caller)


def _shortest_line(view: View) -> list[int]:
    numbers, uncalled = view.hands[view.caller].numbers, set(_uncalled(view))
    gaps = ([numbers[cell] for cell in line if numbers[cell] in uncalled] for line in LINES)
    return min(filter(None, gaps), key=len)


def _hard_call(view: View) -> int:
    scores = _call_scores(view)
    if len(scores) > SEARCHED_CALLS:
        return max(scores, key=scores.__getitem__)
    chances = _race(view, view.hands).chance_by_call()
    return max(scores, key=lambda number: (round(chances[number], 9), scores[number]))


def _call_scores(view: View) -> dict[int, float]:
    rivals = {
        seat: plan(view.hands[seat], view.options.lines_to_win) for seat in playing(view.hands)
    }
    own, mine = rivals.pop(view.caller), view.hands[view.caller]
    threats = {seat: exp(-rival.distance) for seat, rival in rivals.items()}
    all_threats = sum(threats.values()) or 1
    scores = {}
    for number in _uncalled(view):
        gift = sum(threats[seat] * rival.gains[number] for seat, rival in rivals.items())
        scores[number] = own.gains[number] - DENIAL * gift / all_threats
        finishing = [view.hands[seat] for seat in rivals if number in rivals[seat].finishers]
        if number in own.finishers:
            scores[number] += FINISH * (prod(tie_chance(mine, hand) for hand in finishing) - 0.5)
        elif finishing:
            scores[number] -= FINISH
    return scores


def _pick(view: View, level: str, rng: random.Random) -> int:
    if level in ("random", "easy"):
        return rng.choice(view.finders)
    if level == "normal":
        return max(view.finders, key=lambda seat: view.hands[seat].lines)
    if len(_uncalled(view)) <= SEARCHED_PICKS:
        return max(view.finders, key=lambda seat: _chance_if_picked(view, seat))
    return max(view.finders, key=lambda seat: _setback(view, view.hands[seat]))


def _skill(hand: Hand) -> float:
    """As seen so far, starting from two right in three."""
    return (hand.right + 2) / (hand.asked + 3)


def _setback(view: View, hand: Hand) -> float:
    """A lost turn is worth most against a player who is near the end, and likely to miss."""
    return (1 - _skill(hand)) * exp(-plan(hand, view.options.lines_to_win).distance)


def _chance_if_picked(view: View, seat: int) -> float:
    number, picked = view.called[-1], view.hands[seat]
    hands = [
        replace(hand, flipped=hand.flipped | {number}) if other in view.finders else hand
        for other, hand in enumerate(view.hands)
    ]

    def chance(answerer: Hand) -> float:
        return _race(view, (*hands[:seat], answerer, *hands[seat + 1 :])).chance_after_turn()

    if_right = chance(replace(hands[seat], right=picked.right + 1))
    if_wrong = chance(replace(picked, missed=(*picked.missed, number)))
    return if_wrong + _skill(picked) * (if_right - if_wrong)
