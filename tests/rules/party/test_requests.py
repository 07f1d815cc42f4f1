import pytest

from rules.core.base.durations import HOUR
from rules.core.characters.terms import Pool, StressKind
from rules.core.engine.boards import redrawn
from rules.core.engine.events import Notice
from rules.core.engine.prompts import waiting
from rules.core.engine.revealing import reveal
from rules.identity.forks.custody import take_over
from rules.play.checks.check import Modifier, TestResult
from rules.play.checks.flow import TestAsked
from rules.play.checks.tasks import TaskTime
from rules.play.clock import ClockMoved, advance_past
from rules.play.health.stress import Strain
from rules.table.campaign.history import Sieve, look_back
from rules.table.party.asking import Wording, request_test
from rules.table.party.requests import Secrecy, Tally
from tests.support.moves import advance, fork, npc, roll, set_field
from tests.support.table_moves import delete, sheet_of
from tests.support.tabletop import Told, refused

pytestmark = pytest.mark.usefixtures("party")


async def request(table, skill=None, who=None, secrecy="public", **typed):
    blank = {"sv": None, "modifier": 0, "extras": "", "category": None, "reason": ""}
    await request_test(table, Wording(skill, **blank | typed), who, Secrecy(secrecy))


async def now(asked):
    """A request's board as the channel sees it now."""
    return Told(asked.player, [await asked.player.looks(redrawn, asked.reports[-1])]).public


def marks(told):
    """Each character's roll and target, or else how far they have got."""
    return {
        mark.who.name: (mark.response.result.roll, mark.response.result.target.value)
        if mark.response
        else mark.progress
        for mark in told.one(Tally).marks
    }


def successes(told):
    return [result.grade.success for result in told.one(Tally).results]


async def in_history(player):
    moments = (await player.looks(look_back, Sieve(), None)).moments
    events = [told.event for moment in moments for told in moment.told]
    return [r.roll for event in events if isinstance(event, Tally) for r in event.results]


async def test_results_gather_on_one_board(gm, alice, bob, cara):
    asked = await gm(request, "perceive", modifier=-10, reason="A noise in the duct")
    call = asked.one(Tally).call
    assert (call.title, call.reason) == ("Perceive", "A noise in the duct")
    assert call.modifiers == (Modifier("Modifier", -10),)
    assert marks(asked) == dict.fromkeys(["Ivo", "Una", "Kit"], "asked")
    assert asked.pinged == ["Alice", "Bob", "Cara"]
    for player, die in [(bob, 34), (alice, 98), (cara, 77)]:
        (report,) = (await asked.press("Roll", by=player, dice=[die])).reports
        assert report.audience.quiet
    board = await now(asked)
    assert marks(board) == {"Ivo": (98, 50), "Una": (34, 40), "Kit": (77, 20)}
    _, una, kit = (result.grade for result in board.one(Tally).results)
    assert (successes(board), una.superiors, kit.critical) == ([False, True, False], 1, True)
    assert not board.buttons


async def test_only_those_asked_are_pinged_and_may_roll_and_only_once(gm, alice, bob):
    asked = await gm(request, "Fray", "ivo, Kit")
    assert asked.pinged == ["Alice", "Cara"]
    await asked.press("Roll", by=alice, dice=[98])
    for player, cause in [
        (bob, "No character of yours"),
        (gm, "Roll the rest"),
        (alice, "already"),
    ]:
        with refused(cause):
            await asked.press("Roll", by=player)


async def test_the_party_is_each_players_active_character(gm, alice):
    await alice(fork, "Echo")
    await gm(npc, "Guard")
    assert list(marks(await gm(request, "WIL"))) == ["Ivo", "Una", "Kit"]
    everyone = await gm(request, "Fray", "everyone")
    assert set(marks(everyone)) == {"Ivo", "Echo", "Una", "Kit"}
    await everyone.press("Roll", by=alice, dice=[98, 98])
    assert successes(await now(everyone)) == [False, False]


async def test_the_party_can_be_one_item_of_a_list(gm):
    await gm(npc, "Guard", count=2)
    assert len((await gm(request, "Fray", "party, Guard, Ivo")).one(Tally).marks) == 5


async def test_a_flip_after_the_last_roll_changes_the_tally(gm, alice):
    asked = await gm(request, "Perceive", "Ivo")
    rolled = await asked.press("Roll", by=alice, dice=[61])
    assert successes(await now(asked)) == [False]
    await rolled.press("Flip to 16")
    board = await now(asked)
    assert (marks(board), successes(board)) == ({"Ivo": (16, 60)}, [True])
    assert board.one(TestResult).spent.pool is Pool.INSIGHT


async def test_a_point_can_be_spent_before_the_roll(gm, alice):
    asked = await gm(request, "Perceive")
    offer = await asked.press("Spend first", by=alice)
    assert not offer.public.events
    await offer.press("+20 (Insight)", dice=[21])
    board = await now(asked)
    assert (marks(board)["Ivo"], board.one(TestResult).spent.pool) == ((21, 80), Pool.INSIGHT)


