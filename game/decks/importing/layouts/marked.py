"""The right option has a mark: whatever sets one option of nearly every question apart."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice

from game.decks.importing.documents.model import Mark, Text
from game.decks.importing.layouts.affixes import NEARLY_ALL, WRONG, Marked, by_affixes, is_worded
from game.decks.importing.reading.block import Block, Draft, Layout, option_sets, texts
from game.decks.importing.reading.labels import TICKS
from game.decks.importing.reading.lines import Line
from game.decks.importing.words import Word, means, truth
from game.i18n import N_, _

Feature = str | Mark  # a look, or a sign with "…" where the option's text stands
Apart = dict[Feature, Marked]
_BEFORE = re.compile(
    r"[(\[{<【][\w +*]{1,25}[)\]}>】]|[01](?=\s)|[^\w\s\"'“‘«„(\[{¿¡\U000f0000-\U000fffff]+"
)
_AFTER = re.compile(
    r"(?:[✓✔✅☑]\ufe0f? ?)?(?:[(\[（][^()\[\]]{1,25}[)\]）]"
    r"|(?:←|<[-=]++|[-=]++>|(?<= )(?:[-–—→]|//)) ?[^\W\d][\w ]{0,22})$"
    r"|[^\w\s.,;:?)\]\"'”’»%\U000f0000-\U000fffff]+$|(?<=\s)\w{1,10}$|:\w+_mark:$|\.$"
)
# What may as well be an option's own: quotes, brackets, a "$" or plain words.
_WORDING = re.compile(r"""(?=.*\S)(?!.*([<>!$])\1)(?:[\s()\[\]{}<>"“”$!.]+|[a-z ]+)""")
_TICK = re.compile(r"[✓✔✅☑👈]|check_mark|^<-{2,}$|^[(\[][xX+*][)\]]$")
_LOOKS = (Mark.GREEN, Mark.SHADED, Mark.BOLD, Mark.UNDERLINE, Mark.RED, Mark.COLOURED)
_SURE = "✓"  # stands for every tick, and for words such as "(correct)"
_OWN = "text "  # where every label has a look, the text's own may still tell
_TICKS = (_SURE, "*…*", "*…", "…*", "…**", "…√")
_USUAL = (*_TICKS, *_LOOKS)
# These are marks only where half the questions have them.
_FAINT = (Mark.ITALIC, "=…", "#…", "!…", "+…", "…+", "1…", "…1")
_KNOWN = (*_USUAL, *_FAINT)
_CROSSES = ("✗…", "✘…", "❌…", "…✗", "…✘", "…❌")
_OF_WRONG_ONES = ("0…", "…0", WRONG)
_ENDS = "*✓✔✅)"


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
            sign = "+" if before[0] in ("*+", "-+") else before[0]  # after a bullet
            found[_named(sign, "{}…")] = rest
        if after and (rest := text.cut(0, len(plain[: after.start()].rstrip(" ,|")))):
            found[_named(after[0], "…{}")] = rest
    if option.letter:
        ring = option.whole.plain[: text.at - option.whole.at]
        found[ring.strip().replace(option.letter, "…a")] = text
    if text.marks or option.whole.marks:
        label, own = option.whole.cut(0, text.at - option.whole.at).style(), text.style()
        found |= {mark: text for mark in Mark if (own | label) & mark}
        found |= {f"{_OWN}{mark}": text for mark in _LOOKS if own & mark}
    return found


@lru_cache(maxsize=1024)
def _named(sign: str, form: str) -> str:
    """Any "true" is the flag 1, and any "false" the flag 0."""
    words = re.findall(r"\w+", sign)
    says_right = words and all(means(word, Word.CORRECT, Word.ANSWER) for word in words)
    is_tick = _TICK.search(sign) and form.format(sign) != "…(x)"  # which is more likely "cos(x)"
    if is_tick or (says_right and not sign.isalpha()):
        return _SURE
    said = truth(words[0]) if len(words) == 1 else None
    return form.format(sign if said is None else int(said))


def _places(options: Sequence[Line]) -> Apart:
    found: Apart = defaultdict(dict)
    for place, option in enumerate(options):
        for feature, text in features(option).items():
            found[feature][place] = text
    return found


def apart(options: Sequence[Line]) -> Apart:
    """Each feature that some options have and others lack, with their places."""
    found = _places(options)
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
    questions = [(options, marks) for *_parts, options, marks in found]
    unticked = [one for one in questions if one[1].keys().isdisjoint(_TICKS)]
    affixes = by_affixes([texts(options) for options, _marks in unticked])
    for (options, marks), affixed in zip(unticked, affixes, strict=True):
        marks |= {name: some for name, some in affixed.items() if 0 < len(some) < len(options)}
    habits = _habits(questions)
    uses = Counter(feature for *_parts, marks in found for feature in marks)
    shared = {one for one, count in uses.items() if count > max(1, len(found) / 2)} - {"…."}
    several = Counter(one for *_parts, marks in found for one in marks if len(marks[one]) > 1)
    for block, question, options, marks in found:
        usable = [feature for feature in marks if feature in habits]
        if not usable:  # where several are often right, all of them may be
            marks = _places(options) if several else {}
            usable = [one for one in _KNOWN if one in marks and one in habits and several[one] > 2]
        if not usable:
            continue
        usual = [feature for feature in usable if habits[feature] >= 0.5]
        if options[2:] and any(len(marks[one]) == 1 for one in usual):
            # Beside a mark on one option, a mark on all the others says that they are wrong.
            usual = [one for one in usual if len(marks[one]) != len(options) - 1]
        best = _SURE if _SURE in usable else min(usual or usable, key=(*_KNOWN, *usable).index)
        right, is_look = marks[best], isinstance(best, Mark) or best.startswith(_OWN)
        shown = _unmarked(options, marks, best, {*usual, best}, shared)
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
        elif best not in _USUAL and marks.keys().isdisjoint(_OF_WRONG_ONES):
            signs = " ".join(options[at].text.plain.replace(shown[at].plain, "") for at in right)
            if _WORDING.fullmatch(signs) or is_worded(signs):
                draft.doubt, draft.trust = _("The marked option may not be the right one."), 0.92
        if block.answers and best != _SURE:
            draft.trust = 0.6  # beside an answer line, "*p" is likelier to be the option's own text
        yield draft


def _unmarked(
    options: list[Line], marks: Apart, best: Feature, usual: set[Feature], shared: set[Feature]
) -> list[Text]:
    """The options without their marks, and without a cross or a sign that the wrong ones share."""
    shown, right = texts(options), marks[best].keys()
    for feature, places in marks.items():
        is_mark = feature in usual and places.keys() == right
        is_most = len(places) * 3 >= (len(shown) - len(right)) * 2
        is_wrong = feature in shared and right.isdisjoint(places) and is_most
        for at, text in places.items() if is_mark or is_wrong or feature in _CROSSES else ():
            shown[at] = min(shown[at], text, key=lambda one: len(one.plain))
    return shown


def _habits(questions: list[tuple[list[Line], Apart]]) -> dict[Feature, float]:
    """The features that are marks in this file, each with the share of questions that have it."""
    uses: dict[Feature, list[tuple[Marked, int]]] = defaultdict(list)
    for options, marks in questions:
        for feature, marked in marks.items():
            is_number = all(_is_part_of_number(options[at].text, one) for at, one in marked.items())
            if not is_number and feature not in _OF_WRONG_ONES:
                uses[feature].append((marked, len(options)))
    habits = {}
    for feature, found in uses.items():
        count, share = len(found), len(found) / len(questions)
        words = {text.plain for marked, _size in found for text in marked.values()}
        is_caption = count > 4 and len(words) == 1 and feature != _SURE
        is_last = all(size - 1 in marked for marked, size in found)
        moves = len({tuple(marked) for marked, _size in found}) > 1 and not is_last
        # A sign that nearly every question has may often mark several options.
        is_sign = not re.fullmatch(r"…(?:[a-z]{3,}|\.)", str(feature))  # no last word or full stop
        least = 0.4 if count > 4 and share > 0.85 and is_sign else NEARLY_ALL
        is_single = sum(len(marked) == 1 for marked, _size in found) >= least * count
        is_own = share >= NEARLY_ALL and is_single and moves and count > 2
        is_known = share >= 0.5 if feature in _FAINT else feature in _USUAL or _OWN in str(feature)
        if (is_own or is_known) and not is_caption:
            habits[feature] = share
    return habits


def _is_part_of_number(whole: Text, bare: Text) -> bool:
    """The sign of "+1" or "5°" is no evidence, though it is a mark where others show that it is."""
    ends = whole.plain[:2] if bare.at > whole.at else whole.plain[:-3:-1]
    is_sign = len(whole.plain) == len(bare.plain) + 1 and ends[0] not in f"{TICKS}="
    return is_sign and ends[1:].isdigit()


LAYOUT = Layout(N_("Options, with the right one marked"), _read)
