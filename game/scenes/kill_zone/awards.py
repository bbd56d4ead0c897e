"""Kill Zone's awards, for a game and for an evening."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping

from game.i18n import _, enumerated, ngettext
from game.play.kill_zone.session import KillZoneSession
from game.rules.kill_zone import story
from game.rules.kill_zone.reputation import reputations
from game.rules.kill_zone.scoring import blast
from game.rules.kill_zone.state import NO_SPY, WIRES, Round
from game.rules.kill_zone.story import Call
from game.scenes.table.awards import Award, leaders, share_out

DARING_CUT = 5  # the fewest wires already cut for a safe cut to take nerve


def awards(session: KillZoneSession) -> list[Award]:
    state, players = session.match.state, len(session.seats)
    unfinished = [Round(NO_SPY, 0, state.cuts)] if state.score else []  # a quiz ends with its cards
    counts, earned = _count((*state.past, *unfinished), players), []
    for kind, emoji, title, detail in _kinds():
        seats, count = leaders([counts[kind][seat] for seat in range(players)])
        names = enumerated(session.names[seat] for seat in seats)
        words = detail(count).format(names=names, count=count, wires=len(WIRES) - count)
        earned.append((seats, Award(emoji, title, words)))
    return share_out(earned)


def moment_award(session: KillZoneSession) -> list[Award]:
    words = best_moment(session)
    return [Award("🎬", _("Best moment"), words)] if words else []


def evening_awards(session: KillZoneSession) -> list[Award]:
    """From the tips of all its games."""
    known = reputations(len(session.seats), session.match.state.past, session.earlier_tips)
    titles = (
        ("🎭", _("Best liar"), _("{names}: lied {count} of {total} times"),
         [(each.lies, each.truths) for each in known]),
        ("🤝", _("Most trusting"), _("{names}: trusted {count} of {total} tips"),
         [(each.trusts, each.doubts) for each in known]),
        ("😇", _("Most honest"), _("{names}: {count} of {total} tips true"),
         [(each.truths, each.lies) for each in known]),
    )  # fmt: skip
    found = []
    for emoji, title, words, counts in titles:
        seat = max(range(len(counts)), key=lambda s: (counts[s][0] / (sum(counts[s]) + 1), s))
        name, count, total = session.names[seat], counts[seat][0], sum(counts[seat])
        if count and total > 1:
            found.append(Award(emoji, title, words.format(names=name, count=count, total=total)))
    return found


def best_moment(session: KillZoneSession) -> str:
    state = session.match.state
    if state.score or not (moment := story.best_moment(state.past)):
        return ""
    if moment.call is Call.FOOLED and moment.truths > 1:
        # Translators: the count is 2 or more.
        words = _("After {count} true tips, {spy} fooled {name}")
    elif moment.call is Call.FOOLED:
        words = _("{spy} fooled {name}")
    elif moment.live:
        words = _("{name} hit the detonator at 1 in {wires}")
    elif moment.call is Call.DODGED:
        words = _("{name} dodged a lie by {spy}")
    elif moment.call is Call.TRUSTED:
        words = _("{name} trusted {spy} at 1 in {wires}")
    else:
        words = _("{name} cut safely at 1 in {wires}")
    spy, name = session.names[moment.spy], session.names[moment.cutter]
    return words.format(spy=spy, name=name, wires=moment.wires, count=moment.truths)


def _kinds() -> list[tuple[str, str, str, Callable[[int], str]]]:
    return [
        ("fooled", "🎭", _("Best liar"),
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
