"""Two forks becoming one ego, once any test is settled."""

from msgspec.structs import replace

from rules.core.base.names import match
from rules.core.base.people import Who
from rules.core.base.records import Tagged
from rules.core.characters.betas import within_limits
from rules.core.characters.ego import Ego, Loss, State, Trait
from rules.core.characters.limits import MAX_NOTES, MAX_SAVED_ROLLS
from rules.core.characters.traits import with_trait
from rules.core.engine.events import Event
from rules.core.engine.signals import ALTERED, MERGED, Union
from rules.core.engine.table import Table
from rules.identity.forks import frequent_merging
from rules.identity.forks.gains import Advancement, Baggage, advanced, crossed, forfeited
from rules.identity.forks.merge_plan import MERGE_TIME, Assessment, Separation
from rules.identity.forks.merge_table import Terms, Toll, marked
from rules.identity.forks.pruning import PRUNED
from rules.identity.morphs.spares import vacate
from rules.play.checks.check import TestResult
from rules.play.health.stress import Strain, suffer
from rules.play.health.stress_values import Dose
from rules.play.roster.lineage import adopt_forks, branches
from rules.play.sheets.membership import retire
from rules.play.training.downtime import take_up


class Merged(Tagged, Event):
    """A merge's outcome. `die` is the d6 that chose whose memories suffer."""

    fork: Who
    into: Who
    test: TestResult | None
    separation: Separation
    terms: Terms
    loss: Loss
    memories: tuple[Who, ...]
    die: int | None
    dose: Dose
    strain: Strain
    scar: Trait | None
    carried: Baggage
    kept: tuple[Advancement, ...]
    lost: tuple[Advancement, ...]
    rez: tuple[int, int]
    morph: str  # The fork's, if it went into storage.
    time: int
    test_due_in: int | None = None
    forfeited: tuple[str, ...] = ()

    @property
    def takes(self) -> int:
        return self.time


async def unite(
    table: Table, merge: Assessment, separation: Separation, terms: Terms, test: TestResult | None
) -> None:
    """Merge two egos into one.

    With no test, under frequent merging or on the GM's word, there is no toll.
    """
    fork, into, carried = merge.fork, merge.into, merge.carried
    toll = terms.toll(test.grade) if test else Toll("", Loss.NONE)
    dose = toll.dose(table.dice)
    die = table.dice.die(6) if toll.loss and separation.non_primary else None
    memories = ((fork.who,), (into.who,), (fork.who, into.who))[((die or 1) - 1) // 2]
    kept = merge.kept if test is None or test.grade.success else ()

    ego = replace(into.ego, rez=into.ego.rez + carried.rez)
    for trait in carried.traits:
        ego = replace(ego, traits=with_trait(ego.traits, trait))
    for gain in kept:
        ego = advanced(ego, fork.ego, gain, table.catalog)
    # What was pruned from a beta, the survivor never lost.
    forgotten = tuple(
        loss
        for loss in fork.ego.memory_losses
        if loss not in ego.memory_losses and not loss.of.startswith(PRUNED)
    )
    ego = replace(ego, memory_losses=ego.memory_losses + forgotten, gear=ego.gear + fork.ego.gear)
    ego = ego.with_fake_ids_of(fork.ego)
    if ego.owner_id == fork.ego.owner_id:
        ego = _with_jottings(ego, fork.ego)
    survivor, scar = marked(
        await table.sleeved(ego), toll, tuple(who.alias or who.name for who in memories)
    )
    table.save(within_limits(survivor) if kept else survivor)
    await take_up(table, into.id, carried.training)

    due = await frequent_merging.tally(table, merge)
    morph = await vacate(table, fork.id, into.id)
    await _mark_as_crossed(table, merge, kept)
    await adopt_forks(table, fork.ego, ego)

    def told_as(strain: Strain) -> Merged:
        lost = tuple(gain for gain in merge.offered if gain not in kept)
        return Merged(
            fork=fork.who,
            into=into.who,
            test=test,
            separation=separation,
            terms=terms,
            loss=toll.loss,
            memories=memories,
            die=die,
            dose=dose,
            strain=strain,
            scar=scar,
            carried=carried,
            kept=kept,
            lost=lost,
            rez=(into.ego.rez, ego.rez),
            morph=morph,
            time=merge.plan.surgery.time(MERGE_TIME),
            test_due_in=due,
            forfeited=forfeited(fork.ego, into.ego),
        )

    brought = carried.stress, carried.traumas
    await suffer(table, into.id, dose.points, None, told_as, carried=brought)
    hurt = (toll.loss if side.who in memories else Loss.NONE for side in (into, fork))
    await MERGED.send(table, Union(into.id, fork.id, *hurt))
    await retire(table, fork.id, State.MERGED, merged_into=into.id)
    await ALTERED.send(table, into.id)


def _with_jottings(ego: Ego, fork: Ego) -> Ego:
    """With the notes and saved rolls that its player made for the fork, as far as there is room."""
    own = ego.notes.splitlines()
    notes = "\n".join([*own, *(line for line in fork.notes.splitlines() if line not in own)])
    rolls = [*ego.saved_rolls.items()]
    rolls += (roll for roll in fork.saved_rolls.items() if not match(roll[0], ego.saved_rolls))
    return replace(ego, notes=notes[:MAX_NOTES], saved_rolls=dict(rolls[:MAX_SAVED_ROLLS]))


async def _mark_as_crossed(table: Table, merge: Assessment, kept: tuple[Advancement, ...]) -> None:
    """Keep what the fork was born with, and has brought over, from coming again by its kin."""
    line, _ = await branches(table, merge.fork.ego, merge.into.ego)
    if len(line) > 1 and (lineage := line[-1].lineage):
        then = crossed(merge.fork, lineage.then, merge.into, kept)
        table.store.put(replace(line[-1], lineage=replace(lineage, then=then)))
