"""Awards for the podium, from what happened in the game."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping

from game.i18n import _, enumerated, ngettext
from game.play.kill_zone.session import KillZoneSession
from game.rules.kill_zone.scoring import blast
from game.rules.kill_zone.state import NO_SPY, WIRES, Round
from game.scenes.table.results import Award

MOST_SHARING = 2
DARING_CUT = 5  # the fewest wires already cut for a safe cut to take nerve


def awards(session: KillZoneSession) -> list[Award]:
    """Best first, and those of players who have none yet before the rest."""
    state = session.match.state
    unfinished = [Round(NO_SPY, 0, state.cuts)] if state.score else []  # a quiz ends with its cards
    counts = _count((*state.past, *unfinished), len(session.seats))
    first: list[Award] = []
    later: list[Award] = []
    honoured: set[int] = set()
    for kind, emoji, title, detail in _kinds():
        if seats := _leaders(counts[kind]):
            count, names = counts[kind][seats[0]], enumerated(session.names[s] for s in seats)
            words = detail(count).format(names=names, count=count, wires=len(WIRES) - count)
            (later if honoured >= set(seats) else first).append(Award(emoji, title, words))
            honoured |= set(seats)
    return first + later


def _kinds() -> list[tuple[str, str, str, Callable[[int], str]]]:
    return [
        ("fooled", "🎭", _("Smooth liar"),
         lambda n: ngettext("{names}: {count} lie believed", "{names}: {count} lies believed", n)),
        ("saw through", "🔍", _("Lie detector"),
         lambda n: ngettext("{names}: {count} lie dodged", "{names}: {count} lies dodged", n)),
        ("trusted", "🤝", _("Leap of faith"),
         lambda n: ngettext("{names}: {count} tip paid off", "{names}: {count} tips paid off", n)),
        ("daring", "🧊", _("Nerves of steel"), lambda n: _("{names}: safe at 1 in {wires}")),
        ("hit", "💥", _("Blast magnet"),
         lambda n: ngettext("{names}: {count} rank lost", "{names}: {count} ranks lost", n)),
        ("safe", "✂️", _("Steady hand"),
         lambda n: ngettext("{names}: {count} safe cut", "{names}: {count} safe cuts", n)),
        ("unhurt", "🍀", _("Not a scratch"),
         lambda n: ngettext("{names}: {count} blast missed", "{names}: {count} blasts missed", n)),
    ]  # fmt: skip


def _count(rounds: tuple[Round, ...], players: int) -> Mapping[str, Counter[int]]:
    counts: defaultdict[str, Counter[int]] = defaultdict(Counter)
    blasts = 0
    for past in rounds:
        for already, cut in enumerate(past.cuts):
            lie, live = cut.tip == past.detonator, cut.wire == past.detonator
            counts["fooled"][past.dealer] += lie and live
            counts["saw through"][cut.seat] += lie and not live
            counts["trusted"][cut.seat] += cut.trusted and not live
            if live:
                blasts += 1
                counts["hit"].update(blast(players, cut.seat))
            elif cut.seat != past.dealer:
                counts["safe"][cut.seat] += 1
                if already >= DARING_CUT:
                    counts["daring"][cut.seat] = max(counts["daring"][cut.seat], already)
    counts["unhurt"].update({seat: blasts for seat in range(players) if not counts["hit"][seat]})
    return counts


def _leaders(counts: Counter[int]) -> list[int]:
    best = max(counts.values(), default=0)
    seats = sorted(seat for seat, count in counts.items() if count == best)
    return seats if best and len(seats) <= MOST_SHARING else []
