"""What a teacher does on one computer."""

from dataclasses import replace
from functools import partial

from game.decks.model import Card, Category, Deck
from game.play.classes import edits
from game.storage.classes.erasing import erase_pupil
from tests.storage.folders import contents
from tools.school import school_class

FRACTIONS = Deck(
    "Fractions",
    tuple(
        Category(name, tuple(Card(f"{name} of {n}?", (f"{name} {n}",)) for n in range(4)))
        for name in ("Half", "Third")
    ),
)
KEY = "own/Fractions/Fractions.yaml"
PUPILS = ["Zebedee Quill", "Odalys Marsh", "Ignatius Vane", "Perpetua Holt", "Caspian Rook"]


def begin(computer):
    """A deck, and a class that plays it."""
    return school_class(computer, "6A", PUPILS, computer.library.add(FRACTIONS).key)


def retype(computer, old, new, key=KEY):
    file = computer.library.path(key)
    text = file.read_text("utf-8")
    assert old in text
    file.write_text(text.replace(old, new, 1), "utf-8")


def edit(computer, change, key=KEY):
    """As the editor does, which keeps an earlier version."""
    file = computer.library.open(key)
    file.save(change(file.saved))
    file.close()


def with_cards(deck, change, category=0):
    categories = list(deck.categories)
    one = categories[category]
    categories[category] = replace(one, cards=tuple(change(list(one.cards))))
    return replace(deck, categories=tuple(categories))


def answers(computer, key=KEY):
    return [card.answers[0] for card in computer.library.load(key).deck.cards]


def the_class(computer):
    (group,) = computer.classes.all()
    return group


def change_class(computer, change, **details):
    computer.classes.change(the_class(computer).key, partial(change, **details))


def enrol(computer, name):
    change_class(computer, edits.enrol, pupils=edits.newcomers(the_class(computer), [name]))


def rename(computer, name, new):
    change_class(computer, edits.rename, key=the_class(computer).find("", name).key, name=new)


def erase(computer, name):
    erase_pupil(computer.files, the_class(computer), the_class(computer).find("", name))


def files_with(text, *roots):
    files = (path for root in roots for path in root.rglob("*") if path.is_file())
    return [path for path in files if text.encode() in path.read_bytes()]


def work_in(root):
    """Without what stays on one computer: earlier versions, the bin and the settings."""
    return {k: v for k, v in contents(root).items() if "/." not in k and k != "settings.json"}
