"""The form in which a card is typed. Enter leads through it and on to the next card."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import pygame
from pygame import FRect
from pygame.event import Event

from game.decks.limits import MAX_CHOICES, MAX_NUMBERS_LENGTH, MAX_TEXT_LENGTH, MIN_CHOICES
from game.decks.model import Card, CardProblem
from game.i18n import _
from game.scenes.cards.card_picture import CardPicture
from game.scenes.workshop.form.draft import GAP, Draft, Kind, Marks
from game.scenes.workshop.form.format_bar import FormatBar, MarkupField
from game.scenes.workshop.form.kinds import WORDING, draw_kinds
from game.scenes.workshop.widgets.rows import caption, grown
from game.text.markup import has_markup
from game.ui.frame import Frame
from game.ui.hotspot import Action, Hotspot, Touch
from game.ui.layout import centred, columns, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.stage import Stage
from game.ui.text.engine import Face
from game.ui.theme import CREAM, INK, MINT
from game.ui.widgets.button import button, raised_face
from game.ui.widgets.choices import switch
from game.ui.widgets.icons import icon
from game.ui.widgets.scroll import BAR_ROOM, ScrollArea
from game.ui.widgets.text_field import TextField

_SIZE = 28
_TICK_ROOM = 68
# A hand-typed card can be far past the limits. What is not shown is kept unless it is retyped.
_MOST_ROWS = 30
_LONGEST_SHOWN = 3 * MAX_TEXT_LENGTH

_Part = tuple[float, Callable[[FRect], object]]  # a height, and what draws there


class CardSlot(NamedTuple):
    """What the form and its preview need to know of the card that they show."""

    card: Card | None  # None for a new card in which nothing is typed yet
    place: Hashable  # changes when another card is shown
    category_name: str
    colour: str
    language: str
    problems: list[CardProblem]
    media_path: Callable[[str], Path | None]


class CardForm:
    def __init__(
        self,
        stage: Stage,
        read: Callable[[], CardSlot],
        write: Callable[[Card, str], None],
        next_card: Action,
    ) -> None:
        """`write` gets each change, with the name of the box that it was typed in, if any."""
        self.draft = Draft()
        self.takes_paste: Callable[[], bool] | None = None  # as in MarkupField
        self.offer_pictures: Callable[[int], object] | None = None  # for the choice in that row
        self._thumbnails = [CardPicture(stage) for _row in range(MAX_CHOICES)]
        self._stage, self._read = stage, read
        self._write_card, self._next_card = write, next_card
        self._fields: dict[str, MarkupField] = {}
        self._last_field = "question"
        self._bar = FormatBar(self._format_target)
        self._numbers = TextField(
            "numbers",
            on_change=partial(self._typed, "numbers"),
            multiline=True,
            max_length=MAX_NUMBERS_LENGTH,
            own_undo=False,
        )
        self._scroll = ScrollArea("form")
        self.slot = read()._replace(card=None)  # its card is the one that the draft stands for

    @property
    def wants_maths(self) -> bool:
        """Whether a formula seems to be on its way."""
        return self._bar.is_open or any("$" in field.text for field in self._fields.values())

    def refresh(self) -> None:
        """Loads the slot's card, if that is not the one that the form last wrote."""
        before, self.slot = self.slot, self._read()
        if (card := self.slot.card) is not before.card:
            self.draft = Draft.of(card) if card else self.draft.following()
            if self.slot.place != before.place:
                self._scroll.offset, self._last_field = 0, "question"
                self._fields.clear()
        self.draft.offer_blank_row()

    @property
    def picture_row(self) -> int | None:
        """The choice that a dropped or pasted picture is for. None: it is the question's."""
        draft, row = self.draft, _row_number(self._stage.controls.attention.focus)
        bare = [index for index, choice in enumerate(draft.rows) if not choice.image]
        if not (draft.shows_pictures and bare):
            return None
        return row if row in bare else bare[0]

    def change(self, **parts: Any) -> None:
        self.refresh()
        self.draft = replace(self.draft, **parts)
        self.write()

    def write(self, field: str = "") -> None:
        if self._read().card or not self.draft.blank:
            self._write_card(self.draft.card(), field)
            self.slot = self._read()

    def on_key(self, event: Event) -> bool:
        return self._stage.controls.attention.focus in self._fields and self._bar.on_key(event)

    def draw(self, ui: Frame, rect: FRect) -> None:
        parts = self._parts(ui, rect.w)
        if ui.attention.focus in self._fields and ui.attention.focus != "spoken":
            self._last_field = ui.attention.focus
        bar, rect = cut_bottom(rect, self._bar.height(ui), 12)
        if sum(height + 10 for height, _draw in parts) > rect.h:
            parts = self._parts(ui, rect.w - BAR_ROOM)
        with self._scroll.showing(ui, rect, sum(height + 10 for height, _draw in parts)) as rest:
            for height, draw in parts:
                place, rest = cut_top(rest, height, 10)
                draw(place)
        self._bar.draw(ui, bar)

    def _parts(self, ui: Frame, width: float) -> list[_Part]:
        draft, wording = self.draft, WORDING[self.draft.kind]
        faults = {problem.field for problem in self.slot.problems}

        def label(words: str) -> _Part:
            height = max(grown(ui, 30), ui.measure(words, 24, Face.BOLD, width)[1] - 3)
            return height, lambda place: caption(ui, place.inflate(0, 4).move(0, 5), words)

        def box(field: TextField, fault: bool = False, lines: int = 1) -> _Part:
            height, fault = _height(ui, field, width, lines), fault or field.name in faults
            return height, lambda place: field.draw(ui, place, _SIZE, fault)

        def option(
            name: str, words: str, on: bool, turn: Callable[[bool], None], height: float = 64
        ) -> _Part:
            return grown(ui, height), lambda place: switch(ui, name, place, words, on, turn)

        def flag(name: str, words: str) -> _Part:
            return option(name, words, getattr(draft, name), lambda on: self.change(**{name: on}))

        parts: list[_Part] = [
            (74, lambda place: draw_kinds(ui, place, self._stage, draft.kind, self._set_kind)),
            label(_("Question")),
            box(self._field("question", draft.question, _(wording.question)), lines=2),
        ]
        if draft.kind is Kind.GAP_FILL:
            parts.append((62, partial(self._draw_gap_button, ui)))
        if draft.spoken is not None:
            parts.append(label(_("Spoken, and not shown")))
            parts.append(box(self._field("spoken", draft.spoken, _("Type the words"))))
        if draft.numbers is not None:
            self._numbers.set_text(draft.numbers[: 3 * MAX_NUMBERS_LENGTH])
            parts += [label(_("Numbers")), box(self._numbers, lines=2)]
        several = draft.kind is Kind.CHOICE and draft.choose_all
        parts.append(label(_("Tick every right choice") if several else _(wording.caption)))
        if draft.kind is Kind.TRUE_FALSE:
            parts.append((84, partial(self._draw_verdicts, ui)))
        for index, row in enumerate(draft.rows[:_MOST_ROWS] if wording.first else ()):
            needed = index < (MIN_CHOICES if draft.has_choices else 1)
            hint = _(wording.first if needed else wording.further)
            field = self._field(f"answer:{index}", row.text, hint)
            amiss = index == 0 and ("answer" in faults or "choices" in faults)
            if draft.has_choices:
                height = _height(ui, field, width - _TICK_ROOM * (1 + draft.shows_pictures))
                parts.append((height, partial(self._draw_choice, ui, field, index, amiss)))
            else:
                parts.append(box(field, amiss))
        if draft.kind is Kind.CHOICE:
            parts.append(flag("choose_all", _("Choose all that apply")))
            parts += [flag("pictured", _("Pictures as choices"))] * bool(self.offer_pictures)
        parts.append(label(_("Note, shown after the answer")))
        parts.append(box(self._field("note", draft.note, _("Optional"))))
        fresh = draft.numbers is not None
        parts.append(option("fresh", _("Fresh numbers each time"), fresh, self._set_fresh))
        if any(map(has_markup, (draft.question, draft.note, *(row.text for row in draft.rows)))):
            words, literal = _("Show $ and ** as typed"), draft.marks is Marks.LITERAL
            parts.append(option("literal", words, literal, self._set_literal, 84))
        return parts

    def _draw_gap_button(self, ui: Frame, rect: FRect) -> None:
        words = self._fields["question"].selected_text.strip()
        label = _("Make it the gap") if words else _("Add a gap")
        button(ui, "gap", rect, label, self._make_gap, "quiet", "plus", 24)

    def _draw_choice(
        self, ui: Frame, field: TextField, index: int, fault: bool, place: FRect
    ) -> None:
        right, left = cut_right(place, _TICK_ROOM - 8, 8)
        if self.draft.shows_pictures and index < MAX_CHOICES:
            picture, left = cut_left(left, _TICK_ROOM - 8, 8)
            self._draw_thumbnail(ui, centred(picture.center, picture.w), index)
        field.draw(ui, left, _SIZE, fault)
        spot = Hotspot(f"right:{index}", centred(right.center, 56), partial(self._tick, index))
        touch, on = ui.spot(spot), self.draft.rows[index].right
        disc = inset(spot.rect, 6 if touch.pressed else 3)
        edge = ui.theme.accent if touch.hover else ui.theme.good if on else ui.theme.line
        ui.box(disc, MINT if on else ui.theme.well, 28, edge)
        if on:
            icon(ui, "tick", inset(disc, 10), INK)

    def _draw_thumbnail(self, ui: Frame, rect: FRect, index: int) -> None:
        file = self.slot.media_path(self.draft.rows[index].image)
        offer = partial(self.offer_pictures, index) if self.offer_pictures else None
        name = f"picture:{index}"
        if file:
            touch = ui.spot(Hotspot(name, rect, offer)) if offer else Touch()
            raised_face(ui, rect, CREAM, 16, touch)
        else:
            button(ui, name, rect, "", offer, icon="picture")
        self._thumbnails[index].load(file)
        with ui.inert():
            self._thumbnails[index].draw(ui, inset(rect, 8).move(0, -3))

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

    def _field(self, name: str, text: str, hint: str) -> MarkupField:
        if name not in self._fields:
            self._fields[name] = MarkupField(
                name,
                on_change=partial(self._typed, name),
                on_submit=partial(self._go_on, name),
                multiline=True,
                max_length=MAX_TEXT_LENGTH,
                own_undo=False,
            )
        field = self._fields[name]
        field.placeholder, field.takes_paste = hint, self.takes_paste
        field.set_text(text[:_LONGEST_SHOWN])
        return field

    def _format_target(self, for_marks: bool) -> MarkupField:
        name, draft = self._last_field, self.draft
        row = _row_number(name)
        if row is not None and (draft.kind is Kind.TRUE_FALSE or row >= len(draft.rows)):
            name = "question"  # its box has gone
        if for_marks and draft.marks is Marks.LITERAL:
            draft.escape_texts()
            self._fields[name].escape_text()
        self._stage.focus(name)
        return self._fields[name]

    def _typed(self, name: str, text: str) -> None:
        if (row := _row_number(name)) is not None:
            self.draft.retype(row, text)
        else:
            setattr(self.draft, name, text)
        self.write(name)

    def _make_gap(self) -> None:
        """The selected words become the answer. Those of further gaps follow after commas."""
        field, answer = self._fields["question"], self.draft.rows[0]
        gaps_before = field.gaps_before_caret()
        if words := field.selected_text.strip():
            parts = answer.text.split(", ") if answer.text and GAP[:3] in field.text else []
            answer.text = ", ".join([*parts[:gaps_before], words, *parts[gaps_before:]])
        field.replace_words(GAP)
        self._stage.focus("question")

    def _set_literal(self, literal: bool) -> None:
        self.change(marks=Marks.LITERAL if literal else Marks.TYPED)

    def _set_fresh(self, fresh: bool) -> None:
        self.draft.set_fresh(fresh)
        self.write()
        if fresh:
            self._stage.focus("numbers")

    def _set_kind(self, kind: Kind) -> None:
        self.draft.set_kind(kind)
        self.write()

    def _tick(self, index: int) -> None:
        self.draft.tick(index)
        self.write()

    def _go_on(self, name: str) -> None:
        """Enter was pressed in that box."""
        draft, focus = self.draft, self._stage.focus
        asking, row = name in ("question", "spoken"), _row_number(name)
        if name == "question" and draft.spoken is not None:
            focus("spoken")
        elif asking and draft.kind is Kind.TRUE_FALSE:
            self._stage.controls.attention.focus_visible = True
            focus(f"right:{int(draft.verdicts[1].right)}")
        elif asking and draft.kind is not Kind.SPEAKING:
            focus("answer:0")
        elif row is not None and draft.has_choice_after(row):
            focus(f"answer:{row + 1}")
        else:
            self._next_card()

    def _on_verdict_key(self, index: int, event: Event) -> bool:
        entered = event.key in (pygame.K_RETURN, pygame.K_KP_ENTER)
        if entered:
            self._tick(index)
            self._next_card()
        return entered


def _height(ui: Frame, field: TextField, width: float, lines: int = 1) -> float:
    """An empty box has room for its hint, which is long in some languages."""
    hint = 0 if field.text else ui.measure(field.placeholder, 22, width=width - 40)[1] + 30
    return max(hint, field.height_for(ui, width, _SIZE, lines))


def _row_number(field: str) -> int | None:
    """None for a box that is not an answer's."""
    return int(field.removeprefix("answer:")) if field.startswith("answer:") else None
