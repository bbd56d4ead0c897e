"""Who sits at the table."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from random import Random

from game.rules import fields
from game.rules.match import LEVELS

LONGEST_NAME = 24
LARGEST_CLASS = 200
HEADING_WORDS = frozenset(
    ("name", "names", "first", "last", "full", "surname", "pupil", "pupils", "student", "students")
)


@dataclass(frozen=True)
class Seat:
    name: str
    computer: str = ""  # its level; empty for people
    members: tuple[str, ...] = ()  # of a team


def read_seat(value: object) -> Seat:
    data = fields.mapping(value, "a seat")
    return Seat(
        fields.text(data.get("name"), "a seat's name"),
        fields.one_of(data.get("computer", ""), "a computer's level", ("", *LEVELS)),
        fields.texts(data.get("members", []), "a team's members"),
    )


def name_apart(name: str, taken: Collection[str]) -> str:
    """Records know players by name, so no two may share one."""
    found, number = name, 1
    while found in taken:
        number += 1
        found = f"{name[: LONGEST_NAME - 2]} {number}"
    return found


def read_class_list(text: str) -> list[str]:
    """One name a line, as a register or spreadsheet gives it; or one line of names with commas."""
    lines = [line for line in text.splitlines() if line.strip()]
    if len(lines) == 1:
        lines = re.split(r"[,;\t，、]", lines[0])
    names = []
    for line in lines:
        unnumbered = re.sub(r"^\s*(\d+[.)]\s*|\d+\s+|[-•*]\s+)", "", line)
        words = [word for word in unnumbered.replace('"', " ").split() if "@" not in word]
        names.append(" ".join(words))
    if names and HEADING_WORDS.issuperset(names[0].casefold().replace(",", " ").split()):
        del names[0]
    return [name for name in names if name]


def deal_teams(names: Sequence[str], teams: int, rng: Random) -> list[tuple[str, ...]]:
    shuffled = rng.sample(names, len(names))
    return [tuple(shuffled[team::teams]) for team in range(teams)]
