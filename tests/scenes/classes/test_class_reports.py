import csv
import json
import os
import zipfile
from dataclasses import replace
from functools import partial
from random import Random
from unittest.mock import patch

import pytest

from game.decks.importing.sheets.books import read_book
from game.decks.importing.source import Source
from game.decks.model import Card, Category, Deck
from game.play.classes import edits
from game.play.classes.export import answers
from game.play.quiz.actions import AmendReport
from game.play.seat import Seat
from game.resources import bundled
from game.scenes import file_dialogs
from game.scenes.classes.report import read_progress
from game.scenes.files import backup
from game.selftest.driver import Driver
from game.storage.games.files import GameFiles
from tests.scenes.games import do, rest, six_bombs
from tests.storage.folders import finish, full_disk, move_folder, open_saves
from tools.school import play_questions, school_class, teach

TO_THE_CLASS = ("history", "class", "option:1")


def files_with(app, name):
    spellings = name.encode(), json.dumps(name)[1:-1].encode()
    files = (path for path in app.folder.root.rglob("*") if path.is_file() and path.name != "lock")
    return [path for path in files if any(one in path.read_bytes() for one in spellings)]


def test_no_pupil_is_named_until_the_teacher_asks(driver, group):
    game = teach(driver.context, group, 0, 12)
    driver.click(*TO_THE_CLASS)
    assert driver.shows("6A · Places")
    driver.click("game:0", "skip")
    for clicks in ((), ("report",), ("class report",)):
        driver.click(*clicks)
        assert not any(driver.shows(name) for name in game.roster)
    assert driver.shows("Rivers") and driver.shows("0 of 1 right")
    driver.click("pupils")
    assert all(driver.shows(name) for name in game.roster)


def test_a_verdict_corrected_in_history_or_in_the_pause_reaches_the_class(driver, make_class):
    app = driver.context
    group = make_class(app, write_first=True)
    game = teach(app, group, 0, 3)
    total = read_progress(app, group).total
    assert (total.asked, total.right) == (12, 3 + sum(asked.right for asked in game.asked))
    first = game.asked[0]
    driver.click(*TO_THE_CLASS, "game:0", "skip", "report", f"verdict:0:{first.seat}")
    driver.click(f"verdict:0:{(first.seat + 2) % 4}")
    after = read_progress(app, group)
    assert (after.total.asked, after.total.right) == (12, total.right + 2 * (not first.right))
    assert after.by_pupil()[first.member].right != first.right
    app.router.show(parked := teach(app, group, 1, 1, finish=False))
    rest(driver)
    do(driver, "pause", "report", f"verdict:0:{parked.asked[0].seat}")
    assert read_progress(app, group).lessons[1].answers[0].right != parked.asked[0].right


def test_in_a_game_of_1_1_0_the_unticked_are_wrong_only_if_some_team_is_ticked(driver, make_class):
    app = driver.context
    group = make_class(app, write_first=True)
    game = teach(app, group, 0, 3)
    game.asked = [replace(asked, also_wrong=None) for asked in game.asked]
    app.saves.save(game)
    rows = answers(read_progress(app, group)).rows
    assert [row[-1] for row in rows[1:4]] == ["right", "wrong", "wrong"]
    for index, asked in enumerate(game.asked):
        game.play(AmendReport(index, *asked.also_right))
    app.saves.save(game)
    assert read_progress(app, group).total.asked == 3


def test_a_report_replays_no_game_twice_and_survives_a_damaged_index(driver, group):
    app = driver.context
    for day in range(2):
        teach(app, group, day, 3)
    lessons = app.saves.lessons.of_class(group.key)
    with patch.object(GameFiles, "read", side_effect=AssertionError):
        assert app.saves.lessons.of_class(group.key) == lessons
        assert open_saves(app.folder.root).lessons.of_class(group.key) == lessons
    app.folder.index.write_bytes(app.folder.index.read_bytes().replace(b"true", b"null"))
    assert open_saves(app.folder.root).lessons.of_class(group.key) == lessons


@pytest.fixture
def odd_class(driver):
    """Its names and cards look like formulas, and its cards differ only in picture and answer."""
    app = driver.context
    cards = tuple(Card("=1/2?", (f"+{n}",), image="c.png") for n in range(8))
    picture = bundled("config", "decks", "pictures", "clock.png").read_bytes()
    entry = app.library.add(Deck("@Deck", (Category("007", cards),)), {"c.png": picture})
    group = school_class(app, "1-2", [f"=SUM(A{n})" for n in range(4)], entry.key)
    game = teach(app, group, 0, 8)
    driver.click(*TO_THE_CLASS, "class report")
    return game


