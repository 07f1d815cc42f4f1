"""Reading a sheet file."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import permutations
from typing import TypeVar

from msgspec.structs import asdict, replace

from data.catalog import effect_names
from data.fitting import field_path, fit, given_twice
from data.sheets.legality import excesses
from data.sheets.stat_blocks import block_from
from data.sheets.yaml_format import (
    EXTRA_COPY,
    FORMAT,
    ConditionLine,
    FakeIdLine,
    JournalLine,
    MorphBlock,
    PsiBlock,
    SheetFile,
    SkillLine,
    TraitLine,
)
from data.upgrades import BODILY_ON_EGOS
from data.yaml_files import quoted, read_yaml
from rules.core.base.durations import parse_duration
from rules.core.base.names import clean, fold, match, pick
from rules.core.base.refusal import Refusal, listed
from rules.core.characters.catalog import Catalog
from rules.core.characters.diary import DiaryEntry, entry_text
from rules.core.characters.effects import Condition
from rules.core.characters.ego import Ego, FakeId, MemoryLoss, Printed, Psi, Recharge, Skill, Trait
from rules.core.characters.homebrew import is_stock, remarks, spelled
from rules.core.characters.limits import MAX_LINE, MAX_PROFILE_TEXT, PROFILE
from rules.core.characters.morph import Morph
from rules.core.characters.recruit import Recruit
from rules.core.characters.skills import aptitude_named, network_named, skill_name
from rules.core.characters.terms import Aptitude, MorphKind, Network
from rules.core.characters.traits import parse_trait
from rules.identity.psi.strains import strain_named
from rules.play.items.gear_lines import read_gear
from rules.play.rolls.saved_rolls import saved_roll

K = TypeVar("K", bound=str)
V = TypeVar("V")
W = TypeVar("W")

_SPECIALIZED = re.compile(r"(?P<skill>.+)\((?P<specialization>[^()]+)\)")


def read_yaml_sheet(content: bytes, catalog: Catalog, now: int) -> Recruit:
    return recruit_from(read_yaml(content, "the sheet"), catalog, now)


def recruit_from(data: object, catalog: Catalog, now: int) -> Recruit:
    """The checks and limits that every format ends in, on data as `read_yaml` gives it."""
    if data is None:
        raise Refusal("The sheet is empty. It needs at least a name and aptitudes.")
    _refuse_newer_format(data)
    sheet, twins = _without_twin_fields(fit(data, SheetFile, "the sheet"))
    ego = _ego(sheet, catalog, now)
    morph, notes = _morph(sheet.morph, "morph", catalog, now)
    notes += twins
    stored = []
    for number, block in enumerate(sheet.stored_morphs, 1):
        spare, more = _morph(block, f"stored_morphs[{number}]", catalog, now)
        stored += [spare] if spare else []
        notes += more
    notes = [*excesses(ego, catalog), *remarks(ego, morph, catalog, stored), *notes]
    drones = (_drone(d, f"drones[{n}]", catalog, now) for n, d in enumerate(sheet.drones, 1))
    muse = _ali(sheet.muse, "muse", catalog, now) if sheet.muse else None
    diary = tuple(_diary(sheet.journal))
    return Recruit(ego, morph, tuple(notes), tuple(stored), diary, tuple(drones), muse)


def _ali(data: object, path: str, catalog: Catalog, now: int) -> Recruit:
    with _at(path):
        if not isinstance(data, dict) or data.keys() & {"drones", "muse"}:
            raise Refusal("Give a sheet as an export writes it, with no drones or muse of its own.")
        ali = recruit_from(data, catalog, now)
    return Recruit(ali.ego, ali.morph)


def _drone(data: object, path: str, catalog: Catalog, now: int) -> Recruit:
    drone = _ali(data, path, catalog, now)
    block = drone.morph and drone.morph.block
    if not (block and block.mind and catalog.stat_blocks.get(block.name) == block):
        raise Refusal(f"{path}.morph.stat_block must name one of the book's bots or vehicles.")
    return drone


def _diary(lines: Iterable[str | JournalLine]) -> Iterator[DiaryEntry]:
    for number, typed in enumerate(lines, 1):
        line = JournalLine(typed) if isinstance(typed, str) else typed
        with _at(f"journal[{number}]"):
            text = entry_text(line.text)
        yield DiaryEntry(line.at, text, line.kind, line.lost)


def _without_twin_fields(sheet: SheetFile) -> tuple[SheetFile, list[str]]:
    """Keep the higher of a field that is hyphenated two ways, as sheets from release 0.1 may be."""

    def total(name: str) -> int:
        line = sheet.skills[name]
        return line if isinstance(line, int) else line.total

    lower = {
        name: twin
        for name, twin in permutations(sheet.skills, 2)
        if name.replace("-", "") == twin.replace("-", "")
        and (total(name), name) < (total(twin), twin)
    }
    skills = {name: line for name, line in sheet.skills.items() if name not in lower}
    notes = [f"{name} {total(name)} is left out: it is {twin}." for name, twin in lower.items()]
    return replace(sheet, skills=skills), notes


def _refuse_newer_format(data: object) -> None:
    """Refuse a newer file, before its keys can be taken for misspelled ones."""
    number = str(data.get("format")) if isinstance(data, dict) else ""
    if re.fullmatch(r"\d{1,9}", number) and int(number) > FORMAT:
        raise Refusal(
            f"The sheet is in format {number}, and this bot reads format {FORMAT}. "
            "Ask whoever runs the bot to update it."
        )


@contextmanager
def _at(path: str) -> Iterator[None]:
    """Name the field in any refusal."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(f"{path}: {refusal}") from refusal


