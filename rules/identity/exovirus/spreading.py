"""How an infection follows a mind, and stays with a body.

These run within players' actions, so they roll nothing and tell nothing.
"""

from msgspec.structs import replace

from rules.core.engine.signals import MindCopy
from rules.core.engine.table import Table
from rules.identity.exovirus.cases import InfectionCase, cases_of, in_morph
from rules.identity.exovirus.stages import close, keep
from rules.play.clock import booked


async def follow_the_mind(table: Table, copy: MindCopy) -> None:
    """Pass on what has infected a mind. Of two cases of a strain, the further one counts."""
    with table.store.glancing():
        passed = [case for case in await cases_of(table, copy.source_id) if case.in_mind]
        for own in await cases_of(table, copy.into_id) if copy.replaces else ():
            await close(table, own)
        for case in passed:
            rivals = [c for c in await cases_of(table, copy.into_id) if c.strain == case.strain]
            if any(rival.stage >= case.stage for rival in rivals):
                continue
            for rival in rivals:
                await close(table, rival)
            source = await table.ego(copy.source_id)
            idle = 0 if source.is_active else table.campaign.now - source.stored_at
            due, ends = (time and time + idle for time in (case.due, case.ends))
            new_id = table.store.new_id()
            await keep(table, replace(case, id=new_id, ego_id=copy.into_id, due=due, ends=ends))


async def review_body(table: Table, ego_id: str) -> None:
    """Follow an ego's change of body.

    An ego escapes a body's virus that has yet to reach it, and meets that of a new body.
    """
    with table.store.glancing():
        ego = await table.ego(ego_id)
        if not ego.is_active:
            return
        bodies = {body.strain: body for body in await in_morph(table, ego.morph_id)}
        for case in await cases_of(table, ego_id):
            body = bodies.pop(case.strain, None)
            if case.vector.is_bodily and not (body or case.in_mind):
                await close(table, case)
            elif case.due is not None and not await booked(table, ego_id, case.id):
                await keep(table, case)
        for body in bodies.values():
            now = table.campaign.now
            sample = body.strain, body.vector, body.rating, now
            await keep(table, InfectionCase(table.store.new_id(), *sample, ego_id, due=now))
