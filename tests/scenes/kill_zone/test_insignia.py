import io
import math

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.play.kill_zone.rank_tables import load_rank_tables
from game.resources import bundled
from game.rules.kill_zone import ranks
from game.scenes.kill_zone.insignia import insignia_svg


def drawn(insignia):
    return pygame.image.load_sized_svg(io.BytesIO(insignia_svg(insignia).encode()), (100, 100))


def assert_shows_inside_the_circle(insignia):
    parts = pygame.mask.from_surface(drawn(insignia)).connected_components()
    reach = [math.hypot(x - 49.5, y - 49.5) for part in parts for x, y in part.outline()]
    assert reach, insignia
    assert max(reach) <= 40, insignia


def assert_all_differ(insignias):
    pictures = {pygame.image.tobytes(drawn(insignia), "RGBA") for insignia in insignias}
    assert len(pictures) == len(insignias)


def test_every_built_in_rank_has_its_own_picture(tmp_path):
    tables, _ = load_rank_tables(bundled("config", "ranks"), tmp_path)
    assert tables
    for table in tables:
        assert_all_differ([rank.insignia for rank in table.ranks])
        for rank in table.ranks:
            assert_shows_inside_the_circle(rank.insignia)


@pytest.mark.parametrize("count", [2, 7, 20, 21, 40, 41, 60])
def test_default_insignia_differ_at_every_level(count):
    assert_all_differ([ranks.default_insignia(level, count) for level in range(count)])


@pytest.mark.parametrize("shape", ranks.SHAPES)
def test_every_shape_fits_at_every_count(shape):
    for count in range(1, 6):
        assert_shows_inside_the_circle(f"{count} {shape}")


WORDS = [*ranks.SHAPES, *ranks.METALS, *ranks.WEIGHTS, *"25,,,,,,", "in", "<b>", "99"]


@given(st.text() | st.lists(st.sampled_from(WORDS), max_size=20).map(" ".join))
def test_any_description_draws_something_that_fits(insignia):
    assert_shows_inside_the_circle(insignia)
