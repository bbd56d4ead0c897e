import json
from collections import Counter
from random import Random

import pytest

from game.play.classes import edits
from game.play.classes.school_class import LEFT, SchoolClass, read_class, write_class


def class_of(count):
    group = SchoolClass("0123456789ab", "6A")
    return edits.enrol(group, edits.newcomers(group, [f"Pupil {n}" for n in range(count)]))


def sizes(group):
    return sorted(Counter(pupil.team for pupil in group.enrolled).values())


def test_two_pupils_of_one_name_are_two_pupils_and_a_second_paste_adds_only_the_new():
    group = class_of(0)
    group = edits.enrol(group, edits.newcomers(group, ["Ana", "Ben", "Ana"]))
    assert [pupil.name for pupil in group.pupils] == ["Ana", "Ben", "Ana 2"]
    assert [p.name for p in edits.newcomers(group, ["Ana", "Ana", "Ben", "Cho"])] == ["Cho"]


def test_a_pupil_who_left_comes_back_as_themselves():
    group = class_of(8)
    pupil = group.pupils[3]
    without = edits.move(group, pupil.key, LEFT)
    assert len(without.enrolled) == 7
    assert edits.enrol(without, edits.newcomers(without, [pupil.name])) == group


def test_keeping_a_pair_apart_leaves_the_teams_even():
    group = class_of(28)
    first, second = group.members(0)[:2]
    parted = edits.keep_apart(group, first.key, second.key)
    assert sizes(parted) == [7] * 4 and len(set(parted.pupils) - set(group.pupils)) == 2


@pytest.mark.parametrize("seed", range(12))
def test_no_edit_brings_a_pair_together(seed):
    rng, group = Random(seed), class_of(12)
    for _ in range(40):
        one, other = rng.sample(group.pupils, 2)
        group = rng.choice(
            [
                edits.keep_apart(group, one.key, other.key),
                edits.move(group, one.key, rng.randrange(LEFT, 4)),
                edits.deal(group, rng.randint(2, 4), seed),
                edits.enrol(group, [one]),
                edits.rename(group, one.key, other.name),
            ]
        )
        assert not any(o.team == p.team for p in group.enrolled for o in group.kept_from(p.key))
        assert read_class(json.loads(json.dumps(write_class(group)))) == group


def test_pupils_who_cannot_all_be_kept_apart_stay_as_they_are():
    group = edits.deal(class_of(3), 2, 0)
    first, second, third = (pupil.key for pupil in group.pupils)
    group = edits.keep_apart(edits.keep_apart(group, first, second), first, third)
    assert edits.keep_apart(group, second, third) == group
    parted = edits.keep_apart(edits.deal(group, 3, 0), second, third)
    assert edits.deal(parted, 2, 0) == parted
    assert len(edits.deal(edits.allow_together(parted, third, second), 2, 0).teams) == 2
