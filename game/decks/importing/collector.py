"""Gathers a reader's cards, and all that it skipped, doubted or left unread."""

import base64
import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable

from game.decks.checks import FileChecker, picture_problems, quoted, sound_problems
from game.decks.files import read_limited, safe_name
from game.decks.importing.bounds import check_card_count, check_unpacked_size
from game.decks.importing.imported import Doubt, Imported, Skipped, Unread
from game.decks.importing.source import Source
from game.decks.limits import MAX_TEXT_LENGTH
from game.decks.media import PICTURES, SOUNDS
from game.decks.model import Card, Category, Deck, Problem, Reading, RefusedError
from game.decks.pictures import check_picture, picture_path
from game.decks.rich import from_markup
from game.decks.sounds import check_sound
from game.i18n import _, enumerated, format_number, ngettext

GAP = "_____"

_UNSEEN = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\xad\u200b\ufeff\ufffe\uffff\ud800-\udfff]")
_PLACES_LISTED = 3
_MOST_UNREAD = 200


class SkipError(Exception):
    """An item that makes no card, and why. With its question, the preview can still keep it."""

    def __init__(self, reason: str, question: str = "", choices: Iterable[str] = ()) -> None:
        super().__init__(reason)
        self.question = question
        self.choices = tuple(choices)


