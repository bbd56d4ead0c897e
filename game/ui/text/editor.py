"""Carries out a text field's keys and clicks on its buffer."""

from game.ui.clipboard import read_clipboard, write_clipboard
from game.ui.text.buffer import TextBuffer
from game.ui.text.keys import Command
from game.ui.text.viewport import Viewport


class Editor:
    """Points are in pixels, and the viewport is the one last drawn."""

    def __init__(self, buffer: TextBuffer) -> None:
        self._buffer = buffer
        self._on_line: int | None = None  # which side of a wrap the caret was put on
        self._column: int | None = None  # the x that Up and Down keep to across short lines
        self._clicks = 1
        self._grabbed = (0, 0)

    def caret(self, view: Viewport) -> tuple[int, int]:
        return view.layout.caret(self._buffer.caret + self._buffer.preedit_caret, self._on_line)

    def forget_place(self) -> None:
        self._on_line = self._column = None

    def press(self, view: Viewport, x: float, y: float, clicks: int, extend: bool) -> None:
        self._clicks = clicks
        anchor = self._buffer.anchor
        self._grabbed = (anchor, anchor) if extend else self._unit_at(view, x, y)
        self.drag(view, x, y)

    def drag(self, view: Viewport, x: float, y: float) -> None:
        """After a double click it selects whole words, and after a triple click paragraphs."""
        (first, last), (start, end) = self._grabbed, self._unit_at(view, x, y)
        if start < first:
            self._buffer.select(last, start)
        else:
            self._buffer.select(first, max(end, last))
        self._on_line, self._column = view.line_at(y), None

    def run(self, command: Command, view: Viewport, extend: bool) -> None:
        buffer = self._buffer
        x, number = self.caret(view)
        line = view.layout.lines[number]
        column = view.origin(number)[0] + x if self._column is None else self._column
        self.forget_place()
        match command:
            case Command.LEFT | Command.RIGHT:
                buffer.step((command is Command.RIGHT) != line.rtl, extend=extend)
            case Command.WORD_LEFT | Command.WORD_RIGHT:
                buffer.step((command is Command.WORD_RIGHT) != line.rtl, True, extend)
            case Command.UP | Command.DOWN:
                self._change_line(
                    view, number + (1 if command is Command.DOWN else -1), column, extend
                )
            case Command.LINE_START | Command.LINE_END:
                buffer.move_to(line.end if command is Command.LINE_END else line.start, extend)
                self._on_line = number
            case Command.TEXT_START | Command.TEXT_END:
                buffer.move_to(len(buffer.text) if command is Command.TEXT_END else 0, extend)
            case Command.BACKSPACE_LINE:
                if not buffer.selected_text:
                    buffer.move_to(line.start, extend=True)
                buffer.delete(forwards=False)
            case Command.BACKSPACE | Command.DELETE:
                buffer.delete(command is Command.DELETE)
            case Command.BACKSPACE_WORD | Command.DELETE_WORD:
                buffer.delete(command is Command.DELETE_WORD, by_word=True)
            case Command.SELECT_ALL:
                buffer.select_all()
            case Command.COPY | Command.CUT:
                copied = buffer.selected_text and write_clipboard(buffer.selected_text)
                if copied and command is Command.CUT:
                    buffer.delete_selection()
            case Command.PASTE:
                if pasted := read_clipboard():
                    buffer.paste(pasted)
            case Command.UNDO:
                buffer.undo()
            case Command.REDO:
                buffer.redo()
            case Command.ENTER:
                buffer.type("\n")

    def _change_line(self, view: Viewport, number: int, column: int, extend: bool) -> None:
        if 0 <= number < len(view.layout.lines):
            self._buffer.move_to(view.index_at(column, number), extend)
        else:
            self._buffer.move_to(0 if number < 0 else len(self._buffer.text), extend)
        self._on_line, self._column = number, column

    def _unit_at(self, view: Viewport, x: float, y: float) -> tuple[int, int]:
        number = view.line_at(y)
        if self._clicks == 2:
            return self._buffer.word_at(view.character_at(x, number))
        index = view.index_at(x, number)
        return (index, index) if self._clicks == 1 else self._buffer.paragraph_at(index)
