"""A player's panel."""

import pytest


def panel(seen):
    return next(message for message in seen.messages if message.flags.ephemeral)


async def test_a_newcomer_takes_a_sample_and_rolls_on_one_private_panel(alice):
    me = await alice("me")
    assert not me.public_text
    assert me.buttons == ["Take a sample", "Build one", "Roll one up", "Import a file", "Refresh"]
    taken = await (await me.press("Take a sample")).fill(name=["Sava"])
    assert panel(taken).id == panel(me).id
    assert "Damage 0" in taken
    rolled = await taken.choose("Guns", dice=[12])
    assert "Guns" in rolled.public_text
    assert "12 against" in rolled.public_text


async def test_a_file_is_imported_through_the_form(alice):
    form = await (await alice("me")).press("Import")
    sheet = b"name: Ivo\naptitudes: {cog: 15, int: 15, ref: 15, sav: 15, som: 15, wil: 15}"
    assert "Ivo is your active character" in await form.fill(file=("ivo.yaml", sheet))


async def test_an_untrained_skill_is_two_presses_away(alice):
    await alice.bring("Ivo")
    others = await (await alice("me")).choose("Another skill")
    assert "12 against 15" in (await others.choose("Provoke", dice=[12])).public_text


async def test_the_buttons_that_fit_the_moment_come_first(alice, gm):
    await alice.bring("Ivo")
    assert (await alice("me")).buttons[0] == "Test…"
    await alice("damage take", amount=2)
    await alice("fork create", name="Two")
    await gm("rez award", amount=2, character="Ivo")
    me = await alice("me")
    assert me.buttons[:4] == ["Heal", "Merge", "Spend Rez", "Test…"]
    assert "Forks out: Two" in me
    ways = (await me.press("Heal")).options
    assert {"Give first aid", "Have therapy", "Just take damage off"} <= set(ways)
    assert "Take a hit" not in ways


async def test_undo_and_a_backup_keep_their_buttons_on_a_busy_panel(alice, gm):
    await alice.bring("Ivo")
    await alice("damage take", amount=2)
    await gm("rez award", amount=2)
    await gm("gm request", skill="Perceive")
    assert {"Undo", "Back up"} <= set((await alice("me")).buttons)


async def test_a_sample_is_chosen_by_its_morph_and_skills(alice):
    form = await (await alice("me")).press("Take a sample")
    assert "Sava · Ghost · Guns, Infiltrate, Athletics" in menus_of(form)["name"]


async def test_a_shortcut_redraws_its_panel_and_outlives_a_restart(alice, gm, group):
    await alice.bring("Ivo")
    me = await alice("me")
    assert "No backup" in me
    await group.restart()
    backed_up = await me.press("Back up")
    assert panel(backed_up).id == panel(me).id
    assert "Fresh backup" in backed_up
    await gm("clock advance", by="3 days 5 minutes")
    assert "Backup 3 days old" in await backed_up.press("Refresh")


async def test_psi_and_the_hypermesh_are_shown_only_to_those_who_have_them(alice, bob):
    await alice.bring("Ivo")
    me = await alice("me")
    assert "Psi" not in me.options
    assert "hypermesh" not in (await me.choose("Group minds")).text.lower()
    await bob.bring("Ash", traits=["Psi 1"], morph={"model": "Flat", "ware": ["Hypermesh Link"]})
    me = await bob("me")
    assert "Psi" in me.options
    assert "Link up" in (await me.choose("Group minds")).options


async def test_a_secret_effect_leaves_the_panel_as_it_was(alice, gm):
    await alice.bring("Ivo")
    before = await alice("me")
    await gm("gm effect", name="Toxin", modifier=-10, who="Ivo", secret=True)
    after = await alice("me")
    assert (after.text, after.buttons, after.options) == (
        before.text,
        before.buttons,
        before.options,
    )


