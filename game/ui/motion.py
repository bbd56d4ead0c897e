"""Easing, and a timeline of beats and tweens that can be skipped to its end."""

import math
from collections import deque
from collections.abc import Callable
from enum import Enum
from typing import Generic, NamedTuple, Protocol, Self, TypeAlias, TypeVar

from game.ui.layout import Point

Name = TypeVar("Name", bound=Enum)  # each screen names its beats and tweens in an Enum
Key: TypeAlias = Name | tuple[Name, int]  # the number tells apart, say, the tween of each seat


class PlaySound(Protocol):
    def __call__(self, name: str, pitch: float = 0, /) -> object: ...


def clamp(value: float, low: float = 0.0, high: float = 1.0) -> float:
    return max(low, min(high, value))


def part(share: float, start: float, end: float) -> float:
    """How far `share` is through the stretch from `start` to `end`."""
    return clamp((share - start) / (end - start))


def ease_in(share: float) -> float:
    return share**3


def ease_out(share: float) -> float:
    return 1 - (1 - share) ** 3


def ease_in_out(share: float) -> float:
    return (1 - math.cos(math.pi * share)) / 2


def overshoot(share: float) -> float:
    """Goes a tenth too far, then settles."""
    return 1 + 2.7 * (share - 1) ** 3 + 1.7 * (share - 1) ** 2


def bounce(share: float) -> float:
    """Lands after a third of the time, and hops twice."""
    return 1 - abs(math.cos(2.5 * math.pi * share**1.5)) * (1 - share) ** 2


def pulse(share: float) -> float:
    """From 0 up to 1 and back."""
    return math.sin(math.pi * clamp(share))


def wobble(share: float, swings: float = 3) -> float:
    """Swings between -1 and 1, dying away to 0."""
    return math.sin(math.tau * swings * share) * (1 - clamp(share)) ** 2


def wave(seconds: float, period: float, phase: float = 0) -> float:
    """Swings between -1 and 1 for ever. `phase` is in periods."""
    return math.sin(math.tau * (seconds / period + phase))


