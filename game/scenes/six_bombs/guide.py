"""The guided game of 6 Bombs, and what its coach says."""

from random import Random
from typing import Any

from game.decks.ready.shelves import starter_deck
from game.i18n import _
from game.play.quiz.lesson import Lesson
from game.play.quiz.piles import deal_piles, give_colours, read_sources
from game.play.quiz.question import Step
from game.play.seat import Seat
from game.play.six_bombs.session import SixBombsSession
from game.rules.six_bombs.rules import playable_wilds
from game.rules.six_bombs.state import (
    Call,
    Options,
    Phase,
)
from game.scenes.context import Context
from game.scenes.six_bombs.boards.board import finishing_cells
from game.scenes.six_bombs.cast import team_name


def start_guided_game(app: Context) -> None:
    """Three lines against two computer players, with a coach."""
    key = starter_deck()
    deck, seed = app.library.load(key).deck, app.new_seed()
    sources = give_colours(read_sources(key, deck, app.library.built_in))
    piles, pictures = deal_piles(sources, set(), Random(seed))
    seats = [Seat(_("Rookie")), Seat(team_name("tiger"), "easy"), Seat(team_name("fox"), "easy")]
    more: dict[str, Any] = {"guided": True, "deck_title": deck.title, "pictures": pictures}
    options, lesson = Options(lines_to_win=3), Lesson("everyone")
    app.router.start(SixBombsSession.begin(seats, piles, seed, options, lesson=lesson, **more))


def advice(session: SixBombsSession, dealing: bool, busy: bool) -> str:
    """`busy`: a move is still being shown."""
    seen, asked = session.view, session.current
    if dealing:
        words = _("You are {name}. Be the first to flip 3 whole lines of your board.")
        return words.format(name=session.names[0])
    if asked:
        return _card_tip(session, asked.step, bool(session.seats[asked.seat].computer))
    # The game is ahead of the boards until they have flipped, and the coach must not tell.
    watching = _(
        "Every call flips that number on all boards, yours too. Click to hurry things along."
    )
    if busy and isinstance(session.match.moves[-1], Call):
        return watching
    if seen.turn is None or session.must_choose_to_go_on:
        return _("That is the whole game. A full one goes on to 6 lines.")
    mine = not session.seats[seen.turn].computer
    if seen.question:
        if mine and playable_wilds(seen.hands, seen.question):
            return _(
                "A wild card swaps your bomb’s subject for the wild card’s. It is spent if used."
            )
        return _("A bomb means a question. Its colour says which pile the card comes from.")
    if seen.phase is Phase.PICK:
        return _(
            "Several bombs: the caller picks who must answer. The others flip for free and keep "
            "their bomb as a wild card. Pick whoever is ahead!"
        )
    if seen.phase is Phase.CATCH_UP:
        return _("After a wrong answer, the next turn goes on flipping the missed number.")
    if not mine:
        return watching
    if seen.hands[seen.turn].lines == 0 and finishing_cells(seen.hands[seen.turn]):
        return _("A number with a star would finish a line.")
    if seen.turn_number == 1:
        return _(
            "Flip 3 whole rows, columns or long diagonals of your board to win. "
            "Click a number to call it: the hand points at a good start."
        )
    return _(
        "Call for your own lines: choose a number in a line that is nearly full, "
        "best of all where two cross. The hand points at a good one."
    )


def _card_tip(session: SixBombsSession, step: Step, by_computer: bool) -> str:
    if step is Step.JUDGED:
        return _("A right answer flips the number at once. After a wrong one, that takes a turn.")
    if step is Step.REVEALED:
        return _("Be honest! With friends, the whole table gives the verdict.")
    if by_computer:
        return _("Would you have known this one?")
    return _("With friends you would look away now, while another player reads the card to you.")
