"""Labels that cannot be told from one line, but only from the series that it stands in."""

import re
from collections import defaultdict
from itertools import pairwise

from game.decks.importing.reading.labels import LETTER, TICKS, places_of
from game.decks.importing.reading.lines import Label, Line
from game.decks.importing.reading.series import opens_question
from game.decks.importing.words import Word, meanings, means, mentions

_BARE_LETTER = re.compile(
    rf"(?P<tick>[{TICKS}]?) ?(?:(?P<word>[^\W\d_]{{4,12}})[ _]?(?=[A-F] ?:))?(?P<letter>{LETTER})"
    r"(?P<sign> ?[.,:/>;)–-]|=|\s(?![+=])|$)"
)
_OWN_NUMBER = re.compile(
    r"(?P<before>[^\d?]{0,30}+)(?P<number>\d{1,4}+)"
    r"(?P<after>/\d++(?=\s[A-Z]|[.:)])|[.)] ?(?P=number)(?=[.)]\s)"
    r"|[ªº°.-]?\s?(?P<word>[^\W\d]{1,10})(?: (?P=number))?(?=[.:)]|$)|)"
    r"(?:\s?[-.:=)\]>．：–—]++(?!\d)\s*|\s++(?![a-z])(?=[^\W\d])|$)"
)
_AFTER_NUMBER = re.compile(r"(?!\d)[ªº]?[\s.,;:)-]*+(?=.)")
_FIRST_WORD = re.compile(r"([^\W\da-z][^\W\d]{0,11}+)[.;,]? (?![a-zа-я])(?=\w)")
_SAMPLE = 2000  # lines; if these have no number label of the file's own, the rest are not searched
_MAY_BE_NUMBERED = (Label.NONE, Label.NUMBER, Label.QUESTION)
_WORDED = (Label.QUESTION, Label.ANSWER)
_QUESTION_OR_ANSWER = (*_WORDED, Label.NUMBER)


def find_habits(lines: list[Line]) -> None:
    _find_bare_letters(lines)
    _find_lost_letters(lines)
    _find_own_numbers(lines)
    _find_lost_numbers(lines)
    _find_lost_colons(lines)
    _find_numbered_headings(lines)
    _find_bracketed_titles(lines)


def _bare_letter(line: Line) -> re.Match[str] | None:
    found = _BARE_LETTER.match(line.whole.plain)
    if found and found["word"]:  # as in "Answer A:" or "OptionA:"
        return found if means(found["word"], Word.ANSWER, Word.OPTION) else None
    return found if line.label is Label.NONE or line.is_faint else None


def _give_letter(line: Line, letter: str, place: int, found: re.Match[str] | None) -> None:
    line.label, line.letter, line.value = Label.LETTER, letter, place
    line.style = "a" if letter.islower() else "A"
    if found:
        line.text, line.sign = line.whole.cut(found.end()), found["tick"] or line.sign


def _find_bare_letters(lines: list[Line]) -> None:
    """Any sign may follow the letters of a series: "A ant", "a/ ant", or "A" above "ant"."""
    for first, start in enumerate(lines):
        if start.letter or start.asks or not (head := _bare_letter(start)):
            continue
        sign, run = head["sign"], list[tuple[Line, re.Match[str]]]()
        for at in range(first, min(len(lines), first + 24), 1 if sign else 2):
            found = _bare_letter(line := lines[at])
            if found and found["sign"] == sign and len(run) in places_of(found["letter"]):
                run.append((line, found))
            elif not (run and sign and line.goes_on(lines[at - 1])):
                break
        if run[1:] if sign else run[2:] and lines[first + 1].whole.plain[1:]:
            for place, (line, found) in enumerate(run):
                _give_letter(line, found["letter"], place, found)


def _find_lost_letters(lines: list[Line]) -> None:
    """Among lettered options, one may have lost its letter, or the sign after it."""
    for above, line, below in zip(lines, lines[1:], lines[2:] + lines[-1:], strict=False):
        if line.style or line.label is not Label.NONE or line.paragraph.code or line.prompts:
            continue
        place = above.value + 1 if above.label is Label.LETTER else 0
        is_skipped = below.label is Label.LETTER and below.value == place + 1
        is_due = place or (above.asks and above.label is Label.NUMBER)
        found = _bare_letter(line) if is_skipped or place > 2 else None
        if found and not found["word"] and place in places_of(found["letter"]):
            _give_letter(line, found["letter"], place, found)
        elif is_skipped and is_due and line.bullet == below.bullet and not line.goes_on(above):
            _give_letter(line, chr(ord(below.letter) - 1), place, None)


def _find_own_numbers(lines: list[Line]) -> None:
    """Text that is repeated round a running number is a label: "Q.No.1", "1. Soru" or "1/20"."""
    forms: dict[tuple[str, str], list[tuple[Line, re.Match[str]]]] = defaultdict(list)
    for at, (line, below) in enumerate(pairwise(lines)):
        if at > _SAMPLE and not forms:
            return
        is_known = line.letter or (line.value >= 0 and line.style.isalpha())  # "Question 1"
        if is_known or line.paragraph.code or line.label not in _MAY_BE_NUMBERED:
            continue
        found = _OWN_NUMBER.match(text := line.whole.plain)
        if found and (found["before"] or found["after"]):
            is_new = line.label is not Label.NUMBER or line.is_faint or found["after"]
            if is_new and (text[found.end() :] or below.label is Label.NONE):
                forms[found["before"], found["word"] or ""].append((line, found))
    for form, group in forms.items():
        words = re.findall(r"[^\W\d_]+", " ".join(form))
        is_named = mentions(words, Word.QUESTION) or not any(form)
        steps = sum(int(b["number"]) == int(a["number"]) + 1 for (_, a), (_, b) in pairwise(group))
        is_answer = mentions(words, Word.ANSWER)
        if is_named and not is_answer and steps >= max(2, len(group) / 2):
            for line, found in group:
                line.label, line.value = Label.NUMBER, int(found["number"])
                line.text, line.style = line.whole.cut(found.end()), "1".join(form)


