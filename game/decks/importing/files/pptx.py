"""PowerPoint presentations (.pptx): each slide's title, its other shapes, then its notes."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import pairwise

from game.decks.importing.archive import Archive
from game.decks.importing.bounds import check_paragraph_count, watched
from game.decks.importing.documents.model import (
    LEVEL,
    Block,
    Document,
    Paragraph,
    Picture,
    Table,
    Text,
    paragraphs_in,
)
from game.decks.importing.equations import from_omml
from game.decks.importing.files.styling import labelled, numeral, styled, whole_number
from game.decks.importing.office import Part, elements
from game.decks.importing.words import Word, is_truth, means
from game.decks.importing.xml_stream import NOTHING, Node, pieces
from game.decks.progress import Progress
from game.i18n import _

_Corners = dict[str, tuple[int, int]]  # of a layout's placeholders, by their indexes

_TITLES = ("title", "ctrTitle")
_FURNITURE = ("sldNum", "dt", "ftr", "hdr", "sldImg")
_SAME_ROW = 150_000  # in English Metric Units: about 4 mm
_SEQUENCES = {"alphaL": "a", "alphaU": "A", "romanL": "i", "romanU": "I"}
_MOST = 0.6  # of the slides
_MOST_REPEATS = 3  # a picture on more slides than this is a logo or a button
_POINTS = re.compile(r"[$€£]?\b\d+00\b")

Slide = list[Block]


def main_part(archive: Archive) -> str:
    """The name of the list of slides, or "" if this is no presentation."""
    name = Part(archive).target("officeDocument", "ppt/presentation.xml")
    return name if "presentation" in name else ""


def read_pptx(archive: Archive, progress: Progress) -> Document:
    show = Part(archive, main_part(archive))
    # A slide's plain `id` is not its relationship's.
    listed = (node.attributes.items() for node in pieces(archive.read(show.name), {"sldId"}))
    names = [show.target(value) for one in listed for key, value in one if key.endswith(":id")]
    corners = cache(partial(_corners, archive))
    document, slides, count = Document(), [], 0
    for number, name in enumerate(watched(names, progress), 1):
        root = next(elements(archive, name, "sld"), NOTHING)
        if root.get("show") in ("0", "false"):
            document.note(_("Hidden slides were left out."))
        elif name:
            slide = Part(archive, name)
            shapes = _in_order(root.find("cSld", "spTree"), corners(slide.target("slideLayout")))
            slides.append([Paragraph(number), *_blocks(slide, shapes, number)])
            check_paragraph_count(count := count + len(slides[-1]))
    document.blocks = _mended(slides)
    return document


def _blocks(slide: Part, shapes: Iterator[Node], number: int) -> Iterator[Block]:
    for shape in shapes:
        if shape.tag == "pic":
            name = slide.target(shape.find("blipFill", "blip").get("embed"))
            if pictures := Picture.inside(slide.archive, name):
                yield Paragraph(number, pictures=pictures)
        elif rows := [row.all("tc") for row in shape.descendants("tr")]:
            yield Table([[list(_paragraphs(cell, number)) for cell in row] for row in rows])
        else:
            yield from _paragraphs(shape, number)
    for shape in elements(slide.archive, slide.target("notesSlide"), "sp"):
        if _placeholder(shape, "type") == "body":
            yield from (replace(one, aside=True) for one in _paragraphs(shape, number))


def _in_order(group: Node, inherited: _Corners) -> Iterator[Node]:
    """The title, and then the other shapes row by row."""
    placed = []
    for shape in group.descendants("sp", "pic", "graphicFrame", "grpSp"):
        if (kind := _placeholder(shape, "type")) not in _FURNITURE:
            corner = _corner(shape) or inherited.get(_placeholder(shape, "idx"), (0, 0))
            placed.append((kind not in _TITLES, *corner, shape))
    row_top, rows = None, []
    for is_body, top, left, shape in sorted(placed, key=lambda one: one[:2]):
        if row_top is None or abs(top - row_top) > _SAME_ROW:
            row_top = top
        rows.append((is_body, row_top, left, shape))
    for *_place, shape in sorted(rows, key=lambda one: one[:3]):
        yield from _in_order(shape, inherited) if shape.tag == "grpSp" else [shape]


def _corners(archive: Archive, layout: str) -> _Corners:
    shapes = elements(archive, layout, "sp")
    return {_placeholder(one, "idx"): corner for one in shapes if (corner := _corner(one))}


def _placeholder(shape: Node, attribute: str) -> str:
    return shape.find("nvSpPr", "nvPr", "ph").get(attribute)


def _corner(shape: Node) -> tuple[int, int] | None:
    for owner in (shape.find("spPr"), shape.find("grpSpPr"), shape):
        if offset := owner.find("xfrm", "off"):
            return whole_number(offset.get("y")), whole_number(offset.get("x"))
    return None


def _paragraphs(shape: Node, number: int) -> Iterator[Paragraph]:
    is_title = _placeholder(shape, "type") in _TITLES
    counts: dict[tuple[int, str], int] = {}
    for node in shape.find("txBody").all("p"):
        text = Text.joined(map(_text, node.descendants("r", "fld", "br", "oMath")))
        if not text.plain.strip():
            continue
        depth, counted = whole_number(node.find("pPr").get("lvl")), node.find("pPr", "buAutoNum")
        kind, first = counted.get("type"), counted.get("startAt")
        scheme = (depth, kind + first)
        # Anything else at this depth or above it ends a numbered list.
        counts = {key: count for key, count in counts.items() if key[0] < depth or key == scheme}
        if counted:
            counts[scheme] = counts.get(scheme, whole_number(first, 1) - 1) + 1
            label = numeral(counts[scheme], _SEQUENCES.get(kind[:6], "1"))
            text = labelled(label + (")" if "Paren" in kind else "."), text)
        yield Paragraph(number, text, heading=is_title, depth=depth * LEVEL)


def _text(run: Node) -> Text:
    if run.tag == "oMath":
        return Text.equation(from_omml(run))
    look = run.find("rPr")
    style = {
        "rFonts": look.find("latin").get("typeface"),
        "vertAlign": look.get("baseline"),
        "color": "".join(one.get("val") for one in look.find("solidFill").children),
        "highlight": "on" if look.find("highlight") else "off",
    }
    return Text("\n") if run.tag == "br" else styled(run.find("t").text, look.attributes | style)


def _mended(slides: list[Slide]) -> list[Block]:
    """Drops what slides only repeat, and labels a question whose answer is on the next slide."""
    slides = _without_furniture(slides)
    slides = [one for one, after in pairwise([*slides, []]) if not _is_revealed(one, after)]
    firsts = [at for at in range(len(slides) - 1) if _is_pair(slides, at)]
    if len(firsts) > 1 and 2 * len(firsts) >= _MOST * len(slides):
        for at in firsts:
            slides[at : at + 2] = _labelled(*slides[at : at + 2])
    return [block for slide in slides for block in slide]


def _without_furniture(slides: list[Slide]) -> list[Slide]:
    """Without logos, and the words that end slide after slide, such as "Back to the board"."""
    lasts = [(_body(slide) or [Paragraph(0)])[-1] for slide in slides]
    uses = Counter(last.text.plain for last in lasts)
    buttons = {
        text
        for text, count in uses.items()
        if count >= max(3, _MOST * len(slides)) and re.fullmatch(r"[^\d.:)?]{4,30}", text)
        if not is_truth(text) and not means(text, Word.ANSWER)
    }
    dropped = {id(last) for last in lasts if last.text.plain in buttons}
    shown = [one for slide in slides for one in _outside_tables(slide) if one.pictures]
    repeats = Counter(one.pictures[0].name for one in shown)
    dropped |= {id(one) for one in shown if repeats[one.pictures[0].name] > _MOST_REPEATS}
    return [[block for block in slide if id(block) not in dropped] for slide in slides]


def _is_revealed(slide: Slide, following: Slide) -> bool:
    """Whether the next slide is a copy that only adds marks, such as green for the right choice."""
    ours, theirs = paragraphs_in(slide), paragraphs_in(following)
    return len(ours) == len(theirs) and all(
        (one.text.plain, one.pictures) == (copy.text.plain, copy.pictures)
        and not one.text.style() & ~copy.text.style()
        for one, copy in zip(ours, theirs, strict=True)
    )


def _is_pair(slides: list[Slide], first: int) -> bool:
    """Whether just the next slide has this one's title, and under it only an answer."""
    subjects = [_subject(slide) for slide in slides[max(0, first - 1) : first + 3]]
    asking, answering = slides[first : first + 2]
    asked, answer, subject = _body(asking), _body(answering), _subject(asking)
    is_own = subject and subject == _subject(answering) and subjects.count(subject) == 2
    if not is_own or len(answer) != 1:
        return False
    return len(asked) != 1 or not answer[0].text.plain.startswith(asked[0].text.plain)


