"""Plays either game to its end with the mouse, from what is on the screen alone."""

from random import Random

from game.scenes.table.results import Results
from game.selftest.driver import Driver, StuckError

MOST_CLICKS = 3000
# Whichever of these is on the screen first is what a player would click next.
NEXT_CLICKS = (
    *("skip", "alone", "hide", "go on", "confirm", "arm:", "tag", "nipper"),
    *("hidden", "scatter", "play on", "rest:", "continue", "turn over", "read", "written"),
    *("choice:", "show answer", "right", "back:", "pile:", "pick:", "catch up", "cell:"),
)


def take_step(driver: Driver, rng: Random) -> str:
    """Makes one click or drag, and returns the name of what it was on."""
    for prefix in NEXT_CLICKS:
        if names := driver.names(prefix):
            name = rng.choice(["right", "right", "wrong"] if prefix == "right" else names)
            if name in ("nipper", "tag"):
                driver.drag(name, rng.choice(driver.names("wire:")))
            elif name == "skip":
                driver.click_at(driver.corner_of(name))
            else:
                driver.click(name)
            return name
    raise StuckError(f"nothing to play on {type(driver.scene).__name__}: {driver.names()}")


def play_to_results(driver: Driver, rng: Random, paint: bool = False) -> None:
    for _ in range(MOST_CLICKS):
        if isinstance(driver.scene, Results):
            return
        take_step(driver, rng)
        if paint:
            driver.picture()
    raise StuckError("the game does not end")
