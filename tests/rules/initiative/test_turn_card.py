"""The turn's buttons, what is open as it ends, the tracker's picture, and undo in a fight.

Ivo is on 11, two guards on 9 and Una on 7. Guns 60 meets the guards' Fray of 25.
"""

import pytest

from rules.core.characters.tracks import BodyState
from rules.core.engine.events import LeftToGm, Visibility
from rules.core.engine.undo import Undoing, offer_undo
from rules.identity.psi.resolving import SleightUsed
from rules.play.clock import advance
from rules.play.health.bleeding import Bled
from rules.play.health.damage import Injury, hurt
from rules.play.health.marking import add_condition
from rules.play.npcs.mustering import dismiss
from rules.table.combat.attack_panel import AttackPlanned
from rules.table.combat.attacks import DefenseAsked, Struck, Wielded
from rules.table.combat.grappling import Struggled
from rules.table.initiative.rungs import OrderShown
from rules.table.initiative.tracker import FightOver
from rules.table.initiative.turn_card import TurnBegun
from rules.table.initiative.unfinished import StillOpen
from tests.support.asyncs import QUIET, async_sheet
from tests.support.fighting import Board, add, attack, blows, called, orders, parts, words
from tests.support.moves import npc
from tests.support.tabletop import refused

MISS = 98
STURDY = {"model": "Flat", "durability": 200}


@pytest.fixture
async def board(gm, alice, bob):
    await alice.bring("Ivo", skills={"Guns": 60}, gear=["Assault Rifle", "Knife"], morph=STURDY)
    await bob.bring("Una", **async_sheet("Pain", "Spam", morph=STURDY))
    await gm(npc, "Guard", count=2, durability=100, threat=0, gear="Heavy Pistol")
    board = await Board.start(gm)
    await gm(add, "Ivo, Guard, Una", dice=[5, 3, 1])
    return board


@pytest.fixture
async def turn(board, alice):
    """Ivo's card, in Alice's hands."""
    return (await board.press("Begin")).seen_by(alice)


async def rung_of(board, name, viewer=None):
    shown = (await board.told()).seen_by(viewer).one(OrderShown)
    return next(rung for rung in shown.rungs if name in [who.name for who in rung.who])


async def test_a_turn_offers_what_applies(turn, board):
    assert turn.buttons == ["Attack", "Full defense", "End turn", "Delay"]
    assert turn.options == ["Guard 1", "Guard 2", "Una"]
    shot = await turn.choose("Guard 2", dice=[MISS])
    assert (blows(shot), shot.options) == ([("Guard 2", "missed", None)], [])
    assert shot.buttons == ["Attack", "End turn"]
    assert "Psi" in (await board.next(2)).buttons
    assert (await board.next()).buttons[:4] == [
        "Repeat: Guard 2",
        "Attack",
        "Full defense",
        "Reload",
    ]


async def test_only_the_turns_player_uses_its_buttons(turn, bob):
    for label in ("Attack", "Full defense", "End turn"):
        with refused("not your turn"):
            await turn.press(label, by=bob)
    with refused("not your turn"):
        await turn.choose("Guard 1", by=bob)


async def test_repeat_makes_a_typed_attack_again_and_only_once(turn, board, alice):
    await alice(attack, "Guard 1", mode="burst-hit", extras="minor cover", distance=20, dice=[MISS])
    card = await board.next(3)
    struck = (await card.press("Repeat", by=alice, dice=[MISS])).one(Struck)
    assert (struck.result.target.value, struck.by.mode) == (60 + 10 - 10 - 10, "burst-hit")
    with refused("no longer applies"):
        await card.press("Repeat", by=alice)


async def test_a_fallen_target_is_not_offered_again(group, turn, board, gm):
    await turn.choose("Guard 1", dice=[MISS])
    await gm(hurt, (await group.character("Guard 1")).id, 150)
    card = await board.next(3)
    assert (card.buttons[0], card.options) == ("Attack", ["Guard 2", "Una", "Guard 1"])


async def test_the_attack_panel_takes_a_weapon_a_mode_and_then_the_targets(turn):
    panel = await turn.press("Attack")
    assert (await panel.choose("Knife")).one(AttackPlanned).weapon == "Knife"
    spread = await panel.choose("Burst: 2 targets")
    told = await spread.choose("Guard 1", "Guard 2", dice=[MISS])
    assert ([name for name, *_ in blows(told)], told.one(Wielded).mode) == (
        ["Guard 1", "Guard 2"],
        "burst-spread",
    )


