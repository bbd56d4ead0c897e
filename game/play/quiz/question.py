"""What became of each card that was taken."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from game.colours import COLOURS
from game.play.quiz.lesson import LONGEST_TIMER
from game.rules import fields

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


@dataclass(frozen=True)
class Asked:
    seat: int
    member: str
    colour: str
    card: int  # its position in its pile
    step: Step
    seconds_left: int = 0
    given: str = ""  # the choice that was picked
    right: bool = False  # as it counted in the game
    text_shown: bool = False  # False while only the voice reads it
    private: bool = False  # another player reads it, and the one who answers may not
    also_right: tuple[int, ...] = ()  # other seats that wrote the right answer
    amended: tuple[int, ...] = ()  # seats whose verdict was reversed in the report
    also_wrong: tuple[int, ...] | None = None  # see `Position.wrong_seats`
    speakers: tuple[str, ...] = ()  # by seat, who spoke for each team on a card for everyone
    other_pile: str = ""  # the key of its pile, where that is not its colour
    all_given: tuple[str, ...] = ()  # in place of `given`, where all that apply are chosen
    new_order: tuple[str, ...] = ()  # of the choices of a card that has come back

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


def write_asked(asked: Asked) -> dict[str, Any]:
    optional = (
        "private",
        "also_right",
        "amended",
        "speakers",
        "other_pile",
        "all_given",
        "new_order",
    )
    return {
        key: list(value) if isinstance(value, tuple) else value
        for key, value in vars(asked).items()
        if value or (value is not None and key not in optional)
    }


def read_asked(value: object, players: int) -> Asked:
    data = fields.mapping(value, "asked")

    def seats(key: str) -> tuple[int, ...]:
        listed = fields.sequence(data.get(key, []), key)
        return tuple(sorted({fields.whole(seat, key, 0, players - 1) for seat in listed}))

    return Asked(
        fields.whole(data.get("seat"), "seat", EVERYONE, players - 1),
        fields.text(data.get("member"), "member"),
        fields.one_of(data.get("colour"), "colour", COLOURS),
        fields.whole(data.get("card"), "card", 0),
        Step(fields.one_of(data.get("step"), "step", list(Step))),
        fields.whole(data.get("seconds_left"), "seconds_left", 0, LONGEST_TIMER),
        fields.text(data.get("given"), "given"),
        fields.flag(data.get("right"), "right"),
        fields.flag(data.get("text_shown"), "text_shown"),
        fields.flag(data.get("private", False), "private"),
        seats("also_right"),
        seats("amended"),
        seats("also_wrong") if "also_wrong" in data else None,
        fields.texts(data.get("speakers", []), "speakers")[:players],
        fields.text(data.get("other_pile", ""), "other_pile"),
        fields.texts(data.get("all_given", []), "all_given"),
        fields.texts(data.get("new_order", []), "new_order"),
    )
