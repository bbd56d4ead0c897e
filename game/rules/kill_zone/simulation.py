"""Whole games of Kill Zone between computer players, one level for each seat."""

from collections.abc import Sequence, Set
from random import Random

from game.rules.fields import DataError
from game.rules.game_rules import GameRules, Outcome
from game.rules.kill_zone import computer, quiz, record, rules
from game.rules.kill_zone.state import STANDARD_START, WIRES, Arm, Cut, Right, State
from game.rules.kill_zone.tipping import SPARRING_PARTNERS
from game.rules.kill_zone.view import view


def play_kill_zone(
    levels: Sequence[str], rng: Random, start_level: int = STANDARD_START, tips: bool = False
) -> rules.KillZoneMatch:
    match = rules.new_match(len(levels), rng.randrange(len(levels)), start_level, tips=tips)
    while (seat := rules.turn(match.state)) is not None:
        match.play(computer.choose_move(view(match.state, seat), levels[seat], rng))
    return match


def play_quiz(levels: Sequence[str], rng: Random, questions: int = 10) -> rules.KillZoneMatch:
    match = quiz.new_match(len(levels), rng.randrange(len(levels)), questions)
    while not (state := match.state).ending:
        if state.detonator is None:
            match.play(Arm(rng.choice(WIRES)))
        elif rules.turn(state) is None:
            right = [seat for seat, level in enumerate(levels) if rng.random() < quiz.SKILL[level]]
            match.play(Right(tuple(right)))
        else:
            match.play(Cut(rng.choice(rules.uncut(state.cuts))))
    return match


def _quiz_outcome(state: State) -> Outcome:
    assert state.score
    winners, right = rules.winners(state), state.score.right
    blasts = sum(past.cuts[-1].wire == past.detonator for past in state.past)
    return Outcome(
        winners,
        {"cards": state.score.cards, "blasts": blasts, "winning level": max(state.levels)},
        {
            "a shared win": len(winners) > 1,
            "a winner has most right": right[winners[0]] == max(right),
        },
    )


def _outcome(levels: Sequence[str], rng: Random, house_rules: Set[str]) -> Outcome:
    if "quiz" in house_rules:
        if "tips" in house_rules or not quiz.SKILL.keys() >= set(levels):
            raise DataError("--quiz has no spy, so it takes neither --tips nor players of tips")
        return _quiz_outcome(play_quiz(levels, rng).state)
    state = play_kill_zone(levels, rng, tips="tips" in house_rules).state
    cuts = sum(len(past.cuts) for past in state.past)
    return Outcome(rules.winners(state), {"cuts": cuts, "rounds": len(state.past)})


RULES = GameRules(
    record.SEATS,
    record.summarise,
    _outcome,
    {
        "tips": "the spy tags a wire as safe before each cut, and may be lying",
        "quiz": "ten cards, which every team answers; a wrong team cuts",
    },
    SPARRING_PARTNERS,
)
