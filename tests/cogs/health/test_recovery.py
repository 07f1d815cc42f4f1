"""Healing by the clock. Every healing die is scripted, so their number is checked too."""

import pytest


@pytest.mark.parametrize(
    ("model", "ware", "care", "dose", "dice", "wound"),
    [
        ("Flat", [], {}, 24, 1, 7 * 24),
        ("Splicer", [], {}, 12, 1, 3 * 24),
        ("Splicer", [], {"conditions": "poor"}, 24, 1, 6 * 24),
        ("Splicer", [], {"conditions": "harsh"}, 36, 1, 9 * 24),
        ("Flat", ["Medichines"], {}, 1, 1, 24),
        ("Flat", ["Medichines"], {"treatment": "healing vat"}, 1, 2, 2),
        ("Synth", [], {"treatment": "fixers"}, 1, 1, 24),
        ("Synth", [], {"treatment": "nanofabber"}, 1, 2, 2),
    ],
)
async def test_each_rate(patient, alice, gm, harm, model, ware, care, dose, dice, wound):
    await patient(2, 1, model, ware)
    assert not (await alice("heal rest", **care)).refused
    await gm("clock advance", by=f"{60 * dose - 1} minutes")
    await gm("clock advance", *[2] * dice, by="1 minute")
    assert await harm() == (0, 1)
    await gm("clock advance", by=f"{60 * wound - 1} minutes")
    assert await harm() == (0, 1)
    assert "heals 1 wound" in await gm("clock advance", by="1 minute")


async def test_biomods_and_a_spray_give_13d10_in_12_hours(patient, alice, gm, harm):
    await patient(29, 1, "Splicer")
    await alice("heal rest", treatment="healing spray")
    assert "Healing spray, for 12 hours more" in await alice("sheet")
    healed = await gm("clock advance", *[2] * 13, by="12 hours")
    assert "Healing spray, 12d10" in healed
    assert "Biomods, 1d10 = 2" in healed
    await gm("clock advance", by="11 hours")
    assert await harm() == (3, 1)


async def test_meds_wear_off_after_a_day_and_can_be_stopped(patient, alice, gm, harm):
    await patient(29, 0)
    await alice("heal rest", treatment="meds")
    await gm("clock advance", *[1] * 25, by="47 hours")
    await alice("heal rest", treatment="meds")
    await alice("heal rest", treatment="none")
    await gm("clock advance", 1, by="5 hours")
    assert await harm() == (3, 0)


async def test_rapid_healing_halves_the_natural_time(alice, gm, harm):
    await alice.bring("Ivo", morph={"model": "Flat", "damage": 9, "traits": ["Rapid Healing"]})
    await gm("clock advance", 1, 1, by="1 day")
    assert await harm() == (7, 0)


@pytest.mark.parametrize("hours", [[100], [7] * 14 + [2], [1, 11, 24, 64]])
async def test_one_jump_equals_small_steps(group, patient, alice, gm, harm, hours):
    """The spray and biomods heal 26 by hour 12, and biomods the rest at 24 and 36.

    The first wound is then due 72 hours later, at 108.
    """
    await patient(29, 2, "Splicer")
    await alice("heal rest", treatment="healing spray")
    rolled = []
    group.rng.randint = lambda low, high: rolled.append(high) or 2
    for step in hours:
        await gm("clock advance", by=f"{step} hours")
    assert (await harm(), rolled) == ((0, 2), [10] * 15)
    await gm("clock advance", by="7 hours")
    assert await harm() == (0, 2)
    await gm("clock advance", by="1 hour")
    assert await harm() == (0, 1)


async def test_time_before_a_hit_heals_none_of_it(alice, gm, harm):
    await alice.bring("Ivo")
    await gm("clock advance", by="23 hours")
    await alice("damage take", amount=5)
    await gm("clock advance", by="23 hours")
    assert await harm() == (5, 0)


async def test_the_unconscious_wake_as_they_heal(patient, gm):
    await patient(31, 0)
    assert "Conscious again" in await gm("clock advance", 2, by="1 day")
