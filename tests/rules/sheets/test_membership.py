from rules.core.engine.events import Notice
from rules.play.sheets import membership
from rules.play.sheets.membership import cast_of, give, offer_deletion
from rules.play.sheets.sheet import Sheet, show_sheet
from tests.support.moves import sample
from tests.support.table_moves import delete, known_names, pools_of, sheet_of
from tests.support.tabletop import refused


def numbers(track):
    return track.threshold, track.capacity, track.limit


async def test_a_sheet_is_private_and_has_the_numbers_needed_in_play(alice):
    await alice(sample, "hex")
    told = await alice(show_sheet, None, share=False)
    assert not told.public.events
    sheet = told.one(Sheet)
    assert (sheet.sleeve.model, sheet.sleeve.category) == ("Futura", "biomorph")
    assert sheet.owner == alice.person
    assert list(sheet.aptitudes.values())[:3] == [15, 10, 15]
    assert (sheet.initiative, sheet.infection.rating) == (5, 20)
    pools = {"Insight": (2, 2), "Moxie": (5, 5), "Vigor": (1, 1), "Flex": (1, 1)}
    assert await pools_of(alice) == pools
    assert (numbers(sheet.mind), numbers(sheet.sleeve.health)) == ((8, 40, 80), (7, 35, 53))


async def test_a_sheet_has_skills_ego_morph_and_gear(alice):
    sheet = (await alice(sample, "Hex")).one(Sheet)
    skills = {skill.name: skill.base for skill in sheet.skills}
    assert (skills["Deceive"], skills["Know: Psychology"]) == (80, 75)
    assert [check.base for check in sheet.checks[:3]] == [45, 30, 45]
    assert (sheet.rep["c-rep"], sheet.rep["x-rep"]) == (60, 0)
    assert (sheet.infection.level, sheet.infection.strain) == (2, "Stranger")
    assert "+Independence" in sheet.motivations
    assert "Korean" in sheet.languages
    assert sheet.profile["muse"]
    assert {"Neuromodulation", "Cortical Stack"} <= set(sheet.sleeve.ware)
    assert "Medium Pistol" in str(sheet.gear)


async def test_others_see_a_sheet_only_if_it_is_shared(alice, bob, gm):
    await alice.bring("Ivo", skills={"Guns": 60})
    with refused("not your character"):
        await sheet_of(bob, "Ivo")
    with refused("not your character"):
        await bob.export("Ivo")
    assert (await sheet_of(gm, "Ivo")).mind.capacity == 30
    assert (await alice(show_sheet, None, share=True)).public.one(Sheet).skills[0].base == 60


async def test_derived_stats_round_half_up(alice):
    sheet = (await alice.bring("Ivo", aptitudes={"wil": 12, "int": 13})).one(Sheet)
    assert (numbers(sheet.mind), sheet.initiative) == ((5, 24, 48), 6)


async def test_a_misspelt_sample_is_suggested(alice):
    with refused("Did you mean Sava"):
        await alice(sample, "Savva")


async def test_two_players_may_take_the_same_sample(alice, bob, gm):
    await alice(sample, "Sava")
    await bob(sample, "Sava")
    bobs = await sheet_of(bob, "Sava")
    assert bobs.owner == bob.person
    with refused("Several characters"):
        await sheet_of(gm, "Sava")
    assert (await sheet_of(gm, bobs.who.id)).owner == bob.person
    await bob(sample, "Sava")
    assert (await sheet_of(bob)).who.name == "Sava 2"


async def test_a_new_character_has_a_template_and_a_morph(alice):
    plain = (await alice(membership.create, "Ivo", "Factotum", "Splicer")).one(Sheet)
    assert (plain.sleeve.model, set(plain.aptitudes.values())) == ("Splicer", {15})
    chosen = (await alice(membership.create, "Una", "actioneer", "fury")).one(Sheet)
    assert list(chosen.aptitudes.values())[:3] == [10, 15, 20]
    assert (await pools_of(alice))["Flex"] == (3, 3)
    with refused("already has a character called"):
        await alice(membership.create, "IVO", "Factotum", "Splicer")
    with refused("Did you mean Fury"):
        await alice(membership.create, "Pim", "Factotum", "Furry")


async def test_the_active_character_is_the_newest_or_the_one_chosen(alice, bob):
    await alice.bring("Ivo")
    await alice.bring("Una")
    assert (await sheet_of(alice)).who.name == "Una"
    await alice(membership.use, "ivo", pin=False)
    assert (await sheet_of(alice)).who.name == "Ivo"
    with refused("not your character"):
        await bob(membership.use, "Ivo", pin=False)


async def test_the_list_has_every_character_and_their_player(alice, bob):
    assert not await known_names(alice)
    await bob.bring("Una")
    await alice.bring("Ivo")
    lines = [(c.who.name, c.owner.name, c.active) for c in (await alice.looks(cast_of)).lines]
    assert lines == [("Ivo", "Alice", True), ("Una", "Bob", False)]


async def test_giving_a_character_hands_over_control(alice, bob, cara):
    await alice.bring("Ivo")
    with refused("not your character"):
        await cara(give, "Ivo", cara.person)
    with refused("Alice's already"):
        await alice(give, None, alice.person)
    assert Notice in (await alice(give, None, bob.person)).public
    with refused("no character here yet"):
        await sheet_of(alice)
    assert (await sheet_of(bob)).owner == bob.person


async def test_a_gift_is_numbered_if_its_name_is_taken(alice, bob):
    await alice.bring("Ivo")
    await bob.bring("Ivo")
    await alice(give, None, bob.person)
    assert (await sheet_of(bob, "Ivo 2")).owner == bob.person


async def test_deleting_asks_first_and_frees_the_name(alice, bob):
    await alice.bring("Ivo")
    with refused("not your character"):
        await bob(offer_deletion, "Ivo")
    await (await alice(offer_deletion, "Ivo")).press("Cancel")
    assert Notice in (await delete(alice, "Ivo")).public
    with refused("has been deleted"):
        await sheet_of(alice, "Ivo")
    await alice.bring("Ivo")
    assert (await sheet_of(alice)).who.name == "Ivo"
