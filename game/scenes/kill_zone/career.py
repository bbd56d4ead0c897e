"""Playing alone: the way in from the title, the results of a career's games, and its dossier."""

from functools import partial

from pygame import FRect

from game.i18n import _
from game.play.kill_zone.career import (
    PLAYER,
    PLAYERS_AGENT,
    CareerGame,
    all_rivals,
    latest_game,
    posting,
)
from game.scenes.context import Context
from game.scenes.kill_zone.cast import draw_agent
from game.scenes.kill_zone.narration import career_stakes, on_rival
from game.scenes.kill_zone.pieces.seats import draw_insignia
from game.scenes.kill_zone.results import KillZoneResults
from game.scenes.kill_zone.setup import standard_ranks
from game.scenes.table.awards import Award
from game.scenes.table.offers import Offer
from game.storage.saves import RECENT_GAMES
from game.ui.frame import Frame
from game.ui.layout import centred, columns, cut_bottom, cut_left, cut_top, grid, inset
from game.ui.scene import Scene
from game.ui.stage import Stage
from game.ui.text.engine import Face
from game.ui.text.lettering import draw_lettering
from game.ui.theme import AMBER
from game.ui.widgets.page import page


def play_alone(app: Context) -> None:
    """Goes on with the career, or starts one."""
    game = _latest(app)
    if game is None:
        app.router.start(CareerGame.at_level(_("Recruit"), standard_ranks(app), 0, app.new_seed()))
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


class Dossier(Scene):
    """A career's page: how far it has come, and what is known of each rival."""

    def __init__(self, stage: Stage, game: CareerGame) -> None:
        super().__init__(stage)
        self._game = game

    def draw(self, ui: Frame) -> None:
        ladder, body = cut_top(page(ui, _("Dossier"), self.close)[1], 96, 18)
        self._draw_ladder(ui, ladder)
        own, *cards = grid(body, 2, (len(all_rivals()) + 2) // 2, 16)
        game = self._game
        heading = f"{game.names[PLAYER]} · {game.rank_name(game.level_after)}"
        draw_agent(ui, PLAYERS_AGENT, _draw_card(ui, own, heading, career_stakes(), False), "happy")
        for agent, card in zip(all_rivals(), cards, strict=False):
            self._draw_rival(ui, card, agent)

    def _draw_ladder(self, ui: Frame, rect: FRect) -> None:
        ranks, reached = self._game.ranks.ranks, self._game.level_after
        bar, row = cut_bottom(rect, 14, 4)
        ui.box(bar, ui.theme.well, 7)
        ui.box(cut_left(bar, bar.w * (reached + 1) / len(ranks))[0], AMBER, 7)
        for level, place in enumerate(columns(row, len(ranks))):
            disc = centred(place.center, min(place.size) * (1.2 if level == reached else 0.86))
            draw_insignia(ui, disc, PLAYERS_AGENT, ranks[level].insignia)
            if level > reached:
                ui.box(disc, ui.theme.well, disc.w / 2, alpha=0.65)

    def _draw_rival(self, ui: Frame, card: FRect, agent: str) -> None:
        game, name = self._game, all_rivals()[agent].name
        here = agent in posting(game.level_after).rivals
        if here or game.games_against(agent):
            figure = _draw_card(ui, card, name, on_rival(game, agent), here)
            draw_agent(ui, agent, figure, "caught" if game.knows(agent) else "smug")
            return
        top, words = game.ranks.top_level, _("Joins the table at {rank}.")
        rank = game.rank_name(next((n for n in range(top) if agent in posting(n).rivals), top))
        draw_lettering(ui, "?", _draw_card(ui, card, name, words.format(rank=rank), False), 110)


def _draw_card(ui: Frame, card: FRect, heading: str, words: str, lit: bool) -> FRect:
    """Returns the place for its picture."""
    ui.panel(card, 24, AMBER if lit else None)
    picture, room = cut_left(inset(card, 14, 8), card.h - 30, 14)
    top, below = cut_top(room, 52)
    ui.text(heading, top, 34, ui.theme.accent, Face.BOLD, max_lines=1)
    ui.text(words, below, 28, valign="top")
    return centred(picture.center, picture.w)
