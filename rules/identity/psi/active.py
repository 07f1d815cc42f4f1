"""Sleights that are running: sustained, or lasting by the clock."""

from typing import Self

from msgspec.structs import replace

from rules.core.base.names import fold, pick
from rules.core.base.people import Who
from rules.core.base.records import Document, Record, Tagged
from rules.core.base.refusal import Refusal, first_obstacle
from rules.core.characters.character import Character
from rules.core.characters.effects import Condition, Stat
from rules.core.characters.ego import Ego
from rules.core.characters.terms import MorphKind
from rules.core.engine.events import Audience, Concealable, Event, Visibility
from rules.core.engine.table import Table
from rules.identity.psi.links import insiders
from rules.identity.psi.sleights import REMOTE_TARGETING, cannot_use
from rules.play.health.conditions import is_helpless

SUSTAINING = -10


class RequiredCondition(Record):
    """A condition without which a sleight is over, as when the GM ends it."""

    ego_id: str
    key: str


class Jam(Record):
    """The two morphs of a possession."""

    own: str | None
    host: str | None


class ActiveSleight(Document):
    """One sleight at work on one target. Its conditions have keys that start with `tag`."""

    sleight: str
    user: str
    target: str | None  # None for a mind with no sheet.
    audience: Audience
    sustained: bool = False
    until: int | None = None
    via: str | None = None
    detail: str = ""
    value: int = 0  # Of the bonus that it lets someone claim, or the skill that it implants.
    jam: Jam | None = None
    marks: tuple[RequiredCondition, ...] = ()

    @property
    def caption(self) -> str:
        return self.sleight

    @property
    def tag(self) -> str:
        return f"sleight:{self.id}"

    @property
    def egos(self) -> list[str]:
        return [ego_id for ego_id in dict.fromkeys([self.user, self.target, self.via]) if ego_id]

    def keys(self) -> frozenset[str]:
        return frozenset(map(_involving, self.egos))


class Ending(Record, Concealable):
    """Something of one async's that has stopped."""

    who: Who
    what: str
    on: Who | None = None

    def masked(self, user_id: int | None) -> Self | None:
        return None if self.who.alias else self


class SleightEnded(Tagged, Event):
    """A running sleight has stopped before its time."""

    ending: Ending
    cause: str = ""

    @property
    def survives_masking(self) -> bool:
        return not self.ending.who.alias


async def running(table: Table, ego_id: str) -> list[ActiveSleight]:
    """The sleights that an ego uses, is the target of, or relays."""
    return await table.store.find(ActiveSleight, _involving(ego_id))


def veiled(table: Table, condition: Condition, bearer: Ego, source: Ego) -> Condition:
    """A condition that tells no more people of its cause than the present audience."""
    audience = table.audience
    told = audience.is_public or bearer.owner is None or bearer.owner.id in audience.users
    secret = audience.visibility is Visibility.BLIND or not told or bool(source.alias)
    return replace(condition, secret=secret, discreet=audience.is_secret and not secret)


async def impose(table: Table, ego_id: str, condition: Condition, source_id: str) -> None:
    bearer = await table.character(ego_id)
    source = await table.ego(source_id)
    table.save(bearer.with_condition(veiled(table, condition, bearer.ego, source)))


async def start(table: Table, active: ActiveSleight, *borne: tuple[str, Condition]) -> None:
    """Set a sleight running, with the conditions that those egos bear meanwhile."""
    marks = [
        RequiredCondition(ego_id, f"{active.tag}:{at}") for at, (ego_id, _) in enumerate(borne)
    ]
    for mark, (_, condition) in zip(marks, borne, strict=True):
        left = None if active.until is None else active.until - table.now
        lasting = replace(condition, key=mark.key).lasting(left, table.now)
        await impose(table, mark.ego_id, lasting, active.user)
    table.store.put(replace(active, marks=tuple(marks)))


