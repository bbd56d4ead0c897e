"""The works by others that the app is made with, and the texts of their licences."""

import platform
import re
import sys
import sysconfig
import tomllib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from game.resources import bundled

NOTICES = "licences.txt"
_LICENCE_NAMES = ("LICEN", "COPYING", "NOTICE", "LGPL")
_PREFACE = """Short Fuse holds the works below, each under its own licence.

Those marked LGPL, and their use, are covered by the GNU Lesser General Public
License. You may change them, change Short Fuse for your own use, and reverse
engineer it to debug such changes. Their source and Short Fuse's own are offered
with each release, beside this program. In Short Fuse's source,
docs/packaging.md says how to build it with a changed library.

"""
_RULE = "#" * 79


class Notice(NamedTuple):
    name: str
    licence: str
    text: str


@dataclass(frozen=True)
class Work:
    """An entry of assets/licences/works.toml, which explains the fields."""

    name: str
    licence: str
    package: str = ""
    files: Sequence[str] = ()
    texts: Sequence[str] = ()
    source: str = ""

    def notice(self) -> Notice:
        """Raises FileNotFoundError without a text, and PackageNotFoundError if not installed."""
        name, paths = self.name, [bundled("assets", "licences", text) for text in self.texts]
        if self.package:
            package = metadata.distribution(self.package)
            name, paths = f"{name} {package.version}", [*_licence_files(package), *paths]
        if not paths:
            raise FileNotFoundError(f"{self.name} has no licence text")
        source = f"Source code: {self.source}\n\n" if self.source else ""
        return Notice(name, self.licence, source + _joined(paths))


def known_works() -> list[Work]:
    with bundled("assets", "licences", "works.toml").open("rb") as file:
        return [Work(**entry) for entry in tomllib.load(file)["work"]]


def python_notice() -> Notice:
    places = (
        Path(sysconfig.get_path("stdlib"), "LICENSE.txt"),
        Path(sys.base_prefix, "LICENSE.txt"),  # python.org's, on Windows
        Path(sys.base_prefix, "LICENSE_PYTHON.txt"),  # conda's, on Windows
    )
    own = [path for path in places if path.is_file()][:1]
    text = _joined([*own, bundled("assets", "licences", "Python-parts.txt")])
    return Notice(f"Python {platform.python_version()}", "PSF-2.0", text)


def app_notices() -> list[Notice]:
    """All that a build holds. From source: the assets, the installed packages and Python."""
    if getattr(sys, "frozen", False):
        return read_notices(bundled(NOTICES).read_text("utf-8"))
    works = (work for work in known_works() if _runs_from_source(work))
    return [*(work.notice() for work in works), python_notice()]


def write_notices(notices: Iterable[Notice]) -> str:
    return _PREFACE + "".join(
        f"{_RULE}\n{name}\nLicence: {licence}\n{_RULE}\n\n{text}\n\n"
        for name, licence, text in notices
    )


def read_notices(written: str) -> list[Notice]:
    parts = re.split(f"{_RULE}\n(.*)\nLicence: (.*)\n{_RULE}\n\n", written)[1:]
    texts = (text.removesuffix("\n\n") for text in parts[2::3])
    return list(map(Notice, parts[::3], parts[1::3], texts))


def _runs_from_source(work: Work) -> bool:
    if work.package:
        return work.package != "pyinstaller" and any(metadata.distributions(name=work.package))
    return work.files[0].startswith("assets/")


def _licence_files(package: metadata.Distribution) -> Iterator[Path]:
    for file in package.files or ():
        name = file.name.upper()
        named = name.startswith(_LICENCE_NAMES) or name.endswith(".LICENSE")
        if (named and ".PY" not in name) or file.parts[1:2] == ("licenses",):
            yield Path(file.locate())


def _joined(paths: Iterable[Path]) -> str:
    return "\n\n\n".join(path.read_text("utf-8", "replace").strip("\n") for path in paths)
