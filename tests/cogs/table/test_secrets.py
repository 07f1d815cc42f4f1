import discord
import pytest

MOXIE = {"model": "Flat", "pools": {"moxie": 1}}


@pytest.fixture
async def ivo(alice):
    await alice.bring("Ivo", skills={"Deceive": 60}, morph=MOXIE)
    return alice


async def test_a_secret_roll_is_a_note_with_view_and_reveal(group, ivo, bob, gm):
    await group.restart()
    private = await ivo("test", 89, skill="Deceive", visibility="private")
    assert "89" in private
    assert (await private.press("View", by=bob)).refused
    for viewer in (ivo, gm):
        assert "89" in await private.press("View", by=viewer)
    assert "89" not in bob.everything_seen()

    blind = await ivo("roll", 17, dice="1d20", visibility="blind")
    assert "17" in await blind.press("View", by=gm)
    assert "17" not in ivo.everything_seen() + str(list(await ivo.suggest("undo", "action")))
    assert "17" in (await blind.press("Reveal", by=gm)).public_text
    assert blind.public_text in bob.everything_seen()


async def test_what_the_gm_does_in_secret_posts_nothing(ivo, gm):
    before = ivo.everything_seen()
    await gm("gm effect", name="Virus", modifier=-10, secret=True)
    for visibility in ("private", "blind"):
        seen = await gm("test", 89, skill="Deceive", character="Ivo", visibility=visibility)
    assert ivo.everything_seen() == before
    assert await ivo.suggest("gm end-effect", "effect", who="Ivo") == {}
    assert "89" in (await seen.press("Reveal")).public_text


async def test_a_contest_with_a_hidden_npc_shows_only_the_players_numbers(lantern, ivo, gm):
    asked = await gm("test", 45, skill="Kinesics", character="Lantern", against="Ivo: Deceive")
    seen = await asked.press("Roll", by=ivo, dice=[98])
    assert all(words in seen.public_text for words in ("A stranger", "98"))
    assert not any(secret in seen.public_text for secret in ("Lantern", "73", "45"))


async def test_gms_and_options_are_set_and_listed(gm, alice):
    await gm("gm add", user=alice)
    assert "Alice" in await gm("gm list")
    await gm("gm remove", user=alice)
    assert "Alice" not in await gm("gm list")
    assert "45" in (await gm("gm options", clinic_skill=45, frequent_merging=True)).public_text


@pytest.fixture
async def lantern(group, gm):
    await gm.bring("Lantern", skills={"Kinesics": 73}, morph=MOXIE)
    await group.alter("Lantern", owner=None, alias="A stranger")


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


async def test_manage_server_alone_shows_no_secret(group, ivo):
    role = group.guild.create_role("Staff", permissions=discord.Permissions(manage_guild=True))
    manager = group.seat("Mara", role)
    seen = await ivo("roll", 3, dice="1d6", visibility="blind")
    for button in ("View", "Reveal"):
        assert (await seen.press(button, by=manager)).refused
    assert (await manager("sheet", character="Ivo")).refused
    assert "Mara is now a GM" in (await manager("gm add", user=manager)).public_text
    assert "1d6: 3" in await seen.press("View", by=manager)


async def test_a_bot_can_be_neither_gm_nor_player(group, gm, ivo):
    robot = group.guild.add_member(group.env.create_user("Robot", bot=True))
    assert "is a bot" in await gm("gm add", user=robot)
    assert "is a bot" in await ivo("character give", user=robot)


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


async def test_a_secret_card_says_who_can_read_it(lantern, ivo, gm):
    private = await ivo("roll", 3, dice="1d6", visibility="private")
    for seen in (private, await private.press("View", by=gm)):
        assert "Only Alice and the GMs can read this" in seen
    for button in ("Reveal", "View"):
        assert "can read this" not in await private.press(button, by=gm)
    for options in ({"character": "Ivo", "visibility": "private"}, {"character": "Lantern"}):
        seen = await gm("test", 98, skill="Fray", **options)
        assert "Only the GMs can read this" in seen
        assert "can read this" not in seen.public_text


async def test_secret_options_get_a_private_first_reply(lantern, ivo, gm):
    await gm("npc create", name="Drone", count=2, hidden=True)
    for seen in (
        await gm("npc introduce", npc="lantern"),
        await gm("npc introduce", npc="Drone"),
        await ivo("roll", 3, dice="1d6", label="Poison", visibility="blind"),
    ):
        assert [message.flags.ephemeral for message in seen.messages] == [True, False]
    for seen in (
        await ivo("roll", 3, dice="1d6", label="Lantern"),
        await gm("roll", 3, dice="1d6"),
    ):
        assert [message.flags.ephemeral for message in seen.messages] == [False]


async def test_a_gm_reveals_from_the_history(ivo, gm):
    await gm("roll", 17, dice="1d20", label="Ambush", visibility="private")
    await gm("roll", 4, dice="1d20", label="Weather", visibility="blind")
    assert not (await ivo("history")).options
    history = await gm("history")
    _, older = history.options
    shown = await history.choose(older)
    assert "Ambush" in shown.public_text
    assert "Weather" not in ivo.everything_seen()
    assert len((await gm("history")).options) == 1


async def test_a_secret_trait_is_revealed_by_command(ivo, gm):
    blind = {"character": "Ivo", "visibility": "blind"}
    assert "/gm reveal" in await gm("character set", field="Trait", value="Acumen 2", **blind)
    assert "Acumen" not in await ivo("sheet")
    assert await ivo.suggest("gm reveal", "secret", who="Ivo") == {}
    (secret,) = await gm.suggest("gm reveal", "secret", who="Ivo")
    assert "Acumen 2" in (await gm("gm reveal", who="Ivo", secret=secret)).public_text


@pytest.fixture
async def stranger(gm):
    await gm("npc create", name="Zephyr 🔴", alias="A stranger", gear="Vorpal Spoon 2d10 melee")
    await gm("character use", character="Zephyr")


async def test_a_hidden_attackers_weapon_cannot_be_opened(stranger, ivo, gm):
    seen = await gm("attack", 12, target="Ivo", weapon="Vorpal Spoon")
    assert [message.flags.ephemeral for message in seen.messages] == [True, False]
    assert "Vorpal" not in seen.public_text
    assert "Only the GMs can read this" in await seen.press("View")
    assert "Only the GMs can read this" in await seen.press("Details")
    details = await seen.press("Details", by=ivo)
    assert not any(words in details for words in ("Vorpal", "Zephyr", "12", "can read this"))


async def test_a_name_without_its_emoji_cannot_be_opened(stranger, gm):
    seen = await gm("npc introduce", npc="Zephyr")
    assert [message.flags.ephemeral for message in seen.messages] == [True, False]


async def test_a_secret_prompt_says_who_can_read_it_wherever_it_is_put(stranger, ivo, gm):
    await gm("attack", 12, target="Ivo", visibility="private")
    pending = await ivo("pending")
    for seen in (pending, await pending.press("Details")):
        assert "Only Alice and the GMs can read this" in seen


async def test_viewing_a_card_leaves_its_sequel_whole(alice, gm):
    await alice.bring("Ivo", ego_flex=1)
    hit = await alice("damage take", amount=6, visibility="private")
    missed = await hit.press("Roll", dice=[61])
    await hit.press("View", by=gm)
    assert "takes 6 damage" in await missed.press("Accept")
