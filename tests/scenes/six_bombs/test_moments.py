"""What each moment of 6 Bombs shows and plays, in which order, and from what."""

from random import Random
from zlib import crc32

import pytest

from game.play.seat import Seat
from game.play.six_bombs.session import SixBombsSession
from game.rules.six_bombs.board import NUMBERS
from game.rules.six_bombs.state import Call, Hand
from game.scenes.six_bombs.boards.board import tiles_of
from game.scenes.six_bombs.boards.display_state import Anim
from game.scenes.six_bombs.boards.piles import subject_emoji
from game.scenes.six_bombs.boards.seating import arrange
from tests.scenes.games import do, rest, sentence, sit, six_bombs

SMALL = (1024, 600)


@pytest.fixture
def driver(start):
    return start(SMALL)


def listen(driver):
    """The list into which the table's sounds will go."""
    heard = []
    driver.scene.timeline.play_sound = lambda name, pitch=0: heard.append((name, pitch))
    return heard


def film(driver, *clicks):
    """Every frame, sound, word and beat until the table is still again, after each click."""
    heard, timeline, frames = listen(driver), driver.scene.timeline, []
    for click in clicks:
        if click:
            driver.click(click)
        while True:
            picture = crc32(driver.picture().get_buffer())
            frames.append((picture, *heard, timeline.beat, driver.texts(), driver.scene.music()))
            if not timeline.moving:
                break
            driver.wait(0.13)
    return [*frames, driver.names(), driver.scene.narration()]


def beats(driver, click):
    """The sentence and the new sounds of each beat that follows the click."""
    heard, timeline, seen = listen(driver), driver.scene.timeline, {}
    driver.click(click)
    while timeline.busy:
        seen.setdefault(timeline.beat, (sentence(driver), []))[1].extend(s for s, _ in heard)
        heard.clear()
        driver.wait(0.02)
    return seen


def called(session, numbers):
    for number in numbers:
        session.match.play(Call(number))
    return session


def test_no_frame_sound_or_delay_depends_on_a_hidden_bomb_or_its_colour(start):
    films = []
    for first, second, elsewhere in (("red", "blue", 2), ("green", "yellow", 3)):
        driver = start(SMALL)
        session = six_bombs({1: first}, {elsewhere: first}, {1: second, elsewhere + 2: first})
        driver.context.router.start(session)
        films.append(film(driver, "", "cell:0:9", "cell:0:1"))
    assert films[0] == films[1]
    assert {Anim.DRAW, Anim.PASS, Anim.CALL, Anim.FLIP, Anim.SHOUT} <= {
        frame[-3] for frame in films[0][:-2]
    }
    assert "pick:2" in films[0][-2]


def test_a_question_and_a_line_show_nothing_of_the_bombs_still_hidden(start):
    films = []
    for number, colour in ((7, "green"), (12, "yellow")):
        driver = start(SMALL)
        sit(driver, called(six_bombs({number: colour}, {6: "red", number: colour}), range(1, 6)))
        films.append(film(driver, "cell:0:6", "back:0", "show answer", "wrong"))
    assert films[0] == films[1]


def test_a_call_is_the_same_with_a_bomb_and_without_until_the_tiles_turn(start):
    films = []
    for bombs in ({}, {1: "red"}):
        driver = start(SMALL)
        sit(driver, six_bombs({}, bombs))
        films.append(film(driver, "cell:0:1"))
    assert films[0][:3] == films[1][:3] and films[0][2][-3] == Anim.FLIP
    assert films[0] != films[1]


def test_a_bomb_is_shouted_only_once_its_tile_has_turned(driver):
    sit(driver, six_bombs({}, {1: "red"}, {1: "blue"}))
    driver.click("cell:0:1")
    while driver.scene.timeline.beat != Anim.SHOUT:
        assert not driver.shows("BOMB") and not driver.shows("Bomb!")
        driver.wait(0.05)
    assert not any(driver.scene.timeline.share((Anim.FLIP, seat)) for seat in range(3))
    assert sentence(driver) == "Ben and Cho, shout “Bomb!”"
    rest(driver)
    assert driver.texts().count("BOMB!") == 2


@pytest.mark.parametrize(
    ("verdict", "at_the_card", "on_the_board", "kept"),
    [
        ("right", ["right", "snuff"], Anim.FLIP, ("red", "red")),
        ("wrong", ["wrong", "pop"], Anim.SCORCH, ("red", "")),
    ],
)
def test_a_verdict_snuffs_or_sets_off_the_bomb(driver, verdict, at_the_card, on_the_board, kept):
    sit(driver, six_bombs({1: "red"}, {}))
    do(driver, "cell:0:1", "back:0", "show answer")
    assert beats(driver, verdict)[Anim.VERDICT][1] == at_the_card
    assert driver.scene._display.shelves == [(), ()]
    assert "shelve" in beats(driver, "continue")[on_the_board][1]
    assert driver.scene._display.shelves == [(kept,), ()]
    assert driver.scene._display.tiles(0)[0].kind == {"right": "flipped"}.get(verdict, "missed")


def test_with_no_bomb_nothing_goes_off_and_no_bomb_is_won(driver):
    sit(driver, six_bombs({}, {}, every_call=True))
    assert Anim.SHOUT not in beats(driver, "cell:0:1")
    do(driver, "pile:blue", "show answer")
    assert driver.shows("No bomb")
    assert beats(driver, "wrong")[Anim.VERDICT][1] == ["wrong"]
    do(driver, "correct", "continue")
    assert driver.scene._display.shelves[0] == (("blue", ""),)


