"""The rows of a sheet, as cards."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from game.colours import COLOURS
from game.decks.cells import BETWEEN_PICTURES, OWN_EXTRAS
from game.decks.checks import quoted
from game.decks.importing.answer_keys import is_tick
from game.decks.importing.bounds import watched
from game.decks.importing.collector import Collector, SkipError, tidy
from game.decks.importing.html_text import from_maybe_html, picture_sources
from game.decks.importing.options import Role
from game.decks.importing.rows.answers import AnswerReader
from game.decks.importing.rows.grid import Row, column_letters
from game.decks.importing.rows.headings import Kind
from game.decks.importing.rows.layout import Layout
from game.decks.importing.rows.profile import MOST
from game.decks.importing.rows.sections import section_names
from game.decks.importing.words import Word, means
from game.decks.model import Card
from game.decks.progress import Progress, unwatched
from game.i18n import _, enumerated

_SHEET_ERROR = re.compile(r"#(?:DIV/0!|N/A|NAME\?|NULL!|NUM!|REF!|VALUE!|SPILL!|CALC!)|Err:\d{3}")
_NUMBERING = re.compile(
    r"(?:([^\W\d]{1,12})\.? ?)?(\d{1,4}) ?(?:[.):]\s|[\-–]\s(?![\d(])|[.)](?=[^\W\d])|[、．])\s*"
)
_LABEL = re.compile(r"([^\W\d]{1,12})[:：]\s*")
_CONTENT = (Role.QUESTION, Role.ANSWER, Role.KEY, Role.CHOICE, Role.WRONG)


def read_rows(layout: Layout, cards: Collector, progress: Progress = unwatched) -> None:
    """Adds the layout's cards, under the collector's category where they name none."""
    reader = _OwnRowReader(layout, cards) if layout.is_own else _RowReader(layout, cards)
    for note in (*layout.sheet.notes, *layout.notes):
        cards.note(note)
    used = {column for row in layout.rows for column in row.cells}
    unused = [at for at in layout.columns(Role.IGNORE) if at in used]
    unused = [at for at in unused if not (layout.is_own and layout.heading(at) in OWN_EXTRAS)]
    if unused := [column for column in unused if layout.kinds.get(column) is not Kind.TYPE]:
        names = (
            f"{column_letters([at])} {quoted(layout.heading(at))}".removesuffix(" “”")
            for at in unused[:12]
        )
        cards.note(_("Columns not used: {columns}").format(columns=enumerated(names)))
    for row in watched(layout.rows, progress):
        cards.last = None
        cards.attempt(row.number, reader.read, row)
        layout.read.append((row, cards.last))


def _known_colour(cards: Collector, row: Row, columns: Sequence[int]) -> str:
    colour = row.text(columns[0]).lower() if columns else ""
    if colour and colour not in COLOURS:
        message = _("Colours other than {colours} were left out")
        cards.note(message.format(colours=enumerated(COLOURS)), row.number)
        return ""
    return colour


def _leave_unread(cards: Collector, rows: Sequence[Row]) -> None:
    for row in rows:
        cards.unread(row.number, " ".join(row.cells.values()) or (row.picture or ("",))[0])


class _OwnRowReader:
    """Reads a sheet that the app exported, exactly as it is."""

    def __init__(self, layout: Layout, cards: Collector) -> None:
        self._layout = layout
        self._cards = cards
        columns = {layout.heading(column): column for column in layout.roles}
        self._extras = [columns.get(heading, -1) for heading in OWN_EXTRAS]
        _leave_unread(cards, layout.titles)

    def read(self, row: Row) -> None:
        def listed(*roles: Role) -> tuple[str, ...]:
            columns = (at for at in self._layout.columns(*roles) if at not in self._extras)
            return tuple(row.cells[at] for at in columns if at in row.cells)

        def joined(role: Role) -> str:
            return "\n".join(listed(role))

        self._cards.category = joined(Role.CATEGORY)
        colour = _known_colour(self._cards, row, self._layout.columns(Role.COLOUR))
        if row.fault:
            raise SkipError(row.fault)
        if row.cells.keys() <= {*self._layout.columns(Role.CATEGORY, Role.COLOUR)}:
            self._cards.add_category(colour)
            return
        answers = listed(Role.ANSWER, Role.KEY)
        choices = listed(Role.CHOICE, Role.WRONG)
        sound, spoken, *switches, pictures = (row.cells.get(at, "") for at in self._extras)
        word_order, choose_all, speaking = (is_tick(cell.strip()) for cell in switches)
        card = Card(
            joined(Role.QUESTION),
            answers,
            choices,
            joined(Role.NOTE),
            joined(Role.IMAGE),
            row.number,
            sound=sound,
            spoken=spoken,
            word_order=word_order,
            choice_images=tuple(map(str.strip, pictures.split(BETWEEN_PICTURES))) * bool(pictures),
            choose_all=choose_all,
            speaking=speaking,
        )
        for kind, name in card.files:
            take = self._cards.picture_beside if kind == "image" else self._cards.sound_beside
            take(row.number, name)
        self._cards.add_exactly(card, colour)


class _RowReader:
    def __init__(self, layout: Layout, cards: Collector) -> None:
        self._layout = layout
        self._cards = cards
        self._answers = AnswerReader(layout, cards)
        self._columns = {role: layout.columns(role) for role in Role}
        self._content = layout.columns(*_CONTENT)
        self._colours: dict[str, str] = {}
        self._default_category = self._last_category = cards.category
        self._prefixes = {
            column: prefix
            for column in layout.columns(Role.QUESTION, Role.ANSWER)
            if (prefix := _shared_prefix(layout, column))
        }
        topics = self._columns[Role.CATEGORY]
        self._carries_down = bool(topics) and _carries_down(layout, topics[0])
        self._sections = section_names(layout)
        titles = [*layout.sheet.left_out, *layout.titles]
        if titles and id(titles[-1]) in self._sections:
            self._default_category = self._sections[id(titles.pop())]
        _leave_unread(cards, titles)

    def read(self, row: Row) -> None:
        header = self._layout.header
        if header and row.cells == header.cells:
            self._cards.note(_("A repeat of the header was left out"), row.number)
            return
        if id(row) in self._sections:
            self._default_category = self._sections[id(row)]
            self._cards.note(_("A heading was read as a category"), row.number)
            return
        self._set_category(row)
        if not any(map(row.text, self._content)) and not row.picture:
            self._check_empty(row)
            return
        if self._prefixes:
            row = self._without_prefixes(row)
        question = self._joined(row, Role.QUESTION)
        if row.fault:
            raise SkipError(row.fault, question)
        if header and 0 < header.length <= max(row.cells):
            message = _(
                "This row has more cells than the header. Put double quotes round any text that "
                "has the separator in it."
            )
            raise SkipError(message, question)
        note, image = self._joined(row, Role.NOTE), self._image(row)
        try:
            question, answers, choices = self._answers.read(row, question)
        except SkipError as error:
            reason = str(error)
            self._cards.skip(row.number, reason, question, error.choices, note=note, image=image)
            return
        # In a text file an error is only text, and among choices it may be what is asked about.
        errors = [row.text(column) for column in row.errors.intersection(self._content)]
        if errors := errors or [
            *filter(_SHEET_ERROR.fullmatch, () if choices else (question, *answers))
        ]:
            message = _("A formula here gives the error {error}. Mend it in the sheet.")
            raise SkipError(message.format(error=errors[0]), question * (question not in errors))
        self._cards.add(
            row.number,
            question,
            answers,
            choices,
            note=note,
            image=image,
            colour=self._colour(row),
            doubt=self._layout.doubt
            or (self._answers.doubt if choices else self._layout.open_doubt),
        )

    def _joined(self, row: Row, role: Role, between: str = "\n") -> str:
        raw = between.join(filter(None, map(row.text, self._columns[role])))
        plain = raw if self._cards.rich else from_maybe_html(raw)
        if plain != raw and "<" in raw:
            self._cards.note(_("HTML was turned into plain text"), row.number)
        return tidy(plain)

    def _without_prefixes(self, row: Row) -> Row:
        cells = dict(row.cells)
        for column, prefix in self._prefixes.items():
            if found := prefix.match(row.text(column)):
                cells[column] = row.text(column)[found.end() :]
        return replace(row, cells=cells)

    def _check_empty(self, row: Row) -> None:
        """Templates number their empty rows, and may fill in a type and a time."""
        for column, text in row.cells.items():
            is_type = self._layout.kinds.get(column) is Kind.TYPE
            expected = is_type or column in self._columns[Role.CATEGORY]
            if not expected and any(character.isalpha() for character in text):
                message = _("This row has {text}, but no question or answer.")
                raise SkipError(message.format(text=quoted(text)))

    def _set_category(self, row: Row) -> None:
        if name := self._joined(row, Role.CATEGORY, " / "):
            self._last_category = name
        elif self._carries_down:
            name = self._last_category
            if name != self._default_category:
                self._cards.note(_("A row with no category takes the one above it"), row.number)
        self._cards.category = name or self._default_category

    def _colour(self, row: Row) -> str:
        """A category keeps the colour of its first card."""
        colour = _known_colour(self._cards, row, self._columns[Role.COLOUR])
        return self._colours.setdefault(self._cards.category.casefold(), colour)

    def _image(self, row: Row) -> str:
        if row.picture:
            return self._cards.picture(row.number, *row.picture)
        named = [text for column in self._columns[Role.IMAGE] if (text := row.text(column))]
        for column in self._columns[Role.QUESTION]:
            named += picture_sources(row.text(column))
        if named and named[0].startswith("data:"):
            return self._cards.picture_in_address(row.number, named[0])
        is_file = named and ("." in named[0] or "/" in named[0])
        return self._cards.picture_beside(row.number, named[0]) if is_file else ""


def _carries_down(layout: Layout, column: int) -> bool:
    """Whether a category is written once, above a run of blanks, and meant for them all."""
    names = layout.profile(column)
    is_sparse = names.variety == 1 or names.fullness < 0.4
    return not layout.sheet.header and (is_sparse or names.fullness == 1)


def _shared_prefix(layout: Layout, column: int) -> re.Pattern[str] | None:
    """The pattern of the "12." or "Answer:" with which this column's cells begin, if they do."""
    cells = layout.profile(column)
    if len(cells.values) < 2:
        return None
    numbers = [int(found[2]) for text in cells.values if (found := _NUMBERING.match(text))]
    steps = [after - before for before, after in pairwise(numbers)]
    is_numbered = len(numbers) > MOST * len(cells.values) and steps.count(1) > MOST * len(steps)
    if is_numbered and layout.roles[column] is Role.QUESTION:
        return _NUMBERING

    def is_labelled(text: str) -> bool:
        label = _LABEL.match(text)
        return label is not None and (
            label[1] == "A" or means(label[1], Word.QUESTION, Word.ANSWER)
        )

    return _LABEL if cells.share(is_labelled) == 1 and not layout.columns(Role.CHOICE) else None
