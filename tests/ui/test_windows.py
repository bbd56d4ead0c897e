"""The close box, the second window, the pointer, the wheel and the screen saver."""

import ctypes
import struct
from types import SimpleNamespace

import pygame
import pytest
from pygame import FRect

from game.system import displays
from game.ui.scene import Scene, Unsaved
from game.ui.second_window import SecondWindow
from game.ui.text.ime import sdl_library
from game.ui.widgets.button import button
from game.ui.widgets.scroll import ScrollArea


class Counter(Scene):
    def __init__(self, stage, clicks):
        super().__init__(stage)
        self.clicks = clicks
        self.refused = None

    def draw(self, ui):
        label = str(len(self.clicks))
        button(ui, "add", FRect(0, 0, 300, 80), label, lambda: self.clicks.append(self))

    def save_before_quit(self):
        return self.refused


def open_second(driver, closed):
    clicks = []
    driver.stage.push(Counter(driver.stage, clicks))
    return SecondWindow(
        driver.stage, "Other", lambda stage: Counter(stage, clicks), on_closed=closed
    )


def test_each_window_gets_its_own_clicks_and_shows_those_of_the_other(driver):
    open_second(driver, None)
    driver.second.click("add")
    assert driver.texts() == ["1"]
    driver.click("add")
    assert driver.second.texts() == ["2"]
    assert driver.scene.clicks == [driver.second.scene, driver.scene]


def test_closing_the_second_window_even_twice_quits_nothing(driver):
    closed = []
    second = open_second(driver, lambda: closed.append(True))
    close = second.window.event(pygame.WINDOWCLOSE)
    # A window that has gone leaves events that name none.
    late = [pygame.Event(kind, window=None) for kind in (pygame.WINDOWCLOSE, pygame.WINDOWHIDDEN)]
    driver.app.tick([close, close, *late], 0)
    assert not driver.stage.minimised
    assert closed == [True] and not second.is_open and not driver.context.quitting


def test_the_second_window_closes_when_a_display_is_unplugged(driver, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(pygame.display, "get_num_displays", lambda: 2)
        patch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1024, 768)] * 2)
        second = open_second(driver, None)
        driver.wait()
        assert second.is_open
    driver.wait()
    assert not second.is_open and not driver.context.quitting


@pytest.mark.parametrize("afterwards", [{1: 0}, {1: 0, 2: 1}], ids=["unplugged", "mirrored"])
def test_on_a_mac_it_closes_though_sdl_notices_nothing(driver, monkeypatch, afterwards):
    mirrors = {1: 0, 2: 0}  # each display, and the one that it mirrors

    def list_online(_most, found, count):
        found[: len(mirrors)], count[0] = list(mirrors), len(mirrors)

    graphics = SimpleNamespace(
        CGGetOnlineDisplayList=list_online, CGDisplayMirrorsDisplay=lambda each: mirrors[each]
    )
    monkeypatch.setattr(displays, "_core_graphics", lambda: graphics)
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "cocoa")
    second = open_second(driver, None)
    second.update(0)
    assert second.is_open
    mirrors = afterwards
    second.update(0)
    assert not second.is_open


def test_a_slow_trackpad_scrolls_as_far_as_a_wheel(driver):
    area = ScrollArea("list")

    class Long(Scene):
        def draw(self, ui):
            with area.showing(ui, ui.rect, 9000):
                pass

    def scroll(steps):
        """Through SDL's own queue, since pygame filters it."""
        pygame.event.clear()
        for whole, precise in steps:
            wheel = struct.pack("I12x2i4x2f16x", pygame.MOUSEWHEEL, 0, whole, 0, precise)
            sdl_library().SDL_PushEvent(ctypes.create_string_buffer(wheel))
        area.offset = 0
        for event in pygame.event.get(pygame.MOUSEWHEEL):
            driver.stage.handle(event)
        return area.offset

    driver.stage.push(Long(driver.stage))
    driver.wait()
    driver.send(pygame.MOUSEMOTION, pos=(300, 300))
    assert scroll([(0, -0.25), (0, -0.25), (0, -0.25), (-1, -0.25)] * 3) == scroll([(-3, -3)]) > 0


def test_the_close_box_asks_before_it_loses_work(driver):
    scene, rescued = Counter(driver.stage, []), []
    scene.refused = Unsaved("The disk is full.", "Save a copy", lambda: rescued.append(True))
    driver.stage.push(scene)
    driver.send(pygame.WINDOWCLOSE)
    driver.send(pygame.QUIT)  # SDL sends both
    assert driver.shows("The disk is full.")
    driver.click("option:1")
    assert rescued and driver.scene is scene and not driver.context.quitting
    driver.send(pygame.QUIT)
    driver.key(pygame.K_RETURN)
    assert not driver.context.quitting
    driver.send(pygame.QUIT)
    driver.click("option:0")
    assert driver.context.quitting


def test_the_close_box_quits_at_once_with_nothing_to_lose(driver):
    driver.click("kill_zone", "start")
    driver.send(pygame.WINDOWCLOSE)
    assert driver.context.quitting


def test_a_scene_can_move_the_real_pointer(driver, monkeypatch):
    moved = []
    monkeypatch.setattr(pygame.mouse, "set_pos", moved.append)
    driver.move(driver.where("settings"))
    driver.stage.move_pointer((30, 60))
    driver.picture()
    assert moved == [[20, 40]] and driver.stage.controls.attention.hover == ""


def test_the_screen_saver_is_blocked_only_during_a_game(driver):
    allowed = []
    for clicks in (["six_bombs"], ["start"], ["pause"], ["park"]):
        driver.click(*clicks)
        allowed.append(pygame.display.get_allow_screensaver())
    assert allowed == [True, False, False, True]
