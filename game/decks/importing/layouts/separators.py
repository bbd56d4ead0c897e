"""Guesses what parts a term from its definition, and one card from the next."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from game.decks.importing.html_text import from_html
from game.decks.importing.options import Options
from game.decks.importing.rows.grid import Row
from game.decks.importing.sheets.delimited import CELL_SEPARATORS, evenness, sample_rows

WIDE_SPACE = "  "
BLANK_LINE = "\n\n"

_USUAL = (" - ", " = ", ": ", " / ", "，", "：", "=", ":", "-", "–", "—", "/", WIDE_SPACE)
_DASH = re.compile(r"\s[-–—]{1,2}\s|\s[-–—](?=[^\W\d])|(?<=[^\W\d])[-–—]\s")
_ANY_SIGN = re.compile(r"(?<=\S)\s?(?:=>?|->|→)\s?(?=\S)|(?<=[^\s\d])\s[-–—]\s|\t")
_WORD_MARK = re.compile(
    r"</?[a-zA-Z]{1,12}>|\[[A-Z]{2,12}\]|[;#@%|$*_~=&]{1,3}[A-Z][A-Z_]{0,18}[A-Z][;#@%|$*_~=&]{1,3}"
)
_CUSTOM = re.compile(_WORD_MARK.pattern + r"|\\n(?:\\n)?|[-=>~#@$%^&*+|/\\:;<•§→`]{1,8}")
_CONTINUES = re.compile(r"\s*(?:[-–•*(]|\d{1,2}[.)] )")
_LINK = re.compile(r"\b(?:https?://|www\.)\S*+")
_LATIN = r"[A-Za-zÀ-ɏ][ -˿’θ]{0,60}"
_OTHER_SCRIPT = r"[Ͱ-\u1dff\u3040-\ud7af][^A-Za-z]{0,80}"
_TWO_SCRIPTS = re.compile(rf"(?:\d+ )?({_LATIN}) ({_OTHER_SCRIPT})|({_OTHER_SCRIPT}) ({_LATIN})")
_SHAPES = {" ": _TWO_SCRIPTS, "(": re.compile(r"(\S.{0,200}?) ?\(([^()]{1,100})\)\.?")}
_SAMPLE_LENGTH = 8000
_LONGEST_TERM = 6  # in words, unless it is a question


@dataclass(frozen=True, slots=True)
class Cut:
    score: float
    between: str  # a term and its definition
    after: str = "\n"  # a card
    columns: int = 2
    is_telling: bool = False  # a table would not be written so


def best_cut(head: str, chosen: Options) -> Cut:
    head = _LINK.sub("link", head.strip("\n")[:_SAMPLE_LENGTH])
    found = Counter(_CUSTOM.findall(head)).most_common(5)
    custom = [mark for mark, count in found if count > 1 or len(mark) > 1]
    custom = [mark for mark in custom if not _is_html(mark, head)]
    known = dict.fromkeys((*CELL_SEPARATORS, *_USUAL, *custom))
    marks = [mark for mark in known if mark in head or (mark == " - " and _DASH.search(head))]
    endings = ["\n", *(mark for mark in (BLANK_LINE, ";", "|", *custom) if mark in head)]
    marks = [chosen.separator] if chosen.separator else marks
    endings = [chosen.card_separator] if chosen.card_separator else endings
    cuts = [
        _by_lines(head, between) if after == "\n" else _by_ending(head, between, after)
        for after in endings
        for between in marks
        if between != after and (between.isspace() or between.strip() not in after)
    ]
    if not (chosen.separator or chosen.card_separator):
        cuts += [_by_shape(head, mark) for mark in _SHAPES]
    return max(cuts, key=lambda cut: cut.score, default=Cut(0, [*marks, "\t"][0], endings[0]))


def _is_html(mark: str, text: str) -> bool:
    name = mark.strip("</>")
    return f"<{name}>" in text and f"</{name}>" in text and from_html(mark) != mark


def split_loosely(text: str, between: str) -> list[str]:
    """People who type a list forget a space, or use another sign in a line or two."""
    parts = split_pair(text, between)
    is_arrow = between.strip() == "=" and parts[-1].startswith(">")
    if is_arrow or (len(parts) == 1 and between in _USUAL[:3]):
        return _ANY_SIGN.split(text.strip(), 1)
    return parts


def split_pair(text: str, between: str) -> list[str]:
    """At the first separator. Any dash will do for " - ", since word processors change some."""
    if between in _SHAPES and (found := _SHAPES[between].fullmatch(text.strip())):
        return [part for part in found.groups() if part]
    if between != " - ":
        return text.strip(" ").split(between, 1)
    return re.split(r"\s[-–—]{1,2}\s", text, maxsplit=1) if " - " in text else _DASH.split(text, 1)


def goes_on(line: str) -> bool:
    """Whether a line with no separator is more of the definition above it."""
    return line[:1].islower() or bool(_CONTINUES.match(line))


def items(text: str, between: str, after: str) -> Iterator[tuple[int, str]]:
    """Each card's text, with its offset. A card separator inside a definition parts nothing."""
    start = position = 0
    while position <= len(text):
        end = text.find(after, position)
        end = len(text) if end < 0 else end
        piece = text[position:end]
        is_rest = between not in piece and len(after) == 1 and piece.strip()
        if position and not is_rest:
            yield start, text[start : position - len(after)]
            start = position
        position = end + len(after)
    yield start, text[start:]


