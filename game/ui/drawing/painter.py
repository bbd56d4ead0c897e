"""Paints a frame's blits, touching only the pixels that differ from the frame before."""

from collections import deque
from itertools import compress, count
from operator import itemgetter, ne
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

MOST_PATCHES = 48
WORTH_KEEPING = 4
STEADY_FRAMES = 12  # a shorter pause, such as a hit-stop or a fade, does not repay the copy
MOST_CHANGES = 160  # past this many, painting their whole extent costs less than sorting them out
SPECKS_COST, SPECK_COST = 120_000, 3000  # for any specks and for each, as time to paint pixels
BAND_PIXELS = 500_000  # few enough to stay in the processor's cache from one layer to the next


class Batch:
    """Many small premultiplied sprites, which are compared and painted as one."""

    def __init__(self, pieces: list[tuple[Surface, Rect]]) -> None:
        self.pieces, self.areas = pieces, [area for _, area in pieces]
        self.area = self.areas[0].unionall(self.areas)

    def get_rect(self) -> Rect:
        return self.area


class Jolt(NamedTuple):
    """Moves all that comes before it. The edges that it bares show what was there."""

    x: int
    y: int
    window: tuple[int, int]

    def get_rect(self) -> Rect:
        return Rect((0, 0), self.window)


class Tiled(NamedTuple):
    """A small surface repeated over an area, which so needs no pixels of its own. Never faded."""

    tile: Surface
    size: tuple[int, int]

    def get_rect(self) -> Rect:
        return Rect((0, 0), self.size)


Picture = Surface | Tiled | Batch | Jolt
Clip = tuple[int, int, int, int] | None
Blit = tuple[Picture, int, int, Clip, int]  # what, x, y, clip, alpha


