"""The entry point. With no arguments it goes straight to the window."""

import io
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING

from game import launch
from game.lazy import LazyModule
from game.system.single_file import hold_executable

if TYPE_CHECKING:
    from game import arguments
else:
    arguments = LazyModule("game.arguments")


def main(argv: Sequence[str] | None = None) -> int:
    hold_executable()
    words = list(sys.argv[1:] if argv is None else argv)
    if words:
        arguments.attach_console(words)
    _prepare_output()
    return arguments.run(words) if words else launch.launch(None)


def _prepare_output() -> None:
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # a windowed build that was not started from a console
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
