import pytest

from game.marking.running.loading import TooManyStepsError, step_limit


def closes_generators():
    for _ in range(1000):
        any(n > 1 for n in range(5))


@pytest.mark.filterwarnings("error::pytest.PytestUnraisableExceptionWarning")
def test_the_limit_on_steps_is_not_lost_as_a_generator_closes():
    for steps in range(100, 160):  # so that it runs out at every point of the loop
        with pytest.raises(TooManyStepsError), step_limit(steps):
            closes_generators()
