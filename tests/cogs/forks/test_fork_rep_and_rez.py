import pytest


@pytest.fixture
async def twins(gm, alice):
    await alice.bring("Ivo", skills={"Guns": 65}, rep={"c-rep": 40}, rez=1)
    await alice("fork create", name="Twin")
    await gm("rez award", amount=4, character="Twin")


async def rep_of(player, character=None):
    return (await player.export(character))["rep"]["c-rep"]


async def test_rep_that_a_fork_burns_is_gone_for_its_parent_and_backups_too(twins, alice):
    await alice("fork store", name="Spare")
    await alice("rep favor", 10, network="c-rep", level="minor", burn=15, character="Twin")
    await alice("rep burn", network="c-rep", amount=5, character="Twin")
    assert [await rep_of(alice, name) for name in ("Ivo", "Twin", "Spare")] == [20, 20, 20]


async def test_rep_that_a_fork_buys_is_its_parents_too(twins, alice):
    await alice("rez spend", on="rep", name="c-rep", character="Twin")
    assert await rep_of(alice) == 45


async def test_another_players_fork_and_a_secret_one_keep_their_own_scores(twins, gm, alice, bob):
    await alice("fork party", player1=bob)
    await gm("fork party", player1=alice, character="Ivo", secret=True)
    await alice("rez spend", on="rep", name="c-rep")
    assert (await rep_of(bob), await rep_of(alice, "Alice's character")) == (40, 40)


@pytest.mark.parametrize(("own", "total"), [(False, 68), (True, 73)])
async def test_the_survivor_goes_on_with_a_forks_training(twins, gm, alice, own, total):
    await alice("rez spend", on="skill", name="Guns", character="Twin")
    await gm("clock advance", by="2 weeks")
    if own:
        await alice("rez spend", on="skill", name="Guns")
    seen = await alice("merge fork", fork="Twin")
    assert "Guns training (3 points to come)" in seen
    assert "Lost unless kept\nGuns +2" in seen
    await seen.press("Merge", dice=[20, 1])
    await gm("clock advance", by="10 weeks")
    assert (await alice.export())["skills"]["Guns"] == total


async def test_a_merge_says_what_no_surgeon_can_keep(twins, alice):
    await alice("rez spend", on="language", name="Welsh", character="Twin")
    await alice("rez spend", on="flex", character="Twin")
    seen = await alice("merge fork", fork="Twin")
    assert "Lost in any case\nWelsh · Ego Flex +1" in seen
    assert "Left behind\nWelsh · Ego Flex +1" in await seen.press("Merge", dice=[20])


async def test_an_inherited_monthly_test_is_not_the_subjects_own_to_roll(twins, gm, alice):
    await gm("gm options", frequent_merging=True)
    await alice("fork create", name="Third", character="Twin")
    await (await alice("merge fork", fork="Third", surgeon="Ivo")).press("Merge")
    seen = await (await alice("merge fork", fork="Twin")).press("Roll it as normal")
    await seen.press("Merge", dice=[20])
    assert "clinic's default skill" in await alice("merge monthly")
