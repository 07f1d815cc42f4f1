"""/say, /journal, /recap and narration."""


async def test_a_hidden_npc_speaks_under_its_alias(alice, gm):
    await gm.bring("Lantern")
    await gm("fork take", fork="Lantern", hidden=True, alias="A voice")
    seen = await gm("say", text="Run.", character="Lantern")
    assert "A voice" in seen.public_text
    assert "Run." in seen.public_text
    assert "Lantern" not in seen.public_text
    assert (await alice("say", text="Stay.", character="Lantern")).refused


async def test_narration_has_the_audience_of_its_roll(alice):
    await alice.bring("Ivo")
    assert "I leap" in (await alice("test", 12, skill="REF", narration="I leap")).public_text
    seen = await alice("test", 12, skill="REF", narration="I sneak", visibility="private")
    assert "I sneak" in seen
    assert "I sneak" not in seen.public_text


async def test_a_journal_is_written_read_and_carried_in_a_sheet_file(alice, bob):
    await alice.bring("Ivo", journal=["Typed by hand"])
    assert not (await alice("journal add", text="Ask Hex", kind="contact")).public_text
    seen = await (await (await alice("journal read")).press("Write")).fill(text="One\nTwo")
    assert "Contact · Day 1, 00:00" in seen
    filed = (await alice.export())["journal"]
    assert [line["text"] for line in filed] == ["Typed by hand", "Ask Hex", "One\nTwo"]
    await bob.bring("Copy", journal=filed)
    assert "Ask Hex" in await bob("journal read", search="contact")


async def test_a_recap_is_posted_to_the_channel(alice, gm):
    await alice.bring("Ivo")
    await alice("fork create", name="Twin")
    await gm("rez award", amount=2)
    text = (await alice("recap")).public_text
    assert "+2 Rez" in text
    assert "Twin, of Ivo, since Day 1" in text


async def test_an_attack_takes_narration_and_a_private_one_keeps_it(alice):
    await alice.bring("Ivo")
    seen = await alice("attack", 98, narration="I wait", visibility="private")
    assert "I wait" in seen
    assert "I wait" not in seen.public_text
    seen = await alice("attack", 98, narration="I lunge")
    assert "I lunge" in seen.public_text
