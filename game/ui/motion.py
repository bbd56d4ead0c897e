"""Easing, and a queue of timed beats that can be skipped to its end."""

import math
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from game.ui.layout import Point


def clamp(value: float, low: float = 0.0, high: float = 1.0) -> float:
    return max(low, min(high, value))


def part(share: float, start: float, end: float) -> float:
    """How far `share` is through the stretch from `start` to `end`."""
    return clamp((share - start) / (end - start))


def ease_out(share: float) -> float:
    return 1 - (1 - share) ** 3


def ease_in_out(share: float) -> float:
    return (1 - math.cos(math.pi * share)) / 2


def overshoot(share: float) -> float:
    return 1 + 2.7 * (share - 1) ** 3 + 1.7 * (share - 1) ** 2


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


@dataclass
class Beat:
    name: str
    seconds: float
    begin: Callable[[], None] | None = None
    sound: str = ""
    elapsed: float = 0.0


class Timeline:
    """Plays beats one after another. They only show what has already happened."""

    def __init__(self, play_sound: Callable[[str], None]) -> None:
        self._play_sound = play_sound
        self._beats: deque[Beat] = deque()

    @property
    def busy(self) -> bool:
        return bool(self._beats)

    @property
    def beat(self) -> str:
        """The name of the one that is playing."""
        return self._beats[0].name if self._beats else ""

    def add(
        self, name: str, seconds: float, begin: Callable[[], None] | None = None, sound: str = ""
    ) -> None:
        self._beats.append(Beat(name, seconds, begin, sound))
        if len(self._beats) == 1:
            self._begin(audible=True)

    def share(self, name: str) -> float | None:
        """How far the beat of that name has got, if it is the one playing."""
        if self._beats and (beat := self._beats[0]).name == name:
            return clamp(beat.elapsed / beat.seconds)
        return None

    def advance(self, seconds: float) -> None:
        while self._beats:
            beat = self._beats[0]
            beat.elapsed += seconds
            if beat.elapsed < beat.seconds:
                return
            seconds = beat.elapsed - beat.seconds
            self._beats.popleft()
            self._begin(audible=True)

    def skip(self) -> None:
        while self._beats:
            self._beats.popleft()
            self._begin(audible=False)

    def _begin(self, audible: bool) -> None:
        if self._beats:
            beat = self._beats[0]
            if beat.begin:
                beat.begin()
            if beat.sound and audible:
                self._play_sound(beat.sound)
