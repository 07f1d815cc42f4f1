"""The form that is made from a command's options, and reading what is sent in it."""

import re
from collections.abc import Collection, Mapping, Sequence
from string import digits
from typing import Any

from discord import AppCommandOptionType as OptionType
from discord.app_commands import Choice, Parameter

from rules.core.base.lists import MAX_LIST, as_item
from rules.core.base.names import pick
from rules.core.base.refusal import Refusal, listed
from rules.core.engine.events import Blank, Option
from rules.core.engine.menus import MENU_SIZE

MOST_BLANKS = 5
_LINE = 200  # Characters. Longer text gets a box.
_MORE = "+"  # The key of the blank that takes any option by name.
_TYPED = "*"  # Ends the key of a blank in which to type what its menu lacks.
_PICKED: dict[OptionType, Any] = {
    OptionType.attachment: "attachment",
    OptionType.user: "user",
    OptionType.role: "role",
    OptionType.channel: "channel",
}
_YES_NO = {"yes": True, "no": False, "true": True, "false": False}

Suggestions = Mapping[str, Sequence[Choice[Any]]]  # By option.


def blanks_for(
    asked: Sequence[Parameter],
    others: Sequence[Parameter],
    suggestions: Suggestions,
    unwanted: Collection[str],
) -> tuple[Blank, ...]:
    """A blank for each option that is asked, as room allows, and one in which to name the rest.

    A fixed choice that names an `unwanted` subject is left off its menu.
    """
    asked = [option for option in asked if _series(option)[0].name == option.name]
    room = MOST_BLANKS - bool(others or asked[MOST_BLANKS:] or any(suggestions.values()))
    shown, left = asked[:room], [*asked[room:], *others]
    spare, blanks = room - len(shown), []
    for option in shown:
        suggested = suggestions.get(option.name, ())
        # With no room to type beside it, a menu that is cut short would be a dead end.
        can_type = bool(suggested) and spare > 0 and (option.required or option is shown[0])
        if len(suggested) >= MENU_SIZE and not can_type:
            suggested = ()
        fixed = [choice for choice in option.choices if not _names(choice, unwanted)]
        blanks.append(_blank(option, fixed or suggested, required=option.required and not can_type))
        if can_type:
            spare -= 1
            blanks.append(Blank(option.display_name + _TYPED, "Or type it"))
        elif suggested:
            left.append(option)
    if names := [option.display_name for option in left if option.type not in _PICKED]:
        blanks.append(Blank(_MORE, "More options", f"As name: value. {', '.join(names)}"))
    return tuple(blanks)


def read_blanks(options: Sequence[Parameter], sent: Mapping[str, str]) -> dict[str, str]:
    """Each option's text. What is typed overrules what is picked."""
    filled = {key: text.strip() for key, text in sent.items() if text.strip()}
    named = _named(options, filled.pop(_MORE, ""))
    typed = {key.removesuffix(_TYPED): text for key, text in filled.items() if key.endswith(_TYPED)}
    for option in options:
        picks = filled.get(option.display_name, "").splitlines()
        if picks[1:] and option.type in _PICKED:
            filled.update(zip((o.display_name for o in _series(option)), picks, strict=False))
        elif picks[1:] and _is_a_list(option):
            filled[option.display_name] = ", ".join(map(as_item, picks))
    return filled | typed | named


def typed_in(options: Sequence[Parameter], sent: Mapping[str, str]) -> tuple[str, ...]:
    """What would be a nuisance to type again."""
    plain = (
        o for o in options if o.type is OptionType.string and not (o.choices or o.autocomplete)
    )
    keys = {_MORE, *(option.display_name for option in plain)}
    return tuple(text for key, text in sent.items() if key in keys or key.endswith(_TYPED))


def value_of(option: Parameter, text: str) -> str | float | bool:
    """What Discord would send for an option, checked as Discord checks a command."""
    name = option.display_name
    if option.choices:
        values = {word: c.value for c in option.choices for word in (str(c.value), c.name)}
        return values[pick(text, values, f"choice of {name}")]
    if option.type is OptionType.boolean:
        return _YES_NO[pick(text, _YES_NO, f"choice of {name}")]
    if option.type in (OptionType.integer, OptionType.number):
        return _number(option, text)
    if option.type is OptionType.string and len(text) > (option.max_value or len(text)):
        raise Refusal(f"{_label(option)} takes at most {option.max_value:,} characters.")
    return text


def _number(option: Parameter, text: str) -> float:
    is_whole = option.type is OptionType.integer
    least = -(2**53) if option.min_value is None else option.min_value
    most = 2**53 if option.max_value is None else option.max_value
    try:
        number: float = (int if is_whole else float)(text.replace("−", "-"))
    except ValueError:
        kind = "a whole number" if is_whole else "a number"
        raise Refusal(f"{_label(option)} takes {kind}, and “{text}” is not one.") from None
    if not least <= number <= most:
        raise Refusal(f"{_label(option)} takes a number from {least:,} to {most:,}.")
    return number


def _named(options: Sequence[Parameter], text: str) -> dict[str, str]:
    """Read "modifier: -10, visibility: private"."""
    names = [option.display_name for option in options if option.type not in _PICKED]
    stray, *parts = re.split(rf"(?i)(?:^|[\s,;]+)({'|'.join(names)})\s*:", text)
    if stray:
        raise Refusal(
            f"“{stray}” names no option. Write each as name: value, from {listed(names, 'or')}."
        )
    pairs = zip(parts[::2], parts[1::2], strict=True)
    return {name.lower(): value.strip() for name, value in pairs if value.strip()}


def _series(option: Parameter) -> list[Parameter]:
    """Numbered options, such as player1 to player6, share one picker. Any other stands alone."""
    if option.type not in _PICKED:
        return [option]
    return [o for o in option.command.parameters if _stem(o) == _stem(option)]


def _is_a_list(option: Parameter) -> bool:
    """Whether several of its suggestions can be picked."""
    return option.autocomplete and (option.max_value == MAX_LIST or "commas" in option.description)


def _stem(option: Parameter) -> str:
    return option.display_name.rstrip(digits)


def _names(choice: Choice[Any], subjects: Collection[str]) -> bool:
    return any(subject.lower() in choice.name.lower().split() for subject in subjects)


def _blank(option: Parameter, offered: Sequence[Choice[Any]], *, required: bool) -> Blank:
    lines = {str(choice.value): choice.name for choice in offered}
    if option.type is OptionType.boolean:
        lines = {"yes": "Yes", "no": "No"}
    is_prose = option.type is OptionType.string and not option.autocomplete
    return Blank(
        option.display_name,
        _label(option),
        option.description,
        required=required,
        long=is_prose and (option.max_value or 0) > _LINE,
        options=tuple(Option(value, label) for value, label in lines.items()),
        most=MENU_SIZE if _is_a_list(option) else len(_series(option)),
        takes=_PICKED.get(option.type, "text"),
    )


def _label(option: Parameter) -> str:
    name = (f"{_stem(option)}s" if _series(option)[1:] else option.display_name).replace("_", " ")
    return name.upper() if name == "sv" else name.capitalize()
