"""The pictures of an Excel workbook: those that float over a sheet, and those set in a cell."""

from collections.abc import Iterator, Mapping

from game.decks.importing.archive import Archive
from game.decks.importing.office import Part, elements
from game.decks.importing.xml_stream import Node

_UNITS_A_POINT = 12_700
_USUAL_ROW_POINTS = 15


def floating_pictures(
    archive: Archive, sheet: str, heights: Mapping[int, float]
) -> Iterator[tuple[int, str]]:
    """Each picture's entry in the zip, after the number of the row that it mostly covers."""
    drawing = Part(archive, Part(archive, sheet).target("drawing"))
    for anchor in elements(archive, drawing.name, "twoCellAnchor", "oneCellAnchor"):
        for picture in anchor.descendants("blip"):
            if entry := drawing.target(picture.get("embed")):
                yield _covered_row(anchor, heights), entry


def cell_pictures(archive: Archive) -> list[str]:
    """The entries of the pictures that are placed in cells, by a cell's `vm` less one."""
    listing = Part(archive, "xl/richData/richValueRel.xml")
    entries = [listing.target(one.get("id")) for one in elements(archive, listing.name, "rel")]
    values = [one.find("v").text for one in elements(archive, "xl/richData/rdrichvalue.xml", "rv")]
    used = [values[int(one.get("i"))] for one in elements(archive, "xl/metadata.xml", "rvb")]
    by_number = {str(number): entry for number, entry in enumerate(entries)}
    return [by_number.get(number, "") for number in used]


def _covered_row(anchor: Node, heights: Mapping[int, float]) -> int:
    def height(row: int) -> float:
        return heights.get(row, _USUAL_ROW_POINTS) * _UNITS_A_POINT

    def place(end: str) -> tuple[int, int]:
        return int(anchor.find(end, "row").text) + 1, int(anchor.find(end, "rowOff").text or 0)

    row, offset = place("from")
    last, last_offset = place("to") if anchor.find("to").tag else (row, offset)
    # One that only starts in the last sliver of a row belongs to the next.
    in_first = height(row) - offset
    in_next = last_offset if last == row + 1 else height(row + 1)
    return row + (last > row and in_first < min(in_next, height(row) / 2))
