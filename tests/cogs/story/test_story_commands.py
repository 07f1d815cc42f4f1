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


async def test_a_recap_counts_each_ones_traumas_and_favors(alice, bob):
    await alice.bring("Ivo", rep={"c-rep": 60})
    await bob.bring("Doc")
    for level in ("minor", "moderate", "minor"):
        await alice("rep favor", 12, network="c-rep", level=level)
    await bob("stress add", amount=13)  # Twice a Trauma Threshold of 6.
    lines = (await bob("recap")).public_text.splitlines()
    assert lines[1:] == ["Ivo", "Favors used: Minor c-rep (2), Moderate c-rep", "Doc", "2 traumas"]


async def test_a_journal_is_paged_from_the_latest_and_a_gm_rules_on_one_page(alice, gm):
    def numbers(seen):
        return [int(line[6:]) for line in seen.text.splitlines() if line.startswith("Entry ")]

    await alice.bring("Ivo", journal=[f"Entry {n}" for n in range(18)])
    latest = await alice("journal read")
    assert (numbers(latest), latest.buttons) == ([*range(10, 18)], ["Write", "Older"])
    oldest = await (await latest.press("Older")).press("Older")
    assert (numbers(oldest), oldest.buttons) == ([0, 1], ["Write", "Newer"])
    await (await (await gm("journal read", character="Ivo")).press("Older")).choose("Entry 5")
    middle = await oldest.press("Newer")
    assert (numbers(middle), middle.text.count("You don't remember")) == ([5], 7)
    assert numbers(await middle.press("Newer")) == [*range(10, 18)]


async def test_a_full_page_of_the_longest_entries_can_all_be_read(alice):
    await alice.bring("Ivo", journal=[f"{'_' * 990} Entry {n}" for n in range(8)])
    pages = [await alice("journal read")]
    while "Entry 7" not in pages[-1]:
        pages.append(await pages[-1].press("Next"))
    assert all(any(f"Entry {n}" in page for page in pages) for n in range(8))
