"""Moodle's GIFT."""

import re
from collections.abc import Iterator

from game.decks.importing.bounds import watched
from game.decks.importing.collector import GAP, Collector, SkipError
from game.decks.importing.formats import moodle
from game.decks.importing.formats.exercise import Exercise, as_numbers
from game.decks.importing.html_text import as_markup
from game.decks.importing.imported import Imported
from game.decks.importing.source import Fit, Format, Source
from game.decks.progress import Progress
from game.i18n import N_, _

_ANSWERS_OPEN = re.compile(r"\{(?<![\\{]\{)\s*+(?:[=~#]|%-?\d[\d.]*%|(?i:T|F|TRUE|FALSE)\s*+[}#])")
_OPENING = re.compile(r"^\s*+(?:\$CATEGORY:|::[^\n]*::)", re.MULTILINE)
_FORMAT = re.compile(r"\s*+\[(html|moodle|plain|markdown)\]")
_WEIGHT = re.compile(r"\s*+%(-?\d{1,3}(?:\.\d+)?)%")
_FEEDBACK = re.compile("(?<!&)#")
# While a question is taken apart, its escaped characters hide among Unicode's noncharacters.
_SPECIAL = "\\:#={}~n"
_STAND_INS = {character: chr(0xFDD0 + index) for index, character in enumerate(_SPECIAL)}
_RESTORED = {ord(hidden): "\n" if real == "n" else real for real, hidden in _STAND_INS.items()}
_ESCAPE = re.compile(r"\\([\\:#={}~n])")
_MATHS = re.compile(r"\$\$[^$]++\$\$|\\\((?:(?!\\[()]).)++\\\)")
_IN_MATHS = {ord(character): _STAND_INS[character] for character in "{}=~#"}
_NUMBERING = re.compile(r"\A\s*+\d{1,4}[.)]\s+(?=[^\W\d_a-z])")
_MOST_ANSWERS = 200


def _fit(source: Source) -> Fit:
    answers = len(_ANSWERS_OPEN.findall(source.head))
    if _OPENING.search(source.head) and "{" in source.head:
        return Fit.SURE
    # One pair of braces in a long list is only part of a card.
    if answers and answers * 25 > source.head.count("\n"):
        return Fit.SURE
    named = source.suffix == ".gift" and source.head.strip()
    return Fit.LIKELY if named or source.head.startswith("$CATEGORY:") else Fit.NO


def _read(source: Source, progress: Progress) -> Imported:
    source.check_count(_ANSWERS_OPEN)
    cards = Collector(source, rich=True)
    for line, text in _items(source.text, progress):
        if text.startswith("$CATEGORY:"):
            cards.category = moodle.category_name(text.partition(":")[2].translate(_RESTORED))
        else:
            cards.attempt(line, _read_question, cards, line, text)
    return cards.result(FORMAT.name)


def _items(text: str, progress: Progress) -> Iterator[tuple[int, str]]:
    """Each question and its line. A missing or an extra blank line is forgiven."""
    held: list[str] = []
    start = 0
    after_blank = is_open = is_closed = False
    for number, raw in enumerate(watched(text.split("\n"), progress), 1):
        line = _ESCAPE.sub(lambda escape: _STAND_INS[escape[1]], raw.strip())
        line = _MATHS.sub(_without_marks, line)
        if not line or line.startswith("//"):
            after_blank = after_blank or not line
            continue
        goes_on = is_open and line[0] in "=~#}"
        starts = line.startswith(("::", "$CATEGORY:")) or (is_closed and "{" in line)
        if held and (starts or (after_blank and not goes_on) or held[0].startswith("$CATEGORY:")):
            yield start, "\n".join(held)
            held, is_open, is_closed = [], False, False
        start = start if held else number
        held.append(line)
        after_blank = False
        if "{" in line or "}" in line:
            is_open = line.rfind("{") > line.rfind("}")
            is_closed = not is_open
    if held:
        yield start, "\n".join(held)


def _without_marks(formula: re.Match[str]) -> str:
    """Braces and signs in a formula should be escaped, but often are not."""
    holds_answers = re.search(r"\{\s*[=~#%]", formula[0])
    return formula[0] if holds_answers else formula[0].translate(_IN_MATHS)


def _read_question(cards: Collector, line: int, text: str) -> None:
    title = ""
    if text.startswith("::") and "::" in text[2:]:
        title, _mark, text = text[2:].partition("::")
    text_format = marked[1] if (marked := _FORMAT.match(text)) else "moodle"
    before, opened, rest = text.partition("{")
    inside, closed, after = rest.partition("}")
    if not opened:
        question = as_markup(moodle.html_of(text.translate(_RESTORED), text_format))
        raise SkipError(_("This text has no answers in braces."), question)
    if not closed:
        raise SkipError(_("The brace that opens the answers is never closed."))
    if _ANSWERS_OPEN.search(after):
        raise SkipError(_("This question has more than one set of answers in braces."))

    def with_format(part: str) -> tuple[str, str]:
        own = _FORMAT.match(part)
        part = part[own.end() :] if own else part
        return part.strip().translate(_RESTORED), own[1] if own else text_format

    def shown(part: str) -> str:
        return as_markup(moodle.html_of(*with_format(part)))

    inside, _mark, feedback = inside.partition("####")
    inside = inside.strip()
    truth = _FEEDBACK.split(inside, 1)[0].strip().upper()
    is_truth = truth in ("T", "TRUE", "F", "FALSE")
    has_tail = re.search(r"\w", after) or (after and not (is_truth or "?" in before[-3:]))
    stem = before + ("" if is_truth else GAP) + after if has_tail else before
    exercise = Exercise(cards, line, note=shown(feedback))
    exercise.ask(moodle.question_html(*with_format(_NUMBERING.sub("", stem))))
    exercise.question = exercise.question or shown(title)
    if _FEEDBACK.search(inside, 1):
        cards.note(_("Feedback on single answers was left out"), line)
    if not inside:
        exercise.skip(_("An essay question has no right answer."))
    elif is_truth:
        exercise.add_truth(str(truth[0] == "T"))
    elif inside.startswith("#"):
        exercise.add(as_numbers([(marks, shown(part)) for marks, part in _answers(inside[1:])]))
    elif "~" not in inside and inside.count("->") > 1:
        sides = (part.partition("->") for _marks, part in _answers(inside))
        exercise.add_pairs([(shown(left), shown(right)) for left, _arrow, right in sides])
    else:
        answers = [(marks, shown(part)) for marks, part in _answers(inside)]
        exercise.add(answers, as_choices="~" in inside)


def _answers(inside: str) -> list[tuple[float, str]]:
    lines = inside.split("\n", _MOST_ANSWERS)
    # With one answer to a line, an = inside one is part of it, as in "~1 + 1 = 3".
    is_listed = len(lines) > 1 and all(line.startswith(("=", "~")) for line in lines)
    is_listed = is_listed and not any(re.search(r"\s[=~]\S|.~", line) for line in lines)
    parts = lines if is_listed else re.split("(?=[=~])", inside, maxsplit=_MOST_ANSWERS)
    answers = []
    for part in filter(str.strip, parts):
        marks = 0.0 if part.startswith("~") else 100.0
        part = part[1:] if part[0] in "=~" else part
        if weight := _WEIGHT.match(part):
            marks, part = float(weight[1]), part[weight.end() :]
        if part := _FEEDBACK.split(part, 1)[0].strip():
            answers.append((marks, part))
    return answers


FORMAT = Format(N_("Moodle GIFT"), "moodle.gift", _fit, _read)
