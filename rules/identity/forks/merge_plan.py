"""A merge as it is proposed, and its forecast."""

from dataclasses import dataclass
from fractions import Fraction

from msgspec.structs import replace

from rules.core.base.durations import HOUR, YEAR
from rules.core.base.people import Who
from rules.core.base.records import Record, Tagged
from rules.core.characters.character import Character
from rules.core.characters.tracks import Track, stress_track
from rules.core.engine.events import Event
from rules.core.engine.table import Table
from rules.identity.forks.divergence import divergence_of
from rules.identity.forks.gains import Advancement, Baggage, advancements, baggage, forfeited
from rules.identity.forks.merge_table import Prospect, Terms, chance_of_stress, row_for
from rules.identity.forks.psychosurgery import Surgery, refuse_if_under_way
from rules.play.checks.check import Check, Target
from rules.play.training.downtime import courses

MERGE_TIME = HOUR


class MergePlan(Record):
    """What was asked for. `apart` overrides the clock."""

    fork: str
    into: str
    surgery: Surgery
    apart: int | None = None
    keep: tuple[str, ...] = ()  # The keys of the advancements to transfer.
    dropped: tuple[str, ...] = ()  # The labels of the traits that the GM leaves behind.
    untested: bool = False


class Separation(Record):
    """The time apart, and how it was arrived at."""

    seconds: int
    ages: tuple[int, int] | None = None
    non_primary: bool = False
    by_clock: bool = True
    synced: bool = False


@dataclass(frozen=True)
class Assessment:
    """A plan, read against the two egos as they are now."""

    plan: MergePlan
    fork: Character
    into: Character
    separation: Separation
    carried: Baggage
    offered: tuple[Advancement, ...]
    droppable: tuple[str, ...]

    @property
    def kept(self) -> tuple[Advancement, ...]:
        return tuple(gain for gain in self.offered if gain.key in self.plan.keep)

    @property
    def lost(self) -> tuple[Advancement, ...]:
        return tuple(gain for gain in self.offered if gain.key not in self.plan.keep)

    @property
    def terms(self) -> Terms:
        row = row_for(self.separation.seconds, self.fork, self.into)
        cp = sum(gain.cp for gain in self.kept)
        return Terms.of(row, self.fork, self.into, unsafe=self.plan.surgery.unsafe, cp=cp)

    @property
    def is_estranged(self) -> bool:
        """Whether the two could be merged as different egos."""
        return self.separation.seconds > YEAR

    def check(self, table: Table) -> Check:
        return self.plan.surgery.check(table, "Merging Test", self.terms.modifiers, self.into)


class MergeForecast(Tagged, Event):
    """What a merge could do. With no prospects, it takes no test."""

    fork: Who
    into: Who
    separation: Separation
    terms: Terms
    target: Target
    at_clinic: bool
    prospects: tuple[Prospect, ...]
    carried: Baggage
    kept: tuple[Advancement, ...]
    lost: tuple[Advancement, ...]
    mind: Track
    rez: int
    estranged: bool
    forfeited: tuple[str, ...] = ()

    @property
    def chance_of_trauma(self) -> Fraction:
        threshold = self.mind.threshold
        return chance_of_stress(self.prospects, threshold) if threshold else Fraction()

    @property
    def chance_of_breakdown(self) -> Fraction:
        """The chance that a merge ends in a breakdown.

        It takes new stress, which may be the fork's, to break a mind that is at its Lucidity.
        """
        room = self.mind.capacity - self.mind.points - self.carried.stress
        return chance_of_stress(self.prospects, room if self.carried.stress else max(1, room))


async def assess(table: Table, plan: MergePlan) -> Assessment:
    fork, into = await table.character(plan.fork), await table.character(plan.into)
    divergence = await divergence_of(table, fork.ego, into.ego)
    assert divergence is not None
    non_primary = divergence.ages is not None
    if plan.apart is None:
        separation = Separation(
            divergence.seconds, divergence.ages, non_primary, synced=divergence.synced
        )
    else:
        separation = Separation(plan.apart, None, non_primary, by_clock=False)
    brought = baggage(fork, divergence.baseline, into.ego)
    carried = replace(
        brought,
        traits=tuple(trait for trait in brought.traits if trait.label[:100] not in plan.dropped),
        training=tuple((await courses(table, fork.id)).values()),
    )
    offered = advancements(fork, divergence.baseline, into)
    droppable = tuple(trait.label[:100] for trait in brought.traits)
    return Assessment(plan, fork, into, separation, carried, offered, droppable)


async def forecast(table: Table, merge: Assessment) -> MergeForecast:
    await refuse_if_under_way(table, merge.fork.ego, merge.into.ego)
    surgery = merge.plan.surgery
    target = await surgery.target(table, merge.check(table))
    prospects = merge.terms.prospects(target.value, defaulting=target.defaulting)
    return MergeForecast(
        merge.fork.who,
        merge.into.who,
        merge.separation,
        merge.terms,
        target,
        surgery.at_clinic,
        () if merge.plan.untested else prospects,
        merge.carried,
        merge.kept,
        merge.lost,
        stress_track(merge.into),
        merge.into.ego.rez,
        merge.is_estranged,
        forfeited(merge.fork.ego, merge.into.ego),
    )
