"""The rows of a sheet, as cards."""

import re
from dataclasses import replace
from itertools import pairwise

from game.colours import COLOURS
from game.decks.cells import BETWEEN_PICTURES, OWN_EXTRAS
from game.decks.checks import quoted
from game.decks.importing.bounds import watched
from game.decks.importing.collector import Collector, SkipError
from game.decks.importing.html_text import from_maybe_html, picture_sources
from game.decks.importing.options import Role
from game.decks.importing.rows.answers import AnswerReader
from game.decks.importing.rows.grid import Row, column_letter
from game.decks.importing.rows.headings import Kind, kind_of, unlike_row
from game.decks.importing.rows.layout import CONTENT, Layout
from game.decks.importing.rows.profile import MOST, asks
from game.decks.importing.words import Word, is_tick, means
from game.decks.model import Card
from game.decks.progress import Progress, unwatched
from game.i18n import _, enumerated

# A question and an answer that may be options with no key: short lines, or "sea; rain".
_WITH_OPTIONS = re.compile(r"[^\t]*+\t.{1,80}(?:\n.{0,79}[^.\n]){2,}|[^\t?]*+\?\t[^;]*+;.+")
_SHEET_ERROR = re.compile(r"#(?:DIV/0!|N/A|NAME\?|NULL!|NUM!|REF!|VALUE!|SPILL!|CALC!)|Err:\d{3}")
_NUMBERING = re.compile(
    r"(?:[^\W\d]{1,12}\.? ?|Q-|\[)?(\d{1,4})"
    r"(?: ?(?:[.):\]]\s|[\-–]\s(?![\d(])|[.)](?=[^\W\d])|[、．])|(?<=-\d) |(?<=-\d\d) )\s*"
)
_LABEL = re.compile(r"([^\W\d]{1,12})[:：]\s*")
_LONGEST_SECTION_NAME = 60


def read_rows(layout: Layout, cards: Collector, progress: Progress = unwatched) -> None:
    """Adds the layout's cards, under the collector's category where they name none."""
    reader = _RowReader(layout, cards)
    for note in (*layout.sheet.notes, *layout.notes):
        cards.note(note)
    used = {column for row in layout.rows for column in row.cells}
    if unused := [
        f"{column_letter(at)} {quoted(layout.heading(at))}".removesuffix(" “”")
        for at in layout.columns(Role.IGNORE)
        if at in used and at not in reader.extras and layout.kinds.get(at) is not Kind.TYPE
    ]:
        cards.note(_("Columns not used: {columns}").format(columns=enumerated(unused[:12])))
    read = reader.read_own if layout.is_own else reader.read
    for row in watched(layout.rows, progress):
        cards.last = None
        cards.attempt(row.number, read, row)
        layout.read.append((row, cards.last))


