"""Pupils' names from a register: pasted text, or a text, CSV, vCard or spreadsheet file.

Every register becomes rows of cells. Its headings, or else what each whole column holds, say where
the names are. A row is a pupil's if it is like the other rows.
"""

import quopri
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from game.decks.files import read_limited
from game.decks.importing.bounds import most
from game.decks.importing.decoding import encoding_name
from game.decks.importing.options import Options
from game.decks.importing.rows.grid import MAX_COLUMNS
from game.decks.importing.sheets.books import read_book
from game.decks.importing.sheets.splitting import split_rows
from game.decks.importing.source import Source
from game.decks.model import RefusedError
from game.i18n import _, enumerated
from game.play.classes import names
from game.play.classes.names import ADDRESS, COMMA, NUMBERING, SUFFIX, name_in, role_of

LONGEST_TEXT = 200_000
MOST_ROWS = 5_000
ROWS_ABOVE_HEADINGS = 15

Cells = dict[int, str]  # the filled cells of a row, by column

_LABEL_OF_A_LIST = re.compile(r"^[^,;\t:]*: (?=[^,:]+, [^:]+$)")  # "Team 1: Ana, Ben"
_PADDING = re.compile(r"(?<=[^\s,;|]) {2,}+(?![,;|]|$)")  # between the columns of a printed report
_IN_A_LINE = rf"[,，、](?! ?{SUFFIX})"
_VCARD_NAME = re.compile(r"^(F?N)(;[^:\n]*+)?:(.*\S)", re.MULTILINE | re.IGNORECASE)
_AFTER_AN_ADDRESS = re.compile(r"(?<=\w>)[,;](?= *[^,;<>]+(?:,[^,;<>]+)*<)")


class Columns(NamedTuple):
    first: tuple[int, ...] = ()  # or whole names. Several are pupils who stand side by side.
    last: tuple[int, ...] = ()  # the parts of the family name


@dataclass(frozen=True)
class Register:
    rows: Sequence[Cells]
    headings: Cells
    columns: Columns
    encoding: str = ""  # of a file that does not tell its own
    has_doubtful_encoding: bool = False

    @cached_property
    def names(self) -> list[str]:
        return [name for row in self._pupils for name in self._names_in(row)]

    @cached_property
    def doubts(self) -> list[str]:
        told = []
        if self.has_doubtful_encoding:
            message = _("The text was read as {encoding}. If letters look wrong, choose another.")
            told.append(message.format(encoding=encoding_name(self.encoding)))
        taken = set(self.names)
        found = [name for row in self.rows for name in self._names_in(row) if name not in taken]
        if found:
            told.append(_("Not taken for pupils: {names}").format(names=enumerated(found[:10])))
        return told

    @cached_property
    def examples(self) -> Cells:
        """The first text of each column that has names."""
        cells = (cell for row in self._pupils[::-1] or self.rows[::-1] for cell in row.items())
        return dict(sorted({at: name for at, text in cells if (name := name_in(text))}.items()))

    @property
    def is_certain(self) -> bool:
        """Its headings could not be those of a deck."""
        used = [self.headings.get(at, "") for at in self.columns.first + self.columns.last]
        is_headed = all(used) and (len(used) > 1 or any(map(names.speaks_of_pupils, used)))
        return is_headed and most(not name[0].islower() for name in self.names)

    @property
    def is_likely(self) -> bool:
        """It has people's names, with a heading, with their addresses, or with nothing else."""
        has_addresses = most(ADDRESS.search(" ".join(row.values())) for row in self.rows)
        used = {*self.columns.first, *self.columns.last}
        is_bare = most(row.keys() <= used for row in self.rows)
        is_bare &= self.columns != Columns((0,), (1,))  # that is how a deck of pairs looks
        are_people = most(map(names.is_a_persons, self.names), 0.8) and len(self.names) > 1
        return self.is_certain or (are_people and (bool(self.headings) or has_addresses or is_bare))

    @cached_property
    def _pupils(self) -> list[Cells]:
        """A row must have the usual form of name, or else what the others have for an ID."""
        rows = [row for row in self.rows if self._names_in(row)]
        for at in self.headings:  # where most have the role "Student", the others are staff
            if most(role_of(row.get(at, "")) == "pupil" for row in rows):
                rows = [row for row in rows if role_of(row.get(at, "pupil")) == "pupil"]
        forms = Counter(trait for row in rows for trait in self._form(row))
        usual = {trait for trait, count in forms.items() if count > 0.6 * len(rows)}
        ids = Counter(at for row in rows for at, text in row.items() if _is_id(text))
        others = ids.keys() - {*self.columns.first, *self.columns.last}
        key = min((at for at in others if ids[at] > 0.6 * len(rows)), default=None)
        pupils: dict[object, Cells] = {}
        for index, row in enumerate(rows):
            form = self._form(row)
            if key is None:
                is_above_the_list = not pupils and "number" in usual - form
                is_pupil = not (is_above_the_list or "title" in form - usual)
            else:
                may_be_a_header = not (index or self.headings)
                is_pupil = _is_id(row.get(key, "")) or (form == usual and not may_be_a_header)
            if is_pupil:  # one who joins a meeting twice has two rows
                address = ADDRESS.search(" ".join(row.values()))
                pupils[(address[0], *self._names_in(row)) if address else index] = row
        return list(pupils.values())

    def _form(self, row: Cells) -> set[object]:
        used = self.columns.first[:1] + self.columns.last[-1:]
        text = " ".join(row.get(at, "") for at in sorted(used))
        traits = {"number": NUMBERING.match(text), "title": names.is_title(text)}
        return {at for at in used if at in row} | {name for name in traits if traits[name]}

    def _names_in(self, row: Cells) -> list[str]:
        last = " ".join(filter(None, (name_in(row.get(at, "")) for at in self.columns.last)))
        firsts = (name_in(row.get(at, ""), self._has_capitals_first) for at in self.columns.first)
        found = [name for first in firsts if (name := names.joined(first, last))]
        return found or ([] if last else names.in_address(" ".join(row.values())))

    @cached_property
    def _has_capitals_first(self) -> bool:
        texts = (name_in(row[at]) for row in self.rows for at in self.columns.first if at in row)
        return most(map(names.CAPITALS_FIRST.fullmatch, filter(None, texts)))


