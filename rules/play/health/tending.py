"""Calling a healer's test: who tends whom, whether they can, and against what target."""

from enum import StrEnum

from msgspec.structs import replace

from rules.core.base.durations import DAY, HOUR, MINUTE, spoken
from rules.core.base.names import pick
from rules.core.base.records import Record, Tagged
from rules.core.base.refusal import Refusal, counted
from rules.core.characters.character import Character
from rules.core.characters.effects import Stat
from rules.core.characters.skills import PARAMEDIC, PSYCHOSURGERY, ROBOTICS
from rules.core.characters.terms import MorphKind
from rules.core.engine.consent import Proposal, with_consent
from rules.core.engine.events import Event, Notice, Visibility
from rules.core.engine.table import Table
from rules.play.checks.check import PENALTY, Check, Modifier, Spend, situational
from rules.play.checks.flow import Consequence, roll_test
from rules.play.checks.tasks import Task
from rules.play.health.bleeding import MEDICATED, Stabilizing, is_bleeding
from rules.play.health.conditions import is_helpless
from rules.play.health.damage import in_person
from rules.play.health.minds import disorders_of, goal_bonus, require_burden
from rules.play.health.recovery import is_medicated, recovery_of, require_harm
from rules.play.health.treatment import Course, FirstAid, Repair, Therapy
from rules.play.roster.aliases import targeted
from rules.play.roster.finding import acting

FIRST_AID_WITHIN = DAY
FIRST_AID_TIME = 10 * MINUTE  # And as much again for each wound.
REPAIRED_PER_HOUR = 5
REPAIR_PER_WOUND = 8 * HOUR
_CARE_FOR = {
    MorphKind.BIO: "A biomorph needs /heal first-aid.",
    MorphKind.SYNTH: "A synthmorph needs /heal repair.",
    MorphKind.INFO: "An infomorph mends itself as the clock moves: 1d10 or a wound a minute.",
}


class Care(StrEnum):
    """What a healer can do."""

    STABILIZING = "Stabilizing"
    FIRST_AID = "First aid"
    REPAIR = "Repair"
    THERAPY = "Therapy"


class HealerVisit(Record):
    """A healer's test as it was typed. With `skill` the healer is no character."""

    patient: str | None
    healer: str | None
    skill: int | None
    modifier: int
    spend: Spend | None
    disorder: str | None = None


class Tending(Tagged, Proposal):
    """One character's care of another."""

    care: Care
    patient_id: str
    healer_id: str | None
    visit: HealerVisit

    async def describe(self, table: Table) -> Event:
        _, consequence = await self._test(table)
        patient = (await table.ego(self.patient_id)).who
        healers = [(await table.ego(self.healer_id)).who] if self.healer_id else []
        title = f"{self.care} for {patient.name}" + "".join(
            f", by {healer.alias or healer.name}" for healer in healers
        )
        return Notice(title, (consequence.stakes,), about=(patient,))

    async def carry_out(self, table: Table) -> None:
        check, consequence = await self._test(table)
        await roll_test(table, check, consequence, self.visit.spend, about=(self.patient_id,))

    async def _test(self, table: Table) -> tuple[Check, Consequence]:
        patient, visit = await in_person(table, self.patient_id), self.visit
        check = Check(self.healer_id, PARAMEDIC, visit.skill, self.care.value)
        check, consequence = await _PLANS[self.care](table, check, patient, visit)
        awkward = () if self.care is Care.THERAPY else patient.having(Stat.BEING_TREATED)
        modifiers = (
            *check.modifiers,
            *(Modifier(s.name, s.effects[Stat.BEING_TREATED], s.secret) for s in awkward),
            *situational(visit.modifier),
        )
        return replace(check, modifiers=modifiers), consequence


