import json
import sys
from pathlib import Path

import pytest

PROGRAM = """#!{python} -IS
import json, os, sys, time
arguments, text = sys.argv[1:], sys.stdin.buffer.read().decode()
with open(sys.argv[0] + ".log", "a") as log:
    call = dict(arguments=arguments, text=text, libraries=os.environ.get("LD_LIBRARY_PATH"))
    log.write(json.dumps(call) + "\\n")
{body}
"""


@pytest.fixture
def fake_program(tmp_path, monkeypatch):
    """Empties PATH, and puts programs on it. Each comes with a function that lists its calls."""
    if sys.platform == "win32":
        pytest.skip("the fake programs are scripts with a #! line")
    folder = tmp_path / "programs"
    folder.mkdir()
    monkeypatch.setenv("PATH", str(folder))
    monkeypatch.delenv("XDG_CURRENT_DESKTOP", raising=False)
    monkeypatch.setattr(sys, "platform", "linux")

    python = Path(sys.executable).resolve()  # out of the checkout, whose path may have a space

    def install(name, body=""):
        (folder / name).write_text(PROGRAM.format(python=python, body=body), "utf-8")
        (folder / name).chmod(0o755)
        log = folder / f"{name}.log"
        log.touch()
        return lambda: [json.loads(line) for line in log.read_text().splitlines()]

    return install


@pytest.fixture
def on_system(monkeypatch, fake_program):
    def pretend(platform):
        monkeypatch.setattr(sys, "platform", platform)
        monkeypatch.setattr("subprocess.CREATE_NO_WINDOW", 0, raising=False)
        if platform == "win32":
            monkeypatch.setattr("shutil.which", lambda name: name)

    return pretend
