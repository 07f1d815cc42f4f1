"""What a fork has earned stays within its player's reach, or is named before it goes."""

import pytest

from rules.core.engine.differences import Difference
from rules.core.engine.events import Change
from rules.identity.forks.different_egos import call_ego_merge
from rules.identity.forks.gains import Advancement
from rules.identity.forks.merge_plan import MergeForecast
from rules.identity.forks.merging import offer_merge
from rules.identity.forks.storage import Stored, store_fork
from rules.identity.group_minds.hypermesh import join
from rules.identity.morphs.resleeving import offer_resleeving
from rules.play.sheets.membership import give, offer_deletion
from rules.play.training.downtime import TrainingProgress, start_course
from tests.support.moves import activate, advance, award, back_up, fork, roll, set_field
from tests.support.tabletop import refused


async def put_away(table, character):
    await store_fork(table, character.ego)


async def belongings(player, name):
    sheet = await player.export(name)
    stored = [morph["model"] for morph in sheet.get("stored_morphs", ())]
    return sheet.get("rez", 0), sheet.get("gear", []), stored


@pytest.fixture
async def twin(alice, gm):
    """Ivo has 4 Rez and a knife, and his fork Twin 2 Rez and a rope."""
    wired = {"model": "Flat", "ware": ["Hypermesh Link"]}
    await alice.bring("Ivo", rez=4, gear=["Knife"], skills={"Guns": 40}, morph=wired)
    await alice(fork, "Twin")
    await gm(award, 2, "Twin", forks=True)
    await alice(set_field, "Gear", "Rope", "Twin")


async def test_the_first_copy_of_a_stored_fork_takes_over_its_rez_and_gear(twin, alice):
    assert Stored in await alice.acts(put_away, character="Twin")
    for name, expected in (("First", (2, ["Rope"], [])), ("Second", (0, [], []))):
        await alice(activate, "Twin", name)
        assert await belongings(alice, name) == expected


async def test_a_backup_mints_no_rez(twin, alice):
    await alice(back_up, "Spring")
    await alice(activate, "Spring", "Copy")
    assert await belongings(alice, "Copy") == (0, [], [])


async def test_storing_asks_before_it_ends_training(twin, alice):
    course = TrainingProgress("Guns", 5, 60)
    await alice.acts(lambda table, twin: start_course(table, twin.id, course), character="Twin")
    asked = await alice.acts(put_away, character="Twin")
    assert asked.one(Difference).gone == ("Guns points in training (5)",)
    assert Stored in await asked.press("Go ahead")


async def test_a_failed_merge_of_egos_leaves_each_player_what_they_had(alice, bob, gm):
    await alice.bring("Ivo", rez=4, gear=["Knife"], morph="Exalt", stored_morphs=["Synth"])
    await bob.bring("Mara", rez=2, gear=["Rope"], morph="Fury")
    await (await gm(call_ego_merge, "Ivo", "Mara")).press("Merge", dice=[98])
    with refused("Mara is in storage. /fork activate"):
        await bob(roll, "Fray")
    await alice(activate, "Ivo (before the merge)", "Ivo II")
    await bob(activate, "Mara", "Mara II")
    rez, gear, stored = await belongings(alice, "Ivo II")
    assert (rez, gear, sorted(stored)) == (4, ["Knife"], ["Exalt", "Synth"])
    assert await belongings(bob, "Mara II") == (2, ["Rope"], ["Fury"])


async def test_a_merge_names_what_goes_to_another_player(twin, alice, bob):
    assert Difference not in await alice(offer_merge, "Twin")
    await alice(give, "Twin", bob.person)
    consent = await (await alice(offer_merge, "Twin")).press("Merge")
    assert consent.one(Difference) == Difference("Twin", (Change("Rez", 2, 0),), gone=("Rope",))


async def test_a_forks_notes_come_across(twin, alice):
    await alice(set_field, "Notes", "Owes Hex", "Ivo")
    await alice(set_field, "Notes", "Met Sava", "Twin")
    await (await alice(offer_merge, "Twin")).press("Merge", dice=[11])
    assert (await alice.export("Ivo"))["notes"] == "Owes Hex\nMet Sava"


async def test_a_sync_leaves_training_on_offer(twin, alice, gm):
    await alice(set_field, "Guns", "50", "Twin")
    await alice(set_field, "Ware", "Hypermesh Link", "Twin")
    await gm(advance, "3 days")
    for name in ("Ivo", "Twin"):
        await alice.acts(join, "Chorus", character=name, dice=[20])
    forecast = (await alice(offer_merge, "Twin")).one(MergeForecast)
    assert (forecast.separation.seconds, forecast.separation.synced) == (0, True)
    assert [gain.label for gain in forecast.lost] == ["Guns +10"]


async def test_nothing_crosses_twice(twin, alice):
    await alice(set_field, "Guns", "50", "Twin")
    await alice(fork, "Grandchild", "Twin")
    await alice(set_field, "Guns", "55", "Twin")
    asked = await (await alice(offer_merge, "Grandchild", "Ivo")).choose("Guns +10")
    await asked.press("Merge", dice=[11])
    assert (await alice.export("Ivo"))["skills"] == {"Guns": 50}
    assert (await alice(offer_merge, "Twin")).one(Advancement).label == "Guns +5"


async def test_waking_from_a_backup_or_leaving_a_morph_lists_the_cost_first(twin, alice, gm):
    await alice(back_up, "Spring")
    await gm(award, 3, "Ivo")
    await alice(set_field, "Guns", "50")
    offer = await alice.acts(offer_resleeving, None, 0)
    assert Difference not in offer
    offer = await offer.choose("Leave the old")
    assert offer.one(Difference).gone == ("Flat (Hypermesh Link)",)
    lost = (await offer.choose("From Spring")).one(Difference)
    assert set(lost.changes) == {Change("Skills: Guns", 50, 40), Change("Rez", 7, 4)}


async def test_deletion_lists_what_goes_with_the_character(twin, alice):
    lost = (await alice(offer_deletion, "Ivo")).one(Difference)
    assert (lost.changes, lost.gone) == ((Change("Rez", 4, 0),), ("Flat (Hypermesh Link)", "Knife"))
