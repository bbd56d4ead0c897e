import os

import pytest

from tests.storage.folders import Computer


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _descriptor: None)


@pytest.fixture
def home(tmp_path):
    return Computer(tmp_path / "home", "home")


@pytest.fixture
def school(tmp_path):
    return Computer(tmp_path / "school", "school")


@pytest.fixture
def stick(tmp_path):
    return tmp_path / "stick"
