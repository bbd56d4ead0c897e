"""`short-fuse replay`: one line of JSON for each game record."""

import json
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.rules import fields
from game.rules.fields import DataError
from game.rules.kill_zone import record as kill_zone
from game.rules.record import FORMAT
from game.rules.six_bombs import record as six_bombs
from game.storage.documents import read_document

SUMMARIES = {kill_zone.GAME: kill_zone.summarise, six_bombs.GAME: six_bombs.summarise}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a game record or saved game")


def run(options: Namespace) -> int:
    status = 0
    for file in options.files:
        try:
            record = read_document(Path(file), FORMAT)
            summary = SUMMARIES[fields.one_of(record.get("game"), "game", SUMMARIES)](record)
        except (OSError, DataError) as error:
            print(f"{file}: {getattr(error, 'strerror', None) or error}", file=sys.stderr)
            status = 1
        else:
            print(json.dumps(summary, ensure_ascii=False))
    return status
