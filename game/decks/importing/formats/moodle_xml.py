"""Moodle XML."""

import re

from game.decks.importing.collector import TRUE_FALSE, Collector
from game.decks.importing.formats import moodle
from game.decks.importing.formats.exercise import (
    GAP_MARK,
    MOST_GAPS,
    Exercise,
    Gap,
    Weighted,
    as_marks,
    as_numbers,
    picked_from,
    refuse_pictured_choices,
)
from game.decks.importing.html_text import picture_sources
from game.decks.importing.imported import Imported
from game.decks.importing.media import from_base64
from game.decks.importing.source import Fit, Format, Source
from game.decks.importing.xml_stream import Node, forgiven, pieces
from game.decks.limits import MAX_NESTING
from game.decks.progress import Progress
from game.i18n import N_, _
from game.text.markup import escape

_QUESTION = re.compile(r"""<question\s++type\s*+=\s*+["'](?!category)""")
_CLOZE_GAP = re.compile(r"\{\d*:([A-Z_]+):((?:[^\\{}]|\\.|\{[^{}]*+\})*+)\}")
_CLOZE_ANSWER = re.compile(
    r"(=)?(?:%(-?\d{1,3}(?:[.,]\d*)?)%)?((?:&#|&amp;#|[^\\#]|\\.)*)", re.DOTALL
)


def _fit(source: Source) -> Fit:
    is_quiz = source.head.lstrip().startswith("<") and re.search(
        r"<quiz[\s>/]|DOCTYPE quiz", source.head
    )
    is_typed = re.search(r"<question\s[^>]*type", source.head)
    is_home_made = not is_typed and re.search(r"</(?!quiz)\w|<(?!quiz)\w[^<>]*/>", source.head)
    return Fit.SURE if is_quiz and not is_home_made else Fit.NO


def _read(source: Source, progress: Progress) -> Imported:
    source.check_count(_QUESTION)
    cards = Collector(source, rich=True)
    for node in pieces(forgiven(source.text), {"question"}, progress, nesting=MAX_NESTING):
        if node.get("type") == "category":
            cards.category = moodle.category_name(node.find("category").text)
        else:
            cards.attempt(node.line, _read_question, cards, node)
    return cards.result(FORMAT.name)


def _raw(node: Node) -> str:
    inner = node.find("text")
    own = (part for part in node.content if isinstance(part, str))
    return (inner.text if inner.tag else "".join(own)).strip()


def _shown(node: Node, default_format: str = "html") -> str:
    return moodle.markup(_raw(node), node.get("format", default_format)).strip()


def _marks(answer: Node) -> float:
    return as_marks(answer.get("fraction"))


def _read_question(cards: Collector, node: Node) -> None:
    kind, stem = node.get("type"), node.find("questiontext")
    exercise = Exercise(cards, node.line, _shown(stem), _shown(node.find("generalfeedback")))
    _attach_media(exercise, node)
    answers = node.all("answer")
    if any(answer.find("feedback", "text").text.strip() for answer in answers):
        cards.note(_("Feedback on single answers was left out"), node.line)
    if kind in ("matching", "match", "ddmatch"):
        exercise.add_pairs(_pairs(cards, node))
    elif kind in ("cloze", "multianswer"):
        _read_cloze(exercise, stem)
    elif kind in ("gapselect", "ddwtos"):
        _read_missing_words(exercise, node)
    elif kind in ("multichoice", "multichoiceset"):
        refuse_pictured_choices(map(_raw, answers))
        texts = [(_marks(answer), _shown(answer, "moodle_auto_format")) for answer in answers]
        exercise.add(texts, as_choices=True)
    elif kind == "truefalse":
        truths = [(_marks(one), _truth(_raw(one), index)) for index, one in enumerate(answers)]
        exercise.add(sorted(truths, key=lambda one: one[1] != TRUE_FALSE[0]), as_choices=True)
    elif kind == "shortanswer":
        typed = (escape(moodle.without_wildcards(_raw(answer))) for answer in answers)
        exercise.add(list(zip(map(_marks, answers), typed, strict=True)))
    elif kind == "numerical":
        exercise.add(_numbers(node))
    elif kind == "ordering":
        exercise.add_order([_shown(answer) for answer in answers])
    else:
        exercise.skip_kind(kind)


