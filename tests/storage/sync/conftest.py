import os

import pytest

from tests.storage.folders import Computer
from tests.storage.sync import work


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


@pytest.fixture
def shared_class(home, school, stick):
    group = work.begin(home)
    home.sync(stick)
    assert school.sync(stick) == ["Fractions: added at home", "6A: added at home"]
    return group


@pytest.fixture
def carry(home, school, stick):
    def there_and_back():
        home.sync(stick)
        lines = school.sync(stick)
        home.sync(stick)
        assert work.work_in(home.root) == work.work_in(school.root)
        return lines

    return there_and_back
