"""The screens of 6 Bombs, for the registry."""

from game.scenes.six_bombs.guide import start_guided_game
from game.scenes.six_bombs.results import SixBombsResults
from game.scenes.six_bombs.setup import Setup
from game.scenes.six_bombs.table import SixBombsTable
from game.scenes.table.screens import Screens

SCREENS = Screens(Setup, start_guided_game, SixBombsTable, SixBombsResults, Setup)
