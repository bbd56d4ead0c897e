"""Labels that count on: the numbers of the questions, and the labels of a question's options."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

from game.decks.importing.reading.inner import KEY_STYLE
from game.decks.importing.reading.labels import is_faint
from game.decks.importing.reading.letters import places_of
from game.decks.importing.reading.lines import Label, Line

_AHEAD = 12  # lines, in which a question's own options or answer are sought
_LONGEST_OPTION = 30  # lines


def number_styles(lines: Sequence[Line]) -> list[str]:
    """The commonest forms of number, each of which may be the questions'."""
    styles = Counter(line.style for line in lines if line.label is Label.NUMBER)
    return [style for style, _count in styles.most_common(3)] if len(styles) > 1 else []


def numbered(lines: Sequence[Line], style: str = "") -> set[int]:
    """The lines whose numbers count the questions, or the entries of a key, by their indexes.

    The numbers may start again in each round. A list inside a question or an answer is passed over.
    """
    key = next((at for at, line in enumerate(lines) if line.label is Label.KEY), len(lines))
    places = [at for at, line in enumerate(lines) if line.label is Label.NUMBER]
    places = [at for at in places if not style or at > key or lines[at].style in (style, KEY_STYLE)]
    starts: set[int] = set()
    outer = inner = -1  # the indexes of the last question, and of the last item of a list in it
    has_lists = False
    for order, at in enumerate(places):
        line, last = lines[at], lines[outer]
        after = [lines[other] for other in places[order + 1 : order + 3]]
        follows = outer >= 0 and line.value == last.value + 1
        in_list = inner >= 0 and line.value in (lines[inner].value + 1, 1)
        in_list = in_list and _alike(line, lines[inner])
        is_twice = bool(after) and after[0].value == line.value and _alike(after[0], line)
        counts_on = any(one.value == line.value + 1 and one.style == line.style for one in after)
        if line.style == KEY_STYLE:
            is_start = True
        elif follows and in_list:  # it could be the next of either series
            opens = _opens(lines, at) and not lines[inner].asks and line.asks >= last.asks
            ends_list = opens or at > inner + 1 or line.gap > lines[inner].gap
            ends_list |= bool(after) and after[0].value == 1
            is_start = _alike(line, last) and ends_list and (line.asks or not is_twice)
        elif follows:
            is_stray = is_faint(line) and line.style != last.style and not line.text
            is_start = not is_stray and (not is_twice or line.value == 1 or _opens(lines, at))
        elif outer < 0 and at and (in_list or _is_statement(lines, at)) and not line.asks:
            is_start = False
        elif is_faint(line):
            later = (
                lines[other] for other in places[order + 1 : order + _AHEAD] if line.style != "~"
            )
            counts_on |= any((one.value, one.style) == (2, line.style) for one in later)
            counts_on |= outer < 0 and _opens(lines, at) and any(1 < one.value < 4 for one in after)
            is_first = line.value == 1 and (outer < 0 or last.style == line.style)
            is_start = counts_on and (is_first or (line.asks and line.style != "~-"))
        elif outer < 0:
            is_start = line.value <= 1 or counts_on or _opens(lines, at)
        elif line.value <= 1 and not (in_list and at == inner + 1 and not line.asks):
            is_start = _restarts(lines, places, order, outer, has_lists)
        else:  # a number that was skipped or mistyped
            is_near = 0 <= line.value - last.value < 4 and bool(line.text)
            is_like = _alike(line, last) and (counts_on or is_near)
            in_list |= last.paragraph.heading and not line.paragraph.heading
            is_start = not in_list and (is_like or _opens(lines, at) or lines[at - 1].is_heading)
        if is_start:
            starts.add(at)
            outer, inner = at, -1
        elif line.value <= 1 or in_list:
            inner, has_lists = at, has_lists or in_list
    return starts


def _is_statement(lines: Sequence[Line], at: int) -> bool:
    """Whether a list begins here that has one set of options after it, in an unnumbered file."""
    labels = [line for line in lines[at + 1 : at + _AHEAD] if line.label is not Label.NONE]
    items = list(takewhile(lambda line: line.label is Label.NUMBER, labels))
    is_led = lines[at - 1].prompts or lines[at - 1].ends_sentence
    is_list = items and lines[at + 1] is items[0] and not any(line.asks for line in items)
    return (
        bool(is_led and is_list and labels[len(items) :])
        and labels[len(items)].label is Label.LETTER
    )


def _alike(one: Line, other: Line) -> bool:
    return (
        one.style == other.style
        and one.paragraph.heading == other.paragraph.heading
        and abs(one.paragraph.depth - other.paragraph.depth) < 3
    )


