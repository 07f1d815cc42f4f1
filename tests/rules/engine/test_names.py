import pytest

from rules.core.base.names import MAX_NAME, clean, match, numbered, pick, suggest
from rules.core.base.refusal import Refusal

CAST = ["Njál", "Amaru Timoti", "Sava", "🦀", "🐙"]


@pytest.mark.parametrize(
    ("typed", "name"), [("NJAL", "Njál"), ("amaru-timoti", "Amaru Timoti"), ("🐙", "🐙")]
)
def test_a_name_matches_whatever_its_case_accents_or_punctuation(typed, name):
    assert match(typed, CAST) == name


def test_a_near_miss_is_offered_and_never_guessed():
    with pytest.raises(Refusal, match=r"Did you mean Sava\?"):
        pick("Savva", CAST, "character")


def test_suggestions_that_start_with_what_is_typed_come_first():
    assert suggest("a", ["Sava", "Qi", "Amaru"]) == ["Amaru", "Sava"]


def test_a_name_is_kept_on_one_line_without_invisible_characters():
    assert clean(" Sava\n the\u202e  Second\x00") == "Sava the Second"


@pytest.mark.parametrize("typed", [" ", "\u200b", "x" * (MAX_NAME + 1)])
def test_an_empty_or_long_name_is_refused(typed):
    with pytest.raises(Refusal):
        clean(typed)


def test_a_taken_name_gets_the_first_free_number_and_still_fits():
    assert numbered("Sava", ["sava", "Sava 2"]) == "Sava 3"
    assert len(numbered("x" * MAX_NAME, ["x" * MAX_NAME])) <= MAX_NAME
