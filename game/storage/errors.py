"""What went wrong with the user's files, kept until the window can say so."""

import contextlib
import errno
import os
import time
from pathlib import Path

from game.atomic import FolderGoneError
from game.i18n import N_, _
from game.rules.fields import DataError, NewerFormatError

_CAUSES = {
    errno.ENOSPC: N_("the disk is full"),
    errno.EROFS: N_("the disk is read-only"),
    errno.EACCES: N_("permission was denied"),
    errno.ENOENT: N_("the file or folder is missing"),
    errno.EIO: N_("the disk does not answer"),
}


def cause_of(error: Exception) -> str:
    """Words to follow a colon."""
    if isinstance(error, FolderGoneError):
        return _("the data folder is gone")
    if isinstance(error, OSError):
        return _(_CAUSES.get(error.errno or 0, "")) or error.strerror or str(error)
    return str(error)


class StorageErrors:
    """Any thread may report; the main loop reads `messages` and `warning`."""

    def __init__(self) -> None:
        self.messages: list[str] = []  # each is shown once
        self.missing_folder: Path | None = None
        self._told: set[str] = set()
        self._unsaved: dict[str, OSError] = {}

    @property
    def refusals(self) -> list[str]:
        """A sentence for each kind of thing that the disk has refused."""
        unsaved = self._unsaved.copy()
        return [_(message).format(cause=cause_of(error)) for message, error in unsaved.items()]

    @property
    def warning(self) -> str:
        """Stands for as long as something cannot be saved."""
        if self.missing_folder:
            return _(
                "The data folder is gone. If it is on a USB stick, put that back: "
                "nothing can be saved until then."
            )
        if refusals := self.refusals:
            return " ".join([refusals[0], _("You can play on, but keep this window open.")])
        return ""

    def tell(self, message: str) -> None:
        if message not in self._told:
            self._told.add(message)
            self.messages.append(message)

    def not_saved(self, message: str, error: OSError) -> None:
        """`message` is marked with N_ and has a place for the {cause}. It stands until `saved`."""
        self._unsaved[message] = error

    def saved(self, message: str) -> None:
        self._unsaved.pop(message, None)

    def unreadable(self, path: Path, error: OSError | DataError) -> bool:
        """Sets a damaged file aside, and leaves any other alone. True if its name is now free."""
        cause = cause_of(error)
        if not isinstance(error, OSError | NewerFormatError):
            stamp = time.strftime("%Y%m%d-%H%M%S-") + os.urandom(2).hex()
            with contextlib.suppress(OSError):
                aside = path.rename(path.with_name(f"{path.name}.damaged-{stamp}"))
                message = _("{file} is damaged: {cause}. It has been set aside as {path}")
                self.tell(message.format(file=path.name, cause=cause, path=aside))
                return True
        left = _("{file} was not opened: {cause}. It has been left as it is.")
        self.tell(left.format(file=path, cause=cause))
        return False
