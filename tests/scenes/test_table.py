"""What both tables share: pausing, resuming, computer seats, the coach and the rule pages."""

import json
from random import Random
from unittest.mock import Mock

import pygame
import pytest

from game.play.seat import Seat
from game.rules.kill_zone.state import Arm
from game.scenes.table.results import Results
from game.selftest.players import play_to_results, take_step
from game.storage.paths import SAVE_SUFFIX
from game.ui.layer import Unsaved
from game.ui.theme import SMALLEST_TEXT
from tests.scenes.games import (
    CHOICE_CARD,
    OPEN_CARDS,
    do,
    kill_zone,
    play_until_it_counts,
    rest,
    sit,
    six_bombs,
)

GAMES = pytest.mark.parametrize("game", ["kill_zone", "six_bombs"])
LONG_NAMES = [f"Maximiliana Wolken {letter}" for letter in "ABCDEFGH"]


@GAMES
def test_escape_pauses_and_a_seat_can_be_renamed(driver, game):
    driver.click(game, "start")
    taken = driver.scene.session.names[1]
    driver.key(pygame.K_ESCAPE)
    do(driver, "rename:0")
    driver.write(taken)
    driver.click("accept", "resume")
    assert driver.context.saves.parked()[0].names[:2] == (f"{taken} 2", taken)


@GAMES
def test_seats_handed_to_the_computer_play_the_game_out_unaided(driver, game):
    driver.context.change_settings(speed=4, lines=3, hide_by_hand=True)
    driver.click(game, "start", "pause")
    for seat in driver.names("kind:"):
        driver.click(seat, "option:2")
    driver.click("resume")
    for _ in range(400):
        driver.wait(1)
        if isinstance(driver.scene, Results):
            break
    assert driver.context.saves.finished()[0].winners()


def test_a_seat_handed_back_waits_for_its_person(driver):
    session = kill_zone()
    session.seats[0] = Seat("Ana", "hard")
    driver.context.router.start(session)
    driver.click("pause", "kind:0", "option:0", "resume")
    driver.wait(10)
    assert session.match.moves == [] and driver.has("alone")


@GAMES
def test_finish_now_gives_places_at_any_turn(driver, game):
    driver.click(game, "start")
    play_until_it_counts(driver)
    driver.click("pause", "finish", "option:1", "skip")
    assert any(map(driver.shows, ("won!", "shared the win", "a tie")))
    assert driver.context.saves.parked() == []


@GAMES
def test_the_guided_game_coaches_to_the_end_and_counts_for_nobody(driver, game):
    driver.click(f"{game}:learn")
    tips, rng = set(), Random(4)
    while not isinstance(driver.scene, Results):
        tips.add(driver.scene.tip())
        assert driver.shows(driver.scene.tip())
        take_step(driver, rng)
    assert len(tips) >= 7
    driver.click("leave", "history")
    assert driver.has("game:0") and not driver.shows("of 1")


@GAMES
def test_the_rule_pages_open_from_the_table_and_mark_rulings(driver, game):
    driver.click(game, "start", "pause", "rules")
    pages = 0
    while driver.has("next"):
        assert not any(text.truncated for text in driver.stage.frame().texts)
        pages += driver.shows("Ruling")
        driver.click("next")
    assert pages >= 5 and driver.has("pause")


def test_the_game_is_back_exactly_at_every_step_of_a_question(start):
    driver = start()
    cards = (CHOICE_CARD, *OPEN_CARDS)
    sit(driver, six_bombs({1: "red"}, {1: "blue"}, {}, cards=cards, reader="person"))
    for click in ("cell:0:1", "back:0", "turn over", "swap", "turn over", "read", "show answer"):
        do(driver, click)
        before = driver.texts(), driver.names()
        driver = start()
        do(driver, "continue")
        assert (driver.texts(), driver.names()) == before


