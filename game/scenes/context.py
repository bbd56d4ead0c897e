"""What every scene can reach."""

import random
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

import pygame

from game.languages import LANGUAGES, best_language, environment_locales, use_language
from game.resources import bundled
from game.rules.fields import Data
from game.scenes.late import services
from game.storage.errors import StorageErrors
from game.storage.paths import DataFolder
from game.storage.settings import SettingsStore
from game.ui.art import Size
from game.ui.scene import Scene
from game.ui.sound import Sounds
from game.ui.stage import Stage
from game.ui.theme import DARK, LIGHT, Look

if TYPE_CHECKING:
    from game.play.session import AnySession
    from game.scenes.narrator import Narrator


class Router(Protocol):
    """What scenes may ask of the registry of games."""

    def title(self, game: str) -> str:
        """The game's name, in the user's language."""

    def deck_games(self, deck: str) -> dict[str, Callable[[], None]]:
        """By title, what opens the set-up of each game with this deck of the library."""

    def set_up_quiz(self, deck: str | None = None) -> None:
        """Opens the set-up of the short game in which every team answers every card."""

    def new_narrator(self) -> "Narrator": ...

    def read_session(self, record: Data) -> "AnySession": ...

    def start(self, session: "AnySession") -> None:
        """Stores a new game, and shows it."""

    def rematch(self, session: "AnySession") -> None:
        """Starts the game that follows a finished one."""

    def show(self, session: "AnySession") -> None:
        """Its table, or its results if it is over, with only the title behind."""

    def scene_for(self, session: "AnySession") -> Scene: ...


class Context:
    """The stage, the storage and the sound. What the title does not need is made when asked for."""

    def __init__(
        self, data: Path, size: Size, router: Callable[["Context"], Router], seed: int | None = None
    ) -> None:
        self.router = router(self)
        self.folder = DataFolder(data)
        self.storage_errors = StorageErrors()
        self.store = SettingsStore(self.folder.settings, self.storage_errors)
        self.sounds = Sounds(bundled("assets", "sounds"))
        self.stage = Stage(size, self.sounds.play)
        self.random = random.Random(seed)
        self.quitting = False
        self.apply_settings()

    def apply_settings(self) -> None:
        settings = self.store.settings
        self.sounds.volume, self.sounds.muted = settings.volume, settings.muted
        self.sounds.music_volume = settings.music_volume
        self.stage.controls.slips.steady_hand = settings.steady_hand
        theme = LIGHT if settings.light_theme else DARK
        language = settings.language if settings.language in LANGUAGES else self._system_language
        if language != self.stage.look.language:
            use_language(language)
        self.stage.set_look(
            Look(theme, settings.text_scale, settings.speed, settings.reduced_motion, language)
        )

    @cached_property
    def _system_language(self) -> str:
        preferred = (locale["language"] for locale in pygame.system.get_pref_locales())
        return best_language([*environment_locales(), *preferred])

    def setter(self, name: str) -> Callable[[object], None]:
        """Changes that one setting, for a widget to call."""
        return lambda value: self.change_settings(**{name: value})

    def change_settings(self, **changes: object) -> None:
        """Applies them at once. The screen that changed them saves them when it closes."""
        self.store.change(**changes)
        self.apply_settings()

    def save_settings(self, **changes: object) -> None:
        self.change_settings(**changes)
        self.store.save()

    def new_seed(self) -> int:
        return self.random.getrandbits(52)  # every JSON reader keeps that many bits

    @cached_property
    def library(self) -> "services.DeckLibrary":
        built_in = bundled("config", "decks")
        return services.DeckLibrary(built_in, self.folder.decks, self.folder)

    @cached_property
    def saves(self) -> "services.Saves":
        return services.Saves(self.folder, self.storage_errors, self.router.read_session)

    @cached_property
    def classes(self) -> "services.ClassStore":
        return services.ClassStore(self.folder.classes, self.storage_errors)

    @cached_property
    def voice(self) -> "services.Voice":
        store = self.store
        return services.Voice(
            lambda: services.Manner(store.settings.voice_rate, store.settings.voice_volume),
            self.stage.notices.say,
        )

    @cached_property
    def narrator(self) -> "Narrator":
        return self.router.new_narrator()


class AppScene(Scene):
    def __init__(self, app: Context) -> None:
        super().__init__(app.stage)
        self.app = app
