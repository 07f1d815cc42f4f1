"""Egocasting: the mind and what is digital travel, and the body and its gear wait at home."""

from collections import Counter

from msgspec.structs import replace

from rules.core.base.durations import HOUR
from rules.core.base.people import Who
from rules.core.base.records import Tagged
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.characters.ego import Ego
from rules.core.characters.morph import DIGIMORPH, Morph
from rules.core.engine.events import Event
from rules.core.engine.prompts import ask, settle_open_rolls
from rules.core.engine.signals import ALTERED, Awakening
from rules.core.engine.table import Table
from rules.core.gear.items import Item, Place
from rules.identity.group_minds.crews import crew_of
from rules.identity.morphs.acquiring import Wishes, acquire
from rules.identity.morphs.bank import bank_of
from rules.identity.morphs.departures import Departure, departure_of
from rules.identity.morphs.resleeving import ResleevingOffer, in_own_morph, leave_morph, resleeve
from rules.identity.morphs.spares import spare_morphs
from rules.identity.morphs.specs import specs_of
from rules.play.items.stock import with_added
from rules.table.gear.stashes import restash, within_reach
from rules.table.missions.gear_bill import loadout_of
from rules.table.missions.gear_shop import shop_for_gear


class Egocast(Tagged, Event):
    """An ego has been sent out or, with `home`, back. `stashed` is the gear that stays behind."""

    who: Who
    morph: str
    stashed: tuple[str, ...]
    taken: tuple[str, ...]
    time: int = 0
    home: bool = False

    @property
    def takes(self) -> int:
        return self.time


async def egocast(table: Table, character: Character, lag: int = 0) -> None:
    """Send an ego out, and open the body bank at the other end."""
    await settle_open_rolls(table, character.id)
    character = await in_own_morph(table, character.id)
    if character.is_dead or character.is_lost:
        raise Refusal(f"{character.name} has to be brought back first, with /restore.")
    await _require_alone(table, character)
    morph, gear = character.morph, character.ego.gear
    left = tuple(item for item in gear if _stays_behind(item))
    home_morph = morph.id if morph and not morph.is_free else None
    stash = dict(await within_reach(table, character.ego))
    first = Departure(character.id, home_morph, left, stash=stash)
    departure = await departure_of(table, character.id) or first
    table.store.put(replace(departure, mission=(await bank_of(table)).mission))
    await restash(table, replace(character.ego, gear=_stashed(gear)), Counter())
    await leave_morph(table, await table.character(character.id), keep=True)
    upload = HOUR if character.body and character.body.has_biological_brain else 0
    digital = tuple(item.tallied for item in gear if item.place is Place.DIGITAL)
    stored = morph.model if morph and not morph.is_free else ""
    table.tell(Egocast(character.who, stored, _tallies(left), digital, upload + lag))
    await ALTERED.send(table, character.id)
    await acquire(table, await table.character(character.id), Wishes())


async def shop_on_arrival(table: Table, ego_id: str) -> None:
    """Lead an ego that has come by egocast from the body bank into the shop, once."""
    departure, bank = await departure_of(table, ego_id), await bank_of(table)
    has_shopped = (await loadout_of(table, ego_id)).mission == bank.mission
    if departure and departure.mission == bank.mission and not (has_shopped or bank.is_over):
        await shop_for_gear(table, await table.character(ego_id))


async def come_home(table: Table, character: Character, lag: int = 0) -> None:
    """Send an ego back to its morph and its gear. What it had in the field is stashed there.

    One that has died, or is lost to stress, is asked how it wakes.
    """
    if (departure := await departure_of(table, character.id)) is None:
        raise Refusal(f"{character.name} has not egocast anywhere.")
    await settle_open_rolls(table, character.id)
    character = await in_own_morph(table, character.id)
    if not character.is_dead:
        await _require_alone(table, character)
    morph = await _home_morph(table, character, departure)
    await _change_gear(table, character.ego, departure, morph, lag)
    if morph is None or morph == character.morph:
        await ALTERED.send(table, character.id)
    elif character.is_dead or character.is_lost:
        await ask(table, ResleevingOffer(character.id, morph.id or None), ego_id=character.id)
    else:
        await resleeve(table, character.id, morph, "keep")


