import pytest

from tests.endurance.monkey import unleash


@pytest.mark.parametrize("seed", range(3))
def test_random_input_meets_no_crash_and_no_dead_end(seed, data_folder):
    assert len(unleash(data_folder, seed, 3000)) >= 8
