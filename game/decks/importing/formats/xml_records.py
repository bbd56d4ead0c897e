"""Questions in an XML of someone's own making, which is read as JSON's records are."""

import re
from collections import defaultdict
from collections.abc import Iterator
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
    r"(?:\s*+(?:<[?!][^>]*+>|\]\s*+>))*+"  # a DOCTYPE may hold declarations, and end with "]>"
    r"\s*+<(?:\w++:)?+([\w.-]++)[^<>]*+>\s*+(?:<!--[^>]*+>\s*+)*+<\w"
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
    records = [_value(one) for node in found for one in _with_siblings(node)]
    return read_records(records, Collector(source), FORMAT.name, stage(progress, 0.3, 1))


def _value(node: Node) -> Any:
    """An element is its text, a list of its like children, or a record of its parts."""
    groups: dict[str, list[Any]] = defaultdict(list)
    for child in node.children:
        for one in () if _is_sibling(child, node) else _with_siblings(child):
            groups[one.tag].append(_value(one))
    text = "".join(part for part in node.content if isinstance(part, str)).strip()
    if not node.attributes and (text or not groups):
        return node.text.strip()
    if not node.attributes and len(groups) == 1 and len(node.children) > 1:
        return groups.popitem()[1]
    record = Record(node.attributes | ({"text": text} if text else {}))
    record.update({tag: values if values[1:] else values[0] for tag, values in groups.items()})
    record.line = node.line
    return record


def _is_sibling(child: Node, parent: Node) -> bool:
    """An element that was closed too late holds those that were meant to follow it."""
    is_alike = child.tag == parent.tag and child.attributes.keys() == parent.attributes.keys()
    first = next(part for part in parent.content if isinstance(part, Node))
    return is_alike and bool(child.children) and first.tag != parent.tag


def _with_siblings(node: Node) -> Iterator[Node]:
    yield node
    for child in node.children:
        if _is_sibling(child, node):
            yield from _with_siblings(child)


FORMAT = Format(N_("Questions in XML"), "questions.xml", _fit, _read)
