import discord
import pytest

from tests.support.legality import check_legal
from tests.support.playing import components_of

APTITUDES = ("COG", "INT", "REF", "SAV", "SOM", "WIL")


async def go(seen, title):
    label = next(o for o in seen.options if o.startswith("Step") and f": {title}" in o)
    return await seen.choose(label)


async def pick(seen, *labels):
    """One option after another, each from whichever menu has it."""
    for label in labels:
        seen = await seen.choose(label)
    return seen


async def tick(seen, *labels):
    """Open whichever drawer holds the first label, and tick them all there."""
    drawer = components_of(seen.messages[0], discord.SelectMenu)[0]
    for section in drawer.options:
        if labels[0] not in seen.options:
            seen = await seen.choose(section.label)
    menu = components_of(seen.messages[0], discord.SelectMenu)[1]
    return await seen.choose(*[o.label for o in menu.options if o.default], *labels, menu="Tick")


def left(seen):
    return seen.text.split("Left to spend\n")[1].splitlines()[0]


@pytest.fixture
async def hex_(alice):
    """The book's example of creation, up to the totalling of skills."""
    seen = await pick(await alice("new guided", name="Hex"), "Lost", "Face", "Async")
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
    assert (
        "Deceive 80 · Infiltrate 35 · Kinesics 80 · Perceive 60 · Persuade 80 · Psi 80\nKnow\n"
        "Black Markets 55 · Drugs 45 · Lunar/Orbital 45 · Mind Hacks 45 · Psychology 75 · "
        "Smuggling 75"
    ) in seen
    assert left(seen) == "CP 20 · MP 6 · Skill points 100 · Rep 100 · Languages 2"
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
    assert left(seen) == "CP 20 · MP 6"

    seen = await (await pick(await go(seen, "Psi"), "Psi 2", "Stranger")).press("Next")
    seen = await (await pick(seen, "Basilisk Stare", "Mental Disorder (Paramnesia)")).press("Next")
    for name in ("Control Behavior", "Browse Thoughts", "Cloud Memory", "Short Circuit"):
        seen = await tick(seen, name)
    seen = await tick(await go(await tick(seen, "Subliminal"), "Ego traits"), "Resources 2")
    assert left(seen) == "CP 7 · MP 8"
    await alice("new set", field="Trait", value="Enemy (Cognite)")
    seen = await alice("new set", field="Trait", value="Enhanced Behavior 2 (Curiosity)")
    assert left(seen) == "CP 11 · MP 8"
    seen = await pick(await go(seen, "Rep"), "@-rep 45", "c-rep", "c-rep 60")
    seen = await (await go(seen, "Morph")).choose("Futura")
    seen = await tick(await tick(await go(seen, "Ware"), "Skinflex"), "Enhanced Vision")
    assert left(seen) == "CP 0 · MP 0"
    assert "Roll the rest" not in seen.buttons
    assert "Hex is your active character" in await seen.press("Finish")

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
    assert "Infection 20" in await alice("sheet")
    checks = {f"{a} · {n}" for a, n in zip(APTITUDES, (45, 30, 45, 60, 30, 60), strict=True)}
    assert checks <= set(await alice.suggest("test", "skill"))

    await bob("character sample", name="Hex")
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


async def test_the_guide_is_one_private_message_that_outlives_a_restart(group, alice, bob):
    first = await alice("new guided")
    seen = await first.choose("Colonist")
    await group.restart()
    seen = await (await seen.choose("Soldier")).press("Next")
    assert [m.id for m in seen.messages] == [m.id for m in first.messages]
    assert "Colonist · Soldier" in seen
    assert "Colonist" not in bob.everything_seen()
    assert "Step 1 of" in await seen.press("Back")


async def test_rolling_the_rest_keeps_what_was_chosen_and_can_be_played(group, alice):
    group.rng.free = True
    seen = await pick(await alice("new guided"), "Infolife", "Hacker")
    seen = await (await (await go(seen, "Morph")).choose("Infomorphs")).choose("Agent")
    await (await seen.press("Roll the rest")).press("Finish")
    made = await alice.export()
    check_legal(made)
    assert (made["profile"]["career"], made["morph"]["model"]) == ("Hacker", "Agent")
    assert "Infosec 80" in await alice("test", 41, skill="Infosec")


