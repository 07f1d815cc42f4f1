"""The cards of /damage. An exalt has Wound Threshold 7, Durability 35 and Death Rating 53."""

import pytest


@pytest.fixture
async def jinx(alice):
    await alice.bring("Jinx", morph={"model": "Exalt", "pools": {"vigor": 0}})
    return alice


async def test_a_hit_and_its_healing(jinx):
    hit = await jinx("damage take", amount=46, armor=10)
    assert hit.titles[0] == "Jinx takes 36 damage, 5 wounds, unconscious"
    assert "Damage 0 → 36 of 35" in hit.public_text
    assert "Bleeding check" in hit
    assert "Out of action" in await jinx("sheet")
    healed = await jinx("damage heal", amount=2, wounds=9)
    assert healed.titles == ["Jinx heals 2 damage and 5 wounds"]
    assert "Conscious again" in healed


@pytest.mark.parametrize(
    ("amount", "roll", "outcome"),
    [(7, 36, "knocked prone"), (14, 25, "prone, but conscious"), (14, 26, "prone and unconscious")],
)
async def test_a_wound_check_says_what_came_of_it(jinx, amount, roll, outcome):
    asked = await jinx("damage take", amount=amount)
    check = (await asked.press("Roll", dice=[roll])).text.splitlines()[-1]
    assert check.startswith(f"Jinx · Wound check {roll}/")
    assert check.endswith(f": {outcome}")


async def test_a_waiting_check_is_two_lines_before_and_after_its_roll(alice):
    await alice.bring("Jinx", morph={"model": "Exalt", "pools": {"vigor": 1}})
    asked = await alice("damage take", amount=14)
    stakes = "Prone already; unconscious on a failure."
    assert asked.text.splitlines()[-2:] == [
        "Jinx · Wound check: waiting for the roll",
        f"Target 25 (26% chance) · {stakes}",
    ]
    assert "2 wounds -20" in await asked.press("Details")
    rolled = await asked.press("Roll", dice=[41])
    title, line = rolled.text.splitlines()[-2:]
    assert (title.endswith("failure so far"), line) == (True, f"Rolled 41/25 · {stakes}")


@pytest.mark.parametrize(("model", "state"), [("Exalt", "dead"), ("Case", "destroyed")])
async def test_death_points_to_a_new_morph(alice, model, state):
    await alice.bring("Jinx", morph=model)
    seen = await alice("damage take", amount=53)
    assert seen.titles[0].endswith(f", {state}")
    assert "/restore" in seen
