"""What happens above the boards: bombs, wild cards, kept cards, lines and medals."""

from functools import partial

from pygame import FRect

from game import colours
from game.i18n import _, ngettext
from game.rules.six_bombs.state import Answered, Settled, WildPlayed
from game.scenes.six_bombs.boards import panel
from game.scenes.six_bombs.boards.board import Tile, cells_of, tile_surface
from game.scenes.six_bombs.boards.bombs import draw_blast, draw_bomb, draw_burning
from game.scenes.six_bombs.boards.display_state import Anim, Part, shelves
from game.scenes.six_bombs.boards.dock import piles_room
from game.scenes.six_bombs.boards.panel import TOKEN
from game.scenes.six_bombs.boards.piles import pile_places
from game.scenes.six_bombs.boards.script import LINE_SECONDS, LINE_STEP
from game.scenes.six_bombs.boards.seating import Place, Seating
from game.scenes.six_bombs.boards.stage import draw_shout, shout_surface
from game.scenes.six_bombs.cast import draw_mascot
from game.scenes.table.ceremony import METALS
from game.ui.effects.particles import CONFETTI, SMOKE, TWINKLES, draw_particles
from game.ui.effects.sprites import draw_art, draw_surface, preload
from game.ui.frame import Frame
from game.ui.layout import Point, centred
from game.ui.motion import (
    arc,
    between,
    bounce,
    ease_in,
    ease_in_out,
    lerp,
    overshoot,
    part,
    pulse,
    wave,
)
from game.ui.text.lettering import RED_LETTERS, draw_lettering
from game.ui.theme import CREAM

GLINTS = TWINKLES._replace(count=5, life=(0.3, 0.5), speed=(150, 420))
ASH = SMOKE._replace(count=9, life=(0.5, 0.8), over=0.1, spread=160, speed=(80, 200))
FUMES = SMOKE._replace(count=6, life=(0.6, 0.9), over=0.5)
TAG_WIDTH = 200
BOMB_SIZE = 1.8  # in cells


