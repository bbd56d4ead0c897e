"""Opens a file that was dropped on the window or given as the app's argument."""

import re
from functools import partial
from pathlib import Path

from game.i18n import _
from game.rules.fields import DataError
from game.scenes.classes.dropped_register import offer_class
from game.scenes.context import Context
from game.scenes.files import merging
from game.scenes.games import GAMES
from game.scenes.workshop import importing
from game.storage.errors import cause_of
from game.storage.paths import SAVE_SUFFIX, beginning_of, is_backup
from game.ui.widgets.dialogs import Dialog

NAMES_A_GAME = rb"""(?m)(^|[{,]\s*)["']?game["']?:\s*["']?(%s)\b""" % "|".join(GAMES).encode()


def open_file(app: Context, path: Path) -> None:
    if is_backup(path):
        merging.open_backup(app, path)
    elif path.suffix == SAVE_SUFFIX or re.search(NAMES_A_GAME, beginning_of(path)):
        _open_game(app, path)
    elif len(app.stage.scenes) == 1:  # the title. On other screens a list is meant as cards.
        as_deck = partial(importing.import_deck, app, path)
        offer_class(app, path, partial(_choose_class, app), as_deck)
    else:
        importing.import_deck(app, path)


def _choose_class(app: Context, key: str) -> None:
    app.change_settings(last_class=key)
    app.store.save()
    app.stage.notices.say(_("The class is ready. Choose a game to play with it."))


def _open_game(app: Context, path: Path) -> None:
    try:
        session = app.saves.open_file(path)
    except (OSError, DataError) as error:
        message = f"{path.name}: {cause_of(error)}"
        app.stage.push(Dialog(app.stage, _("That game cannot be opened"), message))
    else:
        app.router.show(session)
