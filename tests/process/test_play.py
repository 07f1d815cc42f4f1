"""Play through one real process, each test in a server of its own, while Discord misbehaves."""

import asyncio

import pytest
import pytest_asyncio

from tests.standin.exchange import DEFERRED_EDIT, EPHEMERAL, THINKING
from tests.standin.payloads import Channel, Role, User
from tests.standin.process import hosting
from tests.standin.rest import Fault
from tests.standin.server import StandIn
from tests.standin.table import Server
from tests.support.specification import objections

pytestmark = pytest.mark.asyncio(loop_scope="module")

LATE = 1.4  # Seconds on the way: an interaction that is still trusted, and soon deferred.


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def host(tmp_path_factory):
    async with hosting(StandIn(check=objections), tmp_path_factory.mktemp("host")) as host:
        host.environment["LOADED_DICE"] = "1"
        run = await host.connect()
        yield host
        assert await run.stop() == 0


@pytest.fixture
def discord(host):
    return host.discord


@pytest_asyncio.fixture(loop_scope="module")
async def server(host, discord):
    discord.age = discord.clock_error = 0
    return await Server(host).seated()


async def test_a_whole_scene(server, discord):
    gm, sava, other_id = server.gm, server.player, server.id + 3

    async def hex_(path, **options):
        return await discord.answer(server.id, other_id, path, **options)

    await (await sava("test", skill="50")).shows("Rolled **12** against **50**")
    await (await sava("stress test", sv="2/half")).shows("Stress")

    await sava("fork create", name="Echo")
    await server.press(await sava("merge fork", fork="Echo"), "Merge")
    assert [ego.get("state") for ego in server.documents("Ego")] == [None, "merged"]

    await hex_("character sample", name="Hex")
    for name in ("Sava", "Hex"):
        await gm("psi infect", strain="Swarm", character=name)
    await server.press(await sava("swarm link", other="Hex"), "Agree", by=other_id)
    await (await hex_("swarm say", thought="Mind the hangar")).shows("Mind the hangar")

    await gm("bank open", points=6)
    rolled = await server.press(await sava("morph acquire", morph="Exalt"), "Roll")
    await server.press(rolled, "Confirm and store")
    assert "Exalt" in str(server.documents("Morph"))

    secret = await sava("roll", dice="1d1+776", visibility="private")
    await (await server.press(await secret.shows("acts in private"), "View", server.gm_id)).shows(
        "777"
    )
    assert "777" not in secret.public_text
    assert not discord.rest.rejected


@pytest.mark.parametrize("clock_error", [0, -600, 600, 25])
async def test_expired_interactions_that_a_resume_replays_do_nothing(server, discord, clock_error):
    discord.clock_error = clock_error
    await server.player("sheet")
    sessions, tries = len(discord.identified), []
    async with discord.outage():
        for discord.age in (40, 25, 10, 0):
            tries.append(await server.send("damage take", amount=2))
    await tries[-1].shows("Sava takes 2")
    for exchange in tries:
        await exchange.until(lambda exchange=exchange: exchange.tries)
    await server.player("sheet")
    assert (server.damage, len(discord.identified)) == (2, sessions)


@pytest.mark.parametrize("clock_error", [-600, 600])
async def test_a_wrong_clock_costs_one_defer(server, discord, clock_error):
    discord.clock_error = clock_error
    rolls = [await (await server.player("roll", dice="1d1")).shows("1d1: 1") for _ in range(3)]
    assert [roll.response["type"] == THINKING for roll in rolls] == [True, False, False]


async def test_an_interaction_that_is_delivered_twice_acts_once(server, discord):
    first = await server.player("damage take", amount=2)
    await (await discord.redeliver(first)).shows("Sava takes 2")
    assert server.damage == 2


async def test_a_slow_action_defers_in_private(server, discord):
    discord.age = LATE
    with server.locked():
        rolls = {
            visibility: await discord.command(
                server.id, user, "roll", dice="1d1+776", visibility=visibility
            )
            for user, visibility in [
                (server.gm_id, "blind"),
                (server.player_id, "private"),
                (server.player_id, "public"),
            ]
        }
        await asyncio.gather(*(roll.wait() for roll in rolls.values()))
    for visibility, roll in rolls.items():
        assert roll.response == {"type": THINKING, "data": {"flags": EPHEMERAL}}
        await roll.shows("777")
        assert ("777" in roll.public_text) == (visibility == "public")
    assert "acts in private" in (await rolls["private"].shows("acts in private")).public_text


