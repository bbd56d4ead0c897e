"""A class: its pupils, their teams, and its choices at set-up."""

import os
import re
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from game.i18n import _
from game.play.classes.choices import Choices, read_choices, write_choices
from game.play.seat import Seat, read_seat, write_seat
from game.rules import fields
from game.rules.fields import Data, DataError

FORMAT = 1
FEWEST_TEAMS, MOST_TEAMS, MOST_QUIZ_TEAMS = 2, 4, 8
LONGEST_PUPIL_NAME = 48
LEFT = -1  # the team of a pupil who has left the class, and whose record is kept
KEY = re.compile(r"[0-9a-f]{12}")


class Pupil(NamedTuple):
    key: str  # games know a pupil by it, so that a new name keeps the record
    name: str
    team: int = LEFT


class Lineup(NamedTuple):
    teams: tuple[Seat, ...]
    places: dict[str, int]  # each pupil's team, by key


@dataclass(frozen=True)
class SchoolClass:
    key: str
    name: str
    teams: tuple[Seat, ...] = (Seat(""),) * MOST_TEAMS  # a blank name follows the mascot
    pupils: tuple[Pupil, ...] = ()  # no two share a name
    apart: tuple[tuple[str, ...], ...] = ()  # pairs of keys that never share a team
    choices: Choices = field(default_factory=Choices)
    spare: Lineup | None = None  # its teams for the quiz, once they differ; see `edits.swapped`
    # The key that a pupil has now, by one that another computer gave them.
    aliases: dict[str, str] = field(default_factory=dict)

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
    return {
        "format": FORMAT,
        "key": group.key,
        "name": group.name,
        "teams": [write_seat(team) for team in group.teams],
        "pupils": [pupil._asdict() for pupil in group.pupils],
        "apart": group.apart,
        "choices": write_choices(group.choices),
        **({"aliases": group.aliases} if group.aliases else {}),
    } | _write_spare(group.spare)


def _write_spare(spare: Lineup | None) -> dict[str, Any]:
    if spare is None:
        return {}
    return {"quiz_teams": [write_seat(team) for team in spare.teams], "quiz_places": spare.places}


def _read_teams(data: Data, key: str, most: int) -> tuple[Seat, ...]:
    teams = tuple(map(read_seat, fields.sequence(data.get(key), key)))
    fields.whole(len(teams), key, FEWEST_TEAMS, most)
    return teams


def _read_spare(data: Data) -> Lineup | None:
    if "quiz_teams" not in data:
        return None
    teams = _read_teams(data, "quiz_teams", MOST_QUIZ_TEAMS)
    places = fields.mapping(data.get("quiz_places"), "quiz_places")
    last = len(teams) - 1
    return Lineup(teams, {k: fields.whole(n, "quiz_places", 0, last) for k, n in places.items()})


def read_class(data: Data) -> SchoolClass:
    """Raises DataError."""
    teams = _read_teams(data, "teams", MOST_TEAMS)
    listed = [
        fields.mapping(one, "pupils") for one in fields.sequence(data.get("pupils"), "pupils")
    ]
    pupils = tuple(
        Pupil(
            fields.text(one.get("key"), "key"),
            fields.text(one.get("name"), "name"),
            fields.whole(one.get("team"), "team", LEFT, len(teams) - 1),
        )
        for one in listed
    )
    key = fields.text(data.get("key"), "key")
    counts = {len(pupils), len({p.key for p in pupils}), len({p.name for p in pupils if p.name})}
    if len(counts) > 1 or not KEY.fullmatch(key):
        raise DataError(_("it is not a list of a class"))
    apart = tuple(fields.texts(p, "apart") for p in fields.sequence(data.get("apart", []), "apart"))
    choices = read_choices(data.get("choices", {}))
    name = fields.text(data.get("name"), "name")
    stored = fields.mapping(data.get("aliases", {}), "aliases")
    aliases = {alias: fields.text(stored[alias], "aliases") for alias in stored}
    return SchoolClass(key, name, teams, pupils, apart, choices, _read_spare(data), aliases)
