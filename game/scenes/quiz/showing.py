"""What is shown of the card on the table: its face, and the sentence above it."""

from game.i18n import _
from game.play.quiz.question import Asked, Step
from game.play.quiz.session import AnyQuiz
from game.scenes.cards.showing import Showing
from game.text.typefaces import stated_forms


def showing_of(session: AnyQuiz, asked: Asked, order: tuple[str, ...] = ()) -> Showing:
    """`order` puts the choices in another order than they had."""
    choices = order or session.choices_of(asked)
    card, pile = session.card_of(asked), session.pile_of(asked)
    # Nobody is named as wrong.
    pupil = "" if asked.judged and not asked.right else session.named_pupil(asked)
    corner = _("for {name}").format(name=pupil or session.names[asked.seat])
    return Showing(
        card,
        asked.colour,
        pile.name,
        choices,
        session.pictures.get(card.image),
        _("for everyone") if asked.of_everyone or asked.step is Step.WRITING else corner,
        chosen=asked.picked,
        choice_pictures=tuple(session.pictures.get(card.image_of(one)) for one in choices),
        sound=session.pictures.get(card.sound),
        language=pile.language,
        forms=stated_forms(pile.language, (text for one in pile.cards for text in one.texts)),
    )


def addressed(session: AnyQuiz, seat: int, member: str) -> str:
    return f"{member} ({session.names[seat]})" if member else session.names[seat]


def card_sentence(session: AnyQuiz, asked: Asked, listening: bool, chosen: bool) -> str:
    """Up to the verdict. `listening`: the voice is reading. `chosen`: a choice is unconfirmed."""
    seat = session.reader_for(asked.seat)
    name = addressed(session, asked.seat, session.named_pupil(asked))
    reader = session.names[asked.seat if seat is None else seat]
    return _message(session, asked, listening, chosen).format(name=name, reader=reader)


def correction_label(asked: Asked) -> str:
    if asked.of_everyone:
        return _("Change marks")
    return _("Change to wrong") if asked.right else _("Change to right")


def _message(session: AnyQuiz, asked: Asked, listening: bool, chosen: bool) -> str:
    step, card = asked.step, session.card_of(asked)
    if step is Step.LOOK_AWAY:
        return _("{name}, look away!\n{reader} will read the card to you.")
    if session.answers_unseen:
        return _("{reader}, read the card aloud.\n{name}, answer without looking!")
    if step is Step.READING:
        if listening or not asked.text_shown:
            return _("{name}, listen to the question.")
        return _("{reader}, read the card aloud to {name}.")
    if step is Step.WRITING and card.speaking:
        return _("Everyone, think of what you would say.")
    if step is Step.WRITING:
        return _("Everyone, write down your own answer.")
    if step is Step.REVEALED:
        return _("Did {name} get it right?\nThe table decides.")
    if session.seats[asked.seat].computer:
        return _("{name} must answer…")
    if card.speaking:
        return _("Time is up!") if session.time_is_up else _("{name}, answer in your own words.")
    if session.time_is_up:
        return _("Time is up, {name}!\nShow the answer, and the table decides.")
    if card.choose_all:
        return _("{name}, choose all that apply.\nThen confirm.")
    if card.choices:
        return _("{name}, confirm your answer.") if chosen else _("{name}, choose your answer.")
    return _("{name}, say your answer aloud.\nThen show the answer.")
