"""Evenings and careers, as they are played."""

from random import Random

import pygame
import pytest

from game.play.kill_zone.career import latest_game
from game.rules.kill_zone.rules import new_match
from game.rules.kill_zone.state import Arm, Cut, Tip
from game.rules.match import Stop
from game.scenes.kill_zone.career import CareerResults
from game.scenes.kill_zone.results import EveningResults
from game.selftest.players import play_to_results
from tests.scenes.games import do, kill_zone, quiz, rest, sit, six_bombs
from tests.scenes.kill_zone.watching import career_game, played_out, with_tips
from tests.storage.folders import Computer


def won_by_ben(*earlier_wins):
    session = with_tips(Arm(8), Tip(1), Cut(1), Stop())
    session.earlier_wins, session.in_evening = earlier_wins, True
    return session


def test_an_evening_survives_a_quit_between_games_until_it_is_ended(start):
    driver = start()
    sit(driver, won_by_ben(1, 0, 0))
    do(driver, "leave")
    driver = start()
    do(driver, "continue", "rematch")
    assert driver.scene.narration() == ["First to 3 wins · Ana\xa01 · Ben\xa01"]
    assert [game.over for game in driver.context.saves.parked()] == [False]
    driver.scene.finish_now()
    do(driver, "end evening")
    assert not driver.has("continue") and len(driver.context.saves.finished()) == 2


def test_the_third_win_brings_the_last_podium_and_the_next_evening_starts_level(driver):
    sit(driver, won_by_ben(0, 2, 1))
    assert isinstance(driver.scene, EveningResults) and not driver.context.saves.parked()
    assert [each.detail for each in driver.scene.standings()] == ["3 wins", "1 win", "0 wins"]
    do(driver, "skip", "rematch")
    assert driver.scene.session.earlier_wins == (0, 0, 0)


def test_a_tie_in_an_evening_must_be_settled(driver):
    session = with_tips(Arm(8), Tip(1), Cut(2), Tip(1), Cut(3), Stop())
    session.earlier_wins, session.in_evening = (0, 2, 2), True
    sit(driver, session)
    assert session.champion is None and not driver.has("rematch")
    do(driver, "showdown")
    play_to_results(driver, Random(1))
    assert isinstance(driver.scene, EveningResults) and sorted(session.wins) == [0, 2, 3]


@pytest.mark.parametrize("session", [kill_zone, quiz, lambda: six_bombs({}, {})])
def test_finishing_before_any_move_gives_nobody_a_win(driver, session):
    game = sit(driver, session())
    driver.scene.finish_now()
    assert not any(game.wins) and driver.shows("before it had begun")
    assert driver.context.saves.history.list().games[0].winners == ()


def test_one_click_starts_a_career_which_outlives_a_quit_and_a_cleared_history(start):
    driver = start()
    driver.click("kill_zone:alone")
    game = driver.scene.session
    assert game.level == 0 and game.names == ("Recruit", "Moss", "Dot")
    play_to_results(driver, Random(1))
    assert isinstance(driver.scene, CareerResults)
    driver = start()
    driver.click("kill_zone:alone")
    saves = driver.context.saves
    saves.erase([each.key for each in saves.finished()])
    driver = start()
    driver.click("kill_zone:alone")
    assert (driver.scene.session.number, driver.scene.session.level) == (2, game.level_after)


def test_an_old_game_of_the_career_leads_to_the_latest(driver):
    first = sit(driver, played_out(career_game()))
    do(driver, "rematch")
    second = driver.scene.session
    driver.context.router.show(first)
    rest(driver)
    do(driver, "rematch")
    assert driver.scene.session.key == second.key and len(driver.context.saves.parked()) == 1


def test_a_career_and_an_evening_travel_in_a_merge(tmp_path):
    home, school = Computer(tmp_path / "home"), Computer(tmp_path / "school")
    stick, behind = tmp_path / "stick", played_out(career_game(7))
    home.saves.save(behind)
    for computer in (home, school):
        computer.sync(stick)
    ahead, evening = behind.rematch(2), won_by_ben(1, 0, 0)
    for game in (ahead, evening):
        home.saves.save(game)
    home.saves.archive(behind)
    for computer in (home, school):
        computer.sync(stick)
    parked = school.saves.parked()
    assert latest_game(parked).to_data() == ahead.to_data()
    assert {game.key for game in parked} == {ahead.key, evening.key}
    assert school.saves.load(evening.key).wins == (1, 1, 0)


@pytest.mark.parametrize(("level", "cuts"), [(3, 1), (3, 0), (0, 1)])
def test_finish_now_warns_exactly_when_it_costs_a_rank(driver, level, cuts):
    game = career_game(level)
    game.match = new_match(3, 1, level, tips=True)
    for move in (Arm(8), Tip(1), Cut(2))[: 2 + cuts]:
        game.play(move)
    sit(driver, game)
    driver.key(pygame.K_ESCAPE)
    driver.click("finish")
    warned = driver.shows("costs you a rank")
    driver.key(pygame.K_RETURN)
    assert game.over and warned == (game.level_after < level) == bool(level and cuts)


def test_a_game_that_a_merge_has_overtaken_does_not_stay_parked(driver):
    behind = played_out(career_game())
    driver.context.saves.save(ahead := behind.rematch(2))
    sit(driver, behind)
    do(driver, "rematch")
    assert [game.key for game in driver.context.saves.parked()] == [ahead.key]
