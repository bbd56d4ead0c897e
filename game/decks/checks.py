"""What is wrong with a card, and whether it can still be played."""

from collections.abc import Callable, Hashable, Iterator
from functools import cache
from pathlib import Path

from game.decks.choices import comparable
from game.decks.limits import MAX_CHOICES, MAX_TEXT_LENGTH, MIN_CHOICES
from game.decks.model import Card, CardProblem, Category, Deck, Problem, RefusedError
from game.decks.numbers.drawing import samples
from game.decks.pictures import check_picture, leads_outside, picture_path
from game.decks.sounds import check_sound
from game.i18n import N_, _, format_number
from game.text.exercises import word_tiles
from game.text.markup import Span, formula_problems, parse

MISSING = {
    "image": N_("The picture {name} is missing. Put it in the deck’s folder."),
    "sound": N_("The sound {name} is missing. Put it in the deck’s folder."),
}
_NEARLY_A_CHOICE = N_("The answer {answer} is not among the choices. Did you mean {choice}?")
_NOT_A_CHOICE = N_("The answer {answer} is not among the choices. Make it the same as one of them.")
_TOO_LONG = {
    "question": N_("The question is too long: {length} characters. Shorten it to {limit}."),
    "answer": N_("The answer is too long: {length} characters. Shorten it to {limit}."),
    "choices": N_("A choice is too long: {length} characters. Shorten it to {limit}."),
    "note": N_("The note is too long: {length} characters. Shorten it to {limit}."),
    "spoken": N_("The spoken text is too long: {length} characters. Shorten it to {limit}."),
}


def can_be_played(card: Card) -> bool:
    return not any(problem.blocks_play for problem in text_problems(card))


def playable_cards(category: Category, folder: Path | None = None) -> list[Card]:
    """The cards that can be played. One whose picture or sound is lost plays without it."""

    def kept(_kind: str, file: str) -> str:
        is_there = picture_path(folder, file) if folder else not leads_outside(file)
        return file if is_there else ""

    return [card.with_files(kept) for card in category.cards if can_be_played(card)]


def deck_problems(deck: Deck, folder: Path | None = None) -> list[Problem]:
    """Every card's problems, at the card's line or row."""
    check = FileChecker(folder).problems
    return [Problem(card.line, problem.message) for card in deck.cards for problem in check(card)]


def media_checker(folder: Path | None) -> Callable[[Card], list[CardProblem]]:
    """Gives a card's problems with its picture and sound. It looks at each file once."""
    check = cache(_file_problems)
    return lambda card: [problem for file in card.files for problem in check(*file, folder)]


class FileChecker:
    """Checks cards in a file's order: a repeated question is the later card's problem."""

    def __init__(self, folder: Path | None) -> None:
        self._media_problems = media_checker(folder)
        self._first_lines: dict[Hashable, int] = {}

    def problems(self, card: Card) -> list[CardProblem]:
        found = text_problems(card)
        if card.files:
            found += self._media_problems(card)
        key = question_key(card)
        if key in self._first_lines:
            found.append(duplicate_problem(self._first_lines[key]))
        elif key:
            self._first_lines[key] = card.line
        return found


def text_problems(card: Card) -> list[CardProblem]:
    found = list(card.typed.problems) if card.typed and card.as_typed else []
    if found and any(problem.blocks_play for problem in found):
        return found  # whatever else is amiss may only follow from that mistake
    if message := _clash_of_kinds(card):
        found.append(CardProblem("choices", message))
    if not card.numbers:
        found += _field_problems(card)
        return found
    draws = samples(card)
    if isinstance(draws, CardProblem):
        return [*found, draws]
    problems = (problem for one in draws for problem in text_problems(one))
    # One of each kind will do, since the others differ only in their numbers.
    return [*{(one.field, one.blocks_play): one for one in (*problems, *found)}.values()]


def _field_problems(card: Card) -> Iterator[CardProblem]:
    if not card.question.strip():
        yield CardProblem("question", _("This card has no question. Type one."))
    elif len(card.question) > MAX_TEXT_LENGTH:
        yield _too_long("question", card.question)
    if not (card.speaking or "".join(card.answers).strip()):
        yield CardProblem("answer", _("This card has no answer. Give it one."))
    elif card.word_order and card.choices:
        yield CardProblem("choices", _("A word-order card cannot have choices. Remove them."))
    elif card.word_order and not _can_be_shuffled(card):
        message = _("Word order needs at least two words that can be put in a wrong order.")
        yield CardProblem("answer", message)
    answer = max(card.answers, key=len, default="")
    for field, text in (("answer", answer), ("note", card.note), ("spoken", card.spoken)):
        if len(text) > MAX_TEXT_LENGTH:
            yield _too_long(field, text)
    if card.choices:
        yield from _choice_problems(card)
    if card.rich:
        yield from _formula_problems(card)


