"""All that a game with cards holds, and what can be read from it. `session.py` changes it."""

import math
from abc import abstractmethod
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Annotated, ClassVar, NamedTuple, TypeVar

from game.colours import COLOURS
from game.decks.choices import arrange_choices, is_right, rearrange_choices, toggled
from game.decks.model import Card
from game.play.quiz.actions import Choose, ChooseAll, Judge
from game.play.quiz.lesson import Lesson
from game.play.quiz.piles import Pile, card_key, cards_left
from game.play.quiz.question import (
    BEFORE_THE_ANSWER,
    EVERYONE,
    Answer,
    Asked,
    LessonRecord,
    Step,
    Topic,
    topic_of,
)
from game.play.session import Session
from game.rules.stored import Sparse, between
from game.text.typefaces import emoji_count

Action = TypeVar("Action")
Event = TypeVar("Event")


class Due(NamedTuple):
    """A question that the game's rules call for."""

    seat: int
    colour: str  # of the pile; empty for any


@dataclass(kw_only=True)
class Position(Session[Action, Event]):
    asks_everyone: ClassVar[bool] = False  # every card, so that none is one team's
    piles: dict[str, Pile]  # by colour; a game may have more, under keys of its own
    read_aloud: Sparse[tuple[str, ...]] = ()  # the piles for players who cannot read yet
    lesson: Lesson = field(default_factory=Lesson)
    asked: list[Asked] = field(default_factory=list)
    seconds_played: Annotated[int, between(0, 10**9)] = 0  # only while the lesson clock is set
    bell_rung: bool = False
    skipped: Sparse[list[str]] = field(default_factory=list)  # pupils, once for each time

    @property
    @abstractmethod
    def due(self) -> Due | None:
        """The question that waits for its verdict, whether or not its card has been taken."""

    @property
    @abstractmethod
    def can_correct(self) -> bool:
        """Whether the last move was a verdict."""

    @property
    @abstractmethod
    def between_turns(self) -> bool:
        """Whether the bell may interrupt now."""

    @abstractmethod
    def computer_knows(self, seat: int) -> bool:
        """Whether the computer in that seat gets the card on the table right."""

    @property
    def current(self) -> Asked | None:
        """The card that lies on the table."""
        return self.asked[-1] if self.asked and self.asked[-1].on_table else None

    @property
    def judged(self) -> list[Asked]:
        return [asked for asked in self.asked if asked.judged]

    @property
    def everyone_answers(self) -> bool:
        return self.asks_everyone or self.lesson.write_first

    @property
    def is_family_game(self) -> bool:
        """Each seat is one player, who answers alone."""
        return not (self.everyone_answers or any(seat.members for seat in self.seats))

    @property
    def is_quick(self) -> bool:
        return self.lesson.quick or self.is_family_game

    @property
    def answers_unseen(self) -> bool:
        """Whether the player can answer while still looking away: there is nothing to see."""
        asked = self.current
        if not (asked and asked.private and asked.step is Step.READING and self.is_family_game):
            return False
        card = self.card_of(asked)
        to_see = card.choices or card.image or card.word_order or emoji_count(card.question)
        return not (to_see or self.lesson.answer_seconds)

    @property
    def is_timed(self) -> bool:
        """Whether the card on the table is at the step for which the timer is."""
        asked, step = self.current, Step.WRITING if self.everyone_answers else Step.ANSWERING
        if asked is None or asked.step is not step or not self.lesson.answer_seconds:
            return False
        return self.everyone_answers or not self.by_computer(asked)

    @property
    def time_is_up(self) -> bool:
        return self.is_timed and not self.asked[-1].seconds_left

    @property
    def timer_runs(self) -> bool:
        return self.is_timed and not self.time_is_up

    @property
    def can_swap(self) -> bool:
        """Not once the answer is out or the time is up, or a swap would escape a wrong answer."""
        asked = self.current
        return asked is not None and asked.step in BEFORE_THE_ANSWER and not self.time_is_up

    @property
    def markable(self) -> list[int]:
        """Once the answer is out, the teams other than the one that was asked."""
        asked = self.current
        if not (asked and self.everyone_answers and asked.step in (Step.REVEALED, Step.JUDGED)):
            return []
        if self.card_of(asked).speaking and not asked.of_everyone:
            return []  # only one has spoken
        others = (seat for seat in range(len(self.seats)) if seat != asked.seat)
        return [seat for seat in others if asked.of_everyone or not self.seats[seat].computer]

    @property
    def unmarked(self) -> list[int]:
        return [seat for seat in self.markable if seat not in self.asked[-1].marked]

    @property
    def clock_runs(self) -> bool:
        return bool(self.lesson.minutes) and not (self.bell_rung or self.over)

    @property
    def minutes_left(self) -> int:
        return max(0, math.ceil(self.lesson.minutes - self.seconds_played / 60))

    @property
    def bell_is_due(self) -> bool:
        return self.clock_runs and not self.minutes_left and self.between_turns and not self.current

    @property
    def skippable_pupil(self) -> str:
        """Who is to answer the open question, if the team has someone else who could."""
        due, asked = self.due, self.current
        if due is None or due.seat == EVERYONE or len(self.seats[due.seat].members) < 2:
            return ""
        return asked.member if asked else self.next_to_answer(due.seat)

    def by_computer(self, asked: Asked) -> bool:
        return not asked.of_everyone and bool(self.seats[asked.seat].computer)

    def named_pupil(self, asked: Asked) -> str:
        """Where everyone answers, nobody is named until all have had time to think."""
        thinking = asked.step in (Step.LOOK_AWAY, Step.READING, Step.WRITING)
        return "" if thinking and self.everyone_answers else asked.member

    def wrong_seats(self, asked: Asked) -> set[int]:
        """The seats that the report counts as wrong. An unmarked team is neither."""
        marked = {asked.seat} - {EVERYONE}
        if asked.also_wrong is not None:
            return (marked | asked.marked) - asked.right_seats
        # Version 1.1.0 stored only ticks, and a tick anywhere meant that the rest were wrong.
        ticked = (a.right_seats - {a.seat} for a in self.asked if a.judged and a.also_wrong is None)
        if any(ticked):
            marked |= {number for number, seat in enumerate(self.seats) if not seat.computer}
        return marked - asked.right_seats

    def is_missed(self, asked: Asked) -> bool:
        """Whether its answer was wrong. If all teams answered, a third of the people's were."""
        if not asked.of_everyone:
            return not asked.reported_right
        wrong = sum(not self.seats[seat].computer for seat in self.wrong_seats(asked))
        return 3 * wrong >= max(1, self.people)

    def absent(self) -> list[str]:
        present = {member for seat in self.seats for member in seat.members}
        return [name for name in self.roster if name not in present]

    def times_asked(self) -> Counter[str]:
        """How often each pupil has answered or spoken in this game."""
        return Counter(name for a in self.judged for name in (a.member, *a.speakers) if name)

    def next_to_answer(self, seat: int) -> str:
        """Whoever has been asked least in earlier games, but nobody twice before all once.

        Without that limit a pupil who has been away would get every question of the team.
        """
        turns = self.times_asked() + Counter(self.skipped)
        # From the list's other end, so that calling and answering reach different pupils first.
        members = reversed(self.seats[seat].members)
        return min(members, key=lambda m: (turns[m], self.asked_before.get(m, 0)), default="")

    def computer_answer(self) -> Choose | ChooseAll | Judge:
        card, right = self.card_of(self.asked[-1]), self.computer_knows(self.asked[-1].seat)
        if not card.choices:
            return Judge(right)
        rng = self.rng_for("choice", len(self.asked))
        if card.choose_all:  # a wrong answer is one choice off
            picked = tuple(choice for choice in card.choices if is_right(card, choice))
            slips = list(filter(None, (toggled(card, picked, one) for one in card.choices)))
            return ChooseAll(picked if right else rng.choice(slips or [picked]))
        fitting = [choice for choice in card.choices if is_right(card, choice) == right]
        return Choose(rng.choice(fitting or card.choices))

    def reader_for(self, seat: int) -> int | None:
        """The next person round the table, if there is one."""
        others = [(seat + step) % len(self.seats) for step in range(1, len(self.seats))]
        return next((other for other in others if not self.seats[other].computer), None)

    @property
    def colours(self) -> list[str]:
        return [key for key in self.piles if key in COLOURS]

    def pile_for(self, seat: int, colour: str) -> str:
        """The key of the pile from which that seat would now get a card of that colour."""
        return colour

    def pile_of(self, asked: Asked) -> Pile:
        return self.piles[asked.pile]

    def card_of(self, asked: Asked) -> Card:
        return self.pile_of(asked).cards[asked.card]

    def topic_of(self, asked: Asked) -> Topic:
        return topic_of(self.card_of(asked), self.pile_of(asked).name)

    def choices_of(self, asked: Asked) -> tuple[str, ...]:
        rng = self.rng_for("choices", asked.pile, asked.card)
        return asked.new_order or arrange_choices(self.card_of(asked), rng)

    def choices_after(self, asked: Asked) -> tuple[str, ...]:
        """Their order when that card comes back."""
        rng = self.rng_for("choices again", len(self.asked), asked.card)
        return rearrange_choices(self.card_of(asked), self.choices_of(asked), rng)

    def face_down(self, pile: str) -> list[int]:
        taken = [asked.card for asked in self.asked if asked.pile == pile]
        return cards_left(len(self.piles[pile].cards), taken, f"{self.seed}:{pile}")

    def least_used_pile(self) -> str:
        taken = Counter(asked.colour for asked in self.asked)
        return min(self.colours, key=taken.__getitem__)

    def missed_cards(self) -> list[Asked]:
        """The missed cards, each once however often it was missed."""
        missed = (asked for asked in self.judged if self.is_missed(asked))
        return list({self.card_of(asked): asked for asked in missed}.values())

    def picture_names(self) -> set[str]:
        cards = [card for pile in self.piles.values() for card in pile.cards]
        return {name for card in cards for _kind, name in card.files}

    def asked_cards(self) -> Iterator[tuple[str, Card, Pile]]:
        for asked in self.asked:
            yield card_key(card := self.card_of(asked)), card, self.pile_of(asked)

    def lesson_record(self) -> LessonRecord:
        return LessonRecord(
            self.key,
            self.seed,
            self.started,
            self.deck_title,
            tuple(map(self._answer, self.judged)),
            tuple(card_key(self.card_of(asked)) for asked in self.asked if not asked.judged),
            tuple((self.roster.get(n, ""), n) for a in self.judged for n in a.speakers if n),
        )

    def _answer(self, asked: Asked) -> Answer:
        def others(seats: set[int]) -> tuple[str, ...]:
            teams = (self.seats[seat] for seat in sorted(seats - {asked.seat}))
            return tuple(team.name for team in teams if not (team.computer and asked.of_everyone))

        return Answer(
            self.topic_of(asked),
            "" if asked.of_everyone else self.names[asked.seat],
            self.roster.get(asked.member, ""),
            asked.member,
            not self.is_missed(asked),
            others(asked.right_seats),
            others(self.wrong_seats(asked)),
        )
