"""Actors of the Foundry VTT system `eclipsephase`, in its layouts before and since 1.5."""

import re
from collections.abc import Iterator

from data.sheets.foundry_bonuses import stated_pool
from data.sheets.foundry_draft import ActorDraft
from data.sheets.foundry_json import Node
from data.sheets.foundry_morphs import Bonus, MorphDraft, catalog_name
from rules.core.base.names import fold, match
from rules.core.characters.catalog import Catalog
from rules.core.characters.character import CHI_DOUBLES_AT
from rules.core.characters.effects import Stat
from rules.core.characters.terms import POOLS, Aptitude, MorphKind

_SKILL_GROUPS = ("skillsIns", "skillsMox", "skillsVig")
_SHORT_FAMILIES = {"hw": "Hardware", "med": "Medicine"}
_FIELD = re.compile(r"(?P<family>[^:(]+?) ?(?::|\(| [-–] ) ?(?P<field>.+)")
_TRAITS = {"trait", "flaw", "traits", "morphTrait", "morphFlaw"}
_GEAR = {"gear", "drug", "ammo", "grenade", "program", "vehicle"}
_FAVORS = ("small1", "small2", "small3", "med1", "med2", "large")
_MODES = re.compile("SS|SA|BF|FA")
_WEAPON_TRAITS = {"armorPiercing": "AP", "shock": "shock", "knockdown": "knockdown"}
_PROFILE = ("background", "career", "interest", "faction", "origin", "gender", "sex", "age")
# Under `mods`, less "Mod" or "ChiMod": our effect, and the sign that the system gives it.
_MODS = {
    "dur": (Stat.DURABILITY, 1),
    "ini": (Stat.INITIATIVE, 1),
    "manualini": (Stat.INITIATIVE, 1),
    "luc": (Stat.LUCIDITY, 1),
    "tt": (Stat.TRAUMA_THRESHOLD, 1),
    "wound": (Stat.WOUNDS_IGNORED, -1),
    "trauma": (Stat.TRAUMAS_IGNORED, -1),
    "global": (Stat.ALL_TESTS, 1),
}
_ADD = ("", "2", "add")  # An effect's mode until Foundry 13, and its type since.


def recognises(actor: Node) -> bool:
    return actor.system.has("skillsIns")


def read(actor: Node, catalog: Catalog) -> ActorDraft:
    system = actor.system
    aptitudes = {apt: system["aptitudes"][apt]["value"].number for apt in Aptitude}
    draft = ActorDraft(catalog, actor["name"].text, aptitudes, system["ego"]["egoFlex"].number)
    draft.strain = system["psiStrain"]["name"].text or system["subStrain"]["label"].text
    draft.strain = "" if draft.strain == "none" else draft.strain
    draft.infection = system["psiStrain"]["infection"].number
    _skills(actor, draft)
    _ids(actor, draft)
    morphs = _morphs(actor, draft)
    # Ware goes first, since an implanted weapon or armor is often listed as both.
    for item in sorted(actor["items"], key=lambda item: item["type"].text != "ware"):
        _item(item, morphs, draft, equips=actor["type"].text not in ("npc", "goon"))
    draft.bonuses += _typed_bonuses(system, draft)
    # Until Foundry 11, an actor held a copy of each of its items' effects.
    originals = {item["_id"].text for item in actor["items"] if item["effects"]} - {""}
    for effect in actor["effects"]:
        if effect["origin"].text.rpartition("Item.")[2] not in originals:
            name = effect["name"].text or effect["label"].text or "Foundry effect"
            draft.bonuses += _bonuses(effect, name, draft, of_morph=False)
    _details(system, draft)
    _state(system, draft)
    return draft


