import pytest

from rules.core.base.durations import HOUR
from rules.core.engine.events import Visibility
from rules.core.engine.revealing import reveal
from rules.play.checks.flow import TestRolled
from rules.play.rolls.rolling import DiceRolled
from rules.play.rolls.saved_rolls import save_roll
from rules.table.campaign import gms
from rules.table.campaign.history import Only, Sieve, look_back
from tests.support.moves import advance, npc, roll, set_field
from tests.support.table_moves import dice_roll, stress_test, undo
from tests.support.tabletop import TABLE, refused

PRIVATE, BLIND = Visibility.PRIVATE, Visibility.BLIND


async def history(player, **sieve):
    """The entries that fit, oldest first."""
    return (await player.looks(look_back, Sieve(**sieve), None)).moments[::-1]


def events(moments):
    return [told.event for moment in moments for told in moment.told]


async def labels(player, **sieve):
    return [e.label for e in events(await history(player, **sieve)) if isinstance(e, DiceRolled)]


async def throw(player, label, visibility=Visibility.PUBLIC, **where):
    return await player(dice_roll, "1d6", label, visibility, dice=[3], **where)


@pytest.fixture
async def ivo(alice):
    await alice.bring("Ivo", skills={"Guns": 60}, ego_flex=1)
    return alice


async def test_an_entry_has_the_roll_who_made_it_and_when(ivo, gm):
    await gm(advance, "26 hours")
    await (await ivo(roll, "Guns", dice=[61])).press("Flip")
    moments = (await history(ivo))[-2:]
    assert [(m.actor, m.at) for m in moments] == [(ivo.person, 26 * HOUR)] * 2
    results = [event.result for event in events(moments)]
    assert [(r.rolled, r.roll, r.target.value) for r in results] == [(61, 61, 60), (61, 16, 60)]
    assert [(r.grade.success, r.grade.superiors) for r in results] == [(False, 1), (True, 0)]


async def test_a_private_roll_is_there_for_its_player_and_the_gms(alice, bob, gm):
    await throw(alice, "r1", PRIVATE)
    assert [await labels(player) for player in (alice, gm, bob)] == [["r1"], ["r1"], []]


async def test_a_change_that_was_answered_in_private_is_there_for_the_gms(ivo, bob, gm):
    assert not (await ivo.acts(save_roll, "Haymaker", "3d10")).public.events
    assert ["Haymaker" in repr(await history(p)) for p in (gm, ivo, bob)] == [True, True, False]


async def test_a_revealed_roll_is_there_for_all_once(alice, bob, gm):
    await gm(reveal, (await throw(alice, "r1", BLIND)).reports[0].id)
    assert await labels(bob) == ["r1"]
    assert not await history(bob, only=Only.SECRET)


async def test_the_gms_secrets_change_nothing_in_a_players_history(group, ivo, gm):
    async def searches():
        with refused("no character called") as unknown:
            await history(ivo, character="Lantern")
        sieves = [{}, {"words": "Lantern"}, {"words": "stress"}, {"character": "Ivo"}]
        sieves += ({"only": only} for only in Only)
        return str(unknown.value), [await history(ivo, **sieve) for sieve in sieves]

    group.rng.free = True
    before = await searches()
    await gm(npc, "Lantern", alias="A stranger")
    await gm.acts(stress_test, "2d10", character="Lantern", visibility=BLIND, dice=[98, 9, 9])
    await gm(roll, "Perceive", character="Ivo", visibility=BLIND)
    await undo(gm)
    assert await searches() == before


async def test_a_hidden_npc_is_there_under_its_alias_and_not_found_by_name(gm, bob):
    await gm(npc, "Lantern", alias="A stranger", skill=73)
    await gm(roll, "Guns", character="Lantern", dice=[41])
    (masked,) = (event.result for event in events(await history(bob, words="stranger")))
    assert (masked.target.who.name, masked.grade.success) == ("A stranger", True)
    assert (masked.rolled, masked.roll, masked.target.value) == (0, 0, 0)
    assert not await history(bob, words="Lantern")
    whole = events(await history(gm, character="Lantern"))[-1].result
    assert (whole.roll, whole.target.value) == (41, 73)


async def test_filters(ivo, bob, gm):
    await throw(ivo, "r1", channel=TABLE + 1)
    await throw(bob, "r2")
    await throw(gm, "r3", PRIVATE, channel=TABLE + 1)
    rolled = await ivo(roll, "Guns", dice=[10])
    assert await labels(gm, user_id=bob.person.id) == await labels(gm, here=True) == ["r2"]
    assert await labels(gm, only=Only.SECRET) == await labels(gm, only=Only.BY_GM) == ["r3"]
    assert len(await history(gm, only=Only.ROLLS)) == 4
    for sieve in ({"character": "ivo"}, {"words": "guns IVO"}):
        assert events(await history(gm, **sieve))[-1] == rolled.one(TestRolled)
        assert not await labels(gm, **sieve)


async def test_an_undone_roll_stays_and_is_marked(alice, gm):
    await throw(alice, "r1")
    await throw(alice, "r2")
    await undo(gm)
    assert await labels(alice) == ["r1", "r2"]
    assert await labels(alice, only=Only.UNDONE) == ["r2"]


async def test_a_gms_edit_stays_a_gms_after_they_step_down(ivo, bob, gm):
    await gm(gms.appoint, bob.person)
    await bob(set_field, "Guns", "80", "Ivo")
    await gm(gms.dismiss, bob.person)
    await ivo(set_field, "Guns", "70")
    edits = (await history(ivo, character="Ivo"))[-2:]
    assert [(m.actor.name, m.as_gm) for m in edits] == [("Bob", True), ("Alice", False)]
    assert [str(event.changes[0].after) for event in events(edits)] == ["80", "70"]
