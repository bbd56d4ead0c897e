import pygame
import pytest

from game.decks import edits
from game.decks.model import Card
from game.scenes.workshop.library import LibraryScene

AT_FIRST = [["Purrs", "Barks", "Café visitor"], ["Moos"]]


def tab_to(driver, name):
    for _ in range(40):
        driver.key(pygame.K_TAB)
        driver.stage.frame()
        if driver.stage.controls.attention.focus == name:
            return
    pytest.fail(f"Tab never reaches {name}")


def test_a_run_of_cards_of_every_kind_is_typed_without_the_mouse(desk, driver):
    desk.edit("format: 1\ntitle: Empty\ncategories: []\n")
    desk.enter("2 < 3?", "yes", "Next", "007")
    tab_to(driver, "kind:choice")
    driver.key(pygame.K_SPACE)
    tab_to(driver, "question")
    desk.enter("Pick", "right", "wrong", "")
    tab_to(driver, "kind:true-false")
    driver.key(pygame.K_SPACE)
    tab_to(driver, "question")
    desk.enter("Pigs fly")
    driver.key(pygame.K_RIGHT)
    driver.key(pygame.K_RETURN)
    assert desk.cards() == [
        Card("2 < 3?", ("yes",)),
        Card("Next", ("007",)),
        Card("Pick", ("right",), ("right", "wrong")),
        Card("Pigs fly", ("False",), ("True", "False")),
    ]


def test_a_new_card_left_blank_is_not_saved(desk):
    desk.edit().click("new", "card:0:1", "new", "back")
    assert desk.questions() == AT_FIRST


def test_half_composed_korean_stays_on_its_own_card(desk, driver):
    desk.edit().click("new")
    driver.write("고양")
    driver.send(pygame.TEXTEDITING, text="이", start=1, length=0)
    driver.click("card:1:0")
    assert desk.questions() == [["Purrs", "고양이", "Barks", "Café visitor"], ["Moos"]]


def test_the_answer_follows_its_choice_and_an_emptied_choice_goes(desk, driver):
    desk.edit().click("card:0:2")
    desk.retype("answer:0", "pigeon")
    desk.retype("answer:2", "shark")
    desk.retype("answer:1", "")
    driver.click("right:2")
    assert desk.cards()[2] == Card("Café visitor", ("pigeon", "shark"), ("pigeon", "shark"))


def test_trying_another_kind_loses_nothing(desk):
    desk.edit().click("card:0:2", "kind:true-false", "kind:open", "kind:choice")
    assert desk.cards()[2] == Card("Café visitor", ("sparrow",), ("sparrow", "whale"))


def test_problems_are_marked_as_they_are_typed(desk, driver):
    desk.edit()
    desk.retype("question", "barks")
    assert driver.shows("duplicate") and driver.scene.edited.problem_cards == 2
    desk.retype("answer:0", "")
    assert driver.shows("has no answer")
    desk.retype("question", "A \U0010fffd")
    assert driver.shows("No font on this computer has U+10FFFD")
    assert driver.scene.edited.problem_cards == 1


def test_cards_with_problems_are_kept_as_typed_until_they_are_mended(desk, driver):
    desk.edit(
        "cards:\n- question: Fine\n  answer: a\n"
        "- question: Stray\n  choices: [x, y]\n  answer: z\n"
        "- question: Typo\n  anwser: b\n"
        "- question: Lost\n  answer: c\n  image: gone.png\n"
    )
    desk.retype("note", "noted")
    assert desk.cards()[1].answers == ("z",) and "anwser: b" in desk.path.read_text()
    driver.click("problem-cards")
    assert driver.names("card:") == ["card:0:1", "card:0:2", "card:0:3"]
    assert driver.shows("not among the choices")
    driver.click("right:1", "card:0:2", "mend", "card:0:3")
    assert driver.shows("is missing")
    driver.click("picture", "option:3")
    assert [card.answers for card in desk.cards()] == [("a",), ("y",), ("b",), ("c",)]
    assert not driver.has("problem-cards")


def test_a_dropped_picture_is_copied_in_and_shown(desk, driver, picture):
    desk.edit().drop(picture)
    driver.picture()
    assert (desk.path.parent / desk.cards()[0].image).read_bytes() == picture.read_bytes()
    assert pygame.mask.from_threshold(driver.picture(), "#ff00ff", (9, 9, 9)).count() > 1000


def test_a_file_that_is_no_picture_is_refused(desk, driver, picture):
    picture.write_text("not a picture")
    desk.edit().drop(picture)
    assert driver.shows("“my cat.png” cannot be read") and desk.cards()[0].image == ""


@pytest.mark.parametrize(
    ("clicks", "expected"),
    [
        (["delete"], [["Barks"], ["Moos"]]),
        (["down"], [["Barks", "Purrs", "Café visitor"], ["Moos"]]),
        (["move", "option:1"], [["Barks"], ["Moos", "Purrs", "Café visitor"]]),
        (["duplicate"], [["Purrs", "Purrs", "Barks", "Café visitor", "Café visitor"], ["Moos"]]),
    ],
)
def test_ticked_cards_are_changed_together_and_undone(desk, driver, clicks, expected):
    desk.edit().click("tick:0:0", "tick:0:2", *clicks)
    assert desk.questions() == expected
    driver.click("undo")
    assert desk.questions() == AT_FIRST
    driver.click("redo")
    assert desk.questions() == expected


