"""What a merge will change, with its clashes side by side, before anything does."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.i18n import _
from game.storage.sync.joining import Clash
from game.storage.sync.merge import Merge
from game.ui.frame import Frame
from game.ui.layout import columns, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.stage import Stage
from game.ui.text.engine import Face
from game.ui.widgets.button import button
from game.ui.widgets.choices import segments
from game.ui.widgets.dialogs import Overlay
from game.ui.widgets.icons import icon
from game.ui.widgets.page import SHEET_MARGINS, sheet
from game.ui.widgets.scroll import BAR_ROOM, ScrollArea

WIDTH, CLASH_HEIGHT, MARK = 1280, 372, 46


class Review(Overlay):
    """Its buttons are the hotspots `option:0` and `option:1`, as a Dialog's are."""

    def __init__(
        self,
        stage: Stage,
        title: str,
        merge: Merge,
        notes: list[str],
        accept: str,
        on_accept: Callable[[dict[Clash, str]], object],
    ) -> None:
        """Make it off the main thread, for it reads files.

        `on_accept` gets the side to keep at each clash where only one is wanted.
        """
        super().__init__(stage)
        self._title, self._accept, self._on_accept = title, accept, on_accept
        self.lines = merge.lines() + notes
        self._headings = {one: f"{merge.title(one.thing)}: {one.subject}" for one in merge.clashes}
        self._sides = {
            clash: {"here": ours, "there": (set(clash.sides) - {ours}).pop()}
            for clash, ours in merge.clashes.items()
        }
        self._kept = dict.fromkeys(merge.clashes, "both")
        self._scroll = ScrollArea("changes")

    def draw(self, ui: Frame) -> None:
        width = min(WIDTH, ui.rect.w - 48) - 80 - BAR_ROOM - MARK
        heights = [ui.measure(line, 30, width=width)[1] + 14 for line in self.lines]
        height = sum(heights) + len(self._sides) * (CLASH_HEIGHT + 18)
        body = sheet(ui, self._title, WIDTH, height + SHEET_MARGINS + 104, self.close)
        footer, body = cut_bottom(body, 72, 30)
        with self._scroll.showing(ui, body, height) as rest:
            for line, tall in zip(self.lines, heights, strict=True):
                row, rest = cut_top(rest, tall)
                mark, words = cut_left(row, MARK)
                icon(ui, "next", FRect(mark.x, mark.y + 6, 30, 30), ui.theme.accent)
                ui.text(line, words, 30, valign="top")
            for number, clash in enumerate(self._sides):
                place, rest = cut_top(rest, CLASH_HEIGHT + 18)
                if place.colliderect(body.inflate(0, CLASH_HEIGHT)):
                    self._draw_clash(ui, cut_bottom(place, CLASH_HEIGHT)[0], number, clash)
        cancel, accept = columns(cut_right(footer, 760)[0], 2, 16)
        button(ui, "option:0", cancel, _("Cancel"), self.close)
        button(ui, "option:1", accept, self._accept, self._confirm, "primary")

    def _draw_clash(self, ui: Frame, rect: FRect, number: int, clash: Clash) -> None:
        sides, kept = self._sides[clash], self._kept[clash]
        ui.box(rect, None, 22, ui.theme.line)
        heading, rest = cut_top(inset(rect, 20, 14), 44, 8)
        ui.text(self._headings[clash], heading, 30, ui.theme.accent, Face.BOLD, max_lines=1)
        choice, rest = cut_bottom(rest, 64, 12)
        labels = {"here": _("On this computer"), "there": _("Coming in")}
        for side, place in zip(sides, columns(rest, 2, 16), strict=True):
            stays = kept in (side, "both")
            ui.box(place, ui.theme.well, 16, ui.theme.accent if stays else None)
            label, room = cut_top(inset(place, 18, 10), 34, 4)
            mark, label = cut_right(label, 30, 8)
            icon(ui, "tick" if stays else "close", inset(mark, 0, 2), ui.theme.muted)
            ui.text(labels[side], label, 24, ui.theme.muted, Face.BOLD)
            ui.text(sides[side], room, 28, None if stays else ui.theme.muted, valign="top")
        options = {"here": _("Keep this one"), "both": _("Keep both"), "there": _("Keep that one")}
        keep = partial(self._kept.__setitem__, clash)
        segments(ui, f"clash:{number}", choice, options, kept, keep)

    def _confirm(self) -> None:
        chosen = {one: self._sides[one][side] for one, side in self._kept.items() if side != "both"}
        self.close_then(partial(self._on_accept, chosen))
