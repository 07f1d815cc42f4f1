"""Favors, and the rep that is burned, earned and lost."""

from contextlib import nullcontext

import pytest

from rules.core.base.durations import DAY, HOUR, WEEK
from rules.core.characters.terms import Network, Pool
from rules.core.engine.events import Change, Notice, Visibility
from rules.play.checks.check import Modifier, Spend, Spent, Target, Use
from rules.play.checks.grading import Grade
from rules.play.checks.tasks import TaskTime
from rules.play.rep.asking import FavorAnswered, FavorRequest, ask_favor
from rules.play.rep.favors import Favor, FavorSpent
from rules.play.rep.scores import RepCultivated, award_rep, burn_rep, cultivate, lose_rep
from rules.play.rep.standing import RepShown, Standing, refresh_favor, show_rep, start_story_arc
from tests.support.moves import advance, fork, fork_party
from tests.support.tabletop import refused

MOXIE = {"model": "Flat", "pools": {"moxie": 3}}
C_REP, F_REP, G_REP = Network.CIVICNET, Network.FAME, Network.GUANXI


@pytest.fixture
async def pivo(alice):
    await alice.bring("Pivo", rep={"c-rep": 50, "g-rep": 60}, skills={"Persuade": 65})
    return alice


@pytest.fixture
async def charmer(bob):
    await bob.bring("Hex", rep={"c-rep": 50}, morph=MOXIE)
    return bob


async def favor(table, asker, level, network=C_REP, modifier=0, spend=None, **terms):
    await ask_favor(table, asker.id, FavorRequest(network, Favor(level), **terms), modifier, spend)


async def refresh(table, asker, level, *, free=False):
    await refresh_favor(table, asker.id, C_REP, Favor(level), free=free)


async def burn(table, burner, amount, reason=""):
    await burn_rep(table, burner.id, C_REP, amount, reason)


async def rep_of(player):
    return (await player.export())["rep"].get("c-rep", 0)


async def left_of(player, level):
    """The c-rep favors of that level, and how long until one comes back."""
    standing = (await player.acts(show_rep)).all(Standing)[0]
    assert standing.network is C_REP
    return next((a.left, a.back_in) for a in standing.favors if a.favor == level)


@pytest.mark.parametrize(
    ("level", "target", "hours"), [("minor", 60, 2), ("moderate", 50, 8), ("major", 20, 24)]
)
async def test_each_favor_has_its_modifier_and_its_time(pivo, level, target, hours):
    told = await pivo.acts(favor, level, dice=[10])
    assert (told.one(Target).value, told.one(Grade)) == (target, Grade(success=True))
    assert told.one(TaskTime).spent == told.takes == hours * HOUR


async def test_a_trivial_favor_is_instant_and_unlimited(pivo):
    for _ in range(4):
        told = await pivo.acts(favor, "trivial", dice=[10])
        assert told.one(Target).value == 80
        assert not told.one(FavorSpent).over_limit
        assert (told.buttons, told.takes) == ([], 0)


async def test_a_trivial_favor_takes_no_roll_at_rep_60(pivo):
    told = await pivo.acts(favor, "trivial", G_REP)
    assert [type(event) for event in told.events] == [Notice]
    assert (await pivo.acts(favor, "trivial", G_REP, quiet=10, dice=[10])).one(Target).value == 80


async def test_a_fourth_minor_favor_in_a_week_is_flagged_and_not_refused(pivo):
    for left, over_limit in ((2, False), (1, False), (0, False), (0, True)):
        spent = (await pivo.acts(favor, "minor", dice=[10])).one(FavorSpent)
        assert (spent.left, spent.over_limit) == (left, over_limit)
    assert (await pivo.acts(favor, "minor", G_REP, dice=[10])).one(FavorSpent).left == 2


async def test_a_failure_spends_no_favor_unless_it_is_critical(pivo):
    failed = await pivo.acts(favor, "moderate", dice=[70])
    assert failed.one(FavorAnswered).spent is None
    assert failed.one(TaskTime).spent == 2 * HOUR
    spent = (await pivo.acts(favor, "moderate", dice=[77])).one(FavorSpent)
    assert spent == FavorSpent(C_REP, Favor.MODERATE, 0)


async def test_each_favor_comes_back_a_week_after_its_use(gm, pivo):
    await pivo.acts(favor, "minor", dice=[10])
    await gm(advance, "2 days")
    await pivo.acts(favor, "minor", dice=[10])
    await gm(advance, "4 days 23 hours")
    assert await left_of(pivo, "minor") == (1, HOUR)
    await gm(advance, "1 hour")
    assert await left_of(pivo, "minor") == (2, 2 * DAY)


