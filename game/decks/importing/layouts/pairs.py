"""Lists of terms and definitions: word lists, and Quizlet's exports with any separators."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from game.decks.importing.bounds import check_card_count, most, stage, watched
from game.decks.importing.html_text import from_html
from game.decks.importing.imported import Imported
from game.decks.importing.options import Options
from game.decks.importing.rows.grid import Row, filled
from game.decks.importing.sheets.delimited import CELL_SEPARATORS, check_rows, evenness, sample_rows
from game.decks.importing.sheets.splitting import split_rows
from game.decks.importing.sheets.workbook import one_sheet, read_workbook
from game.decks.importing.source import Fit, Format, Source
from game.decks.importing.words import Word, means
from game.decks.limits import MAX_TEXT_LENGTH
from game.decks.progress import Progress
from game.i18n import N_, _

_LINE_WITH_TAB = re.compile(r"\t[^\t\r\n][^\n]*+")
_LIST_LABEL = re.compile(
    r"^ *+(?:\(?\d{1,6}[.):](?:[ \t]++|(?=[^\W\d]))|[-*•] ++|[-•](?=[A-Z]))(?![-–=:] )", re.M
)
_MARKDOWN = re.compile(r"^#{1,6} ++|^[-=*_]{3,}+$|\*\*(?=\w)|(?<=[\w:.)?])\*\*(?!\w)", re.MULTILINE)
_CLOSING_SIGN = re.compile(r"(?<=[^\s,;*])[,;*] *+$", re.MULTILINE)
_SIGN_AFTER_TAB = re.compile(r"\t++(?:[=:→]>?[ \t]|[-–—] ?\t)[ \t]*+")
_SECTION = re.compile(r"\W*+(\w++) \d++\b")
_OPTIONS = re.compile(r"\n\s*+\(?[Aa][.)] ?[^\n]++\s++\(?[Bb][.)]")
_TO_MATCH = re.compile(r"(?:\t|  )[Aa][.)] .*+\n\s*+\d[^\t\n]{1,200}?(?:\t|  )[Bb][.)] ")
_GOOD_ENOUGH = 0.55
_WIDE_SPACE = "  "
_BLANK_LINE = "\n\n"

_USUAL = (" - ", " = ", ": ", " / ", " ; ", "，", "：", "=", ":", "-", "–", "—", "/", _WIDE_SPACE)
_DASH = re.compile(r"\s[-–—]{1,2}\s|\s[-–—](?=[^\W\d])|(?<=[^\W\d])[-–—]\s")
_ANY_SIGN = re.compile(r"(?<=\S)\s?(?:=>?|->|→)\s?(?=\S)|(?<=[^\s\d])\s[-–—]\s|\t|(?<=\?)(?: ?:| )")
_WORD_MARK = re.compile(
    r"</?[a-zA-Z]{1,12}>|\[[A-Z]{2,12}\]|[;#@%|$*_~=&]{1,3}[A-Z][A-Z_]{0,18}[A-Z][;#@%|$*_~=&]{1,3}"
)
_CUSTOM = re.compile(_WORD_MARK.pattern + r"|\\n(?:\\n)?|[-=>~#@$%^&*+|/\\:;<•§←-⇿⟵-⟿➔➜➡≈`]{1,8}")
_CONTINUES = re.compile(r"\s*(?!--)(?:[-–•*(]|\d{1,2}[.)] )")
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


def _without_labels(text: str, source: Source) -> str:
    """Without the numbers, bullets, bold and spare signs that most lines have. No line moves."""
    head = source.head
    lines = [line for line in head.split("\n") if line.strip()]
    for sign, kept in ((_CLOSING_SIGN, ""), (_SIGN_AFTER_TAB, "\t")):
        if len(sign.findall(head)) > max(2, 0.6 * len(lines)) and not source.chosen.card_separator:
            text = sign.sub(kept, text)
    if head.count("**") >= len(lines) or re.match(r"#{1,6} \w[^\t]*\n", head):
        text = _MARKDOWN.sub("", text)
    labelled = [line for line in lines if _LIST_LABEL.match(line)]
    # With a tab in some other line, these are the lines of that card's definition.
    has_cards_apart = any("\t" in line and not _LIST_LABEL.match(line) for line in lines[1:])
    is_list = len(labelled) > 0.6 * len(lines) and not has_cards_apart
    return _LIST_LABEL.sub("", text) if is_list else text


def _cut(source: Source) -> Cut:
    return _best_cut(_without_labels(source.head, source), source.chosen)


def trust(source: Source) -> float:
    """How much the text looks like a list of pairs."""
    cut = _cut(source)
    if cut.score < _GOOD_ENOUGH or cut.columns != 2 or _TO_MATCH.search(source.head):
        return 0
    is_typed = cut.after in ("\n", _BLANK_LINE) and cut.between != "\t"
    if is_typed and len(_OPTIONS.findall(source.head)) > 1:
        return 0.5
    return 1 if cut.is_telling else 0.6 + 0.2 * min(cut.score, 1.4)


def _read(source: Source, progress: Progress) -> Imported:
    cut = _cut(source)
    source.use(separator=cut.between, card_separator=cut.after)
    if cut.after != "\n":
        check_card_count(min(source.data.count(mark.encode()) for mark in (cut.after, cut.between)))
    elif cut.between == "\t":
        source.check_count(_LINE_WITH_TAB)
    else:
        check_rows(source, cut.between)
    text = _without_labels(source.text, source)
    book = one_sheet(_rows(text, cut, source.notes, stage(progress, 0, 0.3)))
    return read_workbook(book, source, FORMAT.name, stage(progress, 0.3, 1))


def _rows(text: str, cut: Cut, notes: list[str], progress: Progress) -> Iterable[Row]:
    if cut.after != "\n":
        return _between_marks(text, cut, progress)
    if cut.between == "\t":
        return _with_continuations(split_rows(text, "\t", progress), notes)
    if cut.between in CELL_SEPARATORS:
        return (_as_pair(row, cut.between) for row in split_rows(text, cut.between, progress))
    lines = text.split("\n")
    titles = _titles(lines, cut.between)
    return (
        _row(at + 1, [line] if at in titles else _split_loosely(line, cut.between))
        for at, line in enumerate(watched(lines, progress))
    )


def _titles(lines: list[str], between: str) -> set[int]:
    """The lines that only look like pairs: a first one that stands apart, and "Unit 3: Food"."""
    used = [at for at, line in enumerate(lines) if line.strip()]
    counted = ((at, _SECTION.match(lines[at])) for at in used)
    titles = {at for at, found in counted if found and means(found[1], Word.ROUND)}
    if len(used) < 5 or len(titles) * 3 > len(used):
        return set()
    steps = [later - at for at, later in pairwise(used[:12])]
    is_apart = steps[0] > 1 and sum(step >= steps[0] for step in steps) * 3 <= len(steps) + 1
    is_unlike = steps[0] > 1 and len(_split_pair(lines[used[0]], between)) == 1
    return titles | set(used[:1] if is_apart or is_unlike else ())


def _row(number: int, parts: list[str]) -> Row:
    return Row(number, filled([part.strip() for part in parts]), len(parts))


def _between_marks(text: str, cut: Cut, progress: Progress) -> Iterator[Row]:
    line, position = 1, 0
    for offset, item in watched(list(_items(text, cut.between, cut.after)), progress):
        start = offset + len(item) - len(item.lstrip("\n"))
        line, position = line + text.count("\n", position, start), start
        yield _row(line, item.strip("\n").split(cut.between, 1))


def _with_continuations(rows: Iterable[Row], notes: list[str]) -> list[Row]:
    """Quizlet writes a definition's line breaks as they are."""
    kept: list[Row] = []
    joined = []
    for row in rows:
        text, above = row.cells.get(0, ""), kept[-1].cells.get(1, "") if kept else ""
        if row.length == 1 and _goes_on(text) and 0 < len(above) <= MAX_TEXT_LENGTH:
            kept[-1] = replace(kept[-1], cells=kept[-1].cells | {1: f"{above}\n{text}"})
            joined.append(row.number)
        elif text and len(row.cells) == 2 and 1 not in row.cells:  # more tabs, to line it up
            kept.append(replace(row, cells=dict(enumerate(row.cells.values())), length=2))
        else:
            kept.append(row)
    note = _("A line with no tab was joined to the definition above, first in row {row}.")
    notes += [note.format(row=number) for number in joined[:1]]
    return kept


