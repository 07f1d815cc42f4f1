"""The commands and cards of /merge fork and /merge monthly."""

import pytest


@pytest.fixture(autouse=True)
async def _twins(alice):
    await alice.bring("Ivo", skills={"Guns": 50}, aptitudes={"wil": 30})
    await alice("fork create", name="Twin")


async def test_a_forecast_is_adjusted_and_carried_out(gm, alice):
    await gm("rez award", amount=2, character="Twin")
    await alice("rez spend", on="language", name="Welsh", character="Twin")
    await alice("rez spend", on="aptitude", name="COG", character="Twin")
    await alice("character set", field="Trait", value="Bad Luck", character="Twin")
    seen = await alice("merge fork", fork="Twin")
    assert all(part in seen for part in ("clinic", "Welsh", "COG +1", "Bad Luck"))
    assert "Cancelled" in await seen.press("Cancel")
    seen = await alice("merge fork", fork="Twin", surgeon_skill=50, apart="2 weeks", modifier=10)
    assert "23%" in seen
    seen = await (await (await seen.choose("Safeties")).choose("COG")).choose("Bad Luck", by=gm)
    assert "debt" in seen
    seen = await seen.press("Merge", by=alice, dice=[20, 4, 4])
    assert all(part in seen.public_text for part in ("9 stress", "minor", "COG +1", "Welsh"))
    assert "Twin" in await (await alice("sheet")).press("Ego")


async def test_two_forks_merge_under_another_players_surgeon(gm, alice, bob):
    await bob.bring("Doc", skills={"Medicine: Psychosurgery": 70}, morph={"model": "Menton"})
    await gm("clock advance", by="1 week")
    await alice("fork create", name="Late")
    await gm("clock advance", by="1 week")
    seen = await alice("merge fork", fork="Twin", into="Late", surgeon="Doc")
    assert "4 weeks" in seen
    rolled = await (await seen.press("Merge")).press("Roll", by=bob, dice=[82])
    assert "Twin and Late" in await rolled.press("Flip to 28", dice=[1, 5])


async def test_a_blind_merge_is_not_shown_to_its_player(gm, alice):
    seen = await gm("merge fork", fork="Twin", visibility="blind")
    assert "4 stress" in await (await seen.press("Merge", dice=[81])).press("Accept", dice=[4])
    assert "merges" not in alice.everything_seen()


async def test_frequent_merging_leaves_one_test_for_the_month(gm, alice):
    await gm("gm options", frequent_merging=True)
    seen = await alice("merge fork", fork="Twin", apart="2 weeks")
    assert "Roll it as normal" in seen.buttons
    assert "1 month" in await seen.press("Merge")
    seen = await (await alice("merge monthly")).choose("Frequent merging -20", by=gm)
    assert "4 stress" in await seen.press("Roll", by=alice, dice=[15, 4])
