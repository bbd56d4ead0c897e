"""Looks after the data folder while the app runs."""

import threading
from pathlib import Path

from game.atomic import guard_folder, has_vanished
from game.i18n import _
from game.scenes.context import Context
from game.scenes.router import menus
from game.ui.scene import Unsaved

LOOK_SECONDS = 2.0


class FileKeeper:
    """Notices a folder that vanishes, retries what the disk refused, and asks before it is lost.

    Its first look, well after the first frame, also sweeps up after a killed run.
    """

    def __init__(self, app: Context) -> None:
        self._app = app
        self._until_look = LOOK_SECONDS
        self._swept = False
        guard_folder(app.folder.root)
        app.stage.quit_checks.append(self._save_before_quit)
        if _changed(app.folder.journal) or _changed(app.folder.erasing):
            menus.merging.finish_interrupted(app)  # before anything reads what is half done
        self._erased = _changed(app.folder.erasures)

    def update(self, seconds: float) -> None:
        self._until_look -= seconds
        if self._until_look > 0:
            return
        self._until_look, app = LOOK_SECONDS, self._app
        gone = has_vanished(app.folder.root)
        app.storage_errors.missing_folder = app.folder.root if gone else None
        if gone:
            self._swept = False  # a write may have been cut short
            return
        if (erased := _changed(app.folder.erasures)) != self._erased and not app.stage.tasks:
            self._erased = erased
            menus.merging.notice_erasures(app)
        app.saves.retry_in_background()
        if app.store.refused:
            app.store.save()
        if app.storage_errors.refusals:
            app.classes.save()
        if not self._swept:
            self._swept = True
            threading.Thread(target=self._sweep, daemon=True).start()

    def close(self) -> None:
        self._app.store.save()
        self._app.saves.close()

    def _sweep(self) -> None:
        menus.leftovers.sweep_unpacked()
        menus.leftovers.sweep_partials(self._app.folder)
        self._app.saves.pictures.tidy()

    def _save_before_quit(self) -> Unsaved | None:
        app = self._app
        app.store.save()
        app.saves.save_refused()
        if app.storage_errors.refusals:
            app.classes.save()
        if not app.storage_errors.refusals:
            return None
        message = " ".join(app.storage_errors.refusals)
        return Unsaved(message, _("Save elsewhere…"), lambda: menus.backup.save_unsaved(app))


def _changed(path: Path) -> int:
    """When the file was last changed, or 0 if it is not there."""
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return 0
