"""Games, parked or finished, with their pictures. A game is known by its file's name."""

import os
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from game.i18n import enumerated, format_date_and_time, format_number, ngettext
from game.play.quiz.question import Step
from game.play.session import AnySession, Forget
from game.rules import fields
from game.rules.fields import Data
from game.rules.record import FORMAT
from game.storage.documents import decode_document, encode_document
from game.storage.games.files import GameFiles
from game.storage.games.pictures import STORED_NAME, GamePictures, PictureList, prepare
from game.storage.paths import SAVE_SUFFIX, DataFolder, entries, game_file
from game.storage.sync.history import MAIN, Blobs, Files
from game.storage.sync.joining import CannotJoinError, Judge, join
from game.storage.sync.kinds.kind import Change, Kind, at, stamp
from game.storage.sync.marks import Marks, Person, moves_of

FINISHED, PICTURE_LIST = "finished", "list"  # roles; the first has no file, and says only where


class Games(Kind):
    name = "games"

    def __init__(self, files: GameFiles) -> None:
        self._parse = files.parse

    def listing(self, folder: DataFolder) -> dict[str, str]:
        return {
            entry.name.removesuffix(SAVE_SUFFIX): stamp(entry) + tag
            for tag, place in (("h", folder.history), ("s", folder.saves))
            for entry in entries(place)
            if entry.name.endswith(SAVE_SUFFIX)
        }

    def is_key(self, key: str) -> bool:
        return "/" not in key

    def paths(self, key: str, files: Files) -> dict[str, str]:
        own = f"{'history' if FINISHED in files else 'saves'}/{key}{SAVE_SUFFIX}"
        names = {PICTURE_LIST: f"saves/pictures/{key}.json", MAIN: own}
        names |= {role: f"pictures/{role}" for role in files if STORED_NAME.fullmatch(role)}
        return {path: files[role] for role, path in names.items() if role in files}

    def file(self, folder: DataFolder, key: str) -> Path:
        parked = game_file(folder.saves, key)
        return parked if parked.exists() else game_file(folder.history, key)

    def read(self, folder: DataFolder, key: str, blobs: Blobs, known: Files) -> Files:
        file = self.file(folder, key)
        files = {role: one for role, one in known.items() if role != FINISHED}
        if not files:  # a game's pictures never change
            files = read_pictures(GamePictures(folder, key), blobs)
        finished = {FINISHED: blobs.put(b"")} if file.parent == folder.history else {}
        return files | finished | {MAIN: blobs.put(file.read_bytes())}

    def check(self, raw: bytes) -> None:
        self._parse(raw)

    def join(self, base: Files, a: Files, b: Files, blobs: Blobs, judge: Judge) -> Files:
        files = super().join(base, a, b, blobs, judge)
        if not self._parse(blobs[files[MAIN]]).over:
            files.pop(FINISHED, None)
        return files

    def join_file(self, base: bytes, a: bytes, b: bytes, judge: Judge) -> bytes:
        """Corrections and further play are joined. Two different ways of playing on are not."""
        games = [self._parse(a), self._parse(b)]
        was = self._parse(base).to_data() if base else {}
        if not base and moves_of(games[0].to_data()) == moves_of(games[1].to_data()):
            erased = _names(games[0]) ^ _names(games[1])  # before erasures left marks
            for game in games:
                game.play(Forget(erased))

        unplayed = moves_of(was) if base else None

        def reach(game: AnySession) -> tuple[bool, int, bool, int]:
            moves = moves_of(data := game.to_data())
            return moves != unplayed, len(moves), game.over, len(data.get("asked", ()))

        games.sort(key=reach, reverse=True)
        ahead, behind = (game.to_data() for game in games)
        moves = moves_of(behind)
        follows = moves in (moves_of(ahead)[: len(moves)], unplayed)
        if (cards := behind.get("asked")) and cards[-1]["step"] not in (Step.JUDGED, Step.DONE):
            # What was begun with a card that has no verdict gives way to the game that went on.
            cards[-1:] = ahead["asked"][len(cards) - 1 : len(cards)]
        renamed_twice = len({str(game.get("players")) for game in (was, ahead, behind)}) == 3
        joined = self._parse(encode_document(join(was, ahead, behind, lambda _path, x, _y: x)))
        if not follows or (base and renamed_twice) or joined.over != games[0].over:
            raise CannotJoinError
        return encode_document(joined.to_data())

    def settle_file(self, path: object, a: str, b: str) -> str:
        return a  # the same picture, shrunk on two computers

    def copy_key(self, key: str, tag: str) -> str:
        return f"{tag}~{key.rpartition('~')[2]}"

    def erase(self, key: str, raw: bytes, marks: Marks) -> bytes | None:
        data = decode_document(raw, FORMAT)
        if marks.erased_moves(key) >= len(moves_of(data)) or marks.erases_class(_class_of(data)):
            return None
        if any(marks.in_game(data)) and marks.forget(game := self._parse(raw)):
            return encode_document(game.to_data())
        return raw

    def people(self, raw: bytes) -> tuple[str, list[Person]]:
        data = decode_document(raw, FORMAT)
        roster = fields.mapping(data.get("roster", {}), "roster")
        seats = (fields.mapping(seat, "seats") for seat in data.get("seats", []))
        guests = [("", name) for s in seats for name in s.get("members", []) if name not in roster]
        return _class_of(data), [*((key, name) for name, key in roster.items()), *guests]

    def title(self, key: str, raw: bytes) -> str:
        game = self._parse(raw)
        return f"{game.deck_title or enumerated(game.names)}, {format_date_and_time(game.started)}"

    def outline(self, raw: bytes, other: bytes) -> str:
        game = self._parse(raw)
        return f"{enumerated(game.names)}\n{game.progress}"

    def describe(self, changes: Sequence[Change], blobs: Blobs) -> Iterator[str]:
        told = (change for change in changes if change.edited or not change.after)
        counts = Counter((bool(one.before), bool(one.after), one.place) for one in told)
        for (before, after, place), count in sorted(counts.items()):
            if not after:
                words = ngettext("{count} game erased", "{count} games erased", count)
            elif before:
                words = ngettext(
                    "{count} game played on or corrected",
                    "{count} games played on or corrected",
                    count,
                )
            else:
                words = ngettext("{count} game played", "{count} games played", count)
            yield at(place, words.format(count=format_number(count)))


def read_pictures(pictures: Mapping[str, Path], blobs: Blobs) -> Files:
    """A game's pictures in their stored form. Those that still wait are shrunk here."""
    files, stored = {}, {}
    for name, file in sorted(pictures.items()):
        if os.path.isfile(file):  # noqa: PTH113  (never raises, on a disk that is failing)
            stored[name], data = file.name, file.read_bytes()
            if not STORED_NAME.fullmatch(file.name):
                stored[name], data = prepare(file, data)
            files[stored[name]] = blobs.put(data)
    if stored:
        files[PICTURE_LIST] = blobs.put(encode_document(PictureList(stored, {}).to_data()))
    return files


def _class_of(data: Data) -> str:
    return str(data.get("class", ""))


def _names(game: AnySession) -> set[str]:
    return {*game.roster, *(name for seat in game.seats for name in seat.members)}
