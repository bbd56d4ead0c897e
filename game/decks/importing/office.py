"""What the files of office programs share, be they documents, slides or workbooks."""

import posixpath
from collections.abc import Iterator
from urllib.parse import unquote

from game.decks.importing.archive import Archive
from game.decks.importing.xml_stream import Node, pieces
from game.decks.progress import Progress, unwatched


class Part:
    """One file of a package, and the others that it refers to. With no name it is the package."""

    def __init__(self, archive: Archive, name: str = "") -> None:
        self.archive, self.name = archive, name
        self._targets: dict[str, str] = {}  # by id, and the first of each kind by that kind
        folder, file = posixpath.split(name)
        listing = posixpath.join(folder, "_rels", f"{file}.rels")
        for node in elements(archive, listing, "Relationship"):
            path = posixpath.join("/", folder, unquote(node.get("Target")))
            if (target := posixpath.normpath(path).lstrip("/")) in archive:
                self._targets[node.get("Id")] = target
                self._targets.setdefault(node.get("Type").rpartition("/")[2], target)

    def target(self, id_or_kind: str, usual: str = "") -> str:
        """The name of a related part, or else its usual name if there is such a part, or ""."""
        return self._targets.get(id_or_kind) or (usual if usual in self.archive else "")


def elements(
    archive: Archive, name: str, *tags: str, progress: Progress = unwatched
) -> Iterator[Node]:
    """The outermost elements with these tags, in a part that may be missing or empty."""
    xml = archive.read(name) if name in archive else b""
    return pieces(xml, tags, progress) if xml else iter(())


def is_open_document(archive: Archive, kind: str) -> bool:
    """`kind` is "text" or "spreadsheet"."""
    return "mimetype" in archive and f"opendocument.{kind}".encode() in archive.read("mimetype")
