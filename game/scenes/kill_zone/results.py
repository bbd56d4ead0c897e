"""The end of a game of Kill Zone, an evening or a quiz: standings, awards and a chart."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from itertools import accumulate, pairwise

from pygame import FRect

from game.i18n import _, enumerated, ngettext
from game.play.kill_zone.quiz import KillZoneQuiz
from game.play.kill_zone.session import Action, KillZoneSession, StartShowdown
from game.rules.kill_zone import rules, story
from game.rules.kill_zone.rank_names import rank_and_level
from game.rules.kill_zone.reputation import reputations
from game.rules.kill_zone.scoring import blast
from game.rules.kill_zone.state import NO_SPY, WIRES, Cut, Ending, Round
from game.rules.kill_zone.story import Call
from game.scenes.kill_zone.cast import CAST, SUITS, draw_head
from game.scenes.kill_zone.narration import evening_score, why_it_ended
from game.scenes.kill_zone.pieces.seats import draw_insignia
from game.scenes.kill_zone.setup import start_guided_game
from game.scenes.quiz.results import QuizResults
from game.scenes.table.ceremony import Award, Standing
from game.scenes.table.results import Results, leaders, share_out
from game.scenes.table.session_scene import Offer
from game.ui.frame import Frame, force_ltr
from game.ui.layout import cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.theme import DARK
from game.ui.widgets.page import section

TOKEN, TOKEN_PITCH = 64, 44
MARGIN = 36
DARING_CUT = 5  # the fewest wires already cut for a safe cut to take nerve


class KillZoneResults(Results[KillZoneSession, Action]):
    cast = CAST

    def reason(self) -> str:
        session = self.session
        return evening_score(session) if session.goes_on else why_it_ended(session)

    def standings(self) -> list[Standing]:
        winners = self.session.winners()
        merits = [(merit, seat in winners) for seat, merit in enumerate(self.merits())]
        return sorted(
            Standing(1 + sum(other > merit for other in merits), seat, self.detail(seat))
            for seat, merit in enumerate(merits)
        )

    def merits(self) -> list[tuple[int, ...]]:
        """What places each seat."""
        return list(rules.merits(self.session.match.state))

    def detail(self, seat: int) -> str:
        return rank_and_level(self.session.ranks, self.session.match.state.levels[seat])

    def awards(self) -> list[Award]:
        return [*_moment_award(self.session), *awards(self.session)]

    def offers(self) -> list[Offer]:
        shared = len(self.session.winners()) > 1
        showdown = Offer("showdown", _("Showdown!"), self._start_showdown, "primary")
        if self.session.goes_on:  # in an evening, a tie must be settled
            onwards = Offer("rematch", _("Next game"), self.rematch, "primary")
            end = Offer("end evening", _("End the evening"), self._end_evening)
            return [end, showdown if shared else onwards]
        rematch = Offer("rematch", _("Rematch"), self.rematch, "plain" if shared else "primary")
        return [*self.other_offers(), rematch, *[showdown] * shared]

    def other_offers(self) -> list[Offer]:
        tips = Offer("try tips", _("Try Spy’s tip"), self._try_tips, "good")
        return [] if self.session.options.tips else [tips]

    def draw_emblem(self, ui: Frame, seat: int, rect: FRect) -> None:
        session = self.session
        if (level := session.match.state.levels[seat]) >= 0:
            agent = self.outcome.characters[seat]
            draw_insignia(ui, rect, agent, session.ranks.ranks[level].insignia)

    def draw_report(self, ui: Frame, rect: FRect) -> None:
        if moment := best_moment(self.session):
            top, rect = cut_top(rect, 190, 20)
            ui.text(force_ltr(moment), section(ui, top, _("Best moment")), 32)
        _draw_chart(ui, section(ui, rect, _("Ranks, cut by cut")), self.session)

    def _try_tips(self) -> None:
        self.app.change_settings(tips=True)
        self.app.store.save()
        if self.session.guided:
            start_guided_game(self.app, tips=True)
        else:
            self.app.router.start(self.session.rematch_with_tips(self.app.new_seed()))

    def _end_evening(self) -> None:
        self.app.saves.archive(self.session)
        self.close()

    def _start_showdown(self) -> None:
        self.dispatch(StartShowdown())
        self.app.router.show(self.session)


class EveningResults(KillZoneResults):
    """The last podium of an evening, which places everyone by their wins."""

    def finale(self) -> str:
        champion = self.session.names[self.session.winners()[0]]
        return _("{name} won the evening!").format(name=champion)

    def reason(self) -> str:
        names, wins = self.session.names, self.session.wins
        seats = (standing.seat for standing in self.standings())
        return " · ".join(f"{names[seat]} {wins[seat]}" for seat in seats if wins[seat])

    def merits(self) -> list[tuple[int, ...]]:
        merits = zip(self.session.wins, super().merits(), strict=True)
        return [(wins, *merit) for wins, merit in merits]

    def detail(self, seat: int) -> str:
        wins = self.session.wins[seat]
        return ngettext("{count} win", "{count} wins", wins).format(count=wins)

    def awards(self) -> list[Award]:
        titles = _evening_awards(self.session)
        return [*titles, *_moment_award(self.session)] if titles else super().awards()

    def offers(self) -> list[Offer]:
        return [Offer("rematch", _("New evening"), self.rematch, "primary")]


class KillZoneQuizResults(QuizResults[KillZoneQuiz, Action], KillZoneResults):
    """Kill Zone's podium, with the report of a game with cards."""

    session: KillZoneQuiz

    def reason(self) -> str:
        session, levels = self.session, self.session.match.state.levels
        tied = levels.count(max(levels))
        if tied > len(session.winners()) and not session.showdown:
            return _("The highest rank was shared, so the most right answers decided.")
        if session.showdown or (tied == 1 and session.match.state.ending is Ending.TOP_REACHED):
            return super().reason()
        return _("The highest rank wins.")

    def detail(self, seat: int) -> str:
        rank = self.session.rank_name(self.session.match.state.levels[seat])
        return f"{rank} · {self.session.score.right[seat]}\N{NO-BREAK SPACE}✓"

    def other_offers(self) -> list[Offer]:
        return self.review_offers()


