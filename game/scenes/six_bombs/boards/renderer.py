"""Draws the teams and boards as the display state has them, and the deal that starts a game."""

import math
from functools import partial

from pygame import FRect

from game.i18n import _
from game.rules.six_bombs.state import Call
from game.scenes.six_bombs.boards import panel
from game.scenes.six_bombs.boards.board import Tile, cells_of, draw_board, draw_flip
from game.scenes.six_bombs.boards.bombs import draw_bomb
from game.scenes.six_bombs.boards.display_state import Anim, Part
from game.scenes.six_bombs.boards.seating import Place, Seating
from game.scenes.six_bombs.boards.stage import LARGE_BALL, ball_surface
from game.scenes.six_bombs.cast import draw_mascot
from game.scenes.table.cast import Mood
from game.scenes.table.props import pop
from game.ui.effects.particles import TWINKLES, draw_particles
from game.ui.effects.sprites import draw_art
from game.ui.frame import Frame
from game.ui.hotspot import Hotspot
from game.ui.layout import Point, centred
from game.ui.motion import Timeline, arc, ease_in, ease_in_out, part, pulse, wave, wobble
from game.ui.text.emoji import draw_emoji

FIRST_LANDS, LAST_LANDS, FLIGHT = 0.36, 0.89, 0.28  # as shares of the beat


