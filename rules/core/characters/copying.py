"""What a copy of an ego takes with it. Every field of `Ego` is in exactly one class."""

from msgspec.structs import replace

from rules.core.characters.ego import Ego

MIND = (
    "aptitudes",
    "skills",
    "flex",
    "traits",
    "psi",
    "motivations",
    "languages",
    "rez",
    "kind",
    "printed",
    "stress",
    "traumas",
    "hardening",
    "disordered_at",
    "memory_losses",
)
"""A fork copies these, and a backup brings them back as they were."""

STANDING = (
    "id",
    "name",
    "rep",
    "profile",
    "notes",
    "saved_rolls",
    "orders",
    "spent",
    "recharges",
    "owner",
    "alias",
    "threat_id",
    "mindless",
)
"""A fork starts with these too, but they are the world's, so a backup leaves them as they are."""

OWN = (
    "gear",
    "quirks",
    "conditions",
    "spent_temporary",
    "met",
    "state",
    "stored_at",
    "has_run",
    "morph_id",
    "remote",
    "lineage",
    "merged_into",
    "swarm_links",
    "serves",
    "fake_ids",
    "posing_as",
)
"""No copy has these: possessions, passing states and ties."""


def copied(ego: Ego) -> Ego:
    """What a fork of that ego starts as, before it has an id and a name of its own."""
    return Ego(**{field: getattr(ego, field) for field in (*MIND, *STANDING)})


def with_mind_of(ego: Ego, backup: Ego) -> Ego:
    return replace(ego, **{field: getattr(backup, field) for field in MIND})
