import pytest

POOLS = {"model": "Flat", "pools": {"moxie": 1, "vigor": 1}}


@pytest.fixture
async def ivo(alice):
    await alice.bring("Ivo", skills={"Guns": 60}, morph=POOLS)
    return alice


async def test_pending_posts_open_prompts_again_to_those_who_may_answer(ivo, bob, gm):
    hurt = await ivo("damage take", amount=6)
    assert "Nothing is waiting" in await bob("pending")
    assert "Wound check" in await gm("pending")
    again = await ivo("pending")
    assert not again.public_text
    assert "stays up" in (await again.press("Roll", dice=[12])).public_text
    assert "settled already" in await hurt.press("Roll")
    assert "Nothing is waiting" in await ivo("pending")


async def test_a_roll_that_nothing_hangs_on_is_not_pending(ivo):
    await ivo("test", 61, skill="Guns")
    assert "Nothing is waiting" in await ivo("pending")


async def test_many_prompts_are_paged(ivo):
    for _ in range(5):
        await ivo("stress add", amount=6)
        await ivo("stress heal", amount=6)
    assert (await ivo("pending")).titles[4:] == ["1 more"]
    assert len((await ivo("pending", page=2)).titles) == 1


async def test_a_check_that_the_gm_causes_pings_its_player_and_nobody_else(group, ivo, gm):
    asked = await gm("damage take", amount=6, character="Ivo")
    sent = group.env.http_requests[-1].json["data"]
    assert asked.messages[0].content == ivo.member.mention
    assert sent["allowed_mentions"] == {"parse": [], "users": [ivo.member.id]}


@pytest.mark.parametrize(("button", "target"), [("+20 (Vigor)", 35), ("Ignore modifiers", 45)])
async def test_an_asked_test_offers_the_spends_before_the_roll(ivo, button, target):
    asked = await ivo("damage take", amount=18)
    assert f"against {target} " in await asked.press(button, dice=[12])


async def test_only_a_gm_waives_a_test(ivo, gm):
    asked = await ivo("damage take", amount=6)
    assert "Only a GM" in await asked.press("Waive")
    assert "The GM waives Ivo's Wound check" in await asked.press("Waive", by=gm)


@pytest.mark.parametrize(
    ("person", "command", "dice", "options"),
    [
        ("alice", "test", [98], {"skill": "Guns"}),
        ("alice", "recharge long", [], {}),
        ("gm", "clock advance", [], {"by": "1 minute"}),
    ],
)
async def test_nobody_dodges_a_result_by_ignoring_it(group, ivo, person, command, dice, options):
    waiting = await ivo("stress test", 81, sv="1d6")
    moved_on = await getattr(group, person)(command, 5, *dice, **options)
    assert moved_on.titles[0] == "Ivo · Stress test failed: 5 stress"
    assert "settled already" in await waiting.press("Flip")


async def test_the_next_roll_closes_older_pool_buttons_of_that_character_alone(ivo, bob):
    await bob.bring("Una", skills={"Guns": 60}, morph=POOLS)
    ivos, unas = await ivo("test", 61, skill="Guns"), await bob("test", 61, skill="Guns")
    await ivo("test", 98, skill="Guns")
    assert "settled already" in await ivos.press("Flip")
    assert "Guns: success" in await unas.press("Flip")


async def test_a_point_that_has_gone_since_cannot_be_spent(ivo):
    waiting = await ivo("stress test", 81, sv="1d6")
    await ivo("pool spend", on="gaffe")
    afresh = await waiting.press("Flip")
    assert "Things have changed" in afresh
    assert afresh.buttons == ["Accept"]


async def test_a_button_works_after_a_restart_for_its_owner(group, ivo, bob):
    missed, sheet = await ivo("test", 61, skill="Guns"), await ivo("sheet")
    await group.restart()
    await group.env.advance_time(3 * 24 * 3600)
    assert (await missed.press("Flip", by=bob)).refused
    assert "Guns: success" in await missed.press("Flip")
    assert "Guns 60" in await sheet.press("Skills")


async def test_a_prompt_follows_its_character_to_a_new_player(ivo, bob):
    asked = await ivo("damage take", amount=6)
    await ivo("character give", user=bob)
    assert (await asked.press("Roll")).refused
    assert "stays up" in await asked.press("Roll", by=bob, dice=[12])


async def test_deleting_a_character_closes_their_prompts(ivo, gm):
    await ivo("damage take", amount=6)
    await (await ivo("character delete", character="Ivo")).press("Delete")
    assert "Nothing is waiting" in await gm("pending")
