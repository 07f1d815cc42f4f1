"""An ego in its morph, with every derived stat. Nothing here is stored."""

from collections.abc import Callable, Iterable, Iterator
from enum import Enum, auto
from functools import cached_property
from itertools import filterfalse
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from rules.core.base.arithmetic import clamp, divide
from rules.core.base.bonuses import AptBonus
from rules.core.base.names import fold, numbered
from rules.core.base.people import Who
from rules.core.base.records import Record
from rules.core.base.refusal import Refusal
from rules.core.characters.armor import Outfit, outfit_of
from rules.core.characters.body import Body
from rules.core.characters.catalog import Catalog
from rules.core.characters.control import ControlMode
from rules.core.characters.effects import Condition, Effects, Stat
from rules.core.characters.ego import Ego, Trait, as_known
from rules.core.characters.morph import Morph
from rules.core.characters.skills import (
    MAX_BOOSTED_APTITUDE,
    family_of,
    linked_aptitude,
    skill_total,
)
from rules.core.characters.terms import Aptitude, ForkKind, MorphKind, Pool
from rules.core.characters.threat import Threat
from rules.core.gear.entries import ArmorEntry, GearEntry
from rules.core.gear.items import Item, Place

MAX_IGNORED = 3
MAX_SWARM_AID = 3
CHI_DOUBLES_AT = 33
_PRINTED = frozenset({*Pool, Stat.DURABILITY})
_NEVER_DOUBLED = frozenset({Stat.LONG_RECHARGE_HOURS})


class Tier(Enum):
    """Where an effect comes from. Pool points are spent in this order and refilled in reverse."""

    TEMPORARY = auto()
    MORPH = auto()
    EGO = auto()


class Source(Record):
    """One named thing that has effects on a character."""

    name: str
    effects: Effects
    tier: Tier
    detail: str = ""
    secret: bool = False
    bonuses: tuple[AptBonus, ...] = ()


