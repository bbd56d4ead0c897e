"""Edits one card of an import, and leads on to the next."""

import shutil
import tempfile
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

from pygame import FRect
from pygame.event import Event

from game.decks.checks import text_problems
from game.decks.media import write_media_file
from game.decks.model import Card, RefusedError
from game.i18n import _, format_number
from game.scenes.context import Context
from game.scenes.workshop.form.card_form import CardForm, CardSlot
from game.scenes.workshop.form.card_preview import CardPreview
from game.scenes.workshop.preview.review import Item, Review
from game.scenes.workshop.widgets.remarks import Remark, at_place
from game.ui.frame import Frame
from game.ui.input.keys import REMOTE_KEYS
from game.ui.layout import columns, cut_bottom, cut_left, cut_right
from game.ui.widgets.button import button
from game.ui.widgets.choices import switch
from game.ui.widgets.dialogs import Overlay
from game.ui.widgets.page import sheet


class ItemSheet(Overlay):
    """Edits take effect as they are typed."""

    def __init__(self, app: Context, review: Review, items: list[Item], first: Item) -> None:
        super().__init__(app.stage)
        self._review, self._items, self._place = review, items, items.index(first)
        self._scratch: Path | None = None  # a card is drawn and played from files
        self._media_path = cache(self._unpack)
        self._form = CardForm(app.stage, self._slot, self._write, self._next_or_close)
        self._preview = CardPreview(app, self._form)

    def _slot(self) -> CardSlot:
        review, card, category = self._review, self._item.card, self._item.category
        name, colour = review.categories[category].name, review.colours[category]
        language, problems = review.imported.reading.deck.language, text_problems(card)
        return CardSlot(card, self._place, name, colour, language, problems, self._media_path)

    def _unpack(self, name: str) -> Path | None:
        with suppress(OSError, RefusedError, KeyError):
            data = self._review.imported.pictures[name.replace("\\", "/")]
            self._scratch = self._scratch or Path(tempfile.mkdtemp(prefix="short-fuse-"))
            return self._scratch / write_media_file(self._scratch, name, data)
        return None

    def on_show(self) -> None:
        if not (self._item.card.answers or self._item.card.choices):
            self.stage.focus("answer:0")

    def on_hide(self) -> None:
        self._preview.stop()

    def on_close(self) -> None:
        if self._scratch:
            shutil.rmtree(self._scratch, ignore_errors=True)

    def on_key(self, event: Event) -> bool:
        if step := REMOTE_KEYS.get(event.key):
            self._go(step)
        return bool(step) or self._form.on_key(event)

    def update(self, seconds: float) -> bool:
        return self._preview.update(seconds)

    def draw(self, ui: Frame) -> None:
        self._form.refresh()
        number, count = format_number(self._place + 1), format_number(len(self._items))
        title = _("Card {number} of {count}").format(number=number, count=count)
        footer, body = cut_bottom(sheet(ui, title, 1380, 1016, self.close), 72, 20)
        form, preview = columns(body, 2, 36)
        self._form.draw(ui, form)
        item, place = self._item, self._review.imported.place
        reasons = [Remark(at_place(place, item.as_read.line, why)) for why in item.reasons]
        # The form's own checks say what a skipped item lacks.
        told = () if item.changed or (item.skipped and not item.playable) else reasons
        self._preview.draw(ui, preview, remarks=told)
        self._draw_footer(ui, footer)

    @property
    def _item(self) -> Item:
        return self._items[self._place]

    def _draw_footer(self, ui: Frame, rect: FRect) -> None:
        done, rest = cut_right(rect, 260, 16)
        arrows, rest = cut_right(rest, 216, 40)
        item = self._item
        leave_out = partial(self._review.change, item, item.card)
        place = cut_left(rest, min(rest.w, 560))[0]
        switch(ui, "leave-out", place, _("Leave this card out"), item.left_out, leave_out)
        back, forward = columns(arrows, 2, 16)
        for name, step, place in (("back", -1, back), ("next", 1, forward)):
            go = partial(self._go, step) if 0 <= self._place + step < len(self._items) else None
            button(ui, f"step:{name}", place, "", go, icon=name, repeats=True)
        button(ui, "done", done, _("Done"), self.close, "primary")

    def _write(self, card: Card, _field: str) -> None:
        self._review.change(self._item, card, self._item.left_out)

    def _go(self, step: int) -> None:
        self._place = max(0, min(self._place + step, len(self._items) - 1))
        self.on_show()

    def _next_or_close(self) -> None:
        if self._place + 1 < len(self._items):
            self._go(1)
        else:
            self.close()
