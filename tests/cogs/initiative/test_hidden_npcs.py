import pytest


@pytest.fixture
async def lantern(fight, gm):
    """On 4 + 5 = 9, between Una and Kit."""
    await gm("npc create", name="Lantern", alias="A stranger", initiative=5, threat=3)
    return await gm("initiative add", 4, who="Lantern")


async def test_the_gms_own_view_has_it_all_and_follows_their_presses(fight, lantern, gm, alice):
    assert (await fight.press("View", alice)).refused
    await (await fight.press("Extra action")).choose("Lantern")
    own = await fight.press("View")
    assert "Lantern" in own
    assert not own.public_text
    for _ in range(2):
        own = await own.press("Next")
        own.messages = [m for m in own.messages if m.flags.ephemeral]
    assert "Lantern to act" in own
    assert "A stranger" in fight.title
    before, edited = alice.everything_seen(), fight.message.edited_at
    await gm("stress add", 0, amount=18, character="Lantern", visibility="blind")
    assert (alice.everything_seen(), fight.message.edited_at) == (before, edited)
    await alice("history", full=True)
    seen = alice.everything_seen()
    assert not any(secret in seen for secret in ("Lantern", "Threat", "on 9", "Initiative +5"))


async def test_undoing_a_rounds_end_shows_a_player_no_secret(fight, lantern, gm, cara):
    await gm("gm effect", who="Lantern", name="Cloaked", modifier=10, lasts="1 turn")
    await fight.next(3)
    await fight.press("Next", cara)
    assert "Cloaked" in await gm("history")
    await (await cara("undo")).press("Undo")
    assert "Kit" in fight.title
    assert not any(secret in cara.everything_seen() for secret in ("Lantern", "Cloaked"))
