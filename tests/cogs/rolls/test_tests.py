import pytest

SKILLS = {
    "Guns (Pistols)": 60,
    "Perceive": 50,
    "Infosec": 50,
    "Know: Chemistry (Explosives)": 50,
    "Know: Law": 39,
    "Know: Mars": 60,
    "Know: TITANs": 80,
    "Medicine: Psychosurgery": 40,
}


@pytest.fixture
async def ivo(alice):
    await alice.bring("Ivo", skills=SKILLS, aptitudes={"wil": 20}, rep={"g-rep": 35})
    return alice


async def test_a_result_says_who_what_the_odds_and_each_modifier(ivo):
    seen = await ivo("test", 45, skill="guns", modifier=10, extras="cover -20")
    assert seen.public_text.splitlines()[:3] == [
        "Ivo · Guns: 1 superior success",
        "Rolled 45 against 50 (51% chance)",
        "Guns 60 · Modifier +10 · Cover -20",
    ]


@pytest.mark.parametrize(
    ("typed", "base"),
    [
        ("WIL", "WIL Check 60"),
        ("willpower check", "WIL Check 60"),
        ("G-Rep", "g-rep 35"),
        ("Psychosurgery", "Medicine: Psychosurgery 40"),
        ("know (chemistry)", "Know: Chemistry 50"),
        ("Melee", "Melee 15 (defaulting)"),
        ("Fray", "Fray 30 (defaulting)"),
        ("Know: Opera", "Know: Opera 15 (defaulting)"),
    ],
)
async def test_what_can_be_tested(ivo, typed, base):
    assert base in (await ivo("test", 12, skill=typed)).text.splitlines()


async def test_defaulting_allows_no_critical_success_but_a_critical_failure(ivo):
    assert (await ivo("test", 11, skill="Melee")).titles == ["Ivo · Melee: success"]
    assert (await ivo("test", 22, skill="Melee")).titles == ["Ivo · Melee: critical failure"]


async def test_a_target_of_zero_and_a_roll_of_00_are_real_values(bob):
    seen = await bob("test", 0, skill="0")
    assert seen.titles == ["Test: critical success"]
    assert "Rolled 00 against 0 (1% chance)" in seen


async def test_a_bare_number_takes_the_penalties_of_a_character_only_if_one_is_named(alice):
    await alice.bring("Ivo", traumas=1)
    assert "against 50" in await alice("test", 12, skill="50")
    assert "Target 50 · 1 trauma -10" in await alice("test", 12, skill="50", character="Ivo")


@pytest.mark.parametrize(("modifier", "target", "cap"), [(80, 120, "-20"), (-70, 0, "+10")])
async def test_the_net_modifier_is_capped_at_60(ivo, modifier, target, cap):
    seen = await ivo("test", 12, skill="Guns", modifier=modifier)
    assert f"against {target} " in seen
    assert f"±60 cap {cap}" in seen


async def test_no_modifier_outlives_its_test(ivo):
    assert "against 50 " in await ivo("test", 12, skill="Guns", extras="range -10")
    assert "against 40 " in await ivo("test", 12, skill="Guns", extras="range -10, prone -10")
    assert "against 60 " in await ivo("test", 12, skill="Guns")


async def test_a_specialization_adds_10_once(ivo):
    assert "against 60 " in await ivo("test", 12, skill="Know: Chemistry (Explosives)")
    assert "against 70 " in await ivo("test", 12, skill="Guns (Pistols)", extras="spec")


