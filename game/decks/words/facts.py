"""The categories of the ready decks of flags, capitals, elements, irregular verbs and juniors."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle, groupby, islice
from random import Random

from game.decks.model import Card, Category
from game.decks.words.cards import choice_card, picture_to_word, word_to_picture
from game.decks.words.table import Word, entries, phrase, rows, topics

# For the junior deck.
_FOUND = {
    "animals": "🐕 🐈 🐇 🐎 🐄 🐖 🐑 🦆 🦁 🐘 🦒 🐒 🐻 🐼 🐍 🐸 🐢 🐟 🐙 🦋 🐝 🐌 🦉 🐧",
    "things": "🍎 🍌 🍓 🥕 🍞 🥚 🍦 🚗 🚌 🚲 🚂 ✈️ 🏠 🛏️ 🪑 🔑 📖 ✂️ 🎈 🧦 ☂️ 🌳 🌙 ☀️",
    "colours": "🟥 🟨 🟩 🟦 🟧 🟪 🟫 ⬛",
}
_NUMBERS = ["1️⃣", "2️⃣", "3️⃣", "4️⃣", "5️⃣", "6️⃣", "7️⃣", "8️⃣", "9️⃣", "🔟"]
_COUNTED = "🍎🐟🎈🐞🚗🍓🐤🌻🍪🦋🐢🍌🏀🐝🚀🍦🐸🧸🌷🎁"
_PATTERNS = ("01", "01", "001", "011", "012")  # each digit stands for a picture
_CATEGORIES = ("animals", "things", "counting", "colours", "patterns", "thinking")


def flags(language: str) -> Iterator[Category]:
    for region, countries in topics("flags").items():
        made = (picture_to_word(country, countries, language) for country in countries)
        yield Category(region.name(language), tuple(made))


def capitals(language: str) -> Iterator[Category]:
    def card(city: Word, among: list[Word]) -> Card:
        country = entries("flags")[city.key].name(language)
        question = f"{city.key} {phrase('capital of', language, country)}"
        return choice_card(question, city, among, lambda each: each.name(language))

    for region, cities in topics("capitals").items():
        yield Category(region.name(language), tuple(card(city, cities) for city in cities))


def elements(language: str) -> Iterator[Category]:
    def both_ways(element: Word, among: list[Word]) -> Iterator[Card]:
        number, symbol = element.key.split()
        note = phrase("atomic number", language, number)
        question = phrase("element of", language, symbol)
        card = choice_card(question, element, among, lambda each: each.name(language))
        yield replace(card, note=note)
        yield Card(phrase("symbol of", language, element.name(language)), (symbol,), note=note)

    for step, among in topics("elements").items():
        made = (card for element in among for card in both_ways(element, among))
        yield Category(step.name(language), tuple(made))


def verbs(_language: str) -> Iterator[Category]:
    """Open questions, since a form that is wrong in one country may be right in another."""

    def both_forms(row: dict[str, str]) -> Iterator[Card]:
        note = ", ".join((row["verb"], row["past"], row["participle"]))
        for form, name in (("past", "past tense"), ("participle", "past participle")):
            question = f"What is the {name} of “{row['verb']}”?"
            yield Card(question, tuple(row[form].split("/")), note=note)

    for step, among in groupby(rows("verbs"), lambda row: row["step"]):
        yield Category(step, tuple(card for row in among for card in both_forms(row)))


def junior(language: str) -> Iterator[Category]:
    """For a child who cannot read: each question is spoken, and each choice is a picture."""
    cards: dict[str, list[Card]] = {name: [] for name in _CATEGORIES}
    for name, pictures in _FOUND.items():
        among = [entries("words")[emoji] for emoji in pictures.split()]
        for word in among:
            card = word_to_picture(word, among, language)
            question = phrase("find", language)
            cards[name].append(replace(card, question=question, spoken=card.question))
    for name, ask, shown, choices in _puzzles():
        spoken = phrase(ask, language)
        card = Card(shown or spoken, (choices[0],), tuple(sorted(choices)), spoken=spoken)
        cards[name].append(card)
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
