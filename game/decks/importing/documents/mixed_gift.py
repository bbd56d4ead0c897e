"""GIFT among typed questions, which is written out as they are so that one reading takes both."""

import re
from dataclasses import replace
from itertools import groupby

from game.decks.importing.documents.model import Block, Document, Paragraph, Text, paragraphs_in
from game.decks.importing.formats import gift
from game.decks.importing.source import Fit, Source
from game.decks.progress import unwatched
from game.decks.rich import plain_card

_TYPED = re.compile(r"^(?:\W?[Bb][.)]|Answer:)", re.MULTILINE)
_ANSWERS = re.compile(r"\{\s*+(?:[=~]|(?:T|F|TRUE|FALSE)\})")


def _is_mixed(text: str) -> bool:
    parts = text.split("\n\n") if _ANSWERS.search(text) else ()
    return sum(len(_TYPED.findall(part)) for part in parts if "{" not in part) > 1


def with_gift_typed(document: Document, text: str) -> Document:
    """`text` is the document's. GIFT that has a fault or a comment stays as it is."""
    if not _is_mixed(text):
        return document
    blocks: list[Block] = []
    for _is_text, group in groupby(document.blocks, _is_plain_text):
        own = list(group)
        blocks += (_is_plain_text(own[0]) and _typed(paragraphs_in(own))) or own
    return replace(document, blocks=blocks)


def _is_plain_text(block: Block) -> bool:
    return isinstance(block, Paragraph) and bool(block.text) and not block.code


def _typed(paragraphs: list[Paragraph]) -> list[Paragraph]:
    text = "\n".join(one.text.plain for one in paragraphs)
    if not _ANSWERS.search(text) or _TYPED.search(text) or "//" in text:
        return []
    reading = gift.FORMAT.read(Source(text.encode("utf-8-sig", "replace"), ""), unwatched).reading
    typed = []
    for card in () if reading.problems else map(plain_card, reading.deck.cards):
        rows = [f"[{'x' if one in card.answers else ' '}] {one}" for one in card.choices]
        rows = rows or [f"Answer: {one}" for one in card.answers]
        rows = [f"Question: {card.question}", *rows, *[f"Note: {card.note}"] * bool(card.note)]
        typed += [Paragraph(paragraphs[0].place, Text(row)) for row in rows]
    return typed


# GIFT's own reader takes a file only if it has no typed questions.
PURE_GIFT = replace(
    gift.FORMAT, fit=lambda source: Fit.NO if _is_mixed(source.head) else gift.FORMAT.fit(source)
)
