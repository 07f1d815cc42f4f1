"""From a legal build to a character in the campaign."""

from rules.core.base.refusal import listed
from rules.core.characters.recruit import Recruit
from rules.core.engine.table import Table
from rules.identity.morphs import basket
from rules.play.sheets import membership
from rules.table.creation.budget import budget_of
from rules.table.creation.build import Build, Package
from rules.table.creation.gear import unpacked


def flex_from(morph_points: int) -> int:
    """What Morph Points that are left over become."""
    return min(basket.MAX_FLEX_BOUGHT, max(0, morph_points) // basket.FLEX_COST)


def finished(build: Build) -> Recruit:
    """With its gear packs. CP that are left become Rez, which buys the same at the same prices."""
    budget, flex = budget_of(build), flex_from(budget_of(build).mp)
    named = build.with_ego(name=build.ego.name or f"New {build.packages[Package.CAREER].name}")
    done, spare = unpacked(named.with_ego(rez=budget.cp).with_morph(extra_flex=flex))
    notes = [" · ".join(build.packages[package].name for package in Package)]
    if budget.cp:
        notes.append(f"The {budget.cp} CP left over are kept as Rez, for /rez spend.")
    if flex:
        notes.append(f"The {budget.mp} MP left over give the morph {flex} Flex.")
    if spare:
        notes.append(
            f"Not installed from the gear packs, as the morph has it or can't take it: "
            f"{listed(spare)}. Swap in gear of the same cost with /character set."
        )
    if done.character.psi_level and not done.character.psi_works:
        notes.append("Psi needs a biological brain, so it does nothing in this morph.")
    if not build.ego.name:
        notes.append("Give them a name with /character set.")
    return Recruit(done.ego, done.plan.morph, tuple(notes))


async def finish(table: Table, build: Build) -> None:
    await membership.recruit(table, finished(build))
