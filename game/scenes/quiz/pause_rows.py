"""What a game with cards adds to the pause menu: its options, the report and a latecomer."""

from collections.abc import Callable
from functools import partial
from statistics import mode

from game.i18n import _, sort_key
from game.play.classes import edits
from game.play.classes.school_class import LEFT, LONGEST_PUPIL_NAME, Pupil, random_key
from game.play.quiz.actions import AddPupil, ChangeLesson
from game.play.quiz.lesson import Lesson
from game.play.seat import LARGEST_CLASS
from game.scenes.classes.names_sheet import pupil_count
from game.scenes.classes.team_columns import TeamSet
from game.scenes.quiz.lesson_rows import ROWS_HEIGHT, draw_lesson_rows
from game.scenes.quiz.report import GameReportPage, QuizScene
from game.scenes.table.pause import PauseRow
from game.ui.frame import Frame
from game.ui.layout import cut_bottom, cut_right
from game.ui.stage import Stage
from game.ui.widgets.button import button
from game.ui.widgets.dialogs import Menu, Option, Overlay, Prompt
from game.ui.widgets.page import SHEET_MARGINS, sheet


def lesson_pause_rows(table: QuizScene) -> list[PauseRow]:
    stage, session, dispatch = table.stage, table.session, table.dispatch
    options = LessonSheet(
        stage, session.lesson, lambda to: dispatch(ChangeLesson(to)), session.asks_everyone
    )
    rows = [PauseRow("lesson", _("Reader and clocks"), partial(stage.push, options), "clock")]
    if session.judged:
        report = partial(stage.push, GameReportPage(table))
        rows.append(PauseRow("report", _("Report"), report, "list"))
    if 0 < sum(len(seat.members) for seat in session.seats) < LARGEST_CLASS:
        add = partial(_ask_for_latecomer, table)
        rows.append(PauseRow("latecomer", _("Add a latecomer"), add, "person"))
    return rows


class LessonSheet(Overlay):
    def __init__(
        self, stage: Stage, lesson: Lesson, on_change: Callable[[Lesson], object], to_all: bool
    ) -> None:
        super().__init__(stage)
        self._lesson, self._on_change, self._to_all = lesson, on_change, to_all

    def _change(self, lesson: Lesson) -> None:
        self._lesson = lesson
        self._on_change(lesson)

    def draw(self, ui: Frame) -> None:
        height = SHEET_MARGINS + ROWS_HEIGHT + 102
        body = sheet(ui, _("Reader and clocks"), 1340, height, self.close)
        footer, body = cut_bottom(body, 72, 30)
        draw_lesson_rows(ui, body, self._lesson, self._change, self._to_all)
        button(ui, "done", cut_right(footer, 260)[0], _("Done"), self.close, "primary")


def _ask_for_latecomer(table: QuizScene) -> None:
    """One of today's absentees joins their own team. Anyone else joins the class too."""
    app, session, dispatch = table.app, table.session, table.dispatch
    stage, group = app.stage, app.classes.get(session.class_key)
    team_set = TeamSet(table.cast, session.asks_everyone)
    group = group and team_set.of(group)

    def team_in_class(name: str) -> int:
        pupil = group.find(session.roster.get(name, ""), name) if group else None
        return pupil.team if pupil else LEFT

    teams = [
        mode(map(team_in_class, seat.members)) if seat.members else LEFT for seat in session.seats
    ]

    def join(name: str, seat: int) -> None:
        known = group.find("", name) if group and name not in session.roster else None
        key = known.key if known else random_key() if group else ""
        dispatch(AddPupil(seat, name, key))
        name = session.seats[seat].members[-1]
        if group and session.roster[name] == key:
            pupils = [Pupil(key, name, teams[seat])]
            team_set.change(app, group, partial(edits.enrol, pupils=pupils))
        stage.notices.say(_("{name} joins {team}.").format(name=name, team=session.names[seat]))

    def choose_team(name: str) -> None:
        if (own := team_in_class(name)) != LEFT and own in teams:
            join(name, teams.index(own))
            return
        closed = (
            {other.team for other in group.kept_from(session.roster.get(name, ""))} if group else ()
        )
        sizes = [(len(seat.members), n) for n, seat in enumerate(session.seats) if seat.members]
        options = [
            Option(session.names[seat], partial(join, name, seat), detail=pupil_count(size))
            for size, seat in sorted([s for s in sizes if teams[s[1]] not in closed] or sizes)
        ]
        stage.push(Menu(stage, _("Which team does {name} join?").format(name=name), options))

    title = _("Add a latecomer")
    prompt = Prompt(stage, title, "", choose_team, LONGEST_PUPIL_NAME)
    absent = [
        Option(name, partial(choose_team, name)) for name in sorted(session.absent(), key=sort_key)
    ]
    other = Option(_("Someone else…"), partial(stage.push, prompt))
    stage.push(Menu(stage, title, [*absent, other]) if absent else prompt)
