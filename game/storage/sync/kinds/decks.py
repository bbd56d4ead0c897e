"""Decks. A deck is known by its file's place in the library, and a card by what it says."""

import contextlib
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import fields, replace
from functools import lru_cache
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from game.decks.media import media_files
from game.decks.model import Card, Category, Deck, RefusedError
from game.decks.pictures import leads_outside
from game.decks.rich import plain_card
from game.decks.yaml.reader import decode_yaml, read_yaml
from game.decks.yaml.writer import yaml_bytes
from game.i18n import _, format_number, ngettext
from game.storage.decks.folders import deck_files, is_deck_name
from game.storage.decks.versions import list_versions
from game.storage.paths import DataFolder, entries
from game.storage.sync.history import MAIN, Blobs, Files, digest
from game.storage.sync.joining import (
    CannotJoinError,
    Judge,
    UnrelatedError,
    join,
    join_lines,
    join_order,
)
from game.storage.sync.kinds.kind import Kind, stamp

EARLIER_VERSIONS = 30  # as many are looked through for the past that two old copies share
_DEEPEST = 4  # folders in which a changed picture is noticed


class Decks(Kind):
    name = "decks"
    has_bin = True
    holds_names = False

    def listing(self, folder: DataFolder) -> dict[str, str]:
        homes = {key: (folder.decks / key).parent for key in deck_files(folder.decks, depth=2)}
        stamps = {home: digest(ascii(sorted(_stamps(home))).encode()) for home in {*homes.values()}}
        return {key: stamps[home] for key, home in homes.items()}

    def is_key(self, key: str) -> bool:
        return is_deck_name(key) and key.count("/") <= 2

    def paths(self, key: str, files: Files) -> dict[str, str]:
        path = PurePosixPath(self.name, key)
        return {str(path.parent / role if role else path): one for role, one in files.items()}

    def read(self, folder: DataFolder, key: str, blobs: Blobs, known: Files) -> Files:
        """A picture that a card still names stays the deck's, even if its file has gone."""
        raw = (file := self.file(folder, key)).read_bytes()
        deck, files = _read(raw), {**known, MAIN: blobs.put(raw)}
        if deck:
            found = media_files(deck, file.parent).items()
            files = _named(files, deck)
            files |= {str(PurePosixPath(n)): blobs.put(path.read_bytes()) for n, path in found}
        return {role: one for role, one in files.items() if not leads_outside(role)}

    def earlier(self, folder: DataFolder, key: str) -> Iterable[bytes]:
        versions = list_versions(self.file(folder, key))[:EARLIER_VERSIONS]
        return [version.path.read_bytes() for version in reversed(versions)]

    def join(self, base: Files, a: Files, b: Files, blobs: Blobs, judge: Judge) -> Files:
        """A card that stays keeps its pictures, even if one side had dropped them."""
        files = super().join(base, a, b, blobs, judge)
        deck = _read(blobs[files[MAIN]])
        return _named(a | b | files, deck) if deck else files

    def join_file(self, base: bytes, a: bytes, b: bytes, judge: Judge) -> bytes:
        stem = PurePosixPath(judge.thing).stem
        first, second = _read(a, stem), _read(b, stem)
        if not first or not second:
            return join_lines(base, a, b)
        joined = _joined(_read(base, stem) if base else None, first, second, judge)
        try:
            typed = (a, b) != (yaml_bytes(first), yaml_bytes(second))
            with contextlib.suppress(CannotJoinError):  # what was typed by hand stays as it is
                if typed and _read(text := join_lines(base, a, b), stem) == joined:
                    return text
            return yaml_bytes(joined)
        except RefusedError as error:
            raise CannotJoinError from error

    def copy_key(self, key: str, tag: str) -> str:
        """In a folder of its own, where its pictures meet no others."""
        path = PurePosixPath(key)
        return f"{path.stem} ({tag})/{path.name}"

    def title(self, key: str, raw: bytes) -> str:
        deck = _read(raw)
        return (deck and deck.title.strip()) or PurePosixPath(key).stem

    def differences(self, before: bytes, after: bytes) -> list[str]:
        old, new = _read(before), _read(after)
        if not old or not new:
            return []
        was = _spread(old)
        now = _spread(new, was)
        kept = was.cards.keys() & now.cards.keys()
        changed = sum(was.cards[key] != now.cards[key] for key in kept)
        added, gone = len(now.cards) - len(kept), len(was.cards) - len(kept)
        counts = (
            (changed, ngettext("{count} card changed", "{count} cards changed", changed)),
            (added, ngettext("{count} card added", "{count} cards added", added)),
            (gone, ngettext("{count} card removed", "{count} cards removed", gone)),
        )
        return [
            *[_("renamed to “{name}”").format(name=new.title)] * (old.title != new.title),
            *(words.format(count=format_number(count)) for count, words in counts if count),
            *[_("categories changed")] * (was.categories != now.categories),
        ]


def _named(files: Files, deck: Deck) -> Files:
    roles = {MAIN, *(str(PurePosixPath(name.replace("\\", "/"))) for name in deck.media)}
    return {role: one for role, one in files.items() if role in roles}


def _stamps(folder: Path | str, depth: int = _DEEPEST) -> Iterator[tuple[str, str]]:
    for entry in entries(folder):
        if not entry.is_dir():
            yield entry.name, stamp(entry)
        elif depth:
            yield from _stamps(entry.path, depth - 1)


@lru_cache(8)
def _read(raw: bytes, untitled: str = "") -> Deck | None:
    try:
        return read_yaml(decode_yaml(raw), untitled).deck
    except RefusedError:
        return None


