import os
import subprocess
import sys
import time
from random import Random

import pytest

RUNS, KILLS_IN_A_RUN = 4, 50


@pytest.mark.parametrize("run", range(RUNS))
def test_a_killed_app_resumes_its_game_exactly(run, data_folder):
    rng, acceptable, resumed = Random(run), None, set()
    environment = os.environ | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # or every start compiles the app again
    for life in range(KILLS_IN_A_RUN + 1):
        command = [sys.executable, "-m", "tests.endurance.victim", data_folder, f"{run}{life}"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as app:
            try:
                what, stored = app.stdout.readline().split()
                time.sleep(rng.uniform(0, 0.15))
                assert app.poll() is None
            finally:
                app.kill()
            reports = [line.split() for line in app.stdout]
        assert what == "resumed" and (acceptable is None or stored in acceptable)
        resumed.add(stored)
        acceptable = {stored}
        for what, state in reports:
            if what == "shown":
                assert acceptable == {state}, "a move was shown before it was saved"
            # A kill in the middle of a save leaves the game as it was just before, or just after.
            acceptable = acceptable | {state} if what == "saving" else {state}
    assert len(resumed) > 5
    assert not list(data_folder.rglob("*.damaged-*"))
