"""A classic game with nobody skipping, on the app's own clock, against release 1.0.0."""

import pytest

from game.play.kill_zone.session import KillZoneSession
from game.play.seat import Seat
from game.rules.kill_zone.state import Arm, Cut
from tests.scenes.games import kill_zone

STEP = 0.02
# By players: the wires of four games, for seeds 1 to 4, and the seconds that they took in 1.0.0.
RELEASE_1 = {
    2: ("7781725346 46348718 1118761 571538761425", 112.8),
    4: ("7781786625746812 4614841728612386258412 1118765432821463782872 "
        "57642315218762782154724385762", 266.0),
}  # fmt: skip


def timed(driver, players, seed, wires):
    """People who answer at once."""
    people = [Seat(f"Seat {number}") for number in range(players)]
    game = KillZoneSession.begin(people, kill_zone().ranks, 5, seed)
    driver.context.router.start(game)
    table, seconds = driver.scene, 0.0

    def watch(scene):
        nonlocal seconds
        while scene.timeline.busy:
            scene.update(STEP)
            seconds += STEP
        driver.stage.redraw()

    watch(table)
    for wire in map(int, wires):
        table.dispatch(Arm(wire) if game.arming else Cut(wire))
        watch(table)
        if game.over or game.arming:
            driver.click("go on")
            watch(driver.scene)
    assert game.over
    return seconds


@pytest.mark.parametrize("players", RELEASE_1)
def test_the_same_games_take_at_most_a_fifth_longer_with_briefing_and_podium(driver, players):
    games, old_seconds = RELEASE_1[players]
    seconds = [timed(driver, players, *game) for game in enumerate(games.split(), 1)]
    assert sum(seconds) <= 1.2 * old_seconds