def test_the_list_works_by_keyboard(desk, driver):
    desk.edit()
    tab_to(driver, "cards")
    driver.key(pygame.K_DOWN, pygame.KMOD_SHIFT)
    driver.key(pygame.K_DOWN, pygame.KMOD_ALT)
    assert desk.questions()[0] == ["Café visitor", "Purrs", "Barks"]
    driver.key(pygame.K_DELETE)
    assert desk.questions() == [["Café visitor"], ["Moos"]]


def test_a_card_is_dragged_into_another_category(desk, driver):
    desk.edit().press(driver.where("grip"))
    x, y = driver.where("card:1:0")
    driver.release((x, y + 15))
    assert desk.questions() == [["Barks", "Café visitor"], ["Moos", "Purrs"]]


def test_undo_reaches_into_the_field_that_is_being_typed_in(desk, driver):
    desk.edit().click("question")
    driver.write(" a lot")
    driver.key(pygame.K_z, pygame.KMOD_CTRL)
    driver.write("!")
    assert desk.questions()[0][0] == "Purrs!"


def test_search_ignores_capitals_accents_and_order_and_esc_clears_it(desk, driver):
    desk.edit().click("search")
    driver.write("whale CAFE")
    assert driver.names("card:") == ["card:0:2"]
    desk.retype("question", "Something else")
    assert driver.names("card:") == ["card:0:2"]
    driver.key(pygame.K_ESCAPE)
    assert len(driver.names("card:")) == 4
    driver.key(pygame.K_ESCAPE)
    assert isinstance(driver.scene, LibraryScene)


def test_categories_are_added_named_coloured_moved_and_deleted(desk, driver):
    desk.edit().click("categories", "add")
    driver.write("Wild")
    driver.click("purple:2", "up:2", "delete:0", "option:0")
    kept = [(one.name, one.colour) for one in desk.saved().categories]
    assert kept == [("Wild", "purple"), ("Farm", "")]
    driver.click("done", "undo")
    assert desk.questions() == [AT_FIRST[0], [], ["Moos"]]


def test_the_decks_details_are_saved_and_a_blank_title_is_not(desk, driver):
    desk.edit().click("details")
    desk.retype("title", "")
    desk.retype("description", "For year 3")
    driver.click("language", "option:1")
    deck = desk.saved()
    assert (deck.title, deck.description, deck.language) == ("Animals", "For year 3", "ar")


def test_a_full_deck_refuses_another_card(desk, driver, monkeypatch):
    monkeypatch.setattr(edits, "MAX_CARDS", 4)
    desk.edit().click("duplicate")
    assert driver.shows("at most 4 cards") and desk.questions() == AT_FIRST


def test_typing_in_a_new_category_starts_with_a_blank_card(desk, driver):
    desk.edit().click("new", "move", "option:2")
    desk.enter("Wild")
    desk.enter("Roars", "lion")
    assert desk.questions() == [*AT_FIRST, ["Roars"]]


def test_a_large_deck_draws_only_the_rows_in_view(desk, driver):
    desk.edit("cards:\n" + "".join(f"- question: Q{n}\n  answer: a\n" for n in range(10_000)))
    driver.click("card:0:0")
    driver.key(pygame.K_END)
    assert driver.has("card:0:9999") and len(driver.names("card:")) < 20
    desk.retype("search", "q4321")
    assert driver.shows("Searching…")
    while driver.shows("Searching…"):
        driver.wait()
    assert driver.names("card:") == ["card:0:4321"]


def test_the_list_is_narrowed_to_a_category_and_all_of_it_is_ticked(desk, driver):
    desk.edit().click("scope", "option:3")
    assert driver.names("card:") == ["card:1:0"] and driver.shows("Moos")
    driver.click("scope", "option:2", "tick:0:1", "tick-all", "move", "option:1")
    assert desk.questions() == [[], ["Moos", *AT_FIRST[0]]]
    driver.click("scope", "option:2", "question")
    desk.enter("Squeaks", "mouse")
    assert desk.questions()[0] == ["Squeaks"]
    driver.click("categories", "done")
    assert driver.has("card:1:3")


def test_enter_goes_to_the_search_results_only_if_there_are_some(desk, driver):
    desk.edit().click("search")
    desk.enter("owx")
    driver.key(pygame.K_BACKSPACE)
    assert desk.questions() == AT_FIRST and driver.names("card:") == ["card:0:2", "card:1:0"]
    driver.key(pygame.K_RETURN)
    driver.key(pygame.K_a, pygame.KMOD_CTRL | pygame.KMOD_META)
    driver.key(pygame.K_SPACE)
    assert driver.shows("1 card ticked")
    driver.key(pygame.K_ESCAPE)
    assert not driver.shows("ticked") and len(driver.names("card:")) == 2


@pytest.mark.parametrize(("key", "card"), [(pygame.K_PAGEDOWN, 1), (pygame.K_PAGEUP, 0)])
def test_the_page_keys_go_from_a_new_card_to_its_neighbour(desk, driver, key, card):
    desk.edit().click("new")
    driver.key(key)
    assert driver.scene.edited.card.question == AT_FIRST[0][card]


def test_a_drag_near_the_edge_scrolls_to_the_end_of_the_list(desk, driver):
    desk.edit("cards:\n" + "".join(f"- question: Q{n}\n  answer: a\n" for n in range(20)))
    driver.press(driver.where("grip"))
    driver.move(below := driver.where("new"))
    driver.wait(2)
    driver.release(below)
    assert desk.questions()[0][-2:] == ["Q19", "Q0"]


def test_the_preview_turns_to_the_side_without_the_answer(desk, driver):
    answered = desk.edit().texts().count("cat")
    driver.click("side:False")
    assert driver.texts().count("cat") == answered - 1
