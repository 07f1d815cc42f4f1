"""A mission's terms, as a GM types them into one form."""

from enum import StrEnum

from rules.core.base.lists import items_in
from rules.core.base.names import match, pick
from rules.core.base.records import Record
from rules.core.base.refusal import Refusal
from rules.core.characters.catalog import Catalog
from rules.core.characters.limits import MAX_POINTS
from rules.core.engine.events import Blank, Option
from rules.core.gear.entries import Complexity
from rules.identity.morphs.bank import (
    ALL,
    EVERYTHING,
    NONE,
    RESTRICTED,
    BankTerms,
    BodyBank,
    stock_names,
)
from rules.table.missions.merchandise import SHELVES, WEAPONS, on_sale


class Proviso(StrEnum):
    """What holds on a mission, or does not."""

    EGOCAST = "egocast"
    BACKUPS = "backups"
    STOCKED = "stocked"
    RESOURCES = "resources"
    FAVORS = "favors"
    SHARING = "sharing"


USUAL = frozenset(Proviso) - {Proviso.STOCKED}
_LABELS = {
    Proviso.EGOCAST: "They egocast there",
    Proviso.BACKUPS: "Back everyone up first",
    Proviso.STOCKED: "Every morph is in stock, with no roll",
    Proviso.RESOURCES: "Resources counts there",
    Proviso.FAVORS: "Favors count there",
    Proviso.SHARING: "They may share Gear Points",
}


class MissionTerms(Record):
    """The body bank's terms, and those that are the mission's own."""

    bank: BankTerms
    egocast: bool = True
    backups: bool = True


def provisos_of(bank: BodyBank, *, egocast: bool) -> frozenset[Proviso]:
    holds = {
        Proviso.EGOCAST: egocast,
        Proviso.STOCKED: EVERYTHING in bank.always,
        Proviso.RESOURCES: bank.resources,
        Proviso.FAVORS: bool(bank.networks),
        Proviso.SHARING: bank.sharing,
    }
    return frozenset(proviso for proviso, held in holds.items() if held)


def term_blanks(bank: BodyBank, provisos: frozenset[Proviso]) -> tuple[Blank, ...]:
    options = tuple(Option(p.value, _LABELS[p], chosen=p in provisos) for p in Proviso)
    limits = "Gear, morphs or kinds of either, as in: Restricted, Weapons, Major, Synthmorphs"
    return (
        Blank("place", "Place", "Some morphs are commoner there", ", ".join(bank.places)),
        Blank("mp", "Morph Points each", "2-4 is lean, 8-10 rich", str(bank.points), True),
        Blank("gp", "Gear Points each", "10 buys one pack", str(bank.gear_allowance), True),
        Blank("limits", "Not to be had", limits, ", ".join((*bank.banned, *bank.never))),
        Blank("provisos", "Terms", options=options, most=len(options)),
    )


def read_terms(values: tuple[str, ...], bank: BodyBank, catalog: Catalog) -> MissionTerms:
    """Read the blanks that were drawn from that bank. What they don't cover stays as it is."""
    place, morph_points, gear_points, limits, picked = values
    provisos, morphs = set(picked.split()), stock_names(catalog)
    ruled_out = [_limit(word, morphs, catalog) for word in items_in(limits)]
    never = [word for word in ruled_out if word in morphs]
    always = [name for name in bank.always if name not in (EVERYTHING, *never)]
    networks = None if bank.networks else ALL
    terms = BankTerms(
        points=read_points(morph_points, "Morph Points"),
        gear_points=read_points(gear_points, "Gear Points"),
        places=place,
        resources=Proviso.RESOURCES in provisos,
        networks=networks if Proviso.FAVORS in provisos else NONE,
        always=", ".join([*always, *[EVERYTHING] * (Proviso.STOCKED in provisos)]),
        never=", ".join(never),
        banned=tuple(dict.fromkeys(word for word in ruled_out if word not in never)),
        sharing=Proviso.SHARING in provisos,
    )
    return MissionTerms(terms, Proviso.EGOCAST in provisos, Proviso.BACKUPS in provisos)


def read_points(typed: str, what: str, least: int = 0) -> int:
    if typed.strip() not in map(str, range(least, MAX_POINTS + 1)):
        raise Refusal(f"{what} takes a whole number from {least} to {MAX_POINTS}, not “{typed}”.")
    return int(typed)


def _limit(typed: str, morphs: list[str], catalog: Catalog) -> str:
    """The word that was meant, in the singular or the plural."""
    ranks = (complexity.title() for complexity in Complexity)
    known = [RESTRICTED, WEAPONS, *ranks, *SHELVES, *morphs, *on_sale(catalog)]
    spellings = (match(word, known) for word in (typed, f"{typed}s", typed.rstrip("s")))
    return next(filter(None, spellings), None) or pick(typed, known, "gear, morph or kind of them")
