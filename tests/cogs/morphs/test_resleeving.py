"""Moving between morphs, dying in them, and keeping them."""

import pytest

ASYNC = {"traits": ["Psi 2"], "psi": {"strain": "Swarm", "sleights": ["Swarm Mind"]}}
UPLIFT = {"background": "Uplift", "original morph": "Neo-Octopus"}


@pytest.fixture
def offer(gm, alice):
    """Gives Alice's character a morph, and offers to move into it."""

    async def offered(model, name="Sava", **options):
        await gm("morph grant", character=name, morph=model)
        return await alice("morph resleeve", morph=model, **options)

    return offered


async def test_chi_wakes_in_a_novacrab_remembering_their_death(gm, alice, offer):
    await alice("character sample", name="Chi")
    await alice("morph kill")
    seen = await offer("Novacrab", "Chi")
    assert "Integration: 10" in seen
    assert "Stress: 70 (71%), SV 1d10/1" in seen
    seen = await seen.press("Resleeve", dice=[46, 37])
    assert "Rolled 46 against 10 (11% chance): 1 superior failure" in seen
    assert "-10 to everything for 2 days" in seen
    assert "Rolled 37 against 70" in seen
    assert (await alice.export())["stress"] == 1
    assert "Integration" not in await gm("clock advance", by="47 hours")
    assert "Chi: Integration" in await gm("clock advance", by="1 hour")


async def test_the_ego_is_unchanged_and_the_morph_replaced(alice, offer, resleeve):
    await alice("character sample", name="Sava")
    await alice("stress add", amount=3)
    await alice("damage take", amount=5)
    before = await alice.export()
    seen = await (await offer("Synth")).choose("Leave the old Ghost behind")
    assert "The old Ghost is left behind" in await resleeve(seen, "Resleeve")
    after = await alice.export()

    def ego(sheet):
        return {key: value for key, value in sheet.items() if key not in ("morph", "derived")}

    assert ego(after) == ego(before)
    assert after["morph"]["model"] == "Synth"
    assert not any(after["morph"].get(part) for part in ("ware", "traits", "damage"))
    derived = after["derived"]
    assert (derived["durability"], derived["wound_threshold"], derived["death_rating"]) == (
        40,
        8,
        80,
    )
    assert derived["pools"] == {"insight": 0, "moxie": 0, "vigor": 1, "flex": 1 + 1}
    assert derived["lucidity"] == before["derived"]["lucidity"] == 30


async def test_ego_flex_and_stress_travel_and_damage_stays_with_the_stored_fury(
    alice, offer, resleeve
):
    await alice.bring("Sava", ego_flex=1, stress=4, morph={"model": "Fury", "damage": 7})
    assert (await alice.export())["derived"]["pools"]["flex"] == 3
    await resleeve(await offer("Splicer"), "Resleeve")
    sheet = await alice.export()
    assert (sheet["derived"]["pools"]["flex"], sheet["stress"]) == (2, 4)
    assert not sheet["morph"].get("damage")
    assert "Damage 7" in (await alice("morph list")).text.split("Fury (stored)")[1]
    await resleeve(await alice("morph resleeve", morph="Fury"), "Resleeve")
    assert (await alice.export())["morph"]["damage"] == 7


@pytest.mark.parametrize(("damage", "check"), [(13, "Wound check"), (32, "Bleeding check")])
async def test_the_old_bodys_checks_do_not_follow(alice, sava, offer, resleeve, damage, check):
    await alice("damage take", amount=damage)
    assert check in await alice("pending")
    await resleeve(await offer("Exalt"), "Resleeve")
    assert "Nothing is waiting" in await alice("pending")


async def test_a_cancelled_resleeve_changes_nothing(alice, sava, offer):
    assert "Cancelled" in await (await offer("Exalt")).press("Cancel")
    assert (await alice.export())["morph"]["model"] == "Splicer"


@pytest.mark.parametrize(
    ("sheet", "model", "integration", "stress"),
    [
        ({"traits": ["Morphing Disorder 2"]}, "Exalt", "25", 25),
        ({"traits": ["Morph Aversion 2 (Synthmorphs)"]}, "Synth", "15", 25),
        ({"traits": ["Morph Aversion 2 (Synthmorphs)"]}, "Exalt", "45", 45),
        ({"traits": ["Morph Familiarity (Exalt)"]}, "Exalt", "no test", 45),
        ({"traits": ["Morph Familiarity (Exalt)"]}, "Fury", "45", 45),
        ({"traits": ["Morph Mastery (Pods)"]}, "Novacrab", "no test", 45),
        ({}, "Neo-Octopus", "15", 45),
        ({"profile": UPLIFT}, "Neo-Octopus", "45", 45),
        ({"profile": {"background": "Infolife"}}, "Ikon", "45", 45),
    ],
)
async def test_traits_and_origins_bear_on_the_tests(
    alice, offer, sheet, model, integration, stress
):
    await alice.bring("Sava", **sheet)
    seen = await offer(model)
    assert f"Integration: {integration}" in seen
    assert f"Stress: {stress}" in seen
    seen = await seen.press("Resleeve", dice=[10] if integration == "no test" else [10, 10])
    assert f"Rolled 10 against {stress}" in seen


