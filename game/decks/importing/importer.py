"""Cards from a file or the clipboard, in any supported format."""

from dataclasses import replace
from pathlib import Path

from game.decks.files import collector_paused, file_too_large, read_limited
from game.decks.importing.collector import tidy
from game.decks.importing.documents.formats import edited_format, read_as_marked
from game.decks.importing.imported import Doubt, Imported, NotAQuizError
from game.decks.importing.options import Example, Options, Role
from game.decks.importing.pieces import Part
from game.decks.importing.registry import FORMATS, UNSPECIFIED
from game.decks.importing.source import Fit, Format, Source, best_format
from game.decks.importing.unsupported import unsupported_kind
from game.decks.limits import MAX_FILE_BYTES
from game.decks.model import Card, Deck, Reading, RefusedError
from game.decks.progress import Progress, unwatched
from game.i18n import _

__all__ = ["Example", "Imported", "Part", "Role"]  # for those who call the functions below


def import_file(path: Path, progress: Progress = unwatched, *, lenient: bool = False) -> Imported:
    """Raises only RefusedError or CancelledError.

    With `lenient`, a document or a sheet that is no quiz gives no cards and its `refusal`.
    """
    source = Source(read_limited(path), tidy(path.stem), path.suffix.lower(), path.parent)
    return _import(source, progress, lenient)


def import_text(
    text: str, title: str = "", progress: Progress = unwatched, *, lenient: bool = False
) -> Imported:
    """As `import_file`."""
    if len(text) > MAX_FILE_BYTES:
        raise file_too_large()
    if not text.strip():
        raise RefusedError(_("There is no text to import. Copy the questions first."))
    data = text.encode("utf-8-sig", "replace")
    return _import(Source(data, title or _("Pasted cards"), is_pasted=True), progress, lenient)


def read_again(imported: Imported, changes: Options, progress: Progress = unwatched) -> Imported:
    """The same file, read with these changes and the earlier ones. It may raise RefusedError."""
    if imported.reread is None:
        return imported
    if changes.example and imported.trace:
        return read_as_marked(imported, changes.example, progress)
    return imported.reread(imported.chosen.overruled_by(changes), progress, None)


def read_edited(imported: Imported, text: str, progress: Progress = unwatched) -> Imported:
    """The cards of `imported.trace.text` as it was changed. It may raise RefusedError."""
    if imported.reread is None or imported.trace is None:
        return imported
    if len(text) > MAX_FILE_BYTES:
        raise file_too_large()
    kept = Options(reading=imported.chosen.reading, roles=imported.chosen.roles)
    return imported.reread(kept, progress, imported.trace.edited(text))


def swap_sides(imported: Imported) -> Imported:
    """Each open card asks its answer. Apply it last, and keep the original to swap back."""
    deck, notes = imported.reading.deck, imported.notes
    swapped = {
        id(card): replace(card, question=" / ".join(card.answers), answers=(card.question,))
        for card in deck.cards
        if card.answers and not card.choices and not card.word_order
    }

    def turned(some: tuple[Card, ...]) -> tuple[Card, ...]:
        return tuple(swapped.get(id(card), card) for card in some)

    categories = tuple(replace(one, cards=turned(one.cards)) for one in deck.categories)
    doubts = tuple(replace(one, cards=turned(one.cards)) for one in imported.doubts)
    if any(card.choices for card in deck.cards):
        notes += (_("Multiple-choice cards are not swapped."),)
    reading = replace(imported.reading, deck=replace(deck, categories=categories))
    return replace(imported, reading=reading, notes=notes, doubts=doubts)


def _import(source: Source, progress: Progress, lenient: bool) -> Imported:
    progress(0)
    found = best_format(source, FORMATS)
    # A web page has commas and colons enough to pass for a list.
    if (found is None or found.fit(source) < Fit.SURE) and (advice := unsupported_kind(source)):
        raise RefusedError(advice)
    return _read(found or UNSPECIFIED, source, progress, lenient)


def _read(found: Format, source: Source, progress: Progress, lenient: bool) -> Imported:
    furthest = 0.0

    def never_back(share: float) -> None:
        nonlocal furthest
        progress(furthest := max(furthest, share))

    try:
        with collector_paused():
            imported = found.read(source, never_back)
    except NotAQuizError as error:
        if not lenient:
            raise
        imported = Imported(Reading(Deck(source.title)), found.name, readings=error.readings)
        imported = replace(imported, refusal=str(error), words=error.words, trace=error.trace)
    except OSError as error:
        message = _("A picture could not be read: {cause}.")
        raise RefusedError(message.format(cause=error.strerror)) from error
    progress(1)
    roles = tuple(column.role for column in imported.columns) or None
    fresh = source.with_options(source.chosen)  # without its decoded text, which may be large

    def reread(chosen: Options, progress: Progress, edited: object) -> Imported:
        kind = edited_format(found, edited) if edited else found
        return _read(kind, fresh.with_options(chosen), progress, lenient=True)

    options = replace(source.used, roles=roles)
    doubts = imported.doubts + (_encoding_doubts(imported) if source.has_doubtful_encoding else ())
    return replace(imported, doubts=doubts, options=options, chosen=source.chosen, reread=reread)


def _encoding_doubts(imported: Imported) -> tuple[Doubt, ...]:
    """The doubt is about the cards that another encoding would spell differently."""
    cards = tuple(
        card
        for category in imported.reading.deck.categories
        for card in category.cards
        if not "".join((category.name, *card.texts)).isascii()
    )
    message = _("The file’s encoding is a guess. Check the letters and accents.")
    return (Doubt(cards[0].line, message, cards),) if cards else ()
