"""Labels that count on: the numbers of the questions, and the labels of a question's options."""

from collections.abc import Sequence
from operator import eq

from game.decks.importing.bounds import most
from game.decks.importing.reading.labels import KEY_STYLE, places_of
from game.decks.importing.reading.lines import Label, Line

Run = list[int]  # the indexes of the lines of one series

_AHEAD = 12  # lines, in which a question's own options or answer are sought
_MOST_OPEN = 8  # series that may yet go on
_LONGEST_OPTION = 30  # lines


def numbered(lines: Sequence[Line], style: str = "") -> set[int]:
    """The lines whose numbers count the questions, or the entries of a key, by their indexes.

    The numbers may start again in each round. A list inside a question or an answer is passed over.
    """
    key = next((at for at, line in enumerate(lines) if line.label is Label.KEY), len(lines))
    places = [at for at, line in enumerate(lines) if line.label is Label.NUMBER]
    places = [at for at in places if not style or at > key or lines[at].style in (style, KEY_STYLE)]
    runs = _number_runs(lines, places)
    starts: set[int] = set()
    last, end, has_lists = None, -1, False
    for at in places:
        if run := runs.get(at):
            if _counts_questions(lines, run, last, at < end, has_lists):
                starts.update(run)
                end = max(end, run[-1])
            else:
                has_lists |= len(run) > 1
        last = lines[at] if at in starts else last
    return starts


def _number_runs(lines: Sequence[Line], places: list[int]) -> dict[int, Run]:
    """Each number joins the series that it fits best, which ends the lists that began since."""
    runs: dict[int, Run] = {}
    unended: list[Run] = []
    for order, at in enumerate(places):
        is_twice = order + 1 < len(places) and lines[places[order + 1]].value == lines[at].value
        fitting = [run for run in unended if _may_join(lines, run, at, is_twice)]
        if not fitting:
            runs[at] = [at]
            unended = [runs[at], *unended[:_MOST_OPEN]]
            continue
        best = max(fitting, key=lambda run: _fit(lines, run, at)) if fitting[1:] else fitting[0]
        best.append(at)
        unended = unended[unended.index(best) :]
    return runs


def _may_join(lines: Sequence[Line], run: Run, at: int, is_twice: bool) -> bool:
    """A typist may skip a number, or change its form, but not both at once."""
    line, last = lines[at], lines[run[-1]]
    step = line.value - last.value
    if _alike(line, last):
        ends_list = len(run) > 1 and line.gap > last.gap
        return step == 1 or (1 < step < 4 and bool(line.text) and not ends_list)
    if len(run) == 1 and _is_nested(last, lines[run[0] - 1]):
        return False
    return step == 1 and not is_twice and bool(line.text or not line.is_faint)


def _fit(lines: Sequence[Line], run: Run, at: int) -> int:
    def look(at: int) -> tuple[bool, ...]:
        return lines[at].asks, lines[at].gap > 0, any(lines[at].whole.marks)

    def heads_list(at: int) -> bool:
        return any(one.value == 1 and not one.letter for one in lines[at + 1 : at + 2])

    line, last = lines[at], lines[run[-1]]
    fit = 4 * _alike(line, last) + 3 * (line.value == last.value + 1)
    fit += 2 * (heads_list(at) == heads_list(run[-1])) + sum(map(eq, look(at), look(run[-1])))
    return fit + (len(run) < 2 or (run[-1] - run[-2] == 1) == (at - run[-1] == 1))


def _counts_questions(
    lines: Sequence[Line], run: Run, last: Line | None, is_inside: bool, has_lists: bool
) -> bool:
    """Whether a series is a round or a key, and not a list that belongs to the `last` question."""
    line, above = lines[run[0]], lines[run[0] - 1]
    opens = most(opens_question(lines, at) for at in run[:50])
    if line.style == KEY_STYLE or (above.label is Label.KEY and line.value and run[1:]):
        return True
    if above.label is Label.DETAIL and not (above.text or opens or line.prompts or run[9:]):
        return False  # a list of instructions or of sources
    if len(run) == 1 and _is_nested(line, above):
        return False
    is_faint = all(lines[at].is_faint for at in run)
    below = [one for at in run for one in lines[at + 1 : at + 2]] if is_faint else []
    are_titles = all(one.label is Label.NUMBER and not one.is_faint for one in below)  # "2 Marks"
    if is_faint and last and last.style == line.style != "~" and opens and line.value > 1:
        return True  # after a slip in the count
    if is_faint and (is_inside or (are_titles and not opens) or len(run) < 2):
        return False
    if last is None or is_faint:
        is_first = line.value == 1 or (not line.value and not is_faint)
        is_first = is_first and (last is None or last.style == line.style)
        is_likely = (opens and (line.asks or not last)) if is_faint else opens or len(run) > 1
        return (is_first or is_likely) and not _are_statements(lines, run)
    is_alike = _alike(line, last)
    if above.is_heading or (is_alike and line.value > 1 and 0 <= line.value - last.value < 4):
        return opens or not is_inside or above.is_heading
    if is_inside or (above.label is Label.ANSWER and not above.text):
        return opens and (is_alike or line.value > 1 or (len(run) > 2 and not last.prompts))
    if opens or line.value > 1:
        return sum((opens, is_alike, line.asks or len(run) > 1)) > 1  # two signs of the three
    if len(run) == 1 and is_alike:
        return last.value == 1  # Markdown lets every item be 1
    is_as_long = len(run) >= last.value > 1
    if above.label is Label.NONE and above.could_be_heading and (above.gap or is_as_long):
        return True
    is_lettered = all(len(text := lines[at].text.plain) == 1 and text.isalpha() for at in run)
    return is_lettered or (is_as_long and not has_lists)


