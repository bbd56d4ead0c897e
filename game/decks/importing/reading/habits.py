"""Labels that no line shows by itself, and that are known from the series they stand in."""

import re
from collections import defaultdict
from itertools import pairwise

from game.decks.importing.reading.labels import LETTER, TICKS, places_of
from game.decks.importing.reading.lines import Label, Line
from game.decks.importing.reading.series import opens_question
from game.decks.importing.words import Word, meanings, means

_BARE_LETTER = re.compile(
    rf"([{TICKS}]?) ?(?:([^\W\d_]{{4,12}})[ _]?(?=[A-F] ?:))?({LETTER})"
    r"( ?[.,:/>;)–-]|=|\s(?![+=])|$)"
)
_OWN_NUMBER = re.compile(
    r"(?P<before>[^\d?]{0,30}+)(?P<number>\d{1,4}+)"
    r"(?P<after>/\d++(?=\s[A-Z]|[.:)])|[.)] ?(?P=number)(?=[.)]\s)"
    r"|[ªº°.-]?\s?(?P<word>[^\W\d]{1,10})(?: (?P=number))?(?=[.:)]|$)|)"
    r"(?:\s?[-.:=)\]>．：–—]++(?!\d)\s*|\s++(?![a-z])(?=[^\W\d])|$)"
)
_AFTER_NUMBER = re.compile(r"(?!\d)[ªº]?[\s.,;:)-]*+(?=.)")
_FIRST_WORD = re.compile(r"([^\W\da-z][^\W\d]{0,11}+)[.;,]? (?![a-zа-я])(?=\w)")
_EARLY = 2000  # lines, within which a habit of the whole file shows
_FREE = (Label.NONE, Label.NUMBER, Label.QUESTION)
_WORDED = (Label.QUESTION, Label.ANSWER)
_TURNS = (*_WORDED, Label.NUMBER)


def find_habits(lines: list[Line]) -> None:
    _find_bare_letters(lines)
    _find_lost_letters(lines)
    _find_own_numbers(lines)
    _find_lost_numbers(lines)
    _find_lost_colons(lines)
    _find_numbered_headings(lines)


def _bare_letter(line: Line) -> re.Match[str] | None:
    found = _BARE_LETTER.match(line.whole.plain)
    if found and found[2]:  # as in "Answer A:" or "OptionA:"
        return found if means(found[2], Word.ANSWER, Word.OPTION) else None
    return found if line.label is Label.NONE or line.is_faint else None


def _give_letter(line: Line, letter: str, place: int, found: re.Match[str] | None) -> None:
    line.label, line.letter, line.value = Label.LETTER, letter, place
    line.style = "a" if letter.islower() else "A"
    if found:
        line.text, line.sign = line.whole.cut(found.end()), found[1] or line.sign


def _find_bare_letters(lines: list[Line]) -> None:
    """Any sign may follow the letters of a series: "A ant", "a/ ant", or "A" above "ant"."""
    for first, start in enumerate(lines):
        if start.letter or start.asks or not (head := _bare_letter(start)):
            continue
        sign, run = head[4], list[tuple[Line, re.Match[str]]]()
        for at in range(first, min(len(lines), first + 24), 1 if sign else 2):
            found = _bare_letter(line := lines[at])
            if found and found[4] == sign and len(run) in places_of(found[3]):
                run.append((line, found))
            elif not (run and sign and line.goes_on(lines[at - 1])):
                break
        if run[1:] if sign else run[2:] and lines[first + 1].whole.plain[1:]:
            for place, (line, found) in enumerate(run):
                _give_letter(line, found[3], place, found)


def _find_lost_letters(lines: list[Line]) -> None:
    """Among lettered options, one may have lost its letter, or the sign after it."""
    for above, line, below in zip(lines, lines[1:], lines[2:] + lines[-1:], strict=False):
        if line.style or line.label is not Label.NONE or line.paragraph.code or line.prompts:
            continue
        place = above.value + 1 if above.label is Label.LETTER else 0
        is_missed = below.label is Label.LETTER and below.value == place + 1
        is_led = place or (above.asks and above.label is Label.NUMBER)
        found = _bare_letter(line)
        if found and not found[2] and place in places_of(found[3]) and (is_missed or place > 2):
            _give_letter(line, found[3], place, found)
        elif is_missed and is_led and line.bullet == below.bullet and not line.goes_on(above):
            _give_letter(line, chr(ord(below.letter) - 1), place, None)


