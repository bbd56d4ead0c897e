"""Open Trivia DB's JSON in each of its encodings, and JSON lists of questions like it."""

import base64
import json
import re
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any
from urllib.parse import unquote, unquote_plus

from game.decks.checks import quoted
from game.decks.formats.answer_keys import by_position, by_text
from game.decks.formats.bounds import check_card_count, check_nesting, stage, watched
from game.decks.formats.collector import TRUE_FALSE, Collector, SkipError
from game.decks.formats.imported import Imported
from game.decks.formats.markup import from_entities
from game.decks.formats.source import Fit, Format, Source
from game.decks.limits import MAX_CARDS, MAX_NESTING
from game.decks.model import RefusedError
from game.decks.progress import Progress

_START = re.compile(r'\s*+(?:\[\s*+)*+(?:\{\s*+["}]|\]\s*+$)|(?:\s*+\[){5}')
_STRUCTURE = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]', re.DOTALL)
_QUESTION_KEY = re.compile(r'"question"\s*+:', re.IGNORECASE)
_URL_ENCODED = re.compile(r"[\w.~%+*-]*", re.ASCII)
_MOST_VALUES = 30 * MAX_CARDS

_Item = dict[str, Any]


def _fit(source: Source) -> Fit:
    return Fit.SURE if _START.match(source.head) else Fit.NO


def _read(source: Source, progress: Progress) -> Imported:
    text = source.text
    check_card_count(sum(1 for _ in islice(_QUESTION_KEY.finditer(text), MAX_CARDS + 1)))
    if sum(map(text.count, ",[{")) > _MOST_VALUES and not _QUESTION_KEY.search(source.head):
        raise RefusedError("This JSON is very large and does not start with questions.")
    lines = iter(_object_lines(text, stage(progress, 0, 0.4)))
    items: list[tuple[int, _Item]] = []

    def found(pairs: list[tuple[str, Any]]) -> _Item:
        item = {re.sub("[_ ]", "", key.lower()): value for key, value in pairs}
        line = next(lines, 0)
        if item.keys() & {"question", "correctanswer", "incorrectanswers"}:
            items.append((line, item))
        return item

    documents = list(_documents(text, found))
    if not items:
        raise RefusedError("This JSON holds no questions. If it is a download, fetch it again.")
    cards = Collector(source)
    if isinstance(documents[0], dict) and isinstance(documents[0].get("title"), str):
        cards.title = documents[0]["title"].encode(errors="replace").decode() or cards.title
    decode = _decoder(cards, [item for _, item in items[:200]])
    for line, item in watched(items, stage(progress, 0.4, 1)):
        cards.attempt(line, _read_item, cards, line, item, decode)
    return cards.result(FORMAT.name)


def _object_lines(text: str, progress: Progress) -> list[int]:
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
            check_nesting(len(open_lines), MAX_NESTING, line)
        elif mark != '"' and open_lines:
            opened = open_lines.pop()
            lines += [opened] * (mark == "}")
    return lines


def _documents(text: str, found: Callable[[list[tuple[str, Any]]], _Item]) -> Iterator[Any]:
    """Several downloads are often pasted one after another. Numbers stay as they are written."""
    decoder = json.JSONDecoder(
        object_pairs_hook=found, parse_int=str, parse_float=str, parse_constant=str, strict=False
    )
    position = 0
    while start := re.compile(r"[^\s,]").search(text, position):
        try:
            document, position = decoder.raw_decode(text, start.start())
        except json.JSONDecodeError as error:
            message = f"This JSON is damaged at column {error.colno}: {error.msg}."
            raise RefusedError(message, error.lineno) from error
        yield document


def _texts(item: _Item, *keys: str) -> list[str]:
    value = next((item[key] for key in keys if item.get(key) is not None), [])
    if isinstance(value, dict):
        value = [value["text"]] if "text" in value else list(value.values())
    values = value if isinstance(value, list) else [value]
    return [str(one) for one in values if isinstance(one, str | bool)]


def _from_base64(text: str) -> str:
    return base64.b64decode(text, validate=True).decode()


def _decoder(cards: Collector, items: list[_Item]) -> Callable[[str], str]:
    keys = ("question", "correctanswer", "incorrectanswers", "category", "type")
    texts = [text for item in items for key in keys for text in _texts(item, key)]
    if not any("incorrectanswers" in item for item in items):
        return from_entities
    try:
        if all("".join(_from_base64(text).split()).isprintable() for text in texts):
            cards.note("The text was decoded from Base64")
            return _from_base64
    except ValueError:
        pass
    joined = "".join(texts)
    if _URL_ENCODED.fullmatch(joined) and re.search("%[0-9A-Fa-f]{2}|[a-z][+][a-z]", joined):
        cards.note("The text was decoded from URL encoding")
        return unquote if "%20" in joined else unquote_plus
    return from_entities


def _read_item(cards: Collector, line: int, item: _Item, decode: Callable[[str], str]) -> None:
    def texts(*keys: str) -> list[str]:
        try:
            return [decode(text).strip() for text in _texts(item, *keys)]
        except ValueError:
            raise SkipError("This question is not encoded like the others.") from None

    cards.category = "".join(texts("category")[:1])
    right = texts("correctanswer", "answer", "correct", "answers")
    wrong = texts("incorrectanswers")
    listed = texts("choices", "options")
    choices = listed or (right + wrong if wrong else [])
    if sorted(choices) == sorted(TRUE_FALSE) and not listed:
        choices = list(TRUE_FALSE)
    if listed:
        right = [choice for answer in right for choice in _chosen(answer, listed)]
    note = "\n".join(texts("explanation", "note"))
    cards.add(line, "\n".join(texts("question")), right, choices, note=note)


def _chosen(answer: str, choices: list[str]) -> list[str]:
    # Programs count from 0 or from 1, so a number cannot be taken for a position.
    found = by_text(answer, choices) or (by_position(answer, choices) if answer.isalpha() else [])
    if not found:
        raise SkipError(f"The answer {quoted(answer)} is not among the choices. Give its text.")
    return found


FORMAT = Format("Open Trivia DB JSON", "trivia.json", _fit, _read)
