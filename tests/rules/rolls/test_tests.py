import pytest

from rules.core.base.durations import HOUR
from rules.core.base.refusal import Refusal
from rules.play.checks.check import Target, TestResult
from rules.play.checks.grading import Grade
from rules.play.checks.tasks import TaskTime
from tests.support.fighting import (
    parts,
    targets,
)
from tests.support.moves import roll
from tests.support.tabletop import refused

SKILLS = {
    "Guns (Pistols)": 60,
    "Perceive": 50,
    "Infosec": 50,
    "Know: Chemistry (Explosives)": 50,
    "Know: Law": 39,
    "Know: Mars": 60,
    "Know: TITANs": 80,
    "Medicine: Psychosurgery": 40,
}


@pytest.fixture
async def ivo(alice):
    await alice.bring("Ivo", skills=SKILLS, aptitudes={"wil": 20}, rep={"g-rep": 35})
    return alice


async def test_a_result_has_who_what_and_each_modifier(ivo):
    told = await ivo(roll, "guns", dice=[45], modifier=10, extras="cover -20")
    result = told.public.one(TestResult)
    assert (result.target.who.name, result.roll, result.grade.superior_successes) == ("Ivo", 45, 1)
    assert parts(result.target) == {"Guns": 60, "Modifier": 10, "Cover": -20}


@pytest.mark.parametrize(
    ("typed", "name", "base", "defaulting"),
    [
        ("WIL", "WIL Check", 60, False),
        ("willpower check", "WIL Check", 60, False),
        ("G-Rep", "g-rep", 35, False),
        ("Psychosurgery", "Medicine: Psychosurgery", 40, False),
        ("know (chemistry)", "Know: Chemistry", 50, False),
        ("Melee", "Melee", 15, True),
        ("Fray", "Fray", 30, True),
        ("Know: Opera", "Know: Opera", 15, True),
    ],
)
async def test_what_can_be_tested(ivo, typed, name, base, defaulting):
    target = (await ivo(roll, typed, dice=[12])).one(Target)
    assert (parts(target), target.defaulting) == ({name: base}, defaulting)


async def test_defaulting_allows_no_critical_success_but_a_critical_failure(ivo):
    assert (await ivo(roll, "Melee", dice=[11])).one(Grade) == Grade(True)
    assert (await ivo(roll, "Melee", dice=[22])).one(Grade).is_critical_failure


async def test_a_target_of_zero_and_a_roll_of_00_are_real_values(bob):
    told = await bob(roll, "0", dice=[0])
    assert (targets(told), told.one(Grade).is_critical_success) == ([0], True)


async def test_a_bare_number_takes_the_penalties_of_a_character_only_if_one_is_named(alice):
    await alice.bring("Ivo", traumas=1)
    assert targets(await alice(roll, "50", dice=[12])) == [50]
    named = await alice(roll, "50", dice=[12], character="Ivo")
    assert parts(named.one(Target)) == {"Target": 50, "1 trauma": -10}


@pytest.mark.parametrize(("modifier", "target", "cap"), [(80, 120, -20), (-70, 0, 10)])
async def test_the_net_modifier_is_capped_at_60(ivo, modifier, target, cap):
    told = await ivo(roll, "Guns", dice=[12], modifier=modifier)
    assert (targets(told), parts(told.one(Target))["±60 cap"]) == ([target], cap)


async def test_no_modifier_outlives_its_test(ivo):
    assert targets(await ivo(roll, "Guns", dice=[12], extras="range -10")) == [50]
    assert targets(await ivo(roll, "Guns", dice=[12], extras="range -10, prone -10")) == [40]
    assert targets(await ivo(roll, "Guns", dice=[12])) == [60]


async def test_a_specialization_adds_10_once(ivo):
    assert targets(await ivo(roll, "Know: Chemistry (Explosives)", dice=[12])) == [60]
    assert targets(await ivo(roll, "Guns (Pistols)", dice=[12], extras="spec")) == [70]


