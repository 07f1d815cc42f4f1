import pytest

from rules.core.base.durations import HOUR
from rules.core.characters.terms import ForkKind
from rules.core.engine.events import Notice, Visibility
from rules.identity.forks.forking import ForkOrder
from rules.identity.forks.storage import store_copy
from rules.identity.group_minds import hypermesh
from rules.identity.psi import swarm
from rules.play.checks.check import Modifier
from rules.play.checks.flow import TestAsked, TestRolled
from rules.play.clock import ClockMoved, advance_past
from rules.play.health.damage import injure
from rules.play.health.stress import add_stress
from rules.play.pools.recharge import Recharged
from rules.play.sheets.gm_effects import Imposed, end_condition
from rules.table.party.resting import rest_together
from rules.table.party.status import PartyShown, show_party
from tests.support.moves import advance, fork, npc, set_field, spend
from tests.support.table_moves import effect, pools_of, rest, sheet_of, stress_test, target_of
from tests.support.tabletop import refused

SWARM = {"traits": ["Psi 1"], "psi": {"strain": "Swarm", "sleights": ["Swarm Mind"]}}


async def members(gm):
    return {m.who.name: m for m in (await gm(show_party)).one(PartyShown).members}


async def test_the_page_has_everyones_state_and_what_waits(party, gm, alice, bob, cara):
    await alice(spend, "clue")
    await bob.acts(injure, 7)
    await cara.acts(add_stress, 4, None)
    await cara(fork, "Echo")
    await cara.acts(lambda table, kit: store_copy(table, kit.ego, None, ForkOrder()))
    await gm(effect, "Virus", -10, "Ivo", lasts="3 hours", secret=True)
    await gm.acts(stress_test, "1d6", character="Ivo", visibility=Visibility.BLIND, dice=[81])
    await gm(advance, "1 hour")
    await gm(npc, "Guard")
    told = await gm(show_party)
    assert not told.public.events
    page, status = told.one(PartyShown), await members(gm)
    assert (page.now, set(status)) == (HOUR, {"Ivo", "Una", "Kit", "Echo"})
    assert [(gauge.left, gauge.rating) for gauge in status["Ivo"].pools] == [(0, 1), (1, 1)]
    (virus,) = status["Ivo"].ongoing
    assert (virus.name, virus.left, virus.secret) == ("Virus", 2 * HOUR, True)
    assert virus.effects == (Modifier("all tests", -10),)
    una, kit = status["Una"], status["Kit"]
    assert (una.model, una.owner) == ("Flat", bob.person)
    assert (una.body.points, una.body.capacity, una.body.injuries) == (7, 30, 1)
    assert (kit.mind.points, kit.mind.capacity) == (4, 30)
    (origin,) = status["Echo"].origins
    assert (origin.kind, origin.parent, origin.apart) == (ForkKind.ALPHA, "Kit", HOUR)
    assert [who.name[:3] for who in page.stored] == ["Kit"]
    waits = [(type(wait.question), wait.player, wait.secret) for wait in page.waits]
    assert waits == [(TestAsked, bob.person, False), (TestRolled, None, True)]


async def test_the_page_leaves_weapons_and_armor_to_the_sheets(gm, alice):
    await alice.bring("Ivo", gear=["Medium Pistol", "Armor 4/10"])
    sheet, page = repr(await sheet_of(alice)), repr(await members(gm))
    for kit in ("Medium Pistol", "10 kinetic"):
        assert (kit in sheet, kit in page) == (True, False)


async def test_the_page_has_links(group, gm, alice):
    await alice.bring("Ivo", **SWARM)
    await alice.bring("Una", morph={"model": "Flat", "ware": ["Hypermesh Link"]}, **SWARM)
    await alice.acts(swarm.link, "Ivo")
    group.rng.free = True
    await alice.acts(hypermesh.join, "Chorus")
    una = (await members(gm))["Una"]
    assert [r.heading for r in una.remarks if "Chorus" in r.text] == ["Hypermesh"]
    assert [who.name for who in una.swarm_links] == ["Ivo"]
    assert "Ivo" not in repr(una.remarks)


async def test_with_no_characters_there_is_no_party(gm):
    assert not await members(gm)
    with refused("No player has a character"):
        await gm(rest_together, None, long=True)


async def test_a_long_recharge_refills_everyone_and_offers_its_time(party, gm, alice):
    await alice(spend, "clue")
    rested = await gm(rest_together, None, long=True)
    (report,) = rested.public.reports
    assert len(rested.all(Recharged)) == 3
    assert all(g.left == g.rating for each in rested.all(Recharged) for g in each.after)
    assert (await pools_of(alice))["Insight"] == (1, 1)
    assert (await gm(advance_past, report.id)).one(ClockMoved).now == 8 * HOUR


