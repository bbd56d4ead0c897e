"""A block is the lines of one question, sorted by their labels. A layout makes a draft of it."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from game.decks.importing.documents.model import Text
from game.decks.importing.reading.labels import labelled_part
from game.decks.importing.reading.lines import Label, Line
from game.decks.importing.reading.series import Run
from game.decks.importing.words import Word, is_truth, means, mentions, truth
from game.decks.limits import MAX_CHOICES

_MOST_OPTIONS = 4 * MAX_CHOICES  # that have no labels
_POINTS = r"[(\[（](?:[^\W\d]{1,8}[,，])?\s*+\d++(?:[.,]\d+)?\s*([^\W\d_]+)\.?\s*[)\]）]"
_POINTS_AT_ENDS = re.compile(rf"^{_POINTS}|{_POINTS}$")
_KIND = re.compile(r"[(\[（【]\w{1,4}[题題][)\]）】](?=.)")  # "[single choice]" in Chinese
_AFTER_THE_END = re.compile(r"(?<=[?.!])\s*+(?:_{3,}+|\*)$")  # a line to write on, or "required"
MAY_NAME_OPTION = re.compile(r"(?<!\w)[A-Ea-e]\W*$|:\s*\S|\s[a-e]\s")
_TWO_WORDS = re.compile(r"(?<!\S)\(?(\w+)\s?/\s?(\w+)\)?$")
_FRAMED = re.compile(r"\(([^()]+)\)|[-–—:=>]{1,3} (.+)")  # a list in brackets, or after a sign
_LISTED = {sign: re.compile(rf"(?:(?!{re.escape(sign)}).)+") for sign in (*"|;/\t,", "   ")}


@dataclass(slots=True, eq=False)
class Block:
    """The lines of one question."""

    lines: list[Line]
    heading: Line | None = None
    number: int | None = None
    is_labelled: bool = False  # by a number or a word
    in_key: bool = False  # under the heading of a key
    stem: list[Line] = field(default_factory=list)  # all the text above the options or the answer
    options: list[Line] = field(default_factory=list)
    answers: list[Line] = field(default_factory=list)
    wrong: list[Line] = field(default_factory=list)
    notes: list[Line] = field(default_factory=list)
    rest: list[Line] = field(default_factory=list)  # the text below them
    details: list[Line] = field(default_factory=list)

    def parted(self) -> tuple[list[Line], list[Line]]:
        """The stem as the question, and the bare lines under it: options or an answer."""
        stem, end = self.stem, 0
        if self.is_labelled or len(stem) != 2:
            ends = [at for at, line in enumerate(stem[:6]) if line.asks]
            end = (ends or [at for at, line in enumerate(stem[:4]) if line.prompts] or [0])[0]
        if stem[3:] and not (end or stem[0].prompts or stem[-1].ends_sentence):
            end += stem[1].goes_on(stem[0]) and stem[1].ends_sentence  # the question is wrapped
        while stem[end + 1 :] and stem[end + 1].paragraph.code:
            end += 1
        return stem[: end + 1], stem[end + 1 :]

    def sort(self, runs: list[Run], furniture: set[str]) -> None:
        """Puts each line in its place. `runs` count from the block's first line."""
        lines = self.lines
        labels = [line.label for line in lines]
        answered = labels.index(Label.ANSWER) if Label.ANSWER in labels else len(lines)
        run = self._own_run(runs, answered)
        is_closed = bool(run) or answered < len(lines)
        into, at = self.stem, 1
        if self.is_labelled:
            into.append(_without_second_label(lines[0]))
        elif labels[0] is Label.ANSWER and lines[0].value > 0:  # an entry of a key
            self.answers.append(lines[0])
        else:
            into.append(_whole(lines[0]))
        while at < len(lines):
            line, label, in_stem = lines[at], labels[at], into is self.stem
            if run and at == run[0]:
                at, into = self._take_options(run) - 1, self.rest
            elif label is Label.ANSWER:
                self.answers.append(line)
                into = self.rest
            elif label is Label.NOTE and not (in_stem and is_closed):
                (into := self.notes).append(line)
            elif label is Label.WRONG and answered < len(lines):
                self.wrong.append(line)
                into = into if line.text else self.wrong
            elif label is Label.DETAIL:
                self.details.append(line)
                into = into if line.text or in_stem else self.details
            elif label is Label.HEADING:
                self.heading = line
            elif label is Label.QUESTION and in_stem and into and not into[0].text:
                self.details += into  # "Question 1" and its score, above "Question text"
                into[:] = [line]
            elif furniture and _form(line) in furniture and self._can_spare(at, run):
                self.details.append(line)
            else:
                (self.rest if in_stem and line.paragraph.aside else into).append(_whole(line))
            at += 1
        stem = [line for line in self.stem if line.text.plain]
        self.stem = [_tidied(line, is_question=line is stem[0] or line.asks) for line in stem]

    def _own_run(self, runs: list[Run], answered: int) -> Run:
        """The last series above the answer. Those before it are lists in the question."""
        lines = self.lines
        above = [run for run in runs if run[0] < answered]
        if len(above) == 1:
            return above[0]
        if answered == 1 < len(lines) and lines[1].text:  # it stands above the options
            is_inline = not lines[1].style  # it was cut off the question's own line
            return next((run for run in runs if lines[run[0]].letter or is_inline), [])
        labelled = [run for run in above if lines[run[0]].label is not Label.NONE]
        lettered = [run for run in above if lines[run[0]].letter and answered == len(lines)]
        return (lettered or labelled or above or [[]])[-1]

    def _can_spare(self, at: int, run: Run) -> bool:
        """Whether a line that most questions have is neither this one's answer nor all its text."""
        words = re.findall(r"\w+", self.lines[at].whole.plain)
        is_prompt = words[1:] and mentions(words, Word.ANSWER, Word.QUESTION)
        return bool((run and self.lines[at - 1].text) or is_prompt)

    def _take_options(self, run: Run) -> int:
        """An option takes the lines under it. Gives the index after the last one."""
        lines, stop = self.lines, run[-1] + 1
        is_wrapped = run[-1] - run[0] >= len(run)
        while stop < len(lines) and _goes_on(lines[stop], lines[stop - 1], is_wrapped):
            stop += 1
        for at, following in zip(run, [*run[1:], stop], strict=True):
            option = _whole(lines[at]) if lines[at].bullet and lines[at].is_faint else lines[at]
            for more in lines[at + 1 : following] if following > at + 1 else ():
                if option.text and (more.bullet or option.text.plain[-1] in "✓✔✅"):
                    self.notes.append(more)  # on why this option is right or wrong
                elif more.label is not Label.DETAIL or more.style:  # or else a page's header
                    option = replace(option, text=option.text.through(more.whole))
                    option.pictures += more.pictures
                    option.paragraph = more.paragraph if more.paragraph.code else option.paragraph
            self.options.append(option)
        places = [option.value for option in self.options]
        if lines[run[0]].letter and sorted(places) == list(range(len(places))):
            self.options.sort(key=lambda option: option.value)  # they may stand in columns
        return stop


