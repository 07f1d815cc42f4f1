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


async def test_an_entry_has_the_roll_who_made_it_and_when(ivo, gm):
    await gm("clock advance", by="26 hours")
    await (await ivo("test", 61, skill="Guns")).press("Flip")
    seen = await ivo("history", last=2)
    assert "Ivo · Guns: 1 superior failure\nRolled 61 against 60" in seen
    assert "/test by Alice · Day 2, 02:00 · <t:" in seen
    assert "Ivo · Guns: success\nRolled 61, flipped to 16" in seen


async def test_a_private_roll_is_there_for_its_player_and_the_gms(alice, bob, gm):
    await alice("roll", 3, dice="1d6", label="r1", visibility="private")
    assert [labels(await p("history")) for p in (alice, gm, bob)] == [["r1"], ["r1"], []]


async def test_a_change_that_was_answered_in_private_is_there_for_the_gms(ivo, bob, gm):
    assert not (await ivo("saved add", name="Haymaker", dice="3d10")).public_text
    assert "Haymaker" in await gm("history")
    assert "Haymaker" in await ivo("history")
    assert "Haymaker" not in await bob("history")


async def test_a_revealed_roll_is_there_for_all_once(alice, bob, gm):
    blind = await alice("roll", 3, dice="1d6", label="r1", visibility="blind")
    await blind.press("Reveal", by=gm)
    seen = await bob("history")
    assert labels(seen) == ["r1"]
    assert "blind" not in seen


@pytest.mark.parametrize(
    "asked",
    [
        {},
        {"last": 1},
        {"skip": 1},
        {"full": True},
        {"only": "secret"},
        {"only": "rolls"},
        {"only": "by a GM"},
        {"only": "undone"},
        {"search": "Lantern"},
        {"search": "stress"},
        {"character": "Lantern"},
        {"character": "Ivo"},
    ],
)
async def test_the_gms_secrets_change_nothing_in_a_players_history(group, ivo, gm, asked):
    group.rng.free = True
    before = await ivo("history", **asked)
    await gm("npc create", name="Lantern", alias="A stranger")
    await gm("stress test", 98, 9, 9, sv="2d10", character="Lantern", visibility="blind")
    await gm("test", skill="Perceive", character="Ivo", visibility="blind")
    await (await gm("undo")).press("Undo")
    after = await ivo("history", **asked)
    assert (after.text, after.buttons) == (before.text, before.buttons)


async def test_a_hidden_npc_is_there_under_its_alias_and_not_found_by_name(lantern, gm, bob):
    await gm("test", 41, skill="Guns", character="Lantern")
    seen = await bob("history", search="stranger", full=True)
    assert "A stranger · Guns: success" in seen
    assert not any(secret in seen for secret in ("Lantern", "73", "41"))
    assert "Nothing in the history fits" in await bob("history", search="Lantern")
    assert "Rolled 41 against 73" in await gm("history", character="Lantern")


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


async def test_filters(group, ivo, bob, gm):
    mars = group.guild.create_text_channel("mars")
    await ivo("roll", 3, dice="1d6", label="r1")
    await bob("roll", 3, dice="1d6", label="r2", channel=mars)
    await gm("roll", 3, dice="1d6", label="r3", visibility="private")
    await ivo("test", 10, skill="Guns")
    assert labels(await gm("history", user=bob)) == ["r2"]
    assert labels(await gm("history", here=True, channel=mars)) == ["r2"]
    assert labels(await gm("history", only="secret")) == ["r3"]
    assert labels(await gm("history", only="by a GM")) == ["r3"]
    assert "/character import" not in await gm("history", only="rolls")
    for seen in (await gm("history", character="ivo"), await gm("history", search="guns IVO")):
        assert "Ivo · Guns" in seen
        assert not labels(seen)


async def test_an_undone_roll_stays_and_is_marked(alice, gm):
    await rolls(alice, 2)
    await (await gm("undo")).press("Undo")
    seen = await alice("history")
    assert "Undone: Alice · r2" in seen
    assert "\nAlice · r1" in seen
    assert labels(await alice("history", only="undone")) == ["r2"]


async def test_a_gms_edit_is_shown_as_the_gms_even_after_they_step_down(group, ivo):
    mara = group.seat("Mara")
    await group.gm("gm add", user=mara)
    await mara("character set", character="Ivo", field="Guns", value="80")
    await group.gm("gm remove", user=mara)
    await ivo("character set", field="Guns", value="70")
    seen = await ivo("history", character="Ivo")
    assert "Guns 60 → 80\n*/character set by Mara (GM)" in seen
    assert "Guns 80 → 70\n*/character set by Alice ·" in seen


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
    assert "Only a GM" in await ivo("history", export=True)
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


async def test_a_blind_roll_does_not_show_in_a_players_undo(ivo, lantern, gm):
    await ivo("stress add", amount=3)
    before = await ivo("undo")
    await gm("test", 10, skill="Perceive", character="Ivo", visibility="blind")
    await gm("damage take", amount=3, character="Lantern")
    assert (await ivo("undo")).text == before.text


async def test_undo_is_refused_in_the_same_words_for_a_secret_as_for_a_public_change(ivo, gm):
    await ivo("stress add", amount=3)
    refusals = set()
    for visibility in ("public", "blind"):
        await gm("stress add", amount=1, character="Ivo", visibility=visibility)
        refusals.add((await ivo("undo")).text)
        await (await gm("undo")).press("Undo")
    assert refusals == {"A later action depends on that one, so only a GM can undo it now."}


async def test_a_player_cannot_undo_or_be_offered_a_secret_action(ivo, lantern, gm):
    (root,) = (await gm.suggest("undo", "action", "npc create")).values()
    assert "Lantern" not in str(await ivo.suggest("undo", "action", "Lantern"))
    refusal = await ivo("undo", action=root)
    assert refusal.refused
    assert not any(secret in refusal for secret in ("Lantern", "npc"))
