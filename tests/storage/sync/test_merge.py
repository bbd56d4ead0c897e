import os
import shutil
from dataclasses import replace
from itertools import count
from random import Random

import pytest
from PIL import Image

from game.cli import main
from game.decks.model import Card, Category, Deck, RefusedError
from game.play.classes import edits
from game.play.classes.progress import Progress
from game.play.classes.school_class import LEFT
from game.play.quiz.actions import AmendReport
from game.storage.decks.versions import list_versions
from game.storage.sync.folder import SyncFolder
from game.storage.sync.history import MAIN, Blobs, History, Thing, digest
from game.storage.sync.link import Link, has_news, read_link, shared_folder, write_link
from game.storage.sync.merge import Merge, recover
from tests.storage.folders import Computer, colour_of, contents, finish, full_disk
from tests.storage.sync import work
from tests.storage.sync.work import KEY, answers, retype, the_class
from tools.school import play_questions, school_class, teach


@pytest.fixture(autouse=True)
def group(shared_class):
    return shared_class


def test_a_later_deck_replaces_its_ancestor_and_an_older_one_changes_nothing(
    home, school, carry, tmp_path
):
    old, before = home.back_up(tmp_path / "old"), school.library.path(KEY).read_bytes()
    for number in range(3):
        retype(home, f"Half {number}", f"changed {number}")
    retype(home, "name: Third", "name: Thirds")
    os.utime(home.library.path(KEY), (0, 0))
    assert carry() == ["Fractions: 3 cards changed, categories changed at home"]
    (version,) = list_versions(school.library.path(KEY))
    assert version.path.read_bytes() == before and len(school.library.entries()) == 1
    assert school.add(old) == [] and "changed 0" in answers(school)


def test_edits_of_different_cards_are_joined_even_if_one_side_moved_them(home, school, carry):
    work.edit(home, lambda deck: work.with_cards(deck, lambda cards: cards[:0:-1]))
    retype(home, "name: Half", "name: Halves")
    retype(school, "Half 2", "two")
    work.edit(school, lambda deck: work.with_cards(deck, lambda c: [*c, Card("New?", ("n",))], 1))
    carry()
    assert answers(home) == ["Half 3", "two", "Half 1", *(f"Third {n}" for n in range(4)), "n"]
    assert [one.name for one in home.library.load(KEY).deck.categories] == ["Halves", "Third"]


def test_comments_typed_by_hand_survive_a_join(home, school, carry):
    retype(home, "categories:", "# For Monday\ncategories:")
    retype(school, "Third 3", "three")
    carry()
    assert "# For Monday" in home.library.path(KEY).read_text() and "three" in answers(home)


@pytest.mark.parametrize("kept", [{"mine", "yours"}, {"mine"}, {"yours"}])
def test_a_clash_is_put_once_and_can_be_undone(home, school, stick, kept):
    def clashes(computer):
        with Merge(computer.files) as merge:
            (folder := SyncFolder(stick, merge)).read()
            found = dict(merge.clashes)
            if len(kept) == 1:
                merge.choose({clash: f"Half of 1?\n→ {min(kept)}" for clash in found})
            folder.exchange()
        return list(found.values())

    retype(home, "Half 1", "yours")
    retype(school, "Half 1", "mine")
    home.sync(stick)
    before = work.work_in(school.root)
    assert clashes(school) == ["Half of 1?\n→ mine"]
    school.undo()
    assert work.work_in(school.root) == before
    assert len(clashes(school)) == (len(kept) == 1)
    assert clashes(home) == []
    assert set(answers(home)) & {"mine", "yours"} == kept and answers(home) == answers(school)
    assert all(work.files_with(word, school.folder.decks) for word in ("mine", "yours"))


def test_a_removal_goes_to_the_bin_and_never_wins_over_an_edit(home, school, carry):
    home.library.delete(KEY)
    assert carry() == ["Fractions: moved to the bin at home"] and not school.library.entries()
    school.library.restore(*school.library.deleted())
    carry()
    work.edit(home, lambda deck: work.with_cards(deck, lambda cards: cards[1:]))
    retype(school, "Half 0", "kept")
    carry()
    assert answers(home)[0] == "kept"
    shutil.rmtree(home.library.path(KEY).parent)
    retype(school, "Half 1", "this too")
    carry()
    assert answers(home)[:2] == ["kept", "this too"]