async def test_a_request_is_in_pending_and_can_be_waived_there(gm, bob):
    asked = await gm(request, "Perceive", "Ivo, Una")
    await (await bob.pending()).press("Roll", dice=[12])
    await (await gm.pending()).press("Waive")
    assert marks(await now(asked)) == {"Ivo": "excused", "Una": (12, 50)}


async def test_the_gm_rolls_for_one_who_is_absent_or_for_all(gm, alice):
    asked = await gm(request, "Perceive")
    for button in ("Roll the rest", "Remind", "Close"):
        with refused("Only a GM"):
            await asked.press(button, by=alice)
    with refused("Only a GM"):
        await asked.choose("Una", by=alice)
    await asked.choose("Una", dice=[12])
    assert marks(await now(asked)) == {"Ivo": "asked", "Una": (12, 50), "Kit": "asked"}
    rest = await asked.press("Roll the rest", dice=[61, 20])
    board = await now(asked)
    assert successes(board) == [False, True, True]
    assert not rest.buttons + board.buttons


async def test_closing_excuses_those_who_have_not_rolled(gm, alice, bob):
    asked = await gm(request, "Perceive")
    await asked.press("Roll", by=bob, dice=[12])
    await asked.press("Close")
    assert marks(await now(asked))["Ivo"] == "excused"
    assert not (await now(asked)).buttons
    assert not await alice.looks(waiting)


async def test_stress_goes_on_the_tally_and_only_a_trauma_is_told_aloud(gm, alice, bob, cara):
    asked = await gm(request, sv="Sapient alien")
    value = asked.one(Tally).call.stress
    assert (value.source, value.kind, value.notation) == ("Sapient alien", "the unknown", "1d10/1")
    calm = await asked.press("Roll", by=cara, dice=[12])
    deciding = await asked.press("Roll", by=alice, dice=[81])
    board = await now(asked)
    assert (marks(board)["Ivo"], board.one(Tally).marks[0].progress) == ((81, 45), "unsettled")
    accepted = await deciding.press("Accept", dice=[5])
    assert all(r.audience.quiet for told in (calm, deciding, accepted) for r in told.reports)
    shaken = await asked.press("Roll", by=bob, dice=[98, 7])
    assert not shaken.reports[0].audience.quiet
    assert shaken.public.one(TestAsked).target.title == "Trauma check"
    strains = (await now(asked)).all(Strain)
    assert [(strain.points, strain.traumas) for strain in strains] == [(5, 0), (7, 1), (1, 0)]
    assert (await alice.export())["stress"] == 5


async def test_stress_that_is_left_lying_is_settled_by_the_clock(gm, alice):
    asked = await gm(request, who="Ivo", sv="1d6")
    await asked.press("Roll", by=alice, dice=[81])
    await gm(advance, "1 minute", dice=[4])
    assert (await now(asked)).one(Strain).points == 4


async def test_the_hardened_are_not_asked(gm, bob):
    await bob(set_field, "Trait", "Hardening (Violence)")
    asked = await gm(request, sv="1d6", category=StressKind.VIOLENCE)
    assert (marks(asked)["Una"], asked.pinged) == ("immune", ["Alice", "Cara"])


async def test_a_private_result_is_for_its_player_and_the_gms_until_revealed(gm, alice, bob, cara):
    asked = await gm(request, "Perceive", "Ivo, Una", "private")
    own = await asked.press("Roll", by=alice, dice=[98])
    assert own.seen_by(alice).one(TestResult).roll == 98
    rest = await asked.press("Roll the rest", dice=[12])
    assert not own.seen_by(cara).events + rest.seen_by(cara).events
    board = await now(asked)
    assert marks(board) == {"Ivo": "rolled", "Una": "rolled"}
    assert marks(await board.press("View", by=bob)) == {"Ivo": "rolled", "Una": (12, 50)}
    assert TestResult not in await board.press("View", by=cara)
    assert successes(await board.press("View")) == [False, True]
    with refused("Only a GM"):
        await board.press("Reveal", by=bob)
    assert not await in_history(cara)
    assert marks((await board.press("Reveal")).public)["Ivo"] == (98, 60)
    assert await in_history(cara) == [98, 12]


@pytest.mark.parametrize("secrecy", ["private", "sealed"])
async def test_a_secret_tally_is_the_same_whatever_the_dice(gm, alice, secrecy):
    shown = set()
    for die in (2, 81):
        asked = await gm(request, None, "Ivo", secrecy, sv="1d6")
        await asked.press("Roll", by=alice, dice=[die])
        shown.add(repr(await now(asked)))
    assert len(shown) == 1


