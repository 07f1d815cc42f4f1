import pytest

from data.catalog import load_catalog
from data.sheets import read_sheet
from data.sheets.samples import load_sample
from rules.core.characters.terms import Pool
from rules.core.engine.events import Notice
from rules.identity.forks.custody import take_over
from rules.play.checks.check import Spend, Spent, Target, TestResult, Use
from rules.play.health.damage import injure
from rules.play.health.stress import StressTaken, add_stress
from rules.play.npcs import hiding, mustering
from rules.play.npcs.guides import GUIDES
from rules.play.npcs.mustering import Muster, Mustered
from rules.play.sheets.membership import cast_of, give
from rules.table.party.status import NpcsShown, show_npcs
from tests.support.moves import npc, roll, spend
from tests.support.sheet_files import sheet_file
from tests.support.table_moves import (
    known_names,
    pools_of,
    rest,
    sheet_of,
    stress_test,
    target_of,
    undo,
)
from tests.support.tabletop import refused


async def listed(gm):
    return (await gm(show_npcs)).one(NpcsShown).npcs


def names(made):
    return [who.name for who in made.one(Mustered).members]


def said(told):
    notice = told.public.one(Notice)
    return notice.title, *notice.lines


@pytest.mark.parametrize(
    ("guide", "skills", "durability", "threat"),
    [
        ("even", range(40, 61), range(30, 51), range(1, 4)),
        ("dangerous", range(40, 81), range(50, 101), range(3, 7)),
    ],
)
async def test_a_guide_gives_numbers_within_the_books_ranges(gm, guide, skills, durability, threat):
    assert not (await gm(npc, "Thug", guide=GUIDES[guide])).public.events
    sheet = await gm.export("Thug")
    assert all(sheet["skills"][name] in skills for name in ("Fray", "Guns", "Melee", "Perceive"))
    assert sheet["derived"]["durability"] in durability
    assert (await pools_of(gm, "Thug"))["Threat"][1] in threat


async def test_a_boss_has_armor_and_full_pools_in_place_of_threat(gm):
    await gm(npc, "Warlord", guide=GUIDES["boss"])
    sheet = await gm.export("Warlord")
    assert min(sheet["skills"].values()) >= 80
    assert sheet["derived"]["durability"] > 80
    assert sheet["gear"] == ["Armor 10/10"]
    assert set(await pools_of(gm, "Warlord")) == {"Insight", "Moxie", "Vigor", "Flex"}


async def test_numbers_that_are_given_replace_the_guides(group, gm):
    await gm(
        npc,
        "Sniper",
        skill=35,
        durability=45,
        armor="6/12",
        threat=1,
        gear="heavy pistol, Lucky coin",
        ratings="guns 70, Pilot: Air 50, SOM 25",
        initiative=7,
        lucidity=40,
        morph="synthmorph",
    )
    sniper, sheet = await group.character("Sniper"), await gm.export("Sniper")
    assert (sniper.wound_threshold, sniper.durability, sniper.death_rating) == (9, 45, 90)
    assert (sniper.trauma_threshold, sniper.lucidity, sniper.insanity_rating) == (8, 40, 80)
    assert (sniper.initiative, await pools_of(gm, "Sniper")) == (7, {"Threat": (1, 1)})
    skills = sheet["skills"]
    assert (skills.pop("Guns"), skills.pop("Pilot: Air"), set(skills.values())) == (70, 50, {35})
    assert sheet["gear"] == ["Heavy Pistol", "Lucky coin", "Armor 6/12"]
    assert (await target_of(gm, "SOM", character="Sniper")).value == 75


