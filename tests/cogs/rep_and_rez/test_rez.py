import pytest

SKILLS = {"Guns": 55, "Persuade": 65, "Fray": 40, "Melee": 29, "Athletics": 58, "Research": 98}
TRAITS = ["Resources", "Enemy (Cognite)", "Enemy (Nine Lives)", "Addiction 3 (Grin)"]


@pytest.fixture
async def pivo(alice):
    await alice.bring(
        "Pivo", rez=5, skills=SKILLS, traits=TRAITS, rep={"c-rep": 25}, languages=["Hindi"]
    )
    return alice


def buy(player, on, name=None, **options):
    return player("rez spend", on=on, **({"name": name} if name else {}), **options)


async def skill_of(player, name):
    return (await player.export())["skills"][name]


async def rez_of(player, character=None):
    return (await player.export(character)).get("rez", 0)


async def test_the_gm_awards_the_party_or_one_character(pivo, bob, gm):
    await bob.bring("Hex")
    assert "Only a GM" in await pivo("rez award", amount=2)
    seen = await gm("rez award", amount=2, reason="Session one")
    assert "The party earns 2 Rez\nSession one\nPivo: Rez 5 → 7\nHex: Rez 0 → 2" in seen
    assert (await gm("rez award", amount=1, character="Hex")).titles == ["Hex earns 1 Rez"]
    assert (await rez_of(pivo), await rez_of(bob)) == (7, 3)


async def test_an_award_needs_someone_to_earn_it(gm):
    assert "No player has a character" in await gm("rez award", amount=1)


async def test_forks_earn_rez_only_when_asked_or_named(pivo, gm):
    await pivo("fork create", name="Twin")
    before = await rez_of(pivo, "Twin")
    assert "Forks left out: Twin" in await gm("rez award", amount=1)
    await gm("rez award", amount=2, forks=True)
    await gm("rez award", amount=4, character="Twin")
    assert (await rez_of(pivo), await rez_of(pivo, "Twin")) == (8, before + 6)


async def test_a_player_who_has_only_forks_earns_by_the_eldest(gm, alice, bob):
    await gm.bring("Achjima")
    await gm("fork party", player1=alice, player2=bob)
    await alice("fork create", name="Errand")
    seen = await gm("rez award", amount=2)
    assert (
        "earns 2 Rez\nAchjima (Alice): Rez 0 → 2\nAchjima (Bob): Rez 0 → 2\nForks left out: Errand"
        in seen
    )


async def test_a_secret_fork_earns_as_any_character_does(pivo, bob, gm):
    await gm("fork party", character="Pivo", player1=bob, secret=True)
    seen = await gm("rez award", amount=1)
    assert "Bob's character: Rez 0 → 1" in seen
    assert "Forks" not in seen


async def test_an_award_pays_a_debt_first(alice, gm):
    await alice.bring("Pivo", rez=-3)
    assert (await alice("rez status")).titles == ["Pivo owes 3 Rez"]
    assert "Pivo owes 3" in await buy(alice, "flex")
    assert "Debt 3 → 1\n2 Rez went to the debt first" in await gm("rez award", amount=2)
    assert "Rez 0 → 3 · Debt 1 → 0\n1 Rez went to the debt" in await gm("rez award", amount=4)


async def test_a_contact_costs_1_rez(pivo):
    seen = await buy(pivo, "trait", "contact (Jake)")
    assert seen.titles == ["Pivo spends 1 Rez: Contact (Jake)"]
    assert "Rez 5 → 4" in seen
    assert "Contact (Jake)" in (await pivo.export())["traits"]


async def test_1_rez_and_1_week_take_guns_from_55_to_60(pivo):
    seen = await buy(pivo, "skill", "guns")
    assert "Guns 55 → 60" in seen
    assert seen.buttons == ["Advance clock 1 week (GM)"]
    assert await skill_of(pivo, "Guns") == 60


