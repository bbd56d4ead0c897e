"""The rules of 6 Bombs, illustrated with the table's own pieces."""

from collections.abc import Set
from random import Random

from pygame import FRect

from game.i18n import N_, _, pgettext
from game.rules.six_bombs.board import LINES, NUMBERS
from game.rules.six_bombs.state import Hand
from game.scenes.six_bombs.boards.board import (
    Tile,
    cells_of,
    draw_board,
    draw_flip,
    draw_tile,
    lines_of,
    tiles_of,
)
from game.scenes.six_bombs.boards.bombs import draw_bomb, draw_burning
from game.scenes.six_bombs.boards.panel import draw_small_card, draw_stars
from game.scenes.six_bombs.boards.piles import draw_back
from game.scenes.six_bombs.boards.stage import ball_surface, draw_shout
from game.scenes.six_bombs.cast import CAST, draw_mascot
from game.scenes.table.rule_book import RulePage
from game.ui.effects.sprites import draw_art
from game.ui.frame import Frame
from game.ui.layout import centred, columns, cut_bottom, cut_left, cut_top, fitted, inset, rows
from game.ui.text.engine import Face
from game.ui.widgets.icons import icon

EXAMPLE = tuple(Random(6).sample(NUMBERS, len(NUMBERS)))
FLIPPED = Tile("flipped", detail=CAST.characters[0])
HIDDEN = {3: "red", 7: "blue", 17: "green", 20: "orange", 24: "yellow", 34: "purple"}


def _hidden_bombs(ui: Frame, rect: FRect) -> None:
    _board(ui, rect, set(), {cell: Tile("bomb", detail=colour) for cell, colour in HIDDEN.items()})


def _calling(ui: Frame, rect: FRect) -> None:
    top, rest = cut_top(rect, 130, 10)
    cells = _board(ui, rest, {0, 7, 14, 28, 35, 18, 19, 22, 23, 3, 9, 15, 27}, {}, lifted=25)
    draw_flip(ui, cells[25], Tile("marked", EXAMPLE[25]), FLIPPED, 0.32)
    ui.place(ball_surface(ui, str(EXAMPLE[25]), top.h), top.center)


def _bomb_found(ui: Frame, rect: FRect) -> None:
    cells = _board(ui, rect, {2, 9, 16, 30}, {26: Tile("hole")})
    bomb = centred(cells[26].move(0, -cells[26].h * 0.3).center, cells[26].w * 2)
    draw_burning(ui, "", bomb, 0.3)
    draw_shout(ui, _("BOMB!"), (rect.centerx, cells[7].centery), rect.w * 0.8, "red")


def _wild_card(ui: Frame, rect: FRect) -> None:
    examples = (
        ("red", _("Your bomb"), pgettext("a school subject", "History")),
        ("blue", _("Wild card"), _("Animals")),
    )
    for row, (colour, label, subject) in zip(rows(rect, 2, 24), examples, strict=True):
        left, right = _cause(ui, row, label)
        draw_bomb(ui, colour, left)
        draw_back(ui, fitted(right, 3, 2), colour, subject)


def _right_and_wrong(ui: Frame, rect: FRect) -> None:
    good, bad = rows(rect, 2, 24)
    left, right = _cause(ui, good, _("Right"))
    draw_bomb(ui, "green", left, "out")
    tile, card = columns(right, 2)
    draw_tile(ui, fitted(inset(tile, 12), 1, 1), FLIPPED)
    draw_small_card(ui, card.center, "green", 3, -8)
    left, right = _cause(ui, bad, _("Wrong"))
    draw_art(ui, "six_bombs/burst", left)
    draw_bomb(ui, "green", left, "scared", 0.66)
    tile, words = columns(right, 2)
    draw_tile(ui, fitted(inset(tile, 12), 1, 1), Tile("missed", 14))
    ui.text(_("Lost turn"), words, 32, ui.theme.danger, Face.BOLD, "centre")


def _winning(ui: Frame, rect: FRect) -> None:
    top, rest = cut_top(rect, 110, 10)
    mascot, stars = cut_left(centred(top.center, min(top.w, 560), top.h), top.h, 16)
    draw_mascot(ui, FLIPPED.detail, 0, mascot, "cheer")
    draw_stars(ui, inset(stars, 0, 14), 6, 6)
    _board(ui, rest, {cell for line in (0, 5, 6, 11, 12, 13) for cell in LINES[line]}, {})


def _every_call(ui: Frame, rect: FRect) -> None:
    piles, rest = cut_bottom(rect, 124, 16)
    _board(ui, rest, {2, 9, 16, 30}, {21: Tile("asked")})
    subjects = {"red": pgettext("a school subject", "History"), "blue": _("Animals")}
    room = centred(piles.center, min(piles.w, 480), piles.h)
    for place, (colour, name) in zip(columns(room, 2, 16), subjects.items(), strict=True):
        draw_back(ui, place, colour, name)