@pytest.mark.parametrize(("given", "durability"), [(None, 50), (60, 60)])
async def test_a_model_brings_its_own_durability(group, gm, given, durability):
    await gm(npc, "Brute", morph="Fury", durability=given)
    assert (await group.character("Brute")).durability == durability


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"armor": "thick"}, "energy/kinetic"),
        ({"ratings": "Guns"}, "a name and a number"),
        ({"ratings": "Gunz 50"}, "Did you mean Guns"),
        ({"ratings": "Guns 101"}, "0 to 100"),
        ({"ratings": "WIL 0"}, "1 to 30"),
        ({"morph": "Furry"}, "Did you mean Fury"),
        ({"alias": "\u200b"}, "alias is empty"),
    ],
)
async def test_a_mistake_makes_no_npc(gm, options, reason):
    with refused(reason):
        await gm(npc, "Thug", **options)
    assert not await listed(gm)


async def test_an_npc_with_no_lucidity_takes_no_stress(gm):
    assert (await gm(npc, "Drone", lucidity=0)).one(Mustered).mindless
    assert StressTaken not in await gm.acts(stress_test, "1d10", character="Drone")
    assert (await listed(gm))[0].mind is None


async def test_a_group_shares_its_threat_on_any_skill_and_not_its_wounds(gm):
    assert names(await gm(npc, "Guard", count=3, threat=2)) == ["Guard 1", "Guard 2", "Guard 3"]
    missed = await gm(roll, "Guns", character="Guard 1", dice=[61])
    assert (await missed.press("Flip to 16")).one(Spent) == Spent(Use.FLIP, Pool.THREAT, 1)
    boost = Spend(Use.BOOST)
    assert (await target_of(gm, "Deceive", character="Guard 2", spend=boost)).value == 70
    with refused("no Threat left"):
        await gm(roll, "Infosec", character="Guard 3", spend=boost)
    await gm.acts(injure, 3, character="Guard 2")
    guards = await listed(gm)
    assert [(g.body.points, g.body.capacity) for g in guards] == [(0, 40), (3, 40), (0, 40)]
    assert [(pool.left, pool.rating) for g in guards for pool in g.pools] == [(0, 2)] * 3


async def test_reinforcements_are_numbered_on_and_have_their_own_threat(gm):
    await gm(npc, "Guard", threat=1)
    assert names(await gm(npc, "Guard", count=2, threat=3)) == ["Guard 2", "Guard 3"]
    assert names(await gm(npc, "Guard")) == ["Guard 4"]
    assert await pools_of(gm, "Guard") == {"Threat": (1, 1)}


async def test_a_threat_pool_is_given_refilled_and_taken_away(gm):
    await gm(mustering.muster, load_sample("Sava"), Muster(2), "Agent")
    await gm(npc, "Handler")
    await gm(mustering.set_threat, "Agent, Handler", 4)
    await gm(spend, "vigor-first", character="Agent 2")
    assert await pools_of(gm, "Handler") == {"Threat": (3, 4)}
    await gm.acts(rest, long=True, character="Agent 1")
    assert await pools_of(gm, "Handler") == {"Threat": (4, 4)}
    await gm(mustering.set_threat, "Agent 1", 0)
    assert "Vigor" in await pools_of(gm, "Agent 1")


async def test_an_npc_from_a_file_is_nobodys_active_character(gm):
    await gm.bring("Own")
    fixer = read_sheet(sheet_file("Fixer", skills={"Deceive": 65}), load_catalog(), 0)
    await gm(mustering.muster, fixer, Muster(hidden=True))
    assert (await gm.export("Fixer"))["skills"] == {"Deceive": 65}
    assert (await sheet_of(gm)).who.name == "Own"


async def test_players_know_an_open_npcs_name_and_not_its_sheet(gm, alice):
    await gm(npc, "Barkeep")
    (line,) = (await alice.looks(cast_of)).lines
    assert (line.who.name, line.owner) == ("Barkeep", None)
    with refused("not your character"):
        await sheet_of(alice, "Barkeep")


