"""How each agent looks and moves at this moment. It reads the display state, never a secret."""

import math

from pygame import Vector2

from game.i18n import _
from game.play.kill_zone.session import EVENING_WINS
from game.rules.kill_zone.scoring import blast
from game.scenes.kill_zone import narration
from game.scenes.kill_zone.cast import Mood, draw_agent, draw_loose
from game.scenes.kill_zone.choreography import HAT_LANDS, LOT_HOPS, LOT_LANDS, PIN_LANDS
from game.scenes.kill_zone.display_state import CUTTING, Anim, Part, Status
from game.scenes.kill_zone.pieces import seats
from game.scenes.kill_zone.pieces.seating import Seating
from game.scenes.kill_zone.pieces.seats import Place, Pose
from game.scenes.table.props import pop
from game.ui.effects.particles import SMOKE, TWINKLES, Emitter, draw_particles
from game.ui.effects.sprites import draw_art
from game.ui.frame import Frame
from game.ui.layout import Point, centred
from game.ui.motion import arc, ease_in, overshoot, part, pulse, wobble
from game.ui.theme import CORAL, CREAM, MINT

Stakes = dict[int, int]  # by seat, the ranks to be lost
FLUNG = (("hat", 420, 640), ("mask", 760, 380))  # with their speeds across and up
SINGED = SMOKE._replace(count=3, life=(0.7, 1.0), over=0.4, speed=(30, 70))
STRIPES = Emitter(
    "kill_zone/debris-stripe", count=3, life=(0.9, 1.1), size=(64, 64), speed=(600, 1000),
    spread=100, gravity=2400, spin=600, fade=0.01,
)  # fmt: skip


