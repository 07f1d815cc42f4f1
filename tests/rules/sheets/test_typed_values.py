"""Lists and near misses in /character set and /npc create."""

import pytest

from rules.core.engine.losses import Forewarned
from rules.play.training.orders import Goods, PurchaseOrder
from rules.table.rez.spending import spend_rez
from tests.support.moves import npc, roll, set_field
from tests.support.tabletop import refused


@pytest.fixture
async def ivo(alice):
    await alice.bring("Ivo")
    return alice


@pytest.mark.parametrize(
    ("field", "value", "advice"),
    [
        ("Hardware: Electronic", "40", "Did you mean Electronics?"),
        ("Gear", "Club, Assault Rifel", "Did you mean Assault Rifle?"),
        ("Ware", "Nuerachem", "Did you mean Neurachem?"),
        ("Trait", "Composur", "Did you mean Composure?"),
        ("Morph", "Splicr", "Did you mean Splicer?"),
        ("Language", "Mandrin", "Did you mean Mandarin?"),
        ("Athletics", "50 (Parkuor)", "Did you mean Parkour?"),
        ("Background", "Colonsit", "Did you mean Colonist?"),
        ("Faction", "Anarchsit", "Did you mean Anarchist?"),
        ("Language", "none", "type remove and its name"),
        ("Armor", "6/12", "set the field Gear"),
        ("weapons", "Club", "set the field Gear"),
        ("Rez", "5", "/rez award"),
        ("Vigor", "2", "“Vigor left”"),
    ],
)
async def test_a_near_miss_is_answered_with_what_to_do(ivo, field, value, advice):
    with refused(advice):
        await ivo(set_field, field, value)


async def test_quotes_keep_a_name_as_it_is_typed(ivo):
    await ivo(set_field, 'Hardware: "Electronic"', "40")
    await ivo(set_field, "Know: Cooking", "50")
    await ivo(set_field, "Gear", '"Assault Rifel", "Kit, large"')
    sheet = await ivo.export()
    assert sheet["skills"] == {"Hardware: Electronic": 40, "Know: Cooking": 50}
    assert sheet["gear"] == ["Assault Rifel", "Kit, large"]


async def test_a_list_adds_and_removes_each_item(ivo):
    await ivo(set_field, "Gear", "Club, Grin, 3 doses, Zapper 2d10, SA/BF; Rope")
    await ivo(set_field, "Trait", "Psi II, Addiction (Grin, Level 2), Resources, Level 3")
    await ivo(set_field, "Language", "Hindi, French, Urdu")
    await ivo(set_field, "Language", "remove Hindi, Urdu")
    sheet = await ivo.export()
    assert sheet["gear"] == ["Club", "Grin, 3 doses", "Zapper 2d10, SA/BF", "Rope"]
    assert sheet["traits"] == ["Psi 2", "Addiction 2 (Grin)", "Resources 3"]
    assert sheet["languages"] == ["French"]


async def test_a_slip_makes_no_unarmed_npc_and_no_untrained_test(gm, ivo):
    with refused("Did you mean Assault Rifle?"):
        await gm(npc, "Guard", gear="Assault Rifel")
    with refused("Did you mean Paramedic?"):
        await ivo(roll, "Medicine: Paramedik")


async def test_a_language_or_specialization_of_ones_own_is_kept(ivo):
    await ivo(set_field, "Language", 'hindi, Basque, "Mandrin"')
    await ivo(set_field, "Athletics", '50 ("Parkuor")')
    await ivo(set_field, "Guns", "50 (Slings)")
    sheet = await ivo.export()
    assert sheet["languages"] == ["Hindi", "Basque", "Mandrin"]
    assert [line["specialization"] for line in sheet["skills"].values()] == ["Parkuor", "Slings"]


@pytest.mark.parametrize(
    ("goods", "name", "meant"),
    [(Goods.LANGUAGE, "Mandrin", "Mandarin"), (Goods.SPECIALIZATION, "Athletics (Clmib)", "Climb")],
)
async def test_no_rez_is_spent_on_a_slip(alice, goods, name, meant):
    await alice.bring("Ivo", rez=2, skills={"Athletics": 50})
    with refused(f"Did you mean {meant}?"):
        await alice.acts(spend_rez, PurchaseOrder(goods, name))


async def test_clearing_the_notes_lists_them_and_asks(ivo):
    await ivo(set_field, "Notes", "Owes Hex")
    asked = await ivo(set_field, "Notes", "none")
    assert asked.one(Forewarned).lost[0].gone == ("the note “Owes Hex”",)
    await asked.press("Cancel")
    assert (await ivo.export())["notes"] == "Owes Hex"
    await (await ivo(set_field, "Notes", "none")).press("Clear")
    assert "notes" not in await ivo.export()
