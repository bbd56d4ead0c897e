"""Playing alone: the way in from the title, and the results of a career's games."""

from functools import partial

from pygame import FRect

from game.i18n import _
from game.play.kill_zone.career import PLAYER, CareerGame, latest_game
from game.play.kill_zone.rank_tables import load_rank_tables
from game.resources import bundled
from game.scenes.context import Context
from game.scenes.kill_zone.dossier import Dossier
from game.scenes.kill_zone.results import KillZoneResults
from game.scenes.table.results import Award, Offer
from game.storage.saves import RECENT_GAMES
from game.ui.frame import Frame


def play_alone(app: Context) -> None:
    """Goes on with the career, or starts one."""
    game = _latest(app)
    if game is None:
        ranks = load_rank_tables(bundled("config", "ranks"), app.folder.ranks)[0][0]
        app.router.start(CareerGame.at_level(_("Recruit"), ranks, 0, app.new_seed()))
    elif game.over and game.goes_on:
        app.router.rematch(game)
    else:
        app.router.show(game)


def _latest(app: Context) -> CareerGame | None:
    return latest_game((*app.saves.parked(), *app.saves.finished(RECENT_GAMES)))


class CareerResults(KillZoneResults):
    session: CareerGame

    def finale(self) -> str:
        return self._rank if self.session.complete else ""

    def reason(self) -> str:
        session = self.session
        if session.complete:
            words = _("{name} has climbed all the way to the top.")
        elif session.level_after > session.level:
            words = _("{name} is promoted to {rank}!")
        elif session.level_after < session.level:
            words = _("{name} is demoted to {rank}.")
        else:
            words = _("{name} keeps the rank of {rank}.")
        return words.format(name=session.names[PLAYER], rank=self._rank)

    def awards(self) -> list[Award]:
        session = self.session
        change = session.level_after - session.level
        emoji = "🎖️" if change > 0 else "📉" if change else "🪖"
        return [Award(emoji, _("Your career"), self._rank), *super().awards()]

    def detail(self, seat: int) -> str:
        return self._rank if self.session.complete and seat == PLAYER else super().detail(seat)

    def draw_emblem(self, ui: Frame, seat: int, rect: FRect) -> None:
        if not self.session.complete:
            super().draw_emblem(ui, seat, rect)

    def offers(self) -> list[Offer]:
        onwards = _("New career") if self.session.complete else _("Next game")
        dossier = Dossier(self.stage, self.session)
        return [
            Offer("dossier", _("Dossier"), partial(self.stage.push, dossier)),
            Offer("rematch", onwards, self.rematch, "primary"),
        ]

    def rematch(self) -> None:
        """From the history too, it leads to where the career stands now."""
        latest = _latest(self.app)
        if latest and latest.number > self.session.number:
            self.app.saves.archive(self.session)  # a merge can leave an overtaken game parked
            play_alone(self.app)
        else:
            super().rematch()

    @property
    def _rank(self) -> str:
        return self.session.rank_name(self.session.level_after)