def _draw_chart(ui: Frame, rect: FRect, session: KillZoneSession) -> None:
    """Every player's level over the game."""
    match, agents = session.match, CAST.of(session.seats)
    after = zip(match.moves, match.states[1:], strict=True)
    history = [match.states[0].levels, *(s.levels for move, s in after if isinstance(move, Cut))]
    final, players = history[-1], len(session.seats)
    low = min(map(min, history))
    high = max(low + 2, *map(max, history))
    steps = max(1, len(history) - 1)
    # The agents' colours are made for a dark ground, so the chart keeps one in both themes.
    ui.box(rect, DARK.well, 18)
    rounds, plot = cut_bottom(inset(rect, 12, 8), 36)
    labels, plot = cut_left(plot, 44, 10)
    crowd = max(map(final.count, final))
    pitch = min(TOKEN_PITCH, plot.w * 0.25 / crowd)
    ends, plot = cut_right(plot, (crowd - 1) * pitch + TOKEN, 4)

    def x_of(step: int) -> float:
        return 6 + (plot.w - 12) * step / steps

    def y_of(level: int) -> float:
        return MARGIN + (plot.h - 2 * MARGIN) * (high - level) / (high - low)

    for level in range(low, high + 1, math.ceil((high - low) / 14)):
        y = plot.y + y_of(level)
        ui.box(FRect(plot.x, y - 1, plot.w, 2), DARK.raised)
        ui.text(str(level), FRect(labels.x, y - 16, labels.w, 32), 22, DARK.muted, align="right")
    breaks = [0, *accumulate(len(past.cuts) for past in match.state.past)]
    for number, (start, end) in enumerate(pairwise(breaks), 1):
        ui.box(FRect(plot.x + x_of(end) - 1, plot.y + 8, 2, plot.h - 8), DARK.line)
        span = FRect(plot.x + x_of(start), rounds.y, x_of(end) - x_of(start), rounds.h)
        label = _("Round {number}").format(number=number)
        label = label if ui.measure(label, 22)[0] < span.w else str(number)
        ui.text(label, span.inflate(12, 0), 22, DARK.muted, align="centre")
    lines = ""
    for seat in range(players):
        apart = (seat - (players - 1) / 2) * 5  # so that equal ranks do not hide each other
        points = " ".join(
            f"{x_of(step):.1f},{y_of(levels[seat]) + apart:.1f}"
            for step, levels in enumerate(history)
        )
        lines += (
            f'<polyline points="{points}" fill="none" stroke="{SUITS[agents[seat]]}" '
            'stroke-width="5" stroke-linejoin="round" stroke-linecap="round"/>'
        )
    ui.svg(f'<svg viewBox="0 0 {plot.w:.1f} {plot.h:.1f}">{lines}</svg>', plot)
    for seat, level in enumerate(final):
        x = ends.x + TOKEN / 2 + final[:seat].count(level) * pitch
        draw_head(ui, agents[seat], (x, plot.y + y_of(level)), TOKEN)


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


def _moment_award(session: KillZoneSession) -> list[Award]:
    words = best_moment(session)
    return [Award("🎬", _("Best moment"), words)] if words else []


def _evening_awards(session: KillZoneSession) -> list[Award]:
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
