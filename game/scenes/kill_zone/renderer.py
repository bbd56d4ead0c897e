"""Draws the Kill Zone table as the display state has it, part-way through any beat."""

import math

from pygame import FRect

from game.i18n import _
from game.rules.kill_zone.state import WIRES
from game.rules.kill_zone.story import Call, call
from game.scenes.kill_zone.choreography import VERDICT_SECONDS, heartbeats
from game.scenes.kill_zone.display_state import CUTTING, Anim, DisplayState, Part, Status
from game.scenes.kill_zone.narration import shout
from game.scenes.kill_zone.pieces.blast import (
    BLAST_SECONDS,
    FLOOR,
    backdrop,
    draw_fallout,
    draw_wreck,
    rehearse_blast,
)
from game.scenes.kill_zone.pieces.bomb import DIM_DIGITS, GREEN_DIGITS, Bomb, Halo, odds
from game.scenes.kill_zone.pieces.ladder import draw_ladder
from game.scenes.kill_zone.pieces.seating import Seating
from game.scenes.kill_zone.pieces.tags import STAMP_LANDS, Verdict, draw_tag, draw_verdicts
from game.scenes.kill_zone.squad import Squad
from game.scenes.table.props import pop
from game.ui.effects.particles import CONFETTI, SMOKE, SPARKS, draw_particles
from game.ui.effects.sprites import draw_art
from game.ui.frame import Frame
from game.ui.layout import Point, centred
from game.ui.motion import arc, between, bounce, clamp, ease_out, part, wave, wobble
from game.ui.text.lettering import (
    CREAM_LETTERS,
    GOLD_LETTERS,
    RED_LETTERS,
    Lettering,
    draw_lettering,
)
from game.ui.theme import CORAL, MINT
from game.ui.widgets.button import badge

LEAST_DIM, MOST_DIM = 0.25, 0.8
SNIP_SPARKS = SPARKS._replace(count=14, speed=(300, 800), life=(0.2, 0.45))
LAST_BREATH = SMOKE._replace(life=(0.5, 0.7), over=0.5)
CALL_LETTERS = {
    Call.TRUSTED: Lettering(MINT),
    Call.FOOLED: RED_LETTERS,
    Call.DODGED: GOLD_LETTERS,
    Call.DOUBTED: CREAM_LETTERS,
}
CANNONS = [CONFETTI._replace(count=50, direction=direction) for direction in (70, 110)]


