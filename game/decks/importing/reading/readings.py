"""Every reading of a document's lines: each layout, for each guess at the questions' starts."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from game.decks.importing.bounds import most
from game.decks.importing.layouts import answer_line, below, beside, key, marked, picked
from game.decks.importing.reading.block import Block, Draft, option_sets, texts
from game.decks.importing.reading.lines import Label, Line
from game.decks.importing.reading.outline import Outline
from game.decks.importing.reading.score import WAITING, score
from game.decks.importing.reading.starts import Starts, guesses
from game.decks.limits import MAX_CHOICES
from game.decks.progress import Progress
from game.i18n import _

# Of two that are trusted alike, the earlier answers a question.
LAYOUTS = tuple(one.LAYOUT for one in (answer_line, key, marked, picked, beside, below))
_LONG = 2000  # lines
_PROSE = 300  # characters


@dataclass(slots=True)
class LineReading:
    key: str
    name: str
    drafts: list[Draft]
    headings: Sequence[Line]
    score: float = 1
    is_quiz: bool = True
    way: str = ""  # by which its questions were found


def readings(lines: Sequence[Line], progress: Progress) -> Iterator[LineReading]:
    seen: list[tuple[set[int], set[int]]] = []
    is_settled = False
    sign: Callable[[Block], bool] | None = None  # what most of the first guess's questions have
    for order, starts in enumerate(_worth_trying(lines, progress)):
        progress(order / (order + 2))
        is_hopeless = starts.is_blind and (is_settled or len(starts.places) < 2)
        if is_hopeless or (starts.places, starts.counted) in seen:
            continue
        seen.append((starts.places, starts.counted))
        shape = Outline(lines, starts.places, starts.counted)
        found = list(_readings_of(shape, starts, order, sign))
        if not order:
            first, drafts = shape, found[0].drafts
            sure = sum(draft.trust > 0.9 and draft.is_answered for draft in drafts)
            is_settled = sure >= (most := max(3, 0.8 * len(drafts)))
            if sum(_has_letters(draft.block) for draft in drafts) >= most:
                sign = _has_letters
            elif sum(draft.block.is_labelled and _asks(draft) for draft in drafts) >= most:
                sign = _is_numbered_or_asks
        else:
            # The labels that the file bears out are lost on a reading that takes them for text.
            labels = _labels(first)
            ignored = len(labels - _labels(shape)) / max(1, len(labels))
            weight = 0.85 if is_settled else 0.9 if starts.is_blind else 0.95
            for reading in found:
                reading.score *= weight * (1 - 0.65 * ignored)
        yield from found


def _worth_trying(lines: Sequence[Line], progress: Progress) -> Iterator[Starts]:
    """In a long file, only the first guess and the one that reads its beginning best."""
    found = guesses(lines)
    yield (first := next(found))
    if len(lines) <= _LONG:
        yield from found
        return
    best = max(readings(lines[: _LONG // 4], progress), key=lambda reading: reading.score)
    if best.is_quiz and best.way != first.name:
        yield from (one for one in found if one.name == best.way)


def _labels(shape: Outline) -> set[int]:
    """Where the lines stand whose numbers, letters or bullets are read as labels."""
    counted = (block.lines[0] for block in shape.blocks if block.number is not None)
    options = (option for block in shape.blocks for option in block.options)
    return {
        line.whole.at
        for line in (*counted, *options, *shape.headings)
        if line.label is not Label.NONE or line.bullet
        if line.text or not line.is_faint
    }


def _is_numbered_or_asks(block: Block) -> bool:
    return block.is_labelled or any(line.asks for line in block.stem)


def _has_letters(block: Block) -> bool:
    return any(line.letter for line in block.lines)


def _readings_of(
    shape: Outline, starts: Starts, order: int, sign: Callable[[Block], bool] | None
) -> Iterator[LineReading]:
    """The layouts together, each question going to the surest; and then each of them alone.

    No card is guessed from lines that lack the `sign` of a question.
    """

    def is_kept(draft: Draft) -> bool:
        return not sign or draft.trust > 0.9 or sign(draft.block)

    found = [
        (layout, drafts)
        for layout in LAYOUTS
        if (drafts := {one.block: one for one in layout.read(shape.blocks) if is_kept(one)})
    ]
    mixed: dict[Block, Draft] = {}
    for _layout, drafts in found:
        for block, draft in drafts.items():
            mixed[block] = _surer(mixed[block], draft) if block in mixed else draft
    # Where most questions have four options, a guessed answer of four lines is options with no key.
    sizes = [len(draft.options) for draft in mixed.values() if draft.right]
    usual = set(sizes) if len(sizes) * 2 > len(mixed) else set()
    for draft in [one for one in mixed.values() if one.trust < 0.9 and len(one.answer) in usual]:
        if sum(len(text.plain) for text in draft.answer) <= _PROSE:
            del mixed[draft.block]
    waiting = [one for one in shape.blocks if one not in mixed and _waiting(one)]
    asked = len(waiting) + len(mixed)
    keyless = len(waiting) if asked > 7 else sum(bool(one.options) for one in waiting)
    if keyless > 0.6 * asked:  # in a test with no key, a guess would be an invention
        mixed = {block: draft for block, draft in mixed.items() if draft.trust >= 0.9}
        found = [one for one in found if len(one[1]) * 2 > len(shape.blocks)]
    found.sort(key=lambda one: -len(one[1]))
    name = _(found[0][0].name) if found else _("Questions with no answers")
    ways = [(name, mixed), *((_(layout.name), drafts) for layout, drafts in found if found[1:])]
    for index, (name, drafts) in enumerate(ways):
        entries = {draft.entry for draft in drafts.values()}
        kept = (drafts.get(one) or _waiting(one) for one in shape.blocks if one not in entries)
        reading = LineReading(
            f"{order}.{index}",
            _("{layout}, with the questions found {way}").format(layout=name, way=_(starts.name)),
            [draft for draft in kept if draft and not _is_spare_entry(draft, entries)],
            shape.headings,
            way=starts.name,
        )
        _judge(reading, shape.lines, starts.trust)
        yield reading


def _is_spare_entry(draft: Draft, entries: set[Block | None]) -> bool:
    is_question = draft.options or any(one.asks for one in draft.block.stem)
    return draft.block.in_key and any(entries) and not is_question


def _surer(first: Draft, second: Draft) -> Draft:
    if second.is_answered and second.trust > (first.trust if first.is_answered else 0.9):
        return second
    if first.right and second.right and second.trust > 0.9:
        if first.right != second.right and not second.entry:
            first.doubt = _("The answer and the marked option do not agree.")
        first.doubt = first.doubt or (second.doubt if second.entry else "")
        first.entry = first.entry or second.entry
    is_same = first.right == second.right != [] and len(first.options) == len(second.options)
    if is_same and not (second.answer or second.doubt):
        first.options = second.options  # without the mark
    return first


def _waiting(block: Block) -> Draft | None:
    """A question that no layout could answer."""
    stem = block.stem
    if not (block.options or block.is_labelled or stem[3:] or any(line.prompts for line in stem)):
        return None
    if not (stem or block.options or block.lines[0].pictures):
        return None
    question, options = next(option_sets(block), (texts(stem), []))
    if not block.options and len(options) < 3 and stem[1:]:
        question, options = texts(stem[:1] if stem[1].letter else stem), []
    trust = 0.78 if block.options else 0.7 if options else WAITING
    if options[4:] and not (_is_numbered_or_asks(block) or _has_letters(block)):
        trust = WAITING  # more likely a list under its title
    return Draft(block, question, texts(options), rest=block.rest, trust=trust)


def _judge(reading: LineReading, lines: Sequence[Line], unmarked: float) -> None:
    """`unmarked` is the trust in a question that nothing but its place shows to be one."""
    drafts = reading.drafts
    plain = set(filter(_is_plain, drafts))
    unmarked += (1 - unmarked) * (len(plain) / max(1, len(drafts))) ** 2  # its fellows vouch for it
    worth = sum(0.8 if line.is_heading else 0.5 for line in reading.headings)
    chosen = sum(bool(draft.options) for draft in drafts) / max(1, len(drafts))
    size, alike = (Counter(len(one.block.lines) for one in drafts).most_common(1) or [(0, 0)])[0]
    is_even = size > 1 and alike >= max(2, 0.6 * len(drafts))
    for draft in drafts:
        is_bare = draft not in plain and not draft.block.is_labelled
        trust = draft.trust * (unmarked if is_bare else 1 if draft in plain else 0.85)
        is_one = draft.right and not any(line.asks for line in draft.block.stem[2:])
        is_crowded = len(draft.options) > MAX_CHOICES and not is_one
        trust *= 0.5 if is_crowded or not (draft in plain or draft.is_answered) else 1
        if is_even and len(draft.block.lines) == 2 * size and draft is not drafts[-1]:
            draft.doubt = _("This card may hold a part of another question or option.")
            trust *= 0.5
        worth += trust * _explained(draft)
        if draft.answer and not (draft.options or draft.doubt):
            if chosen > (0.5 if draft.trust < 0.9 else 0.97):
                draft.doubt = _("This question is laid out unlike the others.")
            elif is_bare and draft.trust < 0.9:
                draft.doubt = _("This may not be a question.")
    keys = [draft.is_answered for draft in drafts if draft.answer] or [True]
    forms = ((len(draft.options), draft.is_answered, len(draft.answer) > 2) for draft in drafts)
    reading.score = score(min(1, worth / max(1, len(lines))), forms, sum(keys) / len(keys))
    reading.is_quiz = _is_quiz(reading, sum(not line.paragraph.code for line in lines))


def _is_quiz(reading: LineReading, lines: int) -> bool:
    """Either enough of it is laid out as only questions are, or all of it is short and even."""
    drafts = reading.drafts
    clear = sum(
        (one.is_answered and one.trust > 0.9)
        or bool(one.block.options and one.block.options[0].letter)
        or (_asks(one) and (one.block.is_labelled or one.trust > 0.6 or lines < 3))
        for one in drafts
    )
    if len(drafts) == 1 and lines > 2 and not drafts[0].block.options:
        return clear * 15 >= lines and (drafts[0].trust > 0.9 or drafts[0].block.is_labelled)
    if clear and clear >= min(lines / 15, 10) and clear * 3 >= len(drafts):
        return True
    size = sum(len(text.plain) for one in drafts for text in (*one.question, *one.answer))
    is_short = size < 120 * len(drafts) or most(map(_asks, drafts))
    if drafts[2:]:
        return is_short and reading.score > 0.4
    return is_short and reading.score > 0.47 and len(drafts) == 2 and all(map(_is_plain, drafts))


def _asks(draft: Draft) -> bool:
    stem = draft.block.stem
    is_board = len(stem) == 2 and stem[1].text.plain.endswith("?")  # there the answer asks
    return is_board or any(line.asks for line in stem[: 1 + draft.block.is_labelled])


def _is_plain(draft: Draft) -> bool:
    """Whether its labels or its wording show that it is a question."""
    block = draft.block
    is_sure = draft.trust > 0.9 and draft.is_answered
    if is_sure or draft.right or _has_letters(block):
        return True
    if not draft.is_answered and sum(len(text.plain) for text in draft.question) > _PROSE:
        return False
    count = len(draft.question) if block.is_labelled or draft.options else 1
    return any(line.prompts for line in block.stem[:count])


def _explained(draft: Draft) -> float:
    """How many lines it accounts for. Those that it only swallows, or leaves, count less."""
    block = draft.block
    lost = 0.5 * sum(line.asks for line in block.options)
    for line in draft.rest:
        lost += 1.5 if line.asks else 0.5 if line.gap or draft.rest[1:] else 0.2
    if block.stem[1:]:
        lost += 1.5 * max(0, sum(line.asks for line in block.stem) - 1)
        more = sum(not line.paragraph.code for line in block.stem[1 : len(draft.question)])
        below = block.stem[len(draft.question) :] if draft.options else []
        lost += 1.5 * sum(line.gap > above.gap for above, line in pairwise(below))
        lost += more * (0.1 if block.options or block.answers else 0.4)
    return max(0, len(block.lines) + (len(draft.entry.lines) if draft.entry else 0) - lost)
