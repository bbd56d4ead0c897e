"""Writes answers to a spreadsheet that the user chooses."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.atomic import write_atomically
from game.decks.model import RefusedError
from game.i18n import _
from game.play.classes.export import answers, csv_bytes, totals, xlsx_bytes
from game.play.classes.progress import Progress
from game.scenes.context import Context
from game.scenes.file_dialogs import choose_target, report_export
from game.scenes.progress_dialog import change_then
from game.storage.errors import cause_of
from game.ui.widgets.dialogs import Menu, Option


def offer_export(app: Context, name: str, progress: Progress) -> None:
    title = _("Export the results")

    def write(encode: Callable[[], bytes], path: Path) -> Path:
        try:
            write_atomically(path, encode())
        except OSError as error:
            message = _("{path}: {cause}. If it is open in another program, close it there.")
            raise RefusedError(message.format(path=path, cause=cause_of(error))) from error
        return path

    def export(encode: Callable[[], bytes], path: Path) -> None:
        report = partial(report_export, app, notes=())
        change_then(app.stage, title, partial(write, encode, path), report)

    def option(label: str, stem: str, suffix: str, encode: Callable[[], bytes]) -> Option:
        return Option(
            label, partial(choose_target, app, title, stem, suffix, partial(export, encode))
        )

    sheets = [answers, *[totals] * bool(progress.group.enrolled)]
    options = [
        option(
            _("Excel (.xlsx)"), name, ".xlsx", lambda: xlsx_bytes(*(s(progress) for s in sheets))
        ),
        option(_("CSV (.csv)"), name, ".csv", lambda: csv_bytes(answers(progress))),
    ]
    if totals in sheets:
        label, stem = _("Each pupil’s totals (.csv)"), f"{name} - {_('Pupils')}"
        options.append(option(label, stem, ".csv", lambda: csv_bytes(totals(progress))))
    app.stage.push(Menu(app.stage, title, options))
