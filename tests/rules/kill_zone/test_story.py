import pytest

from game.rules.kill_zone.state import Round, Snip
from game.rules.kill_zone.story import Call, Moment, best_moment, call, round_stubs


@pytest.mark.parametrize(
    ("wire", "detonator", "made"),
    [
        (3, None, Call.TRUSTED),
        (3, 3, Call.FOOLED),
        (4, None, Call.DOUBTED),
        (4, 3, Call.DODGED),
        (4, 4, Call.DOUBTED),
    ],
)
def test_a_cut_is_called_from_what_is_known(wire, detonator, made):
    assert call(Snip(1, wire, tip=3), detonator) is made
    assert call(Snip(1, wire), detonator) is None


def test_a_stub_is_revealed_by_a_safe_cut_of_its_wire_or_by_the_rounds_end():
    cuts = (Snip(1, 1, 2), Snip(2, 3, 8), Snip(0, 2), Snip(1, 4, 5))
    assert round_stubs(cuts[:2]) == "??"
    assert round_stubs(cuts) == "T??"
    assert round_stubs(cuts, detonator=8) == "TLT"


def test_the_best_moment_is_the_longest_con():
    quick = Round(0, 8, (Snip(1, 8, 8),))
    long = Round(1, 8, (Snip(0, 1, 1), Snip(2, 2, 3), Snip(0, 8, 8)))
    assert best_moment([long, quick]) == Moment(Call.FOOLED, True, 1, 0, wires=6, truths=2)
    assert best_moment([Round(0, 8, (Snip(0, 8),))]) is None
