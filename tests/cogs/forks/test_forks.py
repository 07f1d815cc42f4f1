import pytest

BETA_SOURCE = {
    "aptitudes": {"wil": 20},
    "skills": {"Guns": 75, "Know: Chemistry": 75, "Fray": 50},
    "ego_flex": 3,
    "traits": ["Psi 2", "Danger Sense"],
    "psi": {"strain": "Haunter", "sleights": ["Grok", "Qualia", "Pain"]},
}


async def test_an_alpha_is_the_same_ego_on_a_digimorph(alice):
    await alice("character sample", name="Sava")
    await alice("stress add", amount=4)
    seen = await alice("fork create", name="Twin")
    assert "Sava forks: Twin" in seen.public_text
    sava, twin = await alice.export(), await alice.export("Twin")
    assert sava["name"] == "Sava"
    for key in ("aptitudes", "skills", "traits", "rep", "ego_flex", "stress"):
        assert twin[key] == sava[key]
    assert twin["morph"]["model"] == "Digimorph"
    derived = twin["derived"]
    assert (derived["wound_threshold"], derived["durability"], derived["death_rating"]) == (
        5,
        25,
        50,
    )
    assert derived["pools"] == {"insight": 0, "moxie": 0, "vigor": 0, "flex": 1}


async def test_copying_takes_an_hour_only_from_a_biological_brain(gm, alice):
    await alice.bring("Meat")
    seen = await alice("fork create", name="Data")
    assert "It is now Day 1, 01:00" in await seen.press("Advance clock 1 hour", by=gm)
    assert not (await alice("fork create", name="More", character="Data")).buttons


async def test_a_fork_copies_ego_flex_at_its_current_value(alice):
    await alice.bring("Ivo", ego_flex=2)
    await alice("pool spend", on="scene")
    await alice("fork create", name="Twin")
    assert "Flex 1/2" in await alice("sheet", character="Twin")


async def test_the_resleeving_tests_are_rolled_when_asked_for(alice):
    await alice.bring("Chi", aptitudes={"som": 10, "wil": 20}, traits=["Adaptability 1"])
    seen = await alice("fork create", 46, 37, name="Twin", resleeving_tests=True)
    assert "Rolled 46 against 10" in seen
    assert "-10 to everything for 2 days" in seen
    assert "Rolled 37 against 70" in seen
    assert "against 35" in await alice("test", 20, skill="COG", character="Twin")


async def test_a_forks_name_must_be_free(alice):
    await alice.bring("Ivo")
    assert "already has a character called ivo" in await alice("fork create", name="ivo")


async def test_nobody_forks_anothers_character_but_the_gm(gm, alice, bob):
    await alice.bring("Ivo")
    assert "not your character" in await bob("fork create", name="Stolen", character="Ivo")
    await gm("fork create", name="Twin", character="Ivo")
    assert "played by Alice" in await alice("sheet", character="Twin")


async def test_a_beta_has_the_books_caps(alice):
    await alice.bring("Ivo", **BETA_SOURCE)
    seen = await alice("fork create", 20, name="Beta", kind="beta")
    assert "a clean beta" in seen
    beta = await alice.export("Beta")
    assert beta["skills"] == {"Guns": 60, "Know: Chemistry": 75, "Fray": 50}
    assert (beta["ego_flex"], beta["derived"]["lucidity"], beta["aptitudes"]["wil"]) == (1, 40, 20)
    assert beta["traits"] == ["Danger Sense"]
    assert "against 50" in await alice("test", 20, skill="WIL", character="Beta")


@pytest.mark.parametrize(
    ("limit", "read", "expected"),
    [
        ("Skills", lambda sheet: sheet["skills"]["Guns"], 75),
        ("Flex", lambda sheet: sheet["ego_flex"], 3),
        ("Psi", lambda sheet: sheet["psi"]["sleights"], ["Grok", "Qualia"]),
    ],
)
async def test_improved_beta_lifts_one_limit(alice, limit, read, expected):
    await alice.bring("Ivo", **BETA_SOURCE | {"traits": ["Psi 2", f"Improved Beta ({limit})"]})
    await alice("fork create", 20, name="Beta", kind="beta")
    assert read(await alice.export("Beta")) == expected


async def test_a_fork_of_a_beta_is_a_beta_and_needs_no_pruning(alice):
    await alice.bring("Ivo")
    await alice("fork create", 20, name="Beta", kind="beta")
    assert "Beta fork" in await alice("fork create", name="Second", character="Beta")


async def test_careful_pruning_takes_thirty_days_at_plus_thirty(alice):
    await alice.bring("Ivo")
    seen = await alice(
        "fork create", 70, name="Beta", kind="beta", pruning="careful", surgeon_skill=40
    )
    assert "against 70" in seen
    assert "Advance clock 1 month (GM)" in seen.buttons


