"""Who does what now, while a card is on the table."""

from game.i18n import _
from game.play.quiz.question import Asked, Step
from game.play.six_bombs.session import SixBombsSession
from game.scenes.six_bombs.narration import addressed


def card_sentence(session: SixBombsSession, asked: Asked, listening: bool, chosen: bool) -> str:
    """`listening`: the voice is reading. `chosen`: a choice waits to be confirmed."""
    reader = session.reader_for(asked.seat)
    return _message(session, asked, listening, chosen).format(
        name=addressed(session, asked.seat, asked.member),
        team=session.names[asked.seat],
        reader=session.names[asked.seat if reader is None else reader],
    )


def correction_label(asked: Asked) -> str:
    return _("Change to wrong") if asked.right else _("Change to right")


def _message(session: SixBombsSession, asked: Asked, listening: bool, chosen: bool) -> str:
    step, lesson = asked.step, session.lesson
    if step is Step.LOOK_AWAY:
        return _("{name}, look away!\n{reader} will turn the card over and read it.")
    if step is Step.READING:
        if listening or not asked.text_shown:
            return _("{name}, listen to the question.")
        return _("{reader}, read the card aloud to {name}.")
    if step is Step.WRITING:
        return _("Everyone, write down your own answer.")
    if step is Step.JUDGED:
        if asked.right:
            return _("Right!\nThe card goes to {team}.")
        return _("Wrong.\nThat will cost {team} a turn.")
    if step is Step.REVEALED:
        return _("Did {name} get it right?\nThe table decides.")
    if session.seats[asked.seat].computer:
        return _("{name} must answer…")
    if session.time_is_up:
        return _("Time is up, {name}!\nShow the answer, and the table decides.")
    if lesson.write_first and lesson.quick:
        return _("Everyone, write down an answer.\nThen {name} gives theirs.")
    if session.card_of(asked).choices:
        return _("{name}, confirm your answer.") if chosen else _("{name}, choose your answer.")
    return _("{name}, say your answer aloud.\nThen show the answer.")
