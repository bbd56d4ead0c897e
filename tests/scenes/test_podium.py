"""The win, and the choice of characters."""

import pytest

from game.play.seat import Seat
from game.scenes.kill_zone.cast import CAST as AGENTS
from game.scenes.six_bombs.cast import CAST
from game.scenes.table.awards import Award
from game.scenes.table.ceremony import Standing
from game.scenes.table.results import Results
from game.scenes.table.seat_list import SeatList
from game.ui.drawing.painter import Batch
from game.ui.scene import Scene
from tests.scenes.games import NAMES, kill_zone

AWARDS = [Award("🔥", f"Award {number}", "Somebody, 5 in a row") for number in range(5)]


def show(driver, places, earlier_wins=(), detail="12 points"):
    class Ending(Results):
        cast = AGENTS

        def reason(self):
            return "Because."

        def standings(self):
            return [Standing(place, seat, detail) for seat, place in enumerate(places)]

        def awards(self):
            return AWARDS

        def offers(self):
            return []

        def draw_report(self, ui, rect):
            ui.text("The details", rect, 30)

    session = kill_zone(len(places))
    session.earlier_wins = earlier_wins
    session.winners = lambda: tuple(seat for seat, place in enumerate(places) if place == 1)
    driver.stage.push(Ending(driver.context, session))


def test_the_winner_is_named_only_after_the_drumroll(driver, monkeypatch):
    heard = []
    monkeypatch.setattr(driver.stage, "play_sound", lambda name, pitch=0: heard.append(name))
    show(driver, [1, 2, 3])
    driver.wait(1.7)
    assert driver.shows("Ben") and driver.shows("Cho") and not driver.shows("Ana")
    driver.wait(5)
    assert driver.shows("Ana won!")
    assert [name for name in heard if name != "snap"] == ["drumroll", "win", *["award"] * 4]


def test_a_narrow_step_leaves_out_a_rank_rather_than_cut_it(start):
    driver = start((1024, 768))
    show(driver, [1, 1, 3, 3, 5], detail="Staff Sergeant · 6")
    driver.click("skip")
    ranks = [text for text in driver.stage.frame().texts if text.text.startswith("Staff")]
    assert ranks and not any(text.truncated for text in ranks)


def test_confetti_falls_behind_every_word(driver):
    show(driver, [1, 2, 3, 4])
    driver.click("skip")
    driver.wait(1.5)
    frame = driver.stage.frame()
    pictures = [blit[0] for blit in frame.blits]
    confetti = [each for each in pictures if isinstance(each, Batch) and len(each.pieces) > 20]
    lines = [line for text in frame.texts for line in text.lines]
    words = {surface for line in lines for surface in line._surfaces.values()} & set(pictures)
    assert max(map(pictures.index, confetti)) < min(map(pictures.index, words))


@pytest.mark.parametrize(
    "places", [[1, 2], [1, 1, 3, 3], [1, 2, 2, 2, 2, 2, 2, 2], [1] * 8, [1, 2, 3, 4, 5, 6, 7, 8]]
)
def test_every_seat_is_named_whole_however_the_places_fall(start, places):
    driver = start((1024, 768))
    show(driver, places, earlier_wins=(1,) * len(places))
    driver.click("skip")
    assert set(NAMES[: len(places)]) <= set(driver.texts())
    assert driver.shows("Wins so far") == (places != [1] * 8)
    assert not [layout.text for layout in driver.stage.frame().texts if layout.truncated]
    driver.click("report")
    assert driver.shows("The details")


class Seating(Scene):
    def __init__(self, driver, seats):
        super().__init__(driver.stage)
        self.list = SeatList(driver.stage, seats, ("A", "B", "C", "D"), 3, CAST)
        driver.stage.push(self)

    def draw(self, ui):
        self.list.draw(ui, ui.rect)

    @property
    def seated(self):
        seats = self.list.seats
        return [(seat.name, each) for seat, each in zip(seats, CAST.of(seats), strict=True)]


def test_choosing_a_taken_mascot_swaps_it_and_renames_only_a_team_called_after_it(driver):
    scene = Seating(driver, [Seat(""), Seat("Reds")])
    driver.click("character:0", "character:tiger")
    assert scene.seated == [("Tigers", "tiger"), ("Reds", "owl")]
    assert [seat.name for seat in scene.list.remembered] == ["", "Reds"]


def test_seats_keep_their_characters_when_one_is_removed_and_another_added(driver):
    scene = Seating(driver, [])
    driver.click("remove:0", "add")
    assert scene.seated == [("Tigers", "tiger"), ("Foxes", "fox"), ("Sharks", "shark")]


def test_an_unknown_or_repeated_character_gives_way_to_a_free_one():
    seats = [Seat("a", character="yeti"), Seat("b", character="owl"), Seat("c", character="owl")]
    assert CAST.of(seats) == ("tiger", "owl", "fox")
