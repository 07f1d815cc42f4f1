import pytest


@pytest.fixture
async def lantern(fight, gm):
    """On 4 + 5 = 9, between Una and Kit."""
    await gm("npc create", name="Lantern", alias="A stranger", initiative=5, threat=3)
    return await gm("initiative add", 4, who="Lantern")


async def test_players_get_an_alias_and_no_numbers(fight, lantern, alice):
    assert "Lantern joins the fight on 9" in lantern
    assert fight.lines == ["▶ 11 Ivo", "○ 10 Una", "○ ? A stranger", "○ 7 Kit"]
    await (await fight.press("Extra action")).choose("Lantern")
    await fight.next(2)
    assert fight.title == "Round 1: A stranger to act"
    assert (await fight.press("View", alice)).refused
    assert "Lantern" not in str((await fight.press("Act first", alice)).options)
    await alice("history", full=True)
    seen = alice.everything_seen()
    assert "A stranger joins the fight\n" in seen
    assert not any(secret in seen for secret in ("Lantern", "Threat", "on 9", "Initiative +5"))


async def test_the_gms_own_view_has_it_all_and_follows_their_presses(fight, lantern):
    own = await fight.press("View")
    assert "` 9` Lantern" in own
    assert not own.public_text
    for _ in range(2):
        own = await own.press("Next")
        own.messages = [m for m in own.messages if m.flags.ephemeral]
    assert "Round 1: Lantern to act" in own
    assert fight.title == "Round 1: A stranger to act"


async def test_a_secret_trauma_does_not_stir_the_tracker(fight, lantern, gm, alice):
    before, edited = alice.everything_seen(), fight.message.edited_at
    await gm("stress add", amount=18, character="Lantern", visibility="blind")
    assert (alice.everything_seen(), fight.message.edited_at) == (before, edited)
    await fight.next()
    assert fight.lines[2:] == ["○ 7 Kit", "○ ? A stranger"]


async def test_a_count_taken_from_a_hidden_npc_stays_hidden(fight, lantern, alice):
    await fight.press("Delay", alice)
    await fight.next()
    await fight.press("Act now", alice)
    assert fight.lines[1:3] == ["▶ ? Ivo", "○ ? A stranger"]
    await alice("initiative leave")
    assert "Modifier" not in await alice("initiative join")


async def test_a_hidden_group_is_told_apart_by_number(tracker, gm):
    await gm("npc create", name="Guard", count=2, alias="A shape", threat=1)
    await gm("initiative add", 2, who="Guard")
    assert tracker.lines == ["○ ? A shape and A shape 2"]


async def test_undoing_a_rounds_end_shows_a_player_no_secret(fight, lantern, gm, cara):
    await gm("gm effect", who="Lantern", name="Cloaked", modifier=10, lasts="1 turn")
    await fight.next(3)
    await fight.press("Next", cara)
    assert "Cloaked" in await gm("history")
    await (await cara("undo")).press("Undo")
    assert fight.title == "Round 1: Kit to act"
    assert not any(secret in cara.everything_seen() for secret in ("Lantern", "Cloaked"))