def find_furniture(lines: Sequence[Line], questions: int) -> set[str]:
    """The forms of the short lines that stand round most questions, such as "Select one:"."""
    uses = Counter(_form(line) for line in lines if line.label is Label.NONE and not line.bullet)
    least = max(min(questions, 3), 2, 0.4 * questions)
    return {form for form, count in uses.items() if count >= least and form and not is_truth(form)}


def without_points(text: Text) -> Text:
    for found in reversed(list(_POINTS_AT_ENDS.finditer(text.plain[:2000]))):
        if means(found[1] or found[2], Word.POINTS):
            text = (text.cut(0, found.start()) if found.start() else text.cut(found.end())) or text
    return text


def _form(line: Line) -> str:
    """What a line has in common with its repeats. A score's numbers may differ."""
    text = line.whole.plain
    is_own = line.asks or line.paragraph.code or line.pictures
    if is_own or not 4 <= len(text) <= 40 or MAY_NAME_OPTION.search(text):
        return ""
    words = re.findall(r"[^\W\d]+", text)
    is_score = mentions(words, Word.POINTS)
    return re.sub(r"\d+", "0", text) if is_score else text * bool(words)


def _whole(line: Line) -> Line:
    """With its number or letter as a part of its text."""
    is_bare = line.label in (Label.NONE, Label.OPTION, Label.QUESTION)
    return line if is_bare else replace(line, text=line.whole)


def _without_second_label(line: Line) -> Line:
    """As in "1. Question 1: Which…"."""
    if ":" not in line.text.plain[:20]:
        return line
    inner = labelled_part(line, line.text)
    is_label = inner.label is Label.QUESTION or inner.value == line.value
    return replace(line, text=inner.text) if is_label and inner.text else line


