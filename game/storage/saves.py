"""The stored games: saving, finding, changing and erasing them."""

import contextlib
import threading
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from itertools import chain, islice, starmap
from pathlib import Path

from game.atomic import has_vanished
from game.i18n import N_, _
from game.play.session import AnySession, new_key
from game.rules.fields import Data, DataError
from game.rules.record import FORMAT
from game.storage.documents import encode_document, read_document, read_raw
from game.storage.errors import StorageErrors, cause_of
from game.storage.games.files import GameFiles
from game.storage.games.index import KINDS, HistoryIndex, LessonIndex, current_games
from game.storage.games.pictures import GamePictures, PictureStore, files_in
from game.storage.index import purge
from game.storage.paths import DataFolder, game_file, saved_games
from game.storage.sync.history import locked, rewrite_history
from game.storage.sync.marks import Watch, erasing, game_mark, moves_of
from game.storage.worker import Worker

RECENT_GAMES = 20
CLOSING_SECONDS = 0.5
NOT_SAVED = N_("Cannot save this game: {cause}.")


class Saves:
    """A disk that fails raises nothing here: it is reported, and the game is kept in memory."""

    def __init__(
        self,
        folder: DataFolder,
        storage_errors: StorageErrors,
        read_session: Callable[[Data], AnySession],
    ) -> None:
        self._folder, self._storage_errors = folder, storage_errors
        self._unsaved: dict[str, AnySession] = {}  # what the disk refused can still be continued
        self._to_archive: set[str] = set()  # of those
        self._writer = Worker()
        self._writing = threading.RLock()
        self.files = GameFiles(folder, read_session)
        self.pictures = PictureStore(folder, self._unsaved.copy)
        self.erasures = Watch(folder)
        self.history = HistoryIndex(folder, self._try_read)
        self.lessons = LessonIndex(folder, self._try_read, self.unsaved)

    def unsaved(self) -> list[AnySession]:
        """The games that the disk has refused, the latest first."""
        return [*reversed(self._unsaved.copy().values())]

    def parked(self, most: int | None = None) -> list[AnySession]:
        """The latest first. It reads no more files than it needs."""
        self._writer.wait()
        unsaved = self.unsaved()
        refused = {game.key for game in unsaved}
        paths = (path for path in saved_games(self._folder.saves) if path.stem not in refused)
        return list(islice(chain(unsaved, filter(None, map(self._try_read, paths))), most))

    def finished(self, most: int | None = None) -> list[AnySession]:
        """Replays each. For a list of them all there is `history`."""
        paths = saved_games(self._folder.history, most)
        return [game for path in paths if (game := self._try_read(path))]

    def load(self, key: str) -> AnySession | None:
        """None if it has been erased, or cannot be read."""
        self._writer.wait()
        path = self.files.find(key)
        return self._unsaved.get(key) or (self._try_read(path) if path else None)

    def recent_questions(self) -> set[str]:
        """The keys of the cards lately asked in games without a class."""
        recent = (*self.finished(RECENT_GAMES), *self.parked(RECENT_GAMES))
        games = (game for game in recent if not game.class_key)
        return {key for game in games for key, _card, _pile in game.asked_cards()}

    def save(self, session: AnySession) -> None:
        """Returns when the disk has it, or has refused it. A new game's pictures become its own."""
        self._writer.drop(id(session))
        self._writer.wait()
        if not self._honour_erasures(session):
            return
        if session.class_key and not session.saved and session.key not in self._unsaved:
            session.key = self.lessons.key_for(session)
        self._store(session, encode_document(session.to_data()), session.over)

    def save_in_background(self, session: AnySession) -> None:
        """Saves it as it is now, on another thread. A later save of either kind overtakes it."""
        if self._honour_erasures(session):
            raw = encode_document(session.to_data())
            self._writer.put(id(session), partial(self._store, session, raw, session.over))

    def retry_in_background(self) -> None:
        for session in reversed(self.unsaved()):
            self.save_in_background(session)

    def save_refused(self) -> None:
        """Waits for the background, and tries again with every game that the disk has refused."""
        self._writer.wait()
        for session in reversed(self.unsaved()):
            self.save(session)

    def close(self) -> None:
        self.save_refused()
        self.pictures.close(CLOSING_SECONDS)

    def archive(self, session: AnySession) -> None:
        """Moves a game that is over to the history. If that fails it stays parked."""
        self._writer.wait()
        if session.key in self._unsaved:
            self._to_archive.add(session.key)
            self.save(session)
        else:
            with contextlib.suppress(OSError):
                self.files.archive(session.key)

    def erase(self, keys: Iterable[str]) -> None:
        """Erases the games for good, and at a sync any copy that was played no further."""
        self._writer.wait()
        moves = {key: self._moves(key) for key in keys}
        names = {f"games/{key}" for key in moves}
        try:
            with locked(self._folder), erasing(self._folder, [*starmap(game_mark, moves.items())]):
                self.delete(moves)
                rewrite_history(self._folder, names.__contains__, lambda _name, _files: {})
        except OSError as error:
            left = any(self.files.find(key) or key in self._unsaved for key in moves)
            if left or has_vanished(self._folder.root):
                message = _("A game was not erased: {cause}.")
                self._storage_errors.messages.append(message.format(cause=cause_of(error)))

    def delete(self, keys: Iterable[str]) -> None:
        """Deletes their files, and the pictures that no other game uses. Raises OSError."""
        self._writer.wait()
        deleted = {}
        try:
            for key in keys:
                self.files.delete(key)
                self._settled(key)
                deleted[key] = False
        finally:
            self.changed_outside(deleted)

    def changed_outside(self, games: Mapping[str, bool]) -> None:
        """Call it for games whose files were rewritten or deleted: by key, whether each remains."""
        for key in games:
            if not games[key]:
                self.pictures.release(key)
        self._forget(set(games))

    def open_file(self, path: Path) -> AnySession:
        """A game from anywhere; one from outside is played as a copy. Raises as read_document."""
        self._writer.wait()
        path = path.absolute()
        ours = (game_file(one, path.stem) for one in (self._folder.saves, self._folder.history))
        if path.resolve() in [file.resolve() for file in ours]:
            return self._unsaved.get(path.stem) or self._read(path)
        session = self.files.read(path)
        beside = files_in(path.parent / "pictures" / path.stem)
        beside |= GamePictures(DataFolder(path.parent.parent), path.stem, with_sources=False)
        session.key = new_key()
        session.pictures = {name: beside[name] for name in session.picture_names() & set(beside)}
        self.save(session)
        return session

    def _moves(self, key: str) -> int:
        with contextlib.suppress(OSError, DataError):
            if key in self._unsaved:
                return len(moves_of(self._unsaved[key].to_data()))
            if path := self.files.find(key):
                return len(moves_of(read_document(path, FORMAT)))
        return 0

    def _honour_erasures(self, session: AnySession) -> bool:
        """Takes out the names that were erased while it was open. False if all of it was."""
        marks, key = self.erasures.all(), session.key
        gone = session.saved and marks.erased_moves(key) >= 0 and not self.files.find(key)
        if gone or marks.erases_class(session.class_key):
            self._settled(key)
            self._storage_errors.tell(_("This game has been erased, so it is no longer saved."))
            return False
        if (due := self.erasures.due(session)).lines:
            due.forget(session)
        return True

    def _played_elsewhere(self, session: AnySession) -> bool:
        """Whether another running copy has written it, and not only to take erased names out."""
        path = self.files.find(session.key)
        if path is None or (raw := read_raw(path)) == session.saved:
            return False
        try:
            theirs = self.files.parse(raw)
        except DataError as error:
            return not self._storage_errors.unreadable(path, error)
        with contextlib.suppress(DataError):
            self.erasures.all().forget(before := self.files.parse(session.saved))
            return before.to_data() != theirs.to_data()
        return True

    def _store(self, session: AnySession, raw: bytes, over: bool) -> None:
        with self._writing:
            key = session.key
            try:
                self._write(session, raw, over)
            except OSError as error:
                self._unsaved.pop(key, None)
                self._unsaved[session.key] = session
                self._storage_errors.not_saved(NOT_SAVED, error)
                return
            if over and key in self._to_archive:
                with contextlib.suppress(OSError):
                    self.files.archive(session.key)
            self._settled(key)

    def _write(self, session: AnySession, raw: bytes, over: bool) -> None:
        if self._played_elsewhere(session):
            session.key = new_key()
            message = _(
                "This game has also been played in another Short Fuse window. "
                "From here on the two are saved separately, so neither is lost."
            )
            self._storage_errors.messages.append(message)
        pictures = session.pictures
        if (isinstance(pictures, GamePictures) and pictures.key == session.key) or not pictures:
            if not self.files.write(session.key, raw, over):
                self._forget({session.key})
        else:
            with self.pictures.keeping(session.key, pictures):
                self.files.write(session.key, raw, over)
            session.pictures = GamePictures(self._folder, session.key)
        session.saved = raw

    def _settled(self, key: str) -> None:
        self._unsaved.pop(key, None)
        self._to_archive.discard(key)
        if not self._unsaved:
            self._storage_errors.saved(NOT_SAVED)

    def _forget(self, keys: set[str]) -> None:
        """Takes what the index holds of these games out of memory and off the disk."""
        if keys:
            current = current_games(self._folder, but=keys)
            self.history.keep_only(current)
            self.lessons.keep_only(current)
            with contextlib.suppress(OSError):
                purge(self._folder, KINDS, current)

    def _try_read(self, path: Path) -> AnySession | None:
        try:
            return self._read(path)
        except FileNotFoundError:
            return None  # another running copy has just moved it
        except (OSError, DataError) as error:
            self._storage_errors.unreadable(path, error)
            return None

    def _read(self, path: Path) -> AnySession:
        session = self.files.read(path)
        if session.picture_names():
            session.pictures = GamePictures(self._folder, session.key)
        return session
