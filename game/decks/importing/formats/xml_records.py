"""Questions in an XML of someone's own making, which is read as JSON's records are."""

import re
from collections import defaultdict
from typing import Any

from game.decks.importing.bounds import check_card_count, stage
from game.decks.importing.collector import Collector
from game.decks.importing.formats.json_records import read_records
from game.decks.importing.imported import Imported
from game.decks.importing.rows.record_cells import Record
from game.decks.importing.source import Fit, Format, Source
from game.decks.importing.xml_stream import Node, forgiven, pieces
from game.decks.limits import MAX_NESTING
from game.decks.progress import Progress
from game.i18n import N_

_ROOT = re.compile(
    r"(?:\s*+<[?!][^>]*+>)*+\s*+<(?:\w++:)?+([\w.-]++)[^<>]*+>\s*+(?:<!--[^>]*+>\s*+)*+<\w"
)
_NOT_DATA = (
    "html",
    "head",
    "body",
    "div",
    "table",
    "p",
    "ul",
    "ol",
    "details",
    "center",
    "svg",
    "workbook",
    "worddocument",
    "document",
)


def _fit(source: Source) -> Fit:
    root = _ROOT.match(source.head)
    return (
        Fit.SURE
        if root
        and root[1].lower() not in _NOT_DATA
        and "</" in source.head + "</" * ("/>" in source.head)
        else Fit.NO
    )


def _read(source: Source, progress: Progress) -> Imported:
    root = _ROOT.match(source.head)
    assert root
    check_card_count(source.count(re.compile("(?i)</question>")) // 2)
    found = pieces(forgiven(source.text), {root[1]}, stage(progress, 0, 0.3), nesting=MAX_NESTING)
    return read_records(
        [_value(node) for node in found], Collector(source), FORMAT.name, stage(progress, 0.3, 1)
    )


def _value(node: Node) -> Any:
    """An element is its text, a list of its like children, or a record of its parts."""
    groups: dict[str, list[Any]] = defaultdict(list)
    for child in node.children:
        groups[child.tag].append(_value(child))
    text = "".join(part for part in node.content if isinstance(part, str)).strip()
    if not node.attributes and (text or not groups):
        return node.text.strip()
    if not node.attributes and len(groups) == 1 and len(node.children) > 1:
        return groups.popitem()[1]
    record = Record(node.attributes | ({"text": text} if text else {}))
    record.update({tag: values if values[1:] else values[0] for tag, values in groups.items()})
    record.line = node.line
    return record


FORMAT = Format(N_("Questions in XML"), "questions.xml", _fit, _read)
