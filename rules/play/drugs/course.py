"""A dose that has set in: its effects, the check that it calls for, its harm and its end."""

from msgspec.structs import replace

from rules.core.base.durations import HOUR, TURN, parse_duration
from rules.core.base.records import Tagged
from rules.core.characters.body import ruined
from rules.core.characters.character import MAX_IGNORED, Character, Tier
from rules.core.characters.effects import Condition, Stat
from rules.core.characters.morph import Morph
from rules.core.characters.terms import MorphKind
from rules.core.dice import roll
from rules.core.engine.events import Notice
from rules.core.engine.signals import STACK_HARMED
from rules.core.engine.table import Table
from rules.core.gear.substances import Severity
from rules.play.checks.check import Check, Modifier, TestResult
from rules.play.checks.flow import call_test
from rules.play.clock import Happening, book, booked
from rules.play.drugs.addiction import feed_the_habit
from rules.play.drugs.doses import Dosage, DoseFelt, SeverityTested, dose_key
from rules.play.health.conditions import Ailment, condition_named, is_immune, veiled
from rules.play.health.damage import Bodily, DamageTaken, alter_all_aboard, injure, occupant
from rules.play.health.rates import TREATMENTS, HealingSource
from rules.play.health.recovery import recovery_of
from rules.play.health.stress import StressTaken, suffer
from rules.play.health.stress_values import HALF, StressValue
from rules.play.sheets.sheet import ongoing

FILTERS = "Toxin Filters"
FILTERED = 30  # To the checks that a substance calls for.
EASED = 10  # Of pain, for each wound that could be ignored.
IMMUNIZERS, IMMUNIZING = "Immunizers", 60
_RUNNING = "running:"


class DoseHarms(Tagged, Happening):
    """One turn's damage, or one hour's decay, and how many more are to come."""

    dose: Dosage
    more: int

    async def happen(self, table: Table, ego_id: str) -> None:
        dose, patient = self.dose, await occupant(table, self.dose.morph_id)
        if patient is None or patient.is_dead:
            return
        if self.more:
            await replace(self, more=self.more - 1).follow(table, patient)
        if damage := dose.substance(table.catalog).damage:
            rolled = roll(damage, table.dice)
            told = None if dose.halved_by else rolled
            await injure(
                table, patient, dose.scaled(rolled.total), 0, lambda i: DamageTaken(i, told)
            )
        else:
            await _decay(table, patient, dose)

    async def follow(self, table: Table, patient: Character) -> None:
        every = TURN if self.dose.substance(table.catalog).damage else HOUR
        await book(table, table.now + every, patient.id, _booking("harm", self.dose), self)


class DoseEnds(Tagged, Happening):
    """What a substance does once it has run its course. A halved one kills and destroys nothing."""

    dose: Dosage

    async def happen(self, table: Table, ego_id: str) -> None:
        dose, patient = self.dose, await occupant(table, self.dose.morph_id)
        if patient is None or patient.is_dead:
            return
        substance = dose.substance(table.catalog)
        if substance.stress_after:
            await _stress(table, patient, dose, substance.stress_after)
        elif substance.kills and not dose.halved_by:
            table.tell(Notice(f"{dose.name} kills {patient.ego.name}", about=(patient.who,)))
            await injure(table, patient, patient.death_rating - patient.sleeve.morph.damage)
        elif (ware := substance.destroys) and patient.sleeve.has(ware) and not dose.halved_by:
            await _bring_on(table, patient, Condition(f"{ware} destroyed", key=ruined(ware)))
            title = f"{dose.name} has destroyed {patient.ego.name}'s {ware.lower()}"
            table.tell(Notice(title, about=(patient.who,)))
            if substance.cuts_off_after:
                await STACK_HARMED.send(table, patient.id)


class DoseCutsOff(Tagged, Happening):
    """The time from which a cortical stack records nothing more."""

    dose: Dosage

    async def happen(self, table: Table, ego_id: str) -> None:
        patient = await occupant(table, self.dose.morph_id)
        if patient and not patient.is_dead:
            await STACK_HARMED.send(table, patient.id)