def test_a_deck_deleted_by_hand_is_in_the_bin_and_a_lost_class_comes_back(home, group, carry):
    shutil.rmtree(home.library.path(KEY).parent)
    (home.folder.classes / f"{group.key}.json").unlink()
    carry()
    assert the_class(home) == group
    assert home.library.restore(*home.library.deleted()).card_count == 8


def test_a_replaced_picture_arrives(home, school, carry):
    retype(home, "answer: Half 0", "answer: Half 0\n        image: pie.png")
    for colour in ("red", "blue"):
        Image.new("RGB", (4, 4), colour).save(home.library.path(KEY).with_name("pie.png"))
        lines = carry()
    assert lines == ["Fractions: a picture or sound replaced at home"]
    assert colour_of(school.library.path(KEY).with_name("pie.png")) == (0, 0, 255)


def test_two_decks_with_one_file_name_stay_two_and_keep_their_classes(home, school, carry, stick):
    for computer, name in ((home, "7H"), (school, "7S")):
        cards = (Card(f"For {name}?", (name,)),)
        key = computer.library.add(Deck("New deck", (Category("All", cards),))).key
        school_class(computer, name, work.PUPILS, key)
    home.sync(stick)
    school.sync(stick)
    retype(home, "For 7H?", "Still for 7H?", key)
    carry()
    for group in home.classes.all()[1:]:
        ((deck, _category),) = group.choices.piles.values()
        assert answers(home, deck) == [group.name]
    assert len(home.library.entries()) == 3 and work.files_with("Still for", school.folder.decks)


def test_names_that_differ_only_in_case_never_share_a_file(home, school, carry):
    home.library.add(Deck("Sums", (Category("All", (Card("One?", ("1",)),)),)))
    school.library.add(Deck("sums", (Category("All", (Card("Two?", ("2",)),)),)))
    carry()
    assert len({entry.key.casefold() for entry in home.library.entries()}) == 3


def test_a_pupil_added_on_both_computers_is_one_pupil_under_any_name(home, school, carry):
    for day, computer in enumerate((home, school)):
        work.enrol(computer, "Twice")
        teach(computer, the_class(computer), day, 12)
    carry()
    work.rename(home, "Twice", "Once")
    assert carry() == ["6A: Twice → Once at home"]
    progress = Progress(the_class(school), school.saves.lessons.of_class(the_class(school).key))
    assert sum(score.asked for score in progress.by_pupil().values()) == 24


def test_a_pupil_who_was_renamed_is_not_removed(home, school, group, carry):
    for pupil in group.pupils[:2]:
        work.change_class(home, edits.move, key=pupil.key, team=LEFT)
    work.rename(school, group.pupils[0].name, "Renamed")
    carry()
    assert list(the_class(home).roster) == ["Renamed", *work.PUPILS[2:]]


def test_games_are_corrected_finished_and_erased_without_doubling(home, school, group, carry):
    corrected, erased = (teach(home, group, day, 3).key for day in range(2))
    parked, stale = (teach(home, group, day, 1, finish=False).key for day in (2, 3))
    assert carry() == ["4 games played at home"]
    for question, computer in enumerate((home, school)):
        (game := computer.saves.load(corrected)).play(AmendReport(question, 0))
        computer.saves.save(game)
    for key in (parked, stale):
        play_questions(game := school.saves.load(key), 2, Random(1))
        finish(school.saves, game)
    home.saves.erase([erased, stale])  # the second has been played on, which home does not know
    carry()
    assert {game.key for game in home.saves.finished()} == {corrected, parked, stale}
    assert [asked.amended for asked in home.saves.load(corrected).asked] == [(0,), (0,), ()]
    assert not home.saves.parked() and len(school.saves.lessons.of_class(group.key)) == 3


def test_a_game_played_on_in_two_ways_is_kept_twice(home, school, group, carry):
    key = teach(home, group, 0, 1, finish=False).key
    carry()
    for seed, computer in enumerate((home, school)):
        play_questions(game := computer.saves.load(key), 3, Random(seed))
        computer.saves.save(game)
    assert "Both were kept" in carry()[-1] and len(home.saves.parked()) == 2


def test_undo_keeps_erasures_and_later_edits(home, school, group, stick):
    teach(home, group, 0, 3)
    retype(home, "Half 0", "from home")
    work.erase(home, work.PUPILS[0])
    work.enrol(home, "Newcomer")
    home.sync(stick)
    school.sync(stick)
    retype(school, "Half 1", "later")
    school.undo()
    assert not school.games() and list(the_class(school).roster) == work.PUPILS[1:]
    assert answers(school)[:2] == ["from home", "later"]
    assert school.sync(stick) == ["6A: Newcomer added at home", "1 game played at home"]


