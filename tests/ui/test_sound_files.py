"""Measures the shipped music and effects, as the game's own decoder reads them."""

from itertools import accumulate

import numpy as np
import pygame
import pytest

from game.resources import bundled
from game.ui.sound import device, music
from tools.audio import dsp, notation
from tools.audio.__main__ import SCORES

EFFECTS = {path.stem: path for path in bundled("assets", "sounds").iterdir()}
NAMES = """click lift snap spring whoosh card flip tick timeout snip creak heartbeat arm hat lot
briefing tag stamp_truth stamp_lie safe pin promote demote fall boom debris defused cheer unmask
call bomb fuse snuff pop right wrong wild line shelve drumroll award win"""


@pytest.fixture(scope="module", autouse=True)
def mixer():
    pygame.mixer.quit()
    assert device.open_default()
    yield
    pygame.mixer.quit()


def decoded(path):
    return np.frombuffer(pygame.mixer.Sound(path).get_raw(), np.int16).reshape(-1, 2) / 2**15


def test_every_effect_ships_and_all_audio_is_small():
    assert set(EFFECTS) == set(NAMES.split())
    files = [*EFFECTS.values(), *bundled("assets", "music").iterdir()]
    assert sum(path.stat().st_size for path in files) < 5_000_000


@pytest.mark.parametrize("name", sorted(EFFECTS))
def test_an_effect_is_prompt_and_audible_and_neither_clips_nor_pops(name):
    audio = decoded(EFFECTS[name])
    size = np.abs(audio)
    assert 0.05 < size.max() < 0.95
    assert -34 < dsp.loudness(audio) < -12
    assert size[: dsp.frames(0.1)].max() > 0.05 * size.max()
    assert size[0].max() < 0.1 * size.max() and size[-1].max() < 0.002
    assert abs(audio.mean()) < 0.002
    longest = {"tick": 0.1, "lot": 0.13, "flip": 0.2, "heartbeat": 0.45}.get(name, 3.6)
    assert len(audio) <= dsp.frames(longest)


@pytest.mark.parametrize("track", SCORES)
def test_a_track_loops_with_no_seam_and_grows_with_its_stems(track):
    score = SCORES[track]
    stems = [decoded(path) for path in sorted(bundled("assets", "music").glob(f"{track}-?.ogg"))]
    seconds = score.bars * 4 * 60 / score.tempo
    assert seconds >= 45
    assert [len(stem) for stem in stems] == [dsp.frames(seconds)] * len(score.stems)
    powers = []
    for blend in accumulate(stems):
        assert np.abs(blend).max() < music.PEAK
        powers.append((blend**2).mean())
        # A click at the join would be a larger step than any in the music around it.
        steps = np.abs(np.diff(np.concatenate([blend[-441:], blend[:441]]), axis=0)).max(axis=1)
        assert steps[440] < np.delete(steps, 440).max()
        assert (blend[-2205:] ** 2).mean() > powers[-1] / 100
    assert -29 < 10 * np.log10(powers[0]) < -20
    assert all(np.diff(10 * np.log10(powers)) > 1.4)


def test_a_laptop_can_play_the_heartbeat():
    beat = decoded(EFFECTS["heartbeat"])
    assert (dsp.band(beat, 300, 4000) ** 2).sum() > 0.2 * (beat**2).sum()


def test_the_notation():
    assert [note[:3] for note in notation.melody("C4:1.5 r Bb3+F#4:1 |", bar=1)] == [
        (4, 1.5, 60),
        (7, 1, 58),
        (7, 1, 66),
    ]
    assert [note.key for note in notation.figure("1:1 3 5 a", "Am D7", "E2")[:4]] == [
        45,
        48,
        52,
        49,
    ]
    with pytest.raises(ValueError, match="bar line"):
        notation.melody("C4:3 | D4")
