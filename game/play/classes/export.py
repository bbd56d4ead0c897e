"""Every answer of some lessons, as a spreadsheet in which names and cards stay text."""

import csv
import io
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime

import xlsxwriter

from game.decks.cells import guard_cell
from game.i18n import N_, _, pgettext
from game.play.quiz.report import Answer, LessonRecord

WIDTHS = {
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

Row = tuple[datetime, list[str]]


def answer_rows(
    class_name: str, lessons: Sequence[LessonRecord], name_of: Callable[[Answer], str]
) -> Iterator[Row]:
    """One for each question, and one with no pupil for each other team's written answer."""
    verdicts = {True: pgettext("verdict", "right"), False: pgettext("verdict", "wrong")}
    for lesson in lessons:
        date = datetime.fromtimestamp(lesson.started).replace(second=0)
        for answer in lesson.answers:
            topic, teams = answer.topic, (*answer.also_right, *answer.also_wrong)
            written = ((team, "", team in answer.also_right) for team in teams)
            for team, pupil, right in ((answer.team, name_of(answer), answer.right), *written):
                where = (class_name, lesson.deck, topic.category, team, pupil)
                yield date, [*where, topic.question, topic.answer, verdicts[right]]


def csv_bytes(rows: Iterator[Row]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(map(_, WIDTHS))
    writer.writerows([f"{date:%Y-%m-%d %H:%M}", *map(guard_cell, cells)] for date, cells in rows)
    return text.getvalue().encode("utf-8-sig", errors="replace")


def xlsx_bytes(rows: Iterator[Row]) -> bytes:
    buffer = io.BytesIO()
    book = xlsxwriter.Workbook(buffer, {"in_memory": True})
    sheet, as_text = book.add_worksheet(), book.add_format({"num_format": "@"})
    as_date = book.add_format({"num_format": "yyyy-mm-dd hh:mm", "align": "left"})
    heading = book.add_format({"bold": True, "bg_color": "#f6ecd4", "bottom": 1})
    for column, (name, width) in enumerate(WIDTHS.items()):
        sheet.set_column(column, column, width)
        sheet.write_string(0, column, _(name), heading)
    number = 0
    for number, (date, cells) in enumerate(rows, 1):
        sheet.write_datetime(number, 0, date, as_date)
        for column, cell in enumerate(cells, 1):
            text = cell.encode(errors="replace").decode()
            if text.startswith("<r>") and text.endswith("</r>"):  # XlsxWriter's own markup
                sheet.write_rich_string(number, column, text[:1], text[1:2], text[2:], as_text)
            elif text:
                sheet.write_string(number, column, text, as_text)
    sheet.freeze_panes(1, 0)
    sheet.autofilter(0, 0, number, len(WIDTHS) - 1)
    book.close()
    return buffer.getvalue()