def test_a_half_synced_folder_changes_nothing_and_says_why(home, school, group, stick):
    known = set(stick.rglob("*"))
    retype(home, "Half 0", "new")
    teach(home, group, 0, 2)
    home.sync(stick)
    before = contents(school.root)
    for file in set(stick.rglob("*")) - known:
        file.write_bytes((whole := file.read_bytes())[:-1] or b"?")
        with pytest.raises(RefusedError, match=f"{file.name} has not fully arrived"):
            school.sync(stick)
        file.write_bytes(whole)
    assert contents(school.root) == before and len(school.sync(stick)) == 2


class Killed(BaseException):
    pass


@pytest.mark.parametrize("failure", [Killed, OSError])
def test_a_kill_or_a_full_disk_at_any_step_leaves_the_state_before_or_after(
    home, school, group, stick, tmp_path, monkeypatch, failure
):
    spare = home.library.add(replace(work.FRACTIONS, title="Spare")).key
    parked = teach(home, group, 0, 2, finish=False)
    home.sync(stick)
    school.sync(stick)
    finish(home.saves, parked)
    home.library.delete(spare)
    retype(home, "Half 0", "new")
    work.erase(home, work.PUPILS[0])
    home.sync(stick)
    states = []
    for steps in count():
        root, folder = (
            shutil.copytree(p, tmp_path / f"{p.name}{steps}") for p in (school.root, stick)
        )
        left = iter(range(steps))

        def stepping(step, left=left):
            def take(*arguments, **options):
                if next(left, None) is None:
                    full_disk() if failure is OSError else kill()
                return step(*arguments, **options)

            return take

        with monkeypatch.context() as patch:
            for name in ("replace", "rename"):
                patch.setattr(os, name, stepping(getattr(os, name)))
            try:
                Computer(root).sync(folder)
                break
            except (Killed, RefusedError):
                pass
        recover((again := Computer(root)).files)
        states.append(work.work_in(root))
        again.sync(folder)
        assert work.work_in(root) == work.work_in(home.root)
        assert not work.files_with(work.PUPILS[0], root, folder)
    assert (states[0], states[-1]) == (work.work_in(school.root), work.work_in(home.root))
    assert all(state in (states[0], states[-1]) for state in states)


def kill():
    raise Killed


def test_an_edit_made_while_the_changes_are_shown_is_not_overwritten(home, school, stick):
    retype(home, "Half 0", "from home")
    home.sync(stick)
    with Merge(school.files) as merge:
        (folder := SyncFolder(stick, merge)).read()
        retype(school, "Half 1", "meanwhile")
        with pytest.raises(OSError, match="changed meanwhile"):
            folder.exchange()
    school.sync(stick)
    assert answers(school)[:2] == ["from home", "meanwhile"]


def test_there_is_news_only_when_another_computer_has_changed_something(home, school, stick):
    write_link(school.folder, Link(str(stick)))
    school.sync(stick)
    home.sync(stick)
    assert not has_news(read_link(school.folder))
    retype(home, "Half 0", "new")
    home.sync(stick)
    assert has_news(read_link(school.folder))


def test_the_command_keeps_both_and_refuses_a_missing_folder(
    home, school, stick, monkeypatch, capsys
):
    retype(home, "Half 1", "yours")
    retype(school, "Half 1", "mine")
    home.sync(stick)
    monkeypatch.setenv("SHORT_FUSE_DATA", str(school.root))
    assert main(["sync", str(stick)]) == 0 and {"mine", "yours"} < set(answers(school))
    assert "Both were kept" in capsys.readouterr().out
    assert main(["sync", str(stick / "out")]) == 1 and not (stick / "out").exists()
    assert "is not there" in capsys.readouterr().err


def test_a_typed_deck_with_no_title_is_joined_under_its_file_s_name(home, school, carry):
    key, text = "own/Typed.yaml", "cards:\n- {question: A, answer: a}\n- {question: B, answer: b}\n"
    home.library.path(key).write_text(text)
    carry()
    retype(home, "answer: a", "answer: one", key)
    retype(school, "answer: a", "answer: two", key)
    carry()
    reading = home.library.load(key)
    assert reading.deck.title == "Typed" and sorted(answers(home, key)) == ["b", "one", "two"]


