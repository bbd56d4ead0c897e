"""The answers are in a key, after each round or at the end. It may also match two lists."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from game.decks.checks import quoted
from game.decks.importing.bounds import most
from game.decks.importing.layouts.answer_line import answered
from game.decks.importing.reading.block import Block, Draft, Layout, texts
from game.decks.importing.reading.labels import KEY_STYLE, names_key, without_answer_label
from game.decks.importing.reading.lines import Label, Line
from game.decks.importing.reading.pointing import counted_from, letters_in
from game.decks.importing.words import folded
from game.i18n import N_, _

Round = list[Block]


def _read(blocks: Sequence[Block]) -> Iterator[Draft]:
    waiting: list[Round] = []
    rounds = _rounds(blocks)
    if rounds[1:] and rounds[0][0].lines[0].style == KEY_STYLE:
        rounds.append(rounds.pop(0))  # the key stands above the questions
    trusted = [(_as_key(one, before), one) for before, one in pairwise([[], *rounds])]
    for is_key, group in groupby(trusted, lambda pair: bool(pair[0])):
        found = list(group)
        if not is_key:
            waiting += [one for _trust, one in found]
            continue
        waiting = [one for one in waiting if not all(block.answers for block in one)] or waiting
        joined = [block for one in waiting for block in one]
        if len(found) == 1 and len(found[0][1]) == len(joined):
            waiting = [joined]  # one key runs through all the rounds
        named = {_name(one): one for one in waiting}
        for (trust, key), guess in zip(found, waiting[-len(found) :], strict=False):
            own = named.get(_name(key)) if _name(key) and len(named) == len(waiting) else None
            is_sure = bool(own) or len(waiting) in (1, len(found))
            yield from _paired(own or guess, key, trust, is_sure)
        waiting = []


def _rounds(blocks: Sequence[Block]) -> list[Round]:
    """A round ends where the numbers start again, or where a key begins or ends."""
    for block, following in pairwise(blocks):
        if block.number is None and (following.number or 0) > 1:
            block.number = (following.number or 0) - 1
    rounds: list[Round] = []
    last, number = (False, False, False), 0
    for block in blocks:
        first = block.lines[0]
        is_entry = first.label is Label.ANSWER
        block.number = first.value if is_entry and first.value > 0 else block.number
        own = number + 1 if block.number is None else block.number
        is_row = first.style == KEY_STYLE or (last[1] and own == number + 1 and _is_letter(block))
        restarts = own == 1 <= number or (own < number - 1 and not is_row)
        if restarts and number == 1:  # Markdown lets every item be 1
            before = rounds[-1][-1]
            is_unlike = _is_letter(block) != _is_letter(before)
            restarts = is_unlike or block.heading is not before.heading
        if restarts or not rounds or (block.in_key, is_row, is_entry) != last:
            rounds.append([])
        rounds[-1].append(block)
        last, number = (block.in_key, is_row, is_entry), block.number or 0
    return rounds


def _is_letter(block: Block) -> bool:
    lines = block.stem or block.answers
    return bool(lines) and bool(letters_in(lines[0].text.plain))


def _as_key(entries: Round, before: Round) -> float:
    """How far to trust that this round is a key: not at all, fully, or as a guess."""
    if not before or most(one.options for one in entries):
        return 0
    is_headed = entries[0].in_key or entries[0].lines[0].style == KEY_STYLE
    if is_headed or not any(one.stem for one in entries) or all(map(_is_letter, entries)):
        return 1
    ours, theirs = ({one.number for one in blocks} for blocks in (entries, before))
    is_twin = len(ours & theirs) >= 0.8 * len(ours | theirs)
    return 0.9 * (is_twin and _asking(before) > 0.5 and _asking(entries) < 0.2)


def _asking(blocks: Round) -> float:
    asks = (one.options or one.answers or any(line.prompts for line in one.stem) for one in blocks)
    return sum(map(bool, asks)) / len(blocks)


def _name(blocks: Round) -> str:
    """What a round and its key have in common in their headings, such as "round 2"."""
    heading = blocks[0].heading
    text = re.split(r"(?<=\d)\D", heading.whole.plain)[0] if heading else ""
    return " ".join(word for word in re.findall(r"\w+", folded(text)) if not names_key(word))


def _by_number(blocks: Round) -> dict[int, Block]:
    """Without those whose number is there twice. With too few numbers, by their order."""
    uses = Counter(block.number for block in blocks)
    if len(uses.keys() - {None}) * 2 <= len(blocks):
        return dict(enumerate(blocks, 1))
    return {one.number: one for one in blocks if one.number is not None and uses[one.number] == 1}


def _paired(questions: Round, key: Round, trust: float, is_sure: bool) -> Iterator[Draft]:
    asked, entries = _by_number(questions), _by_number(key)
    pool = _matched_list(questions) if all(map(_is_letter, key)) else {}
    doubt = _("A list with no heading was read as the answers.") if trust < 1 else ""
    is_exact = key[0].number and all(one.options and one.number for one in questions)
    if not is_sure or (asked.keys() != entries.keys() and not is_exact):
        doubt = _("The key does not have one answer for each question.")
    pairs = [(block, entries.get(number, Block([]))) for number, block in asked.items()]
    first = counted_from([(its.stem[0].text.plain, one.options) for one, its in pairs if its.stem])
    for block, entry in pairs:
        lines = [*entry.answers, *entry.stem, *entry.options, *entry.rest, *entry.notes]
        if not lines or not lines[0].text:
            continue
        answer = without_answer_label(lines[0], lines[0].text)
        if match := pool.get(answer.plain.lower()):
            draft = Draft(block, texts(block.stem[:1]), answer=[match.text])
        else:
            draft = answered(block, [answer], block.rest, first)
        draft.notes += texts(lines[1:])
        draft.entry, draft.trust, draft.doubt = entry, trust, draft.doubt or doubt
        own = texts(block.answers[:1])
        if any(own) and answered(block, own, ()).right != draft.right:
            message = _("The key gives {answer}, but the question’s own answer was kept.")
            draft.doubt = message.format(answer=quoted(answer.plain))
        yield draft


def _matched_list(questions: Round) -> dict[str, Line]:
    """The lettered list that the questions share, beside them or below, if they have no options."""
    lettered = [line for block in questions for line in block.lines if line.label is Label.LETTER]
    pool = {line.letter.lower(): line for line in lettered}
    is_shared = len(pool) == len(lettered) and questions[1:] and not questions[0].options
    return pool if is_shared else {}


LAYOUT = Layout(N_("A key after the questions"), _read)
