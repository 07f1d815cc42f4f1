"""The commands, buttons and cards of /psi."""

from tests.support.asyncs import QUIET, STIRS, awaken
from tests.support.minds import MISS


async def test_a_sleight_from_its_use_to_its_end(alice, bob):
    await awaken(alice, "Hex", "Deep Scan", "Qualia", moxie=1)
    await bob.bring("Ivo")
    assert list(await alice.suggest("psi use", "sleight")) == ["Deep Scan", "Qualia"]
    assert list(await alice.suggest("psi use", "distance", "14")) == ["14 m"]
    asked = await alice(
        "psi use", 20, sleight="Deep Scan", target="Ivo", distance="Touch", spend="boost"
    )
    seen = await asked.press("Roll", by=bob, dice=[MISS, 20, MISS, QUIET])
    assert "contact" in seen
    assert "takes hold" in seen.public_text
    assert "20 → " in seen
    assert "20 m" in await seen.press("Details")
    status = await alice("psi status")
    assert not status.public_text
    assert "Deep Scan on Ivo" in status
    assert list(await alice.suggest("psi end", "sleight", "deep")) == ["Deep Scan on Ivo"]
    assert "Deep Scan on Ivo" in await alice("psi end", sleight="Deep Scan")


async def test_a_sleight_is_four_lines_and_the_rest_is_behind_details(gm, alice, bob):
    await awaken(alice, "Hex", "Psychic Stab", skills={"Psi": 60})
    await bob.bring("Ivo")
    said = {"sleight": "Psychic Stab", "target": "Ivo", "character": "Hex", "modifier": 10}
    seen = await gm("psi use", 20, 97, 2, 2, 96, **said)
    title, rolls, harm, infection = seen.public_text.splitlines()
    assert title == "Hex · Psychic Stab on Ivo: takes hold"
    assert rolls == "Psi 20/70 · WIL Check 97/45"
    assert harm == "Ivo takes 4 damage (4 of 30)"
    assert infection == "Hex · Infection 20 → 26 (96/26): the virus stays quiet"
    details = await seen.press("Details", by=bob)
    assert not details.public_text
    assert all(part in details for part in ("Modifier +10", "[2, 2]", "EP2 p. 285", "Rolled 96"))


async def test_each_kind_of_effect_is_shown(gm, alice, bob):
    shown = [
        ("Pain", [], "", "takes hold"),
        ("Psychic Stab", [2, 2], "", "Ivo takes 4"),
        ("Nightmare", [1, 2], "", "Ivo takes 3"),
        ("Empathic Scan", [], "", "with Empathic Scan"),
        ("Implant Skill", [], "Guns", "36"),
        ("Block Skill", [], "Fray", "Fray"),
        ("Influence", [], "not Violence", "Violence"),
        ("Short Circuit", [], "", "1 turn"),
    ]
    await awaken(alice, "Hex", *(row[0] for row in shown), skills={"Guns": 71})
    await bob.bring("Ivo")
    for sleight, dice, detail, words in shown:
        said = {"sleight": sleight, "target": "Ivo"} | ({"detail": detail} if detail else {})
        assert words in await gm("psi use", 20, MISS, *dice, QUIET, character="Hex", **said)
        await gm("character set", character="Hex", field="Infection", value="20")


async def test_the_options_of_a_use(gm, alice, bob):
    await awaken(alice, "Hex", "Pain", "Downtime", moxie=2)
    await bob.bring("Ivo", stress=10)
    said = {"push": "target", "also": "50", "moxie": 2, "creature": "Animal", "modifier": 10}
    seen = await alice("psi use", 20, MISS, 30, sleight="Pain", target="30", **said)
    assert "takes hold" in seen
    assert "resisted" in seen
    assert "20 → 32" in seen
    asked = await alice("psi use", sleight="Downtime", target="Ivo", defense="willing")
    seen = await asked.press("Agree", by=bob, dice=[40, 3, 4, QUIET])
    assert "Advance clock 4 hours (GM)" in seen.buttons


async def test_psi_chi_is_shown_or_pushed(alice):
    await awaken(alice, "Hex", "Heightened Awareness", "Swarm Mind", "Remote Targeting")
    assert "always on" in await alice("psi use", sleight="Heightened Awareness")
    assert "20 → 25" in await alice("psi use", QUIET, sleight="Heightened Awareness", push="effect")
    assert "/swarm link" in await alice("psi use", sleight="Swarm Mind")
    assert "via option" in await alice("psi use", sleight="Remote Targeting")