async def test_the_panels_form_takes_range_and_cover(turn):
    panel = await turn.press("Attack")
    with refused("no distance"):
        await panel.fill(target="1", distance="far")
    told = await panel.fill(target="1", distance="20 m", extras="minor cover", dice=[MISS])
    assert sorted(parts(told.one(Struck).result.target).values()) == [-10, -10, 60]


async def test_a_panel_does_nothing_in_a_later_turn(turn, board, gm):
    panel = await turn.press("Attack", by=gm)
    await board.next()
    with refused("That turn is over"):
        await panel.choose("Una")


async def test_a_group_shares_out_its_targets_in_one_step(turn, board):
    told = await (await board.next()).choose("Ivo", "Una", dice=[MISS, MISS])
    assert [(s.by.who.name, s.at[0].name) for s in told.all(Struck)] == [
        ("Guard 1", "Ivo"),
        ("Guard 2", "Una"),
    ]


async def test_a_wound_parts_a_group_only_if_someone_comes_between(group, turn, board, gm):
    guard = (await group.character("Guard 1")).id
    await gm(hurt, guard, 20, dice=[0])
    assert await board.lines() == ["▶ 11 Ivo", "○ 9 Guard 2", "○ 8 Guard 1", "○ 7 Una"]
    assert called(await board.next()) == (1, "Guard 2", "Guard 1")
    await gm(hurt, guard, 40, dice=[0])
    assert called(await board.next(3)) == (2, "Guard 2")


async def test_standing_up_reloading_and_full_defense(group, turn, board, gm, alice):
    await turn.choose("Guard 1", dice=[MISS])
    await gm(hurt, (await group.character("Ivo")).id, 40, dice=[MISS])
    card = (await board.next(3)).seen_by(alice)
    assert [report.audience.unsent for report in (await card.press("Stand up")).reports] == [True]
    for label in ("Reload", "Full defense"):
        card = await card.press(label)
        assert not {"Reload", "Full defense", "Stand up"} & set(card.buttons)
        if label == "Reload":
            card = (await board.next(3)).seen_by(alice)
    assert (await rung_of(board, "Ivo")).bearing.conditions == ("full defense",)


async def test_a_hold_has_its_own_buttons_on_both_sides(turn, board, gm, bob):
    await board.next()
    await (await gm(attack, "Una", character="Guard 1", extras="grapple", dice=[40])).press(
        "No def"
    )
    held = await board.next()
    assert (held.buttons, held.options) == (
        ["Attack", "Break free", "Psi", "End turn", "Delay"],
        [],
    )
    assert held.one(TurnBegun).hindrances == ("Grappled: no physical actions.",)
    assert (await held.press("Break free", by=bob, dice=[MISS, 10])).one(Struggled).outcome.winner
    holding = await board.next(2)
    assert {"Choke", "Crush", "Throw", "Let go"} <= set(holding.buttons)
    assert blows(await holding.press("Crush", dice=[3])) == [("Una", "hit", 3)]
    await holding.press("Let go")
    assert (await rung_of(board, "Una")).bearing.conditions == ()


async def test_a_group_attacks_without_its_dazed(turn, board, gm):
    await gm(add_condition, "Guard 1", "Dazed", None, Visibility.PUBLIC)
    told = await (await board.next()).choose("Ivo", dice=[MISS])
    assert [struck.by.who.name for struck in told.all(Struck)] == ["Guard 2"]


async def test_psi_takes_a_sleight_and_then_its_target(turn, board, bob):
    panel = await (await (await board.next(2)).press("Psi", by=bob)).choose("Spam")
    used = (await panel.choose("Guard 1", dice=[70, MISS, QUIET])).one(SleightUsed)
    assert (used.sleight, used.target.name) == ("Spam", "Guard 1")


@pytest.fixture
async def undefended(turn, board, gm):
    """It is the guards' turn, and Una has yet to defend."""
    await board.next()
    return await gm(attack, "Una", character="Guard 1", dice=[12])


async def test_an_open_attack_is_named_once_before_a_turn_ends(undefended, board):
    assert (await rung_of(board, "Una")).awaited
    asked = await board.next()
    assert (asked.one(StillOpen).questions[0].at.name, TurnBegun in asked) == ("Una", False)
    assert called(await asked.press("End turn anyway")) == (1, "Una")
    assert called(await board.next()) == (2, "Ivo")
    assert DefenseAsked in await board.press("End")


@pytest.mark.parametrize(("button", "follows"), [("Next", TurnBegun), ("End", FightOver)])
async def test_a_gm_can_have_it_settled(undefended, board, button, follows):
    told = await (await board.press(button)).press("Settle", dice=[MISS, 1, 1])
    assert (blows(told), follows in told) == ([("Una", "hit", 4)], True)


