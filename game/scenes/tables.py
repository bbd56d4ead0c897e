"""Leads from a game, new or stored, to its table or its results."""

from game.play.kill_zone import KillZoneSitting
from game.play.sitting import Sitting
from game.play.six_bombs import SixBombsSitting
from game.scenes.context import AppScene, Context
from game.system.memory import release_freed_memory


def start_game(app: Context, sitting: Sitting) -> None:
    if isinstance(sitting, SixBombsSitting):
        app.saves.keep_pictures(sitting, sitting.pictures)
    app.saves.save(sitting)
    show_table(app, sitting)


def show_table(app: Context, sitting: Sitting) -> None:
    if sitting.over:
        app.saves.archive(sitting)
        release_freed_memory()
    app.stage.show_from_root(scene_for(app, sitting))


def scene_for(app: Context, sitting: Sitting) -> AppScene:
    if isinstance(sitting, KillZoneSitting):
        from game.scenes.kill_zone.results import KillZoneResults
        from game.scenes.kill_zone.table import KillZoneTable

        return (KillZoneResults if sitting.over else KillZoneTable)(app, sitting)
    from game.scenes.six_bombs.results import SixBombsResults
    from game.scenes.six_bombs.table import SixBombsTable

    assert isinstance(sitting, SixBombsSitting)
    return (SixBombsResults if sitting.over else SixBombsTable)(app, sitting)
