"""Confines a syntax mistake to the card or the line that it is in.

The text is cut, by its keys, into pieces that are parsed alone. A card that fails is set aside,
and the rest is put together again with every line at its own number.
"""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import yaml

from game.decks.limits import MAX_CARDS
from game.decks.model import Problem, RefusedError
from game.decks.progress import Progress
from game.decks.yaml.cards import example
from game.decks.yaml.keys import CARD_KEYS, CATEGORY_KEYS, DECK_KEYS, backslash_advice, meant_key
from game.decks.yaml.nodes import Branch, Node, Scalar, SyntaxMistake, compose, too_many_cards
from game.decks.yaml.writer import scalar
from game.i18n import _, ngettext

_LINE = re.compile(r"(?P<indent>\s*)(?P<dash>-\s*)?(?:(?P<key>\w{1,40}) ?:(?P<value>.*))?")
_BLOCK_TEXT = re.compile(r"\s+[|>][-+\d]{0,2}\s*(#.*)?")
_MAX_LINES = 15 * MAX_CARDS
_MAX_MISTAKES = 20_000
_COLUMNS = {"deck": 0, "category": 2, "category key": 4, "card": 6}


class BrokenCard(NamedTuple):
    source: str
    problems: list[Problem]
    guess: Branch  # what its lines seem to say, for the editor to show


@dataclass(slots=True)
class Mended:
    text: str = ""
    problems: list[Problem] = field(default_factory=list)
    broken_cards: dict[int, BrokenCard] = field(default_factory=dict)  # by first line


class _Piece(NamedTuple):
    kind: str
    line: int
    key: str
    lines: list[str]


def mend(text: str, mistake: SyntaxMistake, progress: Progress) -> Mended:
    """Raises RefusedError if the mistake cannot be confined."""
    pieces = _cut(text.split("\n")) if text.count("\n") <= _MAX_LINES else []
    if not any(piece.key in ("cards", "categories", "title") for piece in pieces):
        raise refusal(text, mistake)
    mended, lines = Mended(), []
    sibling_indents: dict[str, int] = {}
    for number, piece in enumerate(pieces):
        if not number % 500:
            progress(number / len(pieces))
        if piece.kind == "preamble":
            lines += [""] * len(piece.lines)
            continue
        known_before = len(mended.problems) + len(mended.broken_cards)
        if known_before > _MAX_MISTAKES:
            raise refusal(text, mistake)
        mend_piece = _mend_card if piece.kind == "card" else _mend_heading
        lines += [" " * _COLUMNS[piece.kind] + line for line in mend_piece(piece, mended)]
        if len(mended.problems) + len(mended.broken_cards) == known_before:
            _check_indent(piece, sibling_indents, mended.problems)
        if piece.key == "cards":
            sibling_indents.pop("card", None)
    if not mended.problems and not mended.broken_cards:
        mended.problems.append(refusal(text, mistake).problem)
    mended.text = "\n".join(lines)
    return mended


def refusal(text: str, mistake: SyntaxMistake) -> RefusedError:
    lines = text.split("\n", mistake.line)
    number = min(mistake.line, len(lines))
    return RefusedError(_advice(lines[number - 1][:5000]) or _general_advice(mistake), number)


def _dedented(lines: list[str]) -> list[str]:
    """The lines moved left by the first one's indent, as far as each can go."""
    indent = lines[0][: len(lines[0]) - len(lines[0].lstrip())]
    return [line[len(indent) :] if line.startswith(indent) else line.lstrip(" ") for line in lines]


def card_source(lines: list[str]) -> str:
    """A card's lines as it keeps them: moved left, and without the comments that follow it."""
    lines = _dedented(lines)
    while len(lines) > 1 and (not lines[-1].strip() or lines[-1].startswith("#")):
        lines.pop()
    return "\n".join(lines)


def _parts(line: str) -> re.Match[str]:
    match = _LINE.match(line)
    assert match  # every part is optional
    return match


