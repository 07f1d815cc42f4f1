"""Moving between morphs, dying in them, and keeping them."""

import pytest

from rules.core.base.durations import HOUR, MINUTE
from rules.core.characters.effects import Stat
from rules.core.characters.terms import Network, Pool
from rules.core.engine.events import Change, Notice
from rules.core.engine.prompts import waiting
from rules.identity.forks.storage import Shelved, list_stored
from rules.identity.group_minds.shared_bodies import board
from rules.identity.morphs.death import kill, pop_stack, upload
from rules.identity.morphs.holdings import MorphsListed, list_morphs
from rules.identity.morphs.modifying import Modification, offer_modification
from rules.identity.morphs.resleeving import Fate, Resleeved, ResleevePlan, offer_resleeving
from rules.identity.morphs.resleeving_tests import INTEGRATING, Integrated, Prospects
from rules.identity.morphs.spares import discard_morph, give_morph, grant_morph
from rules.identity.morphs.specs import Specs
from rules.identity.morphs.waking import Waking
from rules.identity.psi.swarm import Member, SwarmShown, link, show_swarm, unlink
from rules.play.checks.check import Spend, Target, TestResult, Use
from rules.play.clock import Expired
from rules.play.health.damage import injure
from rules.play.health.stress import add_stress
from rules.play.rep.scores import award_rep
from rules.play.roster.finding import named
from rules.play.training.orders import Goods, PurchaseOrder
from rules.table.rez.spending import spend_rez
from tests.support.moves import advance, award, back_up, fork, roll, sample, set_field
from tests.support.tabletop import refused

ASYNC = {"traits": ["Psi 2"], "psi": {"strain": "Swarm", "sleights": ["Swarm Mind"]}}
UPLIFT = {"background": "Uplift", "original morph": "Neo-Octopus"}


@pytest.fixture
def offer(gm, alice):
    """Gives Alice's character a morph, and offers to move into it."""

    async def offered(model, name="Sava", modifier=0):
        await gm.acts(grant_morph, model, character=name)
        return await alice.acts(offer_resleeving, model, modifier)

    return offered


async def pop(table, popper, target):
    await pop_stack(table, popper, await named(table, target), 0)


async def give(table, giver, morph, to):
    await give_morph(table, giver, morph, await named(table, to))


async def holdings(player):
    return (await player.acts(list_morphs)).one(MorphsListed)


def pools(told):
    return {g.pool: (g.left, g.rating) for g in told.one(Resleeved).pools}


def reverted(told):
    return {change.label: (change.before, change.after) for change in told.one(Resleeved).reverted}


async def test_chi_wakes_in_a_novacrab_remembering_their_death(gm, alice, offer):
    await alice(sample, "Chi")
    await alice.acts(kill, None)
    told = await offer("Novacrab", "Chi")
    assert told.one(Prospects) == Prospects(10, 70)
    assert told.one(Waking).stress.notation == "1d10/1"
    told = await told.press("Resleeve", dice=[46, 37])
    assert [(t.roll, t.target.value) for t in told.all(TestResult)] == [(46, 10), (37, 70)]
    integrated = told.one(Integrated)
    assert (integrated.test.grade.superior_failures, integrated.days) == (1, 2)
    assert (await alice.export())["stress"] == 1
    assert Expired not in await gm(advance, "47 hours")
    (timer,) = (await gm(advance, "1 hour")).one(Expired).timers
    assert (timer.who.name, timer.ongoing.name) == ("Chi", "Integration")


async def test_the_ego_is_unchanged_and_the_morph_replaced(alice, offer, resleeve):
    await alice(sample, "Sava")
    await alice.acts(add_stress, 3, None)
    await alice.acts(injure, 5)
    before = await alice.export()
    told = await (await offer("Synth")).choose("Leave the old Ghost behind")
    moved = (await resleeve(told, "Resleeve")).one(Resleeved)
    assert (moved.old, moved.fate) == ("Ghost", Fate.LEFT)
    after = await alice.export()

    def ego(sheet):
        return {key: value for key, value in sheet.items() if key not in ("morph", "derived")}

    assert ego(after) == ego(before)
    assert after["morph"]["model"] == "Synth"
    assert not any(after["morph"].get(part) for part in ("ware", "traits", "damage"))
    derived = after["derived"]
    assert [derived[key] for key in ("durability", "wound_threshold", "death_rating")] == [
        40,
        8,
        80,
    ]
    assert derived["pools"] == {"insight": 0, "moxie": 0, "vigor": 1, "flex": 1 + 1}
    assert derived["lucidity"] == before["derived"]["lucidity"] == 30


