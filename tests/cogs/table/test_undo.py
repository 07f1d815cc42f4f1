import random

import pytest

VIGOR = {"model": "Flat", "pools": {"vigor": 2}}


@pytest.fixture
async def ivo(alice):
    await alice.bring("Ivo", skills={"Guns": 60}, morph=VIGOR)
    return alice


async def root_of(gm, words):
    return next(iter((await gm.suggest("undo", "action", words)).values()))


async def test_undo_says_what_it_will_restore_and_waits(group, ivo):
    before = await group.state()
    await ivo("damage take", amount=7)
    asked = await ivo("undo")
    assert not asked.public_text
    assert "/damage take by Alice: Ivo takes 7 damage, 1 wound" in asked
    assert "Ivo's Flat: Damage 7 → 0 · Wounds 1 → 0" in asked
    assert await group.state() != before
    assert "Undone" in (await asked.press("Undo")).public_text
    assert await group.state() == before


async def test_cancelling_changes_nothing(group, ivo):
    await ivo("stress add", amount=3)
    before = await group.state()
    await (await ivo("undo")).press("Cancel")
    assert await group.state() == before


async def test_undoing_again_goes_further_back(group, ivo):
    await ivo("stress add", amount=3)
    for _ in range(2):
        await (await ivo("undo")).press("Undo")
    assert (await ivo("sheet")).refused
    assert "nothing to undo" in await ivo("undo")


async def test_a_deleted_character_comes_back(ivo):
    await (await ivo("character delete", character="Ivo")).press("Delete")
    await (await ivo("undo")).press("Undo")
    assert (await ivo("sheet")).titles == ["Ivo"]


@pytest.mark.parametrize("freed_by", ["delete", "set", "give"])
async def test_a_name_that_was_reused_must_be_freed_before_it_comes_back(
    group, ivo, bob, gm, freed_by
):
    if freed_by == "delete":
        await (await ivo("character delete", character="Ivo")).press("Delete")
    elif freed_by == "set":
        await ivo("character set", field="name", value="Una")
    else:
        await ivo("character give", character="Ivo", user=bob)
    action = await root_of(gm, f"character {freed_by}")
    await ivo.bring("IVO")
    before = await group.state()
    assert "Alice has another character called IVO" in await gm("undo", action=action)
    assert await group.state() == before

    await ivo("character set", field="name", value="Oda")
    await (await gm("undo", action=action)).press("Undo")
    assert "Guns 60" in await ivo("test", 50, skill="Guns", character="Ivo")


async def test_undoing_what_took_the_name_clears_the_way(ivo, gm):
    await ivo.bring("Una")
    await (await ivo("character delete", character="Ivo")).press("Delete")
    action = await root_of(gm, "character delete")
    await ivo("fork store", character="Una", name="Ivo")
    assert "First undo what took that name" in await gm("undo", action=action)

    await (await gm("undo")).press("Undo")
    await (await gm("undo", action=action)).press("Undo")
    assert "Guns 60" in await ivo("test", 50, skill="Guns", character="Ivo")


async def test_another_players_namesake_does_not_stand_in_the_way(ivo, bob):
    await (await ivo("character delete", character="Ivo")).press("Delete")
    await bob.bring("Ivo")
    await (await ivo("undo")).press("Undo")
    assert "Guns 60" in await ivo("test", 50, skill="Guns")


async def test_only_a_gm_undoes_dice_and_all_their_follow_ups_go_too(group, ivo, gm):
    before = await group.state()
    stressed = await ivo("stress test", 98, 10, 10, sv="2d10")
    await stressed.press("Roll", dice=[98, 6])
    assert "rolled dice" in await ivo("undo")
    await (await gm("undo")).press("Undo")
    assert await group.state() == before


async def test_only_a_gm_gives_back_a_point_spent_on_a_roll(ivo, gm):
    await (await ivo("test", 61, skill="Guns")).press("Flip")
    assert (await ivo("undo")).refused
    await (await gm("undo")).press("Undo")
    assert "Vigor 2/2" in await ivo("sheet")


async def test_the_buttons_of_an_undone_action_are_dead(ivo):
    hurt = await ivo("damage take", amount=7)
    await (await ivo("undo")).press("Undo")
    assert "settled already" in await hurt.press("Roll")


async def test_a_player_undoes_only_their_own_last_action(ivo, bob, gm):
    await ivo("stress add", amount=3)
    await ivo("pool spend", on="vigor-first")
    assert "nothing to undo" in await bob("undo")
    assert "own last action" in await bob("undo", action=await root_of(gm, "pool"))
    assert "own last action" in await ivo("undo", action=await root_of(gm, "stress"))


