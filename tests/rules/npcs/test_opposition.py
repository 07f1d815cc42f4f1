"""Stat blocks in play, pasted blocks, and encounters."""

import pytest

from data.sheets.samples import load_npc
from rules.core.characters.terms import MorphKind
from rules.core.engine.events import Notice
from rules.core.engine.losses import Forewarned
from rules.core.gear.entries import CarriedStrain
from rules.identity.exovirus.cases import all_cases
from rules.identity.psi.active import is_organic
from rules.play.checks.check import Target
from rules.play.health.conditions import is_immune
from rules.play.health.damage import Injury
from rules.play.npcs.mustering import Muster, dismiss
from rules.table.combat.attacks import Struck
from rules.table.initiative.fight import fight_here
from rules.table.opposition.encounter_pages import prepare_encounter
from rules.table.opposition.encounters import encounters
from rules.table.opposition.meeting import bring_on
from rules.table.opposition.pasting import BlockPreview, offer_block
from rules.table.party.requests import Tally
from tests.support.fighting import attack
from tests.support.moves import npc
from tests.support.tabletop import refused

UNDODGED = {"defense": "no defense"}


async def sample(table, name, **order):
    await bring_on(table, load_npc(name), Muster(**order))


async def encounter(table, name=None, npcs=None, **options):
    await prepare_encounter(table, name, npcs, load_npc, **options)


async def fighters(table):
    return sorted([(await table.ego(ego_id)).name for ego_id in (await fight_here(table)).present])


@pytest.fixture
async def ivo(alice):
    await alice.bring("Ivo", skills={"Guns": 60}, morph={"model": "Flat", "durability": 200})
    return alice


@pytest.fixture
async def dummy(gm):
    await gm(npc, "Dummy", durability=500, threat=0)


async def test_two_headhunters_are_machines_that_share_the_printed_threat(gm, group):
    await gm(sample, "Headhunter", count=2)
    first, second = await group.character("Headhunter 1"), await group.character("Headhunter 2")
    assert (first.sleeve.kind, first.sleeve.size) == (MorphKind.SYNTH, "small")
    assert (first.death_rating, first.threat.rating, first.threat) == (90, 3, second.threat)


@pytest.mark.parametrize(
    ("name", "weapon", "rating", "dice", "points"),
    [("Headhunter", None, 75, [10], 16), ("Predator", "Spurs", 80, [1, 2, 3], 9)],
)
async def test_an_attack_is_as_printed_whatever_the_size_and_ware(
    gm, dummy, name, weapon, rating, dice, points
):
    await gm(sample, name, threat=0)
    told = await gm(attack, "Dummy", character=name, weapon=weapon, **UNDODGED, dice=[10, *dice])
    assert (told.one(Target).value, told.one(Injury).points) == (rating, points)


async def test_whoever_a_headhunter_holds_has_no_defense(gm, dummy):
    await gm(sample, "Headhunter", threat=0)
    await gm(attack, "Dummy", character="Headhunter", weapon="Grappling", dice=[40, 98])
    told = await gm(attack, "Dummy", character="Headhunter", weapon="Behead", dice=[10, 4])
    assert (told.one(Struck).defense, told.one(Injury).points) == (None, 10)


@pytest.mark.parametrize(
    ("dice", "is_dead"),
    [([40, 1, 1], True), ([10, 10, 1], False)],  # A superior success for 8; and none, for 16.
)
async def test_a_superior_success_that_wounds_takes_the_head(gm, group, dice, is_dead):
    await gm(npc, "Victim", durability=40, threat=0, armor="0")
    await gm(sample, "Headhunter", threat=0)
    with refused("Behead takes a hold"):
        await gm(attack, "Victim", character="Headhunter", weapon="Behead")
    await gm(attack, "Victim", character="Headhunter", weapon="Behead", **UNDODGED, dice=dice)
    assert (await group.character("Victim")).is_dead is is_dead


