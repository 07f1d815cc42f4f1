"""A new async's Psi level, sub-strain and sleights."""

from msgspec.structs import replace

from rules.core.characters.ego import Trait
from rules.core.characters.traits import with_trait
from rules.identity.psi.strains import STRAINS, gift_of, scar_of
from rules.table.creation.build import Build
from rules.table.rez.purchases import PSI_NEEDED

ONSETS = {strain.name: strain.onset for strain in sorted(STRAINS, key=lambda strain: strain.name)}


def learnable(build: Build) -> list[str]:
    """The sleights that the Psi level and the sub-strain allow."""
    level, strain = build.character.psi_level, build.ego.psi.strain
    return [
        entry.name
        for entry in build.catalog.sleights
        if entry.level in PSI_NEEDED
        and PSI_NEEDED[entry.level] <= level
        and entry.strain in (None, strain)
    ]


def with_psi(build: Build, level: int) -> Build:
    """The build at that level of Psi, less the sleights that it does not allow. 0 is no async."""
    if level:
        return _pruned(build.with_ego(traits=with_trait(build.ego.traits, Trait("Psi", level))))
    traits = tuple(trait for trait in build.ego.traits if trait.name != "Psi")
    return with_strain(build.with_ego(traits=traits), "")


def with_strain(build: Build, strain: str) -> Build:
    if strain != build.ego.psi.strain:
        build = with_gift(with_scar(build, None), None)
    return _pruned(build.with_ego(psi=replace(build.ego.psi, strain=strain)))


def with_gift(build: Build, gift: str | None) -> Build:
    replaced = (gift, gift_of(build.ego))
    bought = [name for name in build.ego.psi.sleights if name not in replaced]
    return with_sleights(build, (gift, *bought) if gift else tuple(bought))


def with_scar(build: Build, scar: Trait | None) -> Build:
    traits = tuple(trait for trait in build.ego.traits if trait != scar_of(build.ego))
    return build.with_ego(traits=with_trait(traits, scar) if scar else traits)


def with_sleights(build: Build, sleights: tuple[str, ...]) -> Build:
    return build.with_ego(psi=replace(build.ego.psi, sleights=sleights))


def _pruned(build: Build) -> Build:
    allowed = learnable(build)
    return with_sleights(build, tuple(name for name in build.ego.psi.sleights if name in allowed))
