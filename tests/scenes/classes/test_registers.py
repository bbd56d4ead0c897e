import pytest

from game.decks.importing.decoding import ENCODINGS
from game.scenes.classes.names_sheet import NamesSheet
from game.scenes.workshop.preview.scene import ImportPreview
from game.ui.clipboard import write_clipboard


@pytest.fixture
def drop(driver, tmp_path):
    def drop_text(text, encoding="utf-8"):
        (tmp_path / "6A.csv").write_text(text, encoding)
        driver.drop(tmp_path / "6A.csv")

    return drop_text


def roster(driver):
    driver.click("accept")
    (group,) = driver.context.classes.all()
    return list(group.roster)


def test_a_register_dropped_on_the_title_becomes_the_class_of_the_next_game(driver, drop):
    drop("Surname,Forename\nLee,Ana\nOde,Ben")
    assert driver.shows("Ana Lee, Ben Ode") and not driver.context.classes.all()
    driver.click("option:1")
    assert roster(driver) == ["Ana Lee", "Ben Ode"]
    driver.click("six_bombs")
    assert driver.scene.group.name == "6A"


def test_a_vcard_file_dropped_on_the_title_is_offered_as_a_class(driver, tmp_path):
    contacts = (f"BEGIN:VCARD\nFN:{name}\nEND:VCARD\n" for name in ("Ana Lee", "Ben Ode"))
    (tmp_path / "6A.vcf").write_text("".join(contacts))
    driver.drop(tmp_path / "6A.vcf")
    driver.click("option:1")
    assert roster(driver) == ["Ana Lee", "Ben Ode"]


def test_what_looks_like_a_register_can_still_be_a_deck(driver, drop):
    drop("Name,Field\nMarie Curie,Physics\nAda Lovelace,Computing")
    driver.click("option:0")
    assert isinstance(driver.scene, ImportPreview)


def test_a_deck_dropped_on_the_title_is_not_offered_as_a_class(driver, drop):
    drop("France,Paris\nSpain,Madrid")
    assert isinstance(driver.scene, ImportPreview)


def test_the_set_up_asks_about_a_bare_list_of_names(driver, drop):
    driver.click("six_bombs")
    drop("Ana Lee\nBen Ode")
    driver.click("option:1")
    assert isinstance(driver.scene, NamesSheet)
    assert roster(driver) == list(driver.scene.group.roster) == ["Ana Lee", "Ben Ode"]


def test_other_columns_replace_only_the_names_that_came_from_them(driver):
    driver.click("six_bombs", "new class", "names")
    driver.write("Cho Min")
    write_clipboard("Lee\tAna\nOde\tBen")
    driver.click("paste")
    assert driver.shows("Lee Ana")
    driver.click("first", "option:1", "last", "option:1")
    assert roster(driver) == ["Cho Min", "Ana Lee", "Ben Ode"]


def test_the_columns_cannot_undo_what_was_typed_since(driver):
    write_clipboard("Lee\tAna\nOde\tBen")
    driver.click("six_bombs", "new class", "paste", "names")
    assert driver.has("first")
    driver.write("s")
    assert not driver.has("first")


def test_a_doubtful_encoding_is_shown_and_can_be_changed(driver, drop):
    driver.click("six_bombs", "new class")
    drop("Michał Li\nAl Wu", "cp1250")
    assert driver.shows("If letters look wrong")
    driver.click("encoding", f"option:{ENCODINGS.index('cp1250')}")
    driver.wait()
    assert not driver.shows("If letters look wrong")
    assert roster(driver) == ["Michał Li", "Al Wu"]


def test_far_too_much_in_the_box_is_told(driver):
    driver.click("six_bombs", "new class", "names")
    driver.write("a," * 300 + "\nb,c")
    assert "too much" in driver.stage.notices.toast
