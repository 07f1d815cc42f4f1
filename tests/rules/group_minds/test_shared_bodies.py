"""Several egos in one morph: Multi-Ego Controls and Multiple Personalities."""

import pytest

from rules.core.base.durations import TURN
from rules.core.base.refusal import Refusal
from rules.core.characters.crew import FORE, Sharing
from rules.core.characters.points import Gauge
from rules.core.characters.terms import Pool
from rules.core.engine.differences import Difference
from rules.identity.group_minds import shared_bodies
from rules.identity.group_minds.body_controls import assign, take_fore, yield_fore
from rules.identity.group_minds.crew_status import BodyShown, CrewChange, News, show_body
from rules.identity.group_minds.crews import is_in_background
from rules.identity.group_minds.hypermesh import LinkChanged, join
from rules.identity.group_minds.meshes import Presence
from rules.identity.group_minds.shared_bodies import Disembarked, disembark, eject, promote
from rules.identity.morphs.allowance import MorphPoints
from rules.identity.morphs.death import kill
from rules.identity.morphs.holdings import list_morphs
from rules.identity.morphs.resleeving import Fate, Resleeved
from rules.identity.morphs.resleeving_tests import Integrated
from rules.identity.morphs.waking import Waking
from rules.play.health.stress import add_stress
from rules.play.sheets.sheet import Sheet, show_sheet
from tests.support.minds import (
    BOOST,
    MISS,
    damage,
    everything_seen,
    merge,
    muster,
    notices,
    remarks,
    terms,
)
from tests.support.moves import advance, fork, roll, set_field
from tests.support.table_moves import delete
from tests.support.tabletop import refused

FENRIR = {"model": "Fenrir"}  # Five ghostriders, Vigor 4, Flex 2, WT 20, DR 200.
PLURAL = {"model": "Flat", "ware": ["Multiple Personalities"]}


def synth(*ware):
    return {"model": "Synth", "ware": list(ware)}


async def board(table, guest, *, tests=False):
    await shared_bodies.board(table, guest, "Sava", tests=tests)


async def move_in(guest, host):
    return await (await guest.acts(board)).press("Agree", by=host)


def stations(told):
    return {station.who.name: station for station in told.one(BodyShown).stations}


def news(told):
    found = told.one(News)
    return found.who.name, found.function


async def sheet(player):
    return (await player(show_sheet, None, share=False)).seen_by(player).one(Sheet)


async def holds(player):
    return next(r.text for r in (await sheet(player)).remarks if r.text.startswith("Holds"))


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
    await alice.bring("Sava", morph=PLURAL)
    await bob.bring("Hex")
    return await move_in(bob, alice)


async def test_moving_in_takes_the_primarys_consent(alice, bob):
    await alice.bring("Sava", morph=FENRIR)
    await bob.bring("Hex")
    asked = await bob.acts(board)
    with pytest.raises(Refusal):
        await asked.press("Agree")
    await asked.press("Decline", by=alice)
    with refused("shares no body"):
        await bob.acts(show_body)


async def test_the_primary_holds_everything_and_each_ego_has_its_own_initiative(tank):
    body = tank.one(BodyShown)
    assert (body.sharing, body.room) == (Sharing.CONTROLS, 6)
    assert body.pools == (Gauge(Pool.VIGOR, 4, 4), Gauge(Pool.FLEX, 2, 2))
    sava, hex_, _ = body.stations
    assert (sava.primary, sava.initiative) == (True, 6)
    assert sava.usable[:4] == ("Movement", "Perception", "Battle Laser", "Freezer")
    assert (hex_.primary, hex_.initiative, hex_.usable, hex_.next_turn) == (False, 8, (), ())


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
    for number in range(room):
        await alice.bring(f"Guest {number}")
        assert len(stations(await alice.acts(board))) == number + 2
    await alice.bring("Latecomer")
    with refused("is full" if room else "can't be shared"):
        await alice.acts(board)


async def test_morph_pools_are_shared_and_ego_flex_is_not(tank, alice, bob):
    await bob(roll, "Fray", spend=BOOST, dice=[MISS])
    for player, flex in ((alice, 2), (bob, 3)):
        assert {Gauge(Pool.VIGOR, 3, 4), Gauge(Pool.FLEX, flex, flex)} <= {
            *(await sheet(player)).pools
        }


async def test_wounds_touch_every_ego_and_stress_only_one(tank, alice, bob, cara):
    await bob.acts(damage, 40)
    await bob.acts(add_stress, 3, None)
    assert await terms(cara, "WIL") == {"1 wound": -10}  # A synth ignores the first.
    health, mind = (await alice.acts(show_body)).one(BodyShown).health, (await sheet(alice)).mind
    assert (health.points, health.capacity) == (40, 100)
    assert (mind.points, mind.capacity) == (0, 30)