async def test_the_clock_has_an_open_defense_rolled(undefended, gm):
    assert blows(await gm(advance, 60, dice=[MISS, 1, 1])) == [("Una", "hit", 4)]


async def test_deleting_those_who_are_acting_moves_the_fight_on(turn, board, gm):
    await board.next()
    assert called(await gm(dismiss, "Guard")) == (1, "Una")


async def test_players_get_their_own_numbers_and_a_word_for_an_npc(turn, board, gm, alice):
    hit = await alice(attack, "Guard 1", weapon="50", dice=[12, MISS, 0])
    assert (Injury in hit.public, hit.public.one(Struck).toll.points) == (False, 50)
    guard, ivo = await rung_of(board, "Guard 1"), await rung_of(board, "Ivo")
    assert (guard.damage, guard.bearing.state) == ((), BodyState.BADLY_HURT)
    assert [(track.points, track.capacity) for track in ivo.damage] == [(0, 200)]
    assert [track.points for track in (await rung_of(board, "Guard 1", gm)).damage] == [50]


async def test_a_fallen_npc_bleeds_unannounced_until_it_dies(turn, board, alice):
    await alice(attack, "Guard 1", weapon="138", dice=[12, MISS, MISS])  # 6 wounds, 12 from death.
    assert Bled not in await board.next(3)
    assert (await board.next(3)).one(Bled).after.is_gone


async def test_players_are_not_told_that_a_fallen_npc_is_dead(turn, board, alice):
    hit = await alice(attack, "Guard 1", weapon="150", dice=[12, MISS])
    assert "dead" not in words(hit.public, (await board.told()).public)


@pytest.fixture
async def lantern(board, gm):
    """Hidden, and on 8."""
    await gm(npc, "Lantern", alias="A stranger", durability=100, threat=1, gear="Heavy Pistol")
    await gm(add, "Lantern", dice=[2])


async def test_a_hidden_npcs_check_pings_a_gm_and_holds_up_the_turn(lantern, turn, gm, alice):
    await gm(orders, "Lantern", asks="turning")
    hit = await alice(attack, "A stranger", weapon="40", dice=[12, MISS, 80])
    assert (hit.pinged, hit.public.one(LeftToGm).question) == (["GM"], None)
    assert (hit.public.buttons, hit.buttons[0]) == ([], "Flip to 08 (Threat): success")
    held = (await turn.press("End turn")).seen_by(alice)
    assert (held.one(LeftToGm).question, "Lantern" in words(held)) == (None, False)


async def test_a_hidden_npcs_card_tells_nothing_of_it(lantern, turn, board, gm):
    await gm(attack, "Ivo", character="Lantern", visibility=Visibility.PRIVATE, dice=[MISS])
    card = await board.next(2)
    assert card.public.buttons == ["Attack", "Full defense", "End turn", "Delay"]
    assert not any(secret in repr(card.public.reports) for secret in ("Lantern", "Heavy Pistol"))
    assert "Reload" in (await card.press("Attack")).buttons


async def test_a_hit_is_undone_alone_a_round_later(group, turn, board, gm, alice):
    hit = await alice(attack, "Guard 1", weapon="25", dice=[12, MISS, MISS])
    await board.next()
    await gm(attack, "Una", character="Guard 2", dice=[MISS])
    await board.next(2)
    asked = await gm(offer_undo, hit.reports[0].root)
    assert len(asked.one(Undoing).deeds) == 1
    restores = {found.subject: found.gone for found in asked.one(Undoing).restores}
    assert restores == {"Guard 1's body": ("Prone",)}
    await asked.press("Undo")
    assert (await group.character("Guard 1")).morph.damage == 0
    assert await board.lines() == ["▶ 11 Ivo", "○ 9 Guard 1, Guard 2", "○ 7 Una"]


async def test_what_a_hit_led_to_is_listed_and_undone_with_it(turn, board, gm, alice):
    hit = await alice(attack, "Guard 1", weapon="25", dice=[12, MISS, 0])
    await board.next()
    await gm(attack, "Una", character="Guard 1", dice=[MISS])
    await board.next()
    asked = await gm(offer_undo, hit.reports[0].root)
    assert [deed.outcome.by.who.name for deed in asked.one(Undoing).deeds] == ["Ivo", "Guard 1"]
    await asked.press("Undo all 2")
    assert await board.turn() == (1, "Una")


async def test_a_turn_that_went_on_something_else_offers_no_target(turn, board):
    braced = await turn.press("Full defense")
    assert (braced.buttons, braced.options) == (["Attack", "End turn"], [])
    assert (await board.next(3)).options == ["Guard 1", "Guard 2", "Una"]
