"""Using an item: a dose, a spray, a box of rounds, an accessory, or anything that runs out."""

from msgspec.structs import replace

from rules.core.base.names import match
from rules.core.base.records import Record, Tagged
from rules.core.base.refusal import Refusal, counted, listed
from rules.core.characters.character import Character
from rules.core.engine.consent import Proposal, with_consent
from rules.core.engine.events import Event, Notice, Visibility
from rules.core.engine.table import Table
from rules.core.gear.entries import THROWN, GearEntry, WeaponEntry
from rules.core.gear.items import Item, Place
from rules.core.gear.substances import Application
from rules.play.drugs.chemicals import smear
from rules.play.drugs.doses import Dosage
from rules.play.drugs.exposure import expose, kept_out_by, wrong_body
from rules.play.health.damage import in_person
from rules.play.health.resting import rest
from rules.play.items.fittings import (
    bracket_of,
    fittings_of,
    is_fitting,
    refitted,
    titled,
    with_fittings,
)
from rules.play.items.gear_lines import entry_of, read_item
from rules.play.items.stock import find_item, supply_of, used_up, with_added, without
from rules.play.roster.aliases import target_ids, targeted
from rules.play.roster.finding import acting, active_ego
from rules.table.combat.ammunition import arms_of, reload_weapon
from rules.table.combat.weapons import weapon_of
from rules.table.gear.keeping import GearHandled, Handling, pick_item, require_at_hand
from rules.table.initiative.fight import fight_in

CARRIER = "DMSO"


class Usage(Record):
    """How an item is used, as it was typed: how many, on whom or on which weapon, and how."""

    quantity: int | None = None
    on: str | None = None
    way: Application | None = None


class Administering(Tagged, Proposal):
    """A dose or a treatment from one character's gear, for another."""

    giver: str
    patient: str
    label: str
    usage: Usage

    async def describe(self, table: Table) -> Event:
        giver, patient = await table.character(self.giver), await table.character(self.patient)
        entry = table.catalog.gear[find_item(giver, self.label)[0].name]
        title = f"{giver.ego.public_name} would use {entry.name} on {patient.ego.public_name}"
        return Notice(title, (entry.summary,), about=(giver.who, patient.who))

    async def carry_out(self, table: Table) -> None:
        giver, patient = await table.character(self.giver), await in_person(table, self.patient)
        await _administer(table, giver, find_item(giver, self.label)[0], patient, self.usage)


async def use_gear(
    table: Table, who: str | None, typed: str, usage: Usage, visibility: Visibility
) -> None:
    """Use an item. A GM can dose anyone with what their own active character doesn't carry."""
    item = read_item(typed, table.catalog)
    entry = table.catalog.gear.get(item.name)
    own = await active_ego(table) if table.is_gm and not who else None
    is_free = table.is_gm and not (who or (own and supply_of(own, item.name)))
    if is_free and usage.on and entry and (entry.substance or entry.chemical):
        patients = [await in_person(table, ego_id) for ego_id in await target_ids(table, usage.on)]
        table.set_visibility(visibility, *(patient.ego for patient in patients))
        for patient in patients:
            if entry.chemical:
                await smear(table, patient, entry)
                continue
            dose = _dose(item, entry, patient, usage, willing=False)
            await expose(table, patient, dose, in_fight=await _in_fight(table))
        return
    character = await acting(table, who)
    table.set_visibility(visibility, character.ego)
    item, count = pick_item(character, typed, usage.quantity)
    await use_item(table, character, item, replace(usage, quantity=count))


async def use_item(table: Table, character: Character, item: Item, usage: Usage) -> None:
    require_at_hand(item)
    entry = entry_of(item, table.catalog)
    if not isinstance(entry, GearEntry):
        _spend(table, character, item, usage.quantity)
    elif weapon := await _weapon_meant(table, character, entry, usage.on):
        await fit(table, character, item, weapon)
    elif entry.substance or entry.treatment or _is_for_a_body(entry, usage):
        patient = await targeted(table, usage.on) if usage.on else character
        if table.controls(patient.ego):
            await _administer(table, character, item, await in_person(table, patient.id), usage)
        else:
            used_up(character.ego, item, usage.quantity or 1)
            proposal = Administering(character.id, patient.id, item.label, usage)
            await with_consent(table, proposal, [character.id, patient.id])
    else:
        on = await targeted(table, usage.on) if usage.on else None
        _spend(table, character, item, usage.quantity, on)


def weapons_for(character: Character, entry: GearEntry) -> list[Item]:
    """Their weapons that a kind of round, an accessory or a dose can go in or on."""
    found = []
    for item in character.ego.gear:
        weapon = weapon_of(item, character.catalog)
        if weapon and item.is_at_hand and item.quantity and weapon.category != "improvised":
            try:
                refitted(weapon, [entry.name], character.catalog)
            except Refusal:
                continue
            found.append(item)
    return found


async def fit(table: Table, character: Character, item: Item, onto: Item) -> None:
    """Load a gun, mount an accessory, coat a blade or fill grenades."""
    catalog, ego = table.catalog, character.ego
    entry, weapon = catalog.gear[item.name], weapon_of(onto, catalog)
    assert weapon is not None
    fitted = refitted(weapon, [entry.name], catalog)
    if entry.ammo:
        await reload_weapon(table, character, titled(weapon.name, [entry.name]))
        return
    if entry.name in onto.fitted:
        raise Refusal(f"{onto.label} has that already.")
    if entry.accessory:
        ego = without(ego, item, 1)[0]
    elif not weapon.modes:  # A gun draws its doses as it fires.
        filled = onto.quantity if weapon.category == THROWN else 1
        ego = used_up(ego, item, weapon.doses * filled)
    changed = with_fittings(onto, fitted, catalog)
    table.store.put(ego.with_item(onto, changed))
    notes = (f"Now: {changed.label}", entry.summary)
    table.tell(GearHandled(character.who, Handling.USES, (entry.name,), notes=notes))


