"""What an import gives back, for the preview and the commands."""

from collections.abc import Callable
from dataclasses import dataclass, field

from game.decks.importing.options import Options, Role
from game.decks.model import Card, Problem, Reading
from game.decks.progress import Progress
from game.i18n import _


@dataclass(frozen=True, slots=True)
class Column:
    letter: str  # as the sheet names it
    heading: str  # empty where there is no header
    samples: tuple[str, ...]
    role: Role
    sheet: str = ""  # named only where a workbook's sheets are laid out differently


@dataclass(frozen=True, slots=True)
class Skipped(Problem):
    """An item that made no card. The message is the reason."""

    card: Card | None = None  # as much of it as was read
    category: str = ""

    def describe(self, file: str) -> str:
        return Problem(self.line, _("Skipped: {reason}").format(reason=self.message)).describe(file)


@dataclass(frozen=True, slots=True)
class Doubt(Problem):
    """A guess that may have made these cards wrong. The message is the reason."""

    cards: tuple[Card, ...] = ()  # the very objects that are in the deck


@dataclass(frozen=True, slots=True)
class Unread(Problem):
    """A part of the file that gave no card and does not look like one."""

    text: str = ""  # how it begins


@dataclass(frozen=True, slots=True)
class Imported:
    reading: Reading  # the sound cards, and the problems: a `Skipped` for each item left out
    format_name: str  # in English; translate it to show it
    pictures: dict[str, bytes] = field(default_factory=dict)  # by the cards' `image` and `sound`
    notes: tuple[str, ...] = ()  # how the file was read
    columns: tuple[Column, ...] = ()  # only for tables
    doubts: tuple[Doubt, ...] = ()
    unread: tuple[Unread, ...] = ()
    place: str = "line"  # what the line numbers count: see `Collector`
    options: Options = field(default_factory=Options)  # in force; None where one does not apply
    chosen: Options = field(default_factory=Options)  # those of them that were not guessed
    reread: Callable[[Options, Progress], "Imported"] | None = field(
        default=None, compare=False, repr=False
    )

    @property
    def skipped(self) -> list[Skipped]:
        return [problem for problem in self.reading.problems if isinstance(problem, Skipped)]

    @property
    def warnings(self) -> list[Problem]:
        """The problems of cards that were kept, such as a missing picture."""
        return [problem for problem in self.reading.problems if not isinstance(problem, Skipped)]
