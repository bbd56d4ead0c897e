"""Classes. A pupil is known by their key, and one who was added twice by their name."""

import json
from dataclasses import replace
from typing import Any

from game.i18n import _, enumerated, format_number, ngettext
from game.play.classes import edits
from game.play.classes.school_class import (
    KEY,
    LEFT,
    LONGEST_PUPIL_NAME,
    SchoolClass,
    read_class,
    write_class,
)
from game.play.seat import Seat, name_apart
from game.storage.classes.store import encode_class, parse_class
from game.storage.sync.joining import Judge, join
from game.storage.sync.kinds.kind import Kind
from game.storage.sync.marks import Marks, Person

MOST_NAMED = 4


class Classes(Kind):
    name = "classes"

    def is_key(self, key: str) -> bool:
        return super().is_key(key) and bool(KEY.fullmatch(key.removesuffix(".json")))

    def check(self, raw: bytes) -> None:
        parse_class(raw)

    def join_file(self, base: bytes, a: bytes, b: bytes, judge: Judge) -> bytes:
        """Where both have changed a team or a choice at set-up, the first one's stands."""
        first, second = parse_class(a), parse_class(b)
        aliases = _aliases(first, second)
        was = _spread(parse_class(base), aliases) if base else {}
        x, y = _spread(first, aliases), _spread(second, aliases)
        data = join(was, x, y, lambda path, p, q: judge.name(p, q) if path[-1] == "name" else p)
        for teams, places in (("teams", "places"), ("quiz_teams", "quiz_places")):
            if _dealt_twice(*(side.get(places, {}) for side in (was, x, y))):
                # Half of each deal would give uneven teams.
                data[teams] = (data[teams] + x[teams][len(data[teams]) :])[: len(x[teams])]
                data[places] |= x[places]
        names: list[str] = []
        for key, pupil in data["pupils"].items():
            before, *sides = (side.get("pupils", {}).get(key) for side in (was, x, y))
            edited = [side["team"] for side in sides if base and side and side != before]
            if pupil["team"] == LEFT:  # a removal does not win over an edit
                pupil["team"] = max(edited, default=LEFT)
            else:
                pupil["team"] = data["places"].get(key, pupil["team"])
            pupil["team"] = min(pupil["team"], len(data["teams"]) - 1)
            names.append(name_apart(pupil["name"], names, LONGEST_PUPIL_NAME))
            pupil["name"] = names[-1]
        if places := data.get("quiz_places"):
            data["quiz_places"] = {k: n for k, n in places.items() if n < len(data["quiz_teams"])}
        data |= {name: list(data[name].values()) for name in ("pupils", "apart")}
        data["choices"]["piles"] = dict(data["choices"]["piles"])
        return encode_class(replace(read_class(data), aliases=aliases))

    def copy_key(self, key: str, tag: str) -> str:
        return f"{key[:6]}{tag}.json"

    def erase(self, key: str, raw: bytes, marks: Marks) -> bytes | None:
        group = before = parse_class(raw)
        if marks.erases_class(group.key):
            return None
        for person, name in _people(group):
            if any(mark.group == group.key and mark.means(person, name) for mark in marks.people):
                group = edits.without(group, before.aliases.get(person, person))

        def cleaned(teams: tuple[Seat, ...]) -> tuple[Seat, ...]:
            named = [marks.is_in_team(team.name, group.key) for team in teams]
            return tuple(replace(t, name="") if n else t for t, n in zip(teams, named, strict=True))

        spare = group.spare and group.spare._replace(teams=cleaned(group.spare.teams))
        group = replace(group, teams=cleaned(group.teams), spare=spare)
        return raw if group == before else encode_class(group)

    def people(self, raw: bytes) -> tuple[str, list[Person]]:
        group = parse_class(raw)
        return group.key, _people(group)

    def title(self, key: str, raw: bytes) -> str:
        return parse_class(raw).title

    def differences(self, before: bytes, after: bytes) -> list[str]:
        old, new = parse_class(before), parse_class(after)
        pairs = [(pupil, now) for pupil in old.pupils if (now := new.find(pupil.key))]
        stayed = {now.key for was, now in pairs if was.team != LEFT}
        erased = len(old.pupils) - len(pairs)
        lists = {
            _("{names} added"): [pupil.name for pupil in new.enrolled if pupil.key not in stayed],
            _("{names} removed"): [now.name for was, now in pairs if now.team == LEFT != was.team],
            "{names}": [f"{was.name} → {now.name}" for was, now in pairs if was.name != now.name],
        }
        found = [_("renamed to “{name}”").format(name=new.title)] * (old.name != new.name)
        for words, names in lists.items():
            more = f" +{len(names) - MOST_NAMED}" * (len(names) > MOST_NAMED)
            found += [words.format(names=enumerated(names[:MOST_NAMED]) + more)] * bool(names)
        words = ngettext("{count} pupil erased for good", "{count} pupils erased for good", erased)
        found += [words.format(count=format_number(erased))] * bool(erased)
        moved = any(LEFT != was.team != now.team != LEFT for was, now in pairs)
        found += [_("teams changed")] * (moved or old.teams != new.teams)
        return found + [_("choices at set-up changed")] * (old.choices != new.choices)


def _people(group: SchoolClass) -> list[Person]:
    keys = (*(pupil.key for pupil in group.pupils), *group.aliases)
    return [(key, pupil.name) for key in keys if (pupil := group.find(key))]


def _aliases(first: SchoolClass, second: SchoolClass) -> dict[str, str]:
    """Each pupil's lowest key, by their other keys."""
    links = [*first.aliases.items(), *second.aliases.items()]
    newcomers = {pupil.name: pupil.key for pupil in second.pupils if not first.find(pupil.key)}
    links += [
        (pupil.key, newcomers[pupil.name])
        for pupil in first.pupils
        if pupil.name in newcomers and not second.find(pupil.key)
    ]
    same: dict[str, set[str]] = {}
    for link in links:
        keys = set(link).union(*(same.get(key, ()) for key in link))
        same |= dict.fromkeys(keys, keys)
    return {key: min(same[key]) for key in sorted(same) if key != min(same[key])}


def _dealt_twice(base: dict[str, int], *sides: dict[str, int]) -> bool:
    """Whether both sides have moved several pupils to other teams, with one in common."""
    a, b = ({k for k, n in side.items() if not base or base.get(k, n) != n} for side in sides)
    return bool(a & b) and min(len(a), len(b)) > 1


def _spread(group: SchoolClass, aliases: dict[str, str]) -> dict[str, Any]:
    """Its stored data, with pupils and pairs by key."""
    text = json.dumps(write_class(replace(group, aliases={})))
    for alias, key in aliases.items():
        text = text.replace(json.dumps(alias), json.dumps(key))
    data: dict[str, Any] = json.loads(text)
    pupils = {pupil["key"]: pupil for pupil in data["pupils"]}
    data["choices"]["piles"] = tuple(data["choices"]["piles"].items())  # one choice, not six
    return data | {
        "pupils": pupils,
        "places": {key: pupil["team"] for key, pupil in pupils.items() if pupil["team"] != LEFT},
        "apart": {frozenset(pair): sorted(pair) for pair in data["apart"]},
    }
