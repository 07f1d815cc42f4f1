"""Gear during a mission: favors, Resources and nanofabrication."""

import pytest

from rules.core.base.durations import DAY, HOUR, MINUTE, MONTH
from rules.core.engine.events import Notice
from rules.identity.morphs.bill import Charge
from rules.identity.morphs.jobs import JobStarted, finish_job
from rules.play.clock import advance
from rules.play.rep.favors import FavorSpent
from rules.table.gear.keeping import add_gear
from rules.table.missions.egocasting import come_home, egocast
from rules.table.missions.gear_shop import shop_for_gear
from rules.table.missions.procuring import GearSought, procure
from tests.support.tabletop import refused

pytestmark = pytest.mark.usefixtures("sava")


@pytest.mark.parametrize(
    ("typed", "time"),
    [
        ("Club", 2 * HOUR),
        ("Healing Vat", 24 * HOUR),
        ("Healing Vat blueprint", MINUTE),
        ("Club multi-use blueprint", 8 * HOUR),
        ("Club x2, VPN App", 4 * HOUR + MINUTE),
    ],
)
async def test_timeframes_go_by_complexity_and_add_up(alice, typed, time):
    assert (await alice.acts(procure, typed)).one(GearSought).time == time


async def test_one_test_at_the_highest_favor_uses_a_favor_for_each(gm, alice, gear_of):
    told = await alice.acts(procure, "Club, Healing Vat")
    told = await told.choose("i-rep · Rep Test at 30", dice=[30])
    assert [spent.favor for spent in told.all(FavorSpent)] == ["major", "minor"]
    await gm(advance, 25 * HOUR)
    assert "Club" not in await gear_of()
    await gm(advance, HOUR)
    assert (await gear_of())[4:] == ["Club", "Healing Vat"]


async def test_a_failed_favor_wastes_a_quarter_and_superiors_save_one_each(alice):
    told = await (await alice.acts(procure, "Club")).choose("i-rep", dice=[71])
    assert FavorSpent not in told
    assert (await told.choose("i-rep", dice=[67])).one(JobStarted).left == (30 + 60) * MINUTE


@pytest.mark.parametrize(
    ("level", "typed", "buys"),
    [
        (1, "Club x2", True),
        (1, "Club x3", False),
        (1, "Club multi-use blueprint", False),
        (2, "Club multi-use blueprint, Club", True),
        (2, "Healing Vat", False),
        (3, "Healing Vat, Club x2", True),
        (3, "Medium Pistol", False),
        (4, "Medium Pistol", True),
    ],
)
async def test_resources_buy_by_their_level(bob, level, typed, buys):
    await bob.bring("Hex", traits=[f"Resources {level}"])
    assert ("Buy with Resources" in (await bob.acts(procure, typed)).buttons) is buys


async def test_spent_resources_come_back_after_a_week(gm, bob):
    await bob.bring("Hex", traits=["Resources 1"])
    await (await bob.acts(procure, "Club x2")).press("Buy")
    told = await (await bob.acts(procure, "Club")).press("Buy")
    assert "over the week's limit" in told.one(Notice).lines[0]
    await gm(advance, 7 * DAY)
    assert (await bob.acts(procure, "Club")).one(GearSought).weekly_left == 2


async def test_a_single_use_blueprint_prints_once(gm, alice, gear_of):
    assert "Print" not in (await alice.acts(procure, "Club")).buttons
    await (await alice.acts(shop_for_gear, "Club blueprint")).press("Confirm")
    assert "Print" not in (await alice.acts(procure, "Club x2")).buttons
    told = await (await alice.acts(procure, "Club")).press("Print")
    assert told.one(JobStarted).left == 2 * HOUR
    await gm.acts(finish_job, None, character="Sava")
    assert "Club" in await gear_of()
    assert "Print" not in (await alice.acts(procure, "Club")).buttons


async def test_a_careers_pack_comes_with_its_blueprints(bob):
    await bob.bring("Hex", profile={"career": "Medic"})
    assert "Print" in (await bob.acts(procure, "Meds")).buttons


@pytest.mark.parametrize(("luck", "is_flawed"), [(19, True), (20, False)])
async def test_one_researched_blueprint_in_five_is_unreliable(alice, luck, is_flawed):
    told = await (await alice.acts(procure, "Club")).press("Find an open", dice=[10, luck])
    assert ("unreliable" in told.one(Notice).lines[0]) is is_flawed
    await told.press("Print")
    assert "Print" in (await alice.acts(procure, "Club x3")).buttons


async def test_only_programs_superiors_shorten_the_writing_of_a_blueprint(gm, bob):
    await bob.bring("Hex", skills={"Hardware: Armorer": 70, "Program": 70})
    told = await (await (await bob.acts(procure, "Club")).press("Write")).press("Roll", dice=[78])
    told = await told.press("Try again", dice=[67, 34])
    assert told.one(JobStarted).left == MONTH // 2 + 3 * MONTH // 2
    await bob.acts(add_gear, "Simulspace", None)
    told = await (await bob.acts(procure, "Knife")).press("Write")
    assert (await told.press("Roll", dice=[10, 10])).one(JobStarted).left == DAY
    await gm(advance, DAY)
    assert "Print" in (await bob.acts(procure, "Knife")).buttons


async def test_ware_is_left_to_morph_modify(alice):
    with refused("/morph modify"):
        await alice.acts(procure, "Neurachem")


@pytest.mark.parametrize(
    ("typed", "name", "points"),
    [
        ("HEAP missiles", "High-Explosive Armor-Piercing Micromissiles (×5)", 3),
        ("Frag Minimissiles x4", "Tactical Multipurpose Minimissiles (×6)", 4),
        ("Standard Frag Grenades", "Standard Frag Grenades (×3)", 2),
        ("Tactical Multipurpose Grenades", "Tactical Multipurpose Grenades (×5)", 2),
    ],
)
async def test_missiles_and_grenades_are_sold_in_the_books_lots(alice, typed, name, points):
    assert (await alice.acts(procure, typed)).one(GearSought).charges[0] == Charge(
        name, points, True
    )


async def test_a_petal_cannot_be_printed(alice):
    with refused("can't be printed"):
        await alice.acts(procure, "Soul Stave blueprint")


async def test_gear_comes_to_the_end_of_the_egocast_where_it_was_ordered(gm, alice, gear_of):
    await (await alice.acts(procure, "Club")).press("Arranged", by=gm)
    await alice.acts(egocast)
    await gm(advance, 2 * HOUR)
    assert "Club (stashed)" in await gear_of()
    await (await alice.acts(procure, "Utilitool")).press("Arranged", by=gm)
    await alice.acts(come_home, dice=[10, 10])
    await gm(advance, DAY)
    assert (await gear_of())[4:] == ["Club", "Utilitool (stashed)"]


@pytest.mark.parametrize(("typed", "time"), [("Anonymizer", 60), ("Recovery Bond", DAY)])
async def test_only_a_mesh_service_comes_in_a_minute(alice, typed, time):
    assert (await alice.acts(procure, typed)).one(GearSought).time == time


@pytest.mark.parametrize(("die", "quarters"), [(10, 3), (34, 2)])
async def test_digital_speed_takes_a_quarter_off_a_job_and_adds_to_superiors(bob, die, quarters):
    skills = {"Hardware: Armorer": 70, "Program": 70}
    await bob.bring("Hex", skills=skills, morph={"model": "Digimorph"})
    told = await (await bob.acts(procure, "Club")).press("Write")
    told = await told.press("Roll", dice=[10, die])
    assert told.one(JobStarted).left == 2 * MONTH * quarters // 4