def lerp(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def between(start: Point, end: Point, share: float) -> Point:
    return lerp(start[0], end[0], share), lerp(start[1], end[1], share)


def arc(start: Point, end: Point, share: float, height: float) -> Point:
    """The way of something thrown, which rises `height` above the straight line."""
    x, y = between(start, end, share)
    return x, y - 4 * height * share * (1 - share)


class _Cue(NamedTuple):
    at: float
    run: Callable[[bool], object]  # told whether it is seen and heard, or skipped


class Beat(Generic[Name]):
    """One step of a timeline. Times are seconds from its start; each method returns the beat."""

    def __init__(self, timeline: "Timeline[Name]", name: Name, seconds: float) -> None:
        self.name, self.seconds = name, seconds
        self.elapsed = 0.0
        self.cues: list[_Cue] = []
        self.tweens: set[Key[Name]] = set()  # that have yet to start
        self._timeline = timeline

    def cue(
        self,
        at: float,
        action: Callable[[], object] | None = None,
        sound: str = "",
        pitch: float = 0,
    ) -> Self:
        """The action always runs, once; the sound is left out if the beat is skipped."""

        def run(audible: bool) -> None:
            if action:
                action()
            if sound and audible:
                self._timeline.play_sound(sound, pitch)

        return self._add(at, run)

    def tween(self, name: Key[Name], at: float, seconds: float) -> Self:
        """Starts a tween, which may outlast the beat."""

        def run(_audible: bool) -> None:
            self.tweens.discard(name)
            self._timeline.tween(name, seconds)

        self.tweens.add(name)
        return self._add(at, run)

    def hit_stop(self, at: float, seconds: float = 0.08) -> Self:
        """Freezes the whole timeline for a moment, so that an impact is felt."""
        return self._add(at, lambda _audible: self._timeline.freeze(seconds))

    def _add(self, at: float, run: Callable[[bool], object]) -> Self:
        self.cues.append(_Cue(min(at, self.seconds), run))
        self.cues.sort(key=lambda cue: cue.at)
        self._timeline.advance(0)
        return self


class Timeline(Generic[Name]):
    """Plays beats one after another, and tweens side by side with them.

    Both only show what has already happened, so `skip` may end them at any time: it runs every
    action still to come, in order and in silence. A beat makes the timeline `busy`, which holds
    up play. A tween only keeps it `moving`.
    """

    def __init__(self, play_sound: PlaySound) -> None:
        self.play_sound = play_sound
        self._beats: deque[Beat[Name]] = deque()
        self._tweens: dict[Key[Name], tuple[float, float]] = {}  # start and length
        self._now = 0.0
        self._frozen = 0.0
        self._running = False

    @property
    def busy(self) -> bool:
        return bool(self._beats)

    @property
    def moving(self) -> bool:
        return bool(self._beats or self._tweens)

    @property
    def beat(self) -> Name | None:
        """The name of the one that is playing."""
        return self._beats[0].name if self._beats else None

    def add(
        self,
        name: Name,
        seconds: float,
        begin: Callable[[], object] | None = None,
        sound: str = "",
        pitch: float = 0,
    ) -> Beat[Name]:
        """Queues a beat. On an idle timeline it begins at once."""
        beat = Beat(self, name, seconds)
        self._beats.append(beat)
        return beat.cue(0, begin, sound, pitch)

    def tween(self, name: Key[Name], seconds: float, delay: float = 0) -> None:
        """Starts a tween, or starts it again."""
        self._tweens[name] = self._now + delay, seconds

    def freeze(self, seconds: float) -> None:
        self._frozen = max(self._frozen, seconds)

    def elapsed(self, name: Key[Name] | None) -> float | None:
        """Seconds into the beat or tween of that name, if it is playing."""
        timing = self._timing(name)
        return timing[0] if timing else None

    def share(self, name: Key[Name] | None) -> float | None:
        """From 0 to 1 through the beat or tween of that name, if it is playing."""
        timing = self._timing(name)
        return clamp(timing[0] / max(timing[1], 1e-9)) if timing else None

    def progress(self, name: Key[Name]) -> float:
        """Like `share`, but 0 while it is still to come, and 1 if it is over or unknown."""
        if (share := self.share(name)) is not None:
            return share
        queued = any(name == beat.name or name in beat.tweens for beat in self._beats)
        return 0.0 if queued or name in self._tweens else 1.0

    def advance(self, seconds: float) -> None:
        if self._running:  # a cue is adding to the timeline
            return
        self._running = True
        try:
            self._play(seconds)
        finally:
            self._running = False
        self._tweens = {name: span for name, span in self._tweens.items() if sum(span) > self._now}

    def skip(self) -> None:
        running, self._running = self._running, True
        try:
            while self._beats:
                if cues := self._beats[0].cues:
                    cues.pop(0).run(False)
                else:
                    self._beats.popleft()
        finally:
            self._running = running
        self._tweens, self._frozen = {}, 0.0

    def _play(self, seconds: float) -> None:
        while True:
            held = min(self._frozen, seconds)
            self._frozen, seconds = self._frozen - held, seconds - held
            if not self._beats:
                self._now += seconds
                return
            beat = self._beats[0]
            wait = max(0.0, (beat.cues[0].at if beat.cues else beat.seconds) - beat.elapsed)
            step = min(wait, seconds)
            beat.elapsed, self._now, seconds = beat.elapsed + step, self._now + step, seconds - step
            if step < wait:
                return
            if beat.cues:
                beat.cues.pop(0).run(True)
            elif beat.seconds or step or seconds:
                self._beats.popleft()
            else:
                return  # a beat of no length stays until time passes, so it can be given cues

    def _timing(self, name: Key[Name] | None) -> tuple[float, float] | None:
        if self._beats and (beat := self._beats[0]).name == name:
            return beat.elapsed, beat.seconds
        if name and (span := self._tweens.get(name)) and span[0] <= self._now:
            return self._now - span[0], span[1]
        return None
