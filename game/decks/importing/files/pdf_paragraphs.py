"""A PDF's lines as paragraphs. Those that the page's width broke are joined again."""

import re
from collections import Counter
from itertools import groupby, pairwise
from statistics import median_low

from game.decks.importing.documents.model import Mark, Paragraph
from game.decks.importing.files.pdf_lines import LABELLED, UNSPACED, Line, unwrapped

_BULLET = re.compile(r"○\s*|o\s+(?=[A-Z0-9])")
_NARROW_COLUMN, _USUAL_COLUMN = 270, 390  # their widths, in points
_NEARBY = 12  # the lines before and after one that show where its column ends


def paragraphs_of(lines: list[Line]) -> list[Paragraph]:
    lines = _without_furniture(lines)
    steps = [round(one.top - other.top) for one, other in pairwise(lines)]
    spacing = median_low([step for step in steps if step > 0] or [0])
    wrapped = _wrapped(lines)
    paragraphs: list[Paragraph] = []
    for index, line in enumerate(lines):
        text, above = line.text, lines[max(0, index - 1)]
        if above.page == line.page and above.top - line.top > 1.5 * spacing:
            paragraphs.append(Paragraph(line.page))
        elif index in wrapped:
            last = paragraphs[-1]
            last.text = unwrapped(last.text, text)
            last.pictures += line.pictures
            continue
        bullet = _BULLET.match(text.plain)
        text = text.cut(bullet.end()) if bullet else text
        paragraphs.append(Paragraph(line.page, text, bullet=bool(bullet), pictures=line.pictures))
    return paragraphs


def _without_furniture(lines: list[Line]) -> list[Line]:
    """Without page numbers, and the headers, footers and logos that most pages repeat."""

    def form(line: Line) -> tuple[str, int]:
        return re.sub(r"\d+", "0", line.text.plain), round(line.top)

    pages = lines[-1].page
    by_page = groupby(lines, key=lambda line: line.page)
    ends = [sorted(some, key=lambda line: line.top) for _page, some in by_page]
    edges = {id(line): line for page in ends for line in (page[0], page[-1])}
    repeats = Counter(form(line) for line in edges.values())
    logos = Counter(picture for line in lines for picture in line.pictures)
    kept = []
    for line in lines:
        line.pictures = tuple(one for one in line.pictures if logos[one] < max(2, pages / 2))
        is_repeated = id(line) in edges and repeats[form(line)] >= max(2, 0.6 * pages)
        is_number = id(line) in edges and line.text.plain == str(line.page) and line.top < 70
        if not is_number and not (is_repeated and not re.match(r"\w+ ?\d*[.):]", line.text.plain)):
            kept.append(line)
    return kept


def _wrapped(lines: list[Line]) -> set[int]:
    """The indexes of the lines that go on from the one above."""
    widths = sorted(line.right - line.left for line in lines)
    column = widths[len(widths) * 19 // 20] if widths else 0
    starts = [line.text.plain[:1] for line in lines]
    steps = {
        index: (above.top - line.top) / line.size
        for index, (above, line) in enumerate(pairwise(lines), 1)
        if _may_go_on(above, line)
        and _is_full(above, line, lines[max(0, index - _NEARBY) : index + _NEARBY], column)
    }
    # Those that begin in mid-sentence show how close the lines of one paragraph stand, and
    # whether the space at a break is kept.
    sure = [index for index, step in steps.items() if step > 0 and starts[index].islower()]
    if not sure:
        return set(steps)
    widest = 1.2 * median_low(steps[index] for index in sure)
    keeps_spaces = median_low(lines[index - 1].ends_in_space for index in sure)
    return {
        index
        for index, step in steps.items()
        if step < widest
        and (lines[index - 1].ends_in_space or not (keeps_spaces and starts[index].isupper()))
    }


def _may_go_on(above: Line, line: Line) -> bool:
    before, text = above.text.plain, line.text.plain
    if not text or before.endswith("?") or "\t" in before[8:] + text[:5]:
        return False
    if label := LABELLED.match(text):  # a sentence's last words may look like one: "refers to:"
        return label[0] == text and text[:2].isalpha() and text.islower()
    leaves_or_enters_bold = (above.text.style(1) ^ line.text.style(1)) & Mark.BOLD
    return not (leaves_or_enters_bold and text[0].isupper())


def _is_full(above: Line, line: Line, nearby: list[Line], column: float) -> bool:
    """Whether the line's first word would not have fitted on the line above."""
    text = line.text.plain
    letters = 2 if UNSPACED.match(text) else len(text.partition(" ")[0]) + 1
    end = above.right + letters * max(0.6 * line.size, (line.right - line.left) / len(text))
    column = max(column, _NARROW_COLUMN if text[0].islower() else _USUAL_COLUMN)
    margin = max(one.right for one in nearby if one.left <= above.right)
    return end - above.left > 0.85 * column and end > margin - line.size