class Squad(Part):
    def at_stake(self) -> Stakes:
        """What each seat stands to lose by the cut that is coming, or lost by the blast."""
        session, display = self.session, self.display
        if display.cut and (self.timeline.beat in CUTTING or display.status is Status.BLOWN):
            cutter = display.cut.seat
        elif display.status is Status.ARMED and self.timeline.beat in (None, Anim.TIP):
            if session.turn is None:
                return {}
            cutter = session.cutter
        else:
            return {}
        return {cutter: 0} if session.showdown else blast(len(session.seats), cutter)

    def draw_seats(self, ui: Frame, seating: Seating, which: set[int], watched: Point) -> None:
        stakes, active = self.at_stake(), self._active()
        for seat in sorted(which):
            self._draw_seat(ui, seating, seat, stakes, seat == active, watched)
        if self.session.options.tips and not self.session.showdown:
            for seat in sorted(which):
                seats.draw_stubs(ui, seating.places[seat].plate, self.display.stubs(seat))
        if (seconds := self.timeline.elapsed(Anim.BOOM)) is not None:
            for seat, loss in stakes.items():
                place = seating.places[seat]
                draw_particles(ui, SINGED, place.figure.midtop, seconds - 0.9, seat)
                stripes = STRIPES._replace(count=2 * loss)
                draw_particles(ui, stripes, place.insignia.center, seconds - 0.12, seat)

    def rehearse_losses(self, unseen: Frame, seating: Seating) -> None:
        """Makes the pictures that a blast would need, whether or not one is coming."""
        display, ranks = self.display, self.session.ranks.ranks
        for seat, loss in self.at_stake().items():
            place, agent = seating.places[seat], display.agents[seat]
            draw_agent(unseen, agent, place.figure, "sooty")
            level = display.levels[seat] - loss
            seats.draw_insignia(unseen, place.insignia, agent, ranks[max(0, level)].insignia)
            seats.draw_plate(unseen, place.plate, "", self.session.rank_name(level), False, False)
            seats.draw_note(unseen, place.plate, f"−{loss}", CORAL)

    def _draw_seat(
        self, ui: Frame, seating: Seating, seat: int, stakes: Stakes, active: bool, watched: Point
    ) -> None:
        session, display = self.session, self.display
        place, agent, mood = seating.places[seat], display.agents[seat], self._mood(seat, stakes)
        lift = 0.0
        if not ui.look.reduced_motion:
            place, lift = self._thrown(place, seating, seat in stakes), self._hop(seat, mood)
        if active and display.status is not Status.BLOWN:
            draw_art(ui, "kill_zone/spotlight", centred(place.head, place.figure.w * 1.4))
        spy, arming = seat == display.spy, display.status is Status.READY and not self.timeline.busy
        disguised = spy and not (display.unmasked or self._hat_in_the_air())
        pose = Pose(mood, _gaze(place.head, watched), disguised, arming and not spy, active)
        seats.draw_figure(ui, place.figure.move(0, -lift), agent, seat, pose)
        rank, computer = session.rank_name(display.levels[seat]), session.seats[seat].computer
        seats.draw_plate(ui, place.plate, session.names[seat], rank, active, bool(computer))
        if session.in_evening:
            seats.draw_crowns(ui, *place, session.earlier_wins[seat], EVENING_WINS)
        self._draw_insignia(ui, place, seat)
        self._draw_note(ui, place, seat, stakes)

    def draw_disguise(self, ui: Frame, seating: Seating) -> None:
        """The hat and the mask, while they are on nobody."""
        spy, timeline, places = self.display.spy, self.timeline, seating.places
        if spy is None or ui.look.reduced_motion:
            return
        figure, count = places[spy].figure, len(places)
        if (seconds := timeline.elapsed(Anim.UNMASK)) is not None:
            way = math.copysign(1, seating.bomb.rect.centerx - figure.centerx)
            for piece, across, up in FLUNG:
                head = figure.move(way * across * seconds, seconds * (1100 * seconds - up)).center
                draw_loose(ui, piece, figure, head, -way * 380 * seconds)
        elif timeline.beat != Anim.BRIEFING and self._hat_in_the_air():
            if timeline.beat == Anim.LOT:
                hops, share = divmod(self._hops_made(), 1)
                start = spy - LOT_HOPS + int(hops)
            else:
                start, share = spy - 1, timeline.progress(Anim.NEW_ROUND) / HAT_LANDS
            origin, target = places[start % count].head, places[(start + 1) % count].head
            # Along the top it dips, or it would pass behind the sentence.
            height = -150 if max(origin[1], target[1]) < seating.bomb.rect.centery else 70
            head = arc(origin, target, share, height)
            draw_loose(ui, "hat", figure, head, 6 - 360 * share * (timeline.beat != Anim.LOT))

    def draw_speech(self, ui: Frame, seating: Seating) -> None:
        display, timeline = self.display, self.timeline
        seconds = timeline.elapsed(Anim.SPEECH)
        words = narration.speech(display)
        if display.spy is None or not words:
            return
        rect, side = seating.speech(display.spy)
        # Where it lies over the bomb's display, the tip is said and then left to the tag.
        if seconds is None and (timeline.busy or side is None):
            return
        scale = 1 if seconds is None else pop(ui, part(seconds, 0, 0.2))
        shouts = not display.tag and " " not in words.rstrip("! ")
        seats.draw_speech(ui, rect, side, display.agents[display.spy], words, shouts, scale)

    def _active(self) -> int | None:
        display, timeline = self.display, self.timeline
        if timeline.beat == Anim.LOT and display.spy is not None:
            return (display.spy - LOT_HOPS + round(self._hops_made())) % len(display.levels)
        if timeline.beat in (*CUTTING, Anim.SAFE) and display.cut:
            return display.cut.seat
        if timeline.beat in (Anim.TIP, Anim.ARMED, Anim.CURTAIN):
            return display.spy
        return None if timeline.busy or display.detonator else self.session.turn

    def _hops_made(self) -> float:
        """The hat's way round the table in the lot. It slows down."""
        return LOT_HOPS * (1 - (1 - min(1, self.timeline.progress(Anim.LOT) / LOT_LANDS)) ** 2)

    def _hat_in_the_air(self) -> bool:
        progress = self.timeline.progress
        return progress(Anim.LOT) < LOT_LANDS or progress(Anim.NEW_ROUND) < HAT_LANDS

    def _mood(self, seat: int, stakes: Stakes) -> Mood:
        display, beat = self.display, self.timeline.beat
        spy = seat == display.spy and not self._hat_in_the_air()
        if display.status is Status.BLOWN:
            return "sooty" if seat in stakes else "gloat" if spy else "caught"
        if self.session.showdown and seat not in display.contenders:
            return "calm"
        if display.status is Status.DEFUSED:
            return "cheer" if not spy else "caught" if display.unmasked else "worried"
        if beat == Anim.PROMOTE:
            return "cheer" if seat in display.changes else "sad" if display.changes else "calm"
        if beat == Anim.SAFE and display.cut and seat == display.cut.seat:
            return "gloat" if spy else "cheer"
        if spy:
            return "smug"
        if seat in stakes:
            braced = beat in CUTTING and (stakes[seat] != 1 or display.danger > 0.5)
            return "wince" if braced else "worried"
        if beat == Anim.SAFE:
            return "happy"
        return "worried" if beat in (Anim.ARMED, Anim.LOT) else "calm"

    def _thrown(self, place: Place, seating: Seating, hit: bool) -> Place:
        seconds = self.timeline.elapsed(Anim.BOOM)
        if seconds is None or not hit or seconds > 0.5:
            return place
        away = (Vector2(place.head) - seating.bomb.rect.center).normalize()
        return place.moved(*away * 70 * wobble(seconds / 0.5, 1.5))

    def _hop(self, seat: int, mood: Mood) -> float:
        """How far the figure is above its place. It never clears its plate."""
        timeline = self.timeline
        seconds = timeline.elapsed(timeline.beat) or 0
        if timeline.busy and mood in ("cheer", "gloat"):
            return 10 - 26 * (1 - abs(math.sin(seconds * 8 + seat)))
        if mood == "wince":
            return -14 - 2 * math.sin(seconds * 60)
        return -22 * pulse(part(seconds, 0, 0.3)) if timeline.beat == Anim.UNMASK else 0

    def _draw_insignia(self, ui: Frame, place: Place, seat: int) -> None:
        display, disc, ranks = self.display, place.insignia, self.session.ranks.ranks
        before, level = display.levels_before[seat], display.levels[seat]
        share = None if before == level else self.motion(ui, Anim.RANKS)
        agent, scale = display.agents[seat], 1.0
        if share is not None and level > before:
            to_go = 1 - ease_in(part(share, 0, PIN_LANDS))
            if to_go:
                seats.draw_insignia(ui, disc, agent, ranks[before].insignia)
            grown = part(share, 0, 0.12)
            scale = grown * (1 + 0.8 * to_go) + 0.2 * wobble(part(share, PIN_LANDS, 1), 2)
            disc = disc.move(14 * to_go, -56 * to_go)
            draw_particles(ui, TWINKLES, place.insignia.center, 1.5 * (share - PIN_LANDS), seat)
        elif share is not None:
            scale = overshoot(part(share, 0, 0.4))
            if self.timeline.beat == Anim.UNMASK:
                draw_particles(ui, STRIPES, disc.center, 1.1 * share, seat)
        if level >= 0:
            seats.draw_insignia(ui, disc, agent, ranks[level].insignia, round(scale * 20) / 20)

    def _draw_note(self, ui: Frame, place: Place, seat: int, stakes: Stakes) -> None:
        display, plate = self.display, place.plate
        news = self.timeline.busy or display.detonator or self.timeline.share(Anim.RANKS)
        change = display.changes.get(seat, 0) if news else 0
        if self.session.showdown:
            if seat not in display.contenders:
                # Translators: on a player who has no part in the showdown, or has lost it.
                seats.draw_note(ui, plate, _("Out"), CREAM)
        elif change:
            fresh = display.levels[seat] != display.levels_before[seat]
            scale = pop(ui, part(self.timeline.progress(Anim.RANKS), 0, 0.3)) if fresh else 1
            words = f"{change:+}".replace("-", "−")
            seats.draw_note(ui, plate, words, MINT if change > 0 else CORAL, round(scale * 10) / 10)
        elif seat in stakes and display.status is Status.ARMED:
            # In the quiz nobody falls below the lowest rank.
            loss = min(stakes[seat], display.levels[seat]) if display.in_quiz else stakes[seat]
            seats.draw_note(ui, plate, f"💥−{loss}" if loss else "💥", CREAM)


def _gaze(head: Point, watched: Point) -> Point:
    """In steps, so that a moving pointer seldom repaints a face."""
    way = (Vector2(watched) - head) / 420
    way = way.normalize() if way.length() > 1 else way
    return round(way.x * 4) / 4, round(way.y * 4) / 4
