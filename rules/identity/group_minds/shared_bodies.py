"""Egos moving into a shared body and out of it."""

from msgspec.structs import replace

from rules.core.base.durations import TURN
from rules.core.base.people import Who
from rules.core.base.records import Tagged
from rules.core.base.refusal import Refusal, counted
from rules.core.characters.body import Body
from rules.core.characters.character import Character
from rules.core.characters.crew import Crew, Hold, Rider, Sharing
from rules.core.characters.ego import Ego, sleeve_key
from rules.core.characters.morph import DIGIMORPH, Morph
from rules.core.engine.consent import Proposal, with_warning
from rules.core.engine.events import Event, Notice
from rules.core.engine.losses import forewarned
from rules.core.engine.prompts import ask, settle_open_rolls
from rules.core.engine.signals import ALTERED
from rules.core.engine.table import Table
from rules.identity.group_minds.crew_status import CrewChange, News, tell_of
from rules.identity.group_minds.crews import body_of, crew_around, crew_of, extra_egos, sharing_of
from rules.identity.morphs.resleeving import ResleevingOffer, leave_morph
from rules.identity.morphs.resleeving_tests import ORDINARY, resleeving_tests
from rules.identity.morphs.spares import vacate
from rules.identity.morphs.specs import specs_of
from rules.identity.morphs.waking import wakings
from rules.play.roster.finding import named

_WARE_NEEDED = (
    "It takes Multi-Ego Controls on a cyberbrain with a Ghostrider Module for each extra ego (5 at "
    "most), or one Multiple Personalities for each (3 at most). /character set adds ware."
)


class Disembarked(Tagged, Event):
    """An ego is out of a shared body. `now_in` is the model of its morph, if it has one."""

    who: Who
    model: str
    now_in: str
    in_play: bool
    released: tuple[str, ...]
    crowded_out: bool


class Boarding(Tagged, Proposal):
    """An ego moves into another's morph."""

    guest: str
    host: str
    tests: bool

    async def describe(self, table: Table) -> Event:
        guest, host, crew = await self._parties(table)
        title = f"{guest.name} would share {host.name}'s {host.sleeve.morph.model}"
        terms = f"{crew.sharing}: they share the morph's pools, damage and wounds."
        asked = Notice(title, (terms,), about=(guest.who, host.who))
        return await forewarned(table, asked, self._move_in, guest.id)

    async def carry_out(self, table: Table) -> None:
        await settle_open_rolls(table, self.guest)
        guest = await table.character(self.guest)
        stress = (await wakings(table, guest))[0].stress if guest.is_dead else ORDINARY
        await self._move_in(table)
        if self.tests or guest.is_dead:
            await resleeving_tests(table, guest.id, stress)

    async def _move_in(self, table: Table) -> None:
        guest, _, crew = await self._parties(table)
        old = await crew_of(table, guest.id)
        rider = old.rider(guest.id) if old else Rider(guest.id, guest.ego.morph_id)
        if guest.is_dead:
            await leave_morph(table, guest, keep=False)
        else:
            await vacate(table, guest.id, keeper=guest.id)
        table.store.put(replace(await table.ego(guest.id), morph_id=crew.id))
        await review_crew(table, guest.id)
        crew = replace(crew, riders=(*crew.riders, rider), keeper=crew.host)
        table.store.put(crew)
        await tell_of(table, crew, News(CrewChange.BOARDED, guest.who))
        await ALTERED.send(table, guest.id)

    async def _parties(self, table: Table) -> tuple[Character, Character, Crew]:
        guest, host = await table.character(self.guest), await table.character(self.host)
        guest.ego.require_independent("move into another body")
        if guest.is_remote or host.is_remote:
            raise Refusal("Both must be in their own morphs first, not running another.")
        body = host.sleeve
        if guest.ego.morph_id == body.morph.id:
            raise Refusal(f"{guest.name} is in that body already. Name someone else's as the host.")
        if host.is_dead:
            raise Refusal(f"{host.name}'s morph is dead.")
        sharing = sharing_of(body)
        if sharing is None:
            raise Refusal(f"{host.name}'s {body.morph.model} can't be shared. {_WARE_NEEDED}")
        crew = await crew_of(table, host.id) or Crew(body.morph.id, (Rider(host.id),), sharing)
        if len(crew.riders) > (room := extra_egos(body, sharing)):
            full = f"{host.name}'s {body.morph.model} is full, with {counted(room, 'extra ego')}."
            raise Refusal(f"{full} {_WARE_NEEDED}")
        return guest, host, crew


class Disembarking(Tagged, Proposal):
    """An ego moves out of a shared morph. If the morph was theirs, it stays with the others."""

    ego_id: str

    async def describe(self, table: Table) -> Event:
        character = await table.at_home(await table.ego(self.ego_id))
        title = f"Should {character.name} leave the {character.sleeve.morph.model} to the others?"
        hint = "To keep it, have them go instead: /body leave, or the primary's /body eject."
        asked = Notice(title, (hint,), about=(character.who,))
        return await forewarned(table, asked, self.carry_out, self.ego_id)

    async def carry_out(self, table: Table) -> None:
        character = await table.at_home(await table.ego(self.ego_id))
        crew = await crew_of(table, self.ego_id)
        if crew is None:
            raise Refusal(f"{character.name} shares no body any more.")
        rider = crew.rider(self.ego_id)
        if character.is_dead:
            own = await _left_behind(table, rider)
            await ask(
                table, ResleevingOffer(self.ego_id, own.id if own else None), ego_id=self.ego_id
            )
        else:
            await _move_out(table, rider)
            await ALTERED.send(table, self.ego_id)


