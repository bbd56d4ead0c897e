"""The pictures that `tools.bake` made, decoded for one size of window."""

import json
import threading
from functools import cache

import pygame
from pygame import Surface

from game.resources import bundled

BAKED, INDEX = "baked", "index.json"


@cache
def _index(area: str) -> dict[str, tuple[float, float]]:
    entries = json.loads(bundled("assets", "art", area, BAKED, INDEX).read_bytes())
    return {f"{area}/{name}": (width, height) for name, (width, height, _) in entries.items()}


def has_art(name: str) -> bool:
    return name in _index(name.partition("/")[0])


def art_size(name: str) -> tuple[float, float]:
    """Its source's viewBox, in a frame's units."""
    return _index(name.partition("/")[0])[name]


def decode(name: str) -> Surface:
    """At the size at which it was baked."""
    area, _, stem = name.partition("/")
    picture = pygame.image.load(bundled("assets", "art", area, BAKED, f"{stem}.webp"))
    # Only this channel order takes pygame's fast blits.
    return picture.convert(Surface((1, 1), pygame.SRCALPHA if picture.get_masks()[3] else 0, 32))


class BakedArt:
    """Keeps each picture no larger than the window can show it."""

    def __init__(self, scale: float) -> None:
        self._scale = scale
        self._pictures: dict[str, Surface] = {}
        self._asked: set[str] = set()
        self._abandoned = False

    def get(self, name: str) -> Surface:
        """Decodes it now, if `preload` has not."""
        picture = self._pictures.get(name)
        if picture is None:
            picture = decode(name)
            size = [max(1, round(side * self._scale)) for side in art_size(name)]
            if size[0] < picture.width:
                picture = pygame.transform.smoothscale(picture, size)
            picture = self._pictures.setdefault(name, picture)
        return picture

    def preload(self, *prefixes: str) -> None:
        """Decodes all whose names start so, on another thread: pygame frees the GIL for it."""
        if new := [prefix for prefix in prefixes if prefix not in self._asked]:
            self._asked.update(new)
            names = [n for one in new for n in _index(one.partition("/")[0]) if n.startswith(one)]
            threading.Thread(target=self._load, args=(names,), name="art", daemon=True).start()

    def abandon(self) -> None:
        """The window has changed its size, or is closing."""
        self._abandoned = True

    def _load(self, names: list[str]) -> None:
        for name in names:
            if self._abandoned:
                return
            try:
                self.get(name)
            except (pygame.error, OSError):
                return  # drawing it will report the fault
