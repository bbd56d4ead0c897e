"""Edits the source of an import. The file itself is never changed."""

from collections.abc import Callable
from functools import partial

from game.i18n import _
from game.scenes.progress_dialog import work_then
from game.scenes.workshop.preview.review import Review
from game.ui.frame import Frame
from game.ui.layout import cut_bottom, cut_right, cut_top
from game.ui.scene import Unsaved
from game.ui.stage import Stage
from game.ui.widgets.button import button
from game.ui.widgets.dialogs import Dialog, Option, Overlay
from game.ui.widgets.page import sheet
from game.ui.widgets.text_field import TextField

_MOST_SHOWN = 4000  # characters: the box lays them all out again after each key


class SourceSheet(Overlay):
    """Of a long text it shows the part round `place`."""

    def __init__(
        self, stage: Stage, review: Review, place: int, on_read: Callable[[Review], object]
    ) -> None:
        super().__init__(stage)
        self._review, self._on_read, text = review, on_read, review.text
        if review.fault and place >= review.fault and "\n" not in text[review.fault : place]:
            place = review.fault - 1  # what is missing, such as a comma, is often on the line above
        start = max(0, min(place - _MOST_SHOWN // 8, len(text) - _MOST_SHOWN))
        end = start + _MOST_SHOWN
        # At the ends of lines, where there are any.
        if start:
            start = max(start, text.find("\n", start, place) + 1)
        if end < len(text) and "\n" in text[place:end]:
            end = text.rfind("\n", place, end)
        self._before, part, self._after = text[:start], text[start:end], text[end:]
        # A tab can be neither seen nor typed here, so a sign that the text lacks stands for it.
        signs = (sign for sign in "|¦‖" if "\t" in part and sign not in part)
        self._tab = next(signs, "\t")
        self._given = part.replace("\t", self._tab)
        self._field = TextField("text", self._given, multiline=True, max_length=4 * _MOST_SHOWN)
        self._field.place_caret(place - start)

    def on_show(self) -> None:
        self.stage.focus("text")

    def on_back(self) -> None:
        if unsaved := self.save_before_quit():
            options = [Option(_("Keep editing")), Option(_("Discard"), self.close, "danger")]
            self.stage.push(Dialog(self.stage, _("Edit the text"), unsaved.message, options))
        else:
            self.close()

    def save_before_quit(self) -> Unsaved | None:
        changed = self._field.text != self._given
        return Unsaved(_("Your changes to the text are not saved yet.")) if changed else None

    def draw(self, ui: Frame) -> None:
        footer, body = cut_bottom(sheet(ui, _("Edit the text"), 1380, 1016, self.on_back), 96, 16)
        if self._review.fault is not None:
            place, body = cut_top(body, 76, 10)
            ui.text(self._review.imported.refusal, place, 24, ui.theme.accent)
        self._field.draw(ui, body, 26)
        done, rest = cut_right(footer, 340, 24)
        hints = [_("Your file itself is not changed.")]
        if self._tab != "\t":
            hints.append(_("“{sign}” parts the cells.").format(sign=self._tab))
        if self._before or self._after:
            hints.append(_("This is the part that you were looking at."))
        ui.text(" ".join(hints), rest, 24, ui.theme.muted)
        finish = self.close if self._field.text == self._given else self._read
        button(ui, "done", done.inflate(0, -20), _("Read it again"), finish, "primary")

    def _read(self) -> None:
        """The sheet stays open until the text is read, so that a refusal loses no typing."""

        def done(review: Review) -> None:
            self._on_read(review)
            self.close()

        text = self._before + self._field.text.replace(self._tab, "\t") + self._after
        work_then(
            self.stage, _("Reading the questions"), partial(self._review.with_text, text), done
        )