async def test_every_step_can_be_reached_with_next(group, alice):
    group.rng.free = True
    seen = await (await (await alice("new guided")).choose("Lost")).press("Roll the rest")
    seen, titles = await go(seen, "Background"), []
    while "Next" in seen.buttons:
        seen = await seen.press("Next")
        titles.append(seen.titles[0].partition(" · ")[2])
    assert titles[-10:] == [
        *("Sub-strain", "Sleights", "Aptitudes and Flex", "Skills", "Specializations", "Rep"),
        *("Ego traits", "Ware and gear", "Morph traits", "Review"),
    ]


async def test_the_review_says_what_is_missing(alice):
    seen = await go(await (await alice("new guided")).choose("Lost"), "Review")
    assert "Still to choose or place: career, interest, faction, aptitude template" in seen
    assert "Psi trait" in seen
    assert "Finish" not in seen.buttons


async def test_a_change_of_career_swaps_its_skills_and_keeps_the_points_moved(alice):
    await pick(await alice("new guided"), "Soldier")
    seen = await alice("new set", field="Fray", value="+10")
    assert "Fray 80 · Guns 75 · Melee 45" in seen
    assert "Skills\nFray 40 · Infosec 75 · Interface 55 · Program 45" in await seen.choose("Hacker")


async def test_know_points_buy_no_active_skill_but_active_points_buy_know(alice):
    await pick(await alice("new guided"), "Soldier")
    seen = await alice("new set", field="Athletics", value="25")
    assert left(seen).startswith("CP 18 · MP 6 · Know points 90")
    await alice("new set", field="Guns", value="none")
    await alice("new set", field="Know: Law", value="75")
    seen = await alice("new set", field="Know: Knots", value="75")
    assert left(seen).startswith("CP 20 · MP 6 · Skill points 20 · Rep")


@pytest.mark.parametrize(("cog", "languages"), [(19, 2), (20, 3), (29, 3), (30, 4)])
async def test_cog_and_int_give_more_languages(alice, cog, languages):
    await alice("new guided")
    seen = await alice("new set", field="cognition", value=str(cog))
    assert left(seen) == f"CP {35 - cog} · MP 6 · Rep 100 · Languages {languages}"


@pytest.fixture
async def ready(group, alice):
    """Legal as it stands, in a flat, with all its CP and MP unspent."""
    seen = await pick(await alice("new guided"), "Freelancer", "Soldier", "Animal Handler")
    await pick(await seen.press("Next"), "Scum", "Factotum", "Gatecrashing")
    for field, value in [
        *[("Background: Know 60", "freelancing"), ("Background: Know 30", "Know: Zero-G Darts")],
        *[("Career: Know 60", "Military Ops"), ("Career: Know 30", "Gambling")],
        *[("Morph", "flat"), ("@-rep", "60"), ("g-rep", "40")],
        *[("Language", "Welsh"), ("languages", "Xhosa")],
        *[("Motivation", "+Dogs"), ("Motivation", "-Cats"), ("Motivation", "+Naps")],
    ]:
        seen = await alice("new set", field=field, value=value)
    return seen


async def test_cp_left_over_become_rez_and_mp_flex(ready, alice):
    assert "The 20 CP left over are kept as Rez" in await ready.press("Finish")
    made = await alice.export()
    check_legal(made)
    assert (made["name"], made["rez"], made["morph"]["extra_flex"]) == ("New Soldier", 20, 3)
    assert made["skills"]["Know: Zero-G Darts"] == 45
    assert made["morph"]["ware"] == ["Enhanced Vision", "Neurachem"]


async def test_a_synthmorph_gets_the_packs_alternatives(ready, alice):
    await (await alice("new set", field="Morph", value="Case")).press("Finish")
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
        seen = await alice("new set", field=field, value=wrong)
        assert fault in seen.text.partition("⚠")[2]
        assert "Finish" not in seen.buttons
        assert "Finish" in (await alice("new set", field=field, value=right)).buttons


