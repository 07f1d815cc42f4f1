"""The book's example of Sava, and every morph of the catalog, played through Discord."""

import pytest

from data.catalog import load_catalog


async def test_sava_gets_a_ghost_dies_and_comes_back_in_a_fury(group, gm, alice, sava):
    await gm("bank open", points=8, modifier=20)

    seen = await alice("morph acquire")
    assert seen.titles == ["Sava · Pick a morph · 8 MP left"]
    seen = await seen.choose("Fury")
    assert "Roll against 60" in seen
    seen = await seen.press("Roll Availability", dice=[83])
    assert seen.titles == ["Sava · Fury unavailable · 8 MP left"]
    assert "Rolled 83 against 60" in seen
    assert not any(option.startswith("Fury") for option in seen.options)

    seen = await (await seen.choose("Ghost")).press("Roll Availability", dice=[17])
    assert seen.titles == ["Sava · Ghost in stock · 2 MP left"]

    await group.restart()
    seen = await (await seen.press("Ware")).choose("Combat")
    seen = await (await seen.choose("Neurachem")).press("Done")
    assert seen.titles == ["Sava · The bill · 1 MP short"]
    assert "1 MP short" in await seen.press("Confirm and resleeve")
    seen = await (await seen.press("Raise MP")).press("More (1 of")
    seen = await (await seen.choose("Memory Artifact")).press("Done")
    assert seen.titles == ["Sava · The bill · 0 MP left"]
    seen = await seen.press("Confirm and resleeve", dice=[10, 10])
    assert "Sava gets the Ghost for 9 of 9 MP" in seen.titles
    assert len(group.channel.history()) == 3  # The GM's appointment, the bank, and this one.
    morph = (await alice.export())["morph"]
    assert (morph["model"], morph["ware"]) == ("Ghost", ["Neurachem"])
    assert morph["traits"] == ["Memory Artifact"]

    await gm("clock advance", by="1 week")
    await gm("damage take", amount=68, character="Sava")
    seen = await alice("morph acquire")
    assert seen.titles == ["Sava · Pick a morph · 7 MP left"]
    seen = await (await seen.choose("Fury")).press("Roll Availability", dice=[29])
    assert "Rolled 29 against 60" in seen
    assert seen.titles == ["Sava · Fury in stock · 1 MP left"]
    seen = await alice("morph acquire", ware="neurachem")
    assert seen.titles == ["Sava · The bill · 2 MP short"]
    seen = await (await seen.press("Raise MP")).choose("Moderate i-rep favor")
    seen = await seen.press("Done")
    assert "From the stack" in seen
    seen = await seen.press("Confirm and resleeve", dice=[10, 10])
    assert "Sava gets the Fury for 9 of 9 MP" in seen.titles
    assert "Used a Moderate i-rep favor: 0 of 1 left this week" in seen
    assert "The old Ghost is dead" in seen

    sheet = await alice.export()
    assert (sheet["morph"]["model"], sheet["morph"]["ware"]) == ("Fury", ["Neurachem"])
    assert sheet["stress"] == 1  # A remembered death is SV 1d10/1.
    assert sheet["derived"]["pools"]["vigor"] == 4 + 2


@pytest.mark.parametrize("part", range(7))
async def test_every_catalog_morph_is_acquired_sleeved_and_shown(newcomers, part):
    gm, alice = newcomers.gm, newcomers.alice
    await gm("gm add", user=gm)
    await alice.bring("Sava", aptitudes={"som": 30, "wil": 30})
    await gm("bank open", points=25)
    models = list(load_catalog().morphs)[part::7]
    assert len(models) == 20
    for model in models:
        seen = await alice("morph acquire", morph=model.name)
        if model.availability is None:
            seen = await seen.press("In stock (GM)", by=gm)
        else:
            seen = await seen.press("Roll Availability", dice=[0])
        seen = await seen.press("Confirm and resleeve", by=alice, dice=[10, 10])
        assert f"Sava gets the {model.name} for {model.cost_mp} of 25 MP" in seen.titles
        sheet = await alice("sheet")
        assert f"{model.name} ({model.category})" in sheet
        assert f"DUR {model.durability} · DR {model.death_rating}" in sheet