async def test_sealed_stress_is_rolled_by_its_player_and_applied_by_the_gm(gm, alice):
    asked = await gm(request, None, "Ivo", "sealed", sv="1d6")
    rolled = await (await alice.pending()).press("Roll", dice=[81])
    assert [type(event) for event in rolled.seen_by(alice).events] == [Notice]
    board = await now(asked)
    with refused("for the GMs alone"):
        await board.press("View", by=alice)
    with refused("not settled"):
        await board.press("Reveal")
    assert (await sheet_of(alice)).mind.points == 0
    accepted = await (await board.press("View")).press("Accept", dice=[3])
    assert (await sheet_of(alice)).mind.points == 3
    assert not accepted.seen_by(alice).events
    assert TestResult not in await now(asked)


async def test_a_new_request_closes_secret_ones_that_are_finished(gm, bob):
    done = await gm(request, "Fray", "Una", "private")
    open_ = await gm(request, "Guns", "Una", "private")
    await done.press("Roll", by=bob, dice=[12])
    await gm(request, "Melee")
    assert not (await now(done)).buttons
    assert "Roll" in (await now(open_)).buttons


async def test_blind_perceive_leaves_no_trace(gm, alice):
    missed = await alice(roll, "Perceive", dice=[61])
    told = await gm(request, "Perceive", None, "blind", extras="passive", dice=[39, 31, 2])
    assert (successes(told), marks(told)["Una"]) == ([True, False, True], (31, 30))
    assert told.one(Tally).results[1].grade.superiors == 2
    assert not told.seen_by(alice).events
    assert await in_history(gm) == [39, 31, 2]
    assert (await missed.press("Flip")).one(TestResult).roll == 16
    assert marks((await gm(reveal, told.reports[0].id)).public)["Ivo"] == (39, 40)


async def test_blind_stress_waits_for_the_gm(gm, bob):
    told = await gm(request, None, "Una, Kit", "blind", sv="1d6", dice=[81, 98])
    assert told.buttons.count("Accept") == 2
    accepted = await told.press("Accept", dice=[4])
    assert not told.seen_by(bob).events + accepted.seen_by(bob).events
    assert (await bob.export())["stress"] == 4


async def test_a_hidden_npc_is_rolled_only_blind_and_never_revealed(gm, alice):
    await gm(npc, "Lantern", hidden=True)
    with refused("is hidden"):
        await gm(request, "Fray", "Ivo, Lantern")
    told = await gm(request, "Fray", "Ivo, Lantern", "blind", dice=[98, 12])
    assert not told.seen_by(alice).events
    revealed = (await gm(reveal, told.reports[0].id)).seen_by(alice)
    assert (list(marks(revealed)), successes(revealed)) == (["Ivo"], [False])


async def test_the_gm_rolls_for_a_group_of_npcs(gm):
    await gm(npc, "Guard", count=2, threat=0)
    asked = await gm(request, "Perceive", "Guard")
    await asked.press("Roll", dice=[50, 51])
    assert successes(await now(asked)) == [True, False]


async def test_a_character_who_leaves_is_no_longer_waited_for(gm, bob):
    asked = await gm(request, "Perceive")
    await delete(bob, "Una")
    await gm(take_over, "Kit", hidden=True, alias=None)
    assert marks(await now(asked)) == {"Ivo": "asked", "Una": "excused"}
    assert "Kit" not in repr(await now(asked))


async def test_a_task_offers_the_gm_its_time(gm, bob):
    asked = await gm(request, "Research", "Una", extras="task 2 hours")
    await asked.press("Roll", by=bob, dice=[2])
    assert (await gm(advance_past, asked.reports[-1].id)).one(ClockMoved).now == 2 * HOUR


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({}, "Say what to roll"),
        ({"skill": "60"}, "their own target"),
        ({"skill": "Percieve"}, "Did you mean Perceive"),
        ({"skill": "Fray", "who": "Ivo, Unna"}, "Did you mean Una"),
        ({"skill": "Fray", "who": ","}, "no character called"),
        ({"sv": "dread"}, "neither dice"),
    ],
)
async def test_a_mistake_asks_nobody(gm, options, reason):
    with refused(reason):
        await gm(request, **options)


async def test_only_a_gm_asks(alice):
    with refused("Only a GM"):
        await alice(request, "Fray")


async def test_digital_speed_takes_a_quarter_off_a_requested_task_on_the_mesh(gm, alice):
    await alice.bring("Bit", morph={"model": "Digimorph"})
    await alice.bring("Meat")
    for who, hours in (("Bit", 3), ("Meat", 4)):
        asked = await gm(request, "Research", who, "blind", extras="task 4 hours", dice=[1])
        assert asked.one(Tally).takes == hours * HOUR
    asked = await gm(request, "Research", "Bit", extras="task 4 hours")
    assert (await asked.press("Roll", by=alice, dice=[1])).one(TaskTime).spent == 3 * HOUR
