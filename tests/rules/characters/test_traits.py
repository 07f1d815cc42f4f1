import pytest

from data.catalog import load_catalog
from rules.core.base.refusal import Refusal
from rules.core.characters.ego import Trait
from rules.core.characters.traits import is_negative, parse_trait, trait_points, with_trait

CATALOG = load_catalog()


@pytest.mark.parametrize(
    ("typed", "trait"),
    [
        ("psi 2", Trait("Psi", 2)),
        ("Psi (Level 2)", Trait("Psi", 2)),
        ("Resources (3)", Trait("Resources", 3)),
        ("Enemy (Cognite)", Trait("Enemy", 1, "Cognite")),
        ("Addiction (Grin, Level 2)", Trait("Addiction", 2, "Grin")),
        ("Enhanced Behavior: Curiosity (Level 2)", Trait("Enhanced Behavior", 2, "Curiosity")),
        ("Good Instinct", Trait("Good Instincts")),
        ("Cat Person 4", Trait("Cat Person", 4)),
    ],
)
def test_traits_as_people_write_them(typed, trait):
    assert parse_trait(typed, CATALOG) == trait
    assert parse_trait(trait.label, CATALOG) == trait


@pytest.mark.parametrize(
    ("typed", "message"),
    [("Psi 3", "levels 1 to 2"), ("Psi 0", "not level 0"), ("Composure 2", "only one level")],
)
def test_a_level_that_does_not_exist(typed, message):
    with pytest.raises(Refusal, match=message):
        parse_trait(typed, CATALOG)


@pytest.mark.parametrize(
    ("typed", "points", "negative"),
    [("Psi 2", 4, False), ("Resources 2", 4, False), ("Contact", 1, False), ("Bad Luck", 6, True)],
)
def test_trait_points(typed, points, negative):
    trait = parse_trait(typed, CATALOG)
    assert (trait_points(trait, CATALOG), is_negative(trait, CATALOG)) == (points, negative)


def test_a_new_level_replaces_the_old_but_another_detail_does_not():
    held = (Trait("Psi"), Trait("Enemy", 1, "Cognite"))
    assert with_trait(held, Trait("Psi", 2)) == (held[1], Trait("Psi", 2))
    assert with_trait(held, Trait("Enemy", 1, "Ozma")) == (*held, Trait("Enemy", 1, "Ozma"))