def test_exports_keep_names_and_cards_as_text(driver, odd_class, tmp_path, monkeypatch):
    monkeypatch.setattr(file_dialogs, "ask_save", lambda _title, name: tmp_path / name)
    driver.click("export", "option:0", "option:1", "export", "option:1")
    asked = odd_class.asked[0]
    team, (answer,) = odd_class.names[asked.seat], odd_class.card_of(asked).answers
    verdict = "right" if asked.right else "wrong"
    wanted = ["1-2", "@Deck", "007", team, asked.member, "=1/2?", answer, verdict]
    rows = list(csv.reader((tmp_path / "1-2.csv").read_text("utf-8-sig").splitlines()))
    assert rows[1][1:] == [f"'{cell}" if cell[0] in "=+@" else cell for cell in wanted]
    assert len(rows) == 9 and rows[1][0].startswith("2025-09-0")
    book = read_book(Source((tmp_path / "1-2.xlsx").read_bytes(), ""))
    assert list(book.sheets[0].rows[1].cells.values())[1:] == wanted
    with zipfile.ZipFile(tmp_path / "1-2.xlsx") as archive:
        assert b"<f>" not in archive.read("xl/worksheets/sheet1.xml")


def test_a_failed_export_names_the_file(driver, odd_class, tmp_path, monkeypatch):
    monkeypatch.setattr(file_dialogs, "ask_save", lambda *_: tmp_path)
    driver.click("export", "option:1")
    assert driver.shows("did not work") and driver.shows(str(tmp_path))


def test_one_click_makes_a_deck_of_the_missed_cards_with_their_pictures(driver, odd_class):
    driver.click("deck")
    library = driver.context.library
    (entry,) = (one for one in library.entries() if one.title == "Missed by 1-2")
    cards = library.load(entry.key).deck.cards
    missed = {odd_class.card_of(asked).answers for asked in odd_class.asked if not asked.right}
    assert {card.answers for card in cards} == missed and 1 < len(missed) < 8
    assert all((entry.folder / card.image).read_bytes()[1:4] == b"PNG" for card in cards)


def leave_traces(driver, group, name):
    """In every place where a name can be."""
    app = driver.context
    games = [teach(app, group, day, 12, finish=day > 0) for day in range(3)]
    old = six_bombs({}, {})
    old.seats = [Seat("Owls", members=(name,)), Seat(name)]
    finish(app.saves, old)
    app.change_settings(kill_zone_seats=(Seat(name), Seat("Mo")))
    app.store.save()
    damaged = app.folder.history / f"{games[2].key}.fuse"
    damaged.write_bytes(damaged.read_bytes()[:-9])
    app.saves.history.list()
    app.storage_errors.messages.clear()
    read_progress(app, group)
    assert len(files_with(app, name)) == 7


def test_a_pupil_is_erased_from_every_byte_under_an_earlier_name_too(driver, group):
    app, pupil = driver.context, min(group.pupils, key=lambda pupil: pupil.name)
    leave_traces(driver, group, pupil.name)
    app.classes.change(group.key, partial(edits.rename, key=pupil.key, name="Newly Named"))
    teach(app, group := app.classes.get(group.key), 4, 12)
    before = read_progress(app, group)
    driver.click("six_bombs", "class:6A", "edit class", "pupil:Newly Named", "option:6", "option:1")
    driver.click("done", "back")
    assert files_with(app, pupil.name) == files_with(app, "Newly Named") == []
    after = read_progress(app, app.classes.get(group.key))
    scores = before.by_pupil()
    assert scores.pop("Newly Named").asked and after.by_pupil() == scores
    assert after.total == before.total and not app.storage_errors.messages


def test_a_latecomer_keeps_their_record_under_a_new_name_and_is_erased_with_it(driver, group):
    app = driver.context
    app.router.show(game := teach(app, group, 0, 1, finish=False))
    rest(driver)
    driver.click("pause", "latecomer")
    driver.write("Late Comer")
    driver.click("accept", "option:0")
    play_questions(game, 12, Random(1))
    app.saves.save(game)
    driver.stage.show_from_root()
    key = app.classes.get(group.key).roster["Late Comer"]
    app.classes.change(group.key, partial(edits.rename, key=key, name="Newly Named"))
    assert read_progress(app, app.classes.get(group.key)).by_pupil()["Newly Named"].asked
    driver.click("six_bombs", "class:6A", "edit class", "pupil:Newly Named", "option:6", "option:1")
    assert not files_with(app, "Late Comer")