async def test_a_major_favor_comes_back_only_with_a_new_story_arc(gm, pivo):
    await pivo.acts(favor, "major", dice=[10])
    await gm(advance, "1 year")
    assert await left_of(pivo, "major") == (0, None)
    with refused("Only a GM"):
        await pivo(start_story_arc)
    await gm(start_story_arc)
    assert (await pivo.acts(show_rep)).one(RepShown).story_arc == 2
    spent = (await pivo.acts(favor, "major", dice=[10])).one(FavorSpent)
    assert spent == FavorSpent(C_REP, Favor.MAJOR, 0)


async def test_a_higher_favor_stands_in_when_asked(pivo):
    told = await pivo.acts(favor, "minor", stand_in=Favor.MODERATE, dice=[10])
    assert told.one(Target).value == 60
    assert told.one(FavorSpent) == FavorSpent(C_REP, Favor.MODERATE, 0)
    assert await left_of(pivo, "minor") == (3, None)


@pytest.mark.parametrize("roll", [10, 85])
async def test_burning_15_rep_gives_30_and_is_permanent_whatever_the_roll(pivo, roll):
    told = await pivo.acts(favor, "moderate", burn=15, dice=[roll])
    target = told.one(Target)
    assert (target.base.value, target.value) == (50, 80)
    assert Modifier("Burned 15 rep", 30) in target.modifiers
    assert told.one(Change) == Change("c-rep", 50, 35)
    assert await rep_of(pivo) == 35


@pytest.mark.parametrize(
    ("level", "limit", "cost"), [("minor", 3, 5), ("moderate", 1, 10), ("major", 1, 20)]
)
async def test_burning_buys_a_favor_past_the_limit(pivo, level, limit, cost):
    with refused("so leave out extra"):
        await pivo.acts(favor, level, extra=True)
    for _ in range(limit):
        await pivo.acts(favor, level, dice=[10])
    await pivo.acts(favor, level, extra=True, dice=[90])
    assert await rep_of(pivo) == 50
    answered = (await pivo.acts(favor, level, extra=True, dice=[10])).one(FavorAnswered)
    assert (answered.bought, answered.request.extra_cost, answered.spent) == (True, cost, None)
    assert await rep_of(pivo) == 50 - cost


async def test_rep_that_a_waiting_request_needs_cannot_be_burned_twice(charmer):
    await (await charmer.acts(favor, "major", dice=[10])).press("Accept")
    await charmer.acts(burn, 25)
    waiting = await charmer.acts(favor, "major", extra=True, modifier=30, dice=[10])
    assert "Accept" in waiting.buttons
    with refused("Hex has 5"):
        await charmer.acts(favor, "major", extra=True)


async def test_keeping_quiet_gives_snoopers_the_same_penalty(pivo):
    told = await pivo.acts(favor, "minor", quiet=20, modifier=-10, dice=[10])
    assert (told.one(Target).value, told.one(FavorRequest).quiet) == (30, 20)


@pytest.mark.parametrize(
    ("level", "options", "why"),
    [
        ("minor", {"network": F_REP, "burn": 1}, "burns 1 f-rep, and Pivo has 0"),
        ("major", {"stand_in": Favor.MODERATE}, "Only a higher favor"),
        ("major", {"stand_in": Favor.MAJOR}, "Only a higher favor"),
        ("trivial", {"extra": True}, "no limit"),
        ("minor", {"extra": True, "stand_in": Favor.MAJOR}, "not both"),
        ("minor", {"burn": 5, "spend": Spend(Use.IGNORE)}, "would cancel"),
        ("minor", {"burn": 5, "spend": Spend(Use.BOOST)}, "no Moxie or Flex left"),
    ],
)
async def test_a_request_that_cannot_be_made_costs_nothing(pivo, level, options, why):
    with refused(why):
        await pivo.acts(favor, level, **options)
    assert await rep_of(pivo) == 50


async def test_moxie_boosts_a_rep_test(charmer):
    told = await charmer.acts(favor, "moderate", spend=Spend(Use.BOOST), dice=[60])
    assert (told.one(Target).value, told.one(Spent).pool) == (50 + 20, Pool.MOXIE)


async def test_a_favor_is_used_only_once_the_roll_is_settled(charmer):
    waiting = await charmer.acts(favor, "moderate", dice=[72])
    assert await left_of(charmer, "moderate") == (1, None)
    assert (await waiting.press("Flip to 27")).one(FavorSpent).left == 0


async def test_downgrading_a_critical_failure_saves_the_favor(charmer):
    waiting = await charmer.acts(favor, "moderate", dice=[88])
    assert (await waiting.press("Downgrade")).one(FavorAnswered).spent is None


