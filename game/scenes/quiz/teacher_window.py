"""Opens and closes the teacher's window. It holds nothing of the game, so closing loses nothing."""

from game.i18n import _
from game.scenes.context import Context
from game.scenes.quiz.teacher_view import ProjectedTable, TeacherView
from game.ui.second_window import SecondWindow, count_displays
from game.ui.stage import Stage


class TeacherWindow:
    def __init__(self, app: Context, table: ProjectedTable) -> None:
        self._app, self._table = app, table
        self._window: SecondWindow | None = None

    @property
    def possible(self) -> bool:
        return count_displays() > 1

    @property
    def is_open(self) -> bool:
        return self._window is not None

    def resume(self) -> None:
        """Opens it if it was open when the last table closed."""
        if self._app.store.settings.teacher_view and self.possible and not self.is_open:
            self._open()

    def toggle(self) -> None:
        if self._window:
            self._window.close()
        else:
            self._open()
            self._remember(True)

    def leave(self) -> None:
        """Closes it with the table, to come back with the next."""
        window, self._window = self._window, None
        if window:
            window.close()

    def _open(self) -> None:
        def in_play() -> bool:
            return id(self._app.stage.top) == id(self._table)

        def view(stage: Stage) -> TeacherView:
            return TeacherView(stage, self._table, in_play, self.toggle)

        title = _("Teacher’s view")
        self._window = SecondWindow(self._app.stage, title, view, on_closed=self._closed)

    def _closed(self) -> None:
        if self._window:
            self._window = None
            self._remember(False)

    def _remember(self, wanted: bool) -> None:
        self._app.change_settings(teacher_view=wanted)
        self._app.store.save()
