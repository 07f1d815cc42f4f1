import pytest

SWARM = {"traits": ["Psi 1"], "psi": {"strain": "Swarm", "sleights": ["Swarm Mind"]}}


async def test_the_page_has_everyones_state_and_what_waits(party, gm, alice, bob, cara):
    await alice("pool spend", on="clue")
    await bob("damage take", amount=7)
    await cara("stress add", amount=4)
    await cara("fork create", name="Echo")
    await cara("fork store")
    await gm("gm effect", name="Virus", modifier=-10, who="Ivo", lasts="3 hours", secret=True)
    await gm("stress test", 81, sv="1d6", character="Ivo", visibility="blind")
    await gm("clock advance", by="1 hour")
    await gm("npc create", name="Guard")
    page = await gm("gm party")
    assert not page.public_text
    assert page.titles == ["The party · Day 1, 01:00"]
    assert "Insight 0/1 · Moxie 1/1\nVirus (-10 all tests) · 2 hours left · secret" in page
    assert "Una · Flat · Bob\nDamage 7 of 30 · 1 wound" in page
    assert "Stress 4 of 30" in page
    assert "Alpha fork of Kit, 1 hour apart" in page
    assert "In storage\nKit" in page
    assert "Bob: Una · Wound check\n" in page
    assert "GM: Ivo · Stress test: failure · secret" in page
    assert "Guard" not in page


async def test_the_page_leaves_weapons_and_armor_to_the_sheets(gm, alice):
    await alice.bring("Ivo", gear=["Medium Pistol", "Armor 4/10"])
    sheet, page = await alice("sheet"), await gm("gm party")
    for kit in ("Medium Pistol", "10 kinetic"):
        assert (kit in sheet, kit in page) == (True, False)


async def test_the_page_shows_links(gm, alice):
    linked = {"model": "Flat", "ware": ["Hypermesh Link"]}
    await alice.bring("Ivo", **SWARM)
    await alice.bring("Una", morph=linked, **SWARM)
    await alice("swarm link", other="Ivo")
    alice.group.rng.free = True
    await alice("hypermesh join", mesh="Chorus")
    page = await gm("gm party")
    assert "Hypermesh: Linked to Chorus" in page
    assert page.text.count("inked to Ivo") == 1


async def test_with_no_characters_each_command_says_so(gm):
    assert "No player has a character" in await gm("gm party")
    assert "No player has a character" in await gm("gm recharge", length="long")


async def test_a_long_recharge_refills_everyone_and_offers_its_time(party, gm, alice):
    await alice("pool spend", on="clue")
    rested = await gm("gm recharge", length="long")
    assert len(rested.messages) == 1
    assert rested.public_text.count("all pools full") == 3
    assert "Insight 0 → 1/1" in rested
    assert "08:00" in await rested.press("Advance clock 8 hours")


async def test_each_player_splits_their_own_short_recharge(party, gm, alice, bob):
    await alice("pool spend", on="clue")
    await alice("pool spend", on="gaffe")
    rested = await gm("gm recharge", 1, 6, length="short", who="Ivo, Una")
    assert [user.name for m in rested.messages for user in m.mentions] == ["Alice"]
    assert (await rested.press("+1 Moxie", by=bob)).refused
    assert "Moxie 0 → 1/1" in await rested.press("+1 Moxie", by=alice)


async def test_a_group_rolls_once_for_its_threat_and_a_hidden_one_unseen(gm):
    await gm("npc create", name="Guard", count=3, threat=3, hidden=True)
    await gm("character set", field="Threat left", value="0", character="Guard 1")
    rested = await gm("gm recharge", 2, length="short", who="Guard")
    assert "Threat 0 → 2/3" in rested
    assert not rested.public_text


async def test_a_gm_edits_any_sheet(party, gm, alice):
    assert "60 → 65" in await gm("character set", field="Perceive", value="+5", character="Ivo")
    assert (await alice.export())["skills"]["Perceive"] == 65


