"""Nothing that the table can see or hear tells which wire is the detonator."""

from zlib import crc32

import pygame
import pytest

from game.play.session import HandOver
from game.rules.kill_zone.rules import new_match
from game.rules.kill_zone.state import Arm, Cut, Tip
from game.scenes.kill_zone.display_state import Anim
from tests.scenes.games import do, kill_zone, pixels, quiz, rest, sit
from tests.scenes.kill_zone.watching import career_game, with_tips

SMALL = (480, 360)


class Film:
    """Every frame, sound and change of music, in order."""

    def __init__(self, driver):
        self.driver, self.reel = driver, []
        driver.scene.timeline.play_sound = lambda *sound: self.reel.append(sound)

    def shoot(self, seconds=0.0):
        self.driver.wait(seconds)
        self.reel.append((crc32(pixels(self.driver)), self.driver.stage.music()))

    def roll(self, until=lambda: False):
        while self.driver.scene.timeline.moving and not until():
            self.shoot()
            self.driver.wait(0.1)

    def drag(self, piece, wire):
        driver = self.driver
        driver.press(driver.where(piece))
        for over in driver.names("wire:"):
            driver.move(driver.where(over))
            self.shoot(0.05)
        driver.release(driver.where(f"wire:{wire}"))


@pytest.mark.parametrize("tips", [False, True], ids=["classic", "tips"])
def test_a_round_looks_and_sounds_the_same_until_the_last_wire_parts(start, tips):
    reels = []
    for detonator in (5, 6, 8):  # the wire that is cut last, the one that is tagged, and neither
        driver = start(SMALL)
        session = sit(driver, with_tips() if tips else kill_zone())
        film = Film(driver)
        driver.key(pygame.K_0 + detonator)
        film.roll()
        for wire in (1, 5):
            if tips:
                film.drag("tag", 6)
                film.roll()
            film.drag("nipper", wire)
            film.roll(
                lambda wire=wire, table=driver.scene: (
                    wire == 5 and table.timeline.beat in (Anim.BOOM, Anim.SAFE)
                )
            )
        assert session.match.moves[0] == Arm(detonator)
        snip = max(index for index, entry in enumerate(film.reel) if entry[0] == "snip")
        reels.append((film.reel[: snip + 2], driver.scene.narration()[:-1]))
    assert reels[0] == reels[1] == reels[2]
    assert len(set(reels[0][0])) > 40


def test_a_computer_answers_a_tip_alike_and_as_soon_whether_it_is_a_lie_or_not(start):
    reels = []
    for detonator in (2, 7):
        driver = start(SMALL)
        session = sit(driver, with_tips(HandOver(1, "hard"), Arm(detonator), Tip(2)))
        film = Film(driver)
        while driver.scene.timeline.beat != Anim.SNIP:
            film.shoot(0.1)
        reels.append((film.reel, session.match.moves[-1]))
    assert reels[0] == reels[1]
    assert isinstance(reels[0][1], Cut)


@pytest.mark.parametrize("leave", ["click", pygame.K_RETURN, pygame.K_ESCAPE])
def test_the_pointer_ends_in_one_place_however_the_spy_leaves(driver, leave):
    places = set()
    for wire in (1, 8):
        session = sit(driver, kill_zone())
        assert driver.shows("Look away!") and not driver.names("arm:")
        do(driver, "alone", f"arm:{wire}")
        assert session.match.moves == [] and driver.shows("Detonator")
        driver.click("confirm") if leave == "click" else driver.key(leave)
        assert session.match.moves == ([] if leave == pygame.K_ESCAPE else [Arm(wire)])
        assert not driver.shows("Detonator")
        places.add(driver.stage.controls.attention.pointer)
    assert len(places) == 1


def test_pick_for_me_is_fixed_by_the_seed(driver):
    first = sit(driver, kill_zone())
    do(driver, "pick for me")
    second = sit(driver, kill_zone())
    do(driver, "pick for me")
    assert first.match.moves == second.match.moves != []


def test_a_peek_is_behind_the_curtain_and_stays_in_the_log(start):
    driver = start()
    sit(driver, kill_zone())
    driver.key(pygame.K_KP7)
    rest(driver)
    do(driver, "peek", "hide", "peek")
    assert not driver.shows("Detonator") and len(driver.scene.narration()) == 1
    do(driver, "alone")
    assert driver.shows("Detonator")
    do(driver, "hide")
    assert driver.has("nipper") and not driver.shows("Detonator")
    driver = start()
    do(driver, "continue")
    assert driver.scene.narration()[1:] == ["Ana, the spy, peeked at the detonator."]


def test_the_quiz_looks_and_sounds_the_same_until_the_wire_parts(start):
    reels = []
    for detonator in (5, 8):
        driver, session = start(SMALL), quiz()
        session.match.play(Arm(detonator))
        sit(driver, session)
        rest(driver)
        film = Film(driver)
        for name in ("written", "show answer", "rest:right", "continue"):
            driver.click(name)
            film.shoot()
            film.roll()
        film.drag("nipper", 5)
        film.roll(lambda table=driver.scene: table.timeline.beat in (Anim.BOOM, Anim.SAFE))
        snip = max(index for index, entry in enumerate(film.reel) if entry[0] == "snip")
        reels.append((film.reel[: snip + 2], driver.scene.narration()[:-1]))
    assert reels[0] == reels[1] and len(set(reels[0][0])) > 25


def test_calls_stubs_lines_and_music_are_the_same_for_a_lie_that_is_left_alone(start):
    reels = []
    for detonator in (6, 8):
        driver, game = start(SMALL), career_game(8)
        game.match = new_match(4, 3, 8, tips=True)
        game.earlier_stubs = ("T", "", "LT", "TL")
        for move in (Arm(detonator), Tip(6)):
            game.play(move)
        driver.context.router.start(game)
        table, film = driver.scene, Film(driver)
        for move in (Cut(1), Tip(6), Cut(2), Tip(3)):
            table.dispatch(move)
            while table.timeline.busy:
                film.shoot()
                film.reel.append(table.sentence())
                driver.wait(0.1)
        reels.append((film.reel, table.narration(), game.computer_move()))
    assert reels[0] == reels[1]
    film, log, _move = reels[0]
    assert any(str(entry).startswith("Doubted!") for entry in film)
    assert "Dot: “Ooh, pick 6!”" in " ".join(log)
