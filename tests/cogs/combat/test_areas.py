"""Several targets, blasts and cones. A guard's Fray against them is 25."""

import pytest


async def test_a_spread_is_one_roll_against_each_defense(ivo, guards):
    seen = await ivo("attack", 12, 4, 5, 90, 13, 5, target="Guard", mode="auto-spread")
    assert seen.titles == [
        "Ivo attacks Guard 1, Guard 2 and Guard 3: success",
        "Ivo hits Guard 1: 9 damage",
        "Guard 2 fends off Ivo",
        "Ivo hits Guard 3: 9 damage",
    ]
    assert "6 shots left" in seen


async def test_players_defend_against_one_roll_in_any_order(gm, guard, ivo, una):
    await gm("attack", 12, 9, 9, character="Guard", target="Ivo, Una", mode="burst-spread")
    assert "hits Una: 10 damage" in await (await una("pending")).press("Defend", dice=[90])
    assert "hits Ivo: 20 damage" in await (await ivo("pending")).press("Defend", dice=[90])


async def test_a_shared_roll_is_settled_before_anyone_defends(alice, guards):
    await alice.bring("Ivo", skills={"Guns": 60}, gear=["Medium Pistol"], ego_flex=1)
    rolled = await alice("attack", 14, target="Guard 1, Guard 2", mode="burst-spread")
    seen = await rolled.press("Flip to 41", dice=[1, 2, 3, 24, 90])
    assert seen.titles[1:] == ["Ivo hits Guard 1: 6 damage", "Ivo hits Guard 2: 6 damage"]


async def test_each_swing_of_several_keeps_its_own_spend(alice, guards):
    await alice.bring("Ivo", skills={"Melee": 60}, morph={"model": "Flat", "pools": {"vigor": 2}})
    first = await alice("attack", 71, target="Guard 1, Guard 2")
    second = await first.press("Flip to 17", dice=[90, 3, 81])
    assert "hits Guard 1: 3 damage" in second
    assert "hits Guard 2: 4 damage" in await second.press("Flip to 18", dice=[90, 4])


async def test_a_centered_blast_weakens_by_2_a_meter_and_a_dodge_halves_it(ivo, guards):
    targets = "Guard 1, Guard 2 at 3 m, Guard 3 at 20 m"
    seen = await ivo("attack", 23, 5, 5, 5, 90, 1, target=targets, weapon="Plasmaburst")
    assert "Athletics 50" in seen
    assert seen.titles[1:] == [
        "Ivo hits Guard 1: 25 damage",
        "Ivo grazes Guard 2: 10 damage",
        "Ivo misses Guard 3",
    ]


async def test_a_dodge_near_cover_escapes_a_blast(ivo, guard):
    throw = {"target": "Guard", "weapon": "Plasmaburst", "defense": "near cover"}
    assert (await ivo("attack", 23, 5, 5, 5, 1, **throw)).titles[1] == "Guard fends off Ivo"


async def test_a_uniform_blast_is_whole_within_its_radius(ivo, guards):
    targets = "Guard 1 at 10 m, Guard 2 at 12 m"
    seen = await ivo("attack", 12, 5, 5, 90, 46, 90, target=targets, weapon="Thermobaric grenade")
    assert seen.titles[1:] == [
        "Ivo hits Guard 1: 16 damage",
        "Guard 1 · Knockdown check: knocked prone",
        "Ivo hits Guard 2: 12 damage",
    ]


async def test_a_frag_knocks_down_only_within_5_meters(ivo, guards):
    targets = "Guard 1 at 5 m, Guard 2 at 6 m"
    seen = await ivo("attack", 12, 5, 5, 5, 90, 46, 90, target=targets, weapon="Frag")
    assert seen.titles[1:] == [
        "Ivo hits Guard 1: 11 damage",
        "Guard 1 · Knockdown check: knocked prone",
        "Ivo hits Guard 2: 9 damage",
    ]


async def test_a_standard_grenade_is_1d10_stronger_or_twice_as_wide(ivo, guard):
    assert "DV 4d10+6" in await ivo("attack", 12, 1, 1, 1, 1, weapon="Standard Frag Grenade")
    wide = {"target": "Guard at 20 m", "weapon": "standard thermobaric grenade"}
    assert "hits Guard: 16 damage" in await ivo("attack", 12, 5, 5, 90, 1, **wide)


@pytest.mark.parametrize(("roll", "meters"), [(98, 3), (60, 6)])
async def test_a_missed_blast_scatters(ivo, guard, roll, meters):
    seen = await ivo("attack", roll, 3, 5, 5, 5, 90, target="Guard", weapon="Plasmaburst")
    assert seen.titles == [
        f"Ivo attacks Guard: lands {meters} m wide",
        f"Ivo hits Guard: {25 - 2 * meters} damage",
    ]


async def test_a_cone_widens_with_the_distance(ivo, guards):
    spray = {"target": "Guard 1, Guard 2", "weapon": "Shredder"}
    assert (await ivo("attack", **spray)).refused
    seen = await ivo("attack", 12, 5, 5, 90, 1, distance=11, **spray)
    assert seen.titles[1:] == ["Ivo hits Guard 1: 16 damage", "Ivo grazes Guard 2: 8 damage"]


async def test_an_emp_harms_only_swarms(ivo, gm, guard):
    await gm("npc create", name="Cloud", morph="Swarmanoid", threat=0)
    seen = await ivo("attack", 12, 5, 5, 5, 90, 90, target="Guard, Cloud", weapon="EMP")
    assert seen.titles[1:] == ["Ivo hits Guard", "Ivo hits Cloud: 15 damage"]


async def test_a_seeker_fired_too_near_is_flagged(ivo):
    seeker = {"weapon": "Seeker Rifle with HEAP"}
    assert "Too near" in await ivo("attack", 98, distance=10, **seeker)
    assert "Too near" not in await ivo("attack", 98, distance=11, **seeker)


@pytest.mark.parametrize(
    ("roll", "outcome", "defends"), [(49, "stunned for 9 seconds", True), (50, "prone", False)]
)
async def test_a_shock_is_a_som_check_with_energy_armor(ivo, una, roll, outcome, defends):
    asked = await ivo("attack", 12, target="Una", weapon="Shock Glove", extras="touch")
    touched = await asked.press("No defense", by=una, dice=[roll])
    assert touched.titles[0] == "Ivo hits Una"
    assert outcome in touched.titles[1]
    assert "Stunned -30" in await una("test", 98, skill="Guns")
    again = await ivo("attack", 12, target="Una", weapon="1")
    assert ("Defend" in again.buttons) is defends


async def test_a_synthmorph_feels_no_shock(ivo, gm):
    await gm("npc create", name="Bot", morph="Synthmorph", threat=0)
    seen = await ivo("attack", 12, 90, 3, target="Bot", weapon="Stunner")
    assert seen.titles == ["Ivo hits Bot: 3 damage"]
