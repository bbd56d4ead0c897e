from random import Random
from unittest import mock

import pygame
import pytest

from game.play.kill_zone.session import KillZoneSession
from game.play.session import Rename
from game.rules.kill_zone.state import Arm, Cut
from game.scenes.kill_zone.display_state import Anim
from game.scenes.kill_zone.narration import narration
from game.scenes.kill_zone.pieces import seats
from game.scenes.kill_zone.pieces.ladder import rungs_in_play
from game.scenes.kill_zone.results import KillZoneResults
from game.selftest.players import play_to_results
from tests.scenes.games import do, kill_zone, pixels, rest, sentence, sit
from tests.scenes.kill_zone.watching import beats, listen


def armed(driver, wire=3, **options):
    session = kill_zone(**options)
    session.play(Arm(wire))
    return sit(driver, session)


def notes(driver):
    """On the agents' shoulders, in seat order."""
    with mock.patch.object(seats, "draw_note") as draw_note:
        driver.stage.redraw()
        driver.stage.frame()
    return [call.args[2] for call in draw_note.call_args_list]


def cut(driver, *wires):
    for wire in wires:
        driver.drag("nipper", f"wire:{wire}")
        rest(driver)


def test_two_clicks_start_a_game_and_the_mouse_plays_it_to_the_end(driver):
    driver.click("kill_zone", "start")
    assert beats(driver) == [Anim.BRIEFING, Anim.LOT, Anim.CURTAIN]
    play_to_results(driver, Random(2))
    rest(driver)
    (game,) = driver.context.saves.finished()
    assert len(game.match.state.past) == 4
    assert driver.shows("Everyone has been the spy once")
    assert driver.context.saves.parked() == []
    driver.click("rematch")
    assert beats(driver) == [Anim.LOT, Anim.CURTAIN]


def test_a_digit_pressed_again_does_not_cut(driver):
    session = sit(driver, kill_zone())
    driver.key(pygame.K_3)
    rest(driver)
    driver.key(pygame.K_3)
    assert session.match.moves == [Arm(3)]


@pytest.mark.parametrize("target", ["cut wire", "empty space"])
def test_a_nipper_springs_back_from(driver, target):
    session = armed(driver)
    place = driver.where("wire:1") if target == "cut wire" else (5, 700)
    cut(driver, 1)
    driver.press(driver.where("nipper"))
    driver.release(place)
    assert session.match.moves == [Arm(3), Cut(1)]
    assert "drag a nipper" in sentence(driver)


def test_a_click_on_the_tile_and_then_on_a_wire_cuts(driver):
    session = armed(driver)
    driver.click("nipper", "wire:6")
    assert session.match.moves[-1] == Cut(6)


def test_a_finger_taps_the_tile_and_then_a_wire(driver):
    session = armed(driver)
    for name in ("nipper", "wire:6"):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            driver.send(kind, pos=driver.where(name), button=pygame.BUTTON_LEFT, touch=True)
        driver.wait(0.2)
    assert session.match.moves[-1] == Cut(6)


def test_with_reduced_motion_a_blast_neither_flashes_nor_shakes(driver):
    driver.context.change_settings(reduced_motion=True)
    armed(driver)
    driver.drag("nipper", "wire:3")
    while driver.scene.timeline.beat != Anim.BOOM:
        driver.wait(0.02)
    first = pixels(driver)
    driver.wait(0.6)
    assert pixels(driver) == first


def test_losing_the_window_in_a_drag_cuts_nothing(driver):
    session = armed(driver)
    driver.press(driver.where("nipper"))
    driver.move(driver.where("wire:5"))
    driver.send(pygame.WINDOWFOCUSLOST)
    driver.release(driver.where("wire:5"))
    assert session.match.moves == [Arm(3)]


def test_a_cut_is_on_disk_before_it_is_shown(driver):
    armed(driver)
    driver.drag("nipper", "wire:3")
    assert driver.scene.timeline.beat == Anim.SNAP
    assert driver.context.saves.parked()[0].match.moves[-1] == Cut(3)


def test_a_blast_shows_the_demotions_and_the_detonator_also_after_a_restart(start):
    driver = start()
    armed(driver)
    cut(driver, 3)
    before = driver.texts()
    assert {"Detonator: wire 3", "Specialist"} <= set(before)
    assert notes(driver) == ["−1", "−2", "−1"]
    driver = start()
    do(driver, "continue")
    assert driver.texts() == before


def test_a_disposal_unmasks_the_spy(driver):
    session = armed(driver, 8)
    cut(driver, *range(1, 8))
    assert sentence(driver) == "Defused! Ana had armed wire 8. Next spy: Ben."
    assert session.match.state.levels == (6, 8, 7)


def test_the_log_tells_the_game_and_keeps_the_detonator_back(driver):
    armed(driver, 8)
    cut(driver, 2)
    assert driver.scene.narration() == [
        "A new round: Ana, the spy, armed the bomb.",
        "Ben cut wire 2: safe. Ben goes up: Staff Sergeant.",
    ]
    do(driver, "pause", "log")
    assert driver.shows("Ben cut wire 2")


