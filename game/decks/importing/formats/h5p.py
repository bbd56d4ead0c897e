"""H5P packages: exercises, alone or inside a question set, a presentation, a video or a book."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from game.decks.importing.archive import Archive
from game.decks.importing.bounds import check_card_count, stage, watched
from game.decks.importing.collector import Collector, SkipError, tidy
from game.decks.importing.decoding import decode
from game.decks.importing.formats.exercise import (
    GAP_MARK,
    MOST_GAPS,
    Exercise,
    Gap,
    all_right,
    picked_from,
)
from game.decks.importing.formats.json_records import parse_json
from game.decks.importing.html_text import as_markup, from_entities
from game.decks.importing.imported import Imported
from game.decks.importing.source import Fit, Format, Source
from game.decks.progress import Progress
from game.i18n import N_, _

_CONTENT = "content/content.json"
_NESTING = 60  # a book holds columns, which hold question sets, which hold questions
_STARRED = re.compile(r"\*([^*\n]+)\*")
_BARE_TAG = re.compile(r"</?[a-zA-Z]*\d?>")
# The keys of each kind's task, of its list of cards, and of a card's front and back.
_CARD_SETS = {
    "Flashcards": ("description", "cards", "text", "answer"),
    "Dialogcards": ("description", "dialogs", "text", "answer"),
    "Crossword": ("taskDescription", "words", "clue", "answer"),
    "Dictation": ("taskDescription", "sentences", "description", "text"),
}
_EXERCISES = {"MultiChoice", "TrueFalse", "SingleChoiceSet", "Summary", "Blanks", "DragText"}
_EXERCISES |= {"MarkTheWords", "SortParagraphs", *_CARD_SETS}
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
        if kind in _EXERCISES:
            cards.attempt(number, _Content(archive, cards, number, params).read, kind)
        elif text := as_markup(_text(params, "text")):
            cards.unread(number, text)
        elif kind not in _PASSIVE:
            Exercise(cards, number).skip_kind(kind)
    return cards.result(FORMAT.name)


def _document(archive: Archive, name: str, progress: Progress) -> Any:
    text = decode(archive.read(name)).text
    check_card_count(text.count('"library"'))
    return next(iter(parse_json(text, stage(progress, 0, 0.3), nesting=_NESTING)), None)


def _contents(library: str, params: Any) -> Iterator[tuple[str, Any]]:
    """Each content's kind and parameters. One that only holds others gives those."""
    kind = library.partition(" ")[0].removeprefix("H5P.")
    inner = [] if kind in _EXERCISES else list(_nested(params))
    if all(own in _PASSIVE for own, _params in inner):
        yield kind, params
    else:
        yield from inner


def _nested(value: Any) -> Iterator[tuple[str, Any]]:
    if isinstance(value, dict) and _text(value, "library") and "params" in value:
        if value["params"]:
            yield from _contents(value["library"], value["params"])
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _nested(item)


def _value(params: Any, *path: str) -> Any:
    """What lies down a path of keys, taking the first of any list on the way. None if nothing."""
    for key in path:
        params = params[0] if isinstance(params, list) and params else params
        params = params.get(key) if isinstance(params, dict) else None
    return params


def _text(params: Any, *path: str) -> str:
    value = _value(params, *path)
    return value if isinstance(value, str) else ""


def _list(params: Any, key: str) -> list[Any]:
    value = _value(params, key)
    return value if isinstance(value, list) else []


def _shown(text: Any) -> str:
    return as_markup(text) if isinstance(text, str) else ""


