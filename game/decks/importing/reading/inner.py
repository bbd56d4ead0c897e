"""Labels inside a line: options side by side, an answer at the end, and the row of a key."""

import re
from collections.abc import Sequence
from itertools import islice, pairwise, takewhile

from game.decks.importing.reading.labels import (
    KEY_STYLE,
    LETTER,
    TICKS,
    label_of,
    places_of,
    read_label,
    roman_value,
)
from game.decks.importing.reading.lines import Label, Line

_MOST_LETTERS = 40  # in one line
# A quick first test, which spares most lines the slower ones.
_MAY_HOLD_LABEL = re.compile(r"[:：)）\]、．①-⑥\t☐□☑☒]|\..| (?:[A-E]\b|[a-e](?:$| ?[-–/]))")
_LETTER = re.compile(
    rf"(?:(?:(?<![^\s?？。])|(?<=[\u3000-\u9fff）？：)])(?=[A-F][.、．])|(?=[(（][A-E][)）])"
    r"|(?<=[a-z\d,])(?=[B-E][.)])|(?<=,)(?=[b-e]\)))"
    rf"(?:[{TICKS}]\ufe0f? ?|\+)?(?:Option |[(（\[])?({LETTER})"
    r"(?:[)）、．]|\.(?![a-zA-Z]\.|$)|:(?=\s)|(?P<loose> ?[-–/.:)\]]|(?<=[A-ZА-Я]) (?=\S)))"
    r"|([①-⑥])|(?<=\t)([A-Fa-f])\t)\s*"
)
_NUMBER = re.compile(r"(?<![^\s,;])\(?(\d{1,4})[.)](?!\d)\s*(?=\S)")
_COUNTER = re.compile(
    rf"(?<![^\s,;?])[{TICKS}]?(Option |\(|)(?:(\d{{1,4}})|(i[iv]|iii|vi?|i))"
    r"(\)|[.:](?!\d))\s*+(?=\S)"
)
_BOX = re.compile(r"(?<=\s)(?:[☐□☑☒]|\([ xX]\) )")
_COLON = re.compile(r":-(?= )|[:：]|[.=-]?\s(?=\(?[A-Ea-e]\)?$)")  # or none, before a last letter
_WORD_START = re.compile(
    r"(?<![^\s?？。])(?:[(\[【*]|[✅✔👉]\ufe0f? ?)?(?=[^\W\d_])|(?<=[a-z])(?=Answer)"
)
_APART = re.compile(r'(?:  |\t|[?.”")]\s*)$')
_AFTER_TAB = re.compile(r"\t[A-Ea-e](?:$|[.)])")
_LAST_OR = re.compile(r",?\s(?:or|oder|ou|o|of|eller|или)$")
_KEY_LETTER = rf"(?:{LETTER}|[TFV])"
_KEY_ENTRY = re.compile(
    r"(?:(?:Q|Câu )?(\d{1,6})|^(?=.\W++2\W))"  # Word may take the first number for a list's
    rf"[\s.):=\-–→、．]*+\(?({_KEY_LETTER}(?:, ?{LETTER}(?!\w))*+)(?![^\W\d])[\s,;.)|，；、]*+"
)
# These are entries only in a row of three or more.
_DIGIT_ENTRY = re.compile(r"(\d{1,4}) ?(?:[-–:)]|\. ) ?([1-6])(?:[\s,;.]++|$)")
_LOOSE_ENTRY = re.compile(rf"\(?(?:Q\w*?\W?)?(\d{{1,4}})[^\w+*]++({_KEY_LETTER})\b[^\w+*]*+")
_KEY_RANGE = re.compile(r"(\d{1,4}) ?[-–~—]+ ?\d{1,4}[\s.:：、]*+((?:[A-E] ?){2,50}+)[\s,;]*+")
_NUMBER_ROW = re.compile(r"(?:\D{1,12}\s)?((?:\d{1,3}\.?[\s|]++){2,50}+\d{1,3})\.?")
_LETTER_ROW = re.compile(
    rf"(?:\S{{2,12}}\s)??((?:{_KEY_LETTER}[\s|,;]++){{2,200}}+{_KEY_LETTER})\.?"
    r"|((?:[1-5][\s,;]++){9,200}+[1-5])"
    rf"|((?:[A-E]{{5}} ?)++[A-E]*+)"
)


def may_split(line: Line) -> bool:
    """False for the commonest lines, which are quick to tell."""
    if line.letter or line.asks:
        return line.whole.plain[1:2] == "\t" or bool(_MAY_HOLD_LABEL.search(line.text.plain))
    return not line.paragraph.code and (len(line.text.plain) > 1 or line.label is not Label.ANSWER)


