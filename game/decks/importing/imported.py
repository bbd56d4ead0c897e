"""What an import gives back, for the preview and the commands."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace

from game.decks.importing.options import Options, Role
from game.decks.importing.pieces import Trace
from game.decks.model import Card, Problem, Reading, RefusedError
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
class Alternative:
    """One way to read a file."""

    key: str  # for `Options.reading`
    name: str  # translated
    cards: int  # how many it answers, in the first part of a long file
    score: float


class NotAQuizError(RefusedError):
    """A file that was read, and has no questions. The preview can still show it."""

    def __init__(self, message: str, trace: Trace, items: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.trace = trace
        self.readings: tuple[Alternative, ...] = ()
        words = [item.strip() for item in items if item.strip()]
        short = [word for word in words if len(word) < 40 and word.count(" ") < 4]
        is_list = len(words) > 2 and len(short) >= 0.9 * len(words)
        self.words = tuple(short) if is_list else ()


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
    readings: tuple[Alternative, ...] = ()  # the one in force, then the runners-up
    refusal: str = ""  # why it is no quiz, where the import was lenient
    words: tuple[str, ...] = ()  # those of a bare word list
    trace: Trace | None = field(default=None, compare=False, repr=False)  # of documents and sheets
    reread: Callable[[Options, Progress, object], "Imported"] | None = field(
        default=None, compare=False, repr=False
    )

    def with_doubt(self, message: str, cards: Iterable[Card]) -> "Imported":
        """With this doubt on those of the cards that have none yet."""
        doubted = {id(card) for doubt in self.doubts for card in doubt.cards}
        fresh = tuple(card for card in cards if id(card) not in doubted)
        added = [Doubt(fresh[0].line, message, fresh)] if fresh else []
        return replace(self, doubts=(*self.doubts, *added))

    @property
    def skipped(self) -> list[Skipped]:
        return [problem for problem in self.reading.problems if isinstance(problem, Skipped)]

    @property
    def waiting(self) -> list[Skipped]:
        """The skipped items that lack only their answers."""
        return [
            one for one in self.skipped if one.card and one.card.question and not one.card.answers
        ]

    @property
    def warnings(self) -> list[Problem]:
        """The problems of cards that were kept, such as a missing picture."""
        return [problem for problem in self.reading.problems if not isinstance(problem, Skipped)]
