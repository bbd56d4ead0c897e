"""Tells a slip of the hand from a deliberate click or key.

A hotspot's name cannot say whether it still means what it did: Delete is the same button after the
list has moved up. So a second half is dropped everywhere, but where a hotspot asks for it.
"""

import math

from game.ui.hotspot import Hotspot
from game.ui.layout import Point

DOUBLE_CLICK_SECONDS, STEADY_HAND_SECONDS = 0.45, 1.0
MOUSE_REACH, FINGER_REACH = 24, 48
# A click that stalls the loop leaves its second half in the queue, so a stall counts for little.
LONGEST_STEP = 0.1
KEY_REST_SECONDS = 0.6  # longer than a held key waits before it repeats


class SlipGuard:
    def __init__(self) -> None:
        self.clicks = 0  # the quick presses in a row on one hotspot
        self.steady_hand = False
        self._now = 0.0
        self._when = -math.inf
        self._where: Point = (0, 0)
        self._name: str | None = None
        self._keys: dict[int, float] = {}

    @property
    def _seconds(self) -> float:
        return STEADY_HAND_SECONDS if self.steady_hand else DOUBLE_CLICK_SECONDS

    def advance(self, seconds: float) -> None:
        self._now += min(seconds, LONGEST_STEP)

    def allows_press(self, spot: Hotspot | None, point: Point, by_finger: bool) -> bool:
        near = math.dist(point, self._where) < (FINGER_REACH if by_finger else MOUSE_REACH)
        again = near and self._now - self._when < self._seconds
        if again and not (spot and spot.name == self._name and (spot.repeats or spot.on_text)):
            return False
        self.clicks = self.clicks + 1 if again else 1
        self._name = spot.name if spot else None
        self.mark(point)
        return True

    def mark(self, point: Point) -> None:
        """A press that was allowed begins or ends here."""
        self._where, self._when = point, self._now

    def scene_changed(self) -> None:
        self._name = None

    def rest(self) -> None:
        """The next click or key is deliberate, as if the hand had paused."""
        self._when = -math.inf
        self._keys.clear()

    def allows_key(self, key: int) -> bool:
        if self._now - self._keys.get(key, -math.inf) < self._seconds:
            return False
        self._keys[key] = self._now
        return True

    def key_rested(self, key: int) -> bool:
        """For a key whose action can make the window forget that it is held, as F11 does."""
        before, self._keys[key] = self._keys.get(key, -math.inf), self._now
        return self._now - before > KEY_REST_SECONDS