async def test_a_superior_success_that_does_not_wound_leaves_the_head(gm, dummy):
    await gm(sample, "Headhunter", threat=0)
    behead = {"character": "Headhunter", "weapon": "Behead", **UNDODGED}
    assert (await gm(attack, "Dummy", **behead, dice=[40, 1, 1])).one(Injury).points == 8


async def test_disassembly_takes_no_roll_and_costs_the_swarm_nothing(gm, dummy):
    await gm(sample, "TITAN Nanoswarm")
    swarm = "Self-Replicating Nanoswarm"
    told = await gm(attack, "Dummy", character=swarm, weapon="Disassembly", dice=[4])
    assert [(hit.who.name, hit.points) for hit in told.all(Injury)] == [("Dummy", 4)]


@pytest.mark.parametrize(("armor", "strains"), [("0", ["Xenomorph"]), ("20", [])])
async def test_a_fractal_gouge_that_does_damage_infects_in_secret(gm, group, armor, strains):
    await gm(npc, "Victim", durability=100, threat=0, armor=armor)
    await gm(sample, "Fractal Troll", threat=0)
    gouge = {"character": "Fractal Troll", "weapon": "Fractal Gouge", **UNDODGED}
    told = await gm(attack, "Victim", **gouge, dice=[10, 1])
    assert [case.strain for case in await group.backstage(all_cases)] == strains
    assert not told.public.all(Notice)
    assert not any("plague" in note for note in told.one(Struck).notes)


async def test_a_pasted_attack_infects_and_does_not_say_so(gm, group):
    text = "Thing\nDUR 35\nBite: 50, DV 1d6, victims exposed to the Skrik pathogen, drools"
    await (await (await gm(offer_block, "", Muster())).fill(text=text)).press("Save")
    (bite,) = (await group.character("Thing")).morph.block.attacks
    assert (bite.infects, bite.summary) == (CarriedStrain("Skrik", "biological pathogen"), "drools")


async def test_a_limbwalker_s_needles_carry_necrosis(gm, dummy, group):
    await gm(sample, "Limbwalker", threat=0)
    await gm(attack, "Dummy", character="Limbwalker", **UNDODGED, dice=[10, 4, 1])
    assert any("Necrosis" in held.name for held in (await group.character("Dummy")).conditions)


@pytest.mark.parametrize(
    ("name", "weapon", "dice", "points"),
    [
        ("Jelly", "Gun 2d10+3", [10, 10], 5),  # The book's example: 2 + 3.
        ("Jelly", "Gun 2d10+3", [5, 5], 1),  # 13, less its armor of 12.
        ("Jelly", "Ray 2d10+3 energy", [10, 10], 11),
        ("Fractal", "Ray 2d10+3 energy", [10, 10], 5),
        ("Fractal", "Frag", [4, 4, 4, 10], 9),
    ],
)
async def test_minimum_damage(ivo, gm, name, weapon, dice, points):
    await gm(sample, name, threat=0)
    told = await ivo(attack, name, weapon=weapon, **UNDODGED, dice=[10, *dice])
    assert told.one(Injury).points == points


async def test_a_jelly_cannot_be_held_and_psi_cannot_reach_a_factor(gm, group):
    await gm(sample, "Jelly")
    await gm(sample, "Factor Guardian")
    assert is_immune(await group.character("Jelly"), "Grappled")
    assert is_organic(await group.character("Jelly"))
    assert not is_organic(await group.character("Factor Guardian"))


async def test_the_stress_button_asks_the_party_and_names_no_hidden_npc(ivo, gm):
    made = await gm(sample, "Whipper", hidden=True)
    with refused("Only a GM"):
        await made.press("Stress test", by=ivo)
    seen = (await made.press("Stress test (SV 1d10)")).public
    assert seen.one(Tally).call.stress.failure == "1d10"
    assert [mark.who.name for mark in seen.one(Tally).marks] == ["Ivo"]
    assert "Whipper" not in repr(seen)


