"""The right option's letter, number or text has no label, but has one place in every question."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from game.decks.importing.documents.model import Text
from game.decks.importing.reading.block import Block, Draft, Layout, listed, option_sets, texts
from game.decks.importing.reading.labels import LETTER
from game.decks.importing.reading.lines import Line
from game.decks.importing.reading.pointing import Pointed, counted_from, pointed
from game.decks.importing.words import Word, means
from game.decks.limits import MAX_CHOICES
from game.i18n import N_, _

_AFTER_COLON = re.compile(r"[^:：]{2,30}[:：]\s*(.+)")
_LONE_LETTER = re.compile(rf"(?<![^\W\u3040-\u9fff]){LETTER}(?![\w'’])")
_LETTERS = rf"{LETTER}(?:(?:[,、] ?| \w{{1,3}} )?{LETTER}){{0,4}}"
_IN_BRACKETS = re.compile(rf"[(（\[【]\s*{_LETTERS}\s*[)）\]】]")
_SIGN = r"(?:\t|\s?[-–—=>→]++\s)\s*+"
_LAST_LETTERS = re.compile(rf"(?:(?<=[?？:：。])\s*+|(?<=\.)\s++|{_SIGN})({_LETTERS})$")
# The "sea" of "Wet? (sea)", "Wet? - sea" or "Wet? Key: sea". "Wet? (2)" gives the points.
_LAST_WORDS = re.compile(
    rf"(?<=[?？؟])\s*+[(\[](?!\d.$)(.+)[)\]]$|(?<=[?？؟.]){_SIGN}(.+)"
    r"|(?<=[?？؟])\s*+(?:[^\W\d]++ ?: ?)?([^(\[]+)$"
)
_BARE_QUESTION = re.compile(r"[^(（\[【]*\?")
_CLOSING_BRACKETS = re.compile(r"\s[(\[]([^()\[\]]{1,100})[)\]]$")
_LETTER_APART = re.compile(rf"(?:\t|\s\s\s)({LETTER})$")
_USUAL = ("below", "last", "first", "question")  # elsewhere, a key that never changes is none


class _Way(NamedTuple):
    """One place where a block may have its key, and the parts of the block if it does."""

    place: str
    question: list[Text]
    options: list[Line]
    key: Text
    rest: Sequence[Line]


def _read(blocks: Sequence[Block]) -> Iterator[Draft]:
    """A place counts if half the questions have a key there, or if the key is beyond doubt."""
    blocks = [block for block in blocks if block.stem and not block.answers]
    places: dict[str, list[tuple[Block, _Way]]] = defaultdict(list)
    for block in blocks:
        ways = _by_options(block) if block.options else _among_bare_lines(block)
        for way in (*ways, *_in_question(block)):
            places[way.place].append((block, way))
    chosen: dict[Block, Draft] = {}
    with_options = sum(bool(block.options) for block in blocks)
    for place, found in places.items():
        first = counted_from([(way.key.plain, way.options) for _block, way in found])
        drafts = {one: draft for one, way in reversed(found) if (draft := _draft(one, way, first))}
        asked = with_options if found[0][0].options else len(places["last"])
        is_constant = len(drafts) > 3 and len({one.answer[0].plain for one in drafts.values()}) == 1
        is_habit = len(drafts) * 2 > asked and (place in _USUAL or not is_constant)
        for block, draft in drafts.items():
            key, right = draft.answer[0].plain, draft.options[draft.right[0]].plain
            is_plain = place == "below" and not (draft.notes or key.isdecimal())
            if is_habit or is_plain or (place == "worded" and key.endswith(f") {right}")):
                chosen.setdefault(block, draft)
    yield from chosen.values()


def _draft(block: Block, way: _Way, first: int | None) -> Draft | None:
    key = way.key
    found = pointed(key.plain, way.options, first) if way.options else Pointed([])
    is_vague = (found.doubt and len(key.plain) > 2) or (found.remark and not block.options)
    # As in "Which is wet? sea, sand or dust", where the question lists its options.
    is_listing = way.place == "words" and (found.remark or found.places[1:]) and key.plain[7:]
    if is_vague or is_listing or not found.places:
        return None
    draft = Draft(block, way.question, texts(way.options), found.places, [key], way.rest)
    draft.trust, draft.doubt = 0.95 if block.options else 0.9, found.doubt
    if way.place == "words":
        draft.doubt = _("What follows the question may be more of it, and not its answer.")
    draft.notes = [key.cut(len(key.plain) - found.remark)] * bool(found.remark)
    return draft


def _by_options(block: Block) -> Iterator[_Way]:
    """A bare "B", "Ateb: B" or "Option b is right" below them."""
    question, options = texts(block.stem), block.options
    for line in block.rest[:3]:
        rest, text = [one for one in block.rest if one is not line], line.text
        if after := _AFTER_COLON.fullmatch(text.plain):
            yield _Way("worded", question, options, text.cut(after.start(1)), rest)
        yield _Way("below", question, options, text, rest)
        letters = list(_LONE_LETTER.finditer(text.plain, 0, 50))
        if len(letters) == 1 or (letters and letters[0][0] not in "aA"):
            # Its words must come again, for a letter may be a word or a name.
            words = "".join(filter(str.isalpha, text.plain[: letters[0].start()]))
            words = words or text.plain[letters[0].end() :][:8]
            place = "below" if means(words, Word.OPTION) else f"after {words}"
            more = [line.part(text.cut(letters[0].end()))] if len(text.plain) > 40 else []
            yield _Way(place, question, options, text.cut(*letters[0].span()), more + rest)
    *above, text = question
    if above and len(text.plain) == 1:
        yield _Way("below", above, options, text, block.rest)
    text = options[-1].text
    if end := _CLOSING_BRACKETS.search(text.plain) or _LETTER_APART.search(text.plain):
        options = [*options[:-1], options[-1].part(text.cut(0, end.start()))]
        yield _Way("last option", question, options, text.cut(*end.span(1)), block.rest)


def _in_question(block: Block) -> Iterator[_Way]:
    """As in "The sea is ( B )." or "Which is wet? - sea", above the options."""
    is_bare = all(_BARE_QUESTION.fullmatch(line.text.plain) for line in block.stem)
    if is_bare or len(block.lines) < 3:
        return
    for question, options in islice(option_sets(block), 1):
        *above, text = question
        plain = text.plain[:2000]
        words = _LAST_WORDS.search(plain)
        words = None if "__" in plain and plain[-1] == ")" else words  # a cue for the gap
        letters = (*reversed(list(_IN_BRACKETS.finditer(plain))), _LAST_LETTERS.search(plain))
        for found in filter(None, (*letters, words)):
            is_inside = found.start() > 0 and found.end() < len(text.plain)
            last = text if is_inside else text.cut(0, found.start()) or text.cut(found.end())
            key = text.cut(*found.span(found.lastindex or 0))
            place = "words" if found is words else "question"
            yield _Way(place, [*above, last], options, key, block.rest)


def _among_bare_lines(block: Block) -> Iterator[_Way]:
    """The key is a line after the options or before them, or it is in brackets after a list."""
    question, bare = block.parted()
    if not bare:
        return
    last = bare[-1]
    ways = [("last", bare[:-1], last.text), ("first", bare[1:], bare[0].text)]
    if len(bare) == 2:
        ways[0] = "last", listed(bare[0], bare[0].text), last.text
    elif len(bare) == 1 and (end := _CLOSING_BRACKETS.search(last.text.plain)):
        ways[0] = "last", listed(last, last.text.cut(0, end.start())), last.text.cut(*end.span(1))
    if after := _AFTER_COLON.fullmatch(last.text.plain):
        ways.append(("worded", bare[:-1], last.text.cut(after.start(1))))
    middle = range(2, min(len(bare) - 1, MAX_CHOICES + 1))
    ways += [(f"line {at}", bare[:at], bare[at].text) for at in middle]
    for place, options, key in ways:
        if options[2:] and options[0].text.plain == str(len(options) - 1) and key.plain.isdecimal():
            options = options[1:]  # a program's file says how many follow
        is_sound = 1 < len(options) == len({one.text.plain for one in options}) <= 2 * MAX_CHOICES
        rest = [line for line in bare if line.text.at > key.at] if place != "first" else []
        yield _Way(place, texts(question), options * is_sound, key, rest + block.rest)


LAYOUT = Layout(N_("An answer line under each question"), _read)
