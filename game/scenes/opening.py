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
    as_deck = partial(importing.import_deck, app, path)
    if is_backup(path):
        merging.open_backup(app, path)
    elif path.suffix == SAVE_SUFFIX or re.search(NAMES_A_GAME, beginning_of(path)):
        _open_game(app, path)
    elif len(app.stage.scenes) == 1:  # the title. On other screens a list is meant as cards.
        offer_class(app, path, partial(_choose_class, app), as_deck)
    else:
        as_deck()


def _choose_class(app: Context, key: str) -> None:
    app.save_settings(last_class=key)
    app.stage.notices.say(_("The class is ready. Choose a game to play with it."))


def _open_game(app: Context, path: Path) -> None:
    refusal = partial(Dialog, app.stage, _("That game cannot be opened"))
    for scene in reversed(app.stage.scenes):  # a game would close them all
        if unsaved := scene.save_before_quit():
            app.stage.push(refusal(unsaved.message))
            return
    try:
        session = app.saves.open_file(path)
    except (OSError, DataError) as error:
        app.stage.push(refusal(f"{path.name}: {cause_of(error)}"))
    else:
        app.router.show(session)
