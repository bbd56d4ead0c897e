"""Moodle XML, and the texts and categories that GIFT shares with it."""

import html
import re
from functools import partial

from game.decks.importing.collector import Collector, from_base64
from game.decks.importing.formats.exercise import (
    GAP_MARK,
    MOST_GAPS,
    Exercise,
    Gap,
    as_marks,
    as_numbers,
    picked_from,
    refuse_pictured_choices,
)
from game.decks.importing.html_text import as_html, as_markup, from_html, picture_sources
from game.decks.importing.imported import Imported
from game.decks.importing.source import Fit, Format, Source
from game.decks.importing.words import TRUE_FALSE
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
_EMPHASIS = re.compile(r"(?<![\w*])(\*\*|\*|`)(?=\S)([^*`\n]+)(?<=\S)\1(?![\w*])")
# The same text in several languages, of which Moodle shows one. The first is kept.
_TRANSLATIONS = re.compile(
    r"\{mlang \w+\}([^{]*+)\{mlang\}(?:\s*+\{mlang \w+\}[^{]*+\{mlang\})*+"
    r'|<span [^<>]*"multilang"[^<>]*+>([^<]*+)</span>'
    r'(?:\s*+<span [^<>]*"multilang"[^<>]*+>[^<]*+</span>)*+'
)


def html_of(text: str, text_format: str) -> str:
    """A text in one of Moodle's formats: html, markdown, plain or its own automatic one."""
    if "lang" in text:
        text = _TRANSLATIONS.sub(lambda run: run[1] or run[2] or "", text)
    if text_format.startswith("plain"):
        return html.escape(text)
    if text_format == "markdown":
        text = _EMPHASIS.sub(lambda it: f"<b>{it[2]}</b>" if it[1] == "**" else it[2], text)
    return text if text_format == "html" else as_html(text)


def question_html(text: str, text_format: str) -> str:
    """A picture's tag on its own is a picture here, though as a choice it is only text."""
    is_picture = picture_sources(text) and not from_html(text)
    return text if is_picture else html_of(text, text_format)


def category_name(path: str) -> str:
    """The last part of "$course$/top/Science/Plants", in which "//" stands for a stroke."""
    name = re.split("(?<!/)/(?!/)", path.strip().rstrip("/"))[-1].replace("//", "/").strip()
    return "" if name == "top" or name.startswith(("$", "Default for ")) else name


def _fit(source: Source) -> Fit:
    head = source.head.lstrip()
    is_quiz = head[:1] == "<" and re.search(r"<quiz[\s>/]|DOCTYPE quiz", head)
    is_typed = re.search(r"<question\s[^>]*type", head)
    is_home_made = not is_typed and re.search(r"</(?!quiz)\w|<(?!quiz)\w[^<>]*/>", head)
    return Fit.SURE if is_quiz and not is_home_made else Fit.NO


def _read(source: Source, progress: Progress) -> Imported:
    source.check_count(_QUESTION)
    cards = Collector(source, rich=True)
    for node in pieces(forgiven(source.text), {"question"}, progress, nesting=MAX_NESTING):
        if node.get("type") == "category":
            cards.category = category_name(node.find("category").text)
        else:
            cards.attempt(node.line, _read_question, cards, node)
    return cards.result(FORMAT.name)


def _raw(node: Node) -> str:
    own = "".join(part for part in node.content if isinstance(part, str))
    return node.words("text") if node.find("text") else own.strip()


def _shown(node: Node, default_format: str = "html") -> str:
    return as_markup(html_of(_raw(node), node.get("format", default_format)))


