"""The prize-giving: the headline, the podium, confetti, awards and the tally."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import FRect

from game.i18n import _, format_number, listed
from game.play.session import AnySession
from game.scenes.table.cast import Cast, DrawCharacter
from game.scenes.table.podium import OTHERS_HEIGHT, Anim, Podium
from game.scenes.table.standings import Award, Standing
from game.ui.drawing_cache import cached_drawing
from game.ui.effects.particles import CONFETTI, draw_particles
from game.ui.effects.sprites import draw_surface
from game.ui.frame import Frame, force_ltr
from game.ui.layout import centred, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.motion import Timeline, overshoot
from game.ui.text.emoji import draw_emoji
from game.ui.text.engine import Face
from game.ui.text.lettering import CREAM_LETTERS, GOLD_LETTERS, draw_lettering, lettering_surface
from game.ui.theme import CREAM, INK
from game.ui.widgets.slab import slab

DRUMROLL_SECONDS, FIRST_AWARD, AWARD_SECONDS = 2.0, 1.2, 0.45
MOST_AWARDS = 4
MOST_STEPS_WITH_CARDS = 5  # a wider tie needs the whole stage for its names
TILTS = (3, -3, -2, 2)
CANNON = CONFETTI._replace(count=45, speed=(900, 3300), spread=44, life=(2.4, 3.4))
RAIN = CONFETTI._replace(
    count=120, speed=(100, 400), direction=-90, over=2.6, life=(3.0, 3.8), gravity=700
)
TALLY_PITCH = 48


@dataclass(frozen=True)
class Outcome:
    session: AnySession
    cast: Cast
    reason: str
    standings: Sequence[Standing]
    awards: Sequence[Award]
    draw_emblem: Callable[[Frame, int, FRect], None]
    finale: str = ""  # the headline of a podium for a series of games, which needs no tally


class Ceremony:
    """Until `begin` is called, and after its timeline ends, it draws the final picture."""

    def __init__(self, outcome: Outcome, timeline: Timeline[Anim]) -> None:
        self._outcome, self._timeline = outcome, timeline
        session = self._session = outcome.session
        self._podium = Podium(
            session, outcome.cast, outcome.standings, timeline, outcome.draw_emblem
        )
        wins = enumerate(session.wins) if session.earlier_wins and not outcome.finale else ()
        self._tally = sorted(((seat, won) for seat, won in wins if won), key=lambda row: -row[1])
        # The tally takes the place of the last award, and a long one that of two.
        self._awards = outcome.awards[: MOST_AWARDS - bool(self._tally) - (len(self._tally) > 4)]
        if len(self._podium.steps) > MOST_STEPS_WITH_CARDS:
            self._awards, self._tally = (), []

    def begin(self) -> None:
        self._podium.raise_steps(
            self._timeline.add(Anim.DRUMROLL, DRUMROLL_SECONDS, sound="drumroll")
        )
        win = self._timeline.add(
            Anim.WIN, FIRST_AWARD + AWARD_SECONDS * len(self._awards), sound="win"
        )
        win.tween(Anim.HEADLINE, 0, 0.45).tween(Anim.CONFETTI, 0, RAIN.seconds).hit_stop(0.1, 0.07)
        for number in range(len(self._awards)):
            at = FIRST_AWARD + AWARD_SECONDS * number
            win.tween((Anim.AWARD, number), at, 0.4).cue(at, sound="award", pitch=2 * number)

    def skip(self) -> None:
        """Goes to the final picture, behind which the confetti still falls."""
        timeline = self._timeline
        unheard, confetti = timeline.beat == Anim.DRUMROLL, timeline.elapsed(Anim.CONFETTI) or 0
        timeline.skip()
        timeline.tween(Anim.CONFETTI, RAIN.seconds, -confetti)
        if unheard:
            timeline.play_sound("win")

    def draw(self, ui: Frame, area: FRect) -> None:
        """The confetti falls behind all that is to be read."""
        heading, area = cut_top(area, 196)
        others, rest = cut_bottom(area, OTHERS_HEIGHT, 16)
        area = rest if self._podium.others else area
        beside = min(340, area.w * 0.2) if self._awards or self._tally else 0
        tops = self._podium.lay_out(inset(area, beside, 0))
        self._podium.draw_spotlight(ui, tops)
        self._draw_confetti(ui)
        if self._podium.others:
            self._podium.draw_others(ui, others)
        figures = self._podium.draw(ui, area, tops)
        self._draw_cards(ui, area, beside - 14)
        self._podium.draw_winners(ui, figures)
        self._draw_heading(ui, heading)

    def _draw_heading(self, ui: Frame, rect: FRect) -> None:
        headline, reason = cut_top(rect.move(0, 10), 118)
        share = self._timeline.progress(Anim.HEADLINE)
        if share <= 0:
            draw_lettering(ui, _("And the winner is…"), headline, 72, CREAM_LETTERS)
            return
        winners = [self._session.names[seat] for seat in self._session.winners()]
        if self._outcome.finale:
            words = self._outcome.finale
        elif len(winners) == 1:
            # Translators: the name is a player's or a team's, such as "Ana" or "Owls".
            words = _("{name} won!").format(name=winners[0])
        elif len(winners) <= 3:
            words = _("{names} shared the win!").format(names=listed(winners))
        else:
            words = _("It is a tie!")
        pop = 1 if ui.look.reduced_motion else overshoot(share)
        letters = lettering_surface(ui, force_ltr(words), headline.size, 96, GOLD_LETTERS, 2)
        ui.squeezed(letters, headline.center, pop, pop)
        room = centred(reason.center, min(reason.w, 1500), reason.h)
        ui.text(force_ltr(self._outcome.reason), room, 29, None, Face.BOLD, "centre", "top")

    def _draw_confetti(self, ui: Frame) -> None:
        seconds, (width, height) = self._timeline.elapsed(Anim.CONFETTI), ui.rect.size
        draw_particles(ui, CANNON._replace(direction=62), (0, height), seconds, 1)
        draw_particles(ui, CANNON._replace(direction=118), (width, height), seconds, 2)
        draw_particles(ui, RAIN._replace(area=(width, 0)), (width / 2, -30), seconds, 3)

    def _draw_cards(self, ui: Frame, area: FRect, width: float) -> None:
        """The awards hang on both sides of the podium, and the tally at the lower right."""
        sides = cut_left(area, width)[0], cut_right(area, width)[0]
        height = min(270, (area.h - 34) / 2)
        if self._tally and self._timeline.progress(Anim.HEADLINE) > 0:
            characters, names = self._outcome.cast.of(self._session.seats), self._session.names
            rows = tuple((seat, characters[seat], names[seat], won) for seat, won in self._tally)
            place = cut_bottom(sides[1], 70 + TALLY_PITCH * len(rows))[0]
            _draw_tally(ui, place, self._outcome.cast.draw, rows)
        for number, award in enumerate(self._awards):
            side, row = (0, number) if len(self._tally) > 4 else (number % 2, number // 2)
            card = FRect(sides[side].x, area.y + 6 + row * (height + 22), width, height)
            if share := self._timeline.progress((Anim.AWARD, number)):
                pop = 1 if ui.look.reduced_motion else overshoot(share)
                _draw_award(ui, card, award, pop, TILTS[number])


def _draw_award(ui: Frame, card: FRect, award: Award, pop: float, tilt: float) -> None:
    def draw(inner: Frame) -> None:
        room = inset(slab(inner, inset(inner.rect, 16), CREAM, 22, 8, 8), 12, 8)
        picture, room = cut_top(room, room.h * 0.38)
        title, detail = cut_top(room, room.h * 0.42)
        draw_emoji(inner, award.emoji, centred(picture.center, picture.h - 4))
        inner.text(award.title, title, 33, INK, Face.BOLD, "centre")
        inner.text(force_ltr(award.detail), detail, 27, INK, align="centre", valign="top")

    def tilted(inner: Frame) -> None:
        draw_surface(
            inner, ui.sprite(award, card.inflate(32, 32), draw), inner.rect.center, 1, tilt
        )

    # Tilted once, so that each frame of the pop only scales it.
    ui.squeezed(ui.sprite((award, tilt), card.inflate(52, 52), tilted), card.center, pop, pop)


@cached_drawing
def _draw_tally(
    ui: Frame, rect: FRect, draw_character: DrawCharacter, rows: Sequence[tuple[int, str, str, int]]
) -> None:
    heading, rest = cut_top(inset(slab(ui, rect, ui.theme.panel, 20, 6), 14, 6), 48)
    ui.text(_("Wins so far"), heading, 28, ui.theme.accent, Face.BOLD, "centre")
    for seat, character, name, won in rows:
        row, rest = cut_top(rest, TALLY_PITCH)
        figure, row = cut_left(row, 44, 8)
        count, words = cut_right(row, 44)
        draw_character(ui, character, seat, centred(figure.center, 44), "idle")
        ui.text(name, words, 27, face=Face.BOLD, max_lines=1)
        ui.text(format_number(won), count, 34, ui.theme.accent, Face.TITLE, "right")
