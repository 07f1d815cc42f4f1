import random

import pytest
import yaml

from data.catalog import load_catalog
from data.sheets import write_sheet
from rules.core.characters.character import Character
from rules.core.dice import Dice
from rules.table.creation.audit import faults, is_ready
from rules.table.creation.build import Build, BuildPlan
from rules.table.creation.build_menus import MenuGroup
from rules.table.creation.chance import completed
from rules.table.creation.finishing import finished
from rules.table.creation.steps import steps_of
from tests.support.legality import PACKAGES, check_legal

CATALOG = load_catalog()
BLANK = Build(BuildPlan(), CATALOG)
LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def character_of(build):
    recruit = finished(build)
    return Character(recruit.ego, recruit.morph, CATALOG)


def sheet_of(build):
    return yaml.load(write_sheet(character_of(build), 0), LOADER)


def rolled(seed, build=BLANK):
    return completed(build, Dice(random.Random(seed)))


def test_a_thousand_random_characters_are_all_legal_and_use_every_package():
    used = {kind: set() for kind in PACKAGES}
    for seed in range(1000):
        build = rolled(seed)
        sheet, character = sheet_of(build), character_of(build)
        check_legal(sheet)
        assert is_ready(build), seed
        assert "rez" not in sheet, seed
        assert character.psi_works or not character.psi_level, seed
        for kind, names in used.items():
            names.add(sheet["profile"][kind])
    assert used == {kind: set(names) for kind, names in PACKAGES.items()}


@pytest.mark.parametrize(
    "tamper",
    [
        lambda sheet: sheet["skills"].update({"Know: Cheating": 40}),
        lambda sheet: sheet["rep"].update({"i-rep": 85}),
        lambda sheet: sheet["traits"].append("Patron"),
        lambda sheet: sheet["languages"].append("Latin"),
        lambda sheet: sheet["morph"].update(model="Reaper"),
        lambda sheet: sheet["psi"]["sleights"].append("Puppeteer"),
    ],
)
def test_the_check_of_legality_catches_a_cheat(tamper):
    sheet = sheet_of(rolled(0))
    tamper(sheet)
    with pytest.raises((AssertionError, ValueError)):
        check_legal(sheet)


def fiddled(build, rng):
    """One pick in any menu of any step, which must fit Discord's limits."""
    controls = rng.choice(steps_of(build)[:-1]).menus(build)
    control = rng.choice(controls)
    while isinstance(control, MenuGroup):
        assert len(controls) == 1
        assert 0 < len(control.contents) <= 25
        control = rng.choice(list(control.contents.values()))
    assert 0 < len(control.offered) <= 25
    return control.turn([rng.choice(list(control.offered))])


def test_whatever_the_menus_were_used_for_the_dice_finish_it_legally_or_a_fault_shows():
    ready = 0
    for seed in range(150):
        rng, build = random.Random(seed), BLANK
        for _ in range(rng.randint(1, 25)):
            changed = fiddled(build, rng)
            build = build if any(faults(changed)) else changed
        done = rolled(seed, build)
        assert done.ego.profile.items() >= build.ego.profile.items()
        assert set(done.ego.traits) >= set(build.ego.traits)
        assert is_ready(done) or any(faults(done)), seed
        if is_ready(done):
            ready += 1
            check_legal(sheet_of(done))
    assert ready > 120
