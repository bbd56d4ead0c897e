"""What a seat has to show from earlier play: the stubs of its tips, and the evening's wins."""

from pygame import FRect

from game.rules.kill_zone.story import LIE, TRUTH
from game.scenes.kill_zone.pieces.seats import Place
from game.ui.drawing_cache import cached_drawing
from game.ui.frame import Frame
from game.ui.layout import centred, inset, row_of
from game.ui.text.engine import Face
from game.ui.theme import AMBER, CORAL, CREAM, INK, MINT, OUTLINE
from game.ui.widgets.icons import icon

MOST_STUBS, STUB = 7, 28
MARKS = {LIE: (CORAL, "close"), TRUTH: (MINT, "tick")}
CROWN = 42


@cached_drawing
def draw_stubs(ui: Frame, plate: FRect, stubs: str) -> None:
    """The latest hang from the plate, oldest first."""
    shown = stubs[-MOST_STUBS:]
    places = row_of((plate.centerx - 10, plate.bottom + 4), len(shown), STUB, STUB, 1)
    for stub, place in zip(shown, places, strict=True):
        fill, mark = MARKS.get(stub, (CREAM, ""))
        ui.box(place, fill, 7, OUTLINE, 3)
        if mark:
            icon(ui, mark, inset(place, 5), INK)
        else:
            ui.text("?", place.inflate(8, 12), 22 / ui.look.text_scale, INK, Face.BOLD, "centre")


@cached_drawing
def draw_crowns(ui: Frame, figure: FRect, plate: FRect, won: int, needed: int) -> None:
    """One for each win, in a column beside the head, with room for those still needed."""
    x, foot = plate.x + CROWN / 2 - 6, Place(figure, plate).insignia.y - CROWN / 2 + 2
    pitch = min(CROWN, (foot - figure.y - 8) / (needed - 1))
    for number in range(needed):
        disc, earned = centred((x, foot - number * pitch), CROWN), number < won
        ui.box(disc, AMBER if earned else "#2c3550", CROWN / 2, OUTLINE, 3)
        icon(ui, "crown", inset(disc, 9), INK if earned else "#66719a")