class Character(Struct, frozen=True, dict=True):
    """An ego, and the morph that it acts through, if any. It is always safe to save."""

    ego: Ego
    morph: Morph | None
    catalog: Catalog
    threat: Threat | None = None
    mode: ControlMode = ControlMode.SLEEVED
    host: Ego | None = None  # Whose body it is, if another's.
    incognito: bool = False  # Hidden from whoever is acting.

    @property
    def id(self) -> str:
        return self.ego.id

    @property
    def name(self) -> str:
        """What the actor knows them by, and so safe in a refusal. `who` has the true name."""
        return self.ego.alias if self.incognito else self.ego.name

    @property
    def who(self) -> Who:
        return self.ego.who

    @cached_property
    def body(self) -> Body | None:
        return Body(self.morph, self.catalog) if self.morph else None

    @property
    def sleeve(self) -> Body:
        """The body, for a rule that needs one."""
        if self.body is None:
            raise Refusal(f"{self.name} has no morph. Give them one with /character set.")
        return self.body

    @property
    def is_remote(self) -> bool:
        return self.mode.is_remote

    @property
    def holder(self) -> Ego:
        """Whose gear this body wears and carries."""
        return self.host or self.ego

    @property
    def gear(self) -> tuple[Item, ...]:
        return self.holder.gear

    @cached_property
    def outfit(self) -> Outfit:
        return outfit_of(self.body, self.gear)

    @property
    def conditions(self) -> tuple[Condition, ...]:
        """Those of the mind, then those of the body."""
        return self.ego.conditions + (self.morph.conditions if self.morph else ())

    def with_ego(self, **changes: Any) -> "Character":  # noqa: ANN401
        return replace(self, ego=replace(self.ego, **changes))

    def with_morph(self, **changes: Any) -> "Character":  # noqa: ANN401
        return replace(self, morph=replace(self.sleeve.morph, **changes))

    def with_condition(self, condition: Condition) -> "Character":
        """With that condition, in place of any other of the same key."""
        kept = self.without_condition(condition.key) if condition.key else self
        if condition.bodily:
            return kept.with_morph(conditions=(*kept.sleeve.morph.conditions, condition))
        return kept.with_ego(conditions=(*kept.ego.conditions, condition))

    def without_condition(self, key: str) -> "Character":
        return self.without_conditions(lambda condition: condition.key == key)

    def without_conditions(self, ends: Callable[[Condition], bool]) -> "Character":
        """Without those of the mind and the body for which `ends` holds."""
        if not any(map(ends, self.conditions)):
            return self
        kept = self.with_ego(conditions=tuple(filterfalse(ends, self.ego.conditions)))
        if self.morph is None:
            return kept
        return kept.with_morph(conditions=tuple(filterfalse(ends, self.morph.conditions)))

    def without_secrets(self) -> "Character":
        """The character as its player knows it: a copy for showing, not for saving."""
        known = self if (ego := as_known(self.ego)) == self.ego else replace(self, ego=ego)
        return known.without_conditions(lambda condition: condition.secret)

    def with_another_trait(self, name: str, detail: str) -> tuple["Character", Trait]:
        """With one more of a trait, which is numbered if they have its like."""
        traits = self.ego.traits
        trait = Trait(name, detail=numbered(detail, (t.detail for t in traits if t.name == name)))
        return self.with_ego(traits=(*traits, trait)), trait

    def condition(self, key: str) -> Condition | None:
        return next((c for c in self.conditions if c.key == key), None)

    @cached_property
    def sources(self) -> tuple[Source, ...]:
        """Everything that has an effect on this character."""
        found = [*self._traits(self.ego.traits, Tier.EGO), *self._sleights()]
        if self.ego.kind is ForkKind.BETA and not self.lifts_beta_limit("aptitude"):
            secret = self.ego.is_secret_fork
            found.append(Source("Beta fork", {Stat.APTITUDE_CHECKS: -10}, Tier.EGO, secret=secret))
        if self.body:
            found += self._morph_sources(self.body)
        found += self._gear_sources()
        # Only what was put on can be a second layer, and asking that first spares the catalog.
        if any(item.place is Place.WORN for item in self.gear) and self.outfit.extra_layers:
            hindrance = self.outfit.hindrance(self.ego.aptitudes[Aptitude.SOM])
            found.append(Source("Layered armor", {Stat.PHYSICAL_ACTIONS: hindrance}, Tier.MORPH))
        found += (
            Source(c.name, c.effects, Tier.TEMPORARY, "", c.secret or c.discreet, c.bonuses)
            for c in self.conditions
        )
        return tuple(source for source in found if source.effects or source.bonuses)

    def having(self, effect: str) -> list[Source]:
        return [source for source in self.sources if effect in source.effects]

    def bonus(self, effect: str) -> int:
        return self._totals.get(effect, 0)

    @cached_property
    def _totals(self) -> dict[str, int]:
        totals: dict[str, int] = {}
        for source in self.sources:
            for effect, value in source.effects.items():
                totals[effect] = totals.get(effect, 0) + value
        return totals

    def lifts_beta_limit(self, limit: str) -> bool:
        return any(
            Stat.LIFTS_BETA_LIMIT in source.effects
            and fold(limit).removesuffix("s") in fold(source.detail)
            for source in self._traits(self.ego.traits, Tier.EGO)
        )

    @cached_property
    def aptitudes(self) -> dict[Aptitude, int]:
        """The scores as drugs and other effects leave them."""
        return {
            aptitude: clamp(score + self.bonus(aptitude), 1, MAX_BOOSTED_APTITUDE)
            for aptitude, score in self.ego.aptitudes.items()
        }

    def skill(self, name: str) -> int:
        """A skill's total, which moves with its aptitude."""
        aptitude = linked_aptitude(self.ego, name, self.catalog)
        shift = self.aptitudes[aptitude] - self.ego.aptitudes[aptitude]
        total = skill_total(self.ego, name, self.catalog)
        is_kicked = name == "Psi" and self.dosed_sleights and not self.psi_level
        if is_kicked and name not in self.ego.skills:
            return 2 * self.aptitudes[aptitude]
        return max(0, total + shift * family_of(name, self.catalog).multiplier)

    @property
    def initiative(self) -> int:
        """Initiative before wounds and traumas, as the book prints it."""
        base = divide(self.aptitudes[Aptitude.REF] + self.aptitudes[Aptitude.INT], 5)
        return self._derived(Stat.INITIATIVE, base, self.ego.printed.initiative)

    @property
    def current_initiative(self) -> int:
        return self.initiative - self.wounds_felt - self.traumas_felt

    @cached_property
    def lucidity(self) -> int:
        base = 2 * self.aptitudes[Aptitude.WIL]
        return max(1, self._derived(Stat.LUCIDITY, base, self.ego.printed.lucidity))

    @property
    def trauma_threshold(self) -> int:
        base, printed = divide(self.lucidity, 5), self.ego.printed.trauma_threshold
        return max(1, self._derived(Stat.TRAUMA_THRESHOLD, base, printed))

    @cached_property
    def insanity_rating(self) -> int:
        return self.ego.printed.insanity_rating or 2 * self.lucidity + self.bonus(
            Stat.INSANITY_RATING
        )

    @cached_property
    def durability(self) -> int:
        return max(5, self.sleeve.durability + self.bonus(Stat.DURABILITY))

    @property
    def wound_threshold(self) -> int | None:
        return self.sleeve.wound_threshold(self.durability)

    @cached_property
    def death_rating(self) -> int:
        return self.sleeve.death_rating(self.durability)

    @property
    def is_down(self) -> bool:
        """Whether damage has put the morph out of action, or killed it."""
        return self.morph is not None and self.morph.damage >= self.durability

    @property
    def is_dead(self) -> bool:
        return self.morph is not None and self.morph.damage >= self.death_rating

    @property
    def is_lost(self) -> bool:
        """Whether stress has destroyed the ego."""
        return self.ego.stress >= self.insanity_rating

    @property
    def wounds_felt(self) -> int:
        wounds = self.morph.wounds if self.morph else 0
        return max(0, wounds - min(MAX_IGNORED, self.bonus(Stat.WOUNDS_IGNORED)))

    @property
    def traumas_felt(self) -> int:
        return max(0, self.ego.traumas - min(MAX_IGNORED, self.bonus(Stat.TRAUMAS_IGNORED)))

    @cached_property
    def psi_level(self) -> int:
        return self.ego.trait_level("Psi")

    @property
    def base_infection(self) -> int:
        return 10 * self.psi_level

    @property
    def infection(self) -> int:
        return max(self.base_infection, self.ego.psi.infection) if self.psi_level else 0

    @cached_property
    def psi_works(self) -> bool:
        """Whether they have the Psi trait, and a biological brain for it to run on."""
        has_brain = self.body is not None and self.body.has_biological_brain
        return self.psi_level > 0 and has_brain and not self.is_inhibited

    @property
    def is_inhibited(self) -> bool:
        return any(Stat.NO_PSI in condition.effects for condition in self.conditions)

    @property
    def sleights(self) -> tuple[str, ...]:
        """Their own sleights, then those that are on loan or from a drug."""
        lent = (condition.lends for condition in self.ego.conditions if condition.lends)
        return tuple(dict.fromkeys([*self.ego.psi.sleights, *lent, *self.dosed_sleights]))

    @property
    def dosed_sleights(self) -> tuple[str, ...]:
        """The psi-gamma sleights that a drug gives, which need no Psi trait."""
        return tuple(c.lends for c in self.morph.conditions if c.lends) if self.morph else ()

    def chi_factor(self, sleight: str) -> int:
        """2 while a psi-chi sleight has its increased effect, and otherwise 1."""
        pushed = any(condition.doubles == sleight for condition in self.ego.conditions)
        return 2 if pushed or self.infection >= CHI_DOUBLES_AT else 1

    def _derived(self, stat: Stat, base: int, printed: int | None) -> int:
        """A stat by its formula or, on a stat block, as printed with only what is passing."""
        if printed is None:
            return base + self.bonus(stat)
        return printed + sum(s.effects[stat] for s in self.having(stat) if s.tier is Tier.TEMPORARY)

    def _gear_sources(self) -> Iterator[Source]:
        """What the ego runs, and what the body wears. Two of a kind count once."""
        items = [item for item in self.ego.gear if item.place is Place.DIGITAL]
        if self.body and self.body.kind is not MorphKind.INFO:
            items += (i for i in self.gear if i.is_in_use and i.place is not Place.DIGITAL)
        for name in dict.fromkeys(item.name for item in items if not item.unit):
            entry = self.catalog.gear.get(name) or self.catalog.armor.get(name)
            if entry and (entry.effects or entry.bonuses) and self._counts(entry):
                yield Source(entry.name, entry.effects, Tier.MORPH, bonuses=entry.bonuses)

    def _counts(self, gear: GearEntry | ArmorEntry) -> bool:
        if isinstance(gear, ArmorEntry):
            return self.outfit.has_on(gear)
        return not (gear.duplicates and self.body and self.body.has(gear.duplicates))

    def _traits(self, traits: Iterable[Trait], tier: Tier) -> Iterator[Source]:
        for trait in traits:
            if entry := self.catalog.traits.get(trait.name):
                effects, bonuses = entry.effects_at(trait.level), entry.bonuses_at(trait.level)
                yield Source(trait.label, effects, tier, trait.detail, bonuses=bonuses)

    def _sleights(self) -> Iterator[Source]:
        if not self.psi_works:
            return
        discreet = {condition.lends for condition in self.ego.conditions if condition.discreet}
        for name in self.sleights:
            if entry := self.catalog.sleights.get(name):
                factor = self.chi_factor(entry.name)
                effects = {
                    effect: n if effect in _NEVER_DOUBLED else n * factor
                    for effect, n in entry.effects.items()
                }
                bonus = entry.bonus if entry.level == "chi" else None
                bonuses = (replace(bonus, value=bonus.value * factor),) if bonus else ()
                yield Source(entry.name, effects, Tier.EGO, "", name in discreet, bonuses)
                if aid := effects.get(Stat.FLEX_PER_SWARM_LINK, 0) * len(self.ego.swarm_links):
                    yield Source(entry.name, {Pool.FLEX: min(MAX_SWARM_AID, aid)}, Tier.TEMPORARY)

    def _morph_sources(self, body: Body) -> Iterator[Source]:
        stock = [*self._traits(body.stock_traits, Tier.MORPH)]
        added = [*self._traits(body.morph.traits, Tier.MORPH)]
        seen = set()
        for sources, names in ((stock, body.model.ware), (added, body.morph.ware)):
            for name in names:
                if (entry := self.catalog.ware.get(name)) and entry.name not in seen:
                    seen.add(entry.name)
                    sources.append(
                        Source(entry.name, entry.effects, Tier.MORPH, bonuses=entry.bonuses)
                    )
        stated = body.morph.block.effects if body.morph.block else {}
        counted = {*_PRINTED, *stated, Stat.ARMOR_ENERGY} if body.morph.block else _PRINTED
        if stated:
            yield Source("Stat block", stated, Tier.MORPH)
        for source in stock:
            unprinted = {e: n for e, n in source.effects.items() if e not in counted}
            yield replace(source, effects=unprinted)
        yield from added
        if body.kind is MorphKind.SYNTH and Stat.WOUNDS_IGNORED not in stated:
            yield Source("Pain filter", {Stat.WOUNDS_IGNORED: 1}, Tier.MORPH)
