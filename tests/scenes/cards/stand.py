"""A scene that shows one card and nothing else."""

from dataclasses import replace

from game.scenes.cards.card_face import CardFace, Showing, card_places
from game.scenes.cards.card_sound import CardSound
from game.scenes.context import AppScene


class CardStand(AppScene):
    def __init__(self, driver, card, colour="blue", category="Урок", **options):
        super().__init__(driver.context)
        self.driver, self.face = driver, CardFace(self.stage, CardSound(driver.context))
        self.showing = Showing(card, colour, category, card.choices, **options)
        self.stage.push(self)
        self.change()

    def change(self, **changes):
        self.showing = replace(self.showing, **changes)
        self.stage.redraw()
        self.stage.frame()
        self.driver.wait()

    def update(self, seconds):
        return self.face.update(seconds)

    def draw(self, ui):
        self.face.draw(ui, card_places(ui.rect)[0], self.showing)


class FakeVoice:
    def __init__(self, works=True):
        self.works, self.said = works, []
        self.speaking = self.failed = False

    def available(self, language):
        return self.works

    def say(self, text, language):
        self.said.append((text, language))
        self.speaking = True

    def stop(self):
        self.speaking = False
