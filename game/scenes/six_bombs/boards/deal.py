"""The start of a game: bombs leave the box for the boards, and the boards change hands."""

import math

from game.scenes.six_bombs.boards.bombs import draw_bomb
from game.scenes.six_bombs.boards.display_state import Anim
from game.scenes.six_bombs.boards.seating import Seating
from game.ui.effects.particles import TWINKLES, draw_particles
from game.ui.effects.sprites import draw_art
from game.ui.frame import Frame
from game.ui.layout import Point, centred
from game.ui.motion import Timeline, arc, ease_in, ease_in_out, overshoot, part, pulse, wobble

FIRST_LANDS, LAST_LANDS, FLIGHT = 0.36, 0.89, 0.28  # as shares of the beat


def board_offset(ui: Frame, seating: Seating, seat: int, timeline: Timeline[Anim]) -> Point:
    """From its home. Until the boards have changed hands, each lies with the player before."""
    share = timeline.progress(Anim.PASS)
    if share == 1:
        return 0, 0
    home, maker = seating.places[seat].board, seating.places[seat - 1].board
    moved = round(share) if ui.look.reduced_motion else ease_in_out(part(share, 0.08, 0.82))
    swerve = (130 if seat == 0 else -90) * math.sin(math.pi * moved)
    settle = 0 if ui.look.reduced_motion else 14 * wobble(part(share, 0.82, 1), 1.5)
    return (maker.x - home.x) * (1 - moved), (maker.y - home.y) * (1 - moved) + swerve + settle


def draw_deal(ui: Frame, seating: Seating, bombs: int, share: float) -> None:
    """Every bomb dives into the middle of its board, which says nothing of where it is hidden."""
    calm = ui.look.reduced_motion
    crate = centred(seating.dock.center, 2 * seating.dock.h + 40, seating.dock.h + 20)
    for bomb in range(bombs):
        lands = FIRST_LANDS + (LAST_LANDS - FIRST_LANDS) * bomb / (bombs - 1)
        flown = part(share, lands - FLIGHT, lands)
        if not flown:
            heaped = (
                crate.x + crate.w * (0.18 + 0.64 * bomb / (bombs - 1)),
                crate.y - 10 * (bomb % 2),
            )
            draw_bomb(ui, "", centred(heaped, 96))
        for place in seating.places if not calm else ():
            if 0 < flown < 1:
                centre = arc(crate.midtop, place.board.center, flown, 260)
                size = round(8 * (0.6 + 0.5 * pulse(flown) - 0.45 * ease_in(flown))) / 8
                draw_bomb(ui, "", centred(centre, 150), scale=size)
            elif flown == 1 and share < lands + 0.2:
                draw_particles(ui, TWINKLES, place.board.center, 4 * (share - lands), bomb)
    size = 1 if calm else 0.6 + 0.4 * overshoot(part(share, 0, 0.12))
    draw_art(ui, "six_bombs/crate", crate, size)
