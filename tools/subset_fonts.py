"""Cuts Noto Sans CJK down to the Chinese and Korean characters of the app's own texts.

Run `python -m tools.subset_fonts` after changing a catalogue or config/. It reads Debian's
package fonts-noto-cjk, or the two NotoSansCJK .ttc files in the folder that it is given.
"""

import argparse
from pathlib import Path

import uharfbuzz as hb

from game.decks.pictures import PICTURE_SUFFIXES
from game.resources import bundled
from game.text.fonts import CJK_FAMILY, bundled_font, fallback_fonts
from game.text.typefaces import Typeface, is_cjk

LANGUAGE_NAMES = "简体中文 한국어"
_SIMPLIFIED_CHINESE = 2  # its place in the collection; every face there has the same Hangul


def own_characters() -> set[str]:
    """Every character of the catalogues, the emoji names and the text files in config/."""
    files = [
        *bundled("assets", "translations").rglob("*.po"),
        *bundled("assets", "emoji").glob("*.tsv"),
        *(file for file in bundled("config").rglob("*.*") if file.suffix not in PICTURE_SUFFIXES),
    ]
    text = LANGUAGE_NAMES + "".join(file.read_text(encoding="utf-8") for file in files)
    return {char for char in set(text) if char.isprintable() or char == "\u3000"}


def subset(collection: Path, characters: set[str]) -> bytes:
    wanted = hb.SubsetInput()
    wanted.unicode_set.update(map(ord, characters | {" "}))
    wanted.flags = hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.DESUBROUTINIZE
    wanted.layout_feature_tag_set.clear()  # vertical and regional forms would double the size
    face = hb.Face(hb.Blob.from_file_path(collection), _SIMPLIFIED_CHINESE)
    return bytes(hb.subset(face, wanted).blob.data)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default="/usr/share/fonts/opentype/noto")
    folder = parser.parse_args().folder
    others = [Typeface(path) for path in (bundled_font("Andika"), *fallback_fonts(bold=False))]
    characters = {
        char
        for char in own_characters()
        if is_cjk(char) or not any(font.covers(char) for font in others)
    }
    for bold in (False, True):
        target = bundled_font(CJK_FAMILY, bold)
        target.write_bytes(subset(folder / target.with_suffix(".ttc").name, characters))
        print(f"{target.name}: {len(characters)} characters, {target.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