def test_a_wild_card_changes_the_card_that_is_kept_but_not_the_bomb(driver):
    sit(driver, six_bombs({1: "red"}, {1: "blue", 2: "green"}))
    do(driver, "cell:0:1", "back:0", "show answer", "right", "continue", "cell:0:2")
    do(driver, "pile:blue", "show answer", "right", "continue")
    assert driver.scene._display.shelves[1] == (("blue", "green"),)


def test_a_line_is_marked_then_announced_at_once_and_turns_gold(driver):
    sit(driver, called(six_bombs({6: "red"}, {}), range(1, 6)))
    display, calm = driver.scene._display, driver.scene.music().tension
    assert [tile.kind for tile in display.tiles(1)[4:7]] == ["flipped", "finisher", "open"]
    said, sounds = beats(driver, "cell:0:6")[Anim.LINE]
    assert said == "A line for Ben!" and "line" in sounds  # before Ana's question
    assert [tile.kind for tile in display.tiles(1)[:7]] == [*["gold"] * 6, "open"]
    assert driver.scene.narration()[-1].endswith("A line for Ben!")
    assert driver.scene.music().tension > calm
    do(driver, "back:0")
    assert driver.scene.music().tension == 0


def test_a_shout_takes_the_place_of_the_teams_name(driver):
    sit(driver, called(six_bombs({6: "red"}, {}), range(1, 6)))
    driver.click("cell:0:6")
    while driver.scene.timeline.beat != Anim.LINE:
        driver.wait(0.05)
    assert "Ana" in driver.texts() and "Ben" not in driver.texts()
    rest(driver)
    assert "Ben" in driver.texts()


def test_a_missed_number_is_not_marked_as_one_to_call():
    hand = Hand(NUMBERS, frozenset(range(1, 6)), missed=(6,))
    assert tiles_of(hand, 0, "owl", ())[5].kind == "missed"


def test_the_pupil_who_calls_picks_or_answers_is_named_on_the_panel(driver):
    session = six_bombs({}, {1: "red"}, {1: "blue"})
    session.seats[:2] = Seat("Owls", members=("Jo", "Kim")), Seat("Foxes", members=("Lu", "Mo"))
    sit(driver, session)
    assert {"Jo calls", "Lu"} <= set(driver.texts())
    do(driver, "cell:0:1")
    assert "Jo picks" in driver.texts()
    do(driver, "pick:1")
    assert "Mo answers" in driver.texts()


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_click_at_any_moment_skips_to_what_waiting_would_have_shown(driver, reduced_motion):
    driver.context.change_settings(reduced_motion=reduced_motion)
    clicks = ("cell:0:18", "pick:2", "back:0", "show answer", "right", "continue")
    ends = []
    for patience in (0, 0.4, 9):
        session = six_bombs({}, {}, {18: "red"}, {18: "blue"}, lines=3)
        called(session, range(1, 18))
        session.play_on = True
        sit(driver, session)
        shown = []
        for click in clicks:
            driver.click(click)
            driver.wait(patience if patience < 1 else 0)
            if patience > 1:
                rest(driver)
            elif driver.scene.timeline.busy:
                driver.picture()
                driver.click_at(driver.corner_of("skip"))
            display = driver.scene._display
            shown.append((sentence(driver), display.shelves, [display.tiles(s) for s in range(4)]))
        ends.append(shown)
    assert ends[0] == ends[1] == ends[2]


CLICKS = (
    "play on",
    "continue",
    "show answer",
    "right",
    "back:",
    "pile:",
    "pick:",
    "catch",
    "cell:",
)


def test_a_game_takes_at_most_a_fifth_longer_than_in_1_0_0(driver):
    """In the app's own seconds, podium included. Two teams have the least time to spare."""
    in_the_first_release = 63.5  # for these same 45 moves, made with no delay
    like, seats = six_bombs({}, {}), [Seat("T0", members=("A",)), Seat("T1", members=("B",))]
    session = SixBombsSession.begin(seats, like.piles, 1, deck_title="", lesson=like.lesson)
    driver.context.router.start(session)
    table, rng, seconds = driver.scene, Random(1), 0
    while driver.scene is table or driver.scene.timeline.busy:
        if driver.scene.timeline.busy or table.automatic():
            driver.wait(0.02)
            seconds += 0.02
            continue
        offered = next(names for prefix in CLICKS if (names := sorted(driver.names(prefix))))
        driver.click(rng.choice(["right", "right", "wrong"] if offered == ["right"] else offered))
    assert len(session.match.moves) == 45
    assert seconds <= 1.2 * in_the_first_release


@pytest.mark.parametrize("width", [1440, 1728, 1843, 1920, 2560])
@pytest.mark.parametrize("teams", [2, 3, 4])
def test_the_boards_are_large_and_nothing_overlaps(width, teams):
    seating = arrange((0, 122, width, 958), teams)
    parts = [seating.dock, *(place.panel for place in seating.places)]
    assert all(part.collidelistall(parts) == [index] for index, part in enumerate(parts))
    assert all(part.left >= 0 and part.right <= width and part.bottom <= 1080 for part in parts)
    least = {2: 630, 3: 440, 4: 380} if width < 1920 else {2: 710, 3: 600, 4: 445}
    assert seating.places[0].board.w >= least[teams]


@pytest.mark.parametrize(
    ("name", "emoji"),
    [("Food and drink", "🍕"), ("Géographie", "🌍"), ("Transport", ""), ("Unit 4", ""), ("", "")],
)
def test_a_pile_has_a_picture_only_for_a_subject_that_it_names(name, emoji):
    assert subject_emoji(name) == emoji
