"""What a key means in a text field, by the habits of the user's system."""

import sys
from enum import Enum, auto

import pygame
from pygame.event import Event


class Command(Enum):
    LEFT = auto()
    RIGHT = auto()
    WORD_LEFT = auto()
    WORD_RIGHT = auto()
    UP = auto()
    DOWN = auto()
    LINE_START = auto()
    LINE_END = auto()
    TEXT_START = auto()
    TEXT_END = auto()
    BACKSPACE = auto()
    DELETE = auto()
    BACKSPACE_WORD = auto()
    DELETE_WORD = auto()
    BACKSPACE_LINE = auto()
    SELECT_ALL = auto()
    COPY = auto()
    CUT = auto()
    PASTE = auto()
    UNDO = auto()
    REDO = auto()
    ENTER = auto()
    CHARACTER = auto()  # the text itself comes in a TEXTINPUT event


_PLAIN = {
    pygame.K_LEFT: Command.LEFT,
    pygame.K_RIGHT: Command.RIGHT,
    pygame.K_UP: Command.UP,
    pygame.K_DOWN: Command.DOWN,
    pygame.K_HOME: Command.LINE_START,
    pygame.K_END: Command.LINE_END,
    pygame.K_BACKSPACE: Command.BACKSPACE,
    pygame.K_DELETE: Command.DELETE,
    pygame.K_RETURN: Command.ENTER,
    pygame.K_KP_ENTER: Command.ENTER,
}
_BY_WORD = {
    pygame.K_LEFT: Command.WORD_LEFT,
    pygame.K_RIGHT: Command.WORD_RIGHT,
    pygame.K_BACKSPACE: Command.BACKSPACE_WORD,
    pygame.K_DELETE: Command.DELETE_WORD,
}
_SHORTCUTS = {
    pygame.K_a: Command.SELECT_ALL,
    pygame.K_c: Command.COPY,
    pygame.K_x: Command.CUT,
    pygame.K_v: Command.PASTE,
    pygame.K_z: Command.UNDO,
    pygame.K_y: Command.REDO,
    pygame.K_HOME: Command.TEXT_START,
    pygame.K_END: Command.TEXT_END,
}
_WITH_CONTROL = _SHORTCUTS | _BY_WORD | {pygame.K_INSERT: Command.COPY}
_WITH_SHIFT = _PLAIN | {pygame.K_INSERT: Command.PASTE, pygame.K_DELETE: Command.CUT}
_WITH_MAC_COMMAND = _SHORTCUTS | {
    pygame.K_LEFT: Command.LINE_START,
    pygame.K_RIGHT: Command.LINE_END,
    pygame.K_UP: Command.TEXT_START,
    pygame.K_DOWN: Command.TEXT_END,
    pygame.K_BACKSPACE: Command.BACKSPACE_LINE,
}
_WITH_MAC_CONTROL = {pygame.K_a: Command.LINE_START, pygame.K_e: Command.LINE_END}


def command_for(event: Event, platform: str = sys.platform) -> Command | None:
    mod, mac = event.mod, platform == "darwin"
    shift, control, alt = mod & pygame.KMOD_SHIFT, mod & pygame.KMOD_CTRL, mod & pygame.KMOD_ALT
    # Windows reports AltGr as Ctrl with Alt; on a Mac, Option types letters.
    types_with_alt = mod & (pygame.KMOD_MODE | pygame.KMOD_RALT) or (alt and (control or mac))
    if mod & pygame.KMOD_GUI:
        commands = _WITH_MAC_COMMAND if mac else {}
    elif _is_character(event) and (types_with_alt or not (control or alt)):
        return Command.CHARACTER
    elif alt:
        commands = _BY_WORD if mac else {}
    elif control:
        commands = _WITH_MAC_CONTROL if mac else _WITH_CONTROL
    else:
        commands = _WITH_SHIFT if shift and not mac else _PLAIN
    command = commands.get(latin_key(event))
    return Command.REDO if command is Command.UNDO and shift else command


def _is_character(event: Event) -> bool:
    typed = getattr(event, "unicode", "")
    if typed and typed.isprintable():
        return True
    return bool(pygame.K_SPACE <= event.key <= sys.maxunicode and event.key != pygame.K_DELETE)


def latin_key(event: Event) -> int:
    """On a Russian or Greek keyboard, Ctrl+C is wherever C is on an English one."""
    place: int = getattr(event, "scancode", 0)
    if event.key > pygame.K_DELETE and pygame.KSCAN_A <= place <= pygame.KSCAN_Z:
        return pygame.K_a + place - pygame.KSCAN_A
    return int(event.key)
