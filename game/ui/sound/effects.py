"""Plays effects: varies their pitch, and turns them down together where they would clip."""

import io
import time
import wave
from collections import Counter
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import pygame

from game.ui.sound import device, music

# Semitones, taken in turn, so that what is heard depends only on what was played before.
VARIATION = (0.0, 0.6, -0.5, 1.0, -0.2, 0.3, -0.9)
IN_TUNE = 0.25  # the share of that for a jingle or a step of a run
JINGLE_SECONDS = 0.65  # anything longer is an event, and the music ducks under it
BACKGROUND = {"fuse", "debris"}  # long, but no event
TOGETHER = 0.03  # seconds; an effect asked for twice within this is played once
BLOCK_SECONDS = 0.1
LATENCY = 2 * device.BUFFER / device.RATE
RELEASE_SECONDS = 0.6
_LEVEL_OF_HIGH_BYTE = bytes([*range(1, 129), *range(128, 0, -1)])


class _Sample(NamedTuple):
    sound: pygame.mixer.Sound
    peaks: list[float]  # the highest still to come, from each block on


class _Voice(NamedTuple):
    name: str
    began: float
    peaks: list[float]

    def peak(self, now: float) -> float:
        block = int(max(now - self.began - LATENCY, 0) / BLOCK_SECONDS)
        return self.peaks[min(block, len(self.peaks) - 1)]


class Effects:
    def __init__(self, folder: Path) -> None:
        self._paths = {path.stem: path for path in folder.glob("*") if path.suffix != ".txt"}
        self._channels = [pygame.mixer.Channel(i) for i in range(music.CHANNELS, device.CHANNELS)]
        self._voices: dict[pygame.mixer.Channel, _Voice] = {}
        self._waiting: list[tuple[str, _Sample]] = []
        self._played: Counter[str] = Counter()
        self._sample = lru_cache(maxsize=48)(_load)
        self._limit = 1.0

    @property
    def busy(self) -> bool:
        return bool(self._voices or self._waiting)

    def add(self, name: str, pitch: float) -> float:
        """Readies an effect for the next `update`. Returns how long the music should duck."""
        recent = time.monotonic() - TOGETHER
        sounding = [voice.name for voice in self._voices.values() if voice.began > recent]
        if name not in self._paths or name in sounding or name in dict(self._waiting):
            return 0.0
        try:
            seconds = self._sample(self._paths[name], 0.0).sound.get_length()
            jingle = seconds > JINGLE_SECONDS and name not in BACKGROUND
            variation = VARIATION[self._played[name] % len(VARIATION)]
            semitones = min(max(pitch, -24), 24) + variation * (IN_TUNE if jingle or pitch else 1)
            self._waiting.append((name, self._sample(self._paths[name], semitones)))
        except (pygame.error, OSError):
            return 0.0
        self._played[name] += 1
        return 0.7 * seconds if jingle else 0.0

    def update(self, seconds: float, volume: float, headroom: float) -> None:
        """Starts what was added, at a gain that keeps the sum of all peaks within `headroom`."""
        now = time.monotonic()
        self._voices = {c: voice for c, voice in self._voices.items() if c.get_busy()}
        release = seconds / RELEASE_SECONDS if self._voices else 1.0
        free = [channel for channel in self._channels if channel not in self._voices]
        starting = list(zip(free, self._waiting, strict=False))
        self._waiting = []
        for channel, (name, sample) in starting:
            self._voices[channel] = _Voice(name, now, sample.peaks)
        peak = volume * sum(voice.peak(now) for voice in self._voices.values())
        self._limit = min(1.0, self._limit + release, headroom / peak if peak else 1.0)
        for channel in self._voices:
            channel.set_volume(volume * self._limit)
        for channel, (_name, sample) in starting:
            channel.play(sample.sound)


def _load(path: Path, semitones: float) -> _Sample:
    sound = pygame.mixer.Sound(path)
    if semitones:
        sound = _transposed(sound, semitones)
    return _Sample(sound, remaining_peaks(sound.get_raw()))


def remaining_peaks(samples: bytes) -> list[float]:
    """For each block of 16-bit stereo, the highest level from there on, rounded up to 1/128.

    It searches the high bytes, since a loop over the samples would hold up the blast's frames.
    """
    levels = samples[1::2].translate(_LEVEL_OF_HIGH_BYTE)
    peaks, level = [], 128
    for start in range(0, len(levels), 2 * int(BLOCK_SECONDS * device.RATE)):
        while levels.find(level, start) < 0:
            level -= 1
        peaks.append(level / 128)
    return [*peaks, 0.0]


def _transposed(sound: pygame.mixer.Sound, semitones: float) -> pygame.mixer.Sound:
    """SDL resamples as it loads, so the samples are handed back under another rate."""
    file = io.BytesIO()
    with wave.open(file, "wb") as relabelled:
        rate = round(device.RATE * 2 ** (semitones / 12))
        relabelled.setparams((2, 2, rate, 0, "NONE", ""))
        relabelled.writeframes(sound.get_raw())
    file.seek(0)
    return pygame.mixer.Sound(file=file)
