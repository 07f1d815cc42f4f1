import pytest

POOLS = {"model": "Flat", "pools": {"moxie": 1, "vigor": 1}}


@pytest.fixture
async def ivo(alice):
    await alice.bring("Ivo", skills={"Guns": 60}, morph=POOLS)
    return alice


async def test_pending_posts_a_prompt_again_in_private(ivo):
    await ivo("damage take", amount=6)
    stale, again = await ivo("pending"), await ivo("pending", page=1)
    assert not again.public_text
    assert "Wound check" in (await again.press("Roll", dice=[12])).public_text
    assert (await stale.press("Roll")).refused


async def test_a_check_that_the_gm_causes_pings_its_player_and_nobody_else(group, ivo, gm):
    asked = await gm("damage take", amount=6, character="Ivo")
    sent = group.env.http_requests[-1].json["data"]
    assert asked.messages[0].content == ivo.member.mention
    assert sent["allowed_mentions"] == {"parse": [], "users": [ivo.member.id]}


async def test_a_button_works_after_a_restart_for_its_owner(group, ivo, bob):
    missed, sheet = await ivo("test", 61, skill="Guns"), await ivo("sheet")
    await group.restart()
    await group.env.advance_time(3 * 24 * 3600)
    assert (await missed.press("Flip", by=bob)).refused
    assert "Guns: success" in await missed.press("Flip")
    assert "Guns 60" in await sheet.press("Skills")
