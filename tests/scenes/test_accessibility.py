"""Playing by ear and keyboard, with changed keys, with a controller, and with one switch."""

import re

import pygame
import pytest

from game.play.seat import Seat
from game.rules.kill_zone.state import Arm, Cut, Tip
from game.rules.match import Stop
from game.rules.six_bombs.state import Call
from game.scenes.menus.settings import SettingsScene
from tests.scenes.cards.stand import FakeVoice
from tests.scenes.games import kill_zone, quiz, rest, sit, six_bombs
from tests.scenes.kill_zone.watching import career_game, with_tips

# What a player presses when the narrator names it.
WANTED = re.compile(
    r"^(Nobody is looking|Pick for me|Arm the bomb|Pick up a nipper|Wire \d|Next round|Next card"
    r"|See the results|\d+(, finishes a line)?$|\w+, Pick$|Take this card|Your bomb|Flip \d+"
    r"|Turn the card over|It has been read|Show answer|Right$|A, |Confirm|Continue|Stop here"
    r"|Show your answers!$|Reveal the answer|All right|Done$)"
)


class Listener:
    """Knows only what has been said."""

    def __init__(self, driver):
        self.driver, self.voice = driver, FakeVoice()
        driver.context.voice = self.voice
        self.heard = []
        self.press(pygame.K_F3)

    def listen(self, seconds=0.3):
        """Lets the voice say all that it has to, and returns the last thing said."""
        for _ in range(round(seconds / 0.1) + 1):
            self.voice.speaking = False
            self.driver.wait(0.1)
        self.heard += [line for text, _language in self.voice.said for line in text.split("\n")]
        self.voice.said.clear()
        return self.heard[-1]

    def press(self, key):
        self.driver.key(key)
        return self.listen()

    def choose(self, words):
        for _ in range(60):
            if re.match(words, self.heard[-1]):
                return self.press(pygame.K_RETURN)
            self.press(pygame.K_TAB)
        raise AssertionError(f"never heard {words}: {self.heard[-20:]}")

    def play_on(self):
        for _ in range(500):
            if any(re.match(r"1\. \w+, ", line) for line in self.heard[-30:]):
                return
            self.choose(WANTED)
            self.listen(1)
        raise AssertionError(f"the game did not end: {self.heard[-20:]}")


@pytest.mark.parametrize(
    ("way", "news"),
    [
        (["Kill Zone, Play"], "cut wire"),
        (["Kill Zone, Quiz", "Length, 5 cards"], "Answer:"),
        (["6 Bombs, Play"], "called"),
    ],
    ids=["kill zone", "quiz", "6 bombs"],
)
def test_a_game_is_started_and_finished_by_ear(start, way, news):
    driver = start((480, 360))
    driver.context.change_settings(speed=4, lines=3, kill_zone_seats=(Seat(""),) * 2)
    player = Listener(driver)
    for words in (*way, "Start"):
        player.choose(words)
    player.listen(3)
    player.play_on()
    assert driver.context.saves.finished() and any(news in line for line in player.heard)
    assert "Button" not in player.heard


def test_nothing_that_is_said_tells_the_detonator(start):
    logs = []
    for detonator in (3, 7):
        player = Listener(driver := start((480, 360)))
        player.heard = [""]  # the title now offers the first game
        sit(driver, kill_zone())
        player.listen()
        player.choose("Nobody is looking")
        driver.click(f"arm:{detonator}")
        for words in ("Arm the bomb", "Spy’s peek", "Nobody is looking"):
            player.choose(words)
            player.listen(1.5)
        player.press(pygame.K_F2)
        for words in ("Hide it", "Pick up a nipper", "Wire 3"):
            player.choose(words)
        assert driver.scene.timeline.busy
        player.press(pygame.K_F2)
        logs.append(player.heard)
        driver.key(pygame.K_F3)
    assert logs[0] == logs[1] and any("Uncut wires" in line for line in logs[0])


def test_an_answer_is_said_only_once_it_is_out_and_the_clock_waits_for_the_voice(driver):
    player = Listener(driver)
    session = sit(driver, quiz(cards=six_bombs({}, {}).piles["red"].cards))
    player.listen(1)
    player.press(pygame.K_F2)
    assert "Open 0?" in player.heard and not any("answer 0" in line for line in player.heard)
    driver.key(pygame.K_F2)
    left = session.current.seconds_left
    driver.wait(30)
    assert session.current.seconds_left == left
    player.choose("Show your answers!$")
    player.listen(1)
    player.choose("Reveal the answer")
    assert "answer 0. note 0" in player.heard