class Moments(Part):
    def draw(self, ui: Frame, seating: Seating) -> None:
        display, moving = self.display, self.timeline.moving
        for seat, place in enumerate(seating.places):
            if display.hands[seat].place:
                self._draw_medal(ui, place, seat)
            if seat in display.new_lines:
                self._draw_line(ui, place, seat)
            if seat in display.bombs:
                self._draw_bomb(ui, place, seat)
        if moving:
            for seat, place in enumerate(seating.places):
                self._draw_passing(ui, place, seat)
        if shout := part(self.timeline.share(Anim.SHOUT) or 0, 0.6, 0.8) % 1:
            # The sparkle of every colour alike is made unseen, before one is shown.
            piles = self.session.colours
            _draw_sparkle(ui.offscreen(), piles[int(shout * len(piles))], (0, 0), 0.05)

    def prepare(self, ui: Frame, seating: Seating) -> None:
        """Makes the slowest sprites between moves, also again if cards have pushed them out."""
        preload(ui, "six_bombs/medal", "six_bombs/flash")
        place, mascots = seating.places[0], self.display.mascots
        cell = cells_of(place.board)[0]
        for seat, mascot in enumerate(mascots):
            draw_mascot(ui, mascot, seat, place.mascot, "sad")
            draw_mascot(ui, mascot, seat, place.mascot, "cheer")
            tile_surface(ui, cell, Tile("flipped", 0, seat, mascot))
            tile_surface(ui, cell, Tile("gold", 0, seat, mascot))
        shout_surface(ui, _("BOMB!"), _shout_width(place), "red")
        draw_particles(ui, GLINTS, cell.center, 0.1, scale=cell.w / 90)
        for words in (_("Line!"), _("Wild card!"), _("Question!")):
            shout_surface(ui, words, place.banner.w, "gold")
        _draw_tag(ui, place)
        draw_art(ui, "six_bombs/burst", centred(cell.center, cell.w * 2))
        bomb = centred(cell.center, cell.w * BOMB_SIZE)
        draw_burning(ui, "", bomb, 0)
        for colour in self.session.colours:
            draw_bomb(ui, colour, bomb)
        draw_art(ui, "six_bombs/halo", centred(cell.center, cell.w * BOMB_SIZE * 1.2))

    def _cell(self, place: Place, seat: int) -> FRect:
        return cells_of(place.board)[self.display.cell(seat)]

    def _draw_bomb(self, ui: Frame, place: Place, seat: int) -> None:
        colour, cell = self.display.bombs[seat], self._cell(place, seat)
        rect = centred((cell.centerx, cell.centery - 0.2 * cell.h), cell.w * BOMB_SIZE)
        rect.clamp_ip(ui.rect)
        shout, lively = self.timeline.share(Anim.SHOUT), not ui.look.reduced_motion
        if shout is None or shout > 0.3:
            halo = centred(rect.move(0, rect.h * 0.07).center, rect.w * 1.2)
            draw_art(ui, "six_bombs/halo", halo)
        if shout is not None and lively:
            out = part(shout, 0, 0.42)
            size = round(10 * (overshoot(part(out, 0, 0.5)) + 0.45 * pulse(out))) / 10
            hop = 1.1 * cell.h * pulse(out) + 0.15 * cell.h * pulse(part(shout, 0.42, 0.62))
            if shout < 0.25:
                draw_art(ui, "six_bombs/burst", centred(cell.center, cell.w * 2), 0.5 + 2 * shout)
            draw_burning(ui, colour, rect.move(0, -hop), shout, scale=size)
        elif (shown := self.timeline.share(Anim.COLOUR)) is not None and lively:
            _draw_sparkle(ui, colour, rect.center, shown)
            draw_burning(ui, colour, rect, shown, scale=1 + round(4 * pulse(shown)) / 10)
        else:
            ui.ambient(partial(_hover, colour, rect))
        if not colour:
            self._draw_bomb_tag(ui, place, seat, 1 if shout is None else shout)

    def _draw_bomb_tag(self, ui: Frame, place: Place, seat: int, share: float) -> None:
        # Translators: shouted by whoever finds one.
        words, gone = _("BOMB!"), ease_in_out(part(share, 0.82, 1))
        # In the half of the board where the number is not.
        board, high = place.board, self._cell(place, seat).centery < place.board.centery
        centre = board.centerx, board.y + board.h * (0.76 if high else 0.24)
        width = _shout_width(place)
        if gone == 1:
            _draw_tag(ui, place)
        elif gone and not ui.look.reduced_motion:
            size = round(10 * lerp(1, TAG_WIDTH / width, gone)) / 10
            shout = shout_surface(ui, words, width, "red")
            draw_surface(ui, shout, between(centre, place.tag, gone), size)
        else:
            draw_shout(ui, words, centre, width, "red", min(0.5, share))

    def _draw_line(self, ui: Frame, place: Place, seat: int) -> None:
        """Gold runs from the tile that finished the line, and a star flies to its place."""
        display, seconds = self.display, self.timeline.elapsed(Anim.LINE) or 0
        cells, lines, calm = cells_of(place.board), display.new_lines[seat], ui.look.reduced_motion
        gold = tile_surface(ui, cells[0], Tile("gold", 0, seat, display.mascots[seat]))
        last = display.cell(seat)
        for line in lines:
            backwards = last in line[3:]
            for step, cell in enumerate(reversed(line) if backwards else line):
                if (age := seconds - LINE_STEP * step) >= 0:
                    hop = 0 if calm else round(5 * pulse(age / 0.3)) / 5
                    centre = cells[cell].move(0, -0.18 * cells[cell].h * hop).center
                    draw_surface(ui, gold, centre, 1 + 0.4 * hop)
                    draw_particles(ui, GLINTS, centre, age, cell, cells[cell].w / 90)
        stars = panel.star_places(place.stars, self.session.options.lines_to_win)
        flown = 1 if calm else ease_in_out(part(seconds, 0.5, LINE_SECONDS - 0.05))
        for line, star in zip(lines, stars[len(display.lines[seat]) :], strict=False):
            if flown:
                start = between(cells[line[0]].center, cells[line[-1]].center, 0.5)
                flying = centred(arc(start, star.center, flown, 90), star.w)
                draw_art(ui, "six_bombs/star", flying, 1 + round(6 * pulse(flown)) / 4)
        several = ngettext("{count} line!", "{count} lines!", len(lines)).format(count=len(lines))
        _announce(ui, place, several if len(lines) > 1 else _("Line!"), seconds / LINE_SECONDS)

    def _draw_medal(self, ui: Frame, place: Place, seat: int) -> None:
        rank, board = self.display.hands[seat].place, place.board
        rect = centred(board.center, board.w * 0.5)
        ui.box(board.inflate(12, 12), None, board.w * 0.036 + 6, METALS.get(rank or 0, CREAM), 9)

        def draw(inner: Frame) -> None:
            draw_art(inner, f"six_bombs/medal-{rank}", inner.rect)
            face = centred((rect.w / 2, rect.h * 0.41), rect.w * 0.5)
            draw_lettering(inner, str(rank), face, rect.w * 0.4)

        share = 1 if ui.look.reduced_motion else self.timeline.progress((Anim.MEDAL, seat))
        size = 1 + round(12 * (1 - bounce(share))) / 10
        draw_surface(ui, ui.sprite(("medal", rank), rect, draw), rect.center, size)
        if rank == 1:
            _announce(ui, place, _("Winner!"), self.timeline.share((Anim.CONFETTI, seat)))

    def _draw_passing(self, ui: Frame, place: Place, seat: int) -> None:
        """What the tweens show, which may go on into the next move."""
        display, timeline = self.display, self.timeline
        confetti = timeline.elapsed((Anim.CONFETTI, seat))
        draw_particles(ui, CONFETTI, place.board.midbottom, confetti, seat)
        if seat in display.smoking:
            cell = cells_of(place.board)[display.smoking[seat]]
            if (seconds := timeline.elapsed((Anim.SCORCH, seat))) is not None:
                draw_blast(ui, centred(cell.center, cell.w * 1.5), seconds)
                draw_particles(ui, FUMES, cell.center, seconds, scale=cell.w / 90)
            swept = timeline.elapsed((Anim.ASH, seat))
            draw_particles(ui, ASH, cell.center, swept, scale=cell.w / 90)
        _announce(ui, place, _("Wild card!"), timeline.share((Anim.WILD, seat)))
        _announce(ui, place, _("Question!"), timeline.share((Anim.ASKED, seat)))

    def draw_flights(self, ui: Frame, seating: Seating) -> None:
        """Wild cards on their way to a team or a pile, and a card on its way to the shelf."""
        if ui.look.reduced_motion:
            return
        display, timeline = self.display, self.timeline
        for event in display.events:
            match event:
                case Settled() if (share := timeline.share(Anim.WILD)) is not None:
                    for seat, colour in event.wild_cards:
                        place, held = seating.places[seat], len(display.hands[seat].wild_cards)
                        cell = self._cell(place, seat)
                        end = panel.wild_card_centre(place.wild_cards, held, held + 1)
                        _throw(ui, colour, cell.center, end, share, cell.w * BOMB_SIZE, TOKEN)
                case WildPlayed(seat, colour) if (share := timeline.share(Anim.SPEND)) is not None:
                    start = panel.wild_card_centre(seating.places[seat].wild_cards, 0, 1)
                    dock = piles_room(self.session, seating)
                    end = pile_places(dock, self.session.colours)[colour].center
                    _throw(ui, colour, start, end, share, TOKEN, 130)
                case Answered(seat) if (share := timeline.share(Anim.SHELVE)) is not None:
                    self._draw_kept(ui, seating.places[seat], seat, share)

    def _draw_kept(self, ui: Frame, place: Place, seat: int, share: float) -> None:
        kept = shelves(self.session)[seat]
        end = panel.shelf_centre(place.shelf, len(kept) - 1, len(kept))
        x, y = arc(ui.rect.center, end, ease_in_out(share), 160)
        size = round(4 * lerp(5, 1, ease_in(share))) / 4
        panel.draw_small_card(ui, (x, y), kept[-1].card, size, 20 * round(18 * ease_in_out(share)))
        if kept[-1].bomb:
            draw_bomb(ui, kept[-1].bomb, centred((x, y + 7 * size), 250), "out", size / 5)


