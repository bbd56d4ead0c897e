"""Changes on both sides that are easily mixed up, or mistaken for a clash."""

import shutil
import zipfile
from collections import Counter
from dataclasses import replace
from functools import partial
from itertools import permutations
from random import Random

import pytest
from PIL import Image

from game.decks.model import Card, Category, Deck
from game.decks.yaml import writer
from game.play.classes import edits
from game.play.kill_zone.career import CareerGame, latest_game
from game.play.kill_zone.session import StartShowdown
from game.play.quiz import actions
from game.play.quiz.question import Step
from game.rules.kill_zone.rules import uncut
from game.rules.kill_zone.state import Arm, Cut, Tip
from game.storage.sync.folder import SyncFolder
from game.storage.sync.joining import join_order
from game.storage.sync.merge import Merge
from tests.scenes.games import kill_zone, quiz
from tests.storage.folders import Computer, colour_of, game_with_picture
from tests.storage.sync import work
from tests.storage.sync.work import KEY, answers, retype, the_class
from tools.school import teach

pytestmark = pytest.mark.usefixtures("shared_class")


def play(computer, key, *moves):
    game = computer.saves.load(key)
    for move in moves:
        game.play(move)
    computer.saves.save(game)
    return game


def play_out(game):
    rng = Random(game.seed)
    while not game.over:
        move = Arm if game.arming else Tip if game.tipping else Cut
        game.play(move(rng.choice(uncut(() if game.arming else game.cuts))))
    return game


def new_deck(computer, title, *words):
    """As in the editor, where the file keeps the name that it began with."""
    cards = tuple(Card("What is this?", (word,), spoken=word) for word in words)
    key = computer.library.add(Deck("New deck", (Category("All", cards),))).key
    return computer.library.rename(key, title).key


@pytest.mark.parametrize(
    "cards",
    [
        [Card("Who is it?", ("an owl",), image=name) for name in ("a.png", "b.png")],
        [Card("Which is odd?", (n,), (n, "2")) for n in "13"],
        [Card("{a} + 1", ("{a + 1}",), numbers=(f"a = 1 to {n}",)) for n in (9, 99)],
    ],
)
def test_new_cards_that_only_share_their_wording_do_not_clash(home, school, carry, cards):
    for computer, card in zip((home, school), cards, strict=True):
        work.edit(computer, partial(work.with_cards, change=lambda old, new=card: [*old, new]))
    assert carry() == ["Fractions: 1 card added at home"] and len(answers(home)) == 10


@pytest.mark.parametrize("order", [1, -1])
def test_two_new_decks_with_one_file_name_are_no_clash(home, school, carry, order):
    own = dict(zip((home, school), [("Birds", "owl"), ("Fish", "cod")][::order], strict=True))
    for computer, (title, word) in own.items():
        key = new_deck(computer, title, word, word * 2)
        computer.store.change(piles={"red": (key,)}, recent_decks=(key,), seat_decks=((key,),))
        computer.store.save()

    def plays_its_own(computer):
        chosen = computer.store.settings
        (key,) = {*chosen.piles["red"], *chosen.recent_decks, *chosen.seat_decks[0]}
        return computer.library.entry(key).title == own[computer][0]

    assert carry() == [f"{own[home][0]}: added at home"]
    assert plays_its_own(home) and plays_its_own(school)
    for computer in own:
        computer.undo()
        assert plays_its_own(computer) and len(computer.library.entries()) == 2


def test_a_deck_that_takes_a_deleted_one_s_file_name_is_not_mixed_with_it(home, school, carry):
    cards = tuple(Card(f"Bird {n}?", (f"owl {n}",)) for n in range(3))
    key = home.library.add(Deck("New deck", (Category("All", cards),))).key
    carry()
    home.library.delete(key)
    assert new_deck(home, "Fish", "cod", "eel") == key
    retype(school, "owl 1", "wren", key)
    carry()
    decks = [answers(home, entry.key) for entry in home.library.entries() if entry.key != KEY]
    assert sorted(decks) == [["cod", "eel"], ["owl 0", "wren", "owl 2"]]


def test_a_card_that_outlives_its_removal_keeps_its_pictures(home, school, carry, stick, tmp_path):
    card = Card("Which?", ("red",), ("red", "blue"), choice_images=("red.png", "blue.png"))
    for colour in card.choices:
        Image.new("RGB", (4, 4), colour).save(home.library.path(KEY).with_name(f"{colour}.png"))
    work.edit(home, lambda deck: work.with_cards(deck, lambda cards: [card, *cards]))
    carry()
    work.edit(home, lambda deck: work.with_cards(deck, lambda cards: cards[1:]))
    retype(school, "Which?", "Which one?")
    home.sync(stick)
    school.sync(stick)
    (third := Computer(tmp_path / "third")).sync(stick)
    assert colour_of(third.library.path(KEY).with_name("blue.png")) == (0, 0, 255)


