"""Earning Rez, and what it buys."""

from itertools import islice

import pytest

from rules.core.base.durations import DAY, WEEK
from rules.core.characters.terms import ForkKind
from rules.core.engine.events import Change
from rules.identity.forks.pruning import Pruning
from rules.play.checks.check import Modifier, Target
from rules.play.clock import advance_past
from rules.play.roster.finding import acting
from rules.play.sheets.membership import use
from rules.play.training.downtime import TrainingProgress, courses, finish_training
from rules.play.training.orders import Goods, PurchaseOrder
from rules.table.rez.awards import RezAwarded, Share
from rules.table.rez.offers import offers
from rules.table.rez.spending import RezShown, RezSpent, gain_in_play, show_rez, spend_rez
from tests.support.moves import activate, advance, award, back_up, fork, fork_party, roll
from tests.support.tabletop import refused

SKILLS = {"Guns": 55, "Persuade": 65, "Fray": 40, "Melee": 29, "Athletics": 58, "Research": 98}
TRAITS = ["Resources", "Enemy (Cognite)", "Enemy (Nine Lives)", "Addiction 3 (Grin)"]


@pytest.fixture
async def pivo(alice):
    await alice.bring(
        "Pivo", rez=5, skills=SKILLS, traits=TRAITS, rep={"c-rep": 25}, languages=["Hindi"]
    )
    return alice


def purchase(player, on, name=None, times=1, *, debt=False, character=None):
    order = PurchaseOrder(Goods(on), name or "", times)
    return player.acts(gain_in_play if debt else spend_rez, order, character=character)


async def skill_of(player, name):
    return (await player.export())["skills"][name]


async def rez_of(player, character=None):
    return (await player.export(character)).get("rez", 0)


async def on_offer(table, on, typed):
    character = await acting(table, None)
    found = offers(character, PurchaseOrder(Goods(on), typed), await courses(table, character.id))
    return [(quote.what, quote.cost, name) for name, quote in islice(found, 1)]


def shares(told):
    return [(share.who.name, share.before, share.after) for share in told.all(Share)]


def left_out(told):
    return [who.name for who in told.one(RezAwarded).passed_over]


async def test_the_gm_awards_the_party_or_one_character(gm, bob, pivo):
    await bob.bring("Hex")
    with refused("Only a GM"):
        await pivo(award, 2)
    assert shares(await gm(award, 2)) == [("Pivo", 5, 7), ("Hex", 0, 2)]
    assert shares(await gm(award, 1, "Hex")) == [("Hex", 2, 3)]
    assert (await rez_of(pivo), await rez_of(bob)) == (7, 3)


async def test_an_award_needs_someone_to_earn_it(gm):
    with refused("No player has a character"):
        await gm(award, 1)


async def test_forks_earn_rez_only_when_asked_or_named(gm, pivo):
    await pivo(fork, "Twin")
    before = await rez_of(pivo, "Twin")
    assert left_out(await gm(award, 1)) == ["Twin"]
    await gm(award, 2, forks=True)
    await gm(award, 4, "Twin")
    assert (await rez_of(pivo), await rez_of(pivo, "Twin")) == (8, before + 6)


async def test_a_player_who_has_only_forks_earns_by_the_eldest(gm, alice, bob):
    await gm.bring("Achjima")
    await gm(fork_party, alice, bob)
    await alice(fork, "Errand")
    told = await gm(award, 2)
    assert shares(told) == [("Achjima (Alice)", 0, 2), ("Achjima (Bob)", 0, 2)]
    assert left_out(told) == ["Errand"]


async def test_a_secret_fork_earns_as_any_character_does(gm, bob, pivo):
    await gm(fork_party, bob, character="Pivo", secret=True)
    told = await gm(award, 1)
    assert ("Bob's character", 0, 1) in shares(told)
    assert not left_out(told)


async def test_an_award_pays_a_debt_first(gm, alice):
    await alice.bring("Pivo", rez=-3)
    assert (await alice.acts(show_rez)).one(RezShown).rez == -3
    with refused("Pivo owes 3"):
        await purchase(alice, "flex")
    for amount, expected in ((2, (-3, -1, 2)), (4, (-1, 3, 1))):
        share = (await gm(award, amount)).one(Share)
        assert (share.before, share.after, share.repaid) == expected


