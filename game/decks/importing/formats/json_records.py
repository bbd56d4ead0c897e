"""Lists of questions in JSON, with Open Trivia DB's in each of its encodings."""

import base64
import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any
from urllib.parse import unquote_plus

from game.decks.importing.bounds import check_card_count, check_limit, check_nesting, stage
from game.decks.importing.collector import Collector, tidy
from game.decks.importing.imported import Imported
from game.decks.importing.rows.record_cells import Record
from game.decks.importing.rows.records import as_sheet, title_of
from game.decks.importing.rows.tables import read_sheets
from game.decks.importing.source import Fit, Format, Source
from game.decks.limits import MAX_CARDS, MAX_NESTING
from game.decks.model import RefusedError
from game.decks.progress import Progress
from game.i18n import N_, _

_START = re.compile(
    r"""\s*+(?:\[\s*+)*+(?:\{\s*+["}]|\]\s*+$)|(?:\s*+\[){5}|\s*+\[\s*+\[\s*+["]"""
    r"""|\s*+\[\s*+\{\s*+(?:'|\w++:\s*+["'])"""
)
_OPENING_COMMENTS = re.compile(r"\A(?:\s*+(?://|#).*+)++")
_STRUCTURE = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]', re.DOTALL)
_ASSIGNED = re.compile(
    r"\A\s*+(?:export )?(?:(?:(?:const|let|var) )?[\w.]++ ?=|default)\s*+(?=\[\s*+\{|\{\s*+[\"'\w])"
)
_SCRIPT_TOKEN = re.compile(
    r"""("(?:[^"\\]++|\\.)*+"?)|'((?:[^'\\\n]++|\\.)*+)'?|((?<!\d)[^\W\d]\w*+)(\s*+:)?"""
    r"|//[^\n]*+|/\*(?:[^*]|\*(?!/))*+(?:\*/)?|,(?=(?:\s|//[^\n]*+)*+[\]}])|;|(\})(?=\s*+\{)",
    re.DOTALL,
)
_QUESTION_KEY = re.compile(r'"[Qq]uestion"\s*+:')
_URL_ENCODED = re.compile(r"[\w.~%+*-]*", re.ASCII)
_URL_ESCAPE = re.compile("%[0-9A-Fa-f]{2}|[a-z][+][a-z]")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f]")
_MOST_VALUES = 30 * MAX_CARDS


def parse_json(
    text: str,
    progress: Progress,
    found: Callable[[Record], None] | None = None,
    nesting: int = MAX_NESTING,
) -> list[Any]:
    """Its documents, within the limits: several downloads are often pasted one after another."""
    message = N_("This JSON holds more than {count} values. Split it up.")
    check_limit(sum(map(text.count, ",[{")), _MOST_VALUES, message)
    with suppress(json.JSONDecodeError):
        return list(_documents(text, progress, found, nesting))
    try:
        return list(_documents(_SCRIPT_TOKEN.sub(_as_json, text), progress, found, nesting))
    except json.JSONDecodeError as error:
        message = _("This JSON is damaged at column {column}: {cause}.")
        message = message.format(column=error.colno, cause=error.msg)
        raise RefusedError(message, error.lineno) from error


def read_records(documents: list[Any], cards: Collector, name: str, progress: Progress) -> Imported:
    sheet = as_sheet(documents, stage(progress, 0, 0.3))
    if sheet is None or not sheet.rows:
        raise RefusedError(_("This file holds no questions. If it is a download, fetch it again."))
    cards.title = tidy(title_of(documents[0])) or cards.title
    return read_sheets([sheet], cards, name, stage(progress, 0.3, 1))


def _fit(source: Source) -> Fit:
    head = _OPENING_COMMENTS.sub("", source.head)
    return Fit.SURE if _START.match(head) or _ASSIGNED.match(head) else Fit.NO


def _read(source: Source, progress: Progress) -> Imported:
    source.check_count(_QUESTION_KEY)
    cards = Collector(source)
    text = _OPENING_COMMENTS.sub(_line_ends, source.text)
    text = _ASSIGNED.sub(_line_ends, text)
    documents = parse_json(text, stage(progress, 0, 0.2), lambda one: _decode(one, cards))
    return read_records(documents, cards, FORMAT.name, stage(progress, 0.2, 1))


def _line_ends(left_out: re.Match[str]) -> str:
    return "\n" * left_out[0].count("\n")


def _as_json(token: re.Match[str]) -> str:
    """Typed by hand or for a script, it has comments, commas amiss, and other quotes or none."""
    if token[2] is not None:
        return json.dumps(re.sub(r"\\(['\"\\])", r"\1", token[2]))
    if token[5]:
        return "},"
    if token[3]:
        return f'"{token[3]}"{token[4]}' if token[4] else token[3].lower()
    return token[1].replace("\\'", "'") if token[1] else _line_ends(token)


def _object_lines(text: str, progress: Progress, nesting: int) -> list[int]:
    """The line on which each object opens, in the order in which they close."""
    lines, open_lines = [], []
    line, counted = 1, 0
    for index, token in enumerate(_STRUCTURE.finditer(text)):
        if index % 5000 == 0:
            progress(token.start() / len(text))
            check_card_count(index // 60)
        mark = text[token.start()]
        if mark in "[{":
            line += text.count("\n", counted, token.start())
            counted = token.start()
            open_lines.append(line)
            check_nesting(len(open_lines), nesting, line)
        elif mark != '"' and open_lines:
            opened = open_lines.pop()
            lines += [opened] * (mark == "}")
    return lines


def _documents(
    text: str, progress: Progress, found: Callable[[Record], None] | None, nesting: int
) -> Iterator[Any]:
    lines = iter(_object_lines(text, progress, nesting))

    def as_record(pairs: list[tuple[str, Any]]) -> Record:
        record = Record((key, _as_text(value)) for key, value in pairs if value is not None)
        record.line = next(lines, 0)
        if found:
            found(record)
        return record

    decoder = json.JSONDecoder(
        object_pairs_hook=as_record,
        parse_int=str,
        parse_float=str,
        parse_constant=str,
        strict=False,
    )
    position = 0
    while start := re.compile(r"[^\s,]").search(text, position):
        document, position = decoder.raw_decode(text, start.start())
        yield _as_text(document)


def _as_text(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_as_text, value))
    return str(value) if isinstance(value, bool) else value


def _decode(record: Record, cards: Collector) -> None:
    """Done for each question, as downloads in several encodings may be pasted together."""
    wrong = record.get("incorrect_answers")
    if not isinstance(wrong, list) or not all(isinstance(text, str) for text in wrong):
        return
    texts = {key: text for key, text in record.items() if type(text) is str}
    every = [*texts.values(), *wrong]
    decode: Callable[[str], str] = str
    if _URL_ENCODED.fullmatch("".join(every)) and _URL_ESCAPE.search("".join(every)):
        decode, note = unquote_plus, _("The text was decoded from URL encoding")
    with suppress(ValueError):
        if not _CONTROL.search("".join(map(_from_base64, every))):
            decode, note = _from_base64, _("The text was decoded from Base64")
    if decode is not str:
        cards.note(note, record.line)
        record.update({key: decode(text) for key, text in texts.items()})
        record["incorrect_answers"] = list(map(decode, wrong))


def _from_base64(text: str) -> str:
    return base64.b64decode(text, validate=True).decode()


FORMAT = Format(N_("Questions in JSON"), "trivia.json", _fit, _read)
