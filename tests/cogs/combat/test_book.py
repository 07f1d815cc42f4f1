"""The core book's examples of pools and combat, and faults that users of other bots met."""

import pytest

from tests.support.trackers import Tracker


async def test_jinxs_fight(alice, gm):
    await alice("character sample", name="Jinx")
    foe = {"ratings": "Fray 60, Melee 80, SOM 25", "durability": 40, "armor": "5/10", "threat": 0}
    await gm("npc create", name="Raider", gear="Club", **foe)

    shot = await alice("attack", 96, target="Raider", mode="burst-damage", distance=10)
    assert "Rolled 96 against 70 " in shot
    hit = await shot.press("Flip to 69 (Flex)", dice=[7, 7, 5, 5, 1, 3, 9])
    assert hit.titles == ["Jinx hits Raider: 11 damage, 1 wound", "Raider · Wound check: stays up"]
    assert "Jinx · Attack: 2 superior successes" in hit
    assert "Raider · Defense: success\nRolled 07 against 30 " in hit
    assert "DV 3d10+2d6: [7, 5, 5] + [1, 3] = 21\n21 - 10 kinetic armor = 11" in hit
    assert "SOM Check 75 · 1 wound -10" in hit

    # The book counts neither reach nor Jinx's small morph here.
    charge = {"extras": "charge, medium target, no reach", "defense": "superior position"}
    asked = await gm("attack", 7, character="Raider", target="Jinx", **charge)
    assert "Rolled 07 against 60 " in asked
    assert "Target 80\nFray 60 · Superior position +20" in asked
    dodged = await asked.press("Defend", by=alice, dice=[0])
    assert dodged.titles == ["Jinx fends off Raider"]
    assert "Jinx · Defense: critical success" in dodged


async def test_zahiris_pools_through_a_fight(group, alice, gm):
    morph = {"model": "Arachnoid", "ware": ["Neurachem"]}
    await alice.bring("Zahiri", skills={"Free Fall": 60, "Perceive": 50}, ego_flex=1, morph=morph)
    await gm("npc create", name="Guard", threat=0)
    assert await alice.pools() == "Insight 1/1 · Moxie 0/0 · Vigor 5/5 · Flex 1/1"
    assert "Insight +20" in await alice("test", 60, skill="Perceive", spend="boost")
    for roll, flip in [(71, "Flip to 17 (Vigor)"), (85, "Flip to 58 (Vigor)")]:
        assert "success" in await (await alice("test", roll, skill="Free Fall")).press(flip)
    assert "3 points back" in await alice("recharge short", 6)

    await gm("initiative start")
    await alice("initiative join", 1)
    tracker = Tracker(group)
    await alice("pool spend", on="vigor-first")
    await tracker.press("Begin")
    await alice("pool spend", on="vigor-action", points=2)
    await tracker.next(3)
    assert "Vigor 0/5" in await alice("pool spend", on="vigor-action", points=2)
    await gm("initiative end")
    assert "Vigor 0 → 2/5" in await alice("recharge short", 2)

    # An arachnoid has a Wound Threshold of 11, and a frame that stops 6 kinetic.
    order = {"character": "Guard", "target": "Zahiri", "weapon": "39", "defense": "none"}
    hit = await gm("attack", 12, **order)
    assert hit.titles[0] == "Guard hits Zahiri: 33 damage, 3 wounds"
    await hit.press("Waive")
    await alice("pool spend", on="ignore-wound", points=2)
    assert "against 60 " in await alice("test", 98, skill="Free Fall")
    assert await alice.pools() == "Insight 1/1 · Moxie 0/0 · Vigor 0/5 · Flex 1/1"


@pytest.mark.parametrize(("damage", "wounds"), [(7, "1 wound"), (14, "2 wounds"), (21, "3 wounds")])
async def test_a_hit_gives_a_wound_for_each_threshold(ivo, gm, damage, wounds):
    await gm("npc create", name="Guard", durability=35, threat=0)
    hit = await ivo("attack", 12, 90, 1, target="Guard", weapon=str(damage))
    assert hit.titles[0] == f"Ivo hits Guard: {damage} damage, {wounds}"


@pytest.mark.parametrize(
    ("traits", "wounds", "target"),
    [([], 3, 50), *((["Low Pain Tolerance"], n, 80 - 20 * n) for n in (1, 2, 3))],
)
async def test_wounds_hinder_an_attack(alice, traits, wounds, target):
    morph = {"model": "Flat", "wounds": wounds}
    await alice.bring("Ivo", skills={"Guns": 80}, traits=traits, morph=morph)
    assert f"against {target} " in await alice("attack", 98, weapon="Holdout")
    assert f"Initiative 6 → {6 - wounds}" in await alice("sheet")


