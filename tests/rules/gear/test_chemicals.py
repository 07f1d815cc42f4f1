"""Gels that burn, NotWater, and armor mods."""

from rules.core.engine.events import Visibility
from rules.play.health.hazards import Hazard, HazardOrder, endanger
from rules.table.gear.keeping import wear_gear
from tests.support.outfitting import get, lines, states, use, wait
from tests.support.tabletop import refused


async def test_gel_melts_armor_and_its_three_turns_add_up_to_a_wound(group, gm, alice):
    body = {"model": "Flat", "durability": 100}  # Its Wound Threshold is 20.
    await alice.bring("Ivo", gear=["Plating 12/0"], morph=body)
    await gm(use, "Scrapper's Gel", on="Ivo", dice=[2, 3])
    assert (await group.character("Ivo")).morph.damage == 0
    await gm(wait, "1 minute", dice=[5, 5, 5, 5, 10])
    morph = (await group.character("Ivo")).morph
    assert (morph.damage, morph.wounds) == (10 + 15 + 15 - 12, 1)
    assert await states(group) == []


async def test_thermite_burns_a_shell_and_nobody_who_is_not_named(group, alice):
    await alice.bring("Ivo", gear=["Liquid Thermite"], morph={"model": "Case", "durability": 200})
    await alice(use, "thermite")
    await alice(use, "thermite", on="Ivo", dice=[4, 4, 4])
    ivo = await group.character("Ivo")
    assert ivo.morph.damage == 22 - ivo.outfit.rating.energy
    assert await lines(group) == ["Liquid Thermite (3 doses)"]


async def test_an_infomorph_neither_burns_nor_dances(group, gm, alice):
    await alice.bring("Ivo", morph={"model": "Digimorph"})
    with refused("no body"):
        await gm(use, "Liquid Thermite", on="Ivo")
    await gm(use, "DDR", on="Ivo")
    assert await states(group) == ["DDR"]
    assert (await group.character("Ivo")).bonus("all_tests") == 0


async def test_notwater_puts_out_a_fire(group, gm, ivo):
    await ivo(get, "NotWater")
    await gm(endanger, "Ivo", HazardOrder(Hazard.FIRE), Visibility.PUBLIC, dice=[1])
    await ivo(use, "NotWater")
    await gm(wait, "1 minute")
    assert await states(group) == []


async def test_one_armor_mod_counts_at_a_time(group, ivo):
    async def rating():
        armor = (await group.character("Ivo")).outfit.rating
        return armor.energy, armor.kinetic

    await ivo(get, "Ablative, Reactive, Impact")
    assert await rating() == (3, 3)
    await ivo.acts(wear_gear, "Impact")
    assert await rating() == (0, 3)
