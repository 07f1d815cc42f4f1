"""Ana, with Fray 80 and no harm, runs the body of Bo, who has Fray 40 and a wound."""

import re

import pytest

MISS = 98


@pytest.fixture
async def hosted(gm, alice, bob, guard):
    psi = {"traits": ["Psi 2"], "psi": {"strain": "Swarm", "sleights": ["Swarm Mind", "Possess"]}}
    own = {"model": "Flat", "pools": {"vigor": 1}}
    await alice.bring("Ana", skills={"Psi": 60, "Fray": 80}, gear=["Pads 2/2"], morph=own, **psi)
    host = {"model": "Flat", "damage": 6, "wounds": 1, "ware": ["Bioweave"]}
    await bob.bring("Bo", skills={"Fray": 40}, morph=host, **psi)
    await gm("swarm link", character="Ana", other="Bo")


async def possess(gm):
    seen = await gm("psi use", 20, MISS, 10, MISS, sleight="Possess", target="Bo", character="Ana")
    assert "takes hold" in seen


@pytest.fixture
async def openly(hosted, gm):
    await possess(gm)


@pytest.fixture
async def secretly(hosted, gm, cara):
    await gm("swarm secret", character="Ana")
    await possess(gm)
    start = len(cara.everything_seen())
    yield
    await cara("history", last=25, full=True)
    seen = cara.everything_seen()[start:]
    assert not re.search("possess|jamming|own body|control", seen, re.IGNORECASE), seen


@pytest.fixture
def stab(gm):
    return lambda target, dv: gm(
        "attack", 12, character="Guard", target=target, weapon=f"{dv} melee"
    )


@pytest.fixture
def damage(gm):
    async def read():
        return [(await gm.export(name))["morph"].get("damage", 0) for name in ("Ana", "Bo")]

    return read


async def test_a_possessor_is_hit_in_their_own_body(openly, stab, damage, alice):
    asked = await stab("Ana", 8)
    assert "Target 30\n" in asked  # 80, -30, -10 jamming and -10 sustaining, with no wound.
    assert "Own body -30" in asked
    hit = await asked.press("+20 (Vigor)", by=alice, dice=[MISS, 1])
    assert "against 50 " in hit
    assert hit.titles == ["Guard hits Ana: 6 damage, 1 wound", "Ana · Wound check: stays up"]
    assert await damage() == [6, 6]
    assert "Possessing Bo" in await alice("swarm status")


async def test_a_possessor_defends_the_hosts_body(openly, stab, damage, alice, bob):
    asked = await stab("Bo", 8)
    assert "Ana · Defense: to roll\nTarget 50\n" in asked
    assert (await asked.press("Defend", by=bob)).refused
    assert "hits Bo: 5 damage" in await asked.press("Defend", by=alice, dice=[MISS])
    assert await damage() == [0, 11]


async def test_knocking_a_possessor_out_frees_the_host(openly, stab, gm, alice):
    hit = await (await stab("Ana", 14)).press("Defend", by=alice, dice=[MISS])
    assert "Possess on Bo: ended" in await hit.press("Roll", dice=[MISS])
    assert "Unconscious" in await gm("sheet", character="Ana")
    assert "Unconscious" not in await gm("sheet", character="Bo")


async def test_an_attack_on_a_secret_possessor_shows_nothing_of_the_host(secretly, stab, alice):
    asked = await stab("Ana", 5)
    hit = await asked.press("Defend", by=alice, dice=[MISS])
    assert "against 30 " in hit
    assert "Damage 0 → 3 of 30" in hit.public_text
    assert not re.search("wound|Bo\\b", asked.public_text + hit.public_text)


async def test_a_secret_possessor_leaves_the_defense_to_the_host(secretly, stab, bob):
    asked = await stab("Bo", 8)
    hit = await asked.press("Defend", by=bob, dice=[MISS])
    assert "against 30 " in hit
    assert "Ana" not in asked.public_text + hit.public_text


async def test_a_possessor_is_treated_and_killed_in_their_own_body(openly, gm, damage):
    assert "no damage and no wounds" in await gm("heal first-aid", patient="Ana", healer_skill=60)
    assert (await gm("heal rest", character="Ana")).refused
    killed = await gm("morph kill", character="Ana")
    assert killed.text.count("/morph acquire") == 1
    assert await damage() == [45, 6]