def _board(
    ui: Frame, rect: FRect, flipped: Set[int], special: dict[int, Tile], lifted: int = -1
) -> list[FRect]:
    """Cells are given by their position. Returns their rectangles."""
    board, hand = fitted(rect, 1, 1), Hand(EXAMPLE, frozenset(EXAMPLE[cell] for cell in flipped))
    usual = tiles_of(hand, 0, FLIPPED.detail, lines_of(hand))
    tiles = tuple(special.get(cell, tile) for cell, tile in enumerate(usual))
    draw_board(ui, board, tiles, lines_of(hand), lifted)
    return cells_of(board)


def _cause(ui: Frame, row: FRect, label: str) -> tuple[FRect, FRect]:
    """Draws a label and an arrow. Returns the room above the label, and that after the arrow."""
    left, right = cut_left(row, row.w * 0.36, 50)
    words, picture = cut_bottom(centred(left.center, left.w, min(left.h, left.w + 70)), 70)
    ui.text(label, words, 30, None, Face.BOLD, "centre")
    icon(ui, "next", centred((left.right + 22, row.centery), 44), ui.theme.muted)
    return fitted(picture, 1, 1), right


PAGES = (
    RulePage(
        N_("Hidden bombs"),
        _hidden_bombs,
        N_(
            "2 to 4 players or teams each have a board of the numbers 1 to 36. Be the first to "
            "flip 6 lines: rows, columns or long diagonals."
        ),
        N_(
            "Everyone draws 6 bombs and hides them under numbers. Then the boards change hands, so "
            "nobody knows their own bombs. Nobody may tell!"
        ),
        rulings=[
            N_("A line marked like this settles something that the boxed game leaves open."),
            N_("Every board is shuffled separately, and passes to the next player."),
            N_("The box has 24 bombs, shared evenly among the 1 to 6 colours in play."),
        ],
    ),
    RulePage(
        N_("Calling a number"),
        _calling,
        N_(
            "On your turn, click a number that has not been called. Everyone looks under it, and "
            "those with no bomb there flip it."
        ),
        N_(
            "Call for your own lines. A number where two nearly full lines cross is best, above "
            "all if it does little for the other boards."
        ),
        N_("A number with a star would finish a line."),
    ),
    RulePage(
        N_("Who answers"),
        _bomb_found,
        N_("A bomb means a question, but only one player answers."),
        N_("If the caller alone has a bomb, or everyone has one, the caller answers."),
        N_(
            "If only others have one, the caller picks among them while the colours are secret. "
            "The rest flip the number and keep their bomb as a wild card."
        ),
        rulings=[
            N_("The caller also answers when only some of the others have a bomb as well."),
            N_("Whoever has a bomb and need not answer always flips and gains the wild card."),
        ],
    ),
    RulePage(
        N_("Cards and wild cards"),
        _wild_card,
        N_(
            "Pick a face-down card of your bomb’s colour. You may not read it: another player "
            "reads it to you."
        ),
        N_("With a wild card of another colour, you may take a card of that colour instead."),
        rulings=[
            N_(
                "Look away until the card has been read, then turn back for any picture or "
                "choices. Set-up can let everyone read."
            ),
            N_("Play at most one wild card, before picking the card. It is then spent."),
            N_("Used cards go back into a pile only when it has run out."),
        ],
    ),
    RulePage(
        N_("Right and wrong"),
        _right_and_wrong,
        N_("Answer right, and you flip the number and keep the card and the bomb."),
        N_(
            "Answer wrong, and the number stays up and you lose a turn. In that turn you call "
            "nothing: you flip the missed number, and nobody else flips anything."
        ),
        rulings=[
            N_("A bomb that you win is a trophy, not a wild card. One that you miss is discarded."),
            N_("The lost turn is your very next. Each missed number costs one, the oldest first."),
        ],
    ),
    RulePage(
        N_("Winning"),
        _winning,
        N_("The first to 6 lines wins, and the rest play on for their places."),
        rulings=[
            N_(
                "Lines count at the end of a turn. A finished board is frozen, and its bombs no "
                "longer count."
            ),
            N_(
                "Those who finish together are placed by right answers, then by lines. Equals "
                "share the place."
            ),
            N_("If the table stops early, the rest are placed by lines, then by right answers."),
        ],
    ),
    RulePage(
        N_("House rules"),
        _every_call,
        N_(
            "Every call asks: when nobody finds a bomb, the others flip, and the caller answers a "
            "card from any pile to flip too. No wild card can be played on it."
        ),
        N_("Set-up also offers 9, 12 or 18 bombs a board, and 3 lines to win."),
        N_("Where every team writes an answer, each right one counts in the tie-break."),
    ),
)
