"""The GM's screen, and the context menus."""


async def test_a_manager_becomes_the_first_gm_from_the_screen(newcomers):
    assert (await newcomers.alice("gm screen")).refused
    screen = await (await newcomers.gm("gm screen")).press("Become the GM")
    assert "Request" in screen.buttons


async def test_the_screen_has_a_button_beside_each_row_and_is_redrawn_in_place(gm, alice):
    await alice.bring("Ivo")
    await alice("damage take", amount=2)
    screen = await gm("gm screen")
    (message,) = screen.messages
    assert message.flags.ephemeral
    assert message.flags.components_v2
    _, clock, party = message.components[0].children
    assert (clock.accessory.label, party.accessory.label) == ("Advance", "Details")
    assert "Ivo · Damage 2/30" in screen
    later = await (await screen.press("Advance")).fill(by=["1 hour"])
    assert message.id in [m.id for m in later.messages]
    assert "01:00" in later
    page = await later.choose("Health")
    assert [m.id for m in page.messages] == [message.id]
    assert "Ivo" in await page.press("Back")


async def test_an_invitation_seats_a_player_who_types_nothing(gm, alice):
    invitation = await (await gm("gm screen")).press("Invite")
    assert "Join the game" in invitation.public_text
    me = await invitation.press("Open my panel", by=alice)
    await (await me.press("Take a sample")).fill(name=["Sava"])
    assert "Invite" not in (await gm("gm screen")).buttons


async def test_a_request_from_the_screen_shows_as_waiting(gm, alice):
    await alice.bring("Ivo")
    form = await (await gm("gm screen")).press("Request")
    asked = await form.fill(**{"skill*": "Perceive"})
    assert "Perceive" in asked.public_text
    assert "Answer" in asked.buttons
    assert (await alice("me")).buttons[0] == "Answer what waits"


async def test_several_are_picked_for_an_option_that_takes_a_list(gm, alice, bob, cara):
    await alice.bring("Ivo, the Elder")
    await bob.bring("Una")
    await cara.bring("Wren")
    form = await (await gm("gm screen")).press("Stress test")
    asked = await form.fill(who=["Ivo, the Elder", "Wren"], **{"sv*": "1d6"})
    assert [name in asked.public_text for name in ("Ivo, the Elder", "Una", "Wren")] == [
        True,
        False,
        True,
    ]


async def test_all_and_none_are_read_among_other_picks(gm):
    assert "x-rep" not in await gm("bank open", networks="none, c-rep")
    assert (await gm("bank open", networks="c-rep, all")).text == (await gm("bank open")).text
    assert not (await gm("hack system", name="Vault", countermeasures="trace, none")).refused


async def test_gear_with_a_comma_in_its_name_is_suggested_as_one_item(group, alice):
    await alice.bring("Ivo")
    await alice("gear add", item='"Coin, lucky"')
    (coin,) = await alice.member.autocomplete(group.channel, "gear remove", "item", "Coin")
    assert "Coin, lucky" in (await alice("gear remove", item=coin["value"])).public_text


async def test_one_pick_asks_the_party_for_a_test(gm, alice):
    await alice.bring("Ivo")
    screen = await gm("gm screen")
    assert "WIL" in screen.options
    assert (await screen.choose("Perceive")).pinged == ["Alice"]


async def test_the_gm_acts_as_an_npc_from_the_screen(gm):
    await gm("npc create", name="Guard")
    me = await (await gm("gm screen")).choose("Guard")
    assert "Attack" in me.buttons
    assert any(title.startswith("Guard") for title in me.titles)


async def test_fight_rolls_in_the_chosen_npcs_and_the_party(gm, alice):
    await alice.bring("Ivo")
    await gm("npc create", name="Guard", count=2)
    await gm("npc create", name="Clerk")
    form = await (await gm("gm screen")).press("Fight")
    guards, clerk = form.result.modal["components"][0]["component"]["options"]
    assert (guards["label"], clerk["label"]) == ("Guard ×2", "Clerk")
    fight = await form.fill(against=[guards["value"]], dice=[3, 4])
    assert all(name in fight.public_text for name in ("Guard", "Ivo"))
    assert "Clerk" not in fight.public_text
    assert "End fight" in fight.buttons


async def test_the_redrawn_screen_has_the_npcs_that_were_just_added(gm):
    form = await (await gm("gm screen")).press("Add NPCs")
    assert form.result.modal["title"] == "Make an NPC"
    added = await form.fill(sample=["Security Guard"], count="2")
    assert {"Security Guard 1", "Security Guard 2"} <= set(added.options)
    assert (await added.press("Fight")).result.modal


async def test_an_encounter_is_prepared_from_the_screen(gm):
    listed = await (await gm("gm screen")).press("Encounters")
    saved = await (await listed.press("Prepare one")).fill(name="Ambush", npcs="2 Whipper")
    assert "Launch" in saved.buttons
    assert "Ambush" in saved.options


async def pointed(person, name, target):
    channel = person.group.channel
    return await person.act(person.member.context_menu(channel, name, target), channel)


async def test_undo_on_a_message_takes_back_that_action(gm, alice, bob):
    await alice.bring("Ivo")
    await bob.bring("Una")
    hit = await alice("damage take", amount=2)
    await bob("damage take", amount=3)
    assert (await pointed(bob, "Undo", hit.messages[0])).refused
    await (await pointed(gm, "Undo", hit.messages[0])).press("Undo")
    assert "Damage 0" in await alice("me")
    assert "Damage 3" in await bob("me")


async def test_reveal_on_a_message_shows_its_secret_roll(gm, alice):
    rolled = await alice("test", 12, skill="60", visibility="blind")
    note = next(message for message in rolled.messages if not message.flags.ephemeral)
    assert (await pointed(alice, "Reveal", note)).refused
    assert "12 against 60" in (await pointed(gm, "Reveal", note)).public_text
    plain = await alice("test", 12, skill="60")
    assert "no secret roll" in await pointed(gm, "Reveal", plain.messages[0])


async def test_sheet_on_a_user_is_for_them_and_the_gm(gm, alice, bob):
    await alice.bring("Ivo")
    assert (await pointed(gm, "Sheet", alice.member)).titles == ["Ivo"]
    assert (await pointed(bob, "Sheet", alice.member)).refused
    assert "Bob has no character" in await pointed(gm, "Sheet", bob.member)


async def test_a_line_that_only_opens_a_form_opens_it_at_once_and_keeps_the_screen(
    group, gm, alice
):
    await alice.bring("Ivo")
    page = await (await gm("gm screen")).choose("Gear")
    (screen,) = page.messages
    start = next(label for label in page.options if "mission's place" in label)
    form = await page.choose(start)
    assert not form.messages
    assert "Titan" in (await form.fill(place="Titan")).public_text
    assert screen.id in [message.id for message in group.channel.history(viewer=gm.member)]
    assert "End mission" in (await page.press("Back")).buttons


async def test_a_form_that_leads_to_a_form_offers_it_as_a_button(gm):
    page = await (await gm("gm screen")).choose("GM")
    form = await page.choose(next(label for label in page.options if "paste" in label.lower()))
    assert "Paste a stat block" in (await form.fill()).buttons
