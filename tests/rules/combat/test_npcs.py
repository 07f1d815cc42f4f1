"""Threat, groups, hidden NPCs, secret attacks and shared bodies."""

import re

import pytest

from rules.core.base.refusal import Refusal
from rules.core.engine.events import Visibility
from rules.identity.group_minds import body_controls, shared_bodies
from rules.play.health.bleeding import StabilizingTried
from rules.play.health.conditions import is_helpless
from rules.play.health.damage import Injury, WoundFelt
from rules.play.npcs.hiding import introduce
from rules.play.roster.aliases import aliases
from rules.table.combat import ammunition
from rules.table.combat.attacks import DefenseAsked, Struck, Wielded
from rules.table.combat.stances import defend
from tests.support.fighting import attack, blows, orders, words
from tests.support.moves import advance, npc, set_field
from tests.support.tabletop import refused


def assert_nothing_of_lantern(*seen):
    assert not re.search(r"Lantern|Vorpal|1d10\+1d6|[Tt]hreat", words(*seen))
    assert not {73, 437, 19, 87} & {number for told in seen for number in told.all(int)}


async def test_an_npc_goes_from_a_wound_to_death_with_no_button(ivo, gm):
    await gm(npc, "Guard", durability=40, threat=0)
    wounded = await ivo(attack, "Guard", weapon="8", dice=[12, 90, 20])
    assert wounded.one(WoundFelt).test.grade.success
    down = await ivo(attack, "Guard", weapon="32", dice=[12, 90, 90])
    hit = down.one(Injury)
    assert (hit.points, hit.wounds, hit.after.is_down, hit.after.is_gone) == (32, 4, True, False)
    assert not down.one(StabilizingTried).test.grade.success
    dead = await ivo(attack, "Guard", weapon="20", dice=[12])
    hit = dead.one(Injury)
    assert (hit.points, hit.wounds, hit.after.is_gone, hit.is_played) == (20, 2, True, False)
    assert wounded.buttons + down.buttons + dead.buttons == []


async def test_threat_is_offered_to_the_gm_only_when_it_would_help(ivo, gm):
    await gm(npc, "Guard", count=2, durability=200, threat=1)
    await gm(orders, "Guard", asks="turning")
    assert (await ivo(attack, "Guard 1", dice=[12, 98, 1, 1])).buttons == []
    offered = await ivo(attack, "Guard 1", dice=[12, 81])
    assert offered.pinged == ["GM"]
    with pytest.raises(Refusal):
        await offered.press("Accept")
    assert blows(await offered.press("Flip to 18 (Threat)", by=gm)) == [
        ("Guard 1", "defended", None)
    ]
    assert blows(await ivo(attack, "Guard 2", dice=[12, 81, 1, 1])) == [("Guard 2", "hit", 2)]


async def test_a_group_attacks_in_one_command_less_its_fallen(gm, guards, una):
    await gm(set_field, "Damage", "200", "Guard 2")
    told = await gm(attack, "Una", character="Guard", dice=[98, 12])
    assert [(by.who.name, by.shots_left) for by in told.all(Wielded)] == [
        ("Guard 1", 9),
        ("Guard 3", 9),
    ]
    assert (blows(told), told.one(DefenseAsked).at.name) == ([("Una", "missed", None)], "Una")


@pytest.fixture
async def reeling(gm, ivo):
    """Guard 1 has failed a check to stay awake, and the GM has yet to flip or accept it."""
    await gm(npc, "Guard", count=2, durability=50, threat=1)
    await gm(orders, "Guard", asks="turning")
    hit = await ivo(attack, "Guard 1", weapon="20", dice=[12, 98, 80])
    assert hit.buttons == ["Flip to 08 (Threat): success", "Accept"]


async def test_a_check_left_lying_keeps_the_fallen_out_of_a_volley(group, reeling, gm):
    told = await gm(attack, "Ivo", character="Guard", dice=[98])
    assert WoundFelt in told
    assert is_helpless(await group.character("Guard 1"))
    assert (told.one(Wielded).who.name, blows(told)) == ("Guard 2", [("Ivo", "missed", None)])


async def test_a_check_left_lying_leaves_the_fallen_no_defense(reeling, ivo):
    assert (
        "helpless" in (await ivo(attack, "Guard 1", weapon="1", dice=[12])).one(Struck).undefended
    )


async def test_the_first_of_a_hidden_group_answers_to_its_number(gm, ivo):
    await gm(npc, "Lantern", alias="Gunman", count=2, threat=0)
    await gm(introduce, "Lantern")
    told = await ivo(attack, "Gunman 1, Gunman 2", mode="burst-spread", dice=[98])
    assert blows(told.public) == [("Gunman", "missed", None), ("Gunman 2", "missed", None)]
    with refused("no character called"):
        await ivo(attack, "Gunman 3")


@pytest.fixture
async def lantern(gm):
    stats = {"skill": 73, "durability": 437, "armor": "19", "gear": "Vorpal Gun 1d10+1d6 ammo 9"}
    await gm(npc, "Lantern", alias="A stranger", threat=3, **stats)