def picture_problems(image: str, folder: Path | None) -> list[CardProblem]:
    return _file_problems("image", image, folder)


def sound_problems(sound: str, folder: Path | None) -> list[CardProblem]:
    return _file_problems("sound", sound, folder)


def quoted(text: str) -> str:
    """A user's text, short and on one line, for a message."""
    short = "".join(c if c.isprintable() else " " for c in text[:60])
    return _("“{question}”").format(question=short + "…" * (len(text) > 60))


def _file_problems(field: str, file: str, folder: Path | None) -> list[CardProblem]:
    try:
        if leads_outside(file, folder):
            message = _("{name} is outside the deck’s folder. Copy it in there.")
            raise RefusedError(message.format(name=quoted(file)))
        if path := picture_path(folder, file):
            (check_picture if field == "image" else check_sound)(path)
        elif folder and file:
            raise RefusedError(_(MISSING[field]).format(name=quoted(file)))
    except RefusedError as error:
        return [CardProblem(field, error.problem.message, blocks_play=False)]
    return []


def _formula_problems(card: Card) -> list[CardProblem]:
    """A formula that is both a choice and the answer is reported once."""
    fields = ("question", "choices", "answer", "note")
    groups = ([card.question], card.choices, card.answers, [card.note])
    found: dict[str, CardProblem] = {}
    for field, texts in zip(fields, groups, strict=True):
        for text in texts:
            for message in formula_problems(text) if len(text) <= MAX_TEXT_LENGTH else ():
                found.setdefault(message, CardProblem(field, message, field != "note"))
    return list(found.values())


def _clash_of_kinds(card: Card) -> str:
    if card.speaking and (card.choices or card.word_order):
        return _("A speaking prompt cannot have choices or words to put in order.")
    if card.choose_all and not card.choices:
        return _("“Choose all that apply” needs choices. Add some.")
    if card.choice_images and card.numbers:
        return _("A card with fresh numbers cannot have pictures as choices.")
    if card.choice_images and len(card.choice_images) != len(card.choices):
        message = _("Give one picture for each choice. Choices: {choices}, pictures: {pictures}.")
        return message.format(choices=len(card.choices), pictures=len(card.choice_images))
    return ""


def _can_be_shuffled(card: Card) -> bool:
    sentences = [text[:MAX_TEXT_LENGTH] for text in card.answers[:MAX_CHOICES]]
    return bool(word_tiles([parse(text) if card.rich else (Span(text),) for text in sentences])[0])


def _choice_problems(card: Card) -> Iterator[CardProblem]:
    if not MIN_CHOICES <= len(card.choices) <= MAX_CHOICES:
        message = _("Multiple choice needs {least} to {most} choices, and this card has {count}.")
        message = message.format(least=MIN_CHOICES, most=MAX_CHOICES, count=len(card.choices))
        yield CardProblem("choices", message)
        return
    choices = list(map(comparable, card.choices))
    if "" in choices:
        yield CardProblem("choices", _("A choice is empty. Fill it in or remove it."))
    elif len(set(choices)) < len(choices):
        twice = next(choice for choice in choices if choices.count(choice) > 1)
        message = _("The choice {choice} is there twice. Change or remove one.")
        yield CardProblem("choices", message.format(choice=quoted(twice)), blocks_play=False)
    if max(map(len, choices)) > MAX_TEXT_LENGTH:
        yield _too_long("choices", max(choices, key=len))
    for answer in card.answers:
        if answer not in choices and answer.strip() and comparable(answer) not in choices:
            folded = comparable(answer).casefold()
            alike = next((choice for choice in choices if choice.casefold() == folded), "")
            message = _(_NEARLY_A_CHOICE if alike else _NOT_A_CHOICE)
            yield CardProblem("answer", message.format(answer=quoted(answer), choice=quoted(alike)))
            return


def _too_long(field: str, text: str) -> CardProblem:
    length, limit = format_number(len(text)), format_number(MAX_TEXT_LENGTH)
    message = _(_TOO_LONG[field]).format(length=length, limit=limit)
    return CardProblem(field, message, blocks_play=field != "note")


def duplicate_problem(first_line: int) -> CardProblem:
    message = (
        _("This question is a duplicate of the one at line {line}. Change or delete one of them.")
        if first_line
        else _("This question is a duplicate of another card’s. Change or delete one of them.")
    )
    return CardProblem("question", message.format(line=first_line), blocks_play=False)


def question_key(card: Card) -> Hashable:
    """Equal for duplicates. With other choices or another picture, a question is not one."""
    question = " ".join(card.question[: MAX_TEXT_LENGTH + 1].casefold().split())
    if not question:
        return ""
    if card.numbers:
        return (question, card.image, card.spoken, card.numbers, card.answers)
    tiles = card.answers if card.word_order else card.choice_images
    if card.choices or card.image or card.sound or card.spoken or tiles:
        return (question, card.image, card.sound, card.spoken, tiles, *sorted(card.choices))
    return question
