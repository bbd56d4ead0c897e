from collections import Counter
from random import Random

import pygame
import pytest

from game.decks.model import Card, Category, Deck
from game.play.quiz.actions import AmendReport
from game.play.quiz.piles import card_key
from game.scenes.classes.names_sheet import NamesSheet
from game.scenes.classes.report import read_progress
from game.selftest.players import take_step
from game.ui.clipboard import write_clipboard
from tests.scenes.games import do, rest
from tools.school import play_questions, teach


def teams(session):
    return [seat.members for seat in session.seats]


def team_of(driver, group, name):
    return driver.context.classes.get(group.key).find("", name).team


def test_a_family_starts_in_two_clicks_and_has_no_class_in_its_files(driver):
    driver.click("history")
    assert not driver.has("class")
    driver.click("back", "six_bombs")
    assert driver.has("by_hand") and not driver.has("write_first") and not driver.has("no class")
    driver.click("start")
    assert not driver.scene.session.class_key and not driver.context.folder.classes.exists()


def test_a_second_class_leaves_the_first_and_each_is_three_clicks_away(start, tmp_path):
    driver = start()
    write_clipboard("Name\r\n" + "\r\n".join(f"Pupil {n}" for n in range(28)))
    driver.click("six_bombs", "new class")
    driver.write("5B")
    driver.click("paste", "accept", "options", "lines:3", "done")
    (tmp_path / "6A.csv").write_text("Surname,Forename\nLee,Ana\nOde,Ben\nLee,Ana", "utf-8")
    driver.drop(tmp_path / "6A.csv")
    driver.click("accept", "every_call", "start")
    session = driver.scene.session
    assert sorted(sum(teams(session), ())) == ["Ana Lee", "Ana Lee 2", "Ben Ode"]
    assert (session.options.every_call, session.options.lines_to_win) == (True, 6)
    driver = start()
    driver.click("six_bombs", "class:5B", "start")
    session = driver.scene.session
    assert list(map(len, teams(session))) == [7] * 4 and session.options.lines_to_win == 3
    assert session.lesson.write_first and session.lesson.quick and not session.options.every_call
    assert session.lesson.reader == "everyone"


def test_typed_names_are_not_thrown_away_unasked(driver):
    driver.click("six_bombs", "new class", "names")
    driver.write("Ana\tLee\nBen\tOde")
    driver.click_at((2, 2))
    assert isinstance(driver.scene, NamesSheet) and driver.stage.unsaved()
    for _ in range(2):
        driver.key(pygame.K_ESCAPE)
    assert driver.shows("Ben Ode")
    driver.click("close", "option:0")
    assert driver.has("start")


def test_an_absence_moves_nobody_is_offered_as_a_latecomer_and_is_not_remembered(driver, group):
    whole, away = [seat.members for seat in group.seats()], group.members(2)[-1].name
    driver.click("six_bombs", "class:6A", f"absent:{away}", "start")
    session = driver.scene.session
    assert teams(session) == [whole[0], whole[1], whole[2][:-1], whole[3]]
    rest(driver)
    do(driver, "pause", "park", "six_bombs", "start")
    assert teams(driver.scene.session) == whole
    driver.context.router.show(session := driver.context.saves.load(session.key))
    rest(driver)
    do(driver, "pause", "latecomer", "option:0")
    assert teams(session) == whole


def test_a_team_of_which_nobody_came_does_not_play(driver, group):
    driver.click("six_bombs", "class:6A", *(f"absent:{p.name}" for p in group.members(0)), "start")
    assert driver.scene.session.names == ("Tigers", "Foxes", "Sharks")


def test_pupils_move_by_drag_by_key_and_by_menu_but_never_to_one_kept_apart(driver, group):
    name = group.members(0)[0].name
    driver.click("six_bombs", "class:6A", "edit class")
    driver.drag(f"pupil:{name}", "team:2")
    assert team_of(driver, group, name) == 2
    driver.key(pygame.K_LEFT, pygame.KMOD_SHIFT)
    assert team_of(driver, group, name) == 1
    driver.click(f"pupil:{name}", "option:2")
    assert team_of(driver, group, name) == 3
    driver.click(f"pupil:{name}", "option:4", "option:0")
    (other,) = driver.context.classes.get(group.key).kept_from(group.members(0)[0].key)
    before = driver.context.classes.get(group.key)
    driver.drag(f"pupil:{name}", f"team:{other.team}")
    assert driver.context.classes.get(group.key) == before and driver.shows("never share")
    driver.click("teams:2", "undo")
    assert driver.context.classes.get(group.key) == before


