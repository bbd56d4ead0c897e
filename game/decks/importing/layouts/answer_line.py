"""A line under the question gives its answer, after a label such as "Answer:"."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from game.decks.importing.documents.model import Text
from game.decks.importing.reading.block import (
    Block,
    Draft,
    Layout,
    answer_length,
    listed,
    option_sets,
    texts,
    without_points,
)
from game.decks.importing.reading.lines import Label, Line
from game.decks.importing.reading.pointing import counted_from, letters_in, pointed
from game.decks.importing.rows.headings import Kind, kind_of
from game.i18n import N_

_TEST_BANK_FIELD = re.compile(r"\s(?:PTS|DIF|REF|OBJ|TOP|NAT|MSC|KEY|STA|LOC):")
_SECOND_LABEL = re.compile(
    r"(?<![^\s;；,，A-F])(?![A-F]+[^\0-~])([^\W\d]{2,12}(?: [^\W\d]{2,12})?)[:：]"
)


def _read(blocks: Sequence[Block]) -> Iterator[Draft]:
    blocks = [block for block in blocks if block.answers]
    first = counted_from([(block.answers[0].text.plain, block.options) for block in blocks])
    return (draft for block in blocks for draft in _labelled(block, first))


def answered(
    block: Block, answer: list[Text], rest: Sequence[Line], first: int | None = None
) -> Draft:
    """The block with this answer, which picks from its options if it has any."""
    key = answer[0] = _bare(answer[0])
    for question, options in option_sets(block):
        found = pointed(key.plain, options, first)
        is_spelt = block.options or len(key.plain) < 3 or not found.doubt
        label = options[0].label if block.options else Label.NONE
        must_pick = label is not Label.NONE and (label is not Label.NUMBER or len(key.plain) < 3)
        if must_pick or (found.places and is_spelt):
            end = len(key.plain) - found.remark
            notes = [key.cut(end)] * bool(found.remark) + answer[1:]
            draft = Draft(block, question, texts(options), found.places, [key.cut(0, end)], rest)
            draft.notes, draft.doubt = notes, found.doubt
            return draft
    question = texts(block.stem) + [option.whole for option in block.options]
    return Draft(block, question, answer=answer, rest=rest)


def _labelled(block: Block, first: int | None) -> Iterator[Draft]:
    lines, rest = block.answers, block.rest
    # As in "Answer 1: …", "Answer 2: …", "Right: 2", these may be the options.
    options = [one for one in lines if one.value >= 0 or one.style == "A"] if lines[2:] else []
    for key in texts([one for one in lines if one not in options][:1]) if options[1:] else ():
        if right := pointed(key.plain, options, int(options[0].value != 0)).places:
            yield Draft(block, texts(block.stem), texts(options), right, [key], rest)
            return
    filled = [one for one in lines if one.text] or lines
    line = next((one for one in filled[1:] if kind_of(one.style) is Kind.CORRECT), filled[0])
    answer = [line.text]
    is_counted = line.whole.plain.endswith(f" {block.number}") and ":" not in line.whole.plain
    if not line.text or (is_counted and rest and not block.options):  # "Answer 1" is then a label
        is_asked_again = rest[1:] and texts(rest[:1]) == texts(block.stem[:1])
        rest = rest[1:] if is_asked_again else rest
        count = 1 if block.options else answer_length(rest)
        answer, rest = texts(rest[:count]), rest[count:]
    elif rest and not block.options:
        count = _wrapped(line, rest)
        answer, rest = answer + texts(rest[:count]), rest[count:]
    lone_letter = block.stem[-1].letter if block.stem[1:] and not block.options else None
    if not answer or answer[0].plain == lone_letter:
        return  # there is nothing to choose between
    if wrong := [one for one in block.wrong if one.text]:
        items = listed(wrong[0], wrong[0].text) if len(wrong) == 1 else []
        wrong = items if items[2:] and not listed(line, line.text) else wrong
        yield Draft(block, texts(block.stem), texts([line, *wrong]), [0], rest=rest)
        return
    draft = answered(block, answer, rest, first)
    below = [] if draft.options or answer[1:] or not rest else rest[: answer_length(rest)]
    is_named = answer[0].plain in (one.text.plain for one in below)
    is_list = below[2:] and letters_in(answer[0].plain) and not below[0].ends_sentence
    if below[1:] and (is_named or is_list):  # the answer stands above bare options
        draft.right = pointed(answer[0].plain, below).places
        draft.options, draft.rest = texts(below), rest[len(below) :]
    draft.notes += [one.text for one in lines if one is not line and one.text]
    yield draft


def _wrapped(answer: Line, lines: Sequence[Line]) -> int:
    """How many of the lines under an answer go on with it."""
    if answer.text.plain[-1] == ":":
        return answer_length(lines)
    for at, (above, line) in enumerate(pairwise([answer, *lines])):
        if len(above.whole.plain) <= 50 or above.ends_sentence or line.gap:
            return at
    return len(lines)


def _bare(answer: Text) -> Text:
    """Without its points, a test bank's fields, or the "My answer: A;" before the right one."""
    if len(answer.plain) < 5:
        return answer
    if field := _TEST_BANK_FIELD.search(answer.plain):
        answer = answer.cut(0, field.start())
    second = _SECOND_LABEL.search(answer.plain, 0, 100)
    if second and kind_of(second[1]) is Kind.CORRECT:
        answer = answer.cut(second.end()) or answer
    return without_points(answer)


LAYOUT = Layout(N_("An answer line under each question"), _read)
