import gettext
import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from game import i18n

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["LANGUAGE"] = "en"

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """No test touches the real user's data."""
    folder = tmp_path / "user-data"
    monkeypatch.setenv("SHORT_FUSE_DATA", str(folder))
    return folder


@pytest.fixture(autouse=True)
def english():
    """A test that changes the language changes it for itself alone."""
    yield
    i18n.use_catalogue(gettext.NullTranslations())


@pytest.fixture
def shared():
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not folder.is_dir():
        pytest.skip("the sample files in ../shared are absent")
    return folder


@pytest.fixture
def start(data_folder):
    """Starts the app, after closing the one that it started before."""
    from game.selftest.driver import Driver

    running = []

    def start_app(size=(1280, 720), seed=1):
        if running:
            running.pop().close()
        running.append(Driver(data_folder, size, seed))
        running[0].wait()
        return running[0]

    yield start_app
    if running:
        running.pop().close()


@pytest.fixture
def driver(start):
    return start()


@pytest.fixture
def displays(monkeypatch):
    """A projector besides the laptop's screen."""
    sizes = [(1280, 720)] * 2
    monkeypatch.setattr("pygame.display.get_num_displays", lambda: len(sizes))
    monkeypatch.setattr("pygame.display.get_desktop_sizes", lambda: sizes)
    return sizes
