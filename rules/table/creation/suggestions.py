"""What is offered where the rules allow any answer."""

from rules.table.creation.build import Build, Package, PackageLine

MOTIVATIONS = (
    *("+Adventure", "+AGI Personhood", "+Alien Contact", "+Autonomy", "+Creative Expression"),
    *("+Discover Past", "+Expand Influence", "+Exploration", "+Fame", "+Hedonism", "+Independence"),
    *("+Morphological Freedom", "+Open Source", "+Revenge", "+Science", "+Survival"),
    *("+Thrill-Seeking", "+Uplift Rights", "+Wealth"),
    *("-Authoritarianism", "-Hypercorps", "-Slavery", "-TITANs", "-X-Risks"),
)
NAMES = (
    *("Adaeze", "Anselm", "Bao", "Cinder", "Dagny", "Emeka", "Farah", "Glitch", "Halcyon"),
    *("Ilse", "Jun", "Kestrel", "Lumi", "Mateo", "Nadir", "Oksana", "Parallax", "Quill", "Ravi"),
    *("Saffron", "Tariq", "Umber", "Vesna", "Wren", "Xiomara", "Yusuf", "Zenith"),
)


def faction_motivation(build: Build) -> list[str]:
    """The motivation that comes with the faction, once it is known which."""
    known = (slot.skill for slot in build.slots if slot.package is Package.FACTION and slot.skill)
    return [f"+{skill.partition(': ')[2]} Interests" for skill in known]


def suggested_for(slot: PackageLine) -> list[str]:
    """The skills that a package names for one of its open lines."""
    line = slot.line
    if line.or_skill:
        return [line.skill, line.or_skill]
    return [f"{line.skill}: {field}" for field in line.suggested_fields]


def candidates_for(slot: PackageLine, build: Build) -> list[str]:
    """The line's own suggestions, then the other packages', then the book's sample fields."""
    if slot.line.or_skill:
        return suggested_for(slot)
    family = build.catalog.skills[slot.line.skill]
    kin = (s for s in build.slots if s.line.skill == family.name and s.package != Package.FACTION)
    named = [skill for other in (slot, *kin) for skill in suggested_for(other)]
    return list(dict.fromkeys([*named, *(f"{family.name}: {field}" for field in family.fields)]))
