"""The options of a stress test."""

from discord.app_commands import Namespace, Transform

from cogs.options.kinds import OneOf, Suggested, Suggestions
from rules.core.base.names import suggest
from rules.core.characters.terms import StressKind
from rules.core.engine.table import Table
from rules.play.health.stress_values import SOURCES


async def _stress_values(_: Table, typed: str, __: Namespace) -> Suggestions:
    if any(character.isdigit() for character in typed):
        return [(f"{typed} · stress value", typed)]
    labels = {f"{name} ({value.kind})": name for name, value in SOURCES.items()}
    return [
        (f"{label}: SV {SOURCES[labels[label]].notation}", labels[label])
        for label in suggest(typed, labels)
    ]


StressValueOption = Transform[str, Suggested(_stress_values)]
Category = Transform[StressKind, OneOf({kind.name.lower(): kind for kind in StressKind})]
