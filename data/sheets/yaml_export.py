"""Writing a sheet file."""

from collections.abc import Iterable
from contextlib import suppress

import msgspec
import yaml

from data.sheets.stat_blocks import filed_block
from data.sheets.yaml_format import (
    EXTRA_COPY,
    FORMAT,
    FakeIdLine,
    JournalLine,
    SkillLine,
    TraitLine,
)
from rules.core.base.arithmetic import clamp
from rules.core.base.durations import LONGEST, spoken
from rules.core.base.refusal import Refusal
from rules.core.characters.catalog import Catalog
from rules.core.characters.character import Character
from rules.core.characters.diary import DiaryEntry
from rules.core.characters.effects import Condition
from rules.core.characters.ego import Ego, Skill, Trait
from rules.core.characters.homebrew import is_stock
from rules.core.characters.morph import Morph
from rules.core.characters.points import gauges
from rules.core.characters.terms import ForkKind
from rules.core.characters.traits import parse_trait
from rules.core.gear.items import lines_of

_INLINE_WIDTH = 80


def write_sheet(
    character: Character,
    now: int,
    stored: Iterable[Morph] = (),
    diary: Iterable[DiaryEntry] = (),
    alis: Iterable[Character] = (),
) -> bytes:
    """All of a character but its ties to a campaign and the GM's secret conditions."""
    sheets = [(ali.ego.listing.is_muse, _sheet(ali, now)) for ali in alis]
    sheet = {
        "format": FORMAT,
        **_sheet(character, now, stored),
        **_filled(
            drones=[sheet for is_muse, sheet in sheets if not is_muse],
            muse=next((sheet for is_muse, sheet in sheets if is_muse), None),
            journal=[JournalLine(e.text, e.at, e.heading, e.lost) for e in diary],
        ),
        "derived": _derived(character.without_conditions(lambda condition: condition.secret)),
    }
    text = yaml.dump(
        msgspec.to_builtins(sheet), Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=1000
    )
    return text.encode()


def _sheet(character: Character, now: int, stored: Iterable[Morph] = ()) -> dict[str, object]:
    shown = character.without_conditions(lambda condition: condition.secret)
    ego, catalog = shown.ego, shown.catalog
    return {
        "name": ego.name,
        "aptitudes": ego.aptitudes,
        "skills": {name: _skill(name, skill) for name, skill in sorted(ego.skills.items())},
        "ego_flex": ego.flex,
        "rep": ego.rep,
        "traits": [_trait(trait, catalog) for trait in ego.traits],
        "psi": {"strain": ego.psi.strain, "sleights": ego.psi.sleights}
        | _filled(infection=ego.psi.infection),
        "stress": ego.stress,
        "traumas": ego.traumas,
        "morph": _morph(shown.morph, catalog, now) if shown.morph else None,
        **_filled(stored_morphs=[_morph(morph, catalog, now) for morph in stored]),
        **_further_keys(ego, now),
    }


def _filled(**values: object) -> dict[str, object]:
    return {key: value for key, value in values.items() if value}


def _further_keys(ego: Ego, now: int) -> dict[str, object]:
    return _filled(
        motivations=ego.motivations,
        languages=ego.languages,
        gear=lines_of(ego.gear),
        profile=ego.profile,
        notes=ego.notes,
        quirks=ego.quirks,
        saved_rolls=ego.saved_rolls,
        rez=ego.rez,
        kind=ego.kind is not ForkKind.ALPHA and ego.kind,
        printed=msgspec.to_builtins(ego.printed),
        mindless=ego.mindless,
        fake_ids=[
            FakeIdLine(fake.name, {n.value: s for n, s in fake.rep.items()}, fake.is_blown)
            for fake in ego.fake_ids
        ],
        hardening=ego.hardening,
        last_disorder_ago=ego.disordered_at is not None and _duration(now - ego.disordered_at),
        memory_losses=[{"of": m.of, "loss": m.loss.name.lower()} for m in ego.memory_losses],
        conditions=[_condition(condition, now) for condition in ego.conditions],
        spent=ego.spent,
        spent_temporary=ego.spent_temporary,
        recharges=[_filled(ago=_duration(now - r.at), long=r.long) for r in ego.recharges],
    )


def _skill(name: str, skill: Skill) -> int | SkillLine:
    # Beside a bare total, a field that ends in brackets would be read as a specialization.
    if skill == Skill(skill.total) and not name.endswith(")"):
        return skill.total
    return SkillLine(skill.total, skill.specialization, skill.aptitude or "")


def _trait(trait: Trait, catalog: Catalog) -> str | TraitLine:
    with suppress(Refusal):
        if parse_trait(trait.label, catalog) == trait:
            return trait.label
    return TraitLine(trait.name, trait.level, trait.detail)


def _duration(seconds: int) -> str:
    seconds = clamp(seconds, 0, LONGEST)
    return spoken(seconds, exactly=True) if seconds else "0 minutes"


def _condition(condition: Condition, now: int) -> dict[str, object]:
    return _filled(
        name=condition.name,
        effects=condition.effects,
        time_left=condition.until is not None and _duration(condition.until - now),
        by_turns=condition.by_turns,
        ends_at_recharge=condition.ends_at_recharge,
        discreet=condition.discreet,
        key=condition.key,
        lends=condition.lends,
        doubles=condition.doubles,
    )


def _morph(morph: Morph, catalog: Catalog, now: int) -> dict[str, object]:
    return {
        "model": morph.model,
        **_filled(stat_block=morph.block and filed_block(morph.block, catalog)),
        "ware": [n + EXTRA_COPY if is_stock(n, morph.model, catalog) else n for n in morph.ware],
        **_filled(
            traits=[_trait(trait, catalog) for trait in morph.traits],
            extra_flex=morph.extra_flex,
            kind=morph.kind,
            durability=morph.durability,
            wound_threshold=morph.wound_threshold,
            death_rating=morph.death_rating,
            pools=morph.pools,
            spent=morph.spent,
            conditions=[_condition(c, now) for c in morph.conditions if not c.secret],
        ),
        "damage": morph.damage,
        "wounds": morph.wounds,
    }


def _derived(character: Character) -> dict[str, object]:
    sleeved = character.morph is not None
    return {
        "initiative": character.initiative,
        "lucidity": character.lucidity,
        "trauma_threshold": character.trauma_threshold,
        "insanity_rating": character.insanity_rating,
        "durability": character.durability if sleeved else None,
        "wound_threshold": character.wound_threshold if sleeved else None,
        "death_rating": character.death_rating if sleeved else None,
        "pools": {gauge.pool: gauge.rating for gauge in gauges(character)},
    }


class _Dumper(yaml.SafeDumper):
    """Short collections go on one line, and text is quoted wherever it could be misread."""

    def ignore_aliases(self, data: object) -> bool:
        return True

    def represent_data(self, data: object) -> yaml.Node:
        node = super().represent_data(data)
        if isinstance(node, yaml.CollectionNode) and isinstance(data, dict | list | tuple):
            parts = data.values() if isinstance(data, dict) else data
            flat = not any(part and isinstance(part, dict | list | tuple) for part in parts)
            node.flow_style = flat and len(str(data)) <= _INLINE_WIDTH
        elif isinstance(node, yaml.ScalarNode) and isinstance(data, str):
            if not data.replace("\n", "").isprintable() or data.count("(") != data.count(")"):
                node.style = '"'
            elif "\n" in data:
                node.style = "|"
        return node
