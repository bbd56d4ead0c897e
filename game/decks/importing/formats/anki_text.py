"""Anki's "Notes in Plain Text" and "Cards in Plain Text" exports."""

import re
from dataclasses import replace

from game.decks.importing.bounds import stage, watched
from game.decks.importing.collector import Collector
from game.decks.importing.formats.anki_fields import CLOZE, NoteReader, category_name
from game.decks.importing.imported import Column, Imported
from game.decks.importing.options import Role
from game.decks.importing.rows.grid import Row, column_letter, column_letters
from game.decks.importing.sheets.delimited import CELL_SEPARATORS, check_rows, evenness, sample_rows
from game.decks.importing.sheets.splitting import split_rows
from game.decks.importing.sheets.workbook import one_sheet
from game.decks.importing.source import Fit, Format, Source
from game.decks.progress import Progress
from game.i18n import N_, _

_SETTING = re.compile(
    r"#(separator|html|tags|columns|notetype|deck|if matches|(?:notetype|deck|tags|guid) column)"
    r" ?:(.*)\n",
    re.IGNORECASE,
)
_HEADER = re.compile(r"\s*+(?:#[^\n]*+\n\n*+)*+")
_SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "space": " ", "pipe": "|", "colon": ":"}
_USED = (Role.QUESTION, Role.ANSWER, Role.NOTE, Role.CATEGORY, Role.IGNORE)


def _fit(source: Source) -> Fit:
    if _SETTING.match(source.head):
        return Fit.SURE
    return Fit.LIKELY if CLOZE.search(source.head) or "[sound:" in source.head else Fit.NO


def _read(source: Source, progress: Progress) -> Imported:
    header = _HEADER.match(source.head + "\n")
    assert header
    settings = {key.lower(): value for key, value in _SETTING.findall(header[0])}
    separator = _separator(settings.get("separator", ""), source.head[header.end() :])
    separator = source.chosen.separator or separator
    source.use(separator=separator)
    check_rows(source, separator, header[0].count("#"))
    header = _HEADER.match(source.text)
    assert header
    body = source.text[header.end() :]
    first = header[0].count("\n") + 1
    lines = split_rows(body, separator, stage(progress, 0, 0.3), first, by_line=True)
    rows = one_sheet(lines).sheets[0].rows
    columns = _columns(rows, settings, separator)
    if len(chosen := source.chosen.roles or ()) == len(columns):
        roles = zip(columns, chosen, strict=True)
        columns = {at: replace(columns[at], role=role) for at, role in roles}
    cards = Collector(source, rich=True)
    is_html = not settings.get("html", "").strip().lower().startswith("false")
    notes = NoteReader(cards, cards.picture, cards.sound, is_html)

    def fields(row: Row, *wanted: Role) -> list[str]:
        return [text for at, text in row.cells.items() if columns[at].role in wanted]

    for row in watched(rows, stage(progress, 0.3, 1)):
        deck = "".join(fields(row, Role.CATEGORY)[:1]) or settings.get("deck", "")
        cards.category = category_name(deck.strip())
        front = fields(row, Role.QUESTION)
        back = fields(row, Role.ANSWER) + fields(row, Role.NOTE)
        cards.attempt(row.number, notes.read, row.number, front, back)
    if unused := [at for at, column in columns.items() if column.role not in _USED]:
        cards.note(_("Columns not used: {columns}").format(columns=column_letters(unused)))
    return replace(cards.result(FORMAT.name), columns=tuple(columns.values()))


def _separator(setting: str, body: str) -> str:
    if named := _SEPARATORS.get(setting.strip("\t,; ").lower()) or setting[:1]:
        return named
    head = body[:20_000]
    best = max(CELL_SEPARATORS, key=lambda mark: evenness(sample_rows(head, mark), mark)[0])
    return "\t" if "\t" in head or CLOZE.search(head) else best


def _columns(rows: list[Row], settings: dict[str, str], separator: str) -> dict[int, Column]:
    special = {
        int(value) - 1: key.split()[0]
        for key, setting in settings.items()
        if key.endswith(" column") and (value := setting.strip("\t,; ")[:4]).isdecimal()
    }
    names = dict(enumerate(settings.get("columns", "").split(separator))) | special
    roles = iter((Role.QUESTION, Role.ANSWER))
    columns = {}
    for at in sorted({column for row in rows for column in row.cells}):
        if at in special:
            role = Role.CATEGORY if special[at] == "deck" else Role.IGNORE
        else:
            role = next(roles, Role.NOTE)
        samples = tuple(row.cells[at] for row in rows[:3] if at in row.cells)
        columns[at] = Column(column_letter(at), names.get(at, ""), samples, role)
    return columns


FORMAT = Format(N_("Anki text export"), "anki.txt", _fit, _read)
