"""The right option has a mark: whatever sets one option of nearly every question apart."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from game.decks.importing.documents.model import Mark, Text
from game.decks.importing.reading.block import Block
from game.decks.importing.reading.drafts import Draft, Layout, option_sets
from game.decks.importing.reading.labels import TICKS
from game.decks.importing.reading.lines import Line
from game.decks.importing.words import Word, meanings
from game.i18n import N_, _

Feature = str | Mark  # a look, or a sign with "…" where the option's text stands
_BEFORE = re.compile(r"\[[xX+]\]|\([+xX]\)|[^\w\s\"'“‘«„(\[{¿¡\U000f0000-\U000fffff]{1,4}")
_AFTER = re.compile(
    r"(?:[✓✔✅☑]\ufe0f? ?)?(?:[(\[][^()\[\]]{1,25}[)\]]"
    r"|(?:←|<[-=]++|[-=]++>|(?<= )[-–—→]) ?[^\W\d][\w ]{0,22})$"
    r"|[^\w\s.,;:?)\]\"'”’»%\U000f0000-\U000fffff]{1,4}$|(?<=\s)\w{1,10}$"
)
_CROSS = re.compile(r"^[✗✘❌]\s*|[✗✘❌]$|\n+0$|^-(?=[^\s-])")
_LOOKS = (Mark.GREEN, Mark.SHADED, Mark.BOLD, Mark.UNDERLINE, Mark.RED, Mark.COLOURED)
_SURE = "✓"  # stands for every tick, and for words such as "(correct)"
_OWN = "text "  # where every label has a look, the text's own may still tell
_USUAL = (_SURE, "*…", "…*", "…**", "+…", "…+", "…√", *_LOOKS)
_NEARLY_ALL = 0.75


def features(option: Line) -> dict[Feature, Text]:
    """All that could set an option apart, each with the option's text without it."""
    text, plain = option.text, option.text.plain
    found: dict[Feature, Text] = {}
    if option.sign:
        found[_SURE if option.letter else _named(option.sign, "{}…")] = text
    if not option.paragraph.code:
        if (sign := _BEFORE.match(plain)) and (rest := text.cut(sign.end())):
            found[_named(sign[0], "{}…")] = rest
        if (sign := _AFTER.search(plain, max(1, len(plain) - 32))) and (
            rest := text.cut(0, sign.start())
        ):
            found[_named(sign[0], "…{}")] = rest
    if option.letter:
        found[
            option.whole.plain[: text.at - option.whole.at].strip().replace(option.letter, "…a")
        ] = text
    if text.marks or option.whole.marks:
        label, own = option.whole.cut(0, text.at - option.whole.at).style(), text.style()
        found |= {mark: text for mark in Mark if (own | label) & mark}
        found |= {f"{_OWN}{mark}": text for mark in _LOOKS if own & mark}
    return found


def _named(sign: str, form: str) -> str:
    words = [meanings(word) for word in re.findall(r"[^\W\d]+", sign)]
    says_right = (
        words and not sign.isalpha() and all(one & {Word.CORRECT, Word.ANSWER} for one in words)
    )
    is_tick = re.search(r"[✓✔✅☑]|^[(\[][xX+*][)\]]$", sign) and (
        form[0] != "…" or sign[1:2] != "x" or sign[0] == "["
    )
    return _SURE if says_right or is_tick else form.format(sign)


def apart(options: Sequence[Line]) -> dict[Feature, dict[int, Text]]:
    """Each feature that some options have and others lack, with their places."""
    found: dict[Feature, dict[int, Text]] = defaultdict(dict)
    for place, option in enumerate(options):
        for feature, text in features(option).items():
            found[feature][place] = text
    is_boxed = options[0].style == "box" or not options[1:]
    return {
        key: some
        for key, some in found.items()
        if len(some) < len(options) or (is_boxed and key in (_SURE, "+…"))
    }


