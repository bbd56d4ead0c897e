import pytest
from pygame import FRect

from game.text.rich import spans_of
from game.ui.text.emoji import emoji_surface
from game.ui.text.engine import Face, TextEngine
from game.ui.text.lettering import Lettering, lettering_surface
from game.ui.text.rich import measure_rich, rich_text


@pytest.fixture
def ui(driver):
    return driver.stage.frame()


def solid_colours(surface):
    pixels = (surface.get_at((x, y)) for x in range(surface.width) for y in range(surface.height))
    return [tuple(pixel[:3]) for pixel in pixels if pixel.a > 250]


def test_an_emoji_keeps_its_colours_in_any_ink():
    in_text = TextEngine().layout("🍎", Face.BOLD, 30).lines[0].surface("#0000ff")
    for surface in (in_text, emoji_surface("🍎", 30)):
        colours = solid_colours(surface)
        assert sum(red > 2 * blue for red, _, blue in colours) > len(colours) / 2


def test_lettering_is_outlined_shaded_and_cached(ui):
    style = Lettering("#ff0000", "#00ff00", outline="#0000ff")
    surface = lettering_surface(ui, "I", (200, 200), 120, style)
    column = solid_colours(surface.subsurface(surface.width // 2, 0, 1, surface.height))
    letter = [colour for colour in column if colour[2] < 10]
    assert column[0] == column[-1] == (0, 0, 255)
    assert letter[0][0] > 200 and letter[-1][1] > 200
    assert lettering_surface(ui, "I", (200, 200), 120, style) is surface


def test_rich_text_takes_the_room_that_was_measured_or_shrinks_into_less(ui):
    text = r"What is $\frac{1}{2}+\frac{1}{3}$ of **twelve** apples?"
    width, height = measure_rich(ui, text, 60, width=500)
    assert rich_text(ui, text, FRect(0, 0, 500, height), 60).w == pytest.approx(width, abs=3)
    tight = FRect(0, 0, 500, height * 0.7)
    assert tight.inflate(3, 3).contains(rich_text(ui, text, tight, 60))


def test_text_that_is_not_rich_is_literal(ui):
    rich_text(ui, spans_of("$a^b$ **c**", rich=False), FRect(0, 0, 900, 90), 30)
    assert ui.texts[-1].text == "$a^b$ **c**"
