from random import Random

import pygame
import pytest
from pygame import FRect

from game import colours
from game.selftest.players import take_step
from game.ui import art, frame, theme
from game.ui.drawing.painter import Painter
from tests.scenes.games import pixels


@pytest.mark.parametrize("game", ["kill_zone", "six_bombs"])
def test_painting_only_what_changed_gives_the_same_picture_as_painting_all(start, game):
    driver, rng = start((800, 480)), Random(3)
    driver.click(game, "start")
    for _ in range(25):
        take_step(driver, rng)
        for _ in range(4):
            driver.wait(0.15)
            whole = driver.picture().copy()
            Painter().paint(whole, driver.stage.frame().blits)
            assert pygame.image.tobytes(whole, "RGB") == pixels(driver)


@pytest.mark.parametrize("seed", range(12))
def test_a_large_box_in_tiles_is_the_same_as_in_one_piece(driver, seed):
    rng, ui = Random(seed), driver.stage.frame().offscreen()
    radius, width = rng.choice([0, 3, 24, 60]), rng.randint(1, 9)
    fill, border = rng.choice([("#ff8000", None), ("#ff8000", "#102030"), (None, "#102030")])
    rect = FRect(rng.randint(-200, 99), rng.randint(-99, 99), rng.randint(600, 2200), 700)
    ui.flood("#336699")
    with ui.clipped(FRect(30, 20, 1700, 900)):
        ui.box(rect, fill, radius, border, width)
        clip = ui.clip
    assert len(ui.blits) > 2
    tiled, whole = pygame.Surface(driver.stage.size), pygame.Surface(driver.stage.size)
    Painter().paint(tiled, ui.blits)
    whole.fill("#336699")
    whole.set_clip(clip)
    template = art.corner_template(ui.px(radius), fill, border, ui.px(width) if border else 0)
    whole.blit(art.stretch(template, ui.size_px(rect)), (ui.px(rect.x), ui.px(rect.y)))
    assert pygame.image.tobytes(tiled, "RGB") == pygame.image.tobytes(whole, "RGB")


@pytest.mark.parametrize("radius", [0, 24])  # 0 gives corners of one pixel
def test_tiles_are_shifted_shaken_and_flattened_like_one_piece(driver, monkeypatch, radius):
    def draw_box(ui):
        ui.box(FRect(-40, 30, 1500, 700), "#ff8000", radius)

    pictures = []
    for worth_slicing in (1, 10**9):
        monkeypatch.setattr(frame, "WORTH_SLICING", worth_slicing)
        ui, screen = driver.stage.frame().offscreen(), pygame.Surface(driver.stage.size)
        ui.flood("#336699", 0.5)
        with ui.shifted(-70, 55), ui.clipped(FRect(90, 60, 900, 500)):
            draw_box(ui)
        ui.place(ui.sprite(worth_slicing, FRect(0, 0, 600, 400), draw_box), (1100, 850), 0.5)
        ui.shake(0.01)
        Painter().paint(screen, ui.blits)
        pictures.append(pygame.image.tobytes(screen, "RGB"))
    assert pictures[0] == pictures[1]


@pytest.mark.parametrize("radius", [0, 1, 2, 5, 12, 38, 76, 150])
@pytest.mark.parametrize("width", [1, 2, 3, 5, 16])
def test_a_border_s_sides_are_crisp_and_a_ring_s_middle_is_clear(radius, width):
    ring = art.stretch(art.corner_template(radius, None, "#123456", width), (400, 400))
    wanted = [255] * width + [0] * (400 - 2 * width) + [255] * width
    assert [ring.get_at((200, y)).a for y in range(400)] == wanted
    assert [ring.get_at((x, 200)).a for x in range(400)] == wanted


def contrast(one, other):
    def luminance(colour):
        parts = [part / 255 for part in bytes.fromhex(colour[1:])]
        linear = [p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts]
        return sum(w * p for w, p in zip((0.2126, 0.7152, 0.0722), linear, strict=True))

    dark, light = sorted(map(luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("look", [theme.DARK, theme.LIGHT])
def test_text_has_a_contrast_of_at_least_4_5_on_every_ground(look):
    inks = (look.text, look.muted, look.accent, look.danger, look.good)
    grounds = (look.table_centre, look.table_edge, look.panel, look.raised, look.well)
    assert min(contrast(ink, ground) for ink in inks for ground in grounds) >= 4.5


def test_text_has_a_contrast_of_at_least_4_5_on_every_piece():
    pairs = [(colours.INK[colour], colours.FILL[colour]) for colour in colours.COLOURS]
    pairs += [(theme.INK, fill) for fill in (*theme.SEATS, theme.AMBER, theme.CORAL, theme.MINT)]
    assert min(contrast(*pair) for pair in pairs) >= 4.5
