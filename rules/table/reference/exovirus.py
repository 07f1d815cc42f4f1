"""An article for each exsurgent strain, which only GMs can look up."""

from rules.core.characters.catalog import Catalog
from rules.core.characters.exovirus import StrainStage
from rules.table.reference.articles import Article, CommandCall, Fact, Heading


def strain_articles(catalog: Catalog) -> list[Article]:
    return [
        Article(
            Heading(strain.name, catalog.exovirus.noun, strain.book, strain.page),
            facts=((Fact("Vectors", ", ".join(strain.vectors)),),),
            lines=(strain.summary, *map(_stage, strain.stages)),
            calls=(CommandCall("gm expose", f"strain:{strain.name}"),),
        )
        for strain in catalog.exovirus
    ]


def _stage(stage: StrainStage) -> str:
    figures = (
        stage.lasts + (f" × COG × {stage.times_cog}".removesuffix(" × 1") * bool(stage.times_cog)),
        stage.as_nanoplague and f"{stage.as_nanoplague} as a nanoplague",
        stage.stress and f"SV {stage.stress}" + (stage.every and f" every {stage.every}"),
        stage.damage and f"DV {stage.damage}",
        f"−{-stage.modifier} to all tests" if stage.modifier else "",
    )
    said = ", ".join(filter(None, figures))
    return f"{stage.name}{said and f' ({said})'}: {stage.summary}"
