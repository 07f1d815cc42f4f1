"""The languages that are offered. Any other will do as well."""

from rules.core.base.names import pick_or_new

LANGUAGES = (
    *("Arabic", "Bengali", "Cantonese", "Dutch", "English", "Farsi", "French", "German", "Hindi"),
    *("Indonesian", "Italian", "Japanese", "Javanese", "Korean", "Mandarin", "Polish"),
    *("Portuguese", "Punjabi", "Russian", "Skandinaviska", "Spanish", "Swahili", "Tamil", "Urdu"),
)


def language_meant(typed: str) -> str:
    """A language that is typed at the table: a slip is asked about, unless in quotes."""
    return pick_or_new(typed, LANGUAGES, "language")