def _as_pair(row: Row, between: str) -> Row:
    """Quizlet quotes nothing. A comma with a space after it is likelier to be the text's own."""
    if max(row.cells) < 2:
        return row
    parts = [row.cells.get(column, "") for column in range(max(row.cells) + 1)]
    at = next((at for at in range(1, len(parts)) if not parts[at].startswith(" ")), 1)
    pair = _row(row.number, [between.join(parts[:at]), between.join(parts[at:])])
    return replace(pair, fault=row.fault)


def _best_cut(head: str, chosen: Options) -> Cut:
    head = _LINK.sub("link", head.strip("\n")[:_SAMPLE_LENGTH])
    found = Counter(_CUSTOM.findall(head)).most_common(5)
    custom = [mark for mark, count in found if count > 1 or len(mark) > 1]
    custom = [mark for mark in custom if not (_is_tag(mark) and f"</{mark.strip('</>')}>" in head)]
    marks = [mark for mark in (*CELL_SEPARATORS, *_USUAL, *custom) if mark in head]
    marks += [" - "] * bool(_DASH.search(head))
    marks = [chosen.separator] if chosen.separator else [*dict.fromkeys(marks), *_SHAPES]
    endings = ["\n", *(mark for mark in (_BLANK_LINE, ";", "|", *custom) if mark in head)]
    endings = [chosen.card_separator] if chosen.card_separator else endings
    cuts = [
        _judged(head, between, after)
        for after in endings
        for between in marks
        if between != after and (between.isspace() or between.strip() not in after)
    ]
    return max(cuts, key=lambda cut: cut.score, default=Cut(0, [*marks, "\t"][0], endings[0]))


