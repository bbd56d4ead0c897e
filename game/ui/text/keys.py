"""What a key means in a text field, by the habits of the user's system."""

import sys
from enum import Enum

import pygame
from pygame.event import Event

from game.ui.input.keys import latin_key


class Command(Enum):
    """Each has its keys on Windows and Linux, and then its keys on a Mac."""

    LEFT = "left", "left"
    RIGHT = "right", "right"
    WORD_LEFT = "ctrl+left", "alt+left"
    WORD_RIGHT = "ctrl+right", "alt+right"
    UP = "up", "up"
    DOWN = "down", "down"
    LINE_START = "home", "home cmd+left ctrl+a"
    LINE_END = "end", "end cmd+right ctrl+e"
    TEXT_START = "ctrl+home", "cmd+home cmd+up"
    TEXT_END = "ctrl+end", "cmd+end cmd+down"
    BACKSPACE = "backspace", "backspace"
    DELETE = "delete", "delete"
    BACKSPACE_WORD = "ctrl+backspace", "alt+backspace"
    DELETE_WORD = "ctrl+delete", "alt+delete"
    BACKSPACE_LINE = "", "cmd+backspace"
    SELECT_ALL = "ctrl+a", "cmd+a"
    COPY = "ctrl+c ctrl+insert", "cmd+c"
    CUT = "ctrl+x shift+delete", "cmd+x"
    PASTE = "ctrl+v shift+insert", "cmd+v"
    UNDO = "ctrl+z", "cmd+z"
    REDO = "ctrl+y shift+ctrl+z", "cmd+y shift+cmd+z"
    ENTER = "return enter", "return enter"
    CHARACTER = "", ""  # the text itself comes in a TEXTINPUT event


def command_for(event: Event, platform: str = sys.platform) -> Command | None:
    mod, mac = event.mod, platform == "darwin"
    command, control, alt = mod & pygame.KMOD_GUI, mod & pygame.KMOD_CTRL, mod & pygame.KMOD_ALT
    # Windows reports AltGr as Ctrl with Alt; on a Mac, Option types letters.
    types_with_alt = mod & (pygame.KMOD_MODE | pygame.KMOD_RALT) or (alt and (control or mac))
    if not command and _is_character(event) and (types_with_alt or not (control or alt)):
        return Command.CHARACTER
    held = "cmd+" if command else "alt+" if alt else "ctrl+" if control else ""
    chord = held + pygame.key.name(latin_key(event))
    commands = {keys: each for each in Command for keys in each.value[mac].split()}
    shifted = commands.get(f"shift+{chord}") if mod & pygame.KMOD_SHIFT else None
    return shifted or commands.get(chord)


def _is_character(event: Event) -> bool:
    typed = getattr(event, "unicode", "")
    if typed and typed.isprintable():
        return True
    return bool(pygame.K_SPACE <= event.key <= sys.maxunicode and event.key != pygame.K_DELETE)
