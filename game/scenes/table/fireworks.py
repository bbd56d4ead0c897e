"""The show before and behind the podium of a whole series of games."""

from enum import Enum

from pygame import FRect

from game.i18n import _
from game.ui.effects.particles import SPARKS, TWINKLES, draw_particles
from game.ui.effects.sprites import draw_surface
from game.ui.frame import Frame
from game.ui.layout import centred
from game.ui.motion import PlaySound, Timeline, overshoot, part, wobble
from game.ui.text.emoji import emoji_surface
from game.ui.text.lettering import GOLD_LETTERS, draw_lettering
from game.ui.theme import SEATS

Anim = Enum("Anim", "TROPHY ROCKET")
TROPHY_SECONDS, ROCKETS, ROCKET_SECONDS = 2.4, 14, 0.55
BURST = SPARKS._replace(count=46, speed=(500, 900), life=(0.8, 1.4), gravity=260, size=(34, 60))
GLITTER = TWINKLES._replace(count=40, speed=(500, 1500), life=(0.9, 1.6), size=(30, 70), over=0.8)


class Fireworks:
    """A trophy is brought on, and the rockets go up once the podium has taken its place."""

    def __init__(self, play_sound: PlaySound) -> None:
        self.timeline = Timeline[Anim](play_sound)

    def bring_trophy(self) -> None:
        entrance = self.timeline.add(Anim.TROPHY, TROPHY_SECONDS, sound="whoosh")
        entrance.cue(0.3, sound="line").cue(0.5, sound="cheer")

    def launch(self, delay: float) -> None:
        for number in range(ROCKETS):
            self.timeline.tween(
                (Anim.ROCKET, number), BURST.seconds, delay + number * ROCKET_SECONDS
            )

    def draw_trophy(self, ui: Frame, rect: FRect) -> None:
        share, calm = self.timeline.progress(Anim.TROPHY), ui.look.reduced_motion
        pop = 1 if calm else round(overshoot(part(share, 0, 0.2)) * 20) / 20
        centre = rect.centerx, rect.centery + 60
        draw_particles(ui, GLITTER, centre, share * TROPHY_SECONDS - 0.3)
        angle = 0 if calm else 2 * round(5 * wobble(part(share, 0.15, 1), 3))
        draw_surface(ui, emoji_surface("🏆", ui.px(480)), centre, pop, angle)
        heading = centred((rect.centerx, rect.y + 170), rect.w - 80, 190)
        draw_lettering(ui, _("We have a champion!"), heading, 120, GOLD_LETTERS, scale=pop)

    def draw_rockets(self, ui: Frame) -> None:
        for number in range(ROCKETS):
            # The golden ratio scatters them evenly.
            across, down = number * 0.618 % 1, number * 0.37 % 1
            place = ui.rect.w * (0.12 + 0.76 * across), ui.rect.h * (0.16 + 0.3 * down)
            burst = BURST._replace(colours=(SEATS[number % len(SEATS)], "#ffffff"))
            draw_particles(ui, burst, place, self.timeline.elapsed((Anim.ROCKET, number)), number)