def _goes_on(line: Line, above: Line, is_wrapped: bool) -> bool:
    """Whether the line is more of the last option."""
    if line.label not in (Label.NONE, Label.NUMBER):
        return False
    is_owed = not (above.text or above.is_faint) or (line.paragraph.code and is_wrapped)
    return is_owed or line.goes_on(above, is_wrapped=is_wrapped)


def _tidied(line: Line, *, is_question: bool) -> Line:
    if line.text.plain[-1] not in ")]）_*" and line.text.plain[0] not in "([（【":
        return line
    text = without_points(without_points(line.text))  # a web page may give them twice
    if kind := _KIND.match(text.plain):
        text = text.cut(kind.end())
    end = _AFTER_THE_END.search(text.plain) if is_question or text.plain[-1] != "*" else None
    return replace(line, text=text.cut(0, end.start()) if end else text)


@dataclass(slots=True, eq=False)
class Draft:
    block: Block
    question: list[Text]
    options: list[Text] = field(default_factory=list)
    right: list[int] = field(default_factory=list)
    answer: list[Text] = field(default_factory=list)  # beside options, what points at the right one
    rest: Sequence[Line] = ()  # the block's lines that it does not explain
    trust: float = 1  # 1 where labels say all this, and less for a guess
    notes: list[Text] = field(default_factory=list)
    doubt: str = ""
    told: str = ""  # a note on how it was read
    entry: Block | None = None  # the entry of a key that answered it

    @property
    def is_answered(self) -> bool:
        return bool(self.right if self.options else self.answer)


class Layout(NamedTuple):
    """One way of showing the answers.

    `read` looks at all the blocks of a file, and gives a draft for each that it can answer.
    """

    name: str  # marked with N_
    read: Callable[[Sequence[Block]], Iterator[Draft]]


def texts(lines: Sequence[Line]) -> list[Text]:
    return [line.text for line in lines]


def answer_length(lines: Sequence[Line]) -> int:
    """How many of these lines are the answer: up to an empty one, unless a list or code goes on."""
    for at, line in enumerate(lines[1:], 1):
        goes_on = line.bullet or line.paragraph.code or line.label is not Label.NONE
        if line.gap and not goes_on and not lines[at - 1].prompts:
            return at
    return len(lines)


def option_sets(block: Block) -> Iterator[tuple[list[Text], list[Line]]]:
    """The ways to see a question and options in a block: labelled, as bare lines, or in a list."""
    if block.options or not block.stem:
        yield from [(texts(block.stem), block.options)] if block.options else []
        return
    question, bare = block.parted()
    gaps = [at for at, line in enumerate(bare) if line.gap and block.answers]
    if gaps and gaps[-1] < len(bare) - 2:  # what stands apart from them is more of the question
        question, bare = question + bare[: gaps[-1]], bare[gaps[-1] :]
    is_apart = bare[2:] and not any(line.ends_sentence for line in bare[:-1])
    if is_apart and bare[-1].ends_sentence and bare[-1].text.plain.count(" ") > 1:
        bare = bare[:-1]  # an instruction
    if 1 < len(bare) <= _MOST_OPTIONS:
        yield texts(question), bare
    top, last = question[-1], block.stem[-1]
    text, above = last.text, texts(block.stem[:-1])
    is_sentence = block.is_labelled or top.prompts or top.ends_sentence
    two = _TWO_WORDS.search(text.plain, max(0, len(text.plain) - 40))
    if two and {truth(two[1]), truth(two[2])} == {True, False}:
        options = [last.part(text.cut(*two.span(group))) for group in (1, 2)]
        yield [*above, text.cut(0, two.start())], options
    elif len(bare) < 2 and (is_sentence or block.answers or top.text.plain.count(" ") > 5):
        start = 0 if bare else text.plain.find("?") + 1
        if (bare or start) and (options := listed(last, text.cut(start))):
            yield [*above, *[text.cut(0, start)] * (not bare)], options


def listed(line: Line, text: Text) -> list[Line]:
    """The items of "ant, whale" or "ant | whale"."""
    if framed := _FRAMED.fullmatch(text.plain):
        text = text.cut(*framed.span(framed.lastindex or 0))
    for sign in [one for one in _LISTED if one in text.plain and len(text.plain) < 500]:
        spans = (one.span() for one in _LISTED[sign].finditer(text.plain))
        parts = [part for span in spans if (part := text.cut(*span))]
        is_prose = sign[0] in ", " and any(part.plain.count(" ") > 5 for part in parts)
        if 1 < len(parts) <= MAX_CHOICES and not is_prose:
            return [line.part(part) for part in parts]
    return []
