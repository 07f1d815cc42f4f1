"""What an async starts with: each sub-strain gives one sleight and one negative trait."""

from dataclasses import dataclass

from msgspec.structs import replace

from rules.characters.ego import Ego, Trait
from rules.characters.traits import with_trait
from rules.creation.build import Build
from rules.rez.purchases import PSI_NEEDED


@dataclass(frozen=True)
class Onset:
    """A new async has one of the `gifts` and one of the `scars`, and no CP change hands."""

    gifts: tuple[str, ...]
    scars: tuple[Trait, ...]


def _disorders(*names: str) -> tuple[Trait, ...]:
    return tuple(Trait("Mental Disorder", detail=name) for name in names)


ONSETS = {
    "Architect": Onset(
        ("Enhanced Creativity", "Grok", "Implant Skill"),
        _disorders("Bipolar Disorder", "Insomnia", "Paramnesia"),
    ),
    "Beast": Onset(
        ("High Pain Threshold", "Burst of Adrenaline", "Psychic Stab"),
        _disorders("ADHD", "Anxiety", "PTSD"),
    ),
    "Haunter": Onset(
        ("Heightened Awareness", "Infectious Mind", "Nightmare"),
        (Trait("Addiction"), *_disorders("Cosmic Anxiety Disorder", "Paranoia")),
    ),
    "Stranger": Onset(
        ("Superior Kinesics", "Basilisk Stare", "Subliminal"),
        _disorders("Dissociative Personality Disorder", "Paramnesia", "Paranoia"),
    ),
    "Swarm": Onset(("Swarm Mind",), (Trait("Enhanced Behavior", 2, "Swarm Unity"),)),
    "Xenomorph": Onset(
        ("Somatic Control", "Eco-Empathy", "Xeno-Empathy"),
        _disorders(
            "Alien Behavioral Disorder", "Atavism", "Body Dysmorphia", "Conversion Disorder"
        ),
    ),
}


def onset_of(ego: Ego) -> Onset:
    return ONSETS.get(ego.psi.strain, Onset((), ()))


def gift_of(ego: Ego) -> str | None:
    """The sleight that came free."""
    return next((name for name in ego.psi.sleights if name in onset_of(ego).gifts), None)


def scar_of(ego: Ego) -> Trait | None:
    """The negative trait that came with the sub-strain."""
    return next((trait for trait in ego.traits if trait in onset_of(ego).scars), None)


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
    """At that level of Psi, less the sleights that it does not allow. Level 0 is no async."""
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
