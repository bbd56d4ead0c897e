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
from PyInstaller.utils.hooks import collect_data_files

ROOT, WORK, DIST = (Path(CONF[folder]) for folder in ("specpath", "workpath", "distpath"))
sys.path.insert(0, str(ROOT))

from game import __version__  # noqa: E402
from game.storage.paths import SAVE_SUFFIX  # noqa: E402
from game.system.licences import NOTICES  # noqa: E402
from tools.packaging import contents, licences  # noqa: E402

TITLE = "Short Fuse"
IDENTIFIER = "app.short-fuse"
ICONS = ROOT / "assets" / "icon"
PACKAGING = ROOT / "tools" / "packaging"
WINDOWS, MACOS = sys.platform == "win32", sys.platform == "darwin"
DECK_SUFFIXES = [
    *("yaml", "yml", "zip", "csv", "tsv", "txt", "md", "xlsx", "xls", "ods"),
    *("docx", "odt", "pptx", "pdf", "apkg", "h5p"),
]

# Imported by some library, but never on a path that the app takes.
UNUSED_MODULES = [
    *("readline", "curses", "tkinter", "pydoc", "doctest", "pdb"),
    "multiprocessing",  # its start-up hook would run at every launch
    *("numpy", "setuptools", "pkg_resources", "distutils", "pytest", "hypothesis", "mypy"),
    *("bidi", "babel"),
    *("PIL._avif", "PIL.AvifImagePlugin", "PIL._imagingft", "PIL._imagingtk", "PIL.ImageTk"),
    *("zstandard._cffi", "zstandard.backend_cffi", "pygame.examples", "pygame.tests"),
]
# pygame loads these unasked, and does without any that is missing. Text is drawn by HarfBuzz.
UNUSED_PYGAME = ["pygame.font", "pygame.freetype", "pygame._freetype", "pygame.sprite"]
UNUSED_FILES = ("freesansbold.ttf", "SDL2_ttf.dll", "freetype.dll", "portmidi.dll")
PACKED = "EXECUTABLE"  # a kind of file that the app has no other of
SHRINKING = (NOTICES, "libXau-")  # Pillow's copy of that library is 2 MB of padding
SYSTEM_LIBRARIES = (
    # Every Linux desktop has these, and older copies would break its graphics driver.
    *("libstdc++.so", "libgcc_s.so"),
    *("libX11.so", "libxcb.so", "libXau.so", "libXdmcp.so", "libbsd.so", "libmd.so"),
    *("ucrtbase.dll", "api-ms-win-"),  # part of Windows 10
)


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


def analyse_app():
    found = Analysis(
        [ROOT / "game" / "__main__.py"],
        pathex=[ROOT, PACKAGING / "without_openssl"],
        hiddenimports=[*contents.game_modules(), *contents.late_imports()],
        datas=[
            *collect_data_files("latex2mathml", includes=["*.txt"]),
            *collect_data_files("ziamath", includes=["fonts/*.ttf"]),
            *collect_data_files("fpdf", includes=["data/**/*.icc"]),
        ],
        excludes=[*UNUSED_MODULES, *UNUSED_PYGAME, "_hashlib"],  # hashlib has its own SHA-256
    )
    files = [entry for entry in files_of(found) if Path(entry[0]).name not in UNUSED_FILES]
    files += contents.data_files()
    # Its hook reads a zip at every launch, to find source files that the app does not have.
    found.scripts = [entry for entry in found.scripts if entry[0] != "pyi_rth_inspect"]
    notices = licences.gather((entry[0] for entry in found.pure), files)
    (WORK / NOTICES).write_text(notices, "utf-8")
    return found, [*files, (f"{contents.BUNDLED}/{NOTICES}", str(WORK / NOTICES), "DATA")]


def files_of(found):
    entries = [*found.binaries, *found.datas]
    return [entry for entry in entries if not entry[0].startswith(SYSTEM_LIBRARIES)]


def packed(entry):
    """PyInstaller compresses by kind, so the files that shrink most get a kind of their own."""
    return (*entry[:2], PACKED) if Path(entry[0]).name.startswith(SHRINKING) else entry


parser = argparse.ArgumentParser()
parser.add_argument("--script", type=Path, help="package this in place of the app")
script = parser.parse_args().script
name = script.stem if script else "short-fuse"

if script:
    found = Analysis([script.resolve()], pathex=[ROOT], excludes=UNUSED_MODULES)
    files = files_of(found)
else:
    found, files = analyse_app()
# Nothing lists a package's modules, and the hook for that would run at every launch.
code = PYZ(found.pure), [entry for entry in found.scripts if entry[0] != "pyi_rth_pkgutil"]

if MACOS:
    # An .app is already one thing to copy, so it needs no unpacking.
    program = EXE(*code, name=name, console=False, exclude_binaries=True, upx=False)
    BUNDLE(
        COLLECT(program, files, name=name, upx=False),
        name=f"{name}.app",
        icon=str(ICONS / "icon.icns"),
        bundle_identifier=IDENTIFIER,
        version=__version__,
        info_plist=mac_properties(),
    )
else:
    EXE(
        *code,
        list(map(packed, files)),
        name=name,
        console=False,
        icon=str(ICONS / "icon.ico") if WINDOWS else None,
        version=windows_version() if WINDOWS else None,
        strip=not WINDOWS,
        upx=False,
        cdict={PACKED: True},  # the rest is twice the size so, but far quicker to unpack
    )

if not script:
    shutil.copy(WORK / NOTICES, DIST)
    if WINDOWS:
        shutil.copy(PACKAGING / "short-fuse-console.cmd", DIST)
    elif not MACOS:
        shutil.copy(PACKAGING / "short-fuse.desktop", DIST)
        shutil.copy(ICONS / "icon.png", DIST / "short-fuse.png")