async def test_ego_flex_and_stress_travel_and_damage_stays_with_the_stored_fury(
    alice, offer, resleeve
):
    await alice.bring("Sava", ego_flex=1, stress=4, morph={"model": "Fury", "damage": 7})
    assert (await alice.export())["derived"]["pools"]["flex"] == 3
    await resleeve(await offer("Splicer"), "Resleeve")
    sheet = await alice.export()
    assert (sheet["derived"]["pools"]["flex"], sheet["stress"]) == (2, 4)
    assert not sheet["morph"].get("damage")
    assert [(m.model, m.damage) for m in (await holdings(alice)).stored] == [("Fury", 7)]
    await resleeve(await alice.acts(offer_resleeving, "Fury", 0), "Resleeve")
    assert (await alice.export())["morph"]["damage"] == 7


@pytest.mark.parametrize(("damage", "check"), [(13, "Wound check"), (32, "Bleeding check")])
async def test_the_old_bodys_checks_do_not_follow(alice, sava, offer, resleeve, damage, check):
    await alice.acts(injure, damage)
    assert check in [target.title for target in (await alice.pending()).all(Target)]
    await resleeve(await offer("Exalt"), "Resleeve")
    assert not await alice.looks(waiting)


async def test_a_cancelled_resleeve_changes_nothing(alice, sava, offer):
    assert Resleeved not in await (await offer("Exalt")).press("Cancel")
    assert (await alice.export())["morph"]["model"] == "Splicer"


@pytest.mark.parametrize(
    ("sheet", "model", "integration", "stress"),
    [
        ({"traits": ["Morphing Disorder 2"]}, "Exalt", 25, 25),
        ({"traits": ["Morph Aversion 2 (Synthmorphs)"]}, "Synth", 15, 25),
        ({"traits": ["Morph Aversion 2 (Synthmorphs)"]}, "Exalt", 45, 45),
        ({"traits": ["Morph Familiarity (Exalt)"]}, "Exalt", None, 45),
        ({"traits": ["Morph Familiarity (Exalt)"]}, "Fury", 45, 45),
        ({"traits": ["Morph Mastery (Pods)"]}, "Novacrab", None, 45),
        ({}, "Neo-Octopus", 15, 45),
        ({"profile": UPLIFT}, "Neo-Octopus", 45, 45),
        ({"profile": {"background": "Infolife"}}, "Ikon", 45, 45),
    ],
)
async def test_traits_and_origins_bear_on_the_tests(
    alice, offer, sheet, model, integration, stress
):
    await alice.bring("Sava", **sheet)
    told = await offer(model)
    assert told.one(Prospects) == Prospects(integration, stress)
    targets = [stress] if integration is None else [integration, stress]
    told = await told.press("Resleeve", dice=[10] * len(targets))
    assert [test.target.value for test in told.all(TestResult)] == targets


async def test_a_synthmorph_ends_a_swarm_link(gm, alice, bob, offer, resleeve):
    async def swarm_of(player):
        return {member.who.name for member in (await player.acts(show_swarm)).all(Member)}

    await alice.bring("Sava", **ASYNC)
    await bob.bring("Pim", **ASYNC)
    await gm.acts(link, "Pim", character="Sava")
    assert not (await resleeve(await offer("Exalt"), "Resleeve")).one(Resleeved).psi_dormant
    with refused("already"):
        await gm.acts(link, "Pim", character="Sava")
    assert await swarm_of(alice) == {"Sava", "Pim"}
    told = await resleeve(await offer("Synth"), "Resleeve")
    assert told.one(Resleeved).psi_dormant
    assert {who.name for who in told.one(SwarmShown).broken} == {"Sava"}
    assert "Pim" in [member.who.name for member in told.all(Member)]
    assert "Sava" not in await swarm_of(bob)
    with refused("no direct link"):
        await gm.acts(unlink, "Pim", character="Sava")


async def test_only_ego_flex_is_offered_on_the_tests(alice, offer):
    await alice.bring("Sava", ego_flex=1)
    told = await (await offer("Fury")).press("Resleeve", dice=[71])
    assert [b for b in told.buttons if b.startswith("Flip")] == ["Flip to 17 (Flex): success"]
    told = await told.press("Flip", dice=[71, 2])  # The fury's own Flex is no help now.
    assert not any(button.startswith("Flip") for button in told.buttons)
    assert (await alice.export())["stress"] == 2


