"""The outline that every game's set-up screen shares."""

from abc import abstractmethod
from collections.abc import Sequence

from pygame import FRect

from game.i18n import _
from game.scenes.context import AppScene
from game.scenes.table.offers import Offer
from game.scenes.table.rule_book import RuleBook, RulePage
from game.ui.frame import Frame
from game.ui.hotspot import Action
from game.ui.layout import cut_bottom, cut_right, cut_top, inset
from game.ui.text.engine import Face
from game.ui.widgets.button import button
from game.ui.widgets.page import page


class SetupPage(AppScene):
    game: str  # its title, marked with N_
    rule_pages: Sequence[RulePage]

    @abstractmethod
    def remember(self) -> None:
        """Puts the choices that are not there yet into the settings."""

    def on_close(self) -> None:
        self.remember()
        self.app.store.save()

    def draw_outline(
        self, ui: Frame, forecast: str, warning: str, start: Action | None, offer: Offer | None
    ) -> FRect:
        """Returns the room for the choices."""
        heading, body = page(ui, _(self.game), self.close)
        rules = inset(cut_right(heading, 320)[0], 0, 4)
        button(ui, "rules", rules, _("How to play"), self._open_rules, icon="book")
        footer, body = cut_bottom(body, 96, 20)
        place, words = cut_right(footer, 360, 24)
        if offer:
            beside, words = cut_right(words, 260, 16)
            offer.draw(ui, inset(beside, 0, 8), 26)
        if warning:
            words, below = cut_top(words, 40)
            ui.text(warning, below, 25, ui.theme.danger, valign="top")
        ui.text(forecast, words, 30, face=Face.BOLD)
        button(ui, "start", inset(place, 0, 4), _("Start"), start, "primary", "play", 38)
        return body

    def switch_to_quiz(self) -> None:
        self.close()
        self.app.router.set_up_quiz()

    def _open_rules(self) -> None:
        self.stage.push(RuleBook(self.stage, _(self.game), self.rule_pages))
