"""The ready decks that are plain deck files. config/decks/catalogue.csv lists them."""

import csv
from functools import cache, partial

from game.decks.model import Reading
from game.decks.ready.model import READY, ReadyDeck, Subject
from game.decks.yaml.reader import read_yaml
from game.resources import bundled

FOLDER = bundled("config", "decks")  # every ready deck's pictures and sounds are relative to it


def listed(language: str) -> list[ReadyDeck]:
    return [deck for deck in _catalogue().values() if deck.language == language]


def find(key: str) -> ReadyDeck | None:
    return _catalogue().get(key)


@cache
def _catalogue() -> dict[str, ReadyDeck]:
    rows = csv.DictReader((FOLDER / "catalogue.csv").read_text("utf-8").splitlines())
    decks = (
        ReadyDeck(
            READY + row["file"],
            row["title"],
            Subject[row["subject"].upper()],
            (int(row["from"]), int(row["to"])),
            row["language"],
            partial(_read, row["file"]),
            row["categories"],
        )
        for row in rows
    )
    return {deck.key: deck for deck in decks}


def _read(name: str) -> Reading:
    return read_yaml((FOLDER / name).read_text("utf-8"), name, FOLDER)
