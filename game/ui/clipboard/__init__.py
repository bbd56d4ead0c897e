"""The system's clipboard. Another program may be holding it, so failure is quiet."""

import threading

import pygame

from game.ui.clipboard import x11


def read_clipboard() -> str:
    try:
        return "" if _x11_lacks_text() else pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""


def write_clipboard(text: str) -> bool:
    """False if the clipboard could not be reached."""
    try:
        pygame.scrap.put_text(text.replace("\0", "").encode(errors="replace").decode())
    except pygame.error:
        return False
    return True


def _x11_lacks_text() -> bool:
    """Asked for text, xclip sends its picture instead, and hangs when SDL stops reading it."""
    if pygame.display.get_driver() != "x11":
        return False
    answers: list[bool] = []
    asking = threading.Thread(target=lambda: answers.append(x11.lacks_text()), daemon=True)
    asking.start()
    while asking.is_alive():
        pygame.event.pump()  # the owner may be this window
        asking.join(0.002)
    return any(answers)
