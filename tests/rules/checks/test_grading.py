import itertools

import pytest

from rules.core.base.durations import HOUR
from rules.play.checks.check import Modifier, Target, TestResult
from rules.play.checks.grading import Grade, chance, flipped, grade
from rules.play.checks.opposed import winner
from rules.play.checks.tasks import Task, TaskTime

TARGETS = range(-70, 171)


def by_the_table(roll, target, defaulting):
    """The book's table, read a row at a time."""
    tens, ones = f"{roll:02}"
    if roll == 99:
        return "critical failure"
    if roll == 0:
        return "success" if defaulting else "critical success"
    if roll > target:
        if tens == ones:
            return "critical failure"
        if roll <= 32:
            return "2 superior failures"
        return "1 superior failure" if roll <= 65 else "failure"
    if tens == ones and not defaulting:
        return "critical success"
    if roll <= 32:
        return "success"
    return "1 superior success" if roll <= 65 else "2 superior successes"


@pytest.mark.parametrize("defaulting", [False, True])
def test_every_roll_at_every_target_is_graded_as_the_table_says(defaulting):
    for roll, target in itertools.product(range(100), TARGETS):
        expected = by_the_table(roll, target, defaulting)
        assert grade(roll, target, defaulting=defaulting).label == expected, (roll, target)


def test_the_chance_is_the_count_of_rolls_that_succeed():
    for target in TARGETS:
        successes = ["success" in by_the_table(roll, target, False) for roll in range(100)]
        assert chance(target) == sum(successes)


@pytest.mark.parametrize(
    ("target", "rolls", "label"),
    [
        (70, [32], "success"),
        (70, [0, 33, 66], "critical success"),
        (70, [34, 65], "1 superior success"),
        (70, [67, 70], "2 superior successes"),
        (70, [71], "failure"),
        (70, [77], "critical failure"),
        (20, [21, 32], "2 superior failures"),
        (20, [34, 65], "1 superior failure"),
        (20, [67], "failure"),
        (-10, [0], "critical success"),
        (110, [99], "critical failure"),
        (120, [99], "critical failure"),
    ],
)
def test_the_boundaries_of_superiors_and_criticals(target, rolls, label):
    assert {grade(roll, target).label for roll in rolls} == {label}


def test_a_flip_swaps_the_digits():
    assert [flipped(roll) for roll in (83, 7, 70, 0, 55)] == [38, 70, 7, 0, 55]


def test_grades_rank_from_critical_failure_to_critical_success():
    worst_first = [grade(roll, target) for roll, target in [(99, 0), (1, 0), (34, 0), (67, 0)]]
    worst_first += [grade(roll, 80) for roll in (1, 34, 67, 0)]
    assert [each.rank for each in worst_first] == list(range(-4, 4))


def rolled(roll, skill):
    return TestResult(Target(None, "", Modifier("", skill)), roll, roll, grade(roll, skill))


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        pytest.param((5, 50), (70, 50), 0, id="a lone success"),
        pytest.param((20, 50), (21, 30), 1, id="the higher roll"),
        pytest.param((7, 60), (0, 80), 1, id="a critical beats a higher roll"),
        pytest.param((22, 30), (11, 80), 0, id="two criticals go to the higher roll"),
        pytest.param((22, 30), (22, 80), 1, id="and then to the higher skill"),
        pytest.param((22, 50), (22, 50), None, id="equal criticals"),
        pytest.param((20, 30), (20, 80), None, id="a tie"),
        pytest.param((60, 50), (99, 50), None, id="two failures"),
    ],
)
def test_who_wins_an_opposed_test(first, second, expected):
    assert winner(rolled(*first), rolled(*second)) == expected
    assert winner(rolled(*second), rolled(*first)) == (None if expected is None else 1 - expected)


@pytest.mark.parametrize(("superiors", "hours"), [(0, 2), (1, 4), (2, 6)])
def test_a_failed_task_loses_a_quarter_and_another_for_each_superior(superiors, hours):
    lost = Task(8 * HOUR).time(Grade(False, superiors=superiors))
    assert lost == TaskTime(hours * HOUR, finished=False)


def test_rushing_and_superiors_together_cut_three_quarters_at_most():
    assert Task(8 * HOUR, -50).time(Grade(True, superiors=2)) == TaskTime(4 * HOUR, True, 2 * HOUR)
    assert Task(8 * HOUR, -75).time(Grade(True, superiors=2)) == TaskTime(2 * HOUR, True)
