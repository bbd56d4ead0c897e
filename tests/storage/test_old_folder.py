"""A data folder that release 1.0.0 wrote."""

import json
from random import Random

from game.play.kill_zone.rank_tables import load_rank_tables
from game.resources import bundled
from game.selftest.players import play_to_results
from game.storage.decks.versions import list_versions
from tests.storage.folders import colour_of, old_folder


def test_it_opens_whole_and_plays_on(start, data_folder):
    old_folder(data_folder)
    records = {path.stem: json.loads(path.read_bytes()) for path in data_folder.glob("*/*.fuse")}
    driver = start()
    app = driver.context
    settings = app.store.settings
    assert (settings.volume, settings.music_volume, settings.lesson.answer_seconds) == (0, 0, 30)
    (deck,) = (entry for entry in app.library.entries() if not entry.built_in)
    assert (deck.title, deck.card_count, deck.problem_count) == ("Colours", 8, 0)
    assert list_versions(deck.path)
    assert [deleted.title for deleted in app.library.deleted()] == ["Old sums"]
    tables, problems = load_rank_tables(bundled("config", "none"), app.folder.ranks)
    assert [table.name for table in tables] == ["Kitchen"] and not problems
    assert {k: json.loads(json.dumps(app.saves.load(k).to_data())) for k in records} == records

    driver.click("history")
    assert len(driver.names("game:")) == 2 and driver.shows("Colours")
    driver.click("back", "continue")
    session = driver.scene.session
    card = session.card_of(session.current)
    assert not session.current.judged and session.seats[0].members == ("Ana", "Ben")
    before = colour_of(session.pictures[card.image])
    app.saves.pictures.tidy()
    app.saves.pictures.wait()
    assert colour_of(session.pictures[card.image]) == before
    play_to_results(driver, Random(1))
    assert len(app.saves.finished()) == 3 and not app.saves.parked()