async def board(table: Table, guest: Character, typed: str, *, tests: bool) -> None:
    """Move into the body that someone is in, with the consent of its primary."""
    host = await named(table, typed)
    crew = await crew_of(table, host.id)
    asked = tuple(dict.fromkeys([guest.id, crew.primary if crew else host.id]))
    await with_warning(table, Boarding(guest.id, host.id, tests), guest.id, asked)


async def disembark(table: Table, character: Character) -> None:
    """Move out. From a dead morph that is a resleeving, with all that a death costs."""
    await settle_open_rolls(table, character.id)
    await crew_around(table, character)
    await with_warning(table, Disembarking(character.id), character.id)


async def eject(table: Table, character: Character, typed: str) -> None:
    crew, other = await shipmate(table, character, typed)
    _require_primary(table, character, crew, "put another ego out")
    await disembark(table, other)


async def promote(table: Table, character: Character, typed: str) -> None:
    """Make another ego the primary. Everyone keeps what they hold."""
    crew, other = await shipmate(table, character, typed)
    _require_primary(table, character, crew, "name a new primary")
    if other.id == crew.primary:
        raise Refusal(f"{other.name} is the primary already.")
    riders = tuple(sorted(crew.riders, key=lambda rider: rider.ego_id != other.id))
    crew = replace(crew, riders=riders, assignments=crew.holds(await body_of(table, crew)))
    table.store.put(crew)
    await tell_of(table, crew, News(CrewChange.PROMOTED, other.who))


async def shipmate(table: Table, character: Character, typed: str) -> tuple[Crew, Character]:
    """A character's crew, and the one in it who is named."""
    crew, other = await crew_around(table, character), await named(table, typed)
    if other.id not in crew.ego_ids:
        raise Refusal(f"{other.name} is not in {character.name}'s body.")
    return crew, other


def _require_primary(table: Table, character: Character, crew: Crew, to: str) -> None:
    if character.id != crew.primary and not table.is_gm:
        raise Refusal(f"Only the body's primary ego or a GM can {to}.")


async def _left_behind(table: Table, rider: Rider) -> Morph | None:
    """The morph that an ego came from, while it is alive and theirs."""
    morph = await table.store.get(Morph, rider.came_from) if rider.came_from else None
    is_theirs = morph is not None and morph.keeper == rider.ego_id
    return morph if morph and is_theirs and not specs_of(morph, table.catalog).is_dead else None


async def _move_out(table: Table, rider: Rider) -> None:
    """Move an ego back to the morph that it came from, if it has that, or else to a digimorph."""
    morph = await _left_behind(table, rider) or Morph(table.store.new_id(), DIGIMORPH)
    table.store.put(replace(morph, keeper=None))
    table.store.put(replace(await table.ego(rider.ego_id), morph_id=morph.id))


async def review_crew(table: Table, ego_id: str) -> None:
    """Bring a crew into line with who is still in the morph, and with its ware and health."""
    crew = await crew_of(table, ego_id)
    morph = await table.store.get(Morph, crew.id) if crew else None
    if crew is None or morph is None:
        return
    body = Body(morph, table.catalog)
    inside = {ego.id for ego in await table.store.find(Ego, sleeve_key(crew.id))}
    aboard = tuple(rider for rider in crew.riders if rider.ego_id in inside)
    sharing = sharing_of(body) or crew.sharing
    guests = [rider for rider in aboard if rider.ego_id != crew.host]
    room = extra_egos(body, sharing) + (len(guests) == len(aboard))
    crowded_out = [] if crew.dead else guests[room:]
    staying = tuple(rider for rider in aboard if rider not in crowded_out)
    for rider in crowded_out:
        await _move_out(table, rider)
    for rider in crew.riders:
        if rider not in staying:
            table.tell(await _departure(table, crew, body, rider, rider in crowded_out))
    if len(staying) > 1:
        await _carry_on(table, crew, replace(crew, riders=staying, sharing=sharing), body)
    else:
        table.store.remove(crew)
    for rider in crowded_out:
        await ALTERED.send(table, rider.ego_id)


async def _departure(
    table: Table, crew: Crew, body: Body, rider: Rider, crowded_out: bool
) -> Disembarked:
    character = await table.at_home(await table.ego(rider.ego_id))
    return Disembarked(
        character.who,
        body.morph.model,
        character.morph.model if character.morph else "",
        character.ego.is_active,
        tuple(hold.function for hold in crew.holds(body) if hold.ego_id == rider.ego_id),
        crowded_out,
    )


async def _carry_on(table: Table, before: Crew, crew: Crew, body: Body) -> None:
    """Go on with those who are left.

    What the departed held passes to the primary. Death, or other ware, ends every hold.
    """
    primary = await table.at_home(await table.ego(crew.primary))
    crew = replace(crew, dead=primary.is_dead)
    if crew.dead or crew.sharing is not before.sharing:
        crew = replace(crew, assignments=())
    elif crew.riders != before.riders:
        usable_at = table.now + TURN if crew.sharing is Sharing.CONTROLS else 0
        for hold in before.holds(body):
            if hold.ego_id not in crew.ego_ids:
                crew = crew.with_hold(Hold(hold.function, crew.primary, usable_at))
    if crew == before:
        return
    table.store.put(crew)
    # The going of a hidden ego that held nothing must not show.
    gone = [await table.ego(other) for other in before.ego_ids if other not in crew.ego_ids]
    if crew.dead and not before.dead:
        await tell_of(table, crew, News(CrewChange.DIED, primary.who))
    elif replace(crew, riders=before.riders) != before or any(not ego.alias for ego in gone):
        await tell_of(table, crew)
