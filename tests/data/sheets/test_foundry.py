"""One made-up character, Ivo, as each Foundry layout holds him."""

import json
import random
import re
from pathlib import Path

import pytest

from data.catalog import load_catalog
from data.sheets import read_sheet, write_sheet
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.characters.ego import Psi, Skill, Trait
from rules.core.characters.morph import Morph
from rules.core.characters.points import gauge
from rules.core.gear.items import lines_of

CATALOG = load_catalog()
OLD, CURRENT, EP2E = LAYOUTS = ("eclipsephase-old", "eclipsephase-current", "ep2e")


def text_of(layout):
    return (Path(__file__).with_name("foundry") / f"{layout}.json").read_text("utf-8")


def actor(layout, *items, **changes):
    """Ivo with more items, and with changes to his own fields, such as `ego__egoFlex=2`."""
    data = json.loads(text_of(layout))
    data["items"] += items
    for path, value in changes.items():
        *parents, key = path.split("__")
        place = data.get("system") or data["data"]
        for parent in parents:
            place = place.setdefault(parent, {})
        place[key] = value
    return data


def item(name, kind, *effects, **own):
    return {"name": name, "type": kind, "system": own, "effects": list(effects)}


def effect(key, value, **more):
    return {"changes": [{"key": f"system.{key}", "mode": 2, "value": value}], **more}


def read(data):
    return read_sheet(json.dumps(data).encode(), CATALOG, 0)


def imported(data):
    new = read(data)
    return Character(new.ego, new.morph, CATALOG), "\n".join(new.notes)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_everything_arrives_and_no_bonus_counts_twice(layout):
    ivo, notes = imported(actor(layout))
    ego = ivo.ego
    assert list(ego.aptitudes.values()) == [20, 15, 15, 10, 15, 18]
    assert ego.skills == {
        "Perceive": Skill(50),
        "Guns": Skill(60, "Pistols"),
        "Free Fall": Skill(45),
        "Hardware: Electronics": Skill(50),
        "Know: Haiku": Skill(40, aptitude="int"),
    }
    assert (ego.rep, ego.traits, ego.stress) == ({"@-rep": 40}, (Trait("Resources", 2),), 5)
    assert (ego.languages, ego.motivations) == (("Greek", "Hindi"), ("+Exploration",))
    assert lines_of(ego.gear)[:3] == ("Medium Pistol", "Armor Vest (Light)", "Grin (5)")
    assert ego.notes == "Mr Grey: c-rep 15\nSalvage & rescue.\nOwes money."
    assert ivo.morph == Morph(
        "",
        "Exalt",
        ("Mind Amp", "Oracles"),
        (Trait("Toughness"),),
        damage=12,
        wounds=1,
        spent={"insight": 2},
    )
    assert (ivo.durability, gauge(ivo, "insight").rating, ivo.bonus("perceive")) == (40, 3, 10)
    assert ivo.trauma_threshold == 7  # 36 / 5, which ep2e would round up.
    assert notes == "Rep under another ID is listed in the notes, and is not rolled."


@pytest.mark.parametrize("layout", [OLD, CURRENT])
def test_other_morphs_go_into_storage_with_their_ware(layout):
    new = read(actor(layout))
    assert new.stored == (Morph("", "Case", ("Radar",)),)
    again = write_sheet(Character(new.ego, new.morph, CATALOG), 0, new.stored)
    assert read_sheet(again, CATALOG, 0).stored == new.stored


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_as_windows_saves_them(layout, encoding):
    content = text_of(layout).replace("\n", "\r\n").encode(encoding)
    assert read_sheet(content, CATALOG, 0) == read(actor(layout))


@pytest.mark.parametrize(
    "idle",
    [
        item("Neurachem", "ware", effect("pools.vigor.mod", "+2"), boundTo="m1"),
        item("Charm", "gear", effect("pools.vigor.mod", "+2"), active=False),
        item("Charm", "gear", effect("pools.vigor.mod", "+2", disabled=True), active=True),
    ],
)
def test_an_effect_that_is_not_in_force_is_not_counted(idle):
    assert gauge(imported(actor(CURRENT, idle))[0], "vigor").rating == 1


