"""IMS QTI, alone or zipped with its pictures, as Canvas and most learning platforms export it."""

import html
import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from urllib.parse import unquote

from game.decks.importing.archive import Archive
from game.decks.importing.bounds import check_card_count, stage
from game.decks.importing.collector import Collector
from game.decks.importing.decoding import decode
from game.decks.importing.equations import from_mathml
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
from game.decks.importing.html_text import TAG_NAMES, as_markup, from_maybe_html
from game.decks.importing.imported import Imported
from game.decks.importing.source import Fit, Format, Source
from game.decks.importing.xml_stream import Node, forgiven, pieces
from game.decks.model import RefusedError
from game.decks.progress import Progress
from game.i18n import N_, _
from game.text.markup import escape

_ROOT = re.compile(r"<(?:\w+:)?(?:questestinterop|assessmentItem|qti-assessment-item)[\s>]")
_ITEM = re.compile(r"<(?:\w+:)?(?:item|assessmentItem|qti-assessment-item)[\s>]")
_ITEMS = {"item", "assessmentItem", "qti-assessment-item"}
_UNIQUE_ID_LENGTH = 30
_MANIFEST = "imsmanifest.xml"
_SUFFIXES = (".xml", ".qti", ".dat")

# Version 1
_RESPONSES = ("response_lid", "response_str", "response_num", "response_grp", "response_xy")
_MATERIALS = ("mattext", "matemtext", "mat_formattedtext", "matimage", "mataudio", "matbreak")
_TYPE_FIELDS = ("question_type", "cc_profile", "qmd_itemtype")
_OTHER_KINDS = re.compile("calculated|formula|categori|hot.?spot|upload|essay|text_only", re.I)

_Marks = dict[str, dict[str, float]]  # by the response's id, and then by the answer or its id

# Versions 2 and 3
_IN_TEXT = ("textEntryInteraction", "inlineChoiceInteraction")
_CHOICES = ("simpleChoice", "inlineChoice", "simpleAssociableChoice", "gapText", "hottext")
_UNSEEN = ("feedbackInline", "feedbackBlock", "rubricBlock", "simpleMatchSet", *_CHOICES[:-1])
_KEPT_ATTRIBUTES = ("type", "start", "value", "style", "class")  # of lists, and for emphasis


def _manifests(archive: Archive) -> list[str]:
    return [name for name in archive.entries if posixpath.basename(name).lower() == _MANIFEST]


def _fit(source: Source) -> Fit:
    if source.archive:
        return Fit.SURE if _manifests(source.archive) else Fit.NO
    return Fit.SURE if source.head.lstrip()[:1] == "<" and _ROOT.search(source.head) else Fit.NO


def _read(source: Source, progress: Progress) -> Imported:
    archive = source.archive
    if archive:
        files = list(_files(archive))
        check_card_count(sum(len(_ITEM.findall(text)) for _name, text in files))
    else:
        source.check_count(_ITEM)
        files = [("", source.text)]
    if not files:
        raise RefusedError(_("This course package holds no quiz."))
    cards = Collector(source, "item" if archive else "line", rich=True)
    number = 0
    first_files: dict[str, str] = {}
    for index, (name, text) in enumerate(files):
        fetch = partial(_fetch, archive, posixpath.dirname(name))
        share = stage(progress, index / len(files), (index + 1) / len(files))
        cards.category = ""
        for node in pieces(forgiven(text), _ITEMS, share, markers={"assessment"}):
            if node.tag == "assessment":
                cards.category = node.get("title")
                continue
            # A course package holds each quiz twice, in two dialects.
            ident = node.get("ident")
            if len(ident) < _UNIQUE_ID_LENGTH or first_files.setdefault(ident, name) == name:
                number += 1
                line = number if archive else node.line
                read = _read_version1 if node.tag == "item" else _read_version2
                cards.attempt(line, read, Exercise(cards, line, fetch), node)
    return cards.result(FORMAT.name)