async def test_a_hidden_npc_attacks_under_its_alias(gm, una, lantern):
    assert "A stranger" not in await una.looks(aliases)
    asked = await gm(attack, "Una", character="Lantern", dice=[70])
    assert asked.one(Wielded).weapon == "Vorpal Gun"
    assert asked.public.one(DefenseAsked).by.who.name == "A stranger"
    pending = await una.pending()
    hit = await pending.press("Defend", dice=[98, 9, 1, 2, 3])
    injury = hit.seen_by(una).one(Injury)
    assert (injury.value, injury.armor, injury.points) == (15, 10, 5)
    assert "A stranger" in await una.looks(aliases)
    reloaded = await gm(ammunition.reload, "Lantern", None, Visibility.PUBLIC)
    braced = await gm.acts(defend, character="Lantern")
    assert reloaded.seen_by(una).events == braced.seen_by(una).events == []
    seen = [told.seen_by(una) for told in (asked, pending, hit)]
    assert_nothing_of_lantern(*seen)
    assert all(70 not in told.all(int) and told.one(Wielded).shots_left is None for told in seen)


async def test_a_hit_on_a_hidden_npc_shows_the_dv_and_nothing_of_its_body(gm, ivo, lantern):
    with refused("no character called"):
        await ivo(attack, "A stranger")
    await gm(introduce, "Lantern")
    with refused("no character called"):
        await ivo(attack, "lantern")
    hit = await ivo(attack, "a stranger", weapon="120", dice=[12, 98, 20])
    assert (hit.one(Injury).points, hit.one(Injury).wounds) == (101, 1)
    seen = hit.seen_by(ivo)
    assert (blows(seen), seen.buttons) == ([("A stranger", "hit", None)], [])
    assert (seen.one(Struck).value, seen.one(Struck).protection) == (120, None)
    assert WoundFelt not in seen
    assert not {101, 98} & set(seen.all(int))
    assert_nothing_of_lantern(seen)


async def test_a_hidden_npcs_threat_buttons_are_the_gms_alone(gm, ivo, lantern):
    await gm(orders, "Lantern", asks="turning")
    await gm(introduce, "Lantern")
    waiting = await ivo(attack, "A stranger", dice=[12, 81])
    assert waiting.seen_by(ivo).buttons == []
    assert waiting.seen_by(ivo).one(Struck).deciding.name == "A stranger"
    flipped = (await waiting.press("Flip to 18", by=gm)).seen_by(ivo)
    assert blows(flipped) == [("A stranger", "defended", None)]
    assert_nothing_of_lantern(waiting.seen_by(ivo), flipped)


async def test_a_blind_attack_touches_no_player_until_the_gm_accepts(gm, una, guard):
    rolled = await gm(attack, "Una", character="Guard", visibility="blind", dice=[12])
    hit = await rolled.press("Accept", dice=[90, 9, 9])
    assert blows(hit) == [("Una", "hit", 10)]
    assert rolled.seen_by(una).events == hit.seen_by(una).events == []


async def test_a_private_attack_reaches_its_target_and_nobody_else(ivo, una, cara):
    asked = await ivo(attack, "Una", visibility="private", dice=[12])
    dodged = await (await una.pending()).press("Defend", dice=[13])
    assert blows(dodged.seen_by(una)) == [("Una", "defended", None)]
    assert not re.search("Una|Pistol", words(asked.seen_by(cara), dodged.seen_by(cara)))


@pytest.fixture
async def shared(alice, bob, gm):
    """Ivo moves a fenrir, and Una holds its sniper rifle."""
    await alice.bring("Ivo", skills={"Guns": 60, "Fray": 80}, morph="Fenrir")
    await bob.bring("Una", skills={"Guns": 60, "Fray": 20})
    await gm.acts(shared_bodies.board, "Ivo", tests=False, character="Una")
    await alice.acts(body_controls.assign, "Sniper Rifle Railgun", "Una")


async def test_a_shared_bodys_weapon_is_for_whoever_holds_it(shared, alice, bob, gm):
    rifle = {"weapon": "Sniper Rifle Railgun", "dice": [98]}
    assert "Too soon" in words(await bob(attack, **rifle))
    await gm(advance, "1 turn")
    held = await bob(attack, **rifle)
    assert held.one(Wielded).shots_left == 17
    assert not re.search("Too soon|Not in control", words(held))
    taken = await alice(attack, **rifle)
    assert "another ego holds Sniper Rifle Railgun" in words(taken)
    assert taken.one(Wielded).shots_left == 16
    agonizer = await bob(attack, weapon="Agonizer", dice=[98])
    assert "another ego holds Microwave Agonizer" in words(agonizer)


async def test_whoever_moves_a_shared_body_defends_it(shared, bob, gm, guard):
    asked = await gm(attack, "Una, Ivo", character="Guard", dice=[12])
    defense = asked.one(DefenseAsked).defense
    assert (defense.who.name, defense.value) == ("Ivo", 40)
    with pytest.raises(Refusal):
        await asked.press("Defend", by=bob)
    with refused("own body"):
        await bob(attack, "Ivo")


async def test_a_gms_private_attack_that_misses_is_kept_from_its_target(ivo, guard, gm):
    private = {"character": "Guard", "visibility": Visibility.PRIVATE}
    assert not (await gm(attack, "Ivo", **private, dice=[98])).seen_by(ivo).events
    assert DefenseAsked in (await gm(attack, "Ivo", **private, dice=[12])).seen_by(ivo)
