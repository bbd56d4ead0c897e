"""Who plays Kill Zone, by which rules, with which ranks, and from which level."""

from functools import partial

from pygame import FRect

from game.i18n import N_, _, ngettext
from game.play.kill_zone.rank_tables import load_rank_tables
from game.play.kill_zone.session import KillZoneSession
from game.play.seat import Seat
from game.resources import bundled
from game.rules.kill_zone import estimate
from game.rules.kill_zone.rank_names import rank_and_level, rank_name, table_name
from game.rules.kill_zone.ranks import RankTable
from game.rules.kill_zone.state import STANDARD_START, STANDARD_TOP, Options
from game.scenes.context import Context
from game.scenes.file_dialogs import show_folder
from game.scenes.kill_zone.cast import CALL_SIGNS, CAST, draw_agent
from game.scenes.kill_zone.pieces.seats import draw_insignia
from game.scenes.kill_zone.rule_pages import PAGES
from game.scenes.table.seat_list import SeatList
from game.scenes.table.setup_page import SetupPage
from game.ui.effects.sprites import draw_art
from game.ui.frame import Frame
from game.ui.hotspot import Hotspot
from game.ui.layout import centred, columns, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.text.engine import Face
from game.ui.theme import AMBER, INK
from game.ui.widgets.button import button, raised_face
from game.ui.widgets.choices import drop_down, labelled, segments, stepper
from game.ui.widgets.dialogs import Dialog, Menu, Option
from game.ui.widgets.icons import icon
from game.ui.widgets.page import section

VETERANS = 18
MODES = {  # by whether it has tips: the hotspot, the title, and what it is about
    False: ("mode:classic", N_("Classic"), N_("The printed rules: luck and nerve.")),
    True: ("mode:tips", N_("Spy’s tip"), N_("The spy tags a wire as safe. Truth or lie?")),
}


def standard_ranks(app: Context) -> RankTable:
    return load_rank_tables(bundled("config", "ranks"), app.folder.ranks)[0][0]


def start_guided_game(app: Context, tips: bool = False) -> None:
    """Three rounds against two computer players, with a coach."""
    seats = [Seat(_("Recruit")), Seat(_("Bravo"), "easy"), Seat(_("Charlie"), "easy")]
    ranks, seed = standard_ranks(app), app.new_seed()
    app.router.start(KillZoneSession.begin(seats, ranks, STANDARD_START, seed, True, tips))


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
        self.app.change_settings(kill_zone_seats=self._seats.remembered)

    def draw(self, ui: Frame) -> None:
        tips = self.app.store.settings.tips
        minutes = estimate.minutes(len(self._seats.seats), Options(self._table.top_level, tips))
        forecast = ngettext(
            "Everyone is the spy once: about {count} minute.",
            "Everyone is the spy once: about {count} minutes.",
            minutes,
        ).format(count=minutes)
        body = self.draw_outline(ui, forecast, "", self._start, None)
        left, right = cut_left(body, body.w * 0.54, 24)
        self._seats.draw(ui, section(ui, left, _("Players, clockwise")))
        modes, ranks = cut_top(right, right.h - 410, 20)
        foot, cards = cut_bottom(modes, 56, 12)
        for mode, card in zip(MODES, columns(cards, 2, 18), strict=True):
            _draw_mode(ui, card, mode, self.app)
        left, right = columns(foot, 2, 18)
        learn = partial(start_guided_game, self.app, tips)
        button(ui, "guided", left, _("Guided game"), learn, "quiet", size=24)
        button(ui, "mode:quiz", right, _("Quiz"), self.switch_to_quiz, "quiet", "next", 24)
        self._draw_ranks(ui, section(ui, ranks, _("Ranks")))

    def _draw_ranks(self, ui: Frame, rect: FRect) -> None:
        table, level, set_level = self._table, self._level, self.app.setter("start_level")
        row, rect = cut_top(rect, 64, 14)
        if self._problems:
            place, row = cut_right(row, 76, 12)
            button(ui, "problems", place, "", self._show_problems, "danger", "warning", 34)
        room = labelled(ui, row, _("Rank table"))
        drop_down(ui, "ranks", room, table_name(table), self._choose_table)
        row, rect = cut_top(rect, 64, 14)
        presets = {start: _(name) for start, name in _presets(table).items()}
        segments(ui, "preset", row, presets, level, set_level)
        picture, rect = cut_left(rect, min(rect.h, 140), 18)
        draw_insignia(ui, centred(picture.center, picture.w), "sparks", table.ranks[level].insignia)
        row, note = cut_top(rect, 64, 6)
        less = partial(set_level, level - 1) if level else None
        more = partial(set_level, level + 1) if level < table.top_level - 1 else None
        stepper(ui, "level", row, rank_and_level(table, level), less, more)
        ui.text(_stakes(level, table), note, 26, ui.theme.muted, align="centre")

    def _read_tables(self) -> None:
        folders = bundled("config", "ranks"), self.app.folder.ranks
        self._tables, self._problems = load_rank_tables(*folders)

    def _choose_table(self) -> None:
        self._read_tables()
        options = []
        for table in self._tables:
            span = f"{rank_name(table, 0)} – {rank_name(table, table.top_level)}"
            choose, chosen = partial(self._set_table, table), table is self._table
            options.append(Option(table_name(table), choose, detail=span, chosen=chosen))
        about = _("A short text file of rank names")
        options.append(Option(_("Add your own…"), self._explain_own, detail=about))
        self.stage.push(Menu(self.stage, _("Rank table"), options))

    def _set_table(self, table: RankTable) -> None:
        preset = _presets(self._table).get(self._level)
        same = (level for level, name in _presets(table).items() if name == preset)
        self.app.change_settings(rank_table=table.name, start_level=next(same, self._level))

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
        session = KillZoneSession.begin(seats, self._table, self._level, seed, tips=tips)
        self.app.router.start(session)


