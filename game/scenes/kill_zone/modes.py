"""Set-up's choice between the printed rules and the spy's tip, side by side."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.i18n import _
from game.scenes.kill_zone.cast import draw_agent
from game.ui.effects.sprites import draw_art
from game.ui.frame import Frame
from game.ui.hotspot import Action, Hotspot
from game.ui.layout import centred, columns, cut_bottom, cut_top, inset
from game.ui.text.engine import Face
from game.ui.theme import AMBER, INK
from game.ui.widgets.button import button, raised_face
from game.ui.widgets.icons import icon


def draw_modes(
    ui: Frame,
    rect: FRect,
    tips: bool,
    on_set: Callable[[bool], object],
    learn: Action,
    quiz: Action,
) -> None:
    foot, cards = cut_bottom(rect, 56, 12)
    classic, tipped = columns(cards, 2, 18)
    about = _("The printed rules: luck and nerve.")
    _draw_card(ui, classic, False, not tips, _("Classic"), about, on_set)
    about = _("The spy tags a wire as safe. Truth or lie?")
    _draw_card(ui, tipped, True, tips, _("Spy’s tip"), about, on_set)
    left, right = columns(foot, 2, 18)
    button(ui, "guided", left, _("Guided game"), learn, "quiet", size=24)
    button(ui, "mode:quiz", right, _("Quiz"), quiz, "quiet", "next", 24)


def _draw_card(
    ui: Frame,
    rect: FRect,
    tips: bool,
    chosen: bool,
    title: str,
    about: str,
    on_set: Callable[[bool], object],
) -> None:
    touch = ui.spot(
        Hotspot("mode:tips" if tips else "mode:classic", rect, partial(on_set, tips), radius=24)
    )
    face = raised_face(ui, rect, AMBER if chosen else ui.theme.raised, 24, touch)
    words, picture = cut_bottom(inset(face, 12, 8), 144)
    side = picture.h + 6
    figure = centred((picture.centerx - side * 0.3, picture.centery), side)
    piece = centred((picture.centerx + side * 0.44, picture.centery + 10), side * 0.72)
    draw_agent(ui, "dot" if tips else "ace", figure, "smug" if tips else "worried", (1, 0), tips)
    draw_art(ui, "kill_zone/tag" if tips else "kill_zone/tile", piece, angle=-10)
    if tips:
        ui.text(
            "+2",
            piece.move(-2, piece.h * 0.14),
            side * 0.24 / ui.look.text_scale,
            INK,
            Face.TITLE,
            "centre",
        )
    colour = INK if chosen else ui.theme.text
    heading, below = cut_top(words, 52)
    ui.text(title, heading, 38, colour, Face.BOLD, "centre", max_lines=1)
    ui.text(about, below, 25, colour, align="centre", valign="top")
    if chosen:
        mark = centred((face.right - 34, face.y + 34), 42)
        ui.box(mark, INK, 21)
        icon(ui, "tick", inset(mark, 8), AMBER)
