"""PowerPoint presentations (.pptx): each slide's title, its other shapes, then its notes."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial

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
)
from game.decks.importing.equations import from_omml
from game.decks.importing.files.slides import mended
from game.decks.importing.files.styling import labelled, numeral, styled, whole_number
from game.decks.importing.office import Part, elements
from game.decks.importing.xml_stream import NOTHING, Node, pieces
from game.decks.progress import Progress
from game.i18n import _

_Corners = dict[str, tuple[int, int]]  # of a layout's placeholders, by their indexes

_TITLES = ("title", "ctrTitle")
_FURNITURE = ("sldNum", "dt", "ftr", "hdr", "sldImg")
_SAME_ROW = 150_000  # in English Metric Units: about 4 mm
_SEQUENCES = {"alphaL": "a", "alphaU": "A", "romanL": "i", "romanU": "I"}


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
    document.blocks = mended(slides)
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
