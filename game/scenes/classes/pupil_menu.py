"""All that can be done with one pupil of a class."""

from collections.abc import Callable, Sequence
from functools import partial

from game.i18n import _, sort_key
from game.play.classes import edits
from game.play.classes.school_class import LEFT, LONGEST_PUPIL_NAME, Pupil, SchoolClass
from game.play.seat import Seat
from game.scenes.classes.erase_dialogs import ask_to_erase_pupil
from game.scenes.context import Context
from game.ui.widgets.dialogs import Menu, Option, Prompt


def open_pupil_menu(
    app: Context,
    group: SchoolClass,
    pupil: Pupil,
    teams: Sequence[Seat],
    move: Callable[[int], object],
) -> None:
    stage, change = app.stage, partial(app.classes.change, group.key)

    def rename(name: str) -> None:
        change(partial(edits.rename, key=pupil.key, name=name))

    if pupil.team == LEFT:
        back = partial(change, partial(edits.enrol, pupils=[pupil]))
        options = [Option(_("Put back in the class"), back)]
    else:
        prompt = Prompt(stage, _("Rename"), pupil.name, rename, LONGEST_PUPIL_NAME)
        options = [
            *(
                Option(_("Move to {team}").format(team=seat.name), partial(move, team))
                for team, seat in enumerate(teams)
                if team != pupil.team
            ),
            Option(_("Rename"), partial(stage.push, prompt)),
            Option(_("Keep apart from…"), partial(_choose_other, app, group, pupil)),
            Option(_("Remove from the class"), partial(move, LEFT)),
        ]
    erase = Option(_("Erase for good"), partial(ask_to_erase_pupil, app, group, pupil), "danger")
    stage.push(Menu(stage, pupil.name, [*options, erase]))


def _choose_other(app: Context, group: SchoolClass, pupil: Pupil) -> None:
    kept = group.kept_from(pupil.key)

    def choose(other: Pupil) -> None:
        edit = edits.allow_together if other in kept else edits.keep_apart
        if not app.classes.change(group.key, partial(edit, key=pupil.key, other=other.key)):
            message = _("There are too few teams to keep them all apart.")
        elif other in kept:
            message = _("{name} and {other} may share a team again.")
        else:
            message = _("{name} and {other} will never share a team.")
        app.stage.notices.say(message.format(name=pupil.name, other=other.name))

    others = sorted(group.enrolled, key=lambda other: (other not in kept, sort_key(other.name)))
    options = [Option(o.name, partial(choose, o), chosen=o in kept) for o in others if o != pupil]
    app.stage.push(Menu(app.stage, _("Keep {name} apart from").format(name=pupil.name), options))
