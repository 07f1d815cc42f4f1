import pytest

MOXIE = {"model": "Flat", "pools": {"moxie": 3}}


@pytest.fixture
async def pivo(alice):
    await alice.bring("Pivo", rep={"c-rep": 50, "g-rep": 60}, skills={"Persuade": 65})
    return alice


@pytest.fixture
async def charmer(bob):
    await bob.bring("Hex", rep={"c-rep": 50}, morph=MOXIE)
    return bob


def ask(player, level, *dice, network="c-rep", **options):
    return player("rep favor", *dice, network=network, level=level, **options)


async def rep_of(player, network="c-rep"):
    return (await player.export())["rep"].get(network, 0)


@pytest.mark.parametrize(
    ("level", "target", "time"),
    [("minor", 60, "2 hours"), ("moderate", 50, "8 hours"), ("major", 20, "1 day")],
)
async def test_each_favor_has_its_modifier_and_its_time(pivo, level, target, time):
    seen = await ask(pivo, level, 10)
    assert seen.titles == [f"Pivo · {level.title()} favor (c-rep): success"]
    assert f"against {target}" in seen
    assert f"Takes {time}" in seen
    assert f"Advance clock {time} (GM)" in seen.buttons


async def test_a_trivial_favor_is_instant_and_unlimited(pivo):
    for _ in range(4):
        seen = await ask(pivo, "trivial", 10)
        assert "against 80" in seen
        assert "no limit" in seen
        assert not seen.buttons


async def test_a_trivial_favor_takes_no_roll_at_rep_60(pivo):
    assert (await ask(pivo, "trivial", network="g-rep")).titles == [
        "Pivo gets a Trivial g-rep favor"
    ]
    assert "against 80" in await ask(pivo, "trivial", 10, network="g-rep", quiet=10)


async def test_a_fourth_minor_favor_in_a_week_is_flagged_and_not_refused(pivo):
    for left in (2, 1, 0):
        assert f"{left} of 3 left this week" in await ask(pivo, "minor", 10)
    assert "over the limit of 3 a week" in await ask(pivo, "minor", 10)
    assert "2 of 3 left" in await ask(pivo, "minor", 10, network="g-rep")


async def test_a_failure_spends_no_favor_unless_it_is_critical(pivo):
    failed = await ask(pivo, "moderate", 70)
    assert "No favor is used up" in failed
    assert "Time lost: 2 hours" in failed
    assert "0 of 1 left" in await ask(pivo, "moderate", 77)


async def test_each_favor_comes_back_a_week_after_its_use(pivo, gm):
    await ask(pivo, "minor", 10)
    await gm("clock advance", by="2 days")
    await ask(pivo, "minor", 10)
    await gm("clock advance", by="4 days 23 hours")
    assert "Minor 1 of 3 · next in 1 hour" in await pivo("rep status")
    await gm("clock advance", by="1 hour")
    assert "Minor 2 of 3 · next in 2 days" in await pivo("rep status")


async def test_a_major_favor_comes_back_only_with_a_new_story_arc(pivo, gm):
    await ask(pivo, "major", 10)
    await gm("clock advance", by="1 year")
    assert "Major 0 of 1 · back next story arc" in await pivo("rep status")
    assert (await pivo("rep arc")).refused
    assert (await gm("rep arc")).titles == ["Story arc 2 begins"]
    assert "0 of 1 left this story arc" in await ask(pivo, "major", 10)


async def test_a_higher_favor_stands_in_when_asked(pivo):
    seen = await ask(pivo, "minor", 10, using="moderate")
    assert "against 60" in seen
    assert "Used a Moderate c-rep favor: 0 of 1" in seen
    assert "Minor 2" not in await pivo("rep status")


@pytest.mark.parametrize("roll", [10, 85])
async def test_burning_15_rep_gives_30_and_is_permanent_whatever_the_roll(pivo, roll):
    seen = await ask(pivo, "moderate", roll, burn=15)
    assert "against 80" in seen
    assert "c-rep 50 · Burned 15 rep +30" in seen
    assert "c-rep 50 → 35" in seen
    assert await rep_of(pivo) == 35


@pytest.mark.parametrize(
    ("level", "limit", "cost"), [("minor", 3, 5), ("moderate", 1, 10), ("major", 1, 20)]
)
async def test_burning_buys_a_favor_past_the_limit(pivo, level, limit, cost):
    assert "so leave out extra" in await ask(pivo, level, extra=True)
    for _ in range(limit):
        await ask(pivo, level, 10)
    await ask(pivo, level, 90, extra=True)
    assert await rep_of(pivo) == 50
    seen = await ask(pivo, level, 10, extra=True)
    assert f"Burned {cost} rep for an extra favor" in seen
    assert "over the limit" not in seen
    assert await rep_of(pivo) == 50 - cost


async def test_rep_that_a_waiting_request_needs_cannot_be_burned_twice(charmer):
    await (await ask(charmer, "major", 10)).press("Accept")
    await charmer("rep burn", network="c-rep", amount=25)
    assert "Accept" in (await ask(charmer, "major", 10, extra=True, modifier=30)).buttons
    assert "Hex has 5" in await ask(charmer, "major", extra=True)


@pytest.mark.parametrize("quiet", [20, -20])
async def test_keeping_quiet_gives_snoopers_the_same_penalty(pivo, quiet):
    seen = await ask(pivo, "minor", 10, quiet=quiet, modifier=-10)
    assert "against 30" in seen
    assert "Anyone who snoops takes -20" in seen


