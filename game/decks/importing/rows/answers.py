"""The right answers and the choices in one row."""

import re
from collections import Counter

from game.decks.checks import quoted
from game.decks.importing.answer_keys import (
    by_position,
    by_text,
    is_list,
    is_slip,
    split_labelled,
    split_list,
    starred,
    without_labels,
)
from game.decks.importing.collector import TRUE_FALSE, Collector, SkipError, tidy
from game.decks.importing.html_text import from_entities, from_maybe_html
from game.decks.importing.options import Role
from game.decks.importing.rows.grid import Row
from game.decks.importing.rows.headings import Kind
from game.decks.importing.rows.keys import first_number
from game.decks.importing.rows.layout import Layout
from game.decks.importing.words import truth, truth_pair
from game.i18n import _

_UNMARKED_TYPES = re.compile("poll|draw|openended|survey|essay|wordcloud|slide")
_TYPED_TYPES = re.compile("fillin|shortanswer|typing|typeanswer")
_TRUTH_TYPES = re.compile("true(or)?false|^tf$|boolean")
_ARRANGED_TYPES = re.compile("^match|order|^sort|sequence")


class AnswerReader:
    def __init__(self, layout: Layout, cards: Collector) -> None:
        self._layout = layout
        self._cards = cards
        self._texts = layout.columns(Role.ANSWER)
        self._keys = layout.columns(Role.KEY)
        self._choices = layout.in_order(layout.columns(Role.CHOICE))
        self._wrong = layout.columns(Role.WRONG)
        self._all = layout.columns(Role.ANSWER, Role.KEY, Role.CHOICE, Role.WRONG)
        self._types = [column for column, kind in layout.kinds.items() if kind is Kind.TYPE]
        self._is_template = bool(layout.template)
        # One comma in a long column of single choices is only part of its text.
        self._wrong_are_listed = len(self._wrong) == 1 and (
            layout.profile(self._wrong[0]).share(is_list) > 0.8
        )
        # A dash fills an unused cell, unless signs are what the choices are.
        is_signs = any(
            layout.profile(at).share(lambda text: not text[0].isalnum() and len(text) < 3) > 0.2
            for at in self._choices[:2]
        )
        self._blanks = ("",) if is_signs else ("", "-", "–", "—", "--")
        is_alone = len(self._texts) == len(self._all) == 1
        self._two_values = _two_values(layout, self._texts[0]) if is_alone else {}
        self._first, is_sure = 1, True
        if self._keys and self._choices and not self._is_template:
            self._first, is_sure = first_number(layout, self._keys, self._choices)
        self.doubt = ""
        if not is_sure:
            message = _(
                "The choices may be numbered from 0 or from 1. They were read from {first}."
            )
            self.doubt = message.format(first=self._first)
        elif not self._first:
            cards.note(_("The choices’ numbers were read as starting from 0"))

    def read(self, row: Row, question: str) -> tuple[str, list[str], list[str]]:
        """The question, less any choices in it, then the right answers and the choices."""
        cells = self._plain(row)
        texts = [cells[at] for at in self._texts if cells[at]]
        keys = [cells[at] for at in self._keys if cells[at]]
        choices = [cells[column] for column in self._choices]
        while len(choices) > 2 and choices[-1] in self._blanks and choices[-1] not in texts:
            choices.pop()
        if len(choices) == 1:
            choices = split_list(choices[0])
            if len(choices) == 1 and not texts and not keys:  # an open question among the others
                texts, choices = list(filter(None, choices)), []
        type_name = row.text(self._types[0]) if self._types else ""
        kind = re.sub("[^a-z]", "", type_name.lower()) if type_name else ""
        if kind and _ARRANGED_TYPES.search(kind) and any(choices):
            message = _("A question of the type {name} cannot be made into a card.")
            raise SkipError(message.format(name=quoted(type_name)))
        if kind and _UNMARKED_TYPES.search(kind) and not texts and not keys:
            message = _("A question of the type {name} has no right answer.")
            raise SkipError(message.format(name=quoted(type_name)), question, choices)
        if kind and _TYPED_TYPES.search(kind):
            return question, texts + (choices if any(choices) else keys), []
        if any(cells[column] for column in self._wrong):
            return question, texts + keys, self._with_wrong(row, cells, texts + keys)
        if not any(choices) and texts[:1] and texts[0] in self._two_values:
            return question, [self._two_values[texts[0]]], list(self._two_values.values())
        if not any(choices):
            question, choices = _implied_choices(question, texts + keys, kind)
        if any(choices):
            return question, *self._chosen(row, question, texts, keys, choices)
        if any(self._is_template or (len(key) == 1 and key.isalpha()) for key in keys):
            raise SkipError(_("There are no choices for the right answer to point at."), question)
        return question, texts + keys, []

    def _plain(self, row: Row) -> dict[int, str]:
        raw = [row.cells.get(column, "") for column in self._all]
        plain = raw if self._cards.rich else list(map(from_maybe_html, raw))
        if plain != raw:
            # Choices that differ only in their tags, or that show a lone tag, are about the tags.
            is_about_tags = len(set(plain)) < len(set(raw)) or any(
                text.startswith("<") and text == before
                for text, before in zip(plain, raw, strict=True)
            )
            if is_about_tags:
                plain = [text if "<" in text else from_entities(text) for text in raw]
            elif "<" in "".join(raw):
                self._cards.note(_("HTML was turned into plain text"), row.number)
        return dict(zip(self._all, map(tidy, plain), strict=True))

    def _with_wrong(self, row: Row, cells: dict[int, str], right: list[str]) -> list[str]:
        if self._wrong_are_listed and self._layout.header and self._layout.header.number:
            parts = split_list(cells[self._wrong[0]])
            if len(parts) > len(split_list("".join(right))):
                self._cards.note(_("A cell was split into several wrong choices"), row.number)
                return right + parts
        choices = [text for text in cells.values() if text]
        return list(TRUE_FALSE) if set(choices) == set(TRUE_FALSE) else choices

    def _chosen(
        self, row: Row, question: str, texts: list[str], keys: list[str], choices: list[str]
    ) -> tuple[list[str], list[str]]:
        if not texts and not keys:
            choices, texts = self._marked(row, choices)
        bare = without_labels(choices)
        if all(map(str.startswith, choices, ("A ", "B ", "C ", "D ", "E ", "F "))):
            # Only the answer tells "A ant" from "A major".
            cut = [choice[2:] for choice in choices]
            bare = cut if texts and by_text(texts[0], cut) and bare == choices else bare
        if bare != choices:
            self._cards.note(_("Letters before the choices were left out"), row.number)
        if not texts and not keys:
            raise SkipError(_("Nothing says which choice is right."), question, bare)
        right = []
        for answer in texts + keys:
            found = by_position(answer, choices, self._first) if answer in keys else []
            found = found or self._by_text(row, answer, choices, bare, is_key=answer in keys)
            if not found:
                message = _("The right answer is given as {answer}, but there is no such choice.")
                raise SkipError(message.format(answer=quoted(answer)), question, bare)
            right += found
        return [bare[choices.index(choice)] for choice in right], bare

    def _marked(self, row: Row, choices: list[str]) -> tuple[list[str], list[str]]:
        """The choices without their marks, and those that had one."""
        choices, marked = starred(choices)
        if not marked and self._choices[1:]:
            pairs = zip(self._choices, choices, strict=False)
            marked = [choice for column, choice in pairs if choice and column in row.marked]
            marked = marked if len(marked) < sum(map(bool, choices)) else []
        if marked:
            self._cards.note(_("A choice that is marked was read as the right one"), row.number)
        return choices, marked

    def _by_text(
        self, row: Row, answer: str, choices: list[str], bare: list[str], *, is_key: bool
    ) -> list[str]:
        if is_key and self._is_template and answer.isdecimal():
            return []
        if found := by_text(answer, choices):
            return found
        if found := by_text(answer, bare):
            return [choices[bare.index(choice)] for choice in found]
        if not is_key and not is_slip(answer, choices) and (found := by_position(answer, choices)):
            self._cards.note(_("A letter or number was read as a choice’s position"), row.number)
            return found
        return []


def _two_values(layout: Layout, column: int) -> dict[str, str]:
    """A column of answers with only two values is true or false, in whatever language."""
    uses = Counter(layout.profile(column).values)
    if len(uses) != 2 or min(uses.values()) < 2 or uses.total() < 5:
        return {}
    is_asked = any(layout.profile(at).asking > 0.5 for at in layout.columns(Role.QUESTION))
    for pair in (("T", "F"), ("V", "F"), *[("1", "0")] * (not is_asked)):
        if uses.keys() == set(pair):
            return dict(zip(pair, TRUE_FALSE, strict=True))
    words = sorted(uses, key=lambda word: truth(word) is False)
    return (
        {word: word for word in words} if all(word[1:] and word.isalpha() for word in words) else {}
    )


def _implied_choices(question: str, answers: list[str], kind: str) -> tuple[str, list[str]]:
    """True and False, or the lettered choices that end the question, where a row has no others."""
    answer = answers[0] if len(answers) == 1 else ""
    if answer in TRUE_FALSE or (kind and _TRUTH_TYPES.search(kind)):
        return question, list(truth_pair(answer))
    stem, choices = split_labelled(question)
    if stem and choices and (by_position(answer, choices) or by_text(answer, choices)):
        return stem, choices
    return question, []
