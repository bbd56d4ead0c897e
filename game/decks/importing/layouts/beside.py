"""The answer has no label, and stands in the question's own line."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from game.decks.importing.documents.model import Mark, Text
from game.decks.importing.layouts.below import is_list
from game.decks.importing.reading.block import (
    Block,
    Draft,
    Layout,
    option_sets,
    texts,
    without_points,
)
from game.decks.importing.reading.labels import without_answer_label
from game.decks.importing.words import truth
from game.decks.limits import MAX_TEXT_LENGTH
from game.i18n import N_, _

_BRACKETS = r"[(\[（]([^()\[\]（）]{1,200})[)\]）]\.?$"
_TRUTH = re.compile(rf"(?<=[.!?。？:…\s]){_BRACKETS}|(?<=[.!。])\s++([^\s(\[（]{{1,12}})$")
_VERDICTS = (
    re.compile(r"[(\[_]*+(?P<verdict>[^\W_]{1,12})[)\]_]*+\s*+[-–—:.]?\s*+(?P<claim>.{9,})"),
    re.compile(r"(?P<claim>.{9,}?)[\s\-–—:=]++_*+(?P<verdict>[^\W_]{1,12})_*"),
)
_FILLED_GAP = re.compile(r"__([^\W_](?:[^_]{0,40}[^_ ])?)__")
_NO_ANSWER = re.compile(r"^[_.…* ]*$|^\. |^\\|[,;{]$")  # a line to write on, or code
_MARK = r"(?:(?<=[?？؟])|(?<=[?？؟][\"”’»)]))"
# What may stand between a question and its answer, and how far that tells, the surest first.
_SEPARATORS = {
    re.compile(rf"{_MARK}\s*+{_BRACKETS}"): 0.8,
    re.compile(
        rf"{_MARK}\s*+(?!(?<=\s)[-#]\d)(?:[-–—=:>→*#]++|[.…_]{{3,}}+|[/~+]++\s)\s*+(.+)"
    ): 0.85,
    re.compile(rf"{_MARK}(?:\t| ?[|;,])[\s|;,]*+(.+)"): 0.5,  # more like a table's cells
    re.compile(rf"{_MARK}(?![\"”’»)])\s*+([^?？؟]+)$"): 0.8,
    re.compile(rf"(?<=[.!。])\s*+{_BRACKETS}"): 0.7,
    re.compile(r"(?<=[.!…])\s(?:[-–—→|#]|[-=]>|::)\s(.+)"): 0.8,
    re.compile(r"\s*(?:\t|\s(?:[-–—→|]|[-=]>|::)\s)\s*+(.+)"): 0.68,
    re.compile(r"\s=\s(.+)"): 0.66,
    re.compile(r":\s(.+)"): 0.6,
}
_AFTER_GAP = {re.compile(r"(?<=[.!])\s++(\w[^.!:_]{0,40})$"): 0.7}
# These tell only where most other questions have their answers beside them.
_FAINT = [
    re.compile(rf"\s{_BRACKETS}"),
    re.compile(r"(?<=\w\w[.!:…])\s++([^.!:…]{1,50})$"),
    re.compile(r"(?<=[a-z])\s++([A-Z][A-Z\d '&-]{2,50})$"),
]


def _read(blocks: Sequence[Block]) -> Iterator[Draft]:
    blocks = [one for one in blocks if one.stem and not (one.answers or one.options)]
    drafts = {block: draft for block in blocks if (draft := _cut(block, _SEPARATORS))}
    for pattern in _VERDICTS:
        drafts |= {draft.block: draft for draft in _verdicts(blocks, pattern)}
    if len(drafts) >= max(2, len(blocks) / 2):
        signs = [re.compile(rf"\s*{re.escape(one)}(.+)") for one in _signs(drafts.values())]
        faint = dict.fromkeys([*signs, *_FAINT], 0.7)
        others = (_cut(block, faint) for block in blocks if block not in drafts)
        drafts |= {draft.block: draft for draft in others if draft}
    gaps = [draft for block in blocks if block not in drafts and (draft := _gap(block))]
    for draft in drafts.values():
        if len(drafts) * 2 < len(blocks) and draft.trust < 1:
            draft.trust -= 0.25
            draft.doubt = _("Nothing marks this as the answer, and few questions have one.")
        yield draft
    yield from gaps if len(gaps) >= max(3, 0.6 * len(blocks)) else ()


def _verdicts(blocks: list[Block], pattern: re.Pattern[str]) -> list[Draft]:
    """Where nearly every statement has "true" or "false" at one end, it needs no separator."""
    drafts = []
    for block, text in ((one, one.stem[0].text) for one in blocks if not one.stem[1:]):
        found = pattern.fullmatch(text.plain) if len(text.plain) < 300 else None
        if found and (found["verdict"] in ("T", "F") or truth(found["verdict"]) is not None):
            claim, verdict = (text.cut(*found.span(name)) for name in ("claim", "verdict"))
            drafts.append(Draft(block, [claim], answer=[verdict], rest=block.rest))
    is_habit = len(drafts) >= max(3, 0.8 * len(blocks))
    return drafts if is_habit and len({one.answer[0].plain for one in drafts}) > 1 else []


def _signs(drafts: Iterable[Draft]) -> list[str]:
    """The sign that most often parts a question from its answer, if there is one."""
    signs: Counter[str] = Counter()
    for draft in drafts:
        line = draft.block.stem[len(draft.question) - 1].text
        sign = line.cut(draft.question[-1].end - line.at, draft.answer[0].at - line.at)
        signs[sign.plain] += 1
    return [sign for sign, _uses in signs.most_common(1) if re.fullmatch(r"[^\w(\[（]+", sign)]


def _cut(block: Block, separators: dict[re.Pattern[str], float]) -> Draft | None:
    question, below = block.parted()
    line = question[-1]
    text, plain = line.text, line.text.plain
    found = _TRUTH.search(plain, max(0, len(plain) - 220))
    word = found[found.lastindex or 0] if found else ""
    trust = 1.0
    if line.paragraph.code or len(plain) > 2 * MAX_TEXT_LENGTH:
        return None
    if word not in ("T", "F") and truth(word) is None:
        separators = separators | _AFTER_GAP if "___" in plain else separators
        fitting = (one for one in separators if line.asks == one.pattern.startswith(_MARK))
        found = next(filter(None, (one.search(plain) for one in fitting)), None)
        trust = separators[found.re] if found else 0
    if found:
        end, answer = found.start(), text.cut(*found.span(found.lastindex or 0))
    elif not line.asks and (end := _change_of_look(text)):
        answer, trust = text.cut(end), 0.75
    else:
        return None
    answer = without_points(without_answer_label(line, answer))
    asked = without_points(text.cut(0, end))
    is_choice = {truth(one) for one in re.findall(r"\w+", answer.plain[:30])} >= {True, False}
    is_points = bool(below) and len(answer.plain) == 1 and plain[-1] in ")]" and trust < 1
    if is_points or is_choice or not asked or _NO_ANSWER.search(answer.plain):
        return None
    if trust < 0.8 and asked.style() != answer.style():
        trust = 0.9
    draft = Draft(block, [*texts(question[:-1]), asked], answer=[answer], trust=trust)
    draft.rest = below + block.rest
    if trust < 1:
        if below and len(answer.plain) > 40 and plain[answer.at - text.at - 1] in "([":
            draft.trust -= 0.3  # a hint
        draft.told = _("What follows a question was read as its answer")
        is_cue = "___" in plain and plain[-1] == ")" and answer.plain.islower()
        is_more = is_cue or (len(answer.plain) > end and answer.plain[-1] == "." and line.asks)
        if is_more or (below and is_list(below)):  # as in "Past tense? go", above bare options
            draft.doubt = _("What follows the question may be more of it, and not its answer.")
            draft.trust -= 0.2 * is_more
    return draft


def _change_of_look(text: Text) -> int:
    for end in reversed(list(re.finditer(r"[.!:…]\s+", text.plain)) if any(text.marks) else []):
        if text.cut(0, end.end()).style(0.6) != text.cut(end.end()).style():
            return end.start() + 1
    return 0


def _gap(block: Block) -> Draft | None:
    """In a teacher's copy of a gap-fill exercise, the answers stand out in their sentences."""
    text = block.stem[0].text
    flags = bytes(bool(marks & ~Mark.ITALIC) for marks in text.marks)
    start, end = flags.find(1), flags.rfind(1) + 1
    is_short = 0 < (end - start) * 2 < len(flags) and start >= 0 and all(flags[start:end])
    filled = _FILLED_GAP.search(text.plain)
    if filled and filled[1] != str(block.number):
        (start, end), is_short = filled.span(1), True
    if not is_short or block.stem[1:] or block.stem[0].asks or next(option_sets(block), None):
        return None
    draft = Draft(block, [text], answer=[text.cut(start, end)], rest=block.rest, trust=0.7)
    draft.doubt = _("The marked words were read as the answer to a gap.")
    return draft


LAYOUT = Layout(N_("The answer beside each question"), _read)
