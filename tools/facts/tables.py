"""Checks the tables in config/words/."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import periodictable
from babel import Locale

from game.decks.words.table import Word, rows, topics
from game.languages import LANGUAGES, primary
from game.text.search import folded

Verdicts = Iterator[tuple[str, bool | None]]  # None: the data does not say


def words(folder: Path) -> Verdicts:
    """CLDR lists only some of a picture's names, so it can confirm one but never refute it."""
    for language in LANGUAGES:
        file = f"cldr-annotations-full/annotations/{primary(language)}/annotations.json"
        notes = _load(folder / file)["annotations"]["annotations"]
        for word in _rows("words"):
            note = notes.get(word.key.replace("\ufe0f", ""), {})
            known = {folded(text) for texts in note.values() for text in texts}
            name = folded(word.name(language))
            bare = re.sub(r"^(to|el|l[aeo]s?|d(er|ie|as)|[oa]s?) |^l’", "", name)
            yield f"{word.key} {name}", not known.isdisjoint((name, bare)) or None


def countries() -> Verdicts:
    for country in _rows("flags"):
        for language in LANGUAGES:
            name, known = country.name(language), Locale.parse(language).territories[_code(country)]
            # CLDR's main name for it is "Congo - Kinshasa", which would give its capital away.
            yield name, name == known or (None if _code(country) == "CD" else False)


def capitals(folder: Path) -> Verdicts:
    known = {
        each["cca2"]: each["capital"] for each in _load(folder / "world-countries/countries.json")
    }
    for city in _rows("capitals"):
        ours, theirs = city.names["en"], known[_code(city)]
        yield f"{ours}, not {theirs}", set(map(_letters, theirs)) <= set(map(_letters, ours))


def translated_capitals() -> Verdicts:
    """CLDR names the cities that time zones are called after. A city may have other spellings."""
    for language in list(LANGUAGES)[1:]:
        zones = Locale.parse(language).time_zones
        cities = {
            _letters(zone.rpartition("/")[2]): names.get("city") for zone, names in zones.items()
        }
        for city in _rows("capitals"):
            name, theirs = city.name(language), cities.get(_letters(city.name("en"))) or ""
            yield f"{name} ({language}: {theirs})", _letters(name) == _letters(theirs) or None


def elements() -> Verdicts:
    """The number, the symbol and the English name."""
    for element in _rows("elements"):
        number, symbol = element.key.split()
        known = periodictable.elements[int(number)]
        yield element.key, known.symbol == symbol and known.name in element.names["en"]


def verbs(folder: Path) -> Verdicts:
    for row in rows("verbs"):
        for form in ("past", "participle"):
            known = verb_forms(folder, row["verb"], form)
            yield f"{row['verb']}: {row[form]}", set(row[form].split("/")) <= known


def verb_forms(folder: Path, verb: str, form: str) -> set[str]:
    pairs = _load(folder / "english-verbs-irregular/dist/verbs.json").get(verb, ())
    return {pair[form == "participle"] for pair in pairs}


def _rows(table: str) -> list[Word]:
    return [word for under in topics(table).values() for word in under]


def _code(flagged: Word) -> str:
    return "".join(chr(ord(letter) - ord("🇦") + ord("A")) for letter in flagged.key)


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", folded(name))


def _load(path: Path) -> Any:
    return json.loads(path.read_text("utf-8"))