async def test_a_skill_at_65_gains_a_point_a_week(pivo, gm):
    seen = await buy(pivo, "skill", "Persuade")
    assert await skill_of(pivo, "Persuade") == 65
    assert "Pivo trains Persuade\nPersuade 65 → 66" in await gm("clock advance", by="1 week")
    assert "Pivo finishes training" in await seen.press("Advance clock 5 weeks", by=gm)
    await gm("clock advance", by="1 year")
    assert await skill_of(pivo, "Persuade") == 70


async def test_only_the_points_past_60_are_slow(pivo, gm):
    assert "Downtime: 4 weeks" in await buy(pivo, "skill", "Athletics")
    for total in (60, 61, 62, 63, 63):
        await gm("clock advance", by="1 week")
        assert await skill_of(pivo, "Athletics") == total


async def test_more_points_join_the_training_under_way(pivo, gm):
    await buy(pivo, "skill", "Persuade")
    await gm("clock advance", by="10 days")
    assert "Persuade to 75" in await buy(pivo, "skill", "Persuade")
    status = await pivo("rez status")
    assert "Persuade: 9 points to come, one a week, the next in 4 days" in status
    assert not status.public_text


async def test_points_still_to_come_count_toward_the_cap(pivo):
    assert "Research to 100" in await buy(pivo, "skill", "Research")
    assert "no higher than 100" in await buy(pivo, "skill", "Research")


async def test_the_gm_finishes_training_where_the_clock_stands_still(pivo, gm):
    await buy(pivo, "skill", "Guns", times=2)
    await buy(pivo, "skill", "Persuade")
    assert "Only a GM" in await pivo("rez finish", character="Pivo")
    assert "Guns 60 → 65\nPersuade 65 → 70" in await gm("rez finish", character="Pivo")
    assert (await gm("rez finish", character="Pivo")).refused
    assert "Over the limit" not in await buy(pivo, "rep", "c-rep")
    await gm("clock advance", by="1 month")
    assert await skill_of(pivo, "Guns") == 65


async def test_spending_faster_than_1_rez_a_week_is_flagged_and_not_refused(pivo, gm):
    assert "Downtime: 2 weeks" in await buy(pivo, "flex")
    hasty = await buy(pivo, "rep", "c-rep")
    assert "Over the limit of 1 Rez a week: earlier spending still needs 2 weeks" in hasty
    await hasty.press("Advance clock 3 weeks", by=gm)
    assert "Over the limit" not in await buy(pivo, "rep", "c-rep")


@pytest.mark.parametrize(
    ("on", "name", "times", "cost", "part", "after"),
    [
        ("skill", "Perceive", 2, 2, "skills", SKILLS | {"Perceive": 40}),
        ("skill", "Know (Sumo)", 1, 1, "skills", SKILLS | {"Know: Sumo": 20}),
        ("rep", "c-rep", 3, 3, "rep", {"c-rep": 40}),
        ("rep", "@-rep", 1, 1, "rep", {"c-rep": 25, "@-rep": 5}),
        ("aptitude", "Reflexes", 1, 1, "skills", SKILLS | {"Guns": 56, "Fray": 42}),
        ("language", "Welsh", 1, 1, "languages", ["Hindi", "Welsh"]),
        ("flex", None, 2, 4, "ego_flex", 2),
        ("trait", "Resources 3", 1, 4, "traits", [*TRAITS[1:], "Resources 3"]),
        ("shed", "addiction", 1, 4, "traits", TRAITS[:3]),
        ("shed", "Enemy (Cognite)", 1, 2, "traits", [TRAITS[0], *TRAITS[2:]]),
    ],
)
async def test_each_purchase_has_the_books_price(pivo, on, name, times, cost, part, after):
    await buy(pivo, on, name, times=times)
    sheet = await pivo.export()
    assert (sheet["rez"], sheet[part]) == (5 - cost, after)


