import pytest

from rules.identity.group_minds.crews import is_in_background
from rules.play.roster.finding import find_ego

MISS = 98
FENRIR = {"model": "Fenrir"}  # Five ghostriders, Vigor 4, Flex 2, WT 20, DR 200.


def synth(*ware):
    return {"model": "Synth", "ware": list(ware)}


async def move_in(guest, host):
    return await (await guest("body join", host="Sava")).press("Agree", by=host)


@pytest.fixture
async def tank(alice, bob, cara):
    """Sava is the primary of a fenrir, with Hex and Io aboard."""
    await alice.bring("Sava", morph=FENRIR)
    await bob.bring("Hex", ego_flex=1, aptitudes={"ref": 25})
    await cara.bring("Io")
    await move_in(bob, alice)
    return await move_in(cara, alice)


@pytest.fixture
async def plural(alice, bob):
    """Sava is at the fore of a flat, with Hex behind."""
    await alice.bring("Sava", morph={"model": "Flat", "ware": ["Multiple Personalities"]})
    await bob.bring("Hex")
    return await move_in(bob, alice)


@pytest.fixture
def about(group):
    async def ask(rule, name):
        async def asked(table):
            return await rule(table, await find_ego(table, name))

        return await group.backstage(asked)

    return ask


async def test_moving_in_takes_the_primarys_consent(alice, bob):
    await alice.bring("Sava", morph=FENRIR)
    await bob.bring("Hex")
    asked = await bob("body join", host="Sava")
    assert (await asked.press("Agree")).refused
    await asked.press("Decline", by=alice)
    assert (await bob("body status")).refused


async def test_the_card_shows_who_holds_what_and_each_egos_own_initiative(tank):
    assert "Multi-Ego Controls · 3 of 6 egos" in tank
    assert "Sava (primary) · Initiative 6\nMovement · Perception · Battle Laser · Freezer" in tank
    assert "Hex · Initiative 8\nNo function yet" in tank
    assert "Vigor 4/4 · Flex 2/2" in tank


@pytest.mark.parametrize(
    ("morph", "room"),
    [
        (synth("Multi-Ego Controls", "Ghostrider Module", "Ghostrider Module"), 2),
        (synth("Multi-Ego Controls", "Ghostrider Module (9)"), 5),
        ({"model": "Overmind"}, 5),
        (synth("Multi-Ego Controls"), 0),
        (synth("Ghostrider Module"), 0),
        ({"model": "Flat", "ware": ["Multi-Ego Controls", "Ghostrider Module"]}, 0),
        ({"model": "Flat", "ware": ["Multiple Personalities"] * 4}, 3),
    ],
)
async def test_the_ware_sets_how_many_more_egos_fit(alice, morph, room):
    await alice.bring("Sava", morph=morph)
    for number in range(room + 1):
        await alice.bring(f"Guest {number}")
        assert (await alice("body join", host="Sava")).refused == (number == room)


async def test_morph_pools_are_shared_and_ego_flex_is_not(tank, alice, bob):
    await bob("test", MISS, skill="Fray", spend="boost")
    assert "Vigor 3/4 · Flex 2/2" in await alice("sheet")
    assert "Vigor 3/4 · Flex 3/3" in await bob("sheet")


async def test_wounds_touch_every_ego_and_stress_only_one(tank, alice, bob, cara):
    await bob("damage take", amount=40)
    await bob("stress add", amount=3)
    assert "1 wound -10" in await cara("test", MISS, skill="WIL")  # A synth ignores the first.
    assert "Damage 40 of 100" in await alice("body status")
    assert "Stress 0 of 30" in await alice("sheet")


async def test_a_new_holder_can_use_a_function_from_the_next_turn(tank, gm, alice, bob):
    passed = await alice("body assign", function="movement", to="Hex")
    assert passed.titles == ["Hex takes Movement, to use from the next turn"]
    assert "Hex · Initiative 8\nNext turn: Movement" in passed
    assert "Sava (primary) · Initiative 6\nPerception · " in passed
    assert "Too soon" in await bob("test", MISS, skill="Athletics")
    await passed.press("Advance clock", by=gm)
    assert "Hex · Initiative 8\nMovement" in await bob("body status")
    assert "Too soon" not in await bob("test", MISS, skill="Athletics")
    assert "another ego holds Movement" in await alice("test", MISS, skill="Athletics")
    assert "Holds: Movement" in await bob("sheet")


async def test_any_ego_may_read_the_senses_but_only_a_holder_fires(tank, gm, alice, bob):
    assert "Not in control" not in await bob("test", MISS, skill="Perceive")
    assert "Not in control" in await bob("test", MISS, skill="Guns")
    await alice("body assign", function="Battle Laser", to="Hex")
    await gm("clock advance", by="1 turn")
    assert "Not in control" not in await bob("test", MISS, skill="Guns")
    assert "holds Freezer" in await bob("test", MISS, skill="Guns", extras="operate Freezer")


async def test_a_holder_is_asked_unless_the_primary_overrides(tank, alice, bob, cara):
    asked = await bob("body assign", function="Perception")
    assert "Hex takes Perception" in await asked.press("Agree", by=alice)
    assert "Io takes Perception" in await bob("body assign", function="Perception", to="Io")
    stale = await bob("body assign", function="Perception")
    assert "Sava takes Perception" in await alice("body assign", function="Perception")
    assert (await stale.press("Agree", by=cara)).refused
    assert (await alice("body assign", function="Perception")).refused


async def test_any_other_capability_can_be_a_function(tank, bob):
    assert "Did you mean Movement" in await bob("body assign", function="Movment")
    assert "Hex takes Radar" in await bob("body assign", function="radar")
    assert list(await bob.suggest("body assign", "function", "Radar")) == ["Radar"]
    assert list(await bob.suggest("body assign", "to")) == ["Sava", "Io"]


