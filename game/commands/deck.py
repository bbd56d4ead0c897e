"""`short-fuse deck`: show, check and convert question decks."""

import argparse
import json
import os
from pathlib import Path

from game.commands.output import harmless, report
from game.decks import export
from game.decks.checks import can_be_played
from game.decks.export.job import PrintOptions
from game.decks.importing.importer import Imported, import_file
from game.decks.model import Card, Category, Deck, Problem, RefusedError
from game.decks.numbers.drawing import drawn_deck
from game.decks.rich import plain_card

_NO_CARDS = Problem(0, "No cards were found in this file.")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True)
    show = actions.add_parser("show", help="print the cards of a file in any supported format")
    show.add_argument("file", metavar="FILE")
    show.add_argument("--json", action="store_true", help="print them as JSON")
    check = actions.add_parser("check", help="print the problems of each file")
    check.add_argument("files", metavar="FILE", nargs="+")
    convert = actions.add_parser("convert", help="write a deck in the format of OUT's extension")
    convert.add_argument("file", metavar="IN")
    convert.add_argument("target", metavar="OUT", help="a .yaml, .csv, .xlsx, .zip or .pdf file")
    convert.add_argument("--force", action="store_true", help="replace OUT if it exists")
    for action in (show, convert):
        about = "choose the draw of the cards with fresh numbers"
        action.add_argument("--seed", type=int, metavar="N", help=about)


def run(options: argparse.Namespace) -> int:
    if options.action == "show":
        succeeded = _show(options.file, options.json, options.seed or 0)
    elif options.action == "check":
        verdicts = [_check(file) for file in options.files]
        succeeded = all(verdicts)
    else:
        succeeded = _convert(options.file, options.target, options.force, options.seed)
    return 0 if succeeded else 1


def _show(file: str, as_json: bool, seed: int) -> bool:
    imported = _read(file)
    if imported:
        report(file, _guesses(imported))
    deck = drawn_deck(imported.reading.deck, seed) if imported else Deck(Path(file).stem)
    title = deck.title
    cards = [
        (category, plain_card(card))
        for category in deck.categories
        for card in category.cards
        if can_be_played(card)
    ]
    if as_json:
        notes = imported.notes if imported else ()
        shown = {"title": title, "notes": notes, "cards": [_as_data(*pair) for pair in cards]}
        print(json.dumps(shown, ensure_ascii=False))
    elif imported and cards:
        print(harmless("\n".join(_as_lines(title, imported, cards))))
    return bool(cards)


def _check(file: str) -> bool:
    imported = _read(file)
    return bool(imported and imported.reading.deck.card_count and not imported.reading.problems)


def _convert(file: str, target: str, force: bool, seed: int | None) -> bool:
    path = Path(target)
    try:
        export.export_format(path)
        if os.path.exists(target) and not force:  # noqa: PTH110  (never raises)
            raise RefusedError("This file exists already. Add --force to replace it.")
        imported = _read(file)
        if imported is None or not imported.reading.deck.card_count:
            return False
        report(file, _guesses(imported))
        deck, pictures = imported.reading.deck, imported.pictures
        if seed is not None and path.suffix.lower() != ".pdf":  # the kit draws its own
            deck = drawn_deck(deck, seed)
        options = None if seed is None else PrintOptions(seed=seed)
        folder = Path(file).parent
        notes = export.export_deck(deck, folder, path, pictures=pictures, options=options)
    except RefusedError as error:
        report(target, [error.problem])
        return False
    report(target, [Problem(0, note) for note in notes])
    print(harmless("\n".join([*imported.notes, f"Wrote {target}"])))
    return True


def _read(file: str) -> Imported | None:
    """Reads a file and prints its problems."""
    try:
        imported = import_file(Path(file))
    except RefusedError as error:
        report(file, [error.problem])
        return None
    reading = imported.reading
    report(file, reading.problems or ([] if reading.deck.card_count else [_NO_CARDS]))
    return imported


def _guesses(imported: Imported) -> list[Problem]:
    """The doubts, and the parts that gave no card. They do not make `check` fail."""
    doubts = [
        Problem(doubt.line, f"Doubtful ({_cards(len(doubt.cards))}): {doubt.message}")
        for doubt in imported.doubts
    ]
    return [*doubts, *imported.unread]


def _cards(count: int) -> str:
    return f"{count:,} card{'' if count == 1 else 's'}"


def _as_data(category: Category, card: Card) -> dict[str, object]:
    kinds = ("choice_images", "choose_all", "speaking")
    return {
        "category": category.name,
        "question": card.question,
        "answers": card.answers,
        "choices": card.choices,
        "note": card.note,
        "image": card.image,
        **{key: getattr(card, key) for key in kinds if getattr(card, key)},
    }


def _as_lines(title: str, imported: Imported, cards: list[tuple[Category, Card]]) -> list[str]:
    lines = [f"{title} ({imported.format_name}, {_cards(len(cards))})", *imported.notes]
    heading = None
    for number, (category, card) in enumerate(cards, 1):
        if category is not heading:
            heading = category
            lines += ["", category.name]
        details = {
            "kind": "speaking" if card.speaking else "choose all that apply" * card.choose_all,
            "choices": " | ".join(card.choices),
            "their pictures": " | ".join(card.choice_images),
            "answer": " | ".join(card.answers),
            "note": card.note,
            "picture": card.image,
            "sound": card.sound,
            "spoken": card.spoken,
        }
        rows = [card.question, *(f"{name}: {text}" for name, text in details.items() if text)]
        lines.append(f"{number:4}. " + "\n".join(rows).replace("\n", "\n      "))
    return lines