async def stop(table: Table, active: ActiveSleight) -> Ending:
    table.store.remove(active)
    for ego in [await table.ego(ego_id) for ego_id in active.egos]:
        kept = tuple(c for c in ego.conditions if not c.key.startswith(active.tag))
        remote = None if active.jam and ego.id == active.user else ego.remote
        if (kept, remote) != (ego.conditions, ego.remote):
            table.store.put(replace(ego, conditions=kept, remote=remote))
    on = await table.ego(active.target) if active.target and active.target != active.user else None
    return Ending((await table.ego(active.user)).who, active.sleight, on.who if on else None)


async def endable(table: Table, character: Character) -> dict[str, ActiveSleight]:
    """What a character has running and the actor knows of, each under a label of its own."""
    labelled: dict[str, ActiveSleight] = {}
    for active in await running(table, character.id):
        known = table.is_gm or active.audience.visibility is not Visibility.BLIND
        if active.user == character.id and known:
            label = await describe(table, active)
            alike = sum(other.startswith(label) for other in labelled)
            labelled[f"{label} ({alike + 1})" if alike else label] = active
    return labelled


async def describe(table: Table, active: ActiveSleight) -> str:
    name = f"{active.sleight} ({active.detail})" if active.detail else active.sleight
    if active.target in (None, active.user):
        return name
    target = await table.ego(active.target or active.user)
    return f"{name} on {target.public_name}"


async def end_sleight(table: Table, character: Character, typed: str | None) -> None:
    """End the sleight that is named, on every target, or with no name all that are sustained."""
    own = await endable(table, character)
    if typed is None:
        chosen = [active for active in own.values() if active.sustained]
    else:
        chosen = [active for active in own.values() if fold(active.sleight) == fold(typed)]
        chosen = chosen or [own[pick(typed, own, "running sleight")]]
    if not chosen:
        raise Refusal(f"{character.name} sustains no sleight. Name one to end it early.")
    for active in chosen:
        await _end(table, active, "")


async def overtaken(table: Table, ego_id: str) -> list[tuple[ActiveSleight, str]]:
    """The running sleights of an ego that can't go on, each with the reason."""
    reasons = [(active, await _obstacle(table, active)) for active in await running(table, ego_id)]
    return [(active, reason) for active, reason in reasons if reason]


async def _obstacle(table: Table, active: ActiveSleight) -> str:
    egos = {ego_id: await table.at_home(await table.ego(ego_id)) for ego_id in active.egos}
    user, target = egos[active.user], egos[active.target or active.user]
    if not all(egos[mark.ego_id].condition(mark.key) for mark in active.marks):
        return "Its effect was ended."
    if not target.ego.is_active or target.is_dead or target.is_lost:
        return "The mind that it worked on is gone."
    if not active.sustained:
        return "" if all(egos[m.ego_id].ego.is_active for m in active.marks) else "Nobody bears it."
    if reason := cannot_use(user, active.sleight):
        return f"The async can't keep it up: {reason}."
    linked_to = active.target if active.jam else active.via
    obstacles = {
        "The async is out of action.": is_helpless(user),
        "The target is out of psi's reach.": not is_organic(target),
        "The link has ended.": linked_to and linked_to not in user.ego.swarm_links,
        "It can no longer be relayed.": active.via and cannot_use(user, REMOTE_TARGETING),
        "One of the two has changed body.": active.jam
        and active.jam != Jam(user.ego.morph_id, target.ego.morph_id),
    }
    return first_obstacle(obstacles)


def is_organic(character: Character) -> bool:
    """Whether there is living nerve for psi to work on, even around a cyberbrain."""
    body = character.body
    if character.having(Stat.PSI_IMMUNITY):
        return False
    return body is not None and (body.kind is MorphKind.BIO or body.has_biological_brain)


async def _end(table: Table, active: ActiveSleight, cause: str) -> None:
    audience = active.audience if active.audience.is_secret else table.audience
    with table.addressing(audience):
        narrowed = await insiders(table, *active.egos) if active.jam or active.via else audience
    with table.addressing(narrowed):
        table.tell(SleightEnded(await stop(table, active), cause))


def _involving(ego_id: str) -> str:
    return f"psi:{ego_id}"


async def review_sleights(table: Table, ego_id: str) -> None:
    for active, cause in await overtaken(table, ego_id):
        if active.sustained:
            await _end(table, active, cause)
        else:  # The clock, or whatever ended its condition, has said so.
            await stop(table, active)
