"""`short-fuse class`: show the pupils of a register."""

import argparse
import json
from pathlib import Path

from game.commands.output import harmless, report
from game.decks.model import Problem, RefusedError
from game.play.classes.register import read_register_file


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True)
    show = actions.add_parser("show", help="print the pupils of a text, CSV or spreadsheet file")
    show.add_argument("file", metavar="FILE")
    show.add_argument("--json", action="store_true", help="print them as JSON")


def run(options: argparse.Namespace) -> int:
    try:
        register = read_register_file(Path(options.file))
        pupils, problems = register.names, [Problem(0, doubt) for doubt in register.doubts]
    except RefusedError as error:
        pupils, problems = [], [error.problem]
    report(options.file, problems)
    if options.json:
        print(json.dumps({"pupils": pupils}, ensure_ascii=False))
    elif pupils:
        print(harmless("\n".join(pupils)))
    return 0 if pupils else 1