def _judged(head: str, between: str, after: str) -> Cut:
    if after != "\n":
        return Cut(0, between, after) if between in _SHAPES else _by_ending(head, between, after)
    return _by_cells(head, between) if between in CELL_SEPARATORS else _by_lines(head, between)


def _is_tag(mark: str) -> bool:
    return mark[0] == "<" and from_html(mark) != mark


def _split_loosely(text: str, between: str) -> list[str]:
    """People who type a list forget a space, or use another sign in a line or two."""
    parts = _split_pair(text, between)
    is_arrow = between.strip() == "=" and parts[-1].startswith(">")
    if len(parts) == 1 and between in _SHAPES:
        return text.strip().split(between, 1)
    return _ANY_SIGN.split(text.strip(), 1) if is_arrow or len(parts) == 1 else parts


def _split_pair(text: str, between: str) -> list[str]:
    """At the first separator. Any dash will do for " - ", since word processors change some."""
    if between in _SHAPES:  # as in "dog собака" or "dog (Hund)"
        found = _SHAPES[between].fullmatch(text.strip())
        return list(filter(None, found.groups())) if found else [text]
    if between != " - ":
        return text.strip(" ").split(between, 1)
    return re.split(r"\s[-–—]{1,2}\s", text, maxsplit=1) if " - " in text else _DASH.split(text, 1)


def _goes_on(line: str) -> bool:
    """Whether a line with no separator is more of the definition above it."""
    return line[:1].islower() or bool(_CONTINUES.match(line))


def _items(text: str, between: str, after: str) -> Iterator[tuple[int, str]]:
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


def _weight(mark: str, head: str) -> float:
    """A lone sign is more often part of the text than a separator, unless it stands apart."""
    if mark in CELL_SEPARATORS:
        return 1.4 if mark == "\t" else 0.95
    if _WORD_MARK.fullmatch(mark):
        return 1.3
    is_faint = len(mark) == 1 and mark.isascii()
    if is_faint and mark not in "&+":
        is_faint = len(re.findall(rf" {re.escape(mark)} [^\W\d]", head)) <= 0.7 * head.count(mark)
    if mark == _WIDE_SPACE or is_faint:
        return 0.7 if mark in "=:" else 0.62
    return 0.96 if mark == " - " else 0.9 if mark in _USUAL else 0.93


