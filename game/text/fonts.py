"""Where the fonts are: those that ship, and the system's for other scripts."""

import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from game.lazy import LazyModule
from game.resources import bundled

if TYPE_CHECKING:
    from game.system import processes
else:
    processes = LazyModule("game.system.processes")

CJK_LANGUAGES = ("zh-cn", "zh-tw", "ja", "ko")
EMOJI_FAMILY = "NotoColorEmoji"
MATHS_FAMILY = "NotoSansMath"
CJK_FAMILY = "NotoSansCJK"

# Noto Sans has Devanagari too, and the maths font has unjoined Arabic, so order matters.
_SCRIPTS = ("Arabic", "Hebrew", "Devanagari", "Thai", "", "Bengali", "Tamil")

# For each language, (regular, bold) file names, the best first.
_Names = dict[str, list[tuple[str, str]]]
_WINDOWS: _Names = {
    "zh-cn": [("msyh.ttc", "msyhbd.ttc"), ("simsun.ttc", "simsun.ttc")],
    "zh-tw": [("msjh.ttc", "msjhbd.ttc"), ("mingliu.ttc", "mingliu.ttc")],
    "ja": [("YuGothM.ttc", "YuGothB.ttc"), ("msgothic.ttc", "msgothic.ttc")],
    "ko": [("malgun.ttf", "malgunbd.ttf"), ("gulim.ttc", "gulim.ttc")],
}
# PingFang is left out: recent versions store outlines in a form that only macOS can read.
_MACOS: _Names = {
    "zh-cn": [
        ("Hiragino Sans GB.ttc", "Hiragino Sans GB.ttc"),
        ("Supplemental/Arial Unicode.ttf", "Supplemental/Arial Unicode.ttf"),
    ],
    "zh-tw": [("STHeiti Light.ttc", "STHeiti Medium.ttc")],
    "ja": [("ヒラギノ角ゴシック W3.ttc", "ヒラギノ角ゴシック W6.ttc")],
    "ko": [("AppleSDGothicNeo.ttc", "AppleSDGothicNeo.ttc")],
}
_LINUX: _Names = {
    language: [
        (f"{folder}/NotoSansCJK-Regular.ttc", f"{folder}/NotoSansCJK-Bold.ttc")
        for folder in ("opentype/noto", "noto-cjk", "google-noto-sans-cjk-fonts", "google-noto-cjk")
    ]
    for language in CJK_LANGUAGES
}
_LINUX_FOLDERS = (
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "$HOME/.local/share/fonts",
    "$HOME/.fonts",
)


def bundled_font(family: str, bold: bool = False) -> Path:
    suffix = "otf" if family == CJK_FAMILY else "ttf"
    return bundled("assets", "fonts", f"{family}-{'Bold' if bold else 'Regular'}.{suffix}")


def fallback_fonts(bold: bool) -> list[Path]:
    """The bundled fonts for what Andika lacks, in the order to try them."""
    scripts = [bundled_font(f"NotoSans{script}", bold) for script in _SCRIPTS]
    return [*scripts, bundled_font(MATHS_FAMILY), bundled_font(EMOJI_FAMILY)]


def system_cjk_fonts(language: str = "zh-cn", bold: bool = False) -> list[Path]:
    """This computer's Chinese, Japanese and Korean fonts, those for `language` first.

    A .ttc file holds several fonts; its first will do.
    """
    found = [
        path
        for each in sorted(CJK_LANGUAGES, key=lambda each: each != language)
        for path in list(_well_known(each, bold)) or _from_fontconfig(each, bold)
    ]
    return list(dict.fromkeys(found))


def system_fonts() -> list[Path]:
    """Every font file in the usual folders, with plain sans-serif ones first."""
    folders = {
        "win32": ("$WINDIR/Fonts", "$LOCALAPPDATA/Microsoft/Windows/Fonts"),
        "darwin": ("/System/Library/Fonts", "/Library/Fonts", "$HOME/Library/Fonts"),
    }.get(sys.platform, _LINUX_FOLDERS)
    files = (
        Path(parent, name)
        for folder in folders
        for parent, _folders, names in os.walk(os.path.expandvars(folder))
        for name in names
        # LastResort has a labelled box for every character.
        if name.lower().endswith((".ttf", ".otf", ".ttc")) and "LastResort" not in name
    )

    def plainness(path: Path) -> tuple[bool, int, Path]:
        return "Sans" not in path.stem, len(path.stem.partition("-Regular")[0]), path

    return sorted(files, key=plainness)


def _well_known(language: str, bold: bool) -> Iterator[Path]:
    folder, names = {
        "win32": (Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts"), _WINDOWS),
        "darwin": (Path("/System/Library/Fonts"), _MACOS),
    }.get(sys.platform, (Path("/usr/share/fonts"), _LINUX))
    for regular, heavy in names[language]:
        if bold and (folder / heavy).is_file():
            yield folder / heavy
        elif (folder / regular).is_file():
            yield folder / regular


def _from_fontconfig(language: str, bold: bool) -> list[Path]:
    if sys.platform == "win32":
        return []
    pattern = f"sans-serif:lang={language}:outline=true" + (":bold" if bold else "")
    answer = processes.output_of(["fc-match", "--format=%{file}\n%{lang}", pattern], seconds=3)
    file, _, languages = os.fsdecode(answer or b"").partition("\n")
    # fc-match always names some font, even when none has the language.
    return [Path(file)] if language in languages.split("|") else []
