"""The answers are in a key, after each round or at the end. It may also match two lists."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from game.decks.checks import quoted
from game.decks.importing.layouts.answer_line import answered
from game.decks.importing.reading.drafts import Draft, Layout, texts
from game.decks.importing.reading.inner import KEY_STYLE
from game.decks.importing.reading.labels import names_key, read_label
from game.decks.importing.reading.lines import Label, Line
from game.decks.importing.reading.outline import Block
from game.decks.importing.reading.pointing import letters_in
from game.decks.importing.words import folded
from game.i18n import N_, _

Round = list[Block]


def _read(blocks: Sequence[Block]) -> Iterator[Draft]:
    waiting: list[Round] = []
    rounds = _rounds(blocks)
    kinds = [_is_key(one, before) for one, before in zip(rounds, [[], *rounds], strict=False)]
    for is_key, group in groupby(zip(kinds, rounds, strict=True), lambda pair: bool(pair[0])):
        found = list(group)
        if not is_key:
            waiting += [one for _kind, one in found]
            continue
        waiting = [one for one in waiting if not all(b.answers for b in one)] or waiting
        if len(found) == 1 and len(found[0][1]) == sum(map(len, waiting)):
            waiting = (
                [[block for one in waiting for block in one]]
                if len({b.number for one in waiting for b in one}) in (1, len(found[0][1]))
                else waiting
            )
        named = {_name(one): one for one in waiting}
        in_order = waiting[-len(found) :]
        for (trust, key), guess in zip(found, in_order, strict=False):
            questions = (
                named.get(_name(key), guess) if _name(key) and len(named) == len(waiting) else guess
            )
            yield from _paired(
                questions,
                key,
                trust,
                is_sure=len(found) == len(waiting) or questions is not guess or not waiting[1:],
            )
        waiting = []


def _rounds(blocks: Sequence[Block]) -> list[Round]:
    """A round ends where the numbers start again, or where a key begins or ends."""
    rounds: list[Round] = []
    last: tuple[bool, ...] = ()
    number = 0
    for block, following in pairwise(blocks):
        if block.number is None and (following.number or 0) > 1:
            block.number = (following.number or 0) - 1
    for block in blocks:
        is_entry = block.lines[0].label is Label.ANSWER
        block.number = (
            block.lines[0].value if is_entry and block.lines[0].value > 0 else block.number
        )
        is_row = block.lines[0].style == KEY_STYLE
        is_row |= bool(last and last[1]) and block.number == number + 1 and _is_letter(block)
        kind = (block.in_key, is_row, is_entry)
        restarts = block.number is not None and (
            block.number <= number
            and (block.number == 1 or block.number < number - 1)
            and not (is_row and block.number > 1)
        )
        if kind != last or (
            restarts
            and (
                number > 1
                or block.heading is not rounds[-1][-1].heading
                or (not block.options and _is_letter(block) != _is_letter(rounds[-1][-1]))
            )
        ):
            rounds.append([])
        rounds[-1].append(block)
        last, number = kind, block.number or 0
    return rounds


def _is_letter(block: Block) -> bool:
    lines = block.stem or block.answers
    return bool(lines) and bool(letters_in(lines[0].text.plain))


def _is_key(entries: Round, before: Round) -> float:
    """How far to trust that this round is a key: not at all, fully, or as a guess."""
    first = entries[0]
    if not before or sum(bool(one.options) for one in entries) * 2 > len(entries):
        return 0
    is_bare = all(not one.stem for one in entries)
    if (
        first.in_key
        or first.lines[0].style == KEY_STYLE
        or is_bare
        or all(map(_is_letter, entries))
    ):
        return 1

    def asking(blocks: Round) -> float:
        return sum(
            bool(one.options or one.answers) or any(line.prompts for line in one.stem)
            for one in blocks
        ) / len(blocks)

    ours, theirs = ({one.number for one in blocks} for blocks in (entries, before))
    is_twin = len(ours & theirs) >= 0.8 * len(ours | theirs)
    return 0.9 * (is_twin and asking(before) > 0.5 and asking(entries) < 0.2)


def _name(blocks: Round) -> str:
    """What a round and its key have in common in their headings, such as "round 2"."""
    heading = blocks[0].heading
    text = re.split(r"(?<=\d)\D", heading.whole.plain)[0] if heading else ""
    return " ".join(word for word in re.findall(r"\w+", folded(text)) if not names_key(word))


def _paired(questions: Round, key: Round, trust: float, is_sure: bool) -> Iterator[Draft]:
    def by_number(blocks: Round) -> dict[int, Block]:
        numbers = [block.number for block in blocks if block.number is not None]
        if len(set(numbers)) * 2 <= len(blocks):
            return dict(enumerate(blocks, 1))
        return {
            block.number: block
            for block in blocks
            if block.number is not None
            and (
                numbers.count(block.number) == 1
                if len(set(numbers)) < len(numbers) < 1000
                else True
            )
        }

    asked, entries = by_number(questions), by_number(key)
    pool = _matched_list(questions) if all(map(_is_letter, key)) else {}
    doubt = _("A list with no heading was read as the answers.") if trust < 1 else ""
    if not is_sure or (
        asked.keys() != entries.keys()
        and not (key[0].number and questions[0].number and all(one.options for one in questions))
    ):
        doubt = _("The key does not have one answer for each question.")
    for number, block in asked.items():
        entry = entries.get(number)
        lines = entry and (entry.answers or entry.stem)
        if not entry or not lines or not lines[0].text:
            continue
        read_label(inner := lines[0].part(lines[0].text))
        answer = inner.text if inner.label is Label.ANSWER and inner.text else lines[0].text
        if match := pool.get(answer.plain.lower()):
            draft = Draft(block, texts(block.stem[:1]), answer=[match.text], rest=[])
        else:
            draft = answered(block, [answer], block.rest)
        draft.notes += texts(
            [
                *lines[1:],
                *(entry.stem if entry.answers else ()),
                *entry.options,
                *entry.rest,
                *entry.notes,
            ]
        )
        draft.entry, draft.trust, draft.doubt = entry, trust, draft.doubt or doubt
        own = (
            answered(block, [block.answers[0].text], ())
            if block.answers and block.answers[0].text
            else draft
        )
        if own.right != draft.right:
            draft.doubt = _(
                "The key gives {answer}, but the question’s own answer was kept."
            ).format(answer=quoted(answer.plain))
        yield draft


def _matched_list(questions: Round) -> dict[str, Line]:
    """The lettered list that the questions share, beside them or below, if they have no options."""
    lettered = [line for block in questions for line in block.lines if line.label is Label.LETTER]
    pool = {line.letter.lower(): line for line in lettered}
    return (
        pool
        if len(pool) == len(lettered) and len(questions) > 1 and not questions[0].options
        else {}
    )


LAYOUT = Layout(N_("A key after the questions"), _read)
