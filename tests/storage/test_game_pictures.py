import os
import shutil
from pathlib import Path

import pytest
from PIL import Image

from game.decks.pictures import LONGEST_SIDE
from game.storage.leftovers import working_in
from tests.storage.folders import colour_of, full_disk, game_with_picture, old_folder, open_saves

RED, BLUE = (255, 0, 0), (0, 0, 255)


def stored(root):
    return list((root / "pictures").glob("*"))


def tidied(root):
    saves = open_saves(root)
    saves.pictures.tidy()
    saves.pictures.wait()
    return saves


@pytest.mark.parametrize("links", [True, False])
def test_a_picture_is_stored_once_shrunk_and_freed_with_its_last_game(
    data_folder, tmp_path, monkeypatch, links
):
    if not links:
        monkeypatch.setattr(Path, "hardlink_to", full_disk)
    saves, first = open_saves(data_folder), game_with_picture(tmp_path / "a.png", size=(4200, 20))
    second = game_with_picture(Path(shutil.copy(tmp_path / "a.png", tmp_path / "b.png")))
    for game in (first, second):
        saves.save(game)
        assert colour_of(*game.pictures.values()) == RED
    saves.pictures.wait()
    (file,) = stored(data_folder)
    with Image.open(file) as picture:
        assert picture.width <= LONGEST_SIDE
    (tmp_path / "b.png").unlink()
    saves.erase([first.key])
    saves.pictures.wait()
    assert colour_of(second.pictures["b.png"]) == RED
    saves.erase([second.key])
    saves.pictures.wait()
    assert stored(data_folder) == [] == list((data_folder / "saves" / "pictures").iterdir())


def test_a_game_outlives_a_deck_that_goes_before_its_pictures_are_stored(data_folder, tmp_path):
    saves = open_saves(data_folder)
    saves.pictures.close(0)
    saves.save(game_with_picture(tmp_path / "a.png"))
    (tmp_path / "a.png").unlink()
    assert stored(data_folder) == []
    (game,) = tidied(data_folder).parked()
    assert [game.pictures["a.png"]] == stored(data_folder)


def test_a_rematch_keeps_the_pictures_of_an_erased_game(data_folder, tmp_path):
    saves = open_saves(data_folder)
    saves.save(first := game_with_picture(tmp_path / "a.png"))
    saves.save(first.rematch(1))
    saves.erase([first.key])
    saves.pictures.wait()
    (tmp_path / "a.png").unlink()
    assert colour_of(tidied(data_folder).parked()[0].pictures["a.png"]) == RED


def test_orphans_are_swept_but_not_while_another_copy_is_adding(data_folder, tmp_path):
    saves = open_saves(data_folder)
    saves.save(game := game_with_picture(tmp_path / "a.png"))
    saves.pictures.wait()
    saves.files.find(game.key).unlink()
    with working_in(data_folder / "saves" / "pictures"):
        tidied(data_folder)
        assert stored(data_folder)
    tidied(data_folder)
    assert not stored(data_folder)


@pytest.mark.parametrize("writes", range(7))
def test_the_copies_of_1_0_0_move_over_wherever_that_is_cut_short(data_folder, monkeypatch, writes):
    def colours():
        saves = open_saves(data_folder)
        games = [*saves.parked(), *saves.finished()]
        return sorted(colour_of(file) for game in games for file in game.pictures.values())

    old_folder(data_folder)
    left, replace = iter(range(writes)), os.replace
    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", lambda *a: full_disk() if next(left, -1) < 0 else replace(*a))
        tidied(data_folder)
    assert colours() == [BLUE, BLUE, RED, RED]
    tidied(data_folder)
    assert colours() == [BLUE, BLUE, RED, RED] and len(stored(data_folder)) == 2
    assert all(path.is_file() for path in (data_folder / "saves" / "pictures").iterdir())


def test_a_picture_that_is_away_is_stored_when_it_is_back(data_folder, tmp_path):
    game = game_with_picture(file := tmp_path / "a.png")
    away, saves = file.rename(tmp_path / "away"), open_saves(data_folder)
    saves.save(game)
    saves.pictures.wait()
    assert stored(data_folder) == []
    away.rename(file)
    assert [tidied(data_folder).parked()[0].pictures["a.png"]] == stored(data_folder)
