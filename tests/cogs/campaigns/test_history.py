import re

import pytest

from cogs.commands import history


def labels(seen):
    return re.findall(r"· (r\d+):", seen.text)


async def rolls(player, count):
    for n in range(1, count + 1):
        await player("roll", 3, dice="1d6", label=f"r{n}")


async def exported(gm, **filters):
    seen = await gm("history", export=True, **filters)
    assert not seen.public_text
    return (await seen.messages[0].attachments[0].read()).decode()


@pytest.fixture
async def ivo(alice):
    await alice.bring("Ivo", skills={"Guns": 60}, ego_flex=1)
    return alice


@pytest.fixture
async def lantern(gm):
    await gm("npc create", name="Lantern", alias="A stranger", skill=73)


async def test_the_last_five_after_a_restart(group, alice, bob, gm):
    await rolls(alice, 6)
    await alice("roll", 3, dice="1d6", label="r7", visibility="blind")
    await group.restart()
    for player in (alice, bob):
        assert labels(await player("history", last=5)) == ["r2", "r3", "r4", "r5", "r6"]
    seen = await gm("history", last=5)
    assert labels(seen) == ["r3", "r4", "r5", "r6", "r7"]
    assert "r7: 3 (blind)" in seen
    assert not seen.public_text


async def test_each_filter_reaches_the_history_and_an_entry_says_who_and_when(group, ivo, bob, gm):
    mars = group.guild.create_text_channel("mars")
    await gm("clock advance", by="26 hours")
    await bob("roll", 3, dice="1d6", label="r1", channel=mars)
    await gm("roll", 3, dice="1d6", label="r2", visibility="private")
    await ivo("test", 98, skill="Guns")
    await (await gm("undo")).press("Undo")
    assert labels(await gm("history", user=bob)) == ["r1"]
    assert labels(await gm("history", here=True, channel=mars)) == ["r1"]
    assert labels(await gm("history", only="by a GM")) == ["r2"]
    seen = await gm("history", character="ivo", search="guns")
    assert all(
        words in seen for words in ("Undone", "98 against 60", "Alice", "Day 2, 02:00", "<t:")
    )
    assert not labels(seen)


async def test_the_gms_secrets_do_not_shift_a_players_pages(ivo, gm):
    async def pages():
        asked = ({"last": 1}, {"skip": 1}, {"full": True})
        return [repr(await ivo("history", **options)) for options in asked]

    before = await pages()
    await gm("npc create", name="Lantern", alias="A stranger")
    await gm("test", 10, skill="Perceive", character="Ivo", visibility="blind")
    await (await gm("undo")).press("Undo")
    assert await pages() == before


async def test_pages_go_back_in_time_and_stay_put_as_play_goes_on(alice, bob):
    await rolls(alice, 20)
    first = await alice("history", only="rolls")
    assert labels(first) == [f"r{n}" for n in range(13, 21)]
    await rolls(bob, 1)
    second = await first.press("Next")
    assert second.titles == ["History: 9 to 16 back"]
    assert labels(second) == [f"r{n}" for n in range(5, 13)]
    assert labels(await second.press("Next")) == ["r1", "r2", "r3", "r4"]


async def test_it_says_how_to_reach_older_entries(alice):
    await rolls(alice, 5)
    assert "add skip:3" in await alice("history", last=3, only="rolls")
    older = await alice("history", last=3, skip=3, only="rolls")
    assert labels(older) == ["r1", "r2"]
    assert "skip" not in older


@pytest.mark.logs_errors
async def test_a_reply_that_discord_lost_is_there_in_full(group, ivo):
    group.env.inject_error("POST", "/interactions/*/*/callback", status=400, code=50035)
    group.rng.script(42)
    await ivo.member.slash(group.channel, "test", skill="Guns", modifier=-10)
    assert "Rolled 42" not in ivo.everything_seen()
    seen = await ivo("history", last=1, full=True)
    assert "Rolled 42 against 50" in seen
    assert "Guns 60 · Modifier -10" in seen


async def test_what_people_typed_is_not_markup(alice):
    await alice("roll", 3, dice="1d6", label="||x|| @everyone")
    (embed,) = (await alice("history", last=1)).messages[0].embeds
    assert embed.fields[0].name == "Alice · \\|\\|x\\|\\| @\u200beveryone: 3"


async def test_an_empty_history_says_so(newcomers):
    assert "The history is empty" in await newcomers.alice("history")


async def test_the_gm_exports_a_log_from_first_to_last(ivo, lantern, gm):
    await ivo("test", 10, skill="Guns")
    await gm("test", 41, skill="Guns", character="Lantern", visibility="blind")
    await (await gm("undo")).press("Undo")
    players = await exported(ivo)
    assert "Guns" in players
    assert "Lantern" not in players
    assert "blind" not in players
    log = re.sub(r"^\d\d:\d\d · ", "", await exported(gm, only="rolls"), flags=re.MULTILINE)
    assert log.splitlines()[2:] == [
        "Day 1, 00:00 · /test by Alice",
        "  Ivo · Guns: success",
        "    Rolled 10 against 60 (61% chance)",
        "    Guns 60",
        "",
        "Day 1, 00:00 · /test by GM (GM) · UNDONE",
        "  Lantern · Guns: 1 superior success (blind)",
        "    Rolled 41 against 73 (74% chance)",
        "    Guns 73",
    ]
    assert "nothing to export" in await gm("history", export=True, search="zebra")


async def test_a_log_too_large_for_discord_keeps_its_latest_entries(alice, gm, monkeypatch):
    monkeypatch.setattr(history, "MAX_FILE", 200)
    await rolls(alice, 5)
    log = await exported(gm)
    assert re.match(r"\d\d:\d\d · Day 1", log)
    assert ("r5" in log, "r1" in log) == (True, False)


async def test_history_and_undo_reach_back_past_200_actions(group, ivo, bob, gm):
    await ivo("stress add", amount=3)
    for n in range(1, 206):
        group.rng.script(3)
        await bob.member.slash(group.channel, "roll", dice="1d6", label=f"r{n}")
    assert "/stress add by Alice" in await bob("history", search="stress")
    assert re.findall(r"· r(\d+):", await exported(gm)) == [str(n) for n in range(1, 206)]
    (root,) = (await gm.suggest("undo", "action", "stress add")).values()
    await (await gm("undo", action=root)).press("Undo")
    assert "Stress 0 of 30" in await ivo("sheet")
