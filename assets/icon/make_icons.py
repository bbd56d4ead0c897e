"""Run this after changing icon.svg, to make each system's icon file from it."""

from pathlib import Path

import pygame
from PIL import Image


def write_all(folder: Path) -> None:
    drawn = pygame.image.load_sized_svg(folder / "icon.svg", (1024, 1024))
    icon = Image.frombytes("RGBA", drawn.get_size(), pygame.image.tobytes(drawn, "RGBA"))
    for name, side in (("icon.png", 512), ("icon-64.png", 64)):
        icon.resize((side, side), Image.Resampling.LANCZOS).save(folder / name, optimize=True)
    icon.save(folder / "icon.ico", sizes=[(side, side) for side in (16, 24, 32, 48, 64, 128, 256)])
    icon.save(folder / "icon.icns")


if __name__ == "__main__":
    write_all(Path(__file__).parent)
