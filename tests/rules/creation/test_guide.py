import pytest

from rules.core.engine.differences import Difference
from rules.core.engine.events import Menu, Notice
from rules.core.engine.undo import offer_undo
from rules.play.sheets.sheet import Sheet
from rules.table.creation.budget import Budget
from rules.table.creation.build import Package
from rules.table.creation.chance import create_at_random
from rules.table.creation.guide import guide, set_typed
from rules.table.creation.preview import BuildShown
from tests.support.legality import check_legal
from tests.support.moves import sample
from tests.support.table_moves import sheet_of, target_of
from tests.support.tabletop import refused


async def go(seen, title):
    label = next(o for o in seen.options if o.startswith("Step") and f": {title}" in o)
    return await seen.choose(label)


async def pick(seen, *labels):
    """One option after another, each from whichever menu has it."""
    for label in labels:
        seen = await seen.choose(label)
    return seen


def menus(seen):
    return [choice for choice in seen.reports[-1].offer.choices if isinstance(choice, Menu)]


async def tick(seen, *labels):
    """Open whichever drawer holds the first label, and tick them all there."""
    for section in menus(seen)[0].options:
        if labels[0] not in seen.options:
            seen = await seen.choose(section.label)
    ticked = [option.label for option in menus(seen)[1].options if option.chosen]
    return await seen.choose(*ticked, *labels, menu="Tick")


def left(seen):
    return seen.one(Budget)


def budget(cp, mp, skill=0, know=0, rep=0, languages=0):
    return Budget(0, skill, know, rep, languages, cp, mp)


def facts(seen, heading):
    return " · ".join(seen.one(BuildShown).facts[heading])


def faults(seen):
    return " ".join(seen.one(BuildShown).faults)


@pytest.fixture
async def hex_(alice):
    """The book's example of creation, up to the totalling of skills."""
    seen = await pick(await alice(guide, "Hex"), "Lost", "Face", "Async")
    seen = await pick(await seen.press("Next"), "Lunar/Orbital", "Survivor", "Firewall")
    seen = await seen.press("Next")
    for field, menu in [
        ("Psychology", "Background: Know 60"),
        ("Mind Hacks", "Background: Know 30"),
        ("Smuggling", "Career: Know 60"),
    ]:
        seen = await seen.choose(f"Know: {field}", menu=menu)
    seen = await (await seen.press("Next")).choose("Know: Drugs", menu="Career: Know 30")
    seen = await seen.choose("Know: Black Markets", menu="Interest")
    return await pick(await go(seen, "Aptitudes"), "SAV", "SAV 20", "SOM", "SOM 10")


async def test_the_books_example_totals_its_skills_and_frees_what_passes_80(hex_):
    seen = await go(hex_, "Skills")
    assert facts(seen, "Skills") == (
        "Deceive 80 · Infiltrate 35 · Kinesics 80 · Perceive 60 · Persuade 80 · Psi 80"
    )
    assert facts(seen, "Know") == (
        "Black Markets 55 · Drugs 45 · Lunar/Orbital 45 · Mind Hacks 45 · Psychology 75 · "
        "Smuggling 75"
    )
    assert left(seen) == budget(20, 6, skill=100, rep=100, languages=2)
    assert "Finish" not in seen.buttons


