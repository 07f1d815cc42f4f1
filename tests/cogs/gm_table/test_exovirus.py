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
