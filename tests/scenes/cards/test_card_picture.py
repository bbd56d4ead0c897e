import pygame
import pytest
from PIL import Image

from game.decks.model import Card
from game.storage.games.pictures import prepare
from game.ui.theme import INK
from tests.scenes.cards.stand import CardStand


@pytest.fixture
def stand(driver, tmp_path):
    """A card with a GIF that flashes red and blue, as a game stores it."""
    red, blue = (Image.new("RGB", (2100, 1400), colour) for colour in ("red", "blue"))
    red.save(tmp_path / "a.gif", save_all=True, append_images=[blue], duration=300)
    name, data = prepare(tmp_path / "a.gif", (tmp_path / "a.gif").read_bytes())
    (tmp_path / name).write_bytes(data)
    stand = CardStand(driver, Card("What?", ("a",), image=name), picture=tmp_path / name)
    driver.wait(0.5)
    return stand


@pytest.mark.parametrize(("still", "colours"), [(False, 2), (True, 1)])
def test_a_gif_moves_unless_motion_is_reduced(driver, stand, still, colours):
    driver.context.change_settings(reduced_motion=still)
    seen = set()
    for _ in range(4):
        driver.wait(0.2)
        seen.add(tuple(driver.picture().get_at(driver.where("card picture"))))
    assert len(seen) == colours


def test_a_click_enlarges_the_picture_and_another_or_the_remote_puts_it_back(driver, stand):
    driver.click("card picture")
    driver.wait(0.4)
    assert max(driver.picture().get_at((640, 60))[:3]) > 240
    driver.click_at((640, 300))
    assert driver.scene is stand
    driver.click("card picture")
    driver.key(pygame.K_PAGEDOWN)
    assert driver.scene is stand


def test_lines_of_code_start_at_one_edge(driver):
    CardStand(driver, Card("What does this print?\nif x:\n    print(1)", ("1",)))
    frame = driver.stage.frame()
    places = {blit[0]: blit[1] for blit in frame.blits}
    [text] = [text for text in frame.texts if "print" in text.text]
    assert len({places[line.surface(INK)] for line in text.lines}) == 1