def test_the_least_asked_answer_first_over_parked_games_and_new_names(driver, group):
    app = driver.context
    first = teach(app, group, 0, 4)
    second = teach(app, group, 1, 4, finish=False)
    asked = first.times_asked() + second.times_asked()
    assert len(asked) == 8
    old = next(iter(asked))
    driver.click("six_bombs", "class:6A", "edit class", f"pupil:{old}", "option:3")
    driver.key(pygame.K_a, pygame.KMOD_CTRL | pygame.KMOD_META)
    driver.write("Renamed")
    driver.click("accept", "done", "start")
    session = driver.scene.session
    (new,) = set(session.roster) - set(first.roster)
    assert session.asked_before[new] == 1 and sum(session.asked_before.values()) == 8
    for seat, members in enumerate(teams(session)):
        fewest = min(session.asked_before[name] for name in members)
        assert session.asked_before[session.next_to_answer(seat)] == fewest


def test_missed_cards_come_first_until_they_are_right_and_seen_ones_last(driver, group, make_class):
    app = driver.context
    game = teach(app, group, 3, 16)
    missed = {card_key(game.card_of(a)) for a in game.asked if not a.right}
    assert len(missed) > 1
    right = keys_asked(game) - missed
    make_class(app, "5B")
    driver.click("six_bombs", "class:6A")
    assert driver.shows(f"{len(missed)} missed cards come back")
    driver.click("start")
    session = driver.scene.session
    for pile in session.piles.values():
        ranks = [-(key in missed) + (key in right) for key in map(card_key, pile.cards)]
        assert ranks == sorted(ranks) and -1 in ranks
    play_questions(session, 1, Random(1))
    (asked,) = session.asked
    if not asked.right:
        session.play(AmendReport(0, asked.seat))
    app.saves.save(session)
    assert set(read_progress(app, group).missed) == missed - keys_asked(session) != missed
    rest(driver)
    driver.stage.show_from_root()
    driver.click("six_bombs", "class:5B")
    assert not driver.shows("missed")


def test_a_rematch_of_an_old_game_knows_the_lessons_since(driver, group):
    app = driver.context
    old, later = teach(app, group, 0, 4), teach(app, group, 3, 12)
    app.router.start(session := old.rematch(9))
    assert Counter(session.asked_before) == old.times_asked() + later.times_asked()
    missed = read_progress(app, group).missed
    for pile in session.piles.values():
        tops = [card_key(card) in missed for card in pile.cards]
        assert tops == sorted(tops, reverse=True)


def test_a_parked_game_that_is_resumed_knows_the_lessons_since(driver, group):
    app = driver.context
    parked, later = teach(app, group, 0, 4, finish=False), teach(app, group, 3, 6)
    driver.click("history", "back", "continue")
    assert +Counter(app.saves.load(parked.key).asked_before) == later.times_asked()


def test_a_card_that_was_answered_wrongly_names_the_team_and_not_the_pupil(driver, group):
    driver.click("six_bombs", "class:6A", "start")
    session, rng = driver.scene.session, Random(1)
    while not driver.has("wrong"):
        take_step(driver, rng)
    assert driver.shows(pupil := session.current.member)
    do(driver, "wrong")
    assert session.current.judged and not driver.shows(pupil)


def test_each_class_keeps_its_decks_and_the_untouched_starter_deck_is_not_remembered(driver, group):
    driver.click("six_bombs", "class:6A")
    assert driver.shows("Rivers")
    driver.click("no class")
    assert not driver.shows("Rivers")
    driver.click("back")
    assert driver.context.store.settings.piles == {}
    assert driver.context.classes.get(group.key) == group


