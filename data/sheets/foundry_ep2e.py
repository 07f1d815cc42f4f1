"""Actors of the Foundry VTT system `ep2e`."""

from collections.abc import Iterator

from data.sheets.foundry_draft import ActorDraft
from data.sheets.foundry_json import Node
from data.sheets.foundry_morphs import Bonus, MorphDraft, catalog_name
from rules.core.characters.catalog import Catalog
from rules.core.characters.character import CHI_DOUBLES_AT
from rules.core.characters.effects import Stat
from rules.core.characters.terms import POOLS, Aptitude, MorphKind, StressKind

_KINDS = {"biological": MorphKind.BIO, "synthetic": MorphKind.SYNTH, "infomorph": MorphKind.INFO}
_MODES = {"singleShot": "SS", "semiAuto": "SA", "burstFire": "BF", "fullAuto": "FA"}
_GEAR = {"physicalTech", "physicalService", "software", "substance", "explosive", "firearmAmmo"}
_MENTAL = {
    "durability": Stat.LUCIDITY,
    "derived": Stat.LUCIDITY,
    "woundThreshold": Stat.TRAUMA_THRESHOLD,
    "woundsIgnored": Stat.TRAUMAS_IGNORED,
}
# Wound Threshold and Death Rating follow from Durability.
_PHYSICAL = {
    "durability": Stat.DURABILITY,
    "derived": Stat.DURABILITY,
    "woundsIgnored": Stat.WOUNDS_IGNORED,
}


def recognises(actor: Node) -> bool:
    return actor.system.has("fieldSkills")


def read(actor: Node, catalog: Catalog) -> ActorDraft:
    system, flags = actor.system, actor["flags"]["ep2e"]
    aptitudes = {aptitude: system["aptitudes"][aptitude].number for aptitude in Aptitude}
    draft = ActorDraft(catalog, actor["name"].text, aptitudes, system["flex"].number)
    draft.strain = flags["psi"]["name"].text
    draft.infection = flags["psi"].system["state"]["infectionRating"].number
    _skills(system, draft)
    for network, rep in system["reps"].entries():
        draft.add_rep(network, rep["score"].number)
    _morph(flags, draft)
    # The morph's own `items` are stale copies.
    for item in actor["items"]:
        if item["name"].text:
            _item(item, draft)
    _details(system, draft)
    _state(system, draft)
    if vehicle := flags["vehicle"]["name"].text:
        draft.left_behind.append(f"the vehicle {vehicle}")
    return draft


def _skills(system: Node, draft: ActorDraft) -> None:
    for name, skill in system["skills"].entries():
        draft.add_skill(name.title(), skill["points"], skill["specialization"].text)
    for family, skills in system["fieldSkills"].entries():
        for skill in skills:
            draft.add_skill(
                family.title(),
                skill["points"],
                skill["specialization"].text,
                field=skill["field"].text,
                aptitude=skill["linkedAptitude"].text,
            )


def _morph(flags: Node, draft: ActorDraft) -> None:
    key = next((key for key in _KINDS if flags[key]), None)
    if key is None:
        return
    body = flags[key].system
    health = body["meshHealth" if _KINDS[key] is MorphKind.INFO else "physicalHealth"]
    draft.morph = MorphDraft(
        draft.catalog,
        catalog_name(flags[key]["name"].text or "Unnamed morph", draft.catalog.morphs),
        _KINDS[key],
        health["baseDurability"].number,
        {pool: body["pools"][pool].number for pool in POOLS},
        health["damage"].number,
        health["wounds"].number,
    )
    if frame := body["inherentArmor"]:
        name = frame["source"].text or "Frame"
        draft.add_frame(name, frame["energy"].number, frame["kinetic"].number)
    draft.left_behind += (f"the condition “{name}”" for name in body["conditions"].words)


def _item(item: Node, draft: ActorDraft) -> None:
    kind, name, own = item["type"].text, item["name"].text, item.system
    if kind == "trait":
        _trait(name, own, draft)
    elif kind == "sleight":
        name = draft.add_sleight(name)
        if own["sleightType"].text == "chi":
            factor = 2 if draft.infection >= CHI_DOUBLES_AT else 1
            draft.bonuses += _bonuses(own["effectsToSelf"], name, draft, factor=factor)
    else:
        _gear(item, draft)


def _trait(name: str, own: Node, draft: ActorDraft) -> None:
    morph = draft.morph if own["source"].text == "morph" else None
    index = max(0, own["state"]["level"].number)
    levels = list(own["levels"])
    # A trait with one level may have another in its name.
    level = index + 1 if index or len(levels) > 1 else 0
    name = draft.add_trait(name, morph, level=level, detail=own["subtype"].text)
    if levels and (own["state"]["triggered"] or not own["triggers"]):
        effects = levels[min(index, len(levels) - 1)]["effects"]
        draft.bonuses += _bonuses(effects, name, draft, of_morph=morph is not None)