async def test_a_synthmorph_ends_a_swarm_link(gm, alice, bob, offer, resleeve):
    await alice.bring("Sava", **ASYNC)
    await bob.bring("Pim", **ASYNC)
    await gm("swarm link", other="Pim", character="Sava")
    seen = await resleeve(await offer("Exalt"), "Resleeve")
    assert "biological brain" not in seen
    assert "already" in await gm("swarm link", other="Pim", character="Sava")
    assert "Pim" in await alice("swarm status")
    seen = await resleeve(await offer("Synth"), "Resleeve")
    assert "Psi is dormant" in seen
    assert "Pim" in seen
    assert "Sava" not in await bob("swarm status")
    assert (await gm("swarm unlink", other="Pim", character="Sava")).refused


async def test_only_ego_flex_is_offered_on_the_tests(alice, offer):
    await alice.bring("Sava", ego_flex=1)
    seen = await (await offer("Fury")).press("Resleeve", dice=[71])
    assert [b for b in seen.buttons if b.startswith("Flip")] == ["Flip to 17 (Flex)"]
    seen = await seen.press("Flip", dice=[71, 2])  # The fury's own Flex is no help now.
    assert not any(button.startswith("Flip") for button in seen.buttons)
    assert (await alice.export())["stress"] == 2


async def test_points_spent_in_the_old_morph_are_missing_from_the_new(alice, offer, resleeve):
    await alice.bring("Sava", morph={"model": "Exalt"})
    await alice("test", 99, skill="Fray", spend="boost")
    seen = await resleeve(await offer("Fury"), "Resleeve")
    assert "Insight 1/1 · Moxie 1/1 · Vigor 3/4 · Flex 2/2" in seen
    assert "Advance clock 1 hour (GM)" in seen.buttons
    seen = await resleeve(await alice("morph resleeve", morph="exalt"), "Resleeve")
    assert "Vigor 0/1" in seen


async def test_bought_flex_ends_at_the_next_resleeve(alice, sava, stocked, resleeve):
    seen = await (await alice("morph acquire", morph="Exalt")).choose("2 Flex")
    assert "Flex 2/2" in await resleeve(seen)
    await resleeve(await alice("morph store"), "Resleeve")
    assert "Flex" not in (await alice("morph resleeve", morph="Exalt")).text.split("Resleeving")[0]


async def test_cyberbrains_take_no_hour(alice, offer, resleeve):
    await alice.bring("Sava", morph={"model": "Case"})
    assert not (await resleeve(await offer("Synth"), "Resleeve")).buttons


async def test_a_new_body_ends_the_last_ones_penalty(alice, sava, offer):
    await (await offer("Case", modifier=-10)).press("Resleeve", dice=[40, 10])
    assert "Integration (-10 all tests)" in await alice("sheet")
    seen = await alice("morph resleeve", morph="Splicer")
    assert "Integration: 45" in seen
    await seen.press("Resleeve", dice=[45, 45])
    assert "Integration" not in await alice("sheet")


@pytest.mark.parametrize(
    ("age", "value", "stress"), [("89 days", "1d6", 0), ("90 days", "1d10/1", 1)]
)
async def test_a_backup_reverts_the_ego_and_has_lack(
    gm, alice, offer, resleeve, age, value, stress
):
    await alice.bring("Sava", skills={"Guns": 50}, rep={"i-rep": 40}, morph={"model": "Splicer"})
    await alice("fork store", name="Spring")
    await alice("character set", field="Guns", value="70")
    await gm("rez award", amount=4, character="Sava")
    await gm("rep award", character="Sava", network="i-rep", amount=5)
    await gm("clock advance", by=age)
    await alice("morph kill")
    seen = await (await offer("Exalt")).choose("From Spring")
    assert f"SV {value}" in seen
    seen = await resleeve(seen, "Resleeve")
    assert "Guns 70 → 50" in seen
    assert "Rez 4 → 0" in seen
    sheet = await alice.export()
    assert (sheet["name"], sheet["skills"]["Guns"], sheet["rep"]["i-rep"]) == ("Sava", 50, 45)
    assert sheet.get("stress", 0) == stress
    assert "Spring" in await alice("fork list")


async def test_training_begun_since_a_backup_is_lost_with_it(gm, alice, offer, resleeve):
    await alice.bring("Sava", skills={"Guns": 65})
    await alice("fork store", name="Spring")
    await gm("rez award", amount=1, character="Sava")
    assert not (await alice("rez spend", on="skill", name="Guns")).refused
    await resleeve(await (await offer("Exalt")).choose("From Spring"), "Resleeve")
    await gm("clock advance", by="5 weeks")
    assert (await alice.export())["skills"]["Guns"] == 65


