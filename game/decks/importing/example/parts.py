"""Says which part of a card each cell is, with a hidden Markov model.

The marked card gives the states, their order and a first idea of how each looks. The model then
reads the cells round that card, and learns from its own reading how the cards vary.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from enum import IntEnum, auto
from functools import cache
from math import inf, log
from typing import NamedTuple

from game.decks.importing.example.cells import Cell

# For each trait of a cell, the weight of the file's average against the cells seen in a state.
# The smaller it is, the more firmly the other cards must follow the marked one in that trait.
TRAITS = {
    "separator": 0.02,
    "gap": 0.4,
    "count": 0.5,
    "label": 0.15,
    "ending": 0.3,
    "size": 2,
    "setting": 0.3,
    "case": 2,
    "style": 2,
    "form": 0.1,  # its text, if that often stands on a row alone
}
_SEPARATOR, _GAP, _COUNT, _LABEL, _ENDING = range(5)
_FORM = len(TRAITS) - 1
_PENALTY = 2.5  # for each fixed rule that a state breaks, as a logarithm of the odds
_OPENING_TRAITS = (_GAP, _LABEL, _ENDING)  # the traits that can show where a card begins
_WEIGHT = 4  # the marked card counts as this many cards that the model read itself
_PLACE_TRAITS = 3  # the first traits, in which the first option differs from the later ones
_MOST_OPTIONS = 8  # any later option shares the state of the last of these
_OTHER_COUNT = 0.6  # the odds of more or fewer options than the marked card has
_LONGEST_TAIL = 16  # cells
_STUDIED, _ROUNDS = 400, 3  # cells on each side of the marked card, and readings of them


class Kind(IntEnum):
    QUESTION = auto()
    OPTION = auto()
    ANSWER = auto()
    OUTSIDE = auto()  # between two cards


class Step(IntEnum):
    FIRST = auto()  # the cell with which the part begins
    MORE = auto()
    AFTER = auto()  # one that follows the part, and is no text of the card


class State(NamedTuple):
    kind: Kind
    step: Step = Step.FIRST
    number: int = 0  # of an option


OUTSIDE = State(Kind.OUTSIDE, Step.AFTER)
_TAIL = State(Kind.OUTSIDE, Step.AFTER, 1)  # what the marked card ends with, such as its source


def nth_option(number: int) -> State:
    return State(Kind.OPTION, Step.FIRST, min(number, _MOST_OPTIONS - 1))


def states_of(cells: Sequence[Cell], shown: dict[int, State]) -> list[State]:
    """`shown` has the states of the marked card's cells, by their indexes and in order."""
    start = max(0, min(shown) - _STUDIED)
    studied = cells[start : max(shown) + _STUDIED]
    signs = _signs_of_opening([cells[at] for at in shown])
    tail = _tail(cells, max(shown) + 1, signs)
    card = shown | dict.fromkeys(tail, _TAIL)
    # What follows the first option follows the last one too.
    under = sum(state == State(Kind.OPTION, Step.AFTER) for state in shown.values())
    if (last := shown[max(shown)]).kind is Kind.OPTION:
        card |= dict.fromkeys(tail[:under], last._replace(step=Step.AFTER))
    own, states = [cells[at] for at in card], list(card.values())
    model = _Model(studied, own, states, signs)
    model.learn(own, states)
    known = {at - start: state for at, state in shown.items()}
    for _round in range(_ROUNDS):
        read = model.likeliest(studied, known)
        model.learn([*studied, *own * _WEIGHT], read + states * _WEIGHT)
    return model.likeliest(cells, shown)


def _signs_of_opening(card: Sequence[Cell]) -> list[tuple[int, Hashable]]:
    """The traits, with their values, that show where the marked card begins."""
    opening, *others = (cell.traits for cell in card)
    return [
        (trait, opening[trait])
        for trait in _OPENING_TRAITS
        if opening[trait] not in ("", ".", False)
        if trait == _LABEL or sum(one[trait] == opening[trait] for one in others) * 2 <= len(others)
    ]


def _tail(cells: Sequence[Cell], end: int, signs: list[tuple[int, Hashable]]) -> range:
    """The unmarked cells after the card, down to the first that plainly begins as it does."""
    for at, cell in enumerate(cells[end : end + _LONGEST_TAIL], end):
        is_like = any(cell.traits[trait] == value for trait, value in signs)
        if is_like if signs else not cell.traits[_FORM]:
            return range(end, at)
    return range(0)


def _moves(card: Sequence[State]) -> Iterator[tuple[State, State, float]]:
    """Which state may follow which, and how likely that is."""
    kinds = list(dict.fromkeys(state.kind for state in card if state != _TAIL))
    options = max((state.number + 1 for state in card if state.kind is Kind.OPTION), default=0)
    seen = {(state.kind, state.step) for state in card}
    opening = State(kinds[0])
    yield from ((OUTSIDE, OUTSIDE, 0.4), (OUTSIDE, opening, 0.5))
    if _TAIL in card:
        yield _TAIL, _TAIL, 0.6 if card.count(_TAIL) > 1 else 0.1
        yield from ((_TAIL, opening, 0.5), (_TAIL, OUTSIDE, 0.05))
    for at, kind in enumerate(kinds):
        later = [*map(State, kinds[at + 1 :]), opening]
        for number in range(_MOST_OPTIONS if kind is Kind.OPTION else 1):
            first, more, after = (State(kind, step, number) for step in Step)
            onward = {state: 0.01**skipped for skipped, state in enumerate(later)}
            onward[OUTSIDE] = 0.2 * onward[opening]
            if _TAIL in card:
                onward[_TAIL] = onward[opening]
                onward[opening] *= 0.3
            if kind is Kind.OPTION:
                ends = 1 if number + 1 == options else _OTHER_COUNT if number else 0.002
                onward = {state: ends * chance for state, chance in onward.items()}
                onward[nth_option(number + 1)] = 1 if number + 1 < options else _OTHER_COUNT
            goes_on = 0.5 if (kind, Step.MORE) in seen else 0.03
            is_followed = (kind, Step.AFTER) in seen
            for state in (first, more):
                yield state, more, max(goes_on, 0.2 * (state is more))
                yield state, after, 1 if is_followed else 0.005
                for target, chance in onward.items():
                    yield state, target, chance * (0.2 if is_followed else 1)
            yield after, after, 0.4
            yield from ((after, target, chance) for target, chance in onward.items())


