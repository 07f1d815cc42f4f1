import discord
import pytest

from rules.core.base.durations import HOUR
from rules.core.characters.effects import Condition
from rules.core.characters.ego import Lineage, Snapshot
from rules.core.characters.terms import ForkKind

MOXIE = {"model": "Flat", "pools": {"moxie": 1}}


@pytest.fixture
async def ivo(alice):
    await alice.bring("Ivo", skills={"Deceive": 60}, morph=MOXIE)
    return alice


@pytest.fixture
async def lantern(group, gm):
    await gm.bring("Lantern", skills={"Kinesics": 73}, morph=MOXIE)
    await group.alter("Lantern", owner=None, alias="A stranger")


async def test_a_private_roll_is_for_its_player_and_the_gms(ivo, bob, gm):
    seen = await ivo("test", 89, skill="Deceive", visibility="private")
    assert "Rolled 89" in seen
    assert seen.public_text == "Alice acts in private\nThey and the GMs can view it."
    assert (await seen.press("View", by=bob)).refused
    for viewer in (ivo, gm):
        viewed = await seen.press("View", by=viewer)
        assert "Rolled 89" in viewed
        assert not viewed.public_text
    assert "Rolled" not in bob.everything_seen()


async def test_a_blind_roll_is_for_the_gms_alone(ivo, gm):
    seen = await ivo("roll", 17, dice="1d20", visibility="blind")
    assert seen.text == "Alice rolls blind\nOnly a GM can view it."
    assert (await seen.press("View")).refused
    assert "1d20: 17" in await seen.press("View", by=gm)
    assert "17" not in ivo.everything_seen()
    assert "17" not in str(list(await ivo.suggest("undo", "action")))


@pytest.mark.parametrize(
    ("visibility", "throws"),
    [("private", [[2], [98, 4, 4], [81]]), ("blind", [[2], [81], [98]])],
)
async def test_the_note_is_the_same_whatever_the_dice(ivo, visibility, throws):
    notes = set()
    for dice in throws:
        seen = await ivo("stress test", *dice, sv="2d10", visibility=visibility)
        (note,) = (message for message in seen.messages if not message.flags.ephemeral)
        labels = tuple(button.label for button in note.components[0].children)
        notes.add((seen.public_text, note.embeds[0].colour, labels))
    assert len(notes) == 1


async def test_only_a_gm_reveals_and_only_once_in_a_new_message(ivo, bob, gm):
    seen = await ivo("test", 89, skill="Deceive", visibility="blind")
    assert "Only a GM" in await seen.press("Reveal")
    revealed = await seen.press("Reveal", by=gm)
    assert "Rolled 89" in revealed.public_text
    assert "Alice rolls blind" in bob.everything_seen()
    assert "revealed already" in await seen.press("Reveal", by=gm)


@pytest.mark.parametrize("visibility", ["private", "blind"])
async def test_a_gms_secret_roll_leaves_no_trace_until_revealed(ivo, gm, visibility):
    before = ivo.everything_seen()
    seen = await gm("test", 89, skill="Deceive", character="Ivo", visibility=visibility)
    assert ivo.everything_seen() == before
    assert "Rolled 89" in (await seen.press("Reveal")).public_text


async def test_follow_ups_inherit_their_visibility(ivo, bob, gm):
    rolled = await ivo("stress test", 81, sv="1d10", visibility="private")
    before = bob.everything_seen()
    stressed = await rolled.press("Accept", dice=[7])
    assert "disoriented" in await stressed.press("Roll", dice=[98])
    assert bob.everything_seen() == before
    assert (await rolled.press("View", by=gm)).titles == [
        "Ivo · Stress test failed: 7 stress, 1 trauma",
        "Ivo · Trauma check: disoriented",
    ]


async def test_a_private_roll_shown_twice_takes_one_point(ivo):
    rolled = await ivo("test", 61, skill="Deceive", visibility="private")
    again = await rolled.press("View")
    assert "(0 left)" in await rolled.press("Flip")
    assert "settled already" in await again.press("Flip")