def test_an_actors_copy_of_an_items_effect_is_not_counted_again():
    data = actor(CURRENT)
    data["effects"] = [
        effect("pools.insight.mod", "+2", label="Mind Amp", origin="Actor.a.Item.w1"),
        effect("mods.iniMod", "-1", label="Limp"),
    ]
    ivo, _ = imported(data)
    assert (gauge(ivo, "insight").rating, ivo.initiative) == (3, 5)


def test_homebrew_keeps_its_bonuses():
    gland = item(
        "Rage Gland",
        "ware",
        effect("pools.vigor.mod", "+1+1"),
        effect("skillsVig.free fall.mod", "10"),
        boundTo="m2",
    )
    ivo, notes = imported(actor(CURRENT, gland))
    assert (ivo.morph.pools, ivo.bonus("free_fall")) == ({"vigor": 3}, 10)
    assert "The effect “Rage Gland” keeps Foundry's +10 Free Fall" in notes
    assert "no effect on rolls" not in notes


def test_a_typed_modifier_keeps_only_what_the_catalog_does_not_give():
    ivo, _ = imported(actor(OLD, skillsIns__perceive__mod=30, mods__lucmod="5"))
    assert [c.effects for c in ivo.ego.conditions] == [{"lucidity": 5, "perceive": 20}]
    assert (ivo.bonus("perceive"), ivo.lucidity) == (30, 41)


@pytest.mark.parametrize(("infection", "insight"), [(32, 4), (33, 5)])
def test_psi_chi_doubles_once_at_33(infection, insight):
    qualia = item("Qualia", "aspect", effect("pools.insight.chiMod", "+1"))
    strain = {"name": "haunter", "infection": infection}
    ivo, _ = imported(actor(CURRENT, qualia, item("Psi 1", "traits", ego=True), psiStrain=strain))
    assert ivo.ego.psi == Psi("Haunter", ("Qualia",), infection)
    assert (gauge(ivo, "insight").rating, ivo.morph.pools) == (insight, {})


def test_a_full_track_with_no_wounds_means_unhurt():
    full = {"health__physical__value": 40, "health__mental__value": 36}
    ivo, notes = imported(actor(OLD, physical__wounds=None, **full))
    assert (ivo.morph.damage, ivo.ego.stress) == (0, 0)
    assert "40 damage, equal to Durability" in notes
    assert "36 stress, equal to Lucidity" in notes
    hurt, notes = imported(actor(OLD, **full))
    assert hurt.morph.damage == 40
    assert "out of action" in notes


def test_a_goons_skills_are_totals_and_its_morph_has_no_slot():
    morph = {"name": "Drone", "type": "synth", "dur": 20}
    ivo, _ = imported(actor(OLD, bodies=None, morph=morph) | {"type": "goon"})
    assert (ivo.ego.skills["Guns"].total, ivo.ego.skills["Know: Haiku"].total) == (45, 25)
    assert (ivo.morph.model, ivo.durability, ivo.death_rating) == ("Drone", 20, 40)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Hw: nautical", "Hardware: Nautical"),
        ("Med - Biotech", "Medicine: Biotech"),
        ("Pilot (Space)", "Pilot: Space"),
        ("Robotics", "Hardware: Robotics"),
        ("Juggling", "Exotic Skill: Juggling"),
    ],
)
def test_field_skills_are_named_in_free_text(typed, name):
    skill = item(typed, "specialSkill", value=10, aptitude="cog")
    assert read(actor(CURRENT, skill)).ego.skills[name].total == 30


