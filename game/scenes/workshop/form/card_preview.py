"""Beside the form: the card as the table will see it, and what is wrong with it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from random import Random

from pygame import FRect

from game.decks.limits import MAX_CHOICES, MAX_TEXT_LENGTH
from game.decks.model import Card
from game.decks.numbers.drawing import Drawer
from game.decks.rich import plain_card
from game.i18n import _, enumerated
from game.scenes.cards.card_face import FULL_SIZE, CardFace, Showing
from game.scenes.cards.card_sound import CardSound
from game.scenes.context import Context
from game.scenes.workshop.form.card_form import CardForm, CardSlot
from game.scenes.workshop.widgets.remarks import Remark, Remarks
from game.scenes.workshop.widgets.rows import excerpt
from game.text.rich import load_formulas, spans_of
from game.ui.frame import Frame
from game.ui.hotspot import Hotspot
from game.ui.layout import centred, cut_bottom, cut_right, cut_top
from game.ui.widgets.button import Kind, button
from game.ui.widgets.choices import segments
from game.ui.widgets.dialogs import Overlay

_NAMED_CHARACTERS = 4


class CardPreview:
    def __init__(self, app: Context, form: CardForm) -> None:
        self._app, self._form = app, form
        self._sound = CardSound(app)
        self._face = CardFace(app.stage)  # too small for its own button
        self._remarks = Remarks("problems")
        self._revealed = True
        self._place = form.slot.place
        self._maths_loaded = False

    def update(self, seconds: float) -> bool:
        if self._place != (place := self._form.slot.place):
            self._place = place
            self.stop()
        if self._form.wants_maths and not self._maths_loaded:
            self._maths_loaded = True  # the first formula would hold the typing up
            self._app.stage.run(partial(load_formulas, ("$x$",)), lambda _done: None)
        return self._face.update(seconds) | self._sound.update()

    def stop(self) -> None:
        self._sound.stop()

    def draw(
        self,
        ui: Frame,
        rect: FRect,
        tools: Callable[[Frame, FRect], object] | None = None,
        remarks: Sequence[Remark] = (),
    ) -> None:
        """`tools` draws a row of buttons below the card."""
        slot, draft = self._form.slot, self._form.draft
        draws = [typed := slot.card or draft.card()]
        if typed.numbers and not typed.as_typed:
            draws = _five_draws(typed, slot.language)
        showing = self._showing(slot, _within_limits(draws[0]))
        card, rest = cut_top(rect, max(rect.w * 0.62, 330), 20)
        if ui.spot(Hotspot("preview", card, partial(self._enlarge, showing))).hover:
            ui.glow(card, ui.theme.accent, 18, 12)
        with ui.inert():
            self._face.draw(ui, card, showing)
        sides, rest = cut_top(rest, 58, 14)
        if showing.is_listening:
            place, sides = cut_right(sides, 66, 10)
            play = partial(self._sound.play, showing) if self._sound.can_play(showing) else None
            kind: Kind = "good" if self._sound.playing else "accent"
            button(ui, "listen", place, "", play, kind, "play")
        names = {False: _("Asked"), True: _("Answered")}
        segments(ui, "side", sides, names, self._revealed, partial(setattr, self, "_revealed"))
        if tools:
            place, rest = cut_top(rest, 62, 16)
            tools(ui, place)
        if slot.card and slot.card.as_typed:
            place, rest = cut_bottom(rest, 62, 10)
            button(ui, "mend", place, _("Keep it as shown"), self._form.write, icon="tick", size=26)
        tip = Remark(_("Enter goes to the next box, and at the end to the next card."), False)
        numbers = [] if draft.numbers is None else _number_remarks(draws)
        problems = self._problems(slot, showing.card)
        self._remarks.draw(ui, rest, [*remarks, *problems, *numbers] or [tip])

    def _enlarge(self, showing: Showing) -> None:
        self._app.stage.push(FullSizeCard(self._app, showing))

    def _showing(self, slot: CardSlot, card: Card) -> Showing:
        return Showing(
            card if card.question else replace(card, question="…"),
            slot.colour,
            excerpt(slot.category_name),
            card.choices,
            slot.media_path(card.image),
            revealed=self._revealed and bool(card.answers),
            sound=slot.media_path(card.sound),
            language=slot.language,
            choice_pictures=tuple(map(slot.media_path, card.choice_images)),
        )

    def _problems(self, slot: CardSlot, shown: Card) -> list[Remark]:
        if not slot.card:
            return []
        found = [Remark(problem.message) for problem in slot.problems]
        if slot.card.as_typed:
            typed = slot.card.as_typed.source[:MAX_TEXT_LENGTH]
            found.append(Remark(_("In the file it reads:") + f"\n{typed}", serious=False))
        texts = " ".join((slot.category_name, *_words(shown)))
        if missing := self._app.stage.engine.missing(texts):
            codes = [f"U+{ord(char):04X}" for char in missing[:_NAMED_CHARACTERS]]
            message = _(
                "No font on this computer has {characters}. It shows as a box. "
                "Install a font for it, or type something else."
            )
            named = enumerated(codes) + "…" * (len(missing) > _NAMED_CHARACTERS)
            found.append(Remark(message.format(characters=named)))
        return found


class FullSizeCard(Overlay):
    def __init__(self, app: Context, showing: Showing) -> None:
        super().__init__(app.stage)
        self._showing = showing
        self._face = CardFace(app.stage, CardSound(app))

    def update(self, seconds: float) -> bool:
        return self._face.update(seconds)

    def on_close(self) -> None:
        self._face.stop()

    def draw(self, ui: Frame) -> None:
        ui.spot(Hotspot("outside", ui.rect, self.close, focusable=False))
        card = centred(ui.rect.move(0, -50).center, *FULL_SIZE)
        self._face.draw(ui, card, self._showing)
        place = centred((card.centerx, card.bottom + 80), 300, 76)
        button(ui, "close", place, _("Close"), self.close, "primary")


@lru_cache(maxsize=4)
def _five_draws(card: Card, language: str) -> list[Card]:
    return Drawer(Random(0), language).filled([card], 5)


def _number_remarks(draws: list[Card]) -> list[Remark]:
    shown = [plain_card(one) for one in draws if one.template and one.question]
    lines = [f"{excerpt(one.question)}  →  {excerpt(' / '.join(one.answers))}" for one in shown]
    tip = _(
        "Name a number on each line, or give a condition such as a > b. "
        "In any text, <<a * b>> is worked out."
    )
    return [Remark(text, serious=False) for text in ("\n".join(lines), tip) if text]


def _within_limits(card: Card) -> Card:
    def cut(texts: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(text[:MAX_TEXT_LENGTH] for text in texts[:MAX_CHOICES])

    question, note = cut((card.question, card.note))
    answers, choices = cut(card.answers), cut(card.choices)
    return replace(card, question=question, answers=answers, choices=choices, note=note)


def _words(card: Card) -> list[str]:
    """Its texts without the formulas, which have a font of their own."""
    spans = (span for text in card.texts for span in spans_of(text, card.rich))
    return [span.text for span in spans if not span.maths]
