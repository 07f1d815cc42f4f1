"""Making, storing, waking and listing forks."""

import pytest

from rules.core.base.durations import DAY, HOUR, MINUTE
from rules.core.base.people import Who
from rules.core.characters.ego import Loss, MemoryLoss, State
from rules.core.characters.points import Gauge
from rules.core.characters.terms import ForkKind, Pool
from rules.identity.forks.custody import set_origin_secret, take_over
from rules.identity.forks.forking import Forked
from rules.identity.forks.merge_plan import MergeForecast, Separation
from rules.identity.forks.merging import offer_merge
from rules.identity.forks.pruning import PRUNED, Pruned, Pruning
from rules.identity.forks.storage import Shelved, list_stored
from rules.identity.forks.tree import Branch, Distance, Drifted
from rules.identity.morphs.resleeving_tests import Integrated
from rules.identity.morphs.spares import spare_morphs
from rules.play.checks.check import Target, TestResult
from rules.play.health.stress import Strain, add_stress
from rules.play.pools.uses import USES, spend_on
from rules.play.roster.finding import visible
from rules.play.sheets.membership import offer_deletion
from rules.play.sheets.sheet import Origin, show_sheet
from tests.support.moves import (
    activate,
    advance,
    back_up,
    fork,
    fork_party,
    roll,
    sample,
    set_field,
)
from tests.support.tabletop import refused

BETA_SOURCE = {
    "aptitudes": {"wil": 20},
    "skills": {"Guns": 75, "Know: Chemistry": 75, "Fray": 50},
    "ego_flex": 3,
    "traits": ["Psi 2", "Danger Sense"],
    "psi": {"strain": "Haunter", "sleights": ["Grok", "Qualia", "Pain"]},
}
BETA = ForkKind.BETA


def branches(told):
    return {branch.who.name: branch for branch in told.all(Branch)}


async def test_an_alpha_is_the_same_ego_on_a_digimorph(alice):
    await alice(sample, "Sava")
    await alice.acts(add_stress, 4, None)
    forked = (await alice(fork, "Twin")).public.one(Forked)
    assert [who.name for who in (forked.parent, *forked.forks)] == ["Sava", "Twin"]
    sava, twin = await alice.export(), await alice.export("Twin")
    assert sava["name"] == "Sava"
    for key in ("aptitudes", "skills", "traits", "rep", "ego_flex", "stress"):
        assert twin[key] == sava[key]
    assert twin["morph"]["model"] == "Digimorph"
    derived = twin["derived"]
    assert [derived[key] for key in ("wound_threshold", "durability", "death_rating")] == [
        5,
        25,
        50,
    ]
    assert derived["pools"] == {"insight": 0, "moxie": 0, "vigor": 0, "flex": 1}


async def test_copying_takes_an_hour_only_from_a_brain_with_no_stack(alice):
    await alice.bring("Meat")
    assert (await alice(fork, "Data")).takes == HOUR
    told = await alice(fork, "More", "Data")
    assert (told.buttons, told.takes) == ([], 0)


async def test_a_fork_copies_ego_flex_at_its_current_value(alice, sheet):
    await alice.bring("Ivo", ego_flex=2)
    await alice.acts(spend_on, USES["scene"], 1)
    await alice(fork, "Twin")
    assert Gauge(Pool.FLEX, 1, 2) in (await sheet(alice, "Twin")).pools


async def test_the_resleeving_tests_are_rolled_when_asked_for(alice):
    await alice.bring("Chi", aptitudes={"som": 10, "wil": 20}, traits=["Adaptability 1"])
    told = await alice(fork, "Twin", resleeving_tests=True, dice=[46, 37])
    assert [(t.roll, t.target.value) for t in told.all(TestResult)] == [(46, 10), (37, 70)]
    assert told.one(Integrated).days == 2
    assert (await alice(roll, "COG", character="Twin", dice=[20])).one(Target).value == 35


async def test_a_forks_name_must_be_free(alice):
    await alice.bring("Ivo")
    with refused("already has a character called ivo"):
        await alice(fork, "ivo")