async def test_a_contact_costs_1_rez(pivo):
    spent = (await purchase(pivo, "trait", "contact (Jake)")).one(RezSpent)
    assert (spent.what, spent.before, spent.after) == ("Contact (Jake)", 5, 4)
    assert "Contact (Jake)" in (await pivo.export())["traits"]


async def test_1_rez_and_1_week_take_guns_from_55_to_60(pivo):
    told = await purchase(pivo, "skill", "guns")
    assert (told.one(Change), told.takes, told.buttons) == (Change("Guns", 55, 60), WEEK, [])
    assert await skill_of(pivo, "Guns") == 60


async def test_a_skill_at_65_gains_a_point_a_week(gm, pivo):
    bought = await purchase(pivo, "skill", "Persuade")
    assert (await skill_of(pivo, "Persuade"), bought.takes) == (65, 5 * WEEK)
    assert (await gm(advance, "1 week")).one(Change) == Change("Persuade", 65, 66)
    finished = await gm(advance_past, bought.reports[0].id)
    assert finished.all(Change)[-1] == Change("Persuade", 69, 70)
    await gm(advance, "1 year")
    assert await skill_of(pivo, "Persuade") == 70


async def test_only_the_points_past_60_are_slow(gm, pivo):
    assert (await purchase(pivo, "skill", "Athletics")).takes == 4 * WEEK
    for total in (60, 61, 62, 63, 63):
        await gm(advance, "1 week")
        assert await skill_of(pivo, "Athletics") == total


async def test_more_points_join_the_training_under_way(gm, pivo):
    await purchase(pivo, "skill", "Persuade")
    await gm(advance, "10 days")
    assert (await purchase(pivo, "skill", "Persuade")).one(RezSpent).what == "Persuade to 75"
    status = await pivo.acts(show_rez)
    assert status.seen_by(pivo).one(TrainingProgress) == TrainingProgress("Persuade", 9, 4 * DAY)
    assert not status.public.events


async def test_points_still_to_come_count_toward_the_cap(pivo):
    assert (await purchase(pivo, "skill", "Research")).one(RezSpent).what == "Research to 100"
    with refused("no higher than 100"):
        await purchase(pivo, "skill", "Research")


async def test_the_gm_finishes_training_where_the_clock_stands_still(gm, pivo):
    await purchase(pivo, "skill", "Guns", 2)
    await purchase(pivo, "skill", "Persuade")
    with refused("Only a GM"):
        await pivo.acts(finish_training)
    finished = await gm.acts(finish_training, character="Pivo")
    assert finished.all(Change) == [Change("Guns", 60, 65), Change("Persuade", 65, 70)]
    with refused("no training under way"):
        await gm.acts(finish_training, character="Pivo")
    assert not (await purchase(pivo, "rep", "c-rep")).one(RezSpent).backlog
    await gm(advance, "1 month")
    assert await skill_of(pivo, "Guns") == 65


async def test_spending_faster_than_1_rez_a_week_is_flagged_and_not_refused(gm, pivo):
    assert (await purchase(pivo, "flex")).takes == 2 * WEEK
    hasty = await purchase(pivo, "rep", "c-rep")
    assert (hasty.one(RezSpent).backlog, hasty.takes) == (2 * WEEK, 3 * WEEK)
    await gm(advance_past, hasty.reports[0].id)
    assert not (await purchase(pivo, "rep", "c-rep")).one(RezSpent).backlog


@pytest.mark.parametrize(
    ("on", "name", "times", "cost", "part", "after"),
    [
        ("skill", "Perceive", 2, 2, "skills", SKILLS | {"Perceive": 40}),
        ("skill", "Know (Sumo)", 1, 1, "skills", SKILLS | {"Know: Sumo": 20}),
        ("rep", "c-rep", 3, 3, "rep", {"c-rep": 40}),
        ("rep", "@-rep", 1, 1, "rep", {"c-rep": 25, "@-rep": 5}),
        ("aptitude", "Reflexes", 1, 1, "skills", SKILLS | {"Guns": 56, "Fray": 42}),
        ("language", "Welsh", 1, 1, "languages", ["Hindi", "Welsh"]),
        ("flex", None, 2, 4, "ego_flex", 2),
        ("trait", "Resources 3", 1, 4, "traits", [*TRAITS[1:], "Resources 3"]),
        ("shed", "addiction", 1, 4, "traits", TRAITS[:3]),
        ("shed", "Enemy (Cognite)", 1, 2, "traits", [TRAITS[0], *TRAITS[2:]]),
    ],
)
async def test_each_purchase_has_the_books_price(pivo, on, name, times, cost, part, after):
    await purchase(pivo, on, name, times)
    sheet = await pivo.export()
    assert (sheet["rez"], sheet[part]) == (5 - cost, after)


