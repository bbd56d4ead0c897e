"""The title menu. It is the first frame, so every other screen is imported when it is asked for."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game import __version__
from game.i18n import N_, _, current_language, format_number
from game.languages import LANGUAGES
from game.lazy import LazyModule
from game.scenes.context import AppScene, Context
from game.scenes.files.sync_button import SyncButton
from game.scenes.games import GAMES, Game
from game.scenes.mute_button import mute_button
from game.scenes.router import menus
from game.storage.paths import saved_games
from game.ui.frame import Frame
from game.ui.hotspot import Hotspot
from game.ui.layout import centred, columns, cut_bottom, cut_left, cut_right, cut_top, inset, row_of
from game.ui.motion import part
from game.ui.scene import Music
from game.ui.text.engine import Face
from game.ui.theme import AMBER
from game.ui.widgets.button import Kind, button

if TYPE_CHECKING:
    from game.scenes.menus import title_art
else:
    title_art = LazyModule("game.scenes.menus.title_art")

# In seconds. The first frame has no art: it is decoded meanwhile, and then makes its entrance.
ART_DELAY, ARRIVED = 0.15, 0.95
MENU: tuple[tuple[str, str, str, Callable[[Context], AppScene]], ...] = (
    ("decks", N_("Decks"), "pencil", lambda app: menus.library.LibraryScene(app)),
    ("history", N_("History"), "clock", lambda app: menus.history.HistoryScene(app)),
    ("settings", N_("Settings"), "sliders", lambda app: menus.settings.SettingsScene(app)),
)


class Title(AppScene):
    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self._parked = 0
        self._age = 0.0
        self._sync = SyncButton(app)

    def on_show(self) -> None:
        # Counting files reads none of them, but a game that the disk refused has no file.
        app = self.app
        self._sync.look_soon()
        self._parked = len(
            app.saves.parked() if app.storage_errors.warning else saved_games(app.folder.saves)
        )

    def music(self) -> Music:
        return Music("title")

    def on_back(self) -> None:
        """There is nothing behind the title, and a stray Esc must not quit."""

    def update(self, seconds: float) -> bool:
        arriving = self._age < ARRIVED
        self._age += seconds
        return seconds > 0 if arriving else self._sync.update(seconds)

    def draw_backdrop(self, ui: Frame) -> None:
        if self._age:
            title_art.begin_loading(ui)
        if self._age > ART_DELAY:
            title_art.draw_stage(ui)
        else:
            ui.flood(ui.theme.table_centre)

    def draw(self, ui: Frame) -> None:
        heading, rest = cut_top(centred(ui.rect.center, 1400, 1040), 248 if self._parked else 274)
        menu, rest = cut_bottom(rest, 76, 28)
        if self._parked:
            strip, rest = cut_top(rest, 84, 16)
            self._draw_continue(ui, centred(strip.center, 940, strip.h))
        cards = row_of(rest.center, len(GAMES), 684, min(rest.h, 630), 32)
        for game, place in zip(GAMES.values(), cards, strict=True):
            self._draw_game(ui, place, game)
        self._draw_menu(ui, menu)
        mute_button(ui, self.app, FRect(ui.rect.right - 100, 28, 74, 74))
        self._sync.draw(ui, FRect(100, 12, 400, 62))
        ui.text(__version__, FRect(24, 16, 160, 34), 22, ui.theme.muted)
        if self._age > ART_DELAY:
            title_art.draw_logo(ui, heading, self._arrival(ui))

    def _arrival(self, ui: Frame) -> float:
        return 1 if ui.look.reduced_motion else part(self._age, ART_DELAY, ARRIVED)

    def _draw_menu(self, ui: Frame, rect: FRect) -> None:
        last, rest = cut_right(rect, 190, 16)
        tongue, rest = cut_right(rest, 350, 16)
        places = columns(rest, len(MENU), 16)
        for (name, label, icon, scene), place in zip(MENU, places, strict=True):
            button(ui, name, place, _(label), partial(self._open, scene), icon=icon)
        language = LANGUAGES[current_language()]
        button(ui, "language", tongue, language, self._choose_language, icon="globe")
        button(ui, "quit", last, _("Quit"), lambda: menus.quitting.quit_or_ask(self.app))

    def _draw_continue(self, ui: Frame, rect: FRect) -> None:
        others, latest = cut_right(rect, 420, 20)
        button(ui, "continue", latest, _("Continue"), self._continue, "primary", "play", 36)
        listing = partial(self._open, lambda app: menus.parked.ParkedScene(app))
        label = _("Parked games ({count})").format(count=format_number(self._parked))
        button(ui, "parked", others, label, listing, icon="folder")

    def _draw_game(self, ui: Frame, rect: FRect, game: Game) -> None:
        set_up = partial(self._open, lambda app: game.screens().setup(app))
        touch = ui.spot(Hotspot(f"{game.name}:panel", rect, set_up, focusable=False))
        pointed_at = ui.attention.pointed_at.partition(":")[0] == game.name
        ui.panel(rect, 32, AMBER if pointed_at else None)
        poster, rest = cut_top(inset(rect, 12), 350, 6)
        buttons, words = cut_bottom(inset(rest, 18, 0).move(0, -14), 84)
        if self._age > ART_DELAY:
            poster.y += 2 * touch.pressed
            title_art.draw_poster(ui, poster, game, self._arrival(ui), pointed_at)
        else:
            ui.text(_(game.title), poster, 72, ui.theme.accent, Face.BOLD, "centre")
        ui.text(_(game.about), inset(words, 0, 7).move(0, 5), 30, align="centre")
        ui.caption(rect, _(game.title))
        play, learn = cut_left(buttons, buttons.w * (0.37 if game.quiz else 0.52), 12)
        kind: Kind = "cream" if self._parked else "primary"
        button(ui, game.name, play, _("Play"), set_up, kind, "play", 36)
        if game.quiz:
            quiz, learn = cut_left(learn, 160, 12)
            open_quiz = self.app.router.set_up_quiz
            button(ui, f"{game.name}:quiz", quiz, _("Quiz"), open_quiz, "good", size=32)
        guided = partial(self._teach, game)
        button(ui, f"{game.name}:learn", learn, _("Teach me"), guided, size=30)
        if game.has_career:
            place = centred((poster.centerx, poster.bottom - 46), 270, 68)
            alone = partial(self._play_alone, game)
            button(ui, f"{game.name}:alone", place, _("Play alone"), alone, "cream", "person")

    def _choose_language(self) -> None:
        menus.settings.choose_language(self.app)

    def _open(self, scene: Callable[[Context], AppScene]) -> None:
        self.stage.push(scene(self.app))

    def _continue(self) -> None:
        menus.parked.continue_latest(self.app)

    def _teach(self, game: Game) -> None:
        game.screens().start_guided_game(self.app)

    def _play_alone(self, game: Game) -> None:
        if play_alone := game.screens().play_alone:
            play_alone(self.app)
