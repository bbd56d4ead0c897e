"""The teacher marks one card, and the rest are read like it.

The example votes for the readings that agree with it, and makes a reading of its own.
"""

from collections.abc import Sequence
from dataclasses import replace

from game.decks.importing.documents.model import Text
from game.decks.importing.example.cells import Page
from game.decks.importing.example.drafts import read_like
from game.decks.importing.options import LIKE_EXAMPLE, Example, Span
from game.decks.importing.reading.block import Draft
from game.decks.importing.reading.lines import Line
from game.decks.importing.reading.readings import LineReading
from game.i18n import _


def with_example(
    found: Sequence[LineReading], example: Example, source: str, lines: Sequence[Line]
) -> list[LineReading]:
    """The readings and the example's own. Above any score stands the one that it chooses.

    That is its own, unless a runner-up reads the card as it was marked and finds more cards.
    """
    page = Page(source, lines)
    agreeing = [one for one in found if any(_agrees(page, draft, example) for draft in one.drafts)]
    best = max(agreeing, key=lambda one: one.score, default=None)
    first = max(found, key=lambda one: (one.is_quiz, one.score))
    drafts, headings = read_like(page, example, set(first.headings))
    name = _("Like the card that you marked")
    own = LineReading(LIKE_EXAMPLE, name, _filled(drafts, best or first, example), headings, 1.5)
    if best and best is not first and _yield(best) > _yield(own):
        return [*found, own, replace(best, score=2, is_quiz=True)]
    return [*found, own]


def _filled(drafts: list[Draft], other: LineReading, example: Example) -> list[Draft]:
    """With the other's sure cards where these have no answer: a file may hold several kinds."""

    def is_marked(draft: Draft) -> bool:
        start, end = example.question
        return any(one.at < end and start < one.end for one in draft.question)

    def is_firm(draft: Draft) -> bool:
        return draft.is_answered and not draft.doubt and len(draft.options) != 1

    is_trusted = any(is_marked(one) and one.is_answered for one in other.drafts)
    taken = {line for one in drafts if is_marked(one) or is_firm(one) for line in one.block.lines}
    added = [
        one
        for one in other.drafts
        if one.is_answered and taken.isdisjoint(one.block.lines)
        if one.trust > 0.9 or (is_trusted and one.block.is_labelled)
    ]
    taken = {line for one in added for line in one.block.lines}
    kept = [one for one in drafts if taken.isdisjoint(one.block.lines)]
    return sorted(kept + added, key=lambda one: one.block.lines[0].whole.at)


def _yield(reading: LineReading) -> int:
    return sum(draft.is_answered for draft in reading.drafts) or len(reading.drafts)


def _agrees(page: Page, draft: Draft, example: Example) -> bool:
    def are(parts: list[Text], span: Span) -> bool:
        """The label may have been marked too, and a sign may have been left out."""
        if not parts or parts[0].at >= span[1] or parts[-1].end <= span[0]:
            return False
        ours = _letters(page.source[parts[0].at : parts[-1].end])
        return any(ours == _letters(page.source[slice(*one)]) for one in (span, page.bare(span)))

    if not are(draft.question, example.question) or len(draft.options) != len(example.options):
        return False
    options = sorted(draft.options, key=lambda text: text.at)
    pairs = zip(options, sorted(example.options), strict=True)
    is_alike = draft.is_answered == bool(example.answer)
    if not (is_alike and all(are([one], span) for one, span in pairs)):
        return False
    if not example.answer or not options:
        return not example.answer or are(draft.answer, example.answer)
    start, end = example.answer
    keys = [*draft.answer, *(draft.options[at] for at in draft.right)]
    return any(key.at < end and start < key.end for key in keys)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text))
