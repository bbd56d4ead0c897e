import array
import os
import runpy
import subprocess
import sys
import time
import wave

import pygame
import pytest

from game.resources import bundled
from game.ui import sound
from game.ui.sound import Sounds

FOLDER = bundled("assets", "sounds")


def samples(path):
    with wave.open(str(path)) as file:
        return array.array("h", file.readframes(file.getnframes()))


def until_settled(sounds):
    sounds.start()
    for _ in range(2000):
        if sounds.ready or not sounds._thread.is_alive():
            break
        time.sleep(0.01)
    return sounds


@pytest.fixture
def sounds():
    pygame.mixer.quit()
    sounds = Sounds(FOLDER)
    yield sounds
    sounds.close()


def test_the_files_are_what_the_script_makes_and_neither_pop_nor_clip(tmp_path):
    runpy.run_path(str(FOLDER / "make_sounds.py"))["write_all"](tmp_path)
    assert {p.name for p in tmp_path.glob("*.wav")} == {p.name for p in FOLDER.glob("*.wav")}
    for path in FOLDER.glob("*.wav"):
        shipped, made = samples(path), samples(tmp_path / path.name)
        assert max(abs(a - b) for a, b in zip(shipped, made, strict=True)) <= 1
        assert shipped[0] == shipped[-1] == 0
        assert 3000 < max(map(abs, shipped)) < 30_000


def test_an_effect_plays_at_the_volume_set(sounds):
    until_settled(sounds).volume = 0.5
    sounds.play("win")
    assert pygame.mixer.Channel(0).get_sound().get_volume() == 0.25


def test_nothing_plays_when_muted(sounds):
    until_settled(sounds).muted = True
    sounds.play("win")
    assert not pygame.mixer.get_busy()


def test_closing_frees_the_device(sounds):
    assert until_settled(sounds).ready
    sounds.close()
    sounds.play("win")
    sounds._thread.join()
    assert pygame.mixer.get_init() is None


def test_no_device_means_silence(sounds, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    until_settled(sounds).play("win")
    assert not sounds.ready


def test_a_slow_device_is_given_up(sounds, monkeypatch):
    monkeypatch.setattr(sound, "PATIENCE", -1)
    assert not until_settled(sounds).ready


STALLED_APP = """
import time, pygame
from game.resources import bundled
from game.ui.sound import Sounds
pygame.display.init()
sounds = Sounds(bundled("assets", "sounds"))
sounds.start()
for frame in range(30):
    time.sleep(0.01)
    pygame.event.pump()
    sounds.play("click")
print("stalled:", sounds._thread.is_alive() and not sounds.ready)
sounds.close()
pygame.quit()
"""


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs a named pipe")
def test_a_device_that_never_answers_holds_up_neither_frames_nor_quitting(tmp_path):
    os.mkfifo(tmp_path / "unread")
    device = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(tmp_path / "unread")}
    app = subprocess.run(
        [sys.executable, "-c", STALLED_APP],
        env=os.environ | device,
        capture_output=True,
        check=True,
        timeout=30,
    )
    assert b"stalled: True" in app.stdout
