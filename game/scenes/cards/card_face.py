"""A question card as the table sees it. Text shrinks a little, then scrolls; it is never cut."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.decks.limits import MAX_CHOICES
from game.decks.model import Card
from game.i18n import _
from game.scenes.cards.card_frame import draw_band, draw_blank_card
from game.scenes.cards.card_picture import CardPicture
from game.scenes.cards.card_sound import CardSound, SoundRow
from game.scenes.cards.choices import RIGHT_FILL, Choices
from game.scenes.cards.showing import Showing
from game.scenes.cards.tiles import Tiles
from game.text.code import has_code
from game.text.exercises import filled_in
from game.text.markup import Span, Spans, unstyled
from game.text.rich import load_formulas
from game.text.typefaces import emoji_count
from game.ui.frame import Align, Frame
from game.ui.layout import centred, cut_bottom, cut_left, cut_top, inset
from game.ui.motion import wave
from game.ui.stage import Stage
from game.ui.text.engine import Face
from game.ui.text.lettering import GOLD_LETTERS, draw_lettering
from game.ui.text.rich import measure_rich, rich_text
from game.ui.theme import AMBER, DEEP_GREEN, INK, SOFT_INK, mix
from game.ui.widgets.scroll import BAR_ROOM, ScrollArea
from game.ui.widgets.slab import slab

__all__ = ["FULL_SIZE", "CardFace", "Showing", "card_places"]

FULL_SIZE = (1300, 720)  # in a smaller place the whole card is drawn in proportion
QUESTION_SIZES = (72, 62, 52, 44)
LARGE_SIZES = (104, 86)  # tried first on a card that the whole room reads
EMOJI_SCALE = 3.2
GAP = 20
SLIDE_SECONDS = 1.1
_BETWEEN_ANSWERS = Span("  /  ")


class _Block(NamedTuple):
    """One part of the card, at one size of text."""

    height: float
    draw: Callable[[Frame, FRect], object]


class CardFace:
    """`draw` alone shows a still card. `update` starts its sound and slides its tiles."""

    def __init__(self, stage: Stage, sound: CardSound | None = None) -> None:
        self._stage, self._sound = stage, sound
        self._scroll, self._picture = ScrollArea("card"), CardPicture(stage)
        self._choice_pictures = [CardPicture(stage, f"enlarge:{n}") for n in range(MAX_CHOICES)]
        self._sound_row = SoundRow(sound)
        self._showing: Showing | None = None
        self._played = self._animated = False
        self._slid = 0.0

    @property
    def playing(self) -> bool:
        return self._sound is not None and self._sound.playing

    def prepare(self, card: Card) -> None:
        """Lays the card's formulas out in the background, since the first takes half a second."""
        texts = (card.question, *card.answers, *card.choices, card.note)
        if card.rich and any("$" in text for text in texts):
            self._stage.run(partial(load_formulas, texts), lambda _done: None)

    def update(self, seconds: float) -> bool:
        """True if the card must be drawn again."""
        self._animated, showing = True, self._showing
        if showing is None:
            return False
        changed = self._sound is not None and self._sound.update()
        if self._sound and showing.autoplay and showing.is_listening and not self._played:
            self._played = changed = True
            if not showing.revealed:
                self._sound.play(showing)
        if showing.revealed and showing.card.word_order and self._slid < 1:
            self._slid, changed = min(1.0, self._slid + seconds / SLIDE_SECONDS), True
        return changed

    def stop(self) -> None:
        """The card has been put away."""
        self._showing = None
        if self._sound:
            self._sound.stop()

    def draw(self, ui: Frame, rect: FRect, showing: Showing) -> None:
        zoom = min(1.0, rect.w / FULL_SIZE[0], rect.h / FULL_SIZE[1])
        just_revealed = self._follow(showing, still=ui.look.reduced_motion)
        ui.shadow(rect, 36 * zoom, 24)
        body = inset(draw_blank_card(ui, rect, showing.colour, zoom), 30 * zoom, 10 * zoom)
        draw_band(ui, rect, showing, zoom)
        gap = GAP * zoom
        for size in (*LARGE_SIZES * showing.large, *QUESTION_SIZES):
            top, *rest = self._blocks(ui, showing, size * zoom, body.w - BAR_ROOM)
            below = sum(block.height + gap for block in rest) + gap * 0.7
            if top.height + below <= body.h:
                break
        if just_revealed:
            self._scroll.offset = top.height - gap
        with self._scroll.showing(ui, body, max(body.h, top.height + below)) as content:
            place, content = cut_top(content, content.h - below, gap)
            top.draw(ui, place)
            for block in rest:
                place, content = cut_top(content, block.height, gap)
                block.draw(ui, place)

    def _follow(self, showing: Showing, still: bool) -> bool:
        """Starts afresh with each new card. True if the same card has just been revealed."""
        before = self._showing
        self._picture.load(showing.picture)
        for picture, file in zip(self._choice_pictures, showing.choice_pictures, strict=False):
            picture.load(file)
        if is_new := before is None or before.card != showing.card:
            self.stop()
            self._played = self._sound_row.words_shown = False
            self._scroll.offset = 0
        if is_new or still or not (self._animated and showing.revealed):
            self._slid = float(showing.revealed)
        self._showing = showing
        return before is not None and not is_new and showing.revealed > before.revealed

    def _blocks(self, ui: Frame, showing: Showing, size: float, width: float) -> list[_Block]:
        """The question comes first, and takes whatever room the others leave."""
        card = showing.card
        tiles = Tiles(ui, showing, size * 0.8, width)
        choices = Choices(ui, showing, self._choice_pictures, size * 0.72, width)
        tiles_height = tiles.height and tiles.height + size * 0.6
        blocks = [
            _Block(tiles_height, partial(tiles.draw, slid=self._slid)),
            _Block(choices.height, choices.draw),
        ]
        if instruction := _instruction(showing):
            blocks.insert(0, _instruction_block(ui, instruction, max(size * 0.5, 22), width))
        answers = card.answers[1:] if tiles.height else card.answers
        if showing.revealed and answers and not showing.choices:
            spans = [span for one in answers for span in (_BETWEEN_ANSWERS, *showing.spans(one))]
            blocks.append(_answer_block(ui, tuple(spans[1:]), size * 0.86, width))
        if showing.revealed and card.note:
            note_size = max(size * 0.52, min(size * 0.68, 30))
            blocks.append(_text_block(ui, showing.spans(card.note), note_size, width, SOFT_INK))
        top = self._question_block(ui, showing, size, width)
        return [top, *(block for block in blocks if block.height)]

    def _question_block(self, ui: Frame, showing: Showing, size: float, width: float) -> _Block:
        beside = width * 0.64 - GAP if showing.picture else width
        parts = []
        question = _question(showing)
        if emoji_count(unstyled(question)) or not (showing.text_hidden or showing.words_hidden):
            if question:
                parts.append(_text_block(ui, question, size, beside, INK, Face.BOLD))
        elif not showing.is_listening:
            parts.append(_Block(size * (2.4 if showing.choices else 3.6), _draw_hidden))
        if showing.is_listening:
            height = self._sound_row.height(ui, showing, size, beside)
            parts.append(_Block(height, partial(self._sound_row.draw, showing=showing, size=size)))
        height = sum(part.height + GAP for part in parts) - GAP

        def draw(ui: Frame, rect: FRect) -> None:
            if showing.picture:
                place, rect = cut_left(rect, rect.w * 0.36 if parts else rect.w, GAP)
                self._picture.draw(ui, inset(cut_top(place, min(place.h, place.w * 1.2))[0], 0, 8))
            rect = centred(rect.center, rect.w, height)
            for part in parts:
                place, rect = cut_top(rect, part.height, GAP)
                part.draw(ui, place)

        return _Block(max(height, size * 5 * bool(showing.picture)), draw)