def _announce(ui: Frame, place: Place, words: str, share: float | None) -> None:
    if share is not None:
        draw_shout(ui, words, place.banner.center, place.banner.w, "gold", share)


def _draw_sparkle(ui: Frame, colour: str, centre: Point, share: float) -> None:
    burst = TWINKLES._replace(colours=(colours.FILL[colour], "#ffffff"), life=(0.6, 0.7))
    draw_particles(ui, burst, centre, 0.7 * share)


def _draw_tag(ui: Frame, place: Place) -> None:
    draw_lettering(ui, _("BOMB!"), centred(place.tag, TAG_WIDTH, 70), 52, RED_LETTERS, angle=7)


def _shout_width(place: Place) -> float:
    return min(560, place.board.w)


def _hover(colour: str, rect: FRect, ui: Frame, seconds: float) -> None:
    draw_burning(ui, colour, rect.move(0, 0.03 * rect.h * wave(seconds, 1.1)), seconds)


def _throw(
    ui: Frame, colour: str, start: Point, end: Point, share: float, first: float, last: float
) -> None:
    """A bomb that goes from the size `first` to the size `last`."""
    side, flown = max(first, last), ease_in_out(share)
    centre, size = arc(start, end, flown, 170), round(10 * lerp(first, last, flown) / side) / 10
    draw_bomb(ui, colour, centred(centre, side), scale=size, angle=20 * round(18 * flown))
