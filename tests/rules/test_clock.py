import pytest

from rules.core.base.durations import DAY, HOUR, MINUTE
from rules.core.base.refusal import Refusal
from rules.core.characters.terms import Aptitude
from rules.core.engine.events import Notice
from rules.play.checks.check import Modifier
from rules.play.clock import ClockMoved, ClockShown, Expired, advance_past, show_clock
from rules.play.pools.uses import buy_ongoing_bonus
from rules.play.sheets.gm_effects import end_condition
from tests.support.moves import advance
from tests.support.table_moves import rest, target_of
from tests.support.tabletop import refused


@pytest.fixture
async def boosted(alice):
    """Ivo, with +5 to Guns for 24 hours."""
    await alice.bring("Ivo", skills={"Guns": 50}, morph={"model": "Flat", "pools": {"vigor": 1}})
    await alice.acts(buy_ongoing_bonus, Aptitude.REF, 1)
    return alice


async def test_only_a_gm_moves_the_clock(gm, alice):
    with refused("Only a GM"):
        await alice(advance, "1 hour")
    moved = (await gm(advance, "2 days 90 minutes")).public.one(ClockMoved)
    assert moved.now == (await alice(show_clock)).one(ClockShown).now == 2 * DAY + 90 * MINUTE


@pytest.mark.parametrize("by", ["0", "-1 hour", "3", "soon", "200 years"])
async def test_the_clock_moves_only_forward_by_a_length_of_time(gm, by):
    with pytest.raises(Refusal):
        await gm(advance, by)


async def test_an_effect_ends_exactly_when_its_time_is_up(boosted, gm):
    assert Expired not in await gm(advance, "23 hours 59 minutes")
    assert (await target_of(boosted, "Guns")).value == 55
    (timer,) = (await gm(advance, "1 minute")).public.one(Expired).timers
    assert (timer.who.name, timer.ongoing.name) == ("Ivo", "Ongoing REF bonus")
    assert (await target_of(boosted, "Guns")).value == 50


async def test_the_clock_shows_each_person_the_effects_on_their_characters(boosted, bob, gm):
    await gm(advance, "4 hours")
    for player in (boosted, gm):
        (timer,) = (await player(show_clock)).seen_by(player).one(ClockShown).timers
        assert (timer.who.name, timer.ongoing.effects) == ("Ivo", (Modifier("REF skills", 5),))
        assert (timer.ongoing.left, timer.ongoing.ends_at_recharge) == (20 * HOUR, True)
    assert not (await bob(show_clock)).one(ClockShown).timers


async def test_a_gm_can_end_an_effect_early(boosted, gm):
    with refused("Only a GM"):
        await boosted(end_condition, "Ivo", "Ongoing REF bonus")
    with refused("no effect on Ivo"):
        await gm(end_condition, "Ivo", "Curse")
    assert Notice in (await gm(end_condition, "Ivo", "Ongoing REF bonus")).public
    assert (await target_of(boosted, "Guns")).value == 50


async def test_rests_taken_together_take_their_time_once(alice, bob, gm):
    await alice.bring("Ivo")
    await bob.bring("Una", morph="Splicer")
    eight, four = [(await p.acts(rest, long=True)).reports[0].id for p in (alice, bob)]
    with refused("Only a GM"):
        await bob(advance_past, four)
    assert (await gm(advance_past, four)).one(ClockMoved).now == 4 * HOUR
    assert (await gm(advance_past, eight)).one(ClockMoved).now == 8 * HOUR
    with refused("passed already"):
        await gm(advance_past, four)
