"""Threat, groups, hidden NPCs, secret attacks and shared bodies."""

import re

import pytest

TELLING = re.compile(r"Lantern|Vorpal|\b(73|437|19|87)\b|1d10\+1d6|Threat")


async def test_an_npc_goes_from_a_wound_to_death_with_no_button(ivo, gm):
    await gm("npc create", name="Guard", durability=40, threat=0)
    wounded = await ivo("attack", 12, 90, 20, target="Guard", weapon="8")
    assert wounded.titles[1] == "Guard · Wound check: stays up"
    down = await ivo("attack", 12, 90, 90, target="Guard", weapon="32")
    assert down.titles == [
        "Ivo hits Guard: 32 damage, 4 wounds, unconscious",
        "Guard is still bleeding",
    ]
    dead = await ivo("attack", 12, target="Guard", weapon="20")
    assert dead.titles == ["Ivo hits Guard: 20 damage, 2 wounds, dead"]
    assert "/morph acquire" not in dead
    assert wounded.buttons + down.buttons + dead.buttons == []


async def test_threat_is_offered_to_the_gm_only_when_it_would_help(ivo, gm):
    await gm("npc create", name="Guard", count=2, durability=200, threat=1)
    assert (await ivo("attack", 12, 98, 1, 1, target="Guard 1")).buttons == []
    offered = await ivo("attack", 12, 81, target="Guard 1")
    assert f"<@{gm.member.id}>" in offered
    assert (await offered.press("Accept")).refused
    assert "fends off" in await offered.press("Flip to 18 (Threat)", by=gm)
    assert "hits Guard 2" in await ivo("attack", 12, 81, 1, 1, target="Guard 2")


async def test_a_group_attacks_in_one_command_less_its_fallen(gm, guards, una):
    await gm("character set", character="Guard 2", field="Damage", value="200")
    assert "Guard" in await gm.suggest("attack", "character")
    seen = await gm("attack", 98, 12, character="Guard", target="Una")
    assert seen.titles == ["Guard 1 misses Una", "Guard 3 attacks Una: waiting for the defense"]
    assert seen.text.count("9 shots left") == 2


async def test_a_group_reloads_in_one_command_less_those_who_are_full(gm, guards):
    await gm("attack", 98, 98, character="Guard 1, Guard 3", mode="auto-hit")
    seen = await gm("reload", character="Guard")
    assert seen.titles == ["Guard 1 reloads: Heavy Pistol", "Guard 3 reloads: Heavy Pistol"]
    await gm("attack", 98, character="Guard 2")
    await gm("reload", character="Guard 2")
    await gm("reload", character="Guard")  # Tops up the two whose chambers were empty.
    assert "is full" in await gm("reload", character="Guard")


@pytest.fixture
async def reeling(gm, ivo):
    """Guard 1 has failed a check to stay awake, and the GM has yet to flip or accept it."""
    await gm("npc create", name="Guard", count=2, durability=50, threat=1)
    hit = await ivo("attack", 12, 98, 80, target="Guard 1", weapon="20")
    assert hit.buttons == ["Flip to 08 (Threat)", "Accept"]


async def test_a_check_left_lying_keeps_the_fallen_out_of_a_volley(reeling, gm):
    seen = await gm("attack", 98, character="Guard", target="Ivo")
    assert seen.titles == ["Guard 1 · Wound check: prone and unconscious", "Guard 2 misses Ivo"]


async def test_a_check_left_lying_leaves_the_fallen_no_defense(reeling, ivo):
    assert "No defense: helpless" in await ivo("attack", 12, target="Guard 1", weapon="1")


async def test_the_first_of_a_hidden_group_answers_to_its_number(gm, ivo):
    await gm("npc create", name="Lantern", alias="Gunman", count=2, threat=0)
    await gm("npc introduce", npc="Lantern")
    seen = await ivo("attack", 98, target="Gunman 1, Gunman 2", mode="burst-spread")
    assert seen.titles == ["Ivo misses Gunman and Gunman 2"]
    assert (await ivo("attack", target="Gunman 3")).refused


@pytest.fixture
async def lantern(gm):
    stats = {"skill": 73, "durability": 437, "armor": "19", "gear": "Vorpal Gun 1d10+1d6 ammo 9"}
    await gm("npc create", name="Lantern", alias="A stranger", threat=3, **stats)


