from game.decks.model import Card, Category, Deck
from game.scenes.files.home_and_school import HomeAndSchool
from game.scenes.files.review import Review
from tests.screens.touring import tour
from tests.storage.folders import Computer
from tests.storage.sync import work
from tools.school import school_class, teach

CARDS = tuple(Card(f"Половина от {2 * n}?", (f"ровно {n}",)) for n in range(1, 6))
PUPILS = ["Аня", "Боря", "Вера", "Глеб", "Даша", "Егор"]


@tour(HomeAndSchool, Review, data=("флешка",))
def home_and_school(driver):
    app = driver.context
    home, stick = Computer(app.folder.root / "дом", "home"), app.folder.root / "флешка"
    key = home.library.add(Deck("Дроби", (Category("Половины", CARDS),))).key
    group = school_class(home, "6Б", PUPILS, key)
    home.sync(stick)
    driver.click("settings", "home and school")
    yield "no-folder"
    driver.drop(stick)
    driver.click("place:school", "sync", "option:1")
    yield "synced"
    driver.click("option:0", "deck:0")
    yield "with-a-folder"
    work.retype(app, "ровно 1", "один", key)
    for number in (1, 2):
        work.retype(home, f"ровно {number}", f"только {number}", key)
    teach(home, group, 0, 2)
    work.enrol(home, "Женя")
    work.erase(home, "Аня")
    home.sync(stick)
    driver.click("back", "back")
    driver.wait(4)
    yield "new-work-is-waiting"
    driver.click("sync")
    yield "changes-and-a-clash"
    driver.click("clash:0:there", "option:1", "option:1")
    yield "undo"