def _pairs(cards: Collector, node: Node) -> list[tuple[str, str]]:
    pairs = []
    for part in node.all("subquestion"):
        if picture_sources(_raw(part) + _raw(part.find("answer"))):
            cards.skip(node.line, _("A pair in this matching question has a picture of its own."))
        else:
            pairs.append((_shown(part), _shown(part.find("answer"), "")))
    return pairs


def _numbers(node: Node) -> Weighted:
    unit = escape(node.find("units", "unit", "unit_name").text.strip())  # the answers' own
    on_left = node.find("unitsleft").text.strip() == "1"
    answers = [
        (_marks(answer), f"{_raw(answer)}:{answer.find('tolerance').text}")
        for answer in node.all("answer")
    ]
    return [
        (marks, f"{unit}{text}" if on_left else f"{text} {unit}")
        for marks, text in as_numbers(answers)
    ]


def _truth(text: str, index: int) -> str:
    """Older exports name the two answers in the site's language, the true one first."""
    return text.capitalize() if text.capitalize() in TRUE_FALSE else TRUE_FALSE[index > 0]


def _attach_media(exercise: Exercise, node: Node) -> None:
    if encoded := node.find("image_base64").text.strip():
        name = node.find("image").text.strip()
        exercise.image = exercise.cards.picture(node.line, name, from_base64(encoded))
        return
    stem = node.find("questiontext")
    files = {file.get("name"): file.text for file in stem.all("file")}

    def fetch(address: str) -> bytes | None:
        name = address.rpartition("/")[2]
        return from_base64(files[name]) if name in files else None

    exercise.attach(_raw(stem).replace("@@PLUGINFILE@@/", ""), fetch)


def _read_cloze(exercise: Exercise, stem: Node) -> None:
    text_format = stem.get("format", "html")
    parts = _CLOZE_GAP.split(_raw(stem), MOST_GAPS + 1)
    gaps = []
    for kind, inside in zip(parts[1::3], parts[2::3], strict=True):
        answers = [
            (marks, moodle.markup(text, text_format)) for marks, text in _gap_answers(inside)
        ]
        as_choices = kind.startswith("M") and not kind.startswith("MW")
        gaps.append(Gap(as_numbers(answers) if kind.startswith("N") else answers, as_choices))
    exercise.add_gaps(moodle.markup(GAP_MARK.join(parts[0::3]), text_format), gaps)


def _gap_answers(text: str) -> Weighted:
    answers = []
    for part in re.split(r"(?<!\\)~", text, maxsplit=MOST_GAPS):
        answer = _CLOZE_ANSWER.match(part.strip())
        assert answer
        marks = as_marks(answer[2].rstrip(".,")) if answer[2] else 100 * bool(answer[1])
        shown = re.sub(r"\\([}#~/\"\\])", r"\1", answer[3]).replace("&amp;#", "&#")
        answers.append((marks, shown.strip()))
    return answers


def _read_missing_words(exercise: Exercise, node: Node) -> None:
    """[[2]] is a gap for the second choice, and offers all the choices of that one's group."""
    options = [
        (option.find("group").text.strip(), _shown(option, ""))
        for option in node.all("selectoption") + node.all("dragbox")
    ]
    parts = re.split(r"\[\[(\d{1,3})\]\]", exercise.question, maxsplit=MOST_GAPS + 1)
    gaps = []
    for number in map(int, parts[1::2]):
        group, right = options[number - 1] if 0 < number <= len(options) else ("", "")
        gaps.append(picked_from([text for own, text in options if own == group], [right]))
    exercise.add_gaps(GAP_MARK.join(parts[0::2]), gaps)


FORMAT = Format(N_("Moodle XML"), "moodle.xml", _fit, _read)
