"""The kinds of exercise that Moodle, QTI and H5P share, and the cards that each kind gives."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import partial
from typing import NamedTuple
from urllib.parse import unquote

from game.decks.checks import quoted
from game.decks.importing.collector import GAP, Collector, SkipError
from game.decks.importing.html_text import as_markup, has_media, picture_sources, sound_sources
from game.decks.importing.words import TRUE_FALSE
from game.decks.limits import MAX_CHOICES, MIN_CHOICES
from game.i18n import _

Weighted = Sequence[tuple[float, str]]  # each answer after its marks, out of 100
Fetch = Callable[[str], bytes | None]  # a file that came with the exercise, by its address

GAP_MARK = "\ufdef"  # a noncharacter that holds a gap's place while its text is converted
MOST_GAPS = 50

_NUMBER = re.compile(r"[-+]?\d{0,30}[.,]?\d{1,30}")
_LONGEST_PASSAGE = 300
_SENTENCE_END = re.compile(r"\n|(?<=[.!?。])\s+(?=[^\sa-z])")


class Gap(NamedTuple):
    answers: Weighted
    as_choices: bool = False


@dataclass
class Exercise:
    """One item of a file. Its texts are markup."""

    cards: Collector
    line: int
    fetch: Fetch = lambda _address: None
    question: str = ""
    note: str = ""
    image: str = ""
    sound: str = ""
    task: str = ""  # such as "Put the verb in the past tense". It leads each card's question.

    def ask(self, html: str) -> None:
        """Takes the question, and the first picture and sound that its HTML shows."""
        self.question = as_markup(html)
        pictures, sounds = picture_sources(html), sound_sources(html)
        if pictures[1:]:
            self.cards.note(_("Only a question’s first picture is kept"), self.line)
        self.attach("".join(pictures[:1]), "".join(sounds[:1]), has_media(html) and not sounds)

    def attach(self, picture: str, sound: str, has_video: bool) -> None:
        """Takes the files at these addresses, either of which may be empty."""
        picture, sound = (unquote(address.partition("?")[0]) for address in (picture, sound))
        self.image = picture and self.cards.picture(self.line, picture, self.fetch(picture))
        self.sound = sound and self.cards.sound(self.line, sound, self.fetch(sound))
        if has_video:
            self.cards.note(_("Videos were left out"), self.line)

    def add(self, answers: Weighted, as_choices: bool = False, question: str = "") -> None:
        """One card, whose answers are those with the best marks."""
        question = f"{self.task}\n{question or self.question}".strip()
        choices = [text for _marks, text in answers] if as_choices else []
        best = max((marks for marks, _text in answers), default=0)
        if best <= 0:
            self.skip(_("None of this question’s answers is marked as right."), question, choices)
            return
        # Where no one answer earns full marks, the right ones share them.
        shared = best < 100 and as_choices
        right = [text for marks, text in answers if marks == best or (shared and marks > 0)]
        if not shared and any(0 < marks < best for marks, _text in answers):
            self.cards.note(_("Answers that earn only part of the marks count as wrong"), self.line)
        self._add(question, right, choices)

    def add_truth(self, right: str) -> None:
        self.add([(100 * (name == right), name) for name in TRUE_FALSE], as_choices=True)

    def add_pairs(self, pairs: Iterable[tuple[str, str]]) -> None:
        partners: dict[str, list[str]] = {}
        for left, right in pairs:
            if left:
                partners.setdefault(left, []).append(right)
        if not partners:
            raise SkipError(_("This matching question has no pairs in words."))
        self.cards.note(_("A matching question gives a card for each pair"), self.line)
        for left, answers in partners.items():
            self._add(f"{self.question}\n{left}", answers)

    def add_gaps(self, text: str, gaps: Sequence[Gap]) -> None:
        """A card for each GAP_MARK in the text, with the other gaps filled in."""
        words = text.split(GAP_MARK)
        if not 0 < len(gaps) <= MOST_GAPS or len(words) != len(gaps) + 1:
            message = _("A text with gaps needs from 1 to {count} of them.")
            raise SkipError(message.format(count=MOST_GAPS))
        if gaps[1:]:
            self.cards.note(_("A text with several gaps gives a card for each"), self.line)
        fillings = [max(gap.answers, key=lambda one: one[0], default=(0, GAP))[1] for gap in gaps]
        for index, gap in enumerate(gaps):
            shown = [*fillings[:index], GAP_MARK, *fillings[index + 1 :], ""]
            passage = "".join(before + after for before, after in zip(words, shown, strict=True))
            if gaps[1:] and len(passage) > _LONGEST_PASSAGE and not re.search(r"[$*<]", passage):
                passage = next(part for part in _SENTENCE_END.split(passage) if GAP_MARK in part)
            self.add(gap.answers, gap.as_choices, passage.replace(GAP_MARK, GAP))

    def add_order(self, parts: Sequence[str]) -> None:
        """Single words become a word-order card, and longer parts an answer that lists them."""
        if len(parts) > 1 and all(len(part.split()) == 1 for part in parts):
            self._add(self.question, [" ".join(parts)], ordered=True)
        else:
            listing = "\n".join([self.question, " / ".join(sorted(parts))])
            self._add(listing, [" → ".join(parts)])

    def skip(self, reason: str, question: str = "", choices: Iterable[str] = ()) -> None:
        question = (question or self.question).replace(GAP_MARK, GAP)
        self.cards.skip(self.line, reason, question, choices, note=self.note, image=self.image)

    def skip_kind(self, kind: str) -> None:
        message = _("A question of the type {name} cannot be made into a card.")
        self.skip(message.format(name=quoted(kind)))

    def _add(
        self, text: str, right: list[str], choices: Sequence[str] = (), *, ordered: bool = False
    ) -> None:
        add = partial(self.cards.add, note=self.note, image=self.image, sound=self.sound)
        add(self.line, text, right, choices, word_order=ordered)


def all_right(texts: Iterable[str]) -> Weighted:
    return [(100, text) for text in texts]


def picked_from(options: Iterable[str], right: Collection[str]) -> Gap:
    """A gap with a list to pick from. A list too long for a card is not offered."""
    distinct = list(dict.fromkeys(options))
    answers = [(100.0 * (text in right), text) for text in distinct]
    return Gap(answers, MIN_CHOICES <= len(distinct) <= MAX_CHOICES)


def refuse_pictured_choices(choices_in_html: Iterable[str]) -> None:
    if any(map(picture_sources, choices_in_html)):
        raise SkipError(_("This question’s choices have pictures, and a card’s cannot."))


def as_marks(text: str) -> float:
    """0 if it is no number."""
    return float(text.replace(",", ".")) if _NUMBER.fullmatch(text.strip()) else 0


def as_numbers(answers: Weighted) -> list[tuple[float, str]]:
    """Each "value:tolerance" as the value, and as a range too if a near miss counts."""
    numbers = []
    for marks, text in answers:
        value, _colon, tolerance = map(str.strip, text.partition(":"))
        low, dots, high = value.partition("..")
        numbers.append((marks, number_range(low, high) if dots else value))
        if _NUMBER.fullmatch(value) and _NUMBER.fullmatch(tolerance):
            middle, margin = (Decimal(part.replace(",", ".")) for part in (value, tolerance))
            low, high = f"{middle - margin:f}", f"{middle + margin:f}"
            numbers += [(marks, number_range(low, high))] if margin else []
    return numbers


def number_range(low: str, high: str) -> str:
    # Translators: an answer that accepts any number between these two.
    return _("{low} to {high}").format(low=low, high=high)
