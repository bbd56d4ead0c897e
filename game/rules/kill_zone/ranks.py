"""Rank tables, and the small vocabulary that describes an insignia."""

import re
from dataclasses import dataclass, replace

MIN_RANKS = 2
MAX_RANKS = 60
MAX_MARKS = 6

SHAPES = (
    *("chevron", "rocker", "bar", "stripe", "curl", "ring", "diamond"),
    *("star", "leaf", "eagle", "shield", "anchor", "crown", "wreath"),
)
METALS = ("bronze", "silver", "gold")
WEIGHTS = ("thin", "broad")
_NUMBER_WORDS = ("one", "two", "three", "four", "five")
_COUNTS = {word: n for n, name in enumerate(_NUMBER_WORDS, 1) for word in (name, str(n))}
_SHAPE_WORDS = {word: shape for shape in SHAPES for word in (shape, shape + "s")} | {
    "leaves": "leaf"
}
_FILLERS = ("a", "an", "in")

_LADDER = (
    *("{} ring", "{} chevron", "2 {} chevrons", "3 {} chevrons"),
    *(f"3 {{0}} chevrons, {count} {{0}} rockers" for count in (1, 2, 3)),
    *(
        "{} bar",
        "2 {} bars",
        "3 {} bars",
        "{} diamond",
        "{} leaf",
        "eagle in {} shield",
        "{} eagle",
    ),
    *(f"{count} {{}} stars" for count in range(1, 6)),
    "{} crown in wreath",
)


@dataclass(frozen=True, slots=True)
class Rank:
    name: str
    insignia: str


@dataclass(frozen=True, slots=True)
class RankTable:
    name: str
    ranks: tuple[Rank, ...]  # from level 0

    @property
    def top_level(self) -> int:
        return len(self.ranks) - 1


@dataclass(frozen=True, slots=True)
class Mark:
    """One row of an insignia, such as "2 silver stars"."""

    shape: str = ""
    count: int = 1
    metal: str = "gold"
    weight: str = ""
    frame: str = ""  # a wreath or shield around the shapes


def read_insignia(insignia: str) -> tuple[list[Mark], list[str]]:
    """The marks from top to bottom, and the words that could not be used."""
    marks: list[Mark] = []
    unused: list[str] = []
    for row in re.split(r"[,;]|\band\b", insignia.lower()):
        mark = Mark()
        words = row.split()
        for word in words:
            shape = _SHAPE_WORDS.get(word)
            if shape and not mark.shape:
                mark = replace(mark, shape=shape)
            elif shape in ("wreath", "shield"):
                mark = replace(mark, frame=shape)
            elif word in _COUNTS:
                mark = replace(mark, count=_COUNTS[word])
            elif word in METALS:
                mark = replace(mark, metal=word)
            elif word in WEIGHTS:
                mark = replace(mark, weight=word)
            elif word not in _FILLERS:
                unused.append(word)
        if mark.shape:
            marks.append(mark)
        elif words and not unused:
            unused.append(" ".join(words))
    return marks, unused


def default_insignia(level: int, rank_count: int) -> str:
    """An insignia for a rank that names none: different for each level, and grander going up."""
    metals = METALS[-((rank_count - 1) // len(_LADDER) + 1) :]
    ladder = [step.format(metal) for step in _LADDER for metal in metals]
    return ladder[level * (len(ladder) - 1) // max(1, rank_count - 1)]