def _find_lost_numbers(lines: list[Line]) -> None:
    """Where a series skips a number, a line that begins with it has it: "2.1912" or "7Who"."""
    places = [at for at, line in enumerate(lines) if line.value >= 0 and not line.letter]
    places = [at for at in places if lines[at].label is Label.NUMBER and lines[at].text.plain]
    for at, end in pairwise([*places, len(lines)]):
        last, limit = lines[at], lines[end].value if end < len(lines) else 0
        if limit == last.value + 1:
            continue
        if not 0 < limit - last.value < 5 or lines[end].style != last.style:
            is_list = lines[at - 1].value == last.value - 1 and not last.prompts
            end, limit = min(end, at + 1 + is_list), last.value + 2  # it may be a key's last entry
        for line in lines[at + 1 : end]:
            label = re.split(r"\d", last.whole.plain)[0] + str(last.value + 1)
            found = _AFTER_NUMBER.match(text := line.whole.plain, len(label))
            is_due = found and text.startswith(label) and last.value + 1 < limit
            if found and is_due and (line.label is Label.NONE or line.is_faint):
                line.label, line.value, line.style = Label.NUMBER, last.value + 1, last.style
                line.text, last = line.whole.cut(found.end()), line


def _find_lost_colons(lines: list[Line]) -> None:
    """Where other lines have "Q:" and "Answer:", one may lack the colon, if it comes in turn."""
    worded = [one for one in lines if not one.letter and one.label in _WORDED]
    if len(worded) < 3:
        return
    labels = {line.style: line.label for line in worded if len(line.style) > 1 or line.style == "q"}
    last = Label.ANSWER
    for at, line in enumerate(lines):
        # All of "Answer Ox" has passed for a label, as "The Answer" would.
        is_all_label = not line.text.plain and line.whole.plain.lower() == line.style
        is_free = not line.style or (is_all_label and not meanings(line.style))
        found = _FIRST_WORD.match(line.whole.plain) if is_free else None
        if found and not line.paragraph.code and (label := labels.get(found[1].lower())):
            below = (one.label for one in lines[at + 1 : at + 9])
            following = next((one for one in below if one in _QUESTION_OR_ANSWER), None)
            if (label is Label.QUESTION) == (last is Label.ANSWER) == (following is Label.ANSWER):
                line.label, line.text = label, line.whole.cut(found.end())
        if not line.letter and line.label in _QUESTION_OR_ANSWER:
            last = line.label


def _find_numbered_headings(lines: list[Line]) -> None:
    """Such as "I. Rivers" and "II. Seas", each right above a question with a label of its own."""
    found: dict[str, list[Line]] = {}
    for at, line in enumerate(lines[:-2]):
        below = lines[at + 1]
        if line.value < 0 or below.letter or line.asks:
            continue
        if (below.value <= 1 or line.style in found) and _heads_questions(lines, at):
            found.setdefault(line.style, []).append(line)
    for candidates in found.values():
        titles: list[Line] = []
        for line in candidates:
            if line.value == len(titles) + (line.label is Label.NUMBER):  # letters count from 0
                titles.append(line)
        if titles[1:] and len(titles) * 2 > len(candidates):
            texts = {line.whole.plain for line in titles}  # a key may repeat them
            for line in (one for one in lines if one.whole.plain in texts):
                line.label, line.value, line.letter = Label.HEADING, -1, ""


def _find_bracketed_titles(lines: list[Line]) -> None:
    """Among questions that end in bracketed answers, "Science (harder)" after a gap is a title."""
    bracketed = [line for line in lines if line.whole.plain[-1] == ")"]
    is_close = sum(line.gap > 0 for line in bracketed) * 3 < len(bracketed)
    if not is_close or sum(line.asks for line in bracketed) * 2 <= len(lines):
        return
    for line in (one for one in bracketed if one.label is Label.NONE and not one.prompts):
        *words, aside = line.whole.plain.split()
        if line.gap and len(words) < 3 and aside[0] == "(" and aside.islower():
            line.label = Label.HEADING


def _heads_questions(lines: list[Line], at: int) -> bool:
    line, below, third = lines[at : at + 3]
    if at and lines[at - 1].value == line.value - 1 >= 0:
        return False  # it is an option
    if below.label is Label.NUMBER:
        is_new = below.value == 1 or line.style != below.style
    else:
        is_new = bool(line.letter) and below.label in (Label.NONE, Label.QUESTION)
    if not is_new or line.label not in (Label.NUMBER, Label.LETTER):
        return False
    has_options = third.label is Label.NUMBER and third.value == 1 and third.style != below.style
    return line.part(line.text).could_be_heading and (has_options or opens_question(lines, at + 1))
