"""Reads the tables in config/words/, which name each thing in every language."""

import csv
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from game.languages import LANGUAGES
from game.resources import bundled

FOLDER = bundled("config", "words")


@dataclass(frozen=True, eq=False)
class Word:
    key: str  # an emoji in most tables
    names: Mapping[str, list[str]]  # by language: the name that cards show, and then any others
    also: tuple[str, ...] = ()  # keys of things that its name or picture could be taken for

    def name(self, language: str) -> str:
        return self.names[language][0]


def rows(table: str) -> list[dict[str, str]]:
    lines = (FOLDER / f"{table}.tsv").read_text("utf-8").splitlines()
    return list(csv.DictReader(lines, delimiter="\t", restval=""))


@cache
def topics(table: str) -> dict[Word, list[Word]]:
    """The words under each heading. A heading is a row whose key starts with #."""
    found: dict[Word, list[Word]] = {}
    under: list[Word] = []
    for key, word in entries(table).items():
        if key.startswith("#"):
            under = found[word] = []
        else:
            under.append(word)
    return found


@cache
def entries(table: str) -> dict[str, Word]:
    """Every row, by its key."""
    return {
        row["key"]: Word(
            row["key"],
            {language: row[language].split("/") for language in LANGUAGES},
            tuple(row.get("also", "").split()),
        )
        for row in rows(table)
    }


def phrase(key: str, language: str, filling: object = "") -> str:
    """A card's wording follows its deck's language, so it is not in the app's catalogues."""
    return entries("phrases")[key].name(language).format(filling)
