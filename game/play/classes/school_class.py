"""A class: its pupils, their teams, and its choices at set-up."""

import os
import re
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, NamedTuple

from game.i18n import _
from game.play.classes.choices import Choices
from game.play.seat import Seat
from game.rules import fields, stored
from game.rules.fields import Data, DataError
from game.rules.stored import Key, Required, Sparse

FORMAT = 1
FEWEST_TEAMS, MOST_TEAMS, MOST_QUIZ_TEAMS = 2, 4, 8
LONGEST_PUPIL_NAME = 48
LEFT = -1  # the team of a pupil who has left the class, and whose record is kept
KEY = re.compile(r"[0-9a-f]{12}")
_SAVED_FIELDS = ("key", "name", "teams", "pupils", "apart", "choices", "aliases")


class Pupil(NamedTuple):
    key: str  # games know a pupil by it, so that a new name keeps the record
    name: str
    team: Required[int] = LEFT


class Lineup(NamedTuple):
    teams: Annotated[tuple[Seat, ...], Key("quiz_teams")]
    places: Annotated[dict[str, int], Key("quiz_places")]  # each pupil's team, by key


@dataclass(frozen=True)
class SchoolClass:
    key: str
    name: str
    teams: Required[tuple[Seat, ...]] = (Seat(""),) * MOST_TEAMS  # unnamed ones go by their mascots
    pupils: Required[tuple[Pupil, ...]] = ()  # no two share a name
    apart: tuple[tuple[str, ...], ...] = ()  # pairs of keys that never share a team
    choices: Choices = field(default_factory=Choices)
    spare: Lineup | None = None  # its teams for the quiz, once they differ; see `edits.swapped`
    # The key that a pupil has now, by one that another computer gave them.
    aliases: Sparse[dict[str, str]] = field(default_factory=dict)

    @property
    def title(self) -> str:
        return self.name or _("My class")

    @property
    def enrolled(self) -> list[Pupil]:
        return [pupil for pupil in self.pupils if pupil.team != LEFT]

    @property
    def roster(self) -> dict[str, str]:
        return {pupil.name: pupil.key for pupil in self.enrolled}

    def members(self, team: int) -> list[Pupil]:
        return [pupil for pupil in self.pupils if pupil.team == team]

    def find(self, key: str, name: str = "") -> Pupil | None:
        """By key, or else by name: a pupil may have been added on two computers."""
        key = self.aliases.get(key, key)
        by_name = (pupil for pupil in self.pupils if pupil.name == name)
        return next((pupil for pupil in self.pupils if pupil.key == key), next(by_name, None))

    def kept_from(self, key: str) -> list[Pupil]:
        others = {other for pair in self.apart if key in pair for other in pair} - {key}
        return [pupil for pupil in self.enrolled if pupil.key in others]

    def seats(self, absent: Collection[str] = ()) -> list[Seat]:
        """Each team with those of its pupils who are present."""
        return [
            replace(seat, members=tuple(p.name for p in self.members(team) if p.key not in absent))
            for team, seat in enumerate(self.teams)
        ]


def random_key() -> str:
    return os.urandom(6).hex()


def write_class(group: SchoolClass) -> dict[str, Any]:
    spare = stored.write(group.spare) if group.spare else {}
    return {"format": FORMAT, **stored.write(group, _SAVED_FIELDS), **spare}


def read_class(data: Data) -> SchoolClass:
    """Raises DataError."""
    spare = stored.read(Lineup, data) if "quiz_teams" in data else None
    group = stored.read(SchoolClass, data, _SAVED_FIELDS, spare=spare)
    pupils, teams = group.pupils, fields.whole(len(group.teams), "teams", FEWEST_TEAMS, MOST_TEAMS)
    fields.wholes([pupil.team for pupil in pupils], "team", LEFT, teams - 1)
    if spare:
        teams = fields.whole(len(spare.teams), "quiz_teams", FEWEST_TEAMS, MOST_QUIZ_TEAMS)
        fields.wholes([*spare.places.values()], "quiz_places", 0, teams - 1)
    counts = {len(pupils), len({p.key for p in pupils}), len({p.name for p in pupils if p.name})}
    if len(counts) > 1 or not KEY.fullmatch(group.key):
        raise DataError(_("it is not a list of a class"))
    return group
