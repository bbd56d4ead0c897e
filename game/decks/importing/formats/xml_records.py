"""Questions in an XML of someone's own making, which is read as JSON's records are."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import Any

from game.decks.importing.bounds import check_card_count, stage
from game.decks.importing.collector import Collector
from game.decks.importing.formats.json_records import read_records
from game.decks.importing.imported import Imported
from game.decks.importing.rows.headings import ANSWERING, ASKING, kind_of, likely_kind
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
_NOT_DATA = re.compile(
    "html|head|body|div|table|p|ul|ol|details|center|svg|workbook|(word)?document", re.IGNORECASE
)


def _fit(source: Source) -> Fit:
    root = _ROOT.match(source.head)
    is_closed = "</" in source.head or "/>" in source.head
    return Fit.SURE if root and is_closed and not _NOT_DATA.fullmatch(root[1]) else Fit.NO


def _read(source: Source, progress: Progress) -> Imported:
    root = _ROOT.match(source.head)
    assert root
    check_card_count(source.count(re.compile("(?i)</question>")) // 2)
    found = pieces(forgiven(source.text), {root[1]}, stage(progress, 0, 0.3), nesting=MAX_NESTING)
    records = [_value(one) for node in found for one in _with_siblings(node)]
    return read_records(records, Collector(source), FORMAT.name, stage(progress, 0.3, 1))


def _value(node: Node) -> Any:
    """An element is its text, a list of its like children, or a record of its parts."""
    own = (child for child in node.children if not _is_sibling(child, node))
    children = [one for child in own for one in _with_siblings(child)]
    text = "".join(part for part in node.content if isinstance(part, str)).strip()
    # Tags in a text are its markup, unless they hold the answers to it.
    has_answers = any(one.tag[1:] and likely_kind(one.tag) in ANSWERING for one in children)
    if not node.attributes and (text or not children) and not has_answers:
        return node.text.strip()
    if not text and not children and node.attributes.keys() == {"value"}:
        return node.attributes["value"]
    # <question/><option/><answer/><question/>… is a record for each question.
    runs = Counter(tag for tag, _run in groupby(child.tag for child in children))
    first = next((tag for tag in runs if runs[tag] > 1 and likely_kind(tag) in ASKING), "")
    starts = [at for at, child in enumerate(children) if child.tag == first]
    if runs[first] == len(starts) > 1:
        spans = pairwise([*starts, len(children)])
        return [_record(children[at:end], children[at].line, {}) for at, end in spans]
    # <field name="question"/> and <word lang="de"/> are known by their attributes.
    named = {one.get("name") or one.get("lang"): one for one in children if not one.children}
    if len(runs) == 1 and len(named) == len(children) and sum(map(bool, map(kind_of, named))) > 1:
        return _record([], node.line, {name: one.text.strip() for name, one in named.items()})
    if not node.attributes and not text and len(runs) == 1 and children[1:]:
        return list(map(_value, children))
    return _record(children, node.line, node.attributes | ({"text": text} if text else {}))


def _record(children: list[Node], line: int, own: dict[str, str]) -> Record:
    groups = defaultdict(list)
    for child in children:
        groups[child.tag].append(_value(child))
    parts = {tag: values if values[1:] else values[0] for tag, values in groups.items()}
    record = Record(own | parts)
    record.line = line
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