class _Card:
    """Compared by all that it says, with any mistake in how it was typed."""

    def __init__(self, card: Card) -> None:
        self.card = card
        self.values = {f.name: getattr(card, f.name) for f in fields(card) if f.compare}
        # Many cards ask "What is this?", each of another picture.
        self.prompt = card.question, card.image, card.sound, card.spoken, card.numbers
        self.text = repr((self.values, card.as_typed and card.as_typed.source))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Card) and self.text == other.text

    def in_words(self, other: "_Card") -> str:
        """Its question and answers, and whatever else differs from the other."""
        card = plain_card(self.card)
        lines = [card.question, f"→ {' / '.join(card.answers)}"]
        for name, value in self.values.items():
            if value != other.values[name] and value and name not in ("question", "answers"):
                shown = " / ".join(map(str, value)) if isinstance(value, tuple) else value
                lines.append(name if shown is True else str(shown))
        return "\n".join(lines)


class _Spread(NamedTuple):
    """A deck as mappings, in which a card or a category has the same key in every version."""

    about: dict[str, Any]
    categories: dict[Hashable, dict[str, Any]]
    cards: dict[Hashable, _Card]
    homes: dict[Hashable, Hashable]  # each card's category


_LIKENESSES: tuple[Callable[[_Card], Hashable], ...] = (
    lambda one: one.text,
    lambda one: (one.prompt, one.card.answers, one.card.choice_images),
    lambda one: (one.prompt, one.card.choices, one.card.choice_images),
    # The rest are too loose to tell that two new cards are one.
    lambda one: (one.card.question, one.card.answers),
    lambda one: one.card.question,
    lambda one: one.card.answers,
)


def _keys(cards: Sequence[_Card], known: dict[Hashable, _Card], other: "_Spread") -> list[Hashable]:
    """The key of the known card that each is, or was. A card that is new gets a key of its own."""
    keys: dict[int, Hashable] = {}
    new_there = {key: card for key, card in other.cards.items() if key not in known}
    for pool, likenesses in ((known, _LIKENESSES), (new_there, _LIKENESSES[:3])):
        for likeness in likenesses:
            taken, free = set(keys.values()), defaultdict[Hashable, list[Hashable]](list)
            for key in reversed([key for key in pool if key not in taken]):
                free[likeness(pool[key])].append(key)
            for index, card in enumerate(cards):
                if index not in keys and (like := free.get(likeness(card))):
                    keys[index] = like.pop()
    return [keys.get(index) or object() for index in range(len(cards))]


_NOTHING = _Spread({}, {}, {}, {})


def _spread(deck: Deck, base: _Spread = _NOTHING, other: _Spread = _NOTHING) -> _Spread:
    cards = list(map(_Card, deck.cards))
    keys = iter(found := _keys(cards, base.cards, other))
    spread = _Spread(_own(deck, "categories"), {}, dict(zip(found, cards, strict=True)), {})
    known = {one["name"]: key for side in (other, base) for key, one in side.categories.items()}
    named = {known.get(category.name) for category in deck.categories}
    for category in deck.categories:
        own = [next(keys) for _card in category.cards]
        # One that was renamed is known by its cards.
        homes = Counter(base.homes[key] for key in own if key in base.homes).most_common()
        likely = [known.get(category.name), *(home for home, _n in homes if home not in named)]
        key = next((one for one in likely if one and one not in spread.categories), object())
        spread.categories[key] = _own(category, "cards")
        spread.homes.update(dict.fromkeys(own, key))
    return spread


def _own(value: Deck | Category, but: str) -> dict[str, Any]:
    return {f.name: getattr(value, f.name) for f in fields(value) if f.name != but}


def _alike(one: _Spread, other: _Spread) -> bool:
    """Whether they share half the cards of the smaller, or its title if it has none."""
    shared = len(one.cards.keys() & other.cards.keys())
    fewest = min(len(one.cards), len(other.cards))
    return 2 * shared >= fewest if fewest else one.about["title"] == other.about["title"]


def _joined(base: Deck | None, first: Deck, second: Deck, judge: Judge) -> Deck:
    was = _spread(base) if base else _NOTHING
    a = _spread(first, was)
    b = _spread(second, was, a)
    if base:  # a new deck can take the file name of one that was deleted
        retitled = (side for side in (a, b) if side.about["title"] != base.title)
        unrelated = len(was.cards) > 1 and not all(_alike(was, side) for side in retitled)
    else:
        unrelated = not _alike(a, b)
    if unrelated:
        raise UnrelatedError

    def settle(path: tuple[Any, ...], x: Any, y: Any) -> Any:
        if isinstance(x, _Card):
            return judge.keep(
                _("a card was changed on both computers"), (x, y), (x.in_words(y), y.in_words(x))
            )
        if path[-1] in ("title", "name", "description"):
            return judge.name(x, y)
        return tuple(dict.fromkeys(x + y)) if isinstance(x, tuple) else x

    about, categories, cards, homes = (
        join(before, x, y, settle) for before, x, y in zip(was, a, b, strict=True)
    )
    filled = defaultdict[Hashable, list[Card]](list)
    for key in join_order(list(was.cards), list(a.cards), list(b.cards)):
        if kept := cards.get(key):
            home = homes.get(key) or a.homes.get(key) or b.homes[key]
            categories.setdefault(home, a.categories.get(home) or b.categories.get(home))
            filled[home] += [one.card for one in (kept if isinstance(kept, list) else [kept])]
    made = (Category(**one, cards=tuple(filled[key])) for key, one in categories.items())
    return replace(first, **about, categories=tuple(made))
