"""Which ware goes into which morph."""

from rules.core.base.names import match
from rules.core.base.refusal import Refusal, listed
from rules.core.characters.body import Body
from rules.core.characters.catalog import WareEntry
from rules.core.characters.requirements import OVERRULE, ware_bar
from rules.core.characters.terms import MorphKind
from rules.core.gear.entries import Complexity

MESHWARE = "meshware"
WARE_TYPES = {
    MorphKind.BIO: ("bioware", "cyberware", "nanoware"),
    MorphKind.SYNTH: ("hardware", "nanoware"),
    MorphKind.INFO: (MESHWARE,),
}
WARE_COSTS = {Complexity.MINOR: 1, Complexity.MODERATE: 2, Complexity.MAJOR: 3}
REPEATABLE = ("Ghostrider Module", "Multiple Personalities", "Weapon Mount", "Extra Limbs")


def takes(body: Body) -> tuple[str, ...]:
    """The types of ware that a morph takes. Meshware runs on any cyberbrain."""
    own = WARE_TYPES[body.kind]
    return (*own, MESHWARE) if MESHWARE not in own and body.has("Cyberbrain") else own


def fits(ware: WareEntry, body: Body) -> bool:
    return _is_made_for(ware, body) and not ware_bar(ware, body)


def _is_made_for(ware: WareEntry, body: Body) -> bool:
    return not set(ware.ware_types).isdisjoint(takes(body))


def is_installed(name: str, body: Body) -> bool:
    """Whether one more would add nothing. With a detail of its own it is another copy."""
    held = (*body.ware, *(other.partition("(")[0] for other in body.ware))
    return name not in REPEATABLE and match(name, held) is not None


def ware_for(body: Body) -> list[WareEntry]:
    """All that is for sale and would go into a morph."""
    return [
        ware
        for ware in body.catalog.ware
        if ware.complexity in WARE_COSTS and fits(ware, body) and not is_installed(ware.name, body)
    ]


def require_fit(name: str, body: Body) -> None:
    """Refuse ware that a morph has, or can't take. Homebrew ware fits anything."""
    model, entry = body.morph.model, body.catalog.ware.get(name)
    if entry and not _is_made_for(entry, body):
        hint = " Meshware needs a Cyberbrain." if MESHWARE in entry.ware_types else ""
        raise Refusal(
            f"{entry.name} is {listed(entry.ware_types, 'or')}, and the {model} "
            f"({body.kind.label}) takes only {listed(takes(body))}.{hint}"
        )
    if is_installed(name, body):
        raise Refusal(f"The {model} has {name} already.")
    if entry and (bar := ware_bar(entry, body)):
        raise Refusal(f"{bar} {OVERRULE}")


def require_for_sale(ware: WareEntry) -> None:
    if ware.complexity not in WARE_COSTS:
        raise Refusal(f"{ware.name} is not for sale. A GM can add it with /character set.")


def ware_cost(ware: WareEntry) -> int:
    """What ware costs, in Morph Points or Gear Points alike."""
    assert ware.complexity is not None
    return WARE_COSTS[ware.complexity]
