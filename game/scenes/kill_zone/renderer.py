"""Draws the Kill Zone table as the display state has it, part-way through any beat."""

import math

from pygame import FRect

from game.i18n import _
from game.play.kill_zone.session import KillZoneSession
from game.rules.kill_zone.state import WIRES
from game.rules.kill_zone.story import Call, call
from game.scenes.kill_zone.choreography import VERDICT_SECONDS, Anim, heartbeats
from game.scenes.kill_zone.display_state import DisplayState, Status
from game.scenes.kill_zone.narration import shout
from game.scenes.kill_zone.pieces import blast
from game.scenes.kill_zone.pieces.bomb import DIM_DIGITS, GREEN_DIGITS, Bomb, Halo, odds
from game.scenes.kill_zone.pieces.ladder import draw_ladder
from game.scenes.kill_zone.pieces.tags import STAMP_LANDS, Verdict, draw_tag, draw_verdicts
from game.scenes.kill_zone.seating import Seating
from game.scenes.kill_zone.squad import CUTTING, Squad
from game.ui.effects.particles import CONFETTI, SMOKE, SPARKS, draw_particles
from game.ui.effects.sprites import draw_art
from game.ui.frame import Frame
from game.ui.layout import Point, centred
from game.ui.motion import (
    Timeline,
    arc,
    between,
    bounce,
    clamp,
    ease_out,
    overshoot,
    part,
    wave,
    wobble,
)
from game.ui.text.lettering import (
    CREAM_LETTERS,
    GOLD_LETTERS,
    RED_LETTERS,
    Lettering,
    draw_lettering,
)
from game.ui.theme import CORAL, MINT
from game.ui.widgets.button import badge

FLOOR = "kill_zone/floor"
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


