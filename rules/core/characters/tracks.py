"""Stress and damage, each against its three limits."""

from enum import StrEnum

from rules.core.base.records import Record
from rules.core.base.refusal import Refusal, counted
from rules.core.characters.character import Character

BREAKDOWN = "breakdown"  # The key of the condition that a full stress track brings.


class BodyState(StrEnum):
    """How a body looks to those who are not told its numbers."""

    UNHURT = ""
    HURT = "hurt"
    BADLY_HURT = "badly hurt"
    DOWN = "down"


class Track(Record):
    """Stress and traumas against TT, LUC and IR, or damage and wounds against WT, DUR and DR."""

    points: int
    injuries: int
    felt: int  # The injuries that are not being ignored.
    threshold: int | None
    capacity: int
    limit: int

    @property
    def is_down(self) -> bool:
        return self.points >= self.capacity

    @property
    def is_gone(self) -> bool:
        return self.points >= self.limit

    @property
    def health(self) -> BodyState:
        if self.is_down:
            return BodyState.DOWN
        if 2 * self.points >= self.capacity or self.injuries > 1:
            return BodyState.BADLY_HURT
        return BodyState.HURT if self.points or self.injuries else BodyState.UNHURT

    def injuries_from(self, points: int) -> int:
        """The wounds or traumas that so many points from one source cause."""
        return points // self.threshold if self.threshold else 0


def nothing_healed(name: str, track: Track, points: str, injury: str) -> Refusal:
    state = f"{track.points} {points} and {counted(track.injuries, injury)}"
    advice = f" Give an amount, or a number of {injury}s." if track.points or track.injuries else ""
    return Refusal(f"That heals nothing: {name} has {state}.{advice}")


def stress_track(character: Character) -> Track:
    return Track(
        character.ego.stress,
        character.ego.traumas,
        character.traumas_felt,
        character.trauma_threshold,
        character.lucidity,
        character.insanity_rating,
    )


def damage_track(character: Character) -> Track:
    return Track(
        character.sleeve.morph.damage,
        character.sleeve.morph.wounds,
        character.wounds_felt,
        character.wound_threshold,
        character.durability,
        character.death_rating,
    )
