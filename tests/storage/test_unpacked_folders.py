import sys

from game.storage import leftovers


def test_only_the_folders_of_killed_copies_are_removed(tmp_path, monkeypatch):
    def start(name):
        (tmp_path / name / "game").mkdir(parents=True, exist_ok=True)
        monkeypatch.setattr(sys, "_MEIPASS", str(tmp_path / name), raising=False)
        leftovers.sweep_unpacked()

    monkeypatch.setattr(leftovers, "_held_locks", locks := [])
    (tmp_path / "_MEIforeign").mkdir()
    start("_MEIrunning")
    start("_MEIkilled")
    locks.pop().release()
    start("_MEInew")
    start("_MEInew")  # a copy may sweep twice
    assert {path.name for path in tmp_path.iterdir()} == {"_MEIforeign", "_MEIrunning", "_MEInew"}
    for lock in locks:
        lock.release()
