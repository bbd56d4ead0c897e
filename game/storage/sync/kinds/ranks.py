"""Rank tables, which are only ever typed by hand, and so are joined line by line."""

from game.storage.rank_tables import ENDINGS
from game.storage.sync.joining import Judge, join_lines
from game.storage.sync.kinds.kind import Kind


class Ranks(Kind):
    suffixes = ENDINGS
    has_bin = True
    holds_names = False

    def check(self, raw: bytes) -> None:
        """A table with a mistake is still somebody's work."""

    def join_file(self, base: bytes, a: bytes, b: bytes, judge: Judge) -> bytes:
        return join_lines(base, a, b)

    def title(self, key: str, raw: bytes) -> str:
        return f"{super().title(key, raw)} {key.partition('.')[0]}"
