"""What the quiz's top bar says."""

from game.i18n import _, listed
from game.play.kill_zone.quiz import KillZoneQuiz
from game.play.quiz.question import Step
from game.rules.kill_zone.quiz import reward
from game.scenes.kill_zone.display_state import DisplayState, Status
from game.scenes.kill_zone.narration import round_summary

MOST_LISTED = 3


def on_the_card(session: KillZoneQuiz) -> str:
    asked = session.asked[-1]
    if asked.step is Step.READING:
        return _("Listen to the question.")
    if asked.step is Step.WRITING:
        return _("Think, and agree on an answer.\nKeep it to yourselves for now.")
    if asked.step is not Step.ANSWERING:
        return promotions(session)
    who = _("These pupils speak for their teams.") * any(asked.speakers)
    return f"{call_for_answers(session)}\n{who}".strip()


def promotions(session: KillZoneQuiz) -> str:
    right = [session.names[seat] for seat in session.asked[-1].also_right]
    if not right:
        return _("Nobody was right.")
    if len(right) == len(session.seats):
        words = _("Everyone was right.\nUp {count} ranks!")
    elif len(right) <= MOST_LISTED:
        words = _("Right: {names}.\nUp {count} ranks!")
    else:
        words = _("{teams} teams were right.\nUp {count} ranks!")
    count = reward(session.options, session.card_number)
    return words.format(names=listed(right), teams=len(right), count=count)


def whose_cut(session: KillZoneQuiz, aimed: int, sweeping: bool) -> str:
    speakers = () if session.showdown else session.asked[-1].speakers
    pupil = speakers[session.cutter] if speakers else ""
    who = _("{name} cuts for {team}.") if pupil else _("{team} must cut.")
    if sweeping:
        how = _("Press when the nipper is on your wire.")
    else:
        how = _("Press Enter to cut wire {wire}.") if aimed else _("Choose a wire!")
    return f"{who}\n{how}".format(name=pupil, team=session.names[session.cutter], wire=aimed)


def between_cards(session: KillZoneQuiz, display: DisplayState) -> str:
    ending = _("That ends the game.") if session.over else ""
    if display.status is Status.BLOWN:
        return f"{round_summary(display)}\n{ending}".strip()
    return ending or _("Next card")


def call_for_answers(session: KillZoneQuiz) -> str:
    is_spoken = session.card_of(session.asked[-1]).speaking
    return _("Time to speak!") if is_spoken else _("Show your answers!")
