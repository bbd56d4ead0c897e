"""A last look at the cards, as a person would glance over them, whatever reading gave them."""

import re
from collections.abc import Iterator, Sequence
from statistics import mode

from game.decks.importing.bounds import most
from game.decks.importing.imported import Imported
from game.decks.importing.reading.labels import label_of
from game.decks.importing.reading.lines import Label
from game.decks.importing.rows.profile import NUMBER, asks
from game.decks.importing.words import Word, means
from game.decks.model import Card
from game.i18n import _

_INNER_OPTION = re.compile(r"\S\s+\(?[B-Eb-e](?:\)|\.(?=\s))\s*\S")
_INNER_QUESTION = re.compile(r"\D\s\d{1,3}[.)]\s*[^\W\d][^?\n]{1,200}\?")
_COUNTED = re.compile(r"^([^\W\d]{1,20})\.? ?\d{1,3}", re.MULTILINE)
_LETTER = re.compile(r"\(?[A-Ea-e][.)]?")
_NUMBERED = re.compile(r"\W?(?:([^\W\d]{1,9})[ .-]{1,2})?(\d{1,3})(?:([)\]])|\.?):?\s+(\w)")
_FEW = 4


def checked(imported: Imported) -> Imported:
    """With a doubt on each card that looks wrong and has none yet."""
    cards = imported.reading.deck.cards
    for message, odd in _oddities(cards) if cards else ():
        imported = imported.with_doubt(message, odd)
    return imported


def is_timetable(imported: Imported) -> bool:
    """As a syllabus or a contents page is: nothing asks, and "Week 1" is followed by "Week 2"."""
    cards = imported.reading.deck.cards
    if not imported.trace or cards[200:] or any(one.choices or asks(one.question) for one in cards):
        return False
    counted = {
        found[0] for found in _COUNTED.finditer(imported.trace.text) if means(found[1], Word.ROUND)
    }
    return len(counted) * 2 > max(len(cards), 5)


def _oddities(cards: Sequence[Card]) -> Iterator[tuple[str, Sequence[Card]]]:
    first = cards[0]
    is_many = len(cards) > _FEW
    if is_many and all(card.answers == first.answers for card in cards):
        yield _("Every card has the same answer."), cards
    short = [one for one in cards if len(one.question) == 1 and not one.image]
    short = [one for one in short if one.question.isascii()]
    is_alphabet = len(short) * 2 > len(cards) and all(card.question.isalpha() for card in short)
    yield _("This question is only one character."), () if is_alphabet else short
    if _is_header(first, cards[1:]):
        yield _("This card may be the header."), [first]
    open_cards = [card for card in cards if not card.choices and card.answers]
    lettered = [card for card in open_cards if _LETTER.fullmatch(card.answers[0])]
    is_keyed = len(lettered) * 2 > max(len(open_cards), _FEW) or len(open_cards) * 2 < len(cards)
    lettered = [
        card
        for card in lettered
        if is_keyed or "\n" in card.question or _INNER_OPTION.search(card.question)
    ]
    yield _("The answer is a letter, but no options were found."), lettered
    usual = mode(len(card.choices) for card in cards)
    run_on = [card for card in cards if _runs_on(card, usual)]
    yield _("This card may hold a part of another question or option."), run_on
    numbered = [card for place, card in enumerate(cards, 1) if _has_number(card, place)]
    yield _("This question may still begin with its number."), numbered


def _has_number(card: Card, place: int) -> bool:
    """Such as "4) Who" or "Q 4 Who", but not "Name 4 European rivers" or "1. FC Köln"."""
    found = _NUMBERED.match(card.question)
    if not found or not found[4].isupper():
        return False
    return means(found[1], Word.QUESTION) if found[1] else bool(found[3]) or int(found[2]) == place


def _runs_on(card: Card, usual_choices: int) -> bool:
    is_short = len(card.choices) < max(usual_choices, 3)
    texts = (card.question, *card.answers, *card.choices[-1:])
    has_question = any("?" in text and _INNER_QUESTION.search(text) for text in texts)
    return has_question or (is_short and any(map(_INNER_OPTION.search, card.choices)))


def _is_header(first: Card, others: Sequence[Card]) -> bool:
    if len(others) < 3 or first.choices or not first.answers or asks(first.question):
        return False
    headings = first.question, first.answers[0]
    in_lower_case = (any(map(str.islower, (one.question, *one.answers))) for one in others[:40])
    stands_out = all(map(str.istitle, headings)) and most(in_lower_case, 0.9)
    if stands_out or Label.NONE not in map(label_of, headings):
        return True
    return not NUMBER.match(first.answers[0]) and all(
        card.answers and NUMBER.fullmatch(card.answers[0]) for card in others
    )
