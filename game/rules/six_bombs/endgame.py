"""The chance of finishing next, by expectimax over every order of the last numbers.

It follows the lost turns that are already owed, and takes no account of bombs still hidden.
A subset of the uncalled numbers is a bit mask; a family of subsets has one bit for each subset.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import cycle
from math import exp, prod

from game.rules.six_bombs.board import LINES
from game.rules.six_bombs.rules import playing
from game.rules.six_bombs.state import Hand

SPITE = 0.25  # how often a rival is taken to make the call that hurts most, and not just any


@dataclass(frozen=True)
class _Turn:
    caller: int | None  # None: nobody calls in it
    calls: int  # how many have been made once it is over
    finished: dict[int, int]  # by seat: the family of subsets that leave it finished


@dataclass(frozen=True)
class Race:
    hands: tuple[Hand, ...]
    lines_to_win: int
    uncalled: Sequence[int]
    seat: int  # whose chance is wanted, and whose turn it is

    def chance_by_call(self) -> dict[int, float]:
        chances = self._solve(self.seat)
        return {number: chances[1 << index] for index, number in enumerate(self.uncalled)}

    def chance_after_turn(self) -> float:
        return self._solve(self.seat + 1)[0]

    def _solve(self, first: int) -> list[float]:
        """For each subset, the chance at the end of the turn that completes it."""
        bits = [1 << index for index in range(len(self.uncalled))]
        chances = [0.0] * (1 << len(bits))
        by_size: list[list[int]] = [[] for _ in range(len(bits) + 1)]
        for subset in range(len(chances)):
            by_size[subset.bit_count()].append(subset)
        mine = self.hands[self.seat]
        ties = [tie_chance(mine, hand) for hand in self.hands]
        next_caller = None
        for turn in reversed(list(self._turns(first))):
            rivals = [(done, ties[s]) for s, done in turn.finished.items() if s != self.seat]
            won, lost = turn.finished[self.seat], 0
            for done, _ in rivals:
                lost |= done
            for subset in by_size[turn.calls]:
                if won >> subset & 1:
                    chances[subset] = prod(tie for done, tie in rivals if done >> subset & 1)
                elif lost >> subset & 1:
                    chances[subset] = 0.0
                elif next_caller is not None:
                    after = [chances[subset | bit] for bit in bits if not subset & bit]
                    if next_caller == self.seat:
                        chances[subset] = max(after)
                    else:
                        chances[subset] = SPITE * min(after) + (1 - SPITE) * sum(after) / len(after)
            next_caller = turn.caller
        return chances

    def _turns(self, first: int) -> Iterator[_Turn]:
        """The position now, then every turn until the last call."""
        hands = {seat: self.hands[seat] for seat in playing(self.hands)}
        finished = {seat: self._finishing(hand) for seat, hand in hands.items()}
        calls = 0
        yield _Turn(None, calls, finished)
        for seat in cycle(sorted(hands, key=lambda seat: (seat - first) % len(self.hands))):
            if missed := hands[seat].missed:
                flipped = hands[seat].flipped | {missed[0]}
                hands[seat] = replace(hands[seat], flipped=flipped, missed=missed[1:])
                finished = finished | {seat: self._finishing(hands[seat])}
                yield _Turn(None, calls, finished)
            elif calls < len(self.uncalled):
                calls += 1
                yield _Turn(seat, calls, finished)
            else:
                return  # this seat has flipped every cell

    def _finishing(self, hand: Hand) -> int:
        every = (1 << (1 << len(self.uncalled))) - 1
        flips = dict.fromkeys(hand.flipped, every)
        for index, number in enumerate(self.uncalled):
            run = 1 << index  # subsets lack and hold this number in alternate runs
            flips[number] = every // ((1 << run) + 1) << run
        at_least = [every] + [0] * self.lines_to_win
        for line in LINES:
            whole = every
            for cell in line:
                whole &= flips.get(hand.numbers[cell], 0)
            for count in range(self.lines_to_win, 0, -1):
                at_least[count] |= at_least[count - 1] & whole
        return at_least[-1]


def tie_chance(mine: Hand, rival: Hand) -> float:
    """Of placing above a rival who finishes in the same turn, with questions still to come."""
    return 1 / (1 + exp(2 * (rival.right - mine.right)))
