"""Games in known positions, for tests of the scenes."""

from dataclasses import replace
from random import Random

import pygame

from game.colours import COLOURS
from game.decks.model import Card
from game.play.kill_zone.quiz import KillZoneQuiz
from game.play.kill_zone.rank_tables import load_rank_tables
from game.play.kill_zone.session import KillZoneSession
from game.play.quiz.lesson import QUIZ_LESSON, Lesson
from game.play.quiz.piles import Pile
from game.play.seat import Seat
from game.play.six_bombs.session import SixBombsSession
from game.resources import bundled
from game.rules.kill_zone import rules as kill_zone_rules
from game.rules.six_bombs import rules as six_bombs_rules
from game.rules.six_bombs.board import NUMBERS, Board
from game.rules.six_bombs.state import Options
from game.selftest.players import take_step

NAMES = ("Ana", "Ben", "Cho", "Dev", "Eli", "Fay", "Gus", "Hal")
SPARE_BOMBS = (36, 35, 34, 33, 32, 31)
OPEN_CARDS = tuple(Card(f"Open {n}?", (f"answer {n}",), note=f"note {n}") for n in range(4))
CHOICE_CARD = Card("Which is even?", ("4",), ("3", "4", "5"))


def kill_zone(players=3, level=5):
    """Ana deals first."""
    ranks = load_rank_tables(bundled("config", "ranks"), bundled("config", "none"))[0][0]
    seats = [Seat(name) for name in NAMES[:players]]
    match = kill_zone_rules.new_match(players, 0, level)
    return KillZoneSession(seats=seats, seed=7, match=match, ranks=ranks)


def six_bombs(*bombs, cards=OPEN_CARDS, lines=6, every_call=False, **lesson):
    """Boards in number order, each with the given bombs and the rest in its last row."""
    boards = [
        Board(NUMBERS, dict.fromkeys(SPARE_BOMBS[: 6 - len(own)], "red") | own) for own in bombs
    ]
    return SixBombsSession(
        seats=[Seat(name) for name in NAMES[: len(bombs)]],
        seed=7,
        match=six_bombs_rules.new_match(boards, Options(6, lines, every_call)),
        piles={colour: Pile(f"{colour} things", "en", cards) for colour in COLOURS},
        deck_title="Test deck",
        lesson=Lesson(**{"reader": "everyone"} | lesson),
    )


def sit(driver, session):
    driver.context.router.start(session)
    rest(driver)
    return session


def rest(driver):
    """Lets every fade and animation run to its end."""
    driver.wait(0.2)
    while getattr(driver.scene, "timeline", None) and driver.scene.timeline.busy:
        driver.wait(0.1)


def do(driver, *names):
    for name in names:
        driver.click(name)
        rest(driver)


def sentence(driver):
    return driver.scene.sentence().replace("\n", " ")


def pixels(driver):
    return pygame.image.tobytes(driver.picture(), "RGB")


def play_steps(driver, count, seed=1):
    rng = Random(seed)
    for _ in range(count):
        take_step(driver, rng)


def play_until_it_counts(driver):
    """So that finishing the game gives it a winner."""
    rng = Random(1)
    while not driver.scene.session.played:
        take_step(driver, rng)


def quiz(teams=3, questions=10, cards=(CHOICE_CARD, *OPEN_CARDS), seed=7, pupils=0, **lesson):
    seats = [
        Seat(name, members=tuple(f"{name} {number}" for number in range(pupils)))
        for name in NAMES[:teams]
    ]
    return KillZoneQuiz.begin_quiz(
        seats,
        kill_zone().ranks,
        questions,
        seed,
        piles={"red": Pile("Things", "en", cards)},
        lesson=replace(QUIZ_LESSON, **lesson),
    )


def cut_wire(driver, live):
    """Clicks the detonator, or a safe wire."""
    state = driver.scene.session.match.state
    wires = kill_zone_rules.uncut(state.cuts)
    do(driver, f"wire:{next(wire for wire in wires if (wire == state.detonator) == live)}")
    rest(driver)  # for the next card
