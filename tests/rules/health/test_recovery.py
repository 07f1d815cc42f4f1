"""Healing by the clock. Every healing die is scripted, so their number is checked too."""

import pytest

from rules.play.health.damage import DamageHealed, injure
from rules.play.health.rates import Conditions, HealingDose
from rules.play.health.recovery import NO_TREATMENT
from rules.play.health.resting import rest
from rules.play.sheets.sheet import show_sheet
from tests.support.fighting import healed, words
from tests.support.moves import advance


@pytest.mark.parametrize(
    ("model", "ware", "care", "dose", "dice", "wound"),
    [
        ("Flat", [], {}, 24, 1, 7 * 24),
        ("Splicer", [], {}, 12, 1, 3 * 24),
        ("Splicer", [], {"conditions": Conditions.POOR}, 24, 1, 6 * 24),
        ("Splicer", [], {"conditions": Conditions.HARSH}, 36, 1, 9 * 24),
        ("Flat", ["Medichines"], {}, 1, 1, 24),
        ("Flat", ["Medichines"], {"treatment": "Healing vat"}, 1, 2, 2),
        ("Synth", [], {"treatment": "Fixers"}, 1, 1, 24),
        ("Synth", [], {"treatment": "Nanofabber"}, 1, 2, 2),
    ],
)
async def test_each_rate(patient, alice, gm, harm, model, ware, care, dose, dice, wound):
    await patient(2, 1, model, ware)
    await alice.acts(rest, care.get("treatment"), care.get("conditions"))
    await gm(advance, f"{60 * dose - 1} minutes")
    await gm(advance, "1 minute", dice=[2] * dice)
    assert await harm() == (0, 1)
    await gm(advance, f"{60 * wound - 1} minutes")
    assert await harm() == (0, 1)
    assert healed(await gm(advance, "1 minute")) == (0, 1)


async def test_biomods_and_a_spray_give_13d10_in_12_hours(patient, alice, gm, harm):
    await patient(29, 1, "Splicer")
    await alice.acts(rest, "Healing spray", None)
    assert "Healing spray, for 12 hours more" in words(await alice(show_sheet, None, share=False))
    told = await gm(advance, "12 hours", dice=[2] * 13)
    sources = [dose.source for dose in told.all(HealingDose) for _ in dose.faces]
    assert sorted(sources) == ["Biomods"] + 12 * ["Healing spray"]
    await gm(advance, "11 hours")
    assert await harm() == (3, 1)


async def test_meds_wear_off_after_a_day_and_can_be_stopped(patient, alice, gm, harm):
    await patient(29, 0)
    await alice.acts(rest, "Meds", None)
    await gm(advance, "47 hours", dice=[1] * 25)
    await alice.acts(rest, "Meds", None)
    await alice.acts(rest, NO_TREATMENT, None)
    await gm(advance, "5 hours", dice=[1])
    assert await harm() == (3, 0)


async def test_rapid_healing_halves_the_natural_time(alice, gm, harm):
    await alice.bring("Ivo", morph={"model": "Flat", "damage": 9, "traits": ["Rapid Healing"]})
    await gm(advance, "1 day", dice=[1, 1])
    assert await harm() == (7, 0)


@pytest.mark.parametrize("hours", [[100], [7] * 14 + [2], [1, 11, 24, 64]])
async def test_one_jump_equals_small_steps(group, patient, alice, gm, harm, hours):
    """The spray and biomods heal 26 by hour 12, and biomods the rest at 24 and 36.

    The first wound is then due 72 hours later, at 108.
    """
    await patient(29, 2, "Splicer")
    await alice.acts(rest, "Healing spray", None)
    rolled = []
    group.rng.randint = lambda low, high: rolled.append(high) or 2
    for step in hours:
        await gm(advance, f"{step} hours")
    assert (await harm(), rolled) == ((0, 2), [10] * 15)
    await gm(advance, "7 hours")
    assert await harm() == (0, 2)
    await gm(advance, "1 hour")
    assert await harm() == (0, 1)


async def test_time_before_a_hit_heals_none_of_it(alice, gm, harm):
    await alice.bring("Ivo")
    await gm(advance, "23 hours")
    await alice.acts(injure, 5)
    await gm(advance, "23 hours")
    assert await harm() == (5, 0)


async def test_the_unconscious_wake_as_they_heal(patient, gm):
    await patient(31, 0)
    assert (await gm(advance, "1 day", dice=[2])).one(DamageHealed).woke
