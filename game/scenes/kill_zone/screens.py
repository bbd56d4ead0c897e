"""The screens of Kill Zone, for the registry."""

from game.play.kill_zone.career import CareerGame
from game.play.kill_zone.quiz import KillZoneQuiz
from game.play.kill_zone.session import KillZoneSession
from game.scenes.context import AppScene, Context
from game.scenes.kill_zone.career import CareerResults, play_alone
from game.scenes.kill_zone.quiz.setup import KillZoneQuizSetup
from game.scenes.kill_zone.quiz.table import CuttingTable, KillZoneQuizTable
from game.scenes.kill_zone.results import EveningResults, KillZoneQuizResults, KillZoneResults
from game.scenes.kill_zone.setup import Setup, start_guided_game
from game.scenes.kill_zone.table import KillZoneTable
from game.scenes.table.screens import Screens


def _table(app: Context, session: KillZoneSession) -> AppScene:
    if isinstance(session, KillZoneQuiz):
        return (CuttingTable if session.showdown else KillZoneQuizTable)(app, session)
    return KillZoneTable(app, session)


def _results(app: Context, session: KillZoneSession) -> AppScene:
    if isinstance(session, KillZoneQuiz):
        return KillZoneQuizResults(app, session)
    if isinstance(session, CareerGame):
        return CareerResults(app, session)
    return (KillZoneResults if session.champion is None else EveningResults)(app, session)


SCREENS = Screens(Setup, start_guided_game, _table, _results, KillZoneQuizSetup, play_alone)
