"""What became of each card that was taken, in its game and as a class's report has it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, NamedTuple

from game.colours import COLOURS
from game.decks.model import Card
from game.decks.numbers.drawing import wording
from game.decks.rich import plain_card
from game.play.quiz.lesson import TimerSeconds
from game.play.quiz.piles import card_key
from game.rules import fields
from game.rules.stored import Count, Required, Sparse, among

EVERYONE = -1  # the seat of a card that is asked of every team


class Step(StrEnum):
    """The life of a card, in order. A game leaves out those that it does not need."""

    LOOK_AWAY = "look away"
    READING = "reading"
    WRITING = "writing"
    ANSWERING = "answering"
    REVEALED = "revealed"
    JUDGED = "judged"
    DONE = "done"
    SWAPPED = "swapped"
    UNFINISHED = "unfinished"  # the game was stopped


BEFORE_THE_ANSWER = (Step.READING, Step.WRITING, Step.ANSWERING)


def _read_seats(value: object, key: str) -> tuple[int, ...]:
    return tuple(sorted(set(fields.wholes(value, key))))


Seats = Annotated[tuple[int, ...], _read_seats]


@dataclass(frozen=True)
class Asked:
    seat: int
    member: str
    colour: Annotated[str, among(*COLOURS)]
    card: Count  # its position in its pile
    step: Annotated[Step, among(*Step)]
    seconds_left: TimerSeconds
    given: Required[str] = ""  # the choice that was picked
    right: Required[bool] = False  # as it counted in the game
    text_shown: Required[bool] = False  # False while only the voice reads it
    private: Sparse[bool] = False  # another player reads it, and the one who answers may not
    also_right: Sparse[Seats] = ()  # other seats that wrote the right answer
    amended: Sparse[Seats] = ()  # seats whose verdict was reversed in the report
    also_wrong: Annotated[tuple[int, ...] | None, _read_seats] = None  # see `wrong_seats`
    speakers: Sparse[tuple[str, ...]] = ()  # by seat, who spoke on a card for everyone
    other_pile: Sparse[str] = ""  # the key of its pile, where that is not its colour
    all_given: Sparse[tuple[str, ...]] = ()  # in place of `given`, where all that apply are chosen
    new_order: Sparse[tuple[str, ...]] = ()  # of the choices of a card that has come back

    @property
    def picked(self) -> tuple[str, ...]:
        return (self.given,) if self.given else self.all_given

    @property
    def pile(self) -> str:
        return self.other_pile or self.colour

    @property
    def of_everyone(self) -> bool:
        return self.seat == EVERYONE

    @property
    def marked(self) -> set[int]:
        return {*self.also_right, *(self.also_wrong or ())}

    @property
    def on_table(self) -> bool:
        return self.step not in (Step.DONE, Step.SWAPPED, Step.UNFINISHED)

    @property
    def judged(self) -> bool:
        return self.step in (Step.JUDGED, Step.DONE)

    @property
    def right_seats(self) -> set[int]:
        """Who had it right, as the report has it."""
        return {*self.also_right, *[self.seat] * self.right}.symmetric_difference(self.amended)

    @property
    def reported_right(self) -> bool:
        return self.seat in self.right_seats


class Topic(NamedTuple):
    """A card, in plain text."""

    key: str  # see `card_key`
    question: str
    answer: str
    category: str
    draw: str = ""  # its `wording`, if it has fresh numbers


class Answer(NamedTuple):
    topic: Topic
    team: str  # empty for a card that every team answered
    pupil_key: str
    pupil: str  # their name on that day; empty where a team has no pupils, or one was erased
    right: bool  # False if the card is to come back
    also_right: tuple[str, ...]  # the other teams that were marked right
    also_wrong: tuple[str, ...]


class LessonRecord(NamedTuple):
    """What a report needs of one game, without its moves and unasked cards."""

    key: str  # of the game
    seed: int
    started: int
    deck: str
    answers: tuple[Answer, ...]
    unanswered: tuple[str, ...]  # the keys of cards that were seen but got no verdict
    speakers: tuple[tuple[str, str], ...] = ()  # a pupil's key and name, each time they spoke


def topic_of(card: Card, category: str) -> Topic:
    plain = plain_card(card)
    question = " ".join(filter(None, [plain.question, card.spoken and f"🔊 {card.spoken}"]))
    return Topic(
        card_key(card),
        question,
        (" + " if card.choose_all else " / ").join(plain.answers),
        category,
        wording(card) if card.template else "",
    )