def read_register_file(path: Path, encoding: str | None = None) -> Register:
    """Raises RefusedError."""
    source = Source(read_limited(path), path.stem, path.suffix.lower())
    if book := read_book(source):
        found = [_read_rows([row.cells for row in sheet.rows]) for sheet in book.sheets]
    else:
        source = source.with_options(Options(encoding=encoding))
        _check_size(len(source.data), 4 * LONGEST_TEXT)
        found = [read_register(source.text)]
    found = [one for one in found if one.names and not _asks_questions(one)]
    if not found:
        raise RefusedError(_("No names were found. Use a text, CSV or Excel file, or paste them."))
    best = max(found, key=lambda one: (one.is_certain, one.is_likely))
    codec = source.used.encoding or ""
    codec = codec if encoding or not codec.startswith("utf") else ""
    is_doubtful = bool(codec) and source.has_doubtful_encoding
    return replace(best, encoding=codec, has_doubtful_encoding=is_doubtful)


def read_register(text: str) -> Register:
    """Raises RefusedError for too much text."""
    _check_size(len(text), LONGEST_TEXT)
    if text.lstrip().startswith("BEGIN:VCARD"):
        contacts = re.sub(r"\r?\n[ \t]", "", text).split("END:VCARD")  # long lines are folded
        found = filter(None, map(_name_in_vcard, contacts))
        return Register([{0: name} for name in found], {}, Columns((0,)))
    lines = [line for line in text.splitlines() if line.strip() and not line.startswith("sep=")]
    lines = [_LABEL_OF_A_LIST.sub("", line) for line in lines]
    lines = [one for line in lines for one in _AFTER_AN_ADDRESS.split(line)]
    if len(lines) == 1 and not any(map(role_of, re.split("[,;\t]", lines[0])[:2])):
        lines = re.split("[;\t]" if re.search("[;\t]", lines[0]) else _IN_A_LINE, lines[0])
    if "\t" not in text and most(map(_PADDING.search, lines), 0.8):
        lines = [_PADDING.sub("\t", line) for line in lines]
    counts = {mark: sum(mark in line.rstrip(";") for line in lines) for mark in "\t;,|"}
    counts["|"] *= counts["|"] >= len(lines) / 2
    counts["\t"] *= 2  # it is seldom a part of the text
    mark = max(counts, key=counts.__getitem__)
    # People put a space after a comma, and programs do not.
    is_typed = mark == "," and not re.search(r""",[^ \n]|", |', '""", "\n".join(lines))
    if is_typed and '"' not in text:
        rows = [dict(enumerate(COMMA.split(line))) for line in lines]
    else:
        rows = [row.cells for row in split_rows("\n".join(lines), mark)]
    return _read_rows(rows, is_typed)


def _name_in_vcard(contact: str) -> str:
    """Its formatted name, FN, or else N, which is "family;given;…"."""
    fields = _VCARD_NAME.findall(re.sub(r"=\r?\n(?==)", "", contact))
    kind, settings, name = min(fields, key=lambda field: field[0].upper(), default=("", "", ""))
    if "QUOTED-PRINTABLE" in settings.upper():
        name = quopri.decodestring(name.encode()).decode(errors="replace")
    name = ", ".join(name.split(";")[:2]) if kind.upper() == "N" else name
    return name.replace("\\", "")


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        raise RefusedError(_("That is too much text for a class list."))


