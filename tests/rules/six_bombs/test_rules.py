import pytest

from game.rules.match import IllegalMoveError, Match, Stop
from game.rules.six_bombs import rules
from game.rules.six_bombs.board import NUMBERS, Board
from game.rules.six_bombs.state import (
    Answer,
    Call,
    Called,
    CatchUp,
    Finished,
    GameEnded,
    Hand,
    Options,
    Phase,
    Pick,
    Question,
    State,
    Wild,
)
from tests.rules.six_bombs.moves import legal_moves

RIGHT, WRONG = Answer(True), Answer(False)
# Every board here is in counting order, so 1 to 24 are its first four rows.
FOUR_LINES = frozenset(range(1, 25))
SIX_LINES_WITH_31 = FOUR_LINES | {25, 26}  # the first column and a diagonal
SEVEN_LINES_WITH_31 = SIX_LINES_WITH_31 | {27, 28, 29, 30}


def seat(bombs=None, **hand):
    return Board(NUMBERS, bombs or {}), Hand(NUMBERS, **hand)


def table(*seats, lines=6, every_call=False, then=()):
    boards, hands = zip(*seats, strict=True)
    match = Match(State(boards, hands, Options(6, lines, every_call)), rules.apply)
    for move in then:
        match.play(move)
    return match


def each(match, field):
    return [getattr(hand, field) for hand in match.state.hands]


def test_players_call_in_turn_from_the_first():
    match = table(seat(), seat(), seat())
    assert [match.play(Call(number))[0].seat for number in (1, 2, 3, 4)] == [0, 1, 2, 0]


def test_with_no_bomb_everyone_flips_and_nobody_answers():
    match = table(seat(), seat(), then=[Call(7)])
    assert each(match, "flipped") == [{7}, {7}]
    assert rules.phase(match.state) is Phase.CALL


def test_the_caller_alone_with_a_bomb_answers_in_its_colour():
    match = table(seat({7: "red"}), seat(), then=[Call(7)])
    assert match.state.question == Question(0, "red")
    assert each(match, "flipped") == [set(), {7}]


def test_one_other_with_a_bomb_answers_without_a_pick():
    match = table(seat(), seat(), seat({7: "blue"}), then=[Call(7)])
    assert (match.state.question, rules.turn(match.state)) == (Question(2, "blue"), 2)


def test_the_caller_picks_among_others_while_their_colours_are_secret():
    match = table(seat(), seat({7: "red"}), seat({7: "blue"}), seat(), then=[Call(7)])
    assert match.events[-1] == [Called(0, 7, flippers=(0, 3), finders=(1, 2))]
    assert (rules.turn(match.state), legal_moves(match.state)) == (0, [Pick(1), Pick(2)])
    assert each(match, "wild_cards") == [()] * 4


def test_those_not_picked_flip_and_gain_wild_cards_before_the_answer():
    match = table(seat(), seat({7: "red"}), seat({7: "blue"}), then=[Call(7), Pick(2)])
    assert match.state.question == Question(2, "blue")
    assert each(match, "flipped") == [{7}, {7}, set()]
    assert each(match, "wild_cards") == [(), ("red",), ()]


def test_when_everyone_has_a_bomb_the_caller_alone_answers():
    match = table(seat({7: "green"}), seat({7: "red"}), seat({7: "blue"}), then=[Call(7)])
    assert (match.state.question, match.events[-1][-1].everyone) == (Question(0, "green"), True)
    assert each(match, "flipped") == [set(), {7}, {7}]
    assert each(match, "wild_cards") == [(), ("red",), ("blue",)]


def test_when_the_caller_and_some_others_have_a_bomb_the_caller_alone_answers():
    match = table(seat({7: "green"}), seat(), seat({7: "blue"}), then=[Call(7)])
    assert (match.state.question, match.events[-1][-1].everyone) == (Question(0, "green"), False)
    assert each(match, "wild_cards") == [(), (), ("blue",)]


