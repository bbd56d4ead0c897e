"""Draws the teams and their boards as the display state has them."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.i18n import _
from game.play.six_bombs.session import SixBombsSession
from game.scenes.six_bombs.boards import panel
from game.scenes.six_bombs.boards.board import cells_of, draw_board
from game.scenes.six_bombs.boards.deal import board_offset
from game.scenes.six_bombs.boards.display_state import Anim, DisplayState
from game.scenes.six_bombs.boards.moments import is_announcing
from game.scenes.six_bombs.boards.seating import Place, Seating
from game.scenes.six_bombs.boards.stage import LARGE_BALL, ball_surface
from game.scenes.six_bombs.boards.tiles import Tile, draw_flip
from game.scenes.six_bombs.cast import draw_mascot
from game.scenes.table.cast import Mood
from game.ui.effects.sprites import draw_art
from game.ui.frame import Frame
from game.ui.hotspot import Hotspot
from game.ui.layout import centred
from game.ui.motion import Timeline, wave, wobble
from game.ui.text.emoji import draw_emoji

OnCall = Callable[[int], None]


class Renderer:
    def __init__(
        self, session: SixBombsSession, display: DisplayState, timeline: Timeline[Anim]
    ) -> None:
        self._session, self._display, self._timeline = session, display, timeline

    def draw(self, ui: Frame, seating: Seating, on_call: OnCall | None, hint: int = 0) -> None:
        """With `on_call`, the open numbers can be clicked. The coach points at `hint`."""
        display, timeline = self._display, self._timeline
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
            if on_call:
                tiles = self._offer_numbers(ui, place.board, seat, on_call, hint)
            turned = timeline.progress((Anim.FLIP, seat)) if seat in display.turning else 1
            cell = display.cell(seat) if turned < 1 else -1
            with ui.shifted(*board_offset(ui, seating, seat, timeline)):
                draw_board(ui, place.board, tiles, display.lines[seat], cell)
            if turned < 1:
                flips.append((place, cell, display.turning[seat], tiles[cell], turned))
        for place, cell, before, after, turned in flips:
            draw_flip(ui, cells_of(place.board)[cell], before, after, turned)
        if hint and (turn := display.turn) is not None:
            cell = display.hands[turn].numbers.index(hint)
            ui.ambient(partial(_point_at, cells_of(seating.places[turn].board)[cell]))

    def _lit_seat(self) -> int | None:
        display, moved = self._display, self._timeline.share(Anim.SPOTLIGHT)
        if self._timeline.beat in (Anim.DRAW, Anim.PASS):
            return None
        if moved is None or display.turn_before == display.turn:
            return display.turn
        return display.turn_before if moved < 0.5 else None

    def _draw_team(self, ui: Frame, place: Place, seat: int, active: bool) -> None:
        display, session, hand = self._display, self._session, self._display.hands[seat]
        panel.draw_panel(ui, place, seat, active)
        if not is_announcing(display, self._timeline, seat):
            panel.draw_name(ui, place, session.seats[seat].name)
            if self._timeline.beat not in (Anim.DRAW, Anim.PASS):
                panel.draw_status(ui, place, display.statuses[seat])
        panel.draw_stars(ui, place.stars, len(display.lines[seat]), session.options.lines_to_win)
        panel.draw_wild_cards(ui, place.wild_cards, hand.wild_cards)
        panel.draw_shelf(ui, place.shelf, display.shelves[seat], hand.right_answers)
        self._draw_mascot(ui, place.mascot, seat, active)

    def _draw_mascot(self, ui: Frame, rect: FRect, seat: int, active: bool) -> None:
        display, hand, lively = self._display, self._display.hands[seat], not ui.look.reduced_motion
        cheer, shout = self._timeline.share((Anim.CHEER, seat)), self._timeline.share(Anim.SHOUT)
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

    def _offer_numbers(
        self, ui: Frame, board: FRect, seat: int, on_call: OnCall, hint: int
    ) -> tuple[Tile, ...]:
        """Makes the open tiles clickable, and returns all tiles as the pointer leaves them."""
        pointed, tiles = ui.attention.pointed_at, list(self._display.tiles(seat))
        finishing = _("{number}, finishes a line")
        leads = own = seat == self._display.turn
        for index, (cell, tile) in enumerate(zip(cells_of(board), tiles, strict=True)):
            if tile.kind in ("open", "finisher"):
                number, name = tile.number, f"cell:{seat}:{tile.number}"
                ui.spot(Hotspot(name, cell, partial(on_call, number), focusable=own, leads=leads))
                ui.describe(
                    finishing.format(number=number) if tile.kind == "finisher" else str(number)
                )
                leads = False
                if pointed.startswith("cell:") and pointed.endswith(f":{number}"):
                    ball_surface(ui, str(number), LARGE_BALL)  # ready for the click
                    pressed = ui.attention.pressed == name
                    tiles[index] = Tile("pressed" if pressed else "marked", number)
                elif own and number == hint:
                    tiles[index] = Tile("hinted", number)
        return tuple(tiles)


def _point_at(cell: FRect, ui: Frame, seconds: float) -> None:
    tip = cell.centerx + cell.w * 0.3, cell.bottom + cell.h * (0.16 + 0.07 * wave(seconds, 1))
    draw_emoji(ui, "👆", centred(tip, cell.w * 0.7))
