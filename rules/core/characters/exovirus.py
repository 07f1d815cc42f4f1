"""The shape of an exsurgent strain in the catalog."""

from enum import StrEnum

from rules.core.base.records import Record
from rules.core.base.shelves import Entry


class ExovirusVector(StrEnum):
    """How the virus gets in."""

    BASILISK = "basilisk hack"
    BIOLOGICAL = "biological pathogen"
    DIGITAL = "digital virus"
    NANOPLAGUE = "nanoplague"

    @property
    def is_bodily(self) -> bool:
        return self in (ExovirusVector.BIOLOGICAL, ExovirusVector.NANOPLAGUE)


class StrainStage(Record, forbid_unknown_fields=True):
    """One stage. Its stress and damage come at its end, or else `every` so often."""

    name: str
    summary: str
    lasts: str = ""  # The last stage has no end.
    times_cog: int = 0  # `lasts` is for each point of COG times this: 3 for a COG Check.
    as_nanoplague: str = ""  # In place of `lasts`.
    every: str = ""
    stress: str = ""
    damage: str = ""
    modifier: int = 0  # On all tests, once symptoms show.
    symptoms: str = ""  # What the table may be told. It never names the strain.
    overt: bool = False  # Its symptoms show by themselves.
    psi: bool = False  # It may bring the Psi trait.
    incurable: bool = False


class ExovirusEntry(Entry, kw_only=True):
    """A strain. The mind is infected once its first stage is over."""

    vectors: tuple[ExovirusVector, ...]
    stages: tuple[StrainStage, ...]
    excisable: bool = False  # By psychosurgery.
