"""An exalt has Wound Threshold 7, Durability 35 and Death Rating 53. SOM 15 is a check of 45."""

import pytest


@pytest.fixture
async def jinx(alice):
    await alice.bring("Jinx", morph={"model": "Exalt", "pools": {"vigor": 0}})
    return alice


@pytest.mark.parametrize(("amount", "wounds"), [(6, 0), (7, 1), (13, 1), (14, 2), (21, 3)])
async def test_wounds_are_whole_multiples_of_the_threshold(jinx, amount, wounds):
    seen = await jinx("damage take", amount=amount)
    assert f"Damage 0 → {amount} of 35" in seen.public_text
    assert ("Roll" in seen.buttons) is (wounds > 0)
    assert (await jinx.export())["morph"]["wounds"] == wounds


async def test_armor_comes_off_first_and_never_heals(jinx):
    assert "takes 11 damage, 1 wound" in await jinx("damage take", amount=21, armor=10)
    assert "takes no damage" in await jinx("damage take", amount=5, armor=10)
    assert (await jinx.export())["morph"]["damage"] == 11


async def test_three_wounds_are_minus_30_to_tests_and_minus_3_to_initiative(jinx):
    await jinx("damage take", amount=21)
    assert "REF Check 45 · 3 wounds -30" in await jinx("test", 12, skill="REF")
    assert "Initiative 6 → 3" in await jinx("sheet")


async def test_wounds_and_traumas_stack(alice):
    await alice.bring("Jinx", traumas=1, morph={"model": "Flat", "wounds": 2})
    assert "against 15 " in await alice("test", 12, skill="REF")


@pytest.mark.parametrize(("wounds", "penalty"), [(1, -20), (2, -40), (3, -60)])
async def test_low_pain_tolerance_doubles_the_penalty(alice, wounds, penalty):
    morph = {"model": "Flat", "wounds": wounds}
    await alice.bring("Jinx", skills={"Guns": 80}, traits=["Low Pain Tolerance"], morph=morph)
    assert f"against {80 + penalty} " in await alice("test", 12, skill="Guns")


@pytest.mark.parametrize(
    ("amount", "roll", "outcome"),
    [
        (7, 35, "stays up"),
        (7, 36, "knocked prone"),
        (14, 25, "prone, but conscious"),
        (14, 26, "prone and unconscious"),
    ],
)
async def test_a_wound_check_counts_the_new_wounds(jinx, amount, roll, outcome):
    asked = await jinx("damage take", amount=amount)
    assert (await asked.press("Roll", dice=[roll])).titles == [f"Jinx · Wound check: {outcome}"]
    assert ("Unconscious" in await jinx("sheet")) is ("unconscious" in outcome)


@pytest.mark.parametrize(
    ("model", "amount", "state"),
    [
        ("Exalt", 35, "unconscious"),
        ("Exalt", 52, "unconscious"),
        ("Exalt", 53, "dead"),
        ("Case", 49, "disabled"),
        ("Case", 50, "destroyed"),
    ],
)
async def test_durability_puts_down_and_the_death_rating_kills(alice, model, amount, state):
    await alice.bring("Jinx", morph=model)
    seen = await alice("damage take", amount=amount)
    assert seen.titles[0].endswith(f", {state}")
    assert ("Bleeding check" in seen) is (state == "unconscious")
    assert ("/morph acquire" in seen) is (state in ("dead", "destroyed"))


async def test_medichines_stop_bleeding(alice):
    await alice.bring("Jinx", morph={"model": "Exalt", "ware": ["Medichines"]})
    assert "Bleeding" not in await alice("damage take", amount=35)


async def test_an_infomorph_is_wounded_but_never_knocked_down(alice):
    await alice.bring("Jinx", morph="Digimorph")
    assert (await alice("damage take", amount=10)).titles == ["Jinx takes 10 damage, 2 wounds"]


async def test_a_swarm_takes_no_wounds(alice):
    await alice.bring("Jinx", morph="Swarmanoid")
    assert (await alice("damage take", amount=30)).titles == ["Jinx takes 30 damage"]


async def test_an_ego_with_no_morph_takes_no_damage(alice):
    await alice.bring("Jinx", morph=None)
    assert "has no morph" in await alice("damage take", amount=5)


async def test_healing_below_durability_wakes(jinx):
    await jinx("damage take", amount=36)
    assert "Conscious again" not in await jinx("damage heal", amount=1)
    assert "Out of action" in await jinx("sheet")
    healed = await jinx("damage heal", amount=1, wounds=9)
    assert healed.titles == ["Jinx heals 1 damage and 5 wounds"]
    assert "Conscious again" in healed
    assert "heals nothing" in await jinx("damage heal", wounds=1)


async def test_healing_wakes_one_who_was_knocked_out(jinx):
    await (await jinx("damage take", amount=14)).press("Roll", dice=[80])
    await jinx("damage heal", wounds=1)
    assert "Unconscious" not in await jinx("sheet")