async def test_the_books_example_can_be_made_to_the_last_point(hex_, alice, bob):
    seen = await go(hex_, "Skills")
    totals = {"Athletics": 30, "Fray": 50, "Guns": 45, "Provoke": 50}
    totals |= {"Kinesics": 70, "Perceive": 40, "Psi": 75, "Research": 35, "Infiltrate": 45}
    for skill, total in totals.items():
        seen = await pick(seen, skill, f"{skill} {total}")
    seen = await pick(await go(seen, "Rep"), "@-rep 25", "g-rep", "g-rep 50", "c-rep", "c-rep 25")
    seen = await (await go(seen, "Motivations")).choose("Korean", "Russian")
    seen = await seen.choose("+Expand Influence", "+Independence", "+Thrill-Seeking")
    assert left(seen) == budget(20, 6)

    seen = await (await pick(await go(seen, "Psi"), "Psi 2", "Stranger")).press("Next")
    seen = await (await pick(seen, "Basilisk Stare", "Mental Disorder (Paramnesia)")).press("Next")
    for name in ("Control Behavior", "Browse Thoughts", "Cloud Memory", "Short Circuit"):
        seen = await tick(seen, name)
    seen = await tick(await go(await tick(seen, "Subliminal"), "Ego traits"), "Resources 2")
    assert left(seen) == budget(7, 8)
    await alice(set_typed, "Trait", "Enemy (Cognite)")
    seen = await alice(set_typed, "Trait", "Enhanced Behavior 2 (Curiosity)")
    assert left(seen) == budget(11, 8)
    seen = await pick(await go(seen, "Rep"), "@-rep 45", "c-rep", "c-rep 60")
    seen = await (await go(seen, "Morph")).choose("Futura")
    seen = await tick(await tick(await go(seen, "Ware"), "Skinflex"), "Enhanced Vision")
    assert left(seen) == budget(0, 0)
    assert "Roll the rest" not in seen.buttons
    assert (await seen.press("Finish")).one(Sheet).who.name == "Hex"

    made = await alice.export()
    check_legal(made)
    assert made["derived"] | made["derived"]["pools"] == made["derived"] | {
        "initiative": 5,
        "lucidity": 40,
        "trauma_threshold": 8,
        "insanity_rating": 80,
        "insight": 2,
        "moxie": 5,
        "vigor": 1,
        "flex": 1,
    }
    sheet = await sheet_of(alice)
    assert sheet.infection.rating == 20
    assert [check.base for check in sheet.checks] == [45, 30, 45, 60, 30, 60]

    await bob(sample, "Hex")
    printed = await bob.export()
    # The printed sheet has these two totals the other way round from the worked example.
    printed["skills"] |= {"Know: Black Markets": 55, "Know: Smuggling": 75}
    printed["skills"]["Know: Lunar/Orbital"] = printed["skills"].pop("Know: Lunars/Orbitals")
    for key in ("aptitudes", "skills", "rep", "ego_flex"):
        assert made[key] == printed[key]
    for key in ("traits", "gear", "motivations", "languages"):
        assert sorted(made[key]) == sorted(printed[key])
    assert sorted(made["psi"]["sleights"]) == printed["psi"]["sleights"]
    assert sorted(made["morph"]["ware"]) == printed["morph"]["ware"]


async def test_rolling_the_rest_keeps_what_was_chosen_and_can_be_played(group, alice):
    group.rng.free = True
    seen = await pick(await alice(guide, None), "Infolife", "Hacker")
    seen = await (await (await go(seen, "Morph")).choose("Infomorphs")).choose("Agent")
    await (await seen.press("Roll the rest")).press("Finish")
    made = await alice.export()
    check_legal(made)
    assert (made["profile"]["career"], made["morph"]["model"]) == ("Hacker", "Agent")
    assert (await target_of(alice, "Infosec")).base.value == 80


async def test_every_step_can_be_reached_with_next(group, alice):
    group.rng.free = True
    seen = await (await (await alice(guide, None)).choose("Lost")).press("Roll the rest")
    seen, titles = await go(seen, "Background"), []
    while "Next" in seen.buttons:
        seen = await seen.press("Next")
        titles.append(seen.one(BuildShown).step)
    assert titles[-10:] == [
        *("Sub-strain", "Sleights", "Aptitudes and Flex", "Skills", "Specializations", "Rep"),
        *("Ego traits", "Ware and gear", "Morph traits", "Review"),
    ]


async def test_the_review_says_what_is_missing(alice):
    seen = await go(await (await alice(guide, None)).choose("Lost"), "Review")
    to_do = seen.one(BuildShown).to_do
    assert to_do[:4] == ("career", "interest", "faction", "aptitude template")
    assert "Psi trait" in to_do
    assert "Finish" not in seen.buttons


async def test_a_change_of_career_swaps_its_skills_and_keeps_the_points_moved(alice):
    await pick(await alice(guide, None), "Soldier")
    seen = await alice(set_typed, "Fray", "+10")
    assert "Fray 80 · Guns 75 · Melee 45" in facts(seen, "Skills")
    seen = await seen.choose("Hacker")
    assert facts(seen, "Skills") == "Fray 40 · Infosec 75 · Interface 55 · Program 45"


async def test_know_points_buy_no_active_skill_but_active_points_buy_know(alice):
    await pick(await alice(guide, None), "Soldier")
    seen = await alice(set_typed, "Athletics", "25")
    assert left(seen) == budget(18, 6, know=90, rep=100, languages=2)
    await alice(set_typed, "Guns", "none")
    await alice(set_typed, "Know: Law", "75")
    seen = await alice(set_typed, "Know: Knots", "75")
    assert left(seen) == budget(20, 6, skill=20, rep=100, languages=2)


@pytest.mark.parametrize(("cog", "languages"), [(19, 2), (20, 3), (29, 3), (30, 4)])
async def test_cog_and_int_give_more_languages(alice, cog, languages):
    await alice(guide, None)
    seen = await alice(set_typed, "cognition", str(cog))
    assert left(seen) == budget(35 - cog, 6, rep=100, languages=languages)