def _ego(sheet: SheetFile, catalog: Catalog, now: int) -> Ego:
    disorder = sheet.last_disorder_ago
    return Ego(
        id="",
        name=clean(sheet.name),
        aptitudes=_aptitudes(sheet.aptitudes),
        skills=_renamed(sheet.skills, "skills", lambda name, line: _skill(name, line, catalog)),
        flex=sheet.ego_flex,
        rep=_rep(sheet.rep, "rep"),
        traits=_traits(sheet.traits, "traits", catalog),
        psi=_psi(sheet.psi, catalog),
        motivations=_lines(sheet.motivations, "motivations"),
        languages=_lines(sheet.languages, "languages"),
        gear=read_gear(_lines(sheet.gear, "gear"), catalog),
        profile=_renamed(sheet.profile, "profile", _profile_entry),
        notes=sheet.notes,
        quirks=_lines(sheet.quirks, "quirks"),
        saved_rolls=_renamed(sheet.saved_rolls, "saved_rolls", saved_roll),
        rez=sheet.rez,
        kind=sheet.kind,
        printed=Printed(**asdict(sheet.printed)),
        mindless=sheet.mindless,
        fake_ids=_fake_ids(sheet.fake_ids),
        stress=sheet.stress,
        traumas=sheet.traumas,
        hardening=sheet.hardening,
        disordered_at=now - _duration(disorder, "last_disorder_ago") if disorder else None,
        memory_losses=tuple(
            MemoryLoss(_line(line.of, "memory_losses.of"), line.loss)
            for line in sheet.memory_losses
        ),
        conditions=tuple(
            replace(condition, bodily=condition.key in BODILY_ON_EGOS)
            for condition in _conditions(sheet.conditions, "conditions", catalog, now)
        ),
        spent=sheet.spent,
        spent_temporary=sheet.spent_temporary,
        recharges=tuple(
            Recharge(now - _duration(line.ago, "recharges.ago"), line.long)
            for line in sheet.recharges
        ),
    )


def _renamed(
    given: Mapping[str, V], path: str, read: Callable[[str, V], tuple[K, W]]
) -> dict[K, W]:
    """Each entry under its proper name, which two keys must not share."""
    entries: dict[K, W] = {}
    spellings: dict[str, str] = {}
    for key, value in given.items():
        with _at(field_path(path, key)):
            name, entry = read(clean(key, "name", MAX_LINE), value)
        if spellings.setdefault(fold(name), key) != key:
            raise given_twice(field_path(path, name), spellings[fold(name)], key)
        entries[name] = entry
    return entries


