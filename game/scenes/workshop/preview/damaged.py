"""A text that its format refused, shown as it is so that it can be mended in the preview."""

from pathlib import Path

from game.decks.files import read_limited
from game.decks.importing.collector import tidy
from game.decks.importing.files.markdown import read_text
from game.decks.importing.imported import Imported
from game.decks.importing.importer import import_file, import_text
from game.decks.importing.options import Options
from game.decks.importing.pieces import Part, Trace, Use
from game.decks.importing.source import Source
from game.decks.model import Deck, Reading, RefusedError
from game.decks.progress import Progress, unwatched
from game.i18n import N_, _

_LONGEST = 2_000_000  # characters: a longer one is better mended where it was written


def file_or_its_text(path: Path, progress: Progress) -> Imported:
    try:
        return import_file(path, progress, lenient=True)
    except RefusedError as error:
        text = Source(read_limited(path), "").text if error.problem.line else ""
        return _shown_for_mending(text, tidy(path.stem), error)


def cards_or_the_text(text: str, title: str, progress: Progress) -> Imported:
    try:
        return import_text(text, title, progress, lenient=True)
    except RefusedError as error:
        return _shown_for_mending(text, title or _("Pasted cards"), error)


def fault_at(imported: Imported) -> int | None:
    """Where in the text of a damaged file the line with the fault begins."""
    if not (imported.refusal and imported.trace and imported.reading.problems):
        return None
    above = imported.trace.text.split("\n")[: imported.reading.problems[0].line - 1]
    return min(sum(map(len, above)) + len(above), len(imported.trace.text))


def _shown_for_mending(text: str, title: str, error: RefusedError) -> Imported:
    """Raises the error again unless it is about one line of a text."""
    if not (error.problem.line and text.strip()) or len(text) > _LONGEST:
        raise error

    def reread(chosen: Options, progress: Progress, edited: object) -> Imported:
        if not chosen.example:
            return cards_or_the_text(edited if isinstance(edited, str) else text, title, progress)
        plain = import_text("?", title, lenient=True)  # any text will do: only its reader is used
        assert plain.reread
        return plain.reread(chosen, progress, read_text(text, unwatched, literal=True))

    def uses() -> list[Use]:
        start = fault_at(damaged) or 0
        return [Use(start, (text + "\n").index("\n", start), Part.LEFT_OUT)]

    damaged = Imported(
        Reading(Deck(title), (error.problem,)),
        N_("Questions in text or Markdown"),
        refusal=error.problem.message,
        trace=Trace(lambda: text, uses, str),
        reread=reread,
    )
    return damaged
