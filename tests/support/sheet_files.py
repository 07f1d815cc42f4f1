"""Sheet files for tests, which say only what differs from a plain character."""

import yaml

PLAIN = {"aptitudes": dict.fromkeys(["cog", "int", "ref", "sav", "som", "wil"], 15), "ego_flex": 0}


def sheet_file(name, **sheet):
    """All aptitudes 15, no Flex and a flat, unless the sheet says otherwise."""
    sheet = PLAIN | {"name": name, "morph": {"model": "Flat"}} | sheet
    sheet["aptitudes"] = PLAIN["aptitudes"] | sheet["aptitudes"]
    return yaml.safe_dump(sheet).encode()