@pytest.mark.parametrize(
    ("level", "back", "moxie"), [("minor", (2, 3), 2), ("moderate", (0, 1), 1)]
)
async def test_moxie_refreshes_a_favor(charmer, level, back, moxie):
    with refused("has no used"):
        await charmer.acts(refresh, level)
    await (await charmer.acts(favor, level, dice=[10])).press("Accept")
    changes = (await charmer.acts(refresh, level)).all(Change)
    assert [(change.before, change.after) for change in changes] == [back, (3, moxie)]


async def test_a_gm_refreshes_for_free_even_after_use_past_the_limit(gm, pivo):
    await pivo.acts(favor, "moderate", dice=[10])
    await pivo.acts(favor, "moderate", dice=[10])
    with refused("takes 2 Moxie"):
        await pivo.acts(refresh, "moderate")
    with refused("Only a GM"):
        await pivo.acts(refresh, "moderate", free=True)
    await gm.acts(refresh, "moderate", free=True, character="Pivo")
    spent = (await pivo.acts(favor, "moderate", dice=[10])).one(FavorSpent)
    assert spent == FavorSpent(C_REP, Favor.MODERATE, 0)


async def test_rep_is_burned_only_if_it_is_there(pivo):
    with refused("burns 51 c-rep, and Pivo has 50"):
        await pivo.acts(burn, 51)
    notice = (await pivo.acts(burn, 50, "A way off Mars")).one(Notice)
    assert (notice.changes, notice.lines) == ((Change("c-rep", 50, 0),), ("A way off Mars",))


@pytest.mark.parametrize(
    ("move", "amount", "after"),
    [(award_rep, 3, 53), (award_rep, 60, 100), (lose_rep, 5, 45), (lose_rep, 60, 0)],
)
async def test_the_gm_moves_rep_within_0_to_100(gm, pivo, move, amount, after):
    with refused("Only a GM"):
        await pivo.acts(move, C_REP, amount, "")
    notice = (await gm.acts(move, C_REP, amount, "", character="Pivo")).one(Notice)
    assert notice.changes == (Change("c-rep", 50, after),)
    assert f" {abs(after - 50)} " in notice.title
    assert await rep_of(pivo) == after
    with refused(f"is {after} already") if after in (0, 100) else nullcontext():
        await gm.acts(move, C_REP, amount, "", character="Pivo")


@pytest.mark.parametrize(("roll", "after"), [(38, 27), (10, 26), (44, 26), (70, 25)])
async def test_downtime_gives_1_rep_and_1_for_each_superior(alice, roll, after):
    await alice.bring("Pivo", rep={"c-rep": 25}, skills={"Persuade": 65})
    assert (await alice.acts(cultivate, C_REP, "persuade", 0, None, dice=[roll])).takes == WEEK
    assert await rep_of(alice) == after


async def test_a_downtime_test_can_be_upgraded(charmer):
    waiting = await charmer.acts(cultivate, F_REP, "Persuade", 0, None, dice=[10])
    gain = (await waiting.press("Upgrade")).one(RepCultivated)
    assert (gain.gained, gain.change) == (2, Change("f-rep", 0, 2))


async def test_status_is_private_and_for_its_player(cara, pivo):
    told = await pivo.acts(show_rep)
    c_rep, g_rep = told.seen_by(pivo).all(Standing)
    assert [(s.network, s.score) for s in (c_rep, g_rep)] == [(C_REP, 50), (G_REP, 60)]
    assert {a.favor: a.left for a in c_rep.favors} == {"minor": 3, "moderate": 1, "major": 1}
    assert not told.public.events
    with refused("not your character"):
        await cara.acts(show_rep, character="Pivo")
    await cara.bring("Nobody")
    assert not (await cara.acts(show_rep)).one(RepShown).standings


async def test_a_private_request_stays_out_of_the_channel(pivo):
    told = await pivo.acts(favor, "minor", visibility=Visibility.PRIVATE, dice=[10])
    assert told.seen_by(pivo).one(FavorSpent).left == 2
    assert "favor" not in repr(told.public).lower()


async def test_forks_share_their_familys_favors(pivo):
    await pivo(fork, "Twin")
    await pivo.acts(favor, "minor", dice=[10])
    assert (await pivo.acts(favor, "minor", character="Twin", dice=[10])).one(FavorSpent).left == 1
    assert await left_of(pivo, "minor") == (1, WEEK)


async def test_a_secret_fork_is_not_given_away_by_its_familys_favors(gm, bob, pivo):
    await gm(fork_party, bob, character="Pivo", secret=True)
    await pivo.acts(favor, "minor", dice=[10])
    assert (await bob.acts(favor, "minor", dice=[10])).one(FavorSpent).left == 2