class Withstanding(Bodily):
    """The check against the worst of a substance."""

    dose: Dosage
    severity: Severity

    @property
    def stakes(self) -> str:
        stress = self.severity.stress and f"SV {self.severity.stress}"
        return f"{self.severity.condition or stress or 'No psi'} on a failure."

    async def settle(self, table: Table, check: Check, result: TestResult) -> None:
        patient, severity = await self.patient(table, check.ego_id), self.severity
        held = patient.condition(self.dose.key)
        if result.grade.success or held is None or severity.stress:
            table.tell(SeverityTested(result))
            if severity.stress and not result.grade.success:
                await _stress(table, patient, self.dose, severity.stress)
            return
        worse = Condition(f"{self.dose.name}, in full", severity.effects)
        worse = condition_named(table, severity.condition) if severity.condition else worse
        worse = replace(worse, until=held.until, key=f"{self.dose.key}:worse")
        table.tell(SeverityTested(result, ongoing(worse, table.now)))
        await _bring_on(table, patient, worse)


def immunity_to(name: str) -> str:
    """The key of a condition under which that substance does nothing."""
    return f"immune:{name}"


async def take_effect(
    table: Table, patient: Character, dose: Dosage, test: TestResult | None = None
) -> None:
    """Put a dose to work. One that is in the body already starts over, and does not add up."""
    entry, substance = table.catalog.gear[dose.name], dose.substance(table.catalog)
    lasts = dose.scaled(parse_duration(substance.lasts or "0"))
    condition = _condition(patient, dose, table.now + lasts)
    harms = 0
    if substance.damage or substance.hourly:
        harms = substance.turns or lasts // (TURN if substance.damage else HOUR)
    course = (harms - 1) * TURN if substance.damage else 0
    known = patient.without_secrets()
    cured = tuple(name for name in substance.cures if known.condition(dose_key(name)))
    shown = ongoing(condition, table.now) if lasts else None
    is_toxin = entry.category == "toxin"
    table.tell(DoseFelt(patient.who, dose, entry.summary, is_toxin, shown, cured, course, test))
    if lasts:
        await _put_under(table, patient, dose, condition)
    if substance.treatment:
        recovery = await recovery_of(table, patient.sleeve.morph, table.now)
        source = HealingSource(TREATMENTS[substance.treatment], table.now, condition.until)
        table.store.put(replace(recovery, treatment=source))
    if substance.stress_after or substance.kills or substance.destroys:
        key = _booking("end", dose)
        if not (substance.kills and await booked(table, patient.id, key)):  # More is no reprieve.
            await book(table, table.now + lasts, patient.id, key, DoseEnds(dose))
    if substance.cuts_off_after and not dose.halved_by:
        key, due = _booking("cut", dose), table.now + parse_duration(substance.cuts_off_after)
        if not await booked(table, patient.id, key):
            await book(table, due, patient.id, key, DoseCutsOff(dose))
    if substance.damage:
        await DoseHarms(dose, harms - 1).happen(table, patient.id)
    elif harms:
        await DoseHarms(dose, harms - 1).follow(table, patient)
    await _follow_up(table, await table.at_home(await table.ego(patient.id)), dose)


async def end_with_the_dose(table: Table, ego_id: str) -> None:
    """Call off what a dose had still to do, once an antidote or the GM has ended it."""
    for appointment in await booked(table, ego_id, _RUNNING):
        assert isinstance(appointment.what, DoseHarms | DoseEnds | DoseCutsOff)
        dose = appointment.what.dose
        morph = await table.store.get(Morph, dose.morph_id)
        is_running = morph and any(held.key == dose.key for held in morph.conditions)
        if appointment.at > table.now and not is_running:
            table.store.remove(appointment)


def _condition(patient: Character, dose: Dosage, until: int) -> Condition:
    substance = dose.substance(patient.catalog)
    effects, bonuses = dict(substance.effects), substance.bonuses
    if substance.needs_a_body and patient.sleeve.kind is MorphKind.INFO:
        effects = {}
    is_passive = substance.opens == "chi"
    if dose.sleight and is_passive:
        sleight = patient.catalog.sleights[dose.sleight]
        effects, bonuses = dict(sleight.effects), (sleight.bonus,) if sleight.bonus else ()
    if substance.pain:
        eased = EASED * min(MAX_IGNORED, patient.bonus(Stat.WOUNDS_IGNORED))
        effects[Stat.ALL_TESTS.value] = min(0, substance.pain + eased)
    return Condition(
        f"{dose.name} ({dose.sleight})" if dose.sleight else dose.name,
        {effect: dose.scaled(n) for effect, n in effects.items() if n},
        until,
        key=dose.key,
        lends="" if is_passive else dose.sleight,
        bonuses=tuple(replace(bonus, value=dose.scaled(bonus.value)) for bonus in bonuses),
    )