def _line(text: str, path: str) -> str:
    with _at(path):
        return clean(text, "text", MAX_LINE)


def _lines(texts: Iterable[str], path: str) -> tuple[str, ...]:
    return tuple(_line(text, f"{path}[{number}]") for number, text in enumerate(texts, 1))


def _duration(text: str, path: str) -> int:
    with _at(f"{path} is {quoted(text)}"):
        return parse_duration(text)


def _aptitudes(given: Mapping[str, int]) -> dict[Aptitude, int]:
    scores = _renamed(given, "aptitudes", lambda name, score: (_aptitude(name), score))
    if missing := [aptitude for aptitude in Aptitude if aptitude not in scores]:
        raise Refusal(f"aptitudes has no {listed(missing, 'or')}. All six need a score.")
    return {aptitude: scores[aptitude] for aptitude in Aptitude}


def _aptitude(typed: str) -> Aptitude:
    if aptitude := aptitude_named(typed):
        return aptitude
    raise Refusal(f"{quoted(typed)} is not an aptitude. They are {listed(Aptitude)}.")


def _network(typed: str) -> Network:
    if network := network_named(typed):
        return network
    raise Refusal(f"{quoted(typed)} is not a rep network. They are {listed(Network)}.")


def _rep(given: Mapping[str, int], path: str) -> dict[Network, int]:
    return _renamed(given, path, lambda name, score: (_network(name), score))


def _fake_ids(lines: Iterable[FakeIdLine]) -> tuple[FakeId, ...]:
    fakes: list[FakeId] = []
    for number, line in enumerate(lines, 1):
        with _at(f"fake_ids[{number}]"):
            name = clean(line.name)
            if match(name, (fake.name for fake in fakes)):
                raise Refusal(f"There is an ID as {name} already. Keep one.")
            fakes.append(FakeId(name, _rep(line.rep, "rep"), line.blown))
    return tuple(fakes)


def _profile_entry(key: str, text: str) -> tuple[str, str]:
    return match(key, PROFILE) or clean(key), clean(text, "text", MAX_PROFILE_TEXT)


def _skill(typed: str, line: int | SkillLine, catalog: Catalog) -> tuple[str, Skill]:
    if isinstance(line, int):
        typed, specialization = _split_specialization(typed, catalog)
        line = SkillLine(line, specialization)
    return skill_name(typed, catalog), Skill(
        line.total,
        clean(line.specialization, "specialization") if line.specialization else "",
        _aptitude(line.aptitude) if line.aptitude else None,
    )


def _split_specialization(typed: str, catalog: Catalog) -> tuple[str, str]:
    """The last brackets hold a specialization, unless the skill still lacks its field."""
    split = _SPECIALIZED.fullmatch(typed)
    if split is None:
        return typed, ""
    family = catalog.skills.get(split["skill"])
    if family and family.fields and "(" not in split["skill"]:
        return typed, ""
    return split["skill"], split["specialization"]


def _traits(lines: Iterable[str | TraitLine], path: str, catalog: Catalog) -> tuple[Trait, ...]:
    traits: list[Trait] = []
    for number, line in enumerate(lines, 1):
        with _at(f"{path}[{number}]"):
            trait = _trait(line, catalog)
        entry = catalog.traits.get(trait.name)
        twin = next((held for held in traits if held.identity == trait.identity), None)
        # Two Contacts are two people, but two Composures would double its numbers.
        if twin and entry and (entry.effects or entry.per_level):
            raise given_twice(field_path(path, trait.name), twin.label, trait.label)
        traits.append(trait)
    return tuple(traits)


