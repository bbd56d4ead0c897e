"""What is wrong with a card, and whether it can still be played."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import replace
from pathlib import Path

from game.decks.choices import comparable
from game.decks.limits import MAX_CHOICES, MAX_TEXT_LENGTH, MIN_CHOICES
from game.decks.model import Card, CardProblem, Category, Deck, Problem, RefusedError
from game.decks.pictures import check_picture, leads_outside, picture_path


def can_be_played(card: Card) -> bool:
    return not any(problem.blocks_play for problem in text_problems(card))


def playable_cards(category: Category, folder: Path | None = None) -> list[Card]:
    """The cards that can be played. One whose picture is not in the folder plays without it."""
    return [
        replace(card, image="") if card.image and _is_lost(card.image, folder) else card
        for card in category.cards
        if can_be_played(card)
    ]


def deck_problems(deck: Deck, folder: Path | None = None) -> list[Problem]:
    """Every card's problems, at the card's line or row."""
    checker = FileChecker(folder)
    return [
        Problem(card.line, problem.message)
        for category in deck.categories
        for card in category.cards
        for problem in checker.problems(card)
    ]


class FileChecker:
    """Checks cards in a file's order: a repeated question is the later card's problem."""

    def __init__(self, folder: Path | None) -> None:
        self._folder = folder
        self._pictures: dict[str, list[CardProblem]] = {}
        self._first_lines: dict[Hashable, int] = {}

    def problems(self, card: Card) -> list[CardProblem]:
        found = text_problems(card)
        if card.image:
            if card.image not in self._pictures:
                self._pictures[card.image] = picture_problems(card.image, self._folder)
            found += self._pictures[card.image]
        key = _question_key(card)
        if key in self._first_lines:
            found.append(_duplicate(self._first_lines[key]))
        elif key:
            self._first_lines[key] = card.line
        return found


class DeckChecker:
    """Follows a deck as it is edited. Only the cards that changed are checked again."""

    def __init__(self, deck: Deck, folder: Path | None = None) -> None:
        self._folder = folder
        self._categories: tuple[Category, ...] = ()
        self._questions: Counter[Hashable] = Counter()
        self._pictures: dict[str, list[CardProblem]] = {}
        # By id(card), for hashing a card costs as much as checking it. The entry keeps it alive.
        self._known: dict[int, tuple[Card, Hashable, list[CardProblem]]] = {}
        self._uses: Counter[int] = Counter()
        self.update(deck)

    def update(self, deck: Deck) -> None:
        before, after = self._categories, deck.categories
        self._categories = after
        if len(before) == len(after):
            for old, new in zip(before, after, strict=True):
                if old.cards is not new.cards:
                    self._exchange(old.cards, new.cards)
        else:
            self._exchange(_all_cards(before), _all_cards(after))

    def problems(self, card: Card) -> list[CardProblem]:
        """The problems of a card of the deck. Both of two duplicates are marked."""
        known = self._known.get(id(card))
        _, key, found = known or (card, _question_key(card), text_problems(card))
        if card.image and card.image not in self._pictures:
            self._pictures[card.image] = picture_problems(card.image, self._folder)
        found = found + self._pictures.get(card.image, [])
        if key and self._questions[key] > 1:
            found.append(_duplicate(0))
        return found

    def troubled_cards(self) -> int:
        """How many cards have a problem."""
        questions = self._questions
        uses = [
            self._uses[id(card)]
            for card, key, found in self._known.values()
            if found or (key and questions[key] > 1) or (card.image and self.problems(card))
        ]
        return sum(uses)

    def forget_pictures(self) -> None:
        """Looks for the pictures afresh, after files may have come or gone."""
        self._pictures.clear()

    def _exchange(self, old: tuple[Card, ...], new: tuple[Card, ...]) -> None:
        if len(old) == len(new):
            changed = [(a, b) for a, b in zip(old, new, strict=True) if a is not b]
            old, new = tuple(a for a, _ in changed), tuple(b for _, b in changed)
        for card in new:
            if id(card) not in self._known:
                self._known[id(card)] = (card, _question_key(card), text_problems(card))
            self._uses[id(card)] += 1
            self._questions[self._known[id(card)][1]] += 1
        for card in old:
            key = self._known[id(card)][1]
            self._questions[key] -= 1
            if not self._questions[key]:
                del self._questions[key]
            self._uses[id(card)] -= 1
            if not self._uses[id(card)]:
                del self._uses[id(card)], self._known[id(card)]


def text_problems(card: Card) -> list[CardProblem]:
    found: list[CardProblem] = []
    if card.typed and card.as_typed:
        found += card.typed.problems
        if any(problem.blocks_play for problem in found):
            return found  # whatever else is amiss may only follow from that mistake
    if not card.question.strip():
        found.append(CardProblem("question", "This card has no question. Type one."))
    elif len(card.question) > MAX_TEXT_LENGTH:
        found.append(_too_long("question", "The question", card.question))
    if not "".join(card.answers).strip():
        found.append(CardProblem("answer", "This card has no answer. Give it one."))
    for answer in card.answers:
        if len(answer) > MAX_TEXT_LENGTH:
            found.append(_too_long("answer", "The answer", answer))
            break
    if len(card.note) > MAX_TEXT_LENGTH:
        found.append(replace(_too_long("note", "The note", card.note), blocks_play=False))
    if card.choices:
        found += _choice_problems(card)
    return found


def picture_problems(image: str, folder: Path | None) -> list[CardProblem]:
    if not image:
        return []
    if leads_outside(image, folder):
        message = f"The picture {quoted(image)} is outside the deck’s folder. Copy it in there."
    elif folder is None:
        return []
    elif path := picture_path(folder, image):
        try:
            check_picture(path)
        except RefusedError as error:
            message = error.problem.message
        else:
            return []
    else:
        message = f"The picture {quoted(image)} is missing. Put it in the deck’s folder."
    return [CardProblem("image", message, blocks_play=False)]


def quoted(text: str) -> str:
    """A user's text, short and on one line, for a message."""
    short = "".join(c if c.isprintable() else " " for c in text[:60])
    return f"“{short}…”" if len(text) > 60 else f"“{short}”"