class _RowReader:
    def __init__(self, layout: Layout, cards: Collector) -> None:
        self._layout = layout
        self._cards = cards
        self._answers = AnswerReader(layout, cards)
        self._questions, self._topics, self._notes, self._images, self._colour_columns = map(
            layout.columns, (Role.QUESTION, Role.CATEGORY, Role.NOTE, Role.IMAGE, Role.COLOUR)
        )
        self._content = layout.columns(*CONTENT)
        # A round's name may change in a repeat of the header, but not the answers' headings.
        header = layout.header.cells if layout.header else {}
        named = {(at, header[at]) for at in layout.columns(*CONTENT[1:]) if at in header}
        is_plain = not layout.sheet.header and any(means(text, Word.ANSWER) for _at, text in named)
        self._heading = named if is_plain else header.items()
        self._is_guess = not layout.header and cards.source.chosen.header_row is None
        first, evidence = unlike_row(layout.rows if self._is_guess else ())
        self._possible_header = layout.rows[first] if evidence >= 1 else None
        self._colours: dict[str, str] = {}
        self._default_category = self._last_category = cards.category
        self._prefixes = _shared_prefixes(layout)
        # A category may be written once, above a run of blanks, and be meant for them all.
        topics = map(layout.profile, self._topics[:1])
        is_sparse = any(one.variety == 1 or not 0.4 <= one.fullness < 1 for one in topics)
        self._carries_down = is_sparse and not layout.sheet.header
        own = {layout.heading(column): column for column in layout.roles if layout.is_own}
        self.extras = [own.get(heading, -1) for heading in OWN_EXTRAS]
        self._sections = _section_names(layout)
        titles = [*layout.sheet.left_out, *layout.titles]
        if titles and id(titles[-1]) in self._sections:
            self._default_category = self._sections[id(titles.pop())]
        for row in titles:
            cards.unread(row.number, " ".join(row.cells.values()) or (row.picture or ("",))[0])

    def read_own(self, row: Row) -> None:
        """A row that the app exported is read exactly as it is."""

        def listed(*roles: Role) -> tuple[str, ...]:
            columns = (at for at in self._layout.columns(*roles) if at not in self.extras)
            return tuple(row.cells[at] for at in columns if at in row.cells)

        self._cards.category = "\n".join(listed(Role.CATEGORY))
        colour = self._colour(row)
        if row.fault:
            raise SkipError(row.fault)
        if row.cells.keys() <= {*self._layout.columns(Role.CATEGORY, Role.COLOUR)}:
            self._cards.add_category(colour)
            return
        sound, spoken, *switches, pictures = (row.cells.get(at, "") for at in self.extras)
        word_order, choose_all, speaking = (is_tick(cell.strip()) for cell in switches)
        card = Card(
            "\n".join(listed(Role.QUESTION)),
            listed(Role.ANSWER, Role.KEY),
            listed(Role.CHOICE, Role.WRONG),
            "\n".join(listed(Role.NOTE)),
            "\n".join(listed(Role.IMAGE)),
            row.number,
            sound=sound,
            spoken=spoken,
            word_order=word_order,
            choice_images=tuple(map(str.strip, pictures.split(BETWEEN_PICTURES))) * bool(pictures),
            choose_all=choose_all,
            speaking=speaking,
        )
        for kind, name in card.files:
            take = self._cards.picture if kind == "image" else self._cards.sound
            take(row.number, name)
        self._cards.add_exactly(card, colour)

    def read(self, row: Row) -> None:
        layout, cards, line = self._layout, self._cards, row.number
        if self._heading and self._heading <= row.cells.items():
            cards.note(_("A repeat of the header was left out"), line)
            return
        if id(row) in self._sections:
            self._default_category = self._sections[id(row)]
            cards.note(_("A heading was read as a category"), line)
            return
        self._set_category(row)
        if not any(map(row.text, self._content)) and not row.picture:
            self._check_empty(row)
            return
        for column, prefix in self._prefixes.items():
            if found := prefix.match(row.text(column)):
                row = replace(row, cells=row.cells | {column: found.string[found.end() :]})
        question = self._joined(row, self._questions)
        if row.fault:
            raise SkipError(row.fault, question)
        if layout.header and 0 < layout.header.length <= max(row.cells):
            message = _(
                "This row has more cells than the header. Put double quotes round any text that "
                "has the separator in it."
            )
            raise SkipError(message, question)
        note, image = self._joined(row, self._notes), self._image(row)
        try:
            asked, right, choices = self._answers.read(row, question)
        except SkipError as error:
            cards.skip(line, str(error), question, error.choices, note=note, image=image)
            return
        # In a text file an error is only text, and among choices it may be what is asked about.
        errors = [row.text(column) for column in row.errors.intersection(self._content)]
        errors += filter(_SHEET_ERROR.fullmatch, () if choices else (asked, *right))
        if errors:
            message = _("A formula here gives the error {error}. Mend it in the sheet.")
            raise SkipError(message.format(error=errors[0]), asked * (asked not in errors))
        # A category keeps the colour of its first card.
        colour = self._colours.setdefault(cards.category.casefold(), self._colour(row))
        doubt = layout.doubt or (self._answers.doubt if choices else layout.open_doubt)
        if row is self._possible_header:
            doubt = _("This card may be the header.")
        elif self._is_guess and not choices and _WITH_OPTIONS.fullmatch("\t".join([asked, *right])):
            doubt = _("This card may hold a part of another question or option.")
        cards.add(line, asked, right, choices, note=note, image=image, colour=colour, doubt=doubt)

    def _joined(self, row: Row, columns: list[int], between: str = "\n") -> str:
        if not columns or not (raw := between.join(filter(None, map(row.text, columns)))):
            return ""
        plain = raw if self._cards.rich else from_maybe_html(raw)
        if plain != raw and "<" in raw:
            self._cards.note(_("HTML was turned into plain text"), row.number)
        return plain

    def _check_empty(self, row: Row) -> None:
        """Templates number their empty rows, and may fill in a type and a time."""
        expected = self._layout.headed(Kind.TYPE) + self._topics
        for column, text in row.cells.items():
            if column not in expected and any(map(str.isalpha, text)):
                message = _("This row has {text}, but no question or answer.")
                raise SkipError(message.format(text=quoted(text)))

    def _set_category(self, row: Row) -> None:
        if name := self._joined(row, self._topics, " / "):
            self._last_category = name
        elif self._carries_down and (name := self._last_category) != self._default_category:
            self._cards.note(_("A row with no category takes the one above it"), row.number)
        self._cards.category = name or self._default_category

    def _colour(self, row: Row) -> str:
        colour = next(map(row.text, self._colour_columns), "").lower()
        if colour and colour not in COLOURS:
            message = _("Colours other than {colours} were left out")
            self._cards.note(message.format(colours=enumerated(COLOURS)), row.number)
            return ""
        return colour

    def _image(self, row: Row) -> str:
        if row.picture:
            return self._cards.picture(row.number, *row.picture)
        named = [text for column in self._images if (text := row.text(column))]
        for column in self._questions:
            named += picture_sources(row.text(column))
        is_file = named and ("." in named[0] or "/" in named[0])
        return self._cards.picture(row.number, named[0]) if is_file else ""


