import pytest

from rules.core.base.durations import HOUR, MINUTE
from rules.core.base.refusal import Refusal
from rules.core.characters.terms import Aptitude, Pool
from rules.core.engine.events import Visibility
from rules.play.checks.check import Modifier, Spend, Spent, Target, TestResult, Use
from rules.play.checks.grading import Grade
from rules.play.pools.recharge import Recharged, recharge
from rules.play.pools.uses import PointsSpent, buy_ongoing_bonus
from tests.support.fighting import parts, pools, targets
from tests.support.moves import advance, roll, set_field, spend
from tests.support.tabletop import refused


def flat(ware=(), wounds=0, spent=None, **pools):
    return {"model": "Flat", "pools": pools, "ware": [*ware], "wounds": wounds, "spent": spent}


async def take_recharge(table, character, *, long=False):
    await recharge(table, character.id, long=long)


def regained(told):
    """Each pool that a recharge added to, before and after."""
    rested = told.one(Recharged)
    pairs = zip(rested.before, rested.after, strict=True)
    return {old.pool: (old.left, new.left) for old, new in pairs if old != new}


async def test_zahiris_day_from_the_book(group, alice):
    await alice.bring(
        "Zahiri",
        skills={"Free Fall": 60, "Perceive": 50},
        ego_flex=1,
        morph={"model": "Arachnoid", "ware": ["Neurachem"]},
    )
    assert await pools(group, "Zahiri") == {"insight": 1, "vigor": 5, "flex": 1}

    boosted = await alice(roll, "Perceive", dice=[60], spend=Spend(Use.BOOST))
    assert parts(boosted.one(Target)) == {"Perceive": 50, "Insight": 20}
    assert boosted.one(Spent) == Spent(Use.BOOST, Pool.INSIGHT, 0)
    first = await (await alice(roll, "Free Fall", dice=[71])).press("Flip to 17 (Vigor)")
    assert first.one(Grade) == Grade(True)
    second = await (await alice(roll, "Free Fall", dice=[85])).press("Flip to 58 (Vigor)")
    assert (second.one(Grade).superior_successes, second.one(Spent).left) == (1, 3)

    rested = await alice.acts(take_recharge, dice=[6])
    assert regained(rested) == {"insight": (0, 1), "vigor": (3, 5)}

    await alice(spend, "vigor-first")
    await alice(spend, "vigor-action", 2)
    await alice(spend, "vigor-action", 2)
    rested = await alice.acts(take_recharge, dice=[2])
    assert regained(rested) == {"vigor": (0, 2)}
    assert (rested.one(Recharged).rest.number, rested.one(Recharged).rest.allowed) == (2, 2)

    await alice(set_field, "Wounds", "3")
    await alice(spend, "ignore-wound", 2)
    assert targets(await alice(roll, "Free Fall", dice=[98])) == [60]
    assert await pools(group, "Zahiri") == {"insight": 1, "vigor": 0, "flex": 1}


async def test_a_miss_by_one_offers_its_owner_a_flip(group, alice, bob):
    await alice.bring("Ivo", skills={"Infiltrate": 60}, morph=flat(vigor=1))
    missed = await alice(roll, "Infiltrate", dice=[61])
    assert missed.buttons == ["Flip to 16 (Vigor): success"]
    with pytest.raises(Refusal):
        await missed.press("Flip", by=bob)
    flipped = await missed.press("Flip")
    result = flipped.one(TestResult)
    assert (result.rolled, result.roll, result.target.value, result.grade) == (
        61,
        16,
        60,
        Grade(True),
    )
    assert flipped.buttons == []
    assert await pools(group, "Ivo") == {"vigor": 0}


@pytest.mark.parametrize(
    ("die", "buttons"),
    [
        (15, ["Flip to 51 (Vigor): 1 superior success", "Upgrade (Vigor): 1 superior success"]),
        (51, ["Upgrade (Vigor): 2 superior successes"]),
        (67, []),
        (44, []),
        (89, []),
        (88, ["Downgrade (Vigor): still fails"]),
    ],
)
async def test_only_spends_that_would_improve_the_roll_are_offered(alice, die, buttons):
    await alice.bring("Ivo", skills={"Guns": 70}, morph=flat(vigor=2))
    assert (await alice(roll, "Guns", dice=[die])).buttons == buttons


@pytest.mark.parametrize(
    ("die", "button", "outcome"),
    [(51, "Upgrade", "2 superior successes"), (88, "Downgrade", "failure")],
)
async def test_a_test_takes_one_point_after_the_roll(group, alice, die, button, outcome):
    await alice.bring("Ivo", skills={"Guns": 70}, morph=flat(vigor=2))
    told = await (await alice(roll, "Guns", dice=[die])).press(button)
    assert (told.one(Grade).label, told.buttons) == (outcome, [])
    assert await pools(group, "Ivo") == {"vigor": 1}


