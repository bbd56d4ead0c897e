"""Long work behind a progress bar, so that the window stays alive."""

from collections.abc import Callable

from pygame import FRect

from game.decks.model import RefusedError
from game.decks.progress import CancelledError, Progress
from game.i18n import _
from game.storage.errors import cause_of
from game.ui.frame import Frame
from game.ui.layout import cut_right, cut_top
from game.ui.motion import ease_in_out
from game.ui.stage import Stage
from game.ui.tasks import Result
from game.ui.widgets.button import button
from game.ui.widgets.dialogs import Dialog, Overlay
from game.ui.widgets.page import sheet

# Work that ends this soon never shows its bar.
INSTANT_SECONDS = 0.06


def work_then(
    stage: Stage,
    title: str,
    work: Callable[[Progress], Result],
    on_done: Callable[[Result], object],
    file: str = "",
    cancellable: bool = True,
) -> None:
    """Runs `work` on another thread. A RefusedError is shown, as a problem of `file`."""

    def finish(result: Result) -> None:
        if not dialog.closed:
            dialog.close_then(lambda: on_done(result))

    def fail(error: Exception) -> None:
        cancelled = dialog.closed
        dialog.close()
        if not isinstance(error, RefusedError | CancelledError):
            raise error
        if isinstance(error, RefusedError) and not cancelled:
            stage.push(Dialog(stage, _("That did not work"), _refusal_text(error, file)))

    dialog = ProgressDialog(stage, title, cancellable)
    stage.run(lambda: work(dialog.report), finish, fail).wait(INSTANT_SECONDS)
    stage.push(dialog)


def change_then(
    stage: Stage,
    title: str,
    change: Callable[[], Result],
    on_done: Callable[[Result], object],
    file: str = "",
) -> None:
    """As `work_then`, for a change to the user's files, which cannot be cancelled half-way."""
    work_then(stage, title, lambda _progress: change(), on_done, file, cancellable=False)


class ProgressDialog(Overlay):
    def __init__(self, stage: Stage, title: str, cancellable: bool) -> None:
        super().__init__(stage)
        self._title, self._cancellable, self.closed = title, cancellable, False
        self._share = self._shown_share = self._elapsed = 0.0

    def update(self, seconds: float) -> bool:
        self._elapsed += seconds
        before, self._shown_share = self._shown_share, round(self._share, 2)
        return before != self._shown_share or not self._cancellable

    def draw(self, ui: Frame) -> None:
        height = 280 if self._cancellable else 190
        track, rest = cut_top(sheet(ui, self._title, 900, height, None), 28, 36)
        if self._cancellable:
            button(ui, "cancel", cut_right(rest, 240)[0], _("Cancel"), self.close)
            if not self._shown_share:  # as while a file dialog is open
                ui.text(_("Waiting…"), track.inflate(0, 24), 28, ui.theme.muted)
                return
            done = FRect(track.topleft, (max(28, track.w * self._shown_share), track.h))
        else:
            done = FRect(track.topleft, (track.w / 4, track.h))
            done.x += (track.w - done.w) * ease_in_out(self._elapsed)
        ui.box(track, ui.theme.well, 14, ui.theme.line)
        ui.box(done, ui.theme.accent, 14)

    def on_back(self) -> None:
        if self._cancellable:
            self.close()

    def on_close(self) -> None:
        self.closed = True

    def report(self, share: float) -> None:
        if self.closed:
            raise CancelledError
        self._share = share


def _refusal_text(error: RefusedError, file: str) -> str:
    line, message = error.problem.line, error.problem.message
    if isinstance(cause := error.__cause__, OSError) and cause.strerror:
        message = message.replace(cause.strerror, cause_of(cause))  # in the user's language
    told = _("{file}, line {line}: {message}") if line else _("{file}: {message}")
    return told.format(file=file, line=line, message=message) if file else message
