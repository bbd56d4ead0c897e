from pypdf import PdfReader

from game.decks.model import Card, Category, Deck
from game.scenes import file_dialogs
from game.scenes.printing.print_sheet import PrintSheet

DECK = Deck("Sums", (Category("A", tuple(Card(f"Sum {n}?", (str(n),)) for n in range(30))),))


def test_the_file_has_the_chosen_parts_and_the_pages_that_were_promised(
    driver, monkeypatch, tmp_path
):
    monkeypatch.setattr(file_dialogs, "ask_save", lambda title, name: tmp_path / name)
    driver.stage.push(PrintSheet(driver.context, DECK, None))
    driver.wait()
    assert driver.shows("15 pages")
    driver.click("part:boards", "part:bombs", "part:cards", "part:answer_cards", "part:worksheet")
    driver.click("paper:Letter", "questions:10")
    assert driver.shows("3 pages")
    driver.click("save")
    driver.wait(0.2)
    pages = PdfReader(tmp_path / "Sums.pdf").pages
    assert [round(page.mediabox.width) for page in pages] == [612] * 3
    assert pages[1].extract_text().count("?") == 10
    assert driver.shows("Sums.pdf is in")


def test_there_is_nothing_to_save_without_a_part_or_a_card(driver):
    driver.stage.push(PrintSheet(driver.context, DECK, None))
    driver.click("part:rules", "part:boards", "part:bombs", "part:cards", "part:answer_cards")
    assert not driver.has("save")
    driver.stage.push(PrintSheet(driver.context, Deck("Empty"), None))
    driver.wait()
    assert driver.shows("no card that can be played") and not driver.has("save")


def test_the_paper_and_the_ink_are_remembered(start):
    driver = start()
    driver.stage.push(PrintSheet(driver.context, DECK, None))
    driver.click("paper:Letter", "save ink:True", "close")
    driver = start()
    driver.stage.push(PrintSheet(driver.context, DECK, None))
    assert (driver.scene.options.paper, driver.scene.options.save_ink) == ("Letter", True)


def test_cards_that_need_mending_are_told_of_before_saving(driver, tmp_path):
    cards = (Card("Fine?", ("a",)), Card("Lost?", ("a",), image="gone.png"), Card("Bare?", ()))
    driver.stage.push(PrintSheet(driver.context, Deck("T", (Category("A", cards),)), tmp_path))
    driver.wait()
    assert driver.shows("leaves out 1 card") and driver.shows("printed as it is: “Lost?”")
