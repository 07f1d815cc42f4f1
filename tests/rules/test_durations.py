import random

import pytest

from rules.core.base.durations import LONGEST, clock_face, parse_duration, spoken
from rules.core.base.refusal import Misread, Refusal


@pytest.mark.parametrize(
    ("typed", "seconds"),
    [
        ("0", 0),
        ("2 turns", 6),
        ("10 MINUTES", 600),
        ("1h30m", 5400),
        ("1.5 hours", 5400),
        ("an hour", 3600),
        (" 3  days ", 259_200),
        ("a week and 2 days", 777_600),
        ("1 day, 1 hour", 90_000),
        ("1 month", 2_592_000),
    ],
)
def test_a_length_of_time_is_read_as_people_type_it(typed, seconds):
    assert parse_duration(typed) == seconds


@pytest.mark.parametrize(
    ("typed", "position"), [("", 0), ("3", 0), ("-1 day", 0), ("3 parsecs", 2), ("1 day 4", 6)]
)
def test_a_mistake_is_pointed_at(typed, position):
    with pytest.raises(Misread) as error:
        parse_duration(typed)
    assert error.value.position == position


def test_a_century_is_the_limit():
    assert parse_duration("100 years") == LONGEST
    with pytest.raises(Refusal, match="100 years"):
        parse_duration("101 years")


def test_what_is_spoken_reads_back_exactly_or_says_that_it_is_rounded():
    rng = random.Random(0)
    for seconds in (rng.randint(1, 10 ** rng.randint(1, 9)) for _ in range(500)):
        exact = spoken(seconds).removeprefix("about ")
        assert len(exact.split()) <= 4
        assert (parse_duration(exact) == seconds) == (exact == spoken(seconds))
        assert parse_duration(exact) == pytest.approx(seconds, rel=0.05)


def test_a_long_time_is_spoken_to_its_second_unit():
    assert spoken(23 * 86_400 - 3612) == "about 22 days 23 hours"
    assert spoken(23 * 86_400 - 12) == "about 23 days"


def test_whole_weeks_are_spoken_as_weeks():
    assert [spoken(days * 86_400) for days in (14, 15, 0)] == ["2 weeks", "15 days", "no time"]


def test_a_campaign_starts_on_day_one():
    assert [clock_face(now) for now in (0, 223_500)] == ["Day 1, 00:00", "Day 3, 14:05"]
