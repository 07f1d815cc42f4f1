"""Ivo's aptitudes are 15, so his checks are 45, and Whisper takes 15 minutes."""

import pytest

from rules.core.characters.ego import State
from rules.core.characters.exovirus import ExovirusVector as Vector
from rules.core.engine.events import Notice
from rules.core.engine.undo import offer_undo
from rules.identity.exovirus.cases import cases_of
from rules.identity.exovirus.exposure import ExovirusSample, expose_all
from rules.identity.exovirus.ward import show_infections
from rules.identity.morphs.resleeving import offer_resleeving
from rules.play.roster.finding import find_ego
from rules.play.sheets.membership import retire
from tests.support.moves import activate, advance, back_up, fork, set_field
from tests.support.table_moves import effect, undo
from tests.support.tabletop import refused


@pytest.fixture(autouse=True)
async def ivo(alice):
    await alice.bring("Ivo", morph={"model": "Exalt"}, stored_morphs=["Splicer"])


def expose(gm, strain, vector, *dice, who="Ivo"):
    return gm(expose_all, who, ExovirusSample(strain, vector, certain=not dice), dice=dice)


async def stages(group, name="Ivo"):
    async def found(table):
        ego = await find_ego(table, name)
        return {case.strain: case.stage for case in await cases_of(table, ego.id)}

    return await group.backstage(found)


async def resleeve(player, model):
    await (await player.acts(offer_resleeving, model, 0)).press("Resleeve", dice=[1, 1])


@pytest.mark.parametrize(
    ("dice", "caught"), [((30, 20), True), ((30, 45), False), ((30, 46), True), ((51, 90), False)]
)
async def test_the_virus_must_win_a_blind_opposed_test(group, gm, alice, dice, caught):
    told = await expose(gm, "Whisper", Vector.BIOLOGICAL, *dice)
    assert not told.seen_by(alice).all(Notice)
    assert bool(await stages(group)) is caught


async def test_a_vector_must_suit_the_strain_and_the_victim(group, gm, alice):
    with refused("Its vectors are"):
        await expose(gm, "Skrik", Vector.DIGITAL)
    with refused("Only a GM"):
        await expose(alice, "Whisper", Vector.BASILISK)
    await expose(gm, "Whisper", Vector.DIGITAL)
    assert await stages(group) == {}


async def test_exposure_leaves_a_players_undo_open(group, gm, alice):
    await alice(set_field, "Notes", "Trust nobody")
    await expose(gm, "Whisper", Vector.BIOLOGICAL, 30, 20)
    await (await alice(offer_undo)).press("Undo")
    assert (await group.character("Ivo")).ego.notes == ""


async def test_stress_is_held_back_until_symptoms_show(group, gm, alice):
    await expose(gm, "Haunting Virus", Vector.BASILISK)
    told = await gm(advance, "15 days", dice=[1, 2, 3])
    assert not told.seen_by(alice).all(Notice)
    assert (await group.character("Ivo")).ego.stress == 0
    await (await gm(show_infections, "Ivo")).press("Show symptoms")
    assert (await group.character("Ivo")).ego.stress == 6


async def test_mindstealer_shows_at_once_and_takes_45_turns(group, gm):
    await expose(gm, "Mindstealer", Vector.NANOPLAGUE)
    assert (await group.character("Ivo")).bonus("all_tests") == -30
    await gm(advance, "44 turns")
    assert await stages(group) == {"Mindstealer": 0}
    await gm(advance, "1 turn", dice=[1, 1])
    ivo = await group.character("Ivo")
    assert (await stages(group), ivo.ego.stress, ivo.conditions) == ({"Mindstealer": 1}, 2, ())


async def test_it_follows_the_mind_into_backups_forks_and_merges(group, gm, alice):
    await alice(back_up, "Before")
    await expose(gm, "Whisper", Vector.BASILISK)
    await gm(advance, "15 minutes", dice=[1])
    await alice(back_up, "After")
    lines = (await gm(show_infections, "Ivo")).one(Notice).lines
    assert {line.split(",")[0]: line.split(": ")[-1] for line in lines[-2:]} == {
        "After": "carries Whisper.",
        "Before": "clean.",
    }
    await alice(fork, "Echo", "Ivo")
    await alice(activate, "Before", "Fresh")
    assert (await stages(group, "Echo"), await stages(group, "Fresh")) == ({"Whisper": 1}, {})
    echo, fresh = await group.character("Echo"), await group.character("Fresh")
    await gm(retire, echo.id, State.MERGED, fresh.id)
    assert await stages(group, "Fresh") == {"Whisper": 1}


