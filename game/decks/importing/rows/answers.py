"""The right answers and the choices in one row."""

import re
from collections import Counter

from game.decks.checks import quoted
from game.decks.importing.answer_keys import (
    by_position,
    by_text,
    is_slip,
    split_labelled,
    split_list,
    starred,
    without_labels,
)
from game.decks.importing.collector import Collector, SkipError, tidy
from game.decks.importing.html_text import from_entities, from_maybe_html
from game.decks.importing.options import Role
from game.decks.importing.rows.grid import Row
from game.decks.importing.rows.headings import Kind
from game.decks.importing.rows.keys import bare_key, first_number, letters_by_heading, listed, spelt
from game.decks.importing.rows.layout import Layout
from game.decks.importing.words import TRUE_FALSE, truth, truth_pair
from game.i18n import _

# What a column of question types may say, in small letters alone.
_UNMARKED_TYPES = re.compile("poll|draw|openended|survey|essay|wordcloud|slide")
_TYPED_TYPES = re.compile("fillin|shortanswer|typing|typeanswer")
_TRUTH_TYPES = re.compile("true(or)?false|^tf$|boolean")
_ARRANGED_TYPES = re.compile("^match|order|^sort|sequence|^drag")
_FILLERS = ("", "-", "–", "—", "--", "N/A", "n/a", "NULL", "null", "nan", "NaN")


class AnswerReader:
    def __init__(self, layout: Layout, cards: Collector) -> None:
        self._layout = layout
        self._cards = cards
        self._texts = layout.columns(Role.ANSWER)
        self._keys = layout.columns(Role.KEY)
        self._choices = layout.in_order(layout.choices)
        self._wrong = layout.columns(Role.WRONG)
        self._all = layout.columns(Role.ANSWER, Role.KEY, Role.CHOICE, Role.WRONG)
        self._types = layout.headed(Kind.TYPE)[:1]
        self._letters = letters_by_heading(layout, self._choices)
        # One comma in a long column of single choices is only part of its text.
        lists = [layout.profile(at).share(lambda cell: split_list(cell)[1:]) for at in self._wrong]
        self._wrong_are_listed = len(lists) == 1 and lists[0] > 0.8 and not layout.sheet.header
        self._fillers = _fillers(layout, self._choices)
        self._two_values = _two_values(layout, self._texts[0]) if self._texts else {}
        self._first, self.doubt = 1, ""
        if self._keys and self._choices and not layout.template:
            self._first, is_sure = first_number(layout, self._keys, self._choices)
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
        while len(choices) > 2 and choices[-1] in self._fillers and choices[-1] not in texts:
            choices.pop()
        if len(choices) == 1:
            choices = listed(choices[0])
        if not keys and any(choices[:1]) and not any(choices[1:]):  # an open question
            texts, choices = texts or choices[:1], []
        answers = texts + keys
        name = row.text(self._types[0]) if self._types else ""
        if kind := name and re.sub("[^a-z]", "", name.lower()):
            if _ARRANGED_TYPES.search(kind) and any(choices):
                message = _("A question of the type {name} cannot be made into a card.")
                raise SkipError(message.format(name=quoted(name)))
            if _UNMARKED_TYPES.search(kind) and not answers:
                message = _("A question of the type {name} has no right answer.")
                raise SkipError(message.format(name=quoted(name)), question, choices)
            if _TYPED_TYPES.search(kind):
                return question, texts + (choices if any(choices) else keys), []
        if any(map(cells.get, self._wrong)):
            return question, answers, self._with_wrong(row, cells, answers)
        if not any(choices) and len(answers) == 1:
            if answers[0] in self._two_values:
                return question, [self._two_values[answers[0]]], [*self._two_values.values()]
            question, choices = _implied_choices(question, answers[0], kind)
        if any(choices):
            return question, *self._chosen(row, question, texts, keys, choices)
        if any(self._layout.template or (len(key) == 1 and key.isalpha()) for key in keys):
            raise SkipError(_("There are no choices for the right answer to point at."), question)
        return question, answers, []

    def _plain(self, row: Row) -> dict[int, str]:
        raw = [row.cells.get(column, "") for column in self._all]
        joined = "".join(raw)
        may_be_html = not self._cards.rich and ("<" in joined or "&" in joined)
        if (plain := list(map(from_maybe_html, raw)) if may_be_html else raw) != raw:
            # Choices that differ only in their tags, or that show a lone tag, are about the tags.
            has_lone_tag = any(text.startswith("<") and text in raw for text in plain)
            if has_lone_tag or len(set(plain)) < len(set(raw)):
                plain = [text if "<" in text else from_entities(text) for text in raw]
            elif "<" in joined:
                self._cards.note(_("HTML was turned into plain text"), row.number)
        return dict(zip(self._all, map(tidy, plain), strict=True))

    def _with_wrong(self, row: Row, cells: dict[int, str], right: list[str]) -> list[str]:
        parts = split_list(cells[self._wrong[0]]) if self._wrong_are_listed else []
        if parts and len(parts) > len(split_list("".join(right))):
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
        if bare == choices and all(map(str.startswith, choices, ("A ", "B ", "C ", "D ", "E "))):
            # Only the answer tells "A ant" from "A major".
            cut = [choice[2:] for choice in choices]
            bare = cut if texts and by_text(texts[0], cut) else bare
        if bare != choices:
            self._cards.note(_("Letters before the choices were left out"), row.number)
        if not texts and not keys:
            raise SkipError(_("Nothing says which choice is right."), question, bare)
        right = []
        for answer in texts + keys:
            if not (found := self._picked(row, answer, answer in keys, choices, bare)):
                message = _("The right answer is given as {answer}, but there is no such choice.")
                raise SkipError(message.format(answer=quoted(answer)), question, bare)
            right += found
        return right, bare

    def _picked(
        self, row: Row, answer: str, is_key: bool, choices: list[str], bare: list[str]
    ) -> list[str]:
        """The choices that an answer points at. A key is first a position, and else a text."""
        key = bare_key(answer, bare, self._letters) if answer[1:] else answer
        if is_key and (found := by_position(key, bare, self._first)):
            return found
        if is_key and self._layout.template and answer.isdecimal():
            return []
        if found := by_text(answer, choices):
            return [bare[choices.index(choice)] for choice in found]
        if (found := spelt(answer, bare)) or is_key or is_slip(answer, bare):
            return found
        if found := by_position(answer, bare):
            self._cards.note(_("A letter or number was read as a choice’s position"), row.number)
        return found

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


