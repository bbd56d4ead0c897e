"""Lines cut into blocks, one for each question, from a guess at where the questions start."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace

from game.decks.importing.answer_keys import is_truth
from game.decks.importing.documents.model import Text
from game.decks.importing.reading.labels import is_faint, read_label
from game.decks.importing.reading.lines import Label, Line
from game.decks.importing.reading.series import option_run
from game.decks.importing.words import Word, means

_POINTS = r"[(\[（](?:[^\W\d]{1,8}[,，])?\s*+\d++(?:[.,]\d+)?\s*([^\W\d_]+)\.?\s*[)\]）]"
_POINTS_AT_ENDS = re.compile(rf"^{_POINTS}|{_POINTS}$")
_AFTER_THE_END = re.compile(r"(?<=[?.!])\s*+(?:_{3,}+|\*)$")  # a line to write on, or "required"
_ASIDES = (Label.NOTE, Label.DETAIL, Label.WRONG)


@dataclass(slots=True, eq=False)
class Block:
    """The lines of one question, sorted by their labels. A layout says where its answer is."""

    lines: list[Line]
    heading: Line | None = None
    in_key: bool = False  # under the heading of a key
    number: int | None = None
    is_labelled: bool = False  # by a number or a word
    stem: list[Line] = field(default_factory=list)  # all the text above the options or the answer
    options: list[Line] = field(default_factory=list)
    answers: list[Line] = field(default_factory=list)
    wrong: list[Line] = field(default_factory=list)
    notes: list[Line] = field(default_factory=list)
    rest: list[Line] = field(default_factory=list)  # the text below them
    details: list[Line] = field(default_factory=list)

    def parted(self) -> tuple[list[Line], list[Line]]:
        """The stem as the question, and the bare lines under it: options or an answer."""
        stem = self.stem
        end = next((at for at, line in enumerate(stem[:4]) if line.prompts), 0)
        if not stem[end:] or not stem[end].asks:
            end = next((at for at, line in enumerate(stem[:6]) if line.asks and at), end)
        if len(stem) == 2 and not self.is_labelled:
            end = 0
        while stem[end + 1 :] and stem[end + 1].paragraph.code:
            end += 1
        return stem[: end + 1], stem[end + 1 :]


@dataclass(slots=True)
class Outline:
    lines: Sequence[Line]
    blocks: list[Block]
    headings: list[Line]


def outline(lines: Sequence[Line], starts: Collection[int], counted: Collection[int]) -> Outline:
    """`counted` are those of the starts whose numbers are labels.

    A second set of options or a second answer starts a block as well.
    """
    runs: dict[int, list[int]] = {}
    given = sorted(starts)
    edges = [*given, len(lines)]
    found = list(_further_starts(lines, -1, edges[0], runs))
    for start, end in zip(given, edges[1:], strict=True):
        found += [start, *_further_starts(lines, start, end, runs)]
    common = _furniture(lines, len(found))
    result = Outline(lines, [], [])
    heading, in_key, outside = None, False, 0
    for start, end in zip(found, [*found[1:], len(lines)], strict=False):
        between = lines[outside:start]
        titles = [line for line in between if line.is_heading]
        titles = titles or [line for line in between[-3:] if line.could_be_heading][-1:]
        if titles:
            heading = titles[-1]
            in_key = in_key or any(line.label is Label.KEY for line in titles)
            result.headings += titles
        outside = _end_of_block(lines, start, end, runs, start in counted)
        block = Block(list(lines[start:outside]), heading, in_key)
        _fill(block, lines, start, start in counted, runs, common)
        in_key = block.in_key = in_key and not (
            titles and heading and heading.label is not Label.KEY and _is_asked(block)
        )
        result.blocks.append(block)
    result.blocks = _shown_once(
        [
            one
            for one in result.blocks
            if one.stem or one.options or one.answers or one.lines[0].pictures
        ]
    )
    if _name_subjects(result.blocks):
        result.headings = []
    return result


def _name_subjects(blocks: list[Block]) -> bool:
    """One question that is asked under heading after heading is about each of them."""
    asked = {tuple(line.text.plain for line in block.stem) for block in blocks[:9]}
    if (
        blocks[2:]
        and len(asked) == 1
        and len({block.heading for block in blocks} - {None}) == len(blocks)
    ):
        for block in blocks:
            block.stem[:0], block.heading = filter(None, [block.heading]), None
            block.lines[:0] = block.stem[:1]
        return True
    return False


def _is_asked(block: Block) -> bool:
    return bool(block.options) or any(line.asks for line in block.stem[:1])


def _further_starts(
    lines: Sequence[Line], start: int, end: int, runs: dict[int, list[int]]
) -> Iterator[int]:
    """Finds the runs of options between two starts, and the questions that only they reveal."""
    style, has_answer = None, False  # of the options and the answer that the block has so far
    free = at = start + 1
    is_unnumbered = start < 0 and end == len(lines)
    while at < end:
        line = lines[at]
        run = option_run(lines, at, end) if line.label is not Label.ANSWER else []
        if not run and line.label is not Label.ANSWER:
            at += 1
            continue
        is_first = start < 0 and style is None and not has_answer
        if is_first or has_answer or (run and style == line.style):
            is_owed = (
                has_answer and lines[free - 1].label is Label.ANSWER and not lines[free - 1].text
            )
            free += is_owed and free < at and not lines[free].asks
            stem = _stem_start(lines, free, at)
            after = lines[run[-1] + 1 : run[-1] + 2] if run else [line]
            is_sure = (
                any(one.label is Label.ANSWER for one in after)
                or (start < 0 and line.letter)
                or (is_unnumbered and any(lines[one].sign for one in run))
            )
            if stem is not None and (
                is_sure
                or any(
                    one.prompts if is_unnumbered and not has_answer else one.asks
                    for one in lines[stem:at]
                )
                or (line.letter and not has_answer and lines[stem].gap)
            ):
                yield stem
                style, has_answer = None, False
            elif is_first:
                at = run[-1] + 1 if run else at + 1
                continue
        if run:
            runs[at], style = run, line.style
        has_answer = has_answer or not run
        free = at = run[-1] + 1 if run else at + 1


def _stem_start(lines: Sequence[Line], first: int, end: int) -> int | None:
    """Where the question begins, in the text above some options or an answer."""
    has_note = False
    for at in range(end - 2, max(first, end - 40) - 1, -1):
        if lines[at].is_heading or lines[at].label in _ASIDES:
            first, has_note = at + 1, not lines[at].is_heading
            break
    near = range(max(first, end - 40), end)
    free = [at for at in near if not lines[at].paragraph.code and lines[at].label not in _ASIDES]
    free = [at for at in free if lines[at].label is not Label.LETTER or lines[at].prompts]
    if not free:
        return None
    asking = [at for at in free if lines[at].asks] or [at for at in free if lines[at].prompts]
    at = (
        asking[0]
        if asking
        and not has_note
        and not any(lines[one].gap for one in range(asking[0] + 1, end))
        and len(asking) < 3
        else (asking or free)[-1]
    )
    top = at
    # Where nothing follows the file's last answer, what follows the others leads to a question.
    leads = (
        lines[-1].label is Label.ANSWER
        and not has_note
        and (not first or lines[first].gap > lines[first - 1].gap)
    )
    while top > near[0] and (leads or not lines[top].gap) and not lines[top].paragraph.heading:
        above = lines[top - 1]
        is_title = (
            above.could_be_heading
            and above.label is Label.NONE
            and not (above.text.plain[-1] == ":" and not lines[top].gap)
        )
        if len(above.text.plain) < 3 or (
            is_title and (lines[top].gap or (top == at == end - 1 and len(above.text.plain) < 40))
        ):
            break
        top -= 1
    return at if has_note and top == first and not lines[top].gap else top


def _end_of_block(
    lines: Sequence[Line], start: int, end: int, runs: dict[int, list[int]], is_counted: bool
) -> int:
    """Where the headings and instructions begin that belong to the next questions."""
    last = lines[end - 1]
    owned = start + (not lines[start].text)  # the last line that is surely the block's
    for at in range(start + 1, end):
        line = lines[at]
        if at in runs:
            owned = runs[at][-1]
        elif line.label in (Label.ANSWER, Label.NOTE, Label.DETAIL):
            owned = max(owned, at + (not line.text))
        elif (
            at == start + 1 == end - 1
            and line.label is Label.NONE
            and lines[start].paragraph.heading
            and lines[start].asks
        ):
            return end  # one slide's title answers another's
        elif at > owned and line.is_heading and not _is_own_topic(lines, at, end):
            below = range(at, min(end, at + 9))
            goes_on = any(one in runs or lines[one].label is Label.ANSWER for one in below)
            if line.label is Label.KEY or not goes_on or owned > start + 1:
                return at
    if end - 1 <= owned or end == len(lines) or last.label not in (Label.NONE, Label.NUMBER):
        return end
    restarts = is_counted and 0 <= lines[end].value <= lines[start].value and lines[start].value > 1
    for at in range(max(owned + 1, end - 3), end):
        line = lines[at]
        is_answered = owned > start + 1 or lines[owned].label is Label.ANSWER
        is_apart = line.gap > lines[at - 1].gap * (at > start + 1) and (
            at > start + 1 or line.gap > lines[end].gap or restarts
        )
        is_last = (
            at == end - 1
            and (restarts or is_answered)
            and line.gap >= lines[end].gap
            and not _names_option(line)
        )
        if (
            line.could_be_heading
            and (is_apart or is_last)
            and not (is_answered and _names_option(line))
        ):
            return at
    return end


def _names_option(line: Line) -> bool:
    return bool(re.search(r"(?<!\w)[A-Ea-e]\W*$|:\s*\S|\s[a-e]\s", line.whole.plain))


def _is_own_topic(lines: Sequence[Line], at: int, end: int) -> bool:
    """As "Topic: Rivers" is, when it stands closer to the question above than to the next."""
    line = lines[at]
    is_topic = line.label is Label.HEADING and means(line.style, Word.CATEGORY)
    return is_topic and not line.gap and (end == len(lines) or lines[end].gap > 0 or at < end - 1)


def _furniture(lines: Sequence[Line], questions: int) -> set[str]:
    """The forms of the short lines that stand round most questions, such as "Select one:"."""
    uses = Counter(_form(line) for line in lines if line.label is Label.NONE and not line.bullet)
    least = max(min(questions, 3), 2, 0.4 * questions)
    return {form for form, count in uses.items() if count >= least and form and not is_truth(form)}


def _form(line: Line) -> str:
    text = line.whole.plain
    if not 4 <= len(text) <= 40 or line.asks or line.paragraph.code or line.pictures:
        return ""
    words = re.findall(r"[^\W\d]+", text)
    return (
        re.sub(r"\d+", "0", text)
        if any(means(w, Word.POINTS) for w in words)
        else text
        if words
        else ""
    )


def _fill(
    block: Block,
    lines: Sequence[Line],
    start: int,
    is_counted: bool,
    runs: dict[int, list[int]],
    common: set[str],
) -> None:
    first, end = lines[start], start + len(block.lines)
    block.number = first.value if is_counted else None
    block.is_labelled = is_counted or first.label is Label.QUESTION
    own = [runs[at] for at in range(start, end) if at in runs]
    answered = next((at for at in range(start, end) if lines[at].label is Label.ANSWER), end)
    above = [run for run in own if run[0] < answered]
    is_margin = answered == start + 1 and lines[answered].text if answered < end else False
    below = [run for run in own if is_margin and lines[run[0]].letter][:1]
    lettered = [one for one in above if lines[one[0]].label is Label.LETTER and answered == end]
    run = (
        lettered
        or [one for one in above if lines[one[0]].label is not Label.NONE]
        or above
        or below
        or [[]]
    )[-1]
    into, at = block.stem, start
    while at < end:
        line = lines[at]
        label = line.label
        if run and at == run[0]:
            at = _take_options(block, lines, run, end)
            into = block.rest
            continue
        if at == start and block.is_labelled:
            into.append(_question(line))
        elif label is Label.ANSWER and (at > start or line.value > 0):
            block.answers.append(line)
            into = block.rest
        elif (
            label is Label.NOTE
            and (into is not block.stem or not (run or answered < end))
            and at > start
        ):
            into = block.notes
            into.append(line)
        elif label is Label.WRONG and answered < end:
            block.wrong.append(line)
        elif label is Label.DETAIL and at > start:
            block.details.append(line)
            into = into if line.text or into is block.stem else block.details
        elif label is Label.HEADING and at > start:
            block.heading = line
        elif label is Label.QUESTION and into is block.stem:
            block.details += into * (not into[0].text)  # "Question 1", its score, "Question text"
            into[:] = [*(into if into[0].text else ()), line]
        elif (label is Label.OPTION and not line.text) or (
            common
            and at > start
            and _form(line) in common
            and ((run and lines[at - 1].text) or _is_prompt(line))
            and (into is not block.stem or run[:1] != [at + 1] or any(one.text for one in into))
        ):
            block.details.append(line)
        elif line.paragraph.aside and into is block.stem and at > start:
            block.rest.append(line)
        else:
            into.append(
                line
                if label is Label.NONE or label is Label.OPTION
                else replace(line, text=line.whole)
            )
        at += 1
    block.stem = [_tidied(line) for line in block.stem if line.text.plain]


def _is_prompt(line: Line) -> bool:
    words = re.findall(r"\w+", line.whole.plain)
    return bool(words[1:]) and (
        line.whole.plain[-1] == ":"
        or any(means(word, Word.ANSWER, Word.QUESTION) for word in words)
    )


def _question(line: Line) -> Line:
    """Without a second label, as in "1. Question 1: Which…"."""
    if ":" not in line.text.plain[:20]:
        return line
    read_label(inner := line.part(line.text))
    is_word = inner.label is Label.QUESTION or (inner.value == line.value and not is_faint(inner))
    return replace(line, text=inner.text) if is_word and inner.text else line


def _take_options(block: Block, lines: Sequence[Line], run: list[int], end: int) -> int:
    """An option takes the lines under it. Gives the index after the last one."""
    is_wrapped = run[-1] - run[0] >= len(run)
    stop = run[-1] + 1
    while (
        stop < end
        and lines[stop].label in (Label.NONE, Label.NUMBER)
        and _goes_on(lines[stop], lines[stop - 1], is_wrapped)
    ):
        stop += 1
    for at, following in zip(run, [*run[1:], stop], strict=True):
        option = lines[at]
        if option.label is Label.NUMBER and lines[run[0]].label is Label.NONE:
            option = replace(option, text=option.whole)
        for more in lines[at + 1 : following]:
            text, pictures = option.text.through(more.whole), option.pictures + more.pictures
            option = replace(
                option,
                text=text,
                pictures=pictures,
                paragraph=more.paragraph if more.paragraph.code else option.paragraph,
            )
        block.options.append(option)
    places = [option.value for option in block.options]
    if lines[run[0]].letter and sorted(places) == list(range(len(places))):
        block.options.sort(key=lambda option: option.value)  # they stood in columns
    return stop


def _goes_on(line: Line, above: Line, is_wrapped: bool) -> bool:
    text = line.whole.plain
    if not above.text or (line.paragraph.code and is_wrapped):
        return True
    is_broken = is_wrapped or len(above.whole.plain) > 50
    return (
        not line.gap
        and is_broken
        and text[0].islower()
        and len(text) > 1
        and not above.ends_sentence
    )


def _tidied(line: Line) -> Line:
    if line.text.plain[-1] not in ")]）_*" and line.text.plain[0] not in "([（":
        return line
    text = without_points(line.text)
    end = _AFTER_THE_END.search(text.plain)
    return replace(line, text=text.cut(0, end.start()) if end else text)


def without_points(text: Text) -> Text:
    for found in reversed(list(_POINTS_AT_ENDS.finditer(text.plain[:2000]))):
        if means(found[1] or found[2], Word.POINTS):
            text = (text.cut(0, found.start()) if found.start() else text.cut(found.end())) or text
    return text


def _shown_once(blocks: list[Block]) -> list[Block]:
    """A question that is shown again, with its answer, takes the place of its first showing."""
    kept: list[Block] = []
    firsts: dict[str, int] = {}
    for block in blocks:
        text = block.stem[0].text.plain if block.stem else ""
        question = text[: text.find("?") + 1] or text
        earlier = kept[firsts[question]] if question in firsts else None
        if earlier and _is_repeated(earlier, block):
            block.options = block.options or earlier.options
            block.heading, block.in_key, block.number = earlier.heading, False, earlier.number
            block.details += earlier.lines
            block.lines = earlier.lines + block.lines
            kept[firsts.pop(question)] = block
            continue
        if question and not block.answers:
            firsts[question] = len(kept)
        kept.append(block)
    return kept


def _is_repeated(earlier: Block, later: Block) -> bool:
    def is_within(ours: list[Line], theirs: list[Line]) -> bool:
        pairs = zip(ours, theirs, strict=False)
        return len(ours) <= len(theirs) and all(a.text.plain in b.text.plain for a, b in pairs)

    has_options = not later.options or is_within(earlier.options, later.options)
    is_numbered_alike = earlier.number == later.number or None in (earlier.number, later.number)
    return is_numbered_alike and has_options and is_within(earlier.stem, later.stem)
