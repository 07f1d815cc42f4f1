"""A situational bonus on a card, and what the catalog's entries say of themselves."""

from tests.support.asyncs import QUIET, awaken


async def test_a_bonus_is_suggested_shown_and_applied(alice):
    looks = {"model": "Flat", "traits": ["Striking Looks"]}
    await alice.bring("Ivo", skills={"Persuade": 50}, morph=looks)
    offered = await alice.suggest("test", "extras", "", skill="Persuade")
    assert "with Striking Looks +10" in offered
    seen = await alice("test", 57, skill="Persuade")
    assert "If apt: Striking Looks +10 where looks matter" in seen.public_text
    assert "against 60" in (await seen.press("Apply Striking Looks")).public_text


async def test_a_barred_trait_can_be_set_and_is_flagged(alice, gm):
    await alice.bring("Ivo", morph={"model": "Exalt"})
    seen = await gm("character set", field="Morph trait", value="Age", character="Ivo")
    assert "Trait added: Age.\n⚠ Age takes a Flat or Splicer." in seen.text


async def test_a_sleight_says_what_it_does_in_the_rules_and_when_used(alice):
    await awaken(alice, "Hex", "Basilisk Stare")
    assert "hold their gaze" in (await alice("rules", topic="Basilisk Stare")).text
    seen = await alice("psi use", 20, 98, QUIET, sleight="Basilisk Stare", target="50")
    assert "hold their gaze" in seen.public_text


async def test_many_bonuses_are_listed_by_name_alone(alice):
    await alice("character sample", name="Sava")
    lines = (await alice("test", 12, skill="Infiltrate")).public_text.splitlines()
    terms = next(line for line in lines if line.startswith("If apt")).split(" · ")
    assert len(terms) > 2
    assert all(term[-1].isdigit() for term in terms)