def _fillers(layout: Layout, choices: list[int]) -> set[str]:
    """What stands in the unused cells. A sign is a choice if the first choices are signs too."""
    firsts = [layout.profile(column) for column in choices[:2]]
    if any(one.share(lambda text: not text[0].isalnum() and not text[2:]) > 0.2 for one in firsts):
        return {""}
    uses = Counter(text for column in choices[2:] for text in layout.profile(column).cells)
    uses.subtract(text for one in firsts for text in one.values * 3)
    return {text for text in _FILLERS if len(text) < 3 or uses[text] > 2}


def _two_values(layout: Layout, column: int) -> dict[str, str]:
    """A column of answers with only two values is true or false, in whatever language."""
    cells = layout.profile(column)
    uses = Counter(cells.values)
    if len(uses) != 2 or min(uses.values()) < 2 or uses.total() < 5:
        return {}
    is_asked = any(layout.profile(at).asking > 0.5 for at in layout.columns(Role.QUESTION))
    if cells.truth_code and not (is_asked and cells.truth_code in ("10", "yn")):
        signs = sorted(uses, key=lambda sign: cells.truth_code.index(sign.lower()))
        return dict(zip(signs, TRUE_FALSE, strict=True))
    words = sorted(uses, key=lambda word: truth(word) is False)
    are_words = all(word[1:] and word.isalpha() for word in words)
    return {word: word for word in words if are_words}


def _implied_choices(question: str, answer: str, kind: str) -> tuple[str, list[str]]:
    """True and False, or the lettered choices that end the question, where a row has no others."""
    if answer in TRUE_FALSE or _TRUTH_TYPES.search(kind):
        return question, list(truth_pair(answer))
    stem, choices = split_labelled(question)
    if stem and choices and (by_position(answer, choices) or spelt(answer, choices)):
        return stem, choices
    return question, []
