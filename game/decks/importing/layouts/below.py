"""Plain lines under each question: its answer, or its options and the one that is right."""

import re
from collections.abc import Iterator, Sequence

from game.decks.importing.reading.block import Block
from game.decks.importing.reading.drafts import Draft, Layout, listed, texts
from game.decks.importing.reading.labels import is_faint
from game.decks.importing.reading.lines import Label, Line
from game.decks.importing.reading.pointing import counted_from, pointed
from game.decks.limits import MAX_CHOICES
from game.i18n import N_, _

_CLOSING_BRACKETS = re.compile(r"\s\(([^()]{1,100})\)$")
_SHORT = 80


def _read(blocks: Sequence[Block]) -> Iterator[Draft]:
    parted = [
        (block, question, bare or block.rest)
        for block in blocks
        if block.stem and not block.answers and not (block.options and _are_options(block))
        for question, bare in [(block.stem, _as_text(block)) if block.options else block.parted()]
        if bare or block.rest
    ]
    first = counted_from(
        [
            (line.text.plain, bare[1:-1] or bare[:1])
            for *_parts, bare in parted
            if bare[1:]
            for line in (bare[0], bare[-1])
            if line.text.plain.isdecimal()
        ]
    )
    picked = {
        block: draft
        for block, question, bare in parted
        if (draft := _picked(block, question, bare, first))
    }
    if len(picked) * 2 > len(parted):
        yield from picked.values()
        parted = [one for one in parted if one[0] not in picked]
    else:
        picked = {}
    letters = [bare[0].value for *_, bare in parted if bare[0].label is Label.LETTER]
    lists = sum(_is_list(bare) for *_, bare in parted)
    if (letters[1:] and letters == list(range(len(letters)))) or lists > max(1, 0.7 * len(parted)):
        return  # a list to match, or options with no key
    for block, question, bare in parted:
        count = _answer_length(bare)
        answer, top = texts(bare[:count]), bare[0]
        if top.label is Label.NUMBER and count == 1 and top.paragraph.depth and not is_faint(top):
            answer = [one.text for one in block.lines if one.whole is top.whole]  # a list of one
        size = sum(len(text.plain) for text in answer)
        trust = 0.7 if question[-1].prompts else 0.5 if size < 2 * _SHORT else 0.3
        if count == 1 and size < _SHORT:
            trust = 0.8
        if any(line.asks for line in bare[:count]) and (question[-1].asks or count > 1):
            trust = 0.4
        draft = Draft(block, texts(question), answer=answer, trust=trust)
        draft.rest = bare[count:] + (
            block.rest if bare is not block.rest and not block.options else []
        )
        draft.told = _("What follows a question was read as its answer")
        if picked or (count > 1 and _is_list(bare)):
            draft.doubt = _("This question is laid out unlike the others.")
        yield draft


def _are_options(block: Block) -> bool:
    """Long bullets or steps under a question explain it."""
    size = sum(len(option.text.plain) for option in block.options) / len(block.options)
    return (
        bool(block.options[0].letter or block.options[0].style == "box")
        or any(one.sign for one in block.options)
        or (size < 50 and len(block.options) <= MAX_CHOICES)
    )


def _as_text(block: Block) -> list[Line]:
    return [
        line.part(line.whole) for line in block.lines if line.whole.at >= block.options[0].whole.at
    ]


def _answer_length(bare: list[Line]) -> int:
    """An empty line ends it, unless a list or code goes on below."""
    for at, line in enumerate(bare[1:], 1):
        if line.gap and not (line.bullet or line.paragraph.code or bare[at - 1].prompts):
            return at
    return len(bare)


def _is_list(bare: list[Line]) -> bool:
    if bare[1:]:
        # One line in five may be a question that was missed, above options of its own.
        prose = sum(
            len(line.text.plain) >= _SHORT or (line.ends_sentence and line is not bare[-1])
            for line in bare
        )
        has_code = any(line.paragraph.code for line in bare)
        return len(bare) > 2 and prose * 5 < len(bare) and not has_code
    return (
        len(bare[0].text.plain) < _SHORT
        and len(listed(bare[0], bare[0].text)) > 2
        and not bare[0].ends_sentence
    )


def _picked(
    block: Block, question: list[Line], bare: list[Line], first: int | None
) -> Draft | None:
    """The right option is given again, or by its letter or number, after the options or before."""
    last = bare[-1]
    ways = [(bare[:-1], last.text), (bare[1:], bare[0].text)]
    if len(bare) == 2:
        ways = [(listed(bare[0], bare[0].text), last.text)]
    elif len(bare) == 1 and (end := _CLOSING_BRACKETS.search(last.text.plain)):
        ways = [(listed(last, last.text.cut(0, end.start())), last.text.cut(*end.span(1)))]
    for options, key in ways:
        if 1 < len(options) == len({one.text.plain for one in options}) <= MAX_CHOICES:
            found = pointed(key.plain, options, first)
            if found.places and not found.remark and not (found.doubt and len(key.plain) > 1):
                return Draft(
                    block, texts(question), texts(options), found.places, [key], block.rest, 0.9
                )
    return None


LAYOUT = Layout(N_("The answer under each question"), _read)