class Renderer:
    def __init__(
        self, session: KillZoneSession, display: DisplayState, timeline: Timeline[Anim]
    ) -> None:
        self._session, self._display, self._timeline = session, display, timeline
        self._squad = Squad(session, display, timeline)
        self.dropped_at: Point | None = None  # None: the piece comes from its player's seat

    def backdrop(self, ui: Frame) -> str:
        seconds = None if ui.look.reduced_motion else self._timeline.elapsed(Anim.BOOM)
        return (None if seconds is None else blast.backdrop(seconds)) or FLOOR

    def draw(
        self,
        ui: Frame,
        seating: Seating,
        aim: int | None = None,
        held: Point | None = None,
        marked: int | None = None,
    ) -> None:
        """`aim`: the wire pointed at. `held`: the piece in hand. `marked`: for the spy alone."""
        display, bomb = self._display, self._placed_bomb(ui, seating)
        cutting = self._timeline.beat in CUTTING
        wire = display.cut.wire if display.cut and cutting else display.tag
        watched = held or (bomb.lanes[wire] if wire else bomb.rect).center
        lit = everyone = set(range(len(seating.places)))
        if cutting:
            lit = everyone & {*self._squad.at_stake(), display.spy}
            self._draw_ladder(ui, seating.ladder)
            self._squad.draw_seats(ui, seating, everyone - lit, watched)
            self._dim(ui)
            self._rehearse(ui, seating)
        if display.status is Status.BLOWN:
            self._draw_ruin(ui, bomb)
        else:
            self._draw_case(ui, bomb)
            self._draw_wires(ui, bomb, aim, marked)
        self._squad.draw_seats(ui, seating, lit, watched)
        if not cutting and self.backdrop(ui) == FLOOR:  # the blast engulfs it
            self._draw_ladder(ui, seating.ladder)
        self._draw_tag(ui, seating)
        self._draw_nipper(ui, seating)
        self._draw_verdicts(ui, bomb)
        if self._timeline.busy:
            self.draw_speech(ui, seating)
        self._squad.draw_disguise(ui, seating)
        self._draw_impacts(ui, bomb)
        self._draw_call(ui, seating.tray)

    def draw_speech(self, ui: Frame, seating: Seating) -> None:
        """Between beats the table calls this last, so that no button lies over the words."""
        self._squad.draw_speech(ui, seating)

    def _placed_bomb(self, ui: Frame, seating: Seating) -> Bomb:
        share = None if ui.look.reduced_motion else self._timeline.share(Anim.NEW_ROUND)
        if share is None:
            return seating.bomb
        return Bomb(seating.bomb.rect.move(0, -seating.bomb.rect.bottom * (1 - bounce(share))))

    def _draw_ladder(self, ui: Frame, rect: FRect) -> None:
        display, top = self._display, self._session.options.top_level
        share = None if ui.look.reduced_motion else self._timeline.share(Anim.RANKS)
        moving = () if share is None else (display.levels_before, share)
        draw_ladder(ui, rect, display.agents, top, display.levels, *moving)

    def _rehearse(self, ui: Frame, seating: Seating) -> None:
        if (share := self._timeline.share(Anim.SUSPENSE)) is not None:
            blast.rehearse(ui, seating.bomb.rect, share)
            self._squad.rehearse_blast(ui.offscreen(), seating)

    def _dim(self, ui: Frame) -> None:
        depth = LEAST_DIM + (MOST_DIM - LEAST_DIM) * self._display.danger
        ui.flood("#08040f", depth * self._timeline.progress(Anim.SNAP))

    def _draw_case(self, ui: Frame, bomb: Bomb) -> None:
        display, beat = self._display, self._timeline.beat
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
        danger, waited = self._display.danger, self._timeline.elapsed(Anim.SUSPENSE)
        if waited is None or ui.look.reduced_motion:
            period = 0.9 - 0.5 * danger
            ui.ambient(lambda ui, seconds: bomb.draw_lamp(ui, int(seconds / period) % 2))
        elif waited % heartbeats(self._display.suspense)[1] < 0.22:
            bomb.draw_lamp(ui, 0)
            bomb.draw_lamp(ui, 1)

    def _draw_wires(self, ui: Frame, bomb: Bomb, aim: int | None, marked: int | None) -> None:
        display, timeline = self._display, self._timeline
        cut_by = {cut.wire: display.agents[cut.seat] for cut in display.cuts}
        live = marked or display.detonator
        taut = int(display.status is Status.ARMED and not self._session.tipping)
        if display.cut and timeline.beat in CUTTING:
            aim, taut = display.cut.wire, self._tautness()
        # The current spreads from both ends: one wire lit by itself would look like a clue.
        charge = 0 if ui.look.reduced_motion else (timeline.share(Anim.ARMED) or 0) * len(WIRES)
        for wire in WIRES:
            if wire in cut_by:
                newest = wire == display.cuts[-1].wire and timeline.beat not in CUTTING
                bomb.draw_cut_wire(
                    ui, wire, cut_by[wire], timeline.progress(Anim.PART) if newest else 1
                )
            else:
                lit = wire == aim or min(wire - 1, len(WIRES) - wire) < charge
                halo: Halo | None = "live" if wire == live else "light" if lit else None
                bomb.draw_wire(ui, wire, taut if wire == aim else 0, halo)
        if live:
            bomb.mark_detonator(ui, live)

    def _tautness(self) -> int:
        return 1 + (self._timeline.progress(Anim.SUSPENSE) > 0.35)

    def _draw_ruin(self, ui: Frame, bomb: Bomb) -> None:
        seconds, detonator = self._timeline.elapsed(Anim.BOOM), self._display.detonator
        if self.backdrop(ui) != FLOOR:
            return
        blast.draw_wreck(ui, bomb.rect, smoking=seconds is None and not self._display.verdicts)
        if seconds is not None:
            blast.draw_fireball(ui, bomb.rect, seconds)
        if detonator:
            words = _("Detonator: wire {wire}").format(wire=detonator)
            badge(ui, words, (bomb.rect.centerx, bomb.rect.y + 60 * bomb.unit), CORAL, 34)

    def _draw_tag(self, ui: Frame, seating: Seating) -> None:
        display, timeline, calm = self._display, self._timeline, ui.look.reduced_motion
        if display.tag and display.spy is not None:
            loop, worth = _tag_loop(seating.bomb, display.tag), display.tag_worth
            if not calm and (flown := part(timeline.progress(Anim.TIP), 0, 0.42)) < 1:
                start = self.dropped_at or seating.places[display.spy].head
                loop = arc(start, loop, ease_out(flown), 0 if self.dropped_at else 120)
            size = clamp(seating.bomb.unit, 0.8, 1)
            swing = 0 if calm else 30 * wobble(timeline.progress(Anim.SWING), 3)
            if display.cut and display.cut.wire == display.tag:  # out of the nipper's way
                swing = -50 * timeline.progress(Anim.SNAP)
            ui.ambient(
                lambda ui, seconds: draw_tag(ui, loop, worth, swing + 3 * wave(seconds, 2.6), size)
            )

    def _draw_nipper(self, ui: Frame, seating: Seating) -> None:
        cut, timeline, bomb = self._display.cut, self._timeline, seating.bomb
        if cut is None:
            return
        target = bomb.lanes[cut.wire].center
        if (share := timeline.share(Anim.SNAP)) is not None:
            start = self.dropped_at or seating.places[cut.seat].head
            centre = target if ui.look.reduced_motion else between(start, target, ease_out(share))
            draw_art(ui, "kill_zone/tile-lit", centred(centre, 150), angle=10)
        elif (share := timeline.share(Anim.SUSPENSE)) is not None:
            tremble = 0 if ui.look.reduced_motion else (1 + 4 * share) * math.sin(share * 70)
            bomb.draw_jaws(ui, cut.wire, int(share * 2.99), self._tautness(), tremble)
        elif timeline.beat == Anim.SNIP:
            bomb.draw_jaws(ui, cut.wire, 3, 2)
        draw_particles(ui, SNIP_SPARKS, target, timeline.elapsed(Anim.PART), cut.wire)

    def _draw_verdicts(self, ui: Frame, bomb: Bomb) -> None:
        display, seconds = self._display, self._timeline.elapsed(Anim.VERDICTS)
        if not display.verdicts:
            return
        done = len(display.verdicts) if seconds is None else seconds / VERDICT_SECONDS
        spy, tipped = display.agents[display.spy or 0], [cut for cut in display.cuts if cut.tip]
        verdicts = [
            Verdict(
                tip.wire,
                spy,
                tip.lie,
                display.agents[tip.cutter],
                shout(made),
                part(done, number, number + 1),
            )
            for number, (tip, cut) in enumerate(zip(display.verdicts, tipped, strict=True))
            if (made := call(cut, display.detonator))
        ]
        if display.status is Status.DEFUSED and display.detonator:
            ui.box(bomb.bay, "#0b1614", 24 * bomb.unit, alpha=0.8)
            bomb.mark_detonator(ui, display.detonator)
        room = FRect(
            bomb.rect.x + 34, bomb.bay.y + 8, bomb.rect.w - 68, bomb.rect.bottom - bomb.bay.y
        )
        draw_verdicts(ui, room, verdicts)
        if seconds is not None:
            ui.shake((done % 1 - STAMP_LANDS) * VERDICT_SECONDS, 9, 0.18)

    def _draw_call(self, ui: Frame, tray: FRect) -> None:
        made, beat = self._display.call, self._timeline.beat
        seconds = self._timeline.elapsed(Anim.SPEECH)
        if made and beat in (Anim.SAFE, Anim.BOOM) and seconds is not None:
            pop = 1 if ui.look.reduced_motion else overshoot(part(seconds, 0, 0.2))
            room = centred(tray.center, tray.w, 130)
            draw_lettering(ui, shout(made), room, 104, CALL_LETTERS[made], scale=pop, angle=3)

    def _draw_impacts(self, ui: Frame, bomb: Bomb) -> None:
        timeline, centre = self._timeline, bomb.rect.center
        for side, lamp in enumerate(bomb.lamps):
            draw_particles(ui, SNIP_SPARKS, lamp.center, timeline.elapsed(Anim.ARMED), side)
            draw_particles(ui, LAST_BREATH, lamp.center, timeline.elapsed(Anim.DEFUSED), side)
        for side, foot in enumerate((bomb.rect.bottomleft, bomb.rect.bottomright)):
            draw_particles(ui, CANNONS[side], foot, timeline.elapsed(Anim.CONFETTI), side)
        if (share := timeline.share(Anim.UNMASK)) is not None:
            pop = 1 if ui.look.reduced_motion else overshoot(part(share, 0, 0.18))
            room = centred(centre, bomb.rect.w, 200)
            draw_lettering(ui, _("Unmasked!"), room, 140, GOLD_LETTERS, scale=pop, angle=5)
        if (seconds := timeline.elapsed(Anim.BOOM)) is not None:
            blast.draw_fallout(ui, centre, seconds)
            ui.shake(seconds, 48, blast.HEIGHT_SECONDS)
        ui.shake(timeline.elapsed(Anim.ARMED), 8, 0.35)


def _tag_loop(bomb: Bomb, wire: int) -> Point:
    lane = bomb.lanes[wire]
    return lane.centerx, lane.y + lane.h * 0.16
