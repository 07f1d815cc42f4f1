"""The game's closed vocabularies."""

from enum import StrEnum


class Pool(StrEnum):
    """The four pools, and the one that stands in for them all for some NPCs."""

    INSIGHT = "insight"
    MOXIE = "moxie"
    VIGOR = "vigor"
    FLEX = "flex"
    THREAT = "threat"

    @property
    def label(self) -> str:
        return self.title()


POOLS = (Pool.INSIGHT, Pool.MOXIE, Pool.VIGOR, Pool.FLEX)


class Aptitude(StrEnum):
    """The six aptitudes."""

    COG = "cog"
    INT = "int"
    REF = "ref"
    SAV = "sav"
    SOM = "som"
    WIL = "wil"

    @property
    def full_name(self) -> str:
        return _APTITUDES[self][0]

    @property
    def pool(self) -> Pool:
        return _APTITUDES[self][1]

    @property
    def check(self) -> str:
        """The effect that changes this aptitude's check."""
        return f"{self}_check"

    @property
    def skills(self) -> str:
        """The effect that changes every skill linked to this aptitude."""
        return f"{self}_skills"


_APTITUDES = {
    Aptitude.COG: ("Cognition", Pool.INSIGHT),
    Aptitude.INT: ("Intuition", Pool.INSIGHT),
    Aptitude.REF: ("Reflexes", Pool.VIGOR),
    Aptitude.SAV: ("Savvy", Pool.MOXIE),
    Aptitude.SOM: ("Somatics", Pool.VIGOR),
    Aptitude.WIL: ("Willpower", Pool.MOXIE),
}


class Network(StrEnum):
    """The seven rep networks."""

    CIRCLE_A = "@-rep"
    CIVICNET = "c-rep"
    FAME = "f-rep"
    GUANXI = "g-rep"
    THE_EYE = "i-rep"
    RESEARCH = "r-rep"
    EXPLORENET = "x-rep"


class MorphKind(StrEnum):
    """What a morph is made of. Pods and uplifts are biological."""

    BIO = "bio"
    SYNTH = "synth"
    INFO = "info"

    @property
    def label(self) -> str:
        return f"{self}morph"


class ForkKind(StrEnum):
    """How faithful a copy an ego is."""

    ALPHA = "alpha"
    BETA = "beta"
    GAMMA = "gamma"


class StressKind(StrEnum):
    """The four categories of stressful experience."""

    ALIENATION = "alienation"
    HELPLESSNESS = "helplessness"
    UNKNOWN = "the unknown"
    VIOLENCE = "violence"