def test_a_wild_card_changes_the_colour_and_is_spent():
    holder = seat({7: "red"}, wild_cards=("blue", "blue"))
    match = table(holder, seat(), then=[Call(7), Wild("blue")])
    assert (match.state.question.colour, each(match, "wild_cards")[0]) == ("blue", ("blue",))


def test_a_wild_card_may_be_played_on_another_players_call():
    match = table(seat(), seat({7: "red"}, wild_cards=("blue", "red")), then=[Call(7)])
    assert legal_moves(match.state) == [RIGHT, WRONG, Wild("blue")]


def test_a_right_answer_flips_the_number_and_its_bomb_is_no_wild_card():
    hand = table(seat({7: "red"}), seat(), then=[Call(7), RIGHT]).state.hands[0]
    assert (hand.flipped, hand.right, hand.wild_cards, hand.missed) == ({7}, 1, (), ())


def test_a_wrong_answer_leaves_the_number_and_discards_the_bomb():
    hand = table(seat({7: "red"}), seat(), then=[Call(7), WRONG]).state.hands[0]
    assert (hand.flipped, hand.right, hand.asked, hand.wild_cards) == (set(), 0, 1, ())


def test_the_turn_passes_from_the_caller_and_not_from_who_answered():
    match = table(seat(), seat(), seat({7: "red"}), then=[Call(7), RIGHT])
    assert rules.turn(match.state) == 1


def test_the_very_next_turn_is_lost_and_flips_only_the_missed_number():
    match = table(seat(), seat({7: "red"}), then=[Call(7), WRONG])
    assert legal_moves(match.state) == [CatchUp(7)]
    before = match.state
    match.play(CatchUp(7))
    assert (match.state.hands[0], match.state.called) == (before.hands[0], (7,))
    assert (each(match, "flipped")[1], rules.turn(match.state)) == ({7}, 0)


def test_each_missed_number_costs_a_turn_oldest_first():
    unlucky = seat({9: "red", 7: "red"})
    match = table(seat(), seat(), unlucky, then=[Call(9), WRONG, Call(7), WRONG])
    with pytest.raises(IllegalMoveError, match="oldest missed number is 9"):
        match.play(CatchUp(7))
    for move in (CatchUp(9), Call(1), Call(2), CatchUp(7), Call(3), Call(4)):
        match.play(move)
    assert (rules.turn(match.state), rules.phase(match.state)) == (2, Phase.CALL)


def test_a_verdict_can_be_corrected():
    corrected = table(seat({7: "red"}), seat(), then=[Call(7), WRONG])
    corrected.replace_last(RIGHT)
    right = table(seat({7: "red"}), seat(), then=[Call(7), RIGHT])
    assert vars(corrected) == vars(right)


def test_the_first_to_six_lines_wins_and_play_goes_on():
    match = table(seat(), seat(flipped=SIX_LINES_WITH_31), seat(), then=[Call(31)])
    assert match.events[-1][-1] == Finished(1, 1)
    assert each(match, "place") == [None, 1, None]


def test_five_lines_do_not_win():
    match = table(seat(flipped=FOUR_LINES | {25}), seat(), then=[Call(31)])
    assert (each(match, "lines")[0], each(match, "place")[0]) == (5, None)


def test_lines_are_counted_when_the_turn_is_over():
    asked = seat({31: "red"}, flipped=SIX_LINES_WITH_31)
    match = table(asked, seat(flipped=SIX_LINES_WITH_31), then=[Call(31)])
    assert (each(match, "lines"), each(match, "place")) == ([4, 6], [None, None])
    match.play(RIGHT)
    assert each(match, "place") == [1, 2]


def test_a_lost_turn_can_finish_a_board():
    match = table(seat(flipped=SIX_LINES_WITH_31, missed=(31,)), seat(), then=[CatchUp(31)])
    assert each(match, "place") == [1, None]