@pytest.mark.parametrize(
    ("extras", "modifier"),
    [
        ("specialization", "Pistols +10"),
        ("2 helpers", "Teamwork (2 helpers) +20"),
        ("5 helpers", "Teamwork (5 helpers) +30"),
        ("Know: Chemistry", "Know: Chemistry +10"),
        ("know mars", "Know: Mars +20"),
        ("Know: TITANs", "Know: TITANs +30"),
        ("retry", "Retry 1 -10"),
        ("retry 2", "Retry 2 -20"),
        ("retry 3", "Retry 3 -30"),
        ("take 2 minutes", "Taking time +20"),
        ("take 9 minutes", "Taking time +60"),
        ("take 50%", "Taking time +20"),
        ("rush 25%", "Rushing 25% -20"),
        ("rush 75%", "Rushing 75% -60"),
        ("−20 related skill", "Related skill -20"),
        ("off-hand -20", "Off-hand -20"),
    ],
)
async def test_an_extra_is_itemised(ivo, extras, modifier):
    seen = await ivo("test", 12, skill="Guns", extras=extras)
    assert f"Guns 60 · {modifier}" in seen.text.splitlines()
    assert f"against {60 + int(modifier.split()[-1])} " in seen


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"skill": "Gnus"}, "Did you mean Guns"),
        ({"skill": "Know"}, "needs a field"),
        ({"skill": "Know: Chemistri"}, "Did you mean Chemistry"),
        ({"skill": "Guns (Rifles)"}, "no such specialization"),
        ({"skill": "5000"}, "-999 to 999"),
        ({"skill": "Perceive", "extras": "spec"}, "no specialization"),
        ({"extras": "Know: Law"}, "40 or more"),
        ({"extras": "Know: Mars, Know: TITANs"}, "only once"),
        ({"skill": "Know: Mars", "extras": "Know: Mars"}, "itself"),
        ({"extras": "rush 100%"}, "75% at most"),
        ({"extras": "rush 30%"}, "steps of 25%"),
        ({"extras": "passive"}, "Only Perceive"),
        ({"extras": "helped by Ivo"}, "own helper"),
        ({"extras": "luck"}, "is not an extra"),
        ({"extras": "cover -10 range -10"}, "commas"),
        ({"extras": "a -1," * 13}, "the limit is 12"),
        ({"extras": "task 1 hour", "against": "50"}, "keeps no time"),
        ({"skill": "50", "extras": "spec"}, "needs a character"),
    ],
)
async def test_a_mistake_is_refused_before_the_roll(ivo, options, reason):
    seen = await ivo("test", **{"skill": "Guns"} | options)
    assert seen.refused
    assert reason in seen


async def test_a_technical_helper_needs_the_skill_at_40(ivo, bob):
    await bob.bring("Una", skills={"Infosec": 40})
    await bob.bring("Pim", skills={"Infosec": 39})
    assert "against 60 " in await ivo("test", 12, skill="Infosec", extras="helped by Una")
    assert "needs Infosec at 40" in await ivo("test", skill="Infosec", extras="helped by Pim")
    both = "helped by Una, helped by Pim"
    assert "against 80 " in await ivo("test", 12, skill="Guns", extras=both)
    assert (await ivo("test", skill="Guns", extras="helped by Una, helped by Una")).refused


async def test_passive_perceive_is_at_minus_20(ivo):
    assert "against 30 " in await ivo("test", 12, skill="Perceive", extras="passive")


async def test_a_trait_counts_only_in_its_situation(alice):
    await alice.bring(
        "Ivo",
        traits=["Stalwart 2", "Psi Defense"],
        memory_losses=[{"of": "Echo", "loss": "moderate"}],
        morph={"model": "Flat", "ware": ["Mnemonics"]},
    )
    assert "against 45 " in await alice("test", 12, skill="WIL")
    assert "Stalwart 2 +20" in await alice("test", 12, skill="WIL", extras="against fear")
    assert "Psi Defense +10" in await alice("test", 12, skill="WIL", extras="resist psi")
    recall = await alice("test", 12, skill="COG", extras="recall Echo")
    assert "Memory loss (Echo) -20 · Mnemonics +20" in recall


async def test_a_task_says_what_it_took_and_offers_the_gm_the_clock(ivo, gm):
    seen = await ivo("test", 45, skill="Infosec", extras="task 4 hours, take 50%")
    assert "Takes 6 hours, or 5 hours with superiors spent on time" in seen
    assert (await seen.press("Advance clock 6 hours", by=gm)).titles == ["It is now Day 1, 06:00"]


async def test_a_failed_task_loses_time(ivo):
    assert "Time lost: 2 hours" in await ivo("test", 60, skill="Infosec", extras="task 4 hours")


async def test_a_player_acts_only_as_their_own_character_and_a_gm_as_any(ivo, bob, gm):
    assert "not your character" in await bob("test", skill="Guns", character="Ivo")
    assert "/character sample" in await bob("test", skill="Guns")
    assert "Ivo · Guns" in await gm("test", 12, skill="Guns", character="ivo")


async def test_autocomplete_offers_skills_best_first_with_their_ratings(ivo, bob):
    assert next(iter(await ivo.suggest("test", "skill"))) == "Know: TITANs · 80"
    assert await ivo.suggest("test", "skill", "guns") == {
        "Guns · 60": "Guns",
        "Guns (Pistols) · 70": "Guns (Pistols)",
    }
    assert await ivo.suggest("test", "skill", "55") == {"55 · target number": "55"}
    assert "Guns" in await bob.suggest("test", "skill", "gu")


async def test_autocomplete_finishes_the_last_extra_and_keeps_the_rest(ivo):
    offered = list(await ivo.suggest("test", "extras", "2 helpers, know: m"))
    assert offered == ["2 helpers, know: m", "2 helpers, Know: Mars"]
