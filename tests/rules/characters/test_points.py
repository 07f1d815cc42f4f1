import pytest

from data.catalog import load_catalog
from rules.core.base.refusal import Refusal
from rules.core.characters.effects import Condition
from rules.core.characters.ego import Psi
from rules.core.characters.points import ego_flex_left, gauge, gauges, refill, restore, spend
from rules.core.characters.terms import POOLS, Pool


def left(character):
    """Insight, Moxie, Vigor and Flex."""
    return tuple(pool.left for pool in gauges(character))


def test_zahiri_spends_and_recharges(build):
    zahiri = build("Arachnoid", ware=["Neurachem"])
    assert left(zahiri) == (1, 0, 5, 1)
    zahiri = spend(spend(zahiri, Pool.INSIGHT), Pool.VIGOR, 2)
    assert left(zahiri) == (0, 0, 3, 1)
    assert left(restore(restore(zahiri, Pool.INSIGHT, 1), Pool.VIGOR, 5)) == (1, 0, 5, 1)
    assert left(refill(zahiri)) == (1, 0, 5, 1)
    with pytest.raises(Refusal, match="has 0 left"):
        spend(zahiri, Pool.INSIGHT)


def test_hex_at_creation(build):
    assert left(build("Futura", ware=["Neuromodulation"])) == (2, 5, 1, 1)


def test_novacardium_makes_vigor_one_into_two(build):
    assert gauge(build("Exalt", ware=["Novacardium"]), Pool.VIGOR).rating == 2


def test_ego_flex_adds_to_the_morphs(build):
    assert [left(build(model))[3] for model in ("Fury", "Splicer", None)] == [3, 2, 1]


def test_printed_pools_already_count_stock_ware(build):
    for model in load_catalog().morphs:
        character = build(model.name, ware=model.ware).with_ego(flex=0)
        assert left(character) == tuple(model.pools.get(pool, 0) for pool in POOLS), model.name


@pytest.mark.parametrize(
    ("ware", "pools"),
    [
        (["Neurachem"], (0, 0, 2, 1)),
        (["Adrenal Surge"], (0, 0, 1, 1)),
        (["Endocrine Control"], (0, 2, 0, 1)),
        (["Multi-Tasking", "Mind Amp"], (3, 0, 0, 1)),
        (["Hypermesh Link"], (0, 0, 0, 1)),
    ],
)
def test_ware_bonuses(build, ware, pools):
    assert left(build(ware=ware)) == pools


def test_bonuses_stop_at_five(build):
    fury = build("Fury", ware=["Neurachem", "Adrenal Surge", "Novacardium"])
    assert left(fury.with_condition(Condition("MRDR", {"vigor": 2})))[2] == 4 + 5


@pytest.mark.parametrize(("infection", "pools"), [(32, (1, 1, 1, 1)), (33, (2, 2, 2, 1))])
def test_increased_effect_doubles_a_chi_pool_point(build, infection, pools):
    psi = Psi("", ("Qualia", "Charisma", "Somatic Control"), infection)
    assert left(build(traits=["Psi"]).with_ego(psi=psi)) == pools


@pytest.mark.parametrize(
    ("links", "infection", "aid"), [(0, 0, 0), (2, 0, 2), (4, 0, 3), (1, 33, 2), (2, 33, 3)]
)
def test_swarm_aid(build, links, infection, aid):
    psi = Psi("Swarm", ("Swarm Mind", "Swarm Aid"), infection)
    linked = build(traits=["Psi"]).with_ego(psi=psi, swarm_links=tuple("abcd"[:links]))
    assert left(linked)[3] == 1 + aid


def test_temporary_points_go_first_and_return_last(build):
    boosted = build("Exalt").with_condition(Condition("Burst", {"vigor": 1}, key="burst"))
    assert left(spend(boosted, Pool.VIGOR).without_condition("burst"))[2] == 1
    rested = restore(spend(boosted, Pool.VIGOR, 2), Pool.VIGOR, 1)
    assert left(rested.without_condition("burst"))[2] == 1


def test_ego_flex_goes_last_unless_asked_for(build):
    assert ego_flex_left(spend(build("Fury"), Pool.FLEX, 2)) == 1
    assert ego_flex_left(spend(build("Fury"), Pool.FLEX, ego_only=True)) == 0
