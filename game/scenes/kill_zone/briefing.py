"""The screen that opens a game of Kill Zone: three cards that say what it is about."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.i18n import _
from game.play.kill_zone.career import CareerGame
from game.play.kill_zone.session import KillZoneSession
from game.scenes.kill_zone.cast import CAST, Mood, draw_agent
from game.scenes.kill_zone.narration import career_stakes, on_rival
from game.scenes.kill_zone.pieces.bomb import (
    Bomb,
)
from game.scenes.table.props import pop
from game.scenes.table.rule_book import Picture
from game.ui.effects.sprites import draw_art, draw_surface
from game.ui.frame import Frame
from game.ui.layout import centred, cut_bottom, cut_top, inset, row_of
from game.ui.motion import part
from game.ui.text.engine import Face
from game.ui.text.lettering import CREAM_LETTERS, GOLD_LETTERS, draw_lettering
from game.ui.theme import AMBER, CREAM, INK, OUTLINE
from game.ui.widgets.slab import slab

CARD_SECONDS = 0.55


def draw_briefing(ui: Frame, area: FRect, session: KillZoneSession, seconds: float) -> None:
    agents = CAST.of(session.seats)
    heading, room = cut_top(inset(area, 40, 24), 170)
    foot, room = cut_bottom(room, 120)
    title = session.progress if isinstance(session, CareerGame) else _("Briefing")
    draw_lettering(ui, title, heading, 116, GOLD_LETTERS)
    cards: list[tuple[str, Picture]] = [
        (_("You are a bomb squad."), lambda ui, rect: _draw_squad(ui, rect, agents)),
        (_("You all stand in the kill zone."), _draw_zone),
        (_("One of you is a spy."), _draw_spy),
    ]
    if session.match.state.score:
        cards = [
            (_("Every team answers every card."), cards[0][1]),
            (_("Right? You go up 2 ranks."), partial(_draw_outcome, agents[0], True)),
            (_("Wrong? You may have to cut a wire."), partial(_draw_outcome, agents[1], False)),
        ]
    on_tips = _("The spy’s tip pays double, unless it is a lie.")
    moral = on_tips if session.options.tips else _("The highest rank wins.")
    if isinstance(session, CareerGame):
        cards = [
            (on_rival(session, seat.character), partial(_draw_rival, seat.character, seat.name))
            for seat in session.rival_seats
        ]
        moral = career_stakes()
    width, height = min(520, room.w / 3 - 16), min(600, room.h)
    places = row_of(room.center, len(cards), width, height, 16)
    for number, ((words, picture), place) in enumerate(zip(cards, places, strict=True)):
        size = pop(ui, part(seconds - number * CARD_SECONDS, 0.1, 0.45))
        card = ui.sprite(("briefing", words, agents), place, partial(_draw_card, words, picture))
        draw_surface(ui, card, place.center, round(size * 12) / 12, (2, -1)[number % 2])
    if seconds > len(cards) * CARD_SECONDS or ui.look.reduced_motion:
        draw_lettering(ui, moral, foot, 60, CREAM_LETTERS, max_lines=2)


def _draw_card(words: str, picture: Picture, ui: Frame) -> None:
    caption, photo = cut_bottom(inset(slab(ui, inset(ui.rect, 14), CREAM, 28, 10, 10), 18), 170, 8)
    ui.box(photo, "#3d4760", 18, OUTLINE, 4)
    picture(ui, inset(photo, 4))
    ui.text(words, caption, 44, INK, Face.BOLD, "centre")


def _draw_squad(ui: Frame, rect: FRect, agents: Sequence[str]) -> None:
    shown = agents[:3]
    side = rect.w * 0.58
    for number in (0, len(shown) - 1, 1):
        x = rect.x + side * 0.42 + (rect.w - side * 0.84) * number / (len(shown) - 1)
        size = side * (1.2 if len(shown) == 3 and number == 1 else 1)
        mood: Mood = "happy" if number == 1 else "calm"
        draw_agent(ui, shown[number], centred((x, rect.bottom - size / 2), size), mood)


def _draw_rival(agent: str, name: str, ui: Frame, rect: FRect) -> None:
    side = min(rect.size) * 0.94
    draw_agent(ui, agent, centred((rect.centerx, rect.bottom - side / 2), side), "smug")
    draw_lettering(ui, name, cut_bottom(rect, 90)[0], 68, GOLD_LETTERS)


def _draw_outcome(agent: str, right: bool, ui: Frame, rect: FRect) -> None:
    side = min(rect.size) * 0.9
    figure = centred((rect.centerx - 30, rect.bottom - side / 2), side)
    draw_agent(ui, agent, figure, "cheer" if right else "wince")
    corner = centred((rect.right - 80, rect.y + 80), 140)
    if right:
        draw_lettering(ui, "+2", corner, 110, GOLD_LETTERS)
    else:
        draw_art(ui, "kill_zone/tile-lit", corner, angle=-10)


def _draw_zone(ui: Frame, rect: FRect) -> None:
    ring = centred(rect.center, min(rect.size) - 20)
    ui.box(ring, "#5a5560", ring.w / 2, AMBER, 9)
    bomb = Bomb(centred((ring.centerx, ring.centery - 30), ring.w * 0.72))
    bomb.draw_case(ui, "")
    for wire in bomb.lanes:
        bomb.draw_wire(ui, wire)
    foot = centred((ring.centerx, ring.bottom - 70), ring.w, 90)
    draw_lettering(ui, _("25 m"), foot, 72, GOLD_LETTERS)


def _draw_spy(ui: Frame, rect: FRect) -> None:
    (x, y), side = rect.center, min(rect.size)
    draw_art(ui, "kill_zone/spotlight", centred(rect.center, side))
    draw_art(ui, "kill_zone/mask", centred((x, y + side * 0.1), side * 0.6))
    draw_art(ui, "kill_zone/hat", centred((x, y - side * 0.2), side * 0.86), angle=6)
    draw_lettering(ui, "?", centred((x, y + side * 0.35), side * 0.3), 96, CREAM_LETTERS)