def _by_lines(head: str, between: str) -> Cut:
    lines = [line for line in head.split("\n") if line.strip()]
    parted = (_split_pair(line, between) for line in lines)
    pairs = [pair for pair in parted if len(pair) == 2 and all(map(str.strip, pair))]
    terms = [term for term, _rest in pairs]
    is_unsure = between in _SHAPES and (len(lines) < 3 or _has_titles(pairs))
    if is_unsure or _are_labels(terms) or _is_prose(terms):
        return Cut(0, between)
    single = sum(between in _SHAPES or between not in rest.strip() for _term, rest in pairs)
    headings = min(len(lines) - len(pairs), len(pairs) // 3)
    score = (3 * len(pairs) + single) / 4 / max(2 if len(between) < 3 else 1, len(lines) - headings)
    is_word = bool(_WORD_MARK.fullmatch(between))
    return Cut(score * _weight(between, head), between, is_telling=is_word)


def _by_cells(head: str, between: str) -> Cut:
    rows = sample_rows(head, between)
    if between == "\t":
        rows = [row for row in rows if row.length > 1 or not _goes_on(row.cells[0])]
    elif most(map(_is_sentence, rows)):
        return Cut(0, between)
    score, columns = evenness(rows, between)
    # Punctuation has a space after it, so the one comma that has none parts a pair.
    bare = [sum(at > 0 and text[0] != " " for at, text in row.cells.items()) for row in rows]
    if between in ",;" and columns > 2 and bare.count(1) >= 0.9 * len(rows):
        return Cut(_weight(between, head), between, is_telling=True)
    is_ragged = most((row.length < 2 for row in rows), 0.25)
    is_punctuation = between in ",;" and is_ragged and not any(bare)
    return Cut(0 if is_punctuation else score, between, columns=columns)


def _are_labels(terms: list[str]) -> bool:
    """Whether these are labels: "Question 1", "Why? Answer", or the same two words by turns."""
    words = (term.rpartition("? ")[2].strip("0123456789: ") for term in terms)
    are_named = most(means(word, Word.QUESTION, Word.ANSWER, Word.CORRECT) for word in words)
    return len(terms) > 3 and (len(set(terms)) == 2 or are_named)


def _has_titles(pairs: list[list[str]]) -> bool:
    """Whether "Science (harder)" stands among questions. A reading by lines can tell what it is."""
    titles = (term[-1].isalnum() and term.count(" ") < 2 and rest.islower() for term, rest in pairs)
    return any(titles) and most(term.endswith("?") for term, _rest in pairs)


def _is_prose(terms: list[str]) -> bool:
    """Whether most of these are the first parts of sentences, and neither terms nor questions."""
    long = (term for term in terms if len(term.split()) > _LONGEST_TERM)
    broken = sum(term.rstrip(' "')[-1:].isalpha() and not re.search("[?_]", term) for term in long)
    return broken * 2 > len(terms) and not all(term.lstrip()[:1].isupper() for term in terms)


def _is_sentence(row: Row) -> bool:
    """Whether the separators are a sentence's own: each has a space, and the line is long."""
    first, *others = list(row.cells.values()) or [""]
    is_long = len(" ".join(row.cells.values()).split()) > 4 and (first.count(" ") > 1 or others[1:])
    return bool(is_long) and "?" not in first and all(text.startswith(" ") for text in others)


def _by_ending(head: str, between: str, after: str) -> Cut:
    found = [item.strip("\n ") for _offset, item in _items(head, between, after) if item.strip()]
    pieces = sum(bool(piece.strip()) for piece in head.split(after))
    is_word = bool(_WORD_MARK.fullmatch(between))  # then a term may have several lines
    firsts = [between in (item if is_word else item.partition("\n")[0]) for item in found]
    single = sum(item.count(between) == 1 for item in found)
    score = (sum(firsts) + single) / 2 / max(1, len(found))
    in_one_line = "\n" not in head.strip()
    is_whole = len(found) > 1 and firsts[0] and (len(found) >= 0.75 * pieces or between == "\t")
    is_common = after == _BLANK_LINE or (len(after) == 1 and not in_one_line)
    is_punctuation = between in ",;" and head.count(between + " ") == head.count(between)
    are_labels = after == _BLANK_LINE and _are_labels([one.split(between)[0] for one in found])
    if not is_whole or is_punctuation or are_labels or score < (0.9 if is_common else 0.75):
        return Cut(0, between, after)
    score = score * _weight(between, head) + (0.5 if in_one_line else 0.01)
    score += len(after) / 1000  # ";BREAK;" is likelier than the ";" in it
    return Cut(score, between, after, is_telling=in_one_line or bool(_WORD_MARK.fullmatch(after)))


FORMAT = Format(N_("Quizlet export or list of pairs"), "quizlet.txt", lambda _source: Fit.NO, _read)
