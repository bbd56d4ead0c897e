"""Syncing, adding a backup and undoing: each is worked out, shown, and only then made."""

import contextlib
from collections.abc import Callable
from functools import partial
from operator import call
from pathlib import Path

from game.decks.progress import Progress
from game.i18n import _, format_number, ngettext
from game.scenes.context import Context
from game.scenes.files.review import Review
from game.scenes.progress_dialog import change_then, work_then
from game.storage.classes.erasing import forget_players
from game.storage.classes.store import adopt_old_list
from game.storage.errors import cause_of
from game.storage.sync.backup import NOT_ADDED, read_backup
from game.storage.sync.folder import SyncFolder
from game.storage.sync.joining import Clash
from game.storage.sync.link import read_link
from game.storage.sync.merge import NOTHING_CHANGED, Merge, can_undo, recover, refusing
from game.storage.sync.store import Store
from game.ui.hotspot import Action
from game.ui.widgets.dialogs import Dialog, Option

# What makes a merge that has been worked out, and any lines that the merge cannot know of.
Prepared = tuple[Callable[[], object], list[str]]
Prepare = Callable[[Merge, Progress], Prepared]


def store_of(app: Context) -> Store:
    return Store(app.folder, app.saves, app.store, app.classes)


def sync(app: Context) -> None:
    def prepare(merge: Merge, _progress: Progress) -> Prepared:
        folder = SyncFolder(Path(link.folder), merge)
        folder.read(used_before=bool(link.written))
        return folder.exchange, []

    link = read_link(app.folder)
    adopt_old_list(app.classes, app.store)  # as a setting, it would not travel
    sent = _("The folder now has everything from this computer.")
    _merge(app, prepare, _("Bring in these changes?"), _("Bring them in"), sent)


def open_backup(app: Context, path: Path) -> None:
    def prepare(merge: Merge, progress: Progress) -> Prepared:
        with refusing(NOT_ADDED):
            read_backup(merge, path, progress)
        return merge.apply, []

    here = _("Everything in this backup is here already.")
    _merge(app, prepare, _("Add this backup to your files?"), _("Add"), here, path.name)


def undo(app: Context) -> None:
    def prepare(merge: Merge, _progress: Progress) -> Prepared:
        count = merge.take_back()
        kept = ngettext(
            "{count} thing that you have changed since then stays as it is.",
            "{count} things that you have changed since then stay as they are.",
            count,
        )
        return merge.apply, [kept.format(count=format_number(count))] * bool(count)

    back = _("Your files are as they were before it, apart from erasures.")
    _merge(app, prepare, _("Undo the last merge?"), _("Undo"), back)


def _merge(
    app: Context, prepare: Prepare, question: str, accept: str, outcome: str, file: str = ""
) -> None:
    def work(progress: Progress) -> Action:
        """Returns the next step, which is for the main thread."""

        def change(choices: dict[Clash, str]) -> None:
            with refusing(NOTHING_CHANGED), merge:
                if choices:
                    merge.choose(choices)
                make()

        def begin(choices: dict[Clash, str]) -> None:
            change_then(stage, _("Merging"), partial(change, choices), partial(finish, news), file)

        with refusing(NOTHING_CHANGED):
            merge = Merge(store, progress)
            make, notes = prepare(merge, progress)
            review = Review(stage, question, merge, notes, accept, begin)
        news = bool(review.lines or merge.clashes)
        return partial(stage.push, review) if news else partial(begin, {})

    def finish(changed: bool, _result: None) -> None:
        app.apply_settings()
        options = [Option(_("OK"), kind="primary")]
        if changed and can_undo(app.folder):
            options.append(Option(_("Undo"), partial(undo, app)))
        message = _("Everything in this backup is here now.") if changed and file else outcome
        stage.push(Dialog(stage, _("Done") if changed else _("Nothing new"), message, options))

    app.saves.save_refused()
    app.store.save()
    stage, store = app.stage, store_of(app)
    work_then(stage, _("Comparing"), work, call, file)


def finish_interrupted(app: Context) -> None:
    """A merge or an erasure that a kill has cut short."""
    try:
        recover(store_of(app))
    except OSError as error:
        message = _("It will be finished when Short Fuse next starts: {cause}.")
        app.storage_errors.tell(message.format(cause=cause_of(error)))
    app.apply_settings()


def notice_erasures(app: Context) -> None:
    """Drops what this window still remembers of those that another one has erased."""
    app.classes.refresh()
    with contextlib.suppress(OSError):
        app.store.reload()
    forget_players(app.store, app.saves.erasures.news())
