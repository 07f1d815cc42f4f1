"""The topics and the help, against the commands and the catalog that they speak of."""

import dataclasses
import re
import shutil
from importlib.resources import files

import pytest

from cogs.replies.layout import pages_of
from data.catalog import load_catalog
from data.reference import ManualError, load_manual, read_manual
from rules.table.reference.articles import Heading
from rules.table.reference.grids import grids
from rules.table.reference.guidance import HelpShown
from rules.table.reference.lookup import MAX_OTHERS, ArticlesShown
from rules.table.reference.search import Index
from tests.tools.write_docs import command_tree, commands_of

MANUAL = load_manual()
ARTICLES = MANUAL.index.articles
TOPICS = [article for articles in MANUAL.chapters.values() for article in articles]
HELP_CALLS = [
    call
    for page in MANUAL.help
    for tasks in page.sections.values()
    for task in tasks
    for call in task.calls
]
CALLS = HELP_CALLS + [call for article in ARTICLES for call in article.calls]
LONGEST_IDS = dict.fromkeys((call.root for call in CALLS), 2**64 - 1)


@pytest.fixture
async def commands():
    return commands_of(await command_tree())


def test_every_command_that_is_named_exists_with_its_options(commands):
    for call in set(CALLS):
        assert call.command in commands, call
        known = {option.display_name: option for option in commands[call.command].parameters}
        _, *parts = re.split(r"(?:^| )([a-z_0-9]+):(?=\S)", call.options)
        for name, value in zip(parts[::2], parts[1::2], strict=True):
            assert name in known, call
            choices = {word for c in known[name].choices for word in (c.name, c.value)}
            assert not choices or value in choices, call


def test_prose_leaves_commands_to_the_lists_that_are_checked():
    prose = [line for t in TOPICS for line in (*t.lines, *t.readings, *t.left_to_gm)]
    assert not [line for line in prose if re.search(r"(?<!\w)/[a-z]", line)]


def test_every_command_is_on_a_help_page(commands):
    missing = commands.keys() - {call.command for call in HELP_CALLS}
    assert not missing, "Add these to data/reference/help.yaml"


def test_every_table_is_in_a_topic_and_is_square():
    assert {grid for topic in TOPICS for grid in topic.grids} == set(grids().values())
    assert all(len(row) == len(g.columns) for g in grids().values() for row in g.rows)


def test_every_catalog_entry_is_found_by_each_name_and_cites_its_own_page():
    catalog, index = load_catalog(), Index([*ARTICLES, *MANUAL.for_gms])
    for shelf in (getattr(catalog, field.name) for field in dataclasses.fields(catalog)):
        for entry in shelf:
            for name in (entry.name, *entry.aliases):
                found, sure = index.search(name)
                headings = [article.heading for article in found[:sure]]
                assert Heading(entry.name, shelf.noun, entry.book, entry.page) in headings, name


def test_every_topic_is_found_by_each_name():
    for topic in TOPICS:
        for name in (topic.name, *topic.aliases):
            found, sure = MANUAL.index.search(name)
            assert topic in found[:sure], name


def test_every_answer_fits_one_message_since_a_dm_cannot_turn_pages():
    others = tuple(sorted((a.name for a in ARTICLES), key=len)[-MAX_OTHERS:])
    for name in {name for article in ARTICLES for name in (article.name, *article.aliases)}:
        shown = ArticlesShown(tuple(MANUAL.index.named(name)), LONGEST_IDS, others)
        assert len(pages_of([shown])) == 1, name
    for page in MANUAL.help:
        assert len(pages_of([HelpShown((page,), LONGEST_IDS)])) == 1, page.name


@pytest.mark.parametrize(
    ("file", "good", "bad", "fault"),
    [
        ("topics/1-tests.yaml", "  aliases: [untr", "  alias: [untr", "1-tests.yaml.*`alias`"),
        ("topics/1-tests.yaml", "[untrained,", "[Doubles,", "the name Doubles is used twice"),
        ("topics/1-tests.yaml", "book: EP2", "book: EP3", "Tests: there is no book EP3"),
        ("topics/1-tests.yaml", "[Aptitudes]", "[Apts]", "there is no table Apts"),
        ("topics/1-tests.yaml", "Bad Luck]", "Ill Luck]", "there is no topic or entry Ill Luck"),
        ("topics/1-tests.yaml", "explains: [skill]", "explains: [art]", "no kind of entry art"),
        ("topics/1-tests.yaml", "[The timeframe.", "[The time, or frame.", r"1-tests.yaml.*\.gm"),
        ("topics/1-tests.yaml", "[/recharge short", "[recharge", "Recharges: “recharge” is not"),
        ("help.yaml", "test: /test", "test: /test Guns", "Start: “/test Guns” is not"),
        ("help.yaml", "- name: Start", "- name: [Start", "help.yaml"),
    ],
)
def test_a_fault_in_a_file_is_named_on_loading(tmp_path, file, good, bad, fault):
    folder = shutil.copytree(str(files("data.reference")), tmp_path / "reference")
    text = (folder / file).read_text(encoding="utf-8")
    (folder / file).write_text(text.replace(good, bad, 1), encoding="utf-8")
    with pytest.raises(ManualError, match=fault):
        read_manual(folder, load_catalog())