async def _require_alone(table: Table, character: Character) -> None:
    """Refuse one who shares a morph.

    A morph that others are in can't go into storage, and leaving it may cost its owner it.
    """
    if await crew_of(table, character.id):
        raise Refusal(f"{character.name} shares a morph. End that first, with /body leave.")


async def wake_at_home(table: Table, woken: Awakening) -> None:
    """Count an ego as home once it wakes in the morph that it left there, as after a death."""
    departure, ego = await departure_of(table, woken.ego_id), await table.ego(woken.ego_id)
    if departure and departure.morph_id and departure.morph_id == ego.morph_id:
        await _change_gear(table, ego, departure, (await table.at_home(ego)).morph)


async def leave_behind(
    table: Table, ego: Ego, goods: tuple[Item, ...], departure: Departure | None
) -> bool:
    """Give an ego gear that has come to where it is not, and say whether any is physical.

    That is stashed, and what has come to its home waits with the rest.
    """
    near = await within_reach(table, ego)
    for item in _stashed(goods):
        ego = with_added(ego, item)
    await restash(table, ego, near)
    physical = [item for item in goods if _stays_behind(item)]
    if departure:
        waiting = {item.label for item in departure.gear}
        new = (item for item in physical if item.label not in waiting)
        table.store.put(replace(departure, gear=(*departure.gear, *new)))
    return bool(physical)


async def _change_gear(
    table: Table, ego: Ego, departure: Departure, morph: Morph | None, lag: int = 0
) -> None:
    """End a time away: stash the gear of the field, and fetch what was left at home."""
    gear, fetched = _fetched(ego.gear, departure.gear)
    field = tuple(item for item in ego.gear if _stays_behind(item))
    table.store.remove(departure)
    model = morph.model if morph else ""
    table.tell(Egocast(ego.who, model, _tallies(field), _tallies(fetched), lag, home=True))
    # In between, nothing is at hand. So a drone that is out is not taken for its like at home.
    table.store.put(replace(ego, gear=_stashed(ego.gear)))
    await ALTERED.send(table, ego.id)
    await restash(table, replace(await table.ego(ego.id), gear=gear), Counter(departure.stash))


async def _home_morph(table: Table, character: Character, departure: Departure) -> Morph | None:
    """The morph to go back to, unless it has died or been given away."""
    worn = character.morph
    if departure.morph_id is None:
        return worn if worn and worn.is_free and not character.is_dead else Morph("", DIGIMORPH)
    held = [*await spare_morphs(table, character.ego), *([worn] if worn else [])]
    living = (morph for morph in held if not specs_of(morph, table.catalog).is_dead)
    return next((morph for morph in living if morph.id == departure.morph_id), None)


def _stays_behind(item: Item) -> bool:
    return item.place not in (Place.DIGITAL, Place.STASHED)


def _stashed(gear: tuple[Item, ...]) -> tuple[Item, ...]:
    return tuple(item.at(Place.STASHED) if _stays_behind(item) else item for item in gear)


def _fetched(
    gear: tuple[Item, ...], left: tuple[Item, ...]
) -> tuple[tuple[Item, ...], tuple[Item, ...]]:
    """All the gear, with what was left at home back in its place; and that part of it."""
    stash = {at: item for at, item in enumerate(gear) if not item.is_at_hand}
    after, fetched = list(_stashed(gear)), []
    for was in left:
        alike = [at for at, item in stash.items() if item.label == was.label]
        same = [at for at in alike if stash[at] == was.at(Place.STASHED)]
        for at in (same or alike)[:1]:
            item = stash.pop(at)
            after[at] = was if same else item.at(was.place)
            fetched.append(after[at])
    return tuple(after), tuple(fetched)


def _tallies(items: tuple[Item, ...]) -> tuple[str, ...]:
    return tuple(item.tallied for item in items)