def test_a_register_pasted_into_the_box_for_the_name_is_still_a_register(driver):
    write_clipboard(register := "Ana Lee\nBen Ode\nCho Min")
    driver.click("six_bombs", "new class", "class name")
    driver.write("6A")
    driver.write(register)
    driver.click("accept")
    (group,) = driver.context.classes.all()
    assert (group.name, list(group.roster)) == ("6A", register.splitlines())


def keys_asked(session):
    return {key for key, _card, _pile in session.asked_cards()}


def test_pasting_makes_a_class_while_a_button_has_the_keyboard(driver):
    driver.click("six_bombs", "new class")
    driver.stage.focus("file")
    write_clipboard("Ana Silva\nBen Okafor\nCho Min")
    driver.key(pygame.K_v, pygame.KMOD_CTRL)
    assert driver.shows("3 pupils")


def test_the_forecast_heeds_the_clock_and_a_small_deck_and_offers_the_quiz(driver):
    driver.click("six_bombs", "every_call")
    assert driver.shows("About 28 questions and 28 minutes.") and not driver.has("quiz")
    driver.click("clock:more", "clock:more")
    assert driver.shows("About 10 questions and 10 minutes.")
    driver.click("clock:less", "clock:less", "back")
    cards = tuple(Card(f"{number}?", ("yes",)) for number in range(8))
    key = driver.context.library.add(Deck("Small", (Category("All", cards),))).key
    driver.context.change_settings(piles={"red": (key, "All")})
    driver.click("six_bombs")
    assert driver.shows("Only 8 different questions")
    driver.click("quiz", "start")
    assert driver.scene.session.asks_everyone and driver.scene.session.deck_title == "Small"


@pytest.fixture
def edited(driver, group):
    """Opens the class's editor. Gives a function that returns the class as it is saved."""
    driver.click("six_bombs", "class:6A", "edit class")
    return lambda: driver.context.classes.get(group.key)


def rename(driver, name, *clicks):
    driver.click(*clicks)
    driver.write(name)
    driver.click("accept")


def test_a_new_name_is_taken_from_no_other_team_or_class(driver, edited, make_class):
    make_class(driver.context, "5B")
    rename(driver, "5B", "more", "option:0")
    rename(driver, "Tigers", "team:0")
    rename(driver, "Comets", "team:3")
    assert edited().name == "5B 2"
    driver.click("done", "start")
    assert driver.scene.session.names == ("Tigers 2", "Tigers", "Foxes", "Comets")


def test_two_teams_swap_mascots_and_keep_a_name_of_their_own(driver, edited):
    rename(driver, "Comets", "team:1")
    driver.click("character:0", "character:tiger", "done", "start")
    seats = [(seat.name, seat.character) for seat in driver.scene.session.seats[:2]]
    assert seats == [("Tigers", "tiger"), ("Comets", "owl")]


def test_pupils_are_added_once_by_typing_and_by_a_dropped_register(driver, edited, tmp_path):
    before = edited().pupils
    driver.click("add", "close", "add")
    driver.write("Ana Lee")
    driver.click("accept")
    (tmp_path / "new.txt").write_text("Ana Lee\nBen Ode\n")
    driver.drop(tmp_path / "new.txt")
    driver.click("accept")
    driver.drop(tmp_path / "new.txt")
    assert driver.shows("all in the class already") and not driver.has("accept")
    *old, ana, ben = edited().pupils
    assert (tuple(old), ana.name, ben.name) == (before, "Ana Lee", "Ben Ode")


def test_pupils_who_were_kept_apart_may_share_a_team_again(driver, edited):
    toggle = (f"pupil:{edited().pupils[0].name}", "option:4", "option:0")
    driver.click(*toggle)
    assert len(edited().apart) == 1
    driver.click(*toggle)
    assert not edited().apart and driver.shows("may share a team again")


def test_erasing_the_class_in_its_editor_leaves_a_set_up_that_starts(driver, edited):
    driver.click("more", "option:1", "option:1")
    assert not edited() and not driver.has("class:6A")
    driver.click("start")
    assert not driver.scene.session.class_key