async def test_four_times_the_range_is_minus_40(ivo):
    assert "Beyond range (200 m) -40" in await ivo("attack", 98, weapon="SMG", distance=200)


@pytest.mark.parametrize(("gravity", "reach"), [("0.5 g", 200), ("2 g", 50)])
async def test_gravity_divides_a_range_of_100(ivo, gravity, reach):
    rifle = {"weapon": "Assault Rifle", "extras": gravity}
    assert "against 50 " in await ivo("attack", 98, distance=reach, **rifle)
    assert "against 40 " in await ivo("attack", 98, distance=reach + 1, **rifle)


async def test_melee_against_three_is_minus_40_on_each(ivo, guards):
    swings = await ivo("attack", 98, 12, 90, 4, 97, target="Guard", weapon="Knife")
    assert swings.text.count("Melee 60 · 3 targets -40") == 3
    assert swings.titles == [
        "Ivo misses Guard 1",
        "Ivo hits Guard 2: 6 damage",
        "Ivo misses Guard 3",
    ]


async def test_three_guns_at_once(ivo):
    for extras, target in [({}, 60), ({"extras": "second gun"}, 40), ({"extras": "third gun"}, 20)]:
        assert f"against {target} " in await ivo("attack", 98, **extras)


async def test_an_extra_pair_of_arms_punches_for_2d6(alice):
    await alice.bring("Ivo", morph={"model": "Flat", "ware": ["Extra Limbs (1 pair)"]})
    assert "DV 2d6: [3, 4] = 7" in await alice("attack", 12, 3, 4)


@pytest.mark.parametrize(("weapon", "left"), [("20 energy", 15), ("20", 10)])
async def test_armor_is_energy_and_then_kinetic(ivo, gm, weapon, left):
    await gm("npc create", name="Guard", armor="5/10", durability=200, threat=0)
    hit = await ivo("attack", 12, 90, target="Guard", weapon=weapon)
    assert hit.titles == [f"Ivo hits Guard: {left} damage"]


async def test_deceive_is_savvy_and_a_know_specialization_rolls(alice):
    chemistry = {"total": 50, "specialization": "Explosives"}
    await alice.bring(
        "Ivo",
        aptitudes={"sav": 20, "som": 10},
        skills={"Know: Chemistry": chemistry},
        morph={"model": "Flat", "pools": {"moxie": 1, "vigor": 1}},
    )
    assert "Deceive 20 (defaulting)" in await alice("test", 98, skill="Deceive")
    await alice("character set", field="Deceive", value="+30")
    missed = await alice("test", 61, skill="Deceive")
    assert "against 50 " in missed
    assert missed.buttons == ["Flip to 16 (Moxie)"]
    known = await alice("test", 98, skill="Know: Chemistry", extras="specialization")
    assert "against 60 " in known


async def test_an_npcs_pistol_uses_guns(gm):
    await gm("npc create", name="Guard", ratings="Guns 70, Melee 20", gear="Heavy Pistol", threat=0)
    assert "against 70 (71% chance)\nGuns 70" in await gm("attack", 98, character="Guard")


async def test_a_melee_bonus_adds_to_a_blade_and_not_to_a_pistol(alice):
    await alice.bring("Ivo", morph={"model": "Flat", "ware": ["Muscle Augmentation"]})
    blade = await alice("attack", 12, 4, 5, 2, weapon="Blade 2d10 melee")
    assert "Muscle Augmentation +1d6" in blade
    assert blade.titles[-1].endswith("DV 11")
    assert (await alice("attack", 12, 4, 5, weapon="Medium Pistol")).titles[-1].endswith("DV 9")


async def test_no_penalty_comes_unasked_or_stays_behind(ivo):
    at_range = await ivo("attack", 98, distance=20)
    assert "against 50 (51% chance)\nGuns 60 · Range (20 m) -10\n" in at_range.text + "\n"
    prone = await ivo("attack", 98, distance=20, extras="prone")
    assert "against 40 (41% chance)\nGuns 60 · Prone target -10 · Range (20 m) -10" in prone
    assert (await ivo("attack", 98)).text.endswith("against 60 (61% chance)\nGuns 60")