async def test_a_private_contest_lets_in_the_other_player(ivo, bob, cara):
    await bob.bring("Una")
    note = await ivo("test", 98, skill="Deceive", against="Una: WIL", visibility="private")
    asked = await note.press("View", by=bob)
    assert "Una wins" in await asked.press("Roll", dice=[12])
    assert "Una wins" in await note.press("View")
    assert "Una" not in cara.everything_seen()


async def test_a_blind_consequence_waits_for_the_gm_whatever_the_player_does(ivo, gm):
    await ivo("stress test", 81, sv="1d6", visibility="blind")
    await ivo("test", 98, skill="Deceive")
    await gm("clock advance", by="1 day")
    assert "Nothing is waiting" in await ivo("pending")
    assert "Stress 0 of 30" in await ivo("sheet")
    waiting = await gm("pending")
    assert waiting.buttons == ["Accept", "Discard"]
    assert not (await waiting.press("Accept", dice=[5])).public_text
    assert "Stress 5 of 30" in await ivo("sheet")


async def test_a_gm_may_discard_a_blind_consequence(ivo, gm):
    waiting = await gm("stress test", 81, sv="1d6", character="Ivo", visibility="blind")
    assert "Discarded" in await waiting.press("Discard")
    assert "Stress 0 of 30" in await ivo("sheet")


async def test_a_blind_roll_needs_a_gm(newcomers):
    assert "no GM yet" in await newcomers.alice("roll", dice="1d6", visibility="blind")


async def test_the_gm_is_remembered_across_a_restart(group, ivo, gm):
    await group.restart()
    seen = await ivo("roll", 3, dice="1d6", visibility="blind")
    assert "1d6: 3" in await seen.press("View", by=gm)


async def test_manage_server_alone_shows_no_secret(group, ivo):
    role = group.guild.create_role("Staff", permissions=discord.Permissions(manage_guild=True))
    manager = group.seat("Mara", role)
    seen = await ivo("roll", 3, dice="1d6", visibility="blind")
    for button in ("View", "Reveal"):
        assert (await seen.press(button, by=manager)).refused
    assert (await manager("sheet", character="Ivo")).refused
    assert "Mara is now a GM" in (await manager("gm add", user=manager)).public_text
    assert "1d6: 3" in await seen.press("View", by=manager)


async def test_gms_are_added_listed_and_removed_by_gms(gm, alice, bob, cara):
    assert "Only a GM" in await alice("gm add", user=alice)
    await gm("gm add", user=alice)
    assert "a GM already" in await gm("gm add", user=alice)
    await alice("gm add", user=bob)
    assert (await bob("gm list")).text == "GMs\nGM\nAlice\nBob"
    note = await cara("roll", 3, dice="1d6", visibility="blind")
    assert "Bob is no longer a GM" in (await alice("gm remove", user=bob)).public_text
    assert (await note.press("View", by=bob)).refused
    assert "Only a GM" in await bob("gm remove", user=alice)
    assert "not a GM" in await alice("gm remove", user=bob)


async def test_a_bot_can_be_neither_gm_nor_player(group, gm, ivo):
    robot = group.guild.add_member(group.env.create_user("Robot", bot=True))
    assert "is a bot" in await gm("gm add", user=robot)
    assert "is a bot" in await ivo("character give", user=robot)


async def test_anyone_sees_the_options_and_a_gm_sets_them(gm, alice):
    assert "Only a GM" in await alice("gm options", clinic_skill=0)
    assert "60 → 0" in (await gm("gm options", clinic_skill=0)).public_text
    await gm("gm options", frequent_merging=True)
    assert "Psychosurgery 0\nFrequent merging on" in await alice("gm options")


async def test_a_hidden_npc_rolls_in_public_under_its_alias_without_numbers(lantern, gm, alice):
    seen = await gm("test", 45, skill="Kinesics", character="Lantern")
    assert "Lantern · Kinesics: 1 superior success" in seen
    assert seen.public_text == "A stranger · Kinesics: success"
    assert (await seen.press("View", by=alice)).refused
    assert "73" in await seen.press("View")