def _read_rows(rows: Sequence[Cells], is_typed: bool = False) -> Register:
    _check_size(len(rows), MOST_ROWS)
    _check_size(max(map(len, rows), default=0), MAX_COLUMNS)
    rows = [{at: text.strip() for at, text in row.items() if text.strip()} for row in rows]
    uses = Counter(cell for row in {tuple(row.items()) for row in rows} for cell in row)

    def is_header(row: Cells) -> bool:
        """Ana Ho and Tom Child are pupils, and "student" may be each row's role."""
        roles = ((text, role_of(text), uses[at, text]) for at, text in row.items())
        found = [text for text, role, count in roles if role and (role != "pupil" or count < 2)]
        return len(found) > 1 or not all(map(names.is_also_a_name, found))

    readings = []
    for index, row in enumerate(rows[:ROWS_ABOVE_HEADINGS]):
        is_amid_pairs = index > 2 and all(len(one) == 2 for one in rows[: index + 1])
        if is_header(row) and not (is_amid_pairs and "pupil" in map(role_of, row.values())):
            below = (cells for cells in rows[index + 1 :] if cells != row)
            table = list(takewhile(lambda cells: not is_header(cells), below))
            readings.append(Register(table, row, _headed_columns(row, table)))
    best = max(readings, key=lambda reading: len(reading.names), default=None)
    return best or Register(rows, {}, _likeliest_columns(rows, _scores(rows), is_typed))


def _headed_columns(headings: Cells, rows: Sequence[Cells]) -> Columns:
    scores = _scores(rows)
    found: dict[str, list[int]] = {}
    for at in sorted(headings.keys() & scores, key=lambda at: (scores[at] < 0.5, at)):
        found.setdefault(role_of(headings[at]), []).append(at)
    first, last, whole = (found.get(role, [])[:1] for role in ("first", "last", "name"))
    if first or last:  # beside "Vorname", "Name" is the last name; beside "Apellidos", the first
        first, last = first or whole or last, (last or whole) if first or whole else []
        parts = found.get("prefix", [])[:1] + last + found.get("second", [])[:1]
        return Columns(tuple(first), tuple(parts))
    wholes = found.get("name") or found.get("pupil", [])
    wholes = [at for at in wholes if names.speaks_of_pupils(headings[at])][:1] or wholes
    # One heading may be merged over two columns.
    wholes += [at + 1 for at in wholes if at + 1 in scores.keys() - headings.keys()]
    return _likeliest_columns(rows, dict.fromkeys(sorted(wholes), 1))


def _scores(rows: Sequence[Cells]) -> dict[int, float]:
    """For each column with names, the share of the rows in which it has a new one."""
    columns: dict[int, set[str]] = {}
    for row in rows:
        for at, text in row.items():
            if name := name_in(text):
                columns.setdefault(at, set()).add(name)
    named = (at for at in sorted(columns) if not most(map(names.is_mark, columns[at])))
    return {at: len(columns[at]) / len(rows) for at in named}


def _likeliest_columns(
    rows: Sequence[Cells], scores: dict[int, float], is_typed: bool = False
) -> Columns:
    """A column with few values holds the year or the like, and one with digits an address."""
    texts = {at: [name for row in rows if (name := name_in(row.get(at, "")))] for at in scores}
    varied = [at for at in scores if len(texts[at]) < 6 or len(set(texts[at])) > len(texts[at]) / 5]
    usable = [at for at in varied if not most(_is_id(name) for name in texts[at])] or varied
    streets = {at for at in usable[1:] if most(re.match(r"\d+ ", r[at]) for r in rows if at in r)}
    least = 0 if is_typed else max(map(scores.__getitem__, usable), default=0) / 4
    usable = [at for at in usable if at not in streets and scores[at] > least]
    full = [at for at in usable if most(map(names.is_full, texts[at]), 0.7)]
    apart = [at for at in usable if len(set(texts[at])) > 0.8 * len(texts[at])]
    pairs = ([name_in(row.get(at, "")).rpartition(" ")[2] for at in apart[:2]] for row in rows)
    are_parents = most(pair[0] == pair[-1] for pair in pairs if pair and all(pair))
    are_pupils = set(apart) <= set(full) or len(apart) >= (3 if is_typed else 4)
    if apart and are_pupils and not are_parents:
        return Columns(tuple(apart))
    if len(usable) < 2 or (usable[0] in full and not is_typed):
        return Columns(tuple(usable[:1]) or (0,))
    is_family_first = is_typed or all(map(names.NO_SPACES.fullmatch, texts[usable[0]]))
    return Columns((usable[is_family_first],), (usable[not is_family_first],))


def _is_id(text: str) -> bool:
    return bool(re.search(r"[\d@]", text))


def _asks_questions(register: Register) -> bool:
    asking = (any(text.endswith(("?", "？")) for text in row.values()) for row in register.rows)
    return most(asking, 0.1) and not register.is_certain
