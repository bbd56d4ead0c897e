"""A pile of face-down cards, known by their positions in a list kept elsewhere."""

import random
from collections.abc import Sequence


def cards_left(size: int, taken: Sequence[int], seed: str) -> list[int]:
    """The pile from its top, after `taken`. Only an empty pile gets its used cards back."""
    rounds, used = divmod(len(taken), size)
    order = list(range(size))
    if rounds:
        random.Random(f"{seed}:{rounds}").shuffle(order)
        # The card that was just seen, or swapped as faulty, does not come straight back.
        order.sort(key=lambda card: card == taken[rounds * size - 1])
    out = set(taken[len(taken) - used :])
    return [card for card in order if card not in out]