async def test_an_ego_lost_to_stress_wakes_only_from_a_backup(gm, alice, sava, offer):
    await alice("character set", field="Stress", value="60")
    assert "no backup on file" in await offer("Exalt")
    await alice("character set", field="Stress", value="2")
    await alice("fork store", name="Spring")
    await alice("character set", field="Stress", value="60")
    seen = await alice("morph resleeve", morph="Exalt")
    assert "From Spring" in seen
    assert "Stress 60 → 2" in await seen.press("Resleeve", dice=[10, 10])


async def test_being_hardened_to_violence_leaves_the_ordinary_stress(alice, offer):
    await alice.bring("Sava", traits=["Hardening (Violence)"], morph={"model": "Splicer"})
    await alice("morph kill")
    assert "SV 1d6" in await offer("Exalt")


async def test_a_corpse_with_no_stack_can_be_uploaded_at_a_price(alice, offer):
    await alice.bring("Sava", skills={"Guns": 60})
    assert "Only a dead morph" in await alice("morph upload", after="0")
    await alice("morph kill")
    seen = await offer("Exalt")
    assert all("unfiled backup" in option for option in seen.options)
    assert "costs 15 points" in await alice("morph upload", after="50 minutes")
    assert await alice.suggest("morph upload", "skill") == {"Guns": "Guns"}
    assert "Guns 60 → 45" in await alice("morph upload", after="50 minutes", skill="guns")
    assert "uploaded already" in await alice("morph upload", after="0")
    assert "From the upload" in await alice("morph resleeve", morph="Exalt")


async def test_popping_a_dead_morphs_stack_is_a_test_and_a_strain(alice, bob, sava):
    await bob.bring("Doc", skills={"Medicine: Paramedic": 60})
    assert "no stack to pop" in await alice("morph pop", target="Doc")
    assert "their own stack" in await alice("morph pop", target="Sava")
    await alice("morph kill")
    assert "stack is out" not in await bob("morph pop", 78, target="Sava")
    seen = await bob("morph pop", 21, target="Sava")
    assert "Sava's stack is out" in seen
    await seen.press("Roll", dice=[98, 4])
    assert (await bob.export())["stress"] == 4


async def test_popping_a_living_morphs_stack_takes_consent_and_hurts(alice, bob):
    await alice.bring("Sava", morph={"model": "Synth"})
    await bob.bring("Doc", skills={"Hardware: Robotics": 60})
    seen = await bob("morph pop", target="Sava")
    await seen.press("Agree", by=alice, dice=[21, 10, 10, 10])
    assert (await alice.export())["morph"]["damage"] == 3 * 10 + 10


async def test_leaving_a_shared_body_leaves_it_to_the_others(gm, alice, bob, offer, resleeve):
    await bob.bring("Host", morph={"model": "Exalt", "ware": ["Multiple Personalities"]})
    await alice.bring("Sava")
    await gm("body join", host="Host", character="Sava")
    seen = await (await offer("Synth")).choose("Leave the old Exalt")
    assert "stays with its other egos" in await resleeve(seen, "Resleeve")
    assert (await bob.export())["morph"]["model"] == "Exalt"


async def test_morphs_are_stored_listed_given_and_given_up(alice, bob, sava, resleeve):
    await bob.bring("Doc")
    await resleeve(await alice("morph store"), "Resleeve")
    assert "already" in await alice("morph store")
    seen = await alice("morph list")
    assert "Digimorph (worn)" in seen
    assert "Splicer (stored)" in seen
    assert not seen.public_text
    assert "Stored morphs\nSplicer" in await alice("sheet")
    assert list(await alice.suggest("morph resleeve", "morph")) == ["Splicer · stock", "Digimorph"]

    waiting = await alice("morph resleeve", morph="Splicer")
    assert "already" in await alice("morph give", morph="Splicer", to="Sava")
    await alice("morph give", morph="Splicer", to="Doc")
    assert "no longer in storage" in await waiting.press("Resleeve")
    assert "no stored morph" in await alice("morph discard", morph="Splicer")
    assert "not your character" in await alice("morph discard", morph="Splicer", character="Doc")
    assert "gives up" in await bob("morph discard", morph="Splicer")
    assert "Splicer" not in await bob("morph list")


async def test_a_dead_morph_is_no_use(gm, alice, sava):
    assert "homebrew" in await gm("morph grant", character="Sava", morph="Tin Man")
    await alice("morph kill", morph="Tin Man")
    assert "Dead" in await alice("morph list")
    assert "is dead" in await alice("morph resleeve", morph="Tin Man")
    assert "is dead" in await alice("morph modify", ware="Claws", morph="Tin Man")


async def test_a_fork_takes_the_living_one_of_two_morphs_alike(gm, alice, sava):
    await gm("morph grant", character="Sava", morph="Ghost")
    await alice("morph kill", morph="Ghost")
    await gm("morph grant", character="Sava", morph="Ghost")
    assert not (await alice("fork create", name="Twin", morph="Ghost")).refused
    assert (await alice.export("Twin"))["morph"]["model"] == "Ghost"
    assert "That Ghost is dead" in await alice("fork create", name="Third", morph="Ghost")
