from tests.support.sheet_files import sheet_file


async def test_npcs_are_made_in_private_in_three_ways(gm, alice):
    stats = {"skill": 35, "durability": 45, "armor": "6/12", "initiative": 7, "lucidity": 40}
    more = {"gear": "heavy pistol", "ratings": "guns 70", "morph": "synthmorph", "threat": 1}
    made = await gm("npc create", name="Sniper", **stats, **more)
    assert not made.public_text
    for words in ("35", "DR 90", "6/12", "Initiative 7", "LUC 40", "Pistol", "Guns 70", "Threat 1"):
        assert words in made
    assert "No Lucidity" in await gm("npc create", name="Drone", guide="boss", lucidity=0)
    assert "Agent" in await gm("npc sample", sample="Sava", name="Agent", count=2)
    file = "a.yaml", sheet_file("Fixer", skills={"Deceive": 65})
    assert "Deceive 65" in await gm("npc import", file=file, hidden=True)
    assert "aptitudes" in await gm("npc import", file=("a.yaml", b"name: Nobody"))
    assert "Only a GM" in await alice("npc import", file=("a.yaml", b"name: Mine"))


async def test_an_npc_is_hidden_met_revealed_and_deleted(gm, alice):
    await gm("npc create", name="Lantern")
    assert "Threat 4" in await gm("npc threat", npc="Lantern", rating=4)
    await gm("npc hide", npc="Lantern", alias="A stranger")
    assert "A stranger" in await gm("npc list")
    assert "A stranger" in (await gm("npc introduce", npc="Lantern")).public_text
    rolled = await gm("test", 98, skill="Guns", character="Lantern")
    assert "A stranger" in rolled.public_text
    assert not any(secret in alice.everything_seen() for secret in ("Lantern", "98"))
    assert "Lantern" in (await gm("npc reveal", npc="Lantern")).public_text
    assert not (await gm("npc delete", npc="Lantern")).public_text
    assert "Lantern" not in await gm("npc list")


async def test_autocomplete_offers_groups_and_finishes_a_list(gm):
    await gm("npc create", name="Guard", count=2)
    await gm("npc create", name="Lantern", hidden=True)
    assert list(await gm.suggest("npc hide", "npc")) == ["Guard", "Guard 1", "Guard 2", "Lantern"]
    assert list(await gm.suggest("npc hide", "npc", "Guard 1, lan")) == ["Guard 1, Lantern"]
    assert "Knife, Heavy Pistol" in await gm.suggest("npc create", "gear", "Knife, heavy p")


async def test_a_long_list_of_npcs_is_paged_in_order(gm):
    for name in ("Rat", "Bat"):
        await gm("npc create", name=name, count=20, alias=name)
    first = await gm("npc list")
    assert first.text.index("Bat 9 ") < first.text.index("Bat 10 ")
    assert "Rat 20" in first or "Rat 20" in await first.press("Next")


async def test_the_list_has_one_entry_for_those_of_a_group_who_stand_alike(gm):
    await gm("npc create", name="Guard", count=6)
    await gm("damage take", amount=3, character="Guard 4")
    (embed,) = (await gm("npc list")).messages[0].embeds
    entries = [field.name.removesuffix(" · Generic") for field in embed.fields]
    assert entries == ["Guard 1–3", "Guard 4", "Guard 5 and Guard 6"]