@pytest.mark.parametrize(
    ("typed", "trait"),
    [
        ("Enhanced Behavior (Greed 2)", Trait("Enhanced Behavior", 2, "Greed")),
        ("Enhanced Behavior: Greed 2", Trait("Enhanced Behavior", 2, "Greed")),
        ("Black Mark (c-rep, 3)", Trait("Black Mark", 3, "c-rep")),
        ("Addiction 2 (Grin)", Trait("Addiction", 2, "Grin")),
        ("Addiction (Grin, Level 2)", Trait("Addiction", 2, "Grin")),
        ("Enemy (Unit 731)", Trait("Enemy", 1, "Unit 731")),
        ("Enemy (Section 9)", Trait("Enemy", 1, "Section 9")),
        ("Paramnesia", Trait("Mental Disorder", 1, "Paramnesia")),
        ("Mental Disorder (Fugue)", Trait("Mental Disorder", 1, "Fugue")),
    ],
)
def test_a_trait_is_named_in_free_text(typed, trait):
    assert read(actor(OLD, item(typed, "flaw"))).ego.traits[-1] == trait


WORN = {"equipped": True}
HARPOON = {"d10": 3, "bonus": 2, "firingMode": "saBF", "range": "40m"}


@pytest.mark.parametrize(
    ("layout", "added", "line"),
    [
        (
            CURRENT,
            item("Harpoon", "rangedWeapon", mode1=HARPOON, ammoMax=6),
            "Harpoon 3d10+2 SA/BF range 40 ammo 6",
        ),
        (OLD, item("Hook", "ccWeapon", mode1={"d10": None}, dv="1d10"), "Hook 1d10 melee"),
        (OLD, item("Rail Assault Rifle", "rangedWeapon"), "Assault Rifle Railgun"),
        (EP2E, item("Assault Rifle", "railgun", primaryAttack={}), "Assault Rifle Railgun"),
        (OLD, item("Plating", "armor", active=True, energy=5, kinetic="7"), "Plating 5/7"),
        (OLD, item("Dog", "vehicle"), "Dog"),
    ],
)
def test_weapons_and_armor_become_gear(layout, added, line):
    assert line in lines_of(read(actor(layout, added)).ego.gear)


def test_an_implant_listed_as_ware_and_as_armor_counts_once():
    armor = item("Bioweave", "armor", active=True, energy=2, kinetic=3)
    new = read(actor(OLD, armor, item("Bioweave", "ware", boundTo="morph2")))
    assert new.morph.ware.count("Bioweave") == 1
    assert "Bioweave" not in lines_of(new.ego.gear)


def test_a_models_size_and_natural_attack_are_not_homebrew():
    parts = item("Small Size", "morphTrait"), item("Beak/Claw", "ccWeapon", dv="2d6")
    _, notes = imported(actor(OLD, *parts, bodies__morph2__name="Neo-Avian"))
    assert "not in the catalog" not in notes
    assert imported(actor(OLD, *parts))[1].count("not in the catalog") == 2


def test_homebrew_is_not_taken_for_a_typo_of_something_unlike_it():
    _, notes = imported(actor(OLD, item("Tools (Kit) (Medicine: Biotech)", "ware")))
    assert notes.endswith("with no effect on rolls.")


def test_numbers_may_have_a_point_and_text_loses_its_control_codes():
    content = re.sub(r'(": \d+)', r"\1.0", text_of(CURRENT)).replace("Grey", r"Grey\u0000")
    assert read_sheet(content.encode(), CATALOG, 0) == read(actor(CURRENT))


def test_ep2e_counts_a_drug_only_while_it_is_active():
    drug = item("Rush", "substance", base={"effects": [{"type": "initiative", "modifier": 2}]})
    assert imported(actor(EP2E, drug))[0].initiative == 6
    ivo, _ = imported(actor(EP2E, drug | {"flags": {"ep2e": {"active": True}}}))
    assert (ivo.initiative, ivo.ego.conditions[0].ends_at_recharge) == (8, True)


