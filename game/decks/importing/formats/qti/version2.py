"""An item of QTI 2.1, or of 2.2 or 3.0, which differ little: XHTML with interactions in it."""

import html
import re
from collections.abc import Iterator

from game.decks.importing.equations import from_mathml
from game.decks.importing.formats.exercise import (
    GAP_MARK,
    Exercise,
    Gap,
    all_right,
    as_marks,
    picked_from,
    refuse_pictured_choices,
)
from game.decks.importing.html_text import as_markup
from game.decks.importing.xml_stream import Node
from game.i18n import _
from game.text.markup import escape

_IN_TEXT = ("textEntryInteraction", "inlineChoiceInteraction")
_CHOICES = ("simpleChoice", "inlineChoice", "simpleAssociableChoice", "gapText", "hottext")
_UNSEEN = ("feedbackInline", "feedbackBlock", "rubricBlock", "simpleMatchSet", *_CHOICES[:-1])
_KEPT_TAGS = ("p", "div", "tr", "td", "th", "pre", "b", "strong", "u", "sub", "sup", "span")
_BLOCKS = ("prompt", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6")


def read_item(exercise: Exercise, item: Node) -> None:
    if item.tag.startswith("qti-"):
        _rename(item)
    body = item.find("itemBody")
    interactions = list(_interactions(body))
    exercise.ask(f"<div>{_html(body)}</div>")
    declared = {one.get("identifier"): _right(one) for one in item.all("responseDeclaration")}
    rights = [declared.get(one.get("responseIdentifier"), []) for one in interactions]
    if item.find("templateDeclaration") and item.find("templateProcessing"):
        exercise.skip(_("This question’s numbers or words change each time it is asked."))
    elif interactions and all(one.tag in _IN_TEXT for one in interactions):
        _read_gaps(exercise, list(map(_gap, interactions, rights)))
    elif len(interactions) > 1:
        exercise.skip(_("This item holds several questions, which cannot be one card."))
    elif interactions:
        _read_interaction(exercise, interactions[0], rights[0], body)
    else:
        exercise.skip_kind(body.tag)


def _rename(node: Node) -> None:
    """From version 3's qti-simple-choice to version 2's simpleChoice."""

    def camel(name: str) -> str:
        return re.sub("-(.)", lambda letter: letter[1].upper(), name.removeprefix("qti-"))

    node.tag = camel(node.tag)
    node.attributes = {camel(name): value for name, value in node.attributes.items()}
    for child in node.children:
        _rename(child)


def _interactions(node: Node) -> Iterator[Node]:
    """Those that take an answer."""
    for child in node.children:
        if not child.tag.endswith("Interaction"):
            yield from _interactions(child)
        elif child.tag not in ("mediaInteraction", "endAttemptInteraction"):
            yield child


def _html(node: Node) -> str:
    """What the pupil reads in an element, with GAP_MARK for each gap and without the choices."""
    parts = (html.escape(one) if isinstance(one, str) else _element(one) for one in node.content)
    return "".join(parts)


def _element(node: Node) -> str:
    if node.tag in (*_IN_TEXT, "gap"):
        return GAP_MARK
    if node.tag in _UNSEEN:
        return ""
    if node.tag == "math":
        return rf"\({html.escape(from_mathml(node))}\)"
    if node.tag in ("img", "object", "audio"):
        address = html.escape(node.get("src") or node.get("data") or node.find("source").get("src"))
        if node.tag == "img" or node.get("type").startswith("image"):
            return f'<img src="{address}">'
        tag = "audio" if "audio" in (node.tag, node.get("type")[:5]) else "video"
        return f'<{tag} src="{address}"></{tag}>'
    if node.tag == "br":
        return "<br>"
    if node.tag in ("ol", "ul", "li"):  # their attributes say how the items are numbered
        kept = {name: node.get(name) for name in ("type", "start", "value", "style", "class")}
        settings = "".join(f' {name}="{html.escape(value)}"' for name, value in kept.items())
        return f"<{node.tag}{settings}>{_html(node)}</{node.tag}>"
    tag = "div" if node.tag in _BLOCKS else node.tag
    return f"<{tag}>{_html(node)}</{tag}>" if tag in _KEPT_TAGS else _html(node)


def _right(declaration: Node) -> list[str]:
    """The correct response, and any others that are mapped to as many marks."""
    values = [value.text.strip() for value in declaration.find("correctResponse").all("value")]
    entries = declaration.find("mapping").all("mapEntry")
    marks = {entry.get("mapKey").strip(): as_marks(entry.get("mappedValue")) for entry in entries}
    if declaration.get("cardinality") != "single":
        return values or [key for key, points in marks.items() if points > 0]
    best = max(marks.values(), default=0)
    return [*values, *(key for key, points in marks.items() if points == best > 0)]


def _choices(interaction: Node) -> dict[str, str]:
    texts = {one.get("identifier"): _html(one) for one in interaction.descendants(*_CHOICES)}
    refuse_pictured_choices(texts.values())
    return {name: as_markup(f"<div>{text}</div>") for name, text in texts.items()}


def _gap(interaction: Node, right: list[str]) -> Gap:
    if choices := _choices(interaction):
        return picked_from(choices.values(), [choices.get(name, "") for name in right])
    return Gap(all_right(map(escape, right)))


def _read_gaps(exercise: Exercise, gaps: list[Gap]) -> None:
    before, _gap_mark, after = exercise.question.partition(GAP_MARK)
    if not after.strip() and before.rstrip(" ").endswith(("\n", "?")):  # a box under a question
        exercise.add(*gaps[0], question=before)
    else:
        exercise.add_gaps(exercise.question, gaps)


def _read_interaction(exercise: Exercise, interaction: Node, right: list[str], body: Node) -> None:
    kind = interaction.tag.removesuffix("Interaction")
    choices, pairs = _choices(interaction), [pair.split() for pair in right]
    if kind in ("choice", "hottext"):
        exercise.add([(100 * (name in right), choices[name]) for name in choices], as_choices=True)
    elif kind in ("extendedText", "slider"):
        exercise.add(all_right(map(escape, right)))
    elif kind == "order":
        exercise.add_order([choices.get(name, "") for name in right])
    elif kind in ("match", "associate"):
        pairs = [pair for pair in pairs if len(pair) == 2]
        exercise.add_pairs((choices.get(one, ""), choices.get(two, "")) for one, two in pairs)
    elif kind == "gapMatch":  # each right pair is a word and its gap, in either order
        words: dict[str, list[str]] = {gap.get("identifier"): [] for gap in body.descendants("gap")}
        for pair in pairs:
            for name in words.keys() & pair:
                words[name] += [choices[other] for other in pair if other in choices]
        gaps = [picked_from(choices.values(), found) for found in words.values()]
        exercise.add_gaps(exercise.question, gaps)
    else:
        exercise.skip_kind(interaction.tag)