def _labelled(asking: Slide, answering: Slide) -> tuple[Slide, Slide]:
    """The title is the question, unless it only numbers or prices the one in the body."""
    title, body = _title(asking), _body(asking)
    words = title.text.plain
    is_name = means(re.findall(r"\w+", words)[0], Word.QUESTION, Word.ROUND)
    if body and (is_name or _POINTS.search(words) or len(body) == 1) and "?" not in words:
        name = _POINTS.sub("", _subject(asking)).strip(" -–—:,")
        title.text, title = Text(name if any(map(str.isalpha, name)) else ""), body[0]
    answer = _body(answering)[0]
    for paragraph, label in ((title, "Question: "), (answer, "Answer: ")):
        if not means(paragraph.text.plain.partition(":")[0], Word.QUESTION, Word.ANSWER):
            paragraph.text = Text.joined([Text(label), paragraph.text])
    notes = [one for one in _outside_tables(answering) if one.aside]
    return asking, [answer, *notes]


def _subject(slide: Slide) -> str:
    """Its title, which is the same for "Rivers 100: question" and "Rivers 100: answer"."""

    def kept(word: re.Match[str]) -> str:
        return "" if len(word[0]) > 2 and means(word[0], Word.QUESTION, Word.ANSWER) else word[0]

    text = " ".join(re.sub(r"\w+", kept, _title(slide).text.plain[:300]).split())
    return text if re.search(r"\w", text) else ""


def _outside_tables(slide: Slide) -> list[Paragraph]:
    return [block for block in slide if isinstance(block, Paragraph)]


def _title(slide: Slide) -> Paragraph:
    return next((one for one in _outside_tables(slide) if one.heading), Paragraph(0))


def _body(slide: Slide) -> list[Paragraph]:
    return [one for one in _outside_tables(slide) if one.text and not (one.heading or one.aside)]
