"""A deck from a bare list of words."""

import re
from collections.abc import Mapping

from game.decks.model import Category, Deck
from game.decks.words import cards
from game.decks.words.lookup import is_article
from game.decks.words.table import Word, entries, phrase
from game.i18n import _, enumerated

MAX_WORDS = 200
KINDS = {"picture": cards.picture_to_word, "spell": cards.spelling, "listen": cards.listening}
_BULLET = re.compile(r"(?:^|(?<=\s))(?:\(?\d+[.)](?!\d)|[-–*•·](?=\s)|•)|^\d+ (?=\D)", re.MULTILINE)


def split_words(text: str) -> list[str]:
    """Each word or phrase once, without numbers or bullets. A lone line is cut at its spaces."""
    parts = re.split(r"[\r\n\t,;，、；]+", _BULLET.sub("\n", text).strip())
    if len(parts) == 1:
        spaced = (word + (" " if is_article(word) else "\n") for word in parts[0].split())
        parts = "".join(spaced).splitlines()
    words: dict[str, str] = {}
    for part in parts:
        if any(map(str.isalnum, word := " ".join(part.split()))):
            words.setdefault(word.casefold(), word)
    return list(words.values())


def word_deck(pictures: Mapping[str, str], kind: str, language: str) -> Deck:
    """`pictures` has each word's emoji, or nothing. Without one, a picture card is for spelling."""
    known = entries("words")
    words = [
        Word(emoji, {language: [text]}, known[emoji].also if emoji in known else ())
        for text, emoji in pictures.items()
    ]
    made = tuple(
        KINDS["spell" if kind == "picture" and not word.key else kind](word, words, language)
        for word in words
    )
    title = _("My words: {words}").format(words=enumerated(list(pictures)[:3])[:60])
    category = Category(phrase(kind, language), made)
    return Deck(title, (category,), language=language.replace("_", "-"))