async def tend(table: Table, care: Care, visit: HealerVisit, visibility: Visibility) -> None:
    if visit.skill is not None and visit.healer:
        raise Refusal("Give either a character or a skill as the healer, not both.")
    healer = await acting(table, visit.healer) if visit.skill is None else None
    patient = await targeted(table, visit.patient) if visit.patient else None
    patient = patient or healer or await acting(table, None)
    if patient.ego.alias:
        # A refusal, the healer's target and the time would each tell of a hidden patient's state.
        table.require_gm(f"roll for the care of {patient.ego.alias}")
        visibility = Visibility.BLIND
    table.set_visibility(visibility, patient.ego, *([healer.ego] if healer else []))
    tending = Tending(care, patient.id, healer.id if healer else None, visit)
    is_down = care is not Care.THERAPY and is_helpless(await in_person(table, patient.id))
    is_asked = patient.ego.owner and not is_down
    await with_consent(table, tending, [patient.id] if is_asked else [])


Plan = tuple[Check, Consequence]


async def _stabilizing(table: Table, check: Check, patient: Character, _: HealerVisit) -> Plan:
    if not await is_bleeding(table, patient):
        raise Refusal(f"{patient.name} is not bleeding.")
    if check.ego_id == patient.id:
        raise Refusal(f"{patient.name} is unconscious. Someone else has to stop the bleeding.")
    morph_id, wounds = patient.sleeve.morph.id, patient.wounds_felt
    modifiers = [Modifier(f"Patient's {counted(wounds, 'wound')}", PENALTY * wounds)]
    modifiers += [MEDICATED] if await is_medicated(table, morph_id) else []
    return replace(check, modifiers=tuple(modifiers)), Stabilizing(morph_id)


async def _first_aid(table: Table, check: Check, patient: Character, _: HealerVisit) -> Plan:
    morph = require_harm(patient)
    if patient.sleeve.kind is not MorphKind.BIO:
        raise Refusal(f"{patient.name} is no biomorph. {_CARE_FOR[patient.sleeve.kind]}")
    if await is_bleeding(table, patient):
        raise Refusal(f"{patient.name} would bleed out first. Use /heal stabilize.")
    recovery = await recovery_of(table, morph, table.now)
    if recovery.treated:
        raise Refusal(
            f"{patient.name}'s injuries have had first aid or healing tech already. "
            "/heal rest shows what time will do."
        )
    age = table.now - recovery.hurt_at
    late = (f"⚠ Too late: the injuries are {spoken(age)} old.",) if age > FIRST_AID_WITHIN else ()
    task = Task(FIRST_AID_TIME * (1 + morph.wounds))
    return replace(check, remarks=late), FirstAid(patient.id, task, morph_id=morph.id)


async def _repair(_table: Table, check: Check, patient: Character, _: HealerVisit) -> Plan:
    morph = require_harm(patient)
    if patient.sleeve.kind is not MorphKind.SYNTH:
        raise Refusal(f"{patient.name} is no synthmorph. {_CARE_FOR[patient.sleeve.kind]}")
    task = Task(HOUR * morph.damage // REPAIRED_PER_HOUR + REPAIR_PER_WOUND * morph.wounds)
    repair = Repair(patient.id, task, morph.damage, morph.wounds, morph_id=morph.id)
    return replace(check, skill=ROBOTICS), repair


async def _therapy(table: Table, check: Check, patient: Character, visit: HealerVisit) -> Plan:
    burden = require_burden(patient)
    if check.ego_id == patient.id:
        raise Refusal(
            f"{patient.name} can't be their own therapist. Name a patient, "
            "or give a therapist's skill: a muse has 30."
        )
    disorders = {trait.label: trait for trait in disorders_of(patient)}
    named = disorders[pick(visit.disorder, disorders, "disorder")] if visit.disorder else None
    modifiers = [
        Modifier(f"Patient's {counted(number, noun)}", PENALTY * number)
        for noun, number in (("trauma", patient.ego.traumas), ("disorder", len(disorders)))
    ]
    course = await table.store.get(Course, patient.id)
    wait = course.rested_at - table.now if course else 0
    check = replace(
        check,
        skill=PSYCHOSURGERY,
        modifiers=(*modifiers, *goal_bonus(patient, burden)),
        remarks=(f"⚠ An hour a day at most: this is {spoken(wait)} early.",) if wait > 0 else (),
    )
    return check, Therapy(patient.id, burden, named)


_PLANS = {
    Care.STABILIZING: _stabilizing,
    Care.FIRST_AID: _first_aid,
    Care.REPAIR: _repair,
    Care.THERAPY: _therapy,
}