def _pool(state: State, trait: int) -> Hashable:
    """States of one pool are taken to look alike in this trait."""
    is_placed = state == _TAIL or (state.step is Step.FIRST and trait < _PLACE_TRAITS)
    return state.kind, state.step, is_placed and state.number > 0, trait


class _Model:
    """`cells` give the file's averages. `own` are the marked card's, and `card` their states."""

    def __init__(
        self,
        cells: Sequence[Cell],
        own: Sequence[Cell],
        card: Sequence[State],
        signs: list[tuple[int, Hashable]],
    ) -> None:
        self._opening, self._signs = card[0], signs
        self._shown: dict[tuple[Kind, Step], list[tuple[Hashable, ...]]] = {}
        for cell, state in zip(own, card, strict=True):
            self._shown.setdefault((state.kind, state.step), []).append(cell.traits)
        moves = {(one, other): chance for one, other, chance in _moves(card)}
        self._states = list(dict.fromkeys(one for one, _other in moves))
        self._into = [
            [(self._states.index(one), log(moves[one, to])) for one, to in moves if to == state]
            for state in self._states
        ]
        self._usual = Counter(pair for cell in cells for pair in enumerate(cell.traits))
        self._size = len(cells)

    def learn(self, cells: Sequence[Cell], states: Sequence[State]) -> None:
        self._seen: dict[Hashable, Counter[Hashable]] = defaultdict(Counter)
        for cell, state in zip(cells, states, strict=True):
            for trait, value in enumerate(cell.traits):
                self._seen[_pool(state, trait)][value] += 1

    def likeliest(self, cells: Sequence[Cell], known: dict[int, State]) -> list[State]:
        """By Viterbi's algorithm."""
        fits = cache(lambda traits: [self._fit(state, traits) for state in self._states])
        scores = [0.0 if state is OUTSIDE else -inf for state in self._states]
        trail: list[bytes] = []
        for at, cell in enumerate(cells):
            best = [max([(scores[one] + move, one) for one, move in into]) for into in self._into]
            if at in known:
                # The marked card stands even where no move leads to it.
                index = self._states.index(known[at])
                before = best[index][1] if best[index][0] > -inf else scores.index(max(scores))
                best = [(0 if one == index else -inf, before) for one in range(len(best))]
            scores = [one[0] + fit for one, fit in zip(best, fits(cell.traits), strict=True)]
            trail.append(bytes(one for _score, one in best))
        # The text ends as a card does.
        last_moves = self._into[self._states.index(self._opening)]
        index = max((scores[one] + move, one) for one, move in last_moves)[1]
        path = []
        for before_each in reversed(trail):
            path.append(self._states[index])
            index = before_each[index]
        return path[::-1]

    def _fit(self, state: State, traits: Sequence[Hashable]) -> float:
        """How much likelier these traits are in this state than anywhere, as a logarithm."""
        total = -_PENALTY * self._broken_rules(state, traits)
        for trait, (value, doubt) in enumerate(zip(traits, TRAITS.values(), strict=True)):
            if trait == _FORM and state.step is not Step.AFTER:
                continue  # an answer such as "Yes" comes again, but the next need not be like it
            seen = self._seen[_pool(state, trait)]
            usual = (self._usual[trait, value] + 0.5) / self._size
            count = seen.total()
            # What is outside the cards is of every kind, and must not learn to look like one.
            doubt = 5 + count if state is OUTSIDE else doubt * (1 + count / 10)
            total += log((seen[value] / usual + doubt) / (count + doubt))
        return total

    def _broken_rules(self, state: State, traits: Sequence[Hashable]) -> float:
        """How much speaks against this state, whatever the model has taught itself."""
        signs = [trait for trait, value in self._signs if traits[trait] == value]
        shown = self._shown.get((state.kind, state.step), [])
        if state is OUTSIDE:
            return len(signs) + bool(traits[_SEPARATOR])  # a row is seldom left half read
        if state.step is Step.AFTER:
            forms = {one[_FORM] for one in shown}  # rows such as "Answer:"
            is_other = state != _TAIL and "" not in forms and traits[_FORM] not in forms
            return len(signs) + is_other * (1 if shown else 0.4)
        if state.step is Step.FIRST:
            return state == self._opening and bool(self._signs) and not signs
        # A part seldom goes on after a gap or a label, unless the marked one does.
        breaks = [at for at in (_GAP, _LABEL) if traits[at]]
        unseen = sum(all(one[at] != traits[at] for one in shown) for at in breaks)
        return 0.7 * unseen + (_LABEL in signs if state.kind is self._opening.kind else len(signs))