async def test_a_pasted_label_that_waits_to_be_read_is_deferred_in_time(server, discord):
    with server.locked():
        await (await server.send("damage take", amount=1)).wait()  # It holds the campaign's turn.
        discord.age = LATE
        pasted = await (await server.send("test", skill="Fray · 80")).wait(2)
    assert pasted.response["type"] == THINKING
    assert "Sava · Fray" in (await pasted.shows("Sava · Fray")).public_text


async def test_a_press_behind_a_rate_limited_edit_is_deferred_and_then_answered(server, discord):
    tracker, rest = await server.fight(), discord.rest
    rest.faults[server.id], rest.retry_after = [None, Fault.RATE_LIMIT], 1.5
    await server.player("damage take", amount=20)
    await rest.until(lambda: not rest.faults[server.id], 20)
    discord.age = LATE
    pressed = await server.press(tracker, "Begin")
    assert pressed.response["type"] == DEFERRED_EDIT
    assert "Round 1" in str(server.trackers)


async def test_a_large_file_is_uploaded_after_a_defer(server):
    for number in range(40):
        await server.gm("npc create", name=f"Guard {number}", count=5)
    export = await server.gm("campaign export")
    assert export.response["type"] == THINKING
    assert (await server.player("character export")).response["type"] != THINKING


async def test_a_fight_where_the_bot_cannot_see_has_one_tracker(server, discord):
    discord.rest.denied.add(server.id)
    tracker = await server.gm("initiative start")
    await server.gm("initiative add", who="party")
    await discord.rest.until(lambda: "View Channel" in str(server.messages), 20)
    for _ in range(3):
        await server.player("damage take", amount=12)
    await server.press(tracker, "Begin")
    (only,) = server.trackers
    assert "Round 1: Sava" in str(only)


async def test_a_fight_in_a_deleted_channel_ends_after_one_404(server, discord):
    await server.fight()
    discord.rest.deleted.add(server.id)
    discord.channel_of[server.id], before = server.id + 5, discord.rest.requests_in[server.id]
    await (await server.player("damage take", amount=20)).shows("its channel was deleted")
    await server.player("damage take", amount=12)
    await (await server.gm("history", last=2)).shows("its channel was deleted")
    assert (server.documents("Fight"), discord.rest.requests_in[server.id] - before) == ([], 1)


async def test_an_uncached_server_honours_the_gm_role_and_takes_a_place(server, discord):
    role, side = server.id + 6, server.id + 5
    await server.gm("campaign gm-role", role=Role(role))
    discord.roles_of[server.player_id] = [role]
    await (await server.player("clock advance", by="1 day")).shows("Day 2")
    await server.gm("campaign create", name="Mars", place=Channel(side))
    discord.channel_of[server.id] = side
    await (await server.gm("clock show")).shows("Day 1")
    await (await server.gm("campaign gm-channel", to=Channel(side))).shows("has not joined")


async def test_a_locked_database_says_so_and_recovers(server):
    with server.locked():
        await (await server.send("damage take", amount=1)).shows("locked by another program, so no")
    await server.player("damage take", amount=2)
    assert server.damage == 2


async def test_of_two_presses_at_once_one_wins(server, discord):
    await server.player("fork create", name="Echo")
    forecast = await server.player("merge fork", fork="Echo")
    users = server.player_id, server.gm_id
    presses = await asyncio.gather(*(server.press(forecast, "Merge", user) for user in users))
    assert sorted("settled already" in press.text for press in presses) == [False, True]


async def test_of_two_spends_of_the_last_point_one_wins(server):
    await server.player("character create", name="Plain", morph="Flat")
    options = {"skill": "COG", "spend": "boost-flex", "character": "Plain"}
    spends = await asyncio.gather(server.player("test", **options), server.gm("test", **options))
    assert sorted('"title"' in spend.text for spend in spends) == [False, True]
    assert server.documents("Ego")[-1]["spent"] == {"flex": 1}


async def test_a_prompts_id_means_nothing_in_another_server(host, server, discord):
    other = Server(host)
    await other.gm("gm add", user=User(server.gm_id))
    asked = await server.player("character delete", character="Sava")
    pressed = await discord.press(asked, "Delete", guild_id=other.id, user_id=server.gm_id)
    await pressed.shows("settled already")
    assert "Sava" in (await server.player("sheet")).text