async def test_nobody_forks_anothers_character_but_the_gm(group, gm, alice, bob):
    await alice.bring("Ivo")
    with refused("not your character"):
        await bob(fork, "Stolen", "Ivo")
    await gm(fork, "Twin", "Ivo")
    assert (await group.character("Twin")).ego.owner == alice.person


async def test_a_beta_has_the_books_caps(alice):
    await alice.bring("Ivo", **BETA_SOURCE)
    assert (await alice(fork, "Beta", kind=BETA, dice=[20])).one(Pruned).flaws == 0
    beta = await alice.export("Beta")
    assert beta["skills"] == {"Guns": 60, "Know: Chemistry": 75, "Fray": 50}
    assert (beta["ego_flex"], beta["derived"]["lucidity"], beta["aptitudes"]["wil"]) == (1, 40, 20)
    assert beta["traits"] == ["Danger Sense"]
    assert (await alice(roll, "WIL", character="Beta", dice=[20])).one(Target).value == 50


@pytest.mark.parametrize(
    ("limit", "read", "expected"),
    [
        ("Skills", lambda sheet: sheet["skills"]["Guns"], 75),
        ("Flex", lambda sheet: sheet["ego_flex"], 3),
        ("Psi", lambda sheet: sheet["psi"]["sleights"], ["Grok", "Qualia"]),
    ],
)
async def test_improved_beta_lifts_one_limit(alice, limit, read, expected):
    await alice.bring("Ivo", **BETA_SOURCE | {"traits": ["Psi 2", f"Improved Beta ({limit})"]})
    await alice(fork, "Beta", kind=BETA, dice=[20])
    assert read(await alice.export("Beta")) == expected


async def test_a_fork_of_a_beta_is_a_beta_and_needs_no_pruning(alice):
    await alice.bring("Ivo")
    await alice(fork, "Beta", kind=BETA, dice=[20])
    assert (await alice(fork, "Second", "Beta")).one(Forked).kind is BETA


async def test_careful_pruning_takes_thirty_days_at_plus_thirty(alice):
    await alice.bring("Ivo")
    told = await alice(
        fork, "Beta", kind=BETA, pruning=Pruning.CAREFUL, surgeon_skill=40, dice=[70]
    )
    assert (told.one(Target).value, told.takes) == (70, 30 * DAY)


async def test_only_the_gm_waives_pruning(gm, alice):
    await alice.bring("Ivo")
    with refused("Only a GM"):
        await alice(fork, "Beta", kind=BETA, pruning=Pruning.WAIVED)
    assert (await gm(fork, "Beta", "Ivo", kind=BETA, pruning=Pruning.WAIVED)).one(
        Forked
    ).kind is BETA


async def test_failed_pruning_gives_a_flaw_and_one_more_for_each_superior(alice):
    await alice.bring("Ivo", **BETA_SOURCE)
    told = await alice(fork, "Beta", kind=BETA, surgeon_skill=20, dice=[31])
    assert told.one(Pruned).flaws == 3
    told = await (await (await told.press("A skill")).press("Back")).press("A skill")
    told = await told.choose("Guns")
    told = await (await told.press("Lose a positive")).choose("Danger Sense")
    told = await (await told.press("A negative")).press("More")
    told = await told.choose(gained := told.options[0])
    assert not told.buttons
    beta = await alice.export("Beta")
    assert (beta["skills"]["Guns"], beta["traits"]) == (30, [gained])


async def test_flaws_of_stress_and_memory_and_a_critical_failures_trait(alice, sheet):
    await alice.bring("Ivo")
    told = await alice(fork, "One", kind=BETA, dice=[61])
    await (await told.press("SV 1d6", dice=[4])).press("More memory")
    assert (await sheet(alice, "One")).memory_losses == (MemoryLoss(PRUNED, Loss.MINOR),)
    assert (await alice.export("One"))["stress"] == 4
    assert (await alice(fork, "Two", kind=BETA, dice=[88])).one(Pruned).scar.name == "Neural Damage"


