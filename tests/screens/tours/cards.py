from game.decks.model import Card
from game.resources import bundled
from game.scenes.cards.card_picture import EnlargedPicture
from tests.scenes.cards.stand import CardStand, FakeVoice
from tests.screens.touring import tour
from tests.screens.tours.workshop import put_deck


@tour(data=["English"])
def listening(driver):
    card = Card("Что вы слышите?", ("сова",), spoken="сова")
    driver.context.voice = FakeVoice()
    stand = CardStand(driver, card)
    yield "card-to-play"
    stand.change(autoplay=True)
    yield "card-playing"
    driver.context.voice.speaking, driver.context.voice.failed = False, True
    driver.wait(0.1)
    yield "card-without-a-voice"
    driver.click("show words")
    yield "card-words-shown"
    CardStand(driver, Card("Кто это?", ("сова",), sound="нет.ogg"), autoplay=True)
    yield "card-without-its-sound"


PICTURES = sorted(bundled("assets", "art").glob("kill_zone/baked/*.webp"))[:4]


@tour(EnlargedPicture, data=["English"])
def pictures(driver):
    CardStand(driver, Card("Кто это?", ("сова",), image="a.webp"), picture=PICTURES[0])
    driver.wait(0.1)
    driver.click("card picture")
    yield "card-picture-enlarged"


@tour(data=["English"])
def kinds(driver):
    choices = ("сова", "кит", "ёж", "пёс")
    card = Card("Кто это?", choices[:2], choices, choose_all=True, choice_images=("a",) * 4)
    stand = CardStand(driver, card, choice_pictures=tuple(PICTURES), chosen=choices[1:3])
    stand.change(revealed=True)
    yield "card-choose-all"
    CardStand(driver, Card("Где вы живёте?", (), speaking=True))
    yield "card-speaking"
    while isinstance(driver.scene, CardStand):
        driver.scene.close()
    put_deck(driver)
    driver.click("decks", "edit", "card:0:1", "pictured", "choose_all")
    yield "editor-pictures-as-choices"
    driver.click("kinds", "option:5")
    yield "editor-speaking"