@pytest.mark.parametrize("counts", [(2, 2), (2, 3), (3, 2), (4, 2)])
@pytest.mark.parametrize("for_quiz", [False, True])
def test_of_two_deals_one_stands_whole(home, school, carry, counts, for_quiz):
    def deal(computer, count, seed):
        edit = partial(edits.deal, count=count, seed=seed)
        work.change_class(computer, partial(edits.of_quiz_teams, edit) if for_quiz else edit)
        return teams(computer)

    def teams(computer):
        group = the_class(computer)
        return (edits.swapped(group) if for_quiz else group).seats()

    for number in range(15):
        work.enrol(home, f"Pupil {number}")
    deal(home, counts[0], 0)
    carry()
    deals = [deal(home, counts[0], 1), deal(school, counts[1], 3)]
    carry()
    assert teams(home) in deals


def test_pupils_who_were_moved_by_hand_on_both_sides_all_move(home, school, carry):
    first, second, third = (pupil.key for pupil in the_class(home).pupils[:3])
    work.change_class(home, edits.placed, teams={first: 3})
    work.change_class(school, edits.placed, teams={first: 2, second: 0, third: 0})
    carry()
    assert Counter(pupil.team for pupil in the_class(home).pupils)[0] == 3


def test_of_two_choices_of_decks_one_stands_whole(home, school, carry):
    chosen = [{"red": ("own/a",), "blue": ("own/b",)}, {"red": ("own/c",), "green": ("own/d",)}]
    for computer, piles in zip((home, school), chosen, strict=True):
        work.change_class(computer, replace, choices=replace(the_class(home).choices, piles=piles))
    carry()
    assert the_class(home).choices.piles in chosen


def test_a_correction_is_taken_back_while_another_team_s_is_made(home, school, carry):
    key = teach(home, the_class(home), 0, 2).key
    play(home, key, actions.AmendReport(0, 0))
    carry()
    play(home, key, actions.AmendReport(0, 0))
    play(school, key, actions.AmendReport(0, 1))
    carry()
    assert home.saves.load(key).asked[0].amended == (1,)


def ask(game):
    game.play(actions.TakeCard("red"))
    if game.current.step is Step.READING:
        game.play(actions.FinishReading())
    game.play(actions.FinishWriting())
    game.play(actions.ShowAnswer())
    return game


def test_marks_left_on_an_open_card_do_not_leak_into_the_lesson(home, school, carry):
    home.saves.save(game := ask(quiz()))
    carry()
    play(home, game.key, actions.Mark((0,), True))
    taught = play(school, game.key, actions.Mark((0, 1, 2), False), actions.PutAway())
    carry()
    assert home.games() == [taught.to_data()]


def test_a_quiz_is_corrected_on_both_sides_and_loses_an_erased_speaker(home, school, carry, stick):
    game, group = quiz(teams=4), the_class(home)
    game.seats = [
        replace(s, members=t.members) for s, t in zip(game.seats, group.seats(), strict=True)
    ]
    game.class_key, game.roster = group.key, group.roster
    ask(game).play(actions.Mark((0, 1, 2, 3), True))
    home.saves.save(game)
    carry()
    play(home, game.key, actions.AmendReport(0, 0))
    play(school, game.key, actions.AmendReport(0, 2))
    work.erase(home, speaker := game.asked[0].speakers[1])
    carry()
    (joined,) = school.saves.parked()
    assert joined.asked[0].right_seats == {1, 3}
    assert not work.files_with(speaker, home.root, school.root, stick)


def test_two_showdowns_are_not_made_into_a_third(home, school, carry):
    games = (play_out(replace(kill_zone(), seed=seed)) for seed in range(99))
    game = next(game for game in games if len(game.winners()) > 1)
    game.play(StartShowdown())
    home.saves.save(game)
    carry()
    safe = [wire for wire in range(1, 9) if wire != game.showdown.state.detonator]
    play(home, game.key, Cut(safe[0]))
    play(school, game.key, Cut(safe[1]))
    carry()
    assert sorted(data["showdown"] for data in home.games()) == [[safe[0]], [safe[1]]]


def test_a_career_and_an_evening_go_on_at_the_other_computer(home, school, carry):
    firsts = [CareerGame.at_level("Mo", kill_zone().ranks, 0, 1), play_out(kill_zone()).rematch(2)]
    for game in firsts:
        home.saves.save(game)
    for seed, computer in enumerate((school, home, school)):
        carry()
        for game in computer.saves.parked():
            computer.saves.save(play_out(game))
            computer.saves.save(game.rematch(seed))
            computer.saves.archive(game)
    carry()
    assert (len(home.saves.parked()), len(home.saves.finished())) == (2, 6)
    assert latest_game(home.saves.parked()).number == 4


