"""The commands and cards of /stress. WIL 15 is Trauma Threshold 6 and Lucidity 30."""


async def test_stress_from_a_test_to_a_breakdown_and_its_healing(alice):
    await alice.bring("Amaru", morph={"model": "Flat", "pools": {"moxie": 1}})
    torture = {"sv": "1d6+2/half", "category": "helplessness"}
    failed = await alice("stress test", 95, 4, modifier=-20, fear=True, spend="boost", **torture)
    assert all(part in failed.public_text for part in ("6 stress", "1 trauma", "1 of 5"))
    assert "steady" in await failed.press("Roll", dice=[35])
    broken = await alice("stress add", 4, amount=24, category="violence")
    assert all(part in broken for part in ("4 hours", "Mental Disorder"))
    assert "detachment" in await broken.press("Roll", dice=[80, 6])
    assert "30 stress" in await alice("stress heal", amount=99, traumas=1)
    assert "lost" in await alice("stress add", amount=60)
    assert "Lost" in await alice("sheet")


async def test_autocomplete_offers_the_named_sources_with_their_values(alice):
    assert await alice.suggest("stress test", "sv", "severe") == {
        "Severe torture (helplessness): SV 1d10+2/half": "Severe torture"
    }
    assert await alice.suggest("stress test", "sv", "1d6/1") == {"1d6/1 · stress value": "1d6/1"}
