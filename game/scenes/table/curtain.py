"""The curtain that comes down before one player sees a secret."""

from pygame import FRect

from game.i18n import _
from game.ui.effects.sprites import art_surface, draw_art
from game.ui.frame import Frame, force_ltr
from game.ui.layout import Point, centred
from game.ui.motion import ease_out
from game.ui.stage import Stage
from game.ui.text.emoji import draw_emoji
from game.ui.text.engine import Face
from game.ui.text.lettering import GOLD_LETTERS, draw_lettering
from game.ui.theme import CREAM

FOLD_WIDTH, VALANCE_HEIGHT = 320, 110


class Curtain:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.raised = False  # the others have looked away
        self.pointer_home: Point | None = None  # set while the secret is on show

    def conceal(self) -> None:
        """However the player leaves, the pointer ends in one fixed place and not on the secret."""
        if self.pointer_home:
            self._stage.move_pointer(self.pointer_home)
        self.raised, self.pointer_home = False, None

    def draw_cloth(self, ui: Frame, area: FRect, name: str, advice: str, drop: float) -> FRect:
        """Covers the area, as `drop` goes from 0 to 1. Returns a row for its buttons."""
        lifted = 0 if ui.look.reduced_motion else area.h * (1 - ease_out(drop))
        cloth = area.move(0, -lifted)
        x, y = cloth.centerx, cloth.centery + 20
        with ui.clipped(area):
            _repeat(ui, "common/curtain", cloth)
            draw_art(ui, "common/pool", centred((x, y - 60), 1100, 800))
            _repeat(ui, "common/valance", FRect(area.topleft, (area.w, VALANCE_HEIGHT)))
            draw_emoji(ui, "🙈", centred((x, y - 250), 190))
            draw_lettering(ui, _("Look away!"), centred((x, y - 80), 1300, 160), 124, GOLD_LETTERS)
            words = force_ltr(_("Only {name} may watch the screen.").format(name=name))
            ui.text(words, centred((x, y + 40), 1300, 76), 46, CREAM, Face.BOLD, "centre")
            ui.text(advice, centred((x, y + 290), 1200, 120), 30, CREAM, align="centre")
        return centred((x, y + 160), 900, 88)


def _repeat(ui: Frame, name: str, rect: FRect) -> None:
    fold = art_surface(ui, name, FRect(0, 0, FOLD_WIDTH, rect.h + 1), stretch=True)
    for left in range(ui.px(rect.x), ui.px(rect.right), fold.width):
        ui.blit(fold, left, ui.px(rect.y))