@pytest.mark.parametrize(
    ("data", "note"),
    [
        (actor(EP2E, skills__guns__points=95), "Guns comes to 110, and is held to 100"),
        (actor(EP2E, skills__juggle__points=5), "the unknown skill “Juggle” (5)"),
        (actor(EP2E, reps__cRep={"score": -5, "minor": 1}), "cRep -5; favors used"),
        (actor(EP2E, description="x" * 5000), "the biography past 4,000 characters"),
        (actor(EP2E, item("Body Armor", "armor")), "Body Armor is not equipped"),
        (actor(EP2E, item("Psi", "trait", state={"level": 3})), "Psi has no level 4"),
        (actor(OLD, item("Haiku", "knowSkill", value=1)), "Know: Haiku is listed twice"),
        (actor(OLD, item("Toughness", "morphTrait")), "Toughness is listed twice"),
        (actor(OLD, item("Radar", "ware", boundTo="morph6")), "Radar, which is in no morph"),
        (actor(OLD, item("Knife", "ccWeapon", dv="9d6")), "Knife has DV 9d6 in Foundry"),
        (actor(OLD, item("Sublimal", "aspect")), "Did you mean Subliminal?"),
        (actor(OLD, item("Swarm Mind", "aspect")), "Swarm Mind makes it Swarm"),
        (actor(OLD, item("Radar", "Ware")), "Radar has the unknown item type “Ware”"),
        (actor(EP2E, item("Allies", "perk")), "Allies has the unknown item type “perk”"),
        (actor(OLD, bodies__morph2__moxie=4), "Moxie 4 (not 1)"),
        (actor(OLD, bodies__morph2__insight=1), "Insight is 1 in Foundry"),
        (actor(OLD, bodies__morph2__type="synth"), "Foundry calls the Exalt “synth”"),
        (actor(OLD, mods__iniMod="alert(1)"), "“mods.iniMod: alert(1)”"),
    ],
    ids=lambda part: part if isinstance(part, str) else "",
)
def test_what_is_odd_is_reported(data, note):
    assert note in imported(data)[1]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (actor(OLD, skillsVig__guns__value="REF+30"), r"Guns .* is “REF\+30”.* from 0 to 100"),
        (actor(EP2E, aptitudes__wil=99), r"aptitudes\.wil is “99”.* from 1 to 30"),
        (actor(EP2E, flex="lots"), r"system\.flex is “lots”, but must be a whole number"),
        (actor(EP2E, skills="none"), r"system\.skills is “none”"),
        (actor(EP2E) | {"name": "x" * 61}, "the limit is 60"),
        (actor(EP2E, *[item("Rope", "gear")] * 1000), "the limit is 1000"),
        (item("Mind Amp", "ware", active=True), "single Foundry item"),
        ({"name": "Elf", "system": {"abilities": {}}, "items": []}, "not a character of"),
        (text_of(EP2E)[:-40], "cut short"),
        (text_of(EP2E).replace('"flex": 1,', '"flex": 1, "flex": 2,'), "“flex” a second time"),
        ("[" * 33 + "]" * 33, "more than 32 levels"),
        ("[" * 100_000, "more than 32 levels"),
        (text_of(EP2E) + " " * 2**21, "larger than 2 MiB"),
        ("// Eclipse Phase Second Edition\nN4Ig", "Eclipse Helper"),
    ],
    ids=lambda part: part if isinstance(part, str) and len(part) < 60 else "",
)
def test_refusals(content, message):
    text = content if isinstance(content, str) else json.dumps(content)
    with pytest.raises(Refusal, match=message):
        read_sheet(text.encode(), CATALOG, 0)


def places(data):
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places(data[key])


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_damaged_actor_is_refused_or_survives_export(layout):
    rng = random.Random(layout)
    junk = [None, "", " ", "x (", "\ud800", -3, 0, 1.5, 10**30, True, [], [1], {}, {"a": {}}]
    accepted = 0
    for _ in range(300):
        data = actor(layout)
        parent, key = rng.choice(list(places(data)))
        parent[key] = rng.choice(junk)
        try:
            new = read(data)
        except Refusal:
            continue
        accepted += 1
        again = read_sheet(write_sheet(Character(new.ego, new.morph, CATALOG), 0), CATALOG, 0)
        assert (again.ego, again.morph) == (new.ego, new.morph)
    assert accepted > 100
