"""What the commands need of a game's rules."""

from collections.abc import Callable, Mapping, Sequence, Set
from dataclasses import dataclass, field
from random import Random
from typing import Any

from game.rules.fields import Data


@dataclass(frozen=True)
class Outcome:
    """Of one game between computer players."""

    winners: Sequence[int]  # positions in the list of levels
    lengths: dict[str, int]  # by unit, such as "cuts"
    facts: dict[str, bool] = field(default_factory=dict)  # `simulate` says how often each holds


@dataclass(frozen=True)
class GameRules:
    seats: range
    summarise: Callable[[Data], dict[str, Any]]  # a record, for `replay`; raises DataError
    # Takes levels, chance and house rules. Raises DataError if they do not go together.
    simulate: Callable[[Sequence[str], Random, Set[str]], Outcome]
    house_rules: Mapping[str, str] = field(default_factory=dict)  # a flag of `simulate`: its help
    sparring_partners: tuple[str, ...] = ()  # players of fixed habits, for `simulate` alone
