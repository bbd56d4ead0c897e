"""Paints a frame's blits, touching only the pixels that differ from the frame before."""

from bisect import bisect_left

from pygame import Rect, Surface

Clip = tuple[int, int, int, int] | None
Blit = tuple[Surface, int, int, Clip, int]  # what, x, y, clip, alpha

MOST_PATCHES = 48


class Painter:
    def __init__(self) -> None:
        self._shown: list[Blit] | None = None

    def forget(self) -> None:
        """The screen no longer holds the last frame."""
        self._shown = None

    def paint(self, screen: Surface, blits: list[Blit]) -> bool:
        """Returns whether anything changed."""
        patches = self._patches(screen.get_rect(), blits)
        self._shown = blits
        if not patches:
            return False
        areas = list(map(_area, blits))
        for patch in patches:
            under = patch.collidelistall(areas)
            covers = (i for i in reversed(under) if areas[i].contains(patch) and _hides(blits[i]))
            lowest_seen = next(covers, 0)
            for index in under[bisect_left(under, lowest_seen) :]:
                surface, x, y, _, alpha = blits[index]
                screen.set_clip(patch.clip(areas[index]))
                blit_faded(screen, surface, x, y, alpha)
        screen.set_clip(None)
        return True

    def _patches(self, whole: Rect, blits: list[Blit]) -> list[Rect]:
        if self._shown is None:
            return [whole]
        changed = set(self._shown).symmetric_difference(blits)
        kept_before = [blit for blit in self._shown if blit not in changed]
        kept_now = [blit for blit in blits if blit not in changed]
        if kept_before != kept_now:
            changed |= _out_of_order(kept_before, kept_now)
        patches: list[Rect] = []
        for area in sorted((_area(blit).clip(whole) for blit in changed), key=_size, reverse=True):
            # Patches may overlap, so two are joined only where that paints less.
            for index in area.collidelistall(patches):
                joined = patches[index].union(area)
                if _size(joined) <= _size(patches[index]) + _size(area):
                    patches[index] = joined
                    break
            else:
                if area:
                    patches.append(area)
        return [patches[0].unionall(patches)] if len(patches) > MOST_PATCHES else patches


def blit_faded(target: Surface, surface: Surface, x: int, y: int, alpha: int) -> None:
    if alpha == 255:
        target.blit(surface, (x, y))
    else:
        surface.set_alpha(alpha)
        target.blit(surface, (x, y))
        surface.set_alpha(255)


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
    surface, x, y, clip, _ = blit
    area = surface.get_rect().move(x, y)
    return area.clip(clip) if clip else area


def _hides(blit: Blit) -> bool:
    return blit[4] == 255 and not blit[0].get_masks()[3]


def _size(rect: Rect) -> int:
    return rect.w * rect.h
