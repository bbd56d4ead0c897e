import sys

import pytest

from game.system import processes


@pytest.mark.parametrize(
    ("frozen", "original", "expected"),
    [(True, "/original", "/original"), (True, "", None), (False, "/original", "/bundle")],
)
def test_a_packaged_build_hands_back_the_library_path(
    fake_program, monkeypatch, frozen, original, expected
):
    calls = fake_program("child")
    monkeypatch.setattr(sys, "frozen", frozen, raising=False)
    monkeypatch.setenv("LD_LIBRARY_PATH", "/bundle")
    monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", original)
    processes.start(["child"]).communicate()
    assert calls()[0]["libraries"] == expected