def _skills(actor: Node, draft: ActorDraft) -> None:
    totals = actor["type"].text == "goon"
    for group in _SKILL_GROUPS:
        for name, skill in actor.system[group].entries():
            draft.add_skill(name.title(), skill["value"], skill["specname"].text, is_total=totals)
    for item in actor["items"]:
        if (kind := item["type"].text) in ("specialSkill", "knowSkill"):
            skill = item.system
            family, field = _field(item["name"].text, draft, know=kind == "knowSkill")
            aptitude = skill["aptitude"].text
            draft.add_skill(
                family,
                skill["value"],
                skill["specname"].text,
                field=field,
                aptitude=aptitude,
                is_total=totals or aptitude == "soft",
            )


def _field(typed: str, draft: ActorDraft, *, know: bool) -> tuple[str, str]:
    """A skill's family and field, from free text such as "HW: Electronics" or "Robotics"."""
    skills = draft.catalog.skills
    if split := _FIELD.fullmatch(typed):
        entry = skills.get(_SHORT_FAMILIES.get(fold(split["family"]), split["family"]))
        if entry and entry.fields and (entry.name == "Know" or not know):
            field = split["field"]
            return entry.name, field[:-1] if field.count(")") > field.count("(") else field
    if know:
        return "Know", typed
    families = [
        entry.name for entry in skills if entry.name != "Know" and match(typed, entry.fields)
    ]
    if len(families) == 1:
        return families[0], typed
    draft.notes.append(f"“{typed}” does not say which skill it is a field of, so it is exotic.")
    return "Exotic Skill", typed


def _ids(actor: Node, draft: ActorDraft) -> None:
    system = actor.system
    ids = {i["_id"].text: (i["name"], i.system) for i in actor["items"] if i["type"].text == "id"}
    chosen = system["activeID"] if ids else system["ego"]["idSelected"]
    ids = ids or {key: (node["name"], node) for key, node in system["ego"]["ids"].entries()}
    active = match(chosen.text, ids) or next(iter(ids), None)
    for key, (name, held) in ids.items():
        scores = {network: rep["value"].number for network, rep in held["rep"].entries()}
        if key != active:
            draft.add_other_id("Other ID" if name.text in ("", "none") else name.text, scores)
            continue
        for network, score in scores.items():
            draft.add_rep(network, score)
        if any(rep[favor] for rep in held["rep"] for favor in _FAVORS):
            draft.left_behind.append("favors used")


def _morphs(actor: Node, draft: ActorDraft) -> dict[str, MorphDraft]:
    """The morphs, by what their items are bound to. A migrated file keeps stale slots."""
    system = actor.system
    found = {
        item["_id"].text: (item["name"], item.system)
        for item in actor["items"]
        if item["type"].text == "morph"
    }
    chosen = system["activeMorph"] if found else system["bodies"]["activeMorph"]
    slots = system["bodies"].entries()
    for bodies in (slots, [("morph", system["morph"])]):  # An NPC had a single one.
        found = found or {k: (b["name"], b) for k, b in bodies if b.has("dur") and b["dur"]}
    morphs = {
        key: MorphDraft(
            draft.catalog,
            catalog_name(name.text or "Unnamed morph", draft.catalog.morphs),
            next((kind for kind in MorphKind if fold(body["type"].text).startswith(kind)), None),
            body["dur"].number,
            {pool: body[pool].number for pool in POOLS},
        )
        for key, (name, body) in found.items()
    }
    if morphs:
        draft.morph = morphs.get(chosen.text) or next(iter(morphs.values()))
        draft.stored = [morph for morph in morphs.values() if morph is not draft.morph]
        if draft.stored and chosen.text not in morphs:
            draft.notes.append("No morph is marked as active, so they are in the first.")
    return morphs


