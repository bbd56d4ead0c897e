"""Reads a deck's YAML. Every value is the text that was typed, and a mistake costs little."""

import re
from dataclasses import replace
from functools import cached_property
from itertools import chain, islice
from pathlib import Path
from typing import AnyStr

from game.colours import COLOURS
from game.decks.checks import FileChecker, quoted
from game.decks.edits import numbered_category
from game.decks.files import collector_paused, file_too_large
from game.decks.importing.decoding import decode
from game.decks.limits import MAX_CARDS, MAX_FILE_BYTES, MAX_TEMPLATES, MOST_TRIED_IN_VAIN
from game.decks.model import (
    Card,
    CardProblem,
    Category,
    Deck,
    Problem,
    Reading,
    RefusedError,
    Typed,
)
from game.decks.numbers.drawing import brief_problem
from game.decks.progress import Progress, unwatched
from game.decks.yaml import cards, keys
from game.decks.yaml.keys import LITERAL_FORMAT, MARKUP_FORMAT, NUMBERS_FORMAT
from game.decks.yaml.mending import Mended, card_source, mend, refusal
from game.decks.yaml.nodes import (
    Branch,
    Node,
    Scalar,
    SyntaxMistake,
    compose,
    pairs,
    too_many_cards,
)
from game.decks.yaml.writer import too_many_templates
from game.i18n import _

# YAML forbids these, or counts them as line ends where a text editor does not.
_INVISIBLE = "[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]"
_QUESTION_KEY = r'question(?:(?<=[-, ] question)|(?<=[{\n"]question))"?:'
_PARSING_SHARE = 0.6

_Entries = list[tuple[str, int, Node]]  # each key with its line and its value


def decode_yaml(data: bytes) -> str:
    """Raises RefusedError past a limit."""
    refuse_oversize(data)
    return decode(data).text


def read_yaml(
    text: str, fallback_title: str, folder: Path | None = None, progress: Progress = unwatched
) -> Reading:
    """The deck with all its cards, faulty ones too, and its problems. Raises RefusedError."""
    refuse_oversize(text)
    text, problems = _clean(text)

    def parsing(share: float) -> None:
        progress(share * _PARSING_SHARE)

    with collector_paused():
        mended = Mended(text)
        try:
            root = compose(text, parsing)
        except SyntaxMistake as mistake:
            mended = mend(text, mistake, parsing)
            try:
                root = compose(mended.text, lambda _share: parsing(1))
            except SyntaxMistake:
                raise refusal(text, mistake) from None
        reader = _DeckReader(mended, folder, progress)
        deck = reader.deck(root, fallback_title)
        del root  # or the collector would wake to walk it
    problems += mended.problems + reader.problems
    return Reading(deck, tuple(sorted(dict.fromkeys(problems), key=lambda found: found.line)))


def refuse_oversize(text: AnyStr) -> None:
    """Refuses at once what would take long to decode or to parse."""

    def spelt(pattern: str) -> AnyStr:
        return pattern.encode() if isinstance(text, bytes) else pattern

    if len(text) > MAX_FILE_BYTES:
        raise file_too_large()
    if text.count(spelt("question")) > MAX_CARDS:
        questions = re.finditer(spelt(_QUESTION_KEY), text)
        if extra := next(islice(questions, MAX_CARDS, None), None):
            raise too_many_cards(text.count(spelt("\n"), 0, extra.end()) + 1)


def _clean(text: str) -> tuple[str, list[Problem]]:
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    text = text if text.endswith("\n") else text + "\n"
    first = re.search(_INVISIBLE, text)
    if not first:
        return text, []
    line = text.count("\n", 0, first.start()) + 1
    text, count = re.subn(_INVISIBLE, " ", text, count=MAX_CARDS)
    if count == MAX_CARDS:
        raise RefusedError(_("This is not a deck: it is not a text file."), line)
    message = _(
        "There is an invisible character ({code}) here, read as a space. Type this line again."
    )
    return text, [Problem(line, message.format(code=f"U+{ord(first[0]):04X}"))]


