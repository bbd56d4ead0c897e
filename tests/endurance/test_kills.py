import multiprocessing
import time
from contextlib import suppress
from random import Random

import pytest

from game.storage.classes.store import ClassStore
from game.storage.errors import StorageErrors
from game.storage.sync.merge import recover
from tests.endurance import file_victim, victim
from tests.storage.folders import Computer
from tools import school

RUNS, KILLS_IN_A_RUN = ("any", "any", "evening", "career"), 25


# A copy of a process that has the imports made starts in a fraction of the time.
if "forkserver" in multiprocessing.get_all_start_methods():
    PROCESSES = multiprocessing.get_context("forkserver")
    LATE = [f"game.scenes.late.{name}" for name in ("screens", "services", "menus", "rules")]
    PROCESSES.set_forkserver_preload([victim.__name__, file_victim.__name__, *LATE])
else:
    PROCESSES = multiprocessing.get_context("spawn")


def kill(work, arguments, rng):
    """Kills it at a random moment after some of its reports. Returns all its reports."""
    reader, writer = PROCESSES.Pipe(duplex=False)
    app = PROCESSES.Process(target=work, args=(writer, *arguments))
    app.start()
    writer.close()
    try:
        reports = [reader.recv() for _ in range(rng.randint(1, 16))]
        time.sleep(rng.uniform(0, 0.02))
        assert app.is_alive()
    finally:
        app.kill()
        app.join()
    with reader, suppress(EOFError):
        while True:
            reports.append(reader.recv())
    return reports


@pytest.mark.parametrize(("run", "kind"), list(enumerate(RUNS)))
def test_a_killed_app_resumes_its_game_exactly(run, kind, data_folder):
    rng, acceptable, resumed = Random(run), None, set()
    for life in range(KILLS_IN_A_RUN + 1):
        (what, stored), *reports = kill(victim.play, [data_folder, 100 * run + life, kind], rng)
        assert what == "resumed" and (acceptable is None or stored in acceptable)
        resumed.add(stored)
        acceptable = {stored}
        for what, state in reports:
            if what == "shown":
                assert acceptable == {state}, "a move was shown before it was saved"
            # A kill in the middle of a save leaves the game as it was just before, or just after.
            acceptable = acceptable | {state} if what == "saving" else {state}
    assert len(resumed) > 5
    assert kind == "any" or any(kind in game for game in Computer(data_folder).games())
    assert not list(data_folder.rglob("*.damaged-*"))


def test_kills_leave_a_class_an_erasure_and_a_merge_whole(driver, data_folder, tmp_path):
    app, pupils = driver.context, {f"Pupil {letter}" for letter in "ABCDEFGH"}
    deck = app.library.add(school.topic_deck("Topic", ["One", "Two"], "Why", "So")).key
    group = school.school_class(app, "6A", sorted(pupils), deck)
    lessons = [school.teach(app, group, day, 6).to_data() for day in range(3)]
    backup, data = tmp_path / "all.fusebackup", tmp_path / "school"
    Computer(data_folder).back_up(backup)
    Computer(data).add(backup)
    rng, erased = Random(0), set()
    for life in range(20):
        for what, *name in kill(file_victim.work, [data, backup, life], rng):
            pupils = pupils | {*name} if what == "joined" else pupils - {*name}
            erased |= {*name} if what == "erased" else set()
        recover(Computer(data).files)
        errors = StorageErrors()
        (stored,) = ClassStore(data / "classes", errors).all()
        names = {pupil.name for pupil in stored.pupils}
        assert pupils <= names and not erased & names and not errors.messages
    assert erased and not list(data.rglob("*.damaged-*"))
    assert sorted(Computer(data).games(), key=lambda game: game["started"]) == lessons
