from itertools import pairwise

from game.play.quiz.piles import cards_left


def draw(size, count, seed="seed"):
    taken = []
    for _ in range(count):
        taken.append(cards_left(size, taken, seed)[0])
    return taken


def test_a_kept_card_is_out_of_its_pile():
    assert cards_left(5, [0, 3], "seed") == [1, 2, 4]


def test_used_cards_come_back_only_when_the_pile_is_empty():
    taken = draw(5, 15)
    assert [sorted(taken[start : start + 5]) for start in (0, 5, 10)] == [[0, 1, 2, 3, 4]] * 3


def test_used_cards_are_shuffled_back_as_the_seed_fixes():
    assert draw(10, 20) == draw(10, 20)
    assert draw(10, 20)[10:] != draw(10, 20, "another")[10:]


def test_no_card_comes_twice_running_across_a_shuffle():
    assert all(first != second for first, second in pairwise(draw(3, 60)))


def test_a_pile_of_one_card_repeats_it():
    assert draw(1, 3) == [0, 0, 0]
