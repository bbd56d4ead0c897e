"""The right option has a mark: whatever sets one option of nearly every question apart."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice

from game.decks.importing.documents.model import Mark, Text
from game.decks.importing.reading.block import Block, Draft, Layout, option_sets
from game.decks.importing.reading.labels import TICKS
from game.decks.importing.reading.lines import Line
from game.decks.importing.words import Word, means, truth
from game.i18n import N_, _

Feature = str | Mark  # a look, or a sign with "…" where the option's text stands
Apart = dict[Feature, dict[int, Text]]
_BEFORE = re.compile(
    r"\[[xX+ ]\]|\([+xX]\)|[01](?=\s)|[^\w\s\"'“‘«„(\[{¿¡\U000f0000-\U000fffff]{1,4}"
)
_AFTER = re.compile(
    r"(?:[✓✔✅☑]\ufe0f? ?)?(?:[(\[（][^()\[\]]{1,25}[)\]）]"
    r"|(?:←|<[-=]++|[-=]++>|(?<= )(?:[-–—→]|//)) ?[^\W\d][\w ]{0,22})$"
    r"|[^\w\s.,;:?)\]\"'”’»%\U000f0000-\U000fffff]{1,4}$|(?<=\s)\w{1,10}$|:\w+_mark:$"
)
_TICK = re.compile(r"[✓✔✅☑]|check_mark|^[(\[][xX+*][)\]]$")
_LOOKS = (Mark.GREEN, Mark.SHADED, Mark.BOLD, Mark.UNDERLINE, Mark.RED, Mark.COLOURED)
_SURE = "✓"  # stands for every tick, and for words such as "(correct)"
_OWN = "text "  # where every label has a look, the text's own may still tell
_USUAL = (_SURE, "*…*", "*…", "…*", "…**", "…√", *_LOOKS)
# These are marks only where half the questions have them.
_FAINT = (Mark.ITALIC, "=…", "#…", "+…", "…+", "1…", "…1")
_CROSSES = ("✗…", "✘…", "❌…", "…✗", "…✘", "…❌")
_ENDS = "*✓✔✅)"
_NEARLY_ALL = 0.75


def features(option: Line) -> dict[Feature, Text]:
    """All that could set an option apart, each with the option's text without it."""
    text, plain = option.text, option.text.plain
    found: dict[Feature, Text] = {}
    if option.sign:
        is_sure = option.letter and option.sign[0] in f"{TICKS}+#=>→"
        found[_SURE if is_sure else _named(option.sign, "{}…")] = text
    before, after = _BEFORE.match(plain), _AFTER.search(plain, max(1, len(plain) - 32))
    if not option.paragraph.code:
        if plain[:1] + plain[-1:] in ("**", "[]") and (rest := text.cut(1, -1)):
            found[f"{plain[0]}…{plain[-1]}"] = rest
        if before and (rest := text.cut(before.end())):
            found[_named(before[0], "{}…")] = rest
        if after and (rest := text.cut(0, after.start())):
            found[_named(after[0], "…{}")] = rest
    if option.letter:
        ring = option.whole.plain[: text.at - option.whole.at]
        found[ring.strip().replace(option.letter, "…a")] = text
    if text.marks or option.whole.marks:
        label, own = option.whole.cut(0, text.at - option.whole.at).style(), text.style()
        found |= {mark: text for mark in Mark if (own | label) & mark}
        found |= {f"{_OWN}{mark}": text for mark in _LOOKS if own & mark}
    return found


def _named(sign: str, form: str) -> str:
    """Any "true" is the flag 1, and any "false" the flag 0."""
    words = re.findall(r"\w+", sign)
    says_right = words and all(means(word, Word.CORRECT, Word.ANSWER) for word in words)
    is_tick = _TICK.search(sign) and form.format(sign) != "…(x)"  # which is more likely "cos(x)"
    if is_tick or (says_right and not sign.isalpha()):
        return _SURE
    said = truth(words[0]) if len(words) == 1 else None
    return form.format(sign if said is None else int(said))


def apart(options: Sequence[Line]) -> Apart:
    """Each feature that some options have and others lack, with their places."""
    found: Apart = defaultdict(dict)
    for place, option in enumerate(options):
        for feature, text in features(option).items():
            found[feature][place] = text
    for one, zero in (("1…", "0…"), ("…1", "…0")):
        flagged = [options[at].text.plain for at in (*found[one], *found[zero])]
        if len(flagged) < len(options) and any("1" in text[:1] + text[-1:] for text in flagged):
            del found[one], found[zero]  # digits are flags only if every option has one
    is_boxed = options[0].style == "box"
    return {
        key: some
        for key, some in found.items()
        if 0 < len(some) < len(options) + (is_boxed and key == _SURE)
    }


