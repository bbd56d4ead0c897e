"""Random work and merges on three computers."""

import os
import re
import shutil
from dataclasses import replace
from itertools import count
from random import Random

import pytest

from game.decks.model import Card, Category, Deck
from game.play.classes import edits
from game.play.quiz.actions import AmendReport
from game.play.seat import Seat
from tests.storage.folders import Computer, contents, finish, game_keys
from tests.storage.sync import work
from tools.school import play_questions, teach

SEEDS, STEPS = int(os.environ.get("SYNC_SEEDS", 3)), 45
WORD = re.compile(r"w\d+w")


class Year:
    """Every edit writes a word of its own. It must last, unless someone who saw it removed it."""

    def __init__(self, root, seed):
        self.rng, self.root, self.numbers = Random(seed), root, count()
        self.computers = [Computer(root / name) for name in "abc"]
        self.words, self.erased, self.backups = set(), set(), []
        self.lessons, self.corrections = set(), set()
        self.erased_keys, self.pupils = set(), {}  # the second holds each pupil's key, by name
        work.begin(first := self.computers[0])
        first.folder.ranks.mkdir()
        (first.folder.ranks / "mine.yaml").write_text(
            "ranks:\n" + "- One\n- Two\n- Three\n- Four\n"
        )
        for computer in self.computers:
            computer.sync(root / "stick")

    def word(self):
        self.words.add(word := f"w{next(self.numbers)}w")
        return word

    def step(self):
        computer = self.rng.choice(self.computers)
        steps = (
            *(self.edit_deck, self.edit_deck, self.edit_deck, self.add_or_delete_deck),
            *(self.edit_ranks, self.edit_class, self.edit_class, self.erase),
            *(self.teach, self.teach, self.change_game, self.change_game),
        )
        if self.rng.random() < 0.3:
            self.merge(computer)
            return
        before = words_in(computer.root)
        self.rng.choice(steps)(computer)
        self.words -= before - words_in(computer.root)
        self.pupils |= work.the_class(computer).roster

    def merge(self, computer):
        if self.rng.random() < 0.5:
            computer.sync(self.root / "stick")
            return
        other = self.rng.choice(self.computers)
        self.backups.append(other.back_up(self.root / f"{len(self.backups)}.fusebackup"))
        computer.add(self.rng.choice(self.backups[-3:]))

    def edit_deck(self, computer):
        def change(cards):
            index, how = rng.randrange(len(cards)), rng.randrange(5)
            if how == 0:
                cards.insert(index, Card(self.word(), (self.word(),)))
            elif how == 1 and len(cards) > 2:
                del cards[index]
            elif how == 2:
                rng.shuffle(cards)
            else:
                new = {"question": self.word()} if how == 3 else {"answers": (self.word(),)}
                cards[index] = replace(cards[index], **new)
            return cards

        rng = self.rng
        key = rng.choice(computer.library.entries()).key
        if rng.random() < 0.15:
            computer.library.rename(key, self.word())
        else:
            work.edit(computer, lambda deck: work.with_cards(deck, change), key)

    def add_or_delete_deck(self, computer):
        spare = [one for one in computer.library.entries() if one.key != work.KEY]
        if spare and self.rng.random() < 0.5:
            computer.library.delete(self.rng.choice(spare).key)
        else:
            cards = tuple(Card(self.word(), (self.word(),)) for _ in range(3))
            computer.library.add(Deck("New deck", (Category("All", cards),)))

    def edit_ranks(self, computer):
        file = self.rng.choice(sorted(computer.folder.ranks.glob("*.yaml")))
        lines = file.read_text().splitlines(keepends=True)
        lines[self.rng.randrange(1, len(lines))] = f"- {self.word()}\n"
        file.write_text("".join(lines))

    def edit_class(self, computer):
        group, how = work.the_class(computer), self.rng.randrange(4)
        pupil = self.rng.choice(group.pupils)
        if how == 0:
            work.enrol(computer, self.word())
        elif how == 1:
            work.rename(computer, pupil.name, self.word())
        elif how == 2:
            work.change_class(computer, edits.deal, count=self.rng.randint(2, 4), seed=how)
        else:
            teams = (Seat(f"Team {pupil.name.split()[0]}"), *group.teams[1:])
            work.change_class(computer, replace, teams=teams)

    def erase(self, computer):
        if len(pupils := work.the_class(computer).pupils) > 3:
            work.erase(computer, (pupil := self.rng.choice(pupils)).name)
            self.erased |= set(pupil.name.replace("/", " ").split())
            self.erased_keys.add(pupil.key)

    def teach(self, computer):
        day, over = next(self.numbers), self.rng.random() < 0.6
        self.lessons.add(teach(computer, work.the_class(computer), day, 2, finish=over).seed)

    def change_game(self, computer):
        keys = sorted(game_keys(computer.saves), key=lambda key: computer.saves.load(key).seed)
        if not keys:
            return
        game = computer.saves.load(self.rng.choice(keys))
        correction = game.seed, self.rng.randrange(2), self.rng.randrange(2)
        if self.rng.random() < 0.15:
            computer.saves.erase([game.key])
            self.lessons.discard(game.seed)
        elif not game.over:
            play_questions(game, 1, self.rng)
            finish(computer.saves, game) if self.rng.random() < 0.5 else computer.saves.save(game)
        elif correction not in self.corrections:
            self.corrections.add(correction)
            game.play(AmendReport(*correction[1:]))
            computer.saves.save(game)


def words_in(root):
    files = work.work_in(root)
    texts = (raw.decode() for name, raw in files.items() if name.startswith(("decks", "ranks")))
    names = (pupil.name for pupil in work.the_class(Computer(root)).pupils)
    return set(WORD.findall(" ".join([*texts, *names])))


@pytest.mark.parametrize("seed", range(SEEDS))
def test_three_computers_end_the_same_in_any_order_and_lose_nothing(tmp_path, seed, monkeypatch):
    monkeypatch.setattr(os, "urandom", Random(seed).randbytes)
    year = Year(tmp_path / "year", seed)
    for _ in range(STEPS):
        year.step()
    endings = []
    for order in ("abcab", "cbacb"):
        root = shutil.copytree(year.root, tmp_path / order)
        computers = {name: Computer(root / name) for name in "abc"}
        for name in order:
            computers[name].sync(root / "stick")
        for computer in computers.values():
            before = contents(computer.root)
            assert computer.sync(root / "stick") == []
            assert contents(computer.root) == before
            endings.append(work.work_in(computer.root))
        for file in year.backups[-3:]:
            computer.add(file)
        endings.append(work.work_in(computer.root))
        for name in year.erased:
            assert work.files_with(name, root / "stick", *(root / one for one in "abc")) == []
    for ending in endings:
        assert ending == endings[0]
    assert words_in(root / "a") >= {
        w for w in year.words if year.pupils.get(w) not in year.erased_keys
    }
    games = [computers["a"].saves.load(key) for key in game_keys(computers["a"].saves)]
    assert {game.seed for game in games} >= year.lessons
    made = {(g.seed, n, s) for g in games for n, a in enumerate(g.asked) for s in a.amended}
    assert made >= {one for one in year.corrections if one[0] in year.lessons}
