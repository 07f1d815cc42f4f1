import pytest
import yaml

from tests.support.sheet_files import PLAIN


@pytest.mark.parametrize(
    ("guide", "skills", "durability", "threat"),
    [
        ("even", range(40, 61), range(30, 51), range(1, 4)),
        ("dangerous", range(40, 81), range(50, 101), range(3, 7)),
    ],
)
async def test_a_guide_gives_numbers_within_the_books_ranges(gm, guide, skills, durability, threat):
    made = await gm("npc create", name="Thug", guide=guide)
    assert not made.public_text
    sheet = await gm.export("Thug")
    assert all(sheet["skills"][name] in skills for name in ("Fray", "Guns", "Melee", "Perceive"))
    assert sheet["derived"]["durability"] in durability
    assert any(f"Threat {n}" in made for n in threat)


async def test_a_boss_has_armor_and_full_pools_in_place_of_threat(gm):
    made = await gm("npc create", name="Warlord", guide="boss")
    sheet = await gm.export("Warlord")
    assert min(sheet["skills"].values()) >= 80
    assert sheet["derived"]["durability"] > 80
    assert sheet["gear"] == ["Armor 10/10"]
    assert all(sheet["derived"]["pools"].values())
    assert "Threat" not in made


async def test_numbers_that_are_given_replace_the_guides(gm):
    made = await gm(
        "npc create",
        name="Sniper",
        skill=35,
        durability=45,
        armor="6/12",
        threat=1,
        gear="heavy pistol, Lucky coin",
        ratings="guns 70, Pilot: Air 50, SOM 25",
        initiative=7,
        lucidity=40,
        morph="synthmorph",
    )
    assert made.titles == ["Sniper: a new NPC"]
    assert "WT 9 · DUR 45 · DR 90\nTT 8 · LUC 40 · IR 80\nInitiative 7\nThreat 1" in made
    assert "Guns 70 · Pilot: Air 50 · Other common skills 35" in made
    assert "Heavy Pistol · Lucky coin · Armor 6/12" in made
    assert "against 75" in await gm("test", 98, skill="SOM", character="Sniper")


async def test_a_model_brings_its_own_durability(gm):
    assert "DUR 50" in await gm("npc create", name="Brute", morph="Fury")
    assert "DUR 60" in await gm("npc create", name="Giant", morph="Fury", durability=60)


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"armor": "thick"}, "energy/kinetic"),
        ({"ratings": "Guns"}, "a name and a number"),
        ({"ratings": "Gunz 50"}, "Did you mean Guns"),
        ({"ratings": "Guns 101"}, "0 to 100"),
        ({"ratings": "WIL 0"}, "1 to 30"),
        ({"morph": "Furry"}, "Did you mean Fury"),
        ({"alias": "\u200b"}, "alias is empty"),
    ],
)
async def test_a_mistake_makes_no_npc(gm, options, reason):
    assert reason in await gm("npc create", name="Thug", **options)
    assert "None yet" in await gm("npc list")


async def test_an_npc_with_no_lucidity_takes_no_stress(gm):
    assert "No Lucidity" in await gm("npc create", name="Drone", lucidity=0)
    assert "no stress" in await gm("stress test", sv="1d10", character="Drone")
    assert "Stress" not in await gm("npc list")


async def test_a_group_shares_its_threat_on_any_skill_and_not_its_wounds(gm):
    made = await gm("npc create", name="Guard", count=3, threat=2)
    assert "Guard 1–3" in made
    missed = await gm("test", 61, skill="Guns", character="Guard 1")
    assert "Spent 1 Threat to flip (1 left)" in await missed.press("Flip to 16 (Threat)")
    boosted = await gm("test", 98, skill="Deceive", character="Guard 2", spend="boost")
    assert "against 70" in boosted
    assert "no Threat left" in await gm("test", skill="Infosec", character="Guard 3", spend="boost")
    await gm("damage take", amount=3, character="Guard 2")
    listed = (await gm("npc list")).text
    assert (listed.count("Damage 0 of 40"), listed.count("Threat 0/2")) == (2, 3)


async def test_reinforcements_are_numbered_on_and_have_their_own_threat(gm):
    await gm("npc create", name="Guard", threat=1)
    assert "Guard 2 and Guard 3" in await gm("npc create", name="Guard", count=2, threat=3)
    assert "Guard 4: a new NPC" in await gm("npc create", name="Guard")
    assert "Threat 1/1" in await gm("sheet", character="Guard")


async def test_a_threat_pool_is_given_refilled_and_taken_away(gm):
    await gm("npc sample", sample="Sava", name="Agent", count=2)
    await gm("npc create", name="Handler")
    assert "Threat 4, shared" in await gm("npc threat", npc="Agent, Handler", rating=4)
    await gm("pool spend", on="vigor-first", character="Agent 2")
    assert "Threat 3/4" in await gm("sheet", character="Handler")
    await gm("recharge long", character="Agent 1")
    assert "Threat 4/4" in await gm("sheet", character="Handler")
    await gm("npc threat", npc="Agent 1", rating=0)
    assert "Vigor" in await gm("sheet", character="Agent 1")


async def test_an_npc_comes_from_a_file_and_is_nobodys_active_character(gm):
    await gm.bring("Own")
    file = "a.yaml", yaml.safe_dump(PLAIN | {"name": "Fixer", "skills": {"Deceive": 65}}).encode()
    assert "Deceive 65" in await gm("npc import", file=file, hidden=True)
    assert (await gm("sheet")).titles == ["Own"]
    assert "aptitudes" in await gm("npc import", file=("a.yaml", b"name: Nobody"))


