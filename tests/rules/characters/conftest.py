import pytest

from data.catalog import load_catalog
from rules.core.characters.character import Character
from rules.core.characters.ego import Ego, Psi
from rules.core.characters.morph import Morph
from rules.core.characters.terms import Aptitude
from rules.core.characters.traits import parse_trait


@pytest.fixture
def build():
    """Makes a character whose aptitudes are 15 unless given."""
    catalog = load_catalog()

    def character(model="Flat", *, ware=(), traits=(), morph_traits=(), sleights=(), **scores):
        ego = Ego(
            "ego",
            "Ivo",
            {aptitude: scores.get(aptitude, 15) for aptitude in Aptitude},
            traits=tuple(parse_trait(trait, catalog) for trait in traits),
            psi=Psi(sleights=tuple(sleights)),
        )
        added = tuple(parse_trait(trait, catalog) for trait in morph_traits)
        return Character(ego, model and Morph("morph", model, tuple(ware), added), catalog)

    return character
