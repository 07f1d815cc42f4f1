"""The rules of creation, restated from the book over the raw catalog files and a sheet file."""

from math import ceil
from pathlib import Path

import yaml

FOLDER = Path(__file__).parents[2] / "data" / "catalog"
NETWORKS = {f"{letter}-rep" for letter in "@cfgirx"}
MP = {"minor": 1, "moderate": 2, "major": 3}
GIFTS = {
    "Architect": {"Enhanced Creativity", "Grok", "Implant Skill"},
    "Beast": {"High Pain Threshold", "Burst of Adrenaline", "Psychic Stab"},
    "Haunter": {"Heightened Awareness", "Infectious Mind", "Nightmare"},
    "Stranger": {"Superior Kinesics", "Basilisk Stare", "Subliminal"},
    "Swarm": {"Swarm Mind"},
    "Xenomorph": {"Somatic Control", "Eco-Empathy", "Xeno-Empathy"},
}
SCARS = ("Mental Disorder (", "Addiction", "Enhanced Behavior 2 (Swarm Unity)")


def shelf(name):
    return {row["name"]: row for row in yaml.safe_load((FOLDER / f"{name}.yaml").read_bytes())}


SKILLS, TRAITS, MORPHS, WARE, SLEIGHTS, PACKS = map(
    shelf, ["skills", "traits", "morphs", "ware", "sleights", "gear_packs"]
)
GEAR = shelf("weapons") | shelf("armor")
for _file in sorted((FOLDER / "gear").glob("*.yaml")):
    GEAR |= shelf(f"gear/{_file.stem}")
PACKAGES = {kind: shelf(f"{kind}s") for kind in ["background", "career", "interest", "faction"]}


def check_legal(sheet):
    """Every cap holds, and the sheet costs exactly the 20 CP and at most the MP that it has."""
    profile, aptitudes, rep = sheet["profile"], sheet["aptitudes"], sheet["rep"]
    assert all(profile[kind] in names for kind, names in PACKAGES.items())
    assert len(set(sheet["motivations"])) == len(sheet["motivations"]) == 3
    assert len(aptitudes) == 6
    assert all(5 <= score <= 30 for score in aptitudes.values())
    assert set(rep) <= NETWORKS
    assert all(0 <= score <= 80 for score in rep.values())
    assert 1 <= sheet["ego_flex"] <= 3

    wits = aptitudes["cog"] + aptitudes["int"]
    traits = list(sheet["traits"])
    costs = [
        sum(aptitudes.values()) - 90,
        (sum(rep.values()) - 100) / 5,
        len(set(sheet["languages"])) - (2 + (wits >= 35) + (wits >= 45)),
        2 * (sheet["ego_flex"] - 1),
        skill_cost(sheet),
        sleight_cost(sheet, traits),
        sheet.get("rez", 0),
    ]
    assert min(costs) >= 0
    assert sum(map(ceil, costs)) + trait_cost(traits, "ego") == 20
    check_morph(sheet)


def skill_cost(sheet):
    points, specializations = {True: 0, False: 0}, 0
    for name, line in sheet["skills"].items():
        total = line if isinstance(line, int) else line["total"]
        family, _, field = name.partition(": ")
        entry = SKILLS[family]
        assert bool(field) == ("fields" in entry)
        aptitude = sheet["aptitudes"][entry.get("fields", {}).get(field, entry["aptitude"])]
        base = aptitude * (2 if family in ("Fray", "Perceive") else 1)
        assert base <= total <= 80
        points[family == "Know"] += total - base
        if isinstance(line, dict):
            assert total >= 30
            specializations += 1
    assert points[True] >= (290 if sheet["profile"]["career"] == "Academic" else 250)
    assert sum(points.values()) >= 650
    return ceil((sum(points.values()) - 650) / 5) + specializations


def sleight_cost(sheet, traits):
    """Takes the sub-strain's trait, which gives no CP, out of `traits`."""
    strain, sleights = sheet["psi"]["strain"], sheet["psi"]["sleights"]
    if not {"Psi", "Psi 2"} & set(traits):
        assert sheet["profile"]["background"] != "Lost"
        assert sheet["profile"]["interest"] != "Async"
        assert (strain, sleights) == ("", [])
        return 0
    scars = [trait for trait in traits if trait.startswith(SCARS)]
    traits.remove(scars[-1])  # One that was bought was there before the strain's.
    assert GIFTS[strain] & set(sleights)
    assert len(set(sleights)) == len(sleights) <= 11
    for name in sleights:
        assert SLEIGHTS[name]["level"] in (("chi", "gamma") if "Psi 2" in traits else ("chi",))
        assert SLEIGHTS[name].get("strain", strain) == strain
    return len(sleights) - 1


def leveled(label):
    name = label.partition(" (")[0]
    return (name[:-2], int(name[-1])) if name[-1].isdigit() else (name, 1)


def trait_cost(labels, holder):
    cost = {True: 0, False: 0}
    for name, level in map(leveled, labels):
        assert TRAITS[name].get(holder)
        cost[TRAITS[name]["positive"]] += TRAITS[name]["points"][level - 1]
    assert cost[False] <= 6
    return cost[True] - cost[False]


def check_morph(sheet):
    morph, model = sheet["morph"], MORPHS[sheet["morph"]["model"]]
    assert not model.get("rare")
    types = {"bio": {"bioware", "cyberware", "nanoware"}, "synth": {"hardware", "nanoware"}}
    takes = types.get(model["kind"], set())
    if model["kind"] == "info" or "Cyberbrain" in model.get("ware", ()):
        takes.add("meshware")
    assert all(takes & set(WARE[name]["ware_types"]) for name in morph["ware"])
    assert len(set(morph["ware"])) == len(morph["ware"])

    def packed(name):
        pack = PACKS[name]
        swaps = (pack.get("synth_drops", []), pack.get("synth_adds", []))
        drops, adds = swaps if model["kind"] == "synth" else ([], [])
        return [item for item in pack["gear"] + adds if item not in drops]

    career = packed(sheet["profile"]["career"])
    options = [packed(n) + career for n in ("Firewall or Criminal", "Gatecrashing", "Infomorph")]
    carried = [[item for item in items if item not in WARE] for items in options]
    (at,) = [at for at, items in enumerate(carried) if sheet["gear"][-len(items) :] == items]
    given, bought = options[at], sheet["gear"][: -len(carried[at])]
    spent = model["cost_mp"] + trait_cost(morph.get("traits", []), "morph")
    spent += sum(MP[WARE[name]["complexity"]] for name in morph["ware"] if name not in given)
    spent += sum(MP[GEAR[name]["complexity"]] for name in bought)
    left = 6 + dict(map(leveled, sheet["traits"])).get("Resources", 0) - spent
    assert left >= 0
    assert morph.get("extra_flex", 0) == min(3, left // 2)
