"""The tokenizer: a document's lines with their labels, as far as the whole file bears them out.

Numbers and letters stay candidates here. They are labels only in a reading that finds them in a
series, and are text in any other.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise
from math import inf

from game.decks.importing.bounds import stage, watched
from game.decks.importing.documents.model import Paragraph
from game.decks.importing.reading.habits import find_habits
from game.decks.importing.reading.inner import may_split, split
from game.decks.importing.reading.labels import NUMBER, names_key, read_label
from game.decks.importing.reading.lines import Label, Line, to_lines
from game.decks.importing.words import Word, means
from game.decks.progress import Progress

_IN_MARGIN = re.compile(r"[_(（\[\s]*+([A-Ea-eTFV√×✓✗]|(?i:true|false))[_)）\]\s]++(?=\d)")
_SHORTEST_PAGE = 15  # lines


def tokenize(paragraphs: Sequence[Paragraph], progress: Progress, literal: bool) -> list[Line]:
    """With `literal`, as in Aiken, a line has one label at most, and a number is none."""
    lines = _with_margins(to_lines(paragraphs, stage(progress, 0, 0.3)))
    for line in watched(lines, stage(progress, 0.3, 0.7)):
        if not line.paragraph.code and line.label is Label.NONE:
            read_label(line)
            if literal and line.label not in (Label.LETTER, Label.ANSWER, Label.NOTE):
                line.unlabel()
    if not literal:
        lines = _with_flags_read(lines)
        lines = [
            part
            for index, line in enumerate(watched(lines, stage(progress, 0.7, 1)))
            for part in (split(line, lines, index) if may_split(line) else (line,))
        ]
        find_habits(lines)
    _find_answers_under_a(lines)
    _find_option_titles(lines)
    _find_running_titles(lines)
    _find_page_headers(lines)
    _find_keys(lines)
    return lines


def _with_margins(lines: list[Line]) -> list[Line]:
    """In "__B__ 1. Which…" and "T 2. Ice is cold.", the answers stand before the numbers."""
    found = {
        line: (margin, int(number[1]))
        for line in lines
        if (margin := _IN_MARGIN.match(text := line.whole.plain))
        if (number := NUMBER.match(text, margin.end())) and number.end() < len(text)
    }
    steps = sum(other[1] == one[1] + 1 for one, other in pairwise(found.values()))
    if not steps or steps * 2 < len(found):
        return lines
    answers = {}
    for line, (margin, _number) in found.items():
        answers[line] = line.part(line.whole.cut(*margin.span(1)))
        answers[line].label = Label.ANSWER
        line.whole = line.text = line.whole.cut(margin.end())
    return [one for line in lines for one in (line, answers.get(line)) if one]


def _with_flags_read(lines: list[Line]) -> list[Line]:
    """A tick on a line of its own marks the line above, and so does a 1 where the others have 0."""
    texts = [line.whole.plain for line in lines]
    if not any(len(text) < 3 for text in texts):
        return lines
    zeros = sum(
        text == "0" and "1" in texts[max(0, at - 2) : at + 3 : 2] for at, text in enumerate(texts)
    )
    flags = ("0", "1") if zeros > min(9, len(lines) / 8) and zeros >= texts.count("1") else ()
    kept = lines[:1]
    for line, text in zip(lines[1:], texts[1:], strict=True):
        is_tick = text[0] in "✓✔✅" and not text[1:].strip("\ufe0f") and not kept[-1].prompts
        is_close = kept[-1].whole.end + 2 >= line.whole.at
        if is_tick or (text in flags and is_close and not kept[-1].asks):
            kept[-1].sign = "✓" * (text != "0")
        else:
            kept.append(line)
    return kept


def _find_answers_under_a(lines: list[Line]) -> None:
    """An "A:" that no "B:" follows is an answer, and so is an "A." under a "Q."."""
    has_q = any(line.label is Label.QUESTION or line.style in ("q", "ｑ") for line in lines)
    for index, line in enumerate(lines[1:], 1):
        if line.value and not line.sign:
            continue
        above, stop = lines[index - 1], line.whole.plain[1:2]
        has_colon, is_like_above = stop == ":", above.whole.plain[1:2] == stop
        if line.sign in ("->", "=>", "→") and not above.letter and line.value:
            line.unlabel()  # "-> J. Smith"
            line.label, line.text = Label.ANSWER, line.whole.cut(len(line.sign))
        elif line.letter in ("A", "А", "Ａ", "a") and (has_q or has_colon):
            near = (one for one in lines[index + 1 : index + 12] if one.label is not Label.NONE)
            following = next(near, line)
            nexts = (1,) if has_colon else (1, 2)  # in columns, C may follow A
            goes_on = following.letter and following.value in nexts
            is_initial = above.letter in ("F", "В") and is_like_above  # "Frage" or "Вопрос"
            ends_options = has_colon and not is_like_above
            if not goes_on and (is_initial or ends_options or not above.letter):
                line.label, line.value, line.letter = Label.ANSWER, -1, ""
                if is_initial:
                    above.label, above.value, above.letter = Label.QUESTION, -1, ""


def _find_option_titles(lines: list[Line]) -> None:
    """A bare "Answers:" only heads the options, where the right one is named below them."""
    for at, line in enumerate(lines):
        if not line.text.plain and line.label is Label.ANSWER:
            below = lines[at + 1 : at + 9]
            others = (one for one in below if not (one.letter or (one.bullet and not one.style)))
            if (after := next(others, line)) in below[2:] and after.label is Label.ANSWER:
                line.label = Label.DETAIL


def _find_running_titles(lines: list[Line]) -> None:
    """A heading that is repeated on each slide, or in each question, is no category."""
    headings = [line for line in lines if line.paragraph.heading]
    uses = Counter(line.whole.plain for line in headings)
    first_answer = next((line.whole.at for line in lines if line.label is Label.ANSWER), inf)
    title = ""
    for line in headings:
        text = line.whole.plain
        if line.label is Label.NUMBER and means(line.text.plain, Word.ANSWER):
            line.label, line.text = Label.ANSWER, line.text.cut(len(text))  # "Q1 - Answer"
        elif line.is_heading:
            recurs = line.label is Label.NONE and uses[text] > 2 and line.whole.at > first_answer
            line.label, title = Label.DETAIL if recurs or text == title else line.label, text


def _find_page_headers(lines: list[Line]) -> None:
    """In text copied from pages, one line comes back at an even pace, even between two options."""
    places = defaultdict(list)
    for at, line in enumerate(lines[:-1]):
        if line.label is Label.NONE and not (line.prompts or line.paragraph.code):
            places[line.whole.plain].append(at)
    for text, found in places.items():
        if len(found) < 3 or len(text) < 12:
            continue
        steps = sorted(later - at for at, later in pairwise(found))
        is_even = steps[len(steps) // 4] >= max(_SHORTEST_PAGE, 0.75 * steps[len(steps) // 2])
        cuts = sum(bool(lines[at + 1].letter and lines[at + 1].value) for at in found)
        if is_even and cuts and not all(lines[at - 1].letter for at in found):
            for at in found:
                lines[at].label = Label.DETAIL


def _find_keys(lines: list[Line]) -> None:
    """Tells the heading of a key from the label of one answer, by how many questions wait."""
    uses = Counter(line.style for line in lines if not line.text.plain)
    asked = numbered = last = 0  # since the last answer, and the last number
    has_answers = False
    for at, line in enumerate(lines):
        if line.letter:
            continue
        below = lines[at + 1] if at + 1 < len(lines) else line
        is_empty = line.label is Label.ANSWER and not line.text.plain and line.value < 0
        if is_empty or (line.label in (Label.NONE, Label.HEADING) and _may_head_key(line, below)):
            is_many = asked > 1 or (numbered > 1 and not (asked and has_answers))
            is_one = is_empty and not means(line.style, Word.KEY) and (asked or numbered)
            is_listed = below.label is Label.NUMBER or below.is_heading or below.could_be_heading
            is_listed = is_listed or not is_empty or (asked > 3 and len(below.whole.plain) == 1)
            is_rare = uses[line.style] < 2 + (is_empty and numbered < 2)
            is_counted = below.value > 0 and is_listed and (is_many or not is_one)
            numbers = [one.value for one in lines[at : at + 4] if one.label is Label.NUMBER]
            goes_on = numbered and numbers[:1] == [last + 1]  # as after "Part C: Short answers"
            is_awaited = is_many and is_rare and (is_listed or numbered < 2)
            is_usual = is_empty and uses[line.style] > 2 and _is_lone_number(lines[at + 1 : at + 3])
            if not (goes_on or is_usual) and (is_counted or is_awaited):
                line.label, line.text, asked, numbered = Label.KEY, line.whole, 0, 0
                continue
        if not line.text.plain and line.value < 0 and line.whole.plain[-1].isalpha():
            stands_out = line.paragraph.heading or line.whole.style() or line.whole.plain.isupper()
            if line.bullet or not (stands_out or uses[line.style] > 1):
                line.unlabel()  # "Solution" or "Example", as an option
        if line.label is Label.ANSWER:
            asked, numbered, has_answers = 0, 0, True
        elif line.label is Label.NUMBER:
            asked, numbered, last = asked + line.asks, numbered + 1, line.value
        else:
            asked += line.asks


def _is_lone_number(lines: list[Line]) -> bool:
    """Whether the first line names one option by its number, and begins no list of answers."""
    if not lines[1:] or any(line.label is not Label.NUMBER for line in lines):
        return False
    first, second = lines
    return second.asks or (second.value, second.style) != (first.value + 1, first.style)


def _may_head_key(line: Line, below: Line) -> bool:
    text = line.whole.plain
    is_apart = line.gap or line.is_heading or below.value == 1
    is_sentence = text.endswith(".") and not text.endswith("..")
    is_title = len(text) < 60 and not (line.asks or line.bullet or is_sentence)
    return bool(is_apart) and is_title and not line.paragraph.code and names_key(text)
