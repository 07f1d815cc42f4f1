import random
from contextlib import suppress

import pytest

from rules.core.base.refusal import Refusal
from rules.core.characters.terms import Aptitude, StressKind
from rules.core.engine.events import Change, Visibility
from rules.core.engine.undo import Undoing, offer_undo, undoable
from rules.identity.forks.forking import ForkOrder
from rules.identity.forks.storage import store_copy
from rules.play.checks.check import Spend, Use
from rules.play.health.damage import heal_damage, injure
from rules.play.health.stress import add_stress, heal_stress
from rules.play.pools.uses import buy_ongoing_bonus
from rules.play.sheets import membership
from rules.play.sheets.membership import give
from rules.table.campaign import gms
from tests.support.moves import advance, npc, roll, sample, set_field, spend
from tests.support.table_moves import (
    delete,
    dice_roll,
    known_names,
    pools_of,
    rest,
    sheet_of,
    stress_test,
    target_of,
    undo,
)
from tests.support.tabletop import refused

VIGOR = {"model": "Flat", "pools": {"vigor": 2}}


@pytest.fixture
async def ivo(alice):
    await alice.bring("Ivo", skills={"Guns": 60}, morph=VIGOR)
    return alice


def root(told):
    return told.reports[0].root


def restored(told):
    restores = told.all(Undoing)[0].restores
    return [(c.label, c.before, c.after) for each in restores for c in each.changes]


async def test_undo_says_what_it_will_restore_and_waits(group, ivo):
    before = await group.state()
    hurt = await ivo.acts(injure, 7)
    asked = await ivo(offer_undo)
    assert not asked.public.events
    (deed,) = asked.one(Undoing).deeds
    assert (deed.actor, deed.outcome) == (ivo.person, hurt.events[0])
    assert restored(asked) == [("Damage", 7, 0), ("Wounds", 1, 0)]
    assert await group.state() != before
    assert (await asked.press("Undo")).public.one(Undoing).done
    assert await group.state() == before


async def test_cancelling_changes_nothing(group, ivo):
    await ivo.acts(add_stress, 3, None)
    before = await group.state()
    await (await ivo(offer_undo)).press("Cancel")
    assert await group.state() == before


async def test_undoing_again_goes_further_back(ivo):
    await ivo.acts(add_stress, 3, None)
    for _ in range(2):
        await undo(ivo)
    assert not await known_names(ivo)
    with refused("nothing to undo"):
        await undo(ivo)


async def test_a_deleted_character_comes_back(ivo):
    await delete(ivo, "Ivo")
    await undo(ivo)
    assert (await sheet_of(ivo)).who.name == "Ivo"


@pytest.mark.parametrize(
    "free",
    [
        lambda group: delete(group.alice, "Ivo"),
        lambda group: group.alice(set_field, "name", "Una"),
        lambda group: group.alice(give, "Ivo", group.bob.person),
    ],
    ids=["delete", "set", "give"],
)
async def test_a_name_that_was_reused_must_be_freed_before_it_comes_back(group, ivo, gm, free):
    action = root(await free(group))
    await ivo.bring("IVO")
    before = await group.state()
    with refused("Alice has another character called IVO"):
        await gm(offer_undo, action)
    assert await group.state() == before
    await ivo(set_field, "name", "Oda")
    await undo(gm, action)
    assert (await target_of(ivo, "Guns", character="Ivo")).value == 60


async def test_undoing_what_took_the_name_clears_the_way(ivo, gm):
    await ivo.bring("Una")
    action = root(await delete(ivo, "Ivo"))
    await ivo.acts(lambda table, una: store_copy(table, una.ego, "Ivo", ForkOrder()))
    with refused("First undo what took that name"):
        await gm(offer_undo, action)
    await undo(gm)
    await undo(gm, action)
    assert (await target_of(ivo, "Guns", character="Ivo")).value == 60


async def test_another_players_namesake_does_not_stand_in_the_way(ivo, bob):
    await delete(ivo, "Ivo")
    await bob.bring("Ivo")
    await undo(ivo)
    assert (await target_of(ivo, "Guns")).value == 60