async def test_a_new_holder_can_use_a_function_from_the_next_turn(tank, gm, alice, bob):
    passed = await alice.acts(assign, "movement", "Hex")
    assert (news(passed), passed.one(BodyShown).takes) == (("Hex", "Movement"), TURN)
    assert (stations(passed)["Hex"].usable, stations(passed)["Hex"].next_turn) == (
        (),
        ("Movement",),
    )
    assert stations(passed)["Sava"].usable[0] == "Perception"
    assert "Too soon" in await remarks(bob, "Athletics")
    await gm(advance, "1 turn")
    assert stations(await bob.acts(show_body))["Hex"].usable == ("Movement",)
    assert not await remarks(bob, "Athletics")
    assert "another ego holds Movement" in await remarks(alice, "Athletics")
    assert await holds(bob) == "Holds: Movement"


async def test_any_ego_may_read_the_senses_but_only_a_holder_fires(tank, gm, alice, bob):
    assert not await remarks(bob, "Perceive")
    assert "Not in control" in await remarks(bob, "Guns")
    await alice.acts(assign, "Battle Laser", "Hex")
    await gm(advance, "1 turn")
    assert not await remarks(bob, "Guns")
    assert "holds Freezer" in await remarks(bob, "Guns", extras="operate Freezer")


async def test_a_holder_is_asked_unless_the_primary_overrides(tank, alice, bob, cara):
    asked = await bob.acts(assign, "Perception", None)
    assert news(await asked.press("Agree", by=alice)) == ("Hex", "Perception")
    assert news(await bob.acts(assign, "Perception", "Io")) == ("Io", "Perception")
    stale = await bob.acts(assign, "Perception", None)
    assert news(await alice.acts(assign, "Perception", None)) == ("Sava", "Perception")
    with refused("has changed hands"):
        await stale.press("Agree", by=cara)
    with refused("holds Perception already"):
        await alice.acts(assign, "Perception", None)


async def test_any_other_capability_can_be_a_function(tank, bob):
    with refused("Did you mean Movement"):
        await bob.acts(assign, "Movment", None)
    assert news(await bob.acts(assign, "radar", None)) == ("Hex", "Radar")


async def test_leaving_returns_to_the_old_morph_and_frees_what_was_held(tank, alice, bob):
    await alice.acts(assign, "Movement", "Hex")
    left = await bob.acts(disembark)
    assert (left.one(Disembarked).released, left.one(Disembarked).now_in) == (("Movement",), "Flat")
    assert stations(left)["Sava"].next_turn == ("Movement",)
    assert (await bob.export())["morph"]["model"] == "Flat"
    with refused("shares no body"):
        await bob.acts(show_body)


async def test_the_next_ego_succeeds_a_primary_who_goes(tank, alice, bob, cara):
    deleted = await delete(alice, "Sava")
    assert deleted.one(Disembarked).who.name == "Sava"
    heir = stations(deleted)["Hex"]
    assert (heir.primary, heir.initiative, heir.usable, heir.next_turn[0]) == (
        True,
        8,
        (),
        "Movement",
    )
    await cara.acts(disembark)
    with refused("shares no body"):
        await bob.acts(show_body)
    assert (await bob.export())["morph"]["model"] == "Fenrir"


async def test_only_the_primary_ejects_or_names_a_successor(tank, alice, bob):
    for rule in (eject, promote):
        with refused("Only the body's primary"):
            await bob.acts(rule, "Io")
    heir = stations(await alice.acts(promote, "Hex"))["Hex"]
    assert (heir.primary, heir.initiative, heir.usable, heir.next_turn) == (True, 8, (), ())
    asked = await bob.acts(eject, "Sava")
    with refused("not yours to answer"):  # The fenrir is still Sava's.
        await asked.press("Go ahead")
    assert (await asked.press("Go ahead", by=alice)).one(Disembarked).now_in == "Digimorph"
    with refused("not in Hex's body"):
        await bob.acts(eject, "Sava")


async def test_death_ends_every_hold(tank, alice, bob):
    told = await bob.acts(damage, 200)
    assert (told.one(News).move, list(stations(told))) == (CrewChange.DIED, ["Sava", "Hex", "Io"])
    assert await holds(alice) == "Holds: nothing"
    with refused("morph is dead"):
        await alice.acts(assign, "Movement", "Hex")


async def test_everyone_who_leaves_a_dead_body_has_died(tank, alice, bob, cara):
    await bob.acts(damage, 200)
    for player, model in ((bob, "Flat"), (alice, "Digimorph")):
        offer = await player.acts(disembark)
        assert offer.one(Waking).stress.source == "Remembering own death"
        woken = (await offer.press("Resleeve", dice=[1, 1])).one(Resleeved)
        assert (woken.morph.model, woken.fate) == (model, Fate.DEAD)
    for player in (alice, bob, cara):
        assert (await player.acts(list_morphs)).one(MorphPoints).points == 6 - 1


async def test_a_host_is_asked_before_leaving_their_morph_to_another_player(plural, alice, bob):
    asked = await alice.acts(disembark)
    assert asked.one(Difference).gone == ("Flat (Multiple Personalities)",)
    await asked.press("Cancel")
    assert (await bob.acts(disembark)).one(Disembarked).now_in == "Flat"


