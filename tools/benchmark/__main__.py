"""python -m tools.benchmark [PART...]: prints a table, and exits with 1 if a goal is missed."""

import argparse
import sys
import tempfile
from pathlib import Path

from tools.benchmark import (
    decks,
    frames,
    history,
    idle,
    importing,
    launch,
    memory,
    photos,
    report,
    sync,
)

PARTS = {
    "launch": launch.measure,
    "idle": idle.measure,
    "frames": frames.measure,
    "decks": decks.measure,
    "importing": importing.measure,
    "memory": memory.measure,
    "history": history.measure,
    "photos": photos.measure,
    "report": report.measure,
    "sync": sync.measure,
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmark")
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; all by default")
    parts = parser.parse_args().parts or list(PARTS)
    if unknown := set(parts) - set(PARTS):
        parser.error(f"there is no part called {', '.join(sorted(unknown))}")
    print("| what | measured | baseline | ratio | goal |\n|---|---|---|---|---|")
    held = True
    for part in parts:
        with tempfile.TemporaryDirectory() as folder:
            for figure in PARTS[part](Path(folder)):
                print(figure, flush=True)
                held &= figure.holds
    return 0 if held else 1


if __name__ == "__main__":
    sys.exit(main())
