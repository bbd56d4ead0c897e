"""Looping music in stems, which play in step and are faded in as the tension rises."""

from pathlib import Path

import pygame

PEAK = 0.5  # of full scale; no blend of a track's stems is louder
STEMS = 3
CHANNELS = STEMS + 1  # the mixer's first channels; the last is for `_start`
ENTRIES = ((-1.0, 0.0), (0.15, 0.45), (0.55, 0.9))  # the tensions over which each stem comes in
DUCKED = 0.3
# Seconds for a fade over the whole range.
FADE_OUT, FADE_IN, STEM_FADE = 0.25, 0.8, 1.5


class Music:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._channels = [pygame.mixer.Channel(index) for index in range(STEMS)]
        self._track = ""
        self._undecoded: list[Path] = []
        self._stems: list[pygame.mixer.Sound] = []
        self._playing = False
        self._fader = 0.0
        self._blend = [0.0] * STEMS
        self._volume = 0.0

    @property
    def peak(self) -> float:
        """The most that the music adds to a sample just now."""
        return PEAK * self._fader * self._volume

    def update(
        self, seconds: float, track: str, tension: float, volume: float, *, ducked: bool, lull: bool
    ) -> bool:
        """Moves the fades on, and returns whether more is to be done.

        SDL_mixer mixes nothing while it decodes, so a stem is decoded only in a `lull`.
        """
        if self._playing and (volume == 0 or (track != self._track and self._fader == 0)):
            for channel in self._channels:
                channel.stop()
            self._playing, self._fader = False, 0.0
        self._volume = volume
        blend = [min(max((tension - low) / (high - low), 0.0), 1.0) for low, high in ENTRIES]
        if not self._playing:
            self._blend = blend
            return volume > 0 and self._prepare(track, lull)
        wanted = 0.0 if track != self._track else DUCKED if ducked else 1.0
        fade = FADE_IN if wanted > self._fader else FADE_OUT
        self._fader = _towards(self._fader, wanted, seconds / fade)
        for index, channel in enumerate(self._channels):
            self._blend[index] = _towards(self._blend[index], blend[index], seconds / STEM_FADE)
            channel.set_volume(volume * self._fader * self._blend[index])
        return self._fader != 1 or self._blend != blend or track != self._track

    def _prepare(self, track: str, lull: bool) -> bool:
        """Takes one step towards playing a track. False if there is nothing to play."""
        if track != self._track:
            self._track, self._stems = track, []
            self._undecoded = sorted(self._folder.glob(f"{track}-?.ogg"))
        if not self._undecoded:
            self._playing = bool(self._stems) and self._start()
        elif lull:
            try:
                self._stems.append(pygame.mixer.Sound(self._undecoded.pop(0)))
            except (pygame.error, OSError):
                self._undecoded = []
        return bool(self._stems or self._undecoded)

    def _start(self) -> bool:
        """Starts the stems silently. False if they are out of step, and must be started again.

        A one-frame sound goes first. If it is still waiting after the last stem has been started,
        the mixer has not run in between.
        """
        witness = pygame.mixer.Channel(STEMS)
        witness.play(pygame.mixer.Sound(buffer=bytes(4)))
        for channel, stem in zip(self._channels, self._stems, strict=False):
            channel.set_volume(0)
            channel.play(stem, loops=-1)
        return witness.get_busy()


def _towards(value: float, target: float, step: float) -> float:
    return min(max(target, value - step), value + step)
