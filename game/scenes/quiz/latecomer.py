"""Adding a pupil to a game that has begun."""

from functools import partial
from statistics import mode

from game.i18n import _, sort_key
from game.play.classes import edits
from game.play.classes.school_class import LEFT, LONGEST_PUPIL_NAME, Pupil, random_key
from game.play.quiz.actions import AddPupil
from game.scenes.classes.names_sheet import pupil_count
from game.scenes.classes.team_columns import TeamSet
from game.scenes.table.session_scene import AnyScene
from game.ui.widgets.dialogs import Menu, Option, Prompt


def ask_for_latecomer(table: AnyScene) -> None:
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
        kept_from = group.kept_from(session.roster.get(name, "")) if group else ()
        closed = {other.team for other in kept_from}
        sizes = [(len(seat.members), n) for n, seat in enumerate(session.seats) if seat.members]
        options = [
            Option(session.names[seat], partial(join, name, seat), detail=pupil_count(size))
            for size, seat in sorted([s for s in sizes if teams[s[1]] not in closed] or sizes)
        ]
        stage.push(Menu(stage, _("Which team does {name} join?").format(name=name), options))

    title = _("Add a latecomer")
    prompt = Prompt(stage, title, "", choose_team, LONGEST_PUPIL_NAME)
    names = sorted(session.absent(), key=sort_key)
    absent = [Option(name, partial(choose_team, name)) for name in names]
    other = Option(_("Someone else…"), partial(stage.push, prompt))
    stage.push(Menu(stage, title, [*absent, other]) if absent else prompt)