class Collector:
    """A reader sets `category`, calls `add` or `skip` for each item, and returns `result`.

    `place` is what the readers' numbers count: line, row, paragraph, slide, page or item.
    """

    def __init__(self, source: Source, place: str = "line", *, rich: bool = False) -> None:
        self.source = source
        self.title = source.title
        self.category = ""
        self.sheet = ""  # named in messages, where a workbook has several
        self.rich = rich  # the cards' texts are given as markup
        self.last: Card | None = None  # the card that was last added or skipped
        self._place = place
        self._cards: dict[tuple[str, str], list[Card]] = {}
        self._spellings: dict[str, str] = {}
        self._problems: list[Problem] = []
        self._doubts: dict[str, list[Card]] = defaultdict(list)
        self._unread: list[Unread] = []
        self._notes: dict[str, list[int]] = defaultdict(list)
        self._files: dict[str, bytes] = {}  # pictures and sounds, by their paths
        self._checked: dict[tuple[str, bytes], tuple[str, str]] = {}  # each one's path and fault
        self._checker = FileChecker(None)
        self._items = self._size = self._files_size = 0

    def add(
        self,
        line: int,
        question: str,
        answers: Iterable[str],
        choices: Iterable[str] = (),
        *,
        note: str = "",
        image: str = "",
        sound: str = "",
        colour: str = "",
        word_order: bool = False,
        doubt: str = "",
        fault: str = "",
    ) -> None:
        """Adds the card in tidy form. It is skipped if it has a `fault`, or cannot be played.

        `doubt` is a sentence that says why the card may have been misread.
        """
        listed = [choice for choice in map(tidy, choices) if choice]
        distinct = tuple(dict.fromkeys(listed))
        if len(distinct) < len(listed):
            self.note(_("A choice that was given twice is kept once"), line)
        question, note = tidy(question), tidy(note)
        if not question and (image or sound):
            question = _("What is this?") if image else _("What do you hear?")
            self.note(_("A card with no words asks “{question}”").format(question=question), line)
        if len(note) > MAX_TEXT_LENGTH:
            note = note[: MAX_TEXT_LENGTH - 1] + "…"
            self.note(_("A long note was cut short"), line)
        right = tuple(dict.fromkeys(filter(None, map(tidy, answers))))
        card = Card(
            question, right, distinct, note, image, line, sound=sound, word_order=word_order
        )
        card = from_markup(card) if self.rich else card
        problems = [] if fault else self._checker.problems(card)
        if faults := [fault] if fault else [one.message for one in problems if one.blocks_play]:
            self._skip(line, faults[0], card)
            return
        for problem in problems:
            self.report(line, problem.message)
        if card.choices and card.answers[1:]:
            self.note(_("Where several choices are right, any one of them counts"), line)
        if doubt:
            self._doubts[self._in_sheet(doubt)].append(card)
        self._file(card, self._category_name(line), colour)

    def add_exactly(self, card: Card, colour: str) -> None:
        """Adds one of our own cards as it is, faults and all."""
        for problem in self._checker.problems(card):
            self.report(card.line, problem.message)
        self._file(card, self.category, colour)

    def add_category(self, colour: str) -> None:
        self._cards.setdefault((self.category, colour), [])

    def skip(
        self,
        line: int,
        reason: str,
        question: str = "",
        choices: Iterable[str] = (),
        *,
        note: str = "",
        image: str = "",
    ) -> None:
        """Leaves an item out. Give what was read of it, so that the preview can finish it."""
        if question:
            self.add(line, question, (), choices, note=note, image=image, fault=reason)
        else:
            self._skip(line, reason, None)

    def attempt(self, line: int, read: Callable[..., None], *arguments: object) -> None:
        """Reads one item, and skips it if `read` raises SkipError."""
        try:
            read(*arguments)
        except SkipError as error:
            self.skip(line, str(error), error.question, error.choices)

    def report(self, line: int, message: str) -> None:
        """A problem with a card that is kept."""
        self._problems.append(Problem(line, self._in_sheet(message)))

    def unread(self, line: int, text: str, message: str = "") -> None:
        """A part of the file that gave no card, such as instructions or a table of marks."""
        if len(self._unread) > _MOST_UNREAD:
            return
        text = " ".join(text[:400].split())
        if len(self._unread) == _MOST_UNREAD:
            message = _("More text from here on gave no card.")
        message = message or _("This gave no card: {text}").format(text=quoted(text))
        self._unread.append(Unread(line, self._in_sheet(message), text))

    def note(self, text: str, line: int = 0) -> None:
        """How something was read, with no full stop. It is told once, with its first places."""
        lines = self._notes[self._in_sheet(text)]
        if line and line not in lines[-1:]:
            lines.append(line)

    def picture(self, line: int, name: str, data: bytes | None = None) -> str:
        """Keeps a picture, and gives its path for the card, or "" if there is none to be had.

        One that comes without its data has a "data:" address, or lies beside the file.
        """
        if data is None and name.startswith("data:"):
            kind, _comma, encoded = name.partition(",")
            name, data = "picture." + re.split("[/;]", kind + "/")[1], from_base64(encoded)
        elif data is None and re.match("https?://|//", name, re.IGNORECASE):
            self.note(_("Pictures on the web are not fetched, so add them in the editor"), line)
            return ""
        return self._media(line, PICTURES, name, data)

    def sound(self, line: int, name: str, data: bytes | None = None) -> str:
        """As `picture`."""
        return self._media(line, SOUNDS, name, data)

    @property
    def is_empty(self) -> bool:
        return not self._cards and not self._problems

    def result(self, format_name: str) -> Imported:
        """Raises RefusedError if there was neither a card nor a skipped item."""
        if self.is_empty:
            message = _("No questions were found in this file ({format}).")
            raise RefusedError(message.format(format=_(format_name)))
        categories = tuple(
            Category(name, tuple(cards), colour) for (name, colour), cards in self._cards.items()
        )
        cards = [card for category in categories for card in category.cards]
        cards += [one.card for one in self._problems if isinstance(one, Skipped) and one.card]
        used = {path for card in cards for _kind, path in card.files}
        notes = (self._with_places(text, lines) for text, lines in self._notes.items())
        return Imported(
            Reading(Deck(self.title, categories), tuple(self._problems)),
            format_name,
            {path: data for path, data in self._files.items() if path in used},
            (*self.source.notes, *notes),
            doubts=tuple(
                Doubt(some[0].line, why, tuple(some)) for why, some in self._doubts.items()
            ),
            unread=tuple(self._unread),
            place=self._place,
        )

    def _skip(self, line: int, reason: str, card: Card | None) -> None:
        self._count(card)
        category = self._category_name(line)
        self._problems.append(Skipped(line, self._in_sheet(reason), card, category))

    def _category_name(self, line: int) -> str:
        name = tidy(self.category) or self.title
        category = self._spellings.setdefault(name.casefold(), name)
        if category != name:
            self.note(_("Categories that differ only in their capitals were put together"), line)
        return category

    def _file(self, card: Card, category: str, colour: str) -> None:
        self._count(card)
        self._cards.setdefault((category, colour), []).append(card)

    def _count(self, card: Card | None) -> None:
        self.last = card
        self._items += 1
        self._size += len(card.question) + len(card.note) if card else 0
        check_card_count(self._items)
        check_unpacked_size(self._size)

    def _media(self, line: int, folder: str, name: str, data: bytes | None) -> str:
        if data is None:
            path, fault = self._beside(folder, name.replace("\\", "/"))
        else:
            path, fault = self._checked.get((name, data)) or self._embedded(folder, name, data)
        if fault:
            self.report(line, fault)
        return "" if fault else path

    def _embedded(self, folder: str, name: str, data: bytes) -> tuple[str, str]:
        wanted = safe_name(name.rpartition("/")[2], folder, longest=150)
        path = f"{folder}/{wanted}"
        if path in self._files:
            path = f"{folder}/{len(self._files)}-{wanted}"
        if not (fault := media_fault(folder, path, data)):
            self._keep(path, data)
        return self._checked.setdefault((name, data), (path, fault))

    def _beside(self, folder: str, name: str) -> tuple[str, str]:
        if name not in self._files:
            check = sound_problems if folder == SOUNDS else picture_problems
            if problems := check(name, self.source.folder):
                return name, problems[0].message
            if not (path := picture_path(self.source.folder, name)):
                return name, _("{name} is missing. Add it in the editor.").format(name=quoted(name))
            self._keep(name, read_limited(path))
        return name, ""

    def _keep(self, path: str, data: bytes) -> None:
        self._files[path] = data
        self._files_size += len(data)
        check_unpacked_size(self._files_size)

    def _in_sheet(self, message: str) -> str:
        if not self.sheet:
            return message
        return _("Sheet {name}: {message}").format(name=quoted(self.sheet), message=message)

    def _with_places(self, text: str, lines: list[int]) -> str:
        if not lines:
            return _("{note}.").format(note=text)
        count = len(lines)
        places = enumerated(map(str, lines[:_PLACES_LISTED]))
        if count > _PLACES_LISTED:
            more = format_number(count - _PLACES_LISTED)
            places = _("{places} and {count} more").format(places=places, count=more)
        sentences = {
            "line": ngettext("{note} (line {places}).", "{note} (lines {places}).", count),
            "row": ngettext("{note} (row {places}).", "{note} (rows {places}).", count),
            "paragraph": ngettext(
                "{note} (paragraph {places}).", "{note} (paragraphs {places}).", count
            ),
            "slide": ngettext("{note} (slide {places}).", "{note} (slides {places}).", count),
            "page": ngettext("{note} (page {places}).", "{note} (pages {places}).", count),
            "item": ngettext("{note} (item {places}).", "{note} (items {places}).", count),
        }
        return sentences.get(self._place, sentences["item"]).format(note=text, places=places)


def tidy(text: str) -> str:
    if not text.isprintable():
        text = "\n".join(line.rstrip() for line in text.splitlines())
        text = _UNSEEN.sub("", text).replace("\xa0", " ")
    return text.strip() if text.isascii() else unicodedata.normalize("NFC", text.strip())


def from_base64(encoded: str) -> bytes:
    """Empty if it is damaged, which is then reported as a file that cannot be read."""
    try:
        return base64.b64decode(encoded)
    except ValueError:
        return b""


def media_fault(folder: str, name: str, data: bytes) -> str:
    """Why this cannot be a card's picture or sound, if it cannot."""
    try:
        (check_sound if folder == SOUNDS else check_picture)(data, name.rpartition("/")[2])
    except RefusedError as error:
        return error.problem.message
    return ""
