from dataclasses import replace

import pygame
import pytest

from game.decks.model import Card
from game.play.quiz.actions import AddPupil, Judge, TakeCard
from game.play.quiz.question import Step
from game.rules.six_bombs.state import Call
from game.scenes.six_bombs.boards.display_state import Anim
from tests.scenes.cards.stand import FakeVoice
from tests.scenes.games import CHOICE_CARD, OPEN_CARDS, do, pixels, rest, sentence, sit, six_bombs


def ask(driver, **options):
    session = sit(driver, six_bombs({1: "red"}, {}, **options))
    do(driver, "cell:0:1", "back:0")
    return session


def choice(session, text):
    return f"choice:{session.choices_of(session.current).index(text)}"


def test_the_player_looks_away_and_a_named_reader_reads(driver):
    ask(driver, reader="person")
    assert sentence(driver) == "Ana, look away! Ben will read the card to you."
    driver.click_at((600, 300))
    driver.wait(2)
    assert not driver.shows("Open 0?")
    driver.wait(1.5)
    rest(driver)
    assert sentence(driver) == "Ben, read the card aloud. Ana, answer without looking!"
    assert driver.shows("Open 0?") and not driver.shows("answer 0") and not driver.shows("note 0")
    do(driver, "read")
    assert not driver.shows("Open 0?")
    do(driver, "show answer")
    assert driver.shows("answer 0") and driver.shows("note 0")


@pytest.mark.parametrize(
    ("card", "presses"),
    [(OPEN_CARDS[0], ["show answer", "right"]), (CHOICE_CARD, ["read", "choice:0"])],
)
def test_a_family_question_takes_three_presses(driver, card, presses):
    session = ask(driver, cards=(card,), reader="person")
    driver.wait(3.6)
    do(driver, *presses)
    driver.wait(4)
    assert session.current is None and len(session.judged) == 1


def test_a_pause_starts_the_count_again(driver):
    session = ask(driver, reader="person")
    driver.wait(2)
    do(driver, "pause")
    driver.wait(4)
    driver.key(pygame.K_ESCAPE)
    driver.wait(2)
    assert session.current.step is Step.LOOK_AWAY


def test_the_count_stands_still_for_a_player_who_waits_for_a_press(driver):
    driver.context.change_settings(wait_for_press=True)
    session = ask(driver, reader="person")
    driver.wait(4)
    assert session.current.step is Step.LOOK_AWAY and driver.has("turn over")


def test_the_suspense_looks_the_same_for_a_right_answer_and_a_wrong_one(start):
    def frames(answer):
        driver = start((800, 480))
        session = ask(driver, cards=(Card("Which?", (answer,), ("4", "5")),))
        driver.click(choice(session, "4"))
        for _ in range(3):
            driver.wait(0.3)
            yield pixels(driver)
        assert session.current.right == (answer == "4")

    assert list(frames("4")) == list(frames("5"))


def test_a_computer_that_misses_an_open_question_is_not_said_to_have_given_the_answer(driver):
    session = six_bombs({1: "red"}, {})
    session.play(Call(1))
    session.seats[0] = replace(session.seats[0], computer="easy")
    session.play(TakeCard("red"))
    session.play(Judge(False))
    sit(driver, session)
    assert sentence(driver) == "Ana did not know, which costs a turn. Here is the right answer."


def test_the_coach_says_the_same_during_a_call_whatever_lies_under_it(driver):
    tips = set()
    for bombs in (({}, {}, {}), ({1: "red"}, {}, {}), ({}, {1: "red"}, {1: "blue"})):
        sit(driver, six_bombs(*bombs)).guided = True
        driver.click("cell:0:1")
        while driver.scene.timeline.beat in (Anim.CALL, Anim.FLIP):
            tips.add(driver.scene.tip())
            driver.wait(0.1)
    assert len(tips) == 1


@pytest.mark.parametrize("size", [(1024, 768), (1920, 1080)])
@pytest.mark.parametrize(
    ("options", "clicks"),
    [
        ({}, ["back:3"]),
        ({}, ["back:0", "swap"]),
        ({"reader": "person"}, ["back:0", "turn over", "read"]),
        ({"reader": "person"}, ["back:0", "turn over"]),
        ({"write_first": True}, ["back:0", "written"]),
        ({"every_call": True}, ["pile:purple"]),
    ],
)
def test_show_answer_is_never_where_the_last_click_was(start, size, options, clicks):
    driver = start(size)
    sit(driver, six_bombs({1: "red"}, {}, **options))
    do(driver, "cell:0:2" if "every_call" in options else "cell:0:1", *clicks[:-1])
    last = driver.spot(clicks[-1]).rect
    do(driver, clicks[-1])
    button = driver.spot("show answer").rect
    do(driver, "show answer")
    assert button.collidelist([last, driver.spot("right").rect, driver.spot("wrong").rect]) < 0


