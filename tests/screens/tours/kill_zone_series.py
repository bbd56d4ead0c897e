"""An evening's last games, and a career."""

from game.play.kill_zone.career import all_rivals
from game.rules.kill_zone.rules import new_match
from game.rules.kill_zone.state import Arm, Cut, Tip
from game.scenes.kill_zone.career import CareerResults, Dossier
from game.scenes.kill_zone.results import EveningResults
from tests.scenes.games import do, rest, sit
from tests.scenes.kill_zone.watching import career_game, played_out
from tests.screens.touring import tour
from tests.screens.tours.kill_zone import game

RIVALS = tuple(rival.name for rival in all_rivals().values())


def finale(driver):
    driver.wait(1)
    yield "trophy"
    driver.wait(6)
    yield "last-podium"


@tour(EveningResults)
def evening(driver):
    session = game(Arm(8), Tip(1), Cut(1), Tip(2), Cut(2), Tip(8))
    session.earlier_wins, session.earlier_stubs = (1, 2, 2, 0), ("TLLTLLL", "TT", "LT", "")
    session.in_evening = True
    sit(driver, session)
    yield "deciding"
    driver.drag("nipper", "wire:8")
    driver.wait(2.6)
    yield "fooled"
    rest(driver)
    yield "stamps"
    driver.scene.finish_now()
    yield from finale(driver)
    do(driver, "report")
    yield "report"
    do(driver, "back", "rematch")
    driver.scene.finish_now()
    rest(driver)
    yield "no-result"


@tour(CareerResults, Dossier, data=RIVALS)
def career(driver):
    yield "title"
    driver.click("kill_zone:alone")
    driver.wait(2.5)
    yield "first-briefing"
    do(driver, "pause", "dossier")
    yield "first-dossier"
    for level in (4, 12):
        session = career_game(level, known=level > 4)
        driver.context.router.start(session)
        driver.wait(2.5)
        yield f"briefing-{level}"
        driver.context.router.start(played_out(session))
        rest(driver)
        yield f"results-{level}"
    do(driver, "dossier")
    yield "dossier"
    session = career_game(21, known=True)
    session.match = new_match(4, 3, 21, tips=True)
    for move in (Arm(8), Tip(1), Cut(1)):
        session.play(move)
    driver.context.router.start(session)
    yield from finale(driver)
    session = career_game(3)
    session.match = new_match(3, 1, 3, tips=True)
    for move in (Arm(8), Tip(1), Cut(2)):
        session.play(move)
    sit(driver, session)
    do(driver, "pause", "finish")
    yield "giving-up"
