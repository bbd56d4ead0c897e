# pyinstaller build.spec                        packages the app as dist/short-fuse
# pyinstaller build.spec -- --script bare.py    packages another script alike, as dist/bare
import argparse
import re
import shutil
import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF

ROOT, WORK, DIST = (Path(CONF[folder]) for folder in ("specpath", "workpath", "distpath"))
sys.path.insert(0, str(ROOT))

from game import __version__  # noqa: E402
from game.launch import UNUSED_PYGAME  # noqa: E402
from game.storage.paths import SAVE_SUFFIX  # noqa: E402
from tools import licences  # noqa: E402

TITLE = "Short Fuse"
IDENTIFIER = "app.short-fuse"
ICONS = ROOT / "assets" / "icon"
BUNDLED = Path("game", "bundled")  # where game/resources.py looks
DECK_SUFFIXES = ["yaml", "yml", "zip", "csv", "tsv", "txt", "xlsx", "xls", "ods", "docx", "apkg"]
BUILD_ONLY_SUFFIXES = (".py", ".pyc", ".icns", ".ico", ".svg")

# Imported by some library, but never on a path that the app takes. fpdf2 does need ssl.
UNUSED_MODULES = [
    *("readline", "curses", "tkinter", "pydoc", "doctest", "pdb"),
    "multiprocessing",  # its start-up hook would run at every launch
    *("numpy", "setuptools", "pkg_resources", "distutils", "pytest", "hypothesis", "mypy"),
    *("PIL._avif", "PIL.AvifImagePlugin", "PIL._imagingft", "PIL._imagingtk", "PIL.ImageTk"),
    *("zstandard._cffi", "zstandard.backend_cffi", "pygame.examples", "pygame.tests"),
]
# Every Linux desktop has these, and an older copy would break its graphics driver.
SYSTEM_LIBRARIES = ("libstdc++.so", "libgcc_s.so")


def game_modules():
    """All of them, because scenes and commands are imported by name."""
    paths = (path.relative_to(ROOT).with_suffix("") for path in (ROOT / "game").rglob("*.py"))
    return [".".join(path.parts) for path in paths if not path.name.startswith("__")]


def game_data():
    return [
        (path, BUNDLED / path.parent.relative_to(ROOT))
        for folder in ("assets", "config")
        for path in (ROOT / folder).rglob("*")
        if path.is_file() and path.suffix not in BUILD_ONLY_SUFFIXES
    ]


def windows_version():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, re.findall(r"\d+", __version__)[:3]), 0)
    texts = {
        "ProductName": TITLE,
        "FileDescription": TITLE,
        "ProductVersion": __version__,
        "FileVersion": __version__,
        "OriginalFilename": "short-fuse.exe",
    }
    english = info.StringTable("040904B0", [info.StringStruct(*text) for text in texts.items()])
    language = info.VarStruct("Translation", [0x0409, 0x04B0])
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [info.StringFileInfo([english]), info.VarFileInfo([language])],
    )


def mac_properties():
    # Finder sends "Open with" as an event, which SDL hands to the window as a dropped file.
    kinds = [("Saved game", [SAVE_SUFFIX[1:]], "Owner"), ("Deck", DECK_SUFFIXES, "Alternate")]
    return {
        "CFBundleName": TITLE,
        "CFBundleDisplayName": TITLE,
        "CFBundleVersion": __version__,
        "NSHighResolutionCapable": True,
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": kind,
                "CFBundleTypeExtensions": suffixes,
                "CFBundleTypeRole": "Viewer",
                "LSHandlerRank": rank,
            }
            for kind, suffixes, rank in kinds
        ],
    }


parser = argparse.ArgumentParser()
parser.add_argument("--script", type=Path, help="package this in place of the app")
script = parser.parse_args().script
name = script.stem if script else "short-fuse"

found = Analysis(
    [script.resolve() if script else ROOT / "game" / "__main__.py"],
    pathex=[ROOT],
    hiddenimports=[] if script else game_modules(),
    datas=[] if script else game_data(),
    excludes=UNUSED_MODULES if script else [*UNUSED_MODULES, *UNUSED_PYGAME],
)
binaries = [entry for entry in found.binaries if not entry[0].startswith(SYSTEM_LIBRARIES)]
notices = WORK / "licences.txt"
notices.write_text(licences.gather(entry[0] for entry in found.pure), "utf-8")
datas = [*found.datas, (str(BUNDLED / notices.name), str(notices), "DATA")]
# Nothing lists a package's modules, and the hook for that would run at every launch.
code = PYZ(found.pure), [entry for entry in found.scripts if entry[0] != "pyi_rth_pkgutil"]

if sys.platform == "darwin":
    # An .app is already one thing to copy, so it needs no unpacking.
    program = EXE(*code, name=name, console=False, exclude_binaries=True, upx=False)
    folder = COLLECT(program, binaries, datas, name=name, upx=False)
    BUNDLE(
        folder,
        name=f"{name}.app",
        icon=str(ICONS / "icon.icns"),
        bundle_identifier=IDENTIFIER,
        version=__version__,
        info_plist=mac_properties(),
    )
else:
    windows = sys.platform == "win32"
    EXE(
        *code,
        binaries,
        datas,
        name=name,
        console=False,
        icon=str(ICONS / "icon.ico") if windows else None,
        version=windows_version() if windows else None,
        strip=not windows,
        upx=False,
        # Every start unpacks the file. Stored plain it is twice the size, but far quicker.
        cdict=dict.fromkeys(("BINARY", "EXTENSION", "DATA", "PYZ"), False),
    )

if not script:
    shutil.copy(notices, DIST)
    if sys.platform == "linux":
        shutil.copy(ROOT / "tools" / "short-fuse.desktop", DIST)
        shutil.copy(ICONS / "icon.png", DIST / "short-fuse.png")
