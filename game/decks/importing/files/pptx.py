"""PowerPoint presentations (.pptx): each slide's title, its other shapes, then its notes."""

from collections import Counter
from dataclasses import replace

from game.decks.importing.archive import Archive
from game.decks.importing.bounds import check_paragraph_count, watched
from game.decks.importing.documents.model import (
    LEVEL,
    Document,
    Mark,
    Paragraph,
    Picture,
    Table,
    Text,
)
from game.decks.importing.equations import from_omml
from game.decks.importing.files import styling
from game.decks.importing.files.slides import Slide, mended
from game.decks.importing.office import (
    Part,
    children,
    descendants,
)
from game.decks.importing.xml_stream import Node, pieces
from game.decks.progress import Progress
from game.i18n import _

_TITLES = ("title", "ctrTitle")
_FURNITURE = ("sldNum", "dt", "ftr", "hdr", "sldImg")
_SAME_ROW = 150_000  # in English Metric Units: about 4 mm
_MOST_REPEATS = 3  # a picture on more slides than this is a logo or a button


def main_part(archive: Archive) -> str:
    """The name of the list of slides, or "" if this is no presentation."""
    name = Part(archive).target("officeDocument", "ppt/presentation.xml")
    return name if "presentation" in name else ""


def read_pptx(archive: Archive, progress: Progress) -> Document:
    show = Part(archive, main_part(archive))
    # A slide's plain `id` is not its relationship's.
    listed = (node.attributes.items() for node in pieces(archive.read(show.name), {"sldId"}))
    names = [show.target(value) for one in listed for key, value in one if key.endswith(":id")]
    reader = _Reader(archive)
    for number, name in enumerate(watched(names, progress), 1):
        if name:
            reader.read_slide(Part(archive, name), number)
    blocks = [block for slide in mended(reader.slides) for block in slide]
    paragraphs = [block for block in blocks if isinstance(block, Paragraph)]
    uses = Counter(picture.name for one in paragraphs for picture in one.pictures)
    logos = {
        id(one) for one in paragraphs if one.pictures and uses[one.pictures[0].name] > _MOST_REPEATS
    }
    reader.document.blocks = [block for block in blocks if id(block) not in logos]
    return reader.document


class _Reader:
    def __init__(self, archive: Archive) -> None:
        self.document = Document()
        self.slides: list[Slide] = []
        self._count = 0
        self._archive = archive
        self._layouts: dict[str, dict[str, tuple[int, int]]] = {"": {}}

    def read_slide(self, slide: Part, number: int) -> None:
        root = self._root(slide.name)
        if root.get("show") in ("0", "false"):
            self.document.note(_("Hidden slides were left out."))
            return
        blocks: Slide = [Paragraph(number)]
        self.slides.append(blocks)
        for shape in self._in_reading_order(root.find("cSld", "spTree"), slide):
            if shape.tag == "pic":
                name = slide.target(shape.find("blipFill", "blip").get("embed"))
                pictures = Picture.inside(self._archive, name)
                blocks += [Paragraph(number, pictures=pictures)] if pictures else []
            elif rows := descendants(shape, "tr"):
                cells = [[_paragraphs(cell, number) for cell in row.all("tc")] for row in rows]
                blocks.append(Table(cells))
            else:
                is_title = _placeholder(shape).get("type") in _TITLES
                blocks += [replace(one, heading=is_title) for one in _paragraphs(shape, number)]
        if notes := slide.target("notesSlide"):
            for shape in descendants(self._root(notes), "sp"):
                if _placeholder(shape).get("type") == "body":
                    blocks += [replace(one, aside=True) for one in _paragraphs(shape, number)]
        self._count += len(blocks)
        check_paragraph_count(self._count)

    def _in_reading_order(self, group: Node, slide: Part) -> list[Node]:
        inherited = self._layout(slide.target("slideLayout"))
        shapes = descendants(group, "sp", "pic", "graphicFrame", "grpSp")
        placed = []
        for shape in shapes:
            holder = _placeholder(shape)
            if holder.get("type") not in _FURNITURE:
                corner = _corner(shape) or inherited.get(holder.get("idx"), (0, 0))
                placed.append((holder.get("type") not in _TITLES, *corner, shape))
        placed.sort(key=lambda one: one[:2])
        row_top, rows = None, []
        for is_body, top, left, shape in placed:
            if row_top is None or abs(top - row_top) > _SAME_ROW:
                row_top = top
            rows.append((is_body, row_top, left, shape))
        ordered = []
        for *_corner_first, shape in sorted(rows, key=lambda one: one[:3]):
            ordered += self._in_reading_order(shape, slide) if shape.tag == "grpSp" else [shape]
        return ordered

    def _layout(self, name: str) -> dict[str, tuple[int, int]]:
        """Where a layout puts each placeholder that a slide does not move."""
        if name not in self._layouts:
            shapes = descendants(self._root(name), "sp")
            self._layouts[name] = {
                _placeholder(shape).get("idx"): corner
                for shape in shapes
                if (corner := _corner(shape))
            }
        return self._layouts[name]

    def _root(self, name: str) -> Node:
        return next(pieces(self._archive.read(name), {"sld", "sldLayout", "notes"}), Node("", {}))


