"""Made-up classes and their lessons, played without a table, for the benchmark and the tests."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from game.decks.model import Card, Category, Deck
from game.play.classes import edits
from game.play.classes.choices import Choices
from game.play.classes.progress import Progress
from game.play.classes.school_class import SchoolClass, random_key
from game.play.quiz.actions import Judge, Mark, PutAway, TakeCard
from game.play.quiz.lesson import Lesson
from game.play.quiz.piles import deal_piles, give_colours, read_sources
from game.play.six_bombs.session import PlayOn, SixBombsSession
from game.rules.match import Stop
from game.rules.six_bombs import computer
from game.scenes.classes.team_columns import named_teams
from game.scenes.context import Context
from game.scenes.six_bombs.cast import CAST

FIRST_LESSON, DAY = 1_757_000_000, 86_400


def topic_deck(title: str, categories: Sequence[str], question: str, answer: str) -> Deck:
    def cards(name: str) -> tuple[Card, ...]:
        return tuple(Card(f"{name}: {question} {n}?", (f"{answer} {n}",)) for n in range(1, 41))

    return Deck(title, tuple(Category(name, cards(name)) for name in categories))


def school_class(
    app: Context, name: str, pupils: Sequence[str], deck: str, **lesson: Any
) -> SchoolClass:
    """Stored, in four teams, with quick questions on every call."""
    sources = give_colours(read_sources(deck, app.library.load(deck).deck, app.library.own))
    choices = Choices({c: (deck, s.name) for c, s in sources.items()})
    choices = replace(choices, every_call=True, lesson=Lesson("everyone", quick=True, **lesson))
    group = SchoolClass(random_key(), name, choices=choices)
    group = edits.enrol(group, edits.newcomers(group, pupils))
    app.classes.add(group)
    return group


def teach(
    app: Context,
    group: SchoolClass,
    day: int,
    questions: int = 99,
    absent: Collection[str] = (),
    finish: bool = True,
) -> SixBombsSession:
    """Plays and stores a game, in which about two answers in three are right."""
    rng, choices = Random(day), group.choices
    deck = next(iter(choices.piles.values()))[0]
    folder = app.library.path(deck).parent
    sources = give_colours(read_sources(deck, app.library.load(deck).deck, folder))
    so_far = Progress(group, app.saves.lessons.of_class(group.key))
    piles, pictures = deal_piles(sources, so_far.seen, rng, set(so_far.missed))
    teams = zip(named_teams(group, CAST), group.seats(), strict=True)
    seats = [replace(t, members=tuple(m for m in s.members if m not in absent)) for t, s in teams]
    session = SixBombsSession.begin(
        seats,
        piles,
        app.new_seed(),
        choices.options,
        deck_title=next(iter(sources.values())).deck_title,
        lesson=choices.lesson,
        pictures=pictures,
        started=FIRST_LESSON + day * DAY,
        class_key=group.key,
        roster=group.roster,
    )
    session.play(so_far.recount(session.roster))
    play_questions(session, questions, rng)
    if finish and not session.over:
        session.play(Stop())
    app.saves.save(session)
    if finish:
        app.saves.archive(session)
    return session


def play_questions(session: SixBombsSession, count: int, rng: Random) -> None:
    while count and not session.over:
        if session.must_choose_to_go_on:
            session.play(PlayOn())
        elif question := session.view.question:
            session.play(TakeCard(question.colour or session.least_used_pile()))
            session.play(Judge(rng.random() < 0.68))
            if session.lesson.write_first:
                session.play(Mark(tuple(session.unmarked), False))
                session.play(Mark(((question.seat + 1) % len(session.seats),), True))
            session.play(PutAway())
            count -= 1
        else:
            session.play(computer.choose_move(session.view, "normal", rng))