def _opens(lines: Sequence[Line], at: int) -> bool:
    """Whether it asks, or has options or an answer of its own."""
    for line in () if lines[at].asks else lines[at + 1 : at + _AHEAD]:
        if line.label is not Label.NONE:
            return line.label in (Label.ANSWER, Label.OPTION) or (
                bool(line.letter) and not line.value
            )
        if line.asks and not lines[at].text:
            return True
    return lines[at].asks


def _restarts(
    lines: Sequence[Line], places: list[int], order: int, outer: int, lists: bool
) -> bool:
    """Whether a 1 begins a new round or a key, and not a list."""
    at, end = places[order], order + 1
    line, above = lines[at], lines[at - 1]
    while (
        end < min(len(places), order + 50)
        and lines[places[end]].value == line.value + end - order
        and lines[places[end]].style == line.style
    ):
        end += 1
    run = places[order:end]
    if above.is_heading:
        return True
    later = (lines[one] for one in places[end : end + _AHEAD])
    if not _alike(line, lines[outer]) and any(
        _alike(one, lines[outer]) and one.value == lines[outer].value + 1 for one in later
    ):
        return False  # the questions go on after it, and look different
    if above.label is Label.ANSWER and not above.text and not line.asks:
        return False
    if sum(_opens(lines, one) for one in run) * 2 > len(run):
        return line.asks or _alike(line, lines[outer]) or bool(run[1:]) or at > outer + 1
    has_title = at > outer + 1 and above.label is Label.NONE and above.could_be_heading
    is_as_long = len(run) >= min(lines[outer].value, 50) > 1
    if has_title and (above.gap or is_as_long):
        return True
    if not run[1:] and _alike(line, lines[outer]):
        return lines[outer].value == 1  # Markdown lets every item be 1
    is_lettered = all(
        len(lines[one].text.plain) == 1 and lines[one].text.plain.isalpha() for one in run
    )
    resumes = end < len(places) and lines[places[end]].value == lines[outer].value + 1
    return is_lettered or (is_as_long and not lists and not resumes and not _opens(lines, run[-1]))


def option_run(lines: Sequence[Line], first: int, end: int) -> list[int]:
    """The indexes of the options that begin at `first`, or none if no series begins there."""
    head = lines[first]
    label = Label.NONE if not head.letter and _is_item(head) else head.label
    is_number = head.value in (0, 1) and (
        head.letter or (head.text and head.style not in ("~", "~ "))
    )
    if not (is_number or (label is Label.OPTION and head.text) or _is_item(head)):
        return []
    run = [first]
    for at in range(first + 1, end):
        line = lines[at]
        if _is_next(lines, run, at, label):
            run.append(at)
        elif label is Label.NONE or label is Label.OPTION:
            if not (line.paragraph.code or _is_wrapped(line, lines[at - 1])):
                break
        elif (
            at - run[-1] > _LONGEST_OPTION or line.label in (label, Label.ANSWER) or line.is_heading
        ):
            break
    has_first = label is not Label.LETTER or any(not lines[at].value for at in run)
    return run if has_first and (run[1:] or head.sign == "+") else []


def _is_next(lines: Sequence[Line], run: list[int], at: int, label: Label) -> bool:
    head, last, line = lines[run[0]], lines[run[-1]], lines[at]
    if label is Label.NONE:
        is_level = abs(line.paragraph.depth - head.paragraph.depth) < 2
        return _is_item(line) and is_level and line.gap <= (last.gap if run[1:] else 1)
    if line.label is not label:
        return False
    if label is not Label.LETTER:
        step = line.value - last.value
        return line.style == head.style and (step == 1 or (not step and line.value < 2))
    if len(run) in places_of(line.letter) or all(lines[one].value != line.value for one in run):
        return line.value == len(run) or (line.style == head.style and line.value < len(run) + 3)
    # A letter typed twice is a slip, where the series goes on or an answer follows.
    below = lines[at + 1 : at + 2] if line.value and at == run[-1] + 1 else ()
    return any(one.label is Label.ANSWER or (one.letter and one.value > 1) for one in below)


def _is_wrapped(line: Line, above: Line) -> bool:
    first = line.whole.plain[0]
    is_broken = first == "(" or (first.islower() and len(above.whole.plain) > 40)
    return is_broken and not (line.gap or line.bullet or line.prompts)


def _is_item(line: Line) -> bool:
    """A bullet. Among bullets, a plus or a star needs no space after it to be one."""
    is_signed = line.whole.plain[0] in "+*" and not line.paragraph.code
    is_free = line.label is Label.NONE or (line.label is Label.NUMBER and is_faint(line))
    return is_free and (line.bullet or is_signed) and not line.whole.plain.endswith("?")
