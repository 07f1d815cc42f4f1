from pathlib import Path

import msgspec
import pytest
import yaml

from data import yaml_files
from data.fitting import fit
from data.yaml_files import read_yaml
from rules.core.base.refusal import Refusal


@pytest.fixture(autouse=True, params=["default", "pure Python"])
def loader(request, monkeypatch):
    if request.param != "default":
        monkeypatch.setattr(yaml_files, "_LOADER", yaml.SafeLoader)


def read(text):
    return read_yaml(text.encode(), "the file")


def test_scalars_stay_text():
    got = read("[No, 007, 1e3, 2026-01-01, 12:30, Null, 'null', null, ~]")
    assert got == ["No", "007", "1e3", "2026-01-01", "12:30", "Null", "null", None, None]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_windows_files(encoding):
    assert read_yaml("a: Njál\r\nb:\r\n".encode(encoding), "it") == {"a": "Njál", "b": None}


@pytest.mark.parametrize("text", ["```yaml\na: b\n```\n", "```\r\na: b\r\n```", "---\na: b\n---\n"])
def test_fences_and_markers_are_ignored(text):
    assert read(text) == {"a": "b"}


def test_a_comma_inside_brackets_does_not_end_an_item():
    assert read("[a (b, c, d), e, 'f (', g)]") == ["a (b, c, d)", "e", "f (", "g)"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        pytest.param(b"a: 1\nb: 2\na: 3", "line 3 gives “a” a second time", id="twice"),
        pytest.param(b"a: &x 1\nb: *x", "line 2 has an alias", id="alias"),
        pytest.param(b"[" * 40 + b"]" * 40, "more than 32 levels", id="deep"),
        pytest.param(b"#" * (2 * 1024 * 1024 + 1), "larger than 2 MiB", id="large"),
        pytest.param(b"- a\n" * 51_000, "more than 50,000 values", id="many"),
        pytest.param(b"a: 1\n---\na: 2", "several documents", id="documents"),
        pytest.param(b"[a]: 1", "line 1 has a key that is not a name", id="key"),
        pytest.param(b"a:\n\tb: 1", "line 2 .*not tabs", id="tab"),
        pytest.param(b"rep: {@-rep: 1}", 'line 1 .*"@-rep"', id="at"),
        pytest.param(b"a:\n  Pilot: Air: 1", "line 2 .*colon in quotes", id="colon"),
        pytest.param(b"a:\xc2\xa01\nb: 2", "Line 1 has a no-break space", id="no-break"),
        pytest.param(b"a: [1\nb: 2\n", "as early as line 1", id="unclosed"),
        pytest.param("a: Njál".encode("cp1252"), "UTF-8", id="encoding"),
        pytest.param(b"\x89PNG\r\n\x00", "UTF-8", id="image"),
    ],
)
def test_refusals(content, message):
    with pytest.raises(Refusal, match=f"^Cannot read the file: .*{message}"):
        read_yaml(content, "the file")


class Settings(msgspec.Struct):
    dev_server: int | None = None
    database: Path = Path("bot.db")
    sync: bool = True
    shard_ids: list[int] = []


def settings(text):
    return fit(read(text), Settings, "the file")


def test_a_field_type_converts_its_text():
    text = "Dev-Server: '1234567890123456789'\ndatabase: a/b.db\nSYNC: No\nshard ids: 0, 01"
    assert settings(text) == Settings(1234567890123456789, Path("a/b.db"), False, [0, 1])


@pytest.mark.parametrize("text", ["", "sync:\ndatabase: ''\nshard_ids: []"])
def test_empty_values_are_absent(text):
    assert settings(text) == Settings()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("sync: maybe", "sync is “maybe”, but must be true or false."),
        ("shard_ids: [0, 1.5]", "shard_ids[2] is “1.5”, but must be a whole number."),
        ("dev_server: [1]", "dev_server is a list, but must be a whole number."),
        ("databse:", "databse is not a known key. Did you mean database?"),
        ("sync: no\nSync: no", "sync is given twice, as “sync” and “Sync”. Keep one."),
        ("hello", "Cannot read the file: it needs lines of “key: value”, not “hello”."),
    ],
)
def test_a_misfit_names_the_field(text, message):
    with pytest.raises(Refusal) as refusal:
        settings(text)
    assert str(refusal.value) == message
