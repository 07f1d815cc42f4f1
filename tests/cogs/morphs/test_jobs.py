"""Modifying and making morphs."""

import pytest

SKILLS = {"Medicine: Biotech": 60, "Hardware: Robotics": 50, "Program": 40}


@pytest.fixture(autouse=True)
async def _maker(alice):
    await alice.bring("Sava", skills=SKILLS, rep={"g-rep": 50})


async def ware_of(player):
    return (await player.export())["morph"].get("ware", [])


@pytest.mark.parametrize(
    ("ware", "minutes"), [("Claws", 120), ("Chem Sniffer", 480), ("Neurachem", 1440)]
)
async def test_ware_goes_in_when_its_time_is_up(group, gm, alice, ware, minutes):
    seen = await alice("morph modify", ware=ware)
    assert "Medicine: Biotech 60" in seen
    assert "healing vat" in seen
    await seen.press("Roll", dice=[21])
    await group.restart()
    await gm("clock advance", by=f"{minutes - 1} minutes")
    assert not await ware_of(alice)
    assert f"Installing {ware} in the Flat: 1 minute to go" in await alice("sheet")
    assert f"Sava's Flat now has {ware}" in await gm("clock advance", by="1 minute")
    assert await ware_of(alice) == [ware]


@pytest.mark.parametrize(
    ("model", "needs"), [("Synth", "Hardware: Robotics 50"), ("Worker Pod", "Medicine: Biotech 60")]
)
async def test_the_skill_follows_the_morphs_type(gm, alice, model, needs):
    await gm("morph grant", character="Sava", morph=model)
    seen = await alice("morph modify", ware="Claws", morph=model)
    assert needs in seen
    seen = await seen.press("Roll", dice=[21])
    await seen.press("Advance clock 2 hours", by=gm)
    assert "Claws" in await alice("morph list")
    assert not await ware_of(alice)


async def test_restricted_ware_is_black_market_and_misfits_are_refused(alice):
    assert "black-market" in await alice("morph modify", ware="Hypermesh Link")
    assert "black-market" not in await alice("morph modify", ware="Claws")
    assert "is hardware" in await alice("morph modify", ware="Light Combat Armor")
    assert "Did you mean Neurachem" in await alice("morph modify", ware="Nurachem")
    assert "8 hours" in await alice("morph modify", ware="Third Eye", complexity="moderate")


async def test_a_failure_wastes_time_before_the_next_try(alice):
    seen = await (await alice("morph modify", ware="Chem Sniffer")).press("Roll", dice=[78])
    assert "Time lost: 2 hours" in seen
    assert "Done in 10 hours" in await seen.press("Try again", dice=[21])


async def test_another_players_technician_rolls_for_themself(alice, bob):
    await bob.bring("Doc", skills={"Medicine: Biotech": 80})
    seen = await (await alice("morph modify", ware="Claws", technician="Doc")).press("Roll")
    seen = await seen.press("Roll", by=bob, dice=[79])
    assert "Sava · Installing Claws in the Flat: under way" in seen.titles


async def test_a_service_is_hired_with_a_favor_of_the_wares_complexity(alice):
    seen = await (await alice("morph modify", ware="Chem Sniffer")).choose(
        "Moderate g-rep", dice=[78]
    )
    assert "under way" not in seen
    seen = await seen.choose("Moderate g-rep", dice=[50])
    assert "Used a Moderate g-rep favor" in seen
    assert "Done in 8 hours" in seen


async def test_a_service_is_hired_with_resources_or_on_the_gms_word(gm, bob):
    await bob.bring("Chi", traits=["Resources 2"])
    assert "under way" in await (await bob("morph modify", ware="Chem Sniffer")).press("Hire")
    seen = await bob("morph modify", ware="Neurachem")
    assert "Hire with Resources" not in seen.buttons
    assert "Only a GM" in await seen.press("Arranged")
    assert "under way" in await seen.press("Arranged", by=gm)


async def test_taking_out_a_hypermesh_link_cuts_the_mesh(gm, bob):
    await bob.bring("Ivo", morph={"model": "Flat", "ware": ["Hypermesh Link"]})
    await bob("hypermesh join", 10, mesh="Choir")
    assert list(await bob.suggest("morph modify", "ware", remove=True)) == ["Hypermesh Link"]
    await (await bob("morph modify", ware="hypermesh link", remove=True)).press("Arranged", by=gm)
    assert "Choir" in await gm("morph finish", character="Ivo")
    assert not await ware_of(bob)


