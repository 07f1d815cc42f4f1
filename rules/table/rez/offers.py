"""What a character could buy, for someone who is choosing."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress

from msgspec.structs import replace

from rules.core.base.names import fold, suggest
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.characters.ego import Trait
from rules.core.characters.languages import LANGUAGES
from rules.core.characters.skills import all_skill_names, family_of
from rules.core.characters.terms import Aptitude, Network
from rules.play.training.downtime import TrainingProgress
from rules.play.training.orders import Goods, PurchaseOrder, Quote
from rules.table.rez.purchases import quote


def offers(
    character: Character, order: PurchaseOrder, courses: Mapping[str, TrainingProgress]
) -> Iterator[tuple[str, Quote]]:
    """The purchases that the rules allow and that fit a half-typed order, each with its name."""
    names = suggest(order.name, dict.fromkeys(_names(character, order.goods)))
    # A field, detail or language of one's own comes first, unless it is half of a known name.
    is_partial = any(fold(order.name) in fold(name) for name in names)
    names.insert(len(names) if is_partial else 0, order.name.strip())
    seen = set()
    for name in names:
        with suppress(Refusal):
            found = quote(character, replace(order, name=name), courses)
            if name and found.what not in seen:
                seen.add(found.what)
                yield name, found


def _names(character: Character, goods: Goods) -> Iterable[str]:
    ego, catalog = character.ego, character.catalog
    names: dict[Goods, Iterable[str]] = {
        Goods.SKILL: [*ego.skills, *all_skill_names(catalog)],
        Goods.REP: map(str, [*ego.rep, *Network]),
        Goods.APTITUDE: (aptitude.name for aptitude in Aptitude),
        Goods.SPECIALIZATION: (
            f"{skill} ({specialization})"
            for skill in ego.skills
            for specialization in family_of(skill, catalog).specializations
        ),
        Goods.SLEIGHT: catalog.sleights.names,
        Goods.LANGUAGE: LANGUAGES,
        Goods.FLEX: ["Ego Flex"],
        Goods.TRAIT: (trait.label for trait in _trait_levels(character)),
        Goods.SHED: (trait.label for trait in ego.traits),
    }
    return names[goods]


def _trait_levels(character: Character) -> Iterator[Trait]:
    for held in character.ego.traits:
        yield replace(held, level=held.level + 1)
    for entry in character.catalog.traits:
        yield from (Trait(entry.name, level + 1) for level in range(len(entry.points)))
