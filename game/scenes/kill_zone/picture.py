"""Draws the Kill Zone table as the show has it, part-way through any beat."""

import math

from pygame import FRect

from game.play.kill_zone import KillZoneSitting
from game.rules.kill_zone.rules import blast
from game.rules.kill_zone.state import WIRES
from game.scenes.kill_zone.bomb import LIGHT, LIVE, Bomb
from game.scenes.kill_zone.ladder import draw_ladder
from game.scenes.kill_zone.nipper import TILE, tray_places
from game.scenes.kill_zone.seating import Seating
from game.scenes.kill_zone.seats import SeatFace, draw_seat
from game.scenes.kill_zone.show import Show
from game.scenes.pieces import nipper_svg, shout
from game.ui.frame import Frame
from game.ui.keep import kept
from game.ui.layout import Point, centred
from game.ui.motion import Timeline, between, ease_out, part
from game.ui.theme import AMBER, CORAL, MINT, mix

DOT_PITCH = 26


class Picture:
    def __init__(self, sitting: KillZoneSitting, show: Show, timeline: Timeline) -> None:
        self._sitting, self._show, self._timeline = sitting, show, timeline
        self.dropped_at: Point | None = None  # None: the tile comes from the tray

    @property
    def _cutting(self) -> bool:
        return self._timeline.beat in ("snap", "suspense")

    def commentary(self) -> str:
        show, names, beat = self._show, self._sitting.names, self._timeline.beat
        if beat == "new round":
            return "A fresh bomb…"
        if beat == "armed" or show.cut is None:
            return "The bomb is armed. Everyone may look."
        cutter, wire = names[show.cut.seat], show.cut.wire
        if self._cutting or beat == "part":
            return f"{cutter} chose wire {wire}…"
        if beat == "rank" and show.change:
            seat, before, after = show.change.seat, show.change.before, show.change.after
            rank = self._sitting.rank_name(after)
            return (
                f"{names[seat]}: {'up to ' if after > before else 'down to ' * (after >= 0)}{rank}."
            )
        if beat == "unmask":
            return f"Seven safe wires! The spy, {names[show.spy or 0]}, is unmasked."
        return f"Boom! {cutter} cut the detonator." if show.cut.live else f"Wire {wire} was safe."

    def draw_surroundings(self, ui: Frame, seating: Seating, aiming: bool) -> None:
        sitting, show = self._sitting, self._show
        _draw_circle(ui, *seating.seats)
        share, levels, before = self._timeline.share("rank"), tuple(show.levels), None
        if share is not None and show.change:
            seat = show.change.seat
            before = (*levels[:seat], show.change.before, *levels[seat + 1 :])
        top = sitting.ranks.top_level
        draw_ladder(ui, seating.ladder, sitting.names, top, levels, before, share or 0)
        active = sitting.turn if show.detonator is None else None
        if self._timeline.busy:
            active = show.cut.seat if show.cut else None
        at_risk = self._at_risk(active) if aiming or self._cutting else {}
        for seat, rect in enumerate(seating.seats):
            draw_seat(ui, rect, self._face(seat, seat == active, at_risk.get(seat, "")))

    def draw_wires(self, ui: Frame, bomb: Bomb, aim: int | None) -> None:
        show, parting = self._show, self._timeline.share("part")
        lit = show.cut.wire if show.cut and self._cutting else aim
        for wire in WIRES:
            parted = float(wire in show.cuts)
            if parting is not None and wire == show.cuts[-1]:
                parted = parting
            glow = LIVE if wire == show.detonator else LIGHT if wire == lit else ""
            bomb.draw_wire(ui, wire, parted, glow)
        for wire in show.cuts:
            bomb.draw_tile(ui, wire)
        if show.detonator:
            bomb.mark_detonator(ui, show.detonator)

    def draw_action(self, ui: Frame, bomb: Bomb, seating: Seating) -> None:
        show, beat = self._show, self._timeline.beat
        share = self._timeline.share(beat) or 0
        if show.cut is None or show.detonator:
            return
        for place in tray_places(seating.actions, len(WIRES) - 1 - len(show.cuts) - self._cutting):
            ui.svg(nipper_svg(), place)
        target, centre = bomb.lanes[show.cut.wire].center, seating.bomb.center
        if beat == "snap":
            start = self.dropped_at or seating.actions.center
            ui.svg(nipper_svg(lit=True), centred(between(start, target, ease_out(share)), TILE))
        elif beat == "suspense":
            tremble = 0 if ui.look.reduced_motion else round(math.sin(share * 25)) * 3
            ui.svg(nipper_svg(lit=True), centred(target, TILE), angle=tremble)
        elif beat == "boom":
            bomb.draw_blast(ui, show.cut.wire, share)
            force = 0 if ui.look.reduced_motion else 26 * (1 - part(share, 0, 0.3))
            shaken = (
                centre[0] + force * math.sin(share * 70),
                bomb.bay.y + 130 + force * math.cos(share * 53),
            )
            shout(ui, "Boom!", shaken, 640, CORAL, part(share, 0, 0.2))
        elif beat == "unmask":
            shout(ui, "Unmasked!", centre, 640, AMBER, part(share, 0, 0.2))
        elif beat == "cheer" or (beat == "rank" and not (show.cut.live or show.unmasked)):
            popped = part(share, 0, 0.35) if beat == "cheer" else 1
            shout(ui, show.cheer, (centre[0], seating.bomb.y + 90), 500, MINT, popped)

    def _at_risk(self, cutter: int | None) -> dict[int, str]:
        if cutter is None:
            return {}
        if self._sitting.showdown:
            return {cutter: "Out if it blows"}
        losses = blast(len(self._sitting.seats), cutter)
        return {seat: f"−{loss} if it blows" for seat, loss in losses.items()}

    def _face(self, seat: int, active: bool, risk: str) -> SeatFace:
        sitting, show, level = self._sitting, self._show, self._show.levels[seat]
        out = bool(sitting.showdown) and seat not in show.contenders
        change = show.changes.get(seat, 0) if self._timeline.busy or show.detonator else 0
        share, old, rising = self._timeline.share("rank"), "", 0.0
        if share is not None and show.change and show.change.seat == seat:
            old = insignia_at(sitting, show.change.before)
            rising = (1 - share) * (1 if show.change.after > show.change.before else -1)
        unmasking = self._timeline.share("unmask")
        return SeatFace(
            seat,
            sitting.names[seat],
            f"{sitting.rank_name(level)}\u00a0·\u00a0{level}",
            insignia_at(sitting, level),
            computer=bool(sitting.seats[seat].computer),
            active=active,
            spy=seat == show.spy,
            mask_off=show.unmasked if unmasking is None else unmasking,
            note=risk or ("Out" if out else f"{change:+}".replace("-", "−") if change else ""),
            out=out,
            old_insignia=old,
            rising=rising,
        )


def insignia_at(sitting: KillZoneSitting, level: int) -> str:
    return sitting.ranks.ranks[max(0, level)].insignia


@kept
def _draw_circle(ui: Frame, *seats: FRect) -> None:
    """A dotted line from each seat to the next, which shows who is whose neighbour."""
    colour = mix(ui.theme.table_centre, ui.theme.accent, 0.4)
    for seat, following in zip(seats, [*seats[1:], seats[0]], strict=True):
        dots = max(1, round(math.dist(seat.center, following.center) / DOT_PITCH))
        for dot in range(dots):
            centre = between(seat.center, following.center, dot / dots)
            if not (seat.collidepoint(centre) or following.collidepoint(centre)):
                ui.box(centred(centre, 7), colour, 3.5)