def _read(blocks: Sequence[Block]) -> Iterator[Draft]:
    found = []
    for block in blocks:
        if block.answers and not any(
            one.sign or one.text.plain[-1:] in "*✓✔✅)" for one in block.options
        ):
            continue
        sets = [(question, options, apart(options)) for question, options in option_sets(block)]
        found += [(block, *one) for one in sets[:1]]
    habits = _habits(
        [
            (options, marks)
            for block, _question, options, marks in found
            if not block.answers or marks
        ]
    )
    for block, question, options, marks in found:
        usable = [feature for feature in marks if feature in habits]
        if not usable:
            continue
        best = max(
            usable, key=lambda one: (one == _SURE, habits[one] >= 0.5, _rank(one), habits[one])
        )
        right = marks[best]
        is_look = isinstance(best, Mark) or best.startswith(_OWN)
        shown = [
            right.get(place) or _uncrossed(option.text, best)
            for place, option in enumerate(options)
        ]
        draft = Draft(
            block,
            question,
            shown,
            list(right),
            rest=block.rest,
            trust=0.97 if options[0].style or options[0].bullet or not is_look else 0.85,
        )
        rivals = [
            one
            for one in usable
            if not str(one).startswith(_OWN)
            and habits[one] >= 0.5
            and marks[one].keys() != right.keys()
        ]
        if is_look:
            draft.told = _("An option in bold, underlined or coloured was read as right")
        if best != _SURE and rivals and not (best is Mark.GREEN and rivals == [Mark.RED]):
            draft.doubt = _("Different options are marked in different ways.")
        elif best != _SURE and (
            habits[best] < 0.5 or (is_look and len(right) > 1 and len(found) < 3)
        ):
            draft.doubt, draft.trust = _("The marked option may not be the right one."), 0.6
        if block.answers and best != _SURE:
            draft.trust = 0.6  # beside an answer line, "*p" is likelier to be the option's own text
        yield draft


def _rank(feature: Feature) -> int:
    return -_USUAL.index(feature) if feature in _USUAL else -len(_USUAL)


def _habits(
    questions: list[tuple[list[Line], dict[Feature, dict[int, Text]]]],
) -> dict[Feature, float]:
    """The features that are marks in this file, each with the share of questions that have it."""
    uses: dict[Feature, list[tuple[int, ...]]] = defaultdict(list)
    words: dict[Feature, Counter[str]] = defaultdict(Counter)
    for options, marks in questions:
        for feature, marked in marks.items():
            if not all(_is_part_of_number(options[at].text, text) for at, text in marked.items()):
                uses[feature].append(tuple(marked))
                words[feature].update(text.plain for text in marked.values())
    habits = {}
    for feature, places in uses.items():
        share = len(places) / len(questions)
        is_caption = len(places) > 4 and len(words[feature]) == 1 and feature != _SURE
        is_single = sum(len(one) == 1 for one in places) >= _NEARLY_ALL * len(places)
        is_own = share >= _NEARLY_ALL and is_single and len(places) > 2 and len(set(places)) > 1
        is_known = (
            feature in _USUAL
            or str(feature).startswith(_OWN)
            or (feature in (Mark.ITALIC, "=…", "#…") and share >= 0.5)
        )
        if (is_own or is_known) and not is_caption and (share >= 0.5 or "+" not in str(feature)):
            habits[feature] = share
    return habits


def _is_part_of_number(whole: Text, bare: Text) -> bool:
    """The sign of "+1" or "5°" is no evidence, though it is a mark where others show that it is."""
    ends = whole.plain[:2] if bare.at > whole.at else whole.plain[:-3:-1]
    return len(whole.plain) == len(bare.plain) + 1 and ends[1:].isdigit() and ends[0] not in TICKS


def _uncrossed(text: Text, mark: Feature) -> Text:
    cross = _CROSS.search(text.plain)
    if not cross or (cross[0] == "-" and mark != "+…"):
        return text
    return (text.cut(0, cross.start()) if cross.start() else text.cut(cross.end())) or text


LAYOUT = Layout(N_("Options, with the right one marked"), _read)
