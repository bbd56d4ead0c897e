"""The user's settings, and the last choices made at each game's set-up."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from game.colours import COLOURS
from game.i18n import N_, _
from game.play.quiz.lesson import QUIZ_LESSON, Lesson, read_lesson, write_lesson
from game.play.seat import Seat, read_seat, write_seat
from game.rules import fields
from game.rules.fields import Data, DataError
from game.storage.documents import read_document, write_document
from game.storage.errors import StorageErrors

FORMAT = 1
NOT_SAVED = N_("Cannot save your settings: {cause}.")


@dataclass(frozen=True)
class Settings:
    volume: float = 0.8
    music_volume: float = 0.6
    muted: bool = False
    language: str = ""  # empty for the system's
    full_screen: bool = False
    display: int = 0
    light_theme: bool = False
    text_scale: float = 1.0
    speed: float = 1.0
    reduced_motion: bool = False
    kill_zone_seats: tuple[Seat, ...] = ()
    rank_table: str = ""
    start_level: int = 5
    tips: bool = False  # Kill Zone's house rule
    six_bombs_seats: tuple[Seat, ...] = ()
    piles: dict[str, tuple[str, ...]] = field(default_factory=dict)  # colour: deck, category
    recent_decks: tuple[str, ...] = ()
    seat_decks: tuple[tuple[str, ...], ...] = ()  # the keys of each 6 Bombs seat's own
    bombs: int = 6
    lines: int = 6
    hide_by_hand: bool = False
    every_call: bool = False
    last_class: str = ""  # its key; empty if the last game had none
    teacher_view: bool = False
    lesson: Lesson = field(default_factory=Lesson)
    quiz_seats: tuple[Seat, ...] = ()
    quiz_cards: int = 10
    quiz_lesson: Lesson = QUIZ_LESSON
    narrator: bool = False
    voice_volume: float = 1.0
    voice_rate: float = 1.0
    wait_for_press: bool = False
    steady_hand: bool = False  # a repeated press is ignored for longer
    scan_seconds: int = 0  # for a single switch; 0 for none
    keys: dict[int, int] = field(default_factory=dict)  # SDL's codes: the chosen, the standard
    paper: str = ""  # "A4" or "Letter"; empty for the country's usual one
    save_ink: bool = False


def _number(low: float, high: float, value: object, name: str) -> float:
    if not isinstance(value, int | float) or not low <= value <= high:
        message = _("{key} must be a number from {low} to {high}")
        raise DataError(message.format(key=name, low=low, high=high))
    return float(value)


def _among(allowed: tuple[int, ...], value: object, name: str) -> int:
    return int(fields.one_of(str(value), name, [str(number) for number in allowed]))


def _seats(value: object, name: str) -> tuple[Seat, ...]:
    return tuple(map(read_seat, fields.sequence(value, name)))


def _piles(value: object, name: str) -> dict[str, tuple[str, ...]]:
    piles = fields.mapping(value, name)
    return {fields.one_of(c, name, COLOURS): fields.texts(piles[c], name) for c in piles}


def _keys(value: object, name: str) -> dict[int, int]:
    codes = partial(fields.whole, name=name, low=0, high=2**31 - 1)
    return {codes(key): codes(standard) for key, standard in fields.mapping(value, name).items()}


READERS: dict[str, Callable[[Any, str], object]] = {
    "volume": partial(_number, 0, 1),
    "music_volume": partial(_number, 0, 1),
    "muted": fields.flag,
    "language": fields.text,
    "full_screen": fields.flag,
    "display": partial(fields.whole, low=0),
    "light_theme": fields.flag,
    "text_scale": partial(_number, 1, 1.5),
    "speed": partial(_number, 0.25, 4),
    "reduced_motion": fields.flag,
    "kill_zone_seats": _seats,
    "rank_table": fields.text,
    "start_level": partial(fields.whole, low=0),
    "tips": fields.flag,
    "six_bombs_seats": _seats,
    "piles": _piles,
    "recent_decks": fields.texts,
    "seat_decks": lambda value, name: tuple(
        fields.texts(v, name) for v in fields.sequence(value, name)
    ),
    "bombs": partial(_among, (6, 9, 12, 18)),
    "lines": partial(_among, (6, 3)),
    "hide_by_hand": fields.flag,
    "every_call": fields.flag,
    "last_class": fields.text,
    "teacher_view": fields.flag,
    "lesson": lambda value, name: read_lesson(value),
    "quiz_seats": _seats,
    "quiz_cards": partial(fields.whole, low=0),
    "quiz_lesson": lambda value, name: read_lesson(value),
    "narrator": fields.flag,
    "voice_volume": partial(_number, 0, 1),
    "voice_rate": partial(_number, 0.5, 3),
    "wait_for_press": fields.flag,
    "steady_hand": fields.flag,
    "scan_seconds": partial(fields.whole, low=0),
    "keys": _keys,
    "paper": fields.text,
    "save_ink": fields.flag,
}
SEAT_LISTS = [name for name, read in READERS.items() if read is _seats]


def write_settings(settings: Settings) -> dict[str, Any]:
    return {
        "format": FORMAT,
        **asdict(settings),
        **{name: list(map(write_seat, getattr(settings, name))) for name in SEAT_LISTS},
        "lesson": write_lesson(settings.lesson),
        "quiz_lesson": write_lesson(settings.quiz_lesson),
    }


def read_settings(data: Data) -> Settings:
    """Raises DataError."""
    found: dict[str, Any] = {k: read(data[k], k) for k, read in READERS.items() if k in data}
    if found.get("volume") == 0:  # 1.0.0 had one slider, and no music
        found.setdefault("music_volume", 0.0)
    return Settings(**found)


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
            if self._unsaved and (stored := self._read()):
                write_document(self._path, write_settings(replace(stored, **self._unsaved)))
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
            return read_settings(read_document(self._path, FORMAT))
        except (FileNotFoundError, NotADirectoryError):
            return self.settings
        except DataError as error:
            return self.settings if self._storage_errors.unreadable(self._path, error) else None
