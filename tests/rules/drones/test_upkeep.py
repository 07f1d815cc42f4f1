"""What becomes of drones and muses as gear, characters and players come and go."""

import pytest
import yaml

from data.sheets import read_sheet
from rules.core.characters.ego import Ego, State
from rules.core.characters.morph import Morph
from rules.core.engine.events import Notice
from rules.identity.forks.custody import take_over
from rules.play.checks.check import Target
from rules.play.health.damage import hurt
from rules.play.pools.recharge import recharge
from rules.play.roster.finding import named
from rules.play.roster.gathering import gather
from rules.play.sheets.filings import note_export
from rules.play.sheets.importing import bring
from rules.play.sheets.membership import give, offer_deletion, use
from rules.table.campaign.erasure import erase_actor
from rules.table.drones.deploying import deploy, recall
from rules.table.drones.fleet import DroneMode
from rules.table.gear.keeping import give_gear, remove_gear, stash_gear
from rules.table.missions.egocasting import egocast
from tests.support.asyncs import async_npc
from tests.support.fighting import names, pools
from tests.support.minds import merge
from tests.support.moves import award, back_up, fork, roll, set_field
from tests.support.tabletop import refused

ANGEL = "Guardian Angel"


@pytest.fixture(autouse=True)
async def angel(ivo, group, gm, alice):
    """Ivo's Guardian Angel is out, with his pistol and 4 damage. This is its id."""
    await alice.acts(deploy, ANGEL, DroneMode.AUTONOMOUS, "Medium Pistol")
    angel_id = (await group.character(ANGEL)).id
    await gm(hurt, angel_id, 4)
    return angel_id


async def kept(group):
    angel = await group.character(ANGEL)
    return angel.ego.state, angel.morph.damage, [item.name for item in angel.gear]


async def test_a_drone_keeps_its_damage_and_its_weapon_between_deployments(group, alice):
    await alice.acts(recall, ANGEL)
    with refused("is not deployed. /drone deploy"):
        await alice(roll, "Fray", character=ANGEL)
    await alice.acts(deploy, ANGEL)
    assert await kept(group) == (State.ACTIVE, 4, ["Medium Pistol"])


async def test_a_stashed_drone_waits_until_it_is_fetched(group, alice):
    await alice.acts(stash_gear, ANGEL, None)
    with refused("is stashed"):
        await alice.acts(deploy, ANGEL)
    await alice.acts(lambda table, ivo: stash_gear(table, ivo, ANGEL, None, back=True))
    await alice.acts(deploy, ANGEL)
    assert await kept(group) == (State.ACTIVE, 4, ["Medium Pistol"])


async def test_an_egocast_takes_the_muse_and_leaves_the_drone(group, alice):
    await alice.acts(egocast)
    assert await kept(group) == (State.PACKED, 4, ["Medium Pistol"])
    assert (await alice(roll, "Interface", character="muse", dice=[99])).one(Target).value == 60


async def test_a_drone_that_is_given_away_takes_its_damage_along(group, alice, bob):
    await bob.bring("Bo")

    async def hand_over(table, ivo):
        await give_gear(table, ivo, ANGEL, None, await named(table, "Bo"))

    await alice.acts(hand_over)
    await bob.acts(deploy, ANGEL)
    assert await kept(group) == (State.ACTIVE, 4, ["Medium Pistol"])
    assert (await group.character(ANGEL)).ego.owner == bob.person


async def test_a_merged_forks_drone_goes_to_the_one_that_stays(group, alice):
    await alice(fork, "Echo")

    async def hand_over(table, ivo):
        await give_gear(table, ivo, ANGEL, None, await named(table, "Echo"))

    await alice.acts(hand_over)
    await alice.acts(deploy, ANGEL, character="Echo")
    await merge(alice, "Echo", die=11)
    await alice.acts(deploy, ANGEL)
    assert await kept(group) == (State.ACTIVE, 4, ["Medium Pistol"])


async def test_removing_its_item_ends_a_drone_and_returns_its_load(group, alice):
    await alice.acts(remove_gear, ANGEL, None)
    assert await kept(group) == (State.DELETED, 4, [])
    assert (await alice.export())["gear"] == ["Gnat Bot x2", "Medium Pistol"]


async def test_a_destroyed_drone_is_scrapped_when_recalled(gm, alice, angel):
    await gm(hurt, angel, 46)
    await alice.acts(recall)
    assert (await alice.export())["gear"] == ["Gnat Bot x2", "Medium Pistol"]


async def test_a_long_recharge_refills_a_drones_pools(group, alice):
    await alice.acts(deploy, ANGEL, DroneMode.JAMMED, dice=[12])
    await (await alice(roll, "Guns", dice=[82])).press("Flip")
    await alice.acts(deploy, ANGEL)
    assert sum((await pools(group, ANGEL)).values()) == 1
    await alice(recharge, (await group.character("Ivo")).id, long=True)
    assert sum((await pools(group, ANGEL)).values()) == 2


async def test_neither_is_of_the_party_or_holds_a_name(group, gm, alice):
    await alice(roll, "Research", character="muse", dice=[99])
    assert [names(await gm.looks(gather, who)) for who in ("party", "everyone")] == [["Ivo"]] * 2
    assert not (await gm(award, 2)).events[0].passed_over
    await alice(fork, ANGEL)
    assert (await group.character(ANGEL)).ego.lineage


