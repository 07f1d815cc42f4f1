import traceback
from pathlib import Path

import pytest
import yaml

from data.config import Config, Shards, load_config
from rules.core.base.refusal import Refusal

EXAMPLE = Path(__file__).parents[2] / "config.example.yaml"
TOKEN_PARTS = ("MadeUp" * 4, "NoReal", "not-a_secret" * 3)
TOKEN = ".".join(TOKEN_PARTS)


@pytest.fixture(autouse=True)
def _empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)


def load(text, encoding="utf-8"):
    Path("config.yaml").write_bytes(text.encode(encoding))
    return load_config()


def test_the_example_names_every_key_and_holds_the_defaults(monkeypatch):
    assert tuple(yaml.safe_load(EXAMPLE.read_text())) == Config.__struct_fields__
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    assert load(EXAMPLE.read_text()) == Config(TOKEN)


def test_the_environment_needs_no_file_and_outranks_one(monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", f" {TOKEN}\n")
    assert load_config() == load("token: other") == Config(TOKEN)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_every_key_is_read_as_windows_saves_it(encoding):
    config = load(
        f"token: {TOKEN}\r\ndatabase: game.db\r\ndev_guild: '123456789012345678'\r\n"
        "log_level: DEBUG\r\nshard_ids: [3, 2]\r\nshard_count: 4\r\n",
        encoding,
    )
    assert config == Config(
        TOKEN, Path("game.db"), 123456789012345678, "debug", shard_ids=(3, 2), shard_count=4
    )
    assert config.shards == Shards((2, 3), 4)


def test_the_database_is_found_from_the_files_folder(tmp_path):
    file = tmp_path / "elsewhere" / "bot.yaml"
    file.parent.mkdir()
    file.write_text("token: abc")
    assert load_config(file).database == file.with_name("ep2bot.db")


def test_a_file_that_was_named_must_exist():
    with pytest.raises(Refusal, match=r"Cannot read absent\.yaml"):
        load_config(Path("absent.yaml"))


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("", "Set DISCORD_TOKEN"),
        ("token: Bot abc", "Copy the token alone"),
        ("databse: a.db", "config.yaml: databse is not a known key. Did you mean database"),
        ("log_level: loud", "“loud”, but must be debug, error, info or warning"),
        ("dev_guild: My Server", "must be a whole number"),
        ("shard_ids: [0]", "needs a shard_count"),
        ("shard_ids: [2]\nshard_count: 2", "needs a shard_count"),
        ("shard_count: 0", "from 1"),
    ],
)
def test_a_mistake_says_what_to_fix(text, advice):
    with pytest.raises(Refusal, match=advice):
        load(text)


@pytest.mark.parametrize(
    "text",
    [
        "TOKEN",
        "token:TOKEN",
        "token=TOKEN",
        "DISCORD_TOKEN=TOKEN",
        "token TOKEN",
        "{token:TOKEN}",
        "token:TOKEN\ndatabase: a.db",
        'token: "TOKEN',
        "token: TOKEN: x",
        "token: *TOKEN",
        "token: [TOKEN]",
        "token: Bot TOKEN",
        "\ttoken: TOKEN",
        "TOKEN: a\nTOKEN: b",
        "TOKEN: token",
        "dev_guild: TOKEN",
        "log_level: TOKEN",
        "shard_ids: TOKEN",
    ],
)
def test_no_mistake_repeats_the_token(text):
    with pytest.raises(Refusal) as refused:
        load(text.replace("TOKEN", TOKEN).replace(f"DISCORD_{TOKEN}", "DISCORD_TOKEN"))
    report = "".join(traceback.format_exception(refused.value))
    assert not [part for part in TOKEN_PARTS if part[:6] in report]
    assert "\n" not in str(refused.value)
