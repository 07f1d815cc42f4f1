"""Who may have a trait or ware. Only a GM gives one that is barred, and a file is flagged."""

from collections.abc import Iterator

from rules.core.base.names import match
from rules.core.base.refusal import listed
from rules.core.characters.body import Body
from rules.core.characters.catalog import Requirement, TraitEntry, WareEntry
from rules.core.characters.character import Character
from rules.core.characters.effects import Stat
from rules.core.characters.ego import Trait
from rules.core.characters.skills import skill_total
from rules.core.gear.entries import HOMEBREW

OVERRULE = "A GM can overrule that with /character set."


def requirement_words(needs: Requirement) -> str:
    """Such as "a biomorph, without Oozeware"."""
    parts = {
        _a(listed((kind.label for kind in needs.kinds), "or")): needs.kinds,
        "a morph of type " + listed(needs.categories, "or"): needs.categories,
        _a(listed(needs.models, "or")): needs.models,
        "a " + listed(needs.sizes, "or").replace("_", " ") + " morph": needs.sizes,
        "a morph with " + listed(needs.ware, "or"): needs.ware,
        "a morph without " + listed(needs.without, "or"): needs.without,
        f"a morph of Availability {needs.availability} or more": needs.availability,
        "a morph with a biological brain": needs.bio_brain,
        "a swarm" if needs.swarm else "no swarm": needs.swarm is not None,
        "a morph that comes with it": needs.stock,
        f"an async with Psi {needs.psi}": needs.psi,
        f"the {listed(needs.backgrounds, 'or')} background": needs.backgrounds,
        listed(f"{skill} {least}" for skill, least in needs.skills.items()): needs.skills,
    }
    return listed(words for words, given in parts.items() if given)


def ware_bar(ware: WareEntry, body: Body) -> str:
    """Why a morph may not be given that ware, or nothing."""
    for trait in body.traits:
        entry = body.catalog.traits.get(trait.name)
        if entry and Stat.REJECTS_WARE in entry.effects and ware.ware_types != ("meshware",):
            return f"A morph with {entry.name} rejects {ware.name}."
    unmet = (needs for needs in ware.requires if not _suits_morph(needs, ware.name, body))
    return next((f"{ware.name} takes {requirement_words(needs)}." for needs in unmet), "")


def morph_trait_bar(trait: Trait, body: Body) -> str:
    """Why a morph may not be given that trait, or nothing."""
    for needs in _at_level(body.catalog.traits.get(trait.name), trait):
        if not _suits_morph(needs, trait.name, body):
            return f"{trait.label} takes {requirement_words(needs)}."
    return ""


def ego_trait_bar(trait: Trait, character: Character) -> str:
    """Why an ego may not have that trait, or nothing."""
    for needs in _at_level(character.catalog.traits.get(trait.name), trait):
        if not _suits_ego(needs, character):
            return f"{trait.label} takes {requirement_words(needs)}."
    return ""


def bars(character: Character) -> list[str]:
    """All that a character has been given and, by the book, may not have."""
    found = [ego_trait_bar(trait, character) for trait in character.ego.traits]
    if body := character.body:
        found += (morph_trait_bar(trait, body) for trait in body.morph.traits)
        added = filter(None, map(body.catalog.ware.get, body.morph.ware))
        found += (ware_bar(ware, body) for ware in added)
    return [bar for bar in found if bar]


def _a(noun: str) -> str:
    return f"{'an' if noun.lower().startswith(tuple('aeio')) else 'a'} {noun}"


def _at_level(entry: TraitEntry | None, trait: Trait) -> Iterator[Requirement]:
    return (n for n in (entry.requires if entry else ()) if n.level in (None, trait.level))


def _suits_morph(needs: Requirement, name: str, body: Body) -> bool:
    model = body.model
    if model.book == HOMEBREW:  # Nothing is known of it but its kind.
        return not needs.kinds or body.kind in needs.kinds
    among = (
        (body.kind, needs.kinds),
        (model.category, needs.categories),
        (model.name, needs.models),
        (model.size, needs.sizes),
    )
    return (
        all(not allowed or value in allowed for value, allowed in among)
        and (not needs.ware or any(map(body.has, needs.ware)))
        and not any(map(body.has, needs.without))
        and (model.availability or 0) >= needs.availability
        and (body.has_biological_brain or not needs.bio_brain)
        and needs.swarm in (None, model.wound_threshold is None)
        and (not needs.stock or any(trait.name == name for trait in model.traits))
    )


def _suits_ego(needs: Requirement, character: Character) -> bool:
    """A sheet that names no background gets the benefit of the doubt."""
    ego, background = character.ego, character.ego.profile.get("background", "")
    return (
        character.psi_level >= needs.psi
        and bool(not (needs.backgrounds and background) or match(background, needs.backgrounds))
        and all(skill_total(ego, s, character.catalog) >= n for s, n in needs.skills.items())
    )
