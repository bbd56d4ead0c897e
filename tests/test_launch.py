import os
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
FIRST_FRAME = """
import sys
from game import cli, launch
launch.prepare_sdl()
launch.import_pygame()
from game import app
from game.scenes import late

def run(self):
    print(*sys.modules)
    late.import_after(0).join()
    print(*sys.modules)

app.App.run = run
sys.exit(cli.main([]))
"""
SCREENS = {"game.scenes.kill_zone", "game.scenes.six_bombs", "game.scenes.workshop"}
NOT_FOR_THE_FIRST_FRAME = SCREENS | {
    *("game.commands", "game.decks", "game.play.session", "game.storage.saves"),
    *("game.rules.kill_zone", "game.rules.six_bombs", "game.ui.sound.player"),
    *("PIL", "argparse", "ctypes", "regex", "shutil", "sqlite3", "subprocess", "yaml"),
}


def test_the_first_frame_imports_little_and_the_screens_follow(tmp_path):
    settings = {"SHORT_FUSE_DATA": str(tmp_path), "LANGUAGE": "en"}
    command = [sys.executable, "-c", FIRST_FRAME]
    output = subprocess.check_output(command, env=os.environ | settings, text=True, timeout=60)
    first, later = (set(line.split()) for line in output.splitlines()[-2:])
    assert not first & NOT_FOR_THE_FIRST_FRAME
    assert later >= SCREENS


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