def _choice_problems(card: Card) -> list[CardProblem]:
    if not MIN_CHOICES <= len(card.choices) <= MAX_CHOICES:
        message = (
            f"Multiple choice needs {MIN_CHOICES} to {MAX_CHOICES} choices, "
            f"and this card has {len(card.choices)}."
        )
        return [CardProblem("choices", message)]
    found = []
    choices = [comparable(choice) for choice in card.choices]
    if "" in choices:
        found.append(CardProblem("choices", "A choice is empty. Fill it in or remove it."))
    elif len(set(choices)) < len(choices):
        twice = next(choice for choice in choices if choices.count(choice) > 1)
        message = f"The choice {quoted(twice)} is there twice. Change or remove one."
        found.append(CardProblem("choices", message, blocks_play=False))
    if len(longest := max(choices, key=len)) > MAX_TEXT_LENGTH:
        found.append(_too_long("choices", "A choice", longest))
    for answer in card.answers:
        if answer not in choices and answer.strip() and comparable(answer) not in choices:
            found.append(_not_among(answer, choices))
            break
    return found


def _not_among(answer: str, choices: list[str]) -> CardProblem:
    alike = [choice for choice in choices if choice.casefold() == comparable(answer).casefold()]
    fix = f"Did you mean {quoted(alike[0])}?" if alike else "Make it the same as one of them."
    return CardProblem("answer", f"The answer {quoted(answer)} is not among the choices. {fix}")


def _too_long(field: str, subject: str, text: str) -> CardProblem:
    return CardProblem(
        field,
        f"{subject} is too long: {len(text):,} characters. Shorten it to {MAX_TEXT_LENGTH:,}.",
    )


def _duplicate(first_line: int) -> CardProblem:
    other = f"the one at line {first_line}" if first_line else "another card’s"
    message = f"This question is a duplicate of {other}. Change or delete one of them."
    return CardProblem("question", message, blocks_play=False)


def _question_key(card: Card) -> Hashable:
    # "Which word is a noun?" with other choices, or another picture, is another question.
    question = " ".join(card.question[: MAX_TEXT_LENGTH + 1].casefold().split())
    if question and (card.choices or card.image):
        return (question, card.image, *sorted(card.choices))
    return question


def _is_lost(image: str, folder: Path | None) -> bool:
    return picture_path(folder, image) is None if folder else leads_outside(image)


def _all_cards(categories: tuple[Category, ...]) -> tuple[Card, ...]:
    return tuple(card for category in categories for card in category.cards)
