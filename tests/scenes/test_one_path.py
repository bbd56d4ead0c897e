"""A session changes only inside `play`, and what a screen shows has been saved."""

from dataclasses import replace
from random import Random

import pytest

from game.play.session import Session
from game.scenes import router
from game.scenes.files.merging import store_of
from game.scenes.table.results import Results
from game.selftest.players import take_step
from game.storage.classes.erasing import erase_pupil
from tools import school


class Witness:
    """Remembers each session as it was started or read, and as each `play` left it."""

    def __init__(self, monkeypatch):
        self._known = {}
        play, start, read = Session.play, router.GameRouter.start, router.read_session

        def watched_play(session, action):
            self.check(session)
            try:
                return play(session, action)
            finally:
                if id(session) in self._known:
                    self._note(session)

        monkeypatch.setattr(Session, "play", watched_play)
        monkeypatch.setattr(router.GameRouter, "start", lambda r, s: start(r, self._note(s)))
        monkeypatch.setattr(router, "read_session", lambda record: self._note(read(record)))

    def _note(self, session):
        self._known[id(session)] = session, session.to_data()
        return session

    def check(self, *sessions):
        for key in map(id, sessions) if sessions else self._known:
            if key in self._known:
                session, data = self._known[key]
                assert session.to_data() == data, "a session changed outside `play`"


@pytest.fixture
def witness(monkeypatch):
    return Witness(monkeypatch)


def play_and_watch(driver, witness, most):
    rng = Random(1)
    for _ in range(most):
        if isinstance(driver.scene, Results):
            return
        take_step(driver, rng)
        driver.wait(rng.choice([0, 0.3]))
        witness.check()
        session = driver.scene.session
        assert driver.context.saves.load(session.key).to_data() == session.to_data()


@pytest.mark.parametrize("game", ["kill_zone", "kill_zone:quiz", "six_bombs"])
def test_a_game_changes_only_by_actions_that_are_saved(driver, witness, game):
    driver.click(game, "start")
    play_and_watch(driver, witness, 60)
    driver.click("pause", "kind:0", "option:1", "finish", "option:1", "skip", "rematch")
    play_and_watch(driver, witness, 5)


def test_ordering_a_classs_piles_and_erasing_a_pupil_are_actions_too(driver, witness):
    app = driver.context
    deck = app.library.add(school.topic_deck("Topic", ["One", "Two"], "Why", "So")).key
    group = school.school_class(app, "6A", [f"Pupil {letter}" for letter in "ABCDEFGH"], deck)
    first = school.teach(app, group, 0, 8)
    school.teach(app, group, 1, 8)
    rematch = first.rematch(5)
    dealt = dict(rematch.piles)
    app.router.start(rematch)
    assert rematch.piles != dealt
    driver.click("pause", "park")
    erase_pupil(store_of(app), group, group.pupils[0])
    assert group.pupils[0].name not in app.saves.load(rematch.key).roster
    witness.check()


def test_the_witness_sees_a_change_from_outside(driver, witness):
    driver.click("kill_zone", "start")
    seats = driver.scene.session.seats
    seats[0] = replace(seats[0], name="Intruder")
    with pytest.raises(AssertionError, match="outside"):
        witness.check()
