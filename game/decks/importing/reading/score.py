"""The one score by which readings compete, and the choice of the winner."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.decks.importing.imported import Alternative, Imported, NotAQuizError
from game.decks.importing.source import Source
from game.decks.progress import Progress
from game.i18n import N_, _

ANOTHER_WAY = N_("This file can also be read another way, which gives other answers.")
WAITING = 0.55  # what a question with no answer explains, where a whole card explains 1
_CLOSE = 0.89  # of the best score
_POOR = 0.45
_SHOWN = 6


class Rival(NamedTuple):
    """A reading of the file, or of its first part."""

    key: str
    name: str
    score: float
    answers: dict[int, frozenset[str]]  # what is right at each place, as `gist` gives it
    is_quiz: bool
    read: Callable[[Progress], Imported]

    @property
    def shown(self) -> Alternative:
        return Alternative(self.key, self.name, sum(map(len, self.answers.values())), self.score)


def score(explained: float, forms: Iterable[Hashable], keyed: float) -> float:
    """From 0 to 1.

    `explained` is the share of the text that is in cards or labels, less for what is guessed.
    `forms` has each card's shape, and `keyed` is the share of the keys that point at an option.
    """
    counts = Counter(forms)
    alike = max(counts.values()) / counts.total() if counts else 0
    return explained * (0.8 + 0.2 * alike) * (0.6 + 0.4 * keyed)


def gist(answers: Iterable[tuple[int, str]]) -> dict[int, frozenset[str]]:
    """The answers by their places, without the signs and markup that readings may differ in."""
    found: dict[int, set[str]] = {}
    for place, text in answers:
        found.setdefault(place, set()).add("".join(filter(str.isalnum, text[:60])).casefold())
    return {place: frozenset(texts) for place, texts in found.items()}


def ranked(rivals: Iterable[Rival], chosen: str | None) -> list[Rival]:
    """The chosen one, or else the best, and then those that read the file differently."""
    kept: list[Rival] = []
    for rival in sorted(
        rivals, key=lambda one: (not _is_chosen(one, chosen), not one.is_quiz, -one.score)
    ):
        if not kept or (rival.answers and all(rival.answers != one.answers for one in kept)):
            kept.append(rival)
    return kept[:_SHOWN]


def _is_chosen(rival: Rival, chosen: str | None) -> bool:
    return rival.key in (chosen or "").split("/")


def winner(rivals: Iterable[Rival], source: Source, progress: Progress) -> Imported:
    """The cards of the chosen rival, or else of the best. Raises NotAQuizError."""
    chosen = source.chosen.reading
    best, *others = rivals = ranked(rivals, chosen)
    try:
        imported = best.read(progress)
    except NotAQuizError as error:
        error.readings = _merged(rivals, error.readings)
        raise
    imported = replace(imported, readings=_merged(rivals, imported.readings))
    return imported if _is_chosen(best, chosen) else _doubted(imported, best, others)


def _merged(rivals: Sequence[Rival], inner: Sequence[Alternative]) -> tuple[Alternative, ...]:
    """The winner may have had a contest of its own, as between the ways to read its rows."""
    best, *others = (rival.shown for rival in rivals)
    first, *rest = [
        replace(
            one, key=f"{best.key}/{one.key}", score=one.score * best.score / (inner[0].score or 1)
        )
        for one in inner
    ] or [best]
    return (first, *sorted([*rest, *others], key=lambda one: -one.score))[:_SHOWN]


def _doubted(imported: Imported, best: Rival, others: Sequence[Rival]) -> Imported:
    cards = imported.reading.deck.cards
    if best.score < _POOR:
        return imported.with_doubt(_("Much of this file gave no card."), cards)
    close = [one for one in others if one.is_quiz and one.score >= _CLOSE * best.score]
    # A rival that only lacks some cards is no reason to doubt them.
    ours, places = best.answers, set[int]()
    for theirs in (one.answers for one in close if len(one.answers) > 0.6 * len(ours)):
        places.update(at for at in theirs.keys() & ours.keys() if not theirs[at] <= ours[at])
        if len(theirs.keys() - ours.keys()) > 1:
            places |= ours.keys() - theirs.keys()
    return imported.with_doubt(_(ANOTHER_WAY), (card for card in cards if card.line in places))
