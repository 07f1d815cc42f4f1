"""Portraits on cards, through edits, in exports and after erasure."""

import io

import pypdfium2
import pytest
from PIL import Image

RED, BLUE = (255, 0, 0), (0, 0, 255)


def painted(colour):
    Image.new("RGB", (600, 400), colour).save(file := io.BytesIO(), "PNG")
    return "face.png", file.getvalue()


def colour_of(image):
    return tuple(255 * (part > 127) for part in image.convert("RGB").getpixel((9, 9)))


async def faces(seen):
    found = []
    for message in seen.messages:
        files = [file for file in message.attachments if file.filename.startswith("portrait")]
        assert len(files) == sum(bool(embed.thumbnail.url) for embed in message.embeds)
        found += [colour_of(Image.open(io.BytesIO(await file.read()))) for file in files]
    return found


@pytest.fixture(autouse=True)
async def _ivo(alice):
    await alice.bring("Ivo", skills={"Guns": 50}, ego_flex=1)
    await alice("character portrait", image=painted(RED))


async def test_a_portrait_is_on_each_page_of_a_sheet_and_outlasts_an_edit(alice, group):
    sheet = await alice("sheet")
    assert await faces(sheet) == await faces(await sheet.press("Skills")) == [RED]
    assert sheet.messages[0].attachments[0].description == "Portrait of Ivo"
    missed = await alice("test", 72, skill="Guns")
    flipped = await missed.press("Flip")
    assert [m.id for m in flipped.messages] == [m.id for m in missed.messages]
    assert await faces(missed) == await faces(flipped) == [RED]


async def test_it_is_shown_with_what_they_say_and_with_their_attacks(alice, bob):
    await bob.bring("Doc")
    assert await faces(await alice("say", text="Stand still.")) == [RED]
    assert await faces(await bob("say", text="No.")) == []
    assert await faces(await alice("attack", 98, target="Doc", weapon="Medium Pistol")) == [RED]


async def test_a_morph_has_its_own_face_and_a_fork_its_originals(alice):
    assert await faces(await alice("character portrait", image=painted(BLUE), of="morph")) == [BLUE]
    await alice("fork create", name="Twin")
    assert await faces(await alice("sheet", character="Ivo")) == [BLUE]
    assert await faces(await alice("sheet", character="Twin")) == [RED]
    removed = await alice("character portrait", of="morph", remove=True, character="Ivo")
    assert await faces(removed) == [RED]


async def test_a_printed_sheet_has_the_egos_face_and_the_morphs(alice):
    await alice("character portrait", image=painted(BLUE), of="morph")
    pdf = await (await alice("character print")).messages[0].attachments[0].read()
    images = pypdfium2.PdfDocument(pdf)[0].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
    assert [colour_of(image.get_bitmap().to_pil()) for image in images] == [RED, BLUE]


async def test_a_resleeve_changes_the_face(alice):
    await alice("character portrait", image=painted(BLUE), of="morph")
    await (await alice("morph store")).press("Resleeve", dice=[10, 10])
    assert await faces(await alice("sheet")) == [RED]


async def test_a_hidden_npc_shows_the_players_no_face(gm, bob, group):
    await gm.bring("Spy", skills={"Guns": 50})
    await group.alter("Spy", owner=None, alias="A stranger")
    await gm("character portrait", image=painted(BLUE), character="Spy")
    assert await faces(await gm("sheet", character="Spy")) == [BLUE]
    await gm("test", 12, skill="Guns", character="Spy")
    await gm("say", text="Good evening.", character="Spy")
    assert "A stranger" in bob.everything_seen()
    assert not any(message.attachments for message in group.channel.history(viewer=bob.member))


async def test_only_their_player_gives_one_and_only_a_whole_image(alice, bob):
    assert "not your" in await bob("character portrait", image=painted(BLUE), character="Ivo")
    assert "cut short" in await alice("character portrait", image=("a.png", painted(BLUE)[1][:200]))
    assert await faces(await alice("character portrait")) == [RED]


async def test_a_result_is_sent_as_text_if_discord_refuses_its_image(alice, group):
    group.env.inject_error("POST", "/interactions/*/callback", status=400, code=20009)
    seen = await alice("test", 12, skill="Guns")
    assert "Guns" in seen.public_text
    assert await faces(seen) == []


@pytest.mark.beyond_undo
async def test_an_image_is_stored_once_travels_with_its_campaign_and_is_erased(gm, alice, group):
    def copies():
        tables = {"documents": "body", "reports": "body", "journal": "earlier"}
        webp = "SELECT count(*) FROM {} WHERE instr({}, 'UklGR')"  # "RIFF", in base 64.
        return [group.sql(webp.format(*place))[0][0] for place in tables.items()]

    await alice("character portrait", image=painted(BLUE))
    await alice("test", 12, skill="Guns")
    assert copies() == [1, 0, 0]
    file = await (await gm("campaign export")).messages[0].attachments[0].read()
    other = group.guild.create_text_channel("other")
    await gm("campaign create", name="Second", gm=gm, channel=other)
    await gm("campaign import", file=("campaign.json", file), channel=other)
    assert await faces(await alice("sheet", channel=other)) == [BLUE]
    await (await alice("erase me")).press("Erase")
    assert copies() == [0, 0, 0]
