"""What people have learned to type, as lines that a later release must still have."""

import msgspec

from data.config import Config
from tests.support.sweeping import COMMANDS


def interface():
    lines = [f"config {field.name}" for field in msgspec.structs.fields(Config)]
    for command in COMMANDS:
        name = f"/{command.qualified_name}"
        lines.append(name)
        for option in command.parameters:
            named = f"{name} {option.display_name}"
            lines.append(f"{named} is {option.type.name}")
            lines += [f"{named} takes {choice.value}" for choice in option.choices]
            lines += [f"{named} is required"] if option.required else []
    return lines