async def test_an_infection_from_its_onset_to_a_recharge(gm, alice):
    await alice.bring("Hex")
    offer = await alice("psi infect", strain="Beast", level=2)
    await (await offer.choose("Psychic Stab")).choose("Mental Disorder (PTSD)")
    risen = await alice("psi infection", QUIET, rise=46)
    assert "20 → 66" in risen
    assert "Free push" in await risen.press("Halve their WIL")
    frenzy = await alice("psi infection", STIRS, 6)
    assert "breaks out" in await frenzy.press("Bloodshed", dice=[MISS, 2])
    assert "Motivation (Domination)" in await gm.suggest("psi influence", "effect", character="Hex")
    driven = await gm("psi influence", 2, character="Hex", effect="Domination")
    assert "2 hours" in driven
    await driven.press("Fulfilled", by=alice, dice=[1])
    held = await alice("recharge long")
    assert "66 → 20" in await held.press("The influence was over", by=gm)
    assert "dormant" in await alice("psi infection", 88)
    assert "dormant" in await alice("psi infection", rise=4)


async def test_the_virus_takes_over(gm, alice):
    await awaken(alice, "Hex")
    taken = await alice("psi infection", 11)
    assert "4 minutes" in await taken.choose("Enhanced Behavior (Grooming)", by=gm, dice=[4])
    await taken.press("Interference", by=gm)
    assert "hangs over" not in alice.everything_seen()
    asked = await gm("psi interfere", 40, character="Hex")
    assert "the virus wins" in await asked.press("Roll", by=alice, dice=[30])
    taken = await alice("psi infection", 11)
    assert "Paramnesia" in await taken.press("Roll 1d6", dice=[2, 1])
    await taken.press("Checkout Time", by=gm)
    assert "Checkout" not in await alice("recharge long")
    assert "Checkout" in await (await gm("pending")).press("Noted")


async def test_forks_come_near_conjoin_and_part(gm, alice):
    await awaken(alice, "Ana", "Conjoin", "Synchroneity")
    await gm("morph grant", character="Ana", morph="Flat")
    await alice("fork create", name="Echo", morph="Flat")
    await gm("clock advance", by="1 day")
    assert "opts out" in await (await alice("psi near", fork="Echo")).press("Opt out")
    offer = await alice("psi conjoin", fork="Echo", apart="3 months")
    assert "3 action turns" in offer
    gm.group.rng.free = True
    assert "conjoins with" in await offer.press("Conjoin", dice=[10])
    assert "Synchroneity ends" in await alice("psi apart", fork="Echo")


async def test_psi_kick_lends_a_gamma_sleight_for_an_hour_at_twice_wil(gm, alice, bob):
    await alice.bring("Hex", aptitudes={"wil": 20})
    await bob.bring("Ivo")
    await alice("gear add", item="Psi-Kick (Psychic Stab)")
    said = {"sleight": "Psychic Stab", "target": "Ivo", "character": "Hex"}
    assert "not an async" in await gm("psi use", **said)
    await alice("gear use", item="Psi-Kick")
    assert list(await alice.suggest("psi use", "sleight")) == ["Psychic Stab"]
    seen = await gm("psi use", 20, 97, 2, 2, **said)
    assert all(part in seen for part in ("Psi 20/40", "Ivo takes 4 damage"))
    assert "Infection" not in seen
    assert "not an async" in await gm("psi use", **said | {"sleight": "Deep Scan"})
    await gm("clock advance", 1, by="1 hour")
    assert "not an async" in await gm("psi use", **said)
    assert "against 20" in await alice("test", 50, skill="Psi")


async def test_a_sustained_sleight_ends_with_its_psi_kick(gm, alice, bob):
    await alice.bring("Hex", gear=["Psi-Kick (Deep Scan)"])
    await bob.bring("Ivo")
    await alice("gear use", item="Psi-Kick")
    await gm("psi use", 20, 97, sleight="Deep Scan", target="Ivo", character="Hex")
    assert list(await alice.suggest("psi end", "sleight", "deep")) == ["Deep Scan on Ivo"]
    await gm("clock advance", 1, by="1 hour")
    assert not await alice.suggest("psi end", "sleight", "deep")


async def test_an_async_on_psi_kick_keeps_their_skill_and_tests_their_infection(gm, alice, bob):
    await awaken(alice, "Hex", "Qualia", skills={"Psi": 60}, gear=["Psi-Kick (Psychic Stab)"])
    await bob.bring("Ivo")
    await alice("gear use", item="Psi-Kick")
    seen = await gm(
        "psi use", 20, 97, 2, 2, 96, sleight="Psychic Stab", target="Ivo", character="Hex"
    )
    assert all(part in seen for part in ("Psi 20/60", "Infection 20 → 26"))
