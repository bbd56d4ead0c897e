"""`short-fuse sync`: the window's sync button, with both sides kept at every clash."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.decks.model import RefusedError
from game.scenes.games import read_session
from game.scenes.late import services
from game.storage.errors import StorageErrors
from game.storage.paths import DataFolder, default_data_folder
from game.storage.settings import SettingsStore


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="on a stick or a cloud drive")


def run(options: Namespace) -> int:
    data, errors = DataFolder(default_data_folder()), StorageErrors()
    saves = services.Saves(data, errors, read_session)
    settings = SettingsStore(data.settings, errors)
    store = services.Store(data, saves, settings, services.ClassStore(data.classes, errors))
    try:
        lines = services.sync_now(store, options.folder.absolute())
    except RefusedError as error:
        print(error, file=sys.stderr)
        return 1
    finally:
        saves.close()
        for message in errors.messages:
            print(message, file=sys.stderr)
    print("\n".join(lines) or "Nothing new has come in.")
    return 0
