"""What one seat may know. It lists what is visible, so a new secret stays hidden by default."""

from dataclasses import dataclass

from game.rules.kill_zone.rules import turn
from game.rules.kill_zone.state import Round, Snip, State


@dataclass(frozen=True)
class View:
    seat: int | None  # None: an onlooker, which is what the shared screen is
    levels: tuple[int, ...]
    top_level: int
    dealer: int
    turn: int | None
    armed: bool
    detonator: int | None  # for the dealer alone
    cuts: tuple[Snip, ...]
    past: tuple[Round, ...]


def view(state: State, seat: int | None = None) -> View:
    return View(
        seat=seat,
        levels=state.levels,
        top_level=state.top_level,
        dealer=state.dealer,
        turn=turn(state),
        armed=state.detonator is not None,
        detonator=state.detonator if seat == state.dealer else None,
        cuts=state.cuts,
        past=state.past,
    )