async def test_only_a_gm_undoes_dice_and_all_their_follow_ups_go_too(group, ivo, gm):
    before = await group.state()
    stressed = await ivo.acts(stress_test, "2d10", dice=[98, 10, 10])
    await stressed.press("Roll", dice=[98, 6])
    with refused("rolled dice"):
        await undo(ivo)
    await undo(gm)
    assert await group.state() == before


async def test_only_a_gm_gives_back_a_point_spent_on_a_roll(ivo, gm):
    await (await ivo(roll, "Guns", dice=[61])).press("Flip")
    with refused("only a GM"):
        await undo(ivo)
    await undo(gm)
    assert (await pools_of(ivo))["Vigor"] == (2, 2)


async def test_the_buttons_of_an_undone_action_are_dead(ivo):
    hurt = await ivo.acts(injure, 7)
    await undo(ivo)
    with refused("settled already"):
        await hurt.press("Roll")


async def test_a_player_undoes_only_their_own_last_action(ivo, bob):
    stressed, spent = await ivo.acts(add_stress, 3, None), await ivo(spend, "vigor-first")
    with refused("nothing to undo"):
        await undo(bob)
    for player, action in [(bob, spent), (ivo, stressed)]:
        with refused("own last action"):
            await undo(player, root(action))


async def test_other_peoples_actions_do_not_stand_in_a_players_way(ivo, bob):
    await ivo.acts(add_stress, 3, None)
    await bob.bring("Una")
    await undo(ivo)
    assert (await sheet_of(ivo)).mind.points == 0
    assert (await sheet_of(bob)).who.name == "Una"


async def test_a_player_cannot_undo_what_someone_else_had_a_part_in(ivo, gm):
    await (await ivo.acts(injure, 7)).press("Waive", by=gm)
    with refused("Someone else had a part"):
        await undo(ivo)


async def test_only_a_gm_undoes_an_action_with_the_later_ones_that_depend_on_it(ivo, gm):
    action = root(await ivo(set_field, "Guns", "80"))
    await gm(roll, "Guns", character="Ivo", dice=[77])
    with refused("A later action depends"):
        await undo(ivo)
    asked = await gm(offer_undo, action)
    assert [deed.command for deed in asked.one(Undoing).deeds][1:] == ["/roll"]
    assert restored(await asked.press("Undo all 2")) == [("Skills: Guns", 80, 60)]


async def test_a_confirmation_that_has_gone_stale_undoes_nothing(ivo, gm):
    await ivo.acts(add_stress, 3, None)
    asked = await ivo(offer_undo)
    await gm.acts(add_stress, 2, None, character="Ivo")
    with refused("A later action depends"):
        await asked.press("Undo")
    assert (await sheet_of(ivo)).mind.points == 5


async def test_interleaved_actions_are_undone_together(group, ivo, gm):
    before = await group.state()
    first = await ivo.acts(injure, 6)
    await ivo.acts(injure, 1)
    await first.press("+20", dice=[12])
    asked = await gm(offer_undo)
    assert len(asked.one(Undoing).deeds) == 2
    await asked.press("Undo")
    assert await group.state() == before


async def test_undoing_a_secret_is_secret(ivo, gm):
    told = await gm.acts(add_stress, 3, None, character="Ivo", visibility=Visibility.BLIND)
    assert not told.seen_by(ivo).events + (await undo(gm)).seen_by(ivo).events


async def test_a_blind_roll_does_not_show_in_a_players_undo(ivo, gm):
    await gm(npc, "Lantern", alias="A stranger")
    await ivo.acts(add_stress, 3, None)
    before = await ivo(offer_undo)
    await gm(roll, "Perceive", character="Ivo", visibility=Visibility.BLIND, dice=[10])
    await gm.acts(injure, 3, character="Lantern")
    assert (await ivo(offer_undo)).events == before.events