def _read(blocks: Sequence[Block]) -> Iterator[Draft]:
    found = [
        (block, question, options, marks)
        for block in blocks
        if not block.answers
        or any(one.sign or one.text.plain[-1:] in _ENDS for one in block.options)
        for question, options in islice(option_sets(block), 1)
        if (marks := apart(options)) or not block.answers
    ]
    habits = _habits([(options, marks) for *_parts, options, marks in found])
    uses = Counter(feature for *_parts, marks in found for feature in marks)
    shared = {feature for feature, count in uses.items() if count > max(1, len(found) / 2)}
    for block, question, options, marks in found:
        usable = [feature for feature in marks if feature in habits]
        if not usable:
            continue
        usual = [feature for feature in usable if habits[feature] >= 0.5]
        best = _SURE if _SURE in usable else min(usual or usable, key=_rank)
        right, is_look = marks[best], isinstance(best, Mark) or best.startswith(_OWN)
        shown = _unmarked(options, marks, right, shared)
        draft = Draft(block, question, shown, list(right), rest=block.rest, trust=0.97)
        if is_look:
            draft.told = _("An option in bold, underlined or coloured was read as right")
            draft.trust = 0.97 if options[0].style or options[0].bullet else 0.85
        rivals = [one for one in usual if marks[one].keys() != right.keys()]
        rivals = [one for one in rivals if _OWN not in str(one)]
        if best != _SURE and rivals and not (best is Mark.GREEN and rivals == [Mark.RED]):
            draft.doubt = _("Different options are marked in different ways.")
        elif best != _SURE and (not usual or (is_look and len(right) > 1 and len(found) < 3)):
            draft.doubt, draft.trust = _("The marked option may not be the right one."), 0.6
        if block.answers and best != _SURE:
            draft.trust = 0.6  # beside an answer line, "*p" is likelier to be the option's own text
        yield draft


def _unmarked(
    options: list[Line], marks: Apart, right: dict[int, Text], shared: set[Feature]
) -> list[Text]:
    """The options' texts. The wrong ones lose a cross, or a sign that they usually have."""
    shown = dict(enumerate(option.text for option in options))
    for feature, places in marks.items():
        if feature in _CROSSES or (feature in shared and places.keys() == shown.keys() - right):
            shown |= {at: text for at, text in places.items() if text is not options[at].text}
    return list((shown | right).values())


def _rank(feature: Feature) -> int:
    known = (*_USUAL, *_FAINT)
    return known.index(feature) if feature in known else len(known)


def _habits(questions: list[tuple[list[Line], Apart]]) -> dict[Feature, float]:
    """The features that are marks in this file, each with the share of questions that have it."""
    uses: dict[Feature, list[dict[int, Text]]] = defaultdict(list)
    for options, marks in questions:
        for feature, marked in marks.items():
            is_number = all(_is_part_of_number(options[at].text, one) for at, one in marked.items())
            if not is_number and feature not in ("0…", "…0"):
                uses[feature].append(marked)
    habits = {}
    for feature, found in uses.items():
        share, places = len(found) / len(questions), [tuple(marked) for marked in found]
        texts = {text.plain for marked in found for text in marked.values()}
        is_caption = len(found) > 4 and len(texts) == 1 and feature != _SURE
        is_single = sum(len(one) == 1 for one in places) >= _NEARLY_ALL * len(places)
        is_own = share >= _NEARLY_ALL and is_single and len(places) > 2 and len(set(places)) > 1
        is_known = share >= 0.5 if feature in _FAINT else feature in _USUAL or _OWN in str(feature)
        if (is_own or is_known) and not is_caption:
            habits[feature] = share
    return habits


def _is_part_of_number(whole: Text, bare: Text) -> bool:
    """The sign of "+1" or "5°" is no evidence, though it is a mark where others show that it is."""
    ends = whole.plain[:2] if bare.at > whole.at else whole.plain[:-3:-1]
    return len(whole.plain) == len(bare.plain) + 1 and ends[1:].isdigit() and ends[0] not in TICKS


LAYOUT = Layout(N_("Options, with the right one marked"), _read)
