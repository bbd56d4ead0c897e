"""Reads one card from its YAML nodes."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from game.decks.checks import quoted
from game.decks.model import Card, CardProblem
from game.decks.rich import from_markup
from game.decks.yaml.keys import CARD_KEYS, backslash_advice, meant_key, repeated_key, unknown_key
from game.decks.yaml.nodes import ABSENT, SIGN, Branch, Node, Scalar, line_of, pairs
from game.decks.yaml.writer import LITERAL_FORMAT, NUMBERS_FORMAT, list_item, scalar
from game.i18n import _

Mistakes = list[tuple[int, CardProblem]]  # each with its line

_NEEDED_TO_PLAY = ("question", "answer", "choices")
_NOT_PROSE = (
    "format",
    "colour",
    "language",
    "image",
    "sound",
    "word_order",
    "numbers",
    "choice_images",
    "choose_all",
    "speaking",
)
_SWITCH = {"true": True, "yes": True, "false": False, "no": False, "": False}
# What double quotes make of the backslash in \alpha, \beta, \frac, \times and the like.
_EATEN_BACKSLASH = re.compile(r"[\a\b\f\v\x1b][a-z]|\t(?:imes|ext|heta|an\b|frac)|\right")


def read_card(node: Node, mistakes: Mistakes, format: int = LITERAL_FORMAT) -> Card:
    """The card, as far as it can be made out. What is wrong with its YAML goes into `mistakes`."""
    if isinstance(node, tuple) or not node.is_map:
        message = _(
            "A card needs “question: …” and “answer: …”, each with a space after the colon."
        )
        mistakes.append((line_of(node), CardProblem("", message)))
        return Card(node[0] if isinstance(node, tuple) else "", (), line=line_of(node))
    fields = _fields(node, mistakes)
    card = Card(
        read_text("question", fields.get("question"), mistakes),
        _texts("answer", fields.get("answer"), mistakes),
        _texts("choices", fields["choices"], mistakes) if "choices" in fields else (),
        read_text("note", fields["note"], mistakes) if "note" in fields else "",
        read_text("image", fields["image"], mistakes) if "image" in fields else "",
        node.line,
    )
    if "sound" in fields or "spoken" in fields or "word_order" in fields:
        card = replace(
            card,
            sound=read_text("sound", fields.get("sound"), mistakes),
            spoken=read_text("spoken", fields.get("spoken"), mistakes),
            word_order=_switch("word_order", fields.get("word_order"), mistakes),
        )
    for key in _FORMAT_3_KEYS:
        if key in fields and format >= NUMBERS_FORMAT:
            card = replace(card, **{key: _FORMAT_3_KEYS[key](fields[key], mistakes)})
        elif key in fields:
            message = _("`{key}` needs “format: {number}” at the top of the file.")
            problem = CardProblem("", message.format(key=key, number=NUMBERS_FORMAT), False)
            mistakes.append((field_line(node, key), problem))
    if format == LITERAL_FORMAT:
        return card
    if any("$" in text and _EATEN_BACKSLASH.search(text) for text in card.texts):
        mistakes.append((node.line, CardProblem("", backslash_advice())))
    return from_markup(card)


def field_line(node: Node, field: str) -> int:
    if isinstance(node, Branch) and node.is_map:
        for key, _value in pairs(node):
            if isinstance(key, tuple) and key[0] == field:
                return key[1]
    return line_of(node)


def read_text(key: str, node: Node | None, mistakes: Mistakes) -> str:
    if node is None:
        return ""
    if isinstance(node, tuple):
        return _odd_text(key, node, mistakes) if node[2] else node[0]
    text = one_line(node)
    message = _("`{key}` takes plain text, and {text} starts with {sign}. Put quotes round it.")
    if node.is_map and len(node.items) == 2 and one_line(node.items[1]) != '""':
        message = _("`{key}` takes plain text, and {text} has a colon in it. Put quotes round it.")
        text = ": ".join(n[0] if isinstance(n, tuple) else one_line(n) for n in node.items)
    message = message.format(key=key, text=quoted(text), sign=text[:1])
    mistakes.append((node.line, CardProblem(key, message, key in _NEEDED_TO_PLAY)))
    return text


def one_line(node: Node) -> str:
    """The node as YAML on one line, with its aliases spelt out."""
    if isinstance(node, tuple):
        return list_item(node[0])
    if node.is_map:
        return "{" + ", ".join(entry_line(key, value) for key, value in pairs(node)) + "}"
    return "[" + ", ".join(map(one_line, node.items)) + "]"


def entry_line(key: Node, value: Node) -> str:
    name = key[0] if isinstance(key, tuple) else one_line(key)
    return f"{list_item(name[:100])}: {one_line(value)}"  # YAML allows no very long key


def _fields(node: Branch, mistakes: Mistakes) -> dict[str, Node]:
    fields: dict[str, Node] = {}
    merged: dict[str, Node] = {}
    items = iter(node.items)
    for key, value in zip(items, items, strict=True):
        name = key[0] if isinstance(key, tuple) else one_line(key)
        if name in fields:
            message = repeated_key(name, field_line(node, name))
            mistakes.append((line_of(key), CardProblem(name, message, name in _NEEDED_TO_PLAY)))
        elif name in CARD_KEYS:
            fields[name] = value
        elif name == "<<" and isinstance(value, Branch) and value.is_map:
            merged.update(_fields(value, mistakes))
        else:
            meant = meant_key(name, CARD_KEYS)
            problem = CardProblem(meant, unknown_key(name, CARD_KEYS), meant in _NEEDED_TO_PLAY)
            mistakes.append((line_of(key), problem))
            merged[meant] = value
    return merged | fields if merged else fields


def _texts(key: str, node: Node | None, mistakes: Mistakes) -> tuple[str, ...]:
    if node is None or (isinstance(node, tuple) and node[2] == ABSENT):
        return ()
    if isinstance(node, Branch) and not node.is_map:
        return tuple([read_text(key, item, mistakes) for item in node.items])
    text = read_text(key, node, mistakes)
    if key == "choices" and text and isinstance(node, tuple):
        message = _("The choices must be a list in square brackets, such as [run, table, quickly].")
        mistakes.append((node[1], CardProblem(key, message)))
        return tuple(choice.strip() for choice in text.split(",", 50))
    return (text,) if text or key == "answer" else ()


def _number_lines(node: Node, mistakes: Mistakes) -> tuple[str, ...]:
    """They may be a list or lines of text, and "a: 1 to 9" stands for "a = 1 to 9"."""
    if isinstance(node, tuple):
        lines = read_text("numbers", node, mistakes).split("\n")
    elif node.is_map:
        lines = [
            " = ".join(read_text("numbers", n, mistakes) for n in pair) for pair in pairs(node)
        ]
    else:
        lines = [line for item in node.items for line in _number_lines(item, mistakes)]
    return tuple(filter(None, map(str.strip, lines)))


def _switch(key: str, node: Node | None, mistakes: Mistakes) -> bool:
    word = read_text(key, node, mistakes).strip().lower()
    if node and word not in _SWITCH:
        message = _("`{key}` takes `true` or `false`.").format(key=key)
        mistakes.append((line_of(node), CardProblem(key, message, blocks_play=False)))
    return _SWITCH.get(word, False)


def _odd_text(key: str, node: Scalar, mistakes: Mistakes) -> str:
    text, line, oddity = node
    if oddity == ABSENT:
        return text
    if oddity == SIGN:
        message = _("A text that starts with {sign} needs quotes. Put them round {text}.")
        message = message.format(sign=text[0], text=quoted(text))
        mistakes.append((line, CardProblem(key, message, key in _NEEDED_TO_PLAY)))
        return text
    gap, _hash, comment = oddity.partition("#")
    joined = bool(comment[:1].strip())  # as in #1
    mid_sentence = key not in _NOT_PROSE and len(gap) < 2 and not text.endswith(("?", ".", "!"))
    if not mid_sentence and not (joined and (len(gap) < 2 or not text)):
        return text
    whole = (text + oddity).strip()
    example = scalar(whole if len(whole) < 80 else f"{whole[:60]}…")
    message = _(
        "The text is cut short at #, which starts a comment. Put it in quotes: {example}. "
        "If it is a comment, put two spaces before the #."
    ).format(example=example)
    surely_text = joined or key == "question" or not text
    mistakes.append((line, CardProblem(key, message, surely_text and key in _NEEDED_TO_PLAY)))
    return whole if surely_text else text


_FORMAT_3_KEYS: dict[str, Callable[[Node, Mistakes], Any]] = {
    "numbers": _number_lines,
    "choice_images": partial(_texts, "choice_images"),
    "choose_all": partial(_switch, "choose_all"),
    "speaking": partial(_switch, "speaking"),
}
