"""The computer players of 6 Bombs."""

import random

from game.rules.six_bombs.board import LINES, NUMBERS
from game.rules.six_bombs.rules import playable_wilds
from game.rules.six_bombs.state import Call, CatchUp, Phase, Pick, Wild
from game.rules.six_bombs.view import View

SKILL = {"random": 0.7, "easy": 0.6, "normal": 0.75, "hard": 0.9}


def choose_move(view: View, level: str, rng: random.Random) -> Call | Pick | CatchUp:
    if view.phase is Phase.CATCH_UP:
        return CatchUp(view.hands[view.caller].missed[0])
    if view.phase is Phase.PICK:
        return Pick(rng.choice(view.finders))
    if level == "random":
        return Call(rng.choice([number for number in NUMBERS if number not in view.called]))
    return Call(best_call(view))


def choose_wild(view: View, level: str, rng: random.Random) -> Wild | None:
    colours = playable_wilds(view.hands, view.question)
    return Wild(rng.choice(colours)) if colours and rng.random() < 0.5 else None


def answers_right(level: str, rng: random.Random) -> bool:
    return rng.random() < SKILL[level]


def best_call(view: View) -> int:
    numbers = view.hands[view.caller].numbers
    worth = {number: 0.0 for number in NUMBERS if number not in view.called}
    for line in LINES:
        missing = [numbers[cell] for cell in line if numbers[cell] in worth]
        for number in missing:
            worth[number] += 0.5 ** len(missing)
    return max(worth, key=worth.__getitem__)
