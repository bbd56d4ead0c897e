"""The sheet that asks which parts to print, on what paper, and then writes the PDF."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import pygame
from pygame import FRect

from game.decks import export
from game.decks.export.job import PAPER_SIZES, Job, Part, PrintOptions
from game.decks.model import Deck, RefusedError
from game.decks.progress import CancelledError
from game.i18n import N_, _, format_number, ngettext, pgettext
from game.scenes.context import Context
from game.scenes.file_dialogs import choose_target, report_export
from game.scenes.progress_dialog import work_then
from game.ui.frame import Frame
from game.ui.hotspot import Hotspot
from game.ui.layout import centred, columns, cut_bottom, cut_left, cut_right, cut_top, grid, inset
from game.ui.text.emoji import draw_emoji
from game.ui.text.engine import Face
from game.ui.theme import INK, MINT
from game.ui.widgets.button import button
from game.ui.widgets.choices import segments
from game.ui.widgets.dialogs import Overlay
from game.ui.widgets.icons import icon
from game.ui.widgets.page import sheet

_PARTS = {
    Part.RULES: ("📜", N_("Rules"), N_("How to play 6 Bombs at a table")),
    Part.CARDS: ("🗂️", N_("Question cards"), N_("To print on both sides and cut out")),
    Part.BOARDS: ("🔢", N_("Boards and tiles"), N_("For four teams, to cut out")),
    Part.BOMBS: ("💣", N_("Bombs and pile labels"), N_("Small pieces to cut out")),
    Part.PENCIL_BOARDS: ("✏️", N_("Pencil boards"), N_("For four teams, with nothing to cut")),
    Part.ANSWER_CARDS: ("🔠", N_("Answer cards"), N_("A to D, for a team to hold up")),
    Part.WORKSHEET: ("📝", N_("Worksheet"), N_("With its answer key")),
}
_WORKSHEET_LENGTHS = (10, 20, 50)
_MOST_ON_A_WORKSHEET = 500
_LETTER_COUNTRIES = ("US", "CA", "MX", "PH", "CL", "CO", "CR", "GT", "PA", "PR", "SV", "VE")


class PrintSheet(Overlay):
    """`folder` holds the deck's pictures."""

    def __init__(self, app: Context, deck: Deck, folder: Path | None) -> None:
        super().__init__(app.stage)
        self._app, self._deck, self._folder = app, deck, folder
        count, self._is_fresh = deck.card_count, deck.template_count > 0
        lengths = [each for each in _WORKSHEET_LENGTHS if each < count or self._is_fresh]
        self._lengths = [*lengths, None] if count <= _MOST_ON_A_WORKSHEET else [*lengths]
        settings = app.store.settings
        self.options = PrintOptions(
            paper=settings.paper if settings.paper in PAPER_SIZES else _usual_paper(),
            save_ink=settings.save_ink,
            questions=self._lengths[:2][-1],
        )
        self._refusal = ""  # why nothing can be printed
        self._counting: PrintOptions | None = None
        self._counts: dict[Part, int] = {}  # each part's pages, once they have been counted
        self._count_pages()
        self._warnings: list[str] = []
        self.stage.run(partial(export.print_warnings, deck, folder), self._warnings.extend)

    def on_close(self) -> None:
        self._counting = None
        self._app.store.save()

    def draw(self, ui: Frame) -> None:
        body = sheet(ui, _("Print"), 1380, 1000, self.close)
        footer, body = cut_bottom(body, 76, 26)
        settings, body = cut_bottom(body, 112, 22)
        *places, spare = grid(body, 2, 4, 14)
        for part, place in zip(_PARTS, places, strict=True):
            self._draw_part(ui, part, place)
        if self._warnings and not self._refusal:
            mark, room = cut_left(inset(spare, 22, 0), 76, 20)
            draw_emoji(ui, "⚠️", centred(mark.center, 56))
            ui.text(" ".join(self._warnings), room, 24, ui.theme.danger)
        self._draw_settings(ui, *columns(settings, 3, 20))
        place, summary = cut_right(footer, 420, 24)
        counts, parts = self._counts, self.options.parts
        if refusal := self._refusal:
            ui.text(refusal, summary, 26, ui.theme.danger)
        elif not parts:
            ui.text(_("Choose at least one part."), summary, 30, ui.theme.muted)
        elif counts:
            ui.text(_pages(sum(counts[part] for part in parts)), summary, 38, face=Face.BOLD)
        save = self._choose_file if parts and not refusal else None
        button(ui, "save", place, _("Save as PDF"), save, "primary", "export", 30)

    def _draw_part(self, ui: Frame, part: Part, rect: FRect) -> None:
        (emoji, name, detail), theme = _PARTS[part], ui.theme
        if part is Part.WORKSHEET and self._is_fresh:
            detail = N_("Versions A and B, with answer keys")
        on = part in self.options.parts
        toggle = partial(self._change, parts=self.options.parts ^ {part})
        touch = ui.spot(Hotspot(f"part:{part}", rect, toggle, radius=20))
        fill = theme.raised if (on or touch.hover) and not touch.pressed else theme.well
        ui.box(rect, fill, 20, theme.accent if touch.hover else theme.good if on else theme.line, 3)
        left, room = cut_left(inset(rect, 16, 8), 68, 16)
        draw_emoji(ui, emoji, left, 1 if on else 0.55)
        right, room = cut_right(room, 124, 6)
        pages, right = cut_bottom(right, 66)
        box = centred(right.move(0, 6).center, 46)
        ui.box(box, MINT if on else None, 12, None if on else theme.line, 3)
        if on:
            icon(ui, "tick", inset(box, 7), INK)
        heading, room = cut_top(room, room.h * 0.36)
        ui.text(_(name), heading, 32, face=Face.BOLD, max_lines=1)
        ui.text(_(detail), room, 24, theme.muted)
        if counts := self._counts:
            ink = theme.accent if on else theme.muted
            ui.text(_pages(counts[part]), pages, 24, ink, Face.BOLD, "centre")

    def _draw_settings(self, ui: Frame, paper: FRect, ink: FRect, length: FRect) -> None:
        options = self.options

        def setting(name: str, rect: FRect, caption: str, labels: dict[Any, str]) -> None:
            place, above = cut_bottom(rect, 68, 4)
            ui.text(caption, inset(above, 8, 0), 24, ui.theme.muted)
            spot, chosen = name.replace("_", " "), getattr(options, name)
            segments(ui, spot, place, labels, chosen, lambda to: self._change(**{name: to}))

        names = dict(zip(PAPER_SIZES, (_("A4"), pgettext("paper size", "Letter")), strict=True))
        setting("paper", paper, _("Paper"), names)
        inks = {False: pgettext("printing in colour", "Colour"), True: _("Save ink")}
        setting("save_ink", ink, _("Ink"), inks)
        if Part.WORKSHEET in options.parts and len(self._lengths) > 1:
            whole = pgettext("every question", "All")
            labels = {each: format_number(each) if each else whole for each in self._lengths}
            setting("questions", length, _("Worksheet questions"), labels)

    def _change(self, **changes: Any) -> None:
        self.options = replace(self.options, **changes)
        self._app.change_settings(paper=self.options.paper, save_ink=self.options.save_ink)
        self._count_pages()

    def _count_pages(self) -> None:
        """In the background, since a large deck takes seconds."""
        options = replace(self.options, parts=frozenset(Part), save_ink=False)

        def check(_share: float) -> None:
            if options != self._counting:
                raise CancelledError

        def fail(error: Exception) -> None:
            if isinstance(error, RefusedError):
                self._refusal = error.problem.message
            elif not isinstance(error, CancelledError):
                raise error

        if options != self._counting:
            self._counting, self._counts = options, {}
            count = partial(export.page_counts, Job(self._deck, {}, check, options))
            self.stage.run(count, self._counts.update, fail)

    def _choose_file(self) -> None:
        save = partial(export.export_deck, self._deck, self._folder, options=self.options)

        def write(target: Path) -> None:
            work = partial(save, target)
            work_then(self.stage, _("Making the pages"), work, partial(self._report, target))

        choose_target(self._app, _("Save as PDF"), self._deck.title, ".pdf", write)

    def _report(self, target: Path, notes: tuple[str, ...]) -> None:
        self.close_then(partial(report_export, self._app, target, notes))


def _pages(count: int) -> str:
    return ngettext("{count} page", "{count} pages", count).format(count=format_number(count))


def _usual_paper() -> str:
    countries = [locale["country"] for locale in pygame.system.get_pref_locales()]
    return "Letter" if countries and countries[0] in _LETTER_COUNTRIES else "A4"