def split(line: Line, lines: Sequence[Line], index: int) -> list[Line]:
    """The line as one or more, each with one label."""
    text, begins = line.whole.plain, line.text.at - line.whole.at
    if len(text) > 5000 or line.label is Label.NOTE or line.label is Label.HEADING:
        return [line]
    if (not line.letter or text[1:2] == "\t") and (entries := _key_row(line, lines[index - 1])):
        return entries
    if line.label is Label.ANSWER or not _MAY_HOLD_LABEL.search(text, begins):
        return [line]
    following = lines[index + 1 : index + 6]
    near = takewhile(lambda one: one.label in (Label.NONE, Label.LETTER), following)
    below = "".join(one.letter for one in near if one.text)  # the letters of the next options
    answer = _answer(line, begins, below)
    boxes = [box.start() for box in _BOX.finditer(text, begins)] if line.style == "box" else []
    options = _cut(line, boxes or _options(line, begins, below) or _numbered_options(line, below))
    if line.value > 0 and line.letter and not options and (key := _AFTER_TAB.search(text, begins)):
        answer = [line.part(line.whole.cut(key.start()))]  # the other side of a Quizlet card
        answer[0].label = Label.ANSWER
        line.end_at(key.start())
    return [line, *options, *answer]


def _answer(line: Line, begins: int, below: str) -> list[Line]:
    """Cuts off an "Answer: B" that ends the line of a question or of an option."""
    text = line.whole.plain
    has_colon = ":" in text or "：" in text
    for colon in _COLON.finditer(text, begins if has_colon else max(begins, len(text) - 5)):
        for start in _WORD_START.finditer(text, max(begins + 1, colon.start() - 24), colon.start()):
            phrase, before = text[start.end() : colon.start()].strip(), text[: start.start()]
            first, _space, rest = " ".join(phrase.split()).partition(" ")
            if label_of(first) is Label.NONE and label_of(rest) is Label.ANSWER:
                continue  # in "b) Sun Answer:", the short word is the option's
            is_apart = bool(_APART.search(before[-9:]))
            answer = line.whole.cut(colon.end(), -1 if start[0] and text[-1] in ")]】*" else None)
            is_word = label_of(phrase) is Label.ANSWER and (is_apart or not phrase[0].islower())
            is_initial = phrase in ("A", "R") and colon[0].strip() and answer and " B:" not in text
            is_alone = text.count(":", begins + 2) == 1 and not below  # unlike "A: … R: …"
            is_led = before.rstrip().endswith("?") or (is_alone and (is_apart or "Q:" in text[:9]))
            if (is_word and (answer or is_apart)) or (is_initial and is_led):
                part = line.part(line.whole.cut(start.start()))
                part.label, part.text = Label.ANSWER, answer
                line.end_at(len(before.rstrip(" \t-–—→←")))
                return [part]
    return []


def _options(line: Line, begins: int, below: str) -> list[int]:
    """Where the lettered options in a line begin.

    If the next line has the B, "John B. Watson" is one option, unless a wide gap splits it.
    """
    text = line.whole.plain
    cuts: list[int] = []
    found = list(islice(_LETTER.finditer(text), _MOST_LETTERS))
    first = found[0] if found and not found[0].start() else None
    own = last = line.letter if line.label is Label.LETTER else ""
    if first and first["loose"] and found[1:] and first["loose"] == found[1]["loose"]:
        own = last = first[1]
    place, is_wide = places_of(own)[0] if own else -1, False
    for inner in found:
        if inner.start() < max(1, begins) or not _is_label(inner, found):
            continue
        letter = inner[1] or inner[3] or inner[4]
        places, is_wide = places_of(letter), text[: inner.start()].endswith(("\t", "  "))
        follows = place + 1 in places and (is_wide or letter != below[:1])
        is_column = is_wide or (last and letter.islower() and letter not in below[:2])
        if not own and len(cuts) < 2 and 0 in places:
            cuts, last, place = [inner.start()], letter, 0
        elif (follows or (is_column and places[0] > place)) and _match(last, letter):
            cuts.append(inner.start())
            last, place = letter, place + 1 if follows else places[0]
    goes_on = below and place + 1 in places_of(below[0])
    is_matched = is_wide and line.label is Label.NUMBER  # "1. cat    a. barks"
    is_stem = not own and (below[:1] in ("a", "A") or not (cuts[1:] or goes_on or is_matched))
    return [] if is_stem else cuts


def _match(last: str, letter: str) -> bool:
    return not last or last.isupper() == letter.isupper()


