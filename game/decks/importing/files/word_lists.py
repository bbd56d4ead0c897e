"""Word's lists. A document stores none of their numbers, only how to count and write them."""

import re
from collections.abc import Iterable

from game.decks.importing.files.styling import numeral, whole_number
from game.decks.importing.xml_stream import Node

BULLET = "•"

_NOTHING = Node("", {})
_FIRSTS = {"lowerLetter": "a", "lowerRoman": "i", "russianLower": "а"}
_FIRSTS |= {"upperLetter": "A", "upperRoman": "I", "russianUpper": "А"}
_ALPHABETS = {
    "arabicAlpha": "أبتثجحخد",
    "arabicAbjad": "أبجدهوزح",
    "hebrew1": "אבגדהוזח",
    "hebrew2": "אבגדהוזח",
    "thaiLetters": "กขคงจฉชซ",
    "ganada": "가나다라마바사아",
    "chosung": "ㄱㄴㄷㄹㅁㅂㅅㅇ",
    "aiueoFullWidth": "アイウエオカキク",
    "aiueo": "アイウエオカキク",
    "hindiVowels": "कखगघङचछज",
    "decimalEnclosedCircle": "①②③④⑤⑥⑦⑧⑨⑩",
}


class Lists:
    def __init__(self, nodes: Iterable[Node]) -> None:
        self._definitions: dict[str, Node] = {}
        self._lists: dict[str, Node] = {}
        self._linked: dict[str, Node] = {}  # definitions that others borrow through a style
        self._counts: dict[str, dict[int, int]] = {}
        self._begun: set[tuple[str, int]] = set()
        for node in nodes:
            if node.tag == "num":
                self._lists[node.get("numId")] = node
                continue
            self._definitions[node.get("abstractNumId")] = node
            if style := node.find("styleLink").get("val"):
                self._linked[style] = node

    def next_label(self, list_id: str, depth: int) -> str:
        """Counts one more item of a list, and gives its label: BULLET, "3.", "b)" or none."""
        instance = self._lists.get(list_id, _NOTHING)
        level = self._level(instance, depth)
        if not level.tag:
            return ""
        if level.find("numFmt").get("val") == "bullet":
            sign = level.find("lvlText").get("val")
            return "✓" if sign in ("\uf0fc", "\uf0fe", "✓", "✔") else BULLET
        counts = self._counts.setdefault(instance.find("abstractNumId").get("val"), {})
        override = _at_depth(instance, "lvlOverride", depth)
        start = override.find("startOverride")
        restarts = start.tag and (list_id, depth) not in self._begun
        if depth not in counts or restarts:
            counts[depth] = whole_number(
                (start if start.tag else level.find("start")).get("val"), 1
            )
        else:
            counts[depth] += 1
        self._begun.add((list_id, depth))
        for deeper in [other for other in counts if other > depth]:
            del counts[deeper]

        def written(place: re.Match[str]) -> str:
            at = int(place[1]) - 1
            return _written(counts.get(at, 1), self._level(instance, at).find("numFmt").get("val"))

        return re.sub(r"%(\d)", written, level.find("lvlText").get("val", f"%{depth + 1}.")[:60])

    def _level(self, instance: Node, depth: int) -> Node:
        own = _at_depth(instance, "lvlOverride", depth).find("lvl")
        if own.tag:
            return own
        definition = self._definitions.get(instance.find("abstractNumId").get("val"), _NOTHING)
        definition = self._linked.get(definition.find("numStyleLink").get("val"), definition)
        return _at_depth(definition, "lvl", depth)


def _written(count: int, style: str) -> str:
    if alphabet := _ALPHABETS.get(style):
        return alphabet[(count - 1) % len(alphabet)]
    return "" if style == "none" else numeral(count, _FIRSTS.get(style, "1"))


def _at_depth(node: Node, tag: str, depth: int) -> Node:
    return next((child for child in node.all(tag) if child.get("ilvl") == str(depth)), _NOTHING)