class Renderer(Part):
    def draw(self, ui: Frame, seating: Seating, calling: bool, hint: int) -> None:
        """While `calling`, the open numbers can be clicked. The coach points at `hint`."""
        display, timeline = self.display, self.timeline
        turn = self._lit_seat()
        sliding = timeline.beat in (Anim.TAKE, Anim.RETURN)
        if turn is not None and (place := seating.places[turn]).upright and not sliding:
            beam = FRect(place.panel.x, 0, place.panel.w, place.panel.y + 24)
            draw_art(ui, "common/beam", beam, stretch=True)
        for seat, place in enumerate(seating.places):
            self._draw_team(ui, place, seat, seat == turn)
        flips = []
        for seat, place in enumerate(seating.places):
            tiles = display.tiles(seat)
            if calling:
                tiles = self._offer_numbers(ui, place.board, seat, hint)
            turned = timeline.progress((Anim.FLIP, seat)) if seat in display.turning else 1
            cell = display.cell(seat) if turned < 1 else -1
            with ui.shifted(*_board_offset(ui, seating, seat, timeline)):
                draw_board(ui, place.board, tiles, display.lines[seat], cell)
            if turned < 1:
                flips.append((place, cell, display.turning[seat], tiles[cell], turned))
        for place, cell, before, after, turned in flips:
            draw_flip(ui, cells_of(place.board)[cell], before, after, turned)
        if hint and (turn := display.turn) is not None:
            cell = display.hands[turn].numbers.index(hint)
            ui.ambient(partial(_point_at, cells_of(seating.places[turn].board)[cell]))

    def _lit_seat(self) -> int | None:
        display, moved = self.display, self.timeline.share(Anim.SPOTLIGHT)
        if self.timeline.beat in (Anim.DRAW, Anim.PASS):
            return None
        if moved is None or display.turn_before == display.turn:
            return display.turn
        return display.turn_before if moved < 0.5 else None

    def _draw_team(self, ui: Frame, place: Place, seat: int, active: bool) -> None:
        display, session, hand = self.display, self.session, self.display.hands[seat]
        panel.draw_panel(ui, place, seat, active)
        # A shout stands where the team's name does.
        shouts = [Anim.WILD, Anim.ASKED, *[Anim.CONFETTI] * (hand.place == 1)]
        shouting = any(self.timeline.share((each, seat)) for each in shouts)
        if not (shouting or seat in display.new_lines):
            panel.draw_name(ui, place, session.seats[seat].name)
            if self.timeline.beat not in (Anim.DRAW, Anim.PASS):
                panel.draw_status(ui, place, display.statuses[seat])
        panel.draw_stars(ui, place.stars, len(display.lines[seat]), session.options.lines_to_win)
        panel.draw_wild_cards(ui, place.wild_cards, hand.wild_cards)
        panel.draw_shelf(ui, place.shelf, display.shelves[seat], hand.right_answers)
        self._draw_mascot(ui, place.mascot, seat, active)

    def _draw_mascot(self, ui: Frame, rect: FRect, seat: int, active: bool) -> None:
        display, hand, lively = self.display, self.display.hands[seat], not ui.look.reduced_motion
        cheer, shout = self.timeline.share((Anim.CHEER, seat)), self.timeline.share(Anim.SHOUT)
        mood: Mood = "idle"
        if cheer is not None or hand.place:
            mood = "cheer"
        elif hand.missed or seat in display.bombs:
            mood = "sad"
        draw = partial(draw_mascot, character=display.mascots[seat], seat=seat, mood=mood)
        if cheer is not None and lively:
            draw(ui, rect=rect.move(0, -0.22 * rect.h * abs(wobble(cheer, 2))))
        elif shout is not None and seat in display.bombs and lively:
            draw(ui, rect=rect.move(0.1 * rect.w * wobble(shout, 5), 0))
        elif active:
            ui.ambient(lambda ui, time: draw(ui, rect=rect.move(0, -8 * max(0, wave(time, 1.3)))))
        else:
            draw(ui, rect=rect)

    def _offer_numbers(self, ui: Frame, board: FRect, seat: int, hint: int) -> tuple[Tile, ...]:
        """Makes the open tiles clickable, and returns all tiles as the pointer leaves them."""
        pointed, tiles = ui.attention.pointed_at, list(self.display.tiles(seat))
        finishing = _("{number}, finishes a line")
        leads = own = seat == self.display.turn
        for index, (cell, tile) in enumerate(zip(cells_of(board), tiles, strict=True)):
            if tile.kind in ("open", "finisher"):
                number, name = tile.number, f"cell:{seat}:{tile.number}"
                call = partial(self._call, number)
                ui.spot(Hotspot(name, cell, call, focusable=own, leads=leads))
                finishes = tile.kind == "finisher"
                ui.describe(finishing.format(number=number) if finishes else str(number))
                leads = False
                if pointed.startswith("cell:") and pointed.endswith(f":{number}"):
                    ball_surface(ui, str(number), LARGE_BALL)  # ready for the click
                    pressed = ui.attention.pressed == name
                    tiles[index] = Tile("pressed" if pressed else "marked", number)
                elif own and number == hint:
                    tiles[index] = Tile("hinted", number)
        return tuple(tiles)

    def _call(self, number: int) -> None:
        self.table.dispatch(Call(number))


def _point_at(cell: FRect, ui: Frame, seconds: float) -> None:
    tip = cell.centerx + cell.w * 0.3, cell.bottom + cell.h * (0.16 + 0.07 * wave(seconds, 1))
    draw_emoji(ui, "👆", centred(tip, cell.w * 0.7))


def _board_offset(ui: Frame, seating: Seating, seat: int, timeline: Timeline[Anim]) -> Point:
    """How far a board is from its place. Before the boards pass, each is with its maker."""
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
            x = crate.x + crate.w * (0.18 + 0.64 * bomb / (bombs - 1))
            draw_bomb(ui, "", centred((x, crate.y - 10 * (bomb % 2)), 96))
        for place in seating.places if not calm else ():
            if 0 < flown < 1:
                centre = arc(crate.midtop, place.board.center, flown, 260)
                size = round(8 * (0.6 + 0.5 * pulse(flown) - 0.45 * ease_in(flown))) / 8
                draw_bomb(ui, "", centred(centre, 150), scale=size)
            elif flown == 1 and share < lands + 0.2:
                draw_particles(ui, TWINKLES, place.board.center, 4 * (share - lands), bomb)
    size = 0.6 + 0.4 * pop(ui, part(share, 0, 0.12))
    draw_art(ui, "six_bombs/crate", crate, size)
