"""After a game: each card that was missed is asked once more, of the whole table."""

from dataclasses import replace

import pygame
from pygame.event import Event

from game.decks.choices import are_right, toggled
from game.decks.model import Card
from game.i18n import _
from game.play.quiz.session import AnyQuiz
from game.scenes.cards.card_face import CardFace, card_places
from game.scenes.cards.card_sound import CardSound
from game.scenes.context import AppScene, Context
from game.scenes.quiz.showing import showing_of
from game.ui.frame import Frame
from game.ui.input.keys import REMOTE_KEYS, letter_index
from game.ui.layout import centred, cut_left, cut_right
from game.ui.scene import Music
from game.ui.text.engine import Face
from game.ui.widgets.button import button
from game.ui.widgets.page import page


class Review(AppScene):
    paced_keys = REMOTE_KEYS

    def __init__(self, app: Context, session: AnyQuiz) -> None:
        super().__init__(app)
        self._session, self._missed = session, session.missed_cards()
        self._face = CardFace(self.stage, CardSound(app))
        self._index, self._revealed = 0, False
        self._chosen: tuple[str, ...] = ()
        self._orders = [session.choices_after(asked) for asked in self._missed]
        for asked in self._missed:
            self._face.prepare(session.card_of(asked))

    @property
    def _card(self) -> Card:
        return self._session.card_of(self._missed[self._index])

    def music(self) -> Music:
        return Music()

    def update(self, seconds: float) -> bool:
        return self._face.update(seconds)

    def on_close(self) -> None:
        self._face.stop()

    def on_key(self, event: Event) -> bool:
        """A presenter's remote, and the letters of the choices."""
        choices, letter = self._orders[self._index], letter_index(event)
        if event.key == pygame.K_PAGEDOWN:
            (self._next if self._revealed else self._reveal)()
        elif letter in range(len(choices)) and not self._revealed:
            self._choose(choices[letter])
        else:
            return False
        return True

    def draw(self, ui: Frame) -> None:
        heading, body = page(ui, _("MISSED CARDS"), self.close)
        position = _("{number} of {count}").format(number=self._index + 1, count=len(self._missed))
        ui.text(position, heading, 36, face=Face.BOLD, align="right")
        place, footer = card_places(body.inflate(40, 30))
        showing = replace(
            showing_of(self._session, self._missed[self._index], self._orders[self._index]),
            corner=_("for everyone"),
            revealed=self._revealed,
            chosen=self._chosen,
            on_choose=None if self._revealed else self._choose,
            autoplay=True,
        )
        self._face.draw(ui, place, showing)
        if not self._revealed and showing.card.choose_all:
            ask = _("Choose all that apply")
        elif not self._revealed:
            ask = _("Choose an answer.") if showing.choices else _("Say the answer aloud.")
        elif self._chosen:
            right = are_right(showing.card, self._chosen)
            ask = _("Right this time!") if right else _("Not that one.")
        else:
            ask = _("Did you get it this time?")
        ui.text(ask, cut_left(footer, footer.w / 2 - 200)[0], 32, face=Face.BOLD)
        if self._revealed:
            label = _("Done") if self._index + 1 == len(self._missed) else _("Next card")
            button(ui, "next", cut_right(footer, 300)[0], label, self._next, "primary", size=32)
        else:
            place = centred(footer.center, 360, footer.h)
            label = _("Finished speaking") if self._card.speaking else _("Show answer")
            button(ui, "show answer", place, label, self._reveal, "primary", size=32)

    def _choose(self, choice: str) -> None:
        self._chosen = toggled(self._card, self._chosen, choice)

    def _reveal(self) -> None:
        self._revealed = True

    def _next(self) -> None:
        if self._index + 1 == len(self._missed):
            self.close()
            return
        self._face.stop()
        self._index, self._chosen, self._revealed = self._index + 1, (), False
        self.stage.play_sound("card")