async def test_skill_points_can_be_split(gm, pivo):
    split = "guns 3, Persuade +1, Athletics 6"
    what = "Guns to 58, Persuade to 66 and Athletics to 64"
    assert await pivo.looks(on_offer, "skill", split) == [(what, 2, split)]
    spent = (await purchase(pivo, "skill", split)).one(RezSpent)
    assert (spent.what, spent.after) == (what, 5 - 2)
    assert (await skill_of(pivo, "Guns"), await skill_of(pivo, "Athletics")) == (58, 60)
    await gm(advance, "5 weeks")
    assert (await skill_of(pivo, "Persuade"), await skill_of(pivo, "Athletics")) == (66, 64)


@pytest.mark.parametrize(
    ("split", "why"),
    [("Guns 3, Fray 3", "those come to 6"), ("Research 3, Guns 2", "room for 2 more points")],
)
async def test_a_split_must_add_up_and_fit(pivo, split, why):
    with refused(why):
        await purchase(pivo, "skill", split)
    assert await rez_of(pivo) == 5


async def test_a_backup_from_before_3_rez_were_earned_and_spent_has_none_of_the_gains(gm, alice):
    await alice.bring("Pivo", skills={"Guns": 40})
    await alice(back_up, "Spare")
    await gm(award, 3)
    await purchase(alice, "skill", "Guns", 3)
    await alice(activate, "Spare", "Restored")
    restored = await alice.export("Restored")
    assert await skill_of(alice, "Guns") == 55
    assert (restored["skills"], restored.get("rez", 0)) == ({"Guns": 40}, 0)


async def test_a_sleight_of_the_swarm_needs_swarm_mind(alice):
    await alice.bring("Hex", rez=9, traits=["Psi"], psi={"strain": "Swarm"})
    with refused("needs Swarm Mind"):
        await purchase(alice, "sleight", "Swarm Aid")
    await purchase(alice, "sleight", "Swarm Mind")
    assert RezSpent in await purchase(alice, "sleight", "Swarm Aid")


async def test_a_skill_takes_one_specialization(pivo):
    await purchase(pivo, "specialization", "guns (Pistols)")
    target = (await pivo(roll, "Guns", extras="specialization", dice=[10])).one(Target)
    assert target.modifiers == (Modifier("Pistols", 10),)
    with refused("Guns has Pistols"):
        await purchase(pivo, "specialization", "Guns (Seekers)")


@pytest.mark.parametrize(
    ("on", "name", "options", "why"),
    [
        ("skill", None, {}, "Say which"),
        ("skill", "Gunz", {}, "Did you mean Guns"),
        ("skill", "Guns", {"times": 6}, "costs 6 Rez, and Pivo has 5"),
        ("skill", "Research", {"times": 2}, "times can be 1 at most"),
        ("skill", "Guns", {"debt": True}, "Only a positive trait"),
        ("rep", "z-rep", {}, "no rep network"),
        ("aptitude", "Luck", {}, "The aptitudes are COG"),
        ("aptitude", "WIL", {"times": 16}, "WIL stops at 30"),
        ("specialization", "Guns", {}, "as in “Guns (Pistols)”"),
        ("specialization", "Melee (Blades)", {}, "at 30 or more, and it is 29"),
        ("specialization", "Perceive (Visual)", {}, "no trained skill"),
        ("sleight", "Charisma", {}, "needs Psi 1"),
        ("language", "hindi", {}, "knows Hindi already"),
        ("language", "Welsh", {"times": 2}, "one at a time"),
        ("flex", None, {"times": 4}, "Ego Flex stops at 3"),
        ("trait", "Resources", {}, "The next level is “Resources 2”"),
        ("trait", "Toughness", {}, "only positive ego traits"),
        ("trait", "Bad Luck", {}, "only positive ego traits"),
        ("trait", "Patrn", {}, "Did you mean Patron"),
        ("trait", "Patron", {}, "set debt to True"),
        ("shed", "Enemy", {}, "Name one negative ego trait"),
        ("shed", "Resources", {}, "Name one negative ego trait"),
    ],
)
async def test_what_the_rules_do_not_allow_is_refused(pivo, on, name, options, why):
    with refused(why):
        await purchase(pivo, on, name, **options)


