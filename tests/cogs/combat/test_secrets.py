"""What the cards, suggestions and history of an attack keep from the players."""

import re

import pytest

TELLING = re.compile(r"Lantern|Vorpal|\b(73|437|19|87)\b|1d10\+1d6|Threat")


@pytest.fixture
async def lantern(gm):
    stats = {"skill": 73, "durability": 437, "armor": "19", "gear": "Vorpal Gun 1d10+1d6 ammo 9"}
    await gm("npc create", name="Lantern", alias="A stranger", threat=3, **stats)


async def test_a_hidden_npc_attacks_under_its_alias(gm, una, lantern):
    assert "A stranger" not in await una.suggest("attack", "target")
    assert "A stranger" not in (await una.suggest("test", "against")).values()
    asked = await gm("attack", 70, character="Lantern", target="Una")
    assert "Vorpal Gun" in await asked.press("Details")
    await asked.press("Details", by=una)
    assert "A stranger" in asked.public_text
    assert "15" in await (await una("pending")).press("Defend", dice=[98, 9, 1, 2, 3])
    assert "A stranger" in await una.suggest("attack", "target")
    assert "A stranger" in (await una.suggest("test", "against")).values()
    await gm("reload", character="Lantern")
    await gm("defend", character="Lantern")
    await una("history")
    assert not TELLING.search(una.everything_seen())
    assert not re.search("70|shots|Shots|full defense", una.everything_seen())


async def test_the_gm_views_a_hidden_npcs_injury_and_threat_buttons(gm, ivo, lantern):
    await gm("npc introduce", npc="Lantern")
    await gm("orders", character="Lantern", ask="turning")
    waiting = await ivo("attack", 12, 81, target="A stranger")
    await (await waiting.press("View", by=gm)).press("Flip to 18")
    hit = await ivo("attack", 12, 98, 20, target="a stranger", weapon="120")
    assert "120" in hit
    assert not re.search("armor|wound|101|98", hit.text, re.IGNORECASE)
    assert "101" in await hit.press("View", by=gm)
    await hit.press("View")
    await ivo("history")
    await ivo("undo")
    assert not TELLING.search(ivo.everything_seen())


async def test_attacks_show_nothing_of_a_secret_possession(gm, alice, bob, cara, guard):
    psi = {"traits": ["Psi 2"], "psi": {"strain": "Swarm", "sleights": ["Swarm Mind", "Possess"]}}
    await alice.bring("Ana", skills={"Psi": 60}, **psi)
    await bob.bring("Bo", **psi)
    await gm("swarm link", character="Ana", other="Bo")
    await gm("swarm secret", character="Ana")
    await gm("psi use", 20, 98, 10, 98, sleight="Possess", target="Bo", character="Ana")
    start = len(cara.everything_seen())
    for target, player in [("Ana", alice), ("Bo", bob)]:
        asked = await gm("attack", 12, character="Guard", target=target, weapon="3 melee")
        await asked.press("Defend", by=player, dice=[98])
    await cara("history", last=25, full=True)
    assert not re.search("(?i)possess|jamming|own body|control", cara.everything_seen()[start:])
    assert (await gm("morph kill", character="Ana")).text.count("/restore") == 1
