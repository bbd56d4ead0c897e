"""What must hold in every game, checked on seeded random play."""

import json
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from game.colours import COLOURS
from game.rules.kill_zone import computer as kill_zone_computer
from game.rules.kill_zone import record as kill_zone_record
from game.rules.kill_zone import rules as kill_zone
from game.rules.kill_zone.state import Arm, Cut, RoundEnded, Tip
from game.rules.kill_zone.view import view as kill_zone_view
from game.rules.match import LEVELS, IllegalMoveError, Stop
from game.rules.six_bombs import computer as six_bombs_computer
from game.rules.six_bombs import record as six_bombs_record
from game.rules.six_bombs import rules as six_bombs
from game.rules.six_bombs.board import BOMB_COUNTS, NUMBERS, Board, deal_boards
from game.rules.six_bombs.state import LINE_TARGETS, Answer, Call, CatchUp, Options, Pick, Wild
from game.rules.six_bombs.view import view as six_bombs_view
from tests.rules.six_bombs.moves import legal_moves as six_bombs_moves

NAMES = ("Ana", "No", "007", "민준", "Eli", "Fay", "Gus", "Hui")


class KillZone:
    rules, record = kill_zone, kill_zone_record
    legal_moves = staticmethod(kill_zone.legal_moves)
    longest = 8 * (1 + 14)
    moves = tuple(kind(wire) for kind in (Arm, Tip, Cut) for wire in range(10))

    def new_match(self, rng):
        players, top = rng.randint(2, 8), rng.choice([3, 23, 23])
        dealer, start = rng.randrange(players), rng.randrange(top)
        return kill_zone.new_match(players, dealer, start, top, tips=rng.random() < 0.5)

    def seats(self, state):
        return len(state.levels)

    def other_secrets(self, state, rng):
        if state.detonator is None:
            return state
        others = [wire for wire in kill_zone.uncut(state.cuts) if wire != state.detonator]
        return replace(state, detonator=rng.choice(others))

    def unknowing(self, state):
        return [seat for seat in (None, *range(len(state.levels))) if seat != state.dealer]

    def view(self, state, seat):
        return kill_zone_view(state, seat)

    def computer_move(self, state, level, rng):
        return kill_zone_computer.choose_move(self.view(state, kill_zone.turn(state)), level, rng)


class SixBombs:
    rules, record = six_bombs, six_bombs_record
    legal_moves = staticmethod(six_bombs_moves)
    longest = 36 * 5  # a call, a pick, a wild card, an answer and a lost turn for each number
    moves = (
        *(kind(number) for kind in (Call, CatchUp) for number in range(38)),
        *map(Pick, range(5)),
        *map(Wild, COLOURS),
        *map(Answer, (True, False)),
    )

    def new_match(self, rng):
        colours = rng.sample(COLOURS, rng.randint(1, 6))
        boards = deal_boards(rng.randint(2, 4), colours, rng.choice(BOMB_COUNTS), rng)
        return six_bombs.new_match(
            boards, Options(len(boards[0].bombs), rng.choice(LINE_TARGETS), rng.random() < 0.5)
        )

    def seats(self, state):
        return len(state.hands)

    def other_secrets(self, state, rng):
        """Moves the unfound bombs, and recolours those and any that await the caller's pick."""
        uncalled = [number for number in NUMBERS if number not in state.called]
        boards = []
        for board in state.boards:
            bombs = {n: colour for n, colour in board.bombs.items() if n in state.called}
            hidden = rng.sample(uncalled, len(board.bombs) - len(bombs))
            if state.finders and state.called[-1] in bombs:
                hidden.append(state.called[-1])
            boards.append(Board(board.numbers, bombs | {n: rng.choice(COLOURS) for n in hidden}))
        return replace(state, boards=tuple(boards))

    def unknowing(self, state):
        return range(len(state.hands))

    def view(self, state, seat):
        return six_bombs_view(state)

    def computer_move(self, state, level, rng):
        seen = six_bombs_view(state)
        if seen.question:
            wild = six_bombs_computer.choose_wild(seen, level, rng)
            return wild or Answer(six_bombs_computer.answers_right(level, rng))
        return six_bombs_computer.choose_move(seen, level, rng)


@pytest.fixture(params=[KillZone(), SixBombs()], ids=["kill-zone", "six-bombs"])
def game(request):
    return request.param


def random_games(game, count):
    for seed in range(count):
        rng = Random(seed)
        match = game.new_match(rng)
        while (legal := game.legal_moves(match.state)) and len(match.moves) < game.longest:
            match.play(rng.choice(legal))
        yield match, rng


def test_every_game_ends(game):
    for match, _ in random_games(game, 150):
        assert game.rules.turn(match.state) is None


def test_exactly_the_legal_moves_are_taken(game):
    for match, _ in random_games(game, 8):
        for state in match.states:
            taken = set()
            for move in game.moves:
                with suppress(IllegalMoveError):
                    game.rules.apply(state, move)
                    taken.add(move)
            assert taken == set(game.legal_moves(state))


@pytest.mark.parametrize("ending", ["finished", "unfinished", "stopped"])
def test_a_record_replays_to_the_same_state(game, ending):
    for match, rng in random_games(game, 25):
        if ending != "finished":
            kept = rng.randrange(len(match.moves))
            del match.moves[kept:], match.events[kept:], match.states[kept + 1 :]
        if ending == "stopped":
            match.play(Stop())
        names = NAMES[: game.seats(match.state)]
        saved = json.dumps(game.record.to_record(names, match))
        players, replayed = game.record.from_record(json.loads(saved))
        assert (players, replayed.states, replayed.events) == (names, match.states, match.events)


def test_a_view_holds_no_secret(game):
    changed = 0
    for match, rng in random_games(game, 20):
        for state in match.states:
            other = game.other_secrets(state, rng)
            changed += other != state
            for seat in game.unknowing(state):
                assert game.view(other, seat) == game.view(state, seat)
    assert changed > 100


def test_events_do_not_tell_the_detonator_before_the_round_ends():
    game = KillZone()
    for match, _ in random_games(game, 20):
        for state, move, events in zip(match.states, match.moves, match.events, strict=False):
            if isinstance(move, Arm):
                assert kill_zone.apply(state, Arm(move.wire % 8 + 1))[1] == events
            elif isinstance(move, Cut) and not any(
                isinstance(event, RoundEnded) for event in events
            ):
                for wire in set(kill_zone.uncut(state.cuts)) - {move.wire}:
                    assert kill_zone.apply(replace(state, detonator=wire), move)[1] == events


@pytest.mark.parametrize("level", [*LEVELS, "random"])
def test_a_computer_moves_legally_and_alike_when_secrets_change(game, level):
    for match, rng in random_games(game, 8):
        for state in match.states[:-1]:
            move = game.computer_move(state, level, Random(len(match.moves)))
            assert move in game.legal_moves(state)
            if game.rules.turn(state) in game.unknowing(state):
                other = game.other_secrets(state, rng)
                assert game.computer_move(other, level, Random(len(match.moves))) == move
