"""Reads the command line's arguments, and runs the command or the window that they ask for."""

import argparse
import errno
import os
import sys
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

from game import __version__, launch
from game.commands import replay, simulate, sync
from game.lazy import LazyModule
from game.selftest import run as selftest
from game.system import windows

if TYPE_CHECKING:
    from game.commands import late
else:
    late = LazyModule("game.commands.late")

COMMANDS: dict[str, tuple[Callable[[], ModuleType], str]] = {
    "deck": (lambda: late.deck, "show, check or convert question decks"),
    "class": (lambda: late.classes, "show the pupils of a register"),
    "replay": (lambda: replay, "print the summary of game records"),
    "simulate": (lambda: simulate, "play computer players against each other"),
    "sync": (lambda: sync, "exchange decks, classes and games with a folder"),
}


def attach_console(words: list[str]) -> None:
    """The window keeps apart from the console, since closing that would end it."""
    if words[0] in COMMANDS or len(words) > 1 or words[0].startswith("-"):
        windows.attach_console()


def run(words: list[str]) -> int:
    return _run_command(words[0], words[1:]) if words[0] in COMMANDS else _run_with_options(words)


def _run_command(name: str, words: list[str]) -> int:
    load, about = COMMANDS[name]
    command = load()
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
    parser.add_argument("file", nargs="?", type=Path, help="a deck, register or saved game to open")
    parser.add_argument("--version", action="version", version=f"Short Fuse {__version__}")
    parser.add_argument(
        "--self-test", action="store_true", help="check this copy; leaves your data alone"
    )
    options = parser.parse_args(words)
    return selftest.self_test() if options.self_test else launch.launch(options.file)