def _item(item: Node, morphs: dict[str, MorphDraft], draft: ActorDraft, *, equips: bool) -> None:
    kind, name, own = item["type"].text, item["name"].text, item.system
    if kind in ("specialSkill", "knowSkill", "id", "morph") or not name:
        return
    bound = own["boundTo"].text
    # Traits that suit either are marked as both, and are the morph's only once bound to it.
    of_morph = kind in ("ware", "morphTrait", "morphFlaw") or (
        kind == "traits" and bool(own["morph"] and (bound or not own["ego"]))
    )
    sole = "morph" in morphs  # An old NPC's, whatever its items say.
    morph = morphs.get(bound) if bound and not sole else draft.morph
    if of_morph and not morph:
        draft.left_behind.append(f"{name}, which is in no morph of theirs")
        return
    if morph and of_morph:
        name = morph.add_ware(name) if kind == "ware" else draft.add_trait(name, morph)
    elif kind in _TRAITS:
        name = draft.add_trait(name, None)
    elif kind == "aspect":
        name = draft.add_sleight(name)
    else:
        in_use = morph is draft.morph and bool(own["active"] or not (equips and own.has("active")))
        _gear(item, draft, in_use=in_use)
        if not in_use:
            return
    held = morph.bonuses if morph and of_morph and morph is not draft.morph else draft.bonuses
    for effect in item["effects"]:
        held += _bonuses(effect, name, draft, of_morph=of_morph)


def _gear(item: Node, draft: ActorDraft, *, in_use: bool) -> None:
    kind, name, own = item["type"].text, item["name"].text, item.system
    if kind in ("rangedWeapon", "ccWeapon"):
        _weapon(name, own, draft, melee=kind == "ccWeapon")
    elif kind != "armor":
        draft.add_gear(name, own["quantity"].number if own["quantity"] else 1)
        if kind not in _GEAR:
            draft.doubt_type(name, kind)
    elif not in_use:
        draft.stow(name)
    elif "frame" in fold(name) and not draft.catalog.armor.get(name):
        draft.add_frame(name, own["energy"].number, own["kinetic"].number)
    else:
        draft.add_armor(name, own["energy"].number, own["kinetic"].number, implanted=True)


def _weapon(name: str, own: Node, draft: ActorDraft, *, melee: bool) -> None:
    """Add a weapon. Migration leaves `mode1` empty, and the weapon's values in the old fields."""
    mode = own["mode1"]
    dice = [f"{mode[die].number}{die}" for die in ("d10", "d6") if mode[die].number]
    damage = "+".join(dice) + (f"{mode['bonus'].number:+}" if mode["bonus"].number else "")
    stats = mode if damage else own
    modes = "/".join(_MODES.findall(stats["firingMode"].text.upper()))
    if rail := re.fullmatch(r"Rail(?:gun)? (.+)", name, re.IGNORECASE):
        name = f"{rail[1]} Railgun"
    if fold(name).startswith("unarmed"):
        return  # Everyone has that attack.
    loaded, capacity = own["ammoMin"], own["ammoMax"]
    reach = re.match(r"\d+", stats["range"].text)
    details = [
        "melee" if melee else modes,
        "energy" if own["ammoType"].text == "beam" else "",
        *(word for trait, word in _WEAPON_TRAITS.items() if mode["traits"][trait]["value"]),
        f"range {reach[0]}" if reach else "",
        f"ammo {capacity.number}" if capacity.is_number and capacity.number else "",
    ]
    draft.add_weapon(name, damage.lstrip("+") or own["dv"].text, details, implanted=True)
    if loaded.is_number and capacity.is_number and loaded.number < capacity.number:
        draft.left_behind.append("ammunition used")


def _typed_bonuses(system: Node, draft: ActorDraft) -> Iterator[Bonus]:
    fields = [(f"mods.{key}", node) for key, node in system["mods"].entries()]
    for group in ("aptitudes", "pools", *_SKILL_GROUPS):
        for key, stat in system[group].entries():
            fields += [(f"{group}.{key}.{m}", stat[m]) for m in ("mod", "chiMod") if stat.has(m)]
    for path, amount in fields:
        if amount and path.lower().endswith("mod"):
            yield from _bonus(path, amount, "", draft, of_morph=False)