def _cut(lines: list[str]) -> list[_Piece]:
    pieces = [_Piece("preamble", 1, "", [])]
    columns: dict[str, int] = {}  # of the lists that are open; -1 until one has an item
    block_text_column = None
    for number, line in enumerate(lines, 1):
        parts = _parts(line)
        indent = len(parts["indent"].expandtabs(4))
        in_text = block_text_column is not None and indent > block_text_column
        if in_text or line.lstrip()[:1] in ("", "#"):
            pieces[-1].lines.append(line)
            continue
        is_block = parts["key"] and _BLOCK_TEXT.fullmatch(parts["value"])
        block_text_column = indent + len(parts["dash"] or "") if is_block else None
        kind = "preamble" if line.rstrip() in ("---", "...") else _kind(parts, indent, columns)
        if not kind and pieces[-1].kind == "preamble" and not line.startswith("%"):
            kind = "deck"
        if not kind:
            pieces[-1].lines.append(line)
            continue
        key = ""
        if kind == "card":
            columns["card"] = indent
            columns.setdefault("first card", indent)
        elif kind != "preamble":
            key = meant_key(parts["key"] or "", DECK_KEYS if kind == "deck" else CATEGORY_KEYS)
            outer = () if kind == "deck" else ("deck", "category")
            columns = {name: columns[name] for name in outer if name in columns} | {kind: indent}
            if key in ("cards", "categories"):
                columns["card" if key == "cards" else "category"] = -1
        pieces.append(_Piece(kind, number, key, [line]))
        if len(pieces) > 3 * MAX_CARDS:
            raise too_many_cards(number)
    return pieces


def _kind(parts: re.Match[str], indent: int, columns: dict[str, int]) -> str:
    """The kind of piece that a line starts. Empty if it carries on the one before."""
    key = parts["key"] or ""
    card, category = columns.get("card"), columns.get("category")
    if parts["dash"]:
        beside_cards = card is not None and indent in (card, columns.get("first card"))
        if category is not None and key in CATEGORY_KEYS and not beside_cards:
            return "category"
        if card is not None and (beside_cards or card < 0 or key == "question"):
            return "card"
        if category is not None and (category < 0 or indent <= category):
            return "category" if card is None or meant_key(key, CATEGORY_KEYS) else "card"
        return "card" if card is not None and indent < card else ""
    in_category = category is not None and category >= 0
    if card is not None:
        is_card_key = meant_key(key, CARD_KEYS)
        if card >= 0 and (is_card_key or card < indent):
            return ""
        is_flow = parts.string.lstrip().startswith(("[", "{", "]"))
        is_stray = not is_flow and key not in DECK_KEYS + CATEGORY_KEYS
        if card < 0 and (is_card_key or (is_stray and indent > columns["deck"])):
            return "card"  # its dash was forgotten
    if not key:
        return ""
    if in_category and key in CATEGORY_KEYS:
        return "category key"
    if indent <= columns.get("deck", indent):
        return "deck"
    if in_category:
        return "category key" if indent <= columns["category"] + 2 else ""
    return "deck" if key in DECK_KEYS and card is None else ""


def _check_indent(piece: _Piece, siblings: dict[str, int], problems: list[Problem]) -> None:
    indent = _parts(piece.lines[0])["indent"]
    if piece.kind == "category":
        siblings["category key"] = len(indent) + len(_parts(piece.lines[0])["dash"])
    if indent.strip(" "):
        problems.append(Problem(piece.line, _advice(piece.lines[0])))
    elif len(indent) != (wanted := siblings.setdefault(piece.kind, len(indent))):
        message = ngettext(
            "This line is out of line with the others. Indent it by {count} space.",
            "This line is out of line with the others. Indent it by {count} spaces.",
            wanted,
        )
        problems.append(Problem(piece.line, message.format(count=wanted)))


def _mistake_in(lines: list[str]) -> SyntaxMistake | None:
    text = "\n".join(lines)
    # The bare parser is far quicker than `compose`, but has no limits and decodes no tag.
    if len(text) <= 2000 and "%" not in text:
        with suppress(yaml.YAMLError):
            parser: Any = yaml.CBaseLoader(text)
            parser.raw_parse()
            return None
    try:
        compose(text)
    except SyntaxMistake as mistake:
        return mistake
    return None


def _problems(piece: _Piece, mistake: SyntaxMistake) -> list[Problem]:
    advised = ((number, _advice(line)) for number, line in enumerate(piece.lines[:50], piece.line))
    found = [Problem(number, advice) for number, advice in advised if advice]
    line = piece.line + min(mistake.line, len(piece.lines)) - 1
    return found or [Problem(line, _general_advice(mistake))]