async def test_skill_points_can_be_split(pivo, gm):
    split = "guns 3, Persuade +1, Athletics 6"
    assert split in (await pivo.suggest("rez spend", "name", split, on="skill")).values()
    assert "2 Rez: Guns to 58, Persuade to 66 and Athletics to 64" in await buy(
        pivo, "skill", split
    )
    assert (await skill_of(pivo, "Guns"), await skill_of(pivo, "Athletics")) == (58, 60)
    await gm("clock advance", by="5 weeks")
    assert (await skill_of(pivo, "Persuade"), await skill_of(pivo, "Athletics")) == (66, 64)


@pytest.mark.parametrize(
    ("split", "why"),
    [("Guns 3, Fray 3", "those come to 6"), ("Research 3, Guns 2", "room for 2 more points")],
)
async def test_a_split_must_add_up_and_fit(pivo, split, why):
    assert why in await buy(pivo, "skill", split)
    assert await rez_of(pivo) == 5


async def test_a_backup_from_before_3_rez_were_earned_and_spent_has_none_of_the_gains(alice, gm):
    await alice.bring("Pivo", skills={"Guns": 40})
    await alice("fork store", name="Spare")
    await gm("rez award", amount=3)
    await buy(alice, "skill", "Guns", times=3)
    await alice("fork activate", fork="Spare", name="Restored")
    restored = await alice.export("Restored")
    assert await skill_of(alice, "Guns") == 55
    assert (restored["skills"], restored.get("rez", 0)) == ({"Guns": 40}, 0)


async def test_a_sleight_of_the_swarm_needs_swarm_mind(alice):
    await alice.bring("Hex", rez=9, traits=["Psi"], psi={"strain": "Swarm"})
    assert "needs Swarm Mind" in await buy(alice, "sleight", "Swarm Aid")
    await buy(alice, "sleight", "Swarm Mind")
    assert not (await buy(alice, "sleight", "Swarm Aid")).refused


async def test_a_skill_takes_one_specialization(pivo):
    await buy(pivo, "specialization", "guns (Pistols)")
    assert "Pistols +10" in await pivo("test", 10, skill="Guns", extras="specialization")
    assert "Guns has Pistols" in await buy(pivo, "specialization", "Guns (Seekers)")


@pytest.mark.parametrize(
    ("on", "name", "options", "why"),
    [
        ("skill", None, {}, "Say which"),
        ("skill", "Gunz", {}, "Did you mean Guns"),
        ("skill", "Guns", {"times": 6}, "costs 6 Rez, and Pivo has 5"),
        ("skill", "Research", {"times": 2}, "times can be 1 at most"),
        ("skill", "Guns", {"debt": True}, "Only a positive trait"),
        ("rep", "z-rep", {}, "no rep network"),
        ("aptitude", "Luck", {}, "The aptitudes are COG"),
        ("aptitude", "WIL", {"times": 16}, "WIL stops at 30"),
        ("specialization", "Guns", {}, "as in “Guns (Pistols)”"),
        ("specialization", "Melee (Blades)", {}, "at 30 or more, and it is 29"),
        ("specialization", "Perceive (Visual)", {}, "no trained skill"),
        ("sleight", "Charisma", {}, "needs Psi 1"),
        ("language", "hindi", {}, "knows Hindi already"),
        ("language", "Welsh", {"times": 2}, "one at a time"),
        ("flex", None, {"times": 4}, "Ego Flex stops at 3"),
        ("trait", "Resources", {}, "The next level is “Resources 2”"),
        ("trait", "Toughness", {}, "only positive ego traits"),
        ("trait", "Bad Luck", {}, "only positive ego traits"),
        ("trait", "Patrn", {}, "Did you mean Patron"),
        ("trait", "Patron", {}, "set debt to True"),
        ("shed", "Enemy", {}, "Name one negative ego trait"),
        ("shed", "Resources", {}, "Name one negative ego trait"),
    ],
)
async def test_what_the_rules_do_not_allow_is_refused(pivo, on, name, options, why):
    seen = await buy(pivo, on, name, **options)
    assert seen.refused
    assert why in seen


