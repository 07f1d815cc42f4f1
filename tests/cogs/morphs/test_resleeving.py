"""The commands and cards for moving between morphs, dying in them, and keeping them."""


async def test_morphs_are_stored_listed_given_and_given_up(alice, bob):
    await bob.bring("Doc")
    await (await alice("morph store")).press("Resleeve", dice=[10, 10])
    seen = await alice("morph list")
    assert all(model in seen for model in ("Digimorph", "Splicer"))
    assert not seen.public_text
    assert "Splicer" in await alice("sheet")
    assert list(await alice.suggest("morph resleeve", "morph")) == ["Splicer · stock", "Digimorph"]
    await alice("morph give", morph="Splicer", to="Doc")
    await bob("morph kill", morph="Splicer")
    (label,) = await bob.suggest("morph discard", "morph")
    assert "dead" in label
    await bob("morph discard", morph="Splicer")
    assert "Splicer" not in await bob("morph list")


async def test_a_death_is_followed_by_a_popped_stack_and_a_backup(gm, alice, bob):
    await bob.bring("Doc", skills={"Medicine: Paramedic": 60})
    await alice("fork store", name="Spring")
    await alice("character set", field="Guns", value="70")
    await alice("morph kill")
    assert "stack is out" in await bob("morph pop", 21, target="Sava")
    await gm("morph grant", character="Sava", morph="Exalt")
    seen = await alice("morph resleeve", morph="Exalt", modifier=-10)
    assert all(part in seen for part in ("35", "1d10/1"))
    seen = await (await seen.choose("From Spring")).press("Resleeve", dice=[40, 10])
    assert all(part in seen.public_text for part in ("Exalt", "70 → 60", "2 days"))
    assert "Integration" in await alice("sheet")


async def test_a_corpse_with_no_stack_is_uploaded(bob):
    await bob.bring("Doc", skills={"Guns": 60})
    await bob("morph kill")
    assert await bob.suggest("morph upload", "skill") == {"Guns": "Guns"}
    assert "60 → 45" in await bob("morph upload", after="50 minutes", skill="guns")
