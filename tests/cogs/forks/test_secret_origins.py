import pytest

HERS = "Alice's character"


@pytest.fixture
async def secret_betas(gm, alice, bob):
    await gm.bring("Achjima", notes="The killer", rep={"c-rep": 40})
    await gm("fork party", player1=alice, player2=bob, secret=True, kind="beta")


async def test_copies_and_purchases_do_not_tell_a_secret_beta_what_it_is(secret_betas, gm, alice):
    await gm("rez award", amount=4)
    await alice("fork create", name="Errand")
    await alice("character use", character=HERS)
    await alice("fork store", name="Spare")
    await alice("fork activate", fork="Spare")
    await alice("sheet", character="Errand")
    await alice("rez spend", on="trait", name="Psi")
    await alice("rep status")
    await gm("fork store", fork=HERS)
    await alice("fork list")
    await alice("fork tree", character="Errand")
    assert "Errand · alpha" in alice.everything_seen()
    for secret in ("beta", "achjima"):
        assert secret not in alice.everything_seen().lower()


async def test_the_originals_notes_stay_with_the_gm(secret_betas, alice):
    assert not (await alice.export()).get("notes")


async def test_a_fork_of_a_merged_secret_fork_is_a_secret_too(secret_betas, gm, alice):
    await alice("fork create", name="Errand")
    seen = await (await gm("merge fork", fork=HERS)).press("Merge", dice=[20])
    assert "merges into Achjima" in seen
    await alice("fork tree", character="Errand")
    await alice("sheet", character="Errand")
    assert "Achjima" not in alice.everything_seen()


async def test_a_party_of_a_hidden_npc_do_not_know_each_other_as_kin(gm, alice, bob):
    await gm.bring("Achjima")
    await gm("fork take", fork="Achjima", hidden=True)
    await gm("fork party", player1=alice, player2=bob, character="Achjima")
    assert "Bob" not in await alice("fork tree")


async def test_a_secret_parents_morphs_are_not_suggested(gm, alice):
    await alice.bring("Ivo")
    await alice("fork create", name="Twin")
    await alice("character set", field="Morph", value="Fury", character="Twin")
    await alice("fork store", fork="Twin")
    await gm("fork party", player1=alice, character="Ivo", secret=True)
    assert list(await alice.suggest("fork create", "morph", character="Ivo")) == ["Fury · stock"]
    assert not await alice.suggest("fork create", "morph", character=HERS)
