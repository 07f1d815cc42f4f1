"""What stays with a body, and what follows an ego out of it."""

import pytest

from rules.core.characters.control import ControlMode
from rules.core.engine.events import Visibility
from rules.identity.group_minds.shared_bodies import board
from rules.identity.morphs.resleeving import offer_resleeving
from rules.identity.psi.declaring import Declaration, use_sleight
from rules.identity.psi.swarm import link
from rules.play.health.damage import heal_damage, hurt
from rules.play.health.shelter import armor_of
from rules.play.npcs.mustering import Muster, create
from rules.play.npcs.stat_blocks import StatBlock
from rules.table.combat.attacks import Wielded
from rules.table.combat.declaring import AttackOrder, attack
from rules.table.combat.firing import Mode
from rules.table.combat.protection import dress
from rules.table.combat.weapons import weapons_of
from tests.support.moves import advance
from tests.support.tabletop import refused

MISS = 98


def attacks(player, who, *dice, **order):
    return player(attack, who, AttackOrder(**order), Visibility.PUBLIC, dice=dice)


async def resleeve(player, model):
    await (await player.acts(offer_resleeving, model, 0)).press("Resleeve", dice=[1, 1])


async def test_a_shock_stays_with_the_body_and_wears_off_in_storage(group, gm, alice):
    await alice.bring("Ivo", morph={"model": "Flat", "durability": 200}, stored_morphs=["Splicer"])
    await gm(create, "Guard", StatBlock(), Muster(threat=0))
    await attacks(gm, "Guard", 12, 1, 1, target="Ivo", weapon="Shock Glove", defense="none")
    assert (await group.character("Ivo")).condition("stunned")
    await resleeve(alice, "Splicer")
    assert not (await group.character("Ivo")).conditions
    assert (await alice.export())["stored_morphs"][0]["conditions"][0]["name"] == "Stunned"
    await gm(advance, "1 minute")
    assert "conditions" not in (await alice.export())["stored_morphs"][0]


async def test_a_pistols_rounds_follow_its_owner(alice):
    await alice.bring("Ivo", gear=["Medium Pistol"], stored_morphs=["Splicer"])
    assert (await attacks(alice, None, MISS, mode=Mode.AUTO_HIT)).one(Wielded).shots_left == 6
    await resleeve(alice, "Splicer")
    assert (await attacks(alice, None, MISS)).one(Wielded).shots_left == 5


async def test_grenades_run_out(group, alice):
    group.rng.free = True
    await alice.bring("Ivo", gear=["Frag Grenades (2)"])
    for left in (1, 0):
        await attacks(alice, None, weapon="Frag")
        assert (await alice.export())["gear"] == [f"Frag Grenades ({left})"]
    with refused("Ivo has no Frag left"):
        await attacks(alice, None, weapon="Frag")


async def test_a_guest_wears_what_the_host_does(group, gm, alice, bob):
    host = {"model": "Flat", "ware": ["Multiple Personalities"]}
    await alice.bring("Ana", gear=["Plating 9/9"])
    await bob.bring("Bo", gear=["Pads 2/3"], morph=host)
    await gm.acts(board, "Bo", tests=False, character="Ana")
    guest = await group.character("Ana")
    assert (guest.mode, armor_of(guest).kinetic) == (ControlMode.GUEST, 3)
    with refused("in another's body"):
        await alice.acts(dress, "Pads", on=False)


@pytest.fixture
async def possessing(gm, alice, bob):
    psi = {"traits": ["Psi 2"], "psi": {"strain": "Swarm", "sleights": ["Swarm Mind", "Possess"]}}
    await alice.bring("Ana", skills={"Psi": 60}, gear=["Plating 9/9"], **psi)
    await bob.bring("Bo", gear=["Pads 2/3"], **psi)
    await gm.acts(link, "Bo", character="Ana")
    said = Declaration("Possess", "Bo")
    await gm.acts(use_sleight, said, character="Ana", dice=[20, MISS, 10, MISS])


@pytest.mark.usefixtures("possessing")
async def test_a_possessor_wears_the_hosts_armor_and_is_hurt_by_name_at_home(group, gm, alice):
    ana = await group.character("Ana")
    assert (ana.mode, armor_of(ana).kinetic) == (ControlMode.POSSESSING, 3)
    await gm(hurt, ana.id, 5)
    await alice.acts(heal_damage, 1, 0)
    assert [(await gm.export(name))["morph"]["damage"] for name in ("Ana", "Bo")] == [4, 0]
    assert (await group.character("Ana")).is_remote


@pytest.mark.parametrize("order", [1, -1])
async def test_two_pistols_that_are_loaded_differently_are_each_fired_by_name(group, alice, order):
    await alice.bring("Ivo", gear=["Medium Pistol", "Medium Pistol (AP)"][::order])
    piercing = "Medium Pistol (Armor-Piercing)"
    assert {"Medium Pistol", piercing} <= set(weapons_of(await group.character("Ivo")))
    await attacks(alice, None, MISS, weapon="Medium Pistol", mode=Mode.AUTO_HIT)
    assert (await attacks(alice, None, MISS, weapon=piercing)).one(Wielded).shots_left == 15
    assert (await attacks(alice, None, MISS, weapon="Medium Pistol")).one(Wielded).shots_left == 5