async def test_only_the_gm_waives_pruning(gm, alice):
    await alice.bring("Ivo")
    assert (await alice("fork create", name="Beta", kind="beta", pruning="waived")).refused
    assert "Beta fork" in await gm(
        "fork create", name="Beta", kind="beta", pruning="waived", character="Ivo"
    )


async def test_failed_pruning_gives_a_flaw_and_one_more_for_each_superior(alice):
    await alice.bring("Ivo", **BETA_SOURCE)
    seen = await alice("fork create", 31, name="Beta", kind="beta", surgeon_skill=20)
    assert "3 flaws" in seen
    seen = await (await (await seen.press("A skill")).press("Back")).press("A skill")
    seen = await seen.choose("Guns")
    seen = await (await seen.press("Lose a positive")).choose("Danger Sense")
    seen = await (await seen.press("A negative")).press("More")
    seen = await seen.choose(gained := seen.options[0])
    assert not seen.buttons
    beta = await alice.export("Beta")
    assert (beta["skills"]["Guns"], beta["traits"]) == (30, [gained])


async def test_flaws_of_stress_and_memory_and_a_critical_failures_trait(alice):
    await alice.bring("Ivo")
    seen = await alice("fork create", 61, name="One", kind="beta")
    await (await seen.press("SV 1d6", dice=[4])).press("More memory")
    seen = await (await alice("sheet", character="One")).press("Ego")
    assert "Pruned memories: minor" in seen
    assert (await alice.export("One"))["stress"] == 4
    assert "Gains Neural Damage" in await alice("fork create", 88, name="Two", kind="beta")


async def test_a_gamma_is_the_gms_to_edit(alice):
    await alice.bring("Ivo")
    assert "the GM sets its losses" in await alice("fork create", name="Ruin", kind="gamma")
    assert "Gamma fork of Ivo" in await alice("sheet", character="Ruin")


async def test_a_party_of_forks_is_edited_apart_and_shares_its_quirks(gm, alice, bob):
    await gm("character sample", name="Sava")
    seen = await gm("fork party", player1=alice, player2=bob)
    assert "Sava (Alice) for Alice" in seen.public_text
    await alice("character set", field="Guns", value="40")
    await alice("character set", field="Morph", value="Fury")
    await alice("character set", field="Quirk", value="Hums when lying")
    hers, his = await alice.export(), await bob.export()
    assert (hers["skills"]["Guns"], hers["morph"]["model"]) == (40, "Fury")
    assert (his["skills"]["Guns"], his["morph"]["model"]) == (80, "Ghost")
    assert "Hums when lying" in await bob("sheet")


async def test_a_secret_origin_shows_nowhere_until_the_gm_reveals_it(gm, alice, bob):
    await gm.bring("Achjima")
    await gm("fork party", player1=alice, player2=bob, secret=True, kind="beta")
    await gm("clock advance", by="2 weeks")
    await alice("sheet")
    await alice("fork tree")
    await alice("test", 20, skill="WIL")
    assert "Achjima" not in alice.everything_seen().replace("Achjima is your", "")
    assert "fork" not in alice.everything_seen().lower()
    seen = await alice("merge fork", fork="Alice's character", into="Bob's character")
    assert "not forks of one ego" in seen
    assert "secret origin" in await gm("fork tree")
    assert (await alice("fork origin", fork="Alice's character", secret=False)).refused
    seen = await gm("fork origin", fork="Alice's character", secret=False)
    assert "is a fork of Achjima" in seen.public_text
    tree = await alice("fork tree")
    assert "Achjima" in tree
    assert "Bob" not in tree


async def test_only_the_gm_keeps_an_origin_secret(alice, bob):
    await alice.bring("Ivo")
    assert "Only a GM" in await alice("fork party", player1=bob, secret=True)


async def test_activating_wakes_a_copy_and_the_stored_one_stays(gm, alice):
    await alice.bring("Ivo", skills={"Guns": 40})
    await alice("fork store", name="Spare")
    await alice("character set", field="Guns", value="70")
    await gm("clock advance", by="10 days")
    assert await alice.suggest("fork activate", "fork") == {"Spare": "Spare"}
    seen = await alice("fork activate", fork="Spare", name="Old", lack=True)
    assert "In storage for 10 days" in seen
    assert "4 stress" in await seen.press("Roll", dice=[80, 4])
    assert (await alice.export("Old"))["skills"]["Guns"] == 40
    assert "Spare · alpha · stored for 10 days" in await alice("fork list")
    assert "Time apart: 10 days" in await alice("merge fork", fork="Old")
    assert "running already" in await alice("fork activate", fork="Ivo")


