"""Cards from the fields of an Anki note, whichever kind of export they came in."""

import html
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from urllib.parse import unquote

from game.decks.importing.collector import GAP, Collector, SkipError
from game.decks.importing.html_text import as_markup, from_entities, from_html, picture_sources
from game.decks.limits import MAX_TEXT_LENGTH
from game.i18n import _

CLOZE = re.compile(r"\{\{c(\d{1,3}(?:,\d{1,3}){0,20})::")

_CLOZE_PART = re.compile(CLOZE.pattern + r"|\}\}")
_SOUND = re.compile(r"\[sound:([^\[\]]*)\]")
_DIRECTIVE = re.compile(r"\[/?anki:[^\[\]]*\]")
_LONGEST_CLOZE = 20 * MAX_TEXT_LENGTH
_MOST_GAPS = 100


@dataclass
class NoteReader:
    """Gives its cards as markup, so the collector must be rich."""

    cards: Collector
    find_picture: Callable[[int, str], str]  # keeps a note's file by its name, and gives its path
    find_sound: Callable[[int, str], str]
    is_html: bool = True

    def read(self, line: int, front: Sequence[str], back: Sequence[str]) -> None:
        """The first filled field of the back is the answer, and the others are the note."""
        joined = ("<br>" if self.is_html else "\n").join(filter(None, front))
        if "::image-occlusion:" in joined:
            raise SkipError(_("An image occlusion note has no words to ask."))
        image, sound = self._media(line, joined, "".join(back))
        add = partial(self.cards.add, line, image=image, sound=sound)
        texts = [text for field in back if (text := self._shown(field))]
        marks = CLOZE.findall(joined)
        if not marks:
            add(self._shown(joined), texts[:1], note="\n".join(texts[1:]))
            return
        if len(joined) > _LONGEST_CLOZE or len(marks) > _MOST_GAPS:
            raise SkipError(_("This cloze note is too long for a card."))
        for number in sorted({number for mark in marks for number in _numbers(mark)} - {0}):
            question, hidden = _with_gaps(joined, number)
            add(self._shown(question), [", ".join(map(self._shown, hidden))], note="\n".join(texts))

    def _media(self, line: int, front: str, back: str) -> tuple[str, str]:
        pictures = picture_sources(front) if self.is_html else []
        if pictures[1:] or (self.is_html and picture_sources(back)):
            self.cards.note(_("Only the first picture on a note’s front is kept"), line)
        sounds, others = _SOUND.findall(front), _SOUND.findall(back)
        if others and (asked := from_html(front).casefold()):
            # A sound on the back would give the answer away, unless it only says the question.
            sounds += [name for name in others if asked in re.split(r"[-_.]", name.casefold())]
        if len(_SOUND.findall(front + back)) > len(sounds[:1]):
            self.cards.note(_("Only the first sound on a note’s front is kept"), line)
        return (
            self.find_picture(line, unquote(pictures[0])) if pictures else "",
            self.find_sound(line, from_entities(sounds[0])) if sounds else "",
        )

    def _shown(self, field: str) -> str:
        if "[" in field:
            field = _DIRECTIVE.sub("", _SOUND.sub("", field))
        return as_markup(field if self.is_html else html.escape(field))


def _numbers(mark: str) -> set[int]:
    """The cards on which a deletion is hidden: {{c1,2::…}} is hidden on both."""
    return set(map(int, mark.split(",")))


def _with_gaps(text: str, number: int) -> tuple[str, list[str]]:
    """The text with one number's deletions as gaps, and what they hide. Deletions can nest."""
    hidden, opened, parts = [], [], _CLOZE_PART.split(text)
    texts = parts[:1]  # what has been read, outside and inside each open deletion
    for own, following in zip(parts[1::2], parts[2::2], strict=True):
        shown = "" if own else "}}"
        if own:
            opened.append(own)
            texts.append("")
        elif opened:
            shown, _colons, hint = texts.pop().partition("::")
            if number in _numbers(opened.pop()):
                brackets = re.findall(r"\\[][()]", "".join(texts))
                hidden.append(rf"\({shown}\)" if brackets[-1:] in ([r"\("], [r"\["]) else shown)
                shown = f"{GAP} ({hint})" if hint else GAP
        texts[-1] += shown + following
    return "".join(texts), hidden


def category_name(deck: str) -> str:
    """The last part of "Words::Animals"."""
    name = re.split("::|\x1f", deck)[-1]
    return "" if name == "Default" else name
