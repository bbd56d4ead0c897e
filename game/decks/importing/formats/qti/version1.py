"""An item of QTI 1.2. Its right answers are the responses that its scoring rules reward."""

import html
import re
from collections import defaultdict
from collections.abc import Iterator

from game.decks.importing.formats.exercise import (
    GAP_MARK,
    Exercise,
    Gap,
    all_right,
    as_marks,
    number_range,
    picked_from,
    refuse_pictured_choices,
)
from game.decks.importing.html_text import as_markup, from_maybe_html
from game.decks.importing.xml_stream import Node
from game.text.markup import escape

_RESPONSES = ("response_lid", "response_str", "response_num", "response_grp", "response_xy")
_MATERIALS = ("mattext", "matemtext", "mat_formattedtext", "matimage", "mataudio", "matbreak")
_TYPE_FIELDS = ("question_type", "cc_profile", "qmd_itemtype")
_OTHER_KINDS = re.compile("calculated|formula|categori|hot.?spot|upload|essay|text_only", re.I)

_Marks = dict[str, dict[str, float]]  # by the response's id, and then by the answer or its id


def read_item(exercise: Exercise, item: Node) -> None:
    parts = list(item.find("presentation").descendants(*_MATERIALS, *_RESPONSES))
    responses = [part for part in parts if part.tag in _RESPONSES]
    if len(responses) == 1:  # the question may stand inside its response
        parts += responses[0].find("material").descendants(*_MATERIALS)
    stem = "<br>".join(_html(part) for part in parts if part.tag in _MATERIALS)
    notes = (one for one in item.all("itemfeedback") if one.get("ident") == "general_fb")
    exercise.note = "".join(map(_shown, notes))
    exercise.ask(stem)
    kind, marks = _kind(item), _marks(item)
    if _OTHER_KINDS.search(kind) or not responses or responses[0].tag in _RESPONSES[3:]:
        exercise.skip_kind(kind or (responses[0].tag if responses else item.tag))
        return
    gaps = [_gap(response, marks[response.get("ident")], kind) for response in responses]
    names = [f"[{response.words('material')}]" for response in responses]
    if all(name in stem for name in names):
        _read_named_gaps(exercise, stem, dict(zip(names, gaps, strict=True)), kind)
    elif responses[0].get("rcardinality") == "Ordered":
        labels = _labels(responses[0])
        exercise.add_order([labels.get(one, "") for one in marks[responses[0].get("ident")]])
    elif len(responses) == 1:
        exercise.add(*gaps[0])
    elif all(response.find("material") for response in responses):
        exercise.add_pairs(
            (_shown(response.find("material")), text)
            for response, gap in zip(responses, gaps, strict=True)
            for points, text in gap.answers
            if points > 0
        )
    elif all(response.tag != "response_lid" for response in responses):
        text = " ".join(GAP_MARK if part.tag in _RESPONSES else _html(part) for part in parts)
        exercise.add_gaps(as_markup(text), gaps)
    else:
        exercise.skip_kind(kind or responses[0].tag)


def _kind(item: Node) -> str:
    fields = item.find("itemmetadata").descendants("qtimetadatafield")
    named = (one.words("fieldentry") for one in fields if one.words("fieldlabel") in _TYPE_FIELDS)
    return next(named, item.words("itemmetadata", "bbmd_questiontype"))


def _html(material: Node) -> str:
    if material.tag in ("matimage", "mataudio"):
        address = html.escape(material.get("uri"))
        if material.tag == "mataudio":
            return f'<audio src="{address}"></audio>'
        return f'<img src="{address or "data:image/png;base64," + "".join(material.text.split())}">'
    text = material.text
    if "html" in material.get("texttype") or material.tag == "mat_formattedtext":
        return text
    return text if from_maybe_html(text) != text else html.escape(text).replace("\n", "<br>")


def _html_of(node: Node) -> str:
    return " ".join(map(_html, node.descendants(*_MATERIALS)))


def _shown(node: Node) -> str:
    return as_markup(_html_of(node))


def _labels(response: Node) -> dict[str, str]:
    labels = list(response.descendants("response_label"))
    refuse_pictured_choices(map(_html_of, labels))
    return {label.get("ident"): _shown(label) or escape(label.text.strip()) for label in labels}


def _gap(response: Node, marks: dict[str, float], kind: str) -> Gap:
    best = max(marks.values(), default=0) or 1
    if response.tag != "response_lid":
        return Gap([(100 * points / best, escape(text)) for text, points in marks.items()])
    labels = _labels(response)
    if "fill_in" in kind:  # Canvas lists the accepted spellings as if they were choices
        return Gap(all_right(labels.values()))
    if response.get("rcardinality") == "Multiple":
        marks = {label: best for label, points in marks.items() if points > 0}
    return Gap([(100 * marks.get(label, 0) / best, text) for label, text in labels.items()], True)


def _read_named_gaps(exercise: Exercise, stem: str, gaps: dict[str, Gap], kind: str) -> None:
    """Canvas writes each gap in the question as [its name]."""
    parts = re.split(f"({'|'.join(map(re.escape, gaps))})", stem)
    found = [gaps[name] if "fill_in" in kind else _as_list(gaps[name]) for name in parts[1::2]]
    exercise.add_gaps(as_markup(GAP_MARK.join(parts[0::2])), found)


def _as_list(gap: Gap) -> Gap:
    right = [text for points, text in gap.answers if points > 0]
    return picked_from([text for _points, text in gap.answers], right)


def _marks(item: Node) -> _Marks:
    marks: _Marks = defaultdict(dict)
    responses = [one.get("ident") for one in item.descendants(*_RESPONSES)]
    for rule in item.descendants("respcondition"):
        scores = [one for one in rule.all("setvar") if one.get("action") != "Subtract"]
        points = max((as_marks(one.text) for one in scores), default=0)
        # Blackboard names the rule, and gives its marks as a variable.
        is_named_right = rule.get("title").lower() == "correct" or any(
            one.text.strip().lower() in ("score.max", "true") for one in scores
        )
        if points := points or is_named_right:
            for response, answer in _conditions(rule.find("conditionvar")):
                own = marks[response if response in responses or not responses else responses[0]]
                own[answer] = max(own.get(answer, 0), points)
    return marks


def _conditions(node: Node) -> Iterator[tuple[str, str]]:
    """The responses that a rule asks for, without those that it forbids."""
    low, high = node.find("vargte") or node.find("vargt"), node.find("varlte") or node.find("varlt")
    if low and high:
        ends = _number(low.text), _number(high.text)
        yield low.get("respident"), ends[0] if ends[0] == ends[1] else number_range(*ends)
    for part in node.children:
        if part.tag in ("varequal", "varsubstring"):
            is_numeric = node.find("and", "vargte") or node.find("and", "vargt")
            yield part.get("respident"), _number(part.text) if is_numeric else part.text.strip()
        elif part.tag in ("and", "or"):
            yield from _conditions(part)


def _number(text: str) -> str:
    return re.sub(r"\.0+$", "", text.strip())
