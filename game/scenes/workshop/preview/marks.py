"""The example card that the teacher marks in the source."""

from collections.abc import Iterator
from itertools import pairwise

from game.decks.importing.options import Example, Span
from game.decks.importing.pieces import CELL, Part, Piece, kept_rows

_LONGEST_WORD = 30


class Marks:
    def __init__(self, text: str) -> None:
        self._text = text
        self._parts: dict[Span, Part] = {}
        self.step = Part.QUESTION  # what the next mark will be

    @property
    def example(self) -> Example | None:
        """None until the question is marked."""
        questions, answers = self._of(Part.QUESTION), self._of(Part.ANSWER, Part.RIGHT)
        options = tuple(self._of(Part.OPTION, Part.RIGHT))
        if len(options) == 1 and answers in ([], [*options]):  # the answer was marked in step 2
            options, answers = (), [*options]
        return Example(questions[0], options, next(iter(answers), None)) if questions else None

    def mark(self, span: Span) -> None:
        """Marks the stretch as `step`, in the place of any mark there, or takes its mark off."""
        was = self._parts.get(span)
        if was is self.step or was is Part.RIGHT:
            del self._parts[span]
            if was is Part.RIGHT and self.step is Part.ANSWER:
                self._parts[span] = Part.OPTION
            return
        if self.step is Part.ANSWER:
            self._parts |= dict.fromkeys(self._of(Part.RIGHT), Part.OPTION)
        self._parts = {
            (start, end): part
            for (start, end), part in self._parts.items()
            if (end <= span[0] or span[1] <= start) and (part is Part.OPTION or part != self.step)
        }
        if self.step is Part.OPTION:
            cells = CELL.finditer(self._text, *span)
            self._parts |= {cell.span(): Part.OPTION for cell in cells}
        elif self.step is Part.ANSWER:
            self._parts[span] = Part.RIGHT if was is Part.OPTION else Part.ANSWER
        else:
            self._parts[span], self.step = Part.QUESTION, Part.OPTION

    def whole(self, piece: Piece) -> Span:
        """What a click on the piece means: all of the mark that it lies in, or else itself."""
        inside = (span for span in self._parts if span[0] <= piece.start < span[1])
        return next(inside, (piece.start, piece.end))

    def words(self, one: int, other: int) -> Span:
        """The stretch between two places, widened to whole words where spaces part them."""
        start, end = sorted((one, other))
        while start < end and self._text[start].isspace():
            start += 1
        while start < end and self._text[end - 1].isspace():
            end -= 1
        return (self._word_edge(start, -1), self._word_edge(end, 1)) if start < end else (0, 0)

    def recut(self, piece: Piece) -> Iterator[Piece]:
        """The piece, cut where marks begin and end. What is not marked looks like a label."""
        edges = {edge for span in self._parts for edge in span if piece.start < edge < piece.end}
        for stretch in pairwise(sorted({piece.start, *edges, piece.end})):
            if found := CELL.search(self._text, *stretch):
                cut = piece._replace(start=found.start(), end=found.end(), text=found[0])
                yield cut._replace(part=self._parts.get(self.whole(cut), Part.LABEL))

    def _of(self, *parts: Part) -> list[Span]:
        return sorted(span for span, part in self._parts.items() if part in parts)

    def _word_edge(self, at: int, step: int) -> int:
        for edge in range(at, at + step * _LONGEST_WORD, step):
            pair = self._text[max(0, edge - 1) : edge + 1]
            if len(pair) < 2 or not pair.isalnum() or max(pair) >= "\u0e00":  # Thai, Chinese…
                return edge
        return at


def moved(example: Example, old: str, new: str) -> Example | None:
    """The example in an edited text. None if the edit touched it."""
    old_rows, new_rows = old.split("\n"), new.split("\n")
    kept = kept_rows(old_rows, new_rows)

    def find(span: Span) -> Span:
        row = kept.index(old.count("\n", 0, span[0]))
        start = sum(map(len, new_rows[:row])) + row + span[0] - old.rfind("\n", 0, span[0]) - 1
        if not new.startswith(old[slice(*span)], start):
            raise ValueError
        return start, start + span[1] - span[0]

    try:
        question, options, answer = example
        return Example(find(question), tuple(map(find, options)), answer and find(answer))
    except ValueError:
        return None
