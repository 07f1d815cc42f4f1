"""The commands and cards of /bank and /morph acquire."""

from data.catalog import load_catalog


async def test_the_gm_sets_the_banks_terms(gm, alice):
    seen = await gm(
        "bank open", points=8, place="titan", networks="@, g-rep", never="reapers", trait="Age"
    )
    assert all(part in seen.public_text for part in ("8", "Hazer", "@-rep", "Reaper", "Age"))
    await gm("bank change", modifier=-30, always="Case", resources=False, gear_points=2)
    seen = await alice("bank show")
    assert all(part in seen for part in ("-30", "Case", "Gear Points"))
    assert not seen.public_text
    assert "8 → 10" in await gm("bank points", character="Sava", points=10)


async def test_names_are_suggested_by_the_bank_and_the_morph(gm, alice):
    assert "Case, Reaper" in await gm.suggest("bank open", "never", "Case, reap")
    assert "Titan" in await gm.suggest("bank open", "place", "tit")
    assert "i-rep, i-rep" not in await gm.suggest("bank change", "networks", "i-rep, ")
    assert "Addiction" in await gm.suggest("bank open", "trait", "addi")
    await gm("bank open", place="Titan", never="Reaper")
    assert "Hazer · 3 MP · Availability 80" in await alice.suggest("morph acquire", "morph", "haz")
    assert "Reaper · 12 MP · not stocked here" in await alice.suggest(
        "morph acquire", "morph", "rea"
    )
    for_exalt = await alice.suggest("morph acquire", "ware", "biow", morph="Exalt")
    assert "Bioweave" in for_exalt.values()
    await alice("morph acquire", morph="Synth")
    assert "Bioweave" not in (await alice.suggest("morph acquire", "ware", "biow")).values()
    assert "Frailty 2 · +4 MP" in await alice.suggest("morph acquire", "trait", "frail")


async def test_a_visit_is_one_message_and_outlasts_a_restart(group, gm, alice):
    await gm("bank open", points=8, modifier=20)
    before = len(group.channel.history())
    seen = await (await alice("morph acquire")).choose("Fury")
    seen = await seen.press("Roll Availability", dice=[83])
    assert "unavailable" in seen
    seen = await (await seen.choose("Ghost")).press("Roll Availability", dice=[17])
    assert "in stock" in seen
    await group.restart()
    seen = await (await (await seen.press("Ware")).choose("Combat")).choose("Neurachem")
    assert "1 MP short" in seen
    seen = await (await (await seen.press("Done")).press("Raise MP")).choose("Minor i-rep")
    seen = await (await seen.press("Done")).press("Confirm and resleeve", dice=[10, 10])
    assert all(part in seen.public_text for part in ("Ghost", "9 of 9", "Neurachem", "2 of 3"))
    assert len(group.channel.history()) == before + 1


async def test_what_is_not_in_stock_takes_a_favor_or_the_gm(gm, alice):
    seen = await (await alice("morph acquire", morph="Fury")).choose("Moderate i-rep", dice=[71])
    seen = await seen.press("Flip to 17")
    assert "+20" in seen
    await seen.press("Cancel")
    seen = await alice("morph acquire", morph="Warden")
    assert "1 MP short" in await seen.press("In stock (GM)", by=gm)


async def test_a_bill_is_typed_and_stored(gm, alice):
    await gm("bank open", always="Everything")
    seen = await alice("morph acquire", morph="Synth")
    assert all(part in seen for part in ("Walker 4/20", "6/4", "Puppet Sock", "35"))
    await alice("morph acquire", ware="Claws", gear_points=True)
    seen = await (await alice("morph acquire", trait="Toughness")).press("Add a morph")
    seen = await (await seen.choose("Splicer")).press("Confirm and store")
    assert all(part in seen for part in ("Synth", "Splicer", "Toughness", "1 Gear Point"))
    assert "Synth · Claws · Toughness" in await alice.suggest("morph resleeve", "morph")
    assert "the GM's call" in await alice("morph acquire")


async def test_every_step_fits_beside_a_secret_messages_buttons(gm, bob):
    await gm("bank open", always="Everything")
    seen = await gm("morph acquire", morph="Exalt", character="Sava", visibility="private")
    assert "Reveal" in seen.buttons
    for aisle in ("Ware", "Traits", "Raise MP"):
        seen = await (await seen.press(aisle)).press("Done")
    assert "Confirm and store" in seen.buttons
    assert "Exalt" not in bob.everything_seen()


async def test_a_morph_of_each_category_is_sleeved_and_shown(gm, alice):
    await gm("bank open", points=25, always="Everything")
    fullest = sorted(load_catalog().morphs, key=lambda model: len(repr(model)))
    for model in {m.category: m for m in fullest if m.availability is not None}.values():
        seen = await alice("morph acquire", morph=model.name)
        await seen.press("Confirm and resleeve", dice=[0, 0])
        assert model.name in await alice("sheet")


async def test_cancel_asks_before_it_drops_a_fitted_morph(alice):
    asked = await (await alice("morph acquire", morph="Exalt", ware="Claws")).press("Cancel")
    assert "loses Exalt (Claws)" in asked
    assert "leaves the body bank" in await asked.press("Discard")
    assert "Claws" not in await alice("morph acquire", morph="Exalt")


async def test_a_gm_gives_the_party_points_or_morphs_at_once(gm, alice, bob):
    await bob.bring("Newt")
    assert "Newt" in await gm("bank points", character="party", points=3)
    await gm("morph grant", character="party", morph="Fury")
    assert all(["Fury" in await alice("morph list"), "Fury" in await bob("morph list")])
