"""What the self-test checks. Each check gets a folder of its own, and says what it did."""

from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random

import pygame
from pypdfium2 import PdfDocument

from game.decks.export import EXPORT_FORMATS, export_deck
from game.decks.importing.importer import import_file
from game.decks.importing.registry import FORMATS
from game.play.kill_zone.rank_tables import load_rank_tables
from game.resources import bundled
from game.scenes.kill_zone.insignia import insignia_svg
from game.scenes.menus.credits import CreditsScene
from game.scenes.menus.title import MENU
from game.selftest import assets
from game.selftest.assets import SelfTestError, require, shipped
from game.selftest.driver import Driver
from game.selftest.players import play_to_results
from game.storage.decks.library import DeckLibrary
from game.ui.art import draw_svg


def _decks_and_ranks(folder: Path) -> str:
    library = DeckLibrary(bundled("config", "decks"), folder)
    entries = library.entries()
    require(entries, "config/decks has no deck")
    # The ready decks are made from tables, so one of each subject stands for the rest.
    entries += {entry.ready.subject: entry for entry in library.ready("en") if entry.ready}.values()
    for entry in entries:
        for problem in library.load(entry.key).problems:
            raise SelfTestError(problem.describe(entry.path.name))
    tables, problems = load_rank_tables(bundled("config", "ranks"), folder)
    require(tables and not problems, "; ".join(problems) or "config/ranks has no table")
    pygame.display.init()
    for rank in (rank for table in tables for rank in table.ranks):
        draw_svg(insignia_svg(rank.insignia), (32, 32))
    return f"{len(entries)} decks and {len(tables)} rank tables"


def _importers(folder: Path) -> str:
    formats = set()
    for sample in shipped("samples", "*"):
        imported = import_file(sample)
        require(imported.reading.deck.card_count, f"{sample.name} gave no card")
        formats.add(imported.format_name)
    require(len(formats) >= len(FORMATS), f"only these were used: {', '.join(sorted(formats))}")
    return f"{len(formats)} formats"


def _text_files(folder: Path) -> str:
    """The libraries behind these load parts of themselves that no sample needs."""
    question, answer = "Какая река течёт через Москву и впадает в Оку?", "Москва-река"
    files = {
        "Windows-1251.csv": f"question,answer\n{question},{answer}\n".encode("cp1251"),
        "Markdown.md": f"| question | answer |\n|---|---|\n| {question} | {answer} |\n".encode(),
    }
    folder.mkdir()
    for name, data in files.items():
        (folder / name).write_bytes(data)
        read = [card.question for card in import_file(folder / name).reading.deck.cards]
        require(read == [question], f"{name} was read as {read}")
    return ", ".join(files)


def _exporters(folder: Path) -> str:
    source = bundled("config", "decks", "maths-and-science.yaml")
    deck = import_file(source).reading.deck
    for suffix in EXPORT_FORMATS:
        target = folder / suffix.strip(".") / f"deck{suffix}"
        export_deck(deck, source.parent, target)
        if suffix == ".pdf":
            with closing(PdfDocument(target)) as kit:
                pages = [page.get_textpage().get_text_range() for page in kit]
            printed = any(deck.categories[0].name in page for page in pages)
            require(printed, "the printed kit lacks the deck's first category")
        else:
            count = import_file(target).reading.deck.card_count
            require(count == deck.card_count, f"{target.name} came back with {count} cards")
    return ", ".join(EXPORT_FORMATS)


def _game(name: str, folder: Path) -> str:
    with closing(Driver(folder)) as driver:
        driver.click(name, "start")
        play_to_results(driver, Random(1), paint=True)
        require(driver.context.saves.finished(), "the finished game was not stored")
        return "played to the results, and stored"


def _screens(folder: Path) -> str:
    with closing(Driver(folder)) as driver:
        for name, *_ in MENU:
            driver.click(name)
            driver.picture()
            driver.click("back")
        driver.stage.push(CreditsScene(driver.context))
        driver.picture()
    return ", ".join([*(name for name, *_ in MENU), "credits"])


CHECKS: dict[str, Callable[[Path], str]] = {
    "fonts": assets.fonts,
    "sounds": assets.sounds,
    "art": assets.art,
    "emoji": assets.emoji,
    "maths": assets.maths,
    "photos": assets.photos,
    "catalogues": assets.catalogues,
    "licences": assets.licences,
    "decks and ranks": _decks_and_ranks,
    "importers": _importers,
    "text files": _text_files,
    "exporters": _exporters,
    "Kill Zone": partial(_game, "kill_zone"),
    "6 Bombs": partial(_game, "six_bombs"),
    "screens": _screens,
}
