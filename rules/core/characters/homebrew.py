"""How the names on a sheet meet the catalog, and what to say when they do not."""

from collections.abc import Iterable, Iterator

from rules.core.base.names import clean, did_you_mean, fold, match, pick_or_new, slips_of, unquoted
from rules.core.base.refusal import listed
from rules.core.base.shelves import E, Shelf
from rules.core.characters.body import HOMEBREW_DURABILITY
from rules.core.characters.catalog import Catalog
from rules.core.characters.character import Character
from rules.core.characters.ego import Ego
from rules.core.characters.limits import MAX_LINE
from rules.core.characters.morph import Morph
from rules.core.characters.requirements import bars
from rules.core.characters.skills import family_of, untrained_total

_LIKELY_TYPO = 76  # Stricter than for a command, since a sheet may well hold homebrew.


def spelled(name: str, shelf: Shelf[E]) -> str:
    """A name as the catalog spells it, with its "(detail)". A homebrew name stays as it is."""
    entry = shelf.get(name)
    if entry is None:
        return name
    head, bracket, detail = name.partition("(")
    return f"{entry.name} ({detail}" if bracket and shelf.get(head) is entry else entry.name


def meant(typed: str, shelf: Shelf[E], limit: int = MAX_LINE) -> str:
    """As `spelled`, for what is typed at the table: a slip is asked about, unless in quotes."""
    name = clean(unquoted(typed), shelf.noun, limit)
    if not shelf.get(name) and unquoted(typed) == typed:
        pick_or_new(name.partition(" (")[0], shelf.names, shelf.noun, limit)
    return clean(spelled(name, shelf), shelf.noun, limit)


def is_stock(ware: str, model: str, catalog: Catalog) -> bool:
    """Whether that ware comes with the model. With a detail of its own it is another copy."""
    entry = catalog.morphs.get(model)
    stock = entry.ware if entry else ()
    return match(ware, (*stock, *(name.partition("(")[0] for name in stock))) is not None


def remarks(
    ego: Ego, morph: Morph | None, catalog: Catalog, stored: Iterable[Morph] = ()
) -> list[str]:
    """What was accepted, but may not be what its writer meant."""
    morphs = [morph, *stored] if morph else [*stored]
    found = [
        *_on_health(Character(ego, morph, catalog)),
        *_on_homebrew(ego, morphs, catalog),
        *_on_ego(ego, catalog),
        *bars(Character(ego, morph, catalog)),
    ]
    return list(dict.fromkeys(found))


def _on_health(character: Character) -> Iterator[str]:
    if character.is_down:
        damage = character.sleeve.morph.damage
        state = "dead" if character.is_dead else "out of action"
        yield (
            f"With {damage} damage and Durability {character.durability}, the morph is {state}. "
            "Damage counts up from 0."
        )
    if (stress := character.ego.stress) >= character.lucidity:
        yield f"Stress {stress} has reached Lucidity {character.lucidity}. Stress counts up from 0."


def _on_homebrew(ego: Ego, morphs: list[Morph], catalog: Catalog) -> Iterator[str]:
    def note(name: str, shelf: Shelf[E]) -> Iterator[str]:
        if any(condition.name == name for condition in ego.conditions):
            return homebrew_note(name, shelf, "the effect of that name")
        return homebrew_note(name, shelf)

    for morph in morphs:
        numbers = f"Durability {HOMEBREW_DURABILITY}"
        stats = "the numbers given" if morph.durability else f"{numbers} until you set its own"
        if not morph.block:
            yield from homebrew_note(morph.model, catalog.morphs, stats)
        for ware in morph.ware:
            yield from note(ware, catalog.ware)
    for trait in ego.traits + tuple(trait for morph in morphs for trait in morph.traits):
        yield from note(trait.name, catalog.traits)
    for sleight in ego.psi.sleights:
        yield from note(sleight, catalog.sleights)


def homebrew_note(name: str, shelf: Shelf[E], having: str = "no effect on rolls") -> Iterator[str]:
    if shelf.get(name) is None:
        yield (
            f"The {shelf.noun} “{name}” is not in the catalog, so it is homebrew, with {having}."
            + did_you_mean(name, shelf.names, _LIKELY_TYPO)
        )


def _on_ego(ego: Ego, catalog: Catalog) -> Iterator[str]:
    for name, skill in ego.skills.items():
        if skill.total < (untrained := untrained_total(ego, name, catalog)):
            yield (
                f"{name} {skill.total} is below the {untrained} that its aptitude gives. "
                "Skills are totals, with the aptitude counted in."
            )
    for name in ego.skills:
        field = name.partition(": ")[2]
        fields = family_of(name, catalog).fields
        if field not in fields and (near := slips_of(field, fields)):
            yield f"{name} is taken as a field of its own. Did you mean {listed(near, 'or')}?"
    for trait in ego.traits:
        if (entry := catalog.traits.get(trait.name)) and not entry.ego:
            yield f"{entry.name} is a morph trait, but is listed for the ego and will follow it."
    yield from sleight_notes(ego, catalog)


def sleight_notes(ego: Ego, catalog: Catalog) -> Iterator[str]:
    """Why sleights that are on a sheet can't be used."""
    level, held = ego.trait_level("Psi"), ego.psi.sleights
    if held and not level:
        yield "Sleights do nothing without the Psi trait. Add Psi 1 or Psi 2 to the traits."
    for sleight in filter(None, map(catalog.sleights.get, held)):
        if sleight.strain and fold(sleight.strain) != fold(ego.psi.strain):
            yield f"{sleight.name} is only for the {sleight.strain} sub-strain."
        elif sleight.needs and sleight.needs not in held:
            yield f"{sleight.name} does nothing without {sleight.needs}."
        elif level == 1 and sleight.level != "chi":
            yield f"{sleight.name} is psi-{sleight.level}, which needs Psi 2."
