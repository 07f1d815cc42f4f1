import yaml

from tests.support.sheet_files import PLAIN


def file(**sheet):
    return "ivo.yaml", yaml.safe_dump(PLAIN | {"name": "Ivo"} | sheet).encode()


async def every_page(seen):
    text = seen.text
    while any(b.label == "Next" and not b.disabled for b in buttons(seen)):
        seen = await seen.press("Next")
        text += f"\n{seen.text}"
    return text


def buttons(seen):
    return [button for row in seen.messages[0].components for button in row.children]


async def test_a_sheet_is_private_unless_shared_and_the_rest_is_behind_buttons(alice, bob):
    await alice("character sample", name="hex")
    sheet = await alice("sheet")
    assert not sheet.public_text
    assert all(words in sheet for words in ("Futura", "Initiative 5", "Moxie 5/5", "DUR 35"))
    pages = {"Skills": "Deceive 80", "Ego": "c-rep 60", "Morph": "Cortical", "Gear": "Pistol"}
    for tab, words in pages.items():
        assert words in await sheet.press(tab)
    shared = await alice("sheet", share=True)
    assert "Deceive 80" in (await shared.press("Skills", by=bob)).public_text


async def test_a_character_is_made_changed_given_and_deleted(alice, bob, gm):
    assert "/character sample" in await alice("character list")
    assert "Fury" in await alice.suggest("character create", "morph", "fur")
    assert len(await alice.suggest("character create", "aptitudes")) == 7
    assert "Splicer" in await alice("character create", name="Ivo")
    assert "REF 20" in await alice(
        "character create", name="Una", aptitudes="actioneer", morph="fury"
    )
    await alice("character use", character="ivo")
    assert "Ivo" in (await alice("character give", user=bob)).public_text
    await (await bob.bring("Ivo", morph={"model": "Exalt", "ware": ["Neurachem"]})).press("Update")

    assert "Morph trait" in await bob.suggest("character set", "field", "trai")
    offered = await bob.suggest("character set", "value", "neura", field="Ware")
    assert list(offered)[:3] == ["neura", "remove Neurachem", "Neurachem"]
    assert await bob.suggest("character set", "value", field="Nonsense") == {}
    hushed = await bob("character set", field="Motivation", value="+Ozma", visibility="private")
    assert "Ozma" not in hushed.public_text
    assert (await bob.export())["motivations"] == ["+Ozma"]

    await alice.bring("Ivo")
    choices = await gm.suggest("sheet", "character", "iv")
    assert "Exalt" in await gm("sheet", character=choices["Ivo (Bob)"])
    asked = await bob("character delete", character="Ivo")
    assert "Ivo" in (await asked.press("Delete")).public_text


async def test_a_private_sheet_is_up_to_date_on_each_page(alice):
    sheet = await alice.bring("Ivo", skills={"Guns": 60})
    await alice("character set", field="Wounds", value="1")
    assert "Guns 60 → 50" in await sheet.press("Skills")


async def test_a_sheet_with_60_skills_and_long_notes_shows_all_of_them(alice):
    skills = {f"Know: *Topic_{n:02}* {'x' * 40}": 50 for n in range(60)}
    notes = " ".join(f"*{n:03}*" for n in range(660))
    sheet = await alice.bring("Ivo", skills=skills, notes=notes)
    text = await every_page(sheet)
    assert all(name.removeprefix("Know: ") in text for name in skills)
    assert all(word in text for word in notes.split())


async def test_every_sample_can_be_taken_and_shown(newcomers):
    names = await newcomers.alice.suggest("character sample", "name")
    assert len(names) == 16
    for name in names:
        assert name.split(" · ")[0] in (await newcomers.alice("character sample", name=name)).titles


async def test_a_sheet_with_empty_values_and_no_morph_can_be_shown(alice):
    sheet = await alice("character import", file=file(skills=None))
    assert "No morph" in sheet
    for tab in ("Skills", "Ego", "Morph"):
        assert (await sheet.press(tab)).titles == [f"Ivo · {tab}"]


async def test_80_characters_are_all_in_the_list_and_autocomplete_stays_in_bounds(newcomers):
    alice, names = newcomers.alice, [f"Agent {n:02} {'x' * 51}" for n in range(80)]
    assert await alice.suggest("sheet", "character") == {}
    for name in names:
        await alice.member.slash(newcomers.channel, "character create", name=name)
    listed = await every_page(await alice("character list"))
    assert all(name in listed for name in names)
    assert len(await alice.suggest("sheet", "character", "agent")) == 25
    (value,) = (await alice.suggest("sheet", "character", "agent 79")).values()
    assert (await alice("sheet", character=value)).titles == [names[79]]