def test_a_finished_player_takes_no_turns_and_their_board_and_bombs_are_frozen():
    winner = seat({33: "red"}, flipped=SIX_LINES_WITH_31)
    match = table(seat(), winner, seat(), then=[Call(31)])
    frozen = match.state.hands[1]
    assert match.play(Call(33)) == [Called(2, 33, flippers=(0, 2), finders=())]
    assert match.play(Call(34)) == [Called(0, 34, flippers=(0, 2), finders=())]
    assert match.state.hands[1] == frozen


def test_the_last_player_goes_on_alone_until_everyone_has_finished():
    match = table(seat(flipped=SIX_LINES_WITH_31), seat(flipped=FOUR_LINES), then=[Call(31)])
    assert [match.play(Call(number))[0].seat for number in (25, 26)] == [1, 1]
    assert match.events[-1][-2:] == [Finished(1, 2), GameEnded(stopped=False)]
    assert (rules.turn(match.state), legal_moves(match.state)) == (None, [])


def test_finishing_together_is_decided_by_right_answers_before_lines():
    seats = seat(flipped=SEVEN_LINES_WITH_31, right=1), seat(flipped=SIX_LINES_WITH_31, right=2)
    assert each(table(*seats, then=[Call(31)]), "place") == [2, 1]


def test_finishing_together_with_equal_answers_is_decided_by_lines():
    seats = seat(flipped=SIX_LINES_WITH_31), seat(flipped=SEVEN_LINES_WITH_31)
    assert each(table(*seats, then=[Call(31)]), "place") == [2, 1]


def test_equals_share_a_place_and_the_next_is_skipped():
    level = seat(flipped=SIX_LINES_WITH_31)
    match = table(level, level, seat(flipped=FOUR_LINES | {25}), then=[Call(31), Call(26)])
    assert each(match, "place") == [1, 1, 3]


def test_an_early_stop_places_the_rest_by_lines_then_right_answers():
    seats = seat(right=5), seat(flipped=SIX_LINES_WITH_31), seat(flipped=FOUR_LINES), seat(right=6)
    match = table(*seats, then=[Call(31)])
    assert match.play(Stop()) == [GameEnded(stopped=True)]
    assert each(match, "place") == [4, 1, 2, 3]


@pytest.mark.parametrize("moves", [[], [Call(7)], [Call(7), Pick(1)], [Call(7), Pick(1), WRONG]])
def test_the_table_may_stop_at_any_moment(moves):
    match = table(seat(), seat({7: "red"}), seat({7: "blue"}), then=[*moves, Stop()])
    assert (each(match, "place"), rules.phase(match.state)) == ([1, 1, 1], Phase.OVER)
    assert (match.state.question, match.state.finders) == (None, ())


def test_the_house_rule_of_three_lines_wins_sooner():
    seats = seat(flipped=frozenset(range(1, 18))), seat()
    assert each(table(*seats, lines=3, then=[Call(18)]), "place") == [1, None]
    assert each(table(*seats, then=[Call(18)]), "place") == [None, None]


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ([Call(0)], "no number 0"),
        ([Call(37)], "no number 37"),
        ([Call(1), Call(1)], "called already"),
        ([RIGHT], "must be called"),
        ([Wild("blue")], "must be called"),
        ([CatchUp(1)], "must be called"),
        ([Call(7), Call(1)], "must pick"),
        ([Call(7), Pick(0)], "no bomb under 7"),
        ([Call(8), Pick(1)], "must be answered"),
        ([Call(8), Wild("purple")], "holds no purple"),
        ([Call(8), Wild("red")], "another colour"),
        ([Call(8), Wild("blue"), Wild("green")], "only one wild card"),
        ([Call(8), WRONG, Call(1)], "lost turn"),
        ([Stop(), Stop()], "over"),
    ],
)
def test_an_illegal_move_gives_its_reason_and_changes_nothing(moves, reason):
    holder = seat({7: "red", 8: "red"}, wild_cards=("blue", "green", "red"))
    match = table(seat(), holder, seat({7: "blue"}), then=moves[:-1])
    before = match.state
    with pytest.raises(IllegalMoveError, match=reason):
        match.play(moves[-1])
    assert (match.state, match.moves) == (before, moves[:-1])