async def test_a_gamma_is_the_gms_to_edit(alice, sheet):
    await alice.bring("Ivo")
    assert (await alice(fork, "Ruin", kind=ForkKind.GAMMA)).one(Forked).kind is ForkKind.GAMMA
    (origin,) = (await sheet(alice, "Ruin")).origins
    assert (origin.kind, origin.parent) == (ForkKind.GAMMA, "Ivo")


async def test_a_party_of_forks_is_edited_apart_and_shares_its_quirks(gm, alice, bob, sheet):
    await gm(sample, "Sava")
    forked = (await gm(fork_party, alice, bob)).public.one(Forked)
    assert (forked.forks[0].name, forked.owners[0]) == ("Sava (Alice)", alice.person)
    await alice(set_field, "Guns", "40")
    await alice(set_field, "Morph", "Fury")
    await alice(set_field, "Quirk", "Hums when lying")
    hers, his = await alice.export(), await bob.export()
    assert (hers["skills"]["Guns"], hers["morph"]["model"]) == (40, "Fury")
    assert (his["skills"]["Guns"], his["morph"]["model"]) == (80, "Ghost")
    assert (await sheet(bob)).quirks == ("Hums when lying",)


async def test_a_secret_origin_shows_nowhere_until_the_gm_reveals_it(gm, alice, bob, sheet, tree):
    await gm.bring("Achjima")
    for told in (
        await gm(fork_party, alice, bob, secret=True, kind=BETA),
        await gm(advance, "2 weeks"),
        await alice(show_sheet, None, share=False),
        await tree(alice),
        await alice(roll, "WIL", dice=[20]),
    ):
        seen = told.seen_by(alice)
        assert not any(kind in seen for kind in (Forked, Drifted, Origin, Distance))
        assert not any(secret in repr(seen).lower() for secret in ("achjima", "beta"))
    with refused("not forks of one ego"):
        await alice(offer_merge, "Alice's character", "Bob's character")
    assert branches(await tree(gm))["Alice's character"].secret
    with refused("Only a GM"):
        await alice(set_origin_secret, "Alice's character", secret=False)
    told = await gm(set_origin_secret, "Alice's character", secret=False)
    assert [who.name for who in told.public.all(Who)] == ["Alice's character", "Achjima"]
    assert list(branches(await tree(alice))) == ["Achjima", "Alice's character"]


async def test_only_the_gm_keeps_an_origin_secret(alice, bob):
    await alice.bring("Ivo")
    with refused("Only a GM"):
        await alice(fork_party, bob, secret=True)


async def test_activating_wakes_a_copy_and_the_stored_one_stays(gm, alice):
    await alice.bring("Ivo", skills={"Guns": 40})
    await alice(back_up, "Spare")
    await alice(set_field, "Guns", "70")
    await gm(advance, "10 days")
    told = await alice(activate, "Spare", "Old", lack=True)
    assert told.one(Forked).lack == 10 * DAY
    assert (await told.press("Roll", dice=[80, 4])).one(Strain).points == 4
    assert (await alice.export("Old"))["skills"]["Guns"] == 40
    stored = (await alice(list_stored)).one(Shelved)
    assert (stored.who.name, stored.kind, stored.age) == ("Spare", ForkKind.ALPHA, 10 * DAY)
    assert (await alice(offer_merge, "Old")).one(Separation).seconds == 10 * DAY
    with refused("running already"):
        await alice(activate, "Ivo")


async def test_a_fork_is_made_from_an_older_backup(alice):
    await alice.bring("Ivo", skills={"Guns": 80})
    await alice(back_up)
    await alice(set_field, "Guns", "20")
    await alice(fork, "Beta", "Ivo (backup, day 1)", kind=BETA, dice=[20])
    assert (await alice.export("Beta"))["skills"]["Guns"] == 60


