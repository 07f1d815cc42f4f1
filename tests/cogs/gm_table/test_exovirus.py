"""An exsurgent infection, from the GM's chair."""


async def test_a_gm_exposes_someone_and_lets_the_symptoms_show(group):
    gm, alice = group.gm, group.alice
    await alice.bring("Ivo")
    seen = await gm("gm expose", 30, 20, who="Ivo", strain="Whisper", vector="basilisk hack")
    assert "Ivo catches Whisper" in seen
    assert (await alice("gm infections")).refused
    chart = await (await gm("gm infections")).choose("Ivo")
    assert "Something is wrong with Ivo" in await chart.press("Show symptoms")
    assert "Whisper" not in alice.everything_seen()


async def test_only_a_gm_can_look_a_strain_up(group):
    assert "Overwriting" in await group.gm("rules", topic="Mindstealer")
    assert "Overwriting" not in await group.alice("rules", topic="Mindstealer")


async def test_a_gouge_that_a_players_defense_settles_tells_only_the_gm(gm, alice):
    await alice.bring("Ivo", morph={"model": "Flat", "durability": 100})
    await gm("npc sample", sample="Fractal Troll", threat=0)
    asked = await gm("attack", 10, character="Fractal Troll", target="Ivo", weapon="Fractal Gouge")
    hit = await asked.press("Defend", by=alice, dice=[98, 1])
    assert len(hit.messages) == 1
    assert "xenomorph" not in alice.everything_seen().lower()
    assert "Ivo: Xenomorph" in await gm("gm infections")
