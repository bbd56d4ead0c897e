"""The kinds of card that a word can give."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random

from game.decks.model import Card
from game.decks.words.table import Word, phrase

_WRONG_CHOICES, _NEAREST = 3, 8


def choice_card(
    question: str, word: Word, among: Sequence[Word], shown: Callable[[Word], str], *languages: str
) -> Card:
    """Its wrong choices stand near `word` in `among`, and share no name with it in `languages`.

    The same arguments always give the same card. With no wrong choice it is an open question.
    """
    at = among.index(word)
    others: list[str] = []
    for _place, other in sorted(enumerate(among), key=lambda each: abs(each[0] - at)):
        if shown(other) not in ("", *others) and not _confusable(word, other, *languages):
            others.append(shown(other))
        if len(others) == _NEAREST:
            break
    wrong = Random(question + word.key).sample(others, min(_WRONG_CHOICES, len(others)))
    return Card(question, (shown(word),), tuple(sorted([shown(word), *wrong])) if wrong else ())


def _confusable(one: Word, other: Word, *languages: str) -> bool:
    alike = one.key in (other.key, *other.also) or other.key in one.also
    return bool(one.key and alike) or any(
        not set(one.names[language]).isdisjoint(other.names[language]) for language in languages
    )


def picture_to_word(word: Word, among: Sequence[Word], language: str) -> Card:
    return choice_card(word.key, word, among, lambda each: each.name(language), language)


def word_to_picture(word: Word, among: Sequence[Word], language: str) -> Card:
    return choice_card(word.name(language), word, among, lambda each: each.key, language)


def listening(word: Word, among: Sequence[Word], language: str) -> Card:
    """The choices are pictures, or written words where there are no pictures to choose from."""
    name = word.name(language)
    card = replace(word_to_picture(word, among, language), note=name)
    if not (word.key and card.choices):
        card = picture_to_word(word, among, language)
    return replace(card, question=phrase("listen", language), spoken=name)


def spelling(word: Word, _among: Sequence[Word], language: str) -> Card:
    name = word.name(language)
    if word.key:
        return Card(word.key, (name,), spoken=phrase("spell it", language, name))
    return Card(phrase("spell this", language), (name,), spoken=name)


def translation(word: Word, among: Sequence[Word], source: str, target: str) -> Card:
    card = choice_card(
        word.name(source), word, among, lambda each: each.name(target), source, target
    )
    return replace(card, note=word.key)