async def test_leaving_returns_to_the_old_morph_and_frees_what_was_held(tank, alice, bob):
    await alice("body assign", function="Movement", to="Hex")
    left = await bob("body leave")
    assert "No longer holds: Movement.\nNow in their Flat" in left
    assert "Next turn: Movement" in left
    assert (await bob.export())["morph"]["model"] == "Flat"
    assert (await bob("body status")).refused


async def test_the_next_ego_succeeds_a_primary_who_goes(tank, alice, bob, cara):
    deleted = await (await alice("character delete", character="Sava")).press("Delete")
    assert "Sava is out of the shared Fenrir" in deleted
    assert "Hex (primary) · Initiative 8\nNext turn: Movement" in deleted
    await cara("body leave")
    assert (await bob("body status")).refused
    assert (await bob.export())["morph"]["model"] == "Fenrir"


async def test_only_the_primary_ejects_or_names_a_successor(tank, alice, bob):
    for command in ("body eject", "body primary"):
        assert (await bob(command, other="Io")).refused
    promoted = await alice("body primary", other="Hex")
    assert "Hex (primary) · Initiative 8\nNo function yet" in promoted
    assert "Now in their Digimorph" in await bob("body eject", other="Sava")
    assert (await bob("body eject", other="Sava")).refused


async def test_death_ends_every_hold(tank, alice, bob):
    seen = await bob("damage take", amount=200)
    assert seen.titles.count("The Fenrir is dead, with Sava, Hex and Io in it") == 1
    assert "Holds: nothing" in await alice("sheet")
    assert (await alice("body assign", function="Movement", to="Hex")).refused
    assert "Now in their Flat" in await bob("body leave")


async def test_losing_the_ware_puts_the_extra_ego_out(plural, alice, bob):
    seen = await alice("character set", field="Ware", value="remove Multiple Personalities")
    assert "Hex is out of the shared Flat\nIts ware no longer has room" in seen
    assert (await bob("body status")).refused


async def test_a_guests_new_sheet_leaves_the_shared_morph_alone(tank, alice, bob):
    await (await bob.bring("Hex")).press("Update")
    assert "In the Fenrir: Sava, Hex and Io" in await alice("body status")


async def test_moving_in_can_take_the_resleeving_tests(alice):
    await alice.bring("Sava", morph={"model": "Flat", "ware": ["Multiple Personalities"]})
    await alice.bring("Hex")
    assert "Integration Test" in await alice("body join", 5, 5, host="Sava", resleeving_tests=True)


async def test_a_background_personality_acts_only_in_mind_and_mesh(plural, alice, bob, about):
    assert "Hex · Initiative 6\nMental and mesh actions only" in plural
    assert "Not at the fore" in await bob("test", MISS, skill="Guns")
    assert "Not at the fore" not in await bob("test", MISS, skill="Infosec")
    assert "Not at the fore" not in await alice("test", MISS, skill="Guns")
    assert [await about(is_in_background, name) for name in ("Sava", "Hex")] == [False, True]
    assert (await bob("body assign", function="Movement")).refused


@pytest.mark.parametrize(
    ("defence", "outcome"),
    [(10, "Hex comes to the fore"), (40, "does not take the fore"), (30, "does not take the fore")],
)
async def test_an_opposed_wil_check_takes_the_fore(plural, alice, bob, defence, outcome):
    asked = await bob("body fore", 30)
    assert outcome in await asked.press("Roll", by=alice, dice=[defence])


async def test_the_fore_can_be_yielded(plural, alice, bob):
    assert (await alice("body fore")).refused
    assert (await bob("body yield", to="Sava")).refused
    assert "Hex comes to the fore" in await alice("body yield", to="Hex")
    assert "Not at the fore" not in await bob("test", MISS, skill="Guns")


async def test_a_hidden_rider_shows_only_while_it_holds_something(tank, gm, alice, npc):
    await npc("Mole", alias="A stranger")
    assert not (await gm("body join", host="Sava", character="Mole")).public_text
    assert "3 of 6 egos" in await alice("body status")
    assert not (await gm("body leave", character="Mole")).public_text
    await gm("body join", host="Sava", character="Mole")
    seized = await gm("body assign", function="Movement", character="Mole")
    assert "A stranger takes Movement" in seized.public_text
    await alice("sheet")
    assert "Mole" not in alice.everything_seen()
    assert "Mole" not in await alice.suggest("body eject", "other")


async def test_a_host_with_only_a_hidden_rider_seems_alone(gm, alice, npc):
    await alice.bring("Sava", morph=FENRIR)
    alone = await alice("body status")
    await npc("Mole", alias="A stranger")
    await gm("body join", host="Sava", character="Mole")
    assert (await alice("body status")).text == alone.text
    assert len((await alice("damage take", amount=200)).titles) == 1


async def test_a_body_and_a_mesh_can_be_shared_at_once(tank, alice, bob):
    await alice("character set", field="Ware", value="Hypermesh Link")
    await bob("hypermesh join", 20, mesh="Chorus")
    lost = await alice("character set", field="Ware", value="remove Hypermesh Link")
    assert "Hex is cut off" in lost


async def test_a_fork_that_merges_gives_up_its_place_and_not_the_body(tank, alice):
    await alice("fork create", name="Twin")
    await alice("body join", host="Sava", character="Twin")
    await alice("body assign", function="Torch", to="Twin")
    forecast = await alice("merge fork", fork="Twin", surgeon_skill=60)
    merged = await forecast.press("Merge", dice=[11])
    assert "Twin is out of the shared Fenrir\nNo longer holds: Torch" in merged
    assert "In the Fenrir: Sava, Hex and Io" in merged