def test_an_undo_leaves_a_setting_that_was_changed_since(home, school, tmp_path):
    home.store.change(scan_seconds=2, narrator=True, keys={97: 13})
    school.add(home.back_up(tmp_path / "backup"))
    assert school.store.settings == home.store.settings
    school.store.change(scan_seconds=3)
    school.store.save()
    school.undo()
    assert (school.store.settings.scan_seconds, school.store.settings.keys) == (3, {})


def test_a_backup_with_no_history_undoes_no_later_edit(tmp_path):
    work.begin(home := Computer(tmp_path / "upgraded"))
    with (
        zipfile.ZipFile(home.back_up(tmp_path / "new")) as new,
        zipfile.ZipFile(old := tmp_path / "old", "w") as stripped,
    ):
        for name in (name for name in new.namelist() if not name.startswith("sync/")):
            stripped.writestr(name, new.read(name))
    shutil.rmtree(home.folder.sync)
    work.enrol(home, "Before the upgrade")
    retype(home, "categories:", "description: before the upgrade\ncategories:")
    home.back_up(tmp_path / "first with a history")
    work.rename(home, work.PUPILS[0], "Zeb")
    retype(home, "Half 1", "one")
    work.edit(home, lambda deck: work.with_cards(deck, lambda cards: cards[1:]))
    before = work.work_in(home.root)
    assert home.add(old) == [] and work.work_in(home.root) == before


@pytest.mark.parametrize(("theirs", "decks"), [("Third 3", 1), ("Half 0", 2)])
def test_a_deck_that_cannot_be_read_is_joined_by_lines_or_kept(home, school, carry, theirs, decks):
    retype(home, "format: 1", "format: 99")
    retype(home, "Half 0", "mine")
    retype(school, theirs, "yours")
    assert ("Both were kept" in carry()[-1]) == (decks == 2)
    texts = [entry.path.read_text() for entry in home.library.entries()]
    assert len(texts) == decks and all(word in "".join(texts) for word in ("mine", "yours"))


def test_a_join_that_would_pass_a_limit_keeps_both(home, school, carry, monkeypatch):
    monkeypatch.setattr(writer, "MAX_CARDS", 9)
    for computer, word in ((home, "mine"), (school, "yours")):
        work.edit(computer, partial(work.with_cards, change=[Card(word, (word,))].__add__))
    assert "Both were kept" in carry()[-1]
    assert {answers(home, entry.key)[0] for entry in home.library.entries()} == {"mine", "yours"}


def clashes(computer, stick):
    with Merge(computer.files) as merge:
        SyncFolder(stick, merge).read()
        return [clash.sides for clash in merge.clashes]


def test_a_picture_replaced_on_both_sides_is_kept_twice(home, school, carry, stick):
    def paint(computer, colour):
        Image.new("RGB", (4, 4), colour).save(computer.library.path(KEY).with_name("pie.png"))

    retype(home, "answer: Half 0", "answer: Half 0\n        image: pie.png")
    paint(home, "white")
    carry()
    paint(home, "red")
    paint(school, "blue")
    home.sync(stick)
    assert clashes(school, stick) == [tuple(f"a picture or sound replaced ({n})" for n in (1, 2))]
    carry()
    assert set(map(colour_of, home.folder.decks.glob("*/pie.png"))) == {(255, 0, 0), (0, 0, 255)}


def test_a_clash_shows_what_differs_and_unknown_keys_are_all_kept(home, school, carry, stick):
    for computer, word in ((home, "mine"), (school, "yours")):
        retype(computer, "answer: Half 0", f"answer: Half 0\n        note: {word}")
        retype(computer, "categories:", f"{word}: 1\ncategories:")
    home.sync(stick)
    assert clashes(school, stick) == [
        tuple(f"Half of 0?\n→ Half 0\n{w}" for w in ("mine", "yours"))
    ]
    carry()
    assert sorted(home.library.load(KEY).deck.extras) == ['mine: "1"', 'yours: "1"']


def test_the_order_of_the_side_that_reordered_stands():
    for sides in permutations([[*"abxc"], [*"cba"]]):
        assert join_order([*"abc"], *sides) == [*"cbxa"]


def test_a_picture_shrunk_on_two_computers_is_no_clash(home, school, tmp_path):
    home.saves.save(game := game_with_picture(tmp_path / "a.png"))
    home.saves.pictures.wait()
    for name in ("saves", "pictures"):
        shutil.copytree(home.root / name, school.root / name, dirs_exist_ok=True)
    (theirs,) = school.folder.pictures.iterdir()
    theirs.write_bytes(theirs.read_bytes() + b"from another encoder")
    for computer in (home, school, home):
        assert "Both were kept" not in "".join(computer.sync(tmp_path / "stick"))
        assert computer.games() == [game.to_data()]
        assert colour_of(computer.saves.load(game.key).pictures["a.png"]) == (255, 0, 0)
