"""The command line. pygame is imported only to open the window."""

import errno
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from game import __version__
from game.lazy import LazyModule
from game.system.single_file import hold_executable

if TYPE_CHECKING:
    import argparse

    from game import launch
    from game.commands import deck, replay, simulate
    from game.selftest import run as selftest
    from game.system import windows
else:
    argparse = LazyModule("argparse")
    launch = LazyModule("game.launch")
    deck = LazyModule("game.commands.deck")
    replay = LazyModule("game.commands.replay")
    simulate = LazyModule("game.commands.simulate")
    selftest = LazyModule("game.selftest.run")
    windows = LazyModule("game.system.windows")

COMMANDS = {
    "deck": (deck, "show, check or convert question decks"),
    "replay": (replay, "print the summary of game records"),
    "simulate": (simulate, "play computer players against each other"),
}


def main(arguments: Sequence[str] | None = None) -> int:
    hold_executable()
    words = list(sys.argv[1:] if arguments is None else arguments)
    is_command = bool(words) and words[0] in COMMANDS
    # The window keeps apart from the console, since closing that would end it.
    if is_command or len(words) > 1 or any(word.startswith("-") for word in words):
        windows.attach_console()
    _prepare_output()
    if is_command:
        return _run_command(words[0], words[1:])
    return _run_with_options(words) if words else launch.launch(None)


def _prepare_output() -> None:
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # a windowed build that was not started from a console
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def _run_command(name: str, words: list[str]) -> int:
    command, about = COMMANDS[name]
    parser = argparse.ArgumentParser(prog=f"short-fuse {name}", description=about)
    command.add_arguments(parser)
    try:
        status = int(command.run(parser.parse_args(words)))
        sys.stdout.flush()
    except OSError as error:
        # The reader has gone, as with `| head`. Windows calls that an invalid argument.
        if error.errno not in (errno.EPIPE, errno.EINVAL) or error.filename:
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # for the flush at exit
        return 1
    return status


def _run_with_options(words: list[str]) -> int:
    listing = "\n".join(f"  {name:<10}{about}" for name, (_, about) in COMMANDS.items())
    parser = argparse.ArgumentParser(
        prog="short-fuse",
        description="Kill Zone and 6 Bombs on one shared screen.",
        epilog=f"commands (each has its own --help):\n{listing}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("file", nargs="?", type=Path, help="a deck or saved game to open")
    parser.add_argument("--version", action="version", version=f"Short Fuse {__version__}")
    parser.add_argument(
        "--self-test", action="store_true", help="check this copy; leaves your data alone"
    )
    options = parser.parse_args(words)
    return selftest.self_test() if options.self_test else launch.launch(options.file)