class Renderer(Part):
    def __init__(self, display: DisplayState) -> None:
        super().__init__(display)
        self.squad = Squad(display)

    @property
    def _tautness(self) -> int:
        return 1 + (self.timeline.progress(Anim.SUSPENSE) > 0.35)

    def backdrop(self, ui: Frame) -> str:
        return backdrop(None if ui.look.reduced_motion else self.timeline.elapsed(Anim.BOOM))

    def draw(
        self,
        ui: Frame,
        seating: Seating,
        aim: int | None = None,
        held: Point | None = None,
        marked: int | None = None,
    ) -> None:
        """`aim`: the wire pointed at. `held`: the piece in hand. `marked`: for the spy alone."""
        display, bomb = self.display, seating.bomb
        if (dropped := self.motion(ui, Anim.NEW_ROUND)) is not None:
            bomb = Bomb(bomb.rect.move(0, -bomb.rect.bottom * (1 - bounce(dropped))))
        cutting = self.timeline.beat in CUTTING
        wire = display.cut.wire if display.cut and cutting else display.tag
        watched = held or (bomb.lanes[wire] if wire else bomb.rect).center
        lit = everyone = set(range(len(seating.places)))
        if cutting:
            lit = everyone & {*self.squad.at_stake(), display.spy}
            self._draw_ladder(ui, seating.ladder)
            self.squad.draw_seats(ui, seating, everyone - lit, watched)
            depth = LEAST_DIM + (MOST_DIM - LEAST_DIM) * display.danger
            ui.flood("#08040f", depth * self.timeline.progress(Anim.SNAP))
            if (share := self.timeline.share(Anim.SUSPENSE)) is not None:
                rehearse_blast(ui, seating.bomb.rect, share)
                self.squad.rehearse_losses(ui.offscreen(), seating)
        if display.status is Status.BLOWN:
            self._draw_ruin(ui, bomb)
        else:
            self._draw_case(ui, bomb)
            self._draw_wires(ui, bomb, aim, marked)
        self.squad.draw_seats(ui, seating, lit, watched)
        if not cutting and self.backdrop(ui) == FLOOR:  # the blast engulfs it
            self._draw_ladder(ui, seating.ladder)
        self._draw_tag(ui, seating)
        self._draw_nipper(ui, seating)
        self._draw_verdicts(ui, bomb)
        if self.timeline.busy:
            self.squad.draw_speech(ui, seating)
        self.squad.draw_disguise(ui, seating)
        self._draw_impacts(ui, bomb)
        self._draw_call(ui, seating.tray)

    def _draw_ladder(self, ui: Frame, rect: FRect) -> None:
        display, top = self.display, self.session.options.top_level
        share = self.motion(ui, Anim.RANKS)
        moving = () if share is None else (display.levels_before, share)
        draw_ladder(ui, rect, display.agents, top, display.levels, *moving)

    def _draw_case(self, ui: Frame, bomb: Bomb) -> None:
        display, beat = self.display, self.timeline.beat
        if display.status is Status.READY:
            bomb.draw_case(ui, "– – –", DIM_DIGITS)
        elif display.status is Status.DEFUSED or beat == Anim.SAFE:
            bomb.draw_case(ui, _("SAFE") if beat == Anim.SAFE else _("DEFUSED"), GREEN_DIGITS)
            for side in range(2 * (beat == Anim.SAFE)):
                bomb.draw_lamp(ui, side, "green")
        else:
            bomb.draw_case(ui, _("ARMED") if beat == Anim.ARMED else odds(display.wires_left))
            self._draw_lamps(ui, bomb)

    def _draw_lamps(self, ui: Frame, bomb: Bomb) -> None:
        danger, waited = self.display.danger, self.timeline.elapsed(Anim.SUSPENSE)
        if waited is None or ui.look.reduced_motion:
            period = 0.9 - 0.5 * danger
            ui.ambient(lambda ui, seconds: bomb.draw_lamp(ui, int(seconds / period) % 2))
        elif waited % heartbeats(self.display.suspense)[1] < 0.22:
            bomb.draw_lamp(ui, 0)
            bomb.draw_lamp(ui, 1)

    def _draw_wires(self, ui: Frame, bomb: Bomb, aim: int | None, marked: int | None) -> None:
        display, timeline = self.display, self.timeline
        cut_by = {cut.wire: display.agents[cut.seat] for cut in display.cuts}
        live = marked or display.detonator
        taut = int(display.status is Status.ARMED and not self.session.tipping)
        if display.cut and timeline.beat in CUTTING:
            aim, taut = display.cut.wire, self._tautness
        # The current spreads from both ends: one wire lit by itself would look like a clue.
        charge = (self.motion(ui, Anim.ARMED) or 0) * len(WIRES)
        for wire in WIRES:
            if wire in cut_by:
                newest = wire == display.cuts[-1].wire and timeline.beat not in CUTTING
                parted = timeline.progress(Anim.PART) if newest else 1
                bomb.draw_cut_wire(ui, wire, cut_by[wire], parted)
            else:
                lit = wire == aim or min(wire - 1, len(WIRES) - wire) < charge
                halo: Halo | None = "live" if wire == live else "light" if lit else None
                bomb.draw_wire(ui, wire, taut if wire == aim else 0, halo)
        if live:
            bomb.mark_detonator(ui, live)

    def _draw_ruin(self, ui: Frame, bomb: Bomb) -> None:
        seconds, detonator = self.timeline.elapsed(Anim.BOOM), self.display.detonator
        if self.backdrop(ui) != FLOOR:
            return
        draw_wreck(ui, bomb.rect, seconds, smoking=not self.display.verdicts)
        if detonator:
            words = _("Detonator: wire {wire}").format(wire=detonator)
            badge(ui, words, (bomb.rect.centerx, bomb.rect.y + 60 * bomb.unit), CORAL, 34)

    def _draw_tag(self, ui: Frame, seating: Seating) -> None:
        display, timeline, calm = self.display, self.timeline, ui.look.reduced_motion
        if display.tag and display.spy is not None:
            lane, worth = seating.bomb.lanes[display.tag], display.tag_worth
            loop = lane.centerx, lane.y + lane.h * 0.16
            if not calm and (flown := part(timeline.progress(Anim.TIP), 0, 0.42)) < 1:
                start = display.dropped_at or seating.places[display.spy].head
                loop = arc(start, loop, ease_out(flown), 0 if display.dropped_at else 120)
            size = clamp(seating.bomb.unit, 0.8, 1)
            swing = 0 if calm else 30 * wobble(timeline.progress(Anim.SWING), 3)
            if display.cut and display.cut.wire == display.tag:  # out of the nipper's way
                swing = -50 * timeline.progress(Anim.SNAP)
            ui.ambient(lambda ui, now: draw_tag(ui, loop, worth, swing + 3 * wave(now, 2.6), size))

    def _draw_nipper(self, ui: Frame, seating: Seating) -> None:
        cut, timeline, bomb = self.display.cut, self.timeline, seating.bomb
        if cut is None:
            return
        target = bomb.lanes[cut.wire].center
        if (share := timeline.share(Anim.SNAP)) is not None:
            start = self.display.dropped_at or seating.places[cut.seat].head
            centre = target if ui.look.reduced_motion else between(start, target, ease_out(share))
            draw_art(ui, "kill_zone/tile-lit", centred(centre, 150), angle=10)
        elif (share := timeline.share(Anim.SUSPENSE)) is not None:
            tremble = 0 if ui.look.reduced_motion else (1 + 4 * share) * math.sin(share * 70)
            bomb.draw_jaws(ui, cut.wire, int(share * 2.99), self._tautness, tremble)
        elif timeline.beat == Anim.SNIP:
            bomb.draw_jaws(ui, cut.wire, 3, 2)
        draw_particles(ui, SNIP_SPARKS, target, timeline.elapsed(Anim.PART), cut.wire)

    def _draw_verdicts(self, ui: Frame, bomb: Bomb) -> None:
        display, seconds = self.display, self.timeline.elapsed(Anim.VERDICTS)
        if not display.verdicts:
            return
        done = len(display.verdicts) if seconds is None else seconds / VERDICT_SECONDS
        spy, tipped = display.agents[display.spy or 0], [cut for cut in display.cuts if cut.tip]
        verdicts = []
        for number, (tip, cut) in enumerate(zip(display.verdicts, tipped, strict=True)):
            if made := call(cut, display.detonator):
                cutter, shown = display.agents[tip.cutter], part(done, number, number + 1)
                verdicts.append(Verdict(tip.wire, spy, tip.lie, cutter, shout(made), shown))
        if display.status is Status.DEFUSED and display.detonator:
            ui.box(bomb.bay, "#0b1614", 24 * bomb.unit, alpha=0.8)
            bomb.mark_detonator(ui, display.detonator)
        below_lid = bomb.rect.w - 68, bomb.rect.bottom - bomb.bay.y
        draw_verdicts(ui, FRect((bomb.rect.x + 34, bomb.bay.y + 8), below_lid), verdicts)
        if seconds is not None:
            ui.shake((done % 1 - STAMP_LANDS) * VERDICT_SECONDS, 9, 0.18)

    def _draw_call(self, ui: Frame, tray: FRect) -> None:
        made, beat = self.display.call, self.timeline.beat
        seconds = self.timeline.elapsed(Anim.SPEECH)
        if made and beat in (Anim.SAFE, Anim.BOOM) and seconds is not None:
            size = pop(ui, part(seconds, 0, 0.2))
            room = centred(tray.center, tray.w, 130)
            draw_lettering(ui, shout(made), room, 104, CALL_LETTERS[made], scale=size, angle=3)

    def _draw_impacts(self, ui: Frame, bomb: Bomb) -> None:
        timeline, centre = self.timeline, bomb.rect.center
        for side, lamp in enumerate(bomb.lamps):
            draw_particles(ui, SNIP_SPARKS, lamp.center, timeline.elapsed(Anim.ARMED), side)
            draw_particles(ui, LAST_BREATH, lamp.center, timeline.elapsed(Anim.DEFUSED), side)
        for side, foot in enumerate((bomb.rect.bottomleft, bomb.rect.bottomright)):
            draw_particles(ui, CANNONS[side], foot, timeline.elapsed(Anim.CONFETTI), side)
        if (share := timeline.share(Anim.UNMASK)) is not None:
            size = pop(ui, part(share, 0, 0.18))
            room = centred(centre, bomb.rect.w, 200)
            draw_lettering(ui, _("Unmasked!"), room, 140, GOLD_LETTERS, scale=size, angle=5)
        if (seconds := timeline.elapsed(Anim.BOOM)) is not None:
            draw_fallout(ui, centre, seconds)
            ui.shake(seconds, 48, BLAST_SECONDS)
        ui.shake(timeline.elapsed(Anim.ARMED), 8, 0.35)
