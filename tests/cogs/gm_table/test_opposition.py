import pytest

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


async def hurt(gm, sample, damage, wounds=0):
    await gm("npc sample", sample=sample)
    for field, value in [("Damage", damage), ("Wounds", wounds)]:
        await gm("character set", field=field, value=str(value), character=sample)


async def harm_of(gm, name):
    morph = (await gm.export(name))["morph"]
    return morph.get("damage", 0), morph.get("wounds", 0)


@pytest.mark.parametrize("factor", ["Factor Ambassador", "Factor Guardian"])
async def test_a_factor_regenerates_2_damage_a_turn_and_no_wound(gm, factor):
    await hurt(gm, factor, 11, wounds=1)
    assert "Regeneration: 2 per" in await gm("heal rest", character=factor)
    assert "Regeneration" not in (await gm("clock advance", by="3 turns")).public_text
    assert await harm_of(gm, factor) == (5, 1)
    await gm("clock advance", by="1 hour")
    assert await harm_of(gm, factor) == (0, 1)


async def test_a_fractal_mends_1d10_each_half_hour_and_then_a_wound_an_hour(gm):
    await hurt(gm, "Fractal", 12, wounds=2)
    await gm("clock advance", 7, by="59 minutes")
    assert await harm_of(gm, "Fractal") == (5, 2)
    await gm("clock advance", 5, by="61 minutes")
    assert await harm_of(gm, "Fractal") == (0, 1)


@pytest.mark.parametrize("swarm", ["Creeper", "Self-Replicating Nanoswarm"])
async def test_a_titans_swarm_mends_1d10_an_hour(gm, swarm):
    await hurt(gm, swarm, 20)
    await gm("clock advance", 4, 6, by="150 minutes")
    assert await harm_of(gm, swarm) == (10, 0)


async def test_a_factor_regenerates_as_each_round_of_a_fight_ends(gm):
    await hurt(gm, "Factor Guardian", 11)
    await gm("initiative start")
    await gm("initiative add", 3, who="Factor Guardian")
    for _ in range(3):
        await gm("initiative next")
    assert await harm_of(gm, "Factor Guardian") == (7, 0)
