"""Simulates lessons in which every call asks: 28 pupils in four teams.

python -m tools.lessons [GAMES]
"""

import sys
from collections.abc import Sequence
from random import Random
from statistics import fmean

from game.decks.model import Card
from game.play.quiz.actions import Judge, PutAway, TakeCard
from game.play.quiz.lesson import Lesson
from game.play.quiz.piles import Pile
from game.play.seat import Seat
from game.play.six_bombs.session import PlayOn, SixBombsSession
from game.rules.six_bombs import computer
from game.rules.six_bombs.state import Options

TEAMS, TEAM_SIZE = 4, 7
AVERAGE = (0.7,) * TEAMS


def new_lesson(seed: int) -> SixBombsSession:
    seats = [
        Seat(f"Team {team}", members=tuple(f"{team}.{pupil}" for pupil in range(TEAM_SIZE)))
        for team in range(TEAMS)
    ]
    piles = {"red": Pile("All", "en", (Card("Question?", ("Answer",)),))}
    options, lesson = Options(every_call=True), Lesson("everyone")
    return SixBombsSession.begin(seats, piles, seed, options, deck_title="", lesson=lesson)


def play_lesson(
    game: SixBombsSession, rng: Random, knowledge: Sequence[float] = AVERAGE, caller: str = "easy"
) -> SixBombsSession:
    """To its end. Each team answers right as often as its `knowledge`, and calls at that level."""
    while not game.over:
        if game.must_choose_to_go_on:
            game.play(PlayOn())
        elif question := game.view.question:
            game.play(TakeCard("red"))
            game.play(Judge(rng.random() < knowledge[question.seat]))
            game.play(PutAway())
        else:
            game.play(computer.choose_move(game.view, caller, rng))
    return game


def main(games: int) -> None:
    for caller in ("random", "easy", "normal"):
        once, twice = [], []
        for seed in range(games):
            rng = Random(seed)
            first = play_lesson(new_lesson(seed), rng, caller=caller)
            second = play_lesson(first.rematch(games + seed), rng, caller=caller)
            once.append(len(first.times_asked()))
            twice.append(len(first.times_asked() + second.times_asked()))
        everyone = twice.count(TEAMS * TEAM_SIZE) / games
        print(f"calling as {caller}: {fmean(once):.1f} pupils a game; all in two: {everyone:.1%}")
    for best in (0.7, 0.8, 0.9):
        shares = []
        for seed in range(games):
            knowledge = [best if team == seed % TEAMS else 0.7 for team in range(TEAMS)]
            winners = play_lesson(new_lesson(seed), Random(seed), knowledge).winners()
            shares.append((seed % TEAMS in winners) / len(winners))
        print(f"a team that knows {best:.0%} against 70%: wins {fmean(shares):.1%}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 500)
