"""Every format that can be imported. Of two that fit a file equally well, the earlier reads it."""

from game.decks.importing.documents import formats as documents
from game.decks.importing.documents.mixed_gift import PURE_GIFT
from game.decks.importing.formats import (
    anki,
    h5p,
    json_records,
    moodle,
    own_decks,
    qti,
    trivia_qa,
    xml_records,
)
from game.decks.importing.sheets import books, delimited

FORMATS = (
    *books.FORMATS,
    anki.PACKAGE,
    h5p.FORMAT,
    qti.FORMAT,
    own_decks.ZIP,
    anki.TEXT,
    moodle.FORMAT,
    xml_records.FORMAT,
    own_decks.YAML,
    json_records.FORMAT,
    delimited.FORMAT,
    trivia_qa.FORMAT,
    PURE_GIFT,
    *documents.FORMATS,
)
UNSPECIFIED = documents.TEXT  # for the text that none of them is sure of