@pytest.mark.parametrize(("picked", "right"), [("4", True), ("5", False)])
def test_a_team_confirms_its_choice_and_the_app_marks_it(driver, picked, right):
    session = six_bombs({1: "red"}, {}, cards=(CHOICE_CARD,))
    session.play(AddPupil(0, "Mia"))
    sit(driver, session)
    do(driver, "cell:0:1", "back:0")
    assert not driver.has("confirm") and not driver.has("show answer")
    do(driver, choice(session, "3"), choice(session, picked))
    assert session.current.step is Step.ANSWERING
    do(driver, "confirm")
    assert (session.current.given, session.current.right) == (picked, right)


def test_a_verdict_can_be_corrected_until_the_next_move(driver):
    session = ask(driver)
    do(driver, "show answer", "wrong", "correct", "continue")
    assert (session.view.hands[0].right, session.view.hands[0].missed) == (1, ())
    do(driver, "correct", "continue")
    assert (session.view.hands[0].right, session.view.hands[0].missed) == (0, (1,))
    assert driver.context.saves.parked()[0].to_data() == session.to_data()
    do(driver, "cell:0:2")
    assert not driver.has("correct")


def test_a_faulty_card_is_swapped_and_does_not_count(driver):
    session = ask(driver)
    do(driver, "swap")
    assert driver.shows("Open 1?") and not driver.shows("answer 1")
    assert driver.scene.narration()[-1] == "Ana swapped this card: “Open 0?”"
    do(driver, "show answer")
    assert not driver.has("swap")
    do(driver, "right", "continue", "pause", "finish", "option:1")
    assert [hand.asked for hand in session.view.hands] == [1, 0] and len(session.asked) == 2


def test_the_timer_pauses_with_the_game_and_leaves_the_verdict_to_the_table(start):
    driver = start()
    session = ask(driver, cards=(CHOICE_CARD,), answer_seconds=10)
    driver.wait(3)
    driver.click("pause")
    driver.wait(20)
    driver = start()
    do(driver, "continue")
    session = driver.scene.session
    assert 6 < session.current.seconds_left <= 7
    driver.wait(8)
    assert sentence(driver).startswith("Time is up") and not session.current.judged
    do(driver, "show answer", "right")
    assert session.current.right


def test_the_voice_reads_hidden_text_and_the_timer_starts_afterwards(driver):
    voice = driver.context.voice = FakeVoice()
    card = Card("Two ___ two is four.", ("and",), ("and", "or"))
    session = ask(driver, cards=(card,), reader="voice", answer_seconds=10)
    driver.wait(5)
    ((spoken, language),) = voice.said
    assert "Two blank two" in spoken and ": and." in spoken and language == "en"
    assert not driver.shows("two is four") and session.current.seconds_left == 10
    voice.speaking = False
    driver.wait(2)
    assert session.current.seconds_left < 10
    do(driver, "repeat", "show text")
    assert len(voice.said) == 2 and driver.shows("two is four")
    do(driver, "pause")
    assert not voice.speaking


def test_with_no_voice_a_person_reads(driver):
    driver.context.voice = FakeVoice(works=False)
    ask(driver, reader="voice")
    assert driver.has("turn over")


def test_a_voice_that_fails_hands_the_card_to_a_person(driver):
    voice = driver.context.voice = FakeVoice()
    ask(driver, reader="voice")
    driver.wait(0.1)
    voice.speaking, voice.failed = False, True
    driver.wait(0.1)
    assert driver.has("turn over") and driver.shows("The voice could not read")


@pytest.mark.parametrize(("option", "over"), [("option:0", False), ("option:2", True)])
def test_the_lesson_clock_waits_for_the_question_and_offers_to_finish_once(driver, option, over):
    session = ask(driver, minutes=1)
    driver.wait(70)
    do(driver, "show answer", "right", "continue")
    driver.wait(0.1)
    assert driver.shows("The lesson is over")
    driver.click(option)
    driver.wait(5)
    assert session.over == over and not driver.shows("The lesson is over")


@pytest.mark.parametrize("scale", [1.0, 1.5])
def test_text_at_the_limit_is_never_cut_and_its_last_choice_can_be_reached(start, scale):
    driver = start((1024, 600))
    driver.context.change_settings(text_scale=scale)
    long = [(f"word{n} " * 400)[:2000].strip() for n in range(8)]
    card = Card(long[6], (long[0],), tuple(long[:6]), note=long[7])
    session = ask(driver, cards=(card,))
    driver.move((600, 300))
    driver.send(pygame.MOUSEWHEEL, x=0, y=-1000)
    do(driver, "choice:5")
    assert session.current.given == session.choices_of(session.current)[5]
    shown = [layout for layout in driver.stage.frame().texts if layout.text in long]
    assert len(shown) == 8 and not any(layout.truncated for layout in shown)


def test_a_question_is_at_least_44_pixels_high_at_1080p(start):
    driver = start((1920, 1080))
    ask(driver, cards=(Card("long " * 399 + "?", ("x",)),))
    assert min(t.px for t in driver.stage.frame().texts if t.text.startswith("long")) >= 44


def test_a_held_enter_key_does_not_race_through_the_card(driver):
    session = ask(driver, reader="person")
    for _ in range(10):
        driver.send(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0, unicode="")
        rest(driver)
    assert session.current.step is Step.READING
