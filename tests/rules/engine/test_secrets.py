import pytest
from msgspec.structs import replace

from data.catalog import load_catalog
from data.sheets import read_sheet
from rules.core.base.durations import HOUR
from rules.core.base.people import Who
from rules.core.characters.ego import Lineage, Snapshot
from rules.core.characters.terms import ForkKind
from rules.core.engine.events import SecretRoll, Visibility
from rules.core.engine.prompts import waiting
from rules.core.engine.recall import view_secret
from rules.core.engine.revealing import reveal
from rules.core.engine.undo import undoable
from rules.identity.group_minds.hypermesh import join
from rules.identity.group_minds.mesh_rulings import set_secrecy
from rules.play.checks.check import Modifier, Target, TestResult
from rules.play.checks.opposed import Opposed
from rules.play.clock import ClockShown, Expired, show_clock
from rules.play.health.resting import rest
from rules.play.health.stress import StressTaken
from rules.play.health.trauma import Reaction, TraumaFelt
from rules.play.npcs import hiding
from rules.play.npcs.mustering import Muster, muster
from rules.play.rolls.rolling import DiceRolled
from rules.play.roster.finding import find_ego
from rules.play.sheets.gm_effects import end_condition
from rules.play.sheets.sheet import Sheet, show_sheet
from rules.table.campaign import gms
from rules.table.party.asking import Wording, request_test
from rules.table.party.requests import Secrecy
from tests.support.moves import advance, npc, roll, set_field
from tests.support.sheet_files import sheet_file
from tests.support.table_moves import dice_roll, effect, sheet_of, stress_test, target_of, undo
from tests.support.tabletop import refused

PUBLIC, PRIVATE, BLIND = Visibility.PUBLIC, Visibility.PRIVATE, Visibility.BLIND
MOXIE = {"model": "Flat", "pools": {"moxie": 1}}


@pytest.fixture
async def ivo(alice):
    await alice.bring("Ivo", skills={"Deceive": 60}, morph=MOXIE)
    return alice


@pytest.fixture
async def lantern(gm):
    file = sheet_file("Lantern", skills={"Kinesics": 73}, morph=MOXIE)
    await gm(muster, read_sheet(file, load_catalog(), 0), Muster(alias="A stranger"))


async def view(told, player):
    """What the View button shows that player."""
    return (await player(view_secret, told.reports[-1].id)).seen_by(player)


def hidden_from(player, *told):
    return not any(each.seen_by(player).events for each in told)


async def test_a_private_roll_is_for_its_player_and_the_gms(ivo, bob, gm):
    told = await ivo(roll, "Deceive", visibility=PRIVATE, dice=[89])
    assert told.seen_by(ivo).one(TestResult).roll == 89
    assert told.public.events == told.seen_by(bob).events == [SecretRoll(ivo.person, blind=False)]
    with refused("secret"):
        await view(told, bob)
    for viewer in (ivo, gm):
        viewed = await view(told, viewer)
        assert viewed.one(TestResult).roll == 89
        assert hidden_from(bob, viewed)


async def test_a_blind_roll_is_for_the_gms_alone(ivo, gm):
    told = await ivo(dice_roll, "1d20", visibility=BLIND, dice=[17])
    assert told.seen_by(ivo).events == [SecretRoll(ivo.person, blind=True)]
    with refused("secret"):
        await view(told, ivo)
    assert (await view(told, gm)).one(DiceRolled).rolls[0].total == 17
    assert "DiceRolled" not in repr(await ivo.looks(undoable, 25))


async def test_only_a_gm_reveals_and_only_once(ivo, gm):
    report = (await ivo(roll, "Deceive", visibility=BLIND, dice=[89])).reports[-1].id
    with refused("Only a GM"):
        await ivo(reveal, report)
    assert (await gm(reveal, report)).public.one(TestResult).roll == 89
    with refused("revealed already"):
        await gm(reveal, report)


