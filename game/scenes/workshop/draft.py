"""A card as the form holds it, with the blank rows and ticks that a Card has no place for."""

from dataclasses import dataclass, field
from enum import StrEnum

from game.decks.choices import comparable
from game.decks.limits import MAX_CHOICES, MIN_CHOICES
from game.decks.model import Card

TRUE_FALSE = ("True", "False")


class Kind(StrEnum):
    OPEN = "open"
    CHOICE = "choice"
    TRUE_FALSE = "true-false"


@dataclass
class Row:
    text: str = ""
    right: bool = False


@dataclass
class Draft:
    """It keeps what was typed for each kind, so trying another kind loses nothing."""

    kind: Kind = Kind.OPEN
    question: str = ""
    note: str = ""
    image: str = ""
    answers: list[Row] = field(default_factory=list)
    choices: list[Row] = field(default_factory=list)
    verdicts: list[Row] = field(default_factory=lambda: [Row(text) for text in TRUE_FALSE])
    strays: tuple[str, ...] = ()  # answers that are not among the choices, until one is ticked

    @classmethod
    def of(cls, card: Card) -> "Draft":
        draft = cls(Kind.OPEN, card.question, card.note, card.image)
        if not card.choices:
            draft.answers = [Row(answer, True) for answer in card.answers]
            return draft
        answers, choices = set(map(comparable, card.answers)), set(map(comparable, card.choices))
        rows = [Row(choice, comparable(choice) in answers) for choice in card.choices]
        draft.strays = tuple(one for one in card.answers if comparable(one) not in choices)
        if card.choices == TRUE_FALSE:
            draft.kind, draft.verdicts = Kind.TRUE_FALSE, rows
        else:
            draft.kind, draft.choices = Kind.CHOICE, rows
        return draft

    @property
    def rows(self) -> list[Row]:
        if self.kind is Kind.TRUE_FALSE:
            return self.verdicts
        return self.answers if self.kind is Kind.OPEN else self.choices

    @property
    def blank(self) -> bool:
        typed = (row.text for row in self.rows if self.kind is not Kind.TRUE_FALSE)
        return not "".join((self.question, self.note, self.image, *typed)).strip()

    def offer_blank_row(self) -> None:
        """There is always a row to type the next answer or choice in."""
        rows, is_open = self.rows, self.kind is Kind.OPEN
        if self.kind is Kind.TRUE_FALSE:
            return
        while not rows or (len(rows) < MIN_CHOICES and not is_open):
            rows.append(Row(right=is_open or not rows))
        if rows[-1].text.strip() and (is_open or len(rows) < MAX_CHOICES):
            rows.append(Row(right=is_open))

    def set_kind(self, kind: Kind) -> None:
        if kind is self.kind:
            return
        right = [row.text for row in self.rows if row.right and row.text.strip()]
        right += self.strays
        self.kind, self.strays = kind, ()
        if kind is Kind.TRUE_FALSE:
            for index, row in enumerate(self.verdicts):
                if row.text in (text.strip().capitalize() for text in right):
                    self.tick(index)
        elif not any(row.text.strip() for row in self.rows):
            self.rows[:] = [Row(text, True) for text in right]

    def retype(self, index: int, text: str) -> None:
        """A choice that comes to read as the stray answer is the right one."""
        row = self.rows[index]
        row.text = text
        others = tuple(one for one in self.strays if comparable(one) != comparable(text))
        if others != self.strays:
            row.right, self.strays = True, others

    def tick(self, index: int) -> None:
        """Several choices may be right, but only one of True and False."""
        self.strays = ()
        if self.kind is Kind.TRUE_FALSE:
            for at, row in enumerate(self.verdicts):
                row.right = at == index
        else:
            self.rows[index].right = not self.rows[index].right

    def card(self) -> Card:
        rows = [Row(text, row.right) for row in self.rows if (text := row.text.strip())]
        choices = () if self.kind is Kind.OPEN else tuple(row.text for row in rows)
        answers = tuple(dict.fromkeys([*(row.text for row in rows if row.right), *self.strays]))
        return Card(self.question.strip(), answers, choices, self.note.strip(), self.image)