async def test_a_contest_with_a_hidden_npc_shows_only_the_players_numbers(lantern, ivo, gm):
    seen = await gm("test", 45, 98, skill="Kinesics", character="Lantern", against="Ivo: Deceive")
    assert "A stranger wins" in seen.public_text
    assert "Rolled 98 against 60" in seen.public_text
    assert not any(secret in seen.public_text for secret in ("Lantern", "73", "45"))


@pytest.mark.parametrize("visibility", ["public", "private", "blind"])
async def test_a_hidden_npcs_trauma_reaches_no_player(lantern, gm, alice, visibility):
    before = alice.everything_seen()
    rolled = await gm("stress test", 81, sv="1d10", character="Lantern", visibility=visibility)
    stressed = await rolled.press("Accept", dice=[7])
    assert "1 trauma" in stressed
    await (await gm("undo")).press("Undo")
    assert alice.everything_seen() == before


async def test_a_hidden_npc_is_in_no_list_suggestion_or_refusal(lantern, ivo):
    seen = [
        await ivo("character list"),
        await ivo("sheet", character="Lanter"),
        await ivo("test", skill="Deceive", against="Lanter"),
        await ivo("test", skill="Deceive", extras="helped by Lanter"),
        await ivo.suggest("sheet", "character", "Lan"),
        await ivo.suggest("test", "against"),
        await ivo.suggest("test", "extras", "helped"),
        await ivo.suggest("undo", "action"),
    ]
    assert "Lantern" not in str(seen)
    assert "no character called" in await ivo("sheet", character="Lantern")
    assert "73" not in str(await ivo.suggest("test", "skill", "Kin", character="Lantern"))


async def test_a_secret_effect_is_a_gm_modifier_to_its_player(group, ivo, gm):
    virus = Condition("Virus", {"all_tests": -10}, until=HOUR, secret=True)
    await group.alter("Ivo", conditions=(virus,))
    assert "Deceive 60 · GM modifier -10" in await ivo("test", 98, skill="Deceive")
    assert "→" not in await (await ivo("sheet")).press("Skills")
    await ivo("clock show")
    assert "conditions" not in await ivo.export()
    assert await ivo.suggest("gm end-effect", "effect", who="Ivo") == {}
    await (await ivo.bring("Ivo")).press("Update")
    assert "Virus (-10 all tests) · 1 hour left · secret" in await gm("sheet", character="Ivo")
    ended = await gm("clock advance", by="1 hour")
    assert "Virus" not in ivo.everything_seen()
    assert "Ivo: Virus" in (await ended.press("Reveal")).public_text


async def test_a_secret_fork_looks_like_anyone_else_to_its_player(group, ivo, gm):
    await gm.bring("Una")
    ((una,),) = group.sql("""SELECT id FROM documents WHERE listing LIKE '%"Una"%'""")
    lineage = Lineage(una, una, 0, Snapshot({}), secret=True)
    await group.alter("Ivo", kind=ForkKind.BETA, lineage=lineage)
    sheet = await ivo("sheet")
    assert "fork" not in sheet
    assert "→" not in await sheet.press("Skills")
    assert "kind" not in await ivo.export()
    await (await ivo.bring("Ivo")).press("Update")
    assert "Beta fork of Una" in await gm("sheet", character="Ivo")


async def test_a_discreet_effect_is_named_to_its_player_and_never_the_channel(alice, bob, gm):
    craving = {"name": "Craving", "effects": {"all_tests": -10}, "discreet": True}
    assert "Craving" in await alice.bring("Ivo", conditions=[craving])
    await alice("sheet", share=True)
    await alice("test", 98, skill="COG")
    assert "Craving ends" in await gm("gm end-effect", who="Ivo", effect="craving")
    assert "Craving" not in bob.everything_seen()