async def test_an_old_panel_acts_for_its_own_character_or_not_at_all(alice):
    await alice.bring("Ivo")
    me = await alice("me")
    await alice.bring("Una")
    assert "refresh it" in await me.choose("REF")
    assert "Ivo" in (await me.press("Back up")).public_text


async def test_a_form_takes_picks_typing_and_options_by_name(alice):
    await alice.bring("Ivo")
    form = await (await alice("me")).press("Test")
    sent = {"skill": ["COG"], "skill*": "REF", "modifier": "−10", "+": "Visibility: private"}
    rolled = await form.fill(dice=[12], **sent)
    assert "12 against 35" in rolled
    assert "against" not in rolled.public_text


@pytest.mark.parametrize(
    ("sent", "why"),
    [
        ({}, "Pick or type the skill"),
        ({"skill*": "REF", "modifier": "lots"}, "takes a whole number"),
        ({"skill*": "REF", "modifier": "999"}, "from -200 to 200"),
        ({"skill*": "REF", "+": "secretly"}, "names no option"),
        ({"skill*": "REF", "+": "visibility: loud"}, "no choice of visibility"),
        ({"skill*": "R" * 201}, "at most 200 characters"),
        ({"skill*": "Juggling"}, "is not a skill"),
    ],
)
async def test_a_form_is_checked_as_a_command_is_and_hands_back_the_typing(alice, sent, why):
    await alice.bring("Ivo")
    refused = await (await (await alice("me")).press("Test")).fill(**sent)
    assert why in refused
    assert sent.get("skill*", "") in refused
    assert not refused.public_text


async def test_the_sheet_rolls_unless_it_is_shared(alice):
    await alice.bring("Ivo")
    skills = await (await alice("sheet")).press("Skills")
    assert "12 against 45" in (await skills.choose("REF", dice=[12])).public_text
    assert not (await alice("sheet", share=True)).options


async def test_the_dead_are_offered_restore_first(alice):
    await alice.bring("Ivo")
    assert "has no backup" in await alice("restore")
    await alice("backup")
    await alice("morph kill")
    me = await alice("me")
    assert me.buttons[0] == "Restore"
    offer = await me.press("Restore")
    assert {"Resleeve", "Buy a morph instead"} <= set(offer.buttons)


async def test_restore_takes_the_living_back_to_their_backup_in_a_stored_morph(alice, gm, group):
    await alice.bring("Ivo", skills={"Guns": 40})
    await alice("backup")
    await alice("character set", field="Guns", value="70")
    await gm("morph grant", character="Ivo", morph="Splicer")
    offer = await alice("restore")
    assert "Splicer" in offer
    assert "Digimorph" in await offer.choose("Digimorph")
    offer = await alice("restore")
    group.rng.free = True
    await offer.press("Resleeve")
    sheet = await alice.export()
    assert (sheet["skills"]["Guns"], sheet["morph"]["model"]) == (40, "Splicer")


async def test_the_dead_can_go_shopping_for_their_next_morph(alice):
    await alice.bring("Ivo")
    await alice("morph kill")
    shop = await (await alice("restore")).press("Buy a morph")
    assert "Resleeve" not in shop.buttons
    assert "MP" in shop


async def test_an_ego_with_no_morph_is_offered_one(alice):
    await alice.bring("Ivo")
    await alice("egocast")
    assert "Get a morph" in (await alice("me")).buttons[:2]


async def test_a_drone_in_the_gear_has_its_buttons(alice):
    await alice.bring("Ivo")
    await alice("gear add", item="Saucer")
    me = await alice("me")
    assert "Recall…" not in me.buttons
    deployed = await (await me.press("Drone")).fill(**{"name*": "Saucer"})
    assert "Recall…" in deployed.buttons


async def test_another_character_is_one_pick_away(alice):
    await alice.bring("Ivo")
    await alice.bring("Una")
    me = await alice("me")
    assert {"Gear", "Undo", "Journal"} <= set(me.buttons)
    assert (await me.choose("Play as Ivo")).titles == ["Ivo · Flat"]
    assert (await alice("sheet")).titles == ["Ivo"]