async def test_each_player_splits_their_own_short_recharge(party, gm, alice, bob):
    await alice(spend, "clue")
    await alice(spend, "gaffe")
    rested = await gm(rest_together, "Ivo, Una", long=False, dice=[1])
    assert rested.pinged == ["Alice"]
    with refused("not yours"):
        await rested.press("+1 Moxie", by=bob)
    await rested.press("+1 Moxie", by=alice)
    assert await pools_of(alice) == {"Insight": (0, 1), "Moxie": (1, 1)}


async def test_a_group_rolls_once_for_its_threat_and_a_hidden_one_unseen(gm):
    await gm(npc, "Guard", count=3, threat=3, hidden=True)
    await gm(set_field, "Threat left", "0", "Guard 1")
    assert not (await gm(rest_together, "Guard", long=False, dice=[2])).public.events
    assert await pools_of(gm, "Guard 3") == {"Threat": (2, 3)}


async def test_an_effect_counts_until_its_time_is_up(party, gm, bob):
    laid = await gm(effect, "Smoke", -20, on="perceive", lasts="2 turns")
    assert [who.name for who in laid.public.one(Imposed).bearers] == ["Ivo", "Una", "Kit"]
    smoked = await target_of(bob, "Perceive")
    assert (smoked.base.value, smoked.modifiers) == (50, (Modifier("Smoke", -20),))
    assert not (await target_of(bob, "Fray")).modifiers
    await gm(advance, "2 turns")
    assert (await target_of(bob, "Perceive")).value == 50


@pytest.mark.parametrize(
    ("on", "touched", "spared"),
    [
        ("all tests", "g-rep", None),
        ("WIL check", "WIL", "Psi"),
        ("REF skills", "Guns", "REF"),
        ("physical actions", "Melee", "Deceive"),
        ("Medicine", "Medicine: Paramedic", "Research"),
        ("Free Fall", "Free Fall", "Athletics"),
        ("c-rep", "c-rep", "g-rep"),
    ],
)
async def test_what_an_effect_can_modify(party, gm, bob, on, touched, spared):
    await gm(effect, "Drug", 10, "Una", on)
    assert Modifier("Drug", 10) in (await target_of(bob, touched)).modifiers
    if spared:
        assert "Drug" not in repr(await target_of(bob, spared))


async def test_the_same_effect_again_replaces_the_first(party, gm, bob):
    await gm(effect, "Toxin", -10, "Una")
    await gm(effect, "Toxin", -30, "Una")
    await gm(effect, "Toxin", -2, "Una", "initiative")
    assert (await target_of(bob, "Perceive")).value == 20
    assert (await sheet_of(bob)).initiative == 4


async def test_an_effect_can_end_at_a_recharge_and_survives_export(party, gm, bob):
    await gm(effect, "Winded", -10, "Una", lasts="until a recharge")
    await bob.bring("Twin", conditions=(await bob.export())["conditions"])
    assert (await bob.acts(rest, long=False, dice=[1])).one(Recharged).rest.ended == ("Winded",)


async def test_a_secret_effect_is_named_to_no_player(party, gm, bob):
    assert not (await gm(effect, "Virus", -10, secret=True)).seen_by(bob).events
    assert (await target_of(bob, "Perceive")).modifiers == (Modifier("GM modifier", -10),)
    assert "Virus" not in repr(await sheet_of(bob))
    assert not (await gm(end_condition, "party", "Virus")).seen_by(bob).events
    assert (await target_of(bob, "Perceive")).value == 50


async def test_an_effect_on_a_mixed_group_names_only_those_in_the_open(party, gm):
    await gm(npc, "Lantern", hidden=True)
    laid = await gm(effect, "Pinned", who="Ivo, Lantern")
    assert [who.name for who in laid.public.one(Imposed).bearers] == ["Ivo"]
    assert [who.name for each in laid.all(Imposed) for who in each.bearers] == ["Ivo", "Lantern"]
    ended = await gm(end_condition, "Ivo, Una, Lantern", "pinned")
    assert [who.name for who in ended.public.one(Notice).about] == ["Ivo"]


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"on": "Gunz"}, "Did you mean Guns"),
        ({"lasts": "soon"}, "a unit"),
        ({"lasts": "0"}, "time"),
    ],
)
async def test_a_mistaken_effect_is_refused(party, gm, options, reason):
    with refused(reason):
        await gm(effect, "Drug", 10, **options)


async def test_these_are_the_gms_alone(party, alice):
    for rule in (show_party, lambda t: rest_together(t, None, long=True), lambda t: effect(t, "X")):
        with refused("Only a GM"):
            await alice(rule)