def _is_label(letter: re.Match[str], found: list[re.Match[str]]) -> bool:
    """A loose "B-" or "B " is a label if the line begins in that way, or is a list of three."""
    text, sign = letter.string, letter["loose"]
    if not sign:
        return True
    alike = [one for one in found if one["loose"] == sign]
    if alike[0].start():
        return len(alike) > 2 and sign != " " and bool(found[0].start()) and text[-1] != "?"
    return sign != " " or len(alike) > 2 or text[: letter.start()].endswith(("\t", "  "))


def _numbered_options(line: Line, below: str) -> list[int]:
    """Where the options begin in "1) ant 2) whale" or "Which? (i) ant (ii) ox (iii) elk"."""
    text = line.whole.plain
    found = list(_COUNTER.finditer(text))
    forms = [(one[1], not one[2], one[4]) for one in found]
    values = [int(one[2]) if one[2] else roman_value(one[3]) for one in found]
    for at in range(min(2, len(found))):  # the first number may be the question's
        alike = [other for other in range(at, len(found)) if forms[other] == forms[at]]
        if any(values[other] != values[at] + step for step, other in enumerate(alike)):
            continue
        cuts = [found[other].start() for other in alike]
        if not cuts[0] and cuts[1:] and not line.asks:
            return cuts[1:]
        is_list = cuts[0] and cuts[2:] and values[at] == 1 and text[-1] != "?"
        if is_list and not (below or line.letter):
            return cuts
    return []


def _cut(line: Line, cuts: list[int]) -> list[Line]:
    if not cuts:
        return []
    text = line.whole.plain
    ends = [len(text[:cut].rstrip().removesuffix(" /").rstrip(",;| ")) for cut in cuts]
    ends.append(len(text))
    if cuts[1:] and text.endswith("?") and (last_or := _LAST_OR.search(text, 0, ends[-2])):
        ends[-2:] = last_or.start(), -1  # "a) ant or b) whale?"
    parts = [line.part(line.whole.cut(*span)) for span in zip(cuts, ends[1:], strict=True)]
    for part in parts:
        read_label(part)
    line.end_at(ends[0])
    return parts


def _key_row(line: Line, above: Line) -> list[Line]:
    """The entries of "Key: 1-B, 2-A", "1-5 BACDA" or "B A C D", each as a numbered line."""
    is_headed = line.label is Label.ANSWER and line.value < 0
    text = line.text if is_headed else line.whole
    plain, spans = text.plain, []
    if line.asks or len(plain) < 2 + (not is_headed):
        return []
    if row := _LETTER_ROW.fullmatch(plain):
        listing = range(*row.span(row.lastindex or 0))
        letters = [(at, at + 1) for at in listing if plain[at].isalnum()]
        top = _NUMBER_ROW.fullmatch(above.whole.plain)
        seen = [plain[start] for start, _end in letters]
        if top or not all(one < other for one, other in pairwise(seen)):  # "A, C, D" is one answer
            spans = list(enumerate(letters, int(re.findall(r"\d+", top[1])[0]) if top else 1))
            above.label = Label.DETAIL if top else above.label
    elif plain[0].isdecimal() or plain.startswith(("Q", "Câu", "(")) or "2" in plain[2:6]:
        loose = _covering(_DIGIT_ENTRY, plain) or _covering(_LOOSE_ENTRY, plain)
        found = _covering(_KEY_ENTRY, plain) or (loose if len(loose) + is_headed > 2 else [])
        spans = [(int(one[1] or 1), one.span(2)) for one in found]
        for one in _covering(_KEY_RANGE, plain):
            places = (at for at in range(*one.span(2)) if plain[at] != " ")
            spans += [(number, (at, at + 1)) for number, at in enumerate(places, int(one[1]))]
        if len(spans) == 1 and (plain[0] != "Q" if is_headed else line.label is Label.NUMBER):
            return []
        if not spans and is_headed and (labels := list(_NUMBER.finditer(plain)))[1:]:
            ends = [len(plain[: one.start()].rstrip(" ,;\t")) for one in labels[1:]] + [len(plain)]
            spans = [(int(one[1]), (one.end(), end)) for one, end in zip(labels, ends, strict=True)]
            if labels[0].start() or any(b[0] != a[0] + 1 for a, b in pairwise(spans)):
                return []
    entries = [line.part(text.cut(*span)) for _number, span in spans]
    for entry, (number, _span) in zip(entries, spans, strict=True):
        entry.label, entry.value, entry.style = Label.NUMBER, number, KEY_STYLE
    return entries


def _covering(pattern: re.Pattern[str], text: str) -> list[re.Match[str]]:
    found: list[re.Match[str]] = []
    while match := pattern.match(text, found[-1].end() if found else 0):
        found.append(match)
    return found if found and found[-1].end() == len(text) else []
