"""/rules."""

import pytest

from tests.support.playing import text_of


@pytest.mark.parametrize(
    ("topic", "said"),
    [
        (
            "merge table",
            [
                "48 hours to 1 week\nTest: -10 · SV: 1d6/1d6÷2 · Loss: none",
                "6 months or more\nTest: -30 · SV: 3d10/3d6 · Loss: major",
                "Our reading",
                "Left to the GM",
            ],
        ),
        ("crit", ["01–32\nMade: success · Missed: 2 superior failures", "67–98\nMade: 2 superior"]),
        ("favors", ["Minor\nModifier: +10 · Limit: 3 a week · Burn: 5 · Takes: 2 h"]),
        ("betrayal", ["1d10+2/half: Severe torture"]),
        ("healing", ["Healing vat\nHeals: 2d10/hour · Wound: 2 hours"]),
        ("burst", ["Full auto (FA, 10 shots): +30 to hit, +2d10 DV or 3 targets"]),
        ("cover", ["Major: -30"]),
        ("making a morph", ["Medicine: Biotech (MP + 1 months) and Program (MP + 1 weeks)"]),
        ("swarm", ["6+: Motivation (Control Territory)", "Multiplicity & Synthesis"]),
        ("Fury", ["Cost 6 MP · Availability 40", "DUR 50 · WT 10 · DR 75", "Edition · p. 57"]),
        ("Flat", ["Cost 0 MP"]),
        ("Neurachem", ["Major", "+2 Vigor", "Modifying a morph"]),
        ("Acumen", ["1/2/3 CP or MP", "Each level +5 to COG Checks"]),
        ("Merging Mastery", ["no memory loss in a merge", "Memory loss", "Character Options"]),
        ("Psychic Stab", ["Infection Mod 6", "2d10, +1d6 for each superior"]),
        ("Psi Shield", ["Infection Mod 2", "not the 4 of the summary table"]),
        ("Fray", ["REF × 2 · Pool Vigor"]),
        ("Heavy Pistol", ["Skill Guns", "Armor kinetic", "p. 210"]),
        ("Armor Clothing", ["Energy +1 · Kinetic +3"]),
        ("Colonist", ["Free Fall 40", "Pilot (Air, Ground, Nautical or Space) 30"]),
        ("Actioneer", ["COG 10 · INT 15 · REF 20"]),
        ("Allies", ["Run by the GM", "4 CP"]),
    ],
)
async def test_an_article_has_the_books_figures(newcomers, topic, said):
    seen = await newcomers.alice("rules", topic=topic)
    assert not [words for words in said if words not in seen], seen
    assert not seen.public_text


async def test_no_page_is_cited_where_none_is_known(alice):
    for topic in ("Merging Mastery", "Merging"):
        assert "p. " not in await alice("rules", topic=topic)


async def test_an_article_can_be_shared_but_not_a_list_or_a_miss(alice):
    assert "DUR 50" in (await alice("rules", topic="Fury", share=True)).public_text
    listing = await alice("rules", topic="p. 54", share=True)
    assert "Splicer · morph · EP2 p. 54" in listing
    assert not listing.public_text
    miss = await alice("rules", topic="zzzqq", share=True)
    assert miss.refused
    assert "Nothing in the rules fits “zzzqq”" in miss


async def test_a_guess_names_the_other_matches(alice):
    assert "Other matches\nHeavy Pistol Railgun" in await alice("rules", topic="hevy pistle")
    assert "Other matches" not in await alice("rules", topic="Heavy Pistol")


async def test_a_long_list_says_that_it_is_cut(alice):
    assert "These are the first 40 of 2" in await alice("rules", topic="Character Options")


async def test_what_is_typed_stays_text(alice):
    seen = await alice("rules", topic="**pistol** ||")
    assert seen.titles == [r"What fits “\*\*pistol\*\* \|\|”"]


async def test_suggestions_cite_their_source_and_lead_to_it(alice):
    assert next(iter(await alice.suggest("rules", "topic"))) == "Tests · rule · EP2"
    label, value = next(iter((await alice.suggest("rules", "topic", "fur")).items()))
    assert label == "Fury · morph · EP2 p. 57"
    for sent in (label, value):
        assert (await alice("rules", topic=sent)).titles == ["Fury · morph"]
    assert "Claws · weapon, ware · EP2 p. 204" in await alice.suggest("rules", "topic", "claws")
    assert not await alice.suggest("rules", "topic", "zzzqq")


async def test_it_works_in_a_dm_and_stores_nothing(newcomers):
    user = newcomers.env.create_user("Dana")
    assert (await user.autocomplete("rules", "topic", "fury"))[0]["value"] == "Fury"
    await user.slash("rules", topic="Fury", share=True)
    assert "DUR 50" in text_of(user.dm_channel.history()[-1])
    assert not newcomers.sql("SELECT * FROM journal")


@pytest.mark.parametrize("name", ["rules", "help"])
async def test_it_is_offered_to_a_user_installed_app(simcord_env, name):
    tree = simcord_env.bot.tree
    published = tree.get_command(name).to_dict(tree)
    assert set(published["integration_types"]) == {0, 1}
    assert set(published["contexts"]) == {0, 1, 2}
