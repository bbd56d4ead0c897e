"""From a double click to the main loop."""

import contextlib
import gc
import os
import sys
import warnings
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any

from game.i18n import _
from game.lazy import LazyModule
from game.storage.paths import DataFolder, default_data_folder

if TYPE_CHECKING:
    from game import app as application
    from game.storage import error_log
else:
    application = LazyModule("game.app")  # pygame reads SDL_SETTINGS as it loads
    error_log = LazyModule("game.storage.error_log")  # it must not depend on `app` loading

SDL_SETTINGS = {
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_IME_SHOW_UI": "1",
    "SDL_IME_SUPPORT_EXTENDED_TEXT": "1",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_VIDEO_X11_WMCLASS": "short-fuse",
    "SDL_VIDEO_WAYLAND_WMCLASS": "short-fuse",
}
# pygame does without each. It would use importlib.resources only to find its own icon.
UNUSED_BY_PYGAME = ("pygame.font", "pygame.sprite", "pygame._debug", "importlib.resources")


def prepare_sdl() -> None:
    """Must run before pygame is imported."""
    for name, value in SDL_SETTINGS.items():
        os.environ.setdefault(name, value)
    # pygame's sprite module is left out.
    warnings.filterwarnings("ignore", "import sprite", RuntimeWarning)
    if sys.platform == "linux" and not os.environ.get("WAYLAND_DISPLAY"):
        # X11 shows a plain surface directly; by way of software OpenGL it costs ten times as much.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


def import_pygame() -> ModuleType:
    """Without the optional parts that the app never uses, which would slow its launch."""
    absent = [name for name in UNUSED_BY_PYGAME if name not in sys.modules]
    blocked: dict[str, Any] = dict.fromkeys(absent)  # None makes an import fail at once
    sys.modules.update(blocked)
    try:
        return import_module("pygame")
    finally:
        for name in absent:
            del sys.modules[name]


def launch(file: Path | None) -> int:
    gc.disable()  # start-up makes many objects and no garbage
    prepare_sdl()
    data = default_data_folder()
    try:
        import_pygame()
        app = application.App(data)
        if app.window.unseen and not os.environ.get("SDL_VIDEODRIVER"):
            print("Short Fuse found no screen to open its window on.", file=sys.stderr)
            return 1
        if file:
            app.open_file(file)
        app.present()
        gc.freeze()
        gc.enable()
        app.run()
    except Exception as error:
        _say_without_window(error_log.report_error(DataFolder(data).logs, error))
        return 1
    except SystemExit:  # PyInstaller's, when an import cannot find the executable
        _say_without_window(
            _(
                "Short Fuse was moved or its drive was removed, so it must close. Your saved "
                "games and decks are kept. Start it again from where it is now."
            )
        )
        return 1
    return 0


def _say_without_window(message: str) -> None:
    print(message, file=sys.stderr)
    pygame = import_pygame()
    with contextlib.suppress(pygame.error):
        pygame.display.message_box("Short Fuse", message, message_type="error")
