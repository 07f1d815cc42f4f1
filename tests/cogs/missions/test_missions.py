"""The commands and cards of /mission, /egocast, /gear shop, /gear get and /identity."""

import pytest

from tests.support.playing import Seen, text_of

SMOOTH = [10, 10]  # Both resleeving tests passed.


def public(group):
    return [m for m in group.channel.history() if not m.flags.ephemeral]


def board(group, player):
    found = [m for m in public(group) if text_of(m).count("The team")]
    return Seen(player, group.channel, found, found)


@pytest.fixture(autouse=True)
async def _sava(alice):
    sheet = {"rep": {"i-rep": 60}, "traits": ["Resources 2"], "gear": ["Knife", "VPN App"]}
    await alice.bring("Sava", morph={"model": "Flat"}, **sheet)


async def test_a_party_of_four_is_sleeved_and_armed_in_six_presses_each(group, gm, alice):
    team = {
        "Sava": (alice, "Fury", "Soldier"),
        "Hex": (group.bob, "Ghost", "Hacker"),
        "Qi": (group.cara, "Arachnoid", "Techie"),
        "Berk": (group.seat("Dan"), "Defender", "Medic"),
    }
    for name, (player, _, _) in list(team.items())[1:]:
        await player.bring(name, morph={"model": "Flat"}, gear=["Holdout"])
    messages, actions = len(public(group)), len(group.env.http_requests)
    terms = ["egocast", "backups", "stocked"]
    seen = await (await gm("mission start")).fill(place="Titan", limits="reapers", provisos=terms)
    assert all(part in seen.public_text for part in ("Titan", "0 of 4 ready", "is backed up"))
    assert seen.pinged == ["Alice", "Bob", "Cara", "Dan"]

    for name, (player, morph, career) in team.items():
        seen = await (await board(group, player).press("Get ready")).choose(f"{morph} ·")
        seen = await seen.press("Confirm and resleeve", dice=SMOOTH)
        seen = await (await seen.choose("Firewall")).choose(career)
        assert not seen.public_text
        assert f"{name} gears up" in (await seen.press("Confirm")).public_text

    assert "4 of 4 ready" in board(group, gm)
    answered = [r for r in group.env.http_requests[actions:] if r.path.endswith("/callback")]
    assert len(answered) == 2 + 4 * 6  # The GM's command and form, and each player's presses.
    assert len(public(group)) - messages == 1 + 4 * 2  # The board, and a morph and a receipt each.
    for player, morph, _ in team.values():
        sheet = await player.export()
        assert (sheet["morph"]["model"], "Medium Pistol" in sheet["gear"]) == (morph, True)

    form = await gm("mission end")
    seen = await form.fill(rez="3", rep="i-rep +5", dice=SMOOTH * 4)
    assert "Sava Rez 0 → 3 · i-rep 60 → 65" in seen.public_text
    assert "This mission is over" in seen
    sheet = await alice.export()
    assert sheet["morph"]["model"] == "Flat"
    assert {"Knife", "Medium Pistol (stashed)"} <= set(sheet["gear"])


async def test_the_shop_is_private_and_outlasts_a_restart(group, alice, bob):
    await bob.bring("Hex")
    before = len(public(group))
    assert "Medic pack, Heavy Pistol" in await alice.suggest(
        "gear shop", "item", "Medic pack, heavy pi"
    )
    assert "Specs blueprint" in await alice.suggest("gear get", "item", "specs blue")
    seen = await alice("gear shop", item="Medic pack, Grin x10")
    await group.restart()
    seen = await (await seen.choose("Firearms")).choose("Holdout", "Medium Pistol")
    seen = await (await seen.press("Type or search")).fill(search="specs")
    assert "found" in seen
    seen = await (await seen.choose("Save this bill")).press("Raise GP")
    seen = await seen.choose("Minor i-rep")
    assert len(public(group)) == before
    form = await seen.press("Give GP away")
    hex_id = form.result.modal["components"][0]["component"]["options"][0]["value"]
    seen = await form.fill(to=[hex_id], points="4")
    assert "Sava gives 4 GP to Hex" in seen.public_text
    seen = await (await seen.press("Done")).press("Confirm")
    assert all(part in seen.public_text for part in ("of 19 GP", "Grin (×10)", "Minor i-rep favor"))