@pytest.mark.parametrize(
    ("level", "options", "why"),
    [
        ("minor", {"network": "f-rep", "burn": 1}, "burns 1 f-rep, and Pivo has 0"),
        ("major", {"using": "moderate"}, "Only a higher favor"),
        ("major", {"using": "major"}, "Only a higher favor"),
        ("trivial", {"extra": True}, "no limit"),
        ("minor", {"extra": True, "using": "major"}, "not both"),
        ("minor", {"burn": 5, "spend": "ignore"}, "would cancel"),
        ("minor", {"burn": 5, "spend": "boost"}, "no Moxie or Flex left"),
    ],
)
async def test_a_request_that_cannot_be_made_costs_nothing(pivo, level, options, why):
    seen = await ask(pivo, level, **options)
    assert seen.refused
    assert why in seen
    assert await rep_of(pivo) == 50


async def test_moxie_boosts_a_rep_test(charmer):
    assert "Moxie +20" in await ask(charmer, "moderate", 60, spend="boost")


async def test_a_favor_is_used_only_once_the_roll_is_settled(charmer):
    waiting = await ask(charmer, "moderate", 72)
    assert "Moderate 1 of 1" in await charmer("rep status")
    assert "0 of 1 left" in await waiting.press("Flip to 27")


async def test_downgrading_a_critical_failure_saves_the_favor(charmer):
    assert "No favor is used up" in await (await ask(charmer, "moderate", 88)).press("Downgrade")


@pytest.mark.parametrize(
    ("level", "back", "moxie"), [("minor", "2 → 3", 2), ("moderate", "0 → 1", 1)]
)
async def test_moxie_refreshes_a_favor(charmer, level, back, moxie):
    assert (await charmer("rep refresh", network="c-rep", level=level)).refused
    await (await ask(charmer, level, 10)).press("Accept")
    seen = await charmer("rep refresh", network="c-rep", level=level)
    assert f"{level.title()} favors {back}" in seen
    assert f"Moxie 3 → {moxie}" in seen


async def test_a_gm_refreshes_for_free_even_after_use_past_the_limit(pivo, gm):
    await ask(pivo, "moderate", 10)
    await ask(pivo, "moderate", 10)
    refresh = {"network": "c-rep", "level": "moderate", "character": "Pivo"}
    assert "takes 2 Moxie" in await pivo("rep refresh", **refresh)
    assert "Only a GM" in await pivo("rep refresh", free=True, **refresh)
    await gm("rep refresh", free=True, **refresh)
    assert "0 of 1 left" in await ask(pivo, "moderate", 10)


async def test_rep_is_burned_only_if_it_is_there(pivo):
    assert (await pivo("rep burn", network="c-rep", amount=51)).refused
    seen = await pivo("rep burn", network="c-rep", amount=50, reason="A way off Mars")
    assert seen.text.strip() == "Pivo burns 50 c-rep\nc-rep 50 → 0\nA way off Mars"


@pytest.mark.parametrize(
    ("command", "amount", "title", "after"),
    [
        ("award", 3, "Pivo gains 3 c-rep", 53),
        ("award", 60, "Pivo gains 50 c-rep", 100),
        ("lose", 5, "Pivo loses 5 c-rep", 45),
        ("lose", 60, "Pivo loses 50 c-rep", 0),
    ],
)
async def test_the_gm_moves_rep_within_0_to_100(pivo, gm, command, amount, title, after):
    options = {"character": "Pivo", "network": "c-rep", "amount": amount}
    assert "Only a GM" in await pivo(f"rep {command}", **options)
    assert (await gm(f"rep {command}", **options)).titles == [title]
    assert await rep_of(pivo) == after
    assert (await gm(f"rep {command}", **options)).refused == (after in (0, 100))


@pytest.mark.parametrize(("roll", "after"), [(38, 27), (10, 26), (44, 26), (70, 25)])
async def test_downtime_gives_1_rep_and_1_for_each_superior(alice, roll, after):
    await alice.bring("Pivo", rep={"c-rep": 25}, skills={"Persuade": 65})
    seen = await alice("rep downtime", roll, network="c-rep", skill="persuade")
    assert "Advance clock 1 week (GM)" in seen.buttons
    assert await rep_of(alice) == after


async def test_a_downtime_test_can_be_upgraded(charmer):
    waiting = await charmer("rep downtime", 10, network="f-rep", skill="Persuade")
    assert (await waiting.press("Upgrade")).titles == ["Hex gains 2 f-rep"]


async def test_downtime_suggests_trained_skills_first(pivo):
    assert next(iter(await pivo.suggest("rep downtime", "skill"))) == "Persuade · 65"


async def test_status_is_private_and_for_its_player(pivo, cara):
    seen = await pivo("rep status")
    assert "c-rep 50\nMinor 3 of 3\nModerate 1 of 1\nMajor 1 of 1\ng-rep 60" in seen
    assert not seen.public_text
    assert (await cara("rep status", character="Pivo")).refused
    await cara.bring("Nobody")
    assert (await cara("rep status")).titles == ["Nobody has no rep"]


async def test_a_private_request_stays_out_of_the_channel(pivo):
    seen = await ask(pivo, "minor", 10, visibility="private")
    assert "2 of 3 left" in seen
    assert "favor" not in seen.public_text


async def test_forks_share_their_familys_favors(pivo):
    await pivo("fork create", name="Twin")
    await ask(pivo, "minor", 10)
    assert "1 of 3 left" in await ask(pivo, "minor", 10, character="Twin")
    assert "Minor 1 of 3" in await pivo("rep status")


async def test_a_secret_fork_is_not_given_away_by_its_familys_favors(pivo, bob, gm):
    await gm("fork party", character="Pivo", player1=bob, secret=True)
    await ask(pivo, "minor", 10)
    assert "2 of 3 left" in await ask(bob, "minor", 10)
