"""Kill Zone explained in pictures: the briefing before a game, and the rule pages."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.colours import CHOICE_MARKS
from game.i18n import N_, _
from game.play.kill_zone.career import CareerGame
from game.play.kill_zone.session import KillZoneSession
from game.rules.kill_zone.state import STANDARD_TOP, WIRES
from game.scenes.kill_zone.cast import AGENTS, CAST, Mood, draw_agent
from game.scenes.kill_zone.narration import on_rival, stakes
from game.scenes.kill_zone.pieces.bomb import (
    GREEN_DIGITS,
    Bomb,
    Verdict,
    draw_tag,
    draw_verdicts,
    odds,
)
from game.scenes.kill_zone.pieces.ladder import draw_ladder
from game.scenes.kill_zone.pieces.seats import draw_note
from game.scenes.table.props import pop
from game.scenes.table.rule_book import Picture, RulePage
from game.ui.effects.sprites import draw_art, draw_surface
from game.ui.frame import Frame
from game.ui.layout import centred, columns, cut_bottom, cut_left, cut_top, grid, inset, row_of
from game.ui.motion import part
from game.ui.text.engine import Face
from game.ui.text.lettering import CREAM_LETTERS, GOLD_LETTERS, draw_lettering
from game.ui.theme import AMBER, CORAL, CREAM, INK, MINT, OUTLINE
from game.ui.widgets.icons import icon
from game.ui.widgets.slab import slab

CARD_SECONDS = 0.55


def draw_briefing(ui: Frame, area: FRect, session: KillZoneSession, seconds: float) -> None:
    """The screen that opens a game: who you are, where you stand, and what is wrong."""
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
        moral = stakes()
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


def _scene(
    ui: Frame, rect: FRect, agent: str, mood: Mood, spy: bool, cuts: Sequence[int], note: str = ""
) -> Bomb:
    """An agent behind the bomb."""
    bomb = Bomb(cut_top(rect, rect.h * 0.34)[1])
    side = min(290, rect.h * 0.4)
    figure = centred((rect.centerx, bomb.rect.y - side * 0.42), side)
    draw_agent(ui, agent, figure, mood, (0, 1), spy)
    if len(cuts) == len(WIRES) - 1:
        bomb.draw_case(ui, _("DEFUSED"), GREEN_DIGITS)
    else:
        bomb.draw_case(ui, odds(len(WIRES) - len(cuts)))
    for wire in WIRES:
        if wire in cuts:
            bomb.draw_cut_wire(ui, wire, AGENTS[wire % 3])
        else:
            bomb.draw_wire(ui, wire)
    if note:
        shoulder = FRect(figure.x + 30, bomb.rect.y, side, 0)
        draw_note(ui, shoulder, note, MINT if "+" in note else CORAL)
    return bomb


def _arming(ui: Frame, rect: FRect) -> None:
    bomb = _scene(ui, rect, "dot", "smug", True, ())
    bomb.draw_wire(ui, 4, halo="live")
    bomb.mark_detonator(ui, 4)


def _cutting(ui: Frame, rect: FRect) -> None:
    _scene(ui, rect, "ace", "worried", False, (2, 8), "+1").draw_jaws(ui, 4, 1, 0)


def _blast(ui: Frame, rect: FRect) -> None:
    top, below = cut_top(rect, rect.h * 0.6)
    draw_art(ui, "kill_zone/fireball", top)
    for seat, place in enumerate(columns(below, 3)):
        figure = centred(place.center, place.w * (1.2 if seat == 1 else 1))
        draw_agent(ui, AGENTS[seat], figure, "sooty")
        shoulder = FRect(place.x, figure.bottom + 14, place.w - 20, 0)
        draw_note(ui, shoulder, "−2" if seat == 1 else "−1", CORAL)


def _defused(ui: Frame, rect: FRect) -> None:
    _scene(ui, rect, "dot", "caught", False, (1, 2, 3, 5, 6, 7, 8), "−1").mark_detonator(ui, 4)


def _winning(ui: Frame, rect: FRect) -> None:
    left, right = cut_left(rect, rect.w - 190)
    draw_agent(ui, AGENTS[0], centred(left.center, min(320, left.w)), "cheer")
    draw_ladder(ui, centred(right.center, 160, rect.h), AGENTS[:3], STANDARD_TOP, (9, 7, 4))


def _tipping(ui: Frame, rect: FRect) -> None:
    top, below = cut_top(rect, rect.h - 170)
    lane = _scene(ui, top, "dot", "smug", True, (2,)).lanes[6]
    draw_tag(ui, (lane.centerx, lane.y + 20), angle=6)
    truth = Verdict(2, "dot", False, "ace", _("Trusted!"))
    draw_verdicts(ui, below, [truth, Verdict(6, "dot", True, "moss", _("Fooled!"))])


def _answering(ui: Frame, rect: FRect) -> None:
    for seat, place in enumerate(grid(rect, 2, 2, 12)):
        (fill, shape), right = CHOICE_MARKS[seat == 2], seat != 2
        figure = centred(place.center, min(place.size)).move(-20, 0)
        draw_agent(ui, AGENTS[seat], figure, "cheer" if right else "worried")
        slate = centred((figure.right - 30, figure.bottom - 60), 120)
        ui.box(slate, CREAM, 16, OUTLINE, 4)
        icon(ui, shape, inset(slate, 10), fill)
        ui.text("A" if right else "B", slate, 52 / ui.look.text_scale, CREAM, Face.BOLD, "centre")
        if right:
            draw_note(ui, FRect(figure.x, figure.y + 80, figure.w + 20, 0), "+2", MINT)


QUIZ_PAGES = (
    RulePage(
        N_("The quiz"),
        _answering,
        N_(
            "A house rule for 2 to 8 teams, with questions and no spy. All start at the lowest "
            "rank."
        ),
        N_(
            "Every team answers each card at once: on a slate, with fingers, or with a printed A "
            "to D card."
        ),
        N_("Each team that is right goes up 2 ranks, or 4 on the last card."),
    ),
    RulePage(
        N_("Cutting in the quiz"),
        _cutting,
        N_(
            "After each card one team cuts: the first wrong team clockwise from the last cutter, "
            "or simply the next team if all were right."
        ),
        N_(
            "A safe wire is 1 rank up. The detonator is 2 down, and 1 down for each neighbour, but "
            "nobody falls below the lowest rank."
        ),
        N_("The app arms a fresh bomb after a blast, and after a seventh safe wire."),
    ),
    RulePage(
        N_("Winning the quiz"),
        _winning,
        N_(
            "The quiz ends after the last card’s cut, or at once when a team reaches the top rank. "
            "A race has no last card."
        ),
        N_(
            "The highest rank wins, and then the most right answers. Equals share the win, or play "
            "a showdown."
        ),
    ),
)
PAGES = (
    RulePage(
        N_("The spy"),
        _arming,
        N_("You are a bomb squad, and one of you is a spy. Finish with the highest rank to win."),
        N_(
            "Each round has a new spy, who secretly makes one of the 8 wires the detonator, and "
            "then plays along with everyone else."
        ),
        rulings=[
            N_("A line marked like this settles something that the boxed game leaves open."),
            N_("2 to 8 can play. The first spy is drawn by lot, and the role passes clockwise."),
            N_("Everyone starts at level 5, unless set-up says otherwise."),
        ],
    ),
    RulePage(
        N_("Cutting"),
        _cutting,
        N_("Whoever has the lowest rank must cut: drag a nipper tile onto an uncut wire."),
        N_("If the wire is safe, the cutter goes up 1 rank."),
        N_(
            "The spy may cut any wire, even the detonator. Watch their cuts for a clue, or for a "
            "bluff."
        ),
        rulings=[
            N_(
                "Among equal ranks, the turn goes to the first player clockwise after the last "
                "cutter, or after the spy when the round begins. One player may have to cut twice "
                "running."
            )
        ],
    ),
    RulePage(
        N_("The blast"),
        _blast,
        N_("Cut the detonator and the bomb goes off, which ends the round."),
        N_("The cutter goes down 2 ranks. The players on either side go down 1."),
        rulings=[
            N_("All three drop at the same moment. With 2 players, the other one drops only 1.")
        ],
    ),
    RulePage(
        N_("Defusing"),
        _defused,
        N_(
            "The seventh safe cut leaves only the detonator: the bomb is defused, and the round is "
            "over."
        ),
        N_("The spy is unmasked and goes down 1 rank."),
        rulings=[
            N_(
                "The last cutter is promoted first. If that wins the game, the spy keeps their "
                "rank."
            )
        ],
    ),
    RulePage(
        N_("Winning"),
        _winning,
        N_("Ranks carry over from round to round, until everyone has been the spy once."),
        N_("The game ends at once if someone reaches the top rank, or drops below the lowest."),
        N_("The highest rank wins."),
        rulings=[
            N_(
                "Equal ranks share the win, and may settle it in a showdown: the app arms a bomb "
                "and they cut in turn. Whoever sets it off is out, until one is left. Ranks stay "
                "as they are."
            )
        ],
    ),
    RulePage(
        N_("Spy’s tip"),
        _tipping,
        N_(
            "A house rule: before anyone else cuts, the spy hangs a “Safe” tag on a wire. It may "
            "be a lie."
        ),
        N_(
            "The cutter may still cut any wire, but the tagged one, if it is safe, is worth 2 "
            "ranks in place of 1."
        ),
        N_("When the round ends, each tip is stamped as the truth or a lie."),
        rulings=[N_("Nobody goes past the top rank. A showdown has no tips.")],
    ),
    *QUIZ_PAGES,
)
