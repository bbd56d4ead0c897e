"""H5P packages: exercises, alone or inside a question set, a presentation, a video or a book."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from game.decks.importing.archive import Archive
from game.decks.importing.bounds import check_card_count, stage, watched
from game.decks.importing.collector import TRUE_FALSE, Collector, SkipError, tidy
from game.decks.importing.decoding import decode
from game.decks.importing.formats.exercise import (
    GAP_MARK,
    MOST_GAPS,
    Exercise,
    Gap,
    Weighted,
    picked_from,
)
from game.decks.importing.formats.json_records import parse_json
from game.decks.importing.html_markup import as_markup
from game.decks.importing.html_text import from_entities
from game.decks.importing.imported import Imported
from game.decks.importing.rows.record_cells import Record
from game.decks.importing.source import Fit, Format, Source
from game.decks.progress import Progress
from game.i18n import N_, _

_CONTENT = "content/content.json"
_NESTING = 60  # a book holds columns, which hold question sets, which hold questions
_STARRED = re.compile(r"\*([^*\n]+)\*")
_BARE_TAG = re.compile(r"</?[a-zA-Z]*\d?>")
_PASSIVE = ("Image", "Audio", "Video", "Shape", "Link", "Nil", "GoToQuestion")
# H5P's editor suggests such tasks. They say nothing that the gap on a card does not.
_STOCK_TASK = re.compile(
    r"(?:Fill in the (?:missing word|gap|blank)s?|Drag the words into the correct boxes)\W?"
)


def _fit(source: Source) -> Fit:
    return Fit.SURE if source.holds("h5p.json") and source.holds(_CONTENT) else Fit.NO


def _read(source: Source, progress: Progress) -> Imported:
    archive = source.archive
    assert archive
    about, content = (_document(archive, name, progress) for name in ("h5p.json", _CONTENT))
    cards = Collector(source, "item", rich=True)
    cards.title = tidy(from_entities(_text(about, "title"))) or cards.title
    found = list(_contents(_text(about, "mainLibrary"), content))
    for number, (kind, params) in enumerate(watched(found, stage(progress, 0.3, 1)), 1):
        if kind in _READERS:
            cards.attempt(number, _READERS[kind], _Content(archive, cards, number, params))
        elif text := as_markup(_text(params, "text")):
            cards.unread(number, text)
        elif kind not in _PASSIVE:
            Exercise(cards, number, "").skip_kind(kind)
    return cards.result(FORMAT.name)


def _document(archive: Archive, name: str, progress: Progress) -> Any:
    text = decode(archive.read(name)).text
    check_card_count(text.count('"library"'))
    return next(iter(parse_json(text, stage(progress, 0, 0.3), nesting=_NESTING)), None)


def _contents(library: str, params: Any) -> Iterator[tuple[str, Any]]:
    """Each content's kind and parameters. One that only holds others gives those."""
    kind = library.partition(" ")[0].removeprefix("H5P.")
    inner = [] if kind in _READERS else list(_nested(params))
    if all(own in _PASSIVE for own, _params in inner):
        yield kind, params
    else:
        yield from inner


def _nested(value: Any) -> Iterator[tuple[str, Any]]:
    if isinstance(value, Record) and _text(value, "library") and "params" in value:
        if value["params"]:
            yield from _contents(value["library"], value["params"])
    elif isinstance(value, Record | list):
        for item in value.values() if isinstance(value, Record) else value:
            yield from _nested(item)


def _value(params: Any, *path: str) -> Any:
    """What lies down a path of keys, taking the first of any list on the way. None if nothing."""
    for key in path:
        params = params[0] if isinstance(params, list) and params else params
        params = params.get(key) if isinstance(params, Record) else None
    return params


def _text(params: Any, *path: str) -> str:
    value = _value(params, *path)
    return value if isinstance(value, str) else ""


def _list(params: Any, key: str) -> list[Any]:
    value = _value(params, key)
    return value if isinstance(value, list) else []


def _shown(text: Any) -> str:
    return as_markup(text).strip() if isinstance(text, str) else ""


@dataclass
class _Exercise(Exercise):
    task: str = ""  # such as "Put the verb in the past tense". It leads each card's question.

    def add(self, answers: Weighted, as_choices: bool = False, question: str = "") -> None:
        super().add(answers, as_choices, f"{self.task}\n{question or self.question}".strip())


class _Content(NamedTuple):
    archive: Archive
    cards: Collector
    number: int
    params: Any

    def exercise(self, question: str, part: Any = None, task: str = "taskDescription") -> Exercise:
        """With the picture and sound of the part, or else of the whole. `task` is a key."""
        words = _shown(_text(self.params, task))
        words = "" if _STOCK_TASK.fullmatch(words) else words
        exercise = _Exercise(self.cards, self.number, _shown(question), task=words)
        media = _value(self.params, "media", "type", "params")
        media = media or _value(self.params, "media", "params")
        if image := _text(part, "image", "path") or _text(media, "file", "path"):
            exercise.attach_picture(image.removesuffix("#tmp"), self._fetch)
        sound = _text(part, "audio", "path") or _text(part, "sample", "path")
        if sound := sound or _text(media, "files", "path"):
            exercise.attach_sound(sound.removesuffix("#tmp"), self._fetch)
        if _value(media, "sources"):
            self.cards.note(_("Videos were left out"), self.number)
        return exercise

    def _fetch(self, path: str) -> bytes | None:
        name = f"content/{path}"
        return self.archive.read_shared(name) if name in self.archive else None


