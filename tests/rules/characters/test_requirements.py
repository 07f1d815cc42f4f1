"""Who may have a trait or ware."""

import pytest

from data.catalog import load_catalog
from rules.core.characters.body import Body
from rules.core.characters.morph import Morph
from rules.core.characters.requirements import morph_trait_bar
from rules.core.characters.traits import parse_trait
from rules.identity.morphs.allowance import BankAccount
from rules.identity.morphs.availability import availability_check
from rules.identity.morphs.bank import BodyBank
from rules.identity.morphs.basket import Basket, MorphOrder, require_legal
from rules.identity.morphs.ware import fits
from rules.play.checks.preparing import PreparedTest
from rules.play.training.orders import Goods, PurchaseOrder
from rules.table.creation.build import Build, BuildPlan
from rules.table.rez.spending import spend_rez
from tests.support.moves import set_field
from tests.support.tabletop import refused

CATALOG = load_catalog()


def body(model, *ware, traits=()):
    return Body(Morph("", model, ware, tuple(parse_trait(t, CATALOG) for t in traits)), CATALOG)


@pytest.mark.parametrize(
    ("trait", "may", "may_not"),
    [
        ("Age", "Splicer", "Exalt"),
        ("Genetic Defect", "Flat", "Splicer"),
        ("Digital Speed", "Agent", "Synth"),
        ("Exotic Morphology 3", "Swarmanoid", "Exalt"),
        ("Non-Human Biochemistry", "Neo-Gorilla", "Fury"),
        ("Innocuous Looks", "Splicer", "Fury"),
        ("Psi Defense", "Flat", "Worker Pod"),
        ("Rapid Healing", "Worker Pod", "Synth"),
        ("Inherent Flaws", "Synth", "Flat"),
        ("Striking Looks 2", "Exalt", "Synth"),
        ("Unattractiveness 1", "Synth", "Exalt"),
        ("Unattractiveness 2", "Exalt", "Neo-Gorilla"),
    ],
)
def test_a_morph_trait_is_for_the_morphs_that_the_book_names(trait, may, may_not):
    assert not morph_trait_bar(parse_trait(trait, CATALOG), body(may))
    assert morph_trait_bar(parse_trait(trait, CATALOG), body(may_not))


@pytest.mark.parametrize(
    ("ware", "may", "may_not"),
    [
        ("Omni-Joints", body("Synth", "Shape Adjusting"), body("Synth")),
        ("Stealth Coating", body("Synth"), body("Synth", "Chameleon Skin")),
        ("Jaws", body("Swarmanoid"), body("Synth")),
        ("Wings", body("Flat"), body("Bruiser")),
        ("Respirocytes", body("Flat"), body("Synth")),
        ("Gills", body("Flat"), body("Flat", traits=["Hypersensitivity"])),
    ],
)
def test_ware_goes_only_where_the_book_allows(ware, may, may_not):
    assert fits(CATALOG.ware[ware], may)
    assert not fits(CATALOG.ware[ware], may_not)


@pytest.mark.parametrize("trait", ["Age", "Exotic Morphology 3", "Digital Speed"])
async def test_the_body_bank_sells_no_barred_trait(alice, group, trait):
    await alice.bring("Ivo")
    basket = Basket((MorphOrder("Exalt", traits=(parse_trait(trait, CATALOG),)),))
    with refused("A GM can overrule"):
        require_legal(basket, await group.character("Ivo"), BodyBank(""))


@pytest.mark.parametrize(
    ("order", "cause"),
    [
        (PurchaseOrder(Goods.TRAIT, "Sharpshooter"), "takes Guns 60"),
        (PurchaseOrder(Goods.TRAIT, "Zoosemiotics"), "takes an async"),
        (PurchaseOrder(Goods.SKILL, "Kinesics"), "no higher than 40"),
        (PurchaseOrder(Goods.APTITUDE, "COG"), "no higher than 10"),
    ],
)
async def test_rez_buys_nothing_that_a_trait_bars(alice, order, cause):
    traits = ["Emotive Blindness", "Curbed Intelligence"]
    await alice.bring("Ivo", rez=5, skills={"Guns": 59, "Kinesics": 40}, traits=traits)
    with refused(cause):
        await alice.acts(spend_rez, order)


async def test_a_sheet_with_a_barred_trait_is_accepted_and_flagged(alice):
    told = await alice.bring("Ivo", morph={"model": "Exalt", "traits": ["Age"]})
    assert "Age takes a Flat or Splicer" in repr(told)


async def test_a_scrounger_finds_any_morph_10_more_available(alice, group):
    await alice.bring("Ivo", traits=["Scrounging Talent"])
    buyer = await group.character("Ivo")
    check = availability_check(CATALOG.morphs["Fury"], BodyBank(""), BankAccount(""), buyer)
    assert PreparedTest(check).target().value == 50


async def test_expert_training_lets_one_skill_start_at_90(alice, group):
    await alice.bring("Ivo", skills={"Guns": 85}, traits=["Expert Training"])
    ivo = await group.character("Ivo")
    build = Build(BuildPlan(ivo.ego, ivo.morph), CATALOG)
    assert (build.cap("Guns"), build.cap("Fray")) == (90, 80)


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [
        ("Morph trait", "Digital Speed", "takes an infomorph"),
        ("Trait", "Sharpshooter", "takes Guns 60"),
        ("Morph", "Exalt", "Age takes a Flat or Splicer"),
    ],
)
async def test_only_a_gm_overrules_a_bar(alice, gm, field, value, cause):
    await alice.bring("Ivo", morph={"model": "Flat", "traits": ["Age"]})
    with refused(cause):
        await alice(set_field, field, value)
    assert cause in repr(await gm(set_field, field, value, "Ivo"))
    await alice(set_field, "Ware", "Claws")  # What the GM has allowed holds up nothing else.
