"""A text buffer that carries out a field's keys and clicks."""

from game.ui.clipboard import read_clipboard, write_clipboard
from game.ui.text.buffer import TextBuffer
from game.ui.text.keys import Command
from game.ui.text.viewport import Viewport


class Editor(TextBuffer):
    """Points are in pixels, and the viewport is the one last drawn."""

    _on_line: int | None = None  # which side of a wrap the caret was put on
    _column: int | None = None  # the x that Up and Down keep to across short lines
    _clicks = 1
    _grabbed = (0, 0)

    def caret_place(self, view: Viewport) -> tuple[int, int]:
        return view.layout.caret(self.caret + self.preedit_caret, self._on_line)

    def select(self, anchor: int, caret: int) -> None:
        super().select(anchor, caret)
        self._on_line = self._column = None

    def press(self, view: Viewport, x: float, y: float, clicks: int, extend: bool) -> None:
        self._clicks = clicks
        self._grabbed = (self.anchor, self.anchor) if extend else self._unit_at(view, x, y)
        self.drag(view, x, y)

    def drag(self, view: Viewport, x: float, y: float) -> None:
        """After a double click it selects whole words, and after a triple click paragraphs."""
        (first, last), (start, end) = self._grabbed, self._unit_at(view, x, y)
        if start < first:
            self.select(last, start)
        else:
            self.select(first, max(end, last))
        self._on_line = view.line_at(y)

    def run(self, command: Command, view: Viewport, extend: bool) -> None:
        x, number = self.caret_place(view)
        line = view.layout.lines[number]
        column = view.origin(number)[0] + x if self._column is None else self._column
        match command:
            case Command.LEFT | Command.RIGHT:
                self.step((command is Command.RIGHT) != line.rtl, extend=extend)
            case Command.WORD_LEFT | Command.WORD_RIGHT:
                self.step((command is Command.WORD_RIGHT) != line.rtl, True, extend)
            case Command.UP | Command.DOWN:
                number += 1 if command is Command.DOWN else -1
                if 0 <= number < len(view.layout.lines):
                    self.move_to(view.index_at(column, number), extend)
                else:
                    self.move_to(0 if number < 0 else len(self.text), extend)
                self._on_line, self._column = number, column
            case Command.LINE_START | Command.LINE_END:
                self.move_to(line.end if command is Command.LINE_END else line.start, extend)
                self._on_line = number
            case Command.TEXT_START | Command.TEXT_END:
                self.move_to(len(self.text) if command is Command.TEXT_END else 0, extend)
            case Command.BACKSPACE_LINE:
                if not self.selected_text:
                    self.move_to(line.start, extend=True)
                self.delete(forwards=False)
            case Command.BACKSPACE | Command.DELETE:
                self.delete(command is Command.DELETE)
            case Command.BACKSPACE_WORD | Command.DELETE_WORD:
                self.delete(command is Command.DELETE_WORD, by_word=True)
            case Command.SELECT_ALL:
                self.select_all()
            case Command.COPY | Command.CUT:
                copied = self.selected_text and write_clipboard(self.selected_text)
                if copied and command is Command.CUT:
                    self.delete_selection()
            case Command.PASTE:
                if pasted := read_clipboard():
                    self.paste(pasted)
            case Command.UNDO:
                self.undo()
            case Command.REDO:
                self.redo()
            case Command.ENTER:
                self.type("\n")

    def _unit_at(self, view: Viewport, x: float, y: float) -> tuple[int, int]:
        number = view.line_at(y)
        if self._clicks == 2:
            return self.word_at(view.character_at(x, number))
        index = view.index_at(x, number)
        return (index, index) if self._clicks == 1 else self.paragraph_at(index)
