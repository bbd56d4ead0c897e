"""Games on disk: parked ones in saves/, finished ones in history/, one file each."""

import contextlib
import shutil
from collections.abc import Mapping
from pathlib import Path

from game.atomic import write_atomically
from game.play.games import read_sitting
from game.play.sitting import Sitting, new_key
from game.play.six_bombs import SixBombsSitting
from game.rules.fields import DataError
from game.rules.record import FORMAT
from game.storage.documents import read_document, write_document
from game.storage.paths import SAVE_SUFFIX, DataFolder, saved_games
from game.storage.trouble import Trouble

RECENT_GAMES = 20


class Saves:
    def __init__(self, folder: DataFolder, trouble: Trouble) -> None:
        self._folder = folder
        self._trouble = trouble
        self._unsaved: dict[str, Sitting] = {}  # what the disk refused can still be continued

    def parked(self) -> list[Sitting]:
        """The latest first."""
        stored = self._read_all(saved_games(self._folder.saves))
        return [
            *reversed(self._unsaved.values()),
            *(s for s in stored if s.key not in self._unsaved),
        ]

    def finished(self, most: int | None = None) -> list[Sitting]:
        return self._read_all(saved_games(self._folder.history)[:most])

    def recent_questions(self) -> set[str]:
        games = [*self.finished(RECENT_GAMES), *self.parked()[:RECENT_GAMES]]
        quizzes = [game for game in games if isinstance(game, SixBombsSitting)]
        return {quiz.card_of(asked).question for quiz in quizzes for asked in quiz.asked}

    def save(self, sitting: Sitting) -> None:
        """Never raises: play goes on under a warning."""
        self._unsaved.pop(sitting.key, None)
        try:
            self._write(sitting)
        except OSError as error:
            self._unsaved[sitting.key] = sitting
            self._trouble.not_saved("this game", error)
        if not self._unsaved:
            self._trouble.saved("this game")

    def save_refused(self) -> None:
        """Tries again with every game that the disk has refused."""
        for sitting in list(self._unsaved.values()):
            self.save(sitting)

    def archive(self, sitting: Sitting) -> None:
        """Moves a game that is over to the history. If that fails it stays parked."""
        if sitting.key in self._unsaved:
            self.save(sitting)
        if sitting.key not in self._unsaved:
            with contextlib.suppress(OSError):
                self._folder.history.mkdir(parents=True, exist_ok=True)
                self._parked_path(sitting).replace(self._finished_path(sitting))

    def delete(self, sitting: Sitting) -> None:
        self._unsaved.pop(sitting.key, None)
        try:
            self._parked_path(sitting).unlink(missing_ok=True)
            self._finished_path(sitting).unlink(missing_ok=True)
        except OSError as error:
            self._trouble.messages.append(f"{error.filename} was not deleted: {error.strerror}.")
        else:
            shutil.rmtree(self._pictures(sitting.key), ignore_errors=True)

    def open_file(self, path: Path) -> Sitting:
        """A game from anywhere; one from outside is played as a copy. Raises as read_document."""
        sitting = self._read(path)
        if path.resolve().parent not in (
            self._folder.saves.resolve(),
            self._folder.history.resolve(),
        ):
            sitting.key = new_key()
            if isinstance(sitting, SixBombsSitting):
                beside = self._found_pictures(sitting, path.parent / "pictures" / path.stem)
                self.keep_pictures(sitting, beside)
            self.save(sitting)
        return sitting

    def keep_pictures(self, sitting: SixBombsSitting, files: Mapping[str, Path]) -> None:
        """Copies them, so that editing or deleting the deck takes nothing from the game."""
        sitting.pictures = dict(files)
        for name, file in files.items():
            with contextlib.suppress(OSError):  # the deck's own file serves; saving will warn
                copy = self._pictures(sitting.key) / name
                write_atomically(copy, file.read_bytes())
                sitting.pictures[name] = copy

    def _write(self, sitting: Sitting) -> None:
        path, finished = self._parked_path(sitting), self._finished_path(sitting)
        stamp = _stamp(path) or _stamp(finished)
        if stamp and stamp != sitting.stamp:
            self._fork(sitting)
            path = self._parked_path(sitting)
        elif finished.exists():  # a showdown reopens a finished game
            path.parent.mkdir(parents=True, exist_ok=True)
            finished.replace(path)
        write_document(path, sitting.to_data())
        sitting.stamp = _stamp(path)

    def _fork(self, sitting: Sitting) -> None:
        sitting.key = new_key()
        if isinstance(sitting, SixBombsSitting):
            self.keep_pictures(sitting, sitting.pictures)
        self._trouble.messages.append(
            "This game has also been played in another Short Fuse window. "
            "From here on the two are saved separately, so neither is lost."
        )

    def _read_all(self, paths: list[Path]) -> list[Sitting]:
        sittings = []
        for path in paths:
            try:
                sittings.append(self._read(path))
            except FileNotFoundError:
                continue  # another running copy has just moved it
            except (OSError, DataError) as error:
                self._trouble.unreadable(path, error)
        return sittings

    def _read(self, path: Path) -> Sitting:
        stamp = _stamp(path)
        sitting = read_sitting(read_document(path, FORMAT))
        sitting.key, sitting.stamp = path.stem, stamp
        if isinstance(sitting, SixBombsSitting):
            sitting.pictures = self._found_pictures(sitting, self._pictures(sitting.key))
        return sitting

    @staticmethod
    def _found_pictures(sitting: SixBombsSitting, folder: Path) -> dict[str, Path]:
        wanted = {card.image for pile in sitting.piles.values() for card in pile.cards} - {""}
        return (
            {file.name: file for file in folder.glob("*") if file.name in wanted} if wanted else {}
        )

    def _parked_path(self, sitting: Sitting) -> Path:
        return self._folder.saves / (sitting.key + SAVE_SUFFIX)

    def _finished_path(self, sitting: Sitting) -> Path:
        return self._folder.history / (sitting.key + SAVE_SUFFIX)

    def _pictures(self, key: str) -> Path:
        return self._folder.saves / "pictures" / key


def _stamp(path: Path) -> tuple[int, ...]:
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_mtime_ns, status.st_size
