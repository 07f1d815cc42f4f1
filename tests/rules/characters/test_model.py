"""What belongs to the mind and what to the body, and the numbers that effects and books give."""

import dataclasses

from msgspec.structs import replace

from rules.core.base.shelves import Shelf
from rules.core.characters.copying import MIND, OWN, STANDING
from rules.core.characters.effects import Condition
from rules.core.characters.ego import Ego, Printed, Skill
from rules.core.gear.entries import GearEntry
from rules.core.gear.items import Item, Place
from rules.play.checks.preparing import standing_target


def test_every_field_of_an_ego_is_classed_once():
    assert sorted([*MIND, *STANDING, *OWN]) == sorted(Ego.__struct_fields__)


def test_an_effect_on_an_aptitude_moves_all_that_derives_from_it(build):
    plain = build().with_ego(skills={"Guns": Skill(60), "Fray": Skill(50)})
    fast = plain.with_condition(Condition("Fast", {"ref": 10, "wil": -5}, bodily=True))
    targets = [standing_target(fast, subject).value for subject in ("ref", "Guns", "Fray")]
    assert targets == [75, 70, 70]  # Fray counts its aptitude twice.
    assert (fast.initiative, fast.lucidity) == (8, 20)
    assert (fast.ego, len(fast.morph.conditions)) == (plain.ego, 1)


def test_a_stat_block_has_its_printed_numbers_and_passing_effects(build):
    threat = build("Fury", ware=["Neurachem"]).with_ego(printed=Printed(11, 50, 12, 90))
    threat = threat.with_morph(wound_threshold=7, death_rating=140)
    mind = threat.initiative, threat.lucidity, threat.trauma_threshold, threat.insanity_rating
    assert (*mind, threat.wound_threshold, threat.death_rating) == (11, 50, 12, 90, 7, 140)
    assert threat.with_condition(Condition("Slowed", {"initiative": -2})).initiative == 9


def test_gear_has_its_effects_while_it_is_worn_or_running(build):
    def infiltrate(model, place):
        cloak = GearEntry(name="Cloak", book="test", category="gear", effects={"infiltrate": 20})
        plain = build(model)
        catalog = dataclasses.replace(plain.catalog, gear=Shelf("gear", [cloak]))
        ego = replace(plain.ego, gear=(Item("Cloak", place=place),) * 2)
        return replace(plain, ego=ego, catalog=catalog).bonus("infiltrate")

    assert [infiltrate("Flat", place) for place in (None, *Place)] == [20, 20, 0, 0, 20]
    assert [infiltrate("Digimorph", place) for place in (Place.WORN, Place.DIGITAL)] == [0, 20]
