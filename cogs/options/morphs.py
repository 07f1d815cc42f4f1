"""The options of /morph."""

from discord.app_commands import Namespace, Transform

from cogs.embeds.wording import dotted
from cogs.options.choices import labelled
from cogs.options.kinds import Suggested, Suggestions, among, chosen_character
from rules.core.base.durations import spoken
from rules.core.base.names import fold, suggest
from rules.core.characters.body import Body
from rules.core.characters.catalog import Catalog, MorphEntry
from rules.core.characters.ego import Ego
from rules.core.characters.morph import DIGIMORPH, Morph
from rules.core.engine.table import Table
from rules.core.gear.entries import Complexity
from rules.identity.morphs.acquiring import open_visit
from rules.identity.morphs.bank import BodyBank, bank_of
from rules.identity.morphs.jobs import jobs_of
from rules.identity.morphs.modifying import TIMEFRAMES
from rules.identity.morphs.spares import spare_morphs, stored_morph
from rules.identity.morphs.specs import specs_of
from rules.identity.morphs.ware import ware_for


async def _models_on_sale(table: Table, typed: str, _: Namespace) -> Suggestions:
    bank, models = await bank_of(table), table.catalog.morphs
    return [
        (f"{name} · {models[name].cost_mp} MP · {_stock(bank, models[name])}", name)
        for name in suggest(typed, models.names)
    ]


def _stock(bank: BodyBank, model: MorphEntry) -> str:
    if (stocked := bank.stocks(model)) is not None:
        return "in stock" if stocked else "not stocked here"
    availability = bank.availability(model)
    return "the GM's to grant" if availability is None else f"Availability {availability}"


async def _ware_on_sale(table: Table, typed: str, options: Namespace) -> Suggestions:
    visit = await open_visit(table, (await chosen_character(table, options)).id)
    morph = None
    if model := table.catalog.morphs.get(options.morph or ""):
        morph = Morph("", model.name)
    elif visit and visit.basket.outfits:
        morph = visit.basket.fitting.morph(await bank_of(table))
    return _ware(typed, morph, table.catalog)


async def _ware_to_fit(table: Table, typed: str, options: Namespace) -> Suggestions:
    character = await chosen_character(table, options)
    morph = await stored_morph(table, character, options.morph) if options.morph else None
    morph = morph or character.sleeve.morph
    return among(typed, morph.ware) if options.remove else _ware(typed, morph, table.catalog)


def _ware(typed: str, morph: Morph | None, catalog: Catalog) -> Suggestions:
    entries = {w.name: w for w in (ware_for(Body(morph, catalog)) if morph else catalog.ware)}
    return [
        (
            dotted([name, entries[name].complexity or "", "restricted" * entries[name].restricted]),
            name,
        )
        for name in suggest(typed, entries)
    ]


async def _stored(table: Table, typed: str, options: Namespace) -> Suggestions:
    return await spares_of(table, (await chosen_character(table, options)).ego, typed)


async def spares_of(table: Table, ego: Ego, typed: str) -> Suggestions:
    spares = await spare_morphs(table, ego)
    return [(_label(m, table.catalog), m.id) for m in spares if fold(typed) in fold(m.model)]


def _label(morph: Morph, catalog: Catalog) -> str:
    specs = specs_of(morph, catalog)
    harm = "dead" if specs.is_dead else f"damage {morph.damage}" if morph.damage else ""
    return dotted([morph.model, dotted([harm, *specs.added]) or "stock"])


async def _sleeves(table: Table, typed: str, options: Namespace) -> Suggestions:
    return [*await _stored(table, typed, options), *among(typed, [DIGIMORPH])]


async def _jobs(table: Table, typed: str, options: Namespace) -> Suggestions:
    jobs = await jobs_of(table, (await chosen_character(table, options)).id)
    return [(f"{j.label} · {spoken(j.left)}", j.id) for j in jobs if fold(typed) in fold(j.label)]


async def _morph_traits(table: Table, typed: str, _: Namespace) -> Suggestions:
    prices = {
        f"{entry.name} {level}".removesuffix(" 1"): f"{'' if entry.positive else '+'}{points} MP"
        for entry in table.catalog.traits
        if entry.morph
        for level, points in enumerate(entry.points, 1)
    }
    return [(f"{name} · {prices[name]}", name) for name in suggest(typed, prices)]


async def _trained(table: Table, typed: str, options: Namespace) -> Suggestions:
    return among(typed, (await chosen_character(table, options)).ego.skills)


ModelOnSale = Transform[str, Suggested(_models_on_sale)]
WareOnSale = Transform[str, Suggested(_ware_on_sale)]
WareToFit = Transform[str, Suggested(_ware_to_fit)]
MorphTrait = Transform[str, Suggested(_morph_traits)]
StoredMorph = Transform[str, Suggested(_stored)]
Sleeve = Transform[str, Suggested(_sleeves)]
JobOption = Transform[str, Suggested(_jobs)]
TrainedSkill = Transform[str, Suggested(_trained)]
ComplexityOption = Transform[
    Complexity, labelled({c: f"{c.title()}: {spoken(time)}" for c, time in TIMEFRAMES.items()})
]
