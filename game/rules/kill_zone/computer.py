"""Kill Zone's computer players."""

import random

from game.rules.kill_zone.rules import uncut
from game.rules.kill_zone.state import WIRES, Arm, Cut
from game.rules.kill_zone.view import View


def choose_move(view: View, level: str, rng: random.Random) -> Arm | Cut:
    if not view.armed:
        return Arm(rng.choice(WIRES))
    wires = uncut(view.cuts)
    if level != "random":
        wires = [wire for wire in wires if wire != view.detonator]
    return Cut(rng.choice(wires))
