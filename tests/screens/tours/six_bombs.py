from game.decks.model import Card
from game.play.quiz.actions import Judge
from game.play.quiz.piles import Pile
from game.play.seat import Seat
from game.rules.six_bombs.state import Call
from game.scenes.six_bombs.boards.display_state import Anim
from game.scenes.six_bombs.results import SixBombsResults
from game.scenes.six_bombs.rule_pages import PAGES
from game.scenes.six_bombs.table import SixBombsTable
from game.scenes.table.rule_book import RuleBook
from tests.scenes.games import do, play_steps, rest, sit, six_bombs
from tests.screens.touring import tour

TEAMS = (("Совы", ("Аня", "Боря")), ("Лисы", ("Вера",)), ("Акулы", ()), ("Тигры", ()))
OPEN, CHOICE = Card("Сколько?", ("Два",)), Card("Что чётно?", ("Два",), ("Два", "Три"))


def game(*bombs, card=OPEN, called=(), **options):
    session = six_bombs(*bombs, **options)
    session.seats[:] = [Seat(name, members=pupils) for name, pupils in TEAMS[: len(bombs)]]
    session.piles = dict.fromkeys(session.piles, Pile("Счёт", "ru", (card,) * 4))
    session.deck_title = "Колода"
    for number in called:
        session.match.play(Call(number))
    return session


def watch(driver, click=""):
    """Yields at each beat that follows the click, and when they are over."""
    timeline = driver.scene.timeline
    if click:
        driver.click(click)
    while beat := timeline.beat:
        driver.wait(0.01 if beat in (Anim.REST, Anim.SWEEP) else 0.15)
        yield f"{click} {beat.name.lower()}".replace(":", " ").strip()
        while timeline.beat == beat:
            driver.wait(0.05)
    yield click.replace(":", " ") or "table"


@tour(SixBombsTable)
def table(driver):
    driver.context.router.start(game({}, {1: "red"}, {1: "blue", 2: "green"}, {}))
    yield from watch(driver)
    for click in ("cell:0:1", "pick:1", "back:0", "show answer", "wrong", "continue", "catch up"):
        yield from watch(driver, click)
    do(driver, "cell:0:2")
    yield "wild card"
    yield from watch(driver, "pile:blue")
    do(driver, "back:0", "show answer", "wrong", "continue")
    yield "owes a turn"
    do(driver, "pause", "log")
    yield "log"


@tour()
def card(driver):
    sit(driver, game({1: "red"}, {}, card=CHOICE, reader="person", answer_seconds=10))
    do(driver, "cell:0:1")
    for click in ("back:0", "turn over", "read"):
        do(driver, click)
        yield click.replace(":", " ")
    driver.wait(11)
    yield "time is up"
    do(driver, "choice:0")
    yield "chosen"
    do(driver, "confirm")
    yield "judged"


@tour()
def family(driver):
    session = game({1: "red"}, {2: "red"}, reader="person")
    session.seats[:] = [Seat("Аня"), Seat("Боря")]
    sit(driver, session)
    do(driver, "cell:0:1", "back:0", "turn over")
    yield "answered unseen"
    do(driver, "read")
    yield "words hidden"
    yield from watch(driver, "show answer")
    do(driver, "right", "continue", "cell:1:2", "back:0", "turn over")
    session.seats[1] = Seat("Боря", "easy")
    driver.scene.dispatch(Judge(False))
    driver.wait(0.4)
    yield "a computer has no idea"


@tour()
def every_call(driver):
    sit(driver, game({}, {}, {}, every_call=True, write_first=True, minutes=1))
    yield from watch(driver, "cell:0:1")
    driver.wait(1)  # the only topic is drawn from unasked
    yield from watch(driver)
    for click in ("written", "show answer"):
        do(driver, click)
        yield click
    yield from watch(driver, "right")
    do(driver, "continue")
    driver.wait(60)
    yield "bell"


@tour()
def hiding(driver):
    session = game({}, {})
    session.by_hand, session.hiding = True, [0, 1]
    sit(driver, session)
    yield "curtain"
    for click in ("alone", "scatter"):
        do(driver, click)
        yield click


@tour(SixBombsResults)
def win(driver):
    numbers = (*range(2, 18), 19, 25, 31)
    bombs = {18: "red", 1: "red", 20: "red", 21: "red", 22: "red", 23: "red"}
    spare = dict.fromkeys((20, 21, 22, 23, 24, 26), "blue")
    sit(driver, game(bombs, spare, {**bombs, 1: "blue"}, lines=3, called=numbers))
    yield from watch(driver, "cell:0:1")
    do(driver, "pick:0", "back:0", "show answer", "wrong")
    yield from watch(driver, "continue")
    do(driver, "stop")
    yield "podium"
    do(driver, "report")
    yield "report"


@tour(RuleBook)
def rules(driver):
    sit(driver, game({}, {}))
    do(driver, "pause", "rules")
    for page in range(len(PAGES)):
        yield f"page {page + 1}"
        driver.click("next")


@tour()
def guided(driver):
    driver.click("six_bombs:learn")
    yield "deal"
    rest(driver)
    said = set()
    for step in range(70):
        if not isinstance(driver.scene, SixBombsTable):
            break
        if (tip := driver.scene.tip()) not in said:
            said.add(tip)
            yield f"tip {len(said)}"
        play_steps(driver, 1, step)