async def _put_under(table: Table, patient: Character, dose: Dosage, under: Condition) -> None:
    """Give the dose's conditions, end what it cures, and make any pool points of its own fresh."""
    substance = dose.substance(table.catalog)
    ending = tuple(map(dose_key, substance.cures))
    patient = patient.without_conditions(lambda c: c.key == dose.key or c.key.startswith(ending))
    spent = dict(patient.ego.spent_temporary)
    for pool in spent.keys() & under.effects.keys():
        others = sum(s.effects[pool] for s in patient.having(pool) if s.tier is Tier.TEMPORARY)
        spent[pool] = min(spent[pool], others)
    more = [Condition(f"Proof against {name}", key=immunity_to(name)) for name in substance.cures]
    if substance.condition:
        more.append(replace(condition_named(table, substance.condition), key=f"{dose.key}:worse"))
    patient = patient.with_ego(spent_temporary={pool: n for pool, n in spent.items() if n})
    await _bring_on(table, patient, under, *(replace(c, until=under.until) for c in more))


async def _follow_up(table: Table, patient: Character, dose: Dosage) -> None:
    substance = dose.substance(table.catalog)
    if patient.is_dead:
        return
    is_learnt = substance.type == "biochem" and not (dose.willing or substance.cures)
    if is_learnt and patient.sleeve.has(IMMUNIZERS) and table.dice.d100() <= IMMUNIZING:
        immune = Condition(f"Immune to {dose.name}", key=immunity_to(dose.name))
        await _bring_on(table, patient, immune)
        table.tell(Notice(f"{IMMUNIZERS} will stop {dose.name} from now on", about=(patient.who,)))
    if (severity := substance.check) and not patient.is_down:
        filtered = Modifier(FILTERS, FILTERED * (dose.halved_by == FILTERS))
        modifiers = Modifier(dose.name, severity.modifier), filtered
        label = f"Check against {dose.name}"
        check = Check(
            patient.id,
            severity.aptitude,
            None,
            label,
            modifiers,
            (Stat.RESIST_DRUGS,),
            at_home=True,
        )
        await call_test(table, check, Withstanding(dose, severity, morph_id=dose.morph_id))
    await feed_the_habit(table, patient.id, dose)


async def _decay(table: Table, patient: Character, dose: Dosage) -> None:
    key = f"decay:{dose.name}"
    before = held.effects.get(Stat.ALL_TESTS, 0) if (held := patient.condition(key)) else 0
    total = before + dose.scaled(dose.substance(table.catalog).hourly)
    harm = [Condition(f"{dose.name} damage", {Stat.ALL_TESTS.value: total}, key=key)]
    lines = [f"−{-total} to all tests."]
    if -total >= patient.durability:
        harm.append(replace(condition_named(table, Ailment.INCAPACITATED), key=f"{key}:worse"))
        lines.append("That reaches their Durability: they are incapacitated.")
    title = f"{dose.name} eats at {patient.ego.name}'s nerves"
    table.tell(Notice(title, tuple(lines), about=(patient.who,)))
    await _bring_on(table, patient, *harm)


async def _bring_on(table: Table, patient: Character, *conditions: Condition) -> None:
    for condition in conditions:
        if not is_immune(patient, condition.name):
            patient = patient.with_condition(veiled(table, replace(condition, bodily=True)))
    table.save(patient)
    await alter_all_aboard(table, patient)


async def _stress(table: Table, patient: Character, dose: Dosage, dice: str) -> None:
    value = StressValue(dice, HALF if dose.halved_by else "", source=dose.name)
    rolled = value.dose(table.dice, success=bool(dose.halved_by))
    await suffer(table, patient.id, rolled.points, None, lambda s: StressTaken(s, rolled, value))


def _booking(what: str, dose: Dosage) -> str:
    return f"{_RUNNING}{what}:{dose.morph_id}:{dose.name}"
