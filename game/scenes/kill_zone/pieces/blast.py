"""The blast: its flash, its fireball, what flies, and the wreck that is left."""

from pygame import FRect

from game.i18n import _
from game.ui.effects.particles import SMOKE, SPARKS, Emitter, draw_particles
from game.ui.effects.sprites import draw_art, draw_backdrop
from game.ui.frame import Frame
from game.ui.layout import Point, centred
from game.ui.text.lettering import CREAM_LETTERS, draw_lettering

BLAST_SECONDS = 0.5
FLOOR = "kill_zone/floor"
BACKDROPS = ((0.07, "kill_zone/flash"), (BLAST_SECONDS, "kill_zone/blast"))
# A large picture is slow to scale, so it takes a few sizes in turn: until when, and how large.
FIREBALL = ((0.57, 1.0), (0.64, 0.7), (0.71, 0.4))
WORD = ((0.05, 0.0), (0.1, 0.6), (0.17, 1.15), (0.74, 1.0), (0.8, 0.6))
EMBERS = SPARKS._replace(count=36, speed=(1300, 3400), size=(40, 80), life=(0.35, 0.6))
BILLOWS = Emitter(
    "kill_zone/smoke", count=10, life=(0.45, 0.8), size=(190, 280), speed=(120, 520),
    area=(620, 380), gravity=-420, drag=2, grow=0.12, fade=0.01,
)  # fmt: skip
DEBRIS = [
    Emitter(
        f"kill_zone/debris-{name}", count=count, life=(1.1, 1.3), size=(size, size),
        speed=(1100, 2200), spread=300, gravity=2000, drag=1.2, spin=500, fade=0.01,
    )
    for name, count, size in (
        ("plate", 2, 130), ("shard", 4, 110), ("stick", 3, 120), ("wire", 3, 120),
        ("screw", 3, 70), ("tile", 2, 110),
    )
]  # fmt: skip
EMBER_SMOKE = SMOKE._replace(count=4, life=(2.2, 3.0), speed=(40, 70), area=(90, 20), loop=True)


def backdrop(seconds: float | None) -> str:
    """The floor, or the picture that fills the screen so many seconds into a blast."""
    blazing = (name for until, name in BACKDROPS if seconds is not None and seconds < until)
    return next(blazing, FLOOR)


def draw_wreck(ui: Frame, bomb: FRect, seconds: float | None, smoking: bool) -> None:
    """With the fireball dying down into smoke, `seconds` into the blast."""
    draw_art(ui, "kill_zone/wreck", bomb)
    if seconds is None:
        if smoking:
            ui.ambient(lambda ui, now: draw_particles(ui, EMBER_SMOKE, bomb.center, now))
        return
    size = _size_at(ui, FIREBALL, seconds)
    if size < 1:  # until then it hides the smoke
        draw_particles(ui, BILLOWS, bomb.center, seconds - BLAST_SECONDS, scale=bomb.w / 1040)
    if size:
        draw_art(ui, "kill_zone/fireball", centred(bomb.center, bomb.w * 0.84), size)


def rehearse_blast(ui: Frame, bomb: FRect, share: float) -> None:
    """Makes the blast's pictures unseen, a few at a time. Call it before every cut alike."""
    unseen, seconds = ui.offscreen(), share * WORD[-1][0]
    if (name := backdrop(seconds)) != FLOOR:
        draw_backdrop(unseen, name)
    else:
        draw_wreck(unseen, bomb, seconds, smoking=False)
    draw_fallout(unseen, bomb.center, seconds)


def draw_fallout(ui: Frame, centre: Point, seconds: float) -> None:
    """What flies over the seats."""
    draw_particles(ui, EMBERS, centre, seconds)
    for number, debris in enumerate(DEBRIS):
        draw_particles(ui, debris, centre, seconds, number)
    if size := _size_at(ui, WORD, seconds):
        # On the fireball that fills the screen, wherever the bomb stood.
        room = centred((ui.rect.centerx - 50, ui.rect.centery + 10), 860, 280)
        draw_lettering(ui, _("BOOM!"), room, 220, CREAM_LETTERS, scale=size, angle=7)


def _size_at(ui: Frame, sizes: tuple[tuple[float, float], ...], seconds: float) -> float:
    if ui.look.reduced_motion:
        return float(seconds < WORD[-1][0])
    return next((size for until, size in sizes if seconds < until), 0)