def _files(archive: Archive) -> Iterator[tuple[str, str]]:
    """The name and text of each file of questions, in the manifest's order."""
    manifest = _manifests(archive)[0]
    addresses = re.findall(r"""(?:href|file)=["']([^"']+)""", decode(archive.read(manifest)).text)
    listed = [posixpath.join(posixpath.dirname(manifest), unquote(one)) for one in addresses]
    fuller = [name for name in archive.entries if "non_cc_assessments/" in name]  # Canvas's own
    for name in dict.fromkeys([*fuller, *listed, *archive.entries]):
        if name.lower().endswith(_SUFFIXES) and name in archive.entries and name != manifest:
            text = decode(archive.read(name)).text
            if _ROOT.search(text):
                yield name, text


def _fetch(archive: Archive | None, folder: str, address: str) -> bytes | None:
    if archive is None:
        return None
    path = re.sub(r"^\$IMS[-_]CC[-_]FILEBASE\$/?", "", address)
    for base in (folder, "", "web_resources", posixpath.dirname(folder)):
        if (name := posixpath.normpath(posixpath.join(base, path))) in archive:
            return archive.read_shared(name)
    return None


def _read_version1(exercise: Exercise, item: Node) -> None:
    """An item of QTI 1.2. Its right answers are the responses that its scoring rules reward."""
    parts = list(item.find("presentation").descendants(*_MATERIALS, *_RESPONSES))
    responses = [part for part in parts if part.tag in _RESPONSES]
    if len(responses) == 1:  # the question may stand inside its response
        parts += responses[0].find("material").descendants(*_MATERIALS)
    stem = "<br>".join(_material(part) for part in parts if part.tag in _MATERIALS)
    notes = (one for one in item.all("itemfeedback") if one.get("ident") == "general_fb")
    exercise.note = "".join(map(_shown, notes))
    exercise.ask(stem)
    kind, marks = _kind(item), _marks(item)
    if _OTHER_KINDS.search(kind) or not responses or responses[0].tag in _RESPONSES[3:]:
        exercise.skip_kind(kind or (responses[0].tag if responses else item.tag))
        return
    gaps = [_response(response, marks[response.get("ident")], kind) for response in responses]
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
        text = " ".join(GAP_MARK if part.tag in _RESPONSES else _material(part) for part in parts)
        exercise.add_gaps(as_markup(text), gaps)
    else:
        exercise.skip_kind(kind or responses[0].tag)


def _kind(item: Node) -> str:
    fields = item.find("itemmetadata").descendants("qtimetadatafield")
    named = (one.words("fieldentry") for one in fields if one.words("fieldlabel") in _TYPE_FIELDS)
    return next(named, item.words("itemmetadata", "bbmd_questiontype"))


def _material(material: Node) -> str:
    if material.tag in ("matimage", "mataudio"):
        address = html.escape(material.get("uri"))
        if material.tag == "mataudio":
            return f'<audio src="{address}"></audio>'
        return f'<img src="{address or "data:image/png;base64," + "".join(material.text.split())}">'
    text = material.text
    if "html" in material.get("texttype") or material.tag == "mat_formattedtext":
        return text
    return text if from_maybe_html(text) != text else html.escape(text).replace("\n", "<br>")


def _materials(node: Node) -> str:
    return " ".join(map(_material, node.descendants(*_MATERIALS)))


def _shown(node: Node) -> str:
    return as_markup(_materials(node))


def _labels(response: Node) -> dict[str, str]:
    labels = list(response.descendants("response_label"))
    refuse_pictured_choices(map(_materials, labels))
    return {label.get("ident"): _shown(label) or escape(label.text.strip()) for label in labels}


def _response(response: Node, marks: dict[str, float], kind: str) -> Gap:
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


def _read_version2(exercise: Exercise, item: Node) -> None:
    """An item of QTI 2.1, or of 2.2 or 3.0, which differ little: XHTML with interactions in it."""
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
    tag = "div" if node.tag == "prompt" else node.tag
    kept = "".join(f' {name}="{html.escape(node.get(name))}"' for name in _KEPT_ATTRIBUTES)
    return f"<{tag}{kept}>{_html(node)}</{tag}>" if tag in TAG_NAMES else _html(node)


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


FORMAT = Format(N_("QTI quiz"), "qti.zip", _fit, _read)
