"""The editor's list of cards: finding them, ticking them, and dragging them elsewhere."""

from bisect import bisect_left
from functools import partial

import pygame
from pygame import FRect
from pygame.event import Event

from game.decks.edits import Place, card_at
from game.i18n import _, format_number, ngettext
from game.scenes.workshop.editor.card_filter import ALL, HEADING, PROBLEMS, CardFilter
from game.scenes.workshop.editor.edited_deck import EditedDeck
from game.scenes.workshop.widgets.rows import (
    answer_excerpt,
    card_count,
    category_chip,
    excerpt,
    grown,
    icon_beside,
    media_marks,
    question_excerpt,
    row_button,
    two_lines,
)
from game.ui.frame import Frame
from game.ui.hotspot import Action, Hotspot
from game.ui.input.keys import shortcut
from game.ui.layout import Point, centred, cut_bottom, cut_left, cut_right, cut_top, inset, rows
from game.ui.motion import clamp
from game.ui.stage import Stage
from game.ui.text.engine import Face
from game.ui.theme import AMBER, INK
from game.ui.widgets.button import button
from game.ui.widgets.choices import drop_down
from game.ui.widgets.dialogs import Menu, options_for
from game.ui.widgets.icons import icon
from game.ui.widgets.scroll import BAR_ROOM, STEPS, RowList
from game.ui.widgets.text_field import TextField

_EDGE = 50  # a drag this near an end of the list scrolls it
_EDGE_SPEED = 14


