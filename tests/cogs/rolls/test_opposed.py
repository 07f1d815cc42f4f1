import pytest

MOXIE = {"model": "Flat", "pools": {"moxie": 1}}


@pytest.fixture
async def rivals(alice, bob):
    await alice.bring("Ivo", skills={"Deceive": 60})
    await bob.bring("Una Kay", skills={"Kinesics": 50, "Deceive": 40})


@pytest.fixture
async def rivals_with_moxie(alice, bob):
    await alice.bring("Ivo", skills={"Deceive": 60}, morph=MOXIE)
    await bob.bring("Una", skills={"Kinesics": 60}, morph=MOXIE)


@pytest.mark.parametrize(
    ("dice", "outcome"),
    [
        ((45, 30), "Ivo wins"),
        ((45, 70), "Ivo wins"),
        ((45, 11), "the opposition wins"),
        ((30, 30), "a deadlock"),
        ((70, 80), "a deadlock"),
    ],
)
async def test_a_number_opposes_at_once(rivals, alice, dice, outcome):
    seen = await alice("test", *dice, skill="Deceive", against="50")
    assert seen.titles == [f"Opposed test: {outcome}"]


async def test_two_bare_numbers_need_no_character(cara):
    assert "the roller wins" in await cara("test", 40, 20, skill="50", against="50")


async def test_another_players_character_rolls_their_own_side(rivals, alice, bob, cara):
    asked = await alice("test", 30, skill="Deceive", against="Una Kay: Kinesics")
    assert asked.messages[0].content == bob.member.mention
    assert "Una Kay · Kinesics: waiting for the roll" in asked
    for other in (alice, cara):
        assert "not yours to answer" in await asked.press("Roll", by=other)
    settled = await asked.press("Roll", by=bob, dice=[45])
    assert "Opposed test: Una Kay wins" in settled.public_text
    assert "Ivo · Deceive: success\nRolled 30 against 60" in settled


@pytest.mark.parametrize(
    ("against", "skill"), [("una kay", "Deceive 40"), ("Una Kay kinesics", "Kinesics 50")]
)
async def test_a_gm_rolls_both_sides_and_the_skill_defaults_to_the_same(rivals, gm, against, skill):
    seen = await gm("test", 30, 20, skill="Deceive", character="Ivo", against=against)
    assert seen.titles == ["Opposed test: Ivo wins"]
    assert skill in seen


async def test_the_gm_may_waive_the_second_roll(rivals, alice, gm):
    asked = await alice("test", 30, skill="Deceive", against="Una Kay")
    assert "Ivo · Deceive: success" in await asked.press("Waive", by=gm)


async def test_the_loser_may_spend_and_then_the_new_loser(rivals_with_moxie, alice, bob):
    asked = await alice("test", 15, skill="Deceive", against="Una: Kinesics")
    behind = await asked.press("Roll", by=bob, dice=[25])
    assert "Una is ahead" in behind
    assert behind.buttons == ["Flip to 51 (Moxie)", "Accept"]
    ahead = await behind.press("Flip", by=alice)
    assert "Ivo is ahead\nUna may spend a point" in ahead
    settled = await ahead.press("Flip to 52", by=bob)
    assert settled.titles == ["Opposed test: Una wins"]
    assert settled.buttons == []


async def test_a_winner_may_still_upgrade(rivals_with_moxie, alice):
    won = await alice("test", 21, 70, skill="Deceive", against="50")
    assert won.buttons == ["Upgrade (Moxie)"]
    assert "Ivo · Deceive: 1 superior success" in await won.press("Upgrade")


async def test_accepting_a_loss_spends_nothing(rivals_with_moxie, alice):
    behind = await alice("test", 71, 10, skill="Deceive", against="50")
    assert "the opposition wins" in await behind.press("Accept")
    assert "Moxie 1/1" in await alice("sheet")


async def test_the_next_roll_settles_a_contest_that_was_left_open(rivals_with_moxie, alice):
    await alice("test", 71, 10, skill="Deceive", against="50")
    assert (await alice("test", 98, skill="Deceive")).titles == [
        "Opposed test: the opposition wins",
        "Ivo · Deceive: failure",
    ]


@pytest.mark.parametrize(
    ("skill", "against", "reason"),
    [
        ("Deceive", "Ivo", "oppose themself"),
        ("Deceive", "Una Kai: Kinesics", "Did you mean Una Kay"),
        ("Deceive", "Una Kay: Juggling", "not a skill"),
        ("50", "Una Kay", "Say what Una Kay tests"),
    ],
)
async def test_an_unclear_opponent_is_refused(rivals, alice, skill, against, reason):
    assert reason in await alice("test", skill=skill, against=against)


async def test_autocomplete_offers_a_name_and_then_a_skill(rivals, alice):
    for typed, value in [("un", "Una Kay"), ("Una Kay: kine", "Una Kay: Kinesics"), ("40", "40")]:
        assert list((await alice.suggest("test", "against", typed)).values()) == [value]
