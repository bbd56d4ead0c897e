import math

import pytest
from pygame import FRect

from game.scenes.kill_zone.pieces.ladder import huddle
from game.scenes.kill_zone.pieces.seating import arrange


@pytest.mark.parametrize("width", [1440, 1843, 1920])
@pytest.mark.parametrize("players", range(2, 9))
@pytest.mark.parametrize("extra_lines", [0, 2])
def test_a_speech_bubble_hides_no_name_or_wire_and_stays_on_screen(width, players, extra_lines):
    seating = arrange((0, 122, width, 958), players, extra_lines)
    needed = [*(place.plate for place in seating.places), *seating.bomb.lanes.values()]
    for seat in range(players):
        bubble = seating.speech(seat)[0]
        assert bubble.collidelist(needed) == -1
        assert FRect(0, 122, width, 958).contains(bubble)


@pytest.mark.parametrize("count", range(1, 9))
def test_the_heads_on_a_rung_fit_it_side_by_side(count):
    across, side = huddle(count, 112, 160)
    assert across * side <= 112 and math.ceil(count / across) * side <= 160 and side >= 40
