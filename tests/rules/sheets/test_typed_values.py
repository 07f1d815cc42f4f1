"""Lists and near misses in /character set and /npc create."""

import pytest

from tests.support.moves import roll, set_field
from tests.support.table_moves import npc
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