async def test_storing_a_running_fork_never_resets_its_time_apart(gm, alice, put_away):
    await alice.bring("Ivo")
    await alice(fork, "Twin")
    await gm(advance, "3 days")
    await alice.acts(put_away, character="Twin")
    with refused("in storage"):
        await alice(roll, "WIL", character="Twin")
    await gm(advance, "6 days")
    await alice(activate, "Twin")
    assert (await alice(offer_merge, "Twin 2")).one(Separation).seconds == 9 * DAY
    with refused("Ivo is not a fork"):
        await alice.acts(put_away, character="Ivo")


async def test_a_new_fork_takes_a_stored_morph(group, alice, merge):
    await alice.bring("Ivo")
    await alice(fork, "Twin")
    await alice(set_field, "Morph", "Fury", "Twin")
    await merge(20)
    spares = await alice.looks(spare_morphs, (await group.character("Ivo")).ego)
    assert [morph.model for morph in spares] == ["Fury"]
    await alice(fork, "Next", morph="fury")
    assert (await alice.export("Next"))["morph"]["model"] == "Fury"
    with refused("no stored morph"):
        await alice(fork, "Third", morph="Fury")


async def test_a_deleted_fork_stays_in_the_tree_as_a_marker(alice, tree):
    await alice.bring("Ivo")
    await alice(fork, "Twin")
    await alice(fork, "Third", "Twin")
    await (await alice(offer_deletion, "Twin")).press("Delete")
    assert branches(await tree(alice))["Twin"].state is State.DELETED
    assert (await alice(offer_merge, "Third")).one(MergeForecast).into.name == "Ivo"


async def test_a_fork_taken_over_and_hidden_leaves_no_trace(gm, alice, sheet, tree):
    await alice.bring("Ivo")
    await alice(fork, "Twin")
    await alice(fork, "Third", "Twin")
    with refused("Only a GM"):
        await alice(take_over, "Twin", hidden=False)
    assert not (await gm(take_over, "Twin", hidden=False, alias="A stranger")).public.events
    assert "Twin" not in repr((await gm(advance, "3 days")).public)
    for seen in (await tree(alice), await alice.looks(visible), await sheet(alice, "Third")):
        assert "Twin" not in repr(seen)
    with refused("There is no character"):
        await alice(offer_merge, "Twin")
    twin = branches(await tree(gm, "Ivo"))["Twin"]
    assert (twin.kind, twin.owner, twin.who.alias) == (ForkKind.ALPHA, None, "A stranger")
    assert "Twin" not in repr(await tree(gm, "Ivo", share=True))
    assert (await gm(take_over, "Twin", hidden=False)).public.one(Who).name == "Twin"


async def test_the_tree_shows_how_hard_each_merge_would_be(gm, alice, tree):
    await alice.bring("Ivo")
    await alice(fork, "Twin")
    await gm(advance, "5 days")
    await alice(fork, "Beta", "Twin", kind=BETA, dice=[20])
    await gm(advance, "3 days")
    told = await tree(alice)
    assert [(b.who.name, b.depth, b.kind, b.owner.name) for b in told.all(Branch)] == [
        ("Ivo", 0, ForkKind.ALPHA, "Alice"),
        ("Twin", 1, ForkKind.ALPHA, "Alice"),
        ("Beta", 2, BETA, "Alice"),
    ]
    assert [(d.fork.name, d.apart, d.row.modifier, d.row.loss) for d in told.all(Distance)] == [
        ("Twin", 8 * DAY, -20, Loss.MINOR),
        ("Beta", 3 * DAY, -10, Loss.NONE),
    ]


async def test_the_clock_warns_once_when_a_fork_crosses_into_a_worse_row(gm, alice):
    await alice.bring("Ivo")
    await alice(fork, "Twin")
    assert Drifted not in await gm(advance, "48 hours")
    (drift,) = (await gm(advance, "1 minute")).one(Drifted).forks
    assert (drift.fork.name, drift.home.name) == ("Twin", "Ivo")
    assert (drift.apart, drift.row.modifier) == (2 * DAY + MINUTE, -10)
    assert Drifted not in await gm(advance, "1 day")
