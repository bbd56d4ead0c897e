"""The letters that label options, in the alphabets that people use for it."""

import unicodedata
from collections import defaultdict
from functools import cache

_ALPHABETS = (
    "abcdefghijkl",
    "абвгдежз",
    "αβγδεζ",
    "أبجدهو",
    "ابجدهو",
    "أبتثج",
    "אבגדהו",
    "कखगघङ",
    "अबसद",
    "কখগঘঙ",
    "กขคงจ",
    "가나다라마",
    "ㄱㄴㄷㄹㅁ",
    "アイウエオ",
    "甲乙丙丁戊",
    "①②③④⑤⑥",
)
# Typists switch keyboards in the middle of a list.
_LOOKALIKES = {"а": "a", "в": "b", "с": "c", "е": "e"}


def _places() -> dict[str, list[int]]:
    found = defaultdict(list)
    for alphabet in _ALPHABETS:
        for place, letter in enumerate(alphabet):
            found[letter].append(place)
    found["ç"].append(3)
    for letter, latin in _LOOKALIKES.items():
        found[letter].append(found[latin][0])
    return dict(found)


_PLACES = _places()
LETTER = "[{}Ａ-Ｆａ-ｆ]".format("".join(_PLACES) + "".join(_PLACES).upper())


def plain_letter(letter: str) -> str:
    return (unicodedata.normalize("NFKC", letter) if letter >= "Ａ" else letter).lower()


@cache
def places_of(letter: str) -> list[int]:
    """Where this letter can stand in a list, counted from 0, the likeliest first."""
    return _PLACES.get(plain_letter(letter), [])


def place_among(letter: str, labels: list[str]) -> int | None:
    """The option that a letter points at, among those with these labels (or with none)."""
    letter, labels = plain_letter(letter), [plain_letter(label) for label in labels]
    if letter in labels:
        return labels.index(letter)
    if _LOOKALIKES.get(letter) in labels:
        return labels.index(_LOOKALIKES[letter])
    return next((place for place in places_of(letter) if place < len(labels)), None)
