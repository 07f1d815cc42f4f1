"""The limits that the manual states: the last that fits is taken, and the next is refused."""

import json

import pytest

from rules.play.sheets import membership

SHEET = b"name: Extra\naptitudes: {cog: 15, int: 15, ref: 15, sav: 15, som: 15, wil: 15}"


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("character sample", {"name": "Hex"}),
        ("character create", {"name": "Extra"}),
        ("character import", {"file": ("extra.yaml", SHEET)}),
        ("fork create", {"name": "Extra", "character": "Ivo"}),
        ("fork store", {"character": "Ivo"}),
        ("npc create", {"name": "Extra"}),
    ],
)
async def test_a_full_campaign_takes_nobody(group, gm, alice, monkeypatch, command, options):
    monkeypatch.setattr(membership, "MAX_CHARACTERS", 4)
    await alice.bring("Ivo")
    await alice("fork create", name="Echo")
    await alice("fork store", character="Ivo")
    assert not (await gm("npc create", name="Guard")).refused
    before = await group.state()
    assert "4 characters at most" in await gm(command, **options)
    assert await group.state() == before


async def test_a_thousand_characters_and_no_more(newcomers):
    gm = newcomers.gm
    await gm("gm add", user=gm)
    await gm("character create", name="Ivo")
    exported = json.loads(await (await gm("campaign export")).messages[0].attachments[0].read())
    (ego,) = exported["documents"]["Ego"]
    stored = {key: ego[key] for key in ("aptitudes", "owner")} | {"state": "stored"}
    exported["documents"]["Ego"] += [stored | {"id": f"c{n}", "name": f"C{n}"} for n in range(998)]
    annex = newcomers.guild.create_text_channel("annex")
    await gm("campaign create", name="Crowd", place=annex, gm=gm)
    file = "campaign.json", json.dumps(exported).encode()
    assert "999 characters" in await gm("campaign import", file=file, channel=annex)

    assert "1000 characters at most" in await gm("npc create", name="Pair", count=2, channel=annex)
    assert not (await gm("character create", name="Last", channel=annex)).refused
    assert "1000 characters at most" in await gm("character create", name="Over", channel=annex)


@pytest.mark.parametrize(
    ("sheet", "command", "options", "said"),
    [
        (
            {"skills": {f"Know: Topic {n}": 50 for n in range(149)}},
            "character set",
            lambda n: {"field": f"Know: Extra {n}", "value": "50"},
            "150 skills at most",
        ),
        (
            {"gear": [f"Thing {n}" for n in range(199)]},
            "character set",
            lambda n: {"field": "Gear", "value": f"Extra {n}"},
            "200 at most",
        ),
        (
            {"saved_rolls": {f"Shot {n}": "1d6" for n in range(49)}},
            "saved add",
            lambda n: {"name": f"Extra {n}", "dice": "1d6"},
            "50 saved rolls",
        ),
        ({}, "fork create", lambda n: {"name": "x" * (60 + n)}, "the limit is 60"),
    ],
    ids=["skills", "gear", "saved rolls", "name"],
)
async def test_a_sheet_fills_up(group, alice, sheet, command, options, said):
    await alice.bring("Ivo", **sheet)
    assert not (await alice(command, **options(0))).refused
    before = await group.state()
    assert said in await alice(command, **options(1))
    assert await group.state() == before


async def test_a_campaign_has_25_gms_at_most(group, gm, alice):
    for number in range(24):
        assert not (await gm("gm add", user=group.seat(f"Deputy {number}"))).refused
    assert "25 GMs at most" in await gm("gm add", user=alice)
