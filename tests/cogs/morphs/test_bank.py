"""The GM's body bank, and the Morph Points that it gives."""

import pytest

pytestmark = pytest.mark.usefixtures("sava")


async def test_the_defaults_serve_with_no_bank_opened(alice):
    assert "6 Morph Points each" in await alice("bank show")
    assert "6 MP left" in await alice("morph acquire")


async def test_only_a_gm_runs_the_bank(alice):
    assert "Only a GM" in await alice("bank open", points=10)
    assert "Only a GM" in await alice("bank change", points=10)
    assert "Only a GM" in await alice("bank points", character="Sava", points=10)
    assert "Only a GM" in await alice("morph grant", character="Sava", morph="Reaper")


async def test_a_change_keeps_the_other_terms_and_a_new_bank_does_not(gm):
    await gm("bank open", points=8, networks="@, g-rep", never="reapers", trait="Age")
    seen = await gm("bank change", modifier=-30, always="Reaper", trait="none")
    assert "8 Morph Points" in seen
    assert "Availability -30" in seen
    assert "Favors from @-rep or g-rep" in seen
    assert "Always in stock\nReaper" in seen
    assert "Never" not in seen
    assert "Age" not in seen
    assert "Favors from any network" in await gm("bank change", networks="all")
    assert "6 Morph Points" in await gm("bank open")


@pytest.mark.parametrize(
    ("terms", "reason"),
    [
        ({"never": "Furry"}, "Did you mean Fury"),
        ({"networks": "z-rep"}, "no rep network"),
        ({"always": "Case", "never": "case"}, "both always and never"),
        ({"trait": "Resources"}, "an ego trait"),
        ({}, "Give an option"),
    ],
)
async def test_bad_terms_are_refused(gm, terms, reason):
    seen = await gm("bank change", **terms)
    assert seen.refused
    assert reason in seen


async def test_a_morph_is_commoner_at_home(gm, alice):
    seen = await gm("bank open", place="titan, uplift habs", modifier=-30)
    assert "Ariel · Hazer · Hulder · Opteryx" in seen
    assert "Roll against 50" in await alice("morph acquire", morph="Hazer")  # 80 on Titan.
    assert "Roll against 20" in await alice("morph acquire", morph="Alpiner")  # 50 off Mars.


async def test_being_common_here_is_a_rating_and_leaves_room_for_modifiers(gm, alice):
    await gm("bank open", place="Titan", modifier=60)
    seen = await alice("morph acquire", morph="Hazer")
    assert "Roll against 140" in seen
    assert "Availability here 80 · Local supply +60" in seen


async def test_a_brinker_habitat_has_only_cases_and_synths(gm, alice):
    await gm("bank open", never="Everything", always="Case, Synth")
    seen = await alice("morph acquire")
    assert [o for o in seen.options if "MP" in o] == [
        "Synth · 3 MP · in stock",
        "Case · 0 MP · in stock",
    ]
    seen = await alice("morph acquire", morph="Fury")
    assert "never has it" in seen
    assert "Roll Availability" not in seen.buttons


async def test_the_narrowest_ruling_holds(gm, alice):
    await gm("bank open", always="biomorphs, Neo-Octopus", never="uplift")
    assert "The bill" in await alice("morph acquire", morph="Worker Pod")
    assert "The bill" in await alice("morph acquire", morph="Neo-Octopus")
    assert "never has it" in await alice("morph acquire", morph="Neo-Gorilla")
    assert "Roll against" in await alice("morph acquire", morph="Synth")


async def test_the_banks_trait_comes_with_every_morph_and_gives_no_points(gm, alice, resleeve):
    await gm("bank open", always="Biomorphs", trait="Addiction 2 (Grin)")
    seen = await alice("morph acquire", morph="Fury")
    assert "0 MP left" in seen
    assert "comes with Addiction" in await alice("morph acquire", trait="Addiction 3 (Grin)")
    await resleeve(seen)
    assert (await alice.export())["morph"]["traits"] == ["Addiction 2 (Grin)"]


async def test_resources_adds_its_level_where_it_counts(gm, bob):
    await bob.bring("Chi", traits=["Resources 3"])
    assert "9 MP left" in await bob("morph acquire")
    await gm("bank change", resources=False)
    assert "6 MP left" in await bob("morph acquire")


async def test_each_death_gives_a_point_less_and_never_below_zero(gm, alice, resleeve):
    await gm("bank open", points=2, always="Case")
    for points in (1, 0, 0):
        await alice("morph kill")
        seen = await alice("morph acquire", morph="Case")
        assert f"{points} MP after a death" in seen
        await resleeve(seen)


async def test_a_death_counts_when_a_stored_morph_is_taken(gm, alice, resleeve):
    await gm("morph grant", character="Sava", morph="Exalt")
    await alice("morph kill")
    await resleeve(await alice("morph resleeve", morph="Exalt"), "Resleeve")
    assert "5 MP left" in await alice("morph acquire")


async def test_a_new_mission_forgets_earlier_deaths(gm, alice):
    await alice("morph kill")
    assert "5 MP left" in await alice("morph acquire")
    await gm("bank open")
    assert "6 MP left" in await alice("morph acquire")


async def test_the_gms_figure_stands_and_the_next_death_counts_from_it(
    gm, alice, stocked, resleeve
):
    await alice("morph kill")
    assert "5 → 10" in await gm("bank points", character="Sava", points=10)
    seen = await alice("morph acquire", morph="Exalt")
    assert "8 MP left" in seen
    await resleeve(seen)
    await alice("morph kill")
    assert "9 MP left" in await alice("morph acquire")


async def test_a_second_helping_is_flagged(alice, stocked):
    seen = await (await alice("morph acquire", morph="Exalt")).press("Confirm and store")
    assert "the GM's call" not in seen
    assert "Not their first acquisition" in await alice("morph acquire")


async def test_a_death_is_owed_its_acquisition_after_a_spell_on_a_digimorph(
    alice, stocked, resleeve
):
    await resleeve(await alice("morph acquire", morph="Exalt"))
    await alice("morph kill")
    await resleeve(await alice("morph resleeve", morph="Digimorph"), "Resleeve")
    seen = await alice("morph acquire", morph="Exalt")
    assert "5 MP after a death" in seen
    assert "the GM's call" not in seen
    await resleeve(seen)
    assert "Not their first acquisition" in await alice("morph acquire")


async def test_a_fork_is_no_way_to_a_second_allowance(alice, stocked, resleeve):
    await alice("fork create", name="Twin")
    assert "the GM's call" not in await alice("morph acquire", character="Twin")
    await resleeve(await alice("morph acquire", morph="Exalt"))
    assert "Not their first acquisition" in await alice("morph acquire", character="Twin")


async def test_lists_are_completed_name_by_name(gm):
    assert "Case, Reaper" in await gm.suggest("bank open", "never", "Case, reap")
    assert "Titan" in await gm.suggest("bank open", "place", "tit")
    assert "i-rep, i-rep" not in await gm.suggest("bank change", "networks", "i-rep, ")
    assert "Addiction" in await gm.suggest("bank open", "trait", "addi")