class _DeckReader:
    def __init__(self, mended: Mended, folder: Path | None, progress: Progress) -> None:
        self.problems: list[Problem] = []
        self._mended = mended
        self._checker = FileChecker(folder)
        self._progress = progress
        self._line_count = mended.text.count("\n") + 1
        self._has_aliases = False
        self._format = LITERAL_FORMAT
        self._card_count = self._template_count = self._faulty_templates = 0

    @cached_property
    def _lines(self) -> list[str]:
        return self._mended.text.split("\n")

    def deck(self, root: Node | None, fallback_title: str) -> Deck:
        if root is None:
            raise RefusedError(_("This file is empty. A deck needs a `title` and `cards`."))
        entries, extras = self._entries(root, keys.DECK_KEYS)
        texts = self._texts(entries, ("format", "title", "description", "language"))
        self._check_format(texts.get("format", ""), cards.field_line(root, "format"))
        if not any(entry[0] in ("title", "cards", "categories") for entry in entries):
            message = _("This is not a deck: it has no `cards:` or `categories:`.")
            raise RefusedError(message, root.line)
        self._has_aliases = isinstance(root, Branch) and root.has_alias
        title = texts.get("title", fallback_title)
        categories: list[Category] = []
        for key, line, node in entries:
            if key == "cards":
                categories.append(Category(title, self._cards(node, line)))
            elif key == "categories":
                for item in self._items(key, node, line):
                    categories += self._categories(item, len(categories) + 1)
        description, language = texts.get("description", ""), texts.get("language", "")
        return Deck(title, tuple(categories), description, language, extras)

    def _check_format(self, text: str, line: int) -> None:
        number = float(text) if re.fullmatch(r"[0-9]+(\.[0-9]+)?", text) else 0
        if number > NUMBERS_FORMAT:
            message = _(
                "This deck is in format {number}, from a newer version of Short Fuse. "
                "Update the app to open it."
            )
            raise RefusedError(message.format(number=text[:10]), line)
        if number in (LITERAL_FORMAT, MARKUP_FORMAT, NUMBERS_FORMAT):
            self._format = int(number)
        elif text:
            message = _("The format {text} is not known. Write {fix}")
            self._report(line, message.format(text=quoted(text), fix=f"format: {LITERAL_FORMAT}"))

    def _categories(self, node: Node, number: int) -> list[Category]:
        """One category, or more where the dash before a `name` was forgotten."""
        if isinstance(node, Scalar) or not node.is_map:
            self._report(node.line, _("A category needs “name: …” and then “cards:”."))
            if isinstance(node, Scalar):
                return [Category(node.text)]
            return [Category(numbered_category(number), self._cards(node, node.line))]
        if "question" in map(cards.text_of, node.items[::2]):
            self._report(node.line, _("This card is not in a category. Indent it under `cards:`."))
            return [Category(numbered_category(number), (self._card(node),))]
        entries, extras = self._entries(node, keys.CATEGORY_KEYS)
        groups: list[_Entries] = [[]]
        for entry in entries:
            if entry[0] == "name" and {"name", "cards"} <= {one[0] for one in groups[-1]}:
                groups.append([])
            groups[-1].append(entry)
        return [
            self._category(group, node.line, number + index, () if index else extras)
            for index, group in enumerate(groups)
        ]

    def _category(
        self, entries: _Entries, line: int, number: int, extras: tuple[str, ...]
    ) -> Category:
        texts = self._texts(entries, ("name", "colour"))
        if "name" not in texts:
            self._report(line, _("This category has no name. Add “name: …”."))
        colour = texts.get("colour", "").strip().lower()
        if colour and colour not in COLOURS:
            message = _("The colour {colour} is not a bomb’s. Use one of: {known}.")
            line = next(at for key, at, _node in entries if key == "colour")
            self._report(line, message.format(colour=quoted(colour), known=", ".join(COLOURS)))
            colour = ""
        lists = (self._cards(node, at) for key, at, node in entries if key == "cards")
        name = texts.get("name", numbered_category(number))
        return Category(name, tuple(chain(*lists)), colour, extras)

    def _entries(self, node: Node, known: tuple[str, ...]) -> tuple[_Entries, tuple[str, ...]]:
        """The known keys, and the unknown ones as YAML."""
        entries, extras = [], []
        first_lines: dict[str, int] = {}
        for key, value in pairs(node):
            name = cards.text_of(key)
            if name not in known:
                self._report(key.line, keys.unknown_key(name, known))
            elif name in first_lines:
                self._report(key.line, keys.repeated_key(name, first_lines[name]))
            first_lines.setdefault(name, key.line)
            if meant := keys.meant_key(name, known):
                entries.append((meant, key.line, value))
            else:
                extras.append(cards.entry_line(key, value))
        return entries, tuple(extras)

    def _texts(self, entries: _Entries, wanted: tuple[str, ...]) -> dict[str, str]:
        texts: dict[str, str] = {}
        mistakes: cards.Mistakes = []
        for key, _line, node in entries:
            if key in wanted and key not in texts:
                text = cards.read_text(key, node, mistakes)
                if text or (isinstance(node, Scalar) and not node.oddity):
                    texts[key] = text
        self.problems += [Problem(one.line, one.message) for one in mistakes]
        return texts

    def _items(self, key: str, node: Node, line: int) -> list[Node]:
        if isinstance(node, Branch) and not node.is_map:
            return node.items
        if isinstance(node, Scalar) and not node.text:
            return []
        message = _("`{key}` must be a list. Start each one on a new line with “- ”.")
        self._report(line, message.format(key=key))
        return [node]

    def _cards(self, node: Node, line: int) -> tuple[Card, ...]:
        items = self._items("cards", node, line)
        if self._card_count + len(items) > MAX_CARDS:
            raise too_many_cards(line)
        # Each card's nodes are let go once it is read, so that the next cards reuse their memory.
        unread = items[::-1]
        if not self._has_aliases:
            items.clear()
        return tuple([self._card(unread.pop()) for _index in range(len(unread))])

    def _card(self, node: Node) -> Card:
        self._card_count += 1
        if self._template_count or not self._card_count % 2000:
            share = min(node.line / self._line_count, 1)
            self._progress(_PARSING_SHARE + (1 - _PARSING_SHARE) * share)
        mistakes: cards.Mistakes = []
        broken = self._mended.broken_cards.get(node.line)
        card = cards.read_card(broken.guess if broken else node, mistakes, self._format)
        self._template_count += bool(card.numbers)
        if self._template_count > MAX_TEMPLATES:
            raise too_many_templates(card.line)
        if broken:
            mistakes = [CardProblem("", one.message, line=one.line) for one in broken.problems]
        elif card.numbers and self._faulty_templates >= MOST_TRIED_IN_VAIN:
            fault = brief_problem(card)
            mistakes += [replace(fault, line=cards.field_line(node, "numbers"))] if fault else []
        if mistakes:
            source = broken.source if broken else self._source(node)
            card = replace(card, typed=Typed(source, tuple(mistakes), card, self._format))
            self.problems += [Problem(one.line, one.message) for one in mistakes]
        for problem in self._checker.problems(card):
            if not problem.line:  # one with a line is among the mistakes
                self._report(cards.field_line(node, problem.field), problem.message)
                self._faulty_templates += problem.field == "numbers"
        return card

    def _source(self, node: Node) -> str:
        """The card's own lines if they can stand alone, or else the same on one line."""
        if isinstance(node, Branch) and not node.has_alias:
            before = self._lines[node.line - 1][: min(node.column, 200)]
            if before.strip() == "-":
                return card_source(self._lines[node.line - 1 : node.last_line])
        return f"- {cards.one_line(node)}"

    def _report(self, line: int, message: str) -> None:
        self.problems.append(Problem(line, message))
