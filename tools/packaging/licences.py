"""Finds the licence of everything that a build holds, and refuses what has none."""

import sys
from collections.abc import Iterable
from importlib import metadata
from pathlib import PurePosixPath

from game.system.licences import known_works, python_notice, write_notices
from tools.packaging.contents import BUNDLED, OWN_FOLDERS, Entry, module_of

FONT_SUFFIXES = (".ttf", ".otf", ".ttc")
PYTHON_FILES = ("base_library.zip", "libpython3*", "python3*.dll", "python")


class NoLicenceError(Exception):
    """Something was bundled that assets/licences/works.toml does not list."""


def gather(modules: Iterable[str], files: Iterable[Entry]) -> str:
    """The text of licences.txt for these bundled modules and files."""
    works, owners = known_works(), metadata.packages_distributions()
    packages = {work.package.lower(): work for work in works if work.package}
    held, unlisted = [packages["pyinstaller"]], set()
    top_modules = {module.partition(".")[0] for module in modules}

    for entry in files:
        path = PurePosixPath(entry[0].replace("\\", "/").lower())
        matching = [work for work in works if any(map(path.match, work.files))]
        held += matching
        if matching or entry[2] == "SYMLINK" or _is_ours_or_pythons(path):
            continue
        # A package's licence covers its code and data, but not the libraries and fonts it brings.
        if entry[2] == "BINARY" or path.suffix in FONT_SUFFIXES or path.is_relative_to(BUNDLED):
            unlisted.add(entry[0])
        else:
            top_modules.add(module_of(entry))

    for module in filter(_is_third_party, top_modules):
        found = [packages.get(name.lower()) for name in owners.get(module, [module])]
        held += filter(None, found)
        if not all(found):
            unlisted.add(module)
    if unlisted:
        names = ", ".join(sorted(unlisted))
        raise NoLicenceError(f"assets/licences/works.toml has no licence for: {names}")
    works = [work for work in works if work in held]
    notices = [work.notice() for work in works]
    notices.insert(next(n for n, work in enumerate(works) if work.package), python_notice())
    return write_notices(notices)


def _is_ours_or_pythons(path: PurePosixPath) -> bool:
    ours = any(path.is_relative_to(BUNDLED / folder) for folder in OWN_FOLDERS)
    pythons = any(map(path.match, PYTHON_FILES)) or path.parts[0] == "python.framework"
    return pythons or (ours and path.suffix not in FONT_SUFFIXES)


def _is_third_party(module: str) -> bool:
    return not (module in {"game", *sys.stdlib_module_names} or module.startswith("_sysconfigdata"))