def test_a_damaged_history_is_begun_anew_and_no_backup_holds_the_damage(home, carry, tmp_path):
    for file in home.folder.sync.glob("files/*"):
        file.write_bytes(b"rot")
    Computer(tmp_path / "new").add(home.back_up(tmp_path / "backup"))
    assert work.work_in(tmp_path / "new") == work.work_in(home.root) and carry() == []
    retype(home, "Half 0", "new")
    assert carry() == ["Fractions: 1 card changed at home"]


@pytest.mark.parametrize("has_history", [True, False])
def test_a_damaged_game_is_set_aside_and_put_back(home, school, group, stick, carry, has_history):
    key = teach(home, group, 0, 2).key
    carry()
    (file := school.saves.files.find(key)).write_bytes(b"rot")
    if not has_history:
        school.folder.sync_history.write_bytes(b"rot")
    assert school.sync(stick) and school.games() == home.games()
    assert [one.read_bytes() for one in file.parent.glob("*.damaged-*")] == [b"rot"]


@pytest.mark.parametrize("newer", ["classes/*.json", "sync/history"])
def test_a_newer_version_s_file_is_not_written_over(home, school, stick, newer):
    work.enrol(home, "Newcomer")
    home.sync(stick)
    (file := next(school.root.glob(newer))).write_bytes(b'{"format": 99}')
    with pytest.raises(RefusedError, match="newer version"):
        school.sync(stick)
    assert file.read_bytes() == b'{"format": 99}'


def test_a_picture_that_is_in_the_way_is_kept_and_a_stray_file_stays_here(home, school, stick):
    retype(home, "answer: Half 0", "answer: Half 0\n        image: pie.png")
    for computer, colour in ((home, "red"), (school, "blue")):
        Image.new("RGB", (4, 4), colour).save(computer.library.path(KEY).with_name("pie.png"))
    (home.folder.classes / "notes.json").write_text("mine")
    home.sync(stick)
    school.sync(stick)
    found = {file.name: colour_of(file) for file in school.folder.decks.glob("*/*.png")}
    assert found == {"pie.png": (255, 0, 0), "pie (2).png": (0, 0, 255)}
    assert not (school.folder.classes / "notes.json").exists()


def test_a_deleted_rank_table_is_in_the_bin_on_both_computers(home, school, carry):
    (file := home.root / "ranks" / "cubs.yaml").parent.mkdir()
    file.write_text("ranks: [Cub, Owl]")
    carry()
    file.unlink()
    assert carry() == ["Rank table cubs: moved to the bin at home"]
    for computer in (home, school):
        (kept,) = work.files_with("Cub, Owl", computer.root / "ranks")
        assert kept.parent.name == ".deleted"


@pytest.mark.parametrize(
    ("name", "roles", "marks", "cause"),
    [
        ("stickers/a.json", [MAIN], [], "newer version"),
        ("decks/.hidden.yaml", [MAIN], [], "hidden.yaml” leads outside"),
        ("decks/a.yaml", [MAIN, "../../a.png"], [], "a.png” leads outside"),
        ("decks/a.yaml", ["a.png"], [], "decks/a.yaml: it is not readable"),
        ("decks/a.yaml", [MAIN], ["{"], "not readable"),
    ],
)
def test_a_bad_history_in_the_folder_changes_nothing(school, stick, name, roles, marks, cause):
    history, thing, shared = History(), Thing(), shared_folder(stick)
    thing.add(dict.fromkeys(roles, Blobs(shared / "files").put(b"title: A")))
    history[name] = thing
    (shared / f"{digest(raw := history.encode(marks))}.history").write_bytes(raw)
    before = contents(school.root)
    with pytest.raises(RefusedError, match=cause):
        school.sync(stick)
    assert contents(school.root) == before


def test_a_version_that_has_rotted_here_stops_one_sync_only(home, tmp_path):
    for file in home.folder.sync.glob("files/*"):
        file.write_bytes(b"rot")
    with pytest.raises(RefusedError, match=r"Nothing was changed: .* missing or incomplete"):
        home.sync(tmp_path / "new stick")
    for computer in (home, third := Computer(tmp_path / "third")):
        computer.sync(tmp_path / "new stick")
    assert work.work_in(third.root) == work.work_in(home.root)


def test_a_second_window_s_sync_is_not_overwritten(home, school, stick):
    retype(home, "Half 0", "from home")
    home.sync(stick)
    with Merge(school.files) as merge:
        (folder := SyncFolder(stick, merge)).read()
        work.erase(Computer(school.root), work.PUPILS[0])
        with pytest.raises(OSError, match="changed meanwhile"):
            folder.exchange()
