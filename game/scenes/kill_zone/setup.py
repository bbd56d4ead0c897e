"""Who plays Kill Zone, by which rules, with which ranks, and from which level."""

from functools import partial

from pygame import FRect

from game.i18n import N_, _, ngettext
from game.play.kill_zone.rank_tables import load_rank_tables
from game.play.kill_zone.session import KillZoneSession
from game.resources import bundled
from game.rules.kill_zone import estimate
from game.rules.kill_zone.rank_names import rank_and_level, rank_name, table_name
from game.rules.kill_zone.ranks import RankTable
from game.rules.kill_zone.state import STANDARD_START, STANDARD_TOP, Options
from game.scenes.context import Context
from game.scenes.file_dialogs import show_folder
from game.scenes.kill_zone.cast import CALL_SIGNS, CAST
from game.scenes.kill_zone.guide import start_guided_game
from game.scenes.kill_zone.modes import draw_modes
from game.scenes.kill_zone.pieces.seats import draw_insignia
from game.scenes.kill_zone.rule_pages import PAGES
from game.scenes.table.seat_list import SeatList
from game.scenes.table.setup_page import SetupPage
from game.ui.frame import Frame
from game.ui.layout import centred, cut_left, cut_right, cut_top
from game.ui.widgets.button import button
from game.ui.widgets.choices import drop_down, labelled, segments, stepper
from game.ui.widgets.dialogs import Dialog, Menu, Option
from game.ui.widgets.page import section

VETERANS = 18


class Setup(SetupPage):
    game, rule_pages = N_("Kill Zone"), PAGES

    def __init__(self, app: Context) -> None:
        super().__init__(app)
        seats, names = app.store.settings.kill_zone_seats, [_(name) for name in CALL_SIGNS]
        self._seats = SeatList(self.stage, seats, names, 4, CAST)
        self._read_tables()

    @property
    def _table(self) -> RankTable:
        wanted = self.app.store.settings.rank_table
        return next((table for table in self._tables if table.name == wanted), self._tables[0])

    @property
    def _level(self) -> int:
        return min(self.app.store.settings.start_level, self._table.top_level - 1)

    def remember(self) -> None:
        self.app.change_settings(kill_zone_seats=tuple(self._seats.remembered))

    def draw(self, ui: Frame) -> None:
        tips = self.app.store.settings.tips
        minutes = estimate.minutes(len(self._seats.seats), Options(self._table.top_level, tips))
        forecast = ngettext(
            "Everyone is the spy once: about {count} minute.",
            "Everyone is the spy once: about {count} minutes.",
            minutes,
        ).format(count=minutes)
        body = self.draw_outline(ui, forecast, "", self._start)
        left, right = cut_left(body, body.w * 0.54, 24)
        self._seats.draw(ui, section(ui, left, _("Players, clockwise")))
        modes, ranks = cut_top(right, right.h - 410, 20)
        learn = partial(start_guided_game, self.app, tips)
        draw_modes(ui, modes, tips, self._set_tips, learn, self._switch_to_quiz)
        self._draw_ranks(ui, section(ui, ranks, _("Ranks")))

    def _draw_ranks(self, ui: Frame, rect: FRect) -> None:
        table, level = self._table, self._level
        row, rect = cut_top(rect, 64, 14)
        if self._problems:
            place, row = cut_right(row, 76, 12)
            button(ui, "problems", place, "", self._show_problems, "danger", "warning", 34)
        drop_down(
            ui, "ranks", labelled(ui, row, _("Rank table")), table_name(table), self._choose_table
        )
        row, rect = cut_top(rect, 64, 14)
        presets = {start: _(name) for start, name in _presets(table).items()}
        segments(ui, "preset", row, presets, level, self._set_level)
        picture, rect = cut_left(rect, min(rect.h, 140), 18)
        draw_insignia(ui, centred(picture.center, picture.w), "sparks", table.ranks[level].insignia)
        row, note = cut_top(rect, 64, 6)
        less = partial(self._set_level, level - 1) if level else None
        more = partial(self._set_level, level + 1) if level < table.top_level - 1 else None
        stepper(ui, "level", row, rank_and_level(table, level), less, more)
        ui.text(_stakes(level, table), note, 26, ui.theme.muted, align="centre")

    def _read_tables(self) -> None:
        folders = bundled("config", "ranks"), self.app.folder.ranks
        self._tables, self._problems = load_rank_tables(*folders)

    def _choose_table(self) -> None:
        self._read_tables()
        options = [
            Option(
                table_name(table),
                partial(self._set_table, table),
                detail=f"{rank_name(table, 0)} – {rank_name(table, table.top_level)}",
                chosen=table is self._table,
            )
            for table in self._tables
        ]
        own = Option(
            _("Add your own…"), self._explain_own, detail=_("A short text file of rank names")
        )
        self.stage.push(Menu(self.stage, _("Rank table"), [*options, own]))

    def _set_table(self, table: RankTable) -> None:
        preset = _presets(self._table).get(self._level)
        same = (level for level, name in _presets(table).items() if name == preset)
        self.app.change_settings(rank_table=table.name, start_level=next(same, self._level))

    def _switch_to_quiz(self) -> None:
        self.close()
        self.app.router.set_up_quiz()

    def _set_tips(self, tips: bool) -> None:
        self.app.change_settings(tips=tips)

    def _set_level(self, level: int) -> None:
        self.app.change_settings(start_level=level)

    def _explain_own(self) -> None:
        self._offer_folder(
            _("Your own rank table"),
            # Translators: keep "name:" and "ranks:" in English.
            _(
                "Save a text file such as pirates.yaml in the ranks folder, lowest rank first:\n\n"
                "name: Pirates\nranks:\n  - Deckhand\n  - Gunner\n  - Mate\n  - Captain"
            ),
        )

    def _show_problems(self) -> None:
        self._offer_folder(_("These tables were left out"), "\n\n".join(self._problems))

    def _offer_folder(self, title: str, message: str) -> None:
        folder = Option(_("Open the folder"), partial(show_folder, self.app, self.app.folder.ranks))
        done = Option(_("OK"), self._read_tables, "primary")
        self.stage.push(Dialog(self.stage, title, message, [folder, done]))

    def _start(self) -> None:
        seats, seed, tips = self._seats.seats, self.app.new_seed(), self.app.store.settings.tips
        self.app.router.start(
            KillZoneSession.begin(seats, self._table, self._level, seed, tips=tips)
        )


def _presets(table: RankTable) -> dict[int, str]:
    """Veterans start as far below the top of any table as they do below the default one's."""
    standard = min(STANDARD_START, table.top_level // 2)
    veterans = max(standard, table.top_level - (STANDARD_TOP - VETERANS))
    return dict(
        sorted({veterans: N_("Veterans"), 0: N_("Recruits"), standard: N_("Standard")}.items())
    )


def _stakes(level: int, table: RankTable) -> str:
    if level < 2:
        return _("Sudden death: one blast can end the game.")
    if table.top_level - level <= STANDARD_TOP - VETERANS:
        return _("A race to the top rank, which wins at once.")
    return _("Room to rise and fall.")
