"""Modifying and making morphs."""

import pytest

from rules.core.base.durations import HOUR, MINUTE, MONTH, WEEK
from rules.core.characters.terms import Network
from rules.core.engine.events import Notice
from rules.core.gear.entries import Complexity
from rules.identity.group_minds.hypermesh import LinkChanged, join
from rules.identity.morphs.death import kill
from rules.identity.morphs.holdings import MorphsListed, list_morphs
from rules.identity.morphs.jobs import JobStarted, StageShown, abandon_job, finish_job
from rules.identity.morphs.making import Makers, MakingOffered, offer_making
from rules.identity.morphs.modifying import Modification, ModificationOffered, offer_modification
from rules.identity.morphs.spares import discard_morph, grant_morph
from rules.play.checks.check import Modifier, Target
from rules.play.checks.tasks import TaskTime
from rules.play.clock import ClockMoved
from rules.play.rep.favors import Favor, FavorSpent
from rules.play.roster.finding import named
from tests.support.moves import advance
from tests.support.tabletop import refused

SKILLS = {"Medicine: Biotech": 60, "Hardware: Robotics": 50, "Program": 40}


@pytest.fixture(autouse=True)
async def _maker(alice):
    await alice.bring("Sava", skills=SKILLS, rep={"g-rep": 50})


async def fit(table, owner, ware, morph=None, technician=None, **terms):
    worker = await named(table, technician) if technician else owner
    await offer_modification(table, owner, Modification(ware, morph, **terms), worker)


async def grow(table, owner, model, programmer=None, *, blueprints=True):
    coder = await named(table, programmer) if programmer else owner
    await offer_making(table, owner, model, Makers(owner.id, coder.id), 0, blueprints=blueprints)


async def ware_of(player):
    return (await player.export())["morph"].get("ware", [])


async def holdings(player):
    return (await player.acts(list_morphs)).one(MorphsListed)


async def stored(player):
    return [morph.model for morph in (await holdings(player)).stored]


def stages(told):
    return [(stage.target.title, stage.timeframe) for stage in told.all(StageShown)]


@pytest.mark.parametrize(
    ("ware", "minutes"), [("Claws", 120), ("Chem Sniffer", 480), ("Neurachem", 1440)]
)
async def test_ware_goes_in_when_its_time_is_up(gm, alice, ware, minutes):
    told = await alice.acts(fit, ware)
    assert told.one(Target).base == Modifier("Medicine: Biotech", 60)
    assert "healing vat" in told.one(ModificationOffered).gear
    await told.press("Roll", dice=[21])
    await gm(advance, f"{minutes - 1} minutes")
    assert not await ware_of(alice)
    (job,) = (await holdings(alice)).jobs
    assert (job.label, job.left) == (f"Installing {ware} in the Flat", MINUTE)
    assert ware in (await gm(advance, "1 minute")).one(Notice).title
    assert await ware_of(alice) == [ware]


@pytest.mark.parametrize(
    ("model", "skill", "rating"),
    [("Synth", "Hardware: Robotics", 50), ("Worker Pod", "Medicine: Biotech", 60)],
)
async def test_the_skill_follows_the_morphs_type(gm, alice, model, skill, rating):
    await gm.acts(grant_morph, model, character="Sava")
    told = await alice.acts(fit, "Claws", model)
    assert told.one(Target).base == Modifier(skill, rating)
    assert (await told.press("Roll", dice=[21])).takes == 2 * HOUR
    await gm(advance, "2 hours")
    assert [morph.added for morph in (await holdings(alice)).stored] == [("Claws",)]
    assert not await ware_of(alice)


async def test_restricted_ware_is_black_market_and_misfits_are_refused(alice):
    assert (await alice.acts(fit, "Hypermesh Link")).one(ModificationOffered).restricted
    assert not (await alice.acts(fit, "Claws")).one(ModificationOffered).restricted
    with refused("is hardware"):
        await alice.acts(fit, "Light Combat Armor")
    with refused("Did you mean Neurachem"):
        await alice.acts(fit, "Nurachem")
    told = await alice.acts(fit, "Third Eye", complexity=Complexity.MODERATE)
    assert told.one(StageShown).timeframe == 8 * HOUR


