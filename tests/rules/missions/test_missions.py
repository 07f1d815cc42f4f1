"""Starting a mission, egocasting, fake IDs, and coming home."""

import pytest

from rules.core.base.durations import HOUR
from rules.core.characters.terms import Network
from rules.core.engine.losses import Forewarned
from rules.identity.forks.storage import Storage, list_stored
from rules.identity.morphs.bank import bank_of
from rules.identity.morphs.resleeving import ResleevingOffered
from rules.identity.morphs.spares import give_morph
from rules.play.checks.check import Target
from rules.play.rep.asking import FavorRequest, ask_favor
from rules.play.rep.favors import Favor, FavorSpent
from rules.play.rep.scores import award_rep
from rules.table.campaign.erasure import Extent, offer_erasure
from rules.table.gear.keeping import add_gear, remove_gear
from rules.table.missions.briefing import offer_briefing
from rules.table.missions.debriefing import MissionEnded, offer_debriefing
from rules.table.missions.egocasting import Egocast, come_home, egocast
from rules.table.missions.fake_ids import go_by, set_up_fake_id, show_papers
from rules.table.missions.gear_shop import GearShopping, shop_for_gear
from rules.table.missions.missions import mission_shown, running_mission
from tests.support.tabletop import refused

pytestmark = pytest.mark.usefixtures("sava")
SMOOTH = (10, 10)
HOME = ["Knife", "Armor Vest (Light) (worn)", "VPN App", "Specs (stashed)"]


@pytest.fixture
async def board(gm, sava):
    return await (await gm(offer_briefing)).fill(provisos="egocast\nbackups\nstocked")


@pytest.fixture
async def away(alice, board):
    """Sava is in a fury, with a club."""
    told = await (await board.press("Get ready", by=alice)).choose("Fury")
    told = await told.press("Confirm and resleeve", dice=SMOOTH)
    await (await told.fill(items="Club")).press("Confirm")


async def readiness(table):
    return [a.readiness for a in (await mission_shown(table, await running_mission(table))).agents]


async def test_one_form_sets_the_terms_and_takes_backups(gm, alice):
    with refused("Only a GM"):
        await alice(offer_briefing)
    form = await gm(offer_briefing)
    with refused("Did you mean Weapons"):
        await form.fill(limits="wepons")
    limits = "restricted, drug, reapers, Synthmorphs, medium pistol"
    await form.fill(place="titan", mp="8", gp=" 15", limits=limits, provisos="backups")
    bank = await gm.looks(bank_of)
    assert (bank.places, bank.points, bank.gear_points) == (("Titan",), 8, 15)
    assert bank.banned == ("Restricted", "Drugs", "Medium Pistol")
    assert bank.never == ("Reaper", "Synthmorphs")
    assert (bank.resources, bank.networks, bank.sharing) == (False, (), False)
    assert len((await alice(list_stored)).one(Storage).egos) == 1
    with refused("under way"):
        await form.fill()


async def test_the_board_leads_through_the_cast_the_bank_and_the_shop(gm, alice, board, gear_of):
    assert await gm.looks(readiness) == ["to_egocast"]
    told = await board.press("Get ready", by=alice)
    assert (told.one(Egocast).time, told.one(Egocast).taken) == (HOUR, ("VPN App",))
    assert [line for line in await gear_of() if "(stashed)" not in line] == ["VPN App"]
    assert await gm.looks(readiness) == ["to_sleeve"]
    with refused("needs a morph"):
        await board.press("Ready as I am", by=alice)
    told = await (await told.choose("Fury")).press("Confirm and resleeve", dice=SMOOTH)
    assert GearShopping in told
    assert await gm.looks(readiness) == ["to_shop"]
    await (await told.fill(items="Club")).press("Confirm")
    assert await gm.looks(readiness) == ["ready"]


async def test_a_latecomer_joins_from_the_board(gm, bob, board):
    await bob.bring("Hex")
    await board.press("Ready as I am", by=bob)
    assert await gm.looks(readiness) == ["to_egocast", "ready"]


