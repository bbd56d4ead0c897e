"""A zip of one of our own decks with its pictures and sounds."""

import posixpath

from game.decks.checks import quoted
from game.decks.files import file_too_large
from game.decks.importing.archive import Archive
from game.decks.importing.bounds import stage, watched
from game.decks.importing.collector import media_fault
from game.decks.importing.imported import Imported
from game.decks.importing.source import Fit, Format, Source
from game.decks.limits import MAX_FILE_BYTES
from game.decks.media import FOLDERS
from game.decks.model import Problem, Reading
from game.decks.pictures import leads_outside
from game.decks.progress import Progress
from game.decks.yaml.reader import read_yaml, refuse_oversize
from game.i18n import N_, _


def _decks(archive: Archive) -> list[str]:
    """The likeliest first. A folder zipped by hand has the deck one level down."""
    names = [name for name in archive.entries if name.lower().endswith((".yaml", ".yml"))]
    shown = [name for name in names if not posixpath.basename(name).startswith(".")]
    return sorted(shown, key=lambda name: (name.count("/"), not name.endswith("deck.yaml")))


def _fit(source: Source) -> Fit:
    return Fit.SURE if source.archive and _decks(source.archive) else Fit.NO


def _read(source: Source, progress: Progress) -> Imported:
    archive = source.archive
    assert archive
    name, *others = _decks(archive)
    if archive.size(name) > MAX_FILE_BYTES:
        raise file_too_large()
    inner = Source(archive.read(name), source.title, chosen=source.chosen)
    refuse_oversize(inner.data)
    reading = read_yaml(inner.text, source.title, None, stage(progress, 0, 0.7))
    source.used, source.has_doubtful_encoding = inner.used, inner.has_doubtful_encoding
    if others:
        message = _("Only {name} was read. Unpack the zip to get its other decks.")
        inner.notes.append(message.format(name=quoted(name)))
    wanted = {
        (FOLDERS[kind], path.replace("\\", "/")): card.line
        for card in reversed(reading.deck.cards)
        for kind, path in card.files
        if not leads_outside(path)
    }
    files, problems = {}, list(reading.problems)
    for (folder, path), line in watched(list(wanted.items()), stage(progress, 0.7, 1)):
        entry = posixpath.normpath(posixpath.join(posixpath.dirname(name), path))
        if entry not in archive:
            problems.append(Problem(line, _("{name} is not in the zip.").format(name=quoted(path))))
        elif fault := media_fault(folder, path, data := archive.read(entry)):
            problems.append(Problem(line, fault))
        else:
            files[path] = data
    problems.sort(key=lambda problem: problem.line)
    return Imported(Reading(reading.deck, tuple(problems)), FORMAT.name, files, tuple(inner.notes))


FORMAT = Format(N_("Short Fuse deck with pictures"), "deck.zip", _fit, _read)