def _read_question(cards: Collector, node: Node) -> None:
    stem, answers = node.find("questiontext"), node.all("answer")
    exercise = Exercise(
        cards, node.line, partial(_file, stem), note=_shown(node.find("generalfeedback"))
    )
    text_format = stem.get("format", "html")
    exercise.ask(question_html(_raw(stem).replace("@@PLUGINFILE@@/", ""), text_format))
    if encoded := node.words("image_base64"):
        exercise.image = cards.picture(node.line, node.words("image"), from_base64(encoded))
    if any(answer.words("feedback", "text") for answer in answers):
        cards.note(_("Feedback on single answers was left out"), node.line)
    marked = [(as_marks(answer.get("fraction")), answer) for answer in answers]
    match node.get("type"):
        case "matching" | "match" | "ddmatch":
            exercise.add_pairs(_pairs(cards, node))
        case "cloze" | "multianswer":
            _read_cloze(exercise, _raw(stem), text_format)
        case "gapselect" | "ddwtos":
            _read_missing_words(exercise, node)
        case "multichoice" | "multichoiceset":
            refuse_pictured_choices(map(_raw, answers))
            exercise.add([(marks, _shown(one, "auto")) for marks, one in marked], as_choices=True)
        case "truefalse":
            truths = [(marks, _truth(_raw(one), at)) for at, (marks, one) in enumerate(marked)]
            exercise.add(sorted(truths, key=lambda one: one[1] != TRUE_FALSE[0]), as_choices=True)
        case "shortanswer":
            exercise.add([(marks, escape(_without_wildcards(_raw(one)))) for marks, one in marked])
        case "numerical":
            unit = escape(node.words("units", "unit", "unit_name"))
            before, after = (unit, "") if node.words("unitsleft") == "1" else ("", f" {unit}")
            values = [(marks, f"{_raw(one)}:{one.words('tolerance')}") for marks, one in marked]
            exercise.add([(marks, before + text + after) for marks, text in as_numbers(values)])
        case "ordering":
            exercise.add_order([_shown(answer) for answer in answers])
        case kind:
            exercise.skip_kind(kind)


def _file(stem: Node, address: str) -> bytes | None:
    named = (one for one in stem.all("file") if one.get("name") == address.rpartition("/")[2])
    return next((from_base64(one.text) for one in named), None)


def _pairs(cards: Collector, node: Node) -> list[tuple[str, str]]:
    pairs = []
    for part in node.all("subquestion"):
        if picture_sources(_raw(part) + _raw(part.find("answer"))):
            cards.skip(node.line, _("A pair in this matching question has a picture of its own."))
        else:
            pairs.append((_shown(part), _shown(part.find("answer"), "")))
    return pairs


def _truth(text: str, index: int) -> str:
    """Older exports name the two answers in the site's language, the true one first."""
    return text.capitalize() if text.capitalize() in TRUE_FALSE else TRUE_FALSE[index > 0]


def _without_wildcards(answer: str) -> str:
    """In a short answer, *honey* accepts any text with that word in it."""
    return re.sub(r"^\*+|(?<!\\)\*+$", "", answer).replace("\\*", "*") or answer


def _read_cloze(exercise: Exercise, text: str, text_format: str) -> None:
    def weighted(part: str) -> tuple[float, str]:
        answer = _CLOZE_ANSWER.match(part.strip())
        assert answer
        marks = as_marks(answer[2].rstrip(".,")) if answer[2] else 100 * bool(answer[1])
        shown = re.sub(r"\\([}#~/\"\\])", r"\1", answer[3]).replace("&amp;#", "&#")
        return marks, as_markup(html_of(shown, text_format))

    parts, gaps = _CLOZE_GAP.split(text, MOST_GAPS + 1), []
    for kind, inside in zip(parts[1::3], parts[2::3], strict=True):
        answers = list(map(weighted, re.split(r"(?<!\\)~", inside, maxsplit=MOST_GAPS)))
        as_choices = kind.startswith("M") and not kind.startswith("MW")
        gaps.append(Gap(as_numbers(answers) if kind.startswith("N") else answers, as_choices))
    exercise.add_gaps(as_markup(html_of(GAP_MARK.join(parts[0::3]), text_format)), gaps)


def _read_missing_words(exercise: Exercise, node: Node) -> None:
    """[[2]] is a gap for the second choice, and offers all the choices of that one's group."""
    options = [
        (one.words("group"), _shown(one, "")) for one in node.descendants("selectoption", "dragbox")
    ]
    parts = re.split(r"\[\[(\d{1,3})\]\]", exercise.question, maxsplit=MOST_GAPS + 1)
    gaps = []
    for number in map(int, parts[1::2]):
        group, right = options[number - 1] if 0 < number <= len(options) else ("", "")
        gaps.append(picked_from([text for own, text in options if own == group], [right]))
    exercise.add_gaps(GAP_MARK.join(parts[0::2]), gaps)


FORMAT = Format(N_("Moodle XML"), "moodle.xml", _fit, _read)
