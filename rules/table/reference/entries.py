"""An article for each entry of the catalog."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from rules.core.base.refusal import counted, listed
from rules.core.base.shelves import Entry, Shelf
from rules.core.characters.catalog import (
    Catalog,
    ConditionEntry,
    GearPackEntry,
    MorphEntry,
    PackageEntry,
    PackageSkill,
    SkillEntry,
    SleightEntry,
    TemplateEntry,
    TraitEntry,
    WareEntry,
)
from rules.core.characters.requirements import requirement_words
from rules.core.characters.stat_block import StatBlockEntry
from rules.core.characters.terms import Aptitude
from rules.core.gear.entries import ArmorEntry, GearEntry, Priced, WeaponEntry
from rules.play.npcs.block_summary import summary_of
from rules.table.combat.weapons import missiles
from rules.table.reference.articles import Article, CommandCall, Fact, Heading, signed
from rules.table.reference.effect_words import bonus_words, in_words

E = TypeVar("E", bound=Entry)
Figures = dict[str, object]  # One line of facts. None, and whatever is empty, is left out.

IN_THE_BOOK = "The bot adds no modifier for it. The book says what it does."


class _Account(NamedTuple):
    figures: list[Figures]
    calls: list[str]
    lines: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()


def entry_articles(catalog: Catalog) -> list[Article]:
    def shelved(shelf: Shelf[E], describe: Callable[[E, Catalog], _Account]) -> Iterator[Article]:
        for entry in shelf:
            figures, calls, lines, aliases = describe(entry, catalog)
            yield Article(
                Heading(entry.name, shelf.noun, entry.book, entry.page),
                entry.aliases + aliases,
                tuple(filter(None, map(_facts, figures))),
                (entry.summary,) if entry.summary else lines,
                calls=tuple(map(CommandCall.read, calls)),
            )

    packages = (catalog.backgrounds, catalog.careers, catalog.interests, catalog.factions)
    return [
        *shelved(catalog.skills, _skill),
        *shelved(catalog.morphs, _morph),
        *shelved(catalog.traits, _trait),
        *shelved(catalog.sleights, _sleight),
        *shelved(catalog.conditions, _condition),
        *shelved(catalog.weapons, _weapon),
        *shelved(catalog.armor, _armor),
        *shelved(catalog.ware, _ware),
        *shelved(catalog.gear, _gear),
        *shelved(catalog.stat_blocks, _stat_block),
        *shelved(catalog.templates, _template),
        *(article for shelf in packages for article in shelved(shelf, _package)),
        *shelved(catalog.gear_packs, _gear_pack),
    ]


def _facts(figures: Figures) -> tuple[Fact, ...]:
    return tuple(Fact(label, str(v)) for label, v in figures.items() if v is not None and v != "")


def _commas(words: Iterable[str]) -> str:
    return ", ".join(word.replace("_", " ") for word in words if word)


def _price(gear: Priced) -> Figures:
    return {
        "Complexity": _commas([(gear.complexity or "").title(), "restricted" * gear.restricted]),
        "GP": gear.gp,
    }


def _added_as(field: str, entry: Entry) -> str:
    return f"/character set field:{field} value:{entry.name}"


def _skill(skill: SkillEntry, _: Catalog) -> _Account:
    times = f" × {skill.multiplier}" if skill.multiplier > 1 else ""
    fields: Figures = {
        f"{aptitude.name} fields": _commas(f for f, a in skill.fields.items() if a is aptitude)
        for aptitude in Aptitude
    }
    in_full = tuple(f"{skill.name}: {field}" for field in skill.fields)
    figures: list[Figures] = [
        {"Aptitude": skill.aptitude.name + times, "Pool": skill.aptitude.pool.label},
        {"Type": _commas(skill.types)},
        *({label: names} for label, names in fields.items()),
        {"Specializations": _commas(skill.specializations)},
    ]
    return _Account(figures, [f"/test skill:{next(iter(in_full), skill.name)}"], aliases=in_full)


def _morph(morph: MorphEntry, _: Catalog) -> _Account:
    local, armor = morph.local_availability, morph.frame_armor
    figures: list[Figures] = [
        {"Type": morph.category, "Size": _commas([morph.size or ""])},
        {"Cost": f"{morph.cost_mp} MP", "Availability": morph.availability or "the GM's to grant"},
        {f"Availability ({local.where})": local.value} if local else {},
        {"DUR": morph.durability, "WT": morph.wound_threshold, "DR": morph.death_rating},
        {pool.label: points for pool, points in morph.pools.items()},
        {"Frame": morph.frame, "Armor": armor and f"{armor.energy}/{armor.kinetic}"},
        {f"{name} DV": damage for name, damage in morph.natural_attacks.items()},
        {"Movement": _commas(morph.movement)},
        {"Ware": _commas(morph.ware)},
        {"Traits": _commas(trait.label for trait in morph.traits)},
    ]
    return _Account(figures, [f"/morph acquire morph:{morph.name}"])


def _trait(trait: TraitEntry, catalog: Catalog) -> _Account:
    holders = listed(filter(None, ["ego" * trait.ego, "morph" * trait.morph]), "or")
    unit = listed(filter(None, ["CP" * trait.ego, "MP" * trait.morph]), "or")
    figures: list[Figures] = [
        {"Type": f"{'positive' if trait.positive else 'negative'}, {holders}"},
        {"Cost" if trait.positive else "Bonus": f"{'/'.join(map(str, trait.points))} {unit}"},
        {"Effect": in_words(trait.effects, catalog)},
        {"Each level": in_words(trait.per_level, catalog)},
        {"At most": _commas(f"{name} {cap}" for name, cap in trait.caps.items())},
        *_terms(trait),
    ]
    return _Account(figures, [_added_as("Trait" if trait.ego else "Morph trait", trait)])


def _terms(entry: TraitEntry | WareEntry) -> Iterator[Figures]:
    yield {"If apt": "; ".join(map(bonus_words, entry.bonuses))}
    for needs in entry.requires:
        yield {f"Level {needs.level} takes" if needs.level else "Takes": requirement_words(needs)}
    yield {"Run by": "the GM" * (entry.handled_by == "gm")}


def _sleight(sleight: SleightEntry, catalog: Catalog) -> _Account:
    use, bonus = sleight.use, sleight.bonus
    dice = {
        "DV": use.damage,
        "SV": use.stress,
        "Mental armor": use.mental_armor,
        "Heals stress": use.heals_stress,
    }
    grows = ", and as much again for each superior" * bool(bonus and bonus.per_level)
    does: list[Figures] = [
        {"Effect": in_words(sleight.effects | use.effects, catalog)},
        {label: f"{roll}, +1d6 for each superior" for label, roll in dice.items() if roll},
        {"Each superior": in_words(use.per_superior, catalog)},
        {"If apt": bonus and bonus_words(replace(bonus, per_level=False)) + grows},
        {"Run by": "the GM" * (sleight.handled_by == "gm")},
    ]
    figures: list[Figures] = [
        {"Type": f"psi-{sleight.level}", "Infection Mod": sleight.infection_mod},
        {"Action": sleight.action, "Duration": _commas([sleight.duration])},
        {"Sub-strain": sleight.strain, "Needs": sleight.needs},
        *does,
    ]
    calls = [f"/psi use sleight:{sleight.name}"] if sleight.level == "gamma" else []
    calls += [f"/test extras:with {sleight.name}"] if bonus else []
    return _Account(figures, [*calls, _added_as("Sleight", sleight)])


def _weapon(weapon: WeaponEntry, catalog: Catalog) -> _Account:
    extra = weapon.adds_to_unarmed
    unarmed = None if extra is None else f"unarmed {signed(extra)}".removesuffix(" 0")
    ammo = f"{weapon.ammo}+{weapon.chambered}" if weapon.chambered else weapon.ammo
    figures: list[Figures] = [
        {"Type": weapon.category, "Skill": weapon.skill, "Mode of": weapon.mode_of},
        {"DV": weapon.damage or unarmed, "Armor": weapon.armor_used},
        {"Modes": "/".join(weapon.modes), "Ammo": ammo, "Range": _meters(weapon.range_m)},
        {"Area": weapon.area, "Radius": _meters(weapon.radius_m), "Missile": weapon.missile_size},
        {"Traits": _commas(weapon.traits)},
        {"Reach": signed(weapon.reach_bonus) if weapon.reach_bonus else None},
        _price(weapon),
    ]
    missile = f" with {missiles(catalog)[0]}" if weapon.missile_size else ""
    return _Account(figures, [f"/attack weapon:{weapon.name}{missile}"])


def _meters(distance: int | None) -> str:
    return f"{distance} m" if distance else ""


def _armor(armor: ArmorEntry, _: Catalog) -> _Account:
    plus, rated = "+" * armor.stacks, armor.energy or armor.kinetic
    figures: list[Figures] = [
        {"Energy": f"{plus}{armor.energy}", "Kinetic": f"{plus}{armor.kinetic}"} if rated else {},
        {"Type": armor.category, "Traits": _commas(armor.traits)},
        _price(armor),
    ]
    calls = [_added_as("Ware", armor) if armor.ware_types else f"/gear add item:{armor.name}"]
    return _Account(figures, calls, () if rated else (IN_THE_BOOK,))


def _ware(ware: WareEntry, catalog: Catalog) -> _Account:
    figures: list[Figures] = [
        {"Type": ware.category, "Made as": _commas(ware.ware_types)},
        _price(ware),
        {"Effect": in_words(ware.effects, catalog)},
        *_terms(ware),
    ]
    calls = [f"/morph modify ware:{ware.name}", _added_as("Ware", ware)]
    return _Account(figures, calls)


def _gear(gear: GearEntry, catalog: Catalog) -> _Account:
    figures: list[Figures] = [
        {"Type": gear.category},
        _price(gear) | {"For": counted(gear.lot, gear.unit) if gear.unit else None},
        {"Effect": in_words(gear.effects, catalog)},
    ]
    if dose := gear.substance:
        habit = dose.addiction
        figures += [
            {"Substance": dose.type, "Application": _commas(dose.applied)},
            {"Duration": dose.lasts or "permanent"},
            {"Addiction": habit and f"{habit.type}, {signed(habit.modifier)}"},
        ]
    uses = [f"/gear use item:{gear.name}"] if gear.unit or gear.accessory else []
    return _Account(figures, [f"/gear add item:{gear.name}", *uses])


def _stat_block(block: StatBlockEntry, catalog: Catalog) -> _Account:
    return _Account(summary_of(block, catalog), [f"/npc sample sample:{block.name}"])


def _condition(condition: ConditionEntry, _: Catalog) -> _Account:
    giving = condition.comes_from or f"/condition add name:{condition.name}"
    stays_with = "the body" if condition.bodily else "the mind"
    return _Account([{"Stays with": stays_with}], [giving, "/condition remove"])


def _template(template: TemplateEntry, _: Catalog) -> _Account:
    scores = [(aptitude.name, score) for aptitude, score in template.aptitudes.items()]
    return _Account([dict(scores[:3]), dict(scores[3:])], ["/new guided"])


def _package(package: PackageEntry, _: Catalog) -> _Account:
    return _Account([{_granted(line): line.points} for line in package.skills], ["/new guided"])


def _granted(line: PackageSkill) -> str:
    name = f"{line.skill}: {line.field}" if line.field else line.skill
    if line.suggested_fields:
        name += f" ({listed(line.suggested_fields, 'or')})"
    return f"{name} or {line.or_skill}" if line.or_skill else name


def _gear_pack(pack: GearPackEntry, _: Catalog) -> _Account:
    figures: list[Figures] = [
        {"Gear": _commas(pack.gear)},
        {"A synthmorph drops": _commas(pack.synth_drops)},
        {"A synthmorph adds": _commas(pack.synth_adds)},
    ]
    return _Account(figures, ["/new guided"])
