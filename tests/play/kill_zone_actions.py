"""Random Kill Zone sessions and actions, legal or not, for the contract test."""

from game.play.kill_zone.career import CareerGame
from game.play.kill_zone.session import KillZoneSession, Peek, StartShowdown
from game.play.seat import Seat
from game.rules.kill_zone.rank_names import plain_levels
from game.rules.kill_zone.state import Arm, Cut, Tip

NEVER_ACCEPTED = set()


def new_session(rng):
    seats = [
        Seat(f"Seat {n}", rng.choice(["", "hard"])) for n in range(rng.choice([2, 3, 3, 5, 8]))
    ]
    ranks = plain_levels(rng.choice([4, 24, 24]))
    start, seed = rng.randrange(ranks.top_level), rng.randrange(10**6)
    session = KillZoneSession.begin(seats, ranks, start, seed, tips=rng.random() < 0.5)
    if seed % 3 == 0:
        session = CareerGame.at_level("A", ranks, start, seed)
    elif seed % 3 == 1:  # an evening that this game may end
        session.earlier_wins, session.in_evening = (2,) * len(seats), True
    return session.rematch(seed + 1) if rng.random() < 0.4 else session


def random_action(session, rng):
    if rng.random() < 0.15:
        return rng.choice([Peek(), StartShowdown()])
    due = Arm if session.arming else Tip if session.tipping else Cut
    # Most wires do not exist, so that a game lasts long enough to be stopped half-way.
    return rng.choice([due, Arm, Tip, Cut])(rng.randrange(-20, 30))
