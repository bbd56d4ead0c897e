from typing import get_args

import pygame
from pygame import FRect

from game.scenes.six_bombs.cast import MASCOTS, draw_mascot
from game.scenes.table.cast import Mood


def test_every_mascot_has_a_picture_of_its_own_in_every_mood(driver):
    ui = driver.stage.frame().offscreen()
    for character in MASCOTS:
        for mood in get_args(Mood):
            draw_mascot(ui, character, 0, FRect(0, 0, 60, 60), mood)
    assert len({pygame.image.tobytes(blit[0], "RGBA") for blit in ui.blits}) == 16 * 3
