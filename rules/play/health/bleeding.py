"""Bleeding out: a point of damage for each wound, each turn, until someone stops it."""

from msgspec.structs import replace

from rules.core.base.arithmetic import divide_up
from rules.core.base.durations import TURN
from rules.core.base.people import Who
from rules.core.base.records import Document, Tagged
from rules.core.base.refusal import Refusal, counted
from rules.core.characters.character import Character
from rules.core.characters.ego import Ego
from rules.core.characters.tracks import Track, damage_track
from rules.core.engine.events import Audience, Event
from rules.core.engine.prompts import Prompt, prompts_about, settle_open_rolls
from rules.core.engine.secrets import players_of
from rules.core.engine.table import Table
from rules.play.checks.check import Check, Modifier, TestResult
from rules.play.checks.flow import AskedTest, Consequence, call_test
from rules.play.clock import Happening, book, unbook, witnesses
from rules.play.health.damage import (
    Injury,
    aboard,
    alter_all_aboard,
    can_bleed_out,
    occupant,
    som_check,
)
from rules.play.health.recovery import is_medicated
from rules.play.sheets.sheet import Remark

MEDICATED = Modifier("Meds or spray", 30)
_BLEEDING = "bleeding"


class Bleeding(Document):
    """A morph that is bleeding, kept under its id, and the time up to which it has bled."""

    since: int
    audience: Audience
    ego_id: str  # Whose secret it is, if they are hidden.

    def keys(self) -> frozenset[str]:
        return frozenset({_BLEEDING})


class Bled(Tagged, Event):
    """The turns that have passed, and what they cost."""

    who: Who
    turns: int
    before: Track
    after: Track
    is_played: bool  # Not an NPC.


class StabilizingTried(Tagged, Event):
    """An attempt to stop bleeding. `turns` are those that are left if it goes on."""

    who: Who
    test: TestResult
    turns: int

    @property
    def survives_masking(self) -> bool:
        return not self.who.alias


class BleedsOut(Tagged, Happening):
    """The turn on which the Death Rating is reached, so that nothing later finds them alive."""

    morph_id: str

    async def happen(self, table: Table, ego_id: str) -> None:
        for prompt, test in await _unrolled(table, ego_id, self.morph_id):
            table.store.remove(prompt)  # Nobody dies before their check.
            await test.roll(table, None)
            await settle_open_rolls(table, ego_id)
        if bleeding := await table.store.get(Bleeding, self.morph_id):
            await _bleed(table, bleeding)

    async def warning(self, table: Table, ego_id: str) -> str:
        patient = await occupant(table, self.morph_id)
        if not (patient and patient.ego.owner and await is_bleeding(table, patient)):
            return ""
        fate = f"⚠ {patient.name} bleeds to death in {counted(turns_left(patient), 'turn')}"
        if await _unrolled(table, ego_id, self.morph_id):
            return f"{fate}, unless they pass their Bleeding check. It would be rolled for them."
        return f"{fate}, unless /heal stabilize succeeds first."


class Stabilizing(Tagged, Consequence):
    """The bleeding that a SOM Check, or someone else's Paramedic, can stop."""

    morph_id: str

    @property
    def stakes(self) -> str:
        return "A success stops the bleeding."

    async def require_possible(self, table: Table) -> None:
        if (patient := await occupant(table, self.morph_id)) and patient.is_dead:
            raise Refusal("It is too late: that morph is dead.")

    async def settle(self, table: Table, check: Check, result: TestResult) -> None:
        assert check.ego_id is not None
        patient = await occupant(table, self.morph_id) or await table.character(check.ego_id)
        if result.grade.success:
            await self.waive(table, check)
        turns = turns_left(patient) if await is_bleeding(table, patient) else 0
        table.tell(StabilizingTried(patient.who, result, turns))

    async def waive(self, table: Table, check: Check) -> None:
        if bleeding := await table.store.get(Bleeding, self.morph_id):
            table.store.remove(bleeding)
        if patient := await occupant(table, self.morph_id):
            await unbook(table, patient.id, _BLEEDING)


async def is_bleeding(table: Table, character: Character) -> bool:
    if character.morph is None or not can_bleed_out(character):
        return False
    return await table.store.get(Bleeding, character.morph.id) is not None


def turns_left(character: Character) -> int:
    """The turns until bleeding reaches the Death Rating."""
    track = damage_track(character)
    return divide_up(track.limit - track.points, track.injuries)


async def start_bleeding(table: Table, injury: Injury) -> None:
    if not injury.bleeding:
        return
    morph_id = injury.morph_id
    if (patient := await occupant(table, morph_id)) is None:
        return
    audience = table.audience.for_later
    earlier = await table.store.get(Bleeding, morph_id)
    table.store.put(Bleeding(morph_id, table.now, audience, patient.id))
    await _book_death(table, patient, table.now)
    if not (earlier and injury.before.is_down):
        helped = (MEDICATED,) if await is_medicated(table, morph_id) else ()
        await call_test(table, som_check(patient, "Bleeding check", *helped), Stabilizing(morph_id))


async def bleed_all(table: Table, start_bleeding: int) -> None:
    for bleeding in await table.store.find(Bleeding, _BLEEDING):
        await _bleed(table, bleeding, table.now - start_bleeding)


async def _bleed(table: Table, bleeding: Bleeding, span: int = 0) -> None:
    patient = await occupant(table, bleeding.id)
    if patient is None or not can_bleed_out(patient):
        table.store.remove(bleeding)
        return
    turns = min((table.now - bleeding.since) // TURN, turns_left(patient))
    if not turns:
        return
    before, since = damage_track(patient), bleeding.since + turns * TURN
    patient = patient.with_morph(damage=before.points + turns * before.injuries)
    table.store.put(patient.sleeve.morph)
    # When its death falls due, the clock has said who hears of it.
    audience = table.audience if table.audience.is_secret else bleeding.audience
    with table.addressing(witnesses(patient.ego, audience, span)):
        is_played = patient.ego.owner is not None
        is_for_gms = bool(patient.ego.alias) or table.audience.is_secret
        if is_played or is_for_gms or patient.is_dead:  # To the channel, an NPC is just down.
            table.tell(Bled(patient.who, turns, before, damage_track(patient), is_played))
        if patient.is_dead:
            table.store.remove(bleeding)
            table.ping(*players_of(*[await table.ego(e) for e in await aboard(table, patient)]))
            await alter_all_aboard(table, patient)
        else:
            table.store.put(replace(bleeding, since=since))
            await _book_death(table, patient, since)


async def _unrolled(table: Table, ego_id: str, morph_id: str) -> list[tuple[Prompt, AskedTest]]:
    """The checks against a morph's bleeding that its ego has been asked for, while it bleeds."""
    patient = await occupant(table, morph_id)
    if not (patient and await is_bleeding(table, patient)):
        return []
    return [
        (prompt, test)
        for prompt in await prompts_about(table, ego_id)
        if isinstance(test := prompt.question, AskedTest)
        and test.consequence == Stabilizing(morph_id)
    ]


async def _book_death(table: Table, patient: Character, since: int) -> None:
    at = since + turns_left(patient) * TURN
    await book(table, at, patient.id, _BLEEDING, BleedsOut(patient.sleeve.morph.id))


async def note_on_sheet(table: Table, drawn: tuple[Ego, list[Remark]]) -> None:
    ego, remarks = drawn
    character = await table.sleeved(ego)
    if await is_bleeding(table, character):
        loss = damage_track(character).injuries
        remarks.append(Remark("Bleeding", f"{loss} damage a turn. /heal stabilize can stop it."))
