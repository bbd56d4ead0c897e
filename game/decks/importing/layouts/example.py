"""The teacher marks one card, and the rest are read like it."""

from collections.abc import Sequence

from game.decks.importing.example.cells import Page
from game.decks.importing.example.drafts import read_like
from game.decks.importing.options import LIKE_EXAMPLE, Example
from game.decks.importing.reading.block import Draft
from game.decks.importing.reading.lines import Line
from game.decks.importing.reading.readings import LineReading
from game.i18n import _


def with_example(
    found: Sequence[LineReading], example: Example, source: str, lines: Sequence[Line]
) -> list[LineReading]:
    """The readings and the example's own, which scores above them all."""
    best = max(found, key=lambda one: (one.is_quiz, one.score))
    known = set(best.headings)
    drafts = read_like(Page(source, lines), example)
    drafts = [one for one in drafts if one.options or one.answer or one.block.lines[0] not in known]
    heading_above: dict[Line, Line] = {}
    used = {line for draft in drafts for line in draft.block.lines}
    headings: list[Line] = []
    for line in lines:
        if line not in used and (line.is_heading or line in known):
            headings.append(line)
        elif headings:
            heading_above[line] = headings[-1]
    for draft in drafts:
        draft.block.heading = heading_above.get(draft.block.lines[0])
    name = _("Like the card that you marked")
    return [*found, LineReading(LIKE_EXAMPLE, name, _filled(drafts, best, example), headings, 1.5)]


def _filled(drafts: list[Draft], other: LineReading, example: Example) -> list[Draft]:
    """Adds the other reading's sure cards in the gaps: a file may hold several kinds."""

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