def test_a_shared_win_offers_the_showdown_first_and_it_leaves_one_winner(driver):
    session = armed(driver, level=0)
    cut(driver, 3)
    do(driver, "go on")
    assert driver.shows("Ana, Ben and Cho fell off the ladder")
    assert driver.spot("showdown").default
    driver.click("showdown")
    play_to_results(driver, Random(1))
    assert session.winners() in ((0,), (2,))
    assert " ".join(narration(session)).count("dropped out of the showdown.") == 1
    assert narration(session)[-1].endswith(f"Winner: {session.names[session.winners()[0]]}.")
    assert session.match.state.levels == (-1, -2, -1)
    assert [game.winners() for game in driver.context.saves.finished()] == [session.winners()]
    driver.click("rematch")
    assert driver.scene.session.match.state.levels == (0, 0, 0)


def test_the_keyboard_alone_plays_a_whole_game(driver):
    driver.key(pygame.K_TAB)
    for _ in range(400):
        if isinstance(driver.scene, KillZoneResults):
            break
        driver.key(pygame.K_RETURN)
        rest(driver)
        assert driver.stage.controls.attention.focus_visible
    assert isinstance(driver.scene, KillZoneResults)


def test_set_up_remembers_names_and_choices(start):
    driver = start()
    driver.click("kill_zone", "name:0")
    driver.key(pygame.K_END)
    for _ in "Alpha":
        driver.key(pygame.K_BACKSPACE)
    driver.write("Bravo")
    driver.click("remove:3", "kind:2", "option:3", "preset:18", "ranks", "option:1", "start")
    first = driver.scene.session
    assert [(seat.name, seat.computer) for seat in first.seats] == [
        ("Bravo", ""),
        ("Bravo 2", ""),
        ("Charlie", "hard"),
    ]
    assert first.ranks.name == "Royal Navy"
    assert first.match.state.levels[0] == first.ranks.top_level - 5
    driver = start()
    driver.click("kill_zone", "start")
    again = driver.scene.session
    assert (again.seats, again.ranks) == (first.seats, first.ranks)
    assert again.match.state.levels == first.match.state.levels


def test_a_bad_rank_table_is_named_with_its_line_and_a_good_one_plays(driver):
    folder = driver.context.folder.ranks
    folder.mkdir(parents=True)
    (folder / "bad.yaml").write_text("name: Bad\nranks:\n  - One\n  - nmae: Two\n")
    (folder / "short.yaml").write_text("name: Short\nranks: [Low, High]\n")
    driver.click("kill_zone", "problems")
    assert driver.shows("bad.yaml:4:")
    driver.click("close", "ranks", "option:2", "start")
    (folder / "short.yaml").unlink()
    play_to_results(driver, Random(1))
    assert driver.context.saves.finished()[0].ranks.name == "Short"


def test_finishing_while_the_last_round_is_on_show_keeps_the_real_ending(driver):
    armed(driver, level=0)
    cut(driver, 3)
    do(driver, "pause", "finish", "option:1")
    assert driver.shows("fell off the ladder")


def test_escape_puts_a_lifted_nipper_back_before_it_pauses(driver):
    armed(driver)
    driver.click("nipper")
    driver.key(pygame.K_ESCAPE)
    assert "drag a nipper" in sentence(driver)
    driver.key(pygame.K_ESCAPE)
    assert driver.has("resume")


def test_the_seats_that_a_blast_would_hit_are_marked(driver):
    armed(driver, players=5)
    assert notes(driver) == ["💥−1", "💥−2", "💥−1"]


def test_the_wait_and_the_music_tighten_as_the_wires_run_out(driver):
    armed(driver, 8)
    waits, tensions = [], []
    for wire in range(1, 8):
        tensions.append(driver.stage.music().tension)
        driver.drag("nipper", f"wire:{wire}")
        heard = listen(driver)
        snip = next(at for at, name in heard if name == "snip")
        assert max(at for at, name in heard if name == "heartbeat") < snip - 0.4
        waits.append(snip)
    assert waits == sorted(set(waits)) and tensions == sorted(set(tensions))
    assert driver.stage.music().tension == 0


@pytest.mark.parametrize("size", [(1024, 600), (1024, 768)], ids=str)
def test_eight_long_names_and_the_longest_rank_are_shown_whole(start, size):
    driver, session = start(size), kill_zone(8, level=12)
    for seat in range(8):
        session.play(Rename(seat, f"Maximiliana Wolfenstein{seat}"))
    session.play(Arm(1))
    sit(driver, session)
    whole = [layout.text for layout in driver.stage.frame().texts if not layout.truncated]
    assert set(session.names) <= set(whole)
    assert whole.count("Sergeant Major of the Army") == 8


def test_the_ladder_shows_only_the_ranks_in_play():
    assert rungs_in_play((5, 5), 23) == (3, 8)
    assert rungs_in_play((-2, 0), 23) == (0, 5)
    assert rungs_in_play((4, 23), 23) == (2, 23)
    assert rungs_in_play((0, 1), 1) == (0, 1)


def test_a_bare_records_ranks_name_each_level_once(driver):
    record = {"game": "kill-zone", "players": ["A", "B"], "first_dealer": "A", "stopped": True}
    sit(driver, KillZoneSession.from_data(record))
    assert [standing.detail for standing in driver.scene.standings()] == ["Level 5", "Level 5"]
