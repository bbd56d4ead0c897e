"""`short-fuse simulate`: game lengths and win shares of computer players."""

import json
import random
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections import Counter, defaultdict
from collections.abc import Sequence
from math import sqrt
from typing import Any

from game.rules import fields
from game.rules.match import LEVELS
from game.scenes.games import GAMES

PLAYERS = (*LEVELS, "random")
MOST_GAMES = 1_000_000


def _partners() -> list[str]:
    return [name for game in GAMES.values() for name in game.rules().sparring_partners]


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", choices=GAMES)
    parser.add_argument(
        "--players",
        type=_levels,
        required=True,
        metavar="LEVEL,LEVEL,...",
        help=f"one of {', '.join([*PLAYERS, *_partners()])} for each seat, clockwise; "
        "the first dealer or caller of each game is drawn by lot",
    )
    parser.add_argument("--games", type=_game_count, default=1000, help="default: %(default)s")
    parser.add_argument(
        "--seed", type=int, default=1, help="the same seed plays the same games (default: 1)"
    )
    parser.add_argument("--json", action="store_true", help="print one line of JSON")
    for game in GAMES.values():
        for rule, about in game.rules().house_rules.items():
            parser.add_argument(
                f"--{rule}",
                action="append_const",
                const=rule,
                dest="house_rules",
                help=f"{game.key}: {about}",
            )
    parser.set_defaults(house_rules=[])


def run(options: Namespace) -> int:
    house_rules = sorted(set(options.house_rules))
    try:
        _check(options.game, options.players, house_rules)
        report = _simulate(options.game, options.players, options.games, options.seed, house_rules)
    except fields.DataError as error:
        print(error, file=sys.stderr)
        return 2
    print(json.dumps(report) if options.json else _as_text(report))
    return 0


def _check(game: str, players: Sequence[str], house_rules: Sequence[str]) -> None:
    rules = GAMES[game].rules()
    if foreign := [rule for rule in house_rules if rule not in rules.house_rules]:
        raise fields.DataError(f"--{foreign[0]}: {game} has no such house rule")
    if strangers := [one for one in players if one not in (*PLAYERS, *rules.sparring_partners)]:
        raise fields.DataError(f"--players: {strangers[0]} does not play {game}")
    if len(players) not in rules.seats:
        needed = f"{game} takes {rules.seats[0]} to {rules.seats[-1]} players"
        raise fields.DataError(f"--players: {needed}, not {len(players)}")


def _levels(text: str) -> list[str]:
    levels = [word.strip().lower() for word in text.split(",")]
    for level in levels:
        if level not in (*PLAYERS, *_partners()):
            raise ArgumentTypeError(f"{level!r} is not a level: use {', '.join(PLAYERS)}")
    return levels


def _game_count(text: str) -> int:
    try:
        return fields.whole(text, "the number of games", 1, MOST_GAMES)
    except fields.DataError as error:
        raise ArgumentTypeError(str(error)) from error


def _simulate(
    game: str, levels: Sequence[str], games: int, seed: int, house_rules: list[str]
) -> dict[str, Any]:
    play = GAMES[game].rules().simulate
    wins, squares = [0.0] * len(levels), [0.0] * len(levels)
    lengths: defaultdict[str, list[int]] = defaultdict(list)
    facts: Counter[str] = Counter()
    for number in range(games):
        outcome = play(levels, random.Random(f"{seed}:{number}"), set(house_rules))
        for winner in outcome.winners:
            wins[winner] += 1 / len(outcome.winners)
            squares[winner] += 1 / len(outcome.winners) ** 2
        facts.update(outcome.facts)
        for unit, length in outcome.lengths.items():
            lengths[unit].append(length)
    return {
        "game": game,
        "players": levels,
        "games": games,
        "seed": seed,
        **({"house_rules": house_rules} if house_rules else {}),
        "win_shares": [won / games for won in wins],
        "margins": [_margin(*sums, games) for sums in zip(wins, squares, strict=True)],
        "lengths": {
            unit: {"mean": sum(found) / games, "min": min(found), "max": max(found)}
            for unit, found in lengths.items()
        },
        **({"rates": {fact: count / games for fact, count in facts.items()}} if facts else {}),
    }


def _margin(wins: float, squares: float, games: int) -> float:
    """Half of a 95% interval. Two imagined wins and losses keep it honest near 0% and 100%."""
    count = games + 4
    variance = (squares + 2) / count - ((wins + 2) / count) ** 2
    return 1.96 * sqrt(variance / count)


def _as_text(report: dict[str, Any]) -> str:
    lines = [f"{report['game']}, games: {report['games']}, seed: {report['seed']}"]
    if "house_rules" in report:
        lines.append(f"house rules: {', '.join(report['house_rules'])}")
    for unit, length in report["lengths"].items():
        lines.append(f"{unit} a game: {length['mean']:.1f} ({length['min']} to {length['max']})")
    lines += [f"{fact}: {rate:.1%}" for fact, rate in report.get("rates", {}).items()]
    lines.append("win shares, with 95% margins:")
    rows = zip(report["players"], report["win_shares"], report["margins"], strict=True)
    for seat, (level, share, margin) in enumerate(rows, 1):
        lines.append(f"  {seat}  {level:<7}{share:7.1%} ± {100 * margin:.1f}")
    return "\n".join(lines)