def menus_of(form):
    """The labels in each menu of a form, by its key."""
    controls = (label["component"] for label in form.result.modal["components"])
    return {c["custom_id"]: [o["label"] for o in c["options"]] for c in controls if "options" in c}


@pytest.mark.parametrize("has_them", [False, True])
async def test_forms_and_skills_name_psi_and_the_hypermesh_only_to_those_who_have_them(
    alice, gm, has_them
):
    special = {"traits": ["Psi 1"], "morph": {"model": "Flat", "ware": ["Hypermesh Link"]}}
    await alice.bring("Ivo", **special if has_them else {})
    await gm("rez award", amount=1)
    me = await alice("me")
    spends = menus_of(await me.press("Test"))["spend"]
    goods = menus_of(await me.press("Spend Rez"))["on"]
    skills = [*me.options, *(await me.choose("Another skill")).options]
    assert "+20 to the target" in spends
    assert any("hypermesh" in spend for spend in spends) is has_them
    assert ("A psi sleight (1 Rez)" in goods) is has_them
    assert any(skill.startswith("Psi ·") for skill in skills) is has_them


async def test_attack_asks_whom_before_a_shot_is_fired(alice, bob):
    await alice.bring("Ivo", skills={"Guns": 60}, gear=["Medium Pistol"])
    await bob.bring("Una")
    form = await (await alice("me")).press("Attack")
    assert not form.messages
    assert "Una" in menus_of(form)["target"]
    assert "Una" in (await form.fill(target=["Una"], dice=[14])).public_text


async def test_merge_goes_straight_to_a_lone_fork_and_offers_only_forks(alice, bob):
    await alice.bring("Ivo")
    await bob.bring("Una")
    await alice("fork create", name="Two")
    forecast = await (await alice("me")).press("Merge")
    assert "Two" in forecast.public_text
    await forecast.press("Cancel")
    await alice("fork create", name="Three")
    page = await (await alice("me")).press("Merge")
    assert sorted(page.options) == ["Three", "Two"]
    assert "Three" in (await page.choose("Three")).public_text


async def test_the_dead_are_not_offered_an_attack_or_a_backup(alice):
    await alice.bring("Ivo")
    await alice("morph kill")
    assert not {"Attack", "Back up"} & set((await alice("me")).buttons)


async def test_a_form_is_titled_in_words(alice):
    await alice.bring("Ivo")
    form = await (await (await alice("me")).choose("Health")).choose("Take a hit")
    assert form.result.modal["title"] == "Take a hit"


async def test_the_panel_of_a_deleted_character_refreshes_to_a_new_start(alice):
    await alice.bring("Ivo")
    me = await alice("me")
    await (await alice("character delete", character="Ivo")).press("Delete")
    assert "Ivo has been deleted" in await me.press("Back up")
    assert "Take a sample" in (await me.press("Refresh")).buttons


async def test_a_sheet_is_not_stored_and_its_tabs_show_the_present(group, alice):
    await alice.bring("Ivo", notes="Owes nobody")
    stored = group.sql("SELECT count(*) FROM reports")
    sheet = await alice("sheet")
    assert group.sql("SELECT count(*) FROM reports") == stored
    await alice("character set", field="Notes", value="Owes Hex a morph")
    await group.restart()
    turned = await sheet.press("Gear")
    assert "Owes Hex a morph" in turned
    assert "12 against" in (await turned.choose("Guns", dice=[12])).public_text
    assert not group.sql("""SELECT 1 FROM reports WHERE instr(body, '"panel":true')""")


async def test_six_players_are_picked_at_once_for_a_fork_each(gm, alice, group):
    await alice.bring("Ivo")
    guild = group.guild
    six = [guild.add_member(group.env.create_user(f"Player{letter}")) for letter in "ABCDEF"]
    page = await (await gm("me", character="Ivo")).choose("Forks")
    made = await (await page.choose("Give each player")).fill(player1=six)
    assert all(f"Player{letter}" in made for letter in "ABCDEF")
