"""What can be done with a card and a lesson, and what comes of it."""

from collections.abc import Mapping, Set
from dataclasses import dataclass

from game.play.quiz.lesson import Lesson


@dataclass(frozen=True)
class TakeCard:
    """The top card of a pile, since all backs are alike."""

    colour: str
    spoken: bool = False  # the voice will read it


@dataclass(frozen=True)
class SwapCard:
    spoken: bool = False


@dataclass(frozen=True)
class TurnOver:
    pass


@dataclass(frozen=True)
class FinishReading:
    pass


@dataclass(frozen=True)
class ReadAgain:
    """The player looks away once more."""


@dataclass(frozen=True)
class ShowText:
    """Of a card that the voice reads."""


@dataclass(frozen=True)
class VoiceFailed:
    pass


@dataclass(frozen=True)
class FinishWriting:
    pass


@dataclass(frozen=True)
class ShowAnswer:
    pass


@dataclass(frozen=True)
class Choose:
    choice: str


@dataclass(frozen=True)
class ChooseAll:
    """Answers a card that asks for every right choice."""

    choices: tuple[str, ...]


@dataclass(frozen=True)
class Judge:
    right: bool


@dataclass(frozen=True)
class Mark:
    """Gives these teams a verdict on the answer that they wrote or showed."""

    seats: tuple[int, ...]
    right: bool


@dataclass(frozen=True)
class CorrectVerdict:
    """Puts the last card back on the table, with the verdict of the one who answered reversed."""


@dataclass(frozen=True)
class PutAway:
    pass


@dataclass(frozen=True)
class AmendReport:
    """Reverses one team's verdict on one question in the report. The game stays as it is."""

    question: int  # its position in `asked`
    seat: int


@dataclass(frozen=True)
class RingBell:
    pass


@dataclass(frozen=True)
class ChangeLesson:
    lesson: Lesson


@dataclass(frozen=True)
class SkipPupil:
    """The question goes to the team's next pupil."""


@dataclass(frozen=True)
class AddPupil:
    seat: int
    name: str
    key: str = ""  # in the game's class, for a pupil who is new to it


@dataclass(frozen=True)
class Recount:
    """How often each pupil has been asked in the class's other games."""

    times: Mapping[str, int]


@dataclass(frozen=True)
class OrderPiles:
    """Before the first card: those that the class missed on top, and those it has seen below."""

    seen: Set[str]  # see `card_key`
    missed: Set[str]


CardAction = (
    SwapCard
    | TurnOver
    | FinishReading
    | ReadAgain
    | ShowText
    | VoiceFailed
    | FinishWriting
    | ShowAnswer
    | Choose
    | ChooseAll
    | Judge
    | Mark
    | PutAway
)
LessonAction = AmendReport | RingBell | ChangeLesson | SkipPupil | AddPupil | Recount | OrderPiles
Action = TakeCard | CardAction | CorrectVerdict | LessonAction


@dataclass(frozen=True)
class CardTaken:
    pass


@dataclass(frozen=True)
class CardTurned:
    pass


@dataclass(frozen=True)
class Judged:
    """What the verdict does to the game follows when the card is put away."""

    right: bool


@dataclass(frozen=True)
class Countdown:
    seconds_left: int


Event = CardTaken | CardTurned | Judged | Countdown
