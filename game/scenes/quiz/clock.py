"""Passes time on to the session, and rings the bell. It runs only while the table is in front."""

from collections.abc import Callable

from game.i18n import _
from game.play.quiz.actions import RingBell
from game.play.quiz.session import AnyQuiz
from game.play.session import Elapse
from game.ui.hotspot import Action
from game.ui.stage import Stage
from game.ui.widgets.dialogs import Dialog, Option


class Clock:
    def __init__(
        self,
        stage: Stage,
        session: AnyQuiz,
        dispatch: Callable[[Elapse | RingBell], None],
        finish: Action,
    ) -> None:
        self._stage, self._session = stage, session
        self._dispatch, self._finish = dispatch, finish
        self._seconds = 0.0  # not yet passed on

    def update(self, seconds: float, busy: bool) -> bool:
        """True if a figure on the screen has changed. `busy`: a move is still being shown."""
        session, minutes = self._session, self._session.minutes_left
        if session.bell_is_due and not busy:
            self._ring()
            return True
        timed = session.timer_runs
        if not (timed or session.clock_runs) or (timed and busy):
            return False
        whole, self._seconds = divmod(self._seconds + seconds, 1)
        if whole:
            self._dispatch(Elapse(int(whole)))
        return bool(whole) and (timed or session.minutes_left != minutes)

    def _ring(self) -> None:
        self._dispatch(RingBell())
        self._stage.play_sound("timeout")
        message = _("Finish now for the places and the report, or park the game for next time.")
        options = [
            Option(_("Play on")),
            Option(_("Park this game"), self._stage.show_from_root),
            Option(_("Finish now"), self._finish, "primary"),
        ]
        self._stage.push(Dialog(self._stage, _("The lesson is over"), message, options))