async def test_players_know_an_open_npcs_name_and_not_its_sheet(gm, alice):
    await gm("npc create", name="Barkeep")
    assert "Barkeep · NPC" in await alice("character list")
    assert (await alice("sheet", character="Barkeep")).refused


async def test_hiding_and_revealing(gm, alice):
    await gm("npc create", name="Lantern")
    assert not (await gm("npc hide", npc="Lantern", alias="A stranger")).public_text
    assert "Lantern" not in await alice("character list")
    rolled = await gm("test", 98, skill="Guns", character="Lantern")
    assert rolled.public_text == "A stranger · Guns: failure"
    await gm("npc introduce", npc="Lantern")
    revealed = await gm("npc reveal", npc="Lantern")
    assert revealed.public_text == "Revealed: Lantern\nA stranger is Lantern."
    assert "Lantern" in await alice("character list")
    assert "already" in await gm("npc reveal", npc="Lantern")


async def test_players_target_a_hidden_npc_by_alias_only_once_it_is_in_view(gm, alice):
    await alice.bring("Ivo")
    await gm("npc create", name="Ghoul", count=2, alias="A shape")
    assert (await alice("test", skill="Guns", against="A shape: Fray")).refused
    shown = await gm("npc introduce", npc="Ghoul")
    assert shown.public_text == "In view: A shape and A shape 2"
    await alice("test", 98, skill="Guns", against="A shape 2: Fray")
    assert "Ghoul 2" in await gm("pending")
    assert "Ghoul" not in alice.everything_seen()


async def test_an_alias_never_takes_the_name_of_someone_in_view(gm, alice):
    await alice.bring("Ivo")
    await gm("npc create", name="Mimic", alias="Ivo")
    assert (await gm("npc introduce", npc="Mimic")).public_text == "In view: Ivo 2"


async def test_a_group_under_its_own_name_hides_only_its_numbers(gm):
    await gm("npc create", name="Guard", count=3, alias="guard")
    assert (await gm("npc introduce", npc="Guard 3")).public_text == "In view: Guard 3"


async def test_a_group_is_deleted_in_private_and_undo_brings_it_back(gm, alice):
    await gm("npc create", name="Guard", count=2)
    assert "2 NPCs deleted" in await gm("npc delete", npc="guard")
    assert "None yet" in await gm("npc list")
    await (await gm("undo")).press("Undo")
    assert "Guard 2" in await gm("npc list")
    assert "Guard" not in alice.everything_seen()


async def test_a_players_character_is_no_npc(gm, alice):
    await alice.bring("Ivo")
    assert "Ivo is Alice's" in await gm("npc delete", npc="Ivo")


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("create", {"name": "Mine"}),
        ("sample", {"sample": "Sava"}),
        ("import", {"file": ("a.yaml", b"name: Mine")}),
        ("list", {}),
        ("threat", {"npc": "Guard", "rating": 1}),
        *((verb, {"npc": "Guard"}) for verb in ("hide", "introduce", "reveal", "delete")),
    ],
)
async def test_npcs_are_the_gms_alone(gm, alice, command, options):
    await gm("npc create", name="Guard")
    assert "Only a GM" in await alice(f"npc {command}", **options)


async def test_autocomplete_offers_groups_and_finishes_a_list(gm):
    await gm("npc create", name="Guard", count=2)
    await gm("npc create", name="Lantern", hidden=True)
    assert list(await gm.suggest("npc hide", "npc")) == ["Guard", "Guard 1", "Guard 2", "Lantern"]
    assert list(await gm.suggest("npc hide", "npc", "Guard 1, lan")) == ["Guard 1, Lantern"]
    assert "Knife, Heavy Pistol" in await gm.suggest("npc create", "gear", "Knife, heavy p")


async def test_a_long_list_of_npcs_is_paged_in_order(gm):
    for name in ("Rat", "Bat"):
        await gm("npc create", name=name, count=20, alias=name)
    first = await gm("npc list")
    assert first.text.index("Bat 9 ") < first.text.index("Bat 10 ")
    assert "Rat 20" in first or "Rat 20" in await first.press("Next")


async def test_the_list_has_one_entry_for_those_of_a_group_who_stand_alike(gm):
    await gm("npc create", name="Guard", count=6)
    await gm("damage take", amount=3, character="Guard 4")
    (embed,) = (await gm("npc list")).messages[0].embeds
    entries = [field.name.removesuffix(" · Generic") for field in embed.fields]
    assert entries == ["Guard 1–3", "Guard 4", "Guard 5 and Guard 6"]


async def test_a_new_alias_from_fork_take_is_out_of_view_until_introduced(gm, alice):
    await alice.bring("Ivo")
    await gm("npc create", name="Lantern", alias="A stranger")
    await gm("npc introduce", npc="Lantern")
    await gm("fork take", fork="Lantern", alias="A courier")
    assert "Hidden as “A courier”" in await gm("npc list")
    assert "no character called" in await alice("test", skill="Fray", against="A courier")


async def test_an_npc_given_to_a_player_is_an_ordinary_character(gm, alice):
    await gm("npc create", name="Drone", alias="A stranger", threat=3, lucidity=0)
    await gm("npc introduce", npc="Drone")
    await gm("character give", character="Drone", user=alice)
    assert "Stress 0 → 2" in (await alice("stress add", amount=2)).public_text
    await gm("fork take", fork="Drone", hidden=True)
    listed = await gm("npc list")
    assert "Hidden as “Someone”" in listed
    assert "Threat" not in listed