async def test_hiding_and_revealing(gm, alice):
    await gm(npc, "Lantern")
    assert not (await gm(hiding.hide, "Lantern", "A stranger")).public.events
    assert not await known_names(alice)
    result = (await gm(roll, "Guns", character="Lantern", dice=[98])).public.one(TestResult)
    assert (result.target.who.name, result.grade.success) == ("A stranger", False)
    assert (result.roll, result.target.value) == (0, 0)
    await gm(hiding.introduce, "Lantern")
    assert said(await gm(hiding.reveal, "Lantern"))[1] == "A stranger is Lantern."
    assert await known_names(alice) == ["Lantern"]
    with refused("already"):
        await gm(hiding.reveal, "Lantern")


async def test_players_target_a_hidden_npc_by_alias_only_once_it_is_in_view(gm, alice):
    await alice.bring("Ivo")
    made = await gm(npc, "Ghoul", count=2, alias="A shape")
    with refused("no character called"):
        await alice(roll, "Guns", against="A shape: Fray")
    shown = await gm(hiding.introduce, "Ghoul")
    assert said(shown) == ("In view: A shape and A shape 2",)
    rolled = await alice(roll, "Guns", against="A shape 2: Fray", dice=[98, 98])
    assert rolled.all(Target)[-1].who.name == "Ghoul 2"
    assert "Ghoul" not in repr([told.seen_by(alice) for told in (made, shown, rolled)])


async def test_an_alias_never_takes_the_name_of_someone_in_view(gm, alice):
    await alice.bring("Ivo")
    await gm(npc, "Mimic", alias="Ivo")
    assert said(await gm(hiding.introduce, "Mimic")) == ("In view: Ivo 2",)


async def test_a_group_under_its_own_name_hides_only_its_numbers(gm):
    await gm(npc, "Guard", count=3, alias="guard")
    assert said(await gm(hiding.introduce, "Guard 3")) == ("In view: Guard 3",)


async def test_a_group_is_deleted_in_private_and_undo_brings_it_back(gm, alice):
    await gm(npc, "Guard", count=2)
    assert not (await gm(mustering.dismiss, "guard")).seen_by(alice).events
    assert not await listed(gm)
    assert not (await undo(gm)).seen_by(alice).events
    assert [guard.who.name for guard in await listed(gm)] == ["Guard 1", "Guard 2"]


async def test_a_players_character_is_no_npc(gm, alice):
    await alice.bring("Ivo")
    with refused("Ivo is Alice's"):
        await gm(mustering.dismiss, "Ivo")


async def test_npcs_are_the_gms_alone(gm, alice):
    await gm(npc, "Guard")
    for action in [
        (npc, "Mine"),
        (mustering.muster, load_sample("Sava"), Muster()),
        (show_npcs,),
        (mustering.set_threat, "Guard", 1),
        (hiding.hide, "Guard", None),
        *((rule, "Guard") for rule in (hiding.introduce, hiding.reveal, mustering.dismiss)),
    ]:
        with refused("Only a GM"):
            await alice(*action)


async def test_a_new_alias_from_a_takeover_is_out_of_view_until_introduced(gm, alice):
    await alice.bring("Ivo")
    await gm(npc, "Lantern", alias="A stranger")
    await gm(hiding.introduce, "Lantern")
    await gm(take_over, "Lantern", hidden=False, alias="A courier")
    (lantern,) = await listed(gm)
    assert (lantern.who.alias, lantern.met) == ("A courier", False)
    with refused("no character called"):
        await alice(roll, "Fray", against="A courier")


async def test_an_npc_given_to_a_player_is_an_ordinary_character(gm, alice):
    await gm(npc, "Drone", alias="A stranger", threat=3, lucidity=0)
    await gm(hiding.introduce, "Drone")
    await gm(give, "Drone", alice.person)
    assert (await alice.acts(add_stress, 2, None)).public.one(StressTaken).strain.after.points == 2
    await gm(take_over, "Drone", hidden=True, alias=None)
    (drone,) = await listed(gm)
    assert (drone.who.alias, drone.met) == ("Someone", False)
    assert Pool.THREAT not in [gauge.pool for gauge in drone.pools]
