"""Copies of an ego that only the GMs know of, such as the one on a stack that is cut off."""

from msgspec.structs import replace

from rules.core.base.names import numbered
from rules.core.characters.character import Character
from rules.core.characters.effects import Condition
from rules.core.characters.ego import State
from rules.core.characters.terms import ForkKind
from rules.core.engine.events import Notice
from rules.core.engine.table import Table
from rules.identity.forks.forking import copy_of
from rules.identity.morphs.waking import FEED_CUT, STACK
from rules.play.health.damage import in_person
from rules.play.roster.aliases import DEFAULT_ALIAS
from rules.play.sheets.membership import enrol, retire


async def hidden_copy(table: Table, victim: Character, what: str) -> str:
    """Store the ego as it is now, where only the GMs know of it, and give the copy's id."""
    mind, _ = copy_of(victim, ForkKind.ALPHA, table.now, secret=True)
    name = numbered(
        f"{victim.ego.name[:40]} ({what})", (c.name for c in await table.store.roster())
    )
    hidden = replace(mind, name=name, owner=None, alias=DEFAULT_ALIAS, notes="", threat_id=None)
    return (await enrol(table, replace(hidden, state=State.STORED, stored_at=table.now), None)).id


async def cut_feed(table: Table, victim: Character) -> Condition:
    """Keep the ego as its stack has it, and give the condition under which it wakes as that."""
    key = FEED_CUT + await hidden_copy(table, victim, "as on the stack")
    return Condition("Stack feed cut", secret=True, key=key, bodily=True)


async def follow_the_stack(table: Table, ego_id: str) -> None:
    """Stop the recording of a harmed stack or, once it is destroyed, drop what it held."""
    victim = await in_person(table, ego_id)
    cuts = [condition for condition in victim.conditions if condition.key.startswith(FEED_CUT)]
    if not victim.sleeve.has(STACK):
        table.save(victim.without_conditions(cuts.__contains__))
        for cut in cuts:
            await retire(table, cut.key.removeprefix(FEED_CUT), State.DELETED)
    elif not cuts:
        cut = await cut_feed(table, victim)
        table.save((await in_person(table, ego_id)).with_condition(cut))
        table.tell(Notice(f"{victim.ego.name}'s stack is cut off", about=(victim.who,)))
