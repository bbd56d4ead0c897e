"""From a deck to a game."""

from game.decks.checks import can_be_played
from game.decks.model import Deck
from game.i18n import _
from game.scenes.context import Context
from game.ui.widgets.dialogs import Dialog


def play_deck(app: Context, key: str, deck: Deck) -> None:
    if any(map(can_be_played, deck.cards)):
        app.router.set_up_with(key)
    else:
        advice = _("A game needs at least one card with a question and its answer.")
        app.stage.push(Dialog(app.stage, _("There is nothing to play yet"), advice))
