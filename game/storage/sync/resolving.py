"""The merge rule: what a thing is, given all its versions. It is the same on every computer."""

import contextlib
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from game.i18n import _
from game.rules.fields import DataError
from game.storage.sync.history import MAIN, OLD_BACKUP, Blobs, Files, Thing
from game.storage.sync.joining import CannotJoinError, Judge, UnrelatedError
from game.storage.sync.kinds.kind import Kind


@dataclass
class Resolver:
    kind: Kind
    thing: Thing
    blobs: Blobs
    judge: Judge
    ours: Collection[str] = ()  # the versions that this computer had, to label a clash's sides
    # The first version of each branch that must become a thing of its own.
    apart: list[str] = field(default_factory=list)

    def resolve(self, heads: Sequence[str]) -> Files:
        """One latest version stands as it is. Several are joined, in the order of their ids."""
        thing, versions = self.thing, self.thing.versions
        if len(heads) < 2:
            return versions[heads[0]].files if heads else {}
        lines = {head: thing.lineage([head]) for head in heads}
        # Ranked by where their lines part, which later edits do not change.
        first, *rest = sorted(heads, key=lambda h: (versions[h].place == OLD_BACKUP, lines[h]))
        files, past = versions[first].files, set(lines[first])
        for head in rest:
            other, fork = versions[head].files, next(v for v in lines[head] if v not in past)
            base = self._base(files, other, past, set(lines[head]))
            self.judge.second_is_ours = head in self.ours
            try:
                if not base and versions[head].place == OLD_BACKUP:
                    other = self._caught_up(other, versions[lines[first][0]].files, files)
                files = self._join(base, files, other)
            except UnrelatedError:
                self.apart.append(fork)
                continue
            except (CannotJoinError, DataError):
                raws = [self.blobs[side[MAIN]] for side in (files, other)]
                words = [self._outline(*raws), self._outline(*reversed(raws))]
                subject = _("it was changed on both computers")
                files, *second = self.judge.keep(subject, (files, other), words)
                if second:
                    self.apart.append(fork)
                    continue
            past.update(lines[head])
        return files

    def _join(self, base: Files, a: Files, b: Files) -> Files:
        if b in (a, base):
            return a
        if a == base or not a:  # a removal does not win over an edit
            return b
        return self.kind.join(base, a, b, self.blobs, self.judge) if b else a

    def _caught_up(self, old: Files, first: Files, now: Files) -> Files:
        """A copy from before any history, with the edits that the history has seen since."""
        unasked = self._unasked()
        with contextlib.suppress(CannotJoinError, DataError):
            if first != now:
                unasked._join({}, now, old)  # which refuses another thing of the same name
                return unasked._join(first, now, old)
        return old

    def _unasked(self) -> "Resolver":
        """One that keeps both sides of every clash, and reports none of them."""
        return Resolver(self.kind, self.thing, self.blobs, Judge(self.judge.thing))

    def _outline(self, raw: bytes, other: bytes) -> str:
        try:
            return self.kind.outline(raw, other)
        except DataError as error:
            return str(error)

    def _base(self, a: Files, b: Files, past: set[str], other_past: set[str]) -> Files:
        """What both began from. Copies that were made before any history are compared instead."""
        thing = self.thing
        if common := past & other_past:
            return self._unasked().resolve(thing.heads(common))
        pasts = [
            [thing.versions[one].files for one in thing.lineage(ids)] for ids in (past, other_past)
        ]
        mains = [[files[MAIN] for files in side if files] for side in pasts]
        for older in (
            (a in pasts[1], b in pasts[0]),
            (a.get(MAIN) in mains[1], b.get(MAIN) in mains[0]),
        ):
            if older[0] != older[1]:
                return a if older[0] else b
        shared = [main for main in mains[0] if main in mains[1]]
        return {MAIN: shared[-1]} if shared and not all(older) else {}
