"""Lines cut into blocks, one for each question, from a guess at where the questions start."""

from collections.abc import Collection, Iterator, Sequence
from itertools import dropwhile, islice, pairwise, takewhile

from game.decks.importing.reading.block import MAY_NAME_OPTION, Block, find_furniture
from game.decks.importing.reading.lines import Label, Line
from game.decks.importing.reading.series import Run, option_run
from game.decks.importing.words import Word, means

_ASIDES = (Label.NOTE, Label.DETAIL, Label.WRONG)
_OWNED = (Label.ANSWER, Label.NOTE, Label.DETAIL)  # by the question above
_LONGEST_STEM = 40  # lines, of a question with no label


class Outline:
    def __init__(self, lines: Sequence[Line], starts: Collection[int], counted: Collection[int]):
        """`counted` are those of the starts whose numbers are labels.

        A second set of options or a second answer starts a block as well.
        """
        self.lines, self._counted = lines, counted
        self.headings: list[Line] = []
        self._runs: dict[int, Run] = {}
        edges = pairwise([-1, *sorted(starts), len(lines)])
        found = [at for start, end in edges for at in (start, *self._further_starts(start, end))]
        self.blocks = _shown_once(list(self._blocks(found[1:])))
        self._name_subjects()

    def _blocks(self, starts: list[int]) -> Iterator[Block]:
        lines, furniture = self.lines, find_furniture(self.lines, len(starts))
        heading, in_key, end = None, False, 0
        for start, following in pairwise([*starts, len(lines)]):
            between = lines[end:start]
            titles = [line for line in between if line.is_heading]
            titles = titles or [line for line in between[-3:] if line.could_be_heading][-1:]
            heading, end = titles[-1] if titles else heading, self._end_of_block(start, following)
            self.headings += titles
            number = lines[start].value if start in self._counted else None
            is_labelled = number is not None or lines[start].label is Label.QUESTION
            block = Block(list(lines[start:end]), heading, number, is_labelled)
            runs = (self._runs[at] for at in range(start, end) if at in self._runs)
            block.sort([[at - start for at in run] for run in runs], furniture)
            if titles:
                in_key = in_key or any(line.label is Label.KEY for line in titles)
                in_key = in_key and not (block.options or any(one.asks for one in block.stem[:1]))
            block.in_key = in_key
            if block.stem or block.options or block.answers or lines[start].pictures:
                yield block

    def _further_starts(self, start: int, end: int) -> Iterator[int]:
        """Finds the runs of options between two starts, and the questions that only they reveal."""
        lines, style, has_answer = self.lines, None, False  # those that the block has so far
        free = at = start + 1
        while at < end:
            line = lines[at]
            run = option_run(lines, at, end) if line.label is not Label.ANSWER else []
            after = run[-1] + 1 if run else at + 1
            if run or line.label is Label.ANSWER:
                own = line.style * bool(line.letter or not line.bullet)
                is_first = start < 0 and style is None and not has_answer
                if is_first or has_answer or (run and style == own):
                    is_owed = has_answer and not (lines[free - 1].text or lines[free].asks)
                    stem = lines[self._stem_start(free + is_owed, at) : at]
                    if stem and self._is_question(stem, run, start, end, has_answer):
                        yield at - len(stem)
                        style, has_answer, is_first = None, False, False
                if run and not is_first:
                    self._runs[at], style = run, own
                has_answer = has_answer or not (run or is_first)
                free = free if is_first else after
            at = after

    def _is_question(
        self, stem: Sequence[Line], run: Run, start: int, end: int, answered: bool
    ) -> bool:
        """Whether this text and the options or answer below it are a question of their own."""
        lines = self.lines
        if not run:
            return start >= 0 or end == len(lines) or any(line.prompts for line in stem)
        below = lines[run[-1] + 1 : min(end, run[-1] + 4)]
        if any(line.label is Label.ANSWER for line in below[:2]):
            return True
        if lines[run[0]].letter and (start < 0 or (stem[0].gap and not answered)):
            return True
        # A list above the first number, or above lettered options, is a quiz's preface.
        if start >= 0 or end < len(lines) or any(line.letter for line in below):
            return start >= 0 and any(line.asks for line in stem)
        is_marked = any(lines[at].sign or lines[at].whole.style() for at in run)
        return is_marked or any(line.asks if answered else line.prompts for line in stem)

    def _stem_start(self, first: int, end: int) -> int:
        """Where the question begins, in the text above some options or an answer."""
        lines, first, has_note = self.lines, max(first, end - _LONGEST_STEM), False
        for at in range(first, end - 1):
            if lines[at].is_heading or lines[at].label in _ASIDES:
                first, has_note = at + 1, not lines[at].is_heading
        free = [at for at in range(first, end) if _may_ask(lines[at])]
        if not free:
            return end
        asking = [at for at in free if lines[at].asks] or [at for at in free if lines[at].prompts]
        above_list = [at for at in free[:-2] if lines[at].gap > lines[at + 1].gap]
        top = at = (asking or above_list or free)[-1]
        # Where nothing follows the file's last answer, what follows the others leads to a question.
        leads = lines[-1].label is Label.ANSWER and not has_note
        is_below_gap = lines[first].gap > lines[first - 1].gap
        leads = leads and (is_below_gap if first else self._has_passage(end))
        while top > first and (leads or not lines[top].gap) and not lines[top].paragraph.heading:
            above, text = lines[top - 1], lines[top - 1].text.plain
            is_apart = lines[top].gap or (top == end - 1 and len(text) < 40 and text[-1:] != ":")
            if len(text) < 3 or (is_apart and above.label is Label.NONE and above.could_be_heading):
                break
            top -= 1
        return at if has_note and top == first and not lines[top].gap else top

    def _has_passage(self, first_end: int) -> bool:
        """Whether the text above the first question is a part of it, and not a preface.

        Under a title, it is so only if the second question has several paragraphs too.
        """
        if not self.lines[0].could_be_heading and self.lines[0].label is not Label.DETAIL:
            return True
        below = dropwhile(lambda line: line.label is not Label.ANSWER, self.lines[first_end:99])
        stem = list(takewhile(lambda line: line.label is Label.NONE, islice(below, 1, None)))
        return not stem or any(line.gap for line in stem[1:])

    def _end_of_block(self, start: int, end: int) -> int:
        """Where the headings and instructions begin that belong to the next questions."""
        lines, first, last = self.lines, self.lines[start], self.lines[end - 1]
        if end == start + 2 and first.paragraph.heading and first.asks and last.label is Label.NONE:
            return end  # one slide's title may answer another's
        owned = start + (not first.text)  # the last line that is surely the block's
        for at in range(start + 1, end):
            line, is_complete = lines[at], owned > start + 1
            if at in self._runs:
                owned = self._runs[at][-1]
            elif line.label in _OWNED:
                owned = max(owned, at + (not line.text))
            elif at > owned and line.is_heading and not self._is_inside(at, end, is_complete):
                return at
        if end - 1 <= owned or end == len(lines) or last.label not in (Label.NONE, Label.NUMBER):
            return end
        restarts = start in self._counted and 0 <= lines[end].value <= first.value > 1
        is_answered = owned > start + 1 or lines[owned].label is Label.ANSWER
        for at in range(max(owned + 1, end - 3), end):
            line = lines[at]
            above = lines[at - 1].gap if at > start + 1 else 0 if restarts else lines[end].gap
            is_last = at == end - 1 and (restarts or is_answered) and line.gap >= lines[end].gap
            names_option = is_answered and MAY_NAME_OPTION.search(line.whole.plain)
            may_answer = names_option and not (restarts and line.gap)
            if (line.gap > above or is_last) and line.could_be_heading and not may_answer:
                return at
        return end

    def _is_inside(self, at: int, end: int, is_complete: bool) -> bool:
        """Whether a heading is the block's own topic, or stands above its options or answer."""
        lines, line = self.lines, self.lines[at]
        if line.label is Label.HEADING and means(line.style, Word.CATEGORY) and not line.gap:
            return end == len(lines) or lines[end].gap > 0 or at < end - 1
        below = range(at, min(end, at + 9))
        goes_on = any(one in self._runs or lines[one].label is Label.ANSWER for one in below)
        return goes_on and not is_complete and line.label is not Label.KEY

    def _name_subjects(self) -> None:
        """One question that is asked under heading after heading is about each of them."""
        asked = {tuple(line.text.plain for line in block.stem) for block in self.blocks[:9]}
        headings = [block.heading for block in self.blocks if block.heading and len(asked) == 1]
        if len(set(headings)) == len(self.blocks) > 2:
            for block, heading in zip(self.blocks, headings, strict=True):
                block.stem[:0], block.lines[:0], block.heading = [heading], [heading], None
            self.headings = []


def _may_ask(line: Line) -> bool:
    is_other = line.paragraph.code or line.label in _ASIDES
    return not is_other and (line.label is not Label.LETTER or line.prompts)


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
        if question and not (block.answers or block.in_key):
            firsts[question] = len(kept)
        kept.append(block)
    return kept


def _is_repeated(earlier: Block, later: Block) -> bool:
    def is_within(ours: list[Line], theirs: list[Line]) -> bool:
        pairs = zip(ours, theirs, strict=False)
        return len(ours) <= len(theirs) and all(a.text.plain in b.text.plain for a, b in pairs)

    has_options = not later.options or is_within(earlier.options, later.options)
    is_numbered_alike = earlier.number == later.number or None in (earlier.number, later.number)
    is_alike = is_numbered_alike and has_options and is_within(earlier.stem, later.stem)
    pairs = zip(earlier.stem[1:] + earlier.options, later.stem[1:] + later.options, strict=False)
    if any(a.sign not in b.sign or a.text.style() & ~b.text.style() for a, b in pairs):
        return False  # the earlier has a marked answer of its own
    return is_alike and len(earlier.details) < 50