@pytest.mark.parametrize("visibility", [PRIVATE, BLIND])
async def test_a_gms_secret_roll_leaves_no_trace_until_revealed(ivo, gm, visibility):
    told = await gm(roll, "Deceive", character="Ivo", visibility=visibility, dice=[89])
    assert not told.public.events
    assert (await gm(reveal, told.reports[0].id)).public.one(TestResult).roll == 89


async def test_follow_ups_inherit_their_visibility(ivo, bob, gm):
    rolled = await ivo.acts(stress_test, "1d10", visibility=PRIVATE, dice=[81])
    stressed = await rolled.press("Accept", dice=[7])
    shaken = await stressed.press("Roll", dice=[98])
    assert TraumaFelt in shaken.seen_by(ivo)
    assert hidden_from(bob, stressed, shaken)
    taken, felt = (await view(rolled, gm)).events
    assert (taken.strain.points, taken.strain.traumas) == (7, 1)
    assert felt.reaction is Reaction.DISORIENTED


async def test_a_private_roll_shown_twice_takes_one_point(ivo):
    rolled = await ivo(roll, "Deceive", visibility=PRIVATE, dice=[61])
    again = await view(rolled, ivo)
    assert (await rolled.press("Flip")).one(TestResult).spent.left == 0
    with refused("settled already"):
        await again.press("Flip")


async def test_a_private_contest_lets_in_the_other_player(ivo, bob, cara):
    await bob.bring("Una")
    told = await ivo(roll, "Deceive", against="Una: WIL", visibility=PRIVATE, dice=[98])
    ended = await (await view(told, bob)).press("Roll", dice=[12])
    assert ended.seen_by(bob).one(Opposed).winner == 1
    assert (await view(told, ivo)).one(Opposed).winner == 1
    assert "Una" not in repr([told.seen_by(cara), ended.seen_by(cara)])


async def test_a_blind_consequence_waits_for_the_gm_whatever_the_player_does(ivo, gm):
    await ivo.acts(stress_test, "1d6", visibility=BLIND, dice=[81])
    await ivo(roll, "Deceive", dice=[98])
    await gm(advance, "1 day")
    assert not await ivo.looks(waiting)
    assert (await sheet_of(ivo)).mind.points == 0
    lying = await gm.pending()
    assert lying.buttons == ["Accept", "Discard"]
    assert not (await lying.press("Accept", dice=[5])).public.events
    assert (await sheet_of(ivo)).mind.points == 5


async def test_a_gm_may_discard_a_blind_consequence(ivo, gm):
    lying = await gm.acts(stress_test, "1d6", character="Ivo", visibility=BLIND, dice=[81])
    await lying.press("Discard")
    assert not await gm.looks(waiting)
    assert (await sheet_of(ivo)).mind.points == 0


@pytest.mark.beyond_undo
async def test_a_blind_roll_needs_a_gm(gm, alice):
    await gm(gms.dismiss, gm.person)
    with refused("no GM yet"):
        await alice(dice_roll, "1d6", visibility=BLIND)


async def test_a_hidden_npc_rolls_in_public_under_its_alias_without_numbers(lantern, gm, alice):
    told = await gm(roll, "Kinesics", character="Lantern", dice=[45])
    assert told.one(TestResult).grade.superiors == 1
    shown = told.public.one(TestResult)
    assert (shown.target.who.name, shown.grade.success) == ("A stranger", True)
    assert (shown.roll, shown.rolled, shown.target.value, shown.grade.superiors) == (0, 0, 0, 0)
    with refused("secret"):
        await view(told, alice)
    assert (await view(told, gm)).one(Target).value == 73


async def test_a_contest_with_a_hidden_npc_shows_only_the_players_numbers(lantern, ivo, gm):
    asked = await gm(roll, "Kinesics", character="Lantern", against="Ivo: Deceive", dice=[45])
    told = await asked.press("Roll", by=ivo, dice=[98])
    shown = told.public.one(Opposed)
    assert (shown.winner, shown.first.target.who.name) == (0, "A stranger")
    assert [(r.roll, r.target.value) for r in (shown.first, shown.second)] == [(0, 0), (98, 60)]
    assert "Lantern" not in repr([asked.public, told.public])


