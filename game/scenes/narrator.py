"""Speaks the screen, its events and the control that has the keyboard, for a blind player."""

from collections import Counter, deque
from collections.abc import Iterable

from game.i18n import _, current_language
from game.system.speech import Voice
from game.ui.frame import Frame
from game.ui.hotspot import Hotspot
from game.ui.layer import Layer, Speech
from game.ui.stage import Stage

LINES_ON_ARRIVAL = 4  # a whole last podium, or three rivals' greetings and who moves first
TEXTS_OF_A_CONTROL = 3


class Narrator:
    """A table says what it wants said, in `spoken`. Of any other screen, its texts are read."""

    def __init__(self, stage: Stage, voice: Voice) -> None:
        self._stage, self._voice = stage, voice
        self._queue: deque[Speech] = deque()
        self._speaking = False  # and not a card's reader, which uses the same voice
        self._scene: Layer | None = None
        self._said: Counter[Speech] | None = None  # of that scene
        self._focus: tuple[str, str] = ("", "")
        self._notices: tuple[str, str] = ("", "")
        self._version = -1

    @property
    def busy(self) -> bool:
        return self._speaking or bool(self._queue)

    def say(self, *lines: Speech | str) -> None:
        self._queue += (Speech(line) if isinstance(line, str) else line for line in lines if line)

    def hush(self) -> None:
        self._queue.clear()
        if self._speaking:
            self._voice.stop()
            self._speaking = False

    def describe(self) -> None:
        """The whole table, or all the words on the screen."""
        frame = self._stage.frame()
        self.say(*(self._stage.top.overview() or _texts(frame, frame.first_text, None)))
        self._focus, self._version = ("", ""), -1

    def update(self) -> None:
        if self._version != self._stage.version:
            self._version = self._stage.version
            self._follow()
        if not self._voice.speaking:
            self._speaking = bool(self._queue)
            if self._queue:
                self._speak_next()

    def _speak_next(self) -> None:
        """All that waits in one language is said at once, since a voice is slow to start."""
        language = self._queue[0].language
        texts: list[str] = []
        while self._queue and self._queue[0].language == language:
            before = texts[-1] if texts else ""  # a table's sentence often repeats its log
            lines = self._queue.popleft().text.split("\n")
            texts += (line for line in lines if not (line.endswith(".") and line in before))
        if not (language and self._voice.available(language)):
            language = current_language()
        self._voice.say("\n".join(texts), language)

    def _follow(self) -> None:
        stage = self._stage
        frame, scene = stage.frame(), stage.top
        if scene is not self._scene:
            self._scene, self._said, self._focus = scene, None, ("", "")
        if (lines := scene.spoken()) is None:
            controls = {text for spot in frame.hotspots for text in spot.label.split(", ")}
            texts = _texts(frame, frame.first_text, None)
            if self._said is None:
                self.say(*(text for text in texts if text not in controls))
            self._said = Counter()
        elif lines:
            self._say_news(list(lines))
        notices, self._notices = self._notices, (stage.notices.toast, stage.notices.warning)
        self.say(*(notice for notice in self._notices if notice not in notices))
        spot = stage.controls.focused
        focus = (spot.name, _name_of(spot, frame)) if spot else ("", "")
        if focus != self._focus:
            self._focus = focus
            self.say(focus[1])

    def _say_news(self, lines: list[Speech]) -> None:
        before, self._said = self._said, Counter(lines)
        if before is None:
            self.say(*lines[-LINES_ON_ARRIVAL:])
            return
        news = []
        for line in lines:
            before[line] -= 1
            if before[line] < 0:
                news.append(line)
        # The last line says who does what now, which follows any event even if it is the same.
        self.say(*news, *lines[-1:] if news and news[-1] != lines[-1] else ())


def _name_of(spot: Hotspot, frame: Frame) -> str:
    """Its label, or else the texts that were drawn straight after it was offered."""
    later = (other.first_text for other in frame.hotspots[frame.hotspots.index(spot) + 1 :])
    end = min(next(later, len(frame.texts)), spot.first_text + TEXTS_OF_A_CONTROL)
    label = spot.label or ", ".join(_texts(frame, spot.first_text, end)) or _("Button")
    captions = (words for rect, words in frame.captions if rect.collidepoint(spot.rect.center))
    return ", ".join([*captions, label])


def _texts(frame: Frame, start: int, end: int | None) -> Iterable[str]:
    # Without the marks that only set a text's direction.
    texts = (
        layout.text.strip("\u200e\u2066\u2067\u2068\u2069 ") for layout in frame.texts[start:end]
    )
    return [text for text in dict.fromkeys(texts) if any(map(str.isalnum, text))]
