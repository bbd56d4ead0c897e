"""Changes a class, erases pupils and merges a backup without end, reporting as it goes."""

import itertools
from functools import partial

from game.play.classes import edits
from game.storage.classes.erasing import erase_pupil
from tests.storage.folders import Computer


def work(pipe, data, backup, life):
    def report(*words):
        pipe.send(words)

    school = Computer(data)
    (group,) = school.classes.all()
    report("ready")
    for step in itertools.count():
        name = f"Latecomer-{life}-{step}-"
        school.classes.change(group.key, partial(join, name))
        report("joined", name)
        school.classes.change(group.key, partial(edits.deal, count=2 + step % 3, seed=step))
        if step % 2:
            now = school.classes.get(group.key)
            report("erasing", name)
            erase_pupil(
                school.files, now, next(pupil for pupil in now.pupils if pupil.name == name)
            )
            report("erased", name)
        school.add(backup)


def join(name, group):
    return edits.enrol(group, edits.newcomers(group, [name]))
