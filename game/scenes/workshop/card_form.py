"""The form in which a card is typed. Enter leads through it and on to the next card."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect
from pygame.event import Event

from game.decks.limits import MAX_TEXT_LENGTH, MIN_CHOICES
from game.decks.model import Card
from game.scenes.workshop.draft import Draft, Kind
from game.scenes.workshop.parts import caption, grown
from game.scenes.workshop.workbench import Workbench
from game.ui.frame import Frame
from game.ui.hotspot import Action, Hotspot
from game.ui.layout import centred, columns, cut_right, cut_top, inset
from game.ui.stage import Stage
from game.ui.text.engine import Face
from game.ui.theme import INK, MINT
from game.ui.widgets.button import raised_face
from game.ui.widgets.choices import segments
from game.ui.widgets.icons import icon
from game.ui.widgets.scroll import BAR_ROOM, ScrollArea
from game.ui.widgets.text_field import TextField

_KINDS = {Kind.OPEN: "Open", Kind.CHOICE: "Choices", Kind.TRUE_FALSE: "True or false"}
_CAPTIONS = {
    Kind.OPEN: "Answer",
    Kind.CHOICE: "Tick the right choice",
    Kind.TRUE_FALSE: "Which is right?",
}
_SIZE = 28
_TICK_ROOM = 68
# A hand-typed card can be far past the limits. What is not shown is kept unless it is retyped.
_MOST_ROWS = 30
_LONGEST_SHOWN = 3 * MAX_TEXT_LENGTH

_Part = tuple[float, Callable[[FRect], object]]  # a height, and what draws there


class CardForm:
    def __init__(
        self, stage: Stage, bench: Workbench, write: Callable[[Card, str], None], next_card: Action
    ) -> None:
        self.draft = Draft()
        self._stage, self._bench = stage, bench
        self._write_card, self._next_card = write, next_card
        self._fields: dict[str, TextField] = {}
        self._scroll = ScrollArea("form")
        self._card: Card | None = None  # the one that the draft stands for
        self._place = bench.place

    def refresh(self) -> None:
        """Takes up the workbench's card, if that is not the one that the form last wrote."""
        bench = self._bench
        if bench.card is not self._card:
            self._card = bench.card
            self.draft = Draft.of(bench.card) if bench.card else Draft(self.draft.kind)
            if bench.place != self._place:
                self._place, self._scroll.offset = bench.place, 0
                self._fields.clear()
        self.draft.offer_blank_row()

    def set_picture(self, image: str) -> None:
        self.refresh()
        self.draft.image = image
        self.write()

    def write(self, field: str = "") -> None:
        if not (self._bench.fresh and self.draft.blank):
            self._write_card(self.draft.card(), field)
            self._card = self._bench.card

    def draw(self, ui: Frame, rect: FRect) -> None:
        parts = self._parts(ui, rect.w)
        if sum(height + 10 for height, _ in parts) > rect.h:
            parts = self._parts(ui, rect.w - BAR_ROOM)
        with self._scroll.showing(ui, rect, sum(height + 10 for height, _ in parts)) as rest:
            for height, draw in parts:
                place, rest = cut_top(rest, height, 10)
                draw(place)

    def _parts(self, ui: Frame, width: float) -> list[_Part]:
        draft, card = self.draft, self._bench.card
        faults = {problem.field for problem in self._bench.checker.problems(card)} if card else ()

        def label(words: str) -> _Part:
            return grown(ui, 30), lambda place: caption(ui, place.move(4, 5), words)

        def box(name: str, text: str, hint: str, fault: bool, lines: int = 1) -> _Part:
            field = self._field(name, text, hint)
            height = field.height_for(ui, width, _SIZE, lines)
            return height, lambda place: field.draw(ui, place, _SIZE, fault)

        def kinds(place: FRect) -> None:
            segments(ui, "kind", place, _KINDS, draft.kind, self._set_kind)

        parts = [(70.0, kinds), label("Question")]
        parts.append(box("question", draft.question, "Type a question", "question" in faults, 2))
        parts.append(label(_CAPTIONS[draft.kind]))
        amiss = "answer" in faults or "choices" in faults
        if draft.kind is Kind.TRUE_FALSE:
            parts.append((84, partial(self._draw_verdicts, ui)))
        elif draft.kind is Kind.OPEN:
            for index, row in enumerate(draft.rows[:_MOST_ROWS]):
                hint = "Another right answer (optional)" if index else "Type the answer"
                parts.append(box(f"answer:{index}", row.text, hint, amiss and not index))
        else:
            for index, row in enumerate(draft.rows[:_MOST_ROWS]):
                hint = "Another choice (optional)" if index >= MIN_CHOICES else "Type a choice"
                field = self._field(f"answer:{index}", row.text, hint)
                draw = partial(self._draw_choice, ui, field, index, amiss and not index)
                parts.append((field.height_for(ui, width - _TICK_ROOM, _SIZE), draw))
        parts.append(label("Note, shown after the answer"))
        parts.append(box("note", draft.note, "Optional", "note" in faults))
        return parts

    def _draw_choice(
        self, ui: Frame, field: TextField, index: int, fault: bool, place: FRect
    ) -> None:
        right, left = cut_right(place, _TICK_ROOM - 8, 8)
        field.draw(ui, left, _SIZE, fault)
        spot = Hotspot(f"right:{index}", centred(right.center, 56), partial(self._tick, index))
        touch, on = ui.spot(spot), self.draft.rows[index].right
        disc = inset(spot.rect, 6 if touch.pressed else 3)
        edge = ui.theme.accent if touch.hover else ui.theme.good if on else ui.theme.line
        ui.box(disc, MINT if on else ui.theme.well, 28, edge)
        if on:
            icon(ui, "tick", inset(disc, 10), INK)

    def _draw_verdicts(self, ui: Frame, rect: FRect) -> None:
        for index, place in enumerate(columns(inset(rect, 0, 3), 2, 14)):
            row, tick = self.draft.rows[index], partial(self._tick, index)
            on_key = partial(self._on_verdict_key, index)
            touch = ui.spot(Hotspot(f"right:{index}", place, tick, on_key=on_key, radius=20))
            face = raised_face(ui, place, MINT if row.right else ui.theme.raised, 20, touch)
            ink = INK if row.right else ui.theme.text
            used = ui.text(row.text, inset(face, 44, 0), 32, ink, Face.BOLD, "centre")
            if row.right:
                icon(ui, "tick", centred((used.x - 26, face.centery), 30), INK)

    def _field(self, name: str, text: str, hint: str) -> TextField:
        if name not in self._fields:
            self._fields[name] = TextField(
                name,
                on_change=partial(self._typed, name),
                on_submit=partial(self._go_on, name),
                multiline=True,
                max_length=MAX_TEXT_LENGTH,
                own_undo=False,
            )
        field = self._fields[name]
        field.placeholder = hint
        field.set_text(text[:_LONGEST_SHOWN])
        return field

    def _typed(self, name: str, text: str) -> None:
        if name == "question":
            self.draft.question = text
        elif name == "note":
            self.draft.note = text
        else:
            self.draft.retype(_row_number(name), text)
        self.write(name)

    def _set_kind(self, kind: Kind) -> None:
        self.draft.set_kind(kind)
        self.write()

    def _tick(self, index: int) -> None:
        self.draft.tick(index)
        self.write()

    def _go_on(self, name: str) -> None:
        draft = self.draft
        if name == "question" and draft.kind is Kind.TRUE_FALSE:
            self._stage.controls.attention.focus_visible = True
            self._stage.focus(f"right:{int(draft.verdicts[1].right)}")
        elif name == "question":
            self._stage.focus("answer:0")
        elif name == "note" or draft.kind is Kind.OPEN:
            self._next_card()
        else:
            index = _row_number(name)
            if index + 1 < len(draft.rows) and (draft.rows[index].text or index < MIN_CHOICES):
                self._stage.focus(f"answer:{index + 1}")
            else:
                self._next_card()

    def _on_verdict_key(self, index: int, event: Event) -> bool:
        entered = event.key in (pygame.K_RETURN, pygame.K_KP_ENTER)
        if entered:
            self._tick(index)
            self._next_card()
        return entered


def _row_number(field: str) -> int:
    return int(field.removeprefix("answer:"))