@pytest.mark.usefixtures("away")
async def test_the_end_rewards_everyone_and_brings_them_home(gm, alice, group, gear_of):
    form = await gm(offer_debriefing)
    with refused("a network and a number"):
        await form.fill(rep="i-rep")
    await form.fill(rez="4", rep="+5 i, c-rep −2", dice=SMOOTH)
    sava = await group.character("Sava")
    assert (sava.morph.model, sava.ego.rez) == ("Flat", 4)
    assert sava.ego.rep == {"i-rep": 65, "c-rep": 28}
    assert await gear_of() == [*HOME, "Club (stashed)"]
    with refused("mission is over"):
        await alice.acts(shop_for_gear)
    with refused("No mission"):
        await gm(offer_debriefing)


@pytest.mark.usefixtures("away")
async def test_those_who_stay_can_go_home_later_even_after_another_cast(gm, alice, gear_of):
    await (await gm(offer_debriefing)).fill(way="stay")
    await alice.acts(egocast)
    await alice.acts(remove_gear, "Knife", None)
    assert (await alice.acts(come_home, dice=SMOOTH)).one(Egocast).morph == "Flat"
    assert await gear_of() == [*HOME[1:], "Club (stashed)"]
    with refused("has not egocast"):
        await alice.acts(come_home)


@pytest.mark.usefixtures("away")
async def test_the_dead_are_asked_how_they_wake_at_home(gm, group):
    async def kill(table):
        table.save((await table.character(sava.id)).with_morph(damage=99))

    sava = await group.character("Sava")
    await gm(kill)
    told = await (await gm(offer_debriefing)).fill()
    assert told.one(ResleevingOffered).morph.model == "Flat"


@pytest.mark.usefixtures("away")
async def test_a_morph_that_was_given_away_is_not_taken_back(alice, bob, group):
    await bob.bring("Hex")
    await alice.acts(give_morph, "Flat", await group.character("Hex"))
    assert not (await alice.acts(come_home)).one(Egocast).morph
    assert (await group.character("Sava")).morph.model == "Fury"


@pytest.fixture
async def mara(alice, sava):
    async def set_up(table, character):
        set_up_fake_id(table, character, "Mara", Network.THE_EYE)

    with refused("has no Fake Ego ID"):
        await alice.acts(set_up)
    await alice.acts(add_gear, "Fake Ego ID", None)
    await alice.acts(set_up)


@pytest.mark.usefixtures("mara")
async def test_a_fake_id_has_its_own_rep_and_favors(gm, alice, group, gear_of):
    async def favor():
        request = FavorRequest(Network.THE_EYE, Favor.MODERATE)
        sava = await group.character("Sava")
        told = await alice(ask_favor, sava.id, request, 0, None, dice=[5])
        return told.one(Target).value, told.one(FavorSpent).over_limit

    assert await gear_of() == HOME
    await gm.acts(award_rep, Network.THE_EYE, 5, "", character="Sava")
    assert await favor() == (15, False)
    await (await alice.acts(show_papers)).choose("Their own name")
    assert await favor() == (60, False)


@pytest.mark.usefixtures("mara")
@pytest.mark.parametrize(("roll", "posing_as"), [(10, "Mara"), (70, "Mara"), (60, ""), (77, "")])
async def test_a_superior_or_critical_failure_blows_an_id(alice, group, roll, posing_as):
    async def pose(table, character):
        go_by(table, character, "Mara")

    await (await alice.acts(show_papers)).press("Face an ID check", dice=[roll])
    assert (await group.character("Sava")).ego.posing_as == posing_as
    if not posing_as:
        with refused("is blown"):
            await alice.acts(pose)


@pytest.mark.beyond_undo
async def test_what_was_left_at_home_is_erased_with_its_owner(alice, group):
    await alice.acts(add_gear, '"Lucky coin"', None)
    await alice.acts(egocast)
    await (await alice(offer_erasure, Extent.ME)).press("Erase")
    assert "Lucky coin" not in str(await group.fetch("select * from documents"))


@pytest.mark.usefixtures("board")
async def test_the_end_lists_an_open_bill_and_asks_first(gm, alice):
    await alice.acts(shop_for_gear, "Club", 2)
    asked = await (await gm(offer_debriefing)).fill(rez="1")
    assert [lost.gone for lost in asked.one(Forewarned).lost] == [("Club (2)",)]
    assert await gm.looks(running_mission)
    assert Forewarned not in asked.public
    assert MissionEnded in (await asked.press("Go ahead")).public
