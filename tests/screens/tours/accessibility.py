import pygame

from game.scenes.menus.settings import AccessibilityScene, KeyPrompt
from tests.screens.touring import tour

KEYS = ("Return", "Escape", "Tab", "Up", "Down", "Left", "Right", "PageDown", "PageUp")


@tour(AccessibilityScene, KeyPrompt, data=KEYS)
def options(driver):
    driver.click("settings")
    yield "settings"
    driver.click("accessibility", f"key:{pygame.K_TAB}")
    yield "key"
    driver.key(pygame.K_F5)
    yield "page"