@dataclass
class _Content:
    archive: Archive
    cards: Collector
    number: int
    params: Any

    def read(self, kind: str) -> None:
        params, exercise = self.params, self._exercise
        match kind:
            case "MultiChoice":
                answers = [
                    (100 * (_text(answer, "correct") == "True"), _shown(_text(answer, "text")))
                    for answer in _list(params, "answers")
                ]
                exercise(_text(params, "question")).add(answers, as_choices=True)
            case "TrueFalse":
                right = _text(params, "correct").capitalize() or "True"
                exercise(_text(params, "question")).add_truth(right)
            case "SingleChoiceSet":
                for one in _list(params, "choices"):
                    exercise(_text(one, "question")).add(*_first_is_right(_list(one, "answers")))
            case "Summary":
                for one in _list(params, "summaries"):
                    if texts := _list(one, "summary"):
                        exercise(_text(params, "intro")).add(*_first_is_right(texts))
            case "Blanks":
                for text, blanks in map(_split_at_stars, _list(params, "questions")):
                    if gaps := [Gap(all_right(map(_shown, one.split("/")))) for one in blanks]:
                        exercise(task="text").add_gaps(text, gaps)
            case "DragText":
                text, words = _split_at_stars(_text(params, "textField").replace("\n", "<br>"))
                wrong = _split_at_stars(_text(params, "distractors"))[1]
                offered = [_shown(word) for word in words + wrong]
                exercise().add_gaps(text, [picked_from(offered, [_shown(one)]) for one in words])
            case "MarkTheWords":  # in which two stars stand for one
                text = re.sub(r"\*\*(?!\*\*\*)", "&#42;", _text(params, "textField"))
                marked = ", ".join(map(_shown, _STARRED.findall(text)))
                exercise(_STARRED.sub(r"\1", text)).add(all_right([marked]))
            case "SortParagraphs":
                parts = list(map(_shown, _list(params, "paragraphs")))
                exercise(_text(params, "taskDescription")).add_order(parts)
            case _:
                task, key, front, back = _CARD_SETS[kind]
                if not _list(params, key):
                    raise SkipError(_("This exercise is empty."))
                for card in _list(params, key):
                    accepted = map(_shown, _accepted(kind, _text(card, back)))
                    exercise(_text(card, front), card, task).add(all_right(accepted))

    def _exercise(
        self, question: str = "", part: Any = None, task: str = "taskDescription"
    ) -> Exercise:
        """With the picture and sound of the part, or else of the whole. `task` is a key."""
        exercise = Exercise(self.cards, self.number, self._fetch, _shown(question))
        if not _STOCK_TASK.fullmatch(words := _shown(_text(self.params, task))):
            exercise.task = words
        media = _value(self.params, "media")
        media = _value(media, "type", "params") or _value(media, "params")
        image = _text(part, "image", "path") or _text(media, "file", "path")
        sound = _text(part, "audio", "path") or _text(part, "sample", "path")
        sound = sound or _text(media, "files", "path")
        has_video = bool(_value(media, "sources"))
        exercise.attach(image.removesuffix("#tmp"), sound.removesuffix("#tmp"), has_video)
        return exercise

    def _fetch(self, path: str) -> bytes | None:
        name = f"content/{path}"
        return self.archive.read_shared(name) if name in self.archive else None


def _first_is_right(texts: list[Any]) -> Gap:
    return Gap([(100 * (not at), _shown(text)) for at, text in enumerate(texts)], as_choices=True)


def _split_at_stars(text: Any) -> tuple[str, list[str]]:
    """The text with gaps, and what stood in each, without its tip and feedback."""
    parts = _STARRED.split(text if isinstance(text, str) else "", MOST_GAPS + 1)
    answers = [re.split(r":|\\[+-]", _BARE_TAG.sub("", part))[0] for part in parts[1::2]]
    return _shown(GAP_MARK.join(parts[0::2])), answers


def _accepted(kind: str, answer: str) -> list[str]:
    if kind == "Flashcards":
        return [one.replace("\\/", "/") for one in re.split(r"(?<!\\)/", answer)]
    if kind == "Dictation":  # a bar parts the spellings of one word, as in "my color|colour"
        return [" ".join(word.split("|")[end] for word in answer.split()) for end in (0, -1)]
    return [answer]


FORMAT = Format(N_("H5P exercise"), "quiz.h5p", _fit, _read)