async def test_points_spent_in_the_old_morph_are_missing_from_the_new(alice, offer, resleeve):
    await alice.bring("Sava", morph={"model": "Exalt"})
    await alice(roll, "Fray", spend=Spend(Use.BOOST), dice=[99])
    told = await resleeve(await offer("Fury"), "Resleeve")
    assert pools(told) == {"insight": (1, 1), "moxie": (1, 1), "vigor": (3, 4), "flex": (2, 2)}
    assert told.takes == HOUR
    told = await resleeve(await alice.acts(offer_resleeving, "exalt", 0), "Resleeve")
    assert pools(told)["vigor"] == (0, 1)


async def test_bought_flex_ends_at_the_next_resleeve(alice, shop, sava, stocked, resleeve):
    told = await (await shop("Exalt")).choose("2 Flex")
    assert pools(await resleeve(told))["flex"] == (2, 2)
    await resleeve(await alice.acts(offer_resleeving, None, 0), "Resleeve")
    assert Pool.FLEX not in (await alice.acts(offer_resleeving, "Exalt", 0)).one(Specs).pools


async def test_cyberbrains_take_no_hour(alice, offer, resleeve):
    await alice.bring("Sava", morph={"model": "Case"})
    told = await resleeve(await offer("Synth"), "Resleeve")
    assert (told.buttons, told.takes) == ([], 0)


async def test_a_new_body_ends_the_last_ones_penalty(group, alice, sava, offer):
    await (await offer("Case", modifier=-10)).press("Resleeve", dice=[40, 10])
    assert (await group.character("Sava")).condition(INTEGRATING).effects == {Stat.ALL_TESTS: -10}
    told = await alice.acts(offer_resleeving, "Splicer", 0)
    assert told.one(Prospects).integration == 45
    await told.press("Resleeve", dice=[45, 45])
    assert not (await group.character("Sava")).condition(INTEGRATING)


@pytest.mark.parametrize(
    ("age", "value", "stress"), [("89 days", "1d6", 0), ("90 days", "1d10/1", 1)]
)
async def test_a_backup_reverts_the_ego_and_has_lack(
    gm, alice, offer, resleeve, age, value, stress
):
    await alice.bring("Sava", skills={"Guns": 50}, rep={"i-rep": 40}, morph={"model": "Splicer"})
    await alice(back_up, "Spring")
    await alice(set_field, "Guns", "70")
    await gm(award, 4, "Sava")
    await gm.acts(award_rep, Network.THE_EYE, 5, "", character="Sava")
    await gm(advance, age)
    await alice.acts(kill, None)
    told = await (await offer("Exalt")).choose("From Spring")
    assert told.one(Waking).stress.notation == value
    assert reverted(await resleeve(told, "Resleeve")) == {"Guns": (70, 50), "Rez": (4, 0)}
    sheet = await alice.export()
    assert (sheet["name"], sheet["skills"]["Guns"], sheet["rep"]["i-rep"]) == ("Sava", 50, 45)
    assert sheet.get("stress", 0) == stress
    assert (await alice(list_stored)).one(Shelved).who.name == "Spring"


async def test_training_begun_since_a_backup_is_lost_with_it(gm, alice, offer, resleeve):
    await alice.bring("Sava", skills={"Guns": 65})
    await alice(back_up, "Spring")
    await gm(award, 1, "Sava")
    await alice.acts(spend_rez, PurchaseOrder(Goods.SKILL, "Guns"))
    await resleeve(await (await offer("Exalt")).choose("From Spring"), "Resleeve")
    await gm(advance, "5 weeks")
    assert (await alice.export())["skills"]["Guns"] == 65


async def test_an_ego_lost_to_stress_wakes_only_from_a_backup(group, alice, sava, offer, resleeve):
    await alice(set_field, "Stress", "60")
    with refused("no backup on file"):
        await offer("Exalt")
    await alice(set_field, "Stress", "2")
    await alice(back_up, "Spring")
    await alice(set_field, "Stress", "60")
    told = await alice.acts(offer_resleeving, "Exalt", 0)
    assert told.one(Waking).backup == (await group.character("Spring")).id
    assert reverted(await resleeve(told, "Resleeve"))["Stress"] == (60, 2)


async def test_being_hardened_to_violence_leaves_the_ordinary_stress(alice, offer):
    await alice.bring("Sava", traits=["Hardening (Violence)"], morph={"model": "Splicer"})
    await alice.acts(kill, None)
    assert (await offer("Exalt")).one(Waking).stress.notation == "1d6"