class Painter:
    def __init__(self) -> None:
        self._shown: list[Blit] | None = None
        self._areas: list[Rect] = []
        # While much of the screen moves, the blits beneath all that moves are kept as one picture.
        self._base = Surface((0, 0))
        self._base_blits: list[Blit] = []
        # How many of the lowest blits were unchanged, in each of the last such frames.
        self._steady = deque([0], maxlen=STEADY_FRAMES)

    def forget(self) -> None:
        """The screen no longer holds the last frame."""
        self._shown = None

    def paint(self, screen: Surface, blits: list[Blit]) -> list[Rect]:
        """Returns the parts of the screen that changed."""
        if Jolt in map(type, map(itemgetter(0), blits)):
            blits = _jolted(blits)
            self.forget()  # all of it has moved, so there is nothing to compare
        whole, before = screen.get_rect(), self._shown
        changes = self._take(blits)
        scattered = {blit for blit, area in changes.items() if _is_scattered(blit, area)}
        dense = [area for blit, area in changes.items() if blit not in scattered]
        patches = [whole] if before is None else _patches(dense, whole)
        kept = len(self._base_blits)
        if before is None or blits[:kept] != self._base_blits:
            self._base_blits, kept = [], 0
        if before and 2 * sum(map(_size, patches)) > _size(whole):
            self._steady.append(next(compress(count(), map(ne, before, blits)), 0))
            unchanged = min(len(blits), *self._steady)
            if unchanged >= kept + WORTH_KEEPING:
                if self._base.size != screen.size:
                    self._base = Surface(screen.size, 0, screen)
                self._paint_patch(self._base, whole, blits, kept, unchanged)
                self._base_blits, kept = blits[:unchanged], unchanged
        specks = _specks(scattered, patches, whole)
        if specks:  # first, since they leave their particles half painted inside the patches
            self._paint_specks(screen, specks, blits, kept, scattered)
        for patch in patches:
            self._paint_patch(screen, patch, blits, kept, len(blits))
        return patches + specks

    def _paint_specks(
        self, screen: Surface, specks: list[Rect], blits: list[Blit], start: int, moved: set[Blit]
    ) -> None:
        """Hundreds of small areas that do not overlap, a layer at a time."""
        if start:
            screen.blits([(self._base, speck, speck) for speck in specks], False)
        for blit, area in zip(blits[start:], self._areas[start:], strict=True):
            picture, x, y, _, alpha = blit
            if not (hits := area.collidelistall(specks)):
                continue
            parts = [area.clip(specks[index]) for index in hits]
            if alpha == 255 and type(picture) is Surface:
                screen.blits([(picture, part, part.move(-x, -y)) for part in parts], False)
                continue
            for part in [area] if blit in moved else parts:
                screen.set_clip(part)
                blit_faded(screen, picture, x, y, alpha)
            screen.set_clip(None)

    def _paint_patch(
        self, target: Surface, patch: Rect, blits: list[Blit], start: int, end: int
    ) -> None:
        """The base holds the blits before `start`."""
        rows = BAND_PIXELS // patch.w + 1
        for top in range(patch.top, patch.bottom, rows):
            self._paint_band(target, patch.clip(patch.x, top, patch.w, rows), blits, start, end)

    def _paint_band(
        self, target: Surface, patch: Rect, blits: list[Blit], start: int, end: int
    ) -> None:
        areas = self._areas
        under = [index for index in patch.collidelistall(areas) if start <= index < end]
        covers = (i for i in reversed(under) if areas[i].contains(patch) and _hides(blits[i]))
        if (lowest_seen := next(covers, None)) is not None:
            under = under[under.index(lowest_seen) :]
        elif start and target is not self._base:
            target.blit(self._base, patch, patch)
        target.set_clip(patch)
        for index in under:
            picture, x, y, clip, alpha = blits[index]
            if clip:
                target.set_clip(patch.clip(clip))
                blit_faded(target, picture, x, y, alpha)
                target.set_clip(patch)
            elif alpha == 255 and type(picture) is Surface:
                target.blit(picture, (x, y))
            else:
                blit_faded(target, picture, x, y, alpha)
        target.set_clip(None)

    def _take(self, blits: list[Blit]) -> dict[Blit, Rect]:
        """Remembers the new frame, and returns the blits that came or went, with their areas."""
        before, self._shown = self._shown, blits
        if before is not None and len(before) == len(blits):
            # The usual case while a screen waits: a few pictures changed in place.
            places = list(compress(count(), map(ne, before, blits)))
            old, new = ({each[place] for place in places} for each in (before, blits))
            if len(places) <= MOST_PATCHES and old.isdisjoint(new):
                changes = {before[place]: self._areas[place] for place in places}
                for place in places:
                    changes[blits[place]] = self._areas[place] = _area(blits[place])
                return changes
        if before is None:
            self._areas = list(map(_area, blits))
            return {}
        known = dict(zip(before, self._areas, strict=True))
        self._areas = [known.get(blit) or _area(blit) for blit in blits]
        changed = set(before).symmetric_difference(blits)
        kept_before = [blit for blit in before if blit not in changed]
        kept_now = [blit for blit in blits if blit not in changed]
        if kept_before != kept_now:
            changed |= _out_of_order(kept_before, kept_now)
        return {blit: known.get(blit) or _area(blit) for blit in changed}


def blit_faded(target: Surface, picture: Picture, x: int, y: int, alpha: int) -> None:
    if isinstance(picture, Tiled):
        (tile, size), before = picture, target.get_clip()
        target.set_clip(seen := before.clip((x, y), size))
        lefts = range(seen.x - (seen.x - x) % tile.width, seen.right, tile.width)
        tops = range(seen.y - (seen.y - y) % tile.height, seen.bottom, tile.height)
        target.fblits([(tile, (left, top)) for top in tops for left in lefts])
        target.set_clip(before)
    elif isinstance(picture, Batch):
        pieces = picture.pieces
        if x or y:
            pieces = [(piece, area.move(x, y)) for piece, area in pieces]
        target.fblits(pieces, pygame.BLEND_PREMULTIPLIED)
    elif isinstance(picture, Jolt):
        return  # only a whole frame is jolted, by `Painter.paint`
    elif alpha == 255:
        target.blit(picture, (x, y))
    else:
        picture.set_alpha(alpha)
        target.blit(picture, (x, y))
        picture.set_alpha(255)


