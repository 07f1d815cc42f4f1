"""From a typed name, or none, to a character."""

from collections import Counter
from collections.abc import Collection
from functools import partial
from itertools import filterfalse

from rules.core.base.names import MAX_NAME, did_you_mean, fold, is_picture
from rules.core.base.refusal import Refusal, listed
from rules.core.characters.character import Character
from rules.core.characters.ego import IN_PLAY, KEPT, Ego, Listing, State, call_sign, name_key
from rules.core.engine.campaign import Seat
from rules.core.engine.secrets import Access, Viewer, access
from rules.core.engine.table import Table
from rules.play.roster.alis import MUSE, muse_of, names_muse_of, whose_muse

PARTY = "party"
EVERYONE = "everyone"
NO_CHARACTER = (
    "You have no character here yet. Take one with /character sample, "
    "make one with /new guided or /new random, or bring your own with /character import."
)


async def visible(
    table: Table, states: Collection[State] = IN_PLAY, least: Access = Access.NAME
) -> list[Listing]:
    """The characters that the actor may know of, their own first. No muse is listed."""
    viewer = table.viewer
    found = [
        c
        for c in await table.roster()
        if c.state in states and access(viewer, c) >= least and not c.is_muse
    ]
    return sorted(found, key=partial(is_own, viewer), reverse=True)


def is_own(viewer: Viewer, character: Ego | Listing) -> bool:
    return character.owner.id == viewer.user_id if character.owner else viewer.is_gm


def full_name(character: Ego | Listing) -> str:
    """What tells a character from a namesake: "Hex (Alice)" or "Hex (NPC)"."""
    return f"{character.name} ({character.owner.name if character.owner else 'NPC'})"


def typed_names(characters: Collection[Listing]) -> list[str]:
    """What to type for each of them: the name, the full name of a namesake, or at worst the id."""
    names = Counter(fold(c.name) for c in characters)
    full = Counter(fold(full_name(c)) for c in characters if names[fold(c.name)] > 1)

    def apart(namesake: Listing) -> str:
        return full_name(namesake) if full[fold(full_name(namesake))] == 1 else namesake.id

    return [c.name if names[fold(c.name)] == 1 else apart(c) for c in characters]


async def is_name(table: Table, typed: str) -> bool:
    """Whether that names a character in play whom the actor may know of."""
    return any(ego.is_active for ego in await _called(table, typed))


async def find_ego(table: Table, typed: str, *, own_first: bool = True) -> Ego:
    """The ego of that name in any state. One in play comes first, and then the actor's own."""
    fitting = await _called(table, typed)
    if not any(ego.state in KEPT for ego in fitting) and (muse := await _muse(table, typed)):
        return muse
    if not fitting:
        raise await _nobody(table, typed)

    def standing(ego: Ego) -> tuple[bool, ...]:
        is_mine = own_first and ego.owner_id == table.actor.id
        is_kept, is_exact = ego.state in KEPT, fold(ego.name) == fold(typed)
        return ego.is_active, is_kept, ego.state is State.PACKED, is_mine, not ego.serves, is_exact

    best = max(map(standing, fitting))
    fitting = [c for c in fitting if standing(c) == best]
    if len(fitting) > 1 and fitting[0].state in KEPT:
        choices = listed(dict.fromkeys(map(full_name, fitting)), "or")
        raise Refusal(
            f"Several characters are called {typed.strip()}. "
            f"Pick one of the suggestions, or type {choices}."
        )
    return fitting[-1]


async def _called(table: Table, typed: str) -> list[Ego]:
    """Those that the actor may know of with that id, name or full name. Emoji can be left out."""
    wanted = fold(typed)
    names = [typed, *(typed[:at] for at, c in enumerate(typed[: MAX_NAME + 2]) if c == "(")]
    model = table.catalog.stat_blocks.get(typed) if call_sign(typed) == typed else None
    signs = {wanted, fold(model.name if model else typed)}
    names += [model.name] if model else []
    found = [ego for name in names for ego in await table.store.find(Ego, name_key(name))]
    found = [ego for ego in found if ego.id == wanted or not ego.listing.is_muse]
    known = list({ego.id: ego for ego in found if access(table.viewer, ego)}.values())
    return (
        [
            ego
            for ego in known
            if wanted in (ego.id, fold(ego.name))
            or (ego.serves and fold(call_sign(ego.name)) in signs)
        ]
        or [ego for ego in known if wanted == fold(full_name(ego))]
        or [ego for ego in known if wanted == "".join(filterfalse(is_picture, fold(ego.name)))]
    )


async def _muse(table: Table, typed: str) -> Ego | None:
    """The active character's muse, as "muse" or by its name; or another's, as "Hex's muse"."""
    active = await active_ego(table)
    if fold(typed) == MUSE or (active and names_muse_of(active, typed)):
        return await muse_of(table, await controlled(table, None))
    whose = whose_muse(typed)
    if whose and await is_name(table, whose):
        return await muse_of(table, await controlled(table, whose))
    return None


async def _nobody(table: Table, typed: str) -> Refusal:
    known = [c.name for c in await visible(table, KEPT)]
    if fold(typed) in (PARTY, EVERYONE):
        return Refusal(f"This takes one character, so name one in place of “{typed}”.")
    advice = did_you_mean(typed, known) if known else f" {NO_CHARACTER}"
    return Refusal(f"There is no character called “{typed}”.{advice}")


async def named(table: Table, typed: str) -> Character:
    """Anyone's character in play."""
    return await table.character((await find_ego(table, typed)).id)


async def acting(table: Table, typed: str | None) -> Character:
    """A character in play whom the actor may act as: the one named, or else their active one."""
    return await table.character((await controlled(table, typed)).id)


async def controlled(table: Table, typed: str | None) -> Ego:
    """As `acting`, but the ego may be a stored one."""
    ego = await find_ego(table, typed) if typed else await active_ego(table)
    if ego is None:
        if await visible(table, least=Access.CONTROL):
            raise Refusal("Name a character, or pick your active one with /character use.")
        if stored := await visible(table, (State.STORED,), Access.CONTROL):
            raise Refusal(f"{stored[0].name} is in storage. /fork activate wakes a copy to play.")
        raise Refusal(NO_CHARACTER)
    if not table.controls(ego):
        raise Refusal(f"{ego.name} is not your character. Only their player or a GM can do that.")
    if ego.state not in KEPT:
        await table.character(ego.id)  # Refuses, saying where the ego went.
    return ego


async def active_ego(table: Table) -> Ego | None:
    """The one pinned to this channel, else the one in use, else the actor's only one."""
    seat = await seat_of(table, table.actor.id)
    for ego_id in (*(seat.pinned.get(channel) for channel in table.channels), seat.active):
        ego = await table.store.get(Ego, ego_id) if ego_id else None
        while ego and ego.merged_into:
            ego = await table.ego(ego.merged_into)
        if ego and ego.is_active and table.controls(ego):
            return ego
    own = await own_characters(table)
    return await table.ego(own[0].id) if len(own) == 1 else None


async def own_characters(table: Table) -> list[Listing]:
    """The actor's characters in play, less their drones."""
    return [c for c in await visible(table) if c.owner_id == table.actor.id and not c.serves]


async def seat_of(table: Table, user_id: int) -> Seat:
    return await table.store.get(Seat, str(user_id)) or Seat(str(user_id))
