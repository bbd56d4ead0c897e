"""Runs the app, resumes its game and plays without end, reporting every save as it goes."""

import hashlib
import json
import re
from functools import partial
from random import Random

from game.play.quiz.lesson import Lesson
from game.scenes.table.results import Results
from game.selftest.driver import Driver
from game.selftest.players import take_step
from tests.scenes.kill_zone.watching import with_tips


def begin(driver, kind, rng):
    if kind == "career":
        driver.click("kill_zone:alone")
    elif kind == "evening":  # two recruits, whose games end at the first blast
        driver.context.router.start(with_tips(players=2, level=0).rematch(rng.getrandbits(32)))
    else:
        driver.click(rng.choice(["kill_zone", "six_bombs", "kill_zone:quiz"]), "start")


def send(pipe, what, session):
    # The clocks are saved in the background, so a kill may give a second back.
    state = json.dumps(session.to_data(), sort_keys=True) if session else ""
    state = re.sub(r'"seconds_(left|played)": \d+', "", state)
    pipe.send((what, hashlib.sha256(state.encode()).hexdigest()))


def play(pipe, data, seed, kind):
    report = partial(send, pipe)
    driver, rng = Driver(data, (800, 480), seed), Random(seed)
    saves, save = driver.context.saves, driver.context.saves.save

    def reported_save(session):
        report("saving", session)
        save(session)
        report("saved", session)

    saves.save = reported_save
    house_rules = seed % 2 == 1
    driver.context.change_settings(
        lesson=Lesson(answer_seconds=10, minutes=120, write_first=house_rules, quick=house_rules),
        hide_by_hand=True,
        bombs=12,
        tips=house_rules,
        every_call=house_rules,
    )
    for game in saves.parked()[1:]:  # a kill during a rematch can leave the game before it parked
        saves.archive(game)
    if driver.has("continue"):
        # Reported as it is opened, since a computer may move on the table's first frame.
        router, show = driver.context.router, driver.context.router.show

        def reported_show(session):
            report("resumed", session)
            router.show = show
            show(session)

        router.show = reported_show
        driver.click("continue")
    else:
        report("resumed", next(iter(saves.finished(1)), None))
    while True:
        if isinstance(driver.scene, Results):
            onwards = ("showdown", "leave" if kind == "any" else "rematch", "skip")
            driver.click(next(filter(driver.has, onwards)))
        elif driver.has("quit"):
            begin(driver, kind, rng)
        else:
            take_step(driver, rng)
            driver.wait(rng.choice([0, 0, 0.3]))
            report("shown", driver.scene.session)