@pytest.mark.parametrize(("name", "kind"), [(ANGEL, "drone"), ("Ivo's muse", "muse")])
async def test_neither_is_a_character_in_its_own_right(gm, bob, name, kind):
    for rule in (
        lambda table: award(table, 1, name),
        lambda table: fork(table, "Copy", name),
        lambda table: back_up(table, "Copy", name),
        lambda table: use(table, name, pin=False),
        lambda table: give(table, name, bob.person),
        lambda table: offer_deletion(table, name),
        lambda table: take_over(table, name, hidden=False),
    ):
        with refused(f"is someone's {kind}, and can't"):
            await gm(rule)


async def test_both_follow_their_character_to_another_player_or_into_hiding(group, gm, alice, bob):
    await alice(roll, "Research", character="muse", dice=[99])
    await alice(give, "Ivo", bob.person)
    egos = [(await group.character(name)).ego for name in (ANGEL, "Ivo's muse")]
    assert [ego.owner for ego in egos] == [bob.person] * 2
    await gm(take_over, "Ivo", hidden=True)
    for ego in egos:
        with refused("There is no character called"):
            await bob(roll, "Fray", character=ego.id)


async def test_deleting_a_character_deletes_both(group, alice, angel):
    muse = (await alice(roll, "Research", character="muse", dice=[99])).one(Target).who
    await (await alice(offer_deletion, "Ivo")).press("Delete")
    assert [(await group.character(i)).ego.state for i in (angel, muse.id)] == [State.DELETED] * 2


@pytest.mark.beyond_undo
async def test_erasure_leaves_no_name_or_body_of_either(group, alice):
    await alice(roll, "Research", character="muse", dice=[99])
    await alice.acts(recall)
    await alice(erase_actor)
    documents = await group.backstage(lambda table: table.store.everything())
    assert {d.name for d in documents if isinstance(d, Ego)} == {"Erased character"}
    assert not [d for d in documents if isinstance(d, Morph)]


async def test_a_muse_rolls_with_no_set_up_by_any_of_its_names(alice, bob):
    await alice(set_field, "Muse", "Olly")
    book = {"Interface": 60, "Know: Psychology": 60, "Psychosurgery": 30, "INT": 45}
    for name, (skill, value) in zip(
        ("muse", "Olly", "Ivo's muse", "ivo muse"), book.items(), strict=True
    ):
        target = (await alice(roll, skill, character=name, dice=[99])).one(Target)
        assert (target.who.name, target.value) == ("Olly", value)
    with refused("Ivo is not your character"):
        await bob(roll, "Research", character="Ivo's muse")


async def test_a_muse_keeps_what_it_is_taught_and_may_be_exceptional(group, alice):
    await alice(set_field, "Know: Opera", "40", "muse")
    await alice(set_field, "Traits", "Exceptional Muse (Flex)")
    assert (await group.character("Ivo's muse")).skill("Know: Opera") == 40
    assert await pools(group, "Ivo's muse") == {"flex": 1}


def read_in(player, sheet):
    file = yaml.safe_dump(sheet).encode()
    return player(lambda table: bring(table, read_sheet(file, table.catalog, table.campaign.now)))


async def test_a_sheet_file_carries_a_drones_damage_and_load_and_a_changed_muse(alice, bob):
    await alice(roll, "Research", character="muse", dice=[10])
    assert "muse" not in await alice.export()
    await alice(set_field, "Know: Opera", "40", character="muse")
    sheet = await alice.export()
    await read_in(bob, sheet)
    assert await bob.export() == sheet
    (angel,) = sheet["drones"]
    assert (angel["morph"]["damage"], angel["gear"]) == (4, ["Medium Pistol"])
    assert sheet["muse"]["skills"]["Know: Opera"] == 40
    assert "damage 4 of 25" in (await bob.acts(deploy, ANGEL)).one(Notice).lines[-1]


@pytest.mark.parametrize(("button", "damage"), [("Update", 7), ("Replace", 4)])
async def test_a_file_brought_in_again_changes_the_drone_that_is_there(
    group, gm, alice, angel, button, damage
):
    sheet = await alice.export()
    await alice.acts(lambda table, ivo: note_export(table, ivo.ego))
    await gm(hurt, angel, 3)
    await (await read_in(alice, sheet)).press(button)
    assert await kept(group) == (State.ACTIVE, damage, ["Medium Pistol"])


async def test_a_drone_in_a_file_is_a_bot_or_a_vehicle(alice, bob):
    sheet = await alice.export()
    sheet["drones"][0]["morph"] = "Splicer"
    with refused("must name one of the book's bots"):
        await read_in(bob, sheet)


async def test_a_bracket_tells_one_drone_from_its_namesakes(group, gm, alice, bob, angel):
    await bob.bring("Una", gear=[ANGEL])
    await bob.acts(deploy, ANGEL)
    await async_npc(gm, "Shade", alias="A stranger", gear=[ANGEL])
    await gm.acts(deploy, ANGEL, character="Shade")
    assert (await gm.looks(named, f"{ANGEL} (Alice)")).id == angel
    assert (await alice.looks(named, f"{ANGEL} (Una)")).ego.owner.name == "Bob"
    assert (await bob.looks(named, ANGEL)).ego.owner.name == "Bob"
