"""Loads another program's changes to the open deck, and asks when a save cannot go on."""

from collections.abc import Callable
from functools import partial

from game.decks.checks import quoted
from game.decks.model import Reading
from game.i18n import N_, _
from game.scenes.context import Context
from game.scenes.progress_dialog import change_then
from game.scenes.workshop.editor.autosave import Autosave
from game.scenes.workshop.editor.edited_deck import CHANGE_DETAILS, EditedDeck
from game.scenes.workshop.exporting import offer_export
from game.scenes.workshop.widgets.remarks import placed
from game.storage.decks.folders import Stamp, stamp_of
from game.ui.hotspot import Action
from game.ui.scene import Unsaved
from game.ui.stage import Stage
from game.ui.widgets.dialogs import Dialog, Option

POLL_SECONDS = 1.0
_LISTED = 20


class SaveWarning(Dialog):
    """Only the top scene is updated, so the warning itself must go on trying to save."""

    def __init__(self, stage: Stage, autosave: Autosave, options: list[Option]) -> None:
        again = _("Saving is tried again for as long as you stay.")
        message = f"{autosave.failure}\n\n{again}"
        super().__init__(stage, _("Your edits are not saved"), message, options)
        self._autosave = autosave

    def update(self, seconds: float) -> bool:
        self._autosave.update(seconds)
        if self._autosave.stuck != "failure":
            self.close()
        return False


class FileWatch:
    def __init__(self, app: Context, autosave: Autosave, edited: EditedDeck, leave: Action) -> None:
        self._app, self._stage = app, app.stage
        self._autosave, self._file, self._edited = autosave, autosave.file, edited
        self._leave = leave
        self._since_poll = 0.0
        self._tried: Stamp = ()  # a file that cannot be read is not tried until it changes again
        self._warned_of: Reading | None = None
        self._explained = ""  # the trouble that the user has been told of

    def update(self, seconds: float) -> None:
        file, autosave = self._file, self._autosave
        self._since_poll += seconds
        if not autosave.stuck:
            self._explained = ""
        if (file.would_drop_comments or file.would_tidy) and self._warned_of is not file.reading:
            self._warned_of = file.reading
            self._warn_before_tidying()
        elif autosave.stuck != self._explained:
            self.explain()
        elif self._since_poll >= POLL_SECONDS and not autosave.unsaved:
            self._since_poll = 0.0
            if file.changed_outside() and (stamp := stamp_of(file.path)) != self._tried:
                self._tried = stamp
                self.reload(file.reload, _("The file changed: reloaded."))

    def reload(self, load: Callable[[], Reading], told: str) -> None:
        """Shows what `load` finds in the file, as a step that can be undone."""

        def loaded(reading: Reading) -> None:
            self._edited.checker.forget_media()
            self._edited.rearrange(reading.deck, N_("Load another version"))
            self._autosave.settle()
            self._stage.notices.say(told)

        change_then(self._stage, _("Reading the deck"), load, loaded, self._file.path.name)

    def explain(self) -> None:
        """Says why the deck is not saved, and offers the ways out."""
        self._explained = self._autosave.stuck
        if self._autosave.clash:
            title = _("The file was changed by another program")
            message = _(
                "{name} changed while you were editing, so your latest "
                "edits are not saved yet. Keep both as two decks, or use the changed file and find "
                "your edits under Earlier versions."
            ).format(name=quoted(self._file.path.name))
            options = [
                Option(_("Use the changed file"), self._use_theirs),
                Option(_("Keep both"), self._keep_both, "primary"),
            ]
            self._stage.push(Dialog(self._stage, title, message, options))
        else:
            options = [
                Option(_("Leave and lose them"), self._give_up),
                Option(_("Export elsewhere"), self._export),
                Option(_("Stay"), kind="primary"),
            ]
            self._stage.push(SaveWarning(self._stage, self._autosave, options))

    def save_before_quit(self) -> Unsaved | None:
        if self._autosave.rescue():
            return None
        told = _("Your latest edits to {name} are not saved.")
        told = told.format(name=quoted(self._edited.deck.title))
        return Unsaved(f"{told} {self._autosave.failure}", _("Export elsewhere"), self._export)

    def _export(self) -> None:
        offer_export(self._app, self._edited.deck, self._edited.folder)

    def _warn_before_tidying(self) -> None:
        file = self._file
        name, title, lines = quoted(file.path.name), _("The file will be tidied"), []
        if file.would_drop_comments:
            title = _("Comments will be dropped")
            told = _("{name} has comments: notes after a # sign. An edit here drops them.")
            lines.append(told.format(name=name))
        if file.would_tidy:
            told = _("{name} has mistakes outside its cards. An edit here rewrites those lines:")
            lines.append(told.format(name=name))
            lines += ["\n".join(remark.text for remark in placed(file.would_tidy[:_LISTED]))]
        lines.append(_("The file as it was typed is kept under Earlier versions."))
        options = [Option(_("Leave it alone"), self._leave), Option(_("Edit here"), kind="primary")]
        self._stage.push(Dialog(self._stage, title, "\n\n".join(lines), options))

    def _use_theirs(self) -> None:
        load = partial(self._file.reload, self._edited.deck)
        self.reload(load, _("Your edits are under Earlier versions."))

    def _keep_both(self) -> None:
        copy = self._autosave.as_copy()

        def saved(_path: object) -> None:
            self._edited.describe(copy, CHANGE_DETAILS)
            self._autosave.settle()
            self._stage.notices.say(
                _("You are now editing {name}.").format(name=quoted(copy.title))
            )

        change_then(self._stage, _("Saving a copy"), partial(self._file.save_as_copy, copy), saved)

    def _give_up(self) -> None:
        self._autosave.settle()
        self._leave()
