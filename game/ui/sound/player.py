"""The audio thread. It makes every call to the mixer, and reopens a device that has changed.

Windows ties its audio objects to the thread that made them, so this one outlives each device.
"""

import contextlib
import time
from pathlib import Path

import pygame

from game.ui.sound import device
from game.ui.sound.controls import Controls, FileRequest
from game.ui.sound.effects import Effects
from game.ui.sound.music import Music

STEP = device.BUFFER / device.RATE  # the mixer reads its volumes no more often than this
FIRST_RETRY, LAST_RETRY = 0.5, 10.0  # seconds; the wait doubles while there is no device
CEILING = 0.97
LONGEST_WAIT_FOR_LULL = 4.0
CARD_LEVEL = 0.75  # leaves room for the ducked music and an effect


class CardSound:
    """Plays a card's sound file. It is streamed, so a long one costs no wait and no memory."""

    def __init__(self) -> None:
        self.peak = 0.0  # the most that it adds to a sample just now
        self._request: FileRequest | None = None

    @property
    def playing(self) -> bool:
        return self._request is not None

    def update(self, request: FileRequest | None, volume: float) -> None:
        if self.playing and (request is not self._request or not pygame.mixer.music.get_busy()):
            self._stop()
        if request is None or not request.playing:
            return
        self.peak = CARD_LEVEL * volume
        pygame.mixer.music.set_volume(self.peak)
        if not self.playing:
            self._request = request
            try:
                pygame.mixer.music.load(request.path, request.kind)
                pygame.mixer.music.play()
            except (pygame.error, OSError):
                request.failed = True
                self._stop()

    def _stop(self) -> None:
        assert self._request is not None
        pygame.mixer.music.unload()  # Windows cannot replace a file that is open
        self._request.playing = False
        self._request, self.peak = None, 0.0


def run(controls: Controls, folder: Path) -> None:
    """Returns once `controls.closing` is set."""

    def go_ahead() -> bool:
        # Set before `closing` is read, so that `close` either waits or keeps the mixer stopped.
        controls.using_mixer = True
        return not controls.closing

    retry = FIRST_RETRY
    while not controls.closing:
        controls.device_lost = False
        if device.open_default(go_ahead):
            opened = time.monotonic()
            try:
                with contextlib.suppress(pygame.error):
                    _play(controls, folder)
            finally:
                controls.ready = False
                if controls.file is not None and controls.file.playing:
                    controls.file.failed, controls.file.playing = True, False
                pygame.mixer.quit()
            if time.monotonic() - opened > LAST_RETRY:
                retry = FIRST_RETRY
        controls.using_mixer = False
        # The first wait also gives the system time to choose its new default device.
        _rest(controls, retry)
        retry = min(2 * retry, LAST_RETRY)


def _play(controls: Controls, folder: Path) -> None:
    """Returns when the device must be closed."""
    outputs = device.names()
    effects, music, card = Effects(folder), Music(folder.parent / "music"), CardSound()
    controls.effects.clear()
    controls.ready = True
    before = last_lull = time.monotonic()
    ducked_until = 0.0
    while True:
        controls.changed.clear()
        if controls.closing or _device_changed(controls, outputs):
            return
        now = time.monotonic()
        seconds, before = min(now - before, 2 * STEP), now
        if not effects.busy:
            last_lull = now
        while controls.effects:
            ducked_until = max(ducked_until, now + effects.add(*controls.effects.popleft()))
        card.update(controls.file, controls.effects_gain)
        headroom = max(CEILING - music.peak - card.peak, 0.05)
        effects.update(seconds, controls.effects_gain, headroom)
        fading = music.update(
            seconds,
            controls.track,
            controls.tension,
            controls.music_gain,
            ducked=card.peak > 0 or now < max(ducked_until, controls.ducked_until),
            lull=not card.playing and (not effects.busy or now - last_lull > LONGEST_WAIT_FOR_LULL),
        )
        controls.changed.wait(STEP if fading or effects.busy or card.playing else None)


def _device_changed(controls: Controls, outputs: set[str]) -> bool:
    """SDL announces every output again each time it starts, so "added" alone means nothing."""
    if controls.device_added:
        controls.device_added = False
        if device.names() != outputs:
            return True
    return controls.device_lost


def _rest(controls: Controls, seconds: float) -> None:
    deadline = time.monotonic() + seconds
    while not controls.closing and (left := deadline - time.monotonic()) > 0:
        controls.changed.wait(left)
        controls.changed.clear()
