"""The sub-strains, and what each makes its host do."""

from enum import StrEnum

from rules.core.base.records import Record
from rules.core.characters.ego import Ego, Trait
from rules.identity.psi.sleights import SWARM_MIND, is_strain


class Urge(StrEnum):
    """A kind of influence effect."""

    DAMAGE = "Physical damage"
    ENHANCED = "Enhanced Behavior"
    RESTRICTED = "Restricted Behavior"
    DISORDER = "Mental Disorder"
    MOTIVATION = "Motivation"
    FRENZY = "Frenzy"
    HALLUCINATION = "Hallucination"


class Influence(Record):
    """One line of a sub-strain's table."""

    kind: Urge
    detail: str = ""

    @property
    def label(self) -> str:
        return f"{self.kind} ({self.detail})" if self.detail else self.kind.value


class Onset(Record):
    """A new async has one of the `gifts` and one of the `scars`, and no CP change hands."""

    gifts: tuple[str, ...] = ()
    scars: tuple[Trait, ...] = ()


class SubStrain(Record):
    """`table` runs from 1 to 6+. `others` are effects that only the GM's choice brings."""

    name: str
    onset: Onset
    table: tuple[Influence, ...]
    others: tuple[Influence, ...] = ()

    def at(self, total: int) -> Influence:
        return self.table[min(total, len(self.table)) - 1]


def _each(kind: Urge, *details: str) -> tuple[Influence, ...]:
    return tuple(Influence(kind, detail) for detail in details)


def _disorders(*names: str) -> tuple[Trait, ...]:
    return tuple(Trait(Urge.DISORDER.value, detail=name) for name in names)


HARM = Influence(Urge.DAMAGE)
STRAINS = (
    SubStrain(
        "Architect",
        Onset(
            ("Enhanced Creativity", "Grok", "Implant Skill"),
            _disorders("Bipolar Disorder", "Insomnia", "Paramnesia"),
        ),
        (
            HARM,
            Influence(Urge.ENHANCED, "Arrogance"),
            Influence(Urge.RESTRICTED, "Relaxation"),
            *_each(Urge.MOTIVATION, "Hoard", "Expose Inner Workings", "Create"),
        ),
    ),
    SubStrain(
        "Beast",
        Onset(
            ("High Pain Threshold", "Burst of Adrenaline", "Psychic Stab"),
            _disorders("ADHD", "Anxiety", "PTSD"),
        ),
        (
            HARM,
            Influence(Urge.ENHANCED, "Aggression"),
            Influence(Urge.RESTRICTED, "Remorse"),
            *_each(Urge.MOTIVATION, "Domination", "No Quarter"),
            Influence(Urge.FRENZY),
        ),
    ),
    SubStrain(
        "Haunter",
        Onset(
            ("Heightened Awareness", "Infectious Mind", "Nightmare"),
            (Trait("Addiction"), *_disorders("Cosmic Anxiety Disorder", "Paranoia")),
        ),
        (
            HARM,
            *_each(Urge.ENHANCED, "Avoidance", "Mistrust"),
            *_each(Urge.MOTIVATION, "Cut Ties", "Isolation"),
            Influence(Urge.HALLUCINATION),
        ),
    ),
    SubStrain(
        "Stranger",
        Onset(
            ("Superior Kinesics", "Basilisk Stare", "Subliminal"),
            _disorders("Dissociative Personality Disorder", "Paramnesia", "Paranoia"),
        ),
        (
            HARM,
            *_each(Urge.ENHANCED, "Deceit", "Self-Sabotage"),
            *_each(Urge.MOTIVATION, "Foil Plans", "Manipulation", "Test Limits"),
        ),
    ),
    SubStrain(
        "Xenomorph",
        Onset(
            ("Somatic Control", "Eco-Empathy", "Xeno-Empathy"),
            _disorders(
                "Alien Behavioral Disorder", "Atavism", "Body Dysmorphia", "Conversion Disorder"
            ),
        ),
        (
            HARM,
            *_each(Urge.ENHANCED, "Non-verbal Communication", "Cliquishness"),
            *_each(
                Urge.MOTIVATION, "Transform Environment", "Control Territory", "Express True Form"
            ),
        ),
    ),
    SubStrain(
        "Swarm",
        Onset((SWARM_MIND,), (Trait(Urge.ENHANCED.value, 2, "Swarm Unity"),)),
        (
            HARM,
            Influence(Urge.DISORDER, "Paramnesia"),
            Influence(Urge.RESTRICTED, "Physical Communication"),
            *_each(Urge.ENHANCED, "Cooperation with Allies", "Specialized Role"),
            Influence(Urge.MOTIVATION, "Control Territory"),
        ),
        others=(
            *_each(Urge.ENHANCED, "Avoidance", "Cliquishness", "Grooming", "Hoard", "Socialize"),
            *_each(
                Urge.MOTIVATION, "Eradicate Enemies", "Transform Environment", "Spread Infection"
            ),
        ),
    ),
)


def strain_named(typed: str) -> SubStrain | None:
    return next((strain for strain in STRAINS if is_strain(typed, strain.name)), None)


def onset_of(ego: Ego) -> Onset:
    strain = strain_named(ego.psi.strain)
    return strain.onset if strain else Onset()


def gift_of(ego: Ego) -> str | None:
    """The sleight that came free."""
    return next((name for name in ego.psi.sleights if name in onset_of(ego).gifts), None)


def scar_of(ego: Ego) -> Trait | None:
    """The negative trait that came with the sub-strain."""
    return next((trait for trait in ego.traits if trait in onset_of(ego).scars), None)


def influences_of(typed: str) -> dict[str, Influence]:
    """All that a sub-strain can bring, by label. A homebrew one draws on every table."""
    known = strain_named(typed)
    strains = (known,) if known else STRAINS
    return {each.label: each for strain in strains for each in (*strain.table, *strain.others)}