def strip(table: Table, character: Character, item: Item) -> None:
    """Take a weapon's accessories off it, and back into the gear."""
    catalog = table.catalog
    names = tuple(entry.name for entry in fittings_of(item.fitted, catalog).accessories)
    bare = with_fittings(item, tuple(name for name in item.fitted if name not in names), catalog)
    ego = character.ego.with_item(item, bare)
    for name in names:
        ego = with_added(ego, Item(name))
    table.store.put(ego)
    table.tell(GearHandled(character.who, Handling.TAKES_OFF, names))


def _is_for_a_body(entry: GearEntry, usage: Usage) -> bool:
    """Whether a chemical goes on someone. Nobody is burnt who is not named."""
    return entry.chemical is not None and bool(usage.on or not entry.chemical.burns)


async def _weapon_meant(
    table: Table, character: Character, entry: GearEntry, on: str | None
) -> Item | None:
    """The weapon that is named. Rounds and accessories need one, so else the obvious one."""
    needs_one = entry.ammo or entry.accessory
    if on and is_fitting(entry):
        try:
            item = find_item(character, on)[0]
        except Refusal:
            if needs_one or table.catalog.weapons.get(on):
                raise
            return None
        if weapon_of(item, table.catalog):
            require_at_hand(item)
            return item
        if needs_one:
            raise Refusal(f"{item.label} is no weapon.")
    if not needs_one:
        return None
    fitting = weapons_for(character, entry)
    held = (await arms_of(table, character)).in_hand.get(character.id, "")
    fitting = [item for item in fitting if match(held, [item.name])] or fitting
    if not fitting:
        raise Refusal(f"{character.name} carries no weapon that takes {entry.name}.")
    if len(fitting) > 1:
        choices = listed((item.label for item in fitting), "or")
        raise Refusal(f"Say which weapon, with the on option: {choices}.")
    return fitting[0]


def _spend(
    table: Table, character: Character, item: Item, count: int | None, on: Character | None = None
) -> None:
    """Use up what is counted, or what a quantity is given for. Anything else lasts."""
    entry = entry_of(item, table.catalog)
    notes = [entry.summary] if entry else []
    if item.unit or count:
        table.store.put(used_up(character.ego, item, count or 1))
        left = item.quantity - (count or 1)
        notes.append(f"{counted(left, item.unit) if item.unit else left} left")
    if isinstance(entry, WeaponEntry):
        notes.append(
            "/attack throws one and rolls for it." if item.unit else "/attack rolls for it."
        )
    other = on.who if on and on.id != character.id else None
    table.tell(GearHandled(character.who, Handling.USES, (item.label,), other, tuple(notes)))


async def _administer(
    table: Table, giver: Character, item: Item, patient: Character, usage: Usage
) -> None:
    entry = table.catalog.gear[item.name]
    if entry.substance is None:
        _spend(table, giver, item, usage.quantity, patient)
        if entry.chemical:
            await smear(table, await in_person(table, patient.id), entry)
        else:
            await rest(table, await table.character(patient.id), entry.treatment, None)
        return
    carrier = supply_of(giver.ego, CARRIER)
    if usage.way is Application.DERMAL and usage.way not in entry.substance.applied and carrier:
        giver = giver.with_ego(gear=used_up(giver.ego, carrier, 1).gear)
        entry = replace(entry, substance=replace(entry.substance, applied=(usage.way,)))
    is_willing = patient.id == giver.id or patient.ego.owner is not None
    dose = _dose(item, entry, patient, usage, willing=is_willing and entry.category != "toxin")
    if (why := wrong_body(patient, dose.way)) and table.controls(patient.ego):
        raise Refusal(f"{entry.name} would do nothing to {patient.name}. {why}")
    if patient.id == giver.id:
        table.store.put(used_up(giver.ego, item, dose.count))
        dose = replace(dose, left=item.quantity - dose.count)
    else:
        _spend(table, giver, item, dose.count, patient)
    await expose(table, await in_person(table, patient.id), dose, in_fight=await _in_fight(table))


def _dose(
    item: Item, entry: GearEntry, patient: Character, usage: Usage, *, willing: bool
) -> Dosage:
    """A dose by the way asked for, or else the fastest open one. A digital one is an app."""
    assert entry.substance is not None
    ways = (Application.APP,) if item.place is Place.DIGITAL else entry.substance.applied
    if usage.way and usage.way not in ways:
        advice = f" {CARRIER} would carry it." if usage.way is Application.DERMAL else ""
        raise Refusal(f"The application of {entry.name} is {listed(ways, 'or')}.{advice}")
    fastest = (way for way in Application if way in ways)
    return Dosage(
        entry.name,
        patient.sleeve.morph.id,
        usage.way or min(fastest, key=lambda way: not willing and bool(kept_out_by(patient, way))),
        willing=willing,
        count=usage.quantity or 1,
        sleight=_opened(item, patient, entry.substance.opens),
    )


def _opened(item: Item, patient: Character, level: str) -> str:
    """The sleight of that level in an item's bracket, if it names one."""
    named = map(patient.catalog.sleights.get, bracket_of(item.label, patient.catalog)[1])
    return next((sleight.name for sleight in named if sleight and sleight.level == level), "")


async def _in_fight(table: Table) -> bool:
    return await fight_in(table, table.channels[0]) is not None