def _trait(line: str | TraitLine, catalog: Catalog) -> Trait:
    if isinstance(line, str):
        return parse_trait(line, catalog)
    name = clean(line.name, "trait")
    trait = Trait(name, line.level)
    if catalog.traits.get(name):
        head, bracket, rest = name.partition("(")
        trait = parse_trait(f"{head} {line.level} {bracket}{rest}", catalog)
    return replace(trait, detail=clean(line.detail, "detail", MAX_LINE)) if line.detail else trait


def _psi(block: PsiBlock, catalog: Catalog) -> Psi:
    sleights = [spelled(name, catalog.sleights) for name in _lines(block.sleights, "psi.sleights")]
    for number, name in enumerate(sleights):
        if match(name, sleights[:number]):
            raise Refusal(f"psi.sleights lists {name} twice. Keep one.")
    known = strain_named(block.strain)
    strain = known.name if known else block.strain and _line(block.strain, "psi.strain")
    return Psi(strain, tuple(sleights), block.infection)


def _conditions(
    lines: Iterable[ConditionLine], path: str, catalog: Catalog, now: int
) -> Iterator[Condition]:
    for number, line in enumerate(lines, 1):
        yield _condition(line, f"{path}[{number}]", catalog, now)


def _condition(line: ConditionLine, path: str, catalog: Catalog, now: int) -> Condition:
    known = effect_names(catalog)
    return Condition(
        name=_line(line.name, f"{path}.name"),
        effects=_renamed(
            line.effects, f"{path}.effects", lambda name, n: (pick(name, known, "effect"), n)
        ),
        ends_at_recharge=line.ends_at_recharge,
        discreet=line.discreet,
        key=line.key,
        lends=line.lends,
        doubles=line.doubles,
        until=now + _duration(line.time_left, f"{path}.time_left") if line.time_left else None,
        by_turns=line.by_turns,
    )


def _morph(
    given: str | MorphBlock | None, path: str, catalog: Catalog, now: int
) -> tuple[Morph | None, list[str]]:
    block = MorphBlock(given) if isinstance(given, str) else given
    if block is None or block == MorphBlock():
        return None, []
    if not block.model:
        raise Refusal(f"{path}.model is missing. Give the morph's name, such as Splicer.")
    with _at(f"{path}.model"):
        model = spelled(clean(block.model), catalog.morphs)
    with _at(f"{path}.stat_block"):
        printed = block_from(block.stat_block, catalog) if block.stat_block else None
    ware, stock = _ware(_lines(block.ware, f"{path}.ware"), model, catalog)
    morph = Morph(
        id="",
        model=model,
        ware=ware,
        traits=_traits(block.traits, f"{path}.traits", catalog),
        extra_flex=block.extra_flex,
        kind=_kind(block, path),
        durability=block.durability,
        pools=block.pools,
        wound_threshold=block.wound_threshold,
        death_rating=block.death_rating,
        block=printed,
        damage=block.damage,
        wounds=block.wounds,
        spent=block.spent,
        conditions=tuple(
            replace(condition, bodily=True)
            for condition in _conditions(block.conditions, f"{path}.conditions", catalog, now)
        ),
    )
    if not stock:
        return morph, []
    return morph, [
        f"The {model} comes with {listed(stock)}, counted once. "
        f"For a second copy, write “{stock[0]}{EXTRA_COPY}”."
    ]


def _kind(block: MorphBlock, path: str) -> MorphKind | None:
    if block.kind and block.type:
        raise given_twice(f"{path}.kind", "kind", "type")
    word = block.kind or block.type
    if word is None:
        return None
    return next((kind for kind in MorphKind if word.startswith(kind)), MorphKind.BIO)


def _ware(names: Iterable[str], model: str, catalog: Catalog) -> tuple[tuple[str, ...], list[str]]:
    """The ware that was added, and that which the model has anyway."""
    added, stock = [], []
    for typed in names:
        name = spelled(typed, catalog.ware)
        copied = name.removesuffix(EXTRA_COPY)
        if is_stock(name, model, catalog):
            stock.append(name)
        else:
            added.append(copied if is_stock(copied, model, catalog) else name)
    return tuple(added), list(dict.fromkeys(stock))
