"""Random sessions and actions of 6 Bombs, for the contract test."""

from game.colours import COLOURS
from game.decks.model import Card
from game.play.quiz import actions
from game.play.quiz.lesson import READERS, Lesson
from game.play.quiz.piles import Pile
from game.play.seat import Seat
from game.play.six_bombs.session import Hide, PlayOn, SixBombsSession, seat_pile
from game.rules.six_bombs.board import NUMBERS
from game.rules.six_bombs.state import Answer, Call, CatchUp, Options, Pick, Wild
from tests.rules.six_bombs.moves import legal_moves

NEVER_ACCEPTED = {"Answer"}  # a verdict reaches the rules only by way of a card
CARDS = (
    Card("Open?", ("yes",)),
    Card("Even?", ("4",), ("3", "4")),
    Card("$x^2$?", ("**x**",), rich=True, spoken="x squared"),
)


def lesson(rng):
    timer, minutes = rng.choice([0, 10]), rng.choice([0, 1])
    return Lesson(rng.choice(READERS), timer, minutes, rng.random() < 0.5, rng.random() < 0.5)


def new_session(rng):
    seats = [
        Seat(name, members=tuple(f"{name}{n}" for n in range(rng.choice([0, 1, 3]))))
        for name in "ABCD"[: rng.choice([2, 2, 3, 4])]
    ]
    piles = {colour: Pile(colour, "en", CARDS) for colour in rng.sample(COLOURS, 2)}
    piles |= {seat_pile(1, n): Pile(f"Own {n}", "es", CARDS[n:]) for n in range(len(seats) - 2)}
    options = Options(rng.choice([6, 18]), 3, rng.random() < 0.5)
    by_hand = rng.random() < 0.3
    return SixBombsSession.begin(
        seats, piles, rng.getrandbits(30), options, by_hand, deck_title="D", lesson=lesson(rng)
    )


def random_action(session, rng):
    seat, flag, number = rng.randint(-1, 4), rng.random() < 0.5, rng.randint(0, 37)
    colour, maker = (
        rng.choice([*session.colours, *session.colours, "pink"]),
        next(iter(session.hiding), 0),
    )
    drawn = list(session.match.state.boards[session.board_made_by(maker)].bombs.values())
    onwards = [
        Hide(dict(zip(rng.sample(NUMBERS, len(drawn)), drawn, strict=True))),
        *rng.choices(legal_moves(session.match.state) or [Call(1)], k=3),
        *(actions.TakeCard(colour, flag), actions.TurnOver(), actions.FinishReading()),
        *(actions.FinishWriting(), actions.ShowAnswer(), actions.Judge(flag)),
        *(actions.Choose(rng.choice("33445")), actions.PutAway(), PlayOn()),
        *(actions.Mark((rng.randint(0, 2),), flag), actions.RingBell()),
    ]
    others = [
        *(Call(number), Pick(seat), Wild(colour), CatchUp(number), Answer(flag)),
        *(Hide({number: colour}), actions.SwapCard(flag), actions.ReadAgain()),
        *(
            actions.ShowText(),
            actions.VoiceFailed(),
            actions.Mark((seat,), flag),
        ),
        *(actions.CorrectVerdict(), actions.AmendReport(rng.randint(-1, 5), seat)),
        *(actions.ChangeLesson(lesson(rng)), actions.ChangeLesson(Lesson("nobody", -1))),
        *(actions.SkipPupil(), actions.AddPupil(seat, rng.choice(["", "A0", "New"]), "k" * flag)),
        *(actions.Recount({"A0": seat}), actions.OrderPiles({"Open?\n\nyes"}, set())),
    ]
    return rng.choice(onwards if rng.random() < 0.8 else others)