async def test_undo_is_refused_in_the_same_words_for_a_secret_as_for_a_public_change(ivo, gm):
    await ivo.acts(add_stress, 3, None)
    refusals = set()
    for visibility in (Visibility.PUBLIC, Visibility.BLIND):
        await gm.acts(add_stress, 1, None, character="Ivo", visibility=visibility)
        with refused("A later action depends") as refusal:
            await undo(ivo)
        refusals.add(str(refusal.value))
        await undo(gm)
    assert len(refusals) == 1


async def test_a_player_cannot_undo_or_be_offered_a_secret_action(ivo, gm):
    made = await gm(npc, "Lantern", alias="A stranger")
    assert "Lantern" not in repr(await ivo.looks(undoable, 25))
    with refused("own last action") as refusal:
        await undo(ivo, root(made))
    assert not any(secret in str(refusal.value) for secret in ("Lantern", "npc"))


async def test_an_action_that_is_not_there_is_refused(gm):
    with refused("no such action"):
        await undo(gm, "yesterday")


def random_action(rng, group):
    gm, (name, other) = group.gm, rng.sample(["Sava", "Hex"], 2)
    visibility = rng.choice([Visibility.PUBLIC, Visibility.PRIVATE, Visibility.BLIND])
    seen, amount = {"character": name, "visibility": visibility}, rng.randint(1, 20)
    field, value = rng.choice([("WIL", "+1"), ("Ware", "Claws"), ("Morph", "Case"), ("Quirk", "x")])
    return rng.choice(
        [
            lambda: gm(dice_roll, "2d10"),
            lambda: gm(roll, "Guns", **seen),
            lambda: gm(roll, "Fray", spend=Spend(Use.BOOST), extras="task 1 hour", **seen),
            lambda: gm(roll, "Deceive", against=other, **seen),
            lambda: gm.acts(stress_test, "3d10/half", StressKind.VIOLENCE, **seen),
            lambda: gm.acts(add_stress, amount, None, **seen),
            lambda: gm.acts(heal_stress, amount, 1, **seen),
            lambda: gm.acts(injure, amount, **seen),
            lambda: gm.acts(heal_damage, amount, 1, **seen),
            lambda: gm(spend, rng.choice(["clue", "gaffe", "ignore-wound"]), **seen),
            lambda: gm.acts(buy_ongoing_bonus, Aptitude.SAV, 1, **seen),
            lambda: gm.acts(rest, long=False, **seen),
            lambda: gm.acts(rest, long=True, **seen),
            lambda: gm(set_field, field, value, **seen),
            lambda: gm(sample, "Qi"),
            lambda: gm(membership.use, name, pin=rng.random() < 0.5),
            lambda: gm(give, name, group.cara.person),
            lambda: gm(advance, f"{amount} hours"),
            lambda: gm(gms.appoint, group.cara.person),
            lambda: gm(gms.set_options, amount, None),
        ]
    )()


async def play_at_random(rng, group):
    """An action by the GM, and then some of the buttons that follow from it."""
    with suppress(Refusal):
        told = await random_action(rng, group)
        while rng.random() < 0.8 and told.buttons:
            told = await told.press(rng.choice(told.buttons))


@pytest.mark.parametrize("seed", range(8))
async def test_any_action_followed_by_undo_restores_the_campaign_exactly(group, gm, seed):
    rng, group.rng.free = random.Random(seed), True
    group.rng.seed(seed)
    await group.alice(sample, "Sava")
    await group.bob(sample, "Hex")
    undone = 0
    for _ in range(8):
        await play_at_random(rng, group)
        state, standing = await group.state(), await group.standing()
        await play_at_random(rng, group)
        if await group.standing() != standing:
            await undo(gm)
            undone += 1
        assert (await group.state(), await group.standing()) == (state, standing)
    assert undone


async def test_undoing_the_gift_of_a_hidden_npc_says_that_it_had_no_alias(ivo, gm):
    await gm(npc, "Lantern", alias="A stranger")
    await gm(give, "Lantern", ivo.person)
    assert Change("Alias", "none", "A stranger") in (await gm(offer_undo)).all(Change)
