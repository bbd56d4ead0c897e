"""Rank tables, which are only ever typed by hand, and so are joined line by line."""

from game.i18n import _
from game.play.setups import TABLE_ENDINGS
from game.storage.sync.joining import Judge, join_lines
from game.storage.sync.kinds.kind import Kind


class Ranks(Kind):
    name = "ranks"
    suffixes = TABLE_ENDINGS
    has_bin = True
    holds_names = False

    def join_file(self, base: bytes, a: bytes, b: bytes, judge: Judge) -> bytes:
        return join_lines(base, a, b)

    def title(self, key: str, raw: bytes) -> str:
        return " ".join([_("Rank table"), key.partition(".")[0]])
