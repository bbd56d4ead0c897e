"""Keeps the edited deck and its file in step, and asks what to do when it cannot."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Literal

from game.decks.checks import quoted
from game.decks.media import read_media
from game.decks.model import Deck, Reading, RefusedError
from game.i18n import N_, _
from game.scenes.context import Context
from game.scenes.progress_dialog import change_then, work_then
from game.scenes.workshop.deck_menus import (
    choose_version,
    compare_versions,
    offer_export,
    time_text,
)
from game.scenes.workshop.editor.edited_deck import CHANGE_DETAILS, EditedDeck
from game.scenes.workshop.widgets.remarks import placed
from game.storage.decks.deck_file import ChangedOutsideError, DeckFile
from game.storage.decks.folders import Stamp, stamp_of
from game.storage.decks.versions import Version
from game.ui.hotspot import Action
from game.ui.scene import Unsaved
from game.ui.tasks import Task
from game.ui.widgets.dialogs import Dialog, Option

PAUSE_SECONDS = 0.6
LONGEST_WAIT_SECONDS = 4.0  # for someone who never pauses, and between tries after a failure
POLL_SECONDS = 1.0
_MISTAKES_LISTED = 20


class Autosave:
    def __init__(self, app: Context, file: DeckFile, edited: EditedDeck, leave: Action) -> None:
        self.stage, self.edited = app.stage, edited
        self.failure = ""  # why the last save failed
        self._app, self._file, self._leave = app, file, leave
        self._clash = False  # another program changed the file under unsaved edits
        self._written = self._seen = edited.deck
        self._paused = self._waited = self._since_poll = 0.0
        self._rescued: Deck | None = None
        self._task: Task | None = None
        self._tried: Stamp = ()  # a file that cannot be read is not tried until it changes again
        self._warned_of: Reading | None = None
        self._explained = ""  # the trouble that the user has been told of

    @property
    def unsaved(self) -> bool:
        return self.edited.deck is not self._written

    @property
    def stuck(self) -> Literal["", "clash", "failure"]:
        """What keeps the edits from being saved, if anything does."""
        if not self.unsaved:
            return ""
        return "clash" if self._clash else "failure" if self.failure else ""

    def update(self, seconds: float) -> None:
        """Saves whenever the typing pauses."""
        if not self.unsaved:
            return
        if self.edited.deck is not self._seen:
            self._seen, self._paused = self.edited.deck, 0.0
        self._paused += seconds
        self._waited += seconds
        paused = self._paused >= PAUSE_SECONDS and not self.failure
        if paused or self._waited >= LONGEST_WAIT_SECONDS:
            self.start()

    def watch(self, seconds: float) -> None:
        """Tells of any new trouble, and loads another program's changes."""
        file = self._file
        self._since_poll += seconds
        if not self.stuck:
            self._explained = ""
        if (file.would_drop_comments or file.would_tidy) and self._warned_of is not file.reading:
            self._warned_of = file.reading
            self._warn_before_tidying()
        elif self.stuck != self._explained:
            self.explain()
        elif self._since_poll >= POLL_SECONDS and not self.unsaved:
            self._since_poll = 0.0
            if file.changed_outside() and (stamp := stamp_of(file.path)) != self._tried:
                self._tried = stamp
                self._reload(file.reload, _("The file changed: reloaded."))

    def start(self) -> None:
        if self.unsaved and not self._clash and (self._task is None or self._task.finished):
            self._waited = 0.0
            self._task = self.stage.run(partial(self._write, self.edited.deck), lambda _done: None)

    def once_saved(self, action: Action) -> None:
        if self._finish():
            action()
        else:
            self.explain()

    def rescue(self) -> Unsaved | None:
        """What cannot go in its own file becomes a new deck. Says so if that fails too."""
        deck = self.edited.deck
        if self._finish() or self._rescued is deck:
            return None
        try:
            self._app.library.add(self._as_copy(), read_media(deck, self._file.folder))
        except RefusedError as error:
            self.failure = self.failure or error.problem.message
            told = _("Your latest edits to {name} are not saved.").format(name=quoted(deck.title))
            return Unsaved(f"{told} {self.failure}", _("Export elsewhere"), self.export)
        self._rescued = deck
        return None

    def export(self) -> None:
        offer_export(self._app, self.edited.deck, self.edited.folder)

    def explain(self) -> None:
        """Says why the deck is not saved, and offers the ways out."""
        self._explained = self.stuck
        if self._clash:
            title = _("The file was changed by another program")
            message = _(
                "{name} changed while you were editing, so your latest "
                "edits are not saved yet. Keep both as two decks, or use the changed file and find "
                "your edits under Earlier versions."
            ).format(name=quoted(self._file.path.name))
            load = partial(self._file.reload, self.edited.deck)
            use_theirs = partial(self._reload, load, _("Your edits are under Earlier versions."))
            options = [
                Option(_("Use the changed file"), use_theirs),
                Option(_("Keep both"), self._keep_both, "primary"),
            ]
            self.stage.push(Dialog(self.stage, title, message, options))
        else:
            self.stage.push(SaveWarning(self))

    def give_up(self) -> None:
        self._settle()
        self._leave()

    def offer_versions(self) -> None:
        stage, file = self.stage, self._file

        def look_at(version: Version) -> None:
            title, ask_about = _("Reading the version"), partial(ask, version)
            work_then(stage, title, lambda _progress: file.read_version(version), ask_about)

        def ask(version: Version, reading: Reading) -> None:
            load = partial(file.restore, version)
            restore = partial(self._reload, load, _("The version is restored."))
            options = [Option(_("Cancel")), Option(_("Restore"), restore, "primary")]
            message = compare_versions(reading.deck, file.saved)
            stage.push(Dialog(stage, time_text(version.time), message, options))

        choose_version(stage, file.versions(), look_at)

    def _finish(self) -> bool:
        """Saves now. True if the file holds the deck."""
        if self._task:
            self._task.wait()
        if self.unsaved and not self._clash:
            self._write(self.edited.deck)
        return not self.unsaved

    def _write(self, deck: Deck) -> None:
        try:
            self._file.save(deck)
        except ChangedOutsideError:
            self._clash = True
        except RefusedError as error:
            self.failure = error.problem.message
        else:
            self._written, self.failure = deck, ""

    def _settle(self) -> None:
        """The deck is in its file by some other way, or is to be given up."""
        self._written, self.failure, self._clash = self.edited.deck, "", False

    def _reload(self, load: Callable[[], Reading], told: str) -> None:
        """Shows what `load` finds in the file, as a step that can be undone."""

        def loaded(reading: Reading) -> None:
            self.edited.checker.forget_media()
            self.edited.rearrange(reading.deck, N_("Load another version"))
            self._settle()
            self.stage.notices.say(told)

        change_then(self.stage, _("Reading the deck"), load, loaded, self._file.path.name)

    def _as_copy(self) -> Deck:
        deck = self.edited.deck
        return replace(deck, title=_("{title} (my changes)").format(title=deck.title))

    def _keep_both(self) -> None:
        copy = self._as_copy()

        def saved(_path: object) -> None:
            self.edited.describe(copy, CHANGE_DETAILS)
            self._settle()
            self.stage.notices.say(_("You are now editing {name}.").format(name=quoted(copy.title)))

        change_then(self.stage, _("Saving a copy"), partial(self._file.save_as_copy, copy), saved)

    def _warn_before_tidying(self) -> None:
        file = self._file
        name, title, lines = quoted(file.path.name), _("The file will be tidied"), []
        if file.would_drop_comments:
            title = _("Comments will be dropped")
            told = _("{name} has comments: notes after a # sign. An edit here drops them.")
            lines.append(told.format(name=name))
        if file.would_tidy:
            told = _("{name} has mistakes outside its cards. An edit here rewrites those lines:")
            mistakes = placed(file.would_tidy[:_MISTAKES_LISTED])
            lines += [told.format(name=name), "\n".join(remark.text for remark in mistakes)]
        lines.append(_("The file as it was typed is kept under Earlier versions."))
        options = [Option(_("Leave it alone"), self._leave), Option(_("Edit here"), kind="primary")]
        self.stage.push(Dialog(self.stage, title, "\n\n".join(lines), options))


class SaveWarning(Dialog):
    """Only the top scene is updated, so the warning itself must go on trying to save."""

    def __init__(self, autosave: Autosave) -> None:
        message = autosave.failure + "\n\n" + _("Saving is tried again for as long as you stay.")
        options = [
            Option(_("Leave and lose them"), autosave.give_up),
            Option(_("Export elsewhere"), autosave.export),
            Option(_("Stay"), kind="primary"),
        ]
        super().__init__(autosave.stage, _("Your edits are not saved"), message, options)
        self._autosave = autosave

    def update(self, seconds: float) -> bool:
        self._autosave.update(seconds)
        if self._autosave.stuck != "failure":
            self.close()
        return False
