"""A card of a game, as a card face needs it."""

from game.i18n import _
from game.play.quiz.question import Asked
from game.play.six_bombs.session import SixBombsSession
from game.scenes.cards.card_face import Showing


def showing_of(session: SixBombsSession, asked: Asked) -> Showing:
    card, pile = session.card_of(asked), session.piles[asked.colour]
    pupil = "" if asked.judged and not asked.right else asked.member  # nobody is named as wrong
    return Showing(
        card,
        asked.colour,
        pile.name,
        session.choices_of(asked),
        session.pictures.get(card.image),
        _("for {name}").format(name=pupil or session.names[asked.seat]),
        chosen=asked.given,
        sound=session.pictures.get(card.sound),
        language=pile.language,
    )
