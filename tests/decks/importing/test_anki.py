import pytest

from game.decks.importing.importer import import_file, import_text
from game.decks.model import RefusedError
from tests.decks.importing.helpers import FIXTURES, asked, cards, categories, notes, zipped


@pytest.mark.parametrize("name", ["current.apkg", "legacy.apkg"])
def test_a_package_gives_its_notes_gaps_and_pictures(name):
    imported = import_file(FIXTURES / name)
    assert asked(imported) == [
        ("What colour is this?", "red", ""),
        ("_____ boils at 100 °C.", "Water", ""),
        ("Water boils at _____ (number) °C.", "100", ""),
        ("H₂O", "water", ""),
        ("sun", "sol", ""),
    ]
    assert list(imported.pictures) == [cards(imported)[0].image]
    assert categories(imported) == ["Science"]
    assert "Only the first sound on a note’s front is kept" in notes(imported)
    assert "reversed cards were left out" in notes(imported)


def test_a_damaged_package_is_refused(read):
    with pytest.raises(RefusedError, match="Export it from Anki again"):
        read(zipped({"collection.anki2": b"SQLite format 3\0" + b"x" * 999}))


def test_header_lines_say_what_the_columns_hold():
    imported = import_text(
        "#separator:Semicolon\n#html:true\n#guid column:1\n#deck column:2\n#tags column:5\n"
        'x1;Words::Pets;"a;<br>b";"2 &lt; 3";tag\n'
    )
    assert (asked(imported), categories(imported)) == ([("a;\nb", "2 < 3", "")], ["Pets"])


def test_text_that_is_not_html_stays_as_it_is():
    imported = import_text("#separator:tab\n#html:false\nBold?\t<b>a</b>\n")
    assert asked(imported) == [("Bold?", "<b>a</b>", "")]