@pytest.fixture
async def ready(group, alice):
    """Legal as it stands, in a flat, with all its CP and MP unspent."""
    seen = await pick(await alice(guide, None), "Freelancer", "Soldier", "Animal Handler")
    await pick(await seen.press("Next"), "Scum", "Factotum", "Gatecrashing")
    for field, value in [
        *[("Background: Know 60", "freelancing"), ("Background: Know 30", "Know: Zero-G Darts")],
        *[("Career: Know 60", "Military Ops"), ("Career: Know 30", "Gambling")],
        *[("Morph", "flat"), ("@-rep", "60"), ("g-rep", "40")],
        *[("Language", "Welsh"), ("languages", "Xhosa")],
        *[("Motivation", "+Dogs"), ("Motivation", "-Cats"), ("Motivation", "+Naps")],
    ]:
        seen = await alice(set_typed, field, value)
    return seen


async def test_cp_left_over_become_rez_and_mp_flex(ready, alice):
    assert "20 CP left over" in repr((await ready.press("Finish")).one(Notice))
    made = await alice.export()
    check_legal(made)
    assert (made["name"], made["rez"], made["morph"]["extra_flex"]) == ("New Soldier", 20, 3)
    assert made["skills"]["Know: Zero-G Darts"] == 45
    assert made["morph"]["ware"] == ["Enhanced Vision", "Neurachem"]


async def test_a_synthmorph_gets_the_packs_alternatives(ready, alice):
    await (await alice(set_typed, "Morph", "Case")).press("Finish")
    made = await alice.export()
    assert {"Medichines", "Industrial Armor"} <= set(made["morph"]["ware"])
    assert "Fixer Swarm" in made["gear"]
    assert not {"Autocook", "Meds (5 doses)"} & set(made["gear"])


async def test_a_broken_rule_is_named_and_withholds_finish_until_it_is_mended(ready, alice):
    for field, wrong, fault, right in [
        ("Morph", "Reaper", "That is 6 MP more than you have", "Flat"),
        ("Guns", "85", "Guns must be from 15 to 80", "75"),
        ("@-rep", "85", "@-rep starts at 80 at most", "60"),
        ("SOM", "4", "SOM must be 5 or more", "15"),
        ("Ego Flex", "0", "Ego Flex starts at 1", "1"),
        ("Motivation", "+More", "starts with 3 motivations", "remove +More"),
        ("Sleight", "Grok", "Grok is not open to this Psi level", "remove Grok"),
        ("Ware", "Industrial Armor", "can't be bought for this", "remove Industrial Armor"),
        ("Survival", "20 (Hunt)", "A specialization needs Survival at 30", "none"),
    ]:
        seen = await alice(set_typed, field, wrong)
        assert fault in faults(seen)
        assert "Finish" not in seen.buttons
        assert "Finish" in (await alice(set_typed, field, right)).buttons


async def test_cp_cannot_be_overspent_nor_won_without_limit(ready):
    seen = await tick(await tick(await go(ready, "Ego traits"), "Bad Luck"), "Enemy")
    assert "Negative ego traits give 6 CP at most" in faults(seen)
    seen = await seen.choose(menu="Tick")
    assert not faults(seen)
    seen = await pick(await go(seen, "Aptitudes"), "COG 30", "SAV", "SAV 30")
    assert "That is 4 CP more than you have" in faults(seen)


@pytest.mark.parametrize("ware", [["Biomods"], ["Claws", "Claws"]])
async def test_ware_is_not_bought_twice(ready, alice, ware):
    await alice(set_typed, "Morph", "Splicer")
    for name in ware:
        seen = await alice(set_typed, "Ware", name)
    assert f"The morph has {ware[0]} already" in faults(seen)


async def test_what_is_typed_shows_whatever_the_step(alice):
    await alice(guide, None)
    seen = await alice(set_typed, "Language", "Welsh")
    assert (facts(seen, "Languages"), seen.one(BuildShown).number) == ("Welsh", 1)
    assert "Welsh" not in repr((await seen.choose("Colonist")).events)


async def test_a_second_level_of_a_trait_replaces_the_first(alice):
    seen = await tick(await go(await alice(guide, None), "Ego traits"), "Acumen 2")
    seen = await tick(seen, "Acumen 3")
    assert facts(seen, "Ego traits") == "Acumen 3"
    assert left(seen).cp == 17


