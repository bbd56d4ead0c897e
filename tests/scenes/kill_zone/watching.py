"""Games with tips, and what a table shows and sounds as it plays by itself."""

from random import Random

from game.play.kill_zone.career import CareerGame, all_rivals
from game.rules.kill_zone.rules import legal_moves, new_match
from tests.scenes.games import kill_zone


def with_tips(*moves, players=3, level=5):
    """Ana deals first."""
    session = kill_zone(players)
    session.match = new_match(players, 0, level, tips=True)
    for move in moves:
        session.play(move)
    return session


def beats(driver):
    timeline, seen = driver.scene.timeline, {}
    while timeline.busy:
        seen[timeline.beat] = True
        driver.wait(0.1)
    return list(seen)


def listen(driver, step=0.02):
    """Each sound until the animation ends, with its time."""
    timeline, heard, now = driver.scene.timeline, [], 0
    timeline.play_sound = lambda name, pitch: heard.append((now, name))
    while timeline.busy:
        driver.wait(step)
        now += step
    return heard


def career_game(level=0, seed=1, known=False):
    game = CareerGame.at_level("Аня", kill_zone().ranks, level, seed)
    game.met = dict.fromkeys(all_rivals(), 2) if known else {}
    return game


def played_out(session, seed=1):
    """The people cut at random."""
    rng = Random(seed)
    while not session.over:
        person = not session.seats[session.turn].computer
        moves = legal_moves(session.match.state)
        session.play(rng.choice(moves) if person else session.computer_move())
    return session
