"""Traits, infections and effects that a character's own player can't see."""

import pytest
from msgspec.structs import replace

from rules.core.base.people import Who
from rules.core.base.records import walk
from rules.core.characters.ego import State
from rules.core.engine.events import Visibility
from rules.core.engine.revealing import reveal
from rules.identity.psi.onset import become_async
from rules.identity.psi.status import PsiShown, show_psi
from rules.play.checks.check import Modifier
from rules.play.clock import Expired
from rules.play.health.bleeding import Bled
from rules.play.health.damage import injure
from rules.play.health.recovery import Recovered
from rules.play.roster.finding import find_ego
from rules.play.sheets.gm_effects import Imposed, end_condition, reveal_condition
from tests.support.moves import advance, fork, npc, set_field
from tests.support.table_moves import effect, sheet_of, target_of
from tests.support.tabletop import refused

BLIND = Visibility.BLIND


@pytest.fixture
async def ivo(alice):
    await alice.bring("Ivo", skills={"Perceive": 60})
    return alice


async def infect(gm):
    return await gm.acts(become_async, "Architect", 2, character="Ivo", visibility=BLIND)


@pytest.mark.parametrize(
    ("field", "trait"), [("Trait", "Willpower 2"), ("Morph trait", "Toughness 2")]
)
async def test_a_blind_trait_is_off_the_sheet_until_it_is_revealed(ivo, gm, field, trait):
    clean = await sheet_of(ivo), await ivo.export()
    await gm(set_field, field, trait, "Ivo", BLIND)
    assert (await sheet_of(ivo), await ivo.export()) == clean
    assert [effect.name for effect in (await sheet_of(gm, "Ivo")).ongoing] == [trait]
    assert trait in repr((await gm(reveal_condition, "Ivo", trait, privately=False)).public)
    sheet = await sheet_of(ivo)
    assert trait in (sheet.traits if field == "Trait" else sheet.sleeve.traits)
    assert not (await sheet_of(gm, "Ivo")).ongoing


async def test_a_secret_trait_counts_in_tests_as_a_gm_modifier(ivo, gm):
    await gm(set_field, "Trait", "Acumen 2", "Ivo", BLIND)
    assert (await target_of(ivo, "COG")).modifiers == (Modifier("GM modifier", 10),)


async def test_a_blind_infection_is_dormant_until_its_card_is_revealed(ivo, gm):
    clean = await sheet_of(ivo)
    told = await infect(gm)
    assert await sheet_of(ivo) == clean
    with refused("not an async"):
        await ivo.acts(show_psi)
    assert "Architect" in repr((await gm(reveal, told.reports[0].id)).public)
    shown = (await ivo.acts(show_psi)).one(PsiShown)
    assert (shown.level, shown.strain, shown.rating) == (2, "Architect", 20)


async def test_a_fork_carries_the_secret_and_a_gm_can_drop_it_unseen(ivo, gm):
    name = (await infect(gm)).one(Imposed).ongoing.name
    assert "Architect" not in repr((await ivo(fork, "Echo")).seen_by(ivo))
    assert not (await gm(end_condition, "Ivo", name)).seen_by(ivo).events
    assert not (await sheet_of(gm, "Ivo")).ongoing
    assert [effect.name for effect in (await sheet_of(gm, "Echo")).ongoing] == [name]


async def test_an_effect_revealed_privately_is_named_to_its_player_alone(ivo, bob, gm):
    await gm(effect, "Virus", -10, "Ivo", secret=True)
    with refused("Only a GM"):
        await ivo(reveal_condition, "Ivo", "Virus", privately=True)
    told = await gm(reveal_condition, "Ivo", "virus", privately=True)
    assert Imposed in told.seen_by(ivo)
    assert not told.seen_by(bob).events
    assert [(e.name, e.discreet) for e in (await sheet_of(ivo)).ongoing] == [("Virus", True)]
    with refused("no secret of Ivo"):
        await gm(reveal_condition, "Ivo", "Virus", privately=False)


async def test_a_gm_is_told_that_any_other_blind_change_shows_on_the_sheet(ivo, gm):
    assert "can see this" in repr(await gm(set_field, "Perceive", "40", "Ivo", BLIND))
    assert (await sheet_of(ivo)).skills[0].base == 40


async def test_time_tells_the_players_nothing_of_how_an_npc_fares(ivo, gm):
    await gm(npc, "Guard")
    for name in ("Ivo", "Guard"):
        await gm(set_field, "Damage", "1", name)
        await gm(effect, "Winded", -10, name, lasts="1 hour")
    told = await gm(advance, "1 day", dice=[5, 5])
    for kind in (Recovered, Expired):
        assert {who.name for event in told.all(kind) for who in _names(event)} == {"Ivo", "Guard"}
    assert {who.name for who in told.public.all(Who)} == {"Ivo"}


def _names(event):
    return [part for part in walk(event) if isinstance(part, Who)]


async def test_what_falls_through_for_a_player_does_not_name_a_hidden_npc(ivo, gm):
    await gm(npc, "Lantern", hidden=True)

    async def fall_through(table):
        own, hidden = [await find_ego(table, name) for name in ("Ivo", "Lantern")]
        table.store.put(replace(hidden, state=State.DELETED))
        async with table.deferred("A call", own.id):
            await table.character(hidden.id)

    told = await gm(fall_through)
    assert "Lantern has been deleted" in repr(told)
    assert "Lantern" not in repr(told.seen_by(ivo))


@pytest.mark.parametrize(("span", "is_told"), [("1 turn", False), ("1 hour", True)])
async def test_only_the_gms_learn_that_an_npc_has_bled_off_stage(gm, span, is_told):
    await gm(npc, "Guard", durability=30, threat=0)
    await gm.acts(injure, 30, character="Guard", dice=[98])
    told = await gm(advance, span)
    assert (Bled in told) is is_told
    assert Bled not in told.public