async def test_another_strain_takes_back_the_old_ones_sleight_and_trait(alice):
    seen = await pick(await go(await alice(guide, None), "Psi"), "Psi 1", "Beast")
    seen = await seen.press("Next")
    assert "Psychic Stab" not in seen.options
    seen = await pick(seen, "High Pain Threshold", "Mental Disorder (PTSD)")
    assert left(seen).cp == 18
    seen = await (await (await seen.press("Back")).choose("Swarm")).press("Next")
    assert "PTSD" not in repr(seen.events)
    assert "High Pain" not in repr(seen.events)


@pytest.mark.parametrize(
    ("field", "value", "words"),
    [
        ("Trait", "Resourses 2", "Did you mean Resources"),
        ("Career", "Solder", "Did you mean Soldier"),
        ("Gear", "Medium Pistl", "Did you mean Medium Pistol"),
        ("Sleight", "Grock", "Did you mean Grok"),
        ("Ware", "Neurachem", "Pick a morph first"),
        ("Stress", "3", "has no “Stress” to set"),
    ],
)
async def test_a_bad_typed_choice_is_refused_and_the_guide_goes_on(alice, field, value, words):
    seen = await alice(guide, None)
    with refused(words):
        await alice(set_typed, field, value)
    assert (await seen.choose("Colonist")).one(BuildShown).packages == ("Colonist",)


async def test_nothing_is_typed_before_the_guide_begins(alice):
    with refused("Start one with /new guided"):
        await alice(set_typed, "Name", "Ada")


async def test_asking_again_resumes_and_cancel_starts_afresh(alice):
    old = await (await alice(guide, None)).choose("Colonist")
    seen = await alice(guide, "Ada")
    shown = seen.one(BuildShown)
    assert (shown.name, shown.number, shown.packages) == ("Ada", 1, ("Colonist",))
    with refused("settled already"):
        await old.choose("Soldier")
    asked = await seen.press("Cancel")
    assert asked.one(Difference).gone == ("Colonist",)
    seen = await asked.press("Keep building")
    assert seen.one(BuildShown).packages == ("Colonist",)
    await (await seen.press("Cancel")).press("Discard")
    blank = await alice(guide, None)
    assert not blank.one(BuildShown).packages
    assert not (await blank.press("Cancel")).buttons


async def test_undo_says_that_it_would_discard_the_build(alice):
    await (await alice(guide, "Ada")).choose("Colonist")
    lost = (await alice(offer_undo)).one(Difference)
    assert (lost.subject, lost.gone, lost.fate) == ("Ada in the making", ("Colonist",), "discarded")


async def test_ware_follows_a_change_of_morph_or_waits_for_one_that_takes_it(alice):
    await alice(guide, "Ada")
    for field, value in [("Morph", "Exalt"), ("Ware", "Bioweave"), ("Ware", "Claws")]:
        await alice(set_typed, field, value)
    await alice(set_typed, "Morph", "Exalt")
    seen = await alice(set_typed, "Morph", "Synth")
    assert facts(seen, "Added to the morph") == "Claws"
    assert facts(seen, "Set aside, for a morph that takes it") == "Bioweave"
    seen = await alice(set_typed, "Morph", "Splicer")
    assert facts(seen, "Added to the morph") == "Claws · Bioweave"


async def test_an_async_is_told_at_once_that_a_morph_stills_psi(alice):
    await alice(guide, "Ada")
    await alice(set_typed, "Trait", "Psi 1")
    assert "biological brain" in facts(await alice(set_typed, "Morph", "Synth"), "⚠ Psi")
    assert "⚠ Psi" not in (await alice(set_typed, "Morph", "Exalt")).one(BuildShown).facts


async def test_a_character_is_rolled_within_what_was_asked(group, alice):
    group.rng.free = True
    packages = {Package.CAREER: "MEDIC", Package.FACTION: "lunar orbital"}
    await alice(create_at_random, "Njál", packages)
    made = await alice.export()
    check_legal(made)
    assert made["name"] == "Njál"
    assert (made["profile"]["career"], made["profile"]["faction"]) == ("Medic", "Lunar/Orbital")
    with refused("already has a character called"):
        await alice(create_at_random, "njal", {})
    with refused("Did you mean Medic"):
        await alice(create_at_random, None, {Package.CAREER: "Medik"})


async def test_morph_points_buy_any_gear_by_the_lot(alice):
    await alice(guide, None)
    await alice(set_typed, "Morph", "Flat")
    seen = await alice(set_typed, "Gear", "Specs, Grin (6 doses)")
    assert left(seen).mp == 6 - 2 - 2
    seen = await pick(await go(seen, "Ware and gear"), "Other gear", "Gear: ")
    assert len(menus(seen)[0].options) <= 25
    assert left(await seen.choose("Accushot Ammo", menu="Tick")).mp == 1
