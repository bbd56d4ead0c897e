"""The user's settings, and the last choices made at each game's set-up."""

from contextlib import suppress
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Annotated, Any

from game.atomic import write_atomically
from game.i18n import N_
from game.play.seat import Seat
from game.play.setups import SetupSettings
from game.rules import stored
from game.rules.fields import Data, DataError
from game.rules.stored import Count, between, decimal
from game.storage.documents import encode_document, read_document, read_if_sound
from game.storage.errors import StorageErrors

FORMAT = 1
NOT_SAVED = N_("Cannot save your settings: {cause}.")

Volume = Annotated[float, decimal(0, 1)]
KeyCode = Annotated[int, between(0, 2**31 - 1)]  # SDL's


@dataclass(frozen=True, init=False, repr=False, eq=False)
class _General:
    """These come first in the file, before the set-ups' settings."""

    volume: Volume = 0.8
    music_volume: Volume = 0.6
    muted: bool = False
    language: str = ""  # empty for the system's
    full_screen: bool = False
    display: Count = 0
    light_theme: bool = False
    text_scale: Annotated[float, decimal(1, 1.5)] = 1.0
    speed: Annotated[float, decimal(0.25, 4)] = 1.0
    reduced_motion: bool = False


@dataclass(frozen=True)
class Settings(SetupSettings, _General):
    narrator: bool = False
    voice_volume: Volume = 1.0
    voice_rate: Annotated[float, decimal(0.5, 3)] = 1.0
    wait_for_press: bool = False
    steady_hand: bool = False  # a repeated press is ignored for longer
    scan_seconds: Count = 0  # for a single switch; 0 for none
    keys: dict[KeyCode, KeyCode] = field(default_factory=dict)  # the chosen: the standard
    paper: str = ""  # "A4" or "Letter"; empty for the country's usual one
    save_ink: bool = False


SEAT_LISTS = [one.name for one in fields(Settings) if one.type == tuple[Seat, ...]]


def encode_settings(settings: Settings) -> bytes:
    return encode_document({"format": FORMAT, **stored.write(settings)})


def read_settings(path: Path) -> Settings:
    """Raises OSError or DataError."""
    return _from_data(read_document(path, FORMAT))


def _from_data(data: Data) -> Settings:
    settings = stored.read(Settings, data)
    # 1.0.0 had one slider, and no music.
    silent = not settings.volume and "music_volume" not in data
    return replace(settings, music_volume=0.0) if silent else settings


def _without_bad_values(data: Data) -> Data:
    sound = {}
    for key, value in data.items():
        with suppress(DataError):
            stored.read(Settings, {key: value})
            sound[key] = value
    return sound


class SettingsStore:
    def __init__(self, path: Path, storage_errors: StorageErrors) -> None:
        self._path = path
        self._storage_errors = storage_errors
        self._unsaved: dict[str, Any] = {}
        self.refused: OSError | None = None  # by the disk, at the last try
        self.settings = Settings()
        try:
            self.settings = self._read() or self.settings
        except OSError as error:
            storage_errors.unreadable(path, error)

    def reload(self) -> None:
        """Takes in what a merge has written. Raises OSError."""
        self.settings = replace(self._read() or self.settings, **self._unsaved)

    def change(self, **changes: Any) -> None:
        """Takes effect at once; `save` writes it."""
        self.settings = replace(self.settings, **changes)
        self._unsaved |= changes

    def save(self) -> None:
        """Only our own changes go over the file, which another running copy may have written."""
        try:
            if self._unsaved and (on_disk := self._read()):
                write_atomically(self._path, encode_settings(replace(on_disk, **self._unsaved)))
                self._unsaved = {}
        except OSError as error:
            self.refused = error
            self._storage_errors.not_saved(NOT_SAVED, error)
        else:
            self.refused = None
            self._storage_errors.saved(NOT_SAVED)

    def _read(self) -> Settings | None:
        """None if there is a file that must be left alone."""
        try:
            return read_settings(self._path)
        except (FileNotFoundError, NotADirectoryError):
            return self.settings
        except DataError as error:
            sound = _without_bad_values(read_if_sound(self._path, FORMAT))
            if not self._storage_errors.unreadable(self._path, error):
                return None
            settings = _from_data(sound) if sound else self.settings
            with suppress(OSError):  # the next save tries again
                write_atomically(self._path, encode_settings(settings))
            return settings
