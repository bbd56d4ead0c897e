"""The text being edited, with its caret, selection and undo history. No pygame."""

import re
from bisect import bisect_left, bisect_right
from collections import deque
from collections.abc import Iterator
from itertools import groupby, pairwise

from game.text.clusters import boundaries
from game.text.paragraph import LINE_BREAK

_UNDO_STEPS = 200
_UNWANTED = "[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufeff]"

_State = tuple[str, int, int]  # text, anchor and caret


class TextBuffer:
    """The selection runs from `anchor` to `caret`. Both always stand between whole clusters."""

    def __init__(self, text: str = "", *, multiline: bool = False, max_length: int = 2000) -> None:
        self.multiline = multiline
        self.max_length = max_length
        self.preedit = ""  # what an input method is composing: shown, but not yet in the text
        self.preedit_caret = 0
        self.overflowed = False  # the last edit did not all fit
        self._undo: deque[_State] = deque(maxlen=_UNDO_STEPS)
        self._redo: list[_State] = []
        self._run = ""  # the kind of edit that would join the last undo step
        self._restore(text, len(text), len(text))

    @property
    def selection(self) -> tuple[int, int]:
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    @property
    def selected_text(self) -> str:
        return self.text[slice(*self.selection)]

    @property
    def shown(self) -> str:
        """The text with the pre-edit at the caret. A single line shows line breaks as spaces."""
        text = self.text[: self.caret] + self.preedit + self.text[self.caret :]
        return text if self.multiline else re.sub(LINE_BREAK, lambda m: " " * len(m[0]), text)

    def set_text(self, text: str) -> None:
        """Takes other text as it is, even past the limit, and forgets the history."""
        if text != self.text:
            caret = len(text) if self.caret == len(self.text) else self.caret
            self._undo.clear()
            self._redo.clear()
            self.compose("")
            self._restore(text, caret, caret)

    def select(self, anchor: int, caret: int) -> None:
        self.anchor, self.caret, self._run = self._snap(anchor), self._snap(caret), ""

    def select_all(self) -> None:
        self.select(0, len(self.text))

    def move_to(self, index: int, extend: bool = False) -> None:
        self.select(self.anchor if extend else index, index)

    def step(self, forwards: bool, by_word: bool = False, extend: bool = False) -> None:
        if self.anchor != self.caret and not (extend or by_word):
            self.move_to(self.selection[forwards])
        else:
            self.move_to(self._next_stop(forwards, by_word), extend)

    def word_at(self, index: int) -> tuple[int, int]:
        """The word, spaces or punctuation that a double click selects."""
        index = min(index, len(self.text) - 1)
        return next(((start, end) for start, end, _ in self._words() if index < end), (0, 0))

    def paragraph_at(self, index: int) -> tuple[int, int]:
        if not self.multiline:
            return 0, len(self.text)
        end = self.text.find("\n", index)
        return self.text.rfind("\n", 0, index) + 1, len(self.text) if end < 0 else end

    def type(self, text: str) -> None:
        """A word and the space after it are one step to undo."""
        self.compose("")
        if self.text[: self.caret][-1:].isspace() and not text.isspace():
            self._run = ""
        self._replace(*self.selection, text, "typing")

    def paste(self, text: str) -> None:
        # A cell copied from a spreadsheet ends in a line break.
        self._replace(*self.selection, text if self.multiline else text.strip("\r\n"))

    def compose(self, preedit: str, caret: int = 0) -> None:
        if preedit and self.anchor != self.caret:
            self._replace(*self.selection, "", "typing")
        self.preedit, self.preedit_caret = preedit, min(max(caret, 0), len(preedit))

    def delete(self, forwards: bool, by_word: bool = False) -> None:
        if self.anchor != self.caret:
            self.delete_selection()
            return
        other = self._next_stop(forwards, by_word)
        # From Hebrew to Thai, a cluster is typed a mark at a time, and is taken back the same way.
        if other < self.caret and not by_word and "\u0590" <= self.text[self.caret - 1] < "\u1100":
            other = self.caret - 1
        run = "" if by_word else "deleting"
        self._replace(min(other, self.caret), max(other, self.caret), "", run)

    def delete_selection(self) -> None:
        self._replace(*self.selection, "")

    def undo(self) -> None:
        if self._undo:
            self._redo.append(self._state())
            self._restore(*self._undo.pop())

    def redo(self) -> None:
        if self._redo:
            self._undo.append(self._state())
            self._restore(*self._redo.pop())

    def _replace(self, start: int, end: int, new: str, run: str = "") -> None:
        room = max(0, self.max_length - len(self.text) + end - start)
        breaks, stand_in = (LINE_BREAK, "\n") if self.multiline else (f"{LINE_BREAK}|\t", " ")
        fitting = wanted = re.sub(_UNWANTED, "", re.sub(breaks, stand_in, new))
        if len(wanted) > room:
            fitting = wanted[: boundaries(wanted[: room + 1])[-2]]
        if fitting or (start < end and not new):
            if not run or run != self._run:
                self._undo.append(self._state())
            self._redo.clear()
            caret = start + len(fitting)
            self._restore(self.text[:start] + fitting + self.text[end:], caret, caret)
            self._run = run
        self.overflowed = fitting != wanted

    def _state(self) -> _State:
        return self.text, self.anchor, self.caret

    def _restore(self, text: str, anchor: int, caret: int) -> None:
        self.text: str = text
        self._bounds = boundaries(text)
        self.overflowed = False
        self.select(anchor, caret)

    def _snap(self, index: int) -> int:
        return self._bounds[min(bisect_left(self._bounds, index), len(self._bounds) - 1)]

    def _next_stop(self, forwards: bool, by_word: bool) -> int:
        stops = self._bounds
        if by_word:
            words = [(start, end) for start, end, kind in self._words() if kind != " "]
            stops = [0, *(end if forwards else start for start, end in words), len(self.text)]
        if forwards:
            return stops[min(bisect_right(stops, self.caret), len(stops) - 1)]
        return stops[max(bisect_left(stops, self.caret) - 1, 0)]

    def _words(self) -> Iterator[tuple[int, int, str]]:
        for kind, group in groupby(pairwise(self._bounds), lambda span: self._kind(span[0])):
            spans = list(group)
            yield spans[0][0], spans[-1][1], kind

    def _kind(self, index: int) -> str:
        """Neighbours of one kind make a word. Japanese has no spaces, but changes script."""
        char = self.text[index]
        if char.isspace():
            return " "
        if char in "'’" and index and self.text[index - 1 : index + 2 : 2].isalpha():
            return "letter"
        if not (char.isalnum() or char == "_"):
            return "sign"
        if "\u3040" <= char <= "\u9fff":
            return "hiragana" if char < "\u30a0" else "katakana" if char < "\u3100" else "han"
        return "letter"
