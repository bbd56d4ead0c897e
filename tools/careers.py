"""Plays whole careers, to show how long each kind of player takes to reach the top.

python -m tools.careers [--careers 100] [--hours 6] [--seed 1]

Animations and the rivals' pauses are timed on the table's own clock, with nothing skipped. The
time that a person takes is a guess.
"""

import argparse
from collections.abc import Callable
from dataclasses import replace
from random import Random
from statistics import fmean, quantiles
from typing import NamedTuple

from game.play.kill_zone.career import PLAYER, CareerGame
from game.play.kill_zone.rank_tables import load_rank_tables
from game.resources import bundled
from game.rules.kill_zone import rivals
from game.rules.kill_zone.rules import legal_moves, uncut
from game.rules.kill_zone.state import WIRES, Arm, Cut, Tip
from game.rules.kill_zone.view import View, view
from game.scenes.kill_zone.choreography import Choreography, thinking_seconds
from game.scenes.kill_zone.display_state import Anim, DisplayState
from game.ui.motion import Timeline

CHOICE_SECONDS, ROUND_SECONDS, RESULTS_SECONDS = 6, 4, 15  # guesses
SLIPS = 0.1  # the share of its choices in which the learner forgets what it knows
WORTH_THE_RISK = 0.15  # how much likelier to blow up the tagged wire may be, for its extra rank
STEP = 0.05

Player = Callable[[CareerGame, Random], Arm | Tip | Cut]


class Career(NamedTuple):
    hours: float
    games: int
    wins: int
    level: int
    complete: bool


def at_random(game: CareerGame, rng: Random) -> Arm | Tip | Cut:
    """It tips and cuts at random, but does not cut its own detonator."""
    seen = view(game.match.state, PLAYER)
    moves = [move for move in legal_moves(game.match.state) if isinstance(move, Arm | Tip | Cut)]
    return rng.choice([move for move in moves if move != Cut(seen.detonator or 0)])


def believing(game: CareerGame, rng: Random) -> Arm | Tip | Cut:
    tip = game.match.state.tip
    return Cut(tip) if tip else at_random(game, rng)


def learning(game: CareerGame, rng: Random) -> Arm | Tip | Cut:
    """It plays at random against a rival until the dossier gives that rival's habit."""
    seen = view(game.match.state, PLAYER)
    other = seen.dealer if seen.tip else seen.cutter
    rival = game.rival(other)
    known = seen.armed and game.knows(game.seats[other].character)
    if not (rival and known) or rng.random() < SLIPS:
        return at_random(game, rng)
    if seen.tip:
        risks = _risks(game, seen, rival)
        risks[seen.tip] -= WORTH_THE_RISK
        return Cut(min(risks, key=lambda wire: (risks[wire], rng.random())))
    # It lies to whoever is about to trust, and tells a doubter the truth.
    stubs, wires = game.stubs(PLAYER, seen.past), uncut(seen.cuts)
    trust = {wire: rivals.chance(rival.trusts, replace(seen, tip=wire), stubs) for wire in wires}
    if seen.detonator and trust[seen.detonator] > 0.5:
        return Tip(seen.detonator)
    safe = (wire for wire in wires if wire != seen.detonator)
    return Tip(min(safe, key=lambda wire: (trust[wire], rng.random())))


def _risks(game: CareerGame, seen: View, spy: rivals.Rival) -> dict[int, float]:
    """The chance that each wire is the detonator, given this round's tips and the spy's habit."""
    weights = dict.fromkeys(uncut(seen.cuts), 1.0)
    for state in game.match.states:
        if state.tip and state.past == seen.past:
            then = view(state, PLAYER)
            for wire in weights:
                lies = rivals.chance(spy.lies, replace(then, detonator=wire, tip=None))
                others = len(WIRES) - len(then.cuts) - 1
                weights[wire] *= lies if wire == then.tip else (1 - lies) / others
    return {wire: weight / sum(weights.values()) for wire, weight in weights.items()}


def play_game(game: CareerGame, player: Player, rng: Random) -> float:
    """Returns the seconds that it took."""
    timeline = Timeline[Anim](lambda *_: None)
    show, seconds = Choreography(DisplayState(game, timeline)), float(RESULTS_SECONDS)
    show.brief(slowly=True)
    show.draw_lots()
    while not game.over:
        mine = game.turn == PLAYER
        seconds += CHOICE_SECONDS if mine else thinking_seconds(game)
        show.play(game.play(player(game, rng) if mine else game.computer_move()))
        seconds += _play_out(timeline)
        if game.arming:
            show.bring_fresh_bomb()
            seconds += ROUND_SECONDS + _play_out(timeline)
    return seconds


def _play_out(timeline: Timeline[Anim]) -> float:
    seconds = 0.0
    while timeline.busy:
        timeline.advance(STEP)
        seconds += STEP
    return seconds


def play_career(player: Player, rng: Random, most_hours: float) -> Career:
    ranks = load_rank_tables(bundled("config", "ranks"), bundled("config", "none"))[0][0]
    game, hours, wins = CareerGame.at_level("Player", ranks, 0, rng.getrandbits(52)), 0.0, 0
    while True:
        hours += play_game(game, player, rng) / 3600
        wins += PLAYER in game.winners()
        if game.complete or hours >= most_hours:
            return Career(hours, game.number, wins, game.level_after, game.complete)
        game = game.rematch(rng.getrandbits(52))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--careers", type=int, default=100)
    parser.add_argument("--hours", type=float, default=6, help="after which a player gives up")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    for player in (learning, at_random, believing):
        rng = Random(options.seed)
        careers = [play_career(player, rng, options.hours) for _ in range(options.careers)]
        done, games = [c.hours for c in careers if c.complete], sum(c.games for c in careers)
        print(f"{player.__name__}: {len(done)} of {len(careers)} reached the top")
        if len(done) > len(careers) / 2:
            hours = " / ".join(f"{each:.1f}" for each in quantiles(c.hours for c in careers))
            print(f"  hours, by quartile: {hours}")
        print(f"  games won: {sum(c.wins for c in careers) / games:.0%}")
        print(f"  minutes a game: {60 * sum(c.hours for c in careers) / games:.1f}")
        print(f"  mean level at the end: {fmean(c.level for c in careers):.1f}")


if __name__ == "__main__":
    main()