async def test_a_sleight_needs_its_psi_level_and_sub_strain(alice):
    await alice.bring("Hex", rez=9, traits=["Psi"], psi={"strain": "Beast"})
    assert "needs Psi 2" in await buy(alice, "sleight", "Mindlink")
    assert "only for the Swarm" in await buy(alice, "sleight", "Swarm Mind")
    await buy(alice, "sleight", "Charisma")
    assert "knows Charisma already" in await buy(alice, "sleight", "Charisma")
    await buy(alice, "trait", "Psi 2")
    await buy(alice, "sleight", "Mindlink")
    sheet = await alice.export()
    assert (sheet["rez"], sheet["psi"]["sleights"]) == (5, ["Charisma", "Mindlink"])


async def test_a_beta_buys_nothing_past_its_limits(pivo, gm):
    await gm("fork create", name="Twin", kind="beta", pruning="waived", character="Pivo")
    await gm("rez award", amount=9, character="Twin")
    await pivo("character use", character="Twin")
    assert "Athletics to 60" in await buy(pivo, "skill", "Athletics")
    assert "no higher than 60" in await buy(pivo, "skill", "Persuade")
    assert "Ego Flex stops at 1" in await buy(pivo, "flex", times=2)
    assert "can't have Psi" in await buy(pivo, "trait", "Psi")
    await buy(pivo, "aptitude", "SOM")
    assert (await skill_of(pivo, "Athletics"), await skill_of(pivo, "Melee")) == (60, 30)


async def test_a_debt_for_a_trait_waits_for_the_gm(pivo, gm):
    asked = await buy(pivo, "trait", "Patron (Gatekeeper)", debt=True)
    assert "Only a GM" in await asked.press("Allow")
    assert await rez_of(pivo) == 5
    allowed = await asked.press("Allow", by=gm)
    assert "Rez 5 → 0 · Debt 0 → 1" in allowed
    assert "Downtime" not in allowed
    assert await rez_of(pivo) == -1


async def test_a_debt_can_be_declined_or_given_outright(pivo, gm):
    asked = await buy(pivo, "trait", "Patron", debt=True)
    assert "Pivo does not gain Patron" in await asked.press("Decline", by=gm)
    await buy(gm, "trait", "Patron", debt=True, character="Pivo")
    assert await rez_of(pivo) == -1


async def test_a_debt_needs_a_gm_to_ask(newcomers):
    await newcomers.alice.bring("Pivo")
    assert "no GM yet" in await buy(newcomers.alice, "trait", "Patron", debt=True)


@pytest.mark.parametrize(
    ("on", "typed", "label", "value"),
    [
        ("skill", "gu", "Guns to 60 · 1 Rez", "Guns"),
        ("rep", "", "c-rep to 30 · 1 Rez", "c-rep"),
        ("aptitude", "", "COG to 16 · 1 Rez", "COG"),
        ("specialization", "rail", "Guns (Railguns) · 1 Rez", "Guns (Railguns)"),
        ("specialization", "Guns (Pistols)", "Guns (Pistols) · 1 Rez", "Guns (Pistols)"),
        ("language", "Fre", "French · 1 Rez", "French"),
        ("flex", "", "ego Flex to 1 · 2 Rez", "Ego Flex"),
        ("trait", "", "Resources 2 · 2 Rez", "Resources 2"),
        ("trait", "Contact (Jake)", "Contact (Jake) · 1 Rez", "Contact (Jake)"),
        ("shed", "grin", "shed Addiction 3 (Grin) · 4 Rez", "Addiction 3 (Grin)"),
    ],
)
async def test_autocomplete_gives_each_purchase_with_its_cost(pivo, on, typed, label, value):
    offered = await pivo.suggest("rez spend", "name", typed, on=on)
    assert next(iter(offered.items())) == (label, value)


async def test_autocomplete_offers_nothing_that_cannot_be_had(pivo, bob):
    assert not await pivo.suggest("rez spend", "name", on="sleight")
    assert not await bob.suggest("rez spend", "name", on="skill", character="Pivo")