@pytest.mark.parametrize("visibility", [PUBLIC, PRIVATE, BLIND])
async def test_a_hidden_npcs_trauma_reaches_no_player(lantern, gm, alice, visibility):
    stressed = await gm.acts(
        stress_test, "1d10", character="Lantern", visibility=visibility, dice=[98, 7, 12]
    )
    assert stressed.one(StressTaken).strain.traumas == 1
    assert hidden_from(alice, stressed, await undo(gm))


async def test_a_secret_effect_is_a_gm_modifier_to_its_player(ivo, gm):
    await gm(effect, "Virus", -10, "Ivo", lasts="1 hour", secret=True)
    target = await target_of(ivo, "Deceive")
    assert (target.base.value, target.modifiers) == (60, (Modifier("GM modifier", -10),))
    sheet = await sheet_of(ivo)
    assert (sheet.skills[0].target, sheet.ongoing) == (60, ())
    assert not (await ivo(show_clock)).one(ClockShown).timers
    assert "conditions" not in await ivo.export()
    assert "Virus" not in repr((await (await ivo.bring("Ivo")).press("Update")).seen_by(ivo))
    (virus,) = (await sheet_of(gm, "Ivo")).ongoing
    assert (virus.name, virus.left, virus.secret) == ("Virus", HOUR, True)
    assert virus.effects == (Modifier("all tests", -10),)
    ended = await gm(advance, "1 hour")
    assert Expired not in ended.seen_by(ivo)
    (timer,) = (await gm(reveal, ended.reports[-1].id)).public.one(Expired).timers
    assert (timer.who.name, timer.ongoing.name) == ("Ivo", "Virus")


async def test_a_secret_fork_looks_like_anyone_else_to_its_player(ivo, gm):
    una = (await gm.bring("Una")).one(Sheet).who.id

    async def make_a_fork(table):
        lineage = Lineage(una, una, 0, Snapshot({}), secret=True)
        table.store.put(replace(await find_ego(table, "Ivo"), kind=ForkKind.BETA, lineage=lineage))

    await gm(make_a_fork)
    sheet = await sheet_of(ivo)
    assert (sheet.kind, sheet.origins) == (ForkKind.ALPHA, ())
    assert all(rating.base == rating.target for rating in sheet.checks + sheet.skills)
    assert "kind" not in await ivo.export()
    await (await ivo.bring("Ivo")).press("Update")
    (origin,) = (await sheet_of(gm, "Ivo")).origins
    assert (origin.kind, origin.parent) == (ForkKind.BETA, "Una")


async def test_a_discreet_effect_is_named_to_its_player_and_never_the_channel(alice, gm):
    craving = {"name": "Craving", "effects": {"all_tests": -10}, "discreet": True}
    brought = await alice.bring("Ivo", conditions=[craving])
    assert "Craving" in repr(brought.seen_by(alice))
    shared, rolled = await alice(show_sheet, None, share=True), await alice(roll, "COG", dice=[98])
    ended = await gm(end_condition, "Ivo", "craving")
    assert "Craving" in repr(ended.seen_by(gm))
    assert "Craving" not in repr([told.public for told in (brought, shared, rolled, ended)])


async def test_a_shared_sheet_shows_a_secret_mesh_to_its_own_player_alone(alice, bob, gm):
    await alice.bring("Ivo", morph={"model": "Exalt", "ware": ["Hypermesh Link"]})
    await gm(set_secrecy, "Chorus", secret=True)
    await gm.acts(join, "Chorus", character="Ivo", dice=[12])
    shared = await alice(show_sheet, None, share=True)
    assert all("Chorus" in repr(shared.seen_by(insider)) for insider in (alice, gm))
    assert shared.seen_by(bob).events == shared.public.events
    with refused("secret"):
        await view(shared, bob)


async def test_a_refusal_is_the_same_for_a_player_who_shares_a_hidden_name(lantern, alice):
    with refused("no character called “Lantern”"):
        await alice(show_sheet, "Lantern", share=False)
    await alice.bring("Lantern")
    with refused("Lantern has nothing that rest would heal"):
        await alice.acts(rest, None, None, character="Lantern")


