"""The book's example of Sava, and every morph of the catalog."""

import pytest

from data.catalog import load_catalog
from rules.core.characters.terms import Network
from rules.identity.morphs.acquiring import MorphsAcquired
from rules.identity.morphs.availability import Search
from rules.identity.morphs.bank import BankTerms, open_bank
from rules.identity.morphs.bill import Bill
from rules.identity.morphs.resleeving import Fate, Resleeved
from rules.identity.morphs.shopping import ShopPage, Shopping
from rules.identity.morphs.waking import Waking
from rules.play.checks.check import Target
from rules.play.health.damage import injure
from rules.play.rep.favors import Favor, FavorSpent
from rules.play.sheets.sheet import Sleeve, show_sheet
from tests.support.moves import advance
from tests.support.tabletop import refused


def search(told):
    found = told.one(Search)
    return found.model, found.test.target.value, found.test.grade.success, told.one(Bill).left


def step(told):
    return told.one(Shopping).aisle, told.one(Bill).left


def bought(told):
    return *told.one(MorphsAcquired).models, told.one(Bill).spent, told.one(Bill).funds


async def test_sava_gets_a_ghost_dies_and_comes_back_in_a_fury(gm, alice, shop, sava, resleeve):
    await gm(open_bank, BankTerms(points=8, modifier=20))

    told = await shop()
    assert step(told) == (ShopPage.MORPHS, 8)
    told = await told.choose("Fury")
    assert told.one(Target).value == 60
    told = await told.press("Roll Availability", dice=[83])
    assert search(told) == ("Fury", 60, False, 8)
    assert not any(option.startswith("Fury") for option in told.options)
    told = await (await told.choose("Ghost")).press("Roll Availability", dice=[17])
    assert search(told) == ("Ghost", 60, True, 2)

    told = await (await told.press("Ware")).choose("Combat")
    told = await (await told.choose("Neurachem")).press("Done")
    assert step(told) == (ShopPage.BILL, -1)
    with refused("1 MP short"):
        await told.press("Confirm and resleeve")
    told = await (await told.press("Raise MP")).press("More (1 of")
    told = await (await told.choose("Memory Artifact")).press("Done")
    assert step(told) == (ShopPage.BILL, 0)
    assert bought(await resleeve(told)) == ("Ghost", 9, 9)
    morph = (await alice.export())["morph"]
    assert (morph["model"], morph["ware"]) == ("Ghost", ["Neurachem"])
    assert morph["traits"] == ["Memory Artifact"]

    await gm(advance, "1 week")
    await gm.acts(injure, 68, character="Sava")
    told = await shop()
    assert step(told) == (ShopPage.MORPHS, 7)
    told = await (await told.choose("Fury")).press("Roll Availability", dice=[29])
    assert search(told) == ("Fury", 60, True, 1)
    told = await shop(ware="neurachem")
    assert step(told) == (ShopPage.BILL, -2)
    told = await (await (await told.press("Raise MP")).choose("Moderate i-rep favor")).press("Done")
    assert told.one(Waking).key == "stack"
    told = await resleeve(told)
    assert bought(told) == ("Fury", 9, 9)
    assert told.one(FavorSpent) == FavorSpent(Network.THE_EYE, Favor.MODERATE, 0)
    assert (told.one(Resleeved).old, told.one(Resleeved).fate) == ("Ghost", Fate.DEAD)

    sheet = await alice.export()
    assert (sheet["morph"]["model"], sheet["morph"]["ware"]) == ("Fury", ["Neurachem"])
    assert sheet["stress"] == 1  # A remembered death is SV 1d10/1.
    assert sheet["derived"]["pools"]["vigor"] == 4 + 2


@pytest.mark.beyond_undo
@pytest.mark.parametrize("part", range(7))
async def test_every_catalog_morph_is_acquired_sleeved_and_shown(gm, alice, shop, part):
    await alice.bring("Sava", aptitudes={"som": 30, "wil": 30})
    await gm(open_bank, BankTerms(points=25))
    models = list(load_catalog().morphs)[part::7]
    assert len(models) == 20
    for model in models:
        asked = await shop(model.name)
        if model.availability is None:
            found = await asked.press("In stock (GM)", by=gm)
        else:
            found = await asked.press("Roll Availability", dice=[0])
        woken = await found.press("Confirm and resleeve", by=alice, dice=[10, 10])
        assert bought(woken) == (model.name, model.cost_mp, 25)
        sheet = await alice(show_sheet, None, share=False)
        sleeve = sheet.one(Sleeve)
        assert (sleeve.model, sleeve.category) == (model.name, model.category)
        assert (sleeve.health.capacity, sleeve.health.limit) == (
            model.durability,
            model.death_rating,
        )