def _gear(item: Node, draft: ActorDraft) -> None:
    kind, name, own = item["type"].text, item["name"].text, item.system
    state = own["state"]
    is_ware = bool(own["wareType"]) or own["softwareType"].text == "meshware"
    in_use = bool(state["equipped"] and not state["disabled"])
    if (is_ware or kind == "armor") and not in_use:
        draft.stow(name)
    elif kind == "armor":
        armor = own["activeArmor" if state["activated"] else "armorValues"]
        draft.add_armor(name, armor["energy"].number, armor["kinetic"].number, implanted=is_ware)
    elif own.has("primaryAttack") and kind not in ("software", "explosive"):
        _weapon(item, draft, implanted=is_ware)
    elif is_ware and draft.morph:
        name = draft.morph.add_ware(name)
    else:
        label = f"{name} ammunition" if kind == "firearmAmmo" else name
        draft.add_gear(label, own["quantity"].number if own["quantity"] else 1)
        if kind not in _GEAR:
            draft.doubt_type(name, kind)
    draft.add_other_id(name, {r["acronym"].text: r["score"].number for r in own["reputations"]})
    if in_use:
        for key in ("passiveEffects", "effects", *["activatedEffects"] * bool(state["activated"])):
            draft.bonuses += _bonuses(own[key], name, draft, of_morph=is_ware)
    elif item["flags"]["ep2e"]["active"]:
        draft.bonuses += _bonuses(own["base"]["effects"], name, draft, passing=True)


def _weapon(item: Node, draft: ActorDraft, *, implanted: bool) -> None:
    kind, name, own = item["type"].text, item["name"].text, item.system
    if kind == "railgun" and "rail" not in name.lower():
        head, bracket, detail = name.partition(" (")
        name = f"{head} Railgun{bracket}{detail}"
    attack = own["primaryAttack"]
    modes = "/".join(_MODES.get(mode, mode) for mode in attack["firingModes"].words)
    capacity = (own["ammo"]["max"] or own["battery"]["max"]).number
    details = [
        "melee" if kind == "meleeWeapon" else modes,
        "energy" if kind == "beamWeapon" else "",
        "AP" if attack["armorPiercing"] or kind == "railgun" else "",
        *(trait for trait in attack["attackTraits"].words if trait in ("shock", "knockdown")),
        f"range {own['range'].number}" if own["range"].is_number else "",
        f"ammo {capacity}" if capacity else "",
    ]
    draft.add_weapon(name, attack["damageFormula"].text, details, implanted=implanted)
    for store, left in (("ammo", "value"), ("battery", "charge")):
        if own[store].has(left) and own[store][left].number < own[store]["max"].number:
            draft.left_behind.append("ammunition used")
    for part in ("payload", "coating"):
        for loaded in item["flags"]["ep2e"][part]:
            if loaded.has("name"):
                draft.add_gear(f"{loaded['name'].text}, as the {part} of {name}")


def _bonuses(
    effects: Node,
    source: str,
    draft: ActorDraft,
    *,
    of_morph: bool = False,
    passing: bool = False,
    factor: int = 1,
) -> Iterator[Bonus]:
    for effect in effects:
        for name in _effects(effect, draft):
            if name in draft.effect_names and effect["modifier"].is_number:
                yield Bonus(source, name, effect["modifier"].number * factor, of_morph, passing)


def _effects(effect: Node, draft: ActorDraft) -> Iterator[str]:
    """Our names for what an effect always changes. One that hangs on the situation has none."""
    match effect["type"].text:
        case "pool" if not effect["usabilityModification"]:
            yield effect["pool"].text
        case "initiative":
            yield Stat.INITIATIVE
        case "health":
            body = "mesh" if draft.morph and draft.morph.kind is MorphKind.INFO else "physical"
            stats = {"mental": _MENTAL, body: _PHYSICAL}.get(effect["health"].text, {})
            yield stats.get(effect["stat"].text, "")
        case "successTest" if not (effect["requirement"] or effect["toOpponent"]):
            yield from (_test(tag, draft) for tag in effect["tags"])


def _test(tag: Node, draft: ActorDraft) -> str:
    match tag["type"].text:
        case "aptitudeCheck":
            return f"{tag['aptitude'].text}_check"
        case "skill" if entry := draft.catalog.skills.get(tag["skillType"].text):
            return entry.effect
    return ""


def _details(system: Node, draft: ActorDraft) -> None:
    profile = {key: node.text for key, node in system["characterDetails"].entries()}
    signs = {"support": "+", "oppose": "-"}
    draft.keys |= {
        "languages": profile.pop("languages", ""),
        "profile": profile,
        "motivations": [
            signs.get(motivation["stance"].text, "") + motivation["cause"].text
            for motivation in system["motivations"]
            if motivation["cause"]
        ],
        "rez": system["points"]["rez"].number,
        "kind": system["forkType"].text,
    }
    draft.paragraphs.append(system["description"].prose)
    for kind, unspent in system["points"].entries():
        if kind != "rez" and unspent.number:
            unit = kind if kind == "credits" else f"unspent {kind.title()} Points"
            draft.left_behind.append(f"{unspent.number} {unit}")
    if system["settings"]["useThreat"]:
        draft.left_behind.append(f"a Threat pool of {system['threat'].number}")


def _state(system: Node, draft: ActorDraft) -> None:
    mind = system["mentalHealth"]
    draft.keys |= {
        "stress": mind["damage"].number,
        "traumas": mind["wounds"].number,
        "hardening": {kind: mind[kind].number for kind in StressKind if mind[kind].number},
    }
    draft.spent = {pool: system["spentPools"][pool].number for pool in POOLS}
    used = {
        "favors used": any(
            rep[favor].number for rep in system["reps"] for favor in ("minor", "moderate", "major")
        ),
        "recharges taken": any(system[f"{n}Recharge"]["taken"].number for n in ("short", "long")),
        "temporary effects": system["temporary"],
        "tasks in progress": system["tasks"],
    }
    draft.left_behind += (what for what, some in used.items() if some)