async def test_other_peoples_actions_do_not_stand_in_a_players_way(ivo, bob):
    await ivo("stress add", amount=3)
    await bob.bring("Una")
    await (await ivo("undo")).press("Undo")
    assert "Stress 0 of 30" in await ivo("sheet")
    assert (await bob("sheet")).titles == ["Una"]


async def test_a_player_cannot_undo_what_someone_else_had_a_part_in(ivo, gm):
    await (await ivo("damage take", amount=7)).press("Waive", by=gm)
    assert "Someone else had a part" in await ivo("undo")


async def test_undo_is_refused_while_a_later_action_depends_on_it(ivo, gm):
    await ivo("character set", field="Guns", value="80")
    await gm("test", 77, skill="Guns", character="Ivo")
    edit = await root_of(gm, "character set")
    assert "A later action depends" in await ivo("undo")
    assert "/test by GM. Undo that first" in await gm("undo", action=edit)
    await (await gm("undo")).press("Undo")
    assert "Guns 80 → 60" in await (await gm("undo", action=edit)).press("Undo")


async def test_a_confirmation_that_has_gone_stale_undoes_nothing(ivo, gm):
    await ivo("stress add", amount=3)
    asked = await ivo("undo")
    await gm("stress add", amount=2, character="Ivo")
    assert (await asked.press("Undo")).refused
    assert "Stress 5 of 30" in await ivo("sheet")


async def test_interleaved_actions_are_undone_together(group, ivo, gm):
    before = await group.state()
    first = await ivo("damage take", amount=6)
    await ivo("damage take", amount=1)
    await first.press("+20", dice=[12])
    asked = await gm("undo")
    assert "they go together" in asked
    await asked.press("Undo")
    assert await group.state() == before


async def test_undoing_a_secret_is_secret(ivo, gm):
    before = ivo.everything_seen()
    await gm("stress add", amount=3, character="Ivo", visibility="blind")
    await (await gm("undo")).press("Undo")
    assert ivo.everything_seen() == before


async def test_an_action_that_is_not_there_is_refused(gm):
    assert "no such action" in await gm("undo", action="yesterday")


def random_command(rng, group):
    name, other = rng.sample(["Sava", "Hex"], 2)
    as_one = {"character": name}
    seen = as_one | {"visibility": rng.choice(["public", "private", "blind"])}
    amount = rng.randint(1, 20)
    field, value = rng.choice([("WIL", "+1"), ("Ware", "Claws"), ("Morph", "Case"), ("Quirk", "x")])
    return rng.choice(
        [
            ("roll", {"dice": "2d10"}),
            ("test", seen | {"skill": "Guns"}),
            ("test", seen | {"skill": "Fray", "spend": "boost", "extras": "task 1 hour"}),
            ("test", seen | {"skill": "Deceive", "against": other}),
            ("stress test", seen | {"sv": "3d10/half", "category": "violence"}),
            ("stress add", seen | {"amount": amount}),
            ("stress heal", seen | {"amount": amount, "traumas": 1}),
            ("damage take", seen | {"amount": amount}),
            ("damage heal", seen | {"amount": amount, "wounds": 1}),
            ("pool spend", seen | {"on": rng.choice(["clue", "gaffe", "ignore-wound"])}),
            ("pool ongoing", seen | {"aptitude": "SAV"}),
            ("recharge short", seen),
            ("recharge long", seen),
            ("character set", seen | {"field": field, "value": value}),
            ("character sample", {"name": "Qi"}),
            ("character use", as_one | {"here": rng.random() < 0.5}),
            ("character give", as_one | {"user": group.cara}),
            ("clock advance", {"by": f"{amount} hours"}),
            ("gm add", {"user": group.cara}),
            ("gm options", {"clinic_skill": amount}),
        ]
    )


async def random_action(rng, group):
    """A command by the GM, and then some of the buttons that follow from it."""
    command, options = random_command(rng, group)
    seen = await group.gm(command, **options)
    while rng.random() < 0.8 and (
        answers := [
            button.label
            for message in seen.messages
            for row in message.components
            for button in row.children
            if button.custom_id.startswith("ep2:p:")
        ]
    ):
        seen = await seen.press(rng.choice(answers))


@pytest.mark.parametrize("seed", range(8))
async def test_any_action_followed_by_undo_restores_the_campaign_exactly(group, gm, seed):
    rng, group.rng.free = random.Random(seed), True
    group.rng.seed(seed)
    await group.alice("character sample", name="Sava")
    await group.bob("character sample", name="Hex")
    for _ in range(8):
        await random_action(rng, group)
        state, standing = await group.state(), await group.standing()
        await random_action(rng, group)
        if await group.standing() != standing:
            await (await gm("undo")).press("Undo")
        assert (await group.state(), await group.standing()) == (state, standing)
