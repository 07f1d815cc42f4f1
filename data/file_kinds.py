"""Telling what a file is that the bot does not read, so that a refusal can say so."""

import re

# What a file starts with, and what to call it.
_KINDS = {
    rb"%PDF-": "a PDF",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(?:heic|avif)": "a picture",
    rb"PK\x03\x04.*?(?:word/|opendocument\.text)": "a word processor's document",
    rb"PK\x03\x04.*?(?:xl/|opendocument\.spreadsheet)": "a spreadsheet",
    rb"PK\x03\x04|\x1f\x8b|7z\xbc\xaf|Rar!\x1a": "an archive",
    rb"\xd0\xcf\x11\xe0": "a Word or Excel file",
    rb"\{\\rtf": "a rich text (RTF) document",
    rb"SQLite format 3\x00": "a database",
    rb"(?i:<!doctype html|<html)": "a web page",
    rb"<\?xml": "an XML file",
    rb".{0,9}// Eclipse Phase Second Edition": "an Eclipse Helper export",
}
_START = rb"(?:\xef\xbb\xbf)?\s*+"


def foreign_kind(content: bytes) -> str:
    """Such as "a PDF". Empty for a file that may be YAML or JSON."""
    fitting = (kind for sign, kind in _KINDS.items() if _starts(sign, content))
    return next(fitting, "")


def _starts(sign: bytes, content: bytes) -> bool:
    return re.match(_START + b"(?:" + sign + b")", content, re.DOTALL) is not None
