"""One mission from its board to its recap, for what the features owe each other."""

import re

from tests.support.playing import Seen

SMOOTH = [10, 10]  # Both resleeving tests passed.
MISS = 98


def latest(player, label):
    """The newest message that has such a button."""
    channel = player.group.channel
    shown = (Seen(player, channel, [m], [m]) for m in channel.history(viewer=player.member)[::-1])
    return next(seen for seen in shown if any(b.startswith(label) for b in seen.buttons))


async def arrive(player, morph, goods):
    bank = await latest(player, "Get ready").press("Get ready")
    await (await bank.choose(f"{morph} ·")).press("Confirm and resleeve", dice=SMOOTH)
    return await (await player("gear shop", item=goods)).press("Confirm")


async def test_a_mission_with_a_hack_a_fight_a_death_and_a_merge(group, gm, alice, bob):
    await alice.bring("Sava", skills={"Guns": 70, "Fray": 50}, gear=["Knife", "Saucer"])
    await bob.bring("Hex", skills={"Infosec": 80})
    form = await gm("mission start")
    await form.fill(place="Titan", provisos=["egocast", "backups", "stocked"])
    await arrive(alice, "Fury", "Guardian Angel, MRDR, Medium Pistol")
    assert "2 of 2 ready" in await arrive(bob, "Ghost", "Exploit App")
    assert "Saucer: stashed" in await alice("me")
    assert "left Knife at home" in await alice("gear stash", item="Knife", back=True)
    await alice("gear stash", item="Knife")

    await bob("fork create", name="Echo")
    await gm("hack system", name="Vault")
    hack = await bob("hack intrude", 47, 83, system="Vault", character="Echo")
    await hack.choose("Install a backdoor", dice=[40, 90])
    await alice("journal add", text="The vault is a nest", kind="clue")

    await alice("drone deploy", name="Guardian Angel", weapon="Medium Pistol")
    await alice("gear use", item="MRDR")
    assert "Vigor 6/6" in await alice("me")  # The Fury's 4, and the drug's 2.
    threats = await gm("npc sample", sample="Headhunter", count=2, threat=0)
    group.rng.free = True
    assert "5 join the fight" in await threats.press("Fight the party")
    await latest(gm, "Begin").press("Begin")
    shot = await alice("attack", 12, MISS, 1, 1, target="Headhunter 1", character="Guardian Angel")
    assert "Guardian Angel hits Headhunter 1" in shot
    sawn = await gm("attack", 12, target="Sava", character="Headhunter 2", weapon="Buzzsaw")
    sawn = await sawn.press("Defend", by=alice, dice=[MISS, 1])
    assert "Damage 0 → 5 of 50" in sawn  # 1d10+6, less half of the Fury's 3 armor, rounded up.
    assert "Sava needs a morph" in await gm("damage take", amount=70, character="Sava")
    await gm("initiative end")

    await latest(alice, "Get ready").press("Get ready")
    offer = await alice("restore")
    assert offer.titles == ["Resleeve Sava into the Digimorph?"]
    assert "ends the egocast" in await offer.choose("Flat")
    offer = await (await alice("restore")).choose("From Sava")
    assert "You don't remember… 1 journal entry" in await offer.press("Resleeve", dice=SMOOTH)
    assert "MRDR (+" not in await alice("me")
    assert "Pick a morph" not in await alice("pending")

    await gm("clock advance", by="6 hours")
    await (await bob("merge fork", fork="Echo")).press("Merge", dice=[20])
    assert "a backdoor" in await bob("hack status", system="Vault")

    ended = await (await gm("mission end")).fill(rez="3", dice=SMOOTH * 2)
    assert "Guardian Angel" in ended  # It stays on Titan.
    sheet = await alice.export()
    assert (sheet["morph"]["model"], sheet["rez"]) == ("Flat", 3)
    assert {"Knife", "Saucer", "Guardian Angel (stashed)"} <= set(sheet["gear"])
    recap = await gm("recap")
    assert all(line in recap for line in ("Died · Fury", "Restored from", "Merged with Echo"))
    assert recap.text.count("+3 Rez") == 2


async def test_the_screen_says_who_has_no_morph(gm, alice):
    await alice.bring("Sava")
    await alice("egocast")
    assert "Sava · no morph" in await gm("gm screen")


async def test_the_screen_opens_a_missions_forms_at_once_and_stays(gm, alice):
    await alice.bring("Sava")
    started = await (await (await gm("gm screen")).press("Mission")).fill(place="Titan")
    assert "0 of 1 ready" in started.public_text
    ended = await (await started.press("End mission")).fill(rez="2")
    assert "Rez 0 → 2" in ended.public_text
    assert "Mission" in ended.buttons


async def test_a_drone_left_in_the_field_is_not_its_like_at_home(gm, alice):
    await alice.bring("Sava", gear=["Saucer"])
    await (await gm("mission start")).fill(provisos=["egocast", "stocked"])
    await arrive(alice, "Fury", "Saucer")
    await alice("drone deploy", name="Saucer")
    assert "Saucer: autonomous · Saucer 2: stashed" in await alice("me")
    await alice("egocast", *SMOOTH, home=True)
    assert "Saucer: not deployed · Saucer 2: stashed" in await alice("me")


async def test_taking_up_a_bill_again_leaves_no_empty_message(group, alice):
    await alice.bring("Sava")
    await alice("morph acquire")
    posted = len(group.channel.history())
    await alice("morph acquire", morph="Exalt")
    assert len(group.channel.history()) == posted


async def test_a_recap_says_what_rez_a_backup_cost(gm, alice):
    await alice.bring("Sava")
    await alice("backup")
    await gm("rez award", amount=3)
    await gm("morph kill", character="Sava")
    await (await (await alice("restore")).choose("From Sava")).press("Resleeve", dice=SMOOTH)
    assert "+3 Rez\n3 Rez lost to a backup" in await gm("recap")


async def test_me_passes_over_old_turns_and_settled_questions(group, gm, alice, bob):
    await alice.bring("Sava")
    await bob.bring("Hex")
    group.rng.free = True
    await alice("roll", dice="1d6", label="Open door")
    await (await alice("morph acquire")).press("Cancel")
    await gm("initiative start")
    await gm("initiative add", 6, 1, who="Sava, Hex")
    for _ in range(3):
        await gm("initiative next")
    missed = await bob("me")
    assert re.findall(r"Round \d: \w+'s turn", missed.text) == ["Round 2: Sava's turn"]
    assert "Open door" in missed
    assert "Pick a morph" not in missed


async def test_undo_shows_none_of_the_bookkeeping(gm, alice):
    await alice.bring("Sava")
    for _ in range(2):
        await gm("rez award", amount=1)
        await gm("recap")
    assert (await gm("undo")).text.endswith("The start of the next recap: put back")


async def test_a_refusal_does_not_read_out_the_id_behind_a_choice(gm, alice, bob):
    await alice.bring("Sava")
    await bob.bring("Hex")
    await gm("morph grant", character="Sava", morph="Exalt")
    (exalt,) = (await alice.suggest("morph discard", "morph")).values()
    assert "Hex has no stored morph to match that choice." in await bob(
        "morph discard", morph=exalt
    )
