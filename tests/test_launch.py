import subprocess
import sys

import pygame

from game import launch
from game.app import App

LEAN_START = """
import sys
from game import launch
launch.prepare_sdl()
launch.import_pygame()
import pygame
pygame.display.init()
pygame.Window("It loads pygame's own icon")
assert not set(launch.UNUSED_BY_PYGAME) & set(sys.modules)
import importlib.resources
"""


def test_pygame_opens_a_window_quietly_without_its_unused_parts():
    app = subprocess.run([sys.executable, "-c", LEAN_START], capture_output=True, timeout=60)
    assert (app.returncode, app.stderr) == (0, b"")


def test_an_executable_that_has_gone_ends_with_a_message(monkeypatch):
    def tick(*_arguments):
        raise SystemExit("as PyInstaller's importer does")

    boxes = []
    monkeypatch.setattr(App, "tick", tick)
    monkeypatch.setattr("gc.freeze", lambda: None)
    monkeypatch.setattr(pygame.display, "message_box", lambda _title, text, **_: boxes.append(text))
    assert launch.launch(None) == 1
    assert len(boxes) == 1 and "was moved" in boxes[0]
