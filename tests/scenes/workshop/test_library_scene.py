import pygame

from game.scenes.workshop.editor.scene import EditorScene
from game.scenes.workshop.library import LibraryScene
from game.storage.decks.versions import list_versions


def test_a_broken_file_hides_no_other_deck_and_says_where_it_is_broken(desk, driver):
    folder = desk.path.parents[1]
    (folder / "newer.yaml").write_text("format: 9\ncards: []\n")
    (folder / "half.yaml").write_text("cards:\n- question: A\n  answer: a\n- question: B\n")
    driver.click("decks", "deck:own/half.yaml")
    assert len(driver.names("deck:own")) == 3
    assert driver.shows("2 cards · 1 problem") and driver.shows("Line 4: This card has no answer")
    assert driver.has("play")
    driver.click("deck:own/newer.yaml")
    assert driver.shows("newer version") and not driver.has("edit")


def test_a_file_too_broken_to_open_is_replaced_by_a_version_and_kept(desk, driver):
    desk.edit().click("delete", "back")
    desk.path.write_text("format: 9\ncards: []\n")
    driver.wait(1.2)
    driver.click("versions", "option:0")
    assert len(desk.cards()) == 4 and driver.has("edit")
    assert "format: 9" in list_versions(desk.path)[0].path.read_text()


def test_search_and_arrow_keys_choose_a_deck(desk, driver):
    driver.click("decks", "search")
    driver.write("ÁNIM pets")  # its title and a category
    assert driver.names("deck:")[0] == "deck:own/Animals/animals.yaml"
    assert not driver.has("deck:built-in/general-knowledge.yaml")
    desk.retype("search", "")
    driver.key(pygame.K_RETURN)
    driver.key(pygame.K_END)
    assert driver.shows("Edit a copy") and not driver.has("delete")


def test_a_deck_is_renamed_duplicated_deleted_and_brought_back(desk, driver):
    driver.click("decks", "rename")
    desk.enter("Beasts")
    driver.click("duplicate")
    assert desk.titles() == ["Beasts", "Beasts (copy)"]
    driver.click("delete")
    assert desk.titles() == ["Beasts"] and len(driver.names("deck:own")) == 1
    driver.click("deleted", "option:0")
    assert desk.titles() == ["Beasts", "Beasts (copy)"] and not driver.has("deleted")


def test_editing_a_built_in_deck_makes_a_copy(desk, driver):
    driver.click("decks", "deck:built-in/general-knowledge.yaml", "edit")
    assert isinstance(driver.scene, EditorScene)
    assert desk.titles() == ["Animals", "General knowledge (copy)"]


def test_a_change_in_a_text_editor_shows_without_a_restart(desk, driver):
    driver.click("decks")
    desk.path.write_text("title: Plants\ncards:\n- question: Green?\n  answer: grass\n")
    driver.wait(1.2)
    assert driver.shows("Plants") and driver.shows("Green?")


def test_play_leads_through_set_up_into_a_game(desk, driver):
    driver.click("decks", "play", "option:1")
    assert driver.shows("Pets")
    driver.click("start")
    assert not any(isinstance(scene, LibraryScene) for scene in driver.stage.scenes)


def test_an_empty_deck_says_why_it_cannot_be_played(desk, driver):
    driver.click("decks", "new", "accept", "play")
    assert driver.shows("at least one card")


def test_idle_screens_are_not_drawn_again(desk, driver):
    for button in ("decks", "edit"):
        driver.click(button)
        driver.picture()
        driver.wait(1)
        frame = driver.stage.frame()
        driver.wait(3)
        assert driver.stage.frame() is frame
