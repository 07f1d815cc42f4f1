"""An ego in its morph, with every derived stat. Nothing here is stored."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import Any

from msgspec.structs import replace

from rules.core.base.arithmetic import divide
from rules.core.base.names import fold, numbered
from rules.core.base.people import Who
from rules.core.base.refusal import Refusal
from rules.core.characters.armor import Outfit, is_dressed_by_choice, outfit_of
from rules.core.characters.body import Body
from rules.core.characters.catalog import Catalog
from rules.core.characters.effects import Condition, Effects, Stat
from rules.core.characters.ego import Ego, Trait
from rules.core.characters.morph import Morph
from rules.core.characters.terms import Aptitude, ForkKind, MorphKind, Pool
from rules.core.characters.threat import Threat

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


@dataclass(frozen=True, slots=True)
class Source:
    """One named thing that has effects on a character."""

    name: str
    effects: Effects
    tier: Tier
    detail: str = ""
    secret: bool = False


@dataclass(frozen=True)
class Character:
    """An ego, and the morph that it is in, if any."""

    ego: Ego
    morph: Morph | None
    catalog: Catalog
    threat: Threat | None = None

    @property
    def id(self) -> str:
        return self.ego.id

    @property
    def name(self) -> str:
        return self.ego.name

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

    @cached_property
    def outfit(self) -> Outfit:
        return outfit_of(self.body, self.ego.gear)

    def with_ego(self, **changes: Any) -> "Character":  # noqa: ANN401
        return Character(replace(self.ego, **changes), self.morph, self.catalog, self.threat)

    def with_morph(self, **changes: Any) -> "Character":  # noqa: ANN401
        return Character(self.ego, replace(self.sleeve.morph, **changes), self.catalog, self.threat)

    def with_condition(self, condition: Condition) -> "Character":
        """With that condition, in place of any other of the same key."""
        kept = self.without_condition(condition.key) if condition.key else self
        return kept.with_ego(conditions=(*kept.ego.conditions, condition))

    def without_condition(self, key: str) -> "Character":
        return self.with_ego(conditions=tuple(c for c in self.ego.conditions if c.key != key))

    def with_another_trait(self, name: str, detail: str) -> tuple["Character", Trait]:
        """With one more of a trait, which is numbered if they have its like."""
        traits = self.ego.traits
        trait = Trait(name, detail=numbered(detail, (t.detail for t in traits if t.name == name)))
        return self.with_ego(traits=(*traits, trait)), trait

    def condition(self, key: str) -> Condition | None:
        return next((c for c in self.ego.conditions if c.key == key), None)

    @cached_property
    def sources(self) -> tuple[Source, ...]:
        """Everything that has an effect on this character."""
        found = [*self._traits(self.ego.traits, Tier.EGO), *self._sleights()]
        if self.ego.kind is ForkKind.BETA and not self.lifts_beta_limit("aptitude"):
            secret = self.ego.is_secret_fork
            found.append(Source("Beta fork", {Stat.APTITUDE_CHECKS: -10}, Tier.EGO, secret=secret))
        if self.body:
            found += self._morph_sources(self.body)
        if is_dressed_by_choice(self.ego.gear) and self.outfit.extra_layers:
            hindrance = self.outfit.hindrance(self.ego.aptitudes[Aptitude.SOM])
            found.append(Source("Layered armor", {Stat.PHYSICAL_ACTIONS: hindrance}, Tier.MORPH))
        found += (
            Source(c.name, c.effects, Tier.TEMPORARY, secret=c.secret or c.discreet)
            for c in self.ego.conditions
        )
        return tuple(source for source in found if source.effects)

    def having(self, effect: str) -> list[Source]:
        return [source for source in self.sources if effect in source.effects]

    def bonus(self, effect: str) -> int:
        return sum(source.effects.get(effect, 0) for source in self.sources)

    def lifts_beta_limit(self, limit: str) -> bool:
        return any(
            Stat.LIFTS_BETA_LIMIT in source.effects
            and fold(limit).removesuffix("s") in fold(source.detail)
            for source in self._traits(self.ego.traits, Tier.EGO)
        )

    @property
    def initiative(self) -> int:
        """Before wounds and traumas, as the book prints it."""
        aptitudes = self.ego.aptitudes
        base = divide(aptitudes[Aptitude.REF] + aptitudes[Aptitude.INT], 5)
        return base + self.bonus(Stat.INITIATIVE)

    @property
    def current_initiative(self) -> int:
        return self.initiative - self.wounds_felt - self.traumas_felt

    @property
    def lucidity(self) -> int:
        return max(1, 2 * self.ego.aptitudes[Aptitude.WIL] + self.bonus(Stat.LUCIDITY))

    @property
    def trauma_threshold(self) -> int:
        return max(1, divide(self.lucidity, 5) + self.bonus(Stat.TRAUMA_THRESHOLD))

    @property
    def insanity_rating(self) -> int:
        return 2 * self.lucidity

    @property
    def durability(self) -> int:
        return max(5, self.sleeve.durability + self.bonus(Stat.DURABILITY))

    @property
    def wound_threshold(self) -> int | None:
        return self.sleeve.wound_threshold(self.durability)

    @property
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

    @property
    def psi_level(self) -> int:
        return self.ego.trait_level("Psi")

    @property
    def base_infection(self) -> int:
        return 10 * self.psi_level

    @property
    def infection(self) -> int:
        return max(self.base_infection, self.ego.psi.infection) if self.psi_level else 0

    @property
    def psi_works(self) -> bool:
        """Psi needs the trait, and a biological brain to run on."""
        return self.psi_level > 0 and self.body is not None and self.body.has_biological_brain

    @property
    def sleights(self) -> tuple[str, ...]:
        """Their own, then those that are on loan."""
        lent = (condition.lends for condition in self.ego.conditions if condition.lends)
        return tuple(dict.fromkeys([*self.ego.psi.sleights, *lent]))

    def chi_factor(self, sleight: str) -> int:
        """2 while a psi-chi sleight has its increased effect, and otherwise 1."""
        pushed = any(condition.doubles == sleight for condition in self.ego.conditions)
        return 2 if pushed or self.infection >= CHI_DOUBLES_AT else 1

    def _traits(self, traits: Iterable[Trait], tier: Tier) -> Iterator[Source]:
        for trait in traits:
            if entry := self.catalog.traits.get(trait.name):
                yield Source(trait.label, entry.effects_at(trait.level), tier, trait.detail)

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
                yield Source(entry.name, effects, Tier.EGO, secret=name in discreet)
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
                    sources.append(Source(entry.name, entry.effects, Tier.MORPH))
        for source in stock:
            unprinted = {e: n for e, n in source.effects.items() if e not in _PRINTED}
            yield Source(source.name, unprinted, Tier.MORPH, source.detail)
        yield from added
        if body.kind is MorphKind.SYNTH:
            yield Source("Pain filter", {Stat.WOUNDS_IGNORED: 1}, Tier.MORPH)
