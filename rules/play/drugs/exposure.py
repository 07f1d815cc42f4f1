"""From exposure to effect: whom a substance works on, its onset, and the ware that fights it."""

from msgspec.structs import replace

from rules.core.base.durations import HOUR, MINUTE, TURN
from rules.core.base.names import match
from rules.core.base.records import Tagged
from rules.core.base.refusal import first_obstacle
from rules.core.characters.character import Character
from rules.core.characters.effects import Condition, Stat
from rules.core.characters.terms import MorphKind
from rules.core.engine.table import Table
from rules.core.gear.substances import Application
from rules.play.checks.check import Check, Spending, TestResult
from rules.play.checks.flow import call_test, roll_test
from rules.play.clock import Happening, book
from rules.play.drugs.course import FILTERS, immunity_to, take_effect
from rules.play.drugs.doses import Dosage, DoseFoiled, DoseTaken
from rules.play.health.conditions import veiled
from rules.play.health.damage import Bodily, occupant, som_check

MEDICHINES, NANOPHAGES = "Medichines", "Nanophages"
ORAL_ONSET = 15 * MINUTE
TURN_ONSET = 2 * TURN  # To the end of the next round.
NANOPHAGES_RECOVER = 8 * HOUR
_SPENT = "nanophages"


class DoseSetsIn(Tagged, Happening):
    """The end of an onset time."""

    dose: Dosage

    async def happen(self, table: Table, ego_id: str) -> None:
        if patient := await occupant(table, self.dose.morph_id):
            await _set_in(table, patient, self.dose)


class Filtering(Bodily):
    """The SOM Check by which ware stops a dose altogether."""

    dose: Dosage

    @property
    def stakes(self) -> str:
        return f"On a success {self.dose.name} does nothing, and on a failure half."

    async def settle(self, table: Table, check: Check, result: TestResult) -> None:
        patient = await self.patient(table, check.ego_id)
        if result.grade.success:
            why = f"{self.dose.halved_by} stop it."
            table.tell(DoseFoiled(patient.who, self.dose, why, result))
        else:
            await take_effect(table, patient, self.dose, result)


def wrong_body(character: Character, way: Application) -> str:
    """Why what is taken that way can't work on their morph, or nothing."""
    body = character.sleeve
    if way is Application.APP:
        return "It runs only on a cyberbrain or an infomorph." * body.has_biological_brain
    return "It works only on biomorphs." * (body.kind is not MorphKind.BIO)


def kept_out_by(character: Character, way: Application) -> str:
    """The sealed suit or the coating that stops what would get in that way, if they wear one."""
    for item in character.gear:
        armor = character.catalog.armor.get(item.name) if item.is_in_use else None
        if armor and way in armor.keeps_out and character.outfit.has_on(armor):
            return armor.name
    return ""


async def expose(table: Table, character: Character, dose: Dosage, *, in_fight: bool) -> None:
    """Give a morph a dose. Outside a fight nobody waits for an onset of a turn."""
    turn = TURN_ONSET if in_fight else 0
    onsets = {Application.ORAL: ORAL_ONSET, Application.INJECTED: turn, Application.DERMAL: turn}
    barrier = "" if dose.willing else kept_out_by(character, dose.way)
    if why := wrong_body(character, dose.way) or (barrier and f"{barrier} keeps it out."):
        table.tell(DoseFoiled(character.who, dose, why))
    elif onset := onsets.get(dose.way):
        table.tell(DoseTaken(character.who, dose, onset))
        key, due = f"onset:{table.store.new_id()}", DoseSetsIn(replace(dose, left=None))
        await book(table, table.now + onset, character.id, key, due)
    else:
        await _set_in(table, character, dose)


def _is_immune(patient: Character, dose: Dosage) -> bool:
    """Whether immunizers have learnt a substance, or the morph was born proof against it."""
    is_nano = dose.substance(patient.catalog).type == "nano"
    born = (source.detail for source in patient.having(Stat.IMMUNE_TO_SUBSTANCE) if not is_nano)
    return bool(patient.condition(immunity_to(dose.name)) or match(dose.name, born))


async def _set_in(table: Table, patient: Character, dose: Dosage) -> None:
    ware = _defenses(patient, dose)
    why = first_obstacle(
        {
            "The morph is dead.": patient.is_dead,
            "They are immune to it.": _is_immune(patient, dose),
            f"{FILTERS} and {MEDICHINES} together stop it.": len(ware) > 1,
        }
    )
    if why:
        table.tell(DoseFoiled(patient.who, dose, why))
        return
    dose = replace(dose, halved_by="".join(ware))
    if dose.halved_by not in (FILTERS, NANOPHAGES):
        await take_effect(table, patient, dose)
        return
    if dose.halved_by == NANOPHAGES:
        until = table.now + NANOPHAGES_RECOVER
        spent = Condition(f"{NANOPHAGES} spent", until=until, key=_SPENT, bodily=True)
        table.save(patient.with_condition(veiled(table, spent)))
    check = som_check(patient, f"{dose.halved_by} against {dose.name}")
    check = replace(check, situations=(Stat.RESIST_DRUGS,))
    filtering = Filtering(dose, morph_id=dose.morph_id)
    if dose.willing:  # They want to fail, so there is nothing to ask them.
        await roll_test(table, replace(check, spending=Spending.NONE), filtering)
    else:
        await call_test(table, check, filtering)


def _defenses(patient: Character, dose: Dosage) -> list[str]:
    """The ware that fights a dose. All but filters can be told to let a drug work."""
    substance = dose.substance(patient.catalog)
    if dose.way is Application.APP or substance.cures or substance.treatment:
        return []
    if substance.type == "nano":
        ware = [] if dose.willing or patient.condition(_SPENT) else [NANOPHAGES]
    else:
        ware = [FILTERS] if dose.willing else [FILTERS, MEDICHINES]
    return [name for name in ware if patient.sleeve.has(name)]
