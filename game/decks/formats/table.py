"""Every format that can be imported. Of two that fit a file equally well, the earlier reads it."""

from game.decks.formats import (
    aiken,
    anki_package,
    anki_text,
    delimited,
    docx,
    gift,
    moodle_xml,
    numbered,
    ods,
    own_yaml,
    own_zip,
    quizlet,
    trivia_json,
    trivia_qa,
    xls,
    xlsx,
)

FORMATS = (
    xlsx.FORMAT,
    xls.FORMAT,
    ods.FORMAT,
    docx.FORMAT,
    anki_package.FORMAT,
    own_zip.FORMAT,
    anki_text.FORMAT,
    moodle_xml.FORMAT,
    own_yaml.FORMAT,
    trivia_json.FORMAT,
    delimited.FORMAT,
    trivia_qa.FORMAT,
    gift.FORMAT,
    aiken.FORMAT,
    numbered.FORMAT,
    quizlet.FORMAT,
)