async def test_a_failure_that_lapses_after_the_morph_is_gone_holds_nothing_up(gm, bob):
    await bob.bring("Doc", skills=SKILLS, ego_flex=1)
    await gm("morph grant", character="Doc", morph="Exalt")
    seen = await (await bob("morph modify", ware="Claws", morph="Exalt")).press("Roll", dice=[71])
    assert "Accept" in seen.buttons
    await bob("morph discard", morph="Exalt")
    assert "The Exalt is gone" in await gm("clock advance", by="1 hour")


async def test_a_job_on_a_morph_that_died_comes_to_nothing(gm, alice):
    await (await alice("morph modify", ware="Claws")).press("Roll", dice=[21])
    await alice("morph kill")
    assert "comes to nothing" in await gm("clock advance", by="2 hours")


@pytest.mark.parametrize(
    ("model", "stages", "gear", "days"),
    [
        ("Exalt", ["Medicine: Biotech · 8 months"], "exowomb", 240),
        ("Neo-Avian", ["Medicine: Biotech · 6 months"], "exowomb", 180),
        ("Worker Pod", ["Medicine: Biotech · 4 months", "Program · 4 weeks"], "specialized", 120),
        ("Synth", ["Hardware: Robotics · 4 weeks", "Program · 4 weeks"], "medium fabber", 28),
    ],
)
async def test_a_morph_is_made_in_the_books_time(gm, alice, model, stages, gear, days):
    seen = await alice("morph make", morph=model)
    assert [field.name for field in seen.messages[0].embeds[0].fields] == stages
    assert gear in seen
    await seen.press("Roll", dice=[21] * len(stages))
    assert "is ready" not in await gm("clock advance", by=f"{days - 1} days")
    assert f"Sava's new {model} is ready" in await gm("clock advance", by="1 day")
    assert f"Stored morphs\n{model}" in await alice("sheet")


async def test_with_no_blueprints_it_takes_longer_and_more_attention(gm, alice):
    assert "Full attention for 2 months (25%)" in await alice("morph make", morph="Exalt")
    seen = await alice("morph make", morph="Case", blueprints=False)
    assert "Takes 5 weeks" in seen
    assert "Only a GM" in await seen.choose("8 times")
    seen = await seen.choose("8 times", by=gm)
    assert "Takes 8 weeks" in seen
    assert "Full attention for 4 weeks (50%)" in seen


async def test_long_work_is_told_in_the_recipes_own_units(alice):
    seen = await alice("morph make", morph="Worker Pod", blueprints=False)
    assert "Medicine: Biotech · 20 months" in seen
    assert "Program · 20 weeks" in seen


@pytest.mark.parametrize(
    ("command", "work"), [("morph make", {"morph": "Case"}), ("morph modify", {"ware": "Claws"})]
)
async def test_a_cancelled_offer_starts_no_job(alice, command, work):
    assert "Cancelled" in await (await alice(command, **work)).press("Cancel")
    assert "no work" in await alice("morph abandon")


async def test_the_gm_can_waive_a_technicians_test(gm, alice, bob):
    await bob.bring("Doc")
    seen = await (await alice("morph modify", ware="Claws", technician="Doc")).press("Roll")
    assert "Done in 2 hours" in await seen.press("Waive", by=gm)


async def test_only_the_failed_test_is_tried_again(alice, bob):
    await bob.bring("Coder", skills={"Program": 70})
    seen = await (await alice("morph make", morph="Synth", programmer="Coder")).press(
        "Roll", dice=[5]
    )
    seen = await seen.press("Roll", by=bob, dice=[78])
    assert "Time lost: 1 week" in seen
    seen = await seen.press("Try again", by=alice)
    assert "Done in 5 weeks" in await seen.press("Roll", by=bob, dice=[70])


async def test_an_infomorph_is_not_made(alice):
    assert "no body to make" in await alice("morph make", morph="Ikon")


async def test_jobs_are_finished_by_a_gm_or_abandoned(gm, alice):
    assert "no work" in await alice("morph abandon")
    await (await alice("morph make", morph="Exalt")).press("Roll", dice=[21])
    await (await alice("morph modify", ware="Claws")).press("Roll", dice=[21])
    assert "Pick one" in await alice("morph abandon")
    assert "Only a GM" in await alice("morph finish", character="Sava", job="Exalt")
    jobs = await alice.suggest("morph abandon", "job")
    assert list(jobs) == ["Installing Claws in the Flat · 2 hours", "Making the Exalt · 8 months"]
    await alice("morph abandon", job=next(iter(jobs.values())))
    assert "is ready" in await gm("morph finish", character="Sava")
    await gm("clock advance", by="1 year")
    assert not await ware_of(alice)
    assert (await alice("morph list")).text.count("Exalt") == 1
