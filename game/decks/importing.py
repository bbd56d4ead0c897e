"""Cards from a file or the clipboard, in any supported format."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from game.decks.formats.imported import Column, Imported, Role
from game.decks.model import Card, RefusedError
from game.decks.progress import Progress, unwatched

__all__ = ["Column", "Imported", "Role", "import_file", "import_text", "swap_sides", "with_roles"]


def import_file(path: Path, progress: Progress = unwatched) -> Imported:
    """Raises only RefusedError or CancelledError."""
    from game.decks.formats.decoding import decode_text

    try:
        text = decode_text(path.read_bytes())
    except OSError as error:
        raise RefusedError(f"The file cannot be opened: {error.strerror}.") from error
    return import_text(text, path.stem, progress)


def import_text(text: str, title: str = "Pasted cards", progress: Progress = unwatched) -> Imported:
    """Raises only RefusedError or CancelledError."""
    from game.decks.yaml_reader import read_yaml

    return Imported(read_yaml(text, title, None, progress), "Short Fuse deck")


def with_roles(
    imported: Imported, roles: Sequence[Role], progress: Progress = unwatched
) -> Imported:
    """The same table read again, with one role for each of `imported.columns`."""
    if imported.reread is None:
        raise RefusedError("This file has no columns to change.")
    return imported.reread(roles, progress)


def swap_sides(imported: Imported) -> Imported:
    """Each open card asks its answer. Apply it last, and keep the original to swap back."""
    deck = imported.reading.deck
    categories = tuple(
        replace(category, cards=tuple(map(_swapped, category.cards)))
        for category in deck.categories
    )
    notes = imported.notes
    if any(card.choices for category in categories for card in category.cards):
        notes += ("Multiple-choice cards are not swapped.",)
    reading = replace(imported.reading, deck=replace(deck, categories=categories))
    return replace(imported, reading=reading, notes=notes)


def _swapped(card: Card) -> Card:
    if card.choices or not card.answers:
        return card
    return replace(card, question=" / ".join(card.answers), answers=(card.question,))
