"""Gathers the licences of everything that a packaged app holds into one text."""

import platform
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LICENCE_NAMES = ("LICEN", "COPYING", "NOTICE", "LGPL")
RULE = "=" * 79
PREFACE = """Short Fuse holds the works below. The source of each package is on PyPI.

Python and pygame-ce bring libraries of their own, such as SDL, FreeType, OpenSSL and SQLite.
Their terms are at https://docs.python.org/3/license.html and in docs/licenses/ of
https://github.com/pygame-community/pygame-ce.

"""


def gather(modules: Iterable[str]) -> str:
    """`modules` are the dotted names of all that was bundled."""
    return PREFACE + "\n".join(
        f"{RULE}\n{title}\n{RULE}\n\n{path.read_text('utf-8', 'replace')}"
        for title, path in _licence_files(modules)
    )


def _licence_files(modules: Iterable[str]) -> Iterator[tuple[str, Path]]:
    for path in sorted((ROOT / "assets" / "fonts" / "licences").iterdir()):
        yield f"The font {path.stem}", path
    yield f"Python {platform.python_version()}", _python_licence()
    owners = metadata.packages_distributions()
    names = {name for module in modules for name in owners.get(module.partition(".")[0], ())}
    for name in sorted((names | {"pyinstaller"}) - {"short-fuse"}, key=str.lower):
        package = metadata.distribution(name)
        found = [
            Path(file.locate())
            for file in package.files or ()
            if file.name.upper().startswith(LICENCE_NAMES) and ".py" not in file.suffix
        ]
        if not found:
            raise FileNotFoundError(f"{name} has no licence file to ship")
        for path in found:
            yield f"{name} {package.version}: {path.name}", path


def _python_licence() -> Path:
    in_library = Path(sysconfig.get_path("stdlib"), "LICENSE.txt")
    return in_library if in_library.exists() else Path(sys.base_prefix, "LICENSE.txt")