async def test_a_fork_is_made_from_an_older_backup(alice):
    await alice.bring("Ivo", skills={"Guns": 80})
    await alice("fork store")
    await alice("character set", field="Guns", value="20")
    await alice("fork create", 20, name="Beta", kind="beta", character="Ivo (backup, day 1)")
    assert (await alice.export("Beta"))["skills"]["Guns"] == 60


async def test_storing_a_running_fork_never_resets_its_time_apart(gm, alice):
    await alice.bring("Ivo")
    await alice("fork create", name="Twin")
    await gm("clock advance", by="3 days")
    await alice("fork store", fork="Twin")
    assert "in storage" in await alice("test", skill="WIL", character="Twin")
    await gm("clock advance", by="6 days")
    await alice("fork activate", fork="Twin")
    assert "Time apart: 9 days" in await alice("merge fork", fork="Twin 2")
    assert "Ivo is not a fork" in await alice("fork store", fork="Ivo")


async def test_a_new_fork_takes_a_stored_morph(alice):
    await alice.bring("Ivo")
    await alice("fork create", name="Twin")
    await alice("character set", field="Morph", value="Fury", character="Twin")
    await (await alice("merge fork", fork="Twin")).press("Merge", dice=[20])
    assert list(await alice.suggest("fork create", "morph")) == ["Fury · stock"]
    await alice("fork create", name="Next", morph="fury")
    assert (await alice.export("Next"))["morph"]["model"] == "Fury"
    assert "no stored morph" in await alice("fork create", name="Third", morph="Fury")


async def test_a_deleted_fork_stays_in_the_tree_as_a_marker(alice):
    await alice.bring("Ivo")
    await alice("fork create", name="Twin")
    await alice("fork create", name="Third", character="Twin")
    await (await alice("fork delete", fork="Twin")).press("Delete")
    assert "~~Twin~~ · deleted" in await alice("fork tree")
    assert "Forecast: Third into Ivo" in await alice("merge fork", fork="Third")


async def test_a_fork_taken_over_and_hidden_leaves_no_trace(gm, alice):
    await alice.bring("Ivo")
    await alice("fork create", name="Twin")
    await alice("fork create", name="Third", character="Twin")
    assert (await alice("fork take", fork="Twin")).refused
    assert not (await gm("fork take", fork="Twin", alias="A stranger")).public_text
    assert "Twin" not in (await gm("clock advance", by="3 days")).public_text
    for seen in (
        await alice("fork tree"),
        await alice("character list"),
        await alice("sheet", character="Third"),
    ):
        assert "Twin" not in seen
    assert "Twin" not in await alice.suggest("merge fork", "fork")
    assert "There is no character" in await alice("merge fork", fork="Twin")
    assert "Twin · alpha · hidden NPC" in await gm("fork tree", character="Ivo")
    assert "Twin" not in await gm("fork tree", character="Ivo", share=True)
    assert "Twin is now an NPC" in (await gm("fork take", fork="Twin")).public_text


async def test_the_tree_shows_how_hard_each_merge_would_be(gm, alice):
    await alice.bring("Ivo")
    await alice("fork create", name="Twin")
    await gm("clock advance", by="5 days")
    await alice("fork create", 20, name="Beta", kind="beta", character="Twin")
    await gm("clock advance", by="3 days")
    lines = [line.strip() for line in (await alice("fork tree")).text.splitlines()]
    assert lines[1:6] == [
        "Ivo · Alice",
        "└ Twin · alpha · Alice",
        "8 days apart · merge -20, minor loss",
        "└ Beta · beta · Alice",
        "3 days apart · merge -10",
    ]


async def test_the_clock_warns_once_when_a_fork_crosses_into_a_worse_row(gm, alice):
    await alice.bring("Ivo")
    await alice("fork create", name="Twin")
    assert "Harder" not in await gm("clock advance", by="48 hours")
    assert "Twin: 2 days 1 minute from Ivo · merge -10" in await gm("clock advance", by="1 minute")
    assert "Harder" not in await gm("clock advance", by="1 day")


async def test_eighty_forks_with_long_names_are_all_reachable_in_the_tree(alice):
    await alice.bring("Ivo")
    names = [f"{number:02} ".ljust(40, "x") for number in range(80)]
    for name in names:
        await alice("fork create", name=name)
    seen = await alice("fork tree")
    pages = int(next(label for label in seen.buttons if " of " in label).split()[-1])
    text = seen.text
    for _ in range(pages - 1):
        seen = await seen.press("Next")
        text += seen.text
    assert pages > 1
    assert all(name in text for name in names)
