"""Random quizzes and actions, legal or not, for the contract test."""

from game.play.kill_zone.session import Peek, StartShowdown
from game.play.quiz import actions
from game.rules.kill_zone.state import Arm, Cut, Right, Tip
from tests.play.six_bombs_actions import CARDS, lesson
from tests.scenes.games import quiz

# The app arms the bomb, there is no spy, and verdicts reach the rules only as marks on a card.
NEVER_ACCEPTED = {"Arm", "Tip", "Peek", "Right", "Judge", "Choose", "SkipPupil", "TurnOver"}


def new_session(rng):
    teams, length = rng.choice([2, 3, 8]), rng.choice([0, 1, 5])
    session = quiz(teams, length, CARDS, rng.getrandbits(30), rng.choice([0, 2]))
    return session.rematch(3) if rng.random() < 0.3 else session


def random_action(session, rng):
    seat, flag, wire = rng.randint(-1, 8), rng.random() < 0.5, rng.randint(0, 9)
    onwards = [
        *(actions.TakeCard("red", flag), actions.FinishReading(), actions.FinishWriting()),
        *(actions.ShowAnswer(), actions.Mark(tuple(session.unmarked), rng.random() < 0.9)),
        *(actions.PutAway(), Cut(wire), StartShowdown()),
    ]
    others = [
        *(Arm(wire), Tip(wire), Peek(), Right((seat,)), actions.Judge(flag), actions.Choose("4")),
        *(actions.Mark((seat,), flag), actions.CorrectVerdict(), actions.SwapCard(flag)),
        *(actions.VoiceFailed(), actions.ShowText(), actions.SkipPupil(), actions.TurnOver()),
        *(actions.AmendReport(rng.randint(-1, 3), seat), actions.ChangeLesson(lesson(rng))),
        actions.AddPupil(seat, "New"),
    ]
    return rng.choice(onwards if rng.random() < 0.7 else others)
