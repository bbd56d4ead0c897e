"""Compares the ready decks' facts with public data, and fails if any of them differs.

FOLDER is the node_modules that holds the npm packages which docs/words.md lists.
"""

import argparse
import sys
from pathlib import Path

from tools.facts import quizzes, tables


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--unchecked", action="store_true", help="list what could not be checked")
    options = parser.parse_args()
    checks = {
        "words": tables.words(options.folder),
        "countries": tables.countries(),
        "capitals in English": tables.capitals(options.folder),
        "capitals in other languages": tables.translated_capitals(),
        "elements": tables.elements(),
        "verbs": tables.verbs(options.folder),
        **quizzes.quizzes(options.folder),
    }
    wrong = 0
    for name, facts in checks.items():
        verdicts = list(facts)
        agree, differ, unchecked = (
            [fact for fact, verdict in verdicts if verdict is each] for each in (True, False, None)
        )
        print(f"{name}: {len(agree)} agree, {len(differ)} differ, {len(unchecked)} unchecked")
        for fact in differ:
            print(f"  differs: {fact}")
        for fact in unchecked * options.unchecked:
            print(f"  unchecked: {fact}")
        wrong += len(differ)
    return int(wrong > 0)


if __name__ == "__main__":
    sys.exit(main())