async def test_a_failure_wastes_time_before_the_next_try(alice):
    told = await (await alice.acts(fit, "Chem Sniffer")).press("Roll", dice=[78])
    assert told.one(TaskTime).spent == 2 * HOUR
    assert (await told.press("Try again", dice=[21])).one(JobStarted).left == 10 * HOUR


async def test_another_players_technician_rolls_for_themself(alice, bob):
    await bob.bring("Doc", skills={"Medicine: Biotech": 80})
    told = await (await alice.acts(fit, "Claws", technician="Doc")).press("Roll")
    started = (await told.press("Roll", by=bob, dice=[79])).one(JobStarted)
    assert (started.who.name, started.label) == ("Sava", "Installing Claws in the Flat")


async def test_a_service_is_hired_with_a_favor_of_the_wares_complexity(alice):
    told = await (await alice.acts(fit, "Chem Sniffer")).choose("Moderate g-rep", dice=[78])
    assert JobStarted not in told
    told = await told.choose("Moderate g-rep", dice=[50])
    assert told.one(FavorSpent) == FavorSpent(Network.GUANXI, Favor.MODERATE, 0)
    assert told.one(JobStarted).left == 6 * HOUR  # One superior.


async def test_a_service_is_hired_with_resources_or_on_the_gms_word(gm, bob):
    await bob.bring("Chi", traits=["Resources 2"])
    assert JobStarted in await (await bob.acts(fit, "Chem Sniffer")).press("Hire with Resources")
    told = await bob.acts(fit, "Neurachem")
    assert "Hire with Resources" not in told.buttons
    with refused("Only a GM"):
        await told.press("Arranged")
    assert JobStarted in await told.press("Arranged", by=gm)


async def test_taking_out_a_hypermesh_link_cuts_the_mesh(gm, bob):
    await bob.bring("Ivo", morph={"model": "Flat", "ware": ["Hypermesh Link"]})
    await bob.acts(join, "Choir", dice=[10])
    await (await bob.acts(fit, "hypermesh link", removes=True)).press("Arranged", by=gm)
    assert (await gm.acts(finish_job, None, character="Ivo")).one(LinkChanged).mesh == "Choir"
    assert not await ware_of(bob)


async def test_a_failure_that_lapses_after_the_morph_is_gone_holds_nothing_up(gm, bob):
    await bob.bring("Doc", skills=SKILLS, ego_flex=1)
    await gm.acts(grant_morph, "Exalt", character="Doc")
    told = await (await bob.acts(fit, "Claws", "Exalt")).press("Roll", dice=[71])
    assert "Accept" in told.buttons
    await (await bob.acts(discard_morph, "Exalt")).press("Go ahead")
    told = await gm(advance, "1 hour")
    assert ClockMoved in told
    assert "The Exalt is gone" in repr(told.one(Notice))


async def test_a_job_on_a_morph_that_died_comes_to_nothing(gm, alice):
    await (await alice.acts(fit, "Claws")).press("Roll", dice=[21])
    await alice.acts(kill, None)
    assert "is dead" in repr((await gm(advance, "2 hours")).one(Notice))
    assert not await ware_of(alice)


@pytest.mark.parametrize(
    ("model", "work", "gear", "days"),
    [
        ("Exalt", [("Medicine: Biotech", 8 * MONTH)], "exowomb", 240),
        ("Neo-Avian", [("Medicine: Biotech", 6 * MONTH)], "exowomb", 180),
        (
            "Worker Pod",
            [("Medicine: Biotech", 4 * MONTH), ("Program", 4 * WEEK)],
            "specialized",
            120,
        ),
        ("Synth", [("Hardware: Robotics", 4 * WEEK), ("Program", 4 * WEEK)], "medium fabber", 28),
    ],
)
async def test_a_morph_is_made_in_the_books_time(gm, alice, model, work, gear, days):
    told = await alice.acts(grow, model)
    assert stages(told) == work
    assert gear in told.one(MakingOffered).gear
    await told.press("Roll", dice=[21] * len(work))
    assert Notice not in await gm(advance, f"{days - 1} days")
    assert not await stored(alice)
    assert model in (await gm(advance, "1 day")).one(Notice).title
    assert await stored(alice) == [model]


