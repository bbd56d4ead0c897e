from random import Random

import pygame

from game.rules.kill_zone.reputation import Reputation
from game.rules.kill_zone.state import Arm, Cut, Tip
from game.scenes.kill_zone.awards import awards
from game.scenes.kill_zone.display_state import Anim
from game.scenes.kill_zone.narration import speech
from game.scenes.kill_zone.results import KillZoneResults
from game.selftest.players import play_to_results
from tests.scenes.games import do, kill_zone, rest, sentence, sit
from tests.scenes.kill_zone.watching import listen, with_tips


def test_set_up_starts_on_classic_and_remembers_the_other(start):
    driver = start()
    driver.click("kill_zone", "start")
    assert not driver.scene.session.options.tips
    start().click("kill_zone", "mode:tips", "start")
    driver = start()
    driver.click("kill_zone", "start")
    assert driver.scene.session.options.tips


def test_the_tag_is_dragged_to_a_wire_and_then_the_cutter_chooses(driver):
    session = sit(driver, with_tips(Arm(8)))
    assert not driver.has("nipper")
    driver.drag("tag", "wire:2")
    rest(driver)
    assert session.match.moves[-1] == Tip(2)
    assert sentence(driver) == "Ben, trust wire 2 for +2, or cut another wire."


def test_one_rank_below_the_top_the_tag_promises_one(driver):
    sit(driver, with_tips(Arm(8), Tip(2), level=22))
    assert "for +1," in sentence(driver)


def test_a_round_ends_with_each_tip_stamped(driver):
    sit(driver, with_tips(Arm(8), Tip(2), Cut(2), Tip(8)))
    driver.drag("nipper", "wire:8")
    assert [name for _, name in listen(driver) if "stamp" in name] == ["stamp_truth", "stamp_lie"]
    assert sentence(driver).startswith("Ana lied: wire 8 was the detonator.")
    assert driver.scene.narration()[-1].endswith("The tip to Cho, wire 8, was a lie.")


def test_classics_results_lead_to_a_game_with_tips_for_the_same_table(driver):
    session = sit(driver, kill_zone())
    play_to_results(driver, Random(1))
    do(driver, "try tips")
    tipped = driver.scene.session
    assert (tipped.options.tips, tipped.seats, tipped.wins) == (True, session.seats, session.wins)
    assert driver.context.store.settings.tips


def test_the_keyboard_alone_plays_the_guided_game_with_tips(driver):
    driver.click("kill_zone", "mode:tips")
    driver.key(pygame.K_TAB)
    driver.stage.focus("guided")
    driver.key(pygame.K_RETURN)
    session = driver.scene.session
    for _ in range(300):
        if isinstance(driver.scene, KillZoneResults):
            break
        driver.key(pygame.K_RETURN)
    assert session.guided and session.over
    assert any(
        cut.tip for past in session.match.state.past if past.dealer == 0 for cut in past.cuts
    )


def test_a_rematch_remembers_who_lied_and_who_believed():
    rematch = with_tips(Arm(8), Tip(8), Cut(8)).rematch(1)
    assert rematch.earlier_tips == (Reputation(lies=1), Reputation(trusts=1), Reputation())


def test_awards_come_from_what_happened():
    session = with_tips(Arm(8), Tip(8), Cut(1), Tip(8), Cut(8))
    assert [(award.title, award.detail) for award in awards(session)] == [
        ("Best liar", "Ana: 1 lie believed"),
        ("Lie detector", "Ben: 1 lie dodged"),
        ("Blast magnet", "Cho: 2 ranks lost"),
        ("Steady hand", "Ben: 1 safe cut"),
    ]
    assert awards(with_tips()) == []


def test_the_cutter_is_told_the_spys_record_over_rematches(driver):
    session = with_tips(Arm(8), Tip(8), Cut(1), Tip(2), Cut(2), Tip(8), Cut(8), players=5).rematch(
        1
    )
    assert session.earlier_stubs == ("LTL", "", "", "", "")
    session.match = with_tips(Arm(8), Tip(2), Cut(2), Tip(3), Cut(4), Tip(8), players=5).match
    sit(driver, session)
    assert sentence(driver).endswith("Ana lied 2 of 4 times.")


def test_a_rematch_from_before_stubs_were_stored_still_has_them():
    session = with_tips()
    session.earlier_tips = (Reputation(lies=1, truths=2), Reputation(), Reputation())
    assert session.stubs(0, ()) == "TTL" and "earlier_stubs" not in session.to_data()


def test_a_blast_is_called_at_once_and_the_spy_says_boom(driver):
    sit(driver, with_tips(Arm(8), Tip(8)))
    driver.drag("nipper", "wire:8")
    table = driver.scene
    while table.timeline.beat != Anim.BOOM:
        driver.wait(0.1)
    assert sentence(driver) == "Fooled! Ben cut the detonator, wire 8."
    assert speech(table._display) == "Boom!"


def test_a_fall_is_announced(driver):
    sit(driver, with_tips(Arm(8), Tip(8), players=8, level=1))
    driver.drag("nipper", "wire:8")
    rest(driver)
    assert sentence(driver).endswith("Ben fell off the ladder, which ends the game.")


def test_a_spy_who_must_tip_cannot_arm_unseen(driver):
    sit(driver, with_tips())
    assert driver.has("alone") and not driver.has("pick for me")