async def test_a_point_spent_before_the_roll_leaves_none_for_after(alice):
    await alice.bring("Ivo", skills={"Guns": 50}, morph=flat(vigor=2))
    assert (await alice(roll, "Guns", dice=[81], spend=Spend(Use.BOOST))).buttons == []


@pytest.mark.parametrize(
    ("skill", "pool"),
    [
        ("Infosec", "Insight"),
        ("INT", "Insight"),
        ("Deceive", "Moxie"),
        ("WIL", "Moxie"),
        ("c-rep", "Moxie"),
        ("Guns", "Vigor"),
        ("SOM", "Vigor"),
    ],
)
async def test_a_test_takes_its_linked_pool_or_flex(alice, skill, pool):
    await alice.bring("Ivo", morph=flat(insight=1, moxie=1, vigor=1, flex=1))
    told = await alice(roll, skill, dice=[99])
    assert told.buttons == [f"Downgrade ({payer}): still fails" for payer in (pool, "Flex")]


async def test_flex_pays_when_asked_or_when_the_linked_pool_is_empty(alice):
    await alice.bring("Ivo", ego_flex=3, morph=flat(vigor=1))
    for asked, payer in [
        (Spend(Use.BOOST, Pool.FLEX), "flex"),
        (Spend(Use.IGNORE, Pool.FLEX), "flex"),
        (Spend(Use.BOOST), "vigor"),
        (Spend(Use.BOOST), "flex"),
    ]:
        told = await alice(roll, "Guns", modifier=-10, dice=[12], spend=asked)
        assert told.one(Spent).pool == payer
    with refused("no Vigor or Flex left"):
        await alice(roll, "Guns", spend=Spend(Use.BOOST))


async def test_ignoring_modifiers_drops_bonuses_and_wounds_alike(alice):
    await alice.bring("Ivo", skills={"Guns": 50}, morph=flat(vigor=1, wounds=2))
    told = await alice(roll, "Guns", dice=[12], modifier=10, spend=Spend(Use.IGNORE))
    assert parts(told.one(Target)) == {"Guns": 50}
    assert told.one(Spent) == Spent(Use.IGNORE, Pool.VIGOR, 0)


async def test_the_boost_counts_toward_the_cap(alice):
    await alice.bring("Ivo", skills={"Guns": 30}, morph=flat(vigor=1))
    assert targets(await alice(roll, "Guns", dice=[12], modifier=50, spend=Spend(Use.BOOST))) == [
        90
    ]


async def test_bad_luck_allows_no_flip(alice):
    await alice.bring("Ivo", skills={"Guns": 60}, traits=["Bad Luck"], morph=flat(vigor=1))
    assert (await alice(roll, "Guns", dice=[61])).buttons == []


async def test_an_ongoing_bonus_covers_skills_not_checks_and_is_their_one_point(alice):
    await alice.bring("Ivo", skills={"Guns": 50}, morph=flat(vigor=4))
    for bought in ("+5 to REF skills", "+10 to REF skills"):
        assert (await alice.acts(buy_ongoing_bonus, Aptitude.REF, 1)).one(
            PointsSpent
        ).bought == bought
    with refused("+10 at most"):
        await alice.acts(buy_ongoing_bonus, Aptitude.REF, 1)
    skill = await alice(roll, "Guns", dice=[61])
    assert parts(skill.one(Target)) == {"Guns": 50, "Ongoing REF bonus": 10}
    assert skill.buttons == []
    with refused("already counts"):
        await alice(roll, "Guns", spend=Spend(Use.BOOST))
    check = await alice(roll, "REF", dice=[61])
    assert targets(check) == [45]
    assert check.buttons == ["Flip to 16 (Vigor): success"]


async def test_flex_buys_no_ongoing_bonus(alice):
    await alice.bring("Ivo", ego_flex=3)
    with refused("takes 2 Vigor"):
        await alice.acts(buy_ongoing_bonus, Aptitude.REF, 2)


async def test_a_recharge_ends_what_points_bought(alice):
    await alice.bring("Ivo", traumas=1, morph=flat(moxie=2))
    await alice.acts(buy_ongoing_bonus, Aptitude.WIL, 1)
    await alice(spend, "ignore-trauma")
    assert targets(await alice(roll, "COG", dice=[98])) == [45]
    rested = (await alice.acts(take_recharge, dice=[1])).one(Recharged)
    assert rested.rest.ended == ("Ongoing WIL bonus", "Ignoring 1 trauma")
    assert targets(await alice(roll, "COG", dice=[98])) == [35]