async def test_the_board_changes_terms_and_takes_a_player_as_they_are(group, gm, alice):
    seen = await (await gm("mission start")).fill(mp="lots")
    assert "Morph Points takes a whole number" in seen
    seen = await (await gm("mission start")).fill(provisos=["favors"])
    assert "needs gear" in seen
    assert (await seen.press("Change the terms", by=alice)).refused
    seen = await (await seen.press("Change the terms")).fill(gp="4", limits="weapon")
    assert all(part in seen.public_text for part in ("4 Gear Points", "Not to be had: Weapons"))
    assert "1 of 1 ready" in await seen.press("Ready as I am", by=alice)
    assert "under way" in await gm("mission start")


async def test_egocasting_out_and_home_needs_no_mission(alice):
    seen = await alice("egocast", lag="2 hours")
    assert all(part in seen for part in ("Flat and 1 item", "VPN App", "3 hours", "Pick a"))
    assert "egocasts home" in await alice("egocast", *SMOOTH, home=True)


async def test_gear_is_got_by_favor_money_and_fabber(gm, alice):
    seen = await (await alice("gear get", item="Knife, Utilitool")).choose("i-rep", dice=[40])
    assert all(part in seen for part in ("Minor i-rep favor", "3 hours"))
    assert "3 → 2" in await (await alice("gear get", item="Club")).press("Buy with Resources")
    seen = await (await alice("gear get", item="Club")).press("Write a blueprint")
    assert all(part in seen for part in ("Hardware: Armorer", "Program", "2 months"))
    seen = await (await alice("gear get", item="Club")).press("Find an open", dice=[10, 50])
    assert "Printing Club" in await seen.press("Print")
    assert "Knife · Utilitool" in await gm("clock advance", by="3 hours")


async def test_a_fake_id_is_set_up_in_private(alice):
    assert "No fake ID yet" in await alice("identity")
    await alice("gear add", item="Fake Ego ID")
    form = await (await alice("identity")).press("Set up")
    seen = await form.fill(name="Mara *Voss*", network=["g-rep"])
    assert "goes by Mara *Voss*" in seen
    assert not seen.public_text
    seen = await seen.press("Face an ID check", dice=[12])
    assert "ID passes" in seen.public_text
    assert "Mara" not in seen.public_text


async def test_superiors_that_shortened_a_job_are_not_offered_again(alice):
    seen = await (await alice("gear get", item="Club")).choose("i-rep", dice=[67])
    assert "2 superiors spent on time" in seen
    assert "Pick" not in seen


async def test_a_restore_into_the_home_morph_fetches_the_gear_left_with_it(alice):
    await alice("backup")
    await alice("egocast")
    assert "Flat: \n" not in (await alice("undo")).text
    await alice("gear add", item="Club")
    at_home = await (await alice("restore")).choose("Flat")
    seen = await at_home.press("Resleeve", dice=SMOOTH)
    assert "egocasts home" in seen
    assert (await alice.export())["gear"] == ["Knife", "VPN App", "Club (stashed)"]


async def fetched(player, item, **options):
    seen = await player("gear stash", item=item, back=True, **options)
    assert not seen.refused
    return next((title for title in seen.titles if "⚠" in title), "")


async def test_gear_of_the_field_is_flagged_when_it_is_fetched_at_home(alice):
    await alice("egocast")
    await alice("gear add", item="Club, Specs")
    await alice("gear stash", item="Specs")
    assert not await fetched(alice, "Specs")
    await alice("gear stash", item="Specs")
    await alice("egocast", *SMOOTH, home=True)
    for item in ("Club", "Specs"):
        assert await fetched(alice, item) == f"⚠ Sava left {item} in the field"
    await alice("gear stash", item="Club")
    assert not await fetched(alice, "Club")


async def test_a_stash_at_home_is_out_of_reach_only_while_they_are_away(alice):
    await alice("gear add", item="Club, Specs")
    await alice("gear stash", item="Club, Specs")
    await alice("egocast")
    assert await fetched(alice, "Club") == "⚠ Sava left Club at home"
    await alice("egocast", *SMOOTH, home=True)
    assert not await fetched(alice, "Specs")


async def test_of_two_alike_only_the_one_in_the_field_is_flagged(alice):
    await alice("egocast")
    await alice("gear add", item="Knife")
    await alice("egocast", *SMOOTH, home=True)
    await alice("gear stash", item="Knife")
    assert not await fetched(alice, "Knife", quantity=1)
    assert "in the field" in await fetched(alice, "Knife")


async def test_an_order_that_comes_to_the_field_too_late_is_out_of_reach(gm, alice):
    await alice("egocast")
    await (await alice("gear get", item="Club")).press("Buy with Resources")
    await alice("egocast", *SMOOTH, home=True)
    await gm("clock advance", by="3 hours")
    assert "in the field" in await fetched(alice, "Club")
