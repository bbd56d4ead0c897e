"""Kill Zone, from set-up to the podium."""

from random import Random

from game.play.session import Rename
from game.rules.kill_zone.state import Arm, Cut, Tip
from game.scenes.kill_zone.results import KillZoneResults
from game.scenes.kill_zone.setup import Setup
from game.scenes.kill_zone.table import KillZoneTable
from game.selftest.players import take_step
from tests.scenes.games import do, rest, sit
from tests.scenes.kill_zone.watching import with_tips
from tests.screens.touring import tour

NAMES = ("Аня", "Борис", "Вера", "Глеб", "Даша", "Егор", "Жанна", "Зоя")


def game(*moves, players=4, level=5):
    return with_tips(*map(Rename, range(players), NAMES), *moves, players=players, level=level)


def moments(driver, name):
    """The middle and the end of each beat."""
    timeline = driver.scene.timeline
    while beat := timeline.beat:
        for share in (0.3, 0.8):
            while timeline.beat == beat and timeline.progress(beat) < share:
                driver.wait(0.05)
            yield f"{name}-{beat.name.lower()}-{share}"
        while timeline.beat == beat:
            driver.wait(0.05)
    yield name


@tour(Setup, data=("name", "ranks", "yaml", "bad.yaml"))
def set_up(driver):
    folder = driver.context.folder.ranks
    do(driver, "kill_zone")
    yield "classic"
    for preset in driver.names("preset:"):
        do(driver, "mode:tips", preset)
        yield preset.replace(":", "-")
    do(driver, "rules")
    for page in driver.names("page:"):
        yield page.replace(":", "-")
        do(driver, "next")
    folder.mkdir(parents=True)
    (folder / "bad.yaml").write_text("ranks: [Юнга]", encoding="utf-8")
    do(driver, "ranks")
    yield "rank-tables"
    do(driver, "option:2")
    yield "own-table"
    do(driver, "option:1")
    yield "problem"
    do(driver, "problems")
    yield "problems"


@tour(KillZoneTable)
def a_round_with_tips(driver):
    driver.context.router.start(game())
    yield from moments(driver, "opening")
    for step in ("alone", "arm:8", "confirm", "peek", "alone", "hide"):
        driver.click(step)
        yield from moments(driver, step.replace(":", "-"))
    for piece, wire in (("tag", 2), ("nipper", 2), ("tag", 8), ("nipper", 8)):
        driver.drag(piece, f"wire:{wire}")
        yield from moments(driver, f"{piece}-{wire}")
    do(driver, "pause", "log")
    yield "log"


@tour(KillZoneTable, KillZoneResults)
def eight_defuse_it(driver):
    moves = [move for wire in range(1, 7) for move in (Tip(8 if wire % 2 else wire), Cut(wire))]
    sit(driver, game(Arm(8), *moves, Tip(7), players=8, level=11))
    yield "last-cut"
    driver.drag("nipper", "wire:7")
    yield from moments(driver, "defused")
    driver.scene.finish_now()
    rest(driver)
    yield "podium"
    do(driver, "report")
    yield "report"


@tour(KillZoneTable, KillZoneResults)
def showdown(driver):
    sit(driver, game(Arm(8), Tip(8), players=3, level=0))
    driver.drag("nipper", "wire:8")
    yield from moments(driver, "fall")
    do(driver, "go on")
    yield "shared-win"
    do(driver, "showdown")
    yield "showdown"
    yield from each_turn(driver)


@tour(KillZoneTable, KillZoneResults)
def guided(driver):
    driver.click("kill_zone", "guided")
    yield from each_turn(driver)
    do(driver, "try tips")
    yield from each_turn(driver)


def each_turn(driver):
    """Each different piece of advice, and the results."""
    rng, seen = Random(1), set()
    while not isinstance(driver.scene, KillZoneResults):
        if (advice := driver.scene.tip()) not in seen:
            seen.add(advice)
            yield f"turn-{len(driver.scene.session.match.moves)}-{len(seen)}"
        take_step(driver, rng)
    rest(driver)
    yield "results"
