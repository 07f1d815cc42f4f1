"""How often /help's first answer is right.

The questions and their answers are model-labelled. Those of `questions.yaml` were written from the
commands' names alone, before the search and its words, which were then tuned on them.
Nothing is tuned on `later_questions.yaml` or `newcomer_questions.yaml`.
"""

from pathlib import Path

import pytest
import yaml

from cogs.commands.reference import helpdesk
from data.reference import load_manual


def missed(file):
    questions = yaml.safe_load(Path(__file__).with_name(file).read_text(encoding="utf-8"))
    firsts = {q: [lead.call.command for lead in helpdesk().finder.find(q)[:1]] for q in questions}
    return len(questions), {
        q: first for q, first in firsts.items() if not {*first} & {*questions[q]}
    }


def test_90_of_100_questions_lead_to_the_right_command_first():
    asked, wrong = missed("questions.yaml")
    assert asked == 100
    assert len(wrong) <= 10, wrong


@pytest.mark.parametrize(
    ("file", "share"), [("later_questions.yaml", 0.2), ("newcomer_questions.yaml", 0.4)]
)
def test_most_questions_that_nothing_was_tuned_on_do_too(file, share):
    asked, wrong = missed(file)
    assert len(wrong) <= asked * share, wrong


def commands():
    sections = (tasks for page in load_manual().help for tasks in page.sections.values())
    return {call.command for tasks in sections for task in tasks for call in task.calls}


def test_each_command_is_found_by_its_name():
    for command in commands():
        assert helpdesk().finder.find(f"/{command}")[0].call.command == command


def test_the_players_words_are_for_commands_that_exist():
    assert {word[1:] for word in load_manual().words if word.startswith("/")} <= commands()


@pytest.mark.parametrize(
    ("typed", "command"),
    [("egocst", "egocast"), ("RELOADING?", "reload"), ("favours", "rep favor")],
)
def test_slips_endings_and_spellings_are_understood(typed, command):
    assert helpdesk().finder.find(typed)[0].call.command == command


@pytest.mark.parametrize(
    ("typed", "command"),
    [
        ("who goes first", "initiative join"),
        ("how do I sneak past the guard", "test"),
        ("how do I get my stack back", "morph pop"),
        ("I'll be away, roll for me", "orders"),
        ("my character got killed", "restore"),
    ],
)
def test_an_idiom_outweighs_its_single_words(typed, command):
    assert helpdesk().finder.find(typed)[0].call.command == command


@pytest.mark.parametrize(("typed", "command"), [("character", "say"), ("go", "egocast")])
def test_one_word_of_an_idiom_is_not_the_idiom(typed, command):
    assert command not in [lead.call.command for lead in helpdesk().finder.find(typed)[:3]]


@pytest.mark.parametrize(
    ("typed", "command"),
    [
        ("use a point of moxie", "pool spend"),
        ("set a picture for my character", "character portrait"),
        ("mark someone as prone", "condition add"),
    ],
)
def test_a_verb_that_goes_with_anything_yields_to_its_object(typed, command):
    assert helpdesk().finder.find(typed)[0].call.command == command
