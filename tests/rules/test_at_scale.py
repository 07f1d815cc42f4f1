"""Actions on many characters stay within what one action may do, and within a few messages."""

from rules.core.base.durations import DAY, HOUR
from rules.core.engine.events import Notice
from rules.core.engine.recall import as_it_stands
from rules.core.engine.summaries import FellDue, Recurred
from rules.identity.group_minds import mesh_rulings
from rules.identity.group_minds.dependency import DistressDue
from rules.identity.group_minds.hypermesh import LinkChanged
from rules.identity.group_minds.meshes import Hypermesh, Membership, Presence, Stay
from rules.identity.psi.swarm import SwarmShown
from rules.play import clock
from rules.play.npcs.mustering import dismiss
from rules.table.party.status import NpcsShown, show_npcs
from tests.support import crowds


async def test_a_fully_linked_swarm_is_deleted_at_one_stroke(gm):
    await gm(crowds.swarm, 60)
    shown = (await gm(dismiss, "Async")).one(SwarmShown)
    assert (len(shown.broken), shown.members) == (60, ())


async def test_a_large_mesh_is_jammed_and_restored_in_one_message_each(gm):
    await gm(crowds.mesh, 460)  # A look-up for each pair of them is more than an action may do.
    for rule in (mesh_rulings.jam, mesh_rulings.restore):
        told = await gm(rule, "Choir")
        assert (len(told.reports), len(told.all(LinkChanged))) == (1, 460)


async def test_a_long_list_is_worked_out_a_leaf_at_a_time_and_not_stored(gm, group):
    await gm(crowds.npcs, "Guard", 120)
    stored = await group.fetch("SELECT count(*) FROM journal")
    told = await gm(show_npcs)
    assert (len(told.one(NpcsShown).npcs), told.one(NpcsShown).leaves) == (50, (0, 3))
    assert await group.fetch("SELECT count(*) FROM journal") == stored
    (last,) = (await gm.looks(as_it_stands, told.reports[0].id, 2)).events
    assert [npc.who.name for npc in last.npcs] == [f"Guard {n}" for n in range(101, 121)]


async def test_a_clock_move_lists_its_questions_in_one_message(gm, alice, bob):
    await alice.bring("Ivo")
    await bob.bring("Una")

    async def cut_off(table):
        for listing in await table.store.roster():
            table.store.put(Membership(listing.id, "choir", Stay(Presence.CUT_OFF, 0)))
            await clock.book(table, HOUR, listing.id, "distress", DistressDue())
        table.store.put(Hypermesh("choir", "Choir"))

    await gm(cut_off)
    told = await gm(clock.advance, DAY)
    assert (len(told.reports), len(told.all(FellDue)), told.pinged) == (1, 2, ["Alice", "Bob"])
    assert (await alice.pending()).buttons


async def test_what_recurs_in_a_clock_move_shares_a_card(gm, alice, group):
    await alice.bring("Ivo", skills={"Guns": 40})
    ivo = await group.character("Ivo")
    await gm(crowds.train, [ivo], 5)
    told = await gm(clock.advance, 70 * DAY)
    assert [type(event) for event in told.events] == [clock.ClockMoved, Recurred]
    assert [notice.changes[0].after for notice in told.all(Notice)] == [41, 42, 43, 44, 45]
