"""The rules of Kill Zone, illustrated with the table's own pieces."""

from collections.abc import Sequence

from pygame import FRect

from game.colours import CHOICE_MARKS
from game.i18n import N_, _
from game.rules.kill_zone.state import STANDARD_TOP, WIRES
from game.scenes.kill_zone.cast import AGENTS, Mood, draw_agent
from game.scenes.kill_zone.pieces.bomb import GREEN_DIGITS, Bomb, odds
from game.scenes.kill_zone.pieces.ladder import draw_ladder
from game.scenes.kill_zone.pieces.seats import draw_note
from game.scenes.kill_zone.pieces.tags import Verdict, draw_tag, draw_verdicts
from game.scenes.table.rule_book import RulePage
from game.ui.effects.sprites import draw_art
from game.ui.frame import Frame
from game.ui.layout import centred, columns, cut_left, cut_top, grid, inset
from game.ui.text.engine import Face
from game.ui.theme import CORAL, CREAM, MINT, OUTLINE
from game.ui.widgets.icons import icon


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