async def test_a_hidden_npc_attacks_under_its_alias(gm, una, lantern):
    assert "A stranger" not in await una.suggest("attack", "target")
    assert "A stranger" not in (await una.suggest("test", "against")).values()
    asked = await gm("attack", 70, character="Lantern", target="Una")
    assert "Vorpal Gun" in asked
    assert "A stranger attacks Una: waiting" in asked.public_text
    hit = await (await una("pending")).press("Defend", dice=[98, 9, 1, 2, 3])
    assert hit.titles == ["A stranger hits Una: 5 damage"]
    assert "Damage\n15 - 10 kinetic armor = 5" in hit
    assert "A stranger" in await una.suggest("attack", "target")
    assert "A stranger" in (await una.suggest("test", "against")).values()
    await gm("reload", character="Lantern")
    await gm("defend", character="Lantern")
    await una("history")
    assert not TELLING.search(una.everything_seen())
    assert not re.search("70|shots|Shots|full defense", una.everything_seen())


async def test_a_hit_on_a_hidden_npc_shows_the_dv_and_nothing_of_its_body(gm, ivo, lantern):
    assert (await ivo("attack", target="A stranger")).refused
    await gm("npc introduce", npc="Lantern")
    assert "no character called" in await ivo("attack", target="lantern")
    hit = await ivo("attack", 12, 98, 20, target="a stranger", weapon="120")
    assert (hit.titles, hit.buttons) == (["Ivo hits A stranger: DV 120"], ["View"])
    assert not re.search("armor|wound|101|98", hit.text, re.IGNORECASE)
    assert "Ivo hits Lantern: 101 damage, 1 wound" in await hit.press("View", by=gm)
    await hit.press("View")
    await ivo("history")
    await ivo("undo")
    assert not TELLING.search(ivo.everything_seen())


async def test_a_hidden_npcs_threat_buttons_are_the_gms_alone(gm, ivo, lantern):
    await gm("npc introduce", npc="Lantern")
    waiting = await ivo("attack", 12, 81, target="A stranger")
    assert waiting.buttons == ["View"]
    assert "Waiting for the GM." in waiting
    await (await waiting.press("View", by=gm)).press("Flip to 18")
    assert "A stranger fends off Ivo" in ivo.everything_seen()
    assert not TELLING.search(ivo.everything_seen())


async def test_a_blind_attack_touches_no_player_until_the_gm_accepts(gm, una, guard):
    before = una.everything_seen()
    rolled = await gm("attack", 12, character="Guard", target="Una", visibility="blind")
    assert una.everything_seen() == before
    assert "hits Una: 10 damage" in await rolled.press("Accept", dice=[90, 9, 9])
    assert una.everything_seen() == before


async def test_a_private_attack_reaches_its_target_and_nobody_else(ivo, una, cara):
    await ivo("attack", 12, target="Una", visibility="private")
    assert "fends off" in await (await una("pending")).press("Defend", dice=[13])
    assert not re.search("Una|Pistol", cara.everything_seen())


@pytest.fixture
async def shared(alice, bob, gm):
    """Ivo moves a fenrir, and Una holds its sniper rifle."""
    await alice.bring("Ivo", skills={"Guns": 60, "Fray": 80}, morph="Fenrir")
    await bob.bring("Una", skills={"Guns": 60, "Fray": 20})
    assert not (await gm("body join", host="Ivo", character="Una")).refused
    await alice("body assign", function="Sniper Rifle Railgun", to="Una")


async def test_a_shared_bodys_weapon_is_for_whoever_holds_it(shared, alice, bob, gm):
    rifle = {"weapon": "Sniper Rifle Railgun"}
    assert "Too soon" in await bob("attack", 98, **rifle)
    await gm("clock advance", by="1 turn")
    held = await bob("attack", 98, **rifle)
    assert "17 shots left" in held
    assert not re.search("Too soon|Not in control", held.text)
    taken = await alice("attack", 98, **rifle)
    assert "another ego holds Sniper Rifle Railgun" in taken
    assert "16 shots left" in taken
    assert "another ego holds Microwave Agonizer" in await bob("attack", 98, weapon="Agonizer")


async def test_whoever_moves_a_shared_body_defends_it(shared, alice, bob, gm, guard):
    asked = await gm("attack", 12, character="Guard", target="Una, Ivo")
    assert "Ivo · Defense: to roll\nTarget 40" in asked
    assert (await asked.press("Defend", by=bob)).refused
    assert "own body" in await bob("attack", target="Ivo")
