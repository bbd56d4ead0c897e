"""Some lessons' answers and each pupil's totals, as sheets in which names and cards stay text."""

import csv
import io
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import NamedTuple

import xlsxwriter

from game.decks.cells import guard_cell
from game.i18n import N_, _, pgettext, sort_key
from game.play.classes.progress import Progress

ANSWER_COLUMNS = {
    N_("Date"): 17,
    N_("Class"): 12,
    N_("Deck"): 24,
    N_("Category"): 20,
    N_("Team"): 14,
    N_("Pupil"): 22,
    N_("Question"): 56,
    N_("Answer"): 28,
    N_("Verdict"): 10,
}
TOTAL_COLUMNS = {
    N_("Pupil"): 26,
    N_("Own answers"): 16,
    N_("Right answers"): 16,
    N_("Spoke for the team"): 22,
}


class Sheet(NamedTuple):
    name: str
    columns: dict[str, int]  # their headings and widths
    rows: Iterable[Sequence[str | int | datetime]]


def answers(progress: Progress) -> Sheet:
    """A row for the one who answered, and one with no pupil for each team that was marked."""
    verdicts = {True: pgettext("verdict", "right"), False: pgettext("verdict", "wrong")}
    title, rows = progress.group.title if progress.group.key else "", []
    for lesson in progress.lessons:
        date = datetime.fromtimestamp(lesson.started).replace(second=0)
        for answer in lesson.answers:
            topic, teams = answer.topic, (*answer.also_right, *answer.also_wrong)
            aloud = [(answer.team, progress.name_of(answer), answer.right)] if answer.team else []
            for team, pupil, right in (*aloud, *((t, "", t in answer.also_right) for t in teams)):
                where = (date, title, lesson.deck, topic.category, team, pupil)
                rows.append((*where, topic.question, topic.answer, verdicts[right]))
    return Sheet(_("Answers"), ANSWER_COLUMNS, rows)


def totals(progress: Progress) -> Sheet:
    spoken = progress.times_spoken()
    scores = sorted(progress.by_pupil().items(), key=lambda item: sort_key(item[0]))
    rows = [(name, score.asked, score.right, spoken[name]) for name, score in scores]
    return Sheet(_("Pupils"), TOTAL_COLUMNS, rows)


def csv_bytes(sheet: Sheet) -> bytes:
    def written(cell: str | int | datetime) -> str:
        return f"{cell:%Y-%m-%d %H:%M}" if isinstance(cell, datetime) else guard_cell(str(cell))

    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(map(_, sheet.columns))
    writer.writerows(map(written, row) for row in sheet.rows)
    return text.getvalue().encode("utf-8-sig", errors="replace")


def xlsx_bytes(*sheets: Sheet) -> bytes:
    buffer = io.BytesIO()
    book = xlsxwriter.Workbook(buffer, {"in_memory": True})
    as_text = book.add_format({"num_format": "@"})
    as_date = book.add_format({"num_format": "yyyy-mm-dd hh:mm", "align": "left"})
    heading = book.add_format({"bold": True, "bg_color": "#f6ecd4", "bottom": 1})
    for title, columns, rows in sheets:
        sheet, number = book.add_worksheet(title), 0
        for column, (name, width) in enumerate(columns.items()):
            sheet.set_column(column, column, width)
            sheet.write_string(0, column, _(name), heading)
        for number, row in enumerate(rows, 1):
            for column, cell in enumerate(row):
                if not isinstance(cell, str):
                    style = as_date if isinstance(cell, datetime) else None
                    sheet.write(number, column, cell, style)
                    continue
                text = cell.encode(errors="replace").decode()
                if text.startswith("<r>") and text.endswith("</r>"):  # XlsxWriter's own markup
                    sheet.write_rich_string(number, column, text[:1], text[1:2], text[2:], as_text)
                elif text:
                    sheet.write_string(number, column, text, as_text)
        sheet.freeze_panes(1, 0)
        sheet.autofilter(0, 0, number, len(columns) - 1)
    book.close()
    return buffer.getvalue()