@pytest.mark.parametrize(
    ("pool", "uses"),
    [
        ("Insight", ["insight-first", "insight-action", "clue"]),
        ("Moxie", ["social-clue", "gaffe"]),
        ("Vigor", ["vigor-first", "vigor-action"]),
        ("Flex", ["npc", "item", "scene", "relationship"]),
    ],
)
async def test_each_other_use_takes_a_point_of_its_pool(alice, pool, uses):
    await alice.bring("Ivo", morph=flat(**{pool.lower(): len(uses)}))
    for use in uses:
        spent = (await alice(spend, use)).public.one(PointsSpent)
        assert (spent.points, spent.gauge.pool.label) == (1, pool)
    with refused(f"takes 1 {pool}, and Ivo has 0 left"):
        await alice(spend, uses[0])


async def test_extra_actions_stop_at_two(alice):
    await alice.bring("Ivo", morph=flat(vigor=3))
    with refused("2 points at a time"):
        await alice(spend, "vigor-action", 3)


async def test_three_wounds_at_most_are_ignored_counting_ware(alice):
    await alice.bring("Ivo", morph=flat(vigor=4, moxie=1, wounds=5, ware=["Medichines"]))
    with refused("At most 3 wounds"):
        await alice(spend, "ignore-wound", 3)
    await alice(spend, "ignore-wound", 2)
    assert (await alice(roll, "COG", dice=[98])).one(Target).modifiers == (
        Modifier("2 wounds", -20),
    )
    with refused("feels 0 traumas"):
        await alice(spend, "ignore-trauma")


@pytest.fixture
async def drained(alice):
    await alice.bring("Ivo", morph=flat(insight=2, vigor=2, spent={"insight": 2, "vigor": 2}))
    return alice


async def test_a_short_recharge_is_split_by_its_player_up_to_each_rating(drained):
    split = await drained.acts(take_recharge, dice=[3])
    assert split.buttons == ["+1 Insight", "+1 Vigor", "Fill in order"]
    done = await (await split.press("+1 Vigor")).press("+1 Vigor")
    assert regained(done) == {"insight": (0, 1), "vigor": (0, 2)}
    assert (done.buttons, done.takes) == ([], 10 * MINUTE)


async def test_the_rest_of_a_split_can_be_filled_in_order(drained):
    done = await (await drained.acts(take_recharge, dice=[3])).press("Fill in order")
    assert regained(done) == {"insight": (0, 2), "vigor": (0, 1)}


async def test_points_left_unplaced_are_placed_before_the_next_roll(drained):
    await drained.acts(take_recharge, dice=[3])
    assert (await drained(roll, "Guns", dice=[12], spend=Spend(Use.BOOST))).one(
        Spent
    ).pool is Pool.VIGOR


async def test_too_many_recharges_in_a_day_are_flagged_not_refused(drained, gm):
    async def count(**options):
        taken = (await drained.acts(take_recharge, **options)).one(Recharged).rest
        await drained(roll, "Guns", dice=[11], spend=Spend(Use.BOOST))
        return taken.number, taken.allowed

    assert [await count(dice=[6]) for _ in range(3)] == [(1, 2), (2, 2), (3, 2)]
    assert [await count(long=True) for _ in range(2)] == [(1, 1), (2, 1)]
    await gm(advance, "24 hours")
    assert await count(dice=[1]) == (1, 2)


async def test_ware_adds_short_recharges_and_points(alice):
    ware = ["Energy Efficiency", "Defrag"]
    await alice.bring("Ivo", morph=flat(vigor=4, spent={"vigor": 4}, ware=ware))
    told = await alice.acts(take_recharge, dice=[2])
    assert (regained(told), told.one(Recharged).rest.allowed) == ({"vigor": (0, 3)}, 3)


@pytest.mark.parametrize(
    ("morph", "hours"),
    [
        ("Flat", 8),
        ("Splicer", 4),
        ("Case", 4),
        ({"model": "Splicer", "ware": ["Circadian Regulation"]}, 2),
    ],
)
async def test_a_long_recharge_refills_all_in_a_time_that_the_morph_sets(alice, morph, hours):
    await alice.bring("Ivo", ego_flex=3, spent={"flex": 3}, morph=morph)
    assert (await alice.acts(take_recharge, long=True)).takes == hours * HOUR
    assert (await alice.export()).get("spent") is None


async def test_a_player_cannot_recharge_blind(drained):
    with refused("can't be blind"):
        await drained.acts(take_recharge, visibility=Visibility.BLIND)
