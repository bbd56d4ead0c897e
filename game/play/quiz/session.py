"""A game with cards. The game says when a card is asked, of whom, and what a verdict does."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Self, TypeVar

from game.decks.choices import are_right
from game.i18n import _
from game.play.quiz import actions
from game.play.quiz.actions import Action, CardAction, Event, LessonAction
from game.play.quiz.lesson import Lesson
from game.play.quiz.piles import card_key, in_order, restack
from game.play.quiz.position import Position
from game.play.quiz.question import BEFORE_THE_ANSWER, EVERYONE, Asked, Step
from game.play.seat import LARGEST_CLASS, name_apart
from game.rules import fields, stored
from game.rules.fields import Data, DataError
from game.rules.match import IllegalMoveError

QUIZ_FIELDS = (
    *("deck_title", "lesson", "seconds_played", "bell_rung", "asked", "piles"),
    *("asked_before", "skipped", "read_aloud", "roster"),
)

GameAction = TypeVar("GameAction")
GameEvent = TypeVar("GameEvent")


@dataclass(kw_only=True)
class QuizSession(Position[GameAction | Action, GameEvent | Event]):
    @abstractmethod
    def _move(self, action: GameAction) -> Sequence[GameEvent]:
        """The game's own actions, under the contract of `play`."""

    @abstractmethod
    def _verdict(self, asked: Asked) -> object:
        """The move that a judged card makes."""

    @abstractmethod
    def _agrees_with_moves(self) -> bool:
        """Whether a save's cards fit its record."""

    def _count(self, asked: Asked, again: bool) -> None:
        """Plays the card's verdict. `again`: in place of the last one."""
        (self.match.replace_last if again else self.match.play)(self._verdict(asked))

    def _play(self, action: GameAction | Action) -> Sequence[GameEvent | Event]:
        if isinstance(action, LessonAction):
            self._change_lesson(action)
            return []
        if isinstance(action, actions.TakeCard):
            return self._take_card(action.colour, action.spoken)
        if isinstance(action, actions.CorrectVerdict):
            return self._correct_verdict()
        return self._play_card(action) if isinstance(action, CardAction) else self._move(action)

    def _take_card(self, colour: str, spoken: bool) -> list[Event]:
        due = self.due
        if due is None or self.current:
            raise IllegalMoveError("no card is to be taken now")
        if colour not in self.colours or due.colour not in ("", colour):
            raise IllegalMoveError(f"the card cannot come from the {colour} pile")
        member = "" if due.seat == EVERYONE else self.next_to_answer(due.seat)
        pile, seconds = self.pile_for(due.seat, colour), self.lesson.answer_seconds
        self.asked.append(
            Asked(due.seat, member, colour, self.face_down(pile)[0], Step.READING, seconds)
        )
        if pile != colour:
            self._change_card(other_pile=pile)
        card = self.card_of(self.asked[-1])
        if before := [asked for asked in self.asked[:-1] if self.card_of(asked) == card]:
            self._change_card(new_order=self.choices_after(before[-1]))
        if self.everyone_answers:
            self._change_card(also_wrong=())
        if not spoken:
            self._hand_to_reader()
        turned = self.asked[-1].step is not Step.LOOK_AWAY
        return [actions.CardTaken(), *[actions.CardTurned()] * turned]

    def _play_card(self, action: CardAction) -> Sequence[GameEvent | Event]:
        asked = self.current
        if asked is None:
            raise IllegalMoveError("no card is on the table")
        step, card = asked.step, self.card_of(asked)
        match action:
            case actions.SwapCard(spoken) if self.can_swap:
                self._change_card(step=Step.SWAPPED)
                return self._take_card(asked.colour, spoken)
            case actions.TurnOver() if step is Step.LOOK_AWAY:
                self._change_card(step=Step.READING)
                return [actions.CardTurned()]
            case actions.FinishReading() if step is Step.READING:
                self._finish_reading()
            case actions.ReadAgain() if asked.private and step in (Step.WRITING, Step.ANSWERING):
                self._change_card(step=Step.LOOK_AWAY)
            case actions.ShowText() if not asked.text_shown:
                self._change_card(text_shown=True)
            case actions.VoiceFailed() if step is Step.READING and not asked.private:
                self._hand_to_reader()
            case actions.VoiceFailed():
                self._change_card(text_shown=True)
            case actions.FinishWriting() if step is Step.WRITING:
                teams = range(len(self.seats) * asked.of_everyone)
                speakers = tuple(map(self.next_to_answer, teams))
                self._change_card(step=Step.ANSWERING, speakers=speakers)
            case actions.ShowAnswer() if step is Step.ANSWERING or self.answers_unseen:
                self._change_card(step=Step.REVEALED)
                for seat in self.markable:
                    if self.seats[seat].computer:
                        self._mark((seat,), self.computer_knows(seat))
            case actions.Mark(seats, right) if seats and set(seats) <= set(self.markable):
                self._mark(seats, right)
            case actions.Choose() | actions.ChooseAll() | actions.Judge() if asked.of_everyone:
                raise IllegalMoveError("every team answers this card")
            case actions.Choose(choice) if step is Step.ANSWERING and choice in card.choices:
                return self._judge(given=choice, right=are_right(card, [choice]))
            case actions.ChooseAll(picked) if step is Step.ANSWERING and card.choose_all:
                if not picked or not set(picked) <= set(card.choices):
                    raise IllegalMoveError("those are not choices of this card")
                return self._judge(all_given=picked, right=are_right(card, picked))
            # The teacher's view has the answer, so a verdict need not wait for the class to see it.
            case actions.Judge(right) if step in (*BEFORE_THE_ANSWER, Step.REVEALED):
                return self._judge(right=right)
            case actions.PutAway() if step is Step.JUDGED:
                self._change_card(step=Step.DONE)
                return self.match.events[-1]  # what its verdict did
            case _:
                raise IllegalMoveError(f"{action} is not possible while the card is at “{step}”")
        return []

    def _change_card(self, **changes: Any) -> None:
        self.asked[-1] = replace(self.asked[-1], **changes)

    def _hand_to_reader(self) -> None:
        """A person reads, unless everyone may, or there is nobody to keep the card from."""
        asked = self.asked[-1]
        public = self.lesson.reader == "everyone" or asked.of_everyone or self.by_computer(asked)
        public |= asked.pile in self.read_aloud  # its pictures are the question
        if not public and self.reader_for(asked.seat) is not None:
            self._change_card(text_shown=True, private=True, step=Step.LOOK_AWAY)
        else:
            self._change_card(text_shown=True)
            self._finish_reading()

    def _finish_reading(self) -> None:
        self._change_card(step=Step.WRITING if self.everyone_answers else Step.ANSWERING)
        if self.asks_everyone:  # teams that confer need the words before them
            self._change_card(text_shown=True)

    def _judge(self, again: bool = False, **changes: Any) -> list[Event]:
        self._change_card(step=Step.JUDGED, **changes)
        self._count(self.asked[-1], again)
        return [actions.Judged(self.asked[-1].right)]

    def _correct_verdict(self) -> list[Event]:
        if not self.can_correct:
            raise IllegalMoveError("the last move was not an answer")
        asked = self.asked[-1]
        if asked.of_everyone:
            self._change_card(step=Step.JUDGED)
            return []
        amended = tuple(seat for seat in asked.amended if seat != asked.seat)
        return self._judge(again=True, right=not asked.right, amended=amended)

    def _mark(self, seats: Collection[int], right: bool) -> None:
        """A card for everyone has its verdict as soon as every team has a mark."""
        asked = self.asked[-1]

        def updated(before: Iterable[int], with_them: bool) -> tuple[int, ...]:
            return tuple(sorted({*before, *seats} if with_them else {*before} - {*seats}))

        self._change_card(
            also_right=updated(asked.also_right, right),
            also_wrong=updated(asked.also_wrong or (), not right),
            amended=updated(asked.amended, False),
        )
        if asked.judged or (asked.of_everyone and not self.unmarked):
            self._judge(again=asked.judged)

    def _leave_card(self) -> None:
        """Takes the card off the table, when the game is stopped."""
        if asked := self.current:
            self._change_card(step=Step.DONE if asked.judged else Step.UNFINISHED)

    def _change_lesson(self, action: LessonAction) -> None:
        seats = range(len(self.seats))
        match action:
            case actions.AmendReport(question, seat) if seat in seats:
                if question not in range(len(self.asked)) or not self.asked[question].judged:
                    raise IllegalMoveError("that question has no verdict")
                asked = self.asked[question]
                self.asked[question] = replace(
                    asked, amended=tuple(sorted({*asked.amended} ^ {seat}))
                )
            case actions.RingBell() if self.bell_is_due:
                self.bell_rung = True
            case actions.ChangeLesson(lesson):
                self._set_lesson(lesson)
            case actions.SkipPupil() if pupil := self.skippable_pupil:
                self.skipped.append(pupil)
                if self.current:
                    self._change_card(member=self.next_to_answer(self.current.seat))
            case actions.AddPupil(seat, name, key) if seat in seats and name.strip():
                self._add_pupil(seat, " ".join(name.split()), key)
            case actions.Recount(times) if all(count >= 0 for count in times.values()):
                self.asked_before |= times
            case actions.OrderPiles() if not self.asked:
                self._order_piles(action)
            case _:
                raise IllegalMoveError(f"{action} is not possible now")

    def _order_piles(self, order: actions.OrderPiles) -> None:
        self.piles = {
            colour: replace(pile, cards=tuple(in_order(pile.cards, order.seen, order.missed)))
            for colour, pile in self.piles.items()
        }

    def _set_lesson(self, lesson: Lesson) -> None:
        try:
            stored.read(Lesson, stored.write(lesson))
        except DataError as error:
            raise IllegalMoveError(str(error)) from error
        before, self.lesson = self.lesson, lesson
        if lesson.minutes != before.minutes:
            self.bell_rung = False
        if not lesson.minutes:
            self.seconds_played = 0
        if lesson.answer_seconds != before.answer_seconds and self.current:
            self._change_card(seconds_left=lesson.answer_seconds)

    def _add_pupil(self, seat: int, name: str, key: str) -> None:
        pupils = [member for each in self.seats for member in each.members]
        if len(pupils) >= LARGEST_CLASS:
            raise IllegalMoveError("the class is full")
        name = name_apart(name, pupils)
        self._change_seat(seat, members=(*self.seats[seat].members, name))
        if key:
            self.roster.setdefault(name, key)

    def _elapse(self, seconds: int) -> Sequence[Event]:
        if self.clock_runs:
            self.seconds_played += seconds
        if not self.timer_runs:
            return []
        left = max(0, self.asked[-1].seconds_left - seconds)
        self._change_card(seconds_left=left)
        return [actions.Countdown(left)]

    def _forget(self, names: Collection[str]) -> None:
        super()._forget(names)
        for index, asked in enumerate(self.asked):
            member, *speakers = ("" if n in names else n for n in (asked.member, *asked.speakers))
            self.asked[index] = replace(asked, member=member, speakers=tuple(speakers))
        self.skipped = [name for name in self.skipped if name not in names]

    def _coming_back(self) -> set[str]:
        """The missed cards that a rematch asks first: a class's, or with new numbers."""
        missed = map(self.card_of, self.missed_cards())
        return {card_key(card) for card in missed if self.class_key or card.template}

    def _carried_over(self, seed: int) -> dict[str, Any]:
        """A rematch's fields: the same piles, with the cards that were not asked on top."""
        asked = [card for _key, card, _pile in self.asked_cards()]
        return {
            "piles": restack(self.piles, asked, self._coming_back(), Random(seed)),
            "read_aloud": self.read_aloud,
            "deck_title": self.deck_title,
            "lesson": self.lesson,
            "pictures": self.pictures,
            "asked_before": dict(Counter(self.asked_before) + self.times_asked()),
            "roster": dict(self.roster),
        }

    def to_data(self) -> dict[str, Any]:
        data, more_piles = super().to_data(), len(self.piles) > len(self.colours)
        for_cards = (pile.oldest_format for pile in self.piles.values())
        return data | {"format": max(data["format"], *for_cards, 4 if more_piles else 1)}

    @classmethod
    def from_data(cls, data: Data) -> Self:
        if "piles" not in data:
            raise DataError(_("it is a record of moves with no question cards"))
        session = super().from_data(data)
        players = len(session.seats)
        for index, asked in enumerate(session.asked):
            fields.whole(asked.seat, "seat", EVERYONE, players - 1)
            for key in ("also_right", "amended", "also_wrong"):
                fields.wholes(list(getattr(asked, key) or ()), key, 0, players - 1)
            session.asked[index] = replace(asked, speakers=asked.speakers[:players])
        session._check_cards()
        return session

    def _check_cards(self) -> None:
        """Raises DataError if a save's cards could not have come about."""
        current, due = self.current, self.due
        waiting = current is not None and not current.judged
        if not (
            self._agrees_with_moves()
            and all(a.colour in self.piles and a.pile in self.piles for a in self.asked)
            and all(a.card < len(self.pile_of(a).cards) for a in self.asked)
            and all(
                sorted(self.choices_of(a)) == sorted(self.card_of(a).choices)
                for a in self.asked
                if a.new_order
            )
            and all(a.seat not in a.marked for a in self.asked)
            and not any(
                a.of_everyone and (a.private or a.step is Step.LOOK_AWAY) for a in self.asked
            )
            and not any(asked.on_table for asked in self.asked[:-1])
            and (not waiting or (due is not None and due.seat == self.asked[-1].seat))
            and (current is None or waiting or self.can_correct)
        ):
            raise DataError(_("its cards do not agree with its moves"))


AnyQuiz = QuizSession[Any, Any]
