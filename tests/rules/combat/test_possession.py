"""Ana, with Fray 80 and no harm, runs the body of Bo, who has Fray 40 and a wound."""

import re

import pytest

from rules.core.base.refusal import Refusal
from rules.core.engine.events import Visibility
from rules.identity.morphs import death
from rules.identity.psi import swarm
from rules.identity.psi.declaring import Declaration, use_sleight
from rules.identity.psi.possession import possession_of
from rules.play.health.conditions import UNCONSCIOUS
from rules.play.health.damage import Injury, WoundFelt
from rules.play.health.resting import rest
from rules.play.health.tending import Care, HealerVisit, tend
from rules.table.combat.attacks import DefenseAsked, Struck
from tests.support.fighting import (
    attack,
    blows,
    parts,
    words,
)
from tests.support.tabletop import refused

MISS = 98


@pytest.fixture
async def hosted(gm, alice, bob, guard):
    psi = {"traits": ["Psi 2"], "psi": {"strain": "Swarm", "sleights": ["Swarm Mind", "Possess"]}}
    own = {"model": "Flat", "pools": {"vigor": 1}}
    await alice.bring("Ana", skills={"Psi": 60, "Fray": 80}, gear=["Pads 2/2"], morph=own, **psi)
    host = {"model": "Flat", "damage": 6, "wounds": 1, "ware": ["Bioweave"]}
    await bob.bring("Bo", skills={"Fray": 40}, morph=host, **psi)
    await gm.acts(swarm.link, "Bo", character="Ana")


async def is_possessing(gm):
    return await gm.looks(possession_of, (await gm.group.character("Ana")).id) is not None


async def possess(gm):
    await gm.acts(
        use_sleight, Declaration("Possess", "Bo"), character="Ana", dice=[20, MISS, 10, MISS]
    )
    assert await is_possessing(gm)


@pytest.fixture
async def openly(hosted, gm):
    await possess(gm)


@pytest.fixture
async def secretly(hosted, gm):
    await gm.acts(swarm.keep_secret, secret=True, character="Ana")
    await possess(gm)


async def stab(gm, target, dv):
    return await gm(attack, target, character="Guard", weapon=f"{dv} melee", dice=[12])


async def damage(gm):
    return [(await gm.export(name))["morph"].get("damage", 0) for name in ("Ana", "Bo")]


async def test_a_possessor_is_hit_in_their_own_body(openly, gm, alice):
    asked = await stab(gm, "Ana", 8)
    defense = asked.one(DefenseAsked).defense
    assert defense.value == 30  # 80, -30, -10 jamming and -10 sustaining, with no wound.
    assert parts(defense)["Own body"] == -30
    hit = await asked.press("+20 (Vigor)", by=alice, dice=[MISS, 1])
    assert hit.one(Struck).defense.target.value == 50
    assert (blows(hit), hit.one(Injury).wounds) == ([("Ana", "hit", 6)], 1)
    assert hit.one(WoundFelt).test.grade.success
    assert await damage(gm) == [6, 6]
    assert await is_possessing(gm)


async def test_a_possessor_defends_the_hosts_body(openly, gm, alice, bob):
    asked = await stab(gm, "Bo", 8)
    defense = asked.one(DefenseAsked).defense
    assert (defense.who.name, defense.value) == ("Ana", 50)
    with pytest.raises(Refusal):
        await asked.press("Defend", by=bob)
    assert blows(await asked.press("Defend", by=alice, dice=[MISS])) == [("Bo", "hit", 5)]
    assert await damage(gm) == [0, 11]


async def test_knocking_a_possessor_out_frees_the_host(group, openly, gm, alice):
    await (await stab(gm, "Ana", 14)).press("Defend", by=alice, dice=[MISS, MISS])
    assert not await is_possessing(gm)
    assert (await group.character("Ana")).condition(UNCONSCIOUS.key)
    assert not (await group.character("Bo")).condition(UNCONSCIOUS.key)


async def test_an_attack_on_a_secret_possessor_shows_nothing_of_the_host(secretly, gm, alice):
    asked = await stab(gm, "Ana", 5)
    hit = await asked.press("Defend", by=alice, dice=[MISS])
    assert hit.one(Struck).defense.target.value == 30
    injury = hit.public.one(Injury)
    assert (injury.before.points, injury.after.points, injury.after.capacity) == (0, 3, 30)
    assert injury.after.injuries == 0
    telling = r"(?i)wound|\bBo\b|possess|jamming|own body|control"
    assert not re.search(telling, words(asked.public, hit.public))


async def test_a_secret_possessor_leaves_the_defense_to_the_host(secretly, gm, bob):
    asked = await stab(gm, "Bo", 8)
    hit = await asked.press("Defend", by=bob, dice=[MISS])
    assert hit.one(Struck).defense.target.value == 30
    telling = r"(?i)\bAna\b|possess|jamming|own body|control"
    assert not re.search(telling, words(asked.public, hit.public))


async def test_a_possessor_is_treated_and_killed_in_their_own_body(openly, gm):
    with refused("no damage and no wounds"):
        await gm(tend, Care.FIRST_AID, HealerVisit("Ana", None, 60, 0, None), Visibility.PUBLIC)
    with pytest.raises(Refusal):
        await gm.acts(rest, None, None, character="Ana")
    await gm.acts(death.kill, None, character="Ana")
    assert await damage(gm) == [45, 6]