def _are_statements(lines: Sequence[Line], run: Run) -> bool:
    """Whether this is a close list, with one set of options after it."""
    is_close = 0 < run[-1] - run[0] < len(run) and not any(lines[at].asks for at in run)
    return is_close and run[0] > 0 and any(one.letter for one in lines[run[-1] + 1 : run[-1] + 3])


def _alike(one: Line, other: Line) -> bool:
    return (
        one.style == other.style
        and one.paragraph.heading == other.paragraph.heading
        and abs(one.paragraph.depth - other.paragraph.depth) < 3
    )


def _is_nested(line: Line, above: Line) -> bool:
    """Whether it begins a list that is indented under the number above, and asks nothing."""
    is_deeper = line.paragraph.depth > above.paragraph.depth + 2
    return is_deeper and line.value == 1 and above.label is Label.NUMBER and not line.prompts


def opens_question(lines: Sequence[Line], at: int) -> bool:
    """Whether it asks, or has options or an answer of its own."""
    for line in () if lines[at].asks else lines[at + 1 : at + _AHEAD]:
        if line.label is not Label.NONE:
            is_first_letter = line.label is Label.LETTER and not line.value
            is_own = is_first_letter or _is_nested(line, lines[at])
            return is_own or line.label in (Label.ANSWER, Label.OPTION)
        if line.asks and not lines[at].text:
            return True
    return lines[at].asks


def option_run(lines: Sequence[Line], first: int, end: int) -> Run:
    """The options that begin at `first`, or none if no series begins there."""
    head = lines[first]
    is_item = not head.letter and _is_item(head)
    label = Label.NONE if is_item else head.label
    is_first = head.value in (0, 1) and (head.letter or (head.text and head.style != "~ "))
    if not (is_first or is_item or label is Label.OPTION):
        return []
    run = [first]
    for at in range(first + 1, end):
        line = lines[at]
        if _is_next(lines, run, at, label):
            run.append(at)
        elif at - run[-1] > _LONGEST_OPTION or not _may_stand_between(line, lines[at - 1], label):
            break
    if label is Label.LETTER and head.value and all(lines[at].value for at in run):
        return []
    if label is Label.NONE and all(lines[at].sign == "+" or not lines[at].bullet for at in run):
        return []  # these are the marked ones among bare options
    return run if run[1:] else []


def _may_stand_between(line: Line, above: Line, label: Label) -> bool:
    """Letters and numbers hold a series together over any text, and bullets or boxes do not."""
    if line.paragraph.code:
        return True
    if label is Label.NONE:
        return line.goes_on(above)
    if line.is_heading or line.label in (label, Label.ANSWER):
        return False
    return label is not Label.OPTION or line.bullet or not above.text or line.goes_on(above)


def _is_next(lines: Sequence[Line], run: Run, at: int, label: Label) -> bool:
    head, last, line = lines[run[0]], lines[run[-1]], lines[at]
    if line.letter and head.letter and line.value == len(run) and line.label is label:
        return True
    if label is Label.NONE:
        is_level = abs(line.paragraph.depth - head.paragraph.depth) < 2
        return _is_item(line) and is_level and line.gap <= (last.gap if run[1:] else 1)
    if line.label is not label:
        return False
    if label is not Label.LETTER:
        due, after = head.value + len(run), lines[min(at + 1, len(lines) - 1)]
        if at == run[-1] + 1 and (after.value, after.style) == (due + 1, head.style):
            return True  # its own number may be mistyped, since the next one is right
        step = line.value - last.value
        is_due = step == 1 or line.value == due or (not step and line.value < 2)
        return line.style == head.style and is_due
    if len(run) in places_of(line.letter) or all(lines[one].value != line.value for one in run):
        return line.style == head.style and line.value < len(run) + 3
    # A letter typed twice is a slip, where the series goes on or an answer follows.
    below = lines[at + 1 : at + 2] if line.value and at == run[-1] + 1 else ()
    return any(one.label is Label.ANSWER or (one.letter and one.value > 1) for one in below)


def _is_item(line: Line) -> bool:
    """A bullet. Among bullets, a plus or a star needs no space after it to be one."""
    is_signed = line.whole.plain[0] in "+*" and not line.paragraph.code
    is_free = line.label is Label.NONE or (line.is_faint and not line.letter)
    return is_free and (line.bullet or is_signed) and not line.whole.plain.endswith("?")
