"""YAML text as light nodes that hold what was typed and its line, within the limits.

PyYAML's own composer has no limits, cannot be stopped, and forgets a stray & or *.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

import yaml

from game.decks.limits import MAX_CARDS, MAX_FILE_BYTES, MAX_NESTING
from game.decks.model import RefusedError
from game.decks.progress import Progress, unwatched
from game.i18n import _, format_number

_MAX_COPIED_NODES = 10 * MAX_CARDS
_MAX_NODES_A_CARD = 40  # on average; a card with six choices and every key has about 20
_COMMENT = re.compile(r"[ \t]+#.*")
_HASH = re.compile(r"(?<!\S)#")

ABSENT = "absent"
SIGN = "sign"  # its first character means something to YAML


class Scalar(NamedTuple):
    text: str
    line: int
    oddity: str = ""  # ABSENT, SIGN, or the rest of its line, which YAML took for a comment


@dataclass(slots=True)
class Branch:
    is_map: bool
    items: list["Node"]  # in a map, keys and values by turns
    line: int
    column: int = 0
    last_line: int = 0
    has_alias: bool = False
    weight: tuple[int, int, int] | None = None  # kept by `_weight`


Node = Scalar | Branch


@dataclass
class SyntaxMistake(Exception):
    line: int
    detail: str


def too_many_cards(line: int) -> RefusedError:
    message = _("This deck has more than {limit} cards. Split it into smaller decks.")
    return RefusedError(message.format(limit=format_number(MAX_CARDS)), line)


def pairs(node: Node) -> Iterator[tuple[Node, Node]]:
    """A map's keys and values. Any other node has none."""
    items = iter(node.items if isinstance(node, Branch) and node.is_map else ())
    return zip(items, items, strict=True)


def compose(text: str, progress: Progress = unwatched) -> Node | None:
    """The text's one document. Raises SyntaxMistake, or RefusedError past a limit."""
    try:
        documents = _Composer(text).documents(progress)
    except yaml.MarkedYAMLError as error:
        unfinished = "simple key" in str(error.context) or "quoted" in str(error.context)
        mark = error.context_mark if unfinished else error.problem_mark
        line = mark.line + 1 if mark else 1
        if "nesting" in str(error.problem):  # the parser's own, far higher, limit
            raise _too_deep(line) from None
        raise SyntaxMistake(line, str(error.problem)) from None
    except (yaml.YAMLError, UnicodeError) as error:
        raise SyntaxMistake(1, str(error).partition("\n")[0]) from None
    filled = [node for node in documents if isinstance(node, Branch) or node.text]
    if len(filled) > 1:
        raise _second_document(filled[1].line)
    return filled[0] if filled else None


def has_comments(text: str) -> bool:
    """Whether any # stands outside the file's values."""
    hashes = len(_HASH.findall(text))
    try:
        for token in yaml.scan(text, yaml.CBaseLoader) if hashes else ():
            if isinstance(token, yaml.ScalarToken) and "#" in token.value:
                hashes -= len(_HASH.findall(text[token.start_mark.index : token.end_mark.index]))
    except (yaml.YAMLError, UnicodeError):
        return True
    return hashes > 0


