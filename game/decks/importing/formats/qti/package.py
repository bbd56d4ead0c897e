"""A QTI file, or a zip of them with their pictures."""

import posixpath
import re
from collections.abc import Iterator
from functools import partial
from urllib.parse import unquote

from game.decks.importing.archive import Archive
from game.decks.importing.bounds import check_card_count, stage
from game.decks.importing.collector import Collector
from game.decks.importing.decoding import decode
from game.decks.importing.formats.exercise import Exercise
from game.decks.importing.formats.qti import version1, version2
from game.decks.importing.imported import Imported
from game.decks.importing.source import Fit, Format, Source
from game.decks.importing.xml_stream import forgiven, pieces
from game.decks.model import RefusedError
from game.decks.progress import Progress
from game.i18n import N_, _

_ROOT = re.compile(r"<(?:\w+:)?(?:questestinterop|assessmentItem|qti-assessment-item)[\s>]")
_ITEM = re.compile(r"<(?:\w+:)?(?:item|assessmentItem|qti-assessment-item)[\s>]")
_ITEMS = {"item", "assessmentItem", "qti-assessment-item"}
_UNIQUE_ID_LENGTH = 30
_MANIFEST = "imsmanifest.xml"
_SUFFIXES = (".xml", ".qti", ".dat")


def _manifests(archive: Archive) -> list[str]:
    return [name for name in archive.entries if posixpath.basename(name).lower() == _MANIFEST]


def _fit(source: Source) -> Fit:
    if source.archive:
        return Fit.SURE if _manifests(source.archive) else Fit.NO
    return Fit.SURE if source.head.lstrip()[:1] == "<" and _ROOT.search(source.head) else Fit.NO


def _read(source: Source, progress: Progress) -> Imported:
    archive = source.archive
    if archive:
        files = list(_files(archive))
        check_card_count(sum(len(_ITEM.findall(text)) for _name, text in files))
    else:
        source.check_count(_ITEM)
        files = [("", source.text)]
    if not files:
        raise RefusedError(_("This course package holds no quiz."))
    cards = Collector(source, "item" if archive else "line", rich=True)
    number = 0
    first_files: dict[str, str] = {}
    for index, (name, text) in enumerate(files):
        fetch = partial(_fetch, archive, posixpath.dirname(name))
        share = stage(progress, index / len(files), (index + 1) / len(files))
        cards.category = ""
        for node in pieces(forgiven(text), _ITEMS, share, markers={"assessment"}):
            if node.tag == "assessment":
                cards.category = node.get("title")
                continue
            # A course package holds each quiz twice, in two dialects.
            ident = node.get("ident")
            if len(ident) < _UNIQUE_ID_LENGTH or first_files.setdefault(ident, name) == name:
                number += 1
                line = number if archive else node.line
                reader = version1 if node.tag == "item" else version2
                cards.attempt(line, reader.read_item, Exercise(cards, line, fetch), node)
    return cards.result(FORMAT.name)


def _files(archive: Archive) -> Iterator[tuple[str, str]]:
    """The name and text of each file of questions, in the manifest's order."""
    manifest = _manifests(archive)[0]
    addresses = re.findall(r"""(?:href|file)=["']([^"']+)""", decode(archive.read(manifest)).text)
    listed = [posixpath.join(posixpath.dirname(manifest), unquote(one)) for one in addresses]
    fuller = [name for name in archive.entries if "non_cc_assessments/" in name]  # Canvas's own
    for name in dict.fromkeys([*fuller, *listed, *archive.entries]):
        if name.lower().endswith(_SUFFIXES) and name in archive.entries and name != manifest:
            text = decode(archive.read(name)).text
            if _ROOT.search(text):
                yield name, text


def _fetch(archive: Archive | None, folder: str, address: str) -> bytes | None:
    if archive is None:
        return None
    path = re.sub(r"^\$IMS[-_]CC[-_]FILEBASE\$/?", "", address)
    for base in (folder, "", "web_resources", posixpath.dirname(folder)):
        if (name := posixpath.normpath(posixpath.join(base, path))) in archive:
            return archive.read_shared(name)
    return None


FORMAT = Format(N_("QTI quiz"), "qti.zip", _fit, _read)