def _presets(table: RankTable) -> dict[int, str]:
    """Veterans start as far below the top of any table as they do below the default one's."""
    standard = min(STANDARD_START, table.top_level // 2)
    veterans = max(standard, table.top_level - (STANDARD_TOP - VETERANS))
    presets = {veterans: N_("Veterans"), 0: N_("Recruits"), standard: N_("Standard")}
    return dict(sorted(presets.items()))


def _stakes(level: int, table: RankTable) -> str:
    if level < 2:
        return _("Sudden death: one blast can end the game.")
    if table.top_level - level <= STANDARD_TOP - VETERANS:
        return _("A race to the top rank, which wins at once.")
    return _("Room to rise and fall.")


def _draw_mode(ui: Frame, rect: FRect, tips: bool, app: Context) -> None:
    """One of the two cards that choose between the printed rules and the spy's tip."""
    name, title, about = MODES[tips]
    chosen, choose = tips == app.store.settings.tips, partial(app.change_settings, tips=tips)
    touch = ui.spot(Hotspot(name, rect, choose, radius=24))
    face = raised_face(ui, rect, AMBER if chosen else ui.theme.raised, 24, touch)
    words, picture = cut_bottom(inset(face, 12, 8), 144)
    side = picture.h + 6
    figure = centred((picture.centerx - side * 0.3, picture.centery), side)
    piece = centred((picture.centerx + side * 0.44, picture.centery + 10), side * 0.72)
    draw_agent(ui, "dot" if tips else "ace", figure, "smug" if tips else "worried", (1, 0), tips)
    draw_art(ui, "kill_zone/tag" if tips else "kill_zone/tile", piece, angle=-10)
    if tips:
        size = side * 0.24 / ui.look.text_scale
        ui.text("+2", piece.move(-2, piece.h * 0.14), size, INK, Face.TITLE, "centre")
    colour = INK if chosen else ui.theme.text
    heading, below = cut_top(words, 52)
    ui.text(_(title), heading, 38, colour, Face.BOLD, "centre", max_lines=1)
    ui.text(_(about), below, 25, colour, align="centre", valign="top")
    if chosen:
        mark = centred((face.right - 34, face.y + 34), 42)
        ui.box(mark, INK, 21)
        icon(ui, "tick", inset(mark, 8), AMBER)
