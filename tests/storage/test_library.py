from dataclasses import replace

import pytest

from game.decks.model import Card, Category, Deck, RefusedError
from game.decks.yaml import reader as yaml_reader
from game.storage.decks.library import DeckLibrary
from game.storage.paths import DataFolder

TYPED = "# my notes\ntitle: Mine\ncards:\n- question: Q\n  answer: a\n"
PICTURED = Deck("P", (Category("C", (Card("Q", ("a",), image="pictures/a.png"),)),))


@pytest.fixture
def library(tmp_path):
    for folder in ("built-in", "own"):
        (tmp_path / folder).mkdir()
    (tmp_path / "built-in" / "sums.yaml").write_text(TYPED.replace("Mine", "Sums"))
    return DeckLibrary(tmp_path / "built-in", tmp_path / "own", DataFolder(tmp_path))


def titles(library):
    return [entry.title for entry in library.entries()]


def test_a_broken_file_is_listed_beside_the_others(library):
    (library.own / "mine.YML").write_text(TYPED)
    (library.own / "broken.yaml").write_text("[[[")
    listed = [(e.title, e.card_count, e.problem_count, e.readable) for e in library.entries()]
    assert listed == [("Sums", 1, 0, True), ("broken", 0, 1, False), ("Mine", 1, 0, True)]
    assert library.load("own/broken.yaml").deck == Deck("broken")


def test_the_next_launch_lists_the_decks_without_parsing_them(library, tmp_path, monkeypatch):
    first = library.entries()
    monkeypatch.delattr(yaml_reader, "read_yaml")
    assert DeckLibrary(library.built_in, library.own, DataFolder(tmp_path)).entries() == first


def test_an_outside_change_is_seen_and_reloaded(library):
    path = library.own / "mine.yaml"
    path.write_text(TYPED)
    before, reading = library.snapshot(), library.load("own/mine.yaml")
    assert library.snapshot() == before
    assert library.load("own/mine.yaml") is reading
    path.write_text(TYPED + "- question: R\n  answer: b\n")
    assert library.snapshot() != before
    assert library.load("own/mine.yaml").deck.card_count == 2


@pytest.mark.parametrize("title", ["../../x", "a/b:c?", "CON", "", ".hidden", "한" * 300])
def test_any_title_makes_a_deck_of_its_own(library, title):
    entries = [library.add(Deck(title)) for _ in range(2)]
    assert {entry.folder.parent for entry in entries} == {library.own}
    assert [library.load(entry.key).deck.title for entry in entries] == [title, title]
    assert len(library.entries()) == 3


def test_a_copy_has_its_own_pictures(library):
    copy = library.duplicate(library.add(PICTURED, {"pictures/a.png": b"png"}).key)
    assert library.load(copy.key).deck == replace(PICTURED, title="P (copy)")
    assert (copy.folder / "pictures/a.png").read_bytes() == b"png"


def test_renaming_keeps_the_key_and_the_comments(library):
    (library.own / "mine.yaml").write_text(TYPED)
    entry = library.rename("own/mine.yaml", "Year 3: sums")
    assert (entry.key, entry.title) == ("own/mine.yaml", "Year 3: sums")
    assert entry.path.read_text() == TYPED.replace("Mine", '"Year 3: sums"')


def test_a_built_in_deck_is_only_copied(library):
    with pytest.raises(RefusedError, match="copy"):
        library.delete("built-in/sums.yaml")
    assert not library.duplicate("built-in/sums.yaml").built_in


def test_a_deleted_deck_comes_back_with_its_pictures_even_if_its_place_is_taken(library):
    library.delete(library.add(PICTURED, {"pictures/a.png": b"png"}).key)
    assert titles(library) == ["Sums"]
    library.add(PICTURED)
    entry = library.restore(library.deleted()[0])
    assert (entry.folder / "pictures/a.png").read_bytes() == b"png"
    assert (titles(library), library.deleted()) == (["Sums", "P", "P"], [])


def test_deleting_one_of_two_decks_in_a_folder_leaves_the_other(library):
    (library.own / "class").mkdir()
    for name in "ab":
        (library.own / "class" / f"{name}.yaml").write_text(TYPED.replace("Mine", name))
    deleted = library.delete("own/class/a.yaml")
    assert titles(library) == ["Sums", "b"]
    assert library.restore(deleted).key == "own/class/a.yaml"


def test_a_broken_deck_is_not_copied_and_a_title_is_not_blanked(library):
    (library.own / "broken.yaml").write_text("title: T\n---\ntitle: U")
    with pytest.raises(RefusedError, match="second deck") as refusal:
        library.duplicate("own/broken.yaml")
    assert refusal.value.problem.line == 3
    with pytest.raises(RefusedError, match="needs a title"):
        library.rename(library.add(PICTURED).key, " ")
    assert titles(library) == ["Sums", "broken", "P"]
