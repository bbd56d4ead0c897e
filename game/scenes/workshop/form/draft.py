"""A card as the form holds it, with the blank rows and ticks that a Card has no place for."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import chain, count

from game.decks.choices import comparable, is_verdict_pair
from game.decks.limits import MAX_CHOICES, MIN_CHOICES
from game.decks.model import Card
from game.decks.rich import from_markup, from_typed
from game.i18n import _, pgettext
from game.text.markup import escape

GAP = "_____"

_MARKS = ("$", "**", "<u>")


class Kind(StrEnum):
    OPEN = "open"
    CHOICE = "choice"
    TRUE_FALSE = "true-false"
    GAP_FILL = "gap-fill"
    WORD_ORDER = "word-order"
    SPEAKING = "speaking"


class Marks(StrEnum):
    """What `$`, `**` and the backslash mean in the draft's texts."""

    LITERAL = "literal"  # nothing
    TYPED = "typed"  # a text is markup once it holds maths, bold or underline
    MARKUP = "markup"


@dataclass
class Row:
    text: str = ""
    right: bool = False
    image: str = ""


def _true_and_false() -> list[Row]:
    return [Row(pgettext("a card's answer", "True")), Row(pgettext("a card's answer", "False"))]


@dataclass
class Draft:
    """It keeps what was typed for each kind, so trying another kind loses nothing."""

    kind: Kind = Kind.OPEN
    question: str = ""
    note: str = ""
    image: str = ""
    sound: str = ""
    spoken: str | None = None  # None: the form has no box for it
    numbers: str | None = None  # as with `spoken`
    choose_all: bool = False
    pictured: bool = False  # its choices have pictures
    marks: Marks = Marks.TYPED
    answers: list[Row] = field(default_factory=list)
    choices: list[Row] = field(default_factory=list)
    verdicts: list[Row] = field(default_factory=_true_and_false)
    strays: tuple[str, ...] = ()  # answers that are not among the choices, until one is ticked

    @classmethod
    def of(cls, card: Card) -> "Draft":
        draft = cls(Kind.OPEN, card.question, card.note, card.image, card.sound)
        draft.spoken = card.spoken or None
        draft.numbers = "\n".join(card.numbers) or None
        if card.rich:
            draft.marks = Marks.MARKUP
        elif any(mark in text for text in card.texts for mark in _MARKS):
            draft.marks = Marks.LITERAL  # an edit must not turn what was there into maths
        if not card.choices:
            draft.answers = [Row(answer, True) for answer in card.answers]
            has_gap = GAP[:3] in card.question
            plain = Kind.SPEAKING if card.speaking else Kind.GAP_FILL if has_gap else Kind.OPEN
            draft.kind = Kind.WORD_ORDER if card.word_order else plain
            return draft
        answers, choices = set(map(comparable, card.answers)), set(map(comparable, card.choices))
        rows = [Row(one, comparable(one) in answers, card.image_of(one)) for one in card.choices]
        draft.choose_all, draft.pictured = card.choose_all, bool(card.choice_images)
        is_plain = len(rows) == 2 and not (draft.choose_all or draft.pictured)
        draft.strays = tuple(one for one in card.answers if comparable(one) not in choices)
        if is_plain and len(answers) < 2 and is_verdict_pair(card.choices):
            draft.kind, draft.verdicts = Kind.TRUE_FALSE, rows
        else:
            draft.kind, draft.choices = Kind.CHOICE, rows
        return draft

    def following(self) -> "Draft":
        """A blank draft of the same kind, for the next card."""
        draft = Draft(self.kind, verdicts=[Row(row.text) for row in self.verdicts])
        draft.choose_all, draft.pictured = self.choose_all, self.pictured
        if self.kind is Kind.WORD_ORDER:
            draft.question = _order_prompt()
        return draft

    @property
    def has_choices(self) -> bool:
        return self.kind in (Kind.CHOICE, Kind.TRUE_FALSE)

    @property
    def rows(self) -> list[Row]:
        if self.kind is Kind.TRUE_FALSE:
            return self.verdicts
        return self.choices if self.kind is Kind.CHOICE else self.answers

    @property
    def blank(self) -> bool:
        typed = (row.text for row in self.rows if self.kind is not Kind.TRUE_FALSE)
        question = "" if self.question == _order_prompt() else self.question
        parts = (question, self.note, self.image, self.sound, self.spoken or "", *typed)
        return not "".join((*parts, self.numbers or "")).strip()

    def has_choice_after(self, row: int) -> bool:
        """A choice that is left blank, past those that a card needs, ends them."""
        is_last = row + 1 >= len(self.rows)
        return self.has_choices and not is_last and (row < MIN_CHOICES or bool(self.rows[row].text))

    def offer_blank_row(self) -> None:
        """There is always a row to type the next answer or choice in."""
        rows, is_open = self.rows, not self.has_choices
        if self.kind is Kind.TRUE_FALSE:
            return
        while not rows or (len(rows) < MIN_CHOICES and not is_open):
            rows.append(Row(right=is_open or not rows))
        if rows[-1].text.strip() and (is_open or len(rows) < MAX_CHOICES):
            rows.append(Row(right=is_open))

    def set_kind(self, kind: Kind) -> None:
        if kind is self.kind:
            return
        before = self.rows
        right = [row.text for row in before if row.right and row.text.strip()]
        right += self.strays
        self.kind, self.strays = kind, ()
        if self.question.strip() in ("", _order_prompt()):
            self.question = _order_prompt() if kind is Kind.WORD_ORDER else ""
        if kind is Kind.TRUE_FALSE:
            for index, row in enumerate(self.verdicts):
                if row.text.casefold() in (text.strip().casefold() for text in right):
                    self.tick(index)
        elif not any(row.text.strip() for row in self.rows):
            both = kind is Kind.CHOICE and before is self.verdicts and right
            self.rows[:] = map(replace, before) if both else [Row(text, True) for text in right]

    def retype(self, index: int, text: str) -> None:
        """A choice that comes to read as the stray answer is the right one."""
        row = self.rows[index]
        row.text = text
        others = tuple(one for one in self.strays if comparable(one) != comparable(text))
        if others != self.strays:
            row.right, self.strays = True, others

    @property
    def shows_pictures(self) -> bool:
        return self.pictured and self.kind is Kind.CHOICE

    def set_choice_picture(self, index: int, image: str, name: str) -> None:
        """A choice is known by its words, so one that has none takes the picture's name."""
        row, taken = self.choices[index], {row.text.strip() for row in self.choices}
        row.image = image
        if image and not row.text.strip():
            names = chain([name], (f"{name} {number}".strip() for number in count(1)))
            row.text = next(one for one in names if one and one not in taken)

    def set_fresh(self, fresh: bool) -> None:
        """Turns fresh numbers on or off. A blank card becomes an example of them."""
        if fresh and self.blank and self.kind in (Kind.OPEN, Kind.CHOICE):
            mistakes = [Row("<<a + b>>"), Row("<<a * b + a>>")] if self.has_choices else []
            self.question = "<<a>> × <<b>> = ?"
            self.rows[:] = [Row("<<a * b>>", right=True), *mistakes]
        self.numbers = "a = 2 to 12\nb = 2 to 12" if fresh else None

    def tick(self, index: int) -> None:
        """Several choices may be right, but only one of True and False."""
        self.strays = ()
        if self.kind is Kind.TRUE_FALSE:
            for at, row in enumerate(self.verdicts):
                row.right = at == index
        else:
            self.rows[index].right = not self.rows[index].right

    def escape_texts(self) -> None:
        """Makes a literal draft one of markup that shows the same."""
        self.question, self.note = escape(self.question), escape(self.note)
        for row in (*self.answers, *self.choices):
            row.text = escape(row.text)
        self.strays, self.marks = tuple(map(escape, self.strays)), Marks.MARKUP

    def card(self) -> Card:
        rows = [replace(row, text=text) for row in self.rows if (text := row.text.strip())]
        images = tuple(row.image for row in rows if self.shows_pictures)
        card = Card(
            self.question.strip(),
            tuple(dict.fromkeys([*(row.text for row in rows if row.right), *self.strays])),
            tuple(row.text for row in rows) if self.has_choices else (),
            self.note.strip(),
            self.image,
            sound=self.sound,
            spoken=(self.spoken or "").strip(),
            word_order=self.kind is Kind.WORD_ORDER,
            choice_images=images if any(images) else (),
            choose_all=self.choose_all and self.kind is Kind.CHOICE,
            speaking=self.kind is Kind.SPEAKING,
            numbers=tuple(filter(None, map(str.strip, (self.numbers or "").split("\n")))),
        )
        if self.marks is Marks.LITERAL:
            return card
        return from_markup(card) if self.marks is Marks.MARKUP else from_typed(card)


def _order_prompt() -> str:
    return _("Put the words in order.")
