"""The system's voice as the reader of a card."""

from game.i18n import _
from game.play.quiz.actions import FinishReading, VoiceFailed
from game.play.quiz.question import Asked, Step
from game.play.quiz.session import AnyQuiz
from game.scenes.context import Context
from game.system.speech import spoken_card
from game.text.markup import plain_text
from game.text.typefaces import emoji_count


class Reader:
    def __init__(self, app: Context, session: AnyQuiz) -> None:
        self._app, self._session = app, session
        self.speaking = False

    def can_read(self, colour: str) -> bool:
        """Whether the voice reads the card on the table, or else the next one of that colour."""
        session, asked, due = self._session, self._session.current, self._session.due
        pile = asked.pile if asked else session.pile_for(due.seat, colour) if due else colour
        wanted = session.lesson.reader == "voice" or pile in session.read_aloud
        return wanted and self._app.voice.available(session.piles[pile].language)

    def speak(self, asked: Asked) -> None:
        self._app.voice.say(self.words_of(asked), self._session.pile_of(asked).language)
        self.speaking = True

    def words_of(self, asked: Asked) -> str:
        session = self._session
        card, language = session.card_of(asked), session.pile_of(asked).language
        texts = (card.question, *session.choices_of(asked))
        question, *choices = map(plain_text, texts) if card.rich else texts
        # The voice would name an emoji, and so give the answer away, as a picture's words would.
        question = "" if emoji_count(question) else question
        choices = [] if card.choice_images or any(map(emoji_count, choices)) else choices
        return spoken_card(question, choices, language)

    def stop(self) -> None:
        if self.speaking:
            self._app.voice.stop()
            self.speaking = False

    def follow(self, asked: Asked) -> FinishReading | VoiceFailed | None:
        """Reads a card that waits to be read. Returns what is to be done once the voice ends."""
        if not self.speaking:
            if asked.step is Step.READING and not asked.text_shown:
                self.speak(asked)
            return None
        if self._app.voice.speaking:
            return None
        self.speaking = False
        if self._app.voice.failed:
            notice = _("The voice could not read this card, so a person reads it.")
            self._app.stage.notices.say(notice)
            return VoiceFailed()
        return FinishReading() if asked.step is Step.READING else None