async def test_restoring_a_clean_backup_cures_the_mind(group, gm, alice):
    await alice(back_up, "Before")
    await expose(gm, "Whisper", Vector.BASILISK)
    await gm(advance, "15 minutes", dice=[1])
    offer = await alice.acts(offer_resleeving, "Splicer", 0)
    offer = await offer.choose("From Before: lack of 15 minutes", menu="How to resleeve")
    await offer.press("Resleeve", dice=[1, 1])
    assert await stages(group) == {}


async def test_a_pathogen_stays_with_the_morph(group, gm, alice):
    await expose(gm, "Whisper", Vector.BIOLOGICAL)
    await resleeve(alice, "Splicer")
    assert await stages(group) == {}
    await resleeve(alice, "Exalt")
    await gm(advance, "15 minutes", dice=[1])
    assert await stages(group) == {"Whisper": 1}


@pytest.mark.parametrize(("surgeon", "left"), [(40, {}), (20, {"Whisper": 0})])
async def test_psychosurgery_must_beat_the_rating(group, gm, surgeon, left):
    await expose(gm, "Whisper", Vector.BASILISK)
    chart = await gm(show_infections, "Ivo")
    await chart.fill("Psychosurgery", skill="60", dice=[surgeon, 30, 2])
    assert (await stages(group), (await group.character("Ivo")).ego.stress) == (left, 2)


@pytest.mark.parametrize(("die", "found"), [(60, "Whisper"), (61, "nothing")])
async def test_a_scan_can_miss(gm, die, found):
    await expose(gm, "Whisper", Vector.NANOPLAGUE)
    told = await (await gm(show_infections, "Ivo")).fill("Scan body", skill="60", dice=[die])
    assert told.all(Notice)[0].title.endswith(f"finds {found}")


async def test_watts_macleod_leads_to_a_secret_async(group, gm):
    await expose(gm, "Watts-MacLeod Virus", Vector.BASILISK)
    await gm(advance, "15 minutes", dice=[1])
    await (await gm(show_infections, "Ivo")).choose("Architect, Psi 2")
    ivo = await group.character("Ivo")
    assert (ivo.psi_level, [(c.strain, c.secret) for c in ivo.conditions]) == (
        0,
        [("Architect", True)],
    )


@pytest.mark.parametrize(
    ("sheet", "target"),
    [
        ({"morph": {"model": "Exalt", "ware": ["Medichines", "Nanophages"]}}, 55),
        ({"morph": {"model": "Exalt", "traits": ["Infection Risk 2"]}}, 25),
        ({"traits": ["Psi 1", "Dominant Strain"]}, 55),
    ],
)
async def test_ware_and_traits_count_against_a_pathogen(gm, bob, sheet, target):
    await bob.bring("Una", **sheet)
    told = await expose(gm, "Whisper", Vector.BIOLOGICAL, 90, 20, who="Una")
    assert f" {target}: 20" in told.one(Notice).lines[1]


async def test_a_stage_that_falls_due_does_not_hold_up_its_players_undo(group, gm, alice):
    await expose(gm, "Whisper", Vector.BIOLOGICAL)
    await alice(set_field, "Notes", "Trust nobody")
    group.rng.free = True
    await gm(advance, "15 minutes")
    assert await stages(group) == {"Whisper": 1}
    await undo(alice)


async def test_a_secret_effect_that_runs_on_does_not_hold_up_its_players_undo(gm, alice):
    await gm(effect, "Brainrot", -10, who="Ivo", lasts="1 day", secret=True)
    await alice(set_field, "Notes", "Trust nobody")
    await gm(advance, "1 hour")
    await undo(alice)


@pytest.mark.beyond_undo
async def test_the_clock_moves_on_after_an_infected_characters_arrival_is_undone(gm, alice):
    await expose(gm, "Whisper", Vector.BIOLOGICAL)
    await undo(alice)
    assert "Whisper" not in repr((await gm(advance, "1 hour")).all(Notice))
    assert "Whisper" not in repr((await gm(show_infections, None)).all(Notice))
