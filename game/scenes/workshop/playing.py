"""From a deck to a game."""

from game.decks.checks import can_be_played
from game.decks.model import Deck
from game.i18n import _
from game.scenes.context import Context
from game.ui.widgets.dialogs import Dialog, Menu, Option


def play_deck(app: Context, key: str, deck: Deck) -> None:
    if any(map(can_be_played, deck.cards)):
        games = [Option(title, set_up) for title, set_up in app.router.deck_games(key).items()]
        app.stage.push(Menu(app.stage, _("Which game?"), games))
    else:
        advice = _("A game needs at least one card with a question and its answer.")
        app.stage.push(Dialog(app.stage, _("There is nothing to play yet"), advice))
