"""One Merging Test for a month of merges."""

import pytest

from rules.core.base.durations import MONTH
from rules.core.characters.ego import Loss
from rules.identity.forks.frequent_merging import MonthlyTestDue, MonthReckoned, call_monthly_test
from rules.identity.forks.merging import offer_merge
from rules.identity.forks.uniting import Merged
from rules.table.campaign.gms import set_options
from tests.support.moves import advance, fork
from tests.support.tabletop import refused


@pytest.fixture
async def twins(alice):
    await alice.bring("Ivo", aptitudes={"wil": 30})
    await alice(fork, "Twin")


async def test_frequent_merging_takes_one_test_a_month_on_the_largest_divergence(
    twins, gm, alice, merge
):
    await gm(set_options, None, frequent_merging=True)
    assert (await merge(apart="2 weeks")).one(Merged).test_due_in == MONTH
    await gm(advance, "29 days")
    await alice(fork, "Late")
    await merge(fork="Late")
    told = await gm(advance, "1 day")
    assert told.one(MonthlyTestDue).target.value == 30  # 60 - 20 - 10
    with refused("Only a GM"):
        await told.choose("Frequent merging -20", by=alice)
    told = await told.choose("Frequent merging -20")
    month = (await told.press("Roll", by=alice, dice=[15, 4])).one(MonthReckoned)
    assert (month.test.target.value, month.loss, month.month.forks) == (
        20,
        Loss.MINOR,
        ("Twin", "Late"),
    )
    assert MonthlyTestDue not in await gm(advance, "2 months")


async def test_under_frequent_merging_one_merge_can_be_rolled_as_normal(twins, gm, alice):
    await gm(set_options, None, frequent_merging=True)
    told = await (await alice(offer_merge, "Twin")).press("Roll it as normal")
    await told.press("Merge", dice=[20])
    with refused("owes no"):
        await alice.acts(call_monthly_test)


async def test_the_monthly_test_passes_to_a_survivor_and_can_be_brought_forward(
    twins, gm, alice, merge
):
    await gm(set_options, None, frequent_merging=True)
    await alice(fork, "Third", "Twin")
    await merge(fork="Third", apart="3 days")
    await merge()
    due = (await alice.acts(call_monthly_test)).one(MonthlyTestDue)
    assert (due.month.forks, due.target.value) == (("Third", "Twin"), 40)
