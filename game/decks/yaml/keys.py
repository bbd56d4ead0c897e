"""The formats and keys of a deck file, and what to say about a wrong key."""

from difflib import get_close_matches
from functools import lru_cache

from game.decks.checks import quoted
from game.i18n import _

LITERAL_FORMAT = 1  # version 1.0.0 reads it, so it is written whenever it is enough
MARKUP_FORMAT = 2
NUMBERS_FORMAT = 3

DECK_KEYS = ("format", "title", "description", "language", "categories", "cards")
CATEGORY_KEYS = ("name", "colour", "cards")
_FORMAT_1_KEYS = ("question", "answer", "choices", "note", "image")
FORMAT_3_KEYS = ("numbers", "choice_images", "choose_all", "speaking")
CARD_KEYS = (*_FORMAT_1_KEYS, "sound", "spoken", "word_order", *FORMAT_3_KEYS)

# Common words, such as "round" and "token", are a letter or two from these.
_NEVER_GUESSED = ("sound", "spoken", *FORMAT_3_KEYS)
_OTHER_WORDS = {
    "q": ("question",),
    "a": ("answer",),
    "correct": ("answer",),
    "options": ("choices",),
    "picture": ("image",),
    "audio": ("sound",),
    "sounds": ("sound",),
    "speak": ("spoken",),
    "explanation": ("note",),
    "questions": ("cards", "question"),
    "category": ("name", "categories"),
    "name": ("title",),
    "title": ("name",),
}


@lru_cache(maxsize=256)
def meant_key(key: str, known: tuple[str, ...]) -> str:
    """The known key that this one is, or is most likely a slip for. Empty if there is none."""
    word = key[:40].strip().lower()
    for candidate in (word, *_OTHER_WORDS.get(word, ())):
        if candidate in known:
            return candidate
    guessed = [key for key in known if key not in _NEVER_GUESSED]
    return next(iter(get_close_matches(word, guessed, n=1, cutoff=0.72)), "")


def unknown_key(key: str, known: tuple[str, ...]) -> str:
    if meant := meant_key(key, known):
        message = _("{key} is not a known key: did you mean `{meant}`?")
        return message.format(key=quoted(key), meant=meant)
    message = _("{key} is not a known key. Remove it, or use one of: {known}.")
    return message.format(key=quoted(key), known=", ".join(known))


def repeated_key(key: str, first_line: int) -> str:
    told = _("The key `{key}` is repeated: it is also at line {line}.")
    if key == "question":
        fix = _("Remove one, or put “- ” before it to start a new card.")
    elif key == "name":
        fix = _("Remove one, or put “- ” before it to start a new category.")
    else:
        fix = _("Remove one.")
    return f"{told.format(key=key, line=first_line)} {fix}"


def backslash_advice() -> str:
    return _("Double quotes change what a backslash means. Put this text in 'single quotes'.")