class _Composer:
    def __init__(self, text: str) -> None:
        self._text = text
        self._alias_names = set(re.findall(r"\*([\w-]+)", text)) if "&" in text else set()
        self._anchors: dict[str, Node] = {}
        self._characters, self._copied_nodes = len(text), 0

    def documents(self, progress: Progress) -> list[Node]:
        # One flat loop over the C parser's events: this is where a large deck's time goes.
        next_event: Callable[[], Any] = yaml.CBaseLoader(self._text).get_event
        comments = "#" in self._text
        branch = Branch(False, [], 1)
        parents: list[tuple[Branch, str | None]] = []  # each with the anchor of its open child
        shared = {key: key for key in ("question", "answer", "choices", "note")}  # saves memory
        nodes = maps = 0
        while (kind := type(event := next_event())) is not yaml.StreamEndEvent:
            nodes += 1
            line = event.start_mark.line + 1
            if kind is yaml.ScalarEvent:
                if event.style or event.anchor or event.tag or comments or not event.value:
                    branch.items.append(self._scalar(event, line))
                else:
                    fields = (shared.get(event.value, event.value), line, "")
                    branch.items.append(tuple.__new__(Scalar, fields))  # quicker than Scalar()
            elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
                parents.append((branch, event.anchor))
                if len(parents) > MAX_NESTING:
                    raise _too_deep(line)
                branch = Branch(kind is yaml.MappingStartEvent, [], line, event.start_mark.column)
                maps += branch.is_map
            elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
                # A block ends where the next thing starts; brackets end on their own line.
                closed = event.end_mark.index > event.start_mark.index
                branch.last_line = line if closed else max(line - 1, branch.line)
                parent, anchor = parents.pop()
                if anchor:
                    self._anchors[anchor] = branch
                parent.items.append(branch)
                parent.has_alias |= branch.has_alias
                branch = parent
            elif kind is yaml.AliasEvent:
                branch.items.append(self._alias(event.anchor, line, len(parents)))
                branch.has_alias |= event.anchor in self._anchors
            elif kind is yaml.DocumentStartEvent and len(branch.items) > MAX_NESTING:
                raise _second_document(branch.items[1].line)
            if not nodes % 8192:
                longest = max([len(branch.items), *(len(one.items) for one, _anchor in parents)])
                _check_size(longest, nodes, maps, line)
                progress(min(event.start_mark.index / len(self._text), 1))
        return branch.items

    def _scalar(self, event: Any, line: int) -> Scalar:
        value, oddity = event.value, ""
        if event.style in ("|", ">"):
            value = value.rstrip("\n")
        elif not event.style:
            comment = _COMMENT.match(self._text, event.end_mark.index)
            oddity = comment[0] if comment else "" if value else ABSENT
        elif event.end_mark.line > event.start_mark.line and "- question: " in value:
            raise SyntaxMistake(line, _("a quotation mark is never closed"))
        if event.tag and not event.tag.startswith("tag:yaml.org,2002:"):
            value, oddity = f"{event.tag} {value}".strip(), SIGN
        elif event.anchor and event.anchor not in self._alias_names:
            value, oddity = f"&{event.anchor} {value}".strip(), SIGN
        scalar = Scalar(value, line, oddity)
        if event.anchor:
            self._anchors[event.anchor] = scalar
        return scalar

    def _alias(self, anchor: str, line: int, depth: int) -> Node:
        if anchor not in self._anchors:
            return Scalar(f"*{anchor}", line, SIGN)
        nodes, characters, levels = _weight(self._anchors[anchor])
        self._copied_nodes += nodes
        self._characters += characters
        if depth + levels > MAX_NESTING:
            raise _too_deep(line)
        if self._copied_nodes > _MAX_COPIED_NODES or self._characters > MAX_FILE_BYTES:
            message = _(
                "The aliases (*name) in this file repeat too much: a deck holds at most "
                "{cards} cards and {size} MB."
            )
            cards, size = format_number(MAX_CARDS), MAX_FILE_BYTES // 10**6
            raise RefusedError(message.format(cards=cards, size=size), line)
        return self._anchors[anchor]


def _weight(node: Node) -> tuple[int, int, int]:
    """The nodes, characters and levels that it stands for."""
    if isinstance(node, Scalar):
        return 1, len(node.text), 0
    if node.weight is None:
        nodes, characters, levels = zip((1, 0, 0), *map(_weight, node.items), strict=True)
        node.weight = sum(nodes), sum(characters), 1 + max(levels)
    return node.weight


def _check_size(longest_list: int, nodes: int, maps: int, line: int) -> None:
    if longest_list > MAX_CARDS or maps > 2 * MAX_CARDS + 1:  # each card may have a category
        raise too_many_cards(line)
    if nodes > 2 * MAX_CARDS + _MAX_NODES_A_CARD * maps:
        raise RefusedError(_("This is not a deck: its lists are far too long for cards."), line)


def _second_document(line: int) -> RefusedError:
    return RefusedError(_("A second deck starts after “---”. Give each deck its own file."), line)


def _too_deep(line: int) -> RefusedError:
    message = _("This file is nested more than {limit} levels deep.")
    return RefusedError(message.format(limit=MAX_NESTING), line)
