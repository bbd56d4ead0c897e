"""The categories of the decks of flags, capitals, elements and irregular verbs."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from game.decks.model import Card, Category
from game.decks.words.cards import choice_card, picture_to_word
from game.decks.words.table import Word, entries, phrase, rows, topics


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
