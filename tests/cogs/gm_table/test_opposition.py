BLOCK = "Thug\nDUR 35\nKnife: 50, DV 1d10\nSkills: Gnus 40"


async def test_a_threat_of_the_book_comes_with_its_attacks_and_its_stress_test(gm, alice):
    await alice.bring("Ivo")
    assert "Headhunter" in await gm.suggest("npc sample", "sample", "headh")
    made = await gm("npc sample", sample="Headhunter", count=2)
    assert not made.public_text
    assert all(words in made for words in ("DR 90", "Threat 3", "Buzzsaw 75"))
    assert "Ivo" in (await made.press("Stress test")).public_text
    assert "Buzzsaw 75" in await alice("rules", topic="Headhunter")


async def test_a_stat_block_is_pasted_or_attached(gm, alice):
    shown = await (await gm("npc import")).fill(text=BLOCK)
    assert all(words in shown for words in ("Knife 50", "WT: 7", "Gnus 40"))
    assert "Thug: a new NPC" in await shown.press("Save")
    file = "thug.txt", BLOCK.encode()
    assert "Brute: is this right?" in await gm("npc import", file=file, name="Brute")
    assert "/npc import" in await alice("character import", file=file)
    assert "Only a GM" in await alice("npc import")


async def test_a_fight_is_set_up_with_one_command_and_one_press(gm, alice):
    await alice.bring("Ivo")
    saved = await gm("npc encounter", name="Ambush", npcs="2 Headhunter, Whipper")
    assert ("2 × Headhunter" in saved, saved.public_text) == (True, "")
    assert not await alice.suggest("npc encounter", "name")
    launched = await saved.press("Launch", dice=[1, 2, 3])
    assert all(name in launched.public_text for name in ("Headhunter", "Whipper", "Ivo"))
    assert "Ambush" in await gm("npc encounter")