async def test_an_effect_counts_until_its_time_is_up(party, gm, bob):
    laid = await gm("gm effect", name="Smoke", modifier=-20, on="perceive", lasts="2 turns")
    assert "Ivo, Una and Kit: Smoke" in laid.public_text
    assert "Perceive 50 · Smoke -20" in await bob("test", 98, skill="Perceive")
    assert "Smoke" not in await bob("test", 98, skill="Fray")
    await gm("clock advance", by="2 turns")
    assert "against 50" in await bob("test", 98, skill="Perceive")


@pytest.mark.parametrize(
    ("on", "touched", "spared"),
    [
        ("all tests", "g-rep", None),
        ("WIL check", "WIL", "Psi"),
        ("REF skills", "Guns", "REF"),
        ("physical actions", "Melee", "Deceive"),
        ("Medicine", "Medicine: Paramedic", "Research"),
        ("Free Fall", "Free Fall", "Athletics"),
        ("c-rep", "c-rep", "g-rep"),
    ],
)
async def test_what_an_effect_can_modify(party, gm, bob, on, touched, spared):
    await gm("gm effect", name="Drug", modifier=10, who="Una", on=on)
    assert "Drug +10" in await bob("test", 98, skill=touched)
    if spared:
        assert "Drug" not in await bob("test", 98, skill=spared)


async def test_the_same_effect_again_replaces_the_first(party, gm, bob):
    await gm("gm effect", name="Toxin", modifier=-10, who="Una")
    await gm("gm effect", name="Toxin", modifier=-30, who="Una")
    await gm("gm effect", name="Toxin", modifier=-2, who="Una", on="initiative")
    assert "against 20" in await bob("test", 98, skill="Perceive")
    assert "Initiative 4" in await bob("sheet")


async def test_an_effect_can_end_at_a_recharge_and_survives_export(party, gm, bob):
    await gm("gm effect", name="Winded", modifier=-10, who="Una", lasts="until a recharge")
    await bob.bring("Twin", conditions=(await bob.export())["conditions"])
    assert "It ends: Winded" in await bob("recharge short", 1)


async def test_a_secret_effect_is_named_to_no_player(party, gm, bob):
    await gm("gm effect", name="Virus", modifier=-10, secret=True)
    assert "GM modifier -10" in await bob("test", 98, skill="Perceive")
    await bob("sheet")
    await gm("gm end-effect", who="party", effect="Virus")
    assert "against 50" in await bob("test", 98, skill="Perceive")
    assert "Virus" not in bob.everything_seen()


async def test_an_effect_on_a_mixed_group_names_only_those_in_the_open(party, gm):
    await gm("npc create", name="Lantern", hidden=True)
    laid = await gm("gm effect", name="Pinned", who="Ivo, Lantern")
    assert laid.public_text == "Ivo: Pinned\nUntil the GM ends it."
    assert "Lantern: Pinned" in laid
    ended = await gm("gm end-effect", who="Ivo, Una, Lantern", effect="pinned")
    assert ended.public_text == "Pinned ends for Ivo"


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"on": "Gunz"}, "Did you mean Guns"),
        ({"lasts": "soon"}, "a unit"),
        ({"lasts": "0"}, "time"),
    ],
)
async def test_a_mistaken_effect_is_refused(party, gm, options, reason):
    seen = await gm("gm effect", name="Drug", modifier=10, **options)
    assert seen.refused
    assert reason in seen


async def test_autocomplete(party, gm, alice):
    await gm("npc create", name="Guard", count=2)
    await gm("gm effect", name="Smoke", who="Una")
    whom = ["party", "everyone", "Ivo", "Kit", "Una", "Guard", "Guard 1", "Guard 2"]
    assert list(await gm.suggest("gm effect", "who")) == whom
    assert "3 turns" in await gm.suggest("gm effect", "lasts", "3")
    assert list(await gm.suggest("gm effect", "lasts", "rech")) == ["until a recharge"]
    assert list(await gm.suggest("gm end-effect", "effect", who="party")) == ["Smoke"]
    assert not await alice.suggest("gm end-effect", "effect", who="party")


@pytest.mark.parametrize(
    ("command", "options"),
    [("party", {}), ("recharge", {"length": "long"}), ("effect", {"name": "Luck"})],
)
async def test_these_are_the_gms_alone(party, alice, command, options):
    assert "Only a GM" in await alice(f"gm {command}", **options)