def _bonuses(effect: Node, source: str, draft: ActorDraft, *, of_morph: bool) -> Iterator[Bonus]:
    if effect["disabled"]:
        return
    for change in effect["changes"] or effect["system"]["changes"]:
        path = change["key"].text.partition(".")[2]
        if (change["type"] or change["mode"]).text.removesuffix(".0") in _ADD:
            yield from _bonus(path, change["value"], source, draft, of_morph=of_morph)
        elif not draft.knows(source):
            draft.left_behind.append(f"an effect of {source} that does not add a number")


def _bonus(
    path: str, amount: Node, source: str, draft: ActorDraft, *, of_morph: bool
) -> Iterator[Bonus]:
    effect, factor = _effect(path.lower())
    if "chimod" in path.lower() and draft.infection >= CHI_DOUBLES_AT:
        factor *= 2
    if amount.is_number and (not amount.number or effect in draft.effect_names):
        if amount.number:
            yield Bonus(source, effect, amount.number * factor, of_morph)
    elif not draft.knows(source):
        of = f" of {source}" if source else ""
        draft.left_behind.append(f"the modifier{of} “{path[:60]}: {amount.text[:60]}”")


def _effect(path: str) -> tuple[str, int]:
    """Our effect for a field of the actor, if there is one, and its sign."""
    match path.split("."):
        case ["mods", name]:
            return _MODS.get(name.removesuffix("mod").removesuffix("chi"), ("", 1))
        case ["aptitudes", name, "mod" | "chimod"]:
            return f"{name}_check", 1
        case ["pools" | "skillsins" | "skillsmox" | "skillsvig", name, "mod" | "chimod"]:
            return name.replace(" ", "_"), 1
    return "", 1


def _details(system: Node, draft: ActorDraft) -> None:
    ego = system["ego"]
    draft.keys |= {
        "profile": {key: ego[key].text for key in _PROFILE} | {"muse": system["muse"]["name"].text},
        "motivations": ego["motivations"].words,
        "languages": ego["languages"].text,
        "rez": system["rezPoints"]["value"].number,
    }
    draft.paragraphs.append(system["biography"].prose)
    if threat := system["threatLevel"]["total"].number:
        draft.left_behind.append(f"a Threat pool of {threat}")


def _state(system: Node, draft: ActorDraft) -> None:
    wounds, traumas = system["physical"]["wounds"].number, system["mental"]["trauma"].number
    lucidity = 2 * draft.aptitudes[Aptitude.WIL]
    stress = _taken(system["health"]["mental"], lucidity, Stat.LUCIDITY, traumas, draft)
    draft.keys |= {"stress": stress, "traumas": traumas}
    if morph := draft.morph:
        health = system["health"]["physical"]
        morph.damage = _taken(health, morph.durability, Stat.DURABILITY, wounds, draft)
        morph.wounds = wounds
    for pool in POOLS:
        if (left := system["pools"][pool]["value"]).is_number:
            draft.spent[pool] = stated_pool(draft, pool) - left.number
    if any(system["rest"][rest] for rest in ("short1", "short2", "shortExtra", "long")):
        draft.left_behind.append("recharges taken")


def _taken(track: Node, capacity: int, stat: Stat, marks: int, draft: ActorDraft) -> int:
    """Read the harm taken.

    Early versions counted what was left, so a full track with no wounds means unhurt.
    """
    value = track["value"].number
    bonus = sum(bonus.amount for bonus in draft.bonuses if bonus.effect == stat)
    if marks or not value or value not in (capacity, capacity + bonus):
        return value
    harm, mark, command = (
        ("damage", "wounds", "/damage take")
        if stat is Stat.DURABILITY
        else ("stress", "traumas", "/stress add")
    )
    draft.notes.append(
        f"The file has {value} {harm}, equal to {stat.title()}, and no {mark}: an old sheet's "
        f"“unhurt”. It is read as 0. If it was real, use {command}."
    )
    return 0
