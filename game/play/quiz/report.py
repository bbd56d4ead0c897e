"""What a report needs of one game, without its moves and unasked cards."""

from typing import NamedTuple

from game.decks.model import Card
from game.decks.numbers.drawing import wording
from game.decks.rich import plain_card
from game.play.quiz.piles import card_key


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
