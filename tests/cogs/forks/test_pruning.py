import pytest


@pytest.mark.parametrize(
    ("trait", "dice", "stress"),
    [("Messy Mind", [20], 2), ("Messy Mind", [22], 0), ("Messy Mind", [61, 4], 4)],
)
async def test_a_messy_mind_takes_stress_from_pruning(alice, trait, dice, stress):
    await alice.bring("Ivo", traits=[trait])
    await alice("fork create", *dice, name="Beta", kind="beta")
    assert (await alice.export("Beta"))["stress"] == stress


@pytest.mark.parametrize(
    ("trait", "roll", "offered"),
    [
        ("Ego Plasticity (Neural pruning)", 81, False),
        ("Ego Plasticity 2", 81, False),
        ("Ego Plasticity 2", 88, True),
        ("Ego Plasticity (Merging)", 81, True),
    ],
)
async def test_a_plastic_ego_has_no_flaw_of_stress(alice, trait, roll, offered):
    await alice.bring("Ivo", traits=[trait])
    seen = await alice("fork create", roll, name="Beta", kind="beta")
    assert ("SV 1d6" in seen.buttons) == offered


async def test_a_beta_is_stored_with_its_flaws(alice):
    await alice.bring("Ivo")
    seen = await alice(
        "fork store", 81, name="Spare", kind="beta", pruning="careful", surgeon_skill=40
    )
    assert "against 70" in seen
    assert "Stress 0 → 6 of 30" in await seen.press("SV 1d6", dice=[6])
    await alice("fork activate", fork="Spare", name="Woken")
    woken = await alice.export("Woken")
    assert (woken["stress"], woken["traumas"]) == (6, 1)


async def test_flaws_are_not_dodged_by_a_copy_storage_or_a_merge(alice):
    await alice.bring("Ivo")
    await alice("fork store", 81, name="Spare", kind="beta")
    await alice("fork create", 81, name="Beta", kind="beta")
    for seen in (
        await alice("fork activate", fork="Spare"),
        await alice("fork create", name="Clean", character="Beta"),
        await alice("fork store", fork="Beta"),
        await alice("merge fork", fork="Beta"),
    ):
        assert seen.refused
        assert "not settled" in seen


async def test_only_the_gm_makes_betas_by_the_party(alice):
    await alice.bring("Ivo")
    assert "Only a GM" in await alice("fork party", player1=alice, kind="beta")


async def test_what_was_pruned_from_a_beta_is_no_loss_to_its_survivor(alice):
    await alice.bring("Ivo")
    await (await alice("fork create", 81, name="Beta", kind="beta")).press("More memory")
    await (await alice("merge fork", fork="Beta")).press("Merge", dice=[20])
    assert not (await alice.export()).get("memory_losses")


async def test_advancements_stop_at_a_surviving_betas_limits(alice):
    await alice.bring("Ivo", skills={"Guns": 58, "Fray": 60})
    await alice("fork create", 20, name="Beta", kind="beta")
    await alice("fork create", name="Twin")
    for field, value in (("Guns", "+10"), ("REF", "+1"), ("Trait", "Psi")):
        await alice("character set", field=field, value=value, character="Twin")
    seen = await alice("merge fork", fork="Twin", into="Beta")
    assert seen.options[-2:] == ["REF +1", "Guns +2"]
    await (await seen.choose("REF", "Guns")).press("Merge", dice=[20])
    assert (await alice.export("Beta"))["skills"] == {"Guns": 60, "Fray": 60}
