from enum import Enum
from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.ui import motion
from game.ui.motion import Timeline

Anim = Enum("Anim", "FIRST SECOND TAIL ASIDE HIT")


def story():
    done, heard = [], []
    timeline = Timeline(lambda name, pitch=0: heard.append((name, pitch)))
    first = timeline.add(Anim.FIRST, 1, partial(done.append, "a"), "one")
    first.cue(0.8, partial(done.append, "c")).cue(0.5, partial(done.append, "b"), "two", 3)
    timeline.add(Anim.SECOND, 1, partial(done.append, "d")).tween(Anim.TAIL, 0.5, 2)
    return timeline, done, heard


@given(st.lists(st.floats(0, 0.9), max_size=8))
def test_skipping_at_any_time_runs_every_action_once_and_in_order(steps):
    timeline, done, heard = story()
    for step in steps:
        timeline.advance(step)
    before = list(heard)
    timeline.skip()
    assert done == list("abcd") and heard == before and not timeline.moving


def test_cues_sound_at_their_time_with_their_pitch():
    timeline, _, heard = story()
    timeline.advance(0.4)
    assert heard == [("one", 0)]
    timeline.advance(0.2)
    assert heard == [("one", 0), ("two", 3)]


def test_a_tween_outlasts_its_beat_without_holding_up_play():
    timeline, *_ = story()
    assert (timeline.progress(Anim.TAIL), timeline.share(Anim.TAIL)) == (0, None)
    timeline.advance(2.5)
    assert timeline.share(Anim.TAIL) == 0.5 and timeline.moving and not timeline.busy
    timeline.advance(1)
    assert timeline.progress(Anim.TAIL) == 1 and not timeline.moving


def test_a_hit_stop_freezes_beats_and_tweens_alike():
    timeline = Timeline(print)
    timeline.tween(Anim.ASIDE, 2)
    timeline.add(Anim.HIT, 1).hit_stop(0.25, 0.25)
    timeline.advance(0.375)
    assert timeline.elapsed(Anim.HIT) == timeline.elapsed(Anim.ASIDE) == 0.25
    timeline.advance(0.375)
    assert timeline.elapsed(Anim.HIT) == timeline.elapsed(Anim.ASIDE) == 0.5


@pytest.mark.parametrize("name", ["ease_in", "ease_out", "ease_in_out", "overshoot", "bounce"])
def test_easing_goes_from_0_to_1(name):
    assert [getattr(motion, name)(end) for end in (0, 1)] == pytest.approx([0, 1], abs=1e-9)