async def test_cp_cannot_be_overspent_nor_won_without_limit(ready):
    seen = await tick(await tick(await go(ready, "Ego traits"), "Bad Luck"), "Enemy")
    assert "Negative ego traits give 6 CP at most" in seen
    seen = await seen.choose(menu="Tick")
    assert "⚠" not in seen
    seen = await pick(await go(seen, "Aptitudes"), "COG 30", "SAV", "SAV 30")
    assert "That is 4 CP more than you have" in seen


@pytest.mark.parametrize("ware", [["Biomods"], ["Claws", "Claws"]])
async def test_ware_is_not_bought_twice(ready, alice, ware):
    await alice("new set", field="Morph", value="Splicer")
    for name in ware:
        seen = await alice("new set", field="Ware", value=name)
    assert f"⚠ The morph has {ware[0]} already" in seen


async def test_what_is_typed_shows_whatever_the_step(alice):
    await alice("new guided")
    seen = await alice("new set", field="Language", value="Welsh")
    assert "Languages\nWelsh\nStep 1 of" in seen
    assert "Welsh" not in await seen.choose("Colonist")


async def test_a_second_level_of_a_trait_replaces_the_first(alice):
    seen = await tick(await go(await alice("new guided"), "Ego traits"), "Acumen 2")
    seen = await tick(seen, "Acumen 3")
    assert "Ego traits\nAcumen 3\n" in seen
    assert left(seen).startswith("CP 17")


async def test_another_strain_takes_back_the_old_ones_sleight_and_trait(alice):
    seen = await pick(await go(await alice("new guided"), "Psi"), "Psi 1", "Beast")
    seen = await seen.press("Next")
    assert "Psychic Stab" not in seen.options
    seen = await pick(seen, "High Pain Threshold", "Mental Disorder (PTSD)")
    assert left(seen).startswith("CP 18")
    seen = await (await (await seen.press("Back")).choose("Swarm")).press("Next")
    assert "PTSD" not in seen
    assert "High Pain" not in seen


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
async def test_a_bad_typed_choice_is_refused_and_the_message_still_works(
    alice, field, value, words
):
    seen = await alice("new guided")
    refusal = await alice("new set", field=field, value=value)
    assert refusal.refused
    assert words in refusal
    assert "Colonist" in await seen.choose("Colonist")


async def test_the_card_stays_on_one_page_whatever_is_typed(alice):
    await go(await alice("new guided"), "Review")
    for number in range(6):
        for field in ("Language", "Motivation"):
            await alice("new set", field=field, value=f"{number}" + "*" * 199)
        await alice("new set", field="Trait", value=f"Enemy ({number}{'*' * 130})")
        seen = await alice("new set", field=f"Know: {number}{'_' * 59}", value="90")
    assert len(seen.titles) == 1
    assert len((await go(seen, "Motivations")).titles) == 1


async def test_typed_choices_are_suggested(alice):
    assert "Start one with /new guided" in await alice("new set", field="Name", value="Ada")
    await (await alice("new guided")).choose("Indenture")
    assert "Background: Fray or Melee 20" in await alice.suggest("new set", "field")
    offered = await alice.suggest("new set", "value", field="Background: Fray or Melee 20")
    assert list(offered) == ["Fray", "Melee"]
    assert "Resources" in await alice.suggest("new set", "value", "res", field="Trait")


async def test_asking_again_resumes_and_cancel_starts_afresh(alice):
    old = await (await alice("new guided")).choose("Colonist")
    seen = await alice("new guided", name="Ada")
    assert "Ada · Background, career and interest\nColonist" in seen
    assert (await old.choose("Soldier")).refused
    await seen.press("Cancel")
    assert "Colonist" not in await alice("new guided")


async def test_one_command_rolls_a_character_within_what_was_asked(group, alice):
    group.rng.free = True
    seen = await alice("new random", name="Njál", career="MEDIC", faction="lunar orbital")
    assert "Njál is your active character" in seen
    made = await alice.export()
    check_legal(made)
    assert (made["profile"]["career"], made["profile"]["faction"]) == ("Medic", "Lunar/Orbital")
    assert "already has a character called" in await alice("new random", name="njal")
    assert "Did you mean Medic" in await alice("new random", career="Medik")
