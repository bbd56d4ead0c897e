"""Writes a deck as YAML that a person would be glad to edit."""

import re

import yaml

from game.decks.limits import MAX_CARDS, MAX_FILE_BYTES, MAX_TEMPLATES
from game.decks.model import Card, Deck, RefusedError
from game.decks.progress import Progress, unwatched
from game.decks.rich import as_markup, literal_markup, reads_literally
from game.decks.yaml.keys import LITERAL_FORMAT, MARKUP_FORMAT, NUMBERS_FORMAT
from game.i18n import _, format_number

# Other YAML tools would read these words, and text that starts with a digit, as something else.
_NOT_TEXT = frozenset({"y", "n", "yes", "no", "on", "off", "true", "false", "null"})
_ESCAPED = re.compile(r'["\\\x00-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]')
_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\t": "\\t", "\r": "\\r"}
_MARKS_IN_A_LIST = re.compile(r"[,\[\]{}:?]")
_LIST_WIDTH = 80
# What follows a card's question, in the order in which it is written.
_CARD_KEYS = (
    *("numbers", "choices", "choice_images", "answer", "note", "image"),
    *("sound", "spoken", "word_order", "choose_all", "speaking"),
)
_CARD_FIELDS = [(key, "answers" if key == "answer" else key) for key in _CARD_KEYS]


def write_yaml(deck: Deck, progress: Progress = unwatched) -> str:
    number = max(map(_oldest_format, deck.cards), default=LITERAL_FORMAT)
    lines = [f"format: {number}", _entry("title", deck.title)]
    details = {"description": deck.description, "language": deck.language}
    lines += [_entry(key, text) for key, text in details.items() if text]
    lines += deck.extras
    lines.append("categories:" if deck.categories else "categories: []")
    done, total = 0, deck.card_count
    for category in deck.categories:
        lines.append(f"  - name: {scalar(category.name)}")
        if category.colour:
            lines.append(f"    colour: {scalar(category.colour)}")
        lines += [f"    {extra}" for extra in category.extras]
        lines.append("    cards:" if category.cards else "    cards: []")
        for card in category.cards:
            if not done % 2000:
                progress(done / total)
            done += 1
            lines.append(_card(card, number >= MARKUP_FORMAT))
    return "\n".join(lines) + "\n"


def yaml_bytes(deck: Deck, progress: Progress = unwatched) -> bytes:
    """The deck's file. Refuses to make one that could not be opened again."""
    data = write_yaml(deck, progress).encode()
    if deck.card_count > MAX_CARDS or len(data) > MAX_FILE_BYTES:
        message = _(
            "A deck holds at most {cards} cards and {size} MB. Split this one into smaller decks."
        )
        cards, size = format_number(MAX_CARDS), MAX_FILE_BYTES // 10**6
        raise RefusedError(message.format(cards=cards, size=size))
    if deck.template_count > MAX_TEMPLATES:
        raise too_many_templates()
    return data


def too_many_templates(line: int = 0) -> RefusedError:
    message = _("A deck holds at most {limit} cards with numbers. Split it into smaller decks.")
    return RefusedError(message.format(limit=format_number(MAX_TEMPLATES)), line)


def scalar(text: str) -> str:
    """The text on one line, in quotes only where it needs them."""
    if not text.isprintable():
        return _double_quoted(text)
    has_signs = ": " in text or " #" in text or text.endswith((":", " "))
    if text[:1].isalpha() and not has_signs and text.lower() not in _NOT_TEXT:
        return text
    return _single_quoted(text) if '"' in text or "\\" in text else f'"{text}"'


def list_item(text: str) -> str:
    """The text as it must stand between square brackets."""
    written = scalar(text)
    if written == text and _MARKS_IN_A_LIST.search(text):
        return _single_quoted(text) if "\\" in text else _double_quoted(text)
    return written


def _single_quoted(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def _double_quoted(text: str) -> str:
    text = re.sub("[\ud800-\udfff]", "\ufffd", text)  # half a character, which no file can hold
    escaped = _ESCAPED.sub(lambda found: _ESCAPES.get(found[0], f"\\u{ord(found[0]):04x}"), text)
    return f'"{escaped}"'


def _oldest_format(card: Card) -> int:
    if typed := card.as_typed:
        return typed.format
    if card.numbers or card.choice_images or card.choose_all or card.speaking:
        return NUMBERS_FORMAT
    is_markup = card.rich or card.sound or card.spoken or card.word_order
    return MARKUP_FORMAT if is_markup else LITERAL_FORMAT


def _escaped_source(source: str) -> str:
    """A card's literal YAML, mistakes and all, as it must stand in a file of markup."""
    try:
        tokens = list(yaml.scan(source, yaml.CBaseLoader))
    except yaml.YAMLError:
        lines = source.split("\n")
        return "\n".join(map(_escaped_source, lines)) if lines[1:] else literal_markup(source)
    for token in reversed(tokens):
        if isinstance(token, yaml.ScalarToken) and not reads_literally(token.value):
            start = token.start_mark.index
            end = start + len(source[start : token.end_mark.index].rstrip())
            text = token.value.rstrip("\n") if token.style in ("|", ">") else token.value
            source = source[:start] + list_item(literal_markup(text)) + source[end:]
    return source


def _card(card: Card, is_markup: bool) -> str:
    if typed := card.as_typed:
        same_format = is_markup == (typed.format >= MARKUP_FORMAT)
        source = typed.source if same_format else _escaped_source(typed.source)
        return re.sub("(?m)^(?=.)", " " * 6, source)
    if is_markup and not card.rich and not all(map(reads_literally, card.texts)):
        card = as_markup(card)
    indent = " " * 8
    entries = [_entry("question", card.question, indent)]
    for key, name in _CARD_FIELDS:
        if value := getattr(card, name):
            is_one_answer = key == "answer" and len(value) == 1
            entries.append(_entry(key, value[0] if is_one_answer else value, indent))
    return "      - " + f"\n{indent}".join(entries)


def _entry(key: str, value: str | tuple[str, ...] | bool, indent: str = "") -> str:
    if isinstance(value, bool):
        return f"{key}: true"
    if isinstance(value, tuple):
        if key != "numbers" and sum(map(len, value)) + 2 * len(value) <= _LIST_WIDTH:
            return f"{key}: [{', '.join(map(list_item, value))}]"
        return "\n".join([f"{key}:", *(f"{indent}  - {scalar(text)}" for text in value)])
    if "\n" in value and value == value.strip() and key not in ("image", "sound"):
        rows = value.split("\n")
        if all(row.isprintable() and row == row.rstrip() for row in rows):
            return "\n".join([f"{key}: |-", *(f"{indent}  {row}" if row else "" for row in rows)])
    return f"{key}: {scalar(value)}"
