"""The commands and cards of /fork."""

import pytest

from tests.support.moves import fork

HERS = "Alice's character"


async def test_forks_are_made_listed_and_deleted(gm, alice):
    await alice.bring("Ivo")
    seen = await alice("fork create", 10, 10, name="Twin", resleeving_tests=True)
    assert "Twin" in seen.public_text
    assert "01:00" in await seen.press("Advance clock 1 hour", by=gm)
    assert "the GM" in await alice("fork create", name="Ruin", kind="gamma", character="Twin")
    assert "Gamma" in await alice("sheet", character="Ruin")
    assert "Twin" in await gm("clock advance", by="8 days")
    await (await alice("fork delete", fork="Ruin")).press("Delete")
    tree = await alice("fork tree")
    assert all(part in tree for part in ("Twin", "-20", "minor", "Ruin", "deleted"))
    assert not tree.public_text


async def test_a_beta_is_pruned_and_its_flaws_are_chosen(alice):
    await alice.bring("Ivo", skills={"Guns": 75})
    await alice.bring("Doc", skills={"Medicine: Psychosurgery": 50})
    await alice("character use", character="Ivo")
    seen = await alice("fork create", 31, name="Beta", kind="beta", surgeon_skill=20)
    assert "3 flaws" in seen
    seen = await (await (await seen.press("A skill")).press("Back")).press("A skill")
    seen = await (await seen.choose("Guns")).press("SV 1d6", dice=[4])
    assert (await seen.press("More memory")).buttons == ["Advance clock 1 hour (GM)"]
    assert "minor" in await (await alice("sheet", character="Beta")).press("Ego")
    seen = await alice(
        "fork store", 88, name="Spare", kind="beta", pruning="careful", surgeon="Doc"
    )
    assert "Neural Damage" in seen


async def test_a_fork_is_stored_and_woken_in_its_morph(gm, alice):
    await alice.bring("Ivo")
    await alice("fork create", name="Twin")
    await alice("character set", field="Morph", value="Fury", character="Twin")
    assert "Fury" in await alice("fork store", fork="Twin")
    await gm("clock advance", by="10 days")
    assert "10 days" in await alice("fork list")
    assert await alice.suggest("fork activate", "fork") == {"Twin": "Twin"}
    await gm("fork party", player1=alice, character="Ivo", secret=True)
    assert not await alice.suggest("fork create", "morph", character=HERS)
    spares = await alice.suggest("fork create", "morph", character="Ivo")
    assert list(spares) == ["Fury · stock"]
    seen = await alice(
        "fork activate", fork="Twin", name="Old", morph=spares["Fury · stock"], lack=True
    )
    assert "Fury" in seen
    assert "4 stress" in await (await seen.press("Roll", dice=[80])).press("Accept", dice=[4])


async def test_a_secret_origin_shows_nowhere_until_the_gm_reveals_it(gm, alice, bob):
    await gm.bring("Achjima", rep={"c-rep": 40})
    await gm("fork party", player1=alice, player2=bob, secret=True, kind="beta")
    await gm("clock advance", by="2 weeks")
    await alice("sheet")
    await alice("fork tree")
    await alice("test", 20, skill="WIL")
    assert "fork" not in alice.everything_seen().lower()
    await alice("fork create", name="Errand")
    await alice("fork store", name="Spare")
    await alice("fork list")
    await alice("fork tree")
    for secret in ("beta", "achjima"):
        assert secret not in alice.everything_seen().lower()
    assert "secret" in await gm("fork tree")
    assert "Achjima" in (await gm("fork origin", fork=HERS, secret=False)).public_text


async def test_a_fork_taken_over_and_hidden_leaves_no_trace(gm, alice):
    await alice.bring("Ivo")
    await alice("fork create", name="Twin")
    assert not (await gm("fork take", fork="Twin", alias="A stranger")).public_text
    assert "Twin" not in await alice("character list")
    assert "Twin" not in await alice.suggest("merge fork", "fork")
    assert "hidden" in await gm("fork tree", character="Ivo")
    assert "Twin" not in await gm("fork tree", character="Ivo", share=True)


async def test_eighty_forks_with_long_names_are_all_reachable_in_the_tree(group, alice):
    await alice.bring("Ivo")
    names = [f"{number:02} ".ljust(40, "x") for number in range(80)]

    async def fork_all(table):
        for name in names:
            await fork(table, name, "Ivo")

    await group.backstage(fork_all, keep=True)
    seen = await alice("fork tree")
    pages = int(next(label for label in seen.buttons if " of " in label).split()[-1])
    text = seen.text
    for _ in range(pages - 1):
        seen = await seen.press("Next")
        text += seen.text
    assert pages > 1
    assert all(name in text for name in names)


@pytest.mark.parametrize(
    ("model", "is_slow"), [("Splicer", False), ("Synth", False), ("Flat", True)]
)
async def test_a_fork_takes_an_hour_only_from_a_biological_brain_with_no_stack(
    alice, model, is_slow
):
    await alice.bring("Ivo", morph={"model": model})
    seen = await alice("fork create", name="Twin")
    assert seen.buttons == ["Advance clock 1 hour (GM)"] * is_slow
    assert ("1 hour" in seen) is is_slow


async def test_a_fork_takes_an_hour_to_go_into_a_biological_brain(alice):
    await alice.bring("Ivo", morph={"model": "Synth"})
    await alice("fork create", name="Twin")
    await alice("character set", field="Morph", value="Fury", character="Twin")
    await alice("fork store", fork="Twin")
    assert "1 hour" in await alice("fork create", name="Third", morph="Fury")


@pytest.mark.parametrize("command", ["fork create", "fork store"])
async def test_a_private_copy_warns_that_its_name_is_no_secret(alice, bob, command):
    await alice.bring("Ivo")
    assert "/character list" not in await alice(command, name="Open")
    seen = await alice(command, name="Twin", visibility="private")
    assert "/character list" in seen
    assert "Twin" not in bob.everything_seen()
    assert "Twin" in await bob("character list")


async def test_a_hidden_npcs_fork_is_on_no_list_and_needs_no_warning(gm, bob):
    await gm("npc create", name="Lantern", alias="A stranger")
    seen = await gm("fork create", name="Wick", character="Lantern", visibility="private")
    assert ("Wick" in seen, "/character list" in seen) == (True, False)
    assert "Wick" not in await bob("character list")