async def test_with_no_blueprints_it_takes_longer_and_more_attention(gm, alice):
    assert (await alice.acts(grow, "Exalt")).one(MakingOffered).attention == 25
    told = await alice.acts(grow, "Worker Pod", blueprints=False)
    assert stages(told) == [("Medicine: Biotech", 20 * MONTH), ("Program", 20 * WEEK)]
    told = await alice.acts(grow, "Case", blueprints=False)
    assert max(time for _, time in stages(told)) == 5 * WEEK
    with refused("Only a GM"):
        await told.choose("8 times")
    told = await told.choose("8 times", by=gm)
    assert max(time for _, time in stages(told)) == 8 * WEEK
    assert told.one(MakingOffered).attention == 50


@pytest.mark.parametrize(("rule", "work"), [(grow, "Case"), (fit, "Claws")])
async def test_a_cancelled_offer_starts_no_job(alice, rule, work):
    assert JobStarted not in await (await alice.acts(rule, work)).press("Cancel")
    with refused("no job"):
        await alice.acts(abandon_job, None)


async def test_the_gm_can_waive_a_technicians_test(gm, alice, bob):
    await bob.bring("Doc")
    told = await (await alice.acts(fit, "Claws", technician="Doc")).press("Roll")
    assert (await told.press("Waive", by=gm)).one(JobStarted).left == 2 * HOUR


async def test_only_the_failed_test_is_tried_again(alice, bob):
    await bob.bring("Coder", skills={"Program": 70})
    told = await (await alice.acts(grow, "Synth", "Coder")).press("Roll", dice=[5])
    told = await told.press("Roll", by=bob, dice=[78])
    assert told.one(TaskTime).spent == WEEK
    told = await told.press("Try again", by=alice)
    assert (await told.press("Roll", by=bob, dice=[30])).one(JobStarted).left == 5 * WEEK


async def test_an_infomorph_is_not_made(alice):
    with refused("no body to make"):
        await alice.acts(grow, "Ikon")


async def test_jobs_are_finished_by_a_gm_or_abandoned(gm, alice):
    with refused("no job"):
        await alice.acts(abandon_job, None)
    await (await alice.acts(grow, "Exalt")).press("Roll", dice=[21])
    await (await alice.acts(fit, "Claws")).press("Roll", dice=[21])
    with refused("Pick one"):
        await alice.acts(abandon_job, None)
    with refused("Only a GM"):
        await alice.acts(finish_job, "Exalt")
    jobs = (await holdings(alice)).jobs
    assert [(job.label, job.left) for job in jobs] == [
        ("Installing Claws in the Flat", 2 * HOUR),
        ("Making the Exalt", 8 * MONTH),
    ]
    await alice.acts(abandon_job, jobs[0].id)
    await gm.acts(finish_job, None, character="Sava")
    assert await stored(alice) == ["Exalt"]
    await gm(advance, "1 year")
    assert not await ware_of(alice)
    assert await stored(alice) == ["Exalt"]


@pytest.mark.parametrize(("roll", "hours"), [(32, 8), (34, 6), (67, 4)])
async def test_each_superior_success_takes_a_quarter_off_a_job(bob, roll, hours):
    await bob.bring("Doc", skills={"Medicine: Biotech": 80}, morph={"model": "Flat"})
    told = await (await bob.acts(fit, "Chem Sniffer")).press("Roll", dice=[roll])
    assert told.one(JobStarted).left == hours * HOUR