def test_a_changed_key_is_kept_and_still_types_in_a_text_box(start):
    driver = start()
    driver.click("settings", "accessibility", f"key:{pygame.K_ESCAPE}")
    driver.key(pygame.K_q)
    driver.key(pygame.K_q)
    assert isinstance(driver.scene, SettingsScene)
    driver = start()
    driver.click("kill_zone", "name:0")
    driver.key(pygame.K_q)
    driver.click("mode:classic")
    driver.key(pygame.K_q)
    assert driver.has("quit")


def test_a_controller_moves_the_focus_and_presses(driver):
    attention = driver.stage.controls.attention
    driver.send(pygame.JOYHATMOTION, value=(0, -1))
    assert attention.focus == "kill_zone"
    for value in (0.8, 0.9, 1.0, 0.1):  # one push of the stick
        driver.send(pygame.JOYAXISMOTION, instance_id=0, axis=0, value=value)
    assert attention.focus == "kill_zone:quiz"
    driver.send(pygame.JOYBUTTONDOWN, button=0)
    driver.wait()
    assert driver.has("start")
    driver.send(pygame.JOYBUTTONDOWN, button=1)
    assert driver.has("quit")


def test_a_controller_that_goes_as_it_comes_is_ignored(driver):
    driver.send(pygame.JOYDEVICEADDED, device_index=99)
    driver.send(pygame.JOYDEVICEREMOVED, instance_id=99)
    assert driver.has("quit")


def test_one_switch_reaches_any_control(driver):
    driver.context.change_settings(scan_seconds=1)
    for name in ("settings", "music_volume"):
        for _ in range(80):
            if driver.stage.controls.attention.focus == name:
                break
            driver.wait(0.5)
        driver.key(pygame.K_RETURN)
    assert driver.context.store.settings.music_volume == 0.8


def test_a_computer_player_can_be_made_to_wait_for_a_press(driver):
    driver.context.change_settings(wait_for_press=True)
    driver.click("kill_zone:learn")
    rest(driver)
    driver.wait(30)
    assert driver.scene.session.match.moves == []
    driver.key(pygame.K_RETURN)
    assert driver.scene.session.match.moves


def test_the_evenings_winner_and_every_rival_are_spoken(start):
    player = Listener(driver := start((480, 360)))
    evening = with_tips(Arm(8), Tip(1), Cut(1), Stop())
    evening.earlier_wins, evening.in_evening = (0, 2, 1), True
    for session in (evening, career := career_game(5)):
        sit(driver, session)
        player.listen()
    assert "Ben won the evening!" in player.heard
    assert {line.partition(":")[0] for line in player.heard} >= set(career.names[1:])


def test_a_finished_round_is_described_as_it_lies_on_the_table(driver):
    sit(driver, kill_zone())
    for move in (Arm(8), Cut(1), Cut(8)):
        driver.scene.dispatch(move)
        rest(driver)
    assert "Uncut wires: 2, 3, 4, 5, 6, 7." in driver.scene.state_in_words()


def test_a_changed_key_is_let_go_even_if_it_opened_a_text_box(driver):
    driver.context.change_settings(keys={pygame.K_q: pygame.K_RETURN})
    sit(driver, kill_zone())
    driver.key(pygame.K_ESCAPE)
    pause = driver.scene
    while driver.stage.controls.attention.focus != "rename:0":
        driver.key(pygame.K_TAB)
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        driver.send(kind, key=pygame.K_q, mod=0, unicode="")
        assert driver.has("prompt")
    driver.key(pygame.K_RETURN)
    assert driver.scene is pause


def test_a_missing_voice_is_mentioned_only_when_the_narrator_is_turned_on(driver):
    driver.context.voice = FakeVoice()
    driver.context.voice.available = lambda _language: False
    for mentioned in (True, False):
        driver.stage.notices.toast = ""
        driver.key(pygame.K_F3)
        assert ("no voice" in driver.stage.notices.toast) == mentioned


@pytest.mark.parametrize("key", [pygame.K_RETURN, pygame.K_SPACE])
def test_a_switch_that_bounces_presses_once(driver, key):
    driver.context.change_settings(steady_hand=True)
    driver.click("settings", "accessibility")
    while driver.stage.controls.attention.focus != "wait_for_press":
        driver.key(pygame.K_TAB)
    for kind in (pygame.KEYDOWN, pygame.KEYUP) * 2:
        driver.send(kind, key=key, mod=0, unicode="")
    assert driver.context.store.settings.wait_for_press


def test_the_boards_are_described_by_their_nearest_lines(driver):
    session = six_bombs({}, {})
    for number in range(1, 11):
        session.play(Call(number))
    player = Listener(driver)
    sit(driver, session)
    player.press(pygame.K_F2)
    assert "Ana: 1 line. A line needs 11 and 12. A line needs 13, 19, 25 and 31." in player.heard
