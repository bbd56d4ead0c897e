"""Draws every screen in every language, and looks for untranslated and cut-off text."""

import os
import pkgutil
import re
from functools import cache
from importlib import import_module

import pytest

from game import i18n, scenes
from game.decks.importing.importer import import_file
from game.decks.ready.shelves import ready_decks
from game.languages import LANGUAGES
from game.resources import bundled
from game.ui.scene import Scene
from game.ui.text.engine import TextEngine
from tests.screens.pseudo import Pseudo
from tests.screens.touring import all_tours

SMALLEST_WINDOWS = [(1024, 600), (1024, 768)]
PROPER_NAMES = ("Short Fuse", "SHORT FUSE", *LANGUAGES.values())
FILE_NAME = r"\S*[/\\]\S+|\S*\.[a-z]{2,6}\b"


@cache
def built_in_texts():
    ready = [deck for code in LANGUAGES for deck in ready_decks(code)]
    texts = {deck.title for deck in ready}
    for path in bundled("config", "decks").glob("*.yaml"):
        deck = import_file(path).reading.deck
        texts |= {deck.title, deck.description}
        for category in deck.categories:
            texts.add(category.name)
            for card in category.cards:
                texts |= {card.question, card.note, *card.answers, *card.choices}
    return texts - {""}


def own_words(text, data):
    """What is left of a text without the users' and the decks' words."""
    known = (word for word in (*built_in_texts(), *data, *PROPER_NAMES) if word in text)
    for word in sorted(known, key=len, reverse=True):
        text = re.sub(rf"(?<!\w){re.escape(word)}(?!\w)", " ", text)
    return re.sub(rf"{FILE_NAME}|[\u0400-\u04ff]", " ", text)


def broken_word(layout):
    """A word in Latin letters that is split between two lines, for want of room."""
    for word in re.finditer(r"[A-Za-z\u00c0-\u024f\u1e00-\u1eff]{2,}", layout.text):
        if any(word.start() < line.start < word.end() for line in layout.lines):
            return word[0]
    return ""


def is_cut_off(layout, own):
    """The users' own words may end in an ellipsis; the app's may not."""
    word = broken_word(layout)
    return (layout.truncated and any(map(str.isalpha, own))) or bool(word and word in own)


@pytest.fixture
def drawn(monkeypatch):
    """Every text that is fitted into a box, those inside cached sprites too."""
    layouts, fit = [], TextEngine.fit

    def recording(*arguments, **named):
        layouts.append(fit(*arguments, **named))
        return layouts[-1]

    monkeypatch.setattr(TextEngine, "fit", recording)
    return layouts


def walk(tour, driver, drawn):
    """Yields each text that the tour shows, with the name of its screen."""
    shown = set()
    for screen in tour.walk(driver):
        layouts = [*driver.stage.frame().texts, *drawn]
        stages = [driver.stage, *(window.stage for window in driver.stage.companions)]
        shown |= {type(scene) for stage in stages for scene in stage.scenes}
        drawn.clear()
        for layout in {
            (each.text, each.truncated, len(each.lines)): each for each in layouts
        }.values():
            yield screen, layout
    assert shown >= set(tour.scenes)


@pytest.fixture
def pseudo():
    i18n.use_catalogue(Pseudo())


@pytest.mark.parametrize("size", SMALLEST_WINDOWS, ids=str)
@pytest.mark.parametrize("tour", all_tours(), ids=lambda tour: tour.name)
def test_every_text_is_translated_and_fits(tour, size, pseudo, start, drawn):
    faults = {}
    for screen, layout in walk(tour, start(size), drawn):
        own = own_words(layout.text, tour.data)
        if re.search("[A-Za-z]{2}", own):
            faults.setdefault(f"untranslated: {layout.text!r}", screen)
        elif is_cut_off(layout, own):
            faults.setdefault(f"cut off: {layout.text!r}", screen)
    assert not faults, "\n".join(f"{screen}: {fault}" for fault, screen in faults.items())


def translated_tours():
    """Each tour in German, which is long, and in one more language in turn; or in all of them."""
    others = [code for code in LANGUAGES if code not in ("en", "de")]
    for number, tour in enumerate(all_tours()):
        codes = others if os.environ.get("ALL_LANGUAGES") else [others[number % len(others)]]
        yield from (pytest.param(tour, code, id=f"{tour.name}-{code}") for code in ("de", *codes))


@pytest.mark.parametrize(("tour", "code"), list(translated_tours()))
def test_no_translation_is_cut_off(tour, code, start, drawn, monkeypatch):
    monkeypatch.setenv("LANGUAGE", code)
    faults = {
        layout.text: screen
        for screen, layout in walk(tour, start(SMALLEST_WINDOWS[0]), drawn)
        if (layout.truncated or broken_word(layout))
        and is_cut_off(layout, own_words(layout.text, tour.data))
    }
    assert i18n.current_language() == code and not faults


def test_the_tours_show_every_screen():
    for module in pkgutil.walk_packages(scenes.__path__, "game.scenes."):
        import_module(module.name)
    toured = {scene for tour in all_tours() for scene in tour.scenes}
    assert not {scene.__name__ for scene in final_classes(Scene) - toured}


def final_classes(base):
    own = [each for each in base.__subclasses__() if each.__module__.startswith("game.")]
    return {final for each in own for final in final_classes(each)} or {base}
