"""The deck for a child who cannot read: each question is spoken, and each choice is a picture."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle, islice
from random import Random

from game.decks.model import Card, Category
from game.decks.words.cards import word_to_picture
from game.decks.words.table import entries, phrase, rows

_FOUND = {
    "animals": "🐕 🐈 🐇 🐎 🐄 🐖 🐑 🦆 🦁 🐘 🦒 🐒 🐻 🐼 🐍 🐸 🐢 🐟 🐙 🦋 🐝 🐌 🦉 🐧",
    "things": "🍎 🍌 🍓 🥕 🍞 🥚 🍦 🚗 🚌 🚲 🚂 ✈️ 🏠 🛏️ 🪑 🔑 📖 ✂️ 🎈 🧦 ☂️ 🌳 🌙 ☀️",
    "colours": "🟥 🟨 🟩 🟦 🟧 🟪 🟫 ⬛",
}
_NUMBERS = ["1️⃣", "2️⃣", "3️⃣", "4️⃣", "5️⃣", "6️⃣", "7️⃣", "8️⃣", "9️⃣", "🔟"]
_COUNTED = "🍎🐟🎈🐞🚗🍓🐤🌻🍪🦋🐢🍌🏀🐝🚀🍦🐸🧸🌷🎁"
_PATTERNS = ("01", "01", "001", "011", "012")  # each digit stands for a picture
_CATEGORIES = ("animals", "things", "counting", "colours", "patterns", "thinking")


def junior(language: str) -> Iterator[Category]:
    cards: dict[str, list[Card]] = {name: [] for name in _CATEGORIES}
    for name, pictures in _FOUND.items():
        among = [entries("words")[emoji] for emoji in pictures.split()]
        for word in among:
            card = word_to_picture(word, among, language)
            cards[name].append(
                replace(card, question=phrase("find", language), spoken=card.question)
            )
    for category, ask, shown, choices in _puzzles():
        spoken = phrase(ask, language)
        cards[category].append(
            Card(shown or spoken, (choices[0],), tuple(sorted(choices)), spoken=spoken)
        )
    return (Category(phrase(name, language), tuple(made)) for name, made in cards.items())


def _puzzles() -> Iterator[tuple[str, str, str, list[str]]]:
    """A category, a phrase to say, the pictures to show, and the choices, right one first."""
    for row in rows("junior"):
        yield row["category"], row["ask"], row["shown"], row["choices"].split()
    for index, thing in enumerate(_COUNTED):
        rng, count = Random(thing), index % len(_NUMBERS) + 1
        near = [each for at, each in enumerate(_NUMBERS, 1) if 0 < abs(at - count) <= 3]
        yield "counting", "how many", thing * count, [_NUMBERS[count - 1], *rng.sample(near, 3)]
        pictures, pattern = rng.sample(_COUNTED, 3), _PATTERNS[index % len(_PATTERNS)]
        *shown, answer = (pictures[int(at)] for at in islice(cycle(pattern), 7 + index % 2))
        choices = list(dict.fromkeys([answer, *pictures]))
        yield "patterns", "what next", "".join(shown) + "❓", choices