async def test_a_refusal_names_a_hidden_npc_as_the_actor_knows_it(lantern, ivo, gm):
    await gm(hiding.introduce, "Lantern")
    for player, name in ((ivo, "A stranger"), (gm, "Lantern")):
        with refused(f"{name} has no such specialization"):
            await player(roll, "Deceive", character="Ivo", against="A stranger: Fray (Dodge)")


async def test_a_gms_private_roll_is_kept_from_the_characters_player(ivo, gm):
    lying = await ivo(roll, "Deceive", dice=[61])
    told = await gm(roll, "Deceive", character="Ivo", visibility=PRIVATE, dice=[61])
    assert told.reports[0].readers == ("the GMs",)
    assert hidden_from(ivo, told)
    assert (await lying.press("Flip")).one(TestResult).roll == 16


async def test_a_gms_private_roll_lets_the_player_in_once_it_changes_their_sheet(ivo, bob, gm):
    told = await gm(roll, "Deceive", character="Ivo", visibility=PRIVATE, dice=[61])
    flipped = await told.press("Flip")
    assert flipped.seen_by(ivo).one(TestResult).spent.left == 0
    assert flipped.reports[0].readers == ("Alice", "the GMs")
    assert hidden_from(bob, flipped)


async def test_a_gms_private_roll_lets_the_player_in_once_it_waits_on_them(ivo, gm):
    told = await gm.acts(stress_test, "1d6", character="Ivo", visibility=PRIVATE, dice=[81])
    assert told.seen_by(ivo).one(TestResult).roll == 81
    assert "Accept" in (await ivo.pending()).buttons


async def test_a_gms_private_contest_is_kept_from_the_other_side(lantern, ivo, gm):
    against = {"against": "Ivo: Deceive", "visibility": PRIVATE}
    assert hidden_from(
        ivo, await gm(roll, "Kinesics", character="Lantern", **against, dice=[98, 9])
    )


async def test_reveal_shows_one_card_with_what_came_of_it(ivo, bob, gm):
    await bob.bring("Una")
    wording = Wording(None, "1d6", 0, "", None, "")
    told = await gm(request_test, wording, None, Secrecy.BLIND, dice=[81, 92])
    first, second = told.reports
    await told.press("Accept", dice=[3])
    shown = (await gm(reveal, first.id)).public
    assert {who.name for who in shown.all(Who)} == {"Ivo"}
    assert shown.one(StressTaken).strain.points == 3
    assert (await gm(reveal, second.id)).public.one(TestResult).roll == 92


async def test_a_secret_effects_end_is_revealed_without_anyones_healing(lantern, ivo, gm):
    await gm(effect, "Virus", -10, "Ivo", lasts="1 hour", secret=True)
    await gm(npc, "Guard")
    await gm(set_field, "Damage", "1", "Guard")
    told = await gm(advance, "1 day", dice=[5])
    (ended,) = (report for report in told.reports if isinstance(report.events[0], Expired))
    assert [type(event) for event in (await gm(reveal, ended.id)).events] == [Expired]


async def test_what_the_channel_may_not_see_stays_to_be_revealed(lantern, gm):
    rolled = await gm.acts(stress_test, "1d6", character="Lantern", visibility=BLIND, dice=[98, 2])
    with refused("/npc reveal first"):
        await gm(reveal, rolled.reports[0].id)
    await gm(hiding.reveal, "Lantern")
    assert (await gm(reveal, rolled.reports[0].id)).public.one(StressTaken).strain.points == 2


async def test_a_roll_that_was_undone_is_not_revealed(gm):
    told = await gm(dice_roll, "1d20", visibility=BLIND, dice=[17])
    await undo(gm)
    with refused("undone"):
        await gm(reveal, told.reports[0].id)


async def test_a_private_roll_can_be_viewed_after_its_buttons_lapse(ivo):
    rolled = await ivo(roll, "Deceive", visibility=PRIVATE, dice=[61])
    await ivo(roll, "COG", dice=[98])
    assert (await view(rolled, ivo)).one(TestResult).roll == 61
