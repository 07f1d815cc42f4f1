from pathlib import Path

import pytest

from tests.support.real_sheets import needs_real_sheets, real_files

ACTOR = Path(__file__).parents[2] / "data" / "sheets" / "foundry" / "eclipsephase-current.json"


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("character sample", {"name": "sava"}),
        ("character import", {"file": ("sheet.txt", ACTOR.read_bytes())}),
        ("new random", {}),
    ],
)
async def test_a_first_skill_test_is_two_steps_from_nothing(newcomers, command, options):
    newcomers.rng.free = True
    assert "/test" in await newcomers.alice(command, **options)
    assert "success" in (await newcomers.alice("test", 7, skill="guns")).public_text


@pytest.mark.parametrize("content", [b"\x89PNG\r\n\x1a\n\xff", b"#" * (2 * 2**20 + 1)], ids=len)
async def test_a_file_that_is_no_sheet_is_refused(alice, content):
    assert (await alice("character import", file=("ivo.yaml", content))).refused


@needs_real_sheets
async def test_every_real_actor_can_be_shown(newcomers):
    for number, expected in enumerate(real_files("foundry-*/*.expected.json")):
        file = expected.with_name(expected.name.replace(".expected", ""))
        player = newcomers.seat(f"Player {number}")
        assert not (await player("character import", file=(file.name, file.read_bytes()))).refused
        sheet = await player("sheet")
        for tab in ("Skills", "Ego", "Morph", "Gear"):
            assert (await sheet.press(tab)).titles, file
