"""Reads one card from its YAML nodes."""

import re
from collections.abc import Callable
from typing import Any

from game.decks.checks import quoted
from game.decks.model import Card, CardProblem
from game.decks.rich import from_markup
from game.decks.yaml import keys
from game.decks.yaml.keys import CARD_KEYS, LITERAL_FORMAT, NUMBERS_FORMAT
from game.decks.yaml.nodes import ABSENT, SIGN, Branch, Node, Scalar, pairs
from game.decks.yaml.writer import list_item, scalar
from game.i18n import _

Mistakes = list[CardProblem]

_NEEDED_TO_PLAY = ("question", "answer", "choices")
_PROSE = (*_NEEDED_TO_PLAY, "note", "spoken", "title", "description", "name")
_SWITCH = {"true": True, "yes": True, "false": False, "no": False, "": False}
# What double quotes make of the backslash in \alpha, \beta, \frac, \times and the like.
_EATEN_BACKSLASH = re.compile(r"[\a\b\f\v\x1b][a-z]|\t(?:imes|ext|heta|an\b|frac)|\right")


def read_card(node: Node, mistakes: Mistakes, format: int) -> Card:
    """The card, as far as it can be made out. What is wrong with its YAML goes into `mistakes`."""
    if isinstance(node, Scalar) or not node.is_map:
        message = _(
            "A card needs “question: …” and “answer: …”, each with a space after the colon."
        )
        mistakes.append(CardProblem("", message, line=node.line))
        return Card(node.text if isinstance(node, Scalar) else "", (), line=node.line)
    values: dict[str, Any] = {}
    for key, value in _fields(node, mistakes).items():
        if format < NUMBERS_FORMAT and key in keys.FORMAT_3_KEYS:
            message = _("`{key}` needs “format: {number}” at the top of the file.")
            message = message.format(key=key, number=NUMBERS_FORMAT)
            mistakes.append(_mistake("", message, field_line(node, key)))
        else:
            values[key] = _READERS.get(key, read_text)(key, value, mistakes)
    card = Card(values.pop("question", ""), values.pop("answer", ()), line=node.line, **values)
    if format == LITERAL_FORMAT:
        return card
    if any("$" in text and _EATEN_BACKSLASH.search(text) for text in card.texts):
        mistakes.append(CardProblem("", keys.backslash_advice(), line=node.line))
    return from_markup(card)


def field_line(node: Node, field: str) -> int:
    lines = (key.line for key, _value in pairs(node) if text_of(key) == field)
    return next(lines, node.line)


def read_text(key: str, node: Node, mistakes: Mistakes) -> str:
    if isinstance(node, Scalar):
        return _odd_text(key, node, mistakes) if node.oddity else node.text
    text = one_line(node)
    message = _("`{key}` takes plain text, and {text} starts with {sign}. Put quotes round it.")
    if node.is_map and len(node.items) == 2 and text_of(node.items[1]):
        message = _("`{key}` takes plain text, and {text} has a colon in it. Put quotes round it.")
        text = ": ".join(map(text_of, node.items))
    message = message.format(key=key, text=quoted(text), sign=text[:1])
    mistakes.append(_mistake(key, message, node.line))
    return text


def text_of(node: Node) -> str:
    return node.text if isinstance(node, Scalar) else one_line(node)


def one_line(node: Node) -> str:
    """The node as YAML on one line, with its aliases spelt out."""
    if isinstance(node, Scalar):
        return list_item(node.text)
    if node.is_map:
        return "{" + ", ".join(entry_line(key, value) for key, value in pairs(node)) + "}"
    return "[" + ", ".join(map(one_line, node.items)) + "]"


def entry_line(key: Node, value: Node) -> str:
    return f"{list_item(text_of(key)[:100])}: {one_line(value)}"  # YAML allows no very long key


def _mistake(key: str, message: str, line: int) -> CardProblem:
    return CardProblem(key, message, key in _NEEDED_TO_PLAY, line)


