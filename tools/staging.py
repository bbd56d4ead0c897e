"""Brings the real app to a known moment of a game, for the benchmark and the screenshots."""

import os
from pathlib import Path
from random import Random

from game.play.seat import Seat
from game.selftest.driver import Driver
from game.selftest.players import take_step

GAMES = {"kill_zone": "Kill Zone", "six_bombs": "6 Bombs"}
SQUAD = tuple(map(Seat, ("Alpha", "Bravo", "Charlie", "Delta", "Echo")))
TEAMS = tuple(map(Seat, ("Owls", "Tigers", "Foxes", "Sharks")))


def without_a_window() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"


def begin(driver: Driver, game: str) -> None:
    driver.stage.show_from_root()
    driver.context.change_settings(kill_zone_seats=SQUAD, six_bombs_seats=TEAMS)
    driver.click(game, "start")
    driver.wait(0.3)


def come_to(driver: Driver, prefix: str) -> None:
    """Plays on until a hotspot whose name starts like this is on the screen."""
    rng = Random(1)
    while not driver.names(prefix):
        take_step(driver, rng)
    driver.picture()


def park_game(game: str, data: Path) -> Path:
    """Returns the save of a game that waits for a cut or a call."""
    without_a_window()
    driver = Driver(data)
    begin(driver, game)
    come_to(driver, "nipper" if game == "kill_zone" else "cell:")
    driver.close()
    return next(driver.context.folder.saves.glob("*.fuse"))