async def test_the_fight_button_starts_a_fight_and_later_adds_to_it(ivo, gm):
    await (await gm(sample, "Guard Dog", count=2)).press("Fight", dice=[1, 2])
    await (await gm(sample, "Gnat")).press("Fight", dice=[3])
    assert await gm.looks(fighters) == ["Gnat", "Guard Dog 1", "Guard Dog 2", "Ivo"]


async def test_a_pasted_block_is_shown_and_can_be_corrected_before_it_is_saved(gm, group):
    form = await gm(offer_block, "", Muster(2))
    shown = await form.fill(text="Thug\nDUR 35\nSkills: Gnus 40")
    assert shown.one(BlockPreview).unread == ("Gnus 40",)
    with refused("Thug"):
        await group.character("Thug 1")
    await (await shown.fill("Correct", text="Thug\nDUR 35\nSkills: Guns 40")).press("Save")
    assert (await group.character("Thug 2")).skill("Guns") == 40


async def test_an_encounter_makes_nothing_until_one_press_launches_it(ivo, gm):
    await gm(npc, "Lantern")
    saved = await gm(encounter, "Ambush", "2 Headhunters, Whipper, lantern")
    assert not saved.public.events
    launched = await saved.press("Launch", dice=[1, 2, 3, 4])
    names = ["Headhunter 1", "Headhunter 2", "Ivo", "Lantern", "Whipper"]
    assert await gm.looks(fighters) == names
    assert {"Stress test (SV 1d6)", "Stress test (SV 1d10)"} < set(launched.buttons)
    assert "Launch" not in launched.buttons


async def test_a_hidden_encounter_skips_who_has_left_and_gives_no_name_away(ivo, gm):
    await gm(npc, "Lantern")
    saved = await gm(encounter, "Ambush", "Whipper x2, Lantern", hidden=True)
    await gm(dismiss, "Lantern")
    launched = await saved.press("Launch", dice=[1, 2])
    assert await gm.looks(fighters) == ["Ivo", "Whipper 1", "Whipper 2"]
    assert not any(secret in repr(launched.seen_by(ivo).events) for secret in ("Whip", "'Ambush'"))


async def test_encounters_are_the_gm_s_to_replace_list_and_delete(ivo, gm):
    await gm(encounter, "Ambush", "Whipper")
    asked = await gm(encounter, "ambush", "3 Sava")
    assert [lost.gone for lost in asked.one(Forewarned).lost] == [("Whipper",)]
    assert [saved.name for saved in await gm.looks(encounters)] == ["Ambush"]
    replaced = await asked.press("Go ahead")
    assert not asked.seen_by(ivo).events + replaced.seen_by(ivo).events
    [saved] = await gm.looks(encounters)
    assert [(c.recruit.ego.name, c.count) for c in saved.contingents] == [("Sava", 3)]
    with refused("Only a GM"):
        await ivo(encounter, "Ambush")
    await (await (await gm(encounter)).choose("ambush")).press("Delete")
    assert await gm.looks(encounters) == []


@pytest.mark.parametrize(
    ("npcs", "cause"),
    [
        ("Hedhunter", "Did you mean Headhunter"),
        ("21 Skrik", "1 to 20 members"),
        ("20 Skrik, 20 Gnat, Worm", "40 at most"),
    ],
)
async def test_a_bad_encounter_is_refused(gm, npcs, cause):
    with refused(cause):
        await gm(encounter, "Ambush", npcs)


async def test_a_sheet_file_has_a_stat_block_s_health(gm):
    await gm(sample, "Predator")
    sheet = await gm.export("Predator")
    health = [sheet["derived"][key] for key in ("wound_threshold", "durability", "death_rating")]
    assert (sheet["morph"]["stat_block"], health) == ("Predator", [13, 70, 95])