def test_an_erasure_that_a_missing_folder_stops_can_be_tried_again(driver, group, tmp_path):
    app, name = driver.context, group.pupils[0].name
    teach(app, group, 0, 4)
    driver.wait(2.5)
    driver.click("six_bombs", "class:6A", "edit class")
    move_folder(app.folder.root, tmp_path / "out")
    driver.click(f"pupil:{name}", "option:6", "option:1")
    assert driver.shows("Not all of it was erased") and not app.folder.root.exists()
    move_folder(tmp_path / "out", app.folder.root)
    driver.click("option:0", f"pupil:{name}", "option:6", "option:1")
    assert not files_with(app, name)


def test_a_missing_folder_gives_no_empty_report_or_backup(driver, group, tmp_path, monkeypatch):
    monkeypatch.setattr(file_dialogs, "ask_save", lambda _title, name: tmp_path / name)
    teach(driver.context, group, 0, 4)
    driver.wait(2.5)
    move_folder(driver.context.folder.root, tmp_path / "out")
    backup.save_backup(driver.context)
    driver.wait(2.5)
    assert driver.shows("The backup was not written") and not list(tmp_path.glob("*.fusebackup"))
    driver.click("option:0", "six_bombs", "class:6A", "class report")
    assert driver.shows("did not work")


def test_a_class_can_be_erased_from_a_full_disk(driver, group):
    teach(driver.context, group, 0, 4)
    with patch.object(os, "fsync", full_disk):
        driver.click(*TO_THE_CLASS, "erase class", "option:1")
    assert not files_with(driver.context, group.pupils[0].name)


def test_a_class_is_erased_from_every_byte_and_the_other_class_stays(driver, group, make_class):
    app = driver.context
    other = make_class(app, "7C", ["Al A", "Bo B", "Cy C", "Di D"])
    kept = teach(app, other, 9, 2)
    leave_traces(driver, group, min(pupil.name for pupil in group.pupils))
    driver.click(*TO_THE_CLASS)
    assert not driver.shows("7C")
    driver.click("erase class", "option:1")
    assert not [file for pupil in group.pupils for file in files_with(app, pupil.name)]
    assert app.classes.all() == [other] and driver.shows("7C · Places")
    assert app.saves.load(kept.key).to_data() == kept.to_data()


def test_an_erased_game_leaves_the_figures_and_the_index(driver, group):
    app = driver.context
    games = [teach(app, group, day, 2) for day in range(2)]
    read_progress(app, group)
    driver.click(*TO_THE_CLASS, "delete:0", "option:1")
    assert not files_with(app, games[1].key) and read_progress(app, group).total.asked == 2


def test_a_class_that_grew_on_two_computers_keeps_every_lesson_and_pupil(
    start, make_class, tmp_path
):
    def grow(app, name, day):
        pupils = edits.newcomers(app.classes.get(group.key), [name, "Both"])
        app.classes.change(group.key, partial(edits.enrol, pupils=pupils))
        teach(app, app.classes.get(group.key), day, 20)

    def write(driver, file):
        with patch.object(backup, "choose_target", lambda *given: given[-1](tmp_path / file)):
            backup.save_backup(driver.context)
        driver.wait()

    home = Driver(tmp_path / "home", seed=2)
    group = make_class(home.context)
    first = teach(home.context, group, 0, 3)
    write(home, "monday.fusebackup")
    grow(home.context, "At Home", 1)
    first.play(AmendReport(0, first.asked[0].seat))
    home.context.saves.save(first)
    write(home, "friday.fusebackup")
    home.close()
    school = start()
    school.drop(tmp_path / "monday.fusebackup")
    assert school.shows("6A: added")
    school.click("option:1", "option:0")
    assert school.context.classes.all() == [group]
    grow(school.context, "At School", 2)
    school.drop(tmp_path / "friday.fusebackup")
    school.click("option:1", "option:0")
    (merged,) = school.context.classes.all()
    assert replace(merged, pupils=merged.pupils[:-3], aliases={}) == group
    progress = read_progress(school.context, merged)
    scores = progress.by_pupil()
    assert [len(lesson.answers) for lesson in progress.lessons] == [3, 20, 20]
    assert scores["At Home"].asked and scores["At School"].asked and scores["Both"].asked >= 2
    assert sum(score.asked for score in scores.values()) == 43
