"""A card's question and answer as blocks of text, for the printed cards and the worksheet."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from game.decks.choices import arrange_choices, is_right
from game.decks.export.paper.typesetter import DARK, GREY, POINT, Style
from game.decks.model import Card
from game.i18n import _
from game.text.exercises import filled_in, word_tiles
from game.text.markup import Span, Spans
from game.text.rich import spans_of
from game.text.typefaces import Face, emoji_count

SMALLEST_SIZE = 7
EMOJI_SCALE = 3


class Block(NamedTuple):
    text: Spans
    scale: float = 1
    face: Face = Face.BODY
    choice: int | None = None  # its place among the choices
    colour: str = DARK
    picture: str | None = None  # of a choice among pictures: its file, or "" for its own text

    def style(self, size: float) -> Style:
        return Style(max(size * self.scale, SMALLEST_SIZE), self.face, self.colour)

    def indent(self, size: float) -> float:
        return 0 if self.choice is None else self.style(size).size * POINT * 1.8


class Question(NamedTuple):
    asked: list[Block]
    to_read: list[Block]  # for whoever reads it out: a listening card's words or sound
    answered: list[Block]


def caption(text: str, scale: float = 0.68) -> Block:
    return Block((Span(text),), scale, colour=GREY)


def has_picture_choices(card: Card) -> bool:
    return any(card.choice_images) or set(map(emoji_count, card.choices)) == {1}


def question_of(card: Card, rng: Random, face: Face = Face.BOLD) -> Question:
    question = spans_of(card.question, card.rich)
    answers = [spans_of(answer, card.rich) for answer in card.answers]
    # One emoji is a picture. A row of them, to count or to go on with, must fit a card.
    emoji = emoji_count(card.question)
    scale = min(EMOJI_SCALE, 1 + 4 / emoji) if emoji else 1
    asked = [Block(question, scale, face)]
    if card.choose_all or card.speaking:
        how = _("Answer in your own words") if card.speaking else _("Choose all that apply")
        asked.append(caption(how))
    words, order = word_tiles(answers if card.word_order else [])
    if words:
        asked.append(Block(_joined((words[index] for index in order), "  /  "), 0.88))
    answered, pictorial = [], has_picture_choices(card)
    for index, choice in enumerate(arrange_choices(card, rng)):
        block = Block(spans_of(choice, card.rich), 0.88, choice=index)
        asked.append(block._replace(picture=card.image_of(choice)) if pictorial else block)
        if is_right(card, choice):
            answered.append(block._replace(scale=0.85, face=Face.BOLD))
    if answers and not answered:
        answered.append(Block(_joined(answers, " • "), 0.85, Face.BOLD))
    if card.speaking:
        answered.insert(0, caption(_("For example") if answers else _("The teacher judges.")))
    if answers and (sentence := filled_in(question, answers[0])):
        answered.append(Block(sentence, 0.72))
    if card.note:
        answered.append(Block(spans_of(card.note, card.rich), 0.68))
    return Question(asked, _to_read(card), answered)


def _to_read(card: Card) -> list[Block]:
    if card.spoken:
        return [caption(_("Read aloud, and do not show:")), Block((Span(card.spoken),), 0.85)]
    if card.sound:
        name = card.sound.rpartition("/")[2]
        return [caption(_("Play the sound “{name}”.").format(name=name))]
    return []


def _joined(texts: Iterable[Spans], between: str) -> Spans:
    return tuple(span for text in texts for span in (Span(between), *text))[1:]
