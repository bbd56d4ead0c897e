"""Work on another thread, whose outcome is handed back on the main one."""

import threading
from collections.abc import Callable
from functools import partial
from typing import TypeVar

Result = TypeVar("Result")


class Task:
    deliver: Callable[[], object]  # once it has finished: passes on its result, or its error

    def __init__(
        self,
        work: Callable[[], Result],
        on_done: Callable[[Result], object],
        on_error: Callable[[Exception], object] | None,
    ) -> None:
        def run() -> None:
            try:
                self.deliver = partial(on_done, work())
            except Exception as error:
                self.deliver = partial(on_error or _raise, error)

        self._thread = threading.Thread(target=run, daemon=True)
        self._thread.start()

    @property
    def finished(self) -> bool:
        return not self._thread.is_alive()

    def wait(self, seconds: float | None = None) -> None:
        self._thread.join(seconds)


def _raise(error: Exception) -> None:
    raise error