def _placeholder(shape: Node) -> Node:
    return shape.find("nvSpPr", "nvPr", "ph")


def _corner(shape: Node) -> tuple[int, int] | None:
    for owner in (shape.find("spPr"), shape.find("grpSpPr"), shape):
        if (offset := owner.find("xfrm", "off")).tag:
            return styling.whole_number(offset.get("y")), styling.whole_number(offset.get("x"))
    return None


def _paragraphs(shape: Node, number: int) -> list[Paragraph]:
    found = []
    counts: dict[tuple[int, str], int] = {}
    for node in shape.find("txBody").all("p"):
        text = Text.joined(map(_text, descendants(node, "r", "fld", "br", "oMath")))
        if not text.plain.strip():
            continue
        layout = node.find("pPr")
        depth, counted = styling.whole_number(layout.get("lvl")), layout.find("buAutoNum")
        scheme = (depth, counted.get("type") + counted.get("startAt"))
        # Anything else at this depth or above it ends a numbered list.
        counts = {key: count for key, count in counts.items() if key[0] < depth or key == scheme}
        if counted.tag:
            first = styling.whole_number(counted.get("startAt"), 1)
            counts[scheme] = counts.get(scheme, first - 1) + 1
            text = Text.joined([Text(_label(counts[scheme], counted.get("type"))), text])
        found.append(Paragraph(number, text, depth=depth * LEVEL))
    return found


def _label(count: int, scheme: str) -> str:
    first = {"alphaL": "a", "alphaU": "A", "romanL": "i", "romanU": "I"}.get(scheme[:6], "1")
    return styling.numeral(count, first) + (") " if "Paren" in scheme else ". ")


def _text(run: Node) -> Text:
    if run.tag == "oMath":
        return Text.equation(from_omml(run))
    if run.tag == "br":
        return Text("\n")
    look = run.find("rPr")
    text = styling.in_font(run.find("t").text, look.find("latin").get("typeface"))
    if raised := styling.whole_number(look.get("baseline")):
        text = styling.scripts(text, "sup" if raised > 0 else "sub")
    fill = next(iter(children(look.find("solidFill"))), look).get("val")
    marks = (
        Mark.BOLD * (look.get("b") in ("1", "true"))
        | Mark.ITALIC * (look.get("i") in ("1", "true"))
        | Mark.UNDERLINE * (look.get("u", "none") != "none")
        | Mark.SHADED * bool(look.find("highlight").tag)
        | (Mark.COLOURED if fill.startswith("accent") else styling.colour_mark(fill))
    )
    return Text.marked(text, marks)