def _multiple_choice(content: _Content) -> None:
    answers = [
        (100 * (_text(answer, "correct") == "True"), _shown(_text(answer, "text")))
        for answer in _list(content.params, "answers")
    ]
    content.exercise(_text(content.params, "question")).add(answers, as_choices=True)


def _true_or_false(content: _Content) -> None:
    right = _text(content.params, "correct").capitalize() or TRUE_FALSE[0]
    answers = [(100 * (name == right), name) for name in TRUE_FALSE]
    content.exercise(_text(content.params, "question")).add(answers, as_choices=True)


def _first_is_right(exercise: Exercise, texts: list[Any]) -> None:
    exercise.add([(100 * (not at), _shown(text)) for at, text in enumerate(texts)], as_choices=True)


def _single_choice_set(content: _Content) -> None:
    for choice in _list(content.params, "choices"):
        _first_is_right(content.exercise(_text(choice, "question")), _list(choice, "answers"))


def _summary(content: _Content) -> None:
    for statements in _list(content.params, "summaries"):
        if texts := _list(statements, "summary"):
            _first_is_right(content.exercise(_text(content.params, "intro")), texts)


def _split_at_stars(text: str) -> tuple[str, list[str]]:
    """The text with gaps, and what stood in each, without its tip and feedback."""
    parts = _STARRED.split(text, MOST_GAPS + 1)
    answers = [re.split(r":|\\[+-]", _BARE_TAG.sub("", part))[0] for part in parts[1::2]]
    return _shown(GAP_MARK.join(parts[0::2])), answers


def _blanks(content: _Content) -> None:
    for block in _list(content.params, "questions"):
        text, answers = _split_at_stars(block if isinstance(block, str) else "")
        gaps = [Gap([(100, _shown(one)) for one in both.split("/")]) for both in answers]
        if gaps:
            content.exercise("", task="text").add_gaps(text, gaps)


def _drag_words(content: _Content) -> None:
    text, answers = _split_at_stars(_text(content.params, "textField").replace("\n", "<br>"))
    words = list(map(_shown, answers))
    offered = words + list(map(_shown, _split_at_stars(_text(content.params, "distractors"))[1]))
    content.exercise("").add_gaps(text, [picked_from(offered, [word]) for word in words])


def _mark_words(content: _Content) -> None:
    text = re.sub(r"\*\*(?!\*\*\*)", "&#42;", _text(content.params, "textField"))  # a star as such
    marked = ", ".join(map(_shown, _STARRED.findall(text)))
    content.exercise(_STARRED.sub(r"\1", text)).add([(100, marked)])


def _alternatives(answer: str) -> list[str]:
    return [one.replace("\\/", "/") for one in re.split(r"(?<!\\)/", answer)]


def _spellings(sentence: str) -> list[str]:
    """A bar parts the spellings of one word, as in "my color|colour"."""
    words = [word.split("|") for word in sentence.split()]
    return [" ".join(spellings[end] for spellings in words) for end in (0, -1)]


def _cards_of(
    task: str,
    key: str,
    front: str,
    back: str,
    accepted: Callable[[str], list[str]] = lambda answer: [answer],
) -> Callable[[_Content], None]:
    def read(content: _Content) -> None:
        if not _list(content.params, key):
            raise SkipError(_("This exercise is empty."))
        for card in _list(content.params, key):
            answers = [(100.0, _shown(answer)) for answer in accepted(_text(card, back))]
            content.exercise(_text(card, front), card, task).add(answers)

    return read


def _sort_paragraphs(content: _Content) -> None:
    parts = list(map(_shown, _list(content.params, "paragraphs")))
    content.exercise(_text(content.params, "taskDescription")).add_order(parts)


_READERS: dict[str, Callable[[_Content], None]] = {
    "MultiChoice": _multiple_choice,
    "TrueFalse": _true_or_false,
    "SingleChoiceSet": _single_choice_set,
    "Summary": _summary,
    "Blanks": _blanks,
    "DragText": _drag_words,
    "MarkTheWords": _mark_words,
    "SortParagraphs": _sort_paragraphs,
    "Flashcards": _cards_of("description", "cards", "text", "answer", _alternatives),
    "Dialogcards": _cards_of("description", "dialogs", "text", "answer"),
    "Crossword": _cards_of("taskDescription", "words", "clue", "answer"),
    "Dictation": _cards_of("taskDescription", "sentences", "description", "text", _spellings),
}

FORMAT = Format(N_("H5P exercise"), "quiz.h5p", _fit, _read)