def _mend_card(piece: _Piece, mended: Mended) -> list[str]:
    lines = _dedented(piece.lines)
    mistake = _mistake_in(["-", *lines])  # after a dash, only another list item can stand
    if mistake is None:
        return lines
    mistake.line = max(mistake.line - 1, 1)
    source = card_source(piece.lines)
    mended.broken_cards[piece.line] = BrokenCard(source, _problems(piece, mistake), _guess(piece))
    return ["- {}"] + [""] * (len(lines) - 1)


def _mend_heading(piece: _Piece, mended: Mended) -> list[str]:
    lines = _dedented(piece.lines)
    parts = _parts(lines[0])
    if parts["dash"] and parts["key"]:
        lines[0] = f"- {lines[0][len(parts['dash']) :]}"
    mistake = _mistake_in(lines)
    if mistake is None and not (parts["key"] and parts["value"][:1].strip(" \t")):
        return lines
    problems = _problems(piece, mistake or SyntaxMistake(1, _("a key is not followed by a space")))
    rest = [line.strip() for line in lines[1:] if line.strip()[:1] not in ("", "#")]
    has_list = piece.key in ("cards", "categories") or any(line[0] == "-" for line in rest)
    if has_list or not parts["key"]:
        raise RefusedError(problems[0].message, problems[0].line)
    mended.problems += problems
    value = scalar(" ".join([parts["value"].strip(), *rest]))
    return [f"{'- ' if parts['dash'] else ''}{parts['key']}: {value}"] + [""] * (len(lines) - 1)


def _guess(piece: _Piece) -> Branch:
    items: list[Node] = []
    for line in piece.lines[:50]:
        parts = _parts(line)
        if key := meant_key(parts["key"] or "", CARD_KEYS):
            items += [Scalar(key, 0), _guess_value(key, parts["value"].strip())]
        elif parts["dash"] and items and isinstance(items[-1], Branch):
            items[-1].items.append(Scalar(line[parts.end("dash") :].strip(), 0))
    return Branch(True, items, piece.line)


def _guess_value(key: str, text: str) -> Node:
    takes_list = key in ("answer", "choices", "choice_images", "numbers")
    node: Node | None = None
    with suppress(SyntaxMistake):
        node = compose(text) if text else Branch(False, [], 0)
    if isinstance(node, Branch) and takes_list and not node.is_map:
        return node
    if key == "choices":
        choices = text.strip("[]").split(",")[:50]
        return Branch(False, [Scalar(choice.strip(), 0) for choice in choices], 0)
    return Scalar(node.text if isinstance(node, Scalar) and text[0] in "\"'" else text, 0)


def _advice(line: str) -> str:
    """What is wrong with a line, where that can be told from the line alone."""
    parts = _parts(line)
    if line.lstrip()[:1] in ("", "#"):
        return ""
    if "\t" in parts["indent"]:
        return _("This line is indented with a tab. Use spaces instead.")
    if parts["indent"].strip(" "):
        return _("This line is indented with non-breaking spaces. Type ordinary spaces instead.")
    if not parts["key"]:
        return ""
    key, value = parts["key"], parts["value"].strip()
    if parts["dash"] == "-":
        return _("Put a space after the dash: - {key}:").format(key=key)
    if parts["value"].startswith("\xa0"):
        message = _("A non-breaking space follows the colon of `{key}:`. Type an ordinary space.")
        return message.format(key=key)
    if parts["value"][:1].strip():
        return _("Put a space after the colon of `{key}:`.").format(key=key)
    if not _mistake_in([f"key: {value}"]):
        return ""
    if '"' in value and not _mistake_in(["key: " + value.replace("\\", "")]):
        return backslash_advice()
    if value.startswith("[") and key in ("answer", "choices", "choice_images"):
        return _("This list is not complete. End it with ], and put quotes round any odd choice.")
    if value[0] in "\"'":
        message = _("The quotes must go round the whole text, and be closed. Write {fix}")
    elif value[0].isalnum() or ": " in value or value.endswith(":"):
        message = _("A text with a colon in it needs quotes. Write {fix}")
    else:
        message = _("A text that starts with {sign} needs quotes. Write {fix}")
    return message.format(sign=value[0], fix=f"{key}: {example(value)}")


def _general_advice(mistake: SyntaxMistake) -> str:
    return _(
        "This line cannot be read ({detail}). Check that it has the form “key: text”, "
        "that its indent lines up with its neighbours, and that a text with a colon is in quotes."
    ).format(detail=mistake.detail)
