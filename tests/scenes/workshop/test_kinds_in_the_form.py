from game.decks.model import Card


def test_all_that_apply_is_a_switch_under_the_choices(desk):
    desk.edit().click("card:0:2", "choose_all", "right:1")
    both = ("sparrow", "whale")
    assert desk.cards()[2] == Card("Café visitor", both, both, choose_all=True)


def test_dropped_pictures_fill_the_choices_in_turn_and_name_the_new_ones(desk, driver, picture):
    desk.edit().click("card:0:2", "pictured")
    for _ in range(4):
        driver.drop(picture)
        driver.wait(0.3)
    driver.click("picture:1", "option:3")
    card = desk.cards()[2]
    assert card.choices == ("sparrow", "whale", "my cat", "my cat 1") and not card.image
    assert [(desk.path.parent / name).is_file() for name in card.choice_images] == [1, 0, 1, 1]
    driver.click("pictured")
    assert not desk.cards()[2].choice_images


def test_speaking_prompts_are_typed_one_after_another_with_no_answer(desk, driver):
    desk.edit("format: 1\ntitle: Empty\ncategories: []\n").click("kinds", "option:5", "question")
    desk.enter("Your home?", "Your pet?")
    assert desk.cards() == [Card(text, (), speaking=True) for text in ("Your home?", "Your pet?")]