async def test_a_guest_neither_kills_nor_alters_the_hosts_morph(plural, group, alice, bob):
    for field, value in (("Morph", "Case"), ("Ware", "remove Multiple Personalities")):
        with refused("That Flat is Sava's"):
            await bob(set_field, field, value)
    asked = await bob.acts(kill, None)
    assert not (await group.character("Sava")).is_dead
    await asked.press("Agree", by=alice)
    assert (await group.character("Sava")).is_dead


async def test_the_host_is_never_the_one_crowded_out(plural, alice):
    await alice.acts(promote, "Hex")
    out = (await alice(set_field, "Ware", "remove Multiple Personalities")).one(Disembarked)
    assert out.who.name == "Hex"


async def test_losing_the_ware_puts_the_extra_ego_out(plural, alice, bob):
    out = (await alice(set_field, "Ware", "remove Multiple Personalities")).one(Disembarked)
    assert (out.who.name, out.model, out.crowded_out) == ("Hex", "Flat", True)
    with refused("shares no body"):
        await bob.acts(show_body)


async def test_a_guests_new_sheet_leaves_the_shared_morph_alone(tank, alice, bob):
    await (await bob.bring("Hex")).press("Update")
    told = await alice.acts(show_body)
    assert (told.one(BodyShown).model, list(stations(told))) == ("Fenrir", ["Sava", "Hex", "Io"])


async def test_moving_in_can_take_the_resleeving_tests(alice):
    await alice.bring("Sava", morph=PLURAL)
    await alice.bring("Hex")
    assert Integrated in await alice.acts(board, tests=True, dice=[5, 5])


async def test_a_background_personality_acts_only_in_mind_and_mesh(plural, group, alice, bob):
    assert (stations(plural)["Hex"].initiative, stations(plural)["Hex"].usable) == (6, ())
    assert "Not at the fore" in await remarks(bob, "Guns")
    assert not await remarks(bob, "Infosec")
    assert not await remarks(alice, "Guns")
    for name, behind in (("Sava", False), ("Hex", True)):
        assert await group.gm.looks(is_in_background, await group.character(name)) is behind
    with refused("runs all of that body"):
        await bob.acts(assign, "Movement", None)


@pytest.mark.parametrize(("defense", "fore"), [(10, "Hex"), (40, "Sava"), (30, "Sava")])
async def test_an_opposed_wil_check_takes_the_fore(plural, alice, bob, defense, fore):
    asked = await bob.acts(take_fore, 0, None, dice=[30])
    told = await asked.press("Roll", by=alice, dice=[defense])
    assert ("does not take the fore" in notices(told)) is (fore == "Sava")
    assert stations(await bob.acts(show_body))[fore].usable == (FORE,)


async def test_the_fore_can_be_yielded(plural, alice, bob):
    with refused("at the fore already"):
        await alice.acts(take_fore, 0, None)
    with refused("not at the fore"):
        await bob.acts(yield_fore, "Sava")
    assert news(await alice.acts(yield_fore, "Hex")) == ("Hex", FORE)
    assert not await remarks(bob, "Guns")


async def test_a_hidden_rider_shows_only_while_it_holds_something(tank, gm, alice):
    await gm(muster, "Mole", "A stranger")
    assert not (await gm.acts(board, character="Mole")).public.events
    assert list(stations((await alice.acts(show_body)).seen_by(alice))) == ["Sava", "Hex", "Io"]
    assert not (await gm.acts(disembark, character="Mole")).public.events
    await gm.acts(board, character="Mole")
    seized = await gm.acts(assign, "Movement", None, character="Mole")
    assert news(seized.public) == ("A stranger", "Movement")
    assert "Mole" not in repr(await sheet(alice))
    assert "mole" not in everything_seen(alice)


async def test_a_host_with_only_a_hidden_rider_seems_alone(gm, alice):
    await alice.bring("Sava", morph=FENRIR)
    with refused("shares no body") as alone:
        await alice.acts(show_body)
    await gm(muster, "Mole", "A stranger")
    await gm.acts(board, character="Mole")
    with refused("shares no body") as ridden:
        await alice.acts(show_body)
    assert str(ridden.value) == str(alone.value)
    assert len((await alice.acts(damage, 200)).seen_by(alice).events) == 1


async def test_a_body_and_a_mesh_can_be_shared_at_once(tank, alice, bob):
    await alice(set_field, "Ware", "Hypermesh Link")
    await bob.acts(join, "Chorus", dice=[20])
    cut = (await alice(set_field, "Ware", "remove Hypermesh Link")).one(LinkChanged)
    assert (cut.who.name, cut.presence) == ("Hex", Presence.CUT_OFF)


async def test_a_fork_that_merges_gives_up_its_place_and_not_the_body(tank, alice):
    await alice(fork, "Twin")
    await alice.acts(board, character="Twin")
    await alice.acts(assign, "Torch", "Twin")
    merged = await merge(alice, "Twin", die=11)
    out = merged.one(Disembarked)
    assert (out.who.name, out.model, out.released) == ("Twin", "Fenrir", ("Torch",))
    assert list(stations(merged)) == ["Sava", "Hex", "Io"]
