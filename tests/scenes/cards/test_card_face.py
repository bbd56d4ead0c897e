import pygame
import pytest

from game.decks.model import Card
from game.scenes.cards.card_face import SLIDE_SECONDS
from game.ui.theme import INK
from tests.scenes.cards.stand import CardStand, FakeVoice

LISTENING = Card("What do you hear?", ("bird",), spoken="secret words")
SENTENCE = Card("Order them.", ("one two three four",), word_order=True)


class FakeSounds:
    def __init__(self):
        self.played, self.file_playing, self.file_failed = [], False, False

    def play_file(self, path):
        self.played.append(path)
        self.file_playing = True
        return True

    def stop_file(self):
        self.file_playing = False

    def __getattr__(self, name):
        return lambda *arguments, **named: None


@pytest.fixture
def voice(driver):
    driver.context.voice = FakeVoice()
    return driver.context.voice


def tiles(driver):
    """The words, from left to right."""
    frame = driver.stage.frame()
    places = {blit[0]: blit[1] for blit in frame.blits}
    words = [text for text in frame.texts if text.text in SENTENCE.answers[0].split()]
    words.sort(key=lambda text: places[text.lines[0].surface(INK)])
    return " ".join(text.text for text in words)


def test_spoken_words_are_said_once_and_never_shown(driver, voice):
    stand = CardStand(driver, LISTENING, autoplay=True, language="fr")
    driver.wait(0.3)
    assert voice.said == [("secret words", "fr")]
    assert not driver.has("show words")
    driver.click("play again")
    stand.change(revealed=True)
    assert len(voice.said) == 2 and not driver.shows("secret words")
    stand.face.stop()
    assert not voice.speaking


@pytest.mark.parametrize("fails_later", [False, True])
def test_without_a_voice_a_reader_can_ask_for_the_words(driver, voice, fails_later):
    voice.works = fails_later
    stand = CardStand(driver, LISTENING, autoplay=True)
    voice.speaking, voice.failed = False, fails_later
    driver.wait(0.1)
    assert not driver.shows("secret words")
    driver.click("show words")
    assert driver.shows("secret words")
    stand.change(card=Card("Next", ("a",), spoken="other words"))
    assert not driver.shows("other words")


def test_a_sound_file_plays_and_the_voice_stands_in_if_it_fails(driver, voice, tmp_path):
    real, sounds = driver.context.sounds, FakeSounds()
    driver.context.sounds = sounds
    stand = CardStand(driver, LISTENING, sound=tmp_path / "a.ogg", autoplay=True)
    assert sounds.played == [tmp_path / "a.ogg"] and stand.face.playing and not voice.said
    sounds.file_failed = True
    driver.wait(0.1)
    assert voice.said == [("secret words", "")]
    driver.context.sounds = real


def test_a_preview_is_silent_until_asked_and_a_reader_sees_the_words(driver, voice):
    CardStand(driver, LISTENING, for_reader=True)
    assert not voice.said and driver.shows("secret words")


def test_tiles_slide_into_the_sentence(driver):
    stand = CardStand(driver, SENTENCE)
    shuffled = tiles(driver)
    assert shuffled != SENTENCE.answers[0] and len(shuffled) == len(SENTENCE.answers[0])
    stand.change(revealed=True)
    assert tiles(driver) == shuffled
    driver.wait(SLIDE_SECONDS + 0.1)
    assert tiles(driver) == SENTENCE.answers[0]
    assert not stand.face.update(0.1)


def test_with_reduced_motion_tiles_are_in_place_at_once(driver):
    driver.context.change_settings(reduced_motion=True)
    CardStand(driver, SENTENCE).change(revealed=True)
    assert tiles(driver) == SENTENCE.answers[0]


def test_a_revealed_gap_shows_its_answer(driver):
    def question_area(answer, revealed):
        CardStand(driver, Card("She ___ home.", (answer,)), revealed=revealed)
        driver.wait(0.5)
        return pygame.image.tobytes(driver.picture().subsurface(0, 130, 1280, 270), "RGB")

    assert question_area("went", False) == question_area("came", False)
    assert question_area("went", True) != question_area("came", True)


def test_hidden_words_leave_the_choices(driver):
    CardStand(driver, Card("Which one?", ("this",), ("this", "that")), words_hidden=True)
    assert driver.shows("that") and not driver.shows("Which one?")


def test_answers_are_listed_as_readable_text(driver):
    CardStand(driver, Card("?", (r"$\frac{1}{2}$", "**half**"), rich=True), revealed=True)
    assert driver.shows("1/2  /  half")
    CardStand(driver, Card("?", ("$a$", "**half**")), revealed=True)
    assert driver.shows("$a$  /  **half**")