async def test_a_corpse_with_no_stack_can_be_uploaded_at_a_price(alice, offer):
    await alice.bring("Sava", skills={"Guns": 60})
    with refused("Only a dead morph"):
        await alice.acts(upload, 0, None)
    await alice.acts(kill, None)
    assert ["unfiled backup" in option for option in (await offer("Exalt")).options] == [True] * 2
    with refused("costs 15 points"):
        await alice.acts(upload, 50 * MINUTE, None)
    assert (await alice.acts(upload, 50 * MINUTE, "guns")).one(Change) == Change("Guns", 60, 45)
    with refused("uploaded already"):
        await alice.acts(upload, 0, None)
    assert "upload" in (await alice.acts(offer_resleeving, "Exalt", 0)).one(Waking).label


async def test_popping_a_dead_morphs_stack_is_a_test_and_a_strain(alice, bob, sava):
    await bob.bring("Doc", skills={"Medicine: Paramedic": 60})
    with refused("no stack to pop"):
        await alice.acts(pop, "Doc")
    with refused("their own stack"):
        await alice.acts(pop, "Sava")
    await alice.acts(kill, None)
    assert Notice not in await bob.acts(pop, "Sava", dice=[78])
    told = await bob.acts(pop, "Sava", dice=[21])
    assert [who.name for who in told.one(Notice).about] == ["Sava"]
    await told.press("Roll", dice=[98, 4])
    assert (await bob.export())["stress"] == 4


async def test_popping_a_living_morphs_stack_takes_consent_and_hurts(alice, bob):
    await alice.bring("Sava", morph={"model": "Synth"})
    await bob.bring("Doc", skills={"Hardware: Robotics": 60})
    await (await bob.acts(pop, "Sava")).press("Agree", by=alice, dice=[21, 10, 10, 10])
    assert (await alice.export())["morph"]["damage"] == 3 * 10 + 10


async def test_leaving_a_shared_body_leaves_it_to_the_others(gm, alice, bob, offer, resleeve):
    await bob.bring("Host", morph={"model": "Exalt", "ware": ["Multiple Personalities"]})
    await alice.bring("Sava")
    await gm.acts(board, "Host", tests=False, character="Sava")
    told = await offer("Synth")
    assert (told.one(ResleevePlan).waking.label, told.one(ResleevePlan).lost) == (
        "Leave the shared Exalt",
        (),
    )
    assert (await resleeve(told, "Resleeve")).one(Resleeved).fate is Fate.SHARED
    assert (await bob.export())["morph"]["model"] == "Exalt"


async def test_morphs_are_stored_listed_given_and_given_up(alice, bob, sava, resleeve):
    await bob.bring("Doc")
    await resleeve(await alice.acts(offer_resleeving, None, 0), "Resleeve")
    with refused("already"):
        await alice.acts(offer_resleeving, None, 0)
    told = await alice.acts(list_morphs)
    held = told.seen_by(alice).one(MorphsListed)
    assert (held.worn.model, [morph.model for morph in held.stored]) == ("Digimorph", ["Splicer"])
    assert not told.public.events

    offered = await alice.acts(offer_resleeving, "Splicer", 0)
    with refused("already"):
        await alice.acts(give, "Splicer", "Sava")
    await alice.acts(give, "Splicer", "Doc")
    with refused("no longer in storage"):
        await offered.press("Resleeve")
    with refused("no stored morph"):
        await alice.acts(discard_morph, "Splicer")
    with refused("not your character"):
        await alice.acts(discard_morph, "Splicer", character="Doc")
    await (await bob.acts(discard_morph, "Splicer")).press("Go ahead")
    assert not (await holdings(bob)).stored


async def test_a_dead_morph_is_no_use(group, gm, alice, sava):
    assert "homebrew" in repr(await gm.acts(grant_morph, "Tin Man", character="Sava"))
    await alice.acts(kill, "Tin Man")
    assert (await holdings(alice)).stored[0].is_dead
    with refused("is dead"):
        await alice.acts(offer_resleeving, "Tin Man", 0)
    with refused("is dead"):
        await alice.acts(
            offer_modification, Modification("Claws", "Tin Man"), await group.character("Sava")
        )


async def test_a_fork_takes_the_living_one_of_two_morphs_alike(gm, alice, sava):
    await gm.acts(grant_morph, "Ghost", character="Sava")
    await alice.acts(kill, "Ghost")
    await gm.acts(grant_morph, "Ghost", character="Sava")
    await alice(fork, "Twin", morph="Ghost")
    assert (await alice.export("Twin"))["morph"]["model"] == "Ghost"
    with refused("That Ghost is dead"):
        await alice(fork, "Third", morph="Ghost")