def shifted(blits: list[Blit], x: int, y: int) -> list[Blit]:
    return [
        (picture, left + x, top + y, clip and (clip[0] + x, clip[1] + y, *clip[2:]), alpha)
        for picture, left, top, clip, alpha in blits
    ]


def _jolted(blits: list[Blit]) -> list[Blit]:
    """The same picture with no jolts in it: moving blits costs less than moving their pixels."""
    result: list[Blit] = []
    for blit in blits:
        if not isinstance(jolt := blit[0], Jolt):
            result.append(blit)
            continue
        (x, y, (width, height)), areas = jolt, list(map(_area, result))
        still, result = result, shifted(result, x, y)
        side = Rect(0 if x > 0 else width + x, 0, abs(x), height)
        for edge in (side, Rect(0, 0 if y > 0 else height + y, width, abs(y))):
            for index in edge.collidelistall(areas):
                picture, left, top, _, alpha = still[index]
                seen = edge.clip(areas[index])
                result.append((picture, left, top, (seen.x, seen.y, seen.w, seen.h), alpha))
    return result


def _patches(changes: list[Rect], whole: Rect) -> list[Rect]:
    changes = [area for change in changes if (area := change.clip(whole))]
    if whole in changes:
        return [whole]
    if len(changes) > MOST_CHANGES:
        return [changes[0].unionall(changes)]
    patches: list[Rect] = []
    for area in sorted(changes, key=_size, reverse=True):
        # Patches may overlap, so two are joined only where that paints less.
        for index in area.collidelistall(patches):
            joined = patches[index].union(area)
            if _size(joined) <= _size(patches[index]) + _size(area):
                patches[index] = joined
                break
        else:
            patches.append(area)
    if patches:
        extent = patches[0].unionall(patches)
        if len(patches) > MOST_PATCHES or sum(map(_size, patches)) > _size(extent):
            return [extent]
    return patches


def _is_scattered(blit: Blit, area: Rect) -> bool:
    """Whether it is particles that lie so far apart that it pays to paint each by itself."""
    batch, x, y, _, _ = blit
    if not isinstance(batch, Batch) or x or y:
        return False
    return _size(area) > SPECKS_COST + len(batch.areas) * (SPECK_COST + 2 * _size(batch.areas[0]))


def _specks(scattered: set[Blit], patches: list[Rect], whole: Rect) -> list[Rect]:
    """Where those particles are and were, outside the patches. None overlaps another."""
    specks: list[Rect] = []
    if whole in patches:
        return specks
    for batch, *_ in scattered:
        assert isinstance(batch, Batch)
        for area in filter(None, map(whole.clip, batch.areas)):
            while (index := area.collidelist(specks)) >= 0:
                area.union_ip(specks.pop(index))
            specks.append(area)
    for patch in patches:
        for index in reversed(patch.collidelistall(specks)):
            if patch.contains(specks[index]):
                del specks[index]
    return specks


def _out_of_order(before: list[Blit], now: list[Blit]) -> set[Blit]:
    """Blits without which the two lists are the same."""
    if len(set(before)) < len(before) or len(set(now)) < len(now):
        return set(before)  # one is drawn twice, so there is no telling which moved
    moved: set[Blit] = set()
    remaining = (blit for blit in before if blit not in moved)
    for blit in now:
        if blit not in moved and (other := next(remaining)) != blit:
            moved |= {blit, other}
    return moved


def _area(blit: Blit) -> Rect:
    picture, x, y, clip, _ = blit
    area = picture.get_rect().move(x, y)
    return area.clip(clip) if clip else area


def _hides(blit: Blit) -> bool:
    picture = blit[0].tile if isinstance(blit[0], Tiled) else blit[0]
    return blit[4] == 255 and isinstance(picture, Surface) and not picture.get_masks()[3]


def _size(rect: Rect) -> int:
    return rect.w * rect.h
