"""Changes to a class.

Each returns a new class, or the same one if the change is not possible. None of them raises or
draws at random, so that the store can repeat it on what another running copy has written.
"""

import hashlib
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from random import Random

from game.play.classes.choices import Choices
from game.play.classes.school_class import (
    FEWEST_TEAMS,
    LEFT,
    LONGEST_PUPIL_NAME,
    MOST_TEAMS,
    Lineup,
    Pupil,
    SchoolClass,
    random_key,
)
from game.play.seat import LARGEST_CLASS, Seat, name_apart

DEALS_TRIED = 200


def from_seats(seats: Sequence[Seat], choices: Choices) -> SchoolClass | None:
    """A class of the seats' members. Its keys come from the names, so it is the same each time."""
    if not any(seat.members for seat in seats) or not FEWEST_TEAMS <= len(seats) <= MOST_TEAMS:
        return None
    pupils: list[Pupil] = []
    for team, seat in enumerate(seats):
        for member in filter(str.strip, seat.members):
            name = name_apart(member, [pupil.name for pupil in pupils])
            pupils.append(Pupil(f"old-{len(pupils)}", name, team))
    key = hashlib.sha256(ascii(pupils).encode()).hexdigest()[:12]
    teams = tuple(replace(seat, members=()) for seat in seats)
    return SchoolClass(key, "", teams, tuple(pupils), (), choices)


def newcomers(group: SchoolClass, names: Sequence[str]) -> list[Pupil]:
    """Those of a register who are not in the class. One who had left comes back as themselves."""
    distinct: list[str] = []
    for name in names:
        distinct.append(name_apart(name, distinct, LONGEST_PUPIL_NAME))
    pupils = (group.find("", name) or Pupil(random_key(), name) for name in distinct)
    return [pupil for pupil in pupils if pupil.team == LEFT]


def open_teams(group: SchoolClass, key: str) -> list[int]:
    """The teams without anyone whom the pupil is kept apart from, the smallest first."""
    closed = {other.team for other in group.kept_from(key)}
    sizes = Counter(pupil.team for pupil in group.pupils if pupil.key != key)
    return sorted(set(range(len(group.teams))) - closed, key=lambda team: (sizes[team], team))


def enrol(group: SchoolClass, pupils: Sequence[Pupil]) -> SchoolClass:
    """Each joins their own team if they have one, or else the smallest. Nobody else moves."""
    for pupil in pupils:
        known = group.find(pupil.key, pupil.name)
        if (known and known.team != LEFT) or len(group.enrolled) >= LARGEST_CLASS:
            continue
        if known is None:
            known = pupil._replace(team=LEFT)
            group = replace(group, pupils=(*group.pupils, known))
        teams = open_teams(group, known.key) or [0]
        group = placed(group, {known.key: pupil.team if pupil.team in teams else teams[0]})
    return group


def placed(group: SchoolClass, teams: Mapping[str, int]) -> SchoolClass:
    """With these pupils in these teams, unchecked."""
    pupils = tuple(p._replace(team=teams.get(p.key, p.team)) for p in group.pupils)
    return replace(group, pupils=pupils)


def move(group: SchoolClass, key: str, team: int) -> SchoolClass:
    return placed(group, {key: team}) if team in (LEFT, *open_teams(group, key)) else group


def swapped(group: SchoolClass) -> SchoolClass:
    """With its spare teams in use, so that every other edit serves both sets of teams.

    Whoever has joined since, or must now be kept apart, goes to the smallest open team.
    """
    enrolled = group.enrolled
    in_use = Lineup(group.teams, {pupil.key: pupil.team for pupil in enrolled})
    teams, places = group.spare or in_use
    emptied = replace(placed(group, dict.fromkeys(in_use.places, LEFT)), teams=teams, spare=in_use)
    known_first = sorted(enrolled, key=lambda pupil: pupil.key not in places)
    return enrol(emptied, [p._replace(team=places.get(p.key, LEFT)) for p in known_first])


def of_quiz_teams(edit: Callable[[SchoolClass], SchoolClass], group: SchoolClass) -> SchoolClass:
    before = swapped(group)
    return group if (after := edit(before)) == before else swapped(after)


def rename(group: SchoolClass, key: str, name: str) -> SchoolClass:
    taken = {pupil.name for pupil in group.pupils if pupil.key != key}
    name = name_apart(" ".join(name.split()), taken, LONGEST_PUPIL_NAME)
    pupils = tuple(p._replace(name=name) if p.key == key else p for p in group.pupils)
    return replace(group, pupils=pupils)


def without(group: SchoolClass, key: str) -> SchoolClass:
    pupils = tuple(pupil for pupil in group.pupils if pupil.key != key)
    apart = tuple(pair for pair in group.apart if key not in pair)
    aliases = {alias: own for alias, own in group.aliases.items() if own != key}
    return replace(group, pupils=pupils, apart=apart, aliases=aliases)


def deal(group: SchoolClass, count: int, seed: int) -> SchoolClass:
    """Deals the pupils into that many teams, as even as the pairs that are kept apart allow."""
    rng, enrolled = Random(seed), group.enrolled
    rivals = {p.key: [other.key for other in group.kept_from(p.key)] for p in enrolled}
    for _try in range(DEALS_TRIED):
        teams: dict[str, int] = {}
        for key in sorted(rng.sample(list(rivals), len(rivals)), key=lambda key: not rivals[key]):
            sizes, closed = Counter(teams.values()), {teams.get(other) for other in rivals[key]}
            free = [team for team in rng.sample(range(count), count) if team not in closed]
            if not free:
                break
            teams[key] = min(free, key=sizes.__getitem__)
        else:
            seats = (*group.teams, *[Seat("")] * count)[:count]
            return replace(placed(group, teams), teams=seats)
    return group


def keep_apart(group: SchoolClass, key: str, other: str) -> SchoolClass:
    """If the two share a team, one of them changes places with somebody."""
    first, second = group.find(key), group.find(other)
    if not first or not second or first == second or {key, other} in map(set, group.apart):
        return group
    wanted = replace(group, apart=(*group.apart, (key, other)))
    if first.team != second.team or first.team == LEFT:
        return wanted
    for mover in (second, first):
        for team in open_teams(wanted, mover.key):
            moved = placed(wanted, {mover.key: team})
            swaps = (p for p in wanted.members(team) if mover.team in open_teams(moved, p.key))
            partner = next(swaps, None)
            return placed(moved, {partner.key: mover.team}) if partner else moved
    return group


def allow_together(group: SchoolClass, key: str, other: str) -> SchoolClass:
    return replace(group, apart=tuple(pair for pair in group.apart if set(pair) != {key, other}))