@pytest.mark.parametrize("size", [(1024, 600), (1024, 768), (1366, 768), (1920, 1080)])
@GAMES
def test_with_the_most_players_nothing_is_cut_tiny_or_off_the_screen(start, game, size):
    driver = start(size)
    seats = tuple(Seat(name) for name in LONG_NAMES)
    driver.context.change_settings(
        kill_zone_seats=seats, six_bombs_seats=seats[:4], start_level=11, lines=3, bombs=12
    )
    driver.click(game, "start")
    rng = Random(5)
    while True:
        frame = driver.stage.frame()
        assert [text.text for text in frame.texts if text.truncated] == []
        assert min(text.px for text in frame.texts) >= round(SMALLEST_TEXT * frame.scale)
        assert all(
            frame.rect.inflate(2, 2).contains(s.visible) for s in frame.hotspots if s.visible
        )
        if isinstance(driver.scene, Results):
            break
        take_step(driver, rng)


def test_a_waiting_table_draws_nothing(driver):
    session = kill_zone()
    session.play(Arm(1))
    for game in (session, six_bombs({}, {})):
        sit(driver, game)
        frame = driver.stage.frame()
        driver.wait(30)
        assert driver.stage.frame() is frame


def test_a_sentence_that_starts_with_an_arabic_name_still_runs_left_to_right(driver):
    session = six_bombs({}, {})
    session.seats[0] = Seat("ليلى")
    sit(driver, session)
    (said,) = [text for text in driver.stage.frame().texts if "call a number" in text.text]
    assert not said.rtl


def test_a_click_skips_an_animation_and_does_nothing_else(driver):
    session = sit(driver, six_bombs({}, {}))
    other = driver.where("cell:0:2")
    driver.click("cell:0:1")
    driver.click_at(other)
    assert not driver.scene.timeline.busy and session.view.called == (1,)


def test_several_games_are_parked_and_one_can_be_deleted(driver):
    first, second = sit(driver, kill_zone()), sit(driver, six_bombs({}, {}))
    do(driver, "pause", "park", "parked")
    assert driver.names("game:") == ["game:0", "game:1"]
    do(driver, "delete:0", "option:0")
    assert driver.context.saves.parked()[0].key == second.key
    do(driver, "delete:0", "option:1", "game:0")
    assert driver.scene.session.key == first.key


def test_the_history_counts_wins_reopens_a_report_and_can_be_cleared(driver):
    session = sit(driver, kill_zone())
    play_to_results(driver, Random(1))
    parked = sit(driver, six_bombs({}, {}))
    do(driver, "pause", "park", "history")
    assert driver.texts().count("1 of 1") == len(session.winners())
    do(driver, "game:0")
    driver.click("report")
    assert driver.shows("Ranks, cut by cut")
    driver.click("back")
    do(driver, "leave", "clear", "option:1")
    rest(driver)
    assert driver.context.saves.finished() == []
    assert [game.key for game in driver.context.saves.parked()] == [parked.key]


def test_the_page_keys_turn_the_rule_pages_and_stop_at_the_ends(driver):
    driver.click("kill_zone", "start", "pause", "rules")
    driver.key(pygame.K_PAGEUP)
    assert not driver.has("previous")
    for _ in range(len(driver.names("page:")) + 1):
        driver.key(pygame.K_PAGEDOWN)
    assert driver.has("previous") and driver.shows("Done")


def test_mute_is_kept_and_is_lifted_at_a_table(start):
    start().click("mute")
    driver = start()
    assert driver.context.sounds.muted
    sit(driver, kill_zone())
    driver.click("mute")
    assert not driver.context.sounds.muted


@pytest.mark.parametrize("text", ["", "game: kill-zone\nmoves: 3", '{"game": "six-bombs"'])
def test_a_game_file_that_cannot_be_opened_is_named_and_parks_nothing(driver, tmp_path, text):
    (path := tmp_path / f"broken{SAVE_SUFFIX}").write_text(text)
    driver.drop(path)
    assert driver.shows("That game cannot be opened") and driver.shows(path.name)
    assert driver.context.saves.parked() == []


def test_a_dropped_game_names_the_topmost_unsaved_work_and_saves_nothing_below(driver, tmp_path):
    (path := tmp_path / f"game{SAVE_SUFFIX}").write_text(json.dumps(kill_zone().to_data()))
    driver.click("settings")
    below, above = driver.stage.scenes
    below.save_before_quit = Mock(return_value=None)  # an editor might make a rescue copy
    above.save_before_quit = lambda: Unsaved("Not kept yet.")
    driver.drop(path)
    assert driver.shows("Not kept yet.") and not driver.context.saves.parked()
    below.save_before_quit.assert_not_called()