async def test_a_sleight_needs_its_psi_level_and_sub_strain(alice):
    await alice.bring("Hex", rez=9, traits=["Psi"], psi={"strain": "Beast"})
    with refused("needs Psi 2"):
        await purchase(alice, "sleight", "Mindlink")
    with refused("only for the Swarm"):
        await purchase(alice, "sleight", "Swarm Mind")
    await purchase(alice, "sleight", "Charisma")
    with refused("knows Charisma already"):
        await purchase(alice, "sleight", "Charisma")
    await purchase(alice, "trait", "Psi 2")
    await purchase(alice, "sleight", "Mindlink")
    sheet = await alice.export()
    assert (sheet["rez"], sheet["psi"]["sleights"]) == (5, ["Charisma", "Mindlink"])


async def test_a_beta_buys_nothing_past_its_limits(gm, pivo):
    await gm(fork, "Twin", "Pivo", kind=ForkKind.BETA, pruning=Pruning.WAIVED)
    await gm(award, 9, "Twin")
    await pivo(use, "Twin", pin=False)
    assert (await purchase(pivo, "skill", "Athletics")).one(RezSpent).what == "Athletics to 60"
    with refused("no higher than 60"):
        await purchase(pivo, "skill", "Persuade")
    with refused("Ego Flex stops at 1"):
        await purchase(pivo, "flex", times=2)
    with refused("can't have Psi"):
        await purchase(pivo, "trait", "Psi")
    await purchase(pivo, "aptitude", "SOM")
    assert (await skill_of(pivo, "Athletics"), await skill_of(pivo, "Melee")) == (60, 30)


async def test_a_debt_for_a_trait_waits_for_the_gm(gm, pivo):
    asked = await purchase(pivo, "trait", "Patron (Gatekeeper)", debt=True)
    with refused("Only a GM"):
        await asked.press("Allow")
    assert await rez_of(pivo) == 5
    spent = (await asked.press("Allow", by=gm)).one(RezSpent)
    assert (spent.before, spent.after, spent.takes) == (5, -1, 0)
    assert await rez_of(pivo) == -1


async def test_a_debt_can_be_declined_or_given_outright(gm, pivo):
    before = await pivo.export()
    await (await purchase(pivo, "trait", "Patron", debt=True)).press("Decline", by=gm)
    assert await pivo.export() == before
    await purchase(gm, "trait", "Patron", debt=True, character="Pivo")
    assert await rez_of(pivo) == -1


@pytest.mark.parametrize(
    ("on", "typed", "what", "cost", "name"),
    [
        ("skill", "gu", "Guns to 60", 1, "Guns"),
        ("rep", "", "c-rep to 30", 1, "c-rep"),
        ("aptitude", "", "COG to 16", 1, "COG"),
        ("specialization", "rail", "Guns (Railguns)", 1, "Guns (Railguns)"),
        ("specialization", "Guns (Pistols)", "Guns (Pistols)", 1, "Guns (Pistols)"),
        ("language", "Fre", "French", 1, "French"),
        ("flex", "", "ego Flex to 1", 2, "Ego Flex"),
        ("trait", "", "Resources 2", 2, "Resources 2"),
        ("trait", "Contact (Jake)", "Contact (Jake)", 1, "Contact (Jake)"),
        ("shed", "grin", "shed Addiction 3 (Grin)", 4, "Addiction 3 (Grin)"),
    ],
)
async def test_each_purchase_is_offered_with_its_cost(pivo, on, typed, what, cost, name):
    assert await pivo.looks(on_offer, on, typed) == [(what, cost, name)]


async def test_nothing_is_offered_that_cannot_be_had(pivo):
    assert not await pivo.looks(on_offer, "sleight", "")
