"""Who sits at the table."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Annotated

from game.rules.match import LEVELS
from game.rules.stored import Sparse, among

LONGEST_NAME = 24
LARGEST_CLASS = 200


@dataclass(frozen=True)
class Seat:
    name: str
    computer: Annotated[str, among("", *LEVELS)] = ""  # its level; empty for people
    members: tuple[str, ...] = ()  # of a team
    character: Sparse[str] = ""  # one of its game's cast; empty for its place's usual one


def name_apart(name: str, taken: Collection[str], longest: int = LONGEST_NAME) -> str:
    """Records know players by name, so no two may share one."""
    found, number = name, 1
    while found in taken:
        number += 1
        found = f"{name[: longest - 2]} {number}"
    return found