class CardList:
    def __init__(self, stage: Stage, edited: EditedDeck, open_categories: Action) -> None:
        self._stage, self._edited, self._open_categories = stage, edited, open_categories
        self._listed, self._list = CardFilter(edited), RowList("cards")
        self._rect, self._pitch = FRect(), 1.0
        self._dragged_to: Point | None = None
        self.search = TextField(
            "search",
            placeholder=_("Search cards"),
            on_change=lambda query: self._listed.narrow(query, self._listed.scope),
            on_submit=self._go_to_results,
            max_length=120,
        )

    def show_all(self) -> None:
        self.search.set_text("")
        self._listed.widen()

    def new_card(self) -> None:
        if self.search.text or self._listed.scope == PROBLEMS:
            self.show_all()
        self._edited.start_card()
        self._stage.focus("question")

    def tick_all(self) -> None:
        self._listed.finish()
        self._edited.ticked = set(self._listed.matches)

    def go(self, step: int, ticking: bool = False) -> None:
        """Shows the listed card that is this many further down."""
        self._listed.finish()
        edited, matches = self._edited, self._listed.matches
        at = bisect_left(matches, edited.place)
        if step > 0 and (edited.is_new_card or not self._listed.is_match(edited.place)):
            at -= 1  # from between two listed cards
        if matches:
            place = matches[max(0, min(at + step, len(matches) - 1))]
            if ticking:
                self._tick_up_to(place)
            edited.show(place)

    def update(self, seconds: float) -> bool:
        found = self._listed.update()
        if self._dragged_to is None:
            return found
        y, rect = self._dragged_to[1], self._rect
        past = y - clamp(y, rect.top + _EDGE, rect.bottom - _EDGE)
        self._list.scroll.scroll_by(past * _EDGE_SPEED * seconds)
        return found or bool(past)

    def draw(self, ui: Frame, rect: FRect) -> None:
        self._listed.refresh()
        ui.panel(rect)
        search, rest = cut_top(inset(rect, 18, 20), 60, 10)
        self.search.draw(ui, search, 26)
        strip, rest = cut_top(rest, 66, 8)
        if count := self._edited.problem_cards:
            warning, strip = cut_right(strip, 96 + 12 * len(str(count)), 8)
        drop_down(ui, "scope", strip, self._scope_name(), self._offer_scopes)
        if count:
            narrow = partial(self._narrow, ALL if self._listed.scope == PROBLEMS else PROBLEMS)
            button(ui, "problem-cards", warning, str(count), narrow, "danger", "warning", 24)
        labels = (_("New card"), _("Categories"))
        widths = [ui.measure(label, 26, Face.BOLD)[0] for label in labels]
        side_by_side = sum(widths) + 100 < rest.w
        footer, rest = cut_bottom(rest, 66 if side_by_side else 132, 12)
        self._draw_rows(ui, rest)
        if side_by_side:
            categories, new = cut_right(footer, (footer.w + widths[1] - widths[0]) / 2 - 22, 10)
        else:
            new, categories = rows(footer, 2, 8)
        button(ui, "new", new, labels[0], self.new_card, "primary", "plus", 26)
        button(ui, "categories", categories, labels[1], self._edit_categories, size=26)

    def _scope_name(self) -> str:
        scope, count = self._listed.scope, len(self._listed.matches)
        if self._listed.searching:
            return _("Searching…")
        if scope == PROBLEMS:
            return _("With problems")
        if scope != ALL:
            return excerpt(self._edited.deck.categories[scope].name)
        if not self._listed.query.strip():
            return card_count(count)
        found = ngettext("{count} card found", "{count} cards found", count)
        return found.format(count=format_number(count))

    def _offer_scopes(self) -> None:
        names = {ALL: _("All cards"), PROBLEMS: _("With problems")}
        names |= enumerate(excerpt(category.name) for category in self._edited.deck.categories)
        options = options_for(names, self._listed.scope, self._narrow)
        self._stage.push(Menu(self._stage, _("Show"), options))

    def _narrow(self, scope: int) -> None:
        if scope == PROBLEMS:
            self._edited.recheck_media()
        self._listed.narrow(self.search.text, scope)

    def _go_to_results(self) -> None:
        self._listed.finish()
        if self._listed.matches:  # or else Backspace, to mend the search, would delete a card
            self._stage.focus("cards")

    def _edit_categories(self) -> None:
        if self._listed.scope >= 0:
            self.show_all()  # the category that it stands for may move or go
        self._open_categories()

    def _draw_rows(self, ui: Frame, rect: FRect) -> None:
        edited, listed = self._edited, self._listed
        self._rect, self._pitch = rect, grown(ui, 78)
        current = listed.row_of(edited.place)
        if not listed.searching:
            in_view = edited.place, edited.arrangement, listed.query, listed.scope
            self._list.follow(current, in_view)
        if not listed.rows:
            ui.text(_("No card matches."), rect, 26, ui.theme.muted, align="centre")
        for index, row in self._list.rows(ui, rect, len(listed.rows), self._pitch, self._on_key):
            place = listed.rows[index]
            if edited.is_new_card and index == current:  # it shares its place with the next card
                row_button(ui, "card:new", row, None, chosen=True, focusable=False)
                ui.text(_("New card"), inset(row, 60, 0), 24, ui.theme.accent)
            elif place.card == HEADING:
                self._draw_heading(ui, row, place.category)
            else:
                self._draw_card(ui, row, place)
        if self._dragged_to:
            y = rect.y + self._gap_at(self._dragged_to) * self._pitch - self._list.scroll.offset
            line = centred((rect.centerx, clamp(y, rect.top, rect.bottom)), rect.w + 16, 8)
            ui.box(line, ui.theme.accent, 4)
        # The grip is outside the scrolling part: a drag must outlive its row's leaving the view.
        self._draw_grip(ui, rect)

    def _draw_heading(self, ui: Frame, row: FRect, index: int) -> None:
        category, chip = self._edited.deck.categories[index], inset(row, 0, 7).move(0, 5)
        touch = ui.spot(Hotspot(f"heading:{index}", chip, self._edit_categories, focusable=False))
        chip = inset(chip, 2 if touch.pressed else -2 if touch.hover else 0)
        category_chip(ui, chip, self._edited.colours[index], category.name, len(category.cards))

    def _draw_card(self, ui: Frame, row: FRect, place: Place) -> None:
        edited, name = self._edited, f"{place.category}:{place.card}"
        card, ticked = card_at(edited.deck, place), place in edited.ticked
        current = place == edited.place and not edited.is_new_card
        row_button(ui, f"card:{name}", row, partial(self._click, place), current, focusable=False)
        left, room = cut_left(row, 58)
        tick = partial(self._click, place, on_box=True)
        touch = ui.spot(Hotspot(f"tick:{name}", left, tick, focusable=False))
        box = centred(left.center, 30)
        edge = ui.theme.accent if touch.hover else ui.theme.line
        ui.box(box, AMBER if ticked else None, 8, None if ticked else edge)
        if ticked:
            icon(ui, "tick", inset(box, 4), INK)
        room = cut_right(inset(room, 0, 5), 46 if current else 10)[1]
        question = question_excerpt(card) or _("No question")
        if problems := edited.checker.problems(card):
            room = icon_beside(ui, room, "warning", ui.theme.danger, 28, 6, right=True)
            message = excerpt(problems[0].message)  # beside the form it is shown whole
            fits = ui.measure(message, 22)[0] < room.w
            two_lines(ui, room, question, message if fits else _("Needs mending"), ui.theme.danger)
        else:
            answer = answer_excerpt(card)
            lines = (answer, _("Word order")) if card.word_order else (question, answer)
            two_lines(ui, media_marks(ui, room, card), *lines)

    def _draw_grip(self, ui: Frame, rect: FRect) -> None:
        listed, pitch = self._listed, self._pitch
        if self._edited.is_new_card or not listed.rows:
            return
        y = rect.y + listed.row_of(self._edited.place) * pitch - self._list.scroll.offset
        right = rect.right - BAR_ROOM * (len(listed.rows) * pitch > rect.h + 1)
        grip = FRect(right - 48, y, 48, pitch)
        spot = Hotspot("grip", grip, on_drag=self._drag, on_release=self._drop, focusable=False)
        spot.cursor, spot.on_wheel = pygame.SYSTEM_CURSOR_SIZENS, self._list.scroll.scroll_by
        with ui.clipped(rect):
            touch = ui.spot(spot)
            ink = ui.theme.accent if touch.hover or touch.pressed else ui.theme.muted
            for offset in (-8, 0, 8):
                ui.box(centred((grip.centerx, grip.centery + offset), 22, 3), ink, 1.5)

    def _drag(self, point: Point) -> None:
        self._dragged_to = point

    def _drop(self, point: Point | None) -> None:
        moved, self._dragged_to = self._dragged_to, None
        if point and moved:
            above = self._listed.rows[self._gap_at(point) - 1]
            self._edited.move(above.category, above.card + 1)

    def _gap_at(self, point: Point) -> int:
        """How many rows are above the pointer. The first is always a heading."""
        y = clamp(point[1], self._rect.top, self._rect.bottom) - self._rect.y
        gap = round((y + self._list.scroll.offset) / self._pitch)
        return max(1, min(gap, len(self._listed.rows)))

    def _click(self, place: Place, on_box: bool = False) -> None:
        self._listed.finish()
        edited, mods = self._edited, pygame.key.get_mods()
        adding = not on_box and mods & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
        if adding:
            edited.ticked = set(edited.selection)
        if mods & pygame.KMOD_SHIFT:
            self._tick_up_to(place)
        else:
            edited.ticked = edited.ticked ^ {place} if on_box or adding else set()
        edited.show(place)
        self._stage.focus("cards")

    def _tick_up_to(self, place: Place) -> None:
        first, last = sorted((self._edited.place, place))
        self._edited.ticked |= {one for one in self._listed.matches if first <= one <= last}

    def _on_key(self, event: Event) -> bool:
        edited = self._edited
        if event.mod & pygame.KMOD_ALT and event.key in (pygame.K_UP, pygame.K_DOWN):
            edited.shift(1 if event.key == pygame.K_DOWN else -1)
        elif shortcut(event) == pygame.K_a:
            self.tick_all()
        elif event.key == pygame.K_SPACE:
            edited.ticked ^= set() if edited.is_new_card else {edited.place}
        elif event.key in (pygame.K_DELETE, pygame.K_BACKSPACE):
            edited.delete()
        elif event.key in (pygame.K_RETURN, pygame.K_KP_ENTER) and not shortcut(event):
            self._stage.focus("move" if edited.ticked else "question")
        elif event.key in STEPS:
            self.go(STEPS[event.key], ticking=bool(event.mod & pygame.KMOD_SHIFT))
        else:
            return False
        return True
