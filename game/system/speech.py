"""Reads cards aloud with the system's own voices."""

import re
import subprocess
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from string import ascii_uppercase

from game.i18n import _
from game.system import processes
from game.system.speech_engines import Engine, Manner, Voices, installed_engine

# A program that takes longer than this, plus a second for each two characters, has hung.
PATIENCE = 20.0

# These follow the deck's language, not the app's, so they are not in the catalogues.
_BLANK_WORDS = {
    **{"ar": "فراغ", "cs": "mezera", "da": "tomt felt", "de": "Lücke", "el": "κενό"},
    **{"en": "blank", "es": "espacio", "fi": "tyhjä", "fr": "blanc", "hi": "रिक्त स्थान"},
    **{"id": "titik-titik", "it": "spazio", "ja": "空欄", "ko": "빈칸", "nl": "puntje puntje"},
    **{"pl": "luka", "pt": "lacuna", "ru": "пропуск", "sv": "lucka", "th": "ช่องว่าง"},
    **{"tr": "boşluk", "uk": "пропуск", "vi": "chỗ trống", "zh": "空格", "ms": "tempat kosong"},
}
# Dots that trail from a word ("Did you know…") are a pause, not a blank.
_BLANK = re.compile(r"_{2,}|＿+|(?<!\w)_(?!\w)|(?<![\w.…])(?:…+|\.{3,})")


def spoken_card(question: str, choices: Sequence[str], language: str) -> str:
    """A card as it is read out. A blank is a pause in a language whose word is not known."""
    blank = _BLANK_WORDS.get(_subtags(language)[0] or "en", ",")
    lettered = [f"{letter}: {text}" for letter, text in zip(ascii_uppercase, choices, strict=False)]
    sentences = []
    for text in (question, *lettered):
        sentence = " ".join(_BLANK.sub(f" {blank} ", text).split())
        sentence = re.sub(r" ([.?!,])(?!\w)", r"\1", sentence)
        is_ended = re.search(r"[.?!。？！؟][\"'”’]?$", sentence)
        sentences.append(sentence if is_ended else f"{sentence}.")
    return "\n".join(sentences)


@dataclass(slots=True)
class _Utterance:
    speaking: bool = False
    failed: bool = False
    process: subprocess.Popen[bytes] | None = None


class Voice:
    def __init__(self, manner: Callable[[], Manner], on_blocked: Callable[[str], object]) -> None:
        """`on_blocked` is told, on another thread, why there is no voice at all."""
        self._manner, self._on_blocked = manner, on_blocked
        self._engine = installed_engine()
        self._voices: Voices | None = None
        self._lister: threading.Thread | None = None
        self._latest = _Utterance()
        self._lock = threading.Lock()

    @property
    def speaking(self) -> bool:
        return self._latest.speaking

    @property
    def failed(self) -> bool:
        """The last text was not spoken, so a person must read it."""
        return self._latest.failed

    def available(self, language: str) -> bool:
        """Never waits: until the voices are listed, any speech program counts."""
        if self._engine is None:
            return False
        if self._lister is None:
            self._lister = threading.Thread(target=self._list, args=(self._engine,), daemon=True)
            self._lister.start()
        return self._voices is None or _voice_for(language, self._voices) is not None

    def say(self, text: str, language: str) -> None:
        """Starts to speak, in place of whatever is being spoken."""
        self.stop()
        possible = self.available(language)
        self._latest = _Utterance(speaking=possible, failed=not possible)
        if possible:
            job = (self._latest, _plain(text), language)
            threading.Thread(target=self._speak, args=job, daemon=True).start()

    def stop(self) -> None:
        with self._lock:
            self._latest.speaking = False
            if self._latest.process is not None:
                self._latest.process.kill()

    def _list(self, engine: Engine) -> None:
        listing = processes.output_of(engine.list_command, PATIENCE)
        if listing is None:
            words = _(
                "{program} is blocked or broken on this computer, so a person reads the cards."
            )
            self._on_blocked(words.format(program=engine.name))
        self._voices = engine.read_voices((listing or b"").decode(errors="replace"))

    def _speak(self, utterance: _Utterance, text: str, language: str) -> None:
        assert self._engine is not None and self._lister is not None
        self._lister.join()
        voice, manner = _voice_for(language, self._voices or []), self._manner()
        text = self._engine.preamble(manner) + text
        output = None
        with suppress(OSError):
            with self._lock:
                if utterance.speaking and voice is not None:
                    utterance.process = processes.start(self._engine.speak_command(voice, manner))
            if utterance.process:
                output = processes.finish(utterance.process, PATIENCE + len(text) / 2, text)
        with self._lock:
            utterance.failed = utterance.speaking and output is None
            utterance.speaking = False


def _plain(text: str) -> str:
    """Without the control characters and [[ ]] that speech programs take as commands."""
    shown = (char if char.isprintable() or char in "\n\u200c\u200d" else " " for char in text)
    return "".join(shown).replace("[", "(").replace("]", ")")


def _subtags(language: str) -> list[str]:
    return re.split("[-_]", language.strip().lower())


def _voice_for(language: str, voices: Voices) -> str | None:
    """The region's voice, or else the language's. With no language, the system's own: ""."""
    wanted = _subtags(language)
    if not wanted[0]:
        return "" if voices else None
    exact = [voice for tag, voice in voices if _subtags(tag) == wanted]
    related = [voice for tag, voice in voices if _subtags(tag)[0] == wanted[0]]
    return next(iter(exact + related), None)
