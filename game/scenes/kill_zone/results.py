"""The end of a game of Kill Zone: standings, awards, a chart of ranks, and the showdown."""

from pygame import FRect

from game.i18n import _
from game.play.kill_zone.session import Action, KillZoneSession, StartShowdown
from game.rules.kill_zone import rules
from game.rules.kill_zone.rank_names import rank_and_level
from game.scenes.kill_zone.awards import awards
from game.scenes.kill_zone.cast import CAST
from game.scenes.kill_zone.chart import draw_chart
from game.scenes.kill_zone.guide import start_guided_game
from game.scenes.kill_zone.narration import why_it_ended
from game.scenes.kill_zone.pieces.seats import draw_insignia
from game.scenes.table.results import Award, Offer, Results, Standing
from game.ui.frame import Frame
from game.ui.widgets.page import section


class KillZoneResults(Results[KillZoneSession, Action]):
    cast = CAST

    def reason(self) -> str:
        return why_it_ended(self.session)

    def standings(self) -> list[Standing]:
        session = self.session
        ranked = enumerate(rules.merits(session.match.state))
        merits = [(merit, seat in session.winners()) for seat, merit in ranked]
        return sorted(
            Standing(1 + sum(other > merit for other in merits), seat, self.detail(seat))
            for seat, merit in enumerate(merits)
        )

    def detail(self, seat: int) -> str:
        return rank_and_level(self.session.ranks, self.session.match.state.levels[seat])

    def awards(self) -> list[Award]:
        return awards(self.session)

    def offers(self) -> list[Offer]:
        shared = len(self.session.winners()) > 1
        offers = [Offer("rematch", _("Rematch"), self.rematch, "plain" if shared else "primary")]
        if shared:
            offers.append(Offer("showdown", _("Showdown!"), self._start_showdown, "primary"))
        return self.other_offers() + offers

    def other_offers(self) -> list[Offer]:
        tips = Offer("try tips", _("Try Spy’s tip"), self._try_tips, "good")
        return [] if self.session.options.tips else [tips]

    def draw_emblem(self, ui: Frame, seat: int, rect: FRect) -> None:
        session = self.session
        if (level := session.match.state.levels[seat]) >= 0:
            draw_insignia(
                ui, rect, CAST.of(session.seats)[seat], session.ranks.ranks[level].insignia
            )

    def draw_report(self, ui: Frame, rect: FRect) -> None:
        draw_chart(ui, section(ui, rect, _("Ranks, cut by cut")), self.session)

    def _try_tips(self) -> None:
        self.app.change_settings(tips=True)
        self.app.store.save()
        if self.session.guided:
            start_guided_game(self.app, tips=True)
        else:
            self.app.router.start(self.session.rematch_with_tips(self.app.new_seed()))

    def _start_showdown(self) -> None:
        self.dispatch(StartShowdown())
        self.app.router.show(self.session)
