"""Writes a deck as YAML that a person would be glad to edit."""

import re

import yaml

from game.decks.limits import MAX_CARDS, MAX_FILE_BYTES, MAX_TEMPLATES
from game.decks.model import Card, Deck, RefusedError
from game.decks.progress import Progress, unwatched
from game.decks.rich import as_markup, literal_markup, reads_literally
from game.i18n import _, format_number

LITERAL_FORMAT = 1  # version 1.0.0 reads it, so it is written whenever it is enough
MARKUP_FORMAT = 2
NUMBERS_FORMAT = 3

# Other YAML tools would read these words, and text that starts with a digit, as something else.
_NOT_TEXT = frozenset({"y", "n", "yes", "no", "on", "off", "true", "false", "null"})
_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\t": "\\t", "\r": "\\r"}
_MARKS_IN_A_LIST = re.compile(r"[,\[\]{}:?]")
_LIST_WIDTH = 80


def write_yaml(deck: Deck, progress: Progress = unwatched) -> str:
    number = max(map(_oldest_format, deck.cards), default=LITERAL_FORMAT)
    is_markup = number >= MARKUP_FORMAT
    lines = [f"format: {number}", _entry("title", deck.title, "")]
    if deck.description:
        lines.append(_entry("description", deck.description, ""))
    if deck.language:
        lines.append(_entry("language", deck.language, ""))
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
            _add_card(card, lines, is_markup)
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
        return f'"{"".join(map(_escaped, text))}"'
    if (
        text[:1].isalpha()
        and text[-1] not in ": "
        and ": " not in text
        and " #" not in text
        and (len(text) > 5 or text.lower() not in _NOT_TEXT)
    ):
        return text
    if '"' in text or "\\" in text:
        return _single_quoted(text)
    return f'"{text}"'


def list_item(text: str) -> str:
    """The text as it must stand between square brackets."""
    written = scalar(text)
    if written == text and _MARKS_IN_A_LIST.search(text):
        return _single_quoted(text) if "\\" in text else f'"{"".join(map(_escaped, text))}"'
    return written


def _single_quoted(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def _oldest_format(card: Card) -> int:
    if card.typed and card.as_typed:
        return card.typed.format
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


def _add_card(card: Card, lines: list[str], is_markup: bool) -> None:
    if card.typed and (typed := card.as_typed):
        same_format = is_markup == (typed.format >= MARKUP_FORMAT)
        source = typed.source if same_format else _escaped_source(typed.source)
        lines += [f"      {line}" if line else "" for line in source.split("\n")]
        return
    if is_markup and not card.rich and not all(map(reads_literally, card.texts)):
        card = as_markup(card)
    indent = " " * 8
    lines.append(f"      - {_entry('question', card.question, indent)}")
    if card.numbers:
        lines += [f"{indent}numbers:", *(f"{indent}  - {scalar(line)}" for line in card.numbers)]
    if card.choices:
        lines.append(indent + _list("choices", card.choices, indent))
    if card.choice_images:
        lines.append(indent + _list("choice_images", card.choice_images, indent))
    if len(card.answers) == 1:
        lines.append(indent + _entry("answer", card.answers[0], indent))
    elif card.answers:
        lines.append(indent + _list("answer", card.answers, indent))
    if card.note:
        lines.append(indent + _entry("note", card.note, indent))
    if card.image:
        lines.append(f"{indent}image: {scalar(card.image)}")
    if card.sound:
        lines.append(f"{indent}sound: {scalar(card.sound)}")
    if card.spoken:
        lines.append(indent + _entry("spoken", card.spoken, indent))
    if card.word_order:
        lines.append(f"{indent}word_order: true")
    if card.choose_all:
        lines.append(f"{indent}choose_all: true")
    if card.speaking:
        lines.append(f"{indent}speaking: true")


def _entry(key: str, text: str, indent: str) -> str:
    if "\n" in text and text == text.strip():
        rows = text.split("\n")
        if all(row.isprintable() and row == row.rstrip() for row in rows):
            return "\n".join([f"{key}: |-", *(f"{indent}  {row}" if row else "" for row in rows)])
    return f"{key}: {scalar(text)}"


def _list(key: str, texts: tuple[str, ...], indent: str) -> str:
    if sum(map(len, texts)) + 2 * len(texts) <= _LIST_WIDTH:
        return f"{key}: [{', '.join(map(list_item, texts))}]"
    return "\n".join([f"{key}:", *(f"{indent}  - {scalar(text)}" for text in texts)])


def _escaped(character: str) -> str:
    if character in _ESCAPES:
        return _ESCAPES[character]
    if "\ud800" <= character <= "\udfff":  # half a character, which no file can hold
        return "\ufffd"
    is_control = character < " " or "\x7f" <= character <= "\x9f"
    if is_control or character in "\u2028\u2029\ufeff\ufffe\uffff":
        return f"\\u{ord(character):04x}"
    return character
