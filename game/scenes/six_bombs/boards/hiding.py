"""One player hides their bombs by hand, behind a curtain."""

import math
from collections.abc import Iterable
from functools import partial
from typing import Any

from pygame import FRect

from game.i18n import _, ngettext
from game.play.six_bombs.session import Hide, SixBombsSession
from game.rules.six_bombs.board import NUMBERS, Board
from game.scenes.six_bombs.boards.board import Tile, cells_of, draw_board, draw_flip, draw_tile
from game.scenes.six_bombs.boards.bombs import draw_bomb
from game.scenes.six_bombs.boards.display_state import Anim
from game.scenes.six_bombs.cast import CAST
from game.scenes.table.curtain import Curtain
from game.scenes.table.table import Table
from game.ui.frame import Frame
from game.ui.hotspot import Hotspot
from game.ui.layout import Point, centred, cut_bottom, cut_left, cut_top, grid, inset
from game.ui.motion import Timeline
from game.ui.text.engine import Face
from game.ui.theme import seat_colour
from game.ui.widgets.button import button

TRAY_WIDTH = 440


class Hiding(Curtain):
    def __init__(self, table: Table[SixBombsSession, Any]) -> None:
        super().__init__(table.stage)
        self._drag, self._session, self._dispatch = table.drag, table.session, table.dispatch
        self._timeline: Timeline[Anim] = table.timeline
        self._under: dict[int, int] = {}  # bomb: the number that it lies under

    @property
    def _seat(self) -> int:
        return self._session.hiding[0]

    @property
    def _board(self) -> Board:
        session = self._session
        return session.match.state.boards[session.board_made_by(self._seat)]

    @property
    def _bombs(self) -> list[str]:
        return sorted(self._board.bombs.values())

    def sentence(self) -> str:
        if not self.raised:
            words = _("{name}, it is your turn to hide bombs.\nEveryone else, look away.")
        elif len(self._under) < len(self._bombs):
            words = _("{name}, drag each bomb under a number.")
        else:
            words = _("{name}, cover the board.\nIt then passes to the next player.")
        return words.format(name=self._session.names[self._seat])

    def hide_at_random(self) -> None:
        self._scatter()
        self._finish()

    def draw(self, ui: Frame, area: FRect) -> None:
        if not self.raised:
            advice = _("The board goes to the next player afterwards.")
            name, drop = self._session.names[self._seat], self._timeline.progress(Anim.COVER)
            row = self.draw_cloth(ui, area, name, advice, drop)
            place = centred(row.center, 460, row.h)
            button(ui, "alone", place, _("Nobody is looking"), self._raise, "primary", size=32)
            return
        side = min(area.h - 84, area.w - TRAY_WIDTH - 96)
        both = centred(area.move(0, -12).center, side + TRAY_WIDTH + 32, side)
        board, tray = cut_left(both, side, 32)
        cells = dict(zip(self._board.numbers, cells_of(board), strict=True))
        self._drag.offer_putting_down(ui)
        tiles = []
        for number, cell in cells.items():
            free = bool(self._drag.lifted) and number not in self._under.values()
            put = Hotspot(f"under:{number}", cell, partial(self._put_under, number))
            put.label = _("A secret place")
            lit = free and ui.spot(put).hover
            tiles.append(Tile("marked" if lit else "open", number))
        ui.box(board.union(tray).inflate(28, 28), ui.theme.panel, 36, seat_colour(self._seat), 5)
        draw_board(ui, board, tuple(tiles))
        heading, room = cut_top(inset(tray, 8), 130, 16)
        self._draw_heading(ui, heading)
        done, room = cut_bottom(room, 84, 14)
        self.pointer_home = done.center
        scatter, room = cut_bottom(room, 68, 20)
        self._draw_bombs(ui, room, cells)
        complete = len(self._under) == len(self._bombs)
        button(ui, "scatter", scatter, _("Scatter the rest"), None if complete else self._scatter)
        finish = self._finish if complete else None
        button(ui, "hidden", done, _("Cover the board"), finish, "primary", size=32)

    def _draw_heading(self, ui: Frame, rect: FRect) -> None:
        mascot, words = cut_left(rect, rect.h, 16)
        CAST.draw_seat(ui, self._session.seats, self._seat, mascot)
        drew = ngettext("You drew {count} bomb", "You drew {count} bombs", len(self._bombs))
        ui.text(drew.format(count=len(self._bombs)), words, 36, face=Face.BOLD)

    def _draw_bombs(self, ui: Frame, room: FRect, cells: dict[int, FRect]) -> None:
        side = min(room.w / 3, room.h / math.ceil(len(self._bombs) / 3))
        homes = grid(FRect(room.centerx - 1.5 * side, room.y, 3 * side, 6 * side), 3, 6)
        free = next(number for number in cells if number not in self._under.values())
        for home in homes[: len(self._bombs)]:
            ui.box(inset(home, 5), ui.theme.well, 18)
        in_hand = None
        for bomb, colour in enumerate(self._bombs):
            name, hidden = f"bomb:{bomb}", bomb in self._under
            place = cells[self._under[bomb]] if hidden else homes[bomb]
            drop = partial(self._drop, cells)
            touch = ui.spot(self._drag.hotspot(name, place, drop, f"under:{free}", not hidden))
            ui.describe(_("A bomb to hide"))
            if self._drag.lifted == name:
                aim = (c.center for n, c in cells.items() if ui.attention.focus == f"under:{n}")
                in_hand = colour, self._drag.position(ui, place.center, next(aim, None))
            elif hidden:
                turned = self._timeline.progress((Anim.HIDE, bomb))
                before, after = Tile("open", self._under[bomb]), Tile("bomb", detail=colour)
                if turned < 1:
                    draw_tile(ui, place, Tile("hole"))
                draw_flip(ui, place, before, after, turned)
            else:
                centre = self._drag.resting(name, place.center)
                draw_bomb(ui, colour, centred(centre, side), scale=1 if touch.hover else 0.88)
        if in_hand:
            draw_bomb(ui, in_hand[0], centred(in_hand[1], 150), "scared", angle=10)

    def _drop(self, cells: dict[int, FRect], point: Point) -> bool:
        for number, cell in cells.items():
            if cell.collidepoint(point) and number not in self._under.values():
                self._put_under(number)
                return True
        return False

    def _put_under(self, number: int) -> None:
        bomb = int(self._drag.lifted.removeprefix("bomb:"))
        self._under[bomb] = number
        self._drag.use()
        self._show_hiding([bomb])

    def _show_hiding(self, bombs: Iterable[int]) -> None:
        """The others can hear it, so it sounds the same wherever a bomb goes."""
        self._timeline.play_sound("flip")
        for order, bomb in enumerate(bombs):
            self._timeline.tween((Anim.HIDE, bomb), 0.3, 0.04 * order)

    def _scatter(self) -> None:
        self._drag.use()
        rng = self._session.rng_for("scatter", self._seat)
        free = [n for n in rng.sample(NUMBERS, len(NUMBERS)) if n not in self._under.values()]
        self._show_hiding(bomb for bomb in range(len(self._bombs)) if bomb not in self._under)
        self._under = dict(enumerate(free[: len(self._bombs)])) | self._under

    def _raise(self) -> None:
        self.raised = True
        self._timeline.play_sound("whoosh")

    def _finish(self) -> None:
        bombs = {number: self._bombs[bomb] for bomb, number in self._under.items()}
        self._under = {}
        self.conceal()
        self._drag.use()
        self._dispatch(Hide(bombs))