def _shared_prefixes(layout: Layout) -> dict[int, re.Pattern[str]]:
    """The pattern of the "12." or "Answer:" with which a column's cells begin, where they do."""

    def is_labelled(text: str) -> bool:
        label = _LABEL.match(text)
        return bool(label and (label[1] == "A" or means(label[1], Word.QUESTION, Word.ANSWER)))

    prefixes = {}
    for column in layout.columns(Role.QUESTION, Role.ANSWER):
        texts = layout.profile(column).values
        numbers = [int(found[1]) for text in texts if (found := _NUMBERING.match(text))]
        steps = [after - before for before, after in pairwise(numbers)]
        is_numbered = len(numbers) > MOST * len(texts) and steps.count(1) > MOST * len(steps)
        if is_numbered and layout.roles[column] is Role.QUESTION:
            prefixes[column] = _NUMBERING
        elif texts[1:] and all(map(is_labelled, texts)) and not layout.choices:
            prefixes[column] = _LABEL
    return prefixes


def _section_names(layout: Layout) -> dict[int, str]:
    """The rows whose one cell names the rows below, by their ids. The last title may be one."""
    if layout.sheet.header or layout.columns(Role.CATEGORY):
        return {}
    rows = [*layout.titles[-1:], *layout.rows]
    names: dict[int, str] = {}
    # The title comes last, for it is a section's name if there are others.
    for index in reversed([at for at, row in enumerate(rows[:-1]) if len(row.cells) == 1]):
        row, text = rows[index], "".join(rows[index].cells.values()).strip()
        name = text.strip(":：# \t")
        is_name = len(name) <= _LONGEST_SECTION_NAME and any(map(str.isalpha, name))
        if layout.titles and not index:
            is_set_off = bool(names)
        else:
            is_set_off = _is_set_off(layout, rows[max(index - 1, 0)], row, rows[index + 1])
        is_heading = (is_set_off or _is_worded_as_section(text)) and len(rows[index + 1].cells) > 1
        if is_name and is_heading and not asks(name) and not row.picture:
            names[id(row)] = name
    return names


def _is_worded_as_section(text: str) -> bool:
    """As "Animals:" and "Unit 2" are."""
    word, *rest = re.split(r"[\d:]", text, maxsplit=1)
    is_named = bool(rest) and kind_of(word) in (Kind.ROUND, Kind.CATEGORY)
    return is_named or (text.endswith((":", "：")) and len(text.split()) < 4) or text[:1] == "#"


def _is_set_off(layout: Layout, above: Row, row: Row, below: Row) -> bool:
    """Whether a lone cell is unlike a card that has lost its answer."""
    [(column, text)] = row.cells.items()
    asked = layout.profile(layout.question)
    opens_table = layout.header and below.cells == layout.header.cells
    if opens_table or column < layout.question or (row.marked and not below.marked):
        return True
    if column > layout.question or (row.length == 2 and not asked.asking):
        return False  # an answer alone, or a term whose definition is blank
    is_unlike = asked.asking > MOST and len(text.split()) < 4
    is_capital = row.length == 1 and text[0].isupper() and asked.share(str.islower) > MOST
    return is_unlike or is_capital or above.number + 1 < row.number == below.number - 1
