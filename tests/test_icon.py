import pygame
import pytest
from PIL import Image

from game.resources import bundled


@pytest.mark.parametrize(
    ("name", "side"),
    [("icon.png", 512), ("icon-64.png", 64), ("icon.ico", 256), ("icon.icns", 1024)],
)
def test_each_icon_file_shows_the_svg(name, side):
    drawn = pygame.image.load_sized_svg(bundled("assets", "icon", "icon.svg"), (side, side))
    with Image.open(bundled("assets", "icon", name)) as icon:
        assert icon.size == (side, side)
        for across, down in ((0.45, 0.6), (0.2, 0.2), (0.85, 0.7)):
            point = (int(side * across), int(side * down))
            expected = pytest.approx(tuple(drawn.get_at(point)), abs=8)
            assert icon.convert("RGBA").getpixel(point) == expected