def _find_own_numbers(lines: list[Line]) -> None:
    """What is repeated round a running number is its label, as in "Q.No.1", "1. Soru" or "1/20"."""
    forms: dict[tuple[str, str], list[tuple[Line, re.Match[str]]]] = defaultdict(list)
    for at, (line, below) in enumerate(pairwise(lines)):
        if at > _EARLY and not forms:
            return
        if line.letter or (line.value >= 0 and line.style.isalpha()):
            continue
        found = _OWN_NUMBER.match(text := line.whole.plain) if line.label in _FREE else None
        if found and (found["before"] or found["after"]) and not line.paragraph.code:
            is_more = line.label is not Label.NUMBER or line.is_faint or found["after"]
            if is_more and (text[found.end() :] or below.label is Label.NONE):
                forms[found["before"], found["word"] or ""].append((line, found))
    for form, group in forms.items():
        words = re.findall(r"[^\W\d_]+", " ".join(form))
        is_named = any(means(word, Word.QUESTION) for word in words) or not any(form)
        steps = sum(int(b["number"]) == int(a["number"]) + 1 for (_, a), (_, b) in pairwise(group))
        is_answer = any(means(word, Word.ANSWER) for word in words)
        if is_named and not is_answer and steps >= max(2, len(group) / 2):
            for line, found in group:
                line.label, line.value = Label.NUMBER, int(found["number"])
                line.text, line.style = line.whole.cut(found.end()), "1".join(form)


def _find_lost_numbers(lines: list[Line]) -> None:
    """The very number that a series skips is a label in any form, as in "2.1912" or "7Who"."""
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
    """The word that labels the other questions or answers does so once without its colon too."""
    worded = [one for one in lines if not one.letter and one.label in _WORDED]
    labels = {line.style: line.label for line in worded if len(line.style) > 1 or line.style == "q"}
    last = Label.ANSWER
    for at, line in enumerate(lines) if len(worded) > 2 else ():
        # All of "Answer Ox" has passed for a label, as "The Answer" would.
        is_all_label = line.whole.plain.lower() == line.style and not meanings(line.style)
        found = _FIRST_WORD.match(line.whole.plain) if is_all_label or not line.style else None
        label = labels.get(found[1].lower()) if found and not line.paragraph.code else None
        if found and label and (label is Label.QUESTION) == (last is Label.ANSWER):
            following = next((one for one in lines[at + 1 : at + 9] if one.label in _TURNS), line)
            if (label is Label.QUESTION) == (following.label is Label.ANSWER):
                line.label, line.text = label, line.whole.cut(found.end())
        last = line.label if not line.letter and line.label in _TURNS else last


def _find_numbered_headings(lines: list[Line]) -> None:
    """Such as "I. Rivers" and "II. Seas", each right above a question with a label of its own."""
    found: dict[str, list[Line]] = {}
    for at, line in enumerate(lines[:-2]):
        below = lines[at + 1]
        is_free = line.value >= 0 and not (below.letter or line.asks)
        if is_free and (below.value <= 1 or line.style in found) and _is_title(lines, at):
            found.setdefault(line.style, []).append(line)
    for candidates in found.values():
        titles: list[Line] = []
        for line in candidates:
            titles += [line] * (line.value == len(titles) + (line.label is Label.NUMBER))
        if titles[1:] and len(titles) * 2 > len(candidates):
            texts = {line.whole.plain for line in titles}  # which a key may have again
            for line in (one for one in lines if one.whole.plain in texts):
                line.label, line.value, line.letter = Label.HEADING, -1, ""


def _is_title(lines: list[Line], at: int) -> bool:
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
