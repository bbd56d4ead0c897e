from game.decks.model import Card


def test_the_editor_shows_draws_and_faults_as_numbers_are_typed(desk, driver):
    desk.edit().click("new", "fresh")
    desk.retype("numbers", "a = 7")
    assert driver.shows("“b” is not one of the numbers")
    desk.enter("", "b = 6 to 10")
    assert all(driver.shows(f"7 × {b} = ?  →  {7 * b}") for b in range(6, 11))
    numbers = ("a = 7", "b = 6 to 10")
    assert desk.cards()[1] == Card("<<a>> × <<b>> = ?", ("<<a * b>>",), numbers=numbers)
    driver.click("fresh")
    assert not desk.cards()[1].numbers
