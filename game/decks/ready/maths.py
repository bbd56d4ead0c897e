"""The ready maths topics. Each is written once, in English, and a table translates its lines."""

import csv
import re
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

from game.decks.model import Category, Reading
from game.decks.ready.files import FOLDER
from game.decks.ready.model import READY, ReadyDeck, Subject
from game.decks.rich import with_texts
from game.decks.yaml.reader import read_yaml

_KEY = re.compile(rf"{READY}maths/([a-z-]+)(?:/([0-9]+))?/(\w+)")
_HEADING = re.compile(r"(?P<name>\S+) (\d+)-(\d+)(?: (?P<low>\d+)-(?P<high>\d+))?\n")
_NAMES = re.compile(r"^(?:title|  - name): '?(.*?)'?$", re.MULTILINE)
# What a phrase leaves open: a formula, a time, a place or a number.
_SLOT = re.compile(r"\$[^$]*\$|<<[^>]*>>(?::<<[^>]*>>)?|[0-9]+")
_SPACE_BEFORE_UNIT = re.compile("(?<=>>) (?=cm|km|kg)")


class _Topic(NamedTuple):
    ages: tuple[int, int]
    values: list[str]  # of n, each of which makes a deck; most topics have only ""
    text: str


def listed(language: str) -> list[ReadyDeck]:
    topics = _topics().items() if language in _phrases() else ()
    return [_ready(name, n, language) for name, topic in topics for n in topic.values]


def find(key: str) -> ReadyDeck | None:
    name, n, language = parts.groups("") if (parts := _KEY.fullmatch(key)) else ("", "", "")
    topic = _topics().get(name) if name else None
    if topic and n in topic.values and language in _phrases():
        return _ready(name, n, language)
    return None


def translated(text: str, language: str) -> str:
    """Line by line. One with no words stays as it is, but for the signs of × and ÷."""
    phrases = _phrases()[language]
    text = "\n".join(
        phrase.format(*_SLOT.findall(line)) if (phrase := phrases.get(phrase_of(line))) else line
        for line in text.split("\n")
    )
    text = text.replace("×", phrases["×"]).replace("÷", phrases["÷"])
    return _SPACE_BEFORE_UNIT.sub("\xa0", text)


def phrase_of(line: str) -> str:
    """The line as the table of words has it."""
    return _SLOT.sub("{}", line)


def _ready(name: str, n: str, language: str) -> ReadyDeck:
    topic = _topics()[name]
    title, *steps = (translated(one, language) for one in _NAMES.findall(topic.text))
    title = title.replace("<<n>>", n)
    return ReadyDeck(
        "/".join(filter(None, [f"{READY}maths", name, n, language])),
        title,
        Subject.MATHS,
        topic.ages,
        language,
        partial(_read, topic.text, title, n, language),
        " | ".join([*steps, name.replace("-", " ")]),
    )


def _read(text: str, title: str, n: str, language: str) -> Reading:
    reading, translate = _in_english(text, n), partial(translated, language=language)
    steps = tuple(
        Category(translate(step.name), tuple(with_texts(c, translate, c.rich) for c in step.cards))
        for step in reading.deck.categories
    )
    deck = replace(reading.deck, title=title, categories=steps, language=language.replace("_", "-"))
    return replace(reading, deck=deck)


@cache
def _in_english(text: str, n: str) -> Reading:
    return read_yaml(text.replace("numbers: [", f"numbers: [n = {n}, ") if n else text, "")


@cache
def _topics() -> dict[str, _Topic]:
    topics = {}
    for text in (FOLDER / "maths" / "topics.yaml").read_text("utf-8").split("\n--- # ")[1:]:
        heading = _HEADING.match(text)
        assert heading, text[:40]
        values = range(int(heading["low"] or 1), int(heading["high"] or 0) + 1)
        ages, body = (int(heading[2]), int(heading[3])), text[heading.end() :]
        topics[heading["name"]] = _Topic(ages, list(map(str, values)) or [""], body)
    return topics


@cache
def _phrases() -> dict[str, dict[str, str]]:
    """By language, and then by the English."""
    lines = (FOLDER / "maths" / "words.csv").read_text("utf-8").splitlines()
    english, *_others = columns = list(zip(*csv.reader(lines, delimiter="|"), strict=True))
    return {column[0]: dict(zip(english[1:], column[1:], strict=True)) for column in columns}
