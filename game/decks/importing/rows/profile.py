"""What the cells of one column are like."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise
from math import log
from statistics import fmean

from game.decks.importing.rows.grid import SAMPLE_ROWS, Row
from game.decks.importing.words import is_truth

MOST = 0.7
NEARLY_ALL = 0.9
ALIKE = 0.75  # the greatest distance between columns of choices
ROWS_TRIED = 40  # where many guesses are each tried on the rows

NUMBER = re.compile(r"[-+$€£]?\s?\d[\d.,]*+\s?[%$€]?")
LINK = re.compile(r"(?:https?://|www\.)\S+|\S+\.(?:mp3|ogg|wav|mp4|html?)", re.IGNORECASE)
PICTURE = re.compile(r"[^\n?]{1,300}\.(?:png|jpe?g|gif|bmp|webp|heic)", re.IGNORECASE)

_SERIAL = re.compile(r"(?:[^\W\d]{1,9}[ .]?|[^\s\d]{1,30}[-_]|\d{1,3}[-_.]|#)?(\d{1,9})[.)]?")
_CODE = re.compile(r"(?=\D*\d)[0-9a-f-]{16,40}|\d{4}-\d\d-\d\d[ T]\d\d:.*")
_POINTS = re.compile(r"[$€£]?\s?\d{1,2}(?:,?\d)?[05]0?(?: ?(?:pts?|points|[$€]))?", re.IGNORECASE)
_PHONETIC = re.compile(r"[/\[].*[/\]]|.*[ˈˌːəɪʊʃʒŋɔæɑɛʁ].*")
_ASKS = re.compile(r"[?？؟¿]|__|\.\.\.|…|[:：=]$|[(（]\s*+[)）]")
_TRUTH_CODES = ("tf", "vf", "wf", "rf", "ox", "yn", "○×", "√×", "10")


def asks(text: str) -> bool:
    return bool(_ASKS.search(text)) and not LINK.fullmatch(text)


def script_of(text: str) -> str:
    """The writing system of its first letter, with those of Chinese and Japanese as one."""
    letter = next((character for character in text[:40] if character.isalpha()), "")
    name = unicodedata.name(letter, "").partition(" ")[0] if letter else ""
    return "CJK" if name in ("HIRAGANA", "KATAKANA") else name


@lru_cache(maxsize=4096)
def _form(text: str) -> object:
    is_file = bool(LINK.fullmatch(text) or PICTURE.fullmatch(text))
    return is_file, asks(text), script_of(text), len(text) == 1 and text.isalpha()


class Profile:
    def __init__(self, rows: Sequence[Row], column: int) -> None:
        self.cells = [row.text(column)[:500] for row in rows[:SAMPLE_ROWS]]
        self.values = [text for text in self.cells if text]
        self.fullness = len(self.values) / max(len(self.cells), 1)
        self.distinct = len(set(self.values))
        self.variety = self.distinct / max(len(self.values), 1)
        self.length = sum(map(len, self.values)) / max(len(self.values), 1)

    def share(self, test: Callable[[str], object]) -> float:
        """Of the filled cells."""
        return sum(bool(test(text)) for text in self.values) / max(len(self.values), 1)

    def distance(self, other: "Profile") -> float:
        """About 0.2 between two columns of choices, and 1 or more between unlike columns."""
        pairs = [pair for pair in zip(self.cells, other.cells, strict=True) if all(pair)]
        if not (pairs := pairs[:ROWS_TRIED]):
            return 1
        in_rows = fmean(
            abs(log((len(one) + 5) / (len(two) + 5))) + (_form(one) != _form(two))
            for one, two in pairs
        )
        ours, theirs = (len(set(side)) for side in zip(*pairs, strict=True))
        return in_rows + abs(ours - theirs) / len(pairs)

    @cached_property
    def asking(self) -> float:
        return self.share(asks) * self.fullness

    @cached_property
    def script(self) -> str:
        """Empty unless nearly all the cells are in one."""
        counts = Counter(map(script_of, self.values)).most_common(1)
        return counts[0][0] if counts and counts[0][1] >= NEARLY_ALL * len(self.values) else ""

    @cached_property
    def is_numeric(self) -> bool:
        return self.share(NUMBER.fullmatch) >= NEARLY_ALL

    @cached_property
    def truth_code(self) -> str:
        """Such as "tf", where the cells are those signs for true and false."""
        signs = {text.lower() for text in self.values}
        return next((code for code in _TRUTH_CODES if signs == set(code)), "")

    @cached_property
    def counts_rows(self) -> bool:
        """Running numbers, such as 1, 2, 3 or Q07, Q08, or else a database's ids."""
        if self.share(_CODE.fullmatch) >= NEARLY_ALL:
            return True
        numbers = [int(found[1]) for text in self.values if (found := _SERIAL.fullmatch(text))]
        if len(numbers) < max(NEARLY_ALL * len(self.values), 2):
            return self.values == ["1"]
        steps = [after - before for before, after in pairwise(numbers)]
        is_rising = len(steps) > 8 and min(steps) > 0 and sorted(steps)[len(steps) // 2] < 4
        return is_rising or steps.count(1) >= MOST * len(steps)

    @cached_property
    def is_points(self) -> bool:
        """Round numbers, as on a game board, or a few numbers that keep coming back."""
        is_round = self.share(_POINTS.fullmatch) == 1
        is_few = self.is_numeric and self.variety <= 0.6 and not self.truth_code
        return len(self.values) > 2 and (is_round or is_few)

    @cached_property
    def sorts(self) -> bool:
        """A few names that keep coming back, as topics and levels do."""
        is_truths = self.truth_code or self.share(is_truth) >= NEARLY_ALL
        is_wordy = not self.is_numeric and not is_truths and self.length < 60
        return is_wordy and len(self.values) > 1 and self.variety <= 2 / 3

    @cached_property
    def is_aside(self) -> bool:
        """Links, files or phonetics: text that is neither asked nor answered."""
        is_phonetic = self.share(_PHONETIC.fullmatch) > MOST and self.length < 30
        is_file = self.share(PICTURE.fullmatch) + self.share(LINK.fullmatch) > MOST
        return is_file or (is_phonetic and not self.asking)

    @property
    def is_text(self) -> bool:
        """Words that differ from row to row."""
        return not (self.is_numeric or self.counts_rows or self.sorts or self.is_aside)