def _fields(node: Branch, mistakes: Mistakes) -> dict[str, Node]:
    fields: dict[str, Node] = {}
    defaults: dict[str, Node] = {}  # what is merged in, or stands under a mistyped key
    for key, value in pairs(node):
        name = text_of(key)
        if name in fields:
            message = keys.repeated_key(name, field_line(node, name))
            mistakes.append(_mistake(name, message, key.line))
        elif name in CARD_KEYS:
            fields[name] = value
        elif name == "<<" and isinstance(value, Branch) and value.is_map:
            defaults |= _fields(value, mistakes)
        else:
            meant = keys.meant_key(name, CARD_KEYS)
            mistakes.append(_mistake(meant, keys.unknown_key(name, CARD_KEYS), key.line))
            defaults |= {meant: value} if meant else {}
    return defaults | fields if defaults else fields


def _texts(key: str, node: Node, mistakes: Mistakes) -> tuple[str, ...]:
    if isinstance(node, Scalar) and node.oddity == ABSENT:
        return ()
    if isinstance(node, Branch) and not node.is_map:
        return tuple([read_text(key, item, mistakes) for item in node.items])
    text = read_text(key, node, mistakes)
    if key == "choices" and text and isinstance(node, Scalar):
        message = _("The choices must be a list in square brackets, such as [run, table, quickly].")
        mistakes.append(_mistake(key, message, node.line))
        return tuple(choice.strip() for choice in text.split(",", 50))
    return (text,) if text or key == "answer" else ()


def _number_lines(key: str, node: Node, mistakes: Mistakes) -> tuple[str, ...]:
    """They may be a list or lines of text, and "a: 1 to 9" stands for "a = 1 to 9"."""
    if isinstance(node, Scalar):
        lines = read_text(key, node, mistakes).split("\n")
    elif node.is_map:
        lines = [" = ".join(read_text(key, one, mistakes) for one in pair) for pair in pairs(node)]
    else:
        lines = [line for item in node.items for line in _number_lines(key, item, mistakes)]
    return tuple(filter(None, map(str.strip, lines)))


def _switch(key: str, node: Node, mistakes: Mistakes) -> bool:
    word = read_text(key, node, mistakes).strip().lower()
    if word not in _SWITCH:
        message = _("`{key}` takes `true` or `false`.").format(key=key)
        mistakes.append(_mistake(key, message, node.line))
    return _SWITCH.get(word, False)


def _odd_text(key: str, node: Scalar, mistakes: Mistakes) -> str:
    text, line, oddity = node
    if oddity == ABSENT:
        return text
    if oddity == SIGN:
        message = _("A text that starts with {sign} needs quotes. Put them round {text}.")
        mistakes.append(_mistake(key, message.format(sign=text[0], text=quoted(text)), line))
        return text
    gap, _hash, comment = oddity.partition("#")
    joined = bool(comment[:1].strip())  # as in #1
    mid_sentence = key in _PROSE and len(gap) < 2 and not text.endswith(("?", ".", "!"))
    if not mid_sentence and not (joined and (len(gap) < 2 or not text)):
        return text
    whole = (text + oddity).strip()
    message = _(
        "The text is cut short at #, which starts a comment. Put it in quotes: {example}. "
        "If it is a comment, put two spaces before the #."
    ).format(example=example(whole))
    surely_text = joined or key == "question" or not text
    mistakes.append(CardProblem(key, message, surely_text and key in _NEEDED_TO_PLAY, line))
    return whole if surely_text else text


def example(text: str) -> str:
    """The text as it should have been typed, short enough for a message."""
    return scalar(text if len(text) < 80 else f"{text[:60]}…")


# Any other key takes plain text.
_READERS: dict[str, Callable[[str, Node, Mistakes], Any]] = {
    **dict.fromkeys(("answer", "choices", "choice_images"), _texts),
    **dict.fromkeys(("word_order", "choose_all", "speaking"), _switch),
    "numbers": _number_lines,
}
