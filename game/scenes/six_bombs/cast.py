"""The teams' mascots: an animal in a jersey, on a disc of the seat's colour."""

from typing import NamedTuple

from pygame import FRect

from game.i18n import N_, _
from game.scenes.table.cast import Cast, Mood
from game.ui.effects.sprites import draw_art, draw_surface
from game.ui.frame import Frame
from game.ui.layout import centred


class Mascot(NamedTuple):
    team: str
    mouth: str = "smile"
    eyes_raised: float = 0  # as a share of its height


HEAD = 0.9  # of the disc
POSES = {"idle": (0, -0.03), "cheer": (7, -0.04), "sad": (-8, 0.01)}  # the head's tilt and drop
MASCOTS = {
    # Translators: this and the next fifteen are team names, in the plural.
    "owl": Mascot(N_("Owls"), "beak"),
    "tiger": Mascot(N_("Tigers")),
    "fox": Mascot(N_("Foxes")),
    "shark": Mascot(N_("Sharks"), "fangs"),
    "frog": Mascot(N_("Frogs"), "wide", eyes_raised=0.15),
    "panda": Mascot(N_("Pandas")),
    "lion": Mascot(N_("Lions")),
    "penguin": Mascot(N_("Penguins"), "beak"),
    "dragon": Mascot(N_("Dragons"), "fangs"),
    "unicorn": Mascot(N_("Unicorns")),
    "octopus": Mascot(N_("Octopuses")),
    "bee": Mascot(N_("Bees")),
    "wolf": Mascot(N_("Wolves")),
    "koala": Mascot(N_("Koalas")),
    "dinosaur": Mascot(N_("Dinosaurs"), "fangs"),
    "turtle": Mascot(N_("Turtles")),
}


def team_name(character: str) -> str:
    return _(MASCOTS[character].team)


def draw_head(ui: Frame, character: str, rect: FRect, mood: Mood, angle: float = 0) -> None:
    mascot = MASCOTS[character]

    def draw(inner: Frame) -> None:
        draw_art(inner, f"six_bombs/mascot-{character}", inner.rect)
        draw_art(inner, f"six_bombs/mouth-{mascot.mouth}-{mood}", inner.rect)
        draw_art(inner, f"six_bombs/eyes-{mood}", inner.rect.move(0, -mascot.eyes_raised * rect.h))

    draw_surface(ui, ui.sprite(("head", character, mood), rect, draw), rect.center, angle=angle)


def draw_mascot(ui: Frame, character: str, seat: int, rect: FRect, mood: Mood) -> None:
    def draw(inner: Frame) -> None:
        (x, y), side, (tilt, drop) = inner.rect.center, inner.rect.w, POSES[mood]
        draw_art(inner, f"six_bombs/disc-{seat}", inner.rect)
        draw_head(inner, character, centred((x, y + side * drop), side * HEAD), mood, tilt)
        if mood == "cheer":
            draw_art(inner, f"six_bombs/arms-{seat}", inner.rect)

    ui.place(ui.sprite(("mascot", character, seat, mood), rect, draw), rect.center)


CAST = Cast(tuple(MASCOTS), draw_mascot, team_name)