def _weight(mark: str) -> float:
    """A lone hyphen, colon or stroke is more often part of the text than a separator."""
    if mark in CELL_SEPARATORS:
        return 1.4 if mark == "\t" else 0.95
    if _WORD_MARK.fullmatch(mark):
        return 1.3
    if mark == WIDE_SPACE or (len(mark) == 1 and mark.isascii()):
        return 0.7 if mark in "=:" else 0.62
    return 0.96 if mark == " - " else 0.9 if mark in _USUAL else 0.93


def _by_lines(head: str, between: str) -> Cut:
    if between not in CELL_SEPARATORS:
        lines = [line for line in head.split("\n") if line.strip()]
        pairs = [pair for line in lines if _is_pair(pair := split_pair(line, between))]
        single = sum(between not in pair[1].strip() for pair in pairs)
        headings = min(len(lines) - len(pairs), len(pairs) // 4)
        score = (3 * len(pairs) + single) / 4 / max(1, len(lines) - headings) * _weight(between)
        is_prose = _is_prose([pair[0] for pair in pairs]) or (len(lines) < 2 and len(between) < 3)
        return Cut(
            0 if is_prose else score, between, is_telling=bool(_WORD_MARK.fullmatch(between))
        )
    rows = sample_rows(head, between)
    if between == "\t":
        rows = [row for row in rows if row.length > 1 or not goes_on(row.cells[0])]
    elif _is_prose([row.cells.get(0, "") for row in rows]) or _is_punctuation(rows):
        return Cut(0, between)
    score, columns = evenness(rows, between)
    if between in (",", ";") and columns > 2 and _are_pairs_of_prose(rows):
        return Cut(_weight(between), between, is_telling=True)
    is_spaced = head.count(between + " ") == head.count(between)
    is_ragged = sum(row.length < 2 for row in rows) * 4 > len(rows)
    return Cut(0 if between in ",;" and is_spaced and is_ragged else score, between, "\n", columns)


def _by_shape(head: str, between: str) -> Cut:
    """As in "dog собака" or "dog (Hund)", where no separator tells where the term ends."""
    lines = [line.strip() for line in head.split("\n") if line.strip()]
    share = sum(bool(_SHAPES[between].fullmatch(line)) for line in lines) / max(3, len(lines))
    return Cut(0.65 * share, between)


def _is_pair(parts: list[str]) -> bool:
    return len(parts) == 2 and all(map(str.strip, parts))


def _is_prose(terms: list[str]) -> bool:
    """Whether most of these are the first parts of sentences, and neither terms nor questions."""
    long = (term for term in terms if len(term.split()) > _LONGEST_TERM)
    broken = sum(term.rstrip(' "')[-1:].isalpha() and not re.search("[?_]", term) for term in long)
    return broken * 2 > len(terms) and not all(term.lstrip()[:1].isupper() for term in terms)


def _is_punctuation(rows: list[Row]) -> bool:
    """Whether the separators are a sentence's own: each has a space, and the lines are long."""
    sentences = sum(
        all(text.startswith(" ") for at, text in row.cells.items() if at)
        and sum(len(text.split()) for text in row.cells.values()) > 4
        and "?" not in row.cells.get(0, "")
        and (len(row.cells.get(0, "").split()) > 2 or row.length != 2)
        for row in rows
    )
    return sentences * 2 > len(rows)


def _are_pairs_of_prose(rows: list[Row]) -> bool:
    """Whether all but one separator in each row has a space after it, as punctuation does."""
    bare = (sum(at > 0 and text[0] != " " for at, text in row.cells.items()) for row in rows)
    return sum(count == 1 for count in bare) >= 0.9 * len(rows)


def _by_ending(head: str, between: str, after: str) -> Cut:
    nothing = Cut(0, between, after)
    found = [item.strip("\n ") for _offset, item in items(head, between, after) if item.strip()]
    pieces = sum(bool(piece.strip()) for piece in head.split(after))
    if len(found) < 2 or (len(found) < 0.75 * pieces and between != "\t"):
        return nothing
    is_word = bool(_WORD_MARK.fullmatch(between))  # then a term may have several lines
    firsts = [between in (item if is_word else item.partition("\n")[0]) for item in found]
    counts = [item.count(between) for item in found]
    if after == BLANK_LINE and between == "\t" and max(counts) > 1:
        return nothing
    score = (sum(firsts) + counts.count(1)) / 2 / len(found)
    if score < 0.75 or (after == BLANK_LINE and counts.count(1) < 0.75 * len(found)):
        return nothing
    lines = [line.rstrip() for line in head.split("\n") if line.strip()]
    closes_lines = all(line.endswith(after) for line in lines[:-1])
    if len(after) == 1 and not closes_lines and len(found) < 2 * len(lines) and score < 0.95:
        return nothing
    is_spaced = between in ",;" and head.count(between + " ") == head.count(between)
    is_prose = not is_word and _is_prose([item.partition(between)[0] for item in found])
    if not firsts[0] or is_spaced or is_prose:
        return nothing  # the two marks are the wrong way round, or are punctuation
    if is_word and head.find(after) < head.find(between):
        return nothing
    in_one_line = len(lines) < 2
    score = score * _weight(between) + (0.5 if in_one_line else 0.01)
    score += len(after) / 1000  # ";BREAK;" is likelier than the ";" in it
    return Cut(score, between, after, is_telling=in_one_line or bool(_WORD_MARK.fullmatch(after)))