@pytest.mark.parametrize(
    ("extras", "name", "modifier"),
    [
        ("specialization", "Pistols", 10),
        ("2 helpers", "Teamwork (2 helpers)", 20),
        ("5 helpers", "Teamwork (5 helpers)", 30),
        ("Know: Chemistry", "Know: Chemistry", 10),
        ("know mars", "Know: Mars", 20),
        ("Know: TITANs", "Know: TITANs", 30),
        ("retry", "Retry 1", -10),
        ("retry 2", "Retry 2", -20),
        ("retry 3", "Retry 3", -30),
        ("take 2 minutes", "Taking time", 20),
        ("take 9 minutes", "Taking time", 60),
        ("take 50%", "Taking time", 20),
        ("rush 25%", "Rushing 25%", -20),
        ("rush 75%", "Rushing 75%", -60),
        ("−20 related skill", "Related skill", -20),
        ("off-hand -20", "Off-hand", -20),
    ],
)
async def test_an_extra_is_itemised(ivo, extras, name, modifier):
    told = await ivo(roll, "Guns", dice=[12], extras=extras)
    assert parts(told.one(Target)) == {"Guns": 60, name: modifier}


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"skill": "Gnus"}, "Did you mean Guns"),
        ({"skill": "Know"}, "needs a field"),
        ({"skill": "Know: Chemistri"}, "Did you mean Chemistry"),
        ({"skill": "Guns (Rifles)"}, "no such specialization"),
        ({"skill": "5000"}, "-999 to 999"),
        ({"skill": "Perceive", "extras": "spec"}, "no specialization"),
        ({"extras": "Know: Law"}, "40 or more"),
        ({"extras": "Know: Mars, Know: TITANs"}, "only once"),
        ({"skill": "Know: Mars", "extras": "Know: Mars"}, "itself"),
        ({"extras": "rush 100%"}, "75% at most"),
        ({"extras": "rush 30%"}, "steps of 25%"),
        ({"extras": "passive"}, "Only Perceive"),
        ({"extras": "helped by Ivo"}, "own helper"),
        ({"extras": "luck"}, "is not an extra"),
        ({"extras": "cover -10 range -10"}, "commas"),
        ({"extras": "a -1," * 13}, "the limit is 12"),
        ({"skill": "50", "extras": "spec"}, "needs a character"),
    ],
)
async def test_a_mistake_is_refused_before_the_roll(ivo, options, reason):
    with refused(reason):
        await ivo(roll, **{"skill": "Guns"} | options)


async def test_a_technical_helper_needs_the_skill_at_40(ivo, bob):
    await bob.bring("Una", skills={"Infosec": 40})
    await bob.bring("Pim", skills={"Infosec": 39})
    assert targets(await ivo(roll, "Infosec", dice=[12], extras="helped by Una")) == [60]
    with refused("needs Infosec at 40"):
        await ivo(roll, "Infosec", extras="helped by Pim")
    both = "helped by Una, helped by Pim"
    assert targets(await ivo(roll, "Guns", dice=[12], extras=both)) == [80]
    with pytest.raises(Refusal):
        await ivo(roll, "Guns", extras="helped by Una, helped by Una")


async def test_passive_perceive_is_at_minus_20(ivo):
    assert targets(await ivo(roll, "Perceive", dice=[12], extras="passive")) == [30]


async def test_a_trait_counts_only_in_its_situation(alice):
    await alice.bring(
        "Ivo",
        traits=["Stalwart 2", "Psi Defense"],
        memory_losses=[{"of": "Echo", "loss": "moderate"}],
        morph={"model": "Flat", "ware": ["Mnemonics"]},
    )
    assert targets(await alice(roll, "WIL", dice=[12])) == [45]
    for skill, extras, modifiers in [
        ("WIL", "against fear", {"Stalwart 2": 20}),
        ("WIL", "resist psi", {"Psi Defense": 10}),
        ("COG", "recall Echo", {"Memory loss (Echo)": -20, "Mnemonics": 20}),
    ]:
        told = await alice(roll, skill, dice=[12], extras=extras)
        assert parts(told.one(Target)) == {f"{skill} Check": 45} | modifiers


async def test_a_task_says_what_it_took_and_offers_the_gm_the_clock(ivo):
    told = await ivo(roll, "Infosec", dice=[45], extras="task 4 hours, take 50%")
    assert told.one(TaskTime) == TaskTime(6 * HOUR, finished=True, quickest=5 * HOUR)
    assert told.takes == 6 * HOUR


async def test_a_failed_task_loses_time(ivo):
    told = await ivo(roll, "Infosec", dice=[60], extras="task 4 hours")
    assert told.one(TaskTime) == TaskTime(2 * HOUR, finished=False)


async def test_a_player_acts_only_as_their_own_character_and_a_gm_as_any(ivo, bob, gm):
    with refused("not your character"):
        await bob(roll, "Guns", character="Ivo")
    with refused("/character sample"):
        await bob(roll, "Guns")
    assert (await gm(roll, "Guns", dice=[12], character="ivo")).one(Target).who.name == "Ivo"