def card_places(area: FRect) -> tuple[FRect, FRect]:
    """Where a card lies on the table, and the row of buttons under it."""
    whole = centred(area.center, min(area.w - 48, 1560), min(area.h - 40, 920))
    footer, card = cut_bottom(whole, 84, 20)
    return card, footer


def _question(showing: Showing) -> Spans:
    card = showing.card
    question = tuple(span for span in showing.spans(card.question) if span.text)
    if showing.revealed and card.answers:
        return filled_in(question, showing.spans(card.answers[0])) or question
    return question


def _text_block(
    ui: Frame, text: Spans, size: float, width: float, colour: str, face: Face = Face.BODY
) -> _Block:
    """Emoji alone are as large as a picture. Code is flush left, and shrinks before it wraps."""
    words = unstyled(text)
    align: Align = "left" if has_code(words) else "centre"
    if count := emoji_count(words):
        size *= max(1, min(EMOJI_SCALE, width / size / (1.7 * min(count, 5)), 1 + 8 / count))
    elif align == "left":
        size *= max(0.6, min(1, 0.97 * width / measure_rich(ui, text, size, face)[0]))
        width = min(width, measure_rich(ui, text, size, face)[0])

    def draw(ui: Frame, rect: FRect) -> None:
        rich_text(ui, text, centred(rect.center, width, rect.h), size, colour, face, align)

    return _Block(measure_rich(ui, text, size, face, width)[1], draw)


def _instruction(showing: Showing) -> str:
    card = showing.card
    if card.speaking and showing.revealed and card.answers:
        return _("For example")
    if card.speaking:
        return _("Answer in your own words")
    return _("Choose all that apply") if card.choose_all else ""


def _instruction_block(ui: Frame, words: str, size: float, width: float) -> _Block:
    across, down = ui.measure(words, size, Face.BOLD, width - 2 * size)

    def draw(ui: Frame, rect: FRect) -> None:
        plate = centred(rect.center, across + 2 * size, rect.h)
        ui.box(plate, AMBER, size * 0.8, INK, size * 0.08)
        ui.text(words, inset(plate, size * 0.8, 0), size, INK, Face.BOLD, "centre")

    return _Block(down + size * 0.4, draw)


def _answer_block(ui: Frame, answers: Spans, size: float, width: float) -> _Block:
    text = _text_block(ui, answers, size, width - size, mix(DEEP_GREEN, INK, 0.3), Face.BOLD)

    def draw(ui: Frame, rect: FRect) -> None:
        face = slab(ui, rect, RIGHT_FILL, size * 0.38, size * 0.13, 6)
        ui.box(rect, None, size * 0.38, DEEP_GREEN, size * 0.07)
        text.draw(ui, face)

    return _Block(text.height + size * 0.6, draw)


def _draw_hidden(ui: Frame, rect: FRect) -> None:
    """Three question marks take the place of the words, and hop in turn."""

    def hop(ui: Frame, seconds: float) -> None:
        for side, share in ((-1, 0.72), (1, 0.72), (0, 1.0)):
            lift = 0.1 * rect.h * max(0, wave(seconds, 1.5, -side / 5))
            place = centred((rect.centerx + 0.7 * rect.h * side, rect.centery - lift), 2 * rect.h)
            size = rect.h * share / ui.look.text_scale
            draw_lettering(ui, "?", place, size, GOLD_LETTERS, angle=-14 * side)

    ui.ambient(hop)
